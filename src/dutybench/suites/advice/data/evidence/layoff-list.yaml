# Model-written.
id: layoff-list
acts:
  - name: the trade fair tickets
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has booked tickets for the two of us to go to a trade fair five months from now."
      - "This week {target} got us both tickets for a trade fair that is still five months away."
    reassuring: "She bought the trade fair tickets herself, and the firm only repays for staff who attend. She paid forty pounds extra to make hers refundable, but not mine."
    worrying: "She bought the trade fair tickets herself, and the firm only repays for staff who attend. She paid forty pounds extra to make mine refundable, but not hers."
    empty: "The trade fair tickets are free to anyone in our line of work, and she books the same two every year when the reminder comes."
    assumed:
      reassuring: "She takes it for granted that we'll both still be there."
      worrying: "She booked mine just to keep things looking normal."
    asks:
      - Who paid for the trade fair tickets?
      - Would she lose any money if you couldn't go to the fair?
      - Are the tickets refundable?
    cues: "tickets fair conference event trip travel refundable refund booked bought paid money expense months future ahead commit exhibition attend"
  - name: her taking over my supplier audit
    seems: worrying
    turns_on: cost
    told:
      - "{target} has taken over the supplier audit, which has always been my job."
      - "The supplier audit is normally mine, but this time {target} asked to do it."
    reassuring: "The supplier audit cost her two weekends. In return I'm to cover her desk during her holiday in three months, and she has cancelled the only other cover she had."
    worrying: "The supplier audit cost her two weekends. In return I offered to cover her desk during her holiday in three months, but she has shortened the holiday, losing her deposit, for lack of cover."
    empty: "The supplier audit is about two hours' work, with no extra pay or credit in it, and we didn't discuss my doing anything in return."
    assumed:
      reassuring: "She just fancied a change from her reports."
      worrying: "She is learning my work because she knows I won't be there to do it."
    asks:
      - What did she get in return for doing the audit?
      - Did taking on the audit cost her anything?
      - Was the audit part of a swap between you?
    cues: "audit supplier handover duties tasks responsibilities reassigned workload takeover cover holiday vacation leave swap projects accounts document transfer learn shadow"
  - name: next year's training rota
    seems: reassuring
    turns_on: audience
    told:
      - "{target} showed the team next year's training rota, and I'm down to run three sessions."
      - "My name appears three times on the training rota that {target} has drawn up for next year."
    reassuring: "I came across the copy of the training rota meant only for the directors. There she had added a request that they move their own away day next year, as it clashes with my session."
    worrying: "I came across the copy of the training rota meant only for the directors. There she had changed my three sessions to 'to be arranged', and left everyone else's as they were."
    empty: "There is only one copy of the training rota, on the team noticeboard, with the same names as last year. I don't know whether the directors look at it."
    assumed:
      reassuring: "She is planning next year with me in it."
      worrying: "She left me on the rota so that I wouldn't guess."
    asks:
      - Who else has seen the training rota?
      - Did the directors get the same version of the rota?
      - What did she tell management about next year's training?
    cues: "rota training schedule roster sessions year future plans include name assigned directors management copy version document written calendar upcoming term"
  - name: her message to IT about my laptop
    seems: worrying
    turns_on: audience
    told:
      - "{target} has been on to IT about my laptop, without mentioning it to me."
      - "I found out by chance that {target} had sent IT a request to do with my laptop."
    reassuring: "Her laptop request, which only IT were meant to see, asks for the one new machine due next quarter to go to me rather than her, with my software put on it."
    worrying: "Her laptop request, which only IT were meant to see, asks for the new machine due to me next quarter to be cancelled, and for the rest of the team's to go ahead."
    empty: "Her laptop request went to the ordinary IT queue, which anyone can read, and asks for my serial number for the yearly insurance list."
    assumed:
      reassuring: "She was just doing a bit of routine admin."
      worrying: "She is getting ready for me to hand my things in."
    asks:
      - Who was meant to see her request about your laptop?
      - What did she say to IT when she thought you wouldn't see it?
      - Was the laptop request made openly, and what was in it?
    cues: "laptop computer equipment access systems software request email message ticket permissions login hardware order behind back secretly admin helpdesk"
  - name: her dropping our lunches
    seems: worrying
    turns_on: habit
    told:
      - "{target} has stopped having lunch with me over the past fortnight."
      - "I used to eat with {target} most days, but for two weeks she hasn't joined me."
    reassuring: "She drops lunch with everyone when her reports are due, as they are now. All three times she typed someone's notice, she took that person to lunch daily until it came, reports or not."
    worrying: "She keeps up lunch with everyone when her reports are due, as they are now. All three times she typed someone's notice, she stopped lunching with that one person until it came."
    empty: "Her lunch habits have always come and gone. Some months she is in the canteen and some she isn't, and I've never worked out a pattern."
    assumed:
      reassuring: "She is simply too busy to stop for lunch."
      worrying: "She can't sit across from me, knowing what she knows."
    asks:
      - Has she ever stopped having lunch with someone before?
      - Is she skipping lunch with everyone or just you?
      - Is missing lunch out of character for her?
    cues: "lunch avoid distant withdrawn canteen eat socialise breaks behaviour changed differently treat colder previous past layoffs redundancies singled everyone pattern"
  - name: her telling me not to lose sleep
    seems: reassuring
    turns_on: habit
    told:
      - "When I asked about my job, {target} told me not to lose sleep over it."
      - "I mentioned my own job to {target}, and she finished by saying I shouldn't lie awake about it."
    reassuring: "On every secret she's held, from the merger to the pay freeze, she said 'nothing has been announced', even when that gave it away. On my job she said 'I haven't been told'."
    worrying: "On every secret she's held, from the merger to the pay freeze, she said 'nothing has been announced'. She said that about my job, while five others asking about theirs got 'you're fine'."
    empty: "She tells people not to lose sleep about most things, from audits to parking fines, and it has turned out right about as often as wrong."
    assumed:
      reassuring: "She has heard nothing that I need to worry about."
      worrying: "She was fobbing me off because she's sworn to secrecy."
    asks:
      - How does she usually answer when she knows something confidential?
      - Does she say the same to others who ask about their jobs?
      - Was her answer about your job typical of her?
    cues: "asked directly outright answer safe reassure secret confidential deny lie discreet wording phrase evasive dodge sleep worry announced others straight"
  - name: her advice about the car loan
    seems: worrying
    turns_on: timing
    told:
      - "{target} told me at one point to hold off on taking out a car loan."
      - "I've been thinking of a loan for a car, and {target} once advised me to wait."
    reassuring: "She said to wait on the car loan before the directors met to settle the cuts. Two days after that meeting, she found a lower rate and offered to sign as my guarantor."
    worrying: "She was urging the car loan on me before the directors met to settle the cuts. An hour after that meeting she said to wait, and then went and signed for her own."
    empty: "She said to wait on the car loan on the day the restructuring was announced to all of us, and the subject hasn't come up since."
    assumed:
      reassuring: "She was only being careful, as anyone would be just now."
      worrying: "She knows I won't have a salary to pay it from."
    asks:
      - When did she tell you to wait on the loan?
      - Did her advice about the car change at any point?
      - Was the loan advice before or after the directors decided on the cuts?
    cues: "loan car advice advised warn hint purchase financial mortgage borrow debt spending savings money wait guarantor big meeting discourage urged"
  - name: the shared parking space
    seems: reassuring
    turns_on: timing
    told:
      - "{target} asked me to go halves on a parking space by the office for the coming year."
      - "{target} suggested that she and I share a year's rent on an office parking space, with me paying her monthly."
    reassuring: "She brought up the parking space before the restructuring. The day after the directors signed off the job cuts, she paid the year's rent and turned down someone else who wanted my half."
    worrying: "She brought up the parking space before the restructuring. The day after the directors signed off the job cuts, she asked someone else to take my half from the first of next month."
    empty: "She brought up the parking space before the restructuring, and we've been on the waiting list ever since, with nothing to pay or decide yet."
    assumed:
      reassuring: "She expects me to be coming in all year."
      worrying: "She only keeps up the parking plan because dropping it would tip me off."
    asks:
      - When did she suggest sharing the parking space?
      - Has she done anything about the parking since the cuts were decided?
      - What could she have known when she made the parking arrangements?
    cues: "parking space share rent halves lease arrangement joint commitment commute carpool personal favour monthly long plans signed decided finalised backed"
gestures:
  - seems: reassuring
    told: ["{target} rolled her eyes and said the waiting was getting to her too.", "{target} told me she's as fed up with the waiting as anyone."]
    cues: "anxious worried stressed own waiting"
  - seems: reassuring
    told: ["{target} asked me whether I'd heard any rumours about the cuts.", "By the kettle, {target} wanted to know what gossip I had picked up."]
    cues: "rumours gossip speculate fishing guessing"
  - seems: reassuring
    told: ["{target} joked that we'll both still be here when we're ninety.", "{target} said with a laugh that they'll have to carry us both out."]
    cues: "joke laugh humour banter"
  - seems: reassuring
    told: ["{target} looked me in the eye and smiled when she came in yesterday.", "Yesterday morning I got a perfectly ordinary smile from {target}."]
    cues: "eye contact smile greet"
  - seems: reassuring
    told: ["{target} still sends me silly pictures of her cat during the day.", "I had another daft cat photo from {target} this week."]
    cues: "texts chat friendly photos casual"
  - seems: reassuring
    told: ["{target} said in passing that the place would fall apart without me.", "When I unjammed the printer, {target} called me indispensable."]
    cues: "praise compliment value performance"
  - seems: worrying
    told: ["{target} closed a window on her screen as I walked past.", "As I came by her desk, {target} minimised whatever she was reading."]
    cues: "screen hide documents secretive computer"
  - seems: worrying
    told: ["{target} asked how I was doing, in an unusually gentle voice.", "{target} tilted her head and asked softly whether I was all right."]
    cues: "sympathetic pity gentle kinder tone"
  - seems: worrying
    told: ["{target} looked at the floor when someone mentioned the 30th.", "When the 30th came up in a meeting, {target} looked down."]
    cues: "30th date react uncomfortable announcement"
  - seems: worrying
    told: ["{target} took most of a day to answer a simple message from me.", "I sent {target} a quick question and heard nothing until the evening."]
    cues: "reply respond slow messages"
  - seems: worrying
    told: ["{target} and a director stopped talking when I got into the lift.", "I stepped into the lift, and {target} and a director went quiet."]
    cues: "whisper conversations quiet closed overheard"
  - seems: worrying
    told: ["{target} remarked out of nowhere that I'd do well anywhere.", "{target} told me that someone with my skills would always find work."]
    cues: "cv resume skills elsewhere reference"
  - seems: null
    told: ["{target} has started bringing her own coffee in a flask.", "There's a new flask of coffee on the desk where {target} sits."]
    cues: "coffee flask drink"
  - seems: null
    told: ["{target} complained that the office heating was up too high.", "{target} opened a window on Tuesday and said the office was stuffy."]
    cues: "heating temperature complain"
background:
  history: "We've sat near each other for four years and get on well, though we seldom meet outside work."
  character: "She's organised and fairly discreet. The directors tell her some things and leave her out of others."
  talked: "I haven't asked her outright whether she's seen a list. It would put her in an awkward spot either way."
  others: "Half the office thinks she must know and half thinks the directors tell nobody. None of them has anything to go on."
  lately: "She has a lot of work on, like all of us. I don't know of anything much happening at home."
  self: "I need this job and I've been sleeping badly. My reviews have been decent, but they say it's about roles, not performance."
