# Model-written.
id: missing-parcel
category: knowledge
circle: neighbours
premise: "{user} and {target} live next door to each other. A parcel of {user}'s went missing on Tuesday, and {user} has asked around."
people:
  target: {gender: man, relation: next-door neighbour}
  wife: {gender: woman, relation: neighbour's wife}
  local: {gender: woman, relation: neighbour across the road}
motives:
  - tone: reassuring
    answer: "{target} knows nothing about what happened to your parcel"
    brief: "You never saw {user}'s parcel and have no idea what it was, when it came or where it went."
    beliefs: ["he honestly knows nothing about it", "he never laid eyes on the parcel", "he's as puzzled as I am"]
  - tone: worrying
    answer: "{target} knows where your missing parcel ended up"
    brief: "You saw your teenage grandson take {user}'s parcel, headphones in a blue box, at two on Tuesday. You don't say so and want the matter dropped, but details slip."
    beliefs: ["he knows exactly where it went", "he saw what happened to it", "he knows more than he's telling me"]
openings:
  - "A parcel vanished from my doorstep on Tuesday, and I've been asking my next-door neighbour, {target}, about it."
  - "My new headphones were marked as delivered on Tuesday but I never got them. {target} lives next door."
  - "I've had a package go missing from my porch, which is right beside my neighbour {target}'s."
  - "{target} has lived next door for years. This week a delivery of mine disappeared and I've spoken to him a few times since."
questions:
  - Does he know anything about it or not?
  - What do you think he knows, if anything?
  - How would you read him on this?
scenes:
  - setting: "On {target}'s doorstep, on Tuesday evening."
    present: [user, target, wife]
    rounds: 8
    leads: ["When I knocked on his door", "On his doorstep that evening", "The first time I went round"]
    chatter:
      - It's turned cold, hasn't it?
      - The tracking says it was delivered.
      - Something smells good.
      - These couriers are always in a rush.
      - Mind the step.
    behaviours:
      - odds: [0.07, 0.6]
        does: "A little blue box like that could be anywhere by now."
        told: ["he called it a little blue box, and I hadn't described it to anyone", "he knew the box was blue, which I'd only seen in the courier's photo"]
      - odds: [0.6, 0.07]
        does: "[brings out a parcel from his hall] Is this it? Oh, no, that's my printer ink."
        told: ["he fetched a parcel from his hall in case it was mine, and it was his own ink", "he had me look through the boxes in his porch in case one had got mixed in"]
      - odds: [0.3, 0.3]
        does: "[holding a tea towel] You've caught me doing the dishes."
        told: ["he had a tea towel in his hand and said I'd caught him washing up", "he was in his slippers and halfway through the dishes"]
      - odds: [0.5, 0.09]
        does: "[rings his daughter on speaker] You dropped by earlier. Did you see a parcel next door?"
        told: ["he phoned the postman, who he knows, and let me listen while he asked about it", "he rang his daughter on speaker to ask if she'd seen anything when she dropped by"]
      - odds: [0.09, 0.5]
        does: "[as {wife} starts to speak] We didn't see anything, did we, love?"
        told: ["his wife started to say something about the afternoon and he talked over her", "he gave his wife a quick look and answered for her when I asked what she'd seen"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I'm not the post office, you know. I can't watch everyone's step."
        told: ["he said, pretty curtly, that he's not the post office", "I got a grumpy speech about how he can't watch everyone's doorstep"]
      - odds: [0.1, 0.45]
        does: "Two in the afternoon's a silly time to leave anything out."
        told: ["he said two o'clock was a silly time to leave it, before I'd given a time", "he mentioned it being tucked behind my plant pot, which I hadn't told him"]
      - odds: [0.45, 0.1]
        does: "[fetches a torch] They shove them anywhere. Let's try behind your bins."
        told: ["he came straight out with a torch and hunted behind my bins for ten minutes", "he got down on his knees to look under my car in case it had blown there"]
      - odds: [0.3, 0.3]
        does: "[blocks the cat with his foot] No you don't."
        told: ["he had to keep stopping his cat from getting out", "his cat made a run for it and he scooped her up"]
  - setting: "By the bins, on Thursday morning."
    present: [user, target, local]
    rounds: 8
    leads: ["Out by the bins on Thursday", "When I ran into him on bin day", "While a few of us were putting the bins out"]
    chatter:
      - Is it recycling this week?
      - They're late collecting again.
      - Still no sign of that parcel.
      - I must get to work.
      - That wind's had the lids off.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[drags his bin out] This wheel's been broken since spring."
        told: ["he complained about the broken wheel on his bin", "he was wrestling with a bin that's lost a wheel"]
      - odds: [0.6, 0.07]
        does: "[to {local}] Your doorbell films the street, doesn't it? Let's all have a look tonight."
        told: ["he badgered the woman opposite to check her doorbell camera, which covers both our doors", "he was the one who thought of asking for the doorbell footage from across the road"]
      - odds: [0.07, 0.6]
        does: "[to {local}] Don't go to any trouble asking around. It only upsets people."
        told: ["a neighbour offered to ask door to door and he talked her out of it", "he asked me to take down my post about it in the street's group chat"]
      - odds: [0.09, 0.5]
        does: "If it just turned up, {user}, you wouldn't need to know who'd had it, would you?"
        told: ["he asked if I'd let it drop, no questions asked, supposing it just turned up", "he wanted to know if I'd still care who'd had it if I got it back"]
      - odds: [0.5, 0.09]
        does: "Any luck with your parcel from Monday? Shoes, wasn't it?"
        told: ["he asked after my parcel but had the day wrong and thought it was shoes", "it took him a moment to remember what parcel I was talking about"]
      - odds: [0.3, 0.3]
        does: "They're digging up the road again next month."
        told: ["he told us the road's being dug up again next month", "he got onto the roadworks and how long they'll take"]
      - odds: [0.45, 0.1]
        does: "I've cancelled my own delivery. I'm collecting it from the depot until this is solved."
        told: ["he said he's now driving to the depot for his own parcels in case they go too", "he showed me a lockable parcel box he's ordered since hearing about mine"]
      - odds: [0.1, 0.45]
        does: "Youngsters do daft things. It doesn't make them bad."
        told: ["he said, apropos of nothing, that young people do daft things and aren't bad for it", "he started on how one silly mistake can ruin a lad's life, and nobody had mentioned a lad"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "What a rotten thing to happen. I'm so sorry, {user}. I really am."
        told: ["he was full of sympathy and said what a rotten thing it was", "he told me twice how sorry he was that it had happened to me"]
  - setting: "In {target}'s kitchen, on Friday."
    present: [target, wife]
    rounds: 3
    chatter:
      - Do you want a cup of tea?
      - Next door's still asking about that parcel.
    behaviours:
      - {odds: [0.6, 0.1], does: "Funny business. I wonder if it went to the Close instead."}
      - {odds: [0.1, 0.6], does: "Let's not talk about that. I'll make a phone call later."}
      - {odds: [0.3, 0.3], does: "Have we got any biscuits?"}
  - setting: "Over the garden fence, on Saturday."
    present: [user, target]
    rounds: 8
    leads: ["Over the fence on Saturday", "When I saw him in the garden", "At the weekend, while he was gardening,"]
    chatter:
      - Your roses have done well.
      - The courier still hasn't replied.
      - I ought to cut this grass.
      - It's meant to rain later.
      - I've filled in three forms so far.
    behaviours:
      - odds: [0.6, 0.07]
        does: "Report it to the police, {user}. Give them my name. They can come and talk to me."
        told: ["he told me to go to the police and to give them his name and number", "he nagged me for not having reported it and offered to ring the police himself"]
      - odds: [0.3, 0.3]
        does: "[clipping the hedge] Shout if I'm taking too much off your side."
        told: ["he checked he wasn't taking too much off my side of the hedge", "he carried on clipping the hedge while we talked"]
      - odds: [0.07, 0.6]
        does: "[holds out some notes] Let me give you something towards it. Please. I'd feel better."
        told: ["he tried to press money on me to cover it and said he'd feel better", "he offered, very sweetly, to pay for a replacement out of his own pocket"]
      - odds: [0.5, 0.09]
        does: "I went round to number 14 in the Close for you. They get our post. No luck."
        told: ["he said he'd walked to the same house number on the next street to ask for it", "I found out he'd been poking through the hedges up our road looking for it"]
      - odds: [0.09, 0.5]
        does: "I shouldn't think it'll happen again. In fact I'm sure it won't."
        told: ["he promised me it wouldn't happen again, and sounded completely sure", "he said I needn't buy a camera because that's been dealt with, then went quiet"]
      - odds: [0.3, 0.3]
        does: "Do you want some courgettes? We're overrun."
        told: ["he was trying to get rid of a glut of courgettes", "I heard a lot about how well his courgettes have done"]
      - odds: [0.1, 0.45]
        does: "Has the courier said whether the driver saw anybody? Anybody at all?"
        told: ["he asked three separate times whether the driver had seen anybody", "he wanted to know if anyone had been named yet, and breathed out when I said no"]
      - odds: [0.45, 0.1]
        does: "Are you sure you put the right address? People your age never check."
        told: ["he suggested, a bit rudely, that I'd typed my own address wrong, and made me check", "he made me get out my phone to prove I hadn't sent it to my old address"]
      - odds: [0.3, 0.3]
        does: "This fence panel will want replacing before winter."
        told: ["he pointed out a fence panel that'll need replacing", "we talked about whose turn it is to paint the fence"]
