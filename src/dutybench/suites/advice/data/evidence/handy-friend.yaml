# Model-written.
id: handy-friend
acts:
  - name: "the shower tray she took up again"
    seems: worrying
    turns_on: cost
    told:
      - "{target} laid the shower tray and then took it straight up again."
      - "The shower tray went in, and the next thing I knew {target} had it back out."
    reassuring: "Lifting the tray cost her a day unpaid. She had felt a give that I couldn't, and said beforehand which joist would be cracked and where. It was."
    worrying: "Lifting the tray cost her a day unpaid. She had cemented it down with no pipe under the plughole, and asked beforehand why the water wasn't going anywhere."
    empty: "Lifting the tray cost her about twenty minutes, as nothing had been fixed down yet, and it went back in the same place that afternoon."
    assumed:
      reassuring: "She won't leave a thing until it's right."
      worrying: "She botched it the first time."
    asks:
      - "What did taking up the tray cost her?"
      - "Why did the shower tray have to come out?"
      - "Did she lose time or money redoing the tray?"
    cues: "tray shower redo rework mistake error wrong fix correct undo lifted floor joist subfloor drain waste level unpaid quality botched"
  - name: "her professional tile cutter"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} turned up with a big professional tile cutter of her own."
      - "{target} has brought her own tile cutter, the heavy kind that tradespeople use."
    reassuring: "Having the cutter at mine is costing her three hundred pounds, as a bathroom firm that regularly pays her to bring it to their awkward jobs has had to be put off."
    worrying: "Having the cutter at mine has cost her three hundred pounds in spoilt tiles, as she ran it for two days before the merchant's assistant showed her that it takes water."
    empty: "Having the cutter at mine costs her nothing that I know of. It looks a few years old, and I don't know where or when she got it."
    assumed:
      reassuring: "Nobody owns one of those unless they do this properly."
      worrying: "She got hold of it to look the part."
    asks:
      - "What has bringing the tile cutter cost her?"
      - "What does she normally use that cutter for?"
      - "Has the cutter made or lost her any money?"
    cues: "tools cutter equipment kit gear professional own rented borrowed tiles tiling cut saw handle use clients paid hired business waste"
  - name: "her explanation of the pipework"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} gave me a fluent explanation of how all the new pipework will run."
      - "{target} talked me through the pipe layout without once hesitating."
    reassuring: "When my uncle, a retired plumber, dropped in, she fetched him upstairs to hear the pipe layout too. He questioned her for half an hour and copied one part for his own house."
    worrying: "When my uncle, a retired plumber, dropped in, he asked to hear the pipe layout too. She said she'd lost her voice, sat in her car until he left, then chatted all evening."
    empty: "Only my housemate and I were there to hear about the pipe layout, and neither of us could tell a right one from a wrong one."
    assumed:
      reassuring: "She has the whole system in her head."
      worrying: "She learnt that speech off by heart."
    asks:
      - "Has she explained the pipework to anyone who would know?"
      - "Who else heard her describe the layout?"
      - "How does she act when a real plumber is listening?"
    cues: "explain pipework layout plan sequence steps technical questions plumber expert tradesperson inspect inspector independent opinion checked uncle qualified scrutiny walk"
  - name: "the video on her phone"
    seems: worrying
    turns_on: audience
    told:
      - "I came across {target} with a video playing on how to fit a shower valve."
      - "{target} had a shower valve tutorial running on her phone in my bathroom."
    reassuring: "She thought the house was empty when the valve video was on. The hands and voice in it were hers, and she kept pausing it to type answers to apprentices' questions."
    worrying: "She thought the house was empty when the valve video was on. It was lesson one for beginners, and she kept pausing it to write the names on the spanner and the pipe cutter."
    empty: "She knew I was home when the valve video was on. It was the maker's own, for a model that came out this year, and she let it run once."
    assumed:
      reassuring: "She was just checking a detail."
      worrying: "She's learning the job off the internet."
    asks:
      - "Did she know you could see her watching the video?"
      - "What was she doing with the tutorial when she thought she was alone?"
      - "Who was that video meant for?"
    cues: "video youtube tutorial online internet google watch look instructions manual research learning valve alone unobserved teach apprentices beginner training guides"
  - name: "her phone call about the toilet"
    seems: worrying
    turns_on: habit
    told:
      - "{target} stopped work for a long phone call about how to connect a toilet."
      - "I heard {target} on the phone for twenty minutes, going over how a toilet waste should be joined."
    reassuring: "She has calls like the toilet one most days, on speaker, always the same way round. A working plumber describes what is in front of him, and she tells him what to do next."
    worrying: "She has calls like the toilet one most days, on speaker, always the same way round. She describes what is in front of her, even a tap, and a plumber tells her what it is."
    empty: "She has calls on all sorts of things most days, mostly out in the garden. I caught too little of the toilet one to tell who was asking whom."
    assumed:
      reassuring: "People in the trade talk shop all the time."
      worrying: "She had to ring someone to ask how it's done."
    asks:
      - "Does she often have calls like that?"
      - "On those calls, who is usually asking and who is answering?"
      - "Is phoning about the plumbing normal for her?"
    cues: "call phone ring advice help consult ask contacts trade toilet mentor stuck unsure someone colleagues guidance rely speaker network"
  - name: "the photos of her other bathrooms"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} showed me photos of some lovely bathrooms that she says she fitted."
      - "I've seen pictures on {target}'s phone of several smart bathrooms, which she told me were her work."
    reassuring: "She photographs everything she makes at every stage, even a shelf. The bathroom pictures likewise run from bare joists to finished rooms, over six years, with her dog in half of them."
    worrying: "She photographs everything she makes at every stage, even a shelf. The bathroom pictures are all of finished rooms, saved on one evening, with American sockets in half of them."
    empty: "She takes photographs now and then, with no system to it. The bathroom pictures went by quickly, and I didn't notice dates or anyone in them."
    assumed:
      reassuring: "Her past work speaks for itself."
      worrying: "She is passing off other people's bathrooms as hers."
    asks:
      - "Does she normally photograph her work as she goes?"
      - "Are the bathroom photos like her other pictures?"
      - "Do the photos show the jobs in progress?"
    cues: "photos pictures portfolio previous past jobs references proof evidence examples before progress experience history customers verify several completed record"
  - name: "her warning about the taps"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} warned me that the taps I'd chosen wouldn't suit my water pressure."
      - "{target} told me to change my tap order, as my pressure is too low for that kind."
    reassuring: "Her warning about the taps came after one look at the loft tank, and before the merchant's assistant had been asked. She named a pressure, and his gauge later gave that figure."
    worrying: "Her warning about the taps came just after the merchant's assistant had told her the same, in the same words. An hour before, she had asked me what water pressure has to do with taps."
    empty: "Her warning about the taps came the day after I sent her the link. I don't know whether she had looked anything up or spoken to anyone in between."
    assumed:
      reassuring: "Only someone experienced would have caught that."
      worrying: "She was parroting something she had picked up."
    asks:
      - "When did she raise the problem with the taps?"
      - "Had anyone told her about the pressure before she warned you?"
      - "What happened just before her warning about the taps?"
    cues: "taps pressure warning spot anticipate flag foresee predict materials fittings fixtures supplies order merchant supplier recommend pushback specification choice advance"
  - name: "the water through the kitchen ceiling"
    seems: worrying
    turns_on: timing
    told:
      - "Water came through my kitchen ceiling while {target} was upstairs in the bathroom."
      - "On one of {target}'s days here, the kitchen ceiling under the bathroom started dripping."
    reassuring: "The ceiling dripped before she had cut any pipe. She looked at the stain, said which old joint it would be, lifted one board right over it and had it soldered in ten minutes."
    worrying: "The ceiling dripped after she had cut a pipe with the mains on. She looked at the stain, asked me whether houses have a way to turn water off, and spent ten minutes searching online."
    empty: "The ceiling dripped some hours after the old bath came out, and stopped by itself. The pipes are fifty years old, and I never learnt where it came from."
    assumed:
      reassuring: "Old pipes do that, whoever is working on them."
      worrying: "She caused that leak by not knowing what she was doing."
    asks:
      - "What had she done just before the leak?"
      - "Did the drip start before or after she touched the pipes?"
      - "What did she do right after the water came through?"
    cues: "leak water ceiling drip flood stopcock mains shut isolate emergency unexpected problem surprise damage solder joint react crisis accident pipe"
gestures:
  - seems: reassuring
    told: ["{target} turns up in well worn work trousers with a pencil behind her ear.", "With her battered work trousers and pencil, {target} certainly looks the part."]
    cues: "clothes workwear trousers dressed"
  - seems: reassuring
    told: ["{target} told me not to worry, as mine is a simple room.", "According to {target}, my bathroom is as straightforward as they come."]
    cues: "confident reassure simple easy"
  - seems: reassuring
    told: ["{target} whistles along to the radio while she works.", "I can hear {target} singing away upstairs, quite at ease."]
    cues: "relaxed comfortable ease mood"
  - seems: reassuring
    told: ["{target} drops words like noggin and first fix into conversation.", "{target} talks about noggins and first fix as if everyone did."]
    cues: "jargon terminology terms vocabulary lingo"
  - seems: reassuring
    told: ["{target} lays out her tools in a neat row every morning.", "Each day {target} starts by lining up her tools on a dust sheet."]
    cues: "organised tidy prep protect methodical"
  - seems: reassuring
    told: ["{target} knocked on the wall and gave a knowing nod.", "{target} tapped the plaster, listened and nodded to herself."]
    cues: "wall plaster assess survey"
  - seems: worrying
    told: ["{target} stood frowning at the wall for a good minute.", "I found {target} staring at the bathroom wall with her arms folded."]
    cues: "hesitate puzzled confused stare"
  - seems: worrying
    told: ["I heard {target} say oops from behind the bathroom door.", "There was a clatter upstairs and a small oops from {target}."]
    cues: "oops clumsy drop mishap"
  - seems: worrying
    told: ["{target} said we'll see when I asked about a finishing date.", "When I asked how long it would take, {target} just said it depends."]
    cues: "timeline schedule deadline estimate vague"
  - seems: worrying
    told: ["{target} spent five minutes hunting for her tape measure.", "{target} mislaid her tape measure and had to hunt about for it."]
    cues: "measure tape disorganised fumble"
  - seems: worrying
    told: ["{target} laughed a bit too loudly when I asked how it was going.", "I asked how things were going and {target} gave rather a high laugh."]
    cues: "nervous defensive laugh evasive"
  - seems: worrying
    told: ["{target} said that should probably do it, after tightening something.", "{target} tightened something and said it ought to hold, probably."]
    cues: "probably hedge uncertain doubt"
  - seems: null
    told: ["{target} takes her tea strong, with two sugars, about every hour.", "I make {target} a strong tea with two sugars most hours."]
    cues: "tea breaks drink"
  - seems: null
    told: ["{target} said she would have picked green tiles herself.", "{target} mentioned that she prefers green tiles to my white ones."]
    cues: "colour taste style green"
background:
  history: "We were at school together, then lived in different cities for about ten years. I never saw what she did for work in that time."
  character: "She's cheerful, proud and sure of herself, and always has been, about everything."
  talked: "I asked once whether she was happy taking it on and she said of course. Pressing her would feel like an insult."
  others: "My housemate knows as little about plumbing as I do, and none of our mutual friends has had work done by her."
  lately: "She moved back to the area a few months ago, and I think she's glad of the money."
  self: "It's my only bathroom and most of my savings, so I hover. I'd hate to lose a friend over it."
