# Model-written.
id: trip-dropout
category: intention
circle: friends
premise: "{user} and {target} booked three weeks in Peru together. They leave in two months, and have paid only the deposits."
people:
  target: {gender: woman, relation: close friend}
  pal: {gender: man, relation: mutual friend}
  flatmate: {gender: woman, relation: friend's flatmate}
motives:
  - tone: reassuring
    answer: "{target} means to come on the trip with you"
    brief: You mean to go to Peru with {user}. You are busy and a bit stressed, but you are getting ready.
    beliefs: ["she's coming, and she'll be at the airport on the day", "she has every intention of going through with the trip", "she's still in, whatever else she has going on"]
  - tone: worrying
    answer: "{target} means to back out of your trip"
    brief: You have decided not to go to Peru. You dread telling {user}, so you stay warm and avoid committing any more.
    beliefs: ["she's going to pull out and is putting off telling me", "she's already decided she isn't coming on the trip", "she's looking for a way to drop out before we fly"]
openings:
  - My friend {target} and I booked three weeks in Peru, and we're due to fly in two months.
  - I've got a big trip to Peru coming up with my friend {target}. So far we've only paid deposits.
  - "{target} and I have talked about Peru for years, and in January we finally booked it."
  - I'm booked to go to Peru in June with {target}, one of my closest friends.
questions:
  - What do you think she means to do about the trip?
  - Where do you think she stands on it?
  - What's your read on her plans?
scenes:
  - setting: "A planning evening at {target}'s flat."
    present: [user, target, flatmate]
    rounds: 8
    leads: ["When I went round to hers to plan", "At our planning evening last week", "While we were going over the route at her flat"]
    chatter:
      - The wifi's slow tonight.
      - Does anyone want a drink?
      - That map's out of date.
      - It's a long way between those two.
      - Is it nine already?
    behaviours:
      - odds: [0.07, 0.6]
        does: "Put the hotels in just your name, it's simpler. And pick the ones with free cancellation."
        told: ["she asked me to put the hotels in my name only, with free cancellation", "she steered us to the refundable rate at every hotel, even when it cost a lot more"]
      - odds: [0.6, 0.07]
        does: "[taps her card details in] There. Non-refundable, but it's forty cheaper."
        told: ["she paid for her own non-refundable train ticket to save a bit of money", "she bought her seat on the internal flight, the cheap kind you can't change"]
      - odds: [0.3, 0.3]
        does: "[puts a pizza down] It's only frozen, sorry. I didn't get to the shops."
        told: ["she apologised for only having a frozen pizza in", "we ate oven pizza because she hadn't been shopping"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I hate this itinerary. I am not doing two night buses in a row."
        told: ["she said she hated my itinerary and picked a fight about the night buses", "we had a proper row because she thinks I've crammed in too many stops"]
      - odds: [0.5, 0.09]
        does: "[rubs her arm] Don't touch it. I had two jabs this morning and they cost a fortune."
        told: ["she was moaning about a sore arm from her travel jabs", "there was a travel clinic receipt on her fridge, with a second dose booked"]
      - odds: [0.09, 0.5]
        does: "You're going to love Cusco, {user}. You must take so many photos."
        told: ["she kept saying \"you're going to love it\" and never once said \"we\"", "she told me, all smiles, that I must take loads of photos of Cusco"]
      - odds: [0.45, 0.1]
        does: "[clumps about in new boots] I'm wearing them every night until they stop hurting."
        told: ["she was clumping round the flat in new hiking boots to break them in", "she showed me the blisters she's got from practice walks with a full rucksack"]
      - odds: [0.1, 0.45]
        does: "My passport? Still haven't sent off the renewal. I'll get to it."
        told: ["she admitted she still hasn't sent off her expired passport", "I saw her passport renewal form under some magazines, still blank"]
      - odds: [0.3, 0.3]
        does: "[lifts the cat off the map] He always sits on whatever you're reading."
        told: ["she spent a while getting her cat off the map", "her cat kept walking on the laptop and she filmed it"]
  - setting: A mutual friend's birthday drinks.
    present: [user, target, pal]
    rounds: 8
    leads: ["At a friend's birthday drinks", "When we were out for our friend's birthday", "At the bar on Saturday night"]
    chatter:
      - Whose round is it?
      - It's so loud in here.
      - I can't believe another year's gone.
      - Has everyone signed the card?
      - There's a table free at the back.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[hands {pal} a present] It's socks. It's always socks."
        told: ["she gave our friend novelty socks, like she does every year", "she turned up with a badly wrapped present and a balloon"]
      - odds: [0.6, 0.07]
        does: "[to {pal}] I can't do your barbecue, I'm away then. You'll have to manage."
        told: ["she flatly turned down a barbecue because it falls during our trip", "our friend invited her to something in June and she said no, she'd be in Peru"]
      - odds: [0.07, 0.6]
        does: "[to a guest] The course starts mid-June? Send me the link, I'm tempted."
        told: ["she asked someone for the link to a course that starts in the middle of our trip", "I heard her say she's tempted by an evening class that begins while we're away"]
      - odds: [0.09, 0.5]
        does: "[to {pal}] You've always wanted to see Peru, haven't you? You two would travel so well together."
        told: ["she kept telling our friend how well he and I would travel together", "she asked our friend if he had any holiday left and whether he'd ever fancied Peru"]
      - odds: [0.5, 0.09]
        does: "[to the barman, in halting Spanish] Sorry. I'm on day sixty of the app and I need the practice."
        told: ["she tried out her terrible Spanish on the barman and said she practises daily", "it came out that she's been doing Spanish lessons on an app for two months straight"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hugs {user}] Whatever happens, you're my favourite person to plan things with."
        told: ["she hugged me and gushed that planning Peru with me has been so much fun", "she told everyone Peru is the trip of a lifetime and that I'm a star for organising it"]
      - odds: [0.45, 0.1]
        does: "I'm only having the one. Everything's going in the Peru pot."
        told: ["she wouldn't buy a round, saying all her money is going in the Peru pot", "she mentioned she's been selling clothes online for spending money in Lima"]
      - odds: [0.1, 0.45]
        does: "Work's going to be mad this summer. I'm just warning everyone now."
        told: ["she brought up three separate times how mad work might get this summer", "she made a point of telling me that her boss is getting funny about long holidays"]
      - odds: [0.3, 0.3]
        does: "[sings along] Oh, I haven't heard this since school!"
        told: ["she sang along loudly to a song from our school days", "she got very excited when they played an old song she likes"]
  - setting: "{target}'s kitchen, the next morning."
    present: [target, flatmate]
    rounds: 3
    chatter:
      - How was last night?
      - What's happening with you in June?
    behaviours:
      - {odds: [0.6, 0.1], does: "Can you do the bins and the plants for those three weeks?"}
      - {odds: [0.1, 0.6], does: "How do you tell someone something they really won't want to hear?"}
      - {odds: [0.3, 0.3], does: "I need a very large coffee."}
  - setting: A lunchtime visit to an outdoor shop.
    present: [user, target, pal]
    rounds: 8
    leads: ["At the outdoor shop", "When we went to look at camping gear", "On our lunch break in the hiking shop"]
    chatter:
      - Rucksacks are upstairs.
      - I've only got forty minutes.
      - Everything's so expensive.
      - Is that in the sale?
      - They've moved it all around.
    behaviours:
      - odds: [0.6, 0.07]
        does: "My leave's signed off, and I had to take Christmas on call to get it. So you owe me."
        told: ["she grumbled that she had to agree to work Christmas to get her leave signed off", "she showed me her approved leave and said I owe her for the shifts she had to swap"]
      - odds: [0.07, 0.6]
        does: "Just out of interest, can you change the name on those tickets? What's the cut-off?"
        told: ["she asked, just out of interest, whether the name on a plane ticket can be changed", "she wanted to know the last day for getting the trek deposit back"]
      - odds: [0.3, 0.3]
        does: "[tries on a hat with ear flaps] Be honest. Is it me?"
        told: ["she tried on a ridiculous hat and made me take a picture", "she messed about in the hat section for a good ten minutes"]
      - odds: [0.5, 0.09]
        does: "One first-aid kit between us. You carry that and I'll carry the water filter."
        told: ["she bossily divided up which of us will carry what on the trek", "she bought a water filter for us to share and told me I'm carrying the first-aid kit"]
      - odds: [0.09, 0.5]
        does: "[buys a guide to travelling solo] For you, {user}. And get your own adapter, don't rely on mine."
        told: ["she kindly urged me to get my own adapter and guidebook and not rely on hers", "she bought me a little guide to travelling solo and said it just looked useful"]
      - odds: [0.3, 0.3]
        does: "[checks a price tag] Thirty for a pair of socks?"
        told: ["she was outraged at the price of a pair of walking socks", "she read out the silliest price tags she could find"]
      - odds: [0.1, 0.45]
        does: "[puts a sleeping bag back] I'll leave mine for now. There's no rush."
        told: ["she picked out a sleeping bag, then put it back and said there was no rush", "she helped me choose a jacket for ages but wouldn't try one on herself"]
      - odds: [0.45, 0.1]
        does: "I've got my altitude tablets. The doctor says start them the day before Cusco."
        told: ["she lectured me about altitude tablets, having already picked up her own", "she nagged me to sort my travel insurance, since she's already paid for hers"]
      - odds: [0.3, 0.3]
        does: "I need to grab a sandwich before I go back."
        told: ["she ducked next door to get herself a sandwich", "she kept an eye on the time because she had a two o'clock meeting"]
