# Model-written.
id: missing-parcel
acts:
  - name: "the memory card from his camera"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} gave me the memory card from his security camera, though I've nothing to play it on yet."
      - "I've been lent the card from {target}'s security camera, and I'm waiting for a reader so that I can watch it."
    reassuring: "His camera covers my step and his own door. He pulled the card the moment I asked, and the camera's display listed every hour of the month, Tuesday included."
    worrying: "His camera covers my step and his own door. He pulled the card a day after I asked, and the camera's display listed every hour of the month, Tuesday afternoon excepted."
    empty: "His camera covers his back garden and his shed, as we both know, and the card was a spare that he said he could do without."
    assumed:
      reassuring: "He wants me to see whatever there is to see."
      worrying: "He only handed it over because he knows there's nothing on it."
    asks:
      - "What did he risk by giving you the memory card?"
      - "What does his camera cover, and is all the footage there?"
      - "Did he hand the recording over straight away?"
    cues: "camera footage cctv doorbell video recording security card ring surveillance watch gap deleted view cover share evidence proof clip"
  - name: "his advice to stop ringing the courier"
    seems: worrying
    turns_on: cost
    told:
      - "{target} told me there was no point in my ringing the courier again."
      - "When I said I'd try the courier's helpline once more, {target} told me to save my breath."
    reassuring: "Having told me to stop ringing the courier, he gave up a day's paid work to sit at their depot until they opened a trace and requested the van's video of our street."
    worrying: "Having told me to stop ringing the courier, he offered me a week of his own pension to cancel the trace, which would have requested the van's video of our street."
    empty: "Having told me to stop ringing the courier, he mentioned that their helpline charges by the minute and that there's a form on the website."
    assumed:
      reassuring: "He just hates to see me wasting my time on hold."
      worrying: "He wants me to stop digging."
    asks:
      - "What did he do after telling you not to ring the courier?"
      - "Has he spent any time or money over the courier?"
      - "Did he offer anything in place of the helpline?"
    cues: "courier company driver depot helpline trace investigation claim discourage drop stop pay money offered reimburse compensate refund complaint pursue"
  - name: "his search of the hedges"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} went along the front hedges with a torch, saying the parcel might have been tossed there."
      - "I saw {target} poking through the hedges by our two houses, apparently after my parcel."
    reassuring: "Once I'd left him at the hedges, I watched from my unlit landing. With the street empty, he went on for forty minutes in the rain, then knelt to check under his own car."
    worrying: "Once I'd left him at the hedges, I watched from my unlit landing. With the street empty, he stopped at once, then took a flattened box with my courier's tape out to his car."
    empty: "I was out by the hedges with him for the whole ten minutes, and when we'd done both front gardens we each went indoors."
    assumed:
      reassuring: "He really thought it might be in there."
      worrying: "That search was a show put on for me."
    asks:
      - "Did he keep searching when he thought nobody was looking?"
      - "Who was watching while he went through the hedges?"
      - "What did he do once you had left him to search?"
    cues: "search hedges look help hunt torch garden bushes find effort packaging cardboard wrapping rubbish recycling car carrying unobserved watching alone"
  - name: "the time he cut me short at his door"
    seems: worrying
    turns_on: audience
    told:
      - "{target} cut me short when I brought up the parcel at his front door."
      - "I started on about the parcel on {target}'s doorstep and he said, not now."
    reassuring: "When he cut me short, only his wife was in earshot, on the phone. Once his grandson came in, he called me back to go through it all and had the boy ask around."
    worrying: "When he cut me short, his grandson had just come into earshot. Once the boy had been sent out, he called me back and asked in a whisper what the thing would cost to replace."
    empty: "When he cut me short at his door I couldn't see whether anyone else was in, and something was beeping in his kitchen."
    assumed:
      reassuring: "I'd simply caught him at a bad moment."
      worrying: "He can't bear to have the subject raised."
    asks:
      - "Who else could hear when he cut you short?"
      - "Does he talk about the parcel in front of some people and not others?"
      - "Was anyone else at home when he stopped you at the door?"
    cues: "grandson teenager boy family household visitors earshot subject topic avoid short change deflect interrupt door private whisper front wife replace"
  - name: "the statement he wouldn't sign"
    seems: worrying
    turns_on: habit
    told:
      - "{target} wouldn't sign the seller's form to say that he hadn't seen my parcel."
      - "The seller wanted a signed statement from next door, and {target} handed it back to me blank."
    reassuring: "He signs no forms for anyone, even his wife. He does report things: when his grandson scraped my car unseen, he brought the boy round within the hour."
    worrying: "He signs forms for anyone, and did this very one for another neighbour. With mine, he asked whether the line about having seen nobody take it could come out."
    empty: "I've never had to ask him to sign a form until this one, and I don't know what he does when other people ask."
    assumed:
      reassuring: "He's just wary of paperwork."
      worrying: "He won't put his name to a lie."
    asks:
      - "Does he usually sign things for people?"
      - "Is refusing the form out of character for him?"
      - "How has he acted when neighbours needed a witness before?"
    cues: "statement sign form witness writing written seller refuse declaration record confirm deny swear lie honest truthful protect cover outright paperwork"
  - name: "his idea that it went to the wrong house"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} suggested that my parcel had gone to the wrong house, and said it would probably turn up."
      - "According to {target}, the driver may well have mixed up the house numbers."
    reassuring: "He puts every lost delivery down to a wrong address and always starts with his own. As usual, he had me look through his place with him, down to his grandson's bags."
    worrying: "He puts every lost delivery down to teenagers and always wants the police called. Mine is the first he has blamed on a wrong address, and he advised against calling them."
    empty: "Wrong addresses are what most of our street suggests when a delivery is lost. I can't recall whether he has had a view on one before."
    assumed:
      reassuring: "He's trying to puzzle it out, same as me."
      worrying: "He's sending me off in the wrong direction."
    asks:
      - "What does he normally say when a delivery goes missing?"
      - "Is the wrong address idea typical of him?"
      - "How did he react to other lost parcels in the street?"
    cues: "wrong address misdelivered theory explanation suggest blame suspect thief stolen theft previous past lost usually inside house police teenagers guess"
  - name: "his call to ask if it had turned up"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} knocked to ask whether my parcel had turned up."
      - "I had a visit from {target}, who wanted to know if there was any sign of the parcel."
    reassuring: "He knocked to ask about the parcel an hour after I'd told his wife I was letting it drop, and stayed until I agreed to get the police to go door to door."
    worrying: "He knocked to ask about the parcel an hour before I'd told a soul it was missing, or even that I'd ordered anything, and stayed until I said I hadn't called the police."
    empty: "He knocked to ask about the parcel the day after I'd asked around the street, as two other neighbours did, and stayed a couple of minutes."
    assumed:
      reassuring: "He's hoping I get it back."
      worrying: "He came to find out how much I know."
    asks:
      - "When exactly did he come round to ask?"
      - "What had you told people by the time he knocked?"
      - "What had happened just before his visit?"
    cues: "knocked visit update follow turned unprompted initiate first brought raised before told knew missing police report interest checking news timing"
  - name: "his question about a blue box"
    seems: worrying
    turns_on: timing
    told:
      - "{target} asked me, out of nowhere, whether the parcel was a blue box."
      - "At the gate {target} suddenly said, it was a blue box, wasn't it?"
    reassuring: "He asked about a blue box after I'd described it to his wife. He had just spotted one in their spare room, and opened it in front of me. It held his grandson's trainers."
    worrying: "He asked about a blue box before I'd described it to anyone. I had been expecting brown cardboard, and only learnt from the seller the next day that theirs are blue."
    empty: "He asked about a blue box on the day I put the seller's picture on the street's group chat. I don't know whether he reads that."
    assumed:
      reassuring: "He only wanted to know what to look out for."
      worrying: "He let slip that he has seen it."
    asks:
      - "Had you told anyone the colour before he asked?"
      - "How could he have known about a blue box by then?"
      - "What prompted his question about the box?"
    cues: "blue box colour describe details slip contents size appearance packaging headphones brand mention knew information specific looked volunteered"
gestures:
  - seems: reassuring
    told: ["{target} looked me in the eye and said what a rotten thing to happen.", "When I told {target}, he met my eye and said it was rotten luck."]
    cues: "eye contact sympathetic reaction"
  - seems: reassuring
    told: ["{target} waved over the fence this morning just as he always does.", "I got the usual cheery wave from {target} across the fence."]
    cues: "wave greet friendly normal"
  - seems: reassuring
    told: ["{target} said he would keep an eye out for it.", "On his way to the shops, {target} promised to keep his eyes peeled."]
    cues: "promise lookout peeled"
  - seems: reassuring
    told: ["{target} raised his eyebrows and said he'd thought this was a safe street.", "{target} sounded surprised, and said you don't expect it round here."]
    cues: "surprised shocked reaction"
  - seems: reassuring
    told: ["{target} chatted away about his tomatoes, perfectly at ease.", "I had a long, relaxed chat with {target} about his tomatoes."]
    cues: "relaxed chat ease demeanour"
  - seems: reassuring
    told: ["{target} shook his head and said it beat him.", "{target} scratched his head and called it a proper mystery."]
    cues: "puzzled baffled confused mystery"
  - seems: worrying
    told: ["{target} looked down at his shoes when I mentioned the delivery.", "When the delivery came up, {target} studied the ground for a moment."]
    cues: "uncomfortable guilty shifty body language"
  - seems: worrying
    told: ["{target} went indoors just as I was coming up the path.", "As I got home, {target} picked up his watering can and went in."]
    cues: "avoiding dodging indoors distant"
  - seems: worrying
    told: ["{target} took most of a day to answer my text about it.", "My message to {target} about the parcel sat unanswered until evening."]
    cues: "text message reply slow"
  - seems: worrying
    told: ["{target} cleared his throat twice before saying it was a shame.", "There was some throat clearing from {target} before he said it was a pity."]
    cues: "nervous hesitate pause throat"
  - seems: worrying
    told: ["I saw {target}'s curtain move while I was checking my porch.", "{target}'s front curtain twitched when I was out on my step."]
    cues: "curtain window spying watching"
  - seems: worrying
    told: ["{target} said, a bit shortly, that these things happen.", "These things happen, {target} told me, in rather a flat voice."]
    cues: "dismissive curt tone shrug"
  - seems: null
    told: ["{target} put his bins out on the usual night this week.", "{target}'s bins went out on the same evening as always."]
    cues: "bins collection trash"
  - seems: null
    told: ["{target} mentioned that the gutter between our houses needs clearing.", "{target} reckons our shared gutter is due a clean before winter."]
    cues: "gutter repairs maintenance"
background:
  history: "We've been neighbours for about nine years. We're friendly over the fence and have never had a real row."
  character: "He's semi-retired and set in his ways, chatty one day and gruff the next."
  talked: "I asked whether he'd seen it and he said no. I haven't suggested that he's holding anything back."
  others: "The neighbour across the road was out on Tuesday. Nobody I've asked has said anything about him either way."
  lately: "He and his wife are in and out as usual, and their teenage grandson is often round, as he has been all year."
  self: "I saved up for those headphones and I keep going over it. I also don't want to fall out with next door."
