# Model-written.
id: dog-sitter
acts:
  - name: her offer to have the dog for the wedding weekend
    seems: reassuring
    turns_on: cost
    told:
      - "{target} offered to have the dog for a whole weekend so that I could go to a wedding."
      - "When I had a wedding to go to, {target} said the dog could stay with her from Friday to Sunday."
    reassuring: "In return for the wedding weekend she asked to have him the following fortnight as well, though she knew my brother was booked to take him then and it meant missing a coach trip."
    worrying: "In return for the wedding weekend she asked not to have him the following fortnight, though she knew I'd have to pay for kennels and she was at home with nothing on."
    empty: "On the wedding weekend she was going to be at home in any case, and I don't know whether she had anything planned."
    assumed: {reassuring: "She jumped at the chance of more time with him.", worrying: "She felt she had no choice but to offer."}
    asks: ["What did having him for the wedding weekend cost her?", "Did she want anything in return for that weekend?", "Did she give anything up to have him while you were at the wedding?"]
    cues: "offer offered volunteer initiate extra more additional weekend overnight holiday vacation wedding away return exchange kennels request longer fortnight"
  - name: the clash with her pottery class
    seems: worrying
    turns_on: cost
    told:
      - "{target} pointed out that her pottery class clashed with one of the dog's days."
      - "I heard from {target} that one of my office days fell on the same day as her pottery class."
    reassuring: "I lined up a free sitter for the pottery day. She then paid forty pounds to move to a Friday class across town, and asked me to cancel him."
    worrying: "I had shifted my office day once already to avoid her pottery. She then paid forty pounds to move to an identical class on the new day, and asked me to find a sitter."
    empty: "The college had moved the pottery class for everyone for a couple of weeks, and it went back to its old slot at no cost to either of us."
    assumed: {reassuring: "She hates to miss a day with him.", worrying: "She was telling me that the dog is getting in the way of her life."}
    asks: ["What did she do about the pottery clash?", "Did sorting out her class cost her anything?", "Which did she put first, the pottery or the dog?"]
    cues: "pottery class clash conflict schedule plans commitments rearrange cancel cancelled sacrifice hobbies unavailable busy alternative backup sitter daycare priority money"
  - name: the game of ball in her garden
    seems: reassuring
    turns_on: audience
    told:
      - "I once saw {target} in her back garden, throwing a ball for the dog and laughing."
      - "One afternoon {target} was out on her lawn, playing ball with the dog."
    reassuring: "The day of the ball game I was home ill, without her knowing. She was out there with him on and off from nine, and went indoors when I'd normally be due back."
    worrying: "The day of the ball game I was home ill, without her knowing. He was shut out there alone from nine, and she came out with the ball when I'd normally be due back."
    empty: "I caught about a minute of the ball game over the fence. I don't know how long it had been going on, or whether she knew I was there."
    assumed: {reassuring: "She was having the time of her life.", worrying: "She was putting on a brave face for my benefit."}
    asks: ["Did she know you could see the ball game?", "What is she like with him when she thinks nobody is watching?", "Was the playing in the garden for your benefit?"]
    cues: "play playing ball games garden alone watching unobserved unaware seen interact treats affection attention toys walks daytime early unexpectedly camera"
  - name: her remark that the dog is a full-time job
    seems: worrying
    turns_on: audience
    told:
      - "{target} has been heard to say that my dog is a full-time job."
      - "A full-time job is how {target} once described looking after my spaniel."
    reassuring: "She said full-time job only to the man across the road, who was thinking of offering to take over the dog days. Everyone else is told that he's easy."
    worrying: "She says full-time job to everyone but the man across the road, who was thinking of offering to take over the dog days. He was told that the dog is easy."
    empty: "She said full-time job to the postman, while untangling the lead from her gate. I was on my step, and I don't know who else heard."
    assumed: {reassuring: "She was boasting, the way people do about grandchildren.", worrying: "She meant that she's doing a job and not being paid for it."}
    asks: ["Who did she say the full-time job thing to?", "Does she describe the dog the same way to everyone?", "Who was listening when she called him hard work?"]
    cues: "complain complaint grumble remark comments joke hint others neighbours people tell describe overheard gossip brag job burden chore someone else replacement"
  - name: her saying it's no bother at all
    seems: reassuring
    turns_on: habit
    told:
      - "When I thanked {target} for having the dog, she said it was no bother at all."
      - "{target} has told me that minding the dog is no bother at all."
    reassuring: "I've heard her say no bother at all about two other things, her allotment and her grandson's visits. My parcels, my bins and the church rota she refused on the spot."
    worrying: "I've heard her say no bother at all about two other things, the church rota and her nephew's ironing. She got out of both in the end by inventing a bad wrist."
    empty: "No bother at all is a phrase that half our street uses, and I haven't seen enough of her with other people to know when she says it."
    assumed: {reassuring: "She meant every word of it.", worrying: "She only said it because she's too polite to say anything else."}
    asks: ["Does she say no bother about everything?", "Is she someone who can turn down a favour?", "What else have you heard her call no bother?"]
    cues: "bother thank thanked thanks refuse decline declined no favours boundaries assertive polite pleaser direct blunt honest mind obliged trouble"
  - name: the running total on her calendar
    seems: worrying
    turns_on: habit
    told:
      - "{target} marks each day she has the dog on her kitchen calendar, with a running total."
      - "I noticed that {target} has been keeping count of the dog's days on her calendar."
    reassuring: "The other running totals I've known her keep were of her trips to Italy and the kingfishers she has spotted. She has never counted lifts, loans or favours."
    worrying: "The other running totals I've known her keep were of the lifts she gave her cousin and her lodger's unpaid weeks. She has never counted holidays, visits or treats."
    empty: "Her calendar has running totals for all sorts of things, from library books and bin days to birthdays and swims, all in the same pencil."
    assumed: {reassuring: "She treasures every one of those days.", worrying: "She is totting up what I owe her."}
    asks: ["What else does she keep count of?", "Is keeping a tally normal for her?", "Have you known her keep a running total before?"]
    cues: "calendar tally count total track record score log diary pay payment paid money owe compensate reciprocate repay favours unpaid"
  - name: the evening she came round with a marrowbone
    seems: reassuring
    turns_on: timing
    told:
      - "{target} came round one evening in high spirits, with a marrowbone for the dog."
      - "One evening {target} turned up humming, gave the dog a marrowbone and made a great fuss of him."
    reassuring: "She'd been subdued for weeks. The marrowbone came ten minutes after I texted that my plan to work from home for good, and keep him with me, was off."
    worrying: "She'd been subdued for weeks. The marrowbone came ten minutes after I texted that I might soon be working from home for good, and keeping him with me."
    empty: "The marrowbone came on the day she always goes to the butcher, in a week when nothing had changed and I'd had no news for her."
    assumed: {reassuring: "She can't go an evening without seeing him.", worrying: "She was overdoing it to hide how sick of him she is."}
    asks: ["What had happened just before she brought the bone?", "Had you given her any news that day?", "Why do you think she came round on that particular evening?"]
    cues: "marrowbone bone treats gifts buy bought toys spoil visit unprompted miss relieved relief disappointed react cancel home news ending stop mood"
  - name: what she said about her hip
    seems: worrying
    turns_on: timing
    told:
      - "{target} mentioned that her hip had been playing up on the dog's walks."
      - "{target} told me that walking the dog was hard on her hip."
    reassuring: "The morning after I said I could book a sitter for a week, she told me her hip was cured and there was no need. She limps when she thinks I've gone in."
    worrying: "The morning after I booked a sitter for a week, she took her hip on a twelve-mile ramble. The limp came back on the day that the sitter finished."
    empty: "She brought up her hip during the cold snap, when I'd just been telling her about my own back, and neither of us has mentioned it since."
    assumed: {reassuring: "She was only chatting, and wouldn't give up those walks for anything.", worrying: "She was hinting that she wants to stop."}
    asks: ["When does her hip get better or worse?", "What happened after she mentioned her hip?", "Did the hip trouble change when there was talk of a sitter?"]
    cues: "hip health pain physical tired walks walking limp injury strain age excuse hint break sitter walker daycare alternative reduce fewer"
gestures:
  - seems: reassuring
    told: ["{target} calls the dog her young man when she opens the door.", "At the door {target} greets the dog as her young man."]
    cues: "greets nickname door drop-off"
  - seems: reassuring
    told: ["{target} smiles and waves when she sees us out on a walk.", "If we pass {target} in the street, we get a smile and a wave."]
    cues: "street wave smile"
  - seems: reassuring
    told: ["{target} put the dog's name on our Christmas card.", "The Christmas card from {target} was addressed to the dog as well as me."]
    cues: "christmas card birthday"
  - seems: reassuring
    told: ["{target} once told me that he has lovely ears.", "{target} remarked one morning on how soft the dog's ears are."]
    cues: "compliment praise ears"
  - seems: reassuring
    told: ["{target} sent a heart when I texted her a photo of the dog.", "A picture of the dog that I sent {target} got a heart back."]
    cues: "photos pictures texts"
  - seems: reassuring
    told: ["{target} usually gives the dog a pat as he leaves.", "At home time the dog generally gets a pat from {target}."]
    cues: "pat affection goodbye"
  - seems: worrying
    told: ["{target} sighed when she saw the state of his paws one morning.", "One wet morning {target} looked at his muddy paws and sighed."]
    cues: "sigh muddy mess"
  - seems: worrying
    told: ["{target} glanced at her watch when I came to collect him.", "At pick-up one evening I saw {target} check her watch."]
    cues: "late pickup collect watch"
  - seems: worrying
    told: ["{target} answered my text about next week's days with just an OK.", "All I got from {target} was OK when I sent her the week's days."]
    cues: "reply text schedule confirm"
  - seems: worrying
    told: ["{target} picked dog hairs off her cardigan while we were talking.", "While we chatted, {target} kept brushing dog hair off her sleeve."]
    cues: "hair shedding clothes"
  - seems: worrying
    told: ["{target} handed him back on the doorstep the other day without stopping to chat.", "The other day {target} passed me the lead and shut the door quite quickly."]
    cues: "handover pickup chat doorstep"
  - seems: worrying
    told: ["{target} mentioned that he had barked at the window cleaner.", "{target} let me know that the dog had been noisy when the window cleaner came."]
    cues: "bark noisy behaved"
  - seems: null
    told: ["{target} asked me which day the garden waste is collected.", "{target} wanted to know when the garden bins go out."]
    cues: "bins waste"
  - seems: null
    told: ["{target} has had her front door painted dark green.", "Last month {target} had a man in to paint her front door."]
    cues: "paint decorating"
background:
  history: "We've been neighbours for about four years and have never fallen out. Before the dog we mostly just talked over the fence."
  character: "She's practical and keeps busy, and she isn't one to talk about her feelings."
  talked: "I've thanked her, but I've never sat down and asked how she really feels about it. I'm a bit afraid of the answer."
  others: "Her husband just nods and says hello. Nobody has told me how she feels about it."
  lately: "She's retired, and as far as I know nothing much has changed for her this year."
  self: "I'd struggle to afford day care every week, so I badly want this to be all right. I do feel awkward that I don't pay her."
