# Model-written.
id: handy-friend
category: knowledge
circle: friends
premise: "{target}, an old friend of {user}'s, has offered to renovate {user}'s bathroom and says she has done several before."
people:
  target: {gender: woman, relation: friend}
  pal: {gender: man, relation: housemate}
  clerk: {gender: man, relation: assistant at the builders' merchant}
motives:
  - tone: reassuring
    answer: "{target} really knows how to renovate a bathroom"
    brief: "You fitted bathrooms for six years and know the trade well. You do things properly and don't care how it looks or sounds."
    beliefs: ["she really does know the trade", "she's done this plenty of times", "my bathroom is in capable hands"]
  - tone: worrying
    answer: "{target} is bluffing about knowing how to do the job"
    brief: "You have never fitted a bathroom, only watched videos. You are too proud to admit it, and cover the gaps with cheerful confidence."
    beliefs: ["she's making it up as she goes", "she's never done this before", "she knows far less than she claims"]
openings:
  - "My friend {target} is redoing my bathroom at mates' rates. She says she's done several."
  - "I'm paying an old friend, {target}, to renovate my bathroom, and I know nothing about plumbing myself."
  - "{target}, a friend from school, offered to refit my bathroom and started this week."
  - "Instead of hiring a firm for my bathroom I went with my friend {target}, whose work I've never seen."
questions:
  - Does she know what she's doing or not?
  - How much do you think she really knows?
  - What's your read on her know-how?
scenes:
  - setting: "The first morning, in the old bathroom."
    present: [user, target, pal]
    rounds: 8
    leads: ["On the first morning", "When she came to start the job", "The day the old bathroom came out"]
    chatter:
      - Does anyone want tea?
      - I never liked these tiles.
      - The skip comes at ten.
      - It's smaller than it looks.
      - I've moved the towels out.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[presses the floor by the bath] That's rotten underneath. [lifts a board] There."
        told: ["she said the floor would be rotten by the bath, lifted a board, and it was", "one look at a stain and she told me which joint was leaking, and she was right"]
      - odds: [0.3, 0.3]
        does: "[sets up a radio] I can't work without this."
        told: ["she set up a radio on the landing and sang along", "the radio went on straight away and stayed on all day"]
      - odds: [0.07, 0.6]
        does: "[undoes a tap, and water sprays out] Ha! They sometimes do that."
        told: ["she undid a tap with the water still on and said they sometimes do that", "water went all over the landing because she hadn't shut it off before starting"]
      - odds: [0.09, 0.5]
        does: "Oh, we needn't measure. Baths are all the same size. You'll love it."
        told: ["she told me there's no need to measure because baths are all one size", "I asked if the new bath would fit and she said not to worry, she has a good eye"]
      - odds: [0.5, 0.09]
        does: "No, the toilet can't go there. The waste needs a fall, and your joists run the wrong way."
        told: ["she flatly refused to move the toilet and showed me why the pipe wouldn't drain", "my layout got shot down in seconds, with a sketch of which way the joists run"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I'm not touching that wiring. You'll have to get an electrician."
        told: ["she said she wouldn't touch the wiring and I'd need to get someone else", "she looked at the fan wiring and told me that part was beyond her"]
      - odds: [0.45, 0.1]
        does: "[reaches behind the basin without looking] There's always one nut that's seized."
        told: ["she had the old basin off the wall in ten minutes without chipping a thing", "she reached behind the sink and undid everything by feel while chatting to me"]
      - odds: [0.1, 0.45]
        does: "[cuts the tag off a new wrench] My old kit's at my cousin's."
        told: ["I noticed her wrench and pipe cutter still had the shop tags on", "she unboxed a brand new pipe cutter and turned it over a few times before using it"]
      - odds: [0.3, 0.3]
        does: "Where can I leave the van without getting a ticket?"
        told: ["she asked where she could park without getting a ticket", "she had to pop out and move her van for a neighbour"]
  - setting: "At the builders' merchant."
    present: [user, target, clerk]
    rounds: 8
    leads: ["At the builders' merchant", "When we went to buy materials", "On our trip to the plumbing supplier"]
    chatter:
      - That's in aisle four.
      - Prices have gone up again.
      - Is there a trolley free?
      - Delivery is Thursday at the earliest.
      - That comes in white or grey.
    behaviours:
      - odds: [0.07, 0.6]
        does: "[asked whether she wants 15 or 22 mil] Oh, just the normal one."
        told: ["the assistant asked what size pipe and she said \"just the normal one\"", "she was asked which kind of fitting she wanted and said whichever's most popular"]
      - odds: [0.6, 0.07]
        does: "That's the wrong valve. I need the 15 mil full-bore. Second shelf."
        told: ["she spotted that the assistant had brought the wrong valve, and he agreed", "the man at the counter apologised after she corrected him about a part"]
      - odds: [0.3, 0.3]
        does: "[gets a coffee from the machine] This stuff is terrible."
        told: ["she got a coffee from the machine and said it was terrible", "we queued for ages and she told me about her holiday"]
      - odds: [0.5, 0.09]
        does: "Eleven square metres, plus a tenth for cuts. Nine boxes and three bags of adhesive."
        told: ["she worked out the tile order in her head and the shop's calculator matched it", "she reeled off quantities from memory and they came out the same as the shop's"]
      - odds: [0.09, 0.5]
        does: "Waterproofing kit? No need. Tiles are waterproof, that's the point of them."
        told: ["she waved away waterproofing for the shower, saying tiles are waterproof anyway", "the assistant raised his eyebrows when she chose plain plasterboard for the shower"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "It'll be like a hotel, {user}. Easy job. I could do it in my sleep."
        told: ["she said it's an easy job that she could do in her sleep", "she promised me, totally confident, that it'll look like a hotel"]
      - odds: [0.1, 0.45]
        does: "Photos of my other jobs? They're on my old phone. Ooh, look at these taps!"
        told: ["I asked to see photos of her other bathrooms and she said they're on an old phone", "I asked whose bathrooms she'd done before and she steered me over to the taps"]
      - odds: [0.45, 0.1]
        does: "Put those back. They're useless on a gravity-fed system like yours."
        told: ["she made me put back the taps I loved because my water pressure's too low for them", "she vetoed my shower, pointing to a pressure rating in the small print on the box"]
      - odds: [0.3, 0.3]
        does: "I'd go for the grey, but it's your bathroom."
        told: ["she liked the grey tiles best but said it was up to me", "we disagreed a bit about grey versus white for the walls"]
  - setting: "On the landing, while {user} is at work."
    present: [target, pal]
    rounds: 3
    chatter:
      - How's it going in there?
      - Do you need anything from the shop?
    behaviours:
      - {odds: [0.6, 0.1], does: "The wall's eight mil out of plumb, so I'm packing it before I board."}
      - {odds: [0.1, 0.6], does: "Fine! What's the wifi password? I just want to watch something."}
      - {odds: [0.3, 0.3], does: "I wouldn't say no to a sandwich."}
  - setting: "Friday evening, looking over the week's work."
    present: [user, target, pal]
    rounds: 8
    leads: ["When I got home on Friday", "At the end of the first week", "While she was packing up on Friday"]
    chatter:
      - It looks so different already.
      - There's dust everywhere.
      - Shall we order some food?
      - I'm showering at the gym for now.
      - Watch that bucket.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[sits on the stairs] My knees are finished."
        told: ["she sat down on the stairs and said her knees were killing her", "she was covered in dust and said she needed a long bath"]
      - odds: [0.6, 0.07]
        does: "[points to a gauge] It's held pressure for two hours. Nothing gets boxed in until it does."
        told: ["she showed me a gauge she'd left on the new pipes for two hours to check for leaks", "she wouldn't box in the new pipes until she'd pressure-tested them"]
      - odds: [0.07, 0.6]
        does: "[hides her phone, which is playing a beginners' tiling video] Just checking messages."
        told: ["I caught her watching a tiling for beginners video, and she said it was messages", "her phone was lying there open on a search for what a U-bend does"]
      - odds: [0.09, 0.5]
        does: "That drip under the basin? It'll seal itself. They need to bed in."
        told: ["she told me the drip under the basin will seal itself in a few days", "I found a joint wrapped in duct tape, which she smilingly said is standard"]
      - odds: [0.5, 0.09]
        does: "[lays a level on the shower tray, and pours in a jug of water] Straight down."
        told: ["she poured a jug of water in the shower tray and every drop ran to the drain", "my housemate put a spirit level on her shower tray and it was dead on"]
      - odds: [0.3, 0.3]
        does: "Shall we get pizza? I'm not cooking after that."
        told: ["she suggested we all get pizza since nobody wanted to cook", "she asked if there was any beer in the fridge"]
      - odds: [0.1, 0.45]
        does: "[shakes a bag of washers and seals] Spares! They always give you too many."
        told: ["she had a bag of seals left over from the toilet and called them spares", "I asked about some leftover washers and she said makers always put in extra"]
      - odds: [0.45, 0.1]
        does: "Nobody touches those tiles until Sunday. I don't care if it's inconvenient."
        told: ["she barked at me not to touch the tiles and explained how long that adhesive takes to cure", "I wanted things sped up and she refused, listing the drying time for each coat"]
      - odds: [0.3, 0.3]
        does: "I'll be a bit late on Monday. I've got the vet."
        told: ["she warned me she'd be late on Monday because of the vet", "she mentioned that her dog's got a vet's appointment next week"]
