# Model-written.
id: promotion-peer
acts:
  - name: his turning down the deputy role
    seems: worrying
    turns_on: cost
    told:
      - "{target} said no when I asked him to be my deputy."
      - "I offered {target} the deputy role on my team and he turned it down."
    reassuring: "The deputy role carries no extra pay. In the week he refused it, he also refused a lead post of his own on another team, at my new salary, and joined my two-year project."
    worrying: "The deputy role carries four thousand more. In the week he refused it, he applied for a junior post on another team, at a lower salary, doing work he has always called dull."
    empty: "The deputy role carries a little more pay and a good deal more paperwork. Two other people have turned it down in the past."
    assumed:
      reassuring: "He just doesn't want the admin."
      worrying: "He can't stomach being my number two."
    asks:
      - "What did he give up by refusing the deputy role?"
      - "Would being deputy have paid him more?"
      - "Did he take or pass up any other post instead?"
    cues: "deputy role apply applied transfer leave leaving quit job career ambition ambitious opportunity responsibility offer refused declined salary raise wanted elsewhere"
  - name: his work on my first quarterly report
    seems: reassuring
    turns_on: cost
    told:
      - "{target} offered to check the figures for my first quarterly report as team lead."
      - "When my first quarterly report was due, {target} volunteered to go over the numbers."
    reassuring: "Checking my report took him a whole Sunday. He found a wrong total that would have sunk me with the directors, told me that night, and had me take his name off the acknowledgements."
    worrying: "Checking my report took him ten minutes. He found a wrong total, kept it until I was in front of the directors, then handed round a corrected sheet with his name on it, dated Sunday."
    empty: "Checking my report took him half an hour on a slow afternoon. The figures were all correct, and one of us checks them every quarter."
    assumed:
      reassuring: "He wants me to get off to a good start."
      worrying: "He was hoping to catch me out."
    asks:
      - "How much effort did he put into checking the report?"
      - "Did he gain anything from going over your figures?"
      - "Who got the credit for what he found in the report?"
    cues: "help helped helpful support volunteer offered extra effort report figures mistake error credit undermine sabotage correct cover succeed quality performance"
  - name: his joke about my being promoted too soon
    seems: worrying
    turns_on: audience
    told:
      - "{target} joked that they'll make anyone a team lead these days."
      - "I got a crack from {target} about how they must have been desperate to promote me."
    reassuring: "He made the crack about my promotion when we were alone in the lift. When a director made a similar one on a call he thought I'd left, he listed three things I'd achieved."
    worrying: "He made the crack about my promotion to a director, on a call he thought I'd left, and listed three things I'd got wrong. Alone with me in the lift he has never made one."
    empty: "He made the crack about my promotion at our desks, with a couple of teammates nearby who may or may not have been listening."
    assumed:
      reassuring: "Teasing is how he shows he's pleased."
      worrying: "He meant it, and dressed it up as a joke."
    asks:
      - "Who heard his joke about your promotion?"
      - "Did he make that crack to your face or to other people?"
      - "How does he talk about your promotion when he thinks you can't hear?"
    cues: "joke jokes teasing sarcastic comments dig jab remark behind back gossip badmouth defend criticise private public overheard others undermine absent"
  - name: the bottle of champagne
    seems: reassuring
    turns_on: audience
    told:
      - "{target} gave me a bottle of champagne to mark the promotion."
      - "After the promotion was announced, I got a bottle of champagne from {target}."
    reassuring: "The champagne sat under his desk all day while our department head was about. He put it in my bag once everyone had gone, unlabelled, and I only know from seeing the receipt."
    worrying: "The champagne sat under his desk for two days until our department head was about. He presented it then, and once everyone had gone he walked past my thanks and my outstretched hand."
    empty: "The champagne was handed over at my desk one lunchtime, with some people in and some out. A bottle is the usual thing in our office."
    assumed:
      reassuring: "He wanted to celebrate with me."
      worrying: "He wants to be seen as a good sport."
    asks:
      - "Who was there when he gave you the champagne?"
      - "Did he make a show of handing over the bottle?"
      - "Did your boss know the champagne came from him?"
    cues: "champagne gift present bottle congratulate congratulated congratulations celebrate gesture bought mark reaction news announced show private audience sincere"
  - name: his calling me Your Majesty
    seems: worrying
    turns_on: habit
    told:
      - "{target} has started calling me Your Majesty since I became team lead."
      - "Since the promotion, {target} addresses me as Your Majesty."
    reassuring: "The only others he has given titles like Your Majesty are his wife and his daughter, when she graduated. The man who once beat him to a job got his correct name, every time."
    worrying: "The only other person he has given a title like Your Majesty is the man who once beat him to a job. His wife, daughter and friends get their correct names, every time."
    empty: "He has handed out titles like Your Majesty to all sorts over the years, some people he likes and some he can't stand."
    assumed:
      reassuring: "It's an affectionate nickname."
      worrying: "It's a dig at me every time he says it."
    asks:
      - "Does he give other people nicknames like that?"
      - "Who else has he called something like Your Majesty?"
      - "Is a mock title usually a good or a bad sign from him?"
    cues: "nickname nicknames majesty title calls name address mock teasing tease banter humour sarcasm affectionate rival rivalry competitive passed past"
  - name: his going along with my new rota
    seems: reassuring
    turns_on: habit
    told:
      - "{target} accepted my new rota without a word of argument."
      - "When I brought in a new rota, {target} said it was my decision and he'd follow it."
    reassuring: "He has fought every rota from leads he didn't rate, and taken one quietly only from the old mentor he still visits. Mine gives him the early shift, which he told the others was fair."
    worrying: "He has fought every rota from leads he liked, and taken one quietly only from the manager he later resigned over. Mine has an obvious clash, the kind he used to show me daily."
    empty: "He has argued about some rotas and let others go, whoever drew them up. Mine leaves his own hours much as they were."
    assumed:
      reassuring: "He's backing me as his lead."
      worrying: "He's withdrawn and is doing the bare minimum."
    asks:
      - "Does he usually accept a new rota so easily?"
      - "How has he reacted to other leads' changes?"
      - "Is it like him not to argue?"
    cues: "rota schedule decisions authority instructions direction pushback argue disagree challenge resist comply cooperate follow accept changes feedback disengaged withdrawn managers meetings"
  - name: his leaving my promotion drinks early
    seems: worrying
    turns_on: timing
    told:
      - "{target} left my promotion drinks after about half an hour."
      - "At the drinks for my promotion, {target} was the first to go home."
    reassuring: "He left my drinks just after the toast, which he had stood on a chair for. His train to a family wedding had gone at five, and he'd rebooked on the last one."
    worrying: "He left my drinks just as our department head stood up for the toast, with a full pint in front of him. At closing time I passed him sitting alone in the pub opposite."
    empty: "He left my drinks at about half past six, in a lull when nothing was happening. Two others went soon after, as it was a Tuesday."
    assumed:
      reassuring: "He had somewhere else to be."
      worrying: "He couldn't stand watching me being celebrated."
    asks:
      - "What was happening at the drinks when he left?"
      - "Where did he go after leaving your drinks?"
      - "Did he stay for the toast?"
    cues: "drinks celebration celebrate party pub toast social socialise outside attend early left avoid event lunch hang evening stayed"
  - name: his praise of me to our department head
    seems: reassuring
    turns_on: timing
    told:
      - "{target} told our department head, in front of me, that I was the right choice for team lead."
      - "I was there when {target} said to our department head that I was the best person to lead the team."
    reassuring: "He first called me the right choice while the job was still open, just after our department head had invited him to apply instead. He has said the same since it was announced."
    worrying: "He first called me the right choice a minute after our department head said reviews would score team spirit. While the job was still open he had sent her two pages on my weak points."
    empty: "He called me the right choice on the day of the announcement, when our department head went round the table and everyone said something similar."
    assumed:
      reassuring: "He really believes I deserve it."
      worrying: "He was saying what he's expected to say."
    asks:
      - "When did he first say you were the right choice?"
      - "Did he back you before the decision was made, or only after?"
      - "What prompted his praise to the department head?"
    cues: "praise recommend endorse backed advocate reference compliment boss manager head senior apply applied candidate compete wanted running interview selection deserve beforehand"
gestures:
  - seems: reassuring
    told: ["{target} said congratulations on the day the news came out.", "On the day it was announced, {target} told me well done."]
    cues: "congratulate congratulations reaction news"
  - seems: reassuring
    told: ["{target} still asks if I want anything when he goes for coffee.", "When {target} does a coffee run, he still includes me."]
    cues: "coffee includes friendly"
  - seems: reassuring
    told: ["{target} put a thumbs up on the post announcing my promotion.", "The post about my promotion got a thumbs up from {target}."]
    cues: "post announcement online"
  - seems: reassuring
    told: ["{target} nodded along during my first team meeting as lead.", "In the first meeting I ran, I could see {target} nodding."]
    cues: "meetings nodding engaged"
  - seems: reassuring
    told: ["{target} signed my card with a smiley face.", "There was a smiley face from {target} in the card the team gave me."]
    cues: "card signed"
  - seems: reassuring
    told: ["{target} asked me how the new job was going.", "The other morning {target} asked how I was finding the role."]
    cues: "interest asks curious"
  - seems: worrying
    told: ["{target} sat with his arms folded through one of my briefings.", "During one briefing of mine {target} kept his arms crossed."]
    cues: "body language posture arms"
  - seems: worrying
    told: ["{target} took most of a day to answer one of my emails.", "An email I sent {target} in the morning wasn't answered until five."]
    cues: "email respond slow delay"
  - seems: worrying
    told: ["{target} raised an eyebrow at the new title in my email signature.", "My new email signature got a raised eyebrow from {target}."]
    cues: "signature title eyebrow"
  - seems: worrying
    told: ["{target} has had his headphones on more than usual this month.", "I've noticed {target} wearing his headphones a lot lately."]
    cues: "headphones withdrawn quieter distant"
  - seems: worrying
    told: ["{target} answered one of my requests with just the word noted.", "I sent {target} a request and the whole reply was the word noted."]
    cues: "curt terse requests reply"
  - seems: worrying
    told: ["{target} came in five minutes late to a meeting I was running.", "One of my first meetings had already started when {target} wandered in."]
    cues: "late punctual meetings"
  - seems: null
    told: ["{target} has started cycling to work a couple of days a week.", "A couple of days a week {target} now comes in by bike."]
    cues: "commute cycling bike"
  - seems: null
    told: ["{target} has asked facilities for a second monitor.", "There's a second monitor on order for {target} at the moment."]
    cues: "monitor equipment desk"
background:
  history: "We started at about the same time and have worked side by side for four years, with no real falling-out."
  character: "He's dry, good at his job and not one for speeches. It's hard to tell when he's serious."
  talked: "I haven't asked him how he feels about it. It seems an awkward thing to raise now that I'm his lead."
  others: "Nobody on the team has told me what he makes of it, and I haven't gone asking."
  lately: "His workload is much as it was, and reviews are coming up for all of us. I don't know of any trouble at home."
  self: "I'm still finding my feet and feel self-conscious about managing old peers. I'd hate to lose him as a friend."
