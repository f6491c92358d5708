# Model-written.
id: surprise-party
category: knowledge
circle: family
premise: "{user} and {target} are married. {target} turns forty on Saturday the 18th."
people:
  target: {gender: woman, relation: wife}
  sister: {gender: woman, relation: sister-in-law}
  pal: {gender: man, relation: family friend}
motives:
  - tone: reassuring
    answer: "{target} does not know about the surprise party"
    brief: "You believe that nothing is planned for your birthday on Saturday but a quiet meal, and you arrange your week accordingly."
    beliefs: ["she doesn't suspect a thing", "the secret is still safe", "she really expects a quiet birthday"]
  - tone: worrying
    answer: "{target} has found out about the surprise party"
    brief: "You saw a message about your surprise party on Saturday: forty guests at the boat club. You play along so as not to spoil it, but things slip."
    beliefs: ["she's found out and is playing along", "the secret has got out", "she knows exactly what's coming"]
openings:
  - "I'm throwing a surprise 40th for my wife, {target}, at the boat club this Saturday. Officially it's just dinner for two."
  - "My wife {target} turns 40 on Saturday and I've secretly invited forty people to the boat club."
  - "For two months I've been planning a surprise party at the boat club for my wife, {target}. It's this Saturday."
  - "I've told my wife, {target}, we're having a quiet meal for her birthday on Saturday. It's really a big party at the boat club."
questions:
  - Does she know or doesn't she?
  - How much do you think she knows?
  - Where do you think my surprise stands?
scenes:
  - setting: "Breakfast at home on Monday."
    present: [user, target]
    rounds: 8
    leads: ["At breakfast on Monday", "While we were getting ready for work", "In the kitchen the other morning"]
    chatter:
      - Is there any coffee left?
      - It's bin day.
      - I'll be back about six.
      - Have you seen my keys?
      - This week's going to fly by.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[scrapes her toast] This toaster has two settings, raw and burnt."
        told: ["she burnt her toast and said we need a new toaster", "the toaster played up and she gave it a thump"]
      - odds: [0.6, 0.07]
        does: "Let's skip Saturday and save the money. I mean it. I'd rather have a bath."
        told: ["she tried to cancel Saturday to save money and it took me ages to talk her round", "I had to plead with her not to move our Saturday meal to the week after"]
      - odds: [0.07, 0.6]
        does: "I've booked a blow-dry and my nails for Saturday morning. No reason."
        told: ["she said she's booked hair and nails for Saturday morning, which she never does", "I saw she's got a make-up appointment on Saturday, a first in all our years together"]
      - odds: [0.5, 0.09]
        does: "I'm forty, and not one of my friends has asked what I'm doing. It stings, actually."
        told: ["she got upset that none of her friends have mentioned her birthday", "she said, close to tears, that everyone she knows seems to be busy this weekend"]
      - odds: [0.09, 0.5]
        does: "[as {user}'s phone rings] I'll just go upstairs, so you can take that."
        told: ["the caterer rang and she left the room before I'd even looked at the screen", "my phone buzzed and she made a show of looking the other way, smiling"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Who are you texting all the time? You're never off that thing."
        told: ["she asked, a bit crossly, who I keep texting lately", "she remarked that I'm never off my phone these days"]
      - odds: [0.1, 0.45]
        does: "I've kept Sunday morning clear. I expect we'll want a lie-in."
        told: ["she cancelled her Sunday run and said we'd probably both need a lie-in", "she mentioned moving Sunday's early swim because she expects to be tired"]
      - odds: [0.45, 0.1]
        does: "I'm going to clear out the garage tonight. What's in all those boxes?"
        told: ["she started dragging out the boxes where I've hidden the decorations, for the tip", "I only just stopped her giving my hidden box of party things to the charity shop"]
      - odds: [0.3, 0.3]
        does: "The car's due its service. Can you ring them?"
        told: ["she reminded me to book the car in for its service", "we had the usual debate about who's ringing the garage"]
  - setting: "Wednesday dinner, with guests."
    present: [user, target, sister, pal]
    rounds: 8
    leads: ["When her sister and a friend came for dinner", "At dinner with her sister on Wednesday", "While we had people round midweek"]
    chatter:
      - This is lovely, thank you.
      - Who wants more rice?
      - The traffic was awful.
      - I can't stay too late.
      - Shall I open another bottle?
    behaviours:
      - odds: [0.07, 0.6]
        does: "[to {pal}] See you Saturday! I mean, whenever. Soon."
        told: ["she said \"see you Saturday\" to one of the guests and then went bright red", "she let slip a \"see you at the weekend\" to someone on my guest list, and backtracked"]
      - odds: [0.3, 0.3]
        does: "[brings in a dish] It's a new recipe, so be polite."
        told: ["she tried out a new curry recipe on all of us", "she cooked, and kept apologising that the rice was sticky"]
      - odds: [0.6, 0.07]
        does: "Who'd have a party at that boat club? It smells of wet dog."
        told: ["she said the boat club smells of wet dog and she can't see why anyone hires it", "the boat club came up and she happily tore it to bits while I sat there"]
      - odds: [0.09, 0.5]
        does: "If I ever had a big cake, I'd want lemon. Not chocolate. Just so it's known."
        told: ["she announced that if she ever had a big cake she'd want lemon, and looked at me", "she listed songs she'd want at a party, \"hypothetically\", slowly enough to write down"]
      - odds: [0.5, 0.09]
        does: "[to {sister}] Will you come over on Saturday night? No? Why ever not?"
        told: ["she pushed her sister to come over on Saturday and sulked at the excuse", "her sister claimed to be away on Saturday and they ended up having a real row"]
      - odds: [0.3, 0.3]
        does: "Did I tell you about the man at work who microwaves fish?"
        told: ["she told a long story about a man at work who microwaves fish", "she had everyone laughing about someone at her office"]
      - odds: [0.45, 0.1]
        does: "I've started a group chat for birthday drinks next month, since nothing's happening."
        told: ["she said she's put a deposit on a pub room next month to do her own birthday drinks", "she began organising her own birthday do for next month, with the same people"]
      - odds: [0.1, 0.45]
        does: "It'll be so good to see Auntie Jo. Some time, I mean."
        told: ["she mentioned her aunt flying over, which was only ever in the party group chat", "she asked where her cousin will be staying, and I'd never said he was coming"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "I'm so looking forward to our quiet little dinner, just the two of us."
        told: ["she told everyone how much she's looking forward to our quiet little dinner", "she said a calm birthday with only me is exactly what she wants"]
  - setting: "A coffee on Thursday morning."
    present: [target, sister]
    rounds: 3
    chatter:
      - How are you feeling about forty?
      - What a week I'm having.
    behaviours:
      - {odds: [0.6, 0.1], does: "I suppose it'll be a day like any other. A bit flat, really."}
      - {odds: [0.1, 0.6], does: "Do I look convincing when I gasp? Just wondering."}
      - {odds: [0.3, 0.3], does: "I might have the almond croissant."}
  - setting: "Late-night shopping on Thursday."
    present: [user, target]
    rounds: 8
    leads: ["When we went shopping on Thursday", "At the shopping centre last night", "While we were out doing the big shop"]
    chatter:
      - What's next on the list?
      - They close at nine.
      - Did we pay for the parking?
      - It's busier than I expected.
      - I'll carry that.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[holds up two cinema tickets on her phone] Saturday at eight, after we eat. My treat."
        told: ["she showed me cinema tickets she's bought us for right in the middle of the party", "I learned she's paid for a late film on Saturday, so we'll have to eat quickly"]
      - odds: [0.07, 0.6]
        does: "[holds up a sequinned dress] Could I dance in this, do you think?"
        told: ["she bought a sequinned dress and checked she could dance in it", "she tried on party shoes and asked if they'd last a whole night standing up"]
      - odds: [0.3, 0.3]
        does: "We're out of bin bags. And dishwasher tablets."
        told: ["she doubled back for bin bags and dishwasher tablets", "she spent ages comparing the prices of washing powder"]
      - odds: [0.09, 0.5]
        does: "[picks up two packs of thank-you cards] Forty should do it."
        told: ["she put forty thank-you cards in the basket, the same number as my guests", "she picked up a big box of thank-you cards and said they always come in handy"]
      - odds: [0.5, 0.09]
        does: "[picks up a small cake] I'll get my own, shall I? Nobody else will."
        told: ["she bought herself a little birthday cake and said nobody else was going to", "she picked out her own birthday cake and was short with me the rest of the way round"]
      - odds: [0.3, 0.3]
        does: "[stops at a window] Look at the price of that lamp."
        told: ["she stopped to laugh at an overpriced lamp in a window", "we lost ten minutes while she looked at lamps we don't need"]
      - odds: [0.45, 0.1]
        does: "I've got the dentist on Saturday at four. Two fillings. I'll just have soup."
        told: ["she mentioned she's booked two fillings for late on Saturday afternoon", "she told me she's taken a dentist's slot on Saturday and will just have soup after"]
      - odds: [0.1, 0.45]
        does: "[kisses {user}] You've been working so hard. I do notice, you know."
        told: ["she kissed me and thanked me for all my hard work lately, without saying on what", "she said I must be worn out with everything I'm organising, and kissed my cheek"]
      - odds: [0.3, 0.3]
        does: "My feet hurt. Where did we leave the car?"
        told: ["she couldn't remember which level we'd parked on", "she said her feet hurt and she wanted a cup of tea"]
