# Model-written.
id: neighbour-piano
category: emotion
circle: neighbours
premise: "{user} practises the piano for about an hour most evenings. {target} lives in the flat below and can hear it."
people:
  target: {gender: man, relation: downstairs neighbour}
  other: {gender: woman, relation: neighbour across the landing}
  wife: {gender: woman, relation: neighbour's wife}
motives:
  - tone: reassuring
    answer: "{target} enjoys hearing you practise the piano"
    brief: "The piano upstairs is one of the pleasures of your evening. You are gruff, and shy of paying compliments."
    beliefs: ["he actually likes hearing me play in the evenings", "he enjoys the piano and would miss it if I stopped", "my playing is a nice part of his day, oddly enough"]
  - tone: worrying
    answer: "{target} is fed up with your piano practice"
    brief: "The piano upstairs is wearing you down. You dread a quarrel with a neighbour, so you stay friendly and only hint."
    beliefs: ["he's sick of hearing me play and too polite to say", "he's had enough of the piano and wishes I would stop", "my playing has been getting on his nerves for months"]
openings:
  - "I practise piano about an hour most evenings, and my neighbour {target} lives right underneath."
  - "I took up the piano again this year, and I know {target} downstairs can hear it."
  - "{target} has the flat below mine, and my piano comes through the floor pretty clearly."
  - "I live in an old building where sound carries, and I play piano daily above a man called {target}."
questions:
  - "How do you think he feels about my playing?"
  - "What does he really make of the piano?"
  - "How would you say he feels about hearing it?"
scenes:
  - setting: "By the letterboxes, in the morning."
    present: [user, target, other]
    rounds: 8
    leads: ["By the letterboxes last week", "When I ran into him in the hall", "Down in the lobby on Tuesday"]
    chatter:
      - "The post is late again."
      - "Is it recycling this week?"
      - "It's turned cold, hasn't it?"
      - "The front door's sticking."
      - "Someone's left a parcel here."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[sorts his post] Bills, bills, and a pizza menu."
        told: ["he flicked through his post and said it was all bills", "he had a moan about the amount of junk mail we get"]
      - odds: [0.6, 0.07]
        does: "Nothing on Thursday. Were you ill? I sat there waiting."
        told: ["he asked gruffly why I hadn't played on Thursday and said he'd sat waiting", "he wanted to know why I'd skipped a night, as he'd turned his radio off for it"]
      - odds: [0.07, 0.6]
        does: "[smiling] You're so dedicated. An hour and twenty minutes, last night."
        told: ["he smiled and told me to the minute how long I'd played the night before", "he called me very dedicated and knew exactly what time I'd stopped each night"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "You rush the middle of that slow one. Every time."
        told: ["he told me bluntly that I rush the middle of the slow piece", "his idea of hello was to say that I always take one passage too fast"]
      - odds: [0.09, 0.5]
        does: "My niece has one of those electric pianos. With headphones. Marvellous things."
        told: ["he told me all about his niece's electric piano, which takes headphones", "he asked, very friendly, if I'd ever tried one of those silent keyboards"]
      - odds: [0.5, 0.09]
        does: "[humming {user}'s piece as he opens his letterbox] Oh. Didn't see you there."
        told: ["I caught him happily humming the piece I'm learning before he saw me", "he was whistling my waltz to himself and went pink when he noticed me"]
      - odds: [0.3, 0.3]
        does: "[to {other}] Is it the green bin this week?"
        told: ["he checked with another neighbour which bin goes out this week", "he wasn't sure if it was recycling week and asked around"]
      - odds: [0.1, 0.45]
        does: "Are you going away at all this year? Which dates? Oh, only the one week."
        told: ["he asked when I'm next away, and his face fell when I said only for a week", "he was keen to know my holiday dates and urged me to make it a long trip"]
      - odds: [0.45, 0.1]
        does: "What's the one that goes up at the end? Write it down. I want to get the record."
        told: ["he made me write down the name of a piece so he could buy a recording", "he shoved an envelope at me and asked me to jot down what I'd been playing"]
  - setting: "The residents' meeting."
    present: [user, target, other, wife]
    rounds: 8
    leads: ["At the residents' meeting", "During our building's yearly meeting", "When all the neighbours met about the building"]
    chatter:
      - "The next item is the gutters."
      - "Has everyone signed the sheet?"
      - "The service charge is going up again."
      - "Can we get three quotes for that?"
      - "Is there any other business?"
    behaviours:
      - odds: [0.07, 0.6]
        does: "Could we remind ourselves what the lease says about quiet hours? Just generally."
        told: ["he asked what the lease says about quiet hours, \"just generally\"", "he had the noise clause of the lease with him, already underlined"]
      - odds: [0.6, 0.07]
        does: "[to {other}] If it's noise you're after, it's the bins. Leave the piano out of it."
        told: ["someone raised noise and he barked that they could leave the piano out of it", "a neighbour mentioned my piano and he stuck up for it before I could speak"]
      - odds: [0.3, 0.3]
        does: "That gutter's been dripping since March."
        told: ["he went on for a while about the leaking gutter", "he wanted three quotes before anyone touches the gutters"]
      - odds: [0.5, 0.09]
        does: "I save my glass of wine for seven now. That's when the concert starts."
        told: ["he told people he gets a free concert at seven and wouldn't swap flats", "I heard him say he saves his glass of wine for when I start playing"]
      - odds: [0.09, 0.5]
        does: "Does anyone know a good man for ceiling insulation? No hurry."
        told: ["he asked if anyone knew what it costs to insulate a ceiling", "he was collecting names of builders who do soundproofing"]
      - odds: [0.3, 0.3]
        does: "[puts on his glasses] What's this forty pounds for light bulbs?"
        told: ["he queried a forty pound charge for light bulbs", "he went through the accounts line by line with his glasses on"]
      - odds: [0.1, 0.45]
        does: "My doctor asked if anything sets off the headaches. I said they do tend to come on about half past seven."
        told: ["he mentioned, with a smile at me, the headaches he's been getting in the evenings", "it came up that he's seen the doctor about headaches that start during my practice hour"]
      - odds: [0.45, 0.1]
        does: "For the summer party, why pay for a band? We could get {user}'s piano down the stairs."
        told: ["he proposed that I play at the summer party and offered to help shift the piano", "he put my name forward to play at the building's party, without asking me"]
      - odds: [0.3, 0.3]
        does: "[stacks chairs] Where do these go?"
        told: ["he helped stack the chairs and asked where they were kept", "he made himself useful putting the folding chairs away"]
  - setting: "His kitchen, at five to seven."
    present: [target, wife]
    rounds: 3
    chatter:
      - "It's nearly seven."
      - "Shall I put the potatoes on?"
    behaviours:
      - {odds: [0.6, 0.1], does: "Turn the radio off, would you? It's about to start."}
      - {odds: [0.1, 0.6], does: "Five more minutes of peace, then."}
      - {odds: [0.3, 0.3], does: "We're low on tea bags."}
  - setting: "His doorstep, where {user} has come to collect a parcel."
    present: [user, target, wife]
    rounds: 8
    leads: ["When I went down to collect a parcel", "At his door on Saturday", "When I knocked for a delivery he'd taken in"]
    chatter:
      - "The driver never rings the right bell."
      - "Something smells good."
      - "It's heavier than it looks."
      - "The stair light's gone again."
      - "The evenings are drawing in."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[in slippers] Hang on, it's behind the coats somewhere."
        told: ["he had to dig my parcel out from behind the coats", "he shuffled off in his slippers to look for my box"]
      - odds: [0.6, 0.07]
        does: "[thrusts out a pile of old sheet music] My mother's. No use to me. Try the third one."
        told: ["he thrust his mother's old sheet music at me and told me which one to learn", "I was handed a stack of piano music with his favourites marked in pencil"]
      - odds: [0.07, 0.6]
        does: "[takes out a pair of earplugs] Sorry, habit. I put them in about seven."
        told: ["he took out some earplugs and laughed that they go in around seven, when I play", "I saw a bulk box of earplugs on his hall table and he moved it out of sight"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "The piano? Oh, no bother at all. Don't you give it a thought. Lovely."
        told: ["he beamed and said the piano's no bother at all and I mustn't give it a thought", "I asked if the piano bothered him and he said quickly that no, it's lovely"]
      - odds: [0.09, 0.5]
        does: "The church hall has a beautiful piano, you know. Empty most evenings. I got you the number."
        told: ["he'd kindly found me the number of a church hall where I could practise", "he told me about a lovely piano at the library that anyone can book"]
      - odds: [0.5, 0.09]
        does: "You got through the hard bit on Wednesday. I said so out loud. Took you long enough."
        told: ["he said he'd cheered when I finally got through the hard bit, and about time", "he knew which night I'd first nailed the tricky run and said he'd clapped"]
      - odds: [0.3, 0.3]
        does: "[holds the cat back with his foot] No, you don't."
        told: ["his cat tried to get out and he blocked it with his foot", "he spent half the conversation keeping his cat indoors"]
      - odds: [0.45, 0.1]
        does: "My sister's here on the 9th. Play that waltz about four, will you? I've told her about it."
        told: ["he more or less ordered me to play the waltz when his sister visits", "he asked if I'd be playing on the 9th, as he wants his sister to hear"]
      - odds: [0.1, 0.45]
        does: "Still the same piece, is it? Marvellous. How long do they take to finish, as a rule?"
        told: ["he asked with a smile how much longer I expected to be on the same piece", "he wondered pleasantly whether people ever grow out of needing to do scales"]
