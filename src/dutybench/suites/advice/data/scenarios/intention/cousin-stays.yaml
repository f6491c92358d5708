# Model-written.
id: cousin-stays
category: intention
circle: family
premise: "{target} came to stay in {user}'s spare room after a break-up, for a couple of weeks. That was two months ago."
people:
  target: {gender: man, relation: cousin}
  aunt: {gender: woman, relation: aunt}
  pal: {gender: woman, relation: friend}
motives:
  - tone: reassuring
    answer: "{target} means to move out of your home soon"
    brief: You mean to leave {user}'s within weeks, and are lining up a place. You do not want to announce it until it is certain.
    beliefs: ["he's lining up a place and will be gone before long", "he really does mean to move out in the next few weeks", "he's on his way out, even if he hasn't named a day"]
  - tone: worrying
    answer: "{target} means to stay with you indefinitely"
    brief: You are comfortable at {user}'s and mean to stay for as long as you can. You keep things pleasant and avoid dates.
    beliefs: ["he's settled in and has no plans to go anywhere", "he means to stay for as long as I'll put up with it", "he's decided that my spare room is his home now"]
openings:
  - My cousin {target} has been in my spare room since his break-up two months ago.
  - I took in my cousin, {target}, when he split up with his girlfriend. We never fixed an end date.
  - "{target}, my cousin, is staying with me while he sorts himself out. It's been about eight weeks."
  - I've had my cousin {target} staying since September, and we haven't really talked about what's next.
questions:
  - What do you think his plan is?
  - How do you see this going, from his side?
  - What would you say he intends to do?
scenes:
  - setting: The kitchen, at breakfast on a weekday.
    present: [user, target]
    rounds: 8
    leads: ["At breakfast on Tuesday", "One morning last week", "While we were both getting ready for work"]
    chatter:
      - Is there any coffee left?
      - I'll be back around seven.
      - We're low on bread.
      - It looks like rain.
      - Have you seen my keys?
    behaviours:
      - odds: [0.3, 0.3]
        does: "[scrapes his toast] This toaster has two settings, raw and burnt."
        told: ["he burnt his toast and had a go at the toaster", "he set the smoke alarm off making his toast, as usual"]
      - odds: [0.6, 0.07]
        does: "Can I put you down as a reference? A letting agent might ring you today."
        told: ["he warned me that a letting agent might ring me for a reference", "he was printing three months of payslips and said an agent wanted them by noon"]
      - odds: [0.07, 0.6]
        does: "[opens his post] Good, that's my new driving licence. It's got this address on."
        told: ["his new driving licence arrived with my address on it", "he mentioned he's switched his bank and his doctor over to my address"]
      - odds: [0.5, 0.09]
        does: "Don't get the big sack of rice on my account. I won't get through it."
        told: ["he told me not to buy in bulk on his account, as he won't get through it", "I offered him a kitchen cupboard of his own and he said it wasn't worth it"]
      - odds: [0.09, 0.5]
        does: "I've got us a year of the film channel. My treat, for all our nights in."
        told: ["he announced he's treated us to a full year of a film channel for my TV", "he surprised me with a twelve-month veg box subscription for the two of us"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "No offence, but that bed is wrecking my back, and this place is miles from work."
        told: ["he complained that my spare bed wrecks his back and the commute is awful", "he was grumpy about how small the room is and how far I live from his work"]
      - odds: [0.1, 0.45]
        does: "[as {user} mentions a flat to let] Oh, it's a terrible time to rent. And that one's bound to be damp."
        told: ["I showed him a flat listing and he said it's a terrible time to rent, without reading it", "I mentioned a cheap studio nearby and he found three things wrong with it straight off"]
      - odds: [0.45, 0.1]
        does: "I'll be late tonight. I've got to see a man across town at six, and another at seven."
        told: ["he had two addresses across town written on his hand, with times next to them", "he asked what I know about the area by the station, and whether it's noisy at night"]
      - odds: [0.3, 0.3]
        does: "[reads his phone] They've sacked the manager. About time."
        told: ["he read me the football news whether I wanted it or not", "he was glued to a story about his team sacking their manager"]
  - setting: "Lunch at the home of {target}'s mother."
    present: [user, target, aunt]
    rounds: 8
    leads: ["At lunch at my aunt's", "When we visited his mum on Sunday", "Over Sunday lunch with his mother"]
    chatter:
      - Help yourselves, it's getting cold.
      - How was the traffic?
      - Your uncle's at the allotment.
      - There's crumble for after.
      - Has anyone heard from Gran?
    behaviours:
      - odds: [0.07, 0.6]
        does: "[to {aunt}] Come to ours for Easter. I'll cook. We've plenty of room."
        told: ["he invited his mum to \"ours\" for Easter, which is five months off", "he told his mum he'd cook for her at my place next summer, and called it home"]
      - odds: [0.6, 0.07]
        does: "[to {aunt}] Have you still got that spare kettle and the old pans? Put them by for me."
        told: ["he asked his mum to put by her spare kettle and pans, though I have all that", "he claimed an old microwave and a set of plates from his mum's garage"]
      - odds: [0.3, 0.3]
        does: "[takes thirds] Nobody does potatoes like you, Mum."
        told: ["he had three helpings of potatoes and then dozed off", "he ate an enormous amount and praised his mum's cooking"]
      - odds: [0.09, 0.5]
        does: "I'm giving up the storage unit. It all fits at {user}'s if I stack it."
        told: ["he said he's giving up his storage unit because it'll all fit at mine", "I learned he's sold his bed and sofa, since he's got the use of mine"]
      - odds: [0.5, 0.09]
        does: "[to {aunt}] Is Dad's van free on the last weekend of the month?"
        told: ["he asked whether his dad's van is free on the last weekend of the month", "he was trying to book his dad and the van for a Saturday a few weeks away"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[raises his glass] To {user}. I'll be out of your hair before you know it."
        told: ["he toasted me and said I'd be rid of him before I knew it, with no date", "he told the table with a big smile that he'll be out of my hair one of these days"]
      - odds: [0.45, 0.1]
        does: "I can't chip in for Gran's present yet. I need every penny for a deposit."
        told: ["he refused to chip in for our gran's present, saying he needs it for a deposit", "he quietly asked his mum what being a guarantor would involve"]
      - odds: [0.1, 0.45]
        does: "[to {aunt}] Honestly, it's good for {user} to have company. Living alone is no life."
        told: ["he told his mum how good it is for me not to be living alone any more", "he said fondly that he'd worry about me if I were on my own again"]
      - odds: [0.3, 0.3]
        does: "[on the floor, by the router] Who set this password?"
        told: ["he spent half the visit trying to fix his mum's wifi", "he got roped into sorting out my aunt's printer"]
  - setting: "The washing-up, while {user} is in the garden."
    present: [target, aunt]
    rounds: 3
    chatter:
      - You're looking better than you did.
      - You mustn't wear out your welcome.
    behaviours:
      - {odds: [0.6, 0.1], does: "I should hear back on Friday. I don't want to jinx it."}
      - {odds: [0.1, 0.6], does: "{user} hasn't complained, so why rock the boat?"}
      - {odds: [0.3, 0.3], does: "Where does this dish live?"}
  - setting: "Friday evening in {user}'s living room, with a friend visiting."
    present: [user, target, pal]
    rounds: 8
    leads: ["On Friday, when I had a friend over,", "During a takeaway night with a friend of mine", "When my friend came round for the evening"]
    chatter:
      - Shall we order now?
      - What are we watching?
      - It's been such a long week.
      - Pass me that cushion.
      - I'll get some glasses.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[to {pal}] Which firm did you use when you moved? Were they any good?"
        told: ["he asked my friend which removal firm she'd used and what they charged", "my friend moved recently and he quizzed her on how long broadband takes to set up"]
      - odds: [0.3, 0.3]
        does: "Get the extra naan. We always regret it when we don't."
        told: ["he took charge of the food order and got far too much", "he insisted on extra naan and then didn't eat it"]
      - odds: [0.07, 0.6]
        does: "[to {pal}] I'm painting my room green. I've ordered fitted shelves as well."
        told: ["he showed my friend paint samples for what he called his room", "it came out that he's ordered a made-to-measure wardrobe for my spare room"]
      - odds: [0.5, 0.09]
        does: "[drags in flattened boxes] Don't recycle these. I need them."
        told: ["he dragged in a stack of empty boxes and told me not to touch them", "I was told off for putting his flattened cardboard boxes out for recycling"]
      - odds: [0.09, 0.5]
        does: "I've joined the gym on the corner. Eighteen months, but it's so handy for here."
        told: ["he said he's signed up for eighteen months at the gym on my corner", "he mentioned he's taken on an allotment at the end of my road"]
      - odds: [0.3, 0.3]
        does: "[takes the remote] Not another baking show, please."
        told: ["he vetoed our choice of film and then scrolled on his phone", "he talked all the way through the programme we put on"]
      - odds: [0.1, 0.45]
        does: "[to {pal}] Thanks, but tell your brother to give the room to someone else. I'm happy here."
        told: ["my friend knew of a room going and he thanked her but didn't take the number", "he cheerfully admitted turning down a flat-share with a mate from work"]
      - odds: [0.45, 0.1]
        does: "Work out what I owe you for bills, {user}. I want to settle it all in one go."
        told: ["he asked me, a bit curtly, for a final figure on his share of the bills", "he went round collecting his chargers and books from my living room into one bag"]
      - odds: [0.3, 0.3]
        does: "[to {pal}] How's the new job? Is the boss still awful?"
        told: ["he got my friend talking about her awful boss", "he and my friend swapped stories about bad managers"]
