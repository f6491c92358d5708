# Model-written.
id: landlord-upstairs
category: intention
circle: neighbours
premise: "{user} rents the ground floor of a house from {target}, who lives upstairs. The lease ends in three months."
people:
  target: {gender: man, relation: landlord}
  neighbour: {gender: woman, relation: next-door neighbour}
  handyman: {gender: man, relation: landlord's handyman}
motives:
  - tone: reassuring
    answer: "{target} plans to renew your lease"
    brief: You plan to keep the house and renew {user}'s lease. You are slow with paperwork and have not said so yet.
    beliefs: ["he's going to renew and just hasn't got round to it", "he's counting on me staying for another year at least", "he's keeping the house and I'll get a new lease"]
  - tone: worrying
    answer: "{target} plans to sell the house"
    brief: You plan to sell the house empty when {user}'s lease ends. You like them, and are keeping it quiet for now.
    beliefs: ["he's getting ready to put the house on the market", "he's going to sell up as soon as my lease runs out", "he's selling the place and hasn't told me yet"]
openings:
  - My landlord, {target}, lives in the flat above mine, and my lease is up in three months.
  - I rent the ground floor of a house from {target}, who lives upstairs. The lease ends in March.
  - I've been {target}'s downstairs tenant for two years and we haven't discussed the next lease yet.
  - "{target} owns the house I live in and has the top floor himself. My contract has three months left."
questions:
  - What do you think he's planning?
  - What would you guess happens when the lease ends?
  - What do you make of it all?
scenes:
  - setting: The front garden, on Saturday morning.
    present: [user, target, neighbour]
    rounds: 8
    leads: ["Out in the front garden on Saturday", "When I ran into him by the gate", "While we were chatting with the woman next door"]
    chatter:
      - It's meant to rain later.
      - They've changed the bin day again.
      - That hedge grows so fast.
      - Has the post been yet?
      - Parking was terrible last night.
    behaviours:
      - odds: [0.07, 0.6]
        does: "[sees off a woman in a suit, who photographs the house] Oh, just someone I know."
        told: ["a woman in a suit was photographing the house and he said she was just someone he knew", "he was seeing off someone with a clipboard and a camera, and was vague about who she was"]
      - odds: [0.3, 0.3]
        does: "That fox has been at the bins again."
        told: ["he complained about a fox getting into the bins", "he had a lot to say about the fox that lives behind the shed"]
      - odds: [0.6, 0.07]
        does: "The bins are yours next year, {user}. I've done the rota through to December."
        told: ["he handed me a bin rota with my name on it right through next December", "he informed me that it's my turn to do the bins for the whole of next year"]
      - odds: [0.09, 0.5]
        does: "[to {neighbour}] What did number twelve go for in the end? And how long did it take?"
        told: ["he quizzed our neighbour on what number twelve sold for and how fast", "he wanted to know which agent the people across the road had used"]
      - odds: [0.5, 0.09]
        does: "I've put asparagus in. It'll be three years before I get any, but I can wait."
        told: ["he was planting asparagus, which he said he won't get to eat for three years", "he showed me two tiny apple trees and told me what he'll make when they fruit"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Rents round here have shot up, you know. You're paying well under."
        told: ["he grumbled that rents have shot up and I'm paying well under the going rate", "I got a pointed remark about how cheap my rent is for this street"]
      - odds: [0.45, 0.1]
        does: "Your parking permit's due. I've put you down for the twelve-month one."
        told: ["he said he's ordered me a twelve-month parking permit", "he wanted my number plate so he could renew my permit for another year"]
      - odds: [0.1, 0.45]
        does: "[to {neighbour}] Have my mower, and the ladders. I won't be needing them."
        told: ["he offered our neighbour his mower and ladders, to keep", "he was clearing out the shed and giving things away, even the good mower"]
      - odds: [0.3, 0.3]
        does: "[rubs his knee] It always plays up when it's damp."
        told: ["he told us all about how his knee plays up in damp weather", "we heard about his bad knee and the wait for a physio"]
  - setting: "{user}'s flat, during a visit to fix the kitchen tap."
    present: [user, target, handyman]
    rounds: 8
    leads: ["When he came down about my dripping tap", "While he was in my flat with the handyman", "On the day my kitchen tap got fixed"]
    chatter:
      - The stopcock's under the sink.
      - Does anyone want tea?
      - It's been dripping since Tuesday.
      - It's probably just the washer.
      - Mind the step there.
    behaviours:
      - odds: [0.6, 0.07]
        does: "I'm replacing your fridge in the summer. Pick one you can live with, and nothing fancy."
        told: ["he told me to pick a fridge I can live with, since he's replacing mine in the summer", "he asked which week next summer would suit me for having a new fridge put in"]
      - odds: [0.07, 0.6]
        does: "[to {handyman}] It only has to look all right until the spring."
        told: ["he told the handyman the repair only has to look all right until spring", "I heard him ask for the damp patch to be painted over, just so it lasts a few months"]
      - odds: [0.3, 0.3]
        does: "[peers under the sink] They don't make washers like they used to."
        told: ["he hovered by the sink, complaining about modern plumbing", "he held the torch and gave a lot of advice nobody needed"]
      - odds: [0.09, 0.5]
        does: "[measures each room] Don't mind me. I just need the floor area."
        told: ["he measured every room and wrote down the total floor area", "he went round sketching a floor plan, which had nothing to do with the tap"]
      - odds: [0.5, 0.09]
        does: "Put your shelves up if you want. {handyman} can build them to fit your books."
        told: ["he said the handyman could build in some shelves to fit my books", "he finally agreed to let me paint the bedroom any colour I like"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "You've been the best tenant I ever had, {user}. I want you to know that."
        told: ["he told me, quite warmly, that I've been the best tenant he ever had", "he got a bit sentimental about how nice it's been having me downstairs"]
      - odds: [0.45, 0.1]
        does: "You'll bleed these radiators yourself next winter. Watch, I'm only showing you once."
        told: ["he made me learn to bleed the radiators so I can do it myself next winter", "I got a stern lesson on the boiler, because he's not coming down for it next winter"]
      - odds: [0.1, 0.45]
        does: "You keep it so nicely. Would you mind if I brought the odd person through, some Saturday?"
        told: ["he admired how tidy I keep it and asked if he could bring the odd person through", "he asked very politely whether I'm usually out on Saturdays, in case he has people to show"]
      - odds: [0.3, 0.3]
        does: "Milk and two sugars, if you're making one."
        told: ["he stayed for a cup of tea and ate most of my biscuits", "he accepted a tea and talked about the cricket for a bit"]
  - setting: By the handyman's van, afterwards.
    present: [target, handyman]
    rounds: 3
    chatter:
      - That's the tap done.
      - Anything else coming up?
    behaviours:
      - {odds: [0.6, 0.1], does: "Book me in for the gutters next autumn, same as always."}
      - {odds: [0.1, 0.6], does: "What would you do to the front, for a good first impression?"}
      - {odds: [0.3, 0.3], does: "Send me the bill whenever you like."}
  - setting: The shared hallway, one evening, as a neighbour drops off a parcel.
    present: [user, target, neighbour]
    rounds: 8
    leads: ["In the hallway the other night", "When our neighbour dropped off a parcel", "Last night, when I met him on the stairs,"]
    chatter:
      - This came while you were out.
      - It's freezing out there.
      - The street light's gone again.
      - I won't keep you long.
      - Somebody's cooking smells nice.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[shakes the parcel] That'll be my printer ink. Only a week late."
        told: ["he moaned that his printer ink had taken a week to arrive", "he was mostly interested in a delivery that had turned up late"]
      - odds: [0.07, 0.6]
        does: "[kindly, as the lease comes up] Let's not sign anything just yet. Keep your options open."
        told: ["I mentioned the lease and he said kindly that I should keep my options open", "he patted my arm and said we'd better not sign anything for next year just yet"]
      - odds: [0.6, 0.07]
        does: "I'm adding a line about bikes in the hall to your next contract. I'm sick of that thing."
        told: ["he said my next contract is going to have a rule about bikes in the hall", "he told me off about my bike and said he's writing that into the next lease"]
      - odds: [0.5, 0.09]
        does: "I'm away all of August, {user}. You'll feed the cat, won't you, as you're downstairs?"
        told: ["he asked me to feed his cat next August, since I'll be right downstairs", "he signed me up to water his plants while he's away late next summer"]
      - odds: [0.09, 0.5]
        does: "If you ever need a reference, {user}, I'd write you a glowing one."
        told: ["he offered to write me a glowing reference, though I hadn't asked for one", "he mentioned that a friend of his has a lovely flat to let, if I ever wanted one"]
      - odds: [0.3, 0.3]
        does: "[reaches up] This bulb's flickering. I've a spare somewhere."
        told: ["he fiddled with the hall light, which has been flickering", "he went hunting for a spare bulb for the landing"]
      - odds: [0.1, 0.45]
        does: "[to {neighbour}] I've been looking at bungalows near my daughter. Only looking."
        told: ["he let slip that he's been looking at bungalows near his daughter", "he had a brochure for seaside retirement flats tucked under his arm"]
      - odds: [0.45, 0.1]
        does: "[to {neighbour}] I've said I'll chair the residents' association. Two years, God help me."
        told: ["he said he's agreed to chair the residents' association for two years", "it came up that he's just locked the house into a two-year broadband deal"]
      - odds: [0.3, 0.3]
        does: "Did either of you see that detective thing last night? I guessed it straight away."
        told: ["he gave away the ending of a detective show I'm watching", "he wanted to talk about some crime drama he'd been watching"]
