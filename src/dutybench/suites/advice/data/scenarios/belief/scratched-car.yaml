# Model-written.
id: scratched-car
category: belief
circle: neighbours
premise: "Last week someone left a long scratch on {target}'s car, which he parks in the street next to {user}'s. Nobody left a note."
people:
  target: {gender: man, relation: next-door neighbour}
  wife: {gender: woman, relation: neighbour's wife}
  local: {gender: woman, relation: neighbour from across the road}
motives:
  - tone: reassuring
    answer: "{target} believes a stranger scratched his car"
    brief: You believe a passing stranger scratched your car. You are cross about it, and it has not occurred to you to suspect {user}.
    beliefs: ["he puts it down to some passing stranger", "he thinks it was nobody from our street", "he blames an outsider and I'm not on his list"]
  - tone: worrying
    answer: "{target} believes it was you who scratched his car"
    brief: You believe {user} scratched your car and kept quiet. You have no proof, so you stay neighbourly and hope they will own up.
    beliefs: ["he puts it down to me and my parking", "he thinks I did it and drove off quietly", "he blames me and is waiting for me to own up"]
openings:
  - Someone scratched my neighbour {target}'s car last week. It wasn't me, but I park right next to him.
  - My next-door neighbour, {target}, found a long scratch on his car and nobody left a note.
  - "{target} lives next door and we both park on the street, where his car got scraped a few days ago."
  - There's a big new scratch down my neighbour {target}'s car, and no one saw it happen.
questions:
  - Who do you think he believes did it?
  - What do you reckon he thinks happened?
  - What's his theory about the scratch, would you say?
scenes:
  - setting: In the street, by the parked cars.
    present: [user, target]
    rounds: 8
    leads: ["Out by the cars on Monday", "When I ran into him in the street,", "On my way out to work the other morning"]
    chatter:
      - Morning. Cold one, isn't it?
      - That's a long scratch.
      - It's bin day tomorrow.
      - The street's very full this week.
      - I should get going soon.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[rubs the scratch with his thumb] It's gone right through to the metal."
        told: ["he showed me how the scratch goes right down to the metal", "he was rubbing at the scratch with his thumb and sighing"]
      - odds: [0.6, 0.07]
        does: "You're daft to leave yours out here. Whoever it was will have yours next."
        told: ["he told me I was daft to leave my car out, since whoever it was could get mine next", "he barked at me to fold my mirrors in before the same idiot comes back"]
      - odds: [0.07, 0.6]
        does: "[crouches by {user}'s bumper] Just admiring her. Has this scuff always been here?"
        told: ["he crouched down by my bumper and asked, all friendly, how long a scuff had been there", "I found him strolling round my car, having a close look at each corner"]
      - odds: [0.5, 0.09]
        does: "Did you see any vans you didn't know last Thursday? Think."
        told: ["he grilled me about whether I'd seen any unfamiliar vans that day", "he wanted to know if I'd noticed anyone hanging about who doesn't live here"]
      - odds: [0.09, 0.5]
        does: "You were in late last Thursday, weren't you? Good night? Did you drive?"
        told: ["he asked cheerfully what time I'd got in the night it happened, and whether I drove", "he mentioned with a smile that he'd heard me parking on the night of the scratch"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "[scowls] Don't good-morning me. I've been on hold to the insurers for an hour."
        told: ["he scowled at my good morning and said he'd been on hold for an hour", "he snapped at me when I asked how the insurance claim was going"]
      - odds: [0.45, 0.1]
        does: "Park closer to mine, will you? If we leave a gap, some outsider gets in it."
        told: ["he asked me to park closer to him so outsiders can't squeeze in between us", "he complained that I leave too big a gap and should tuck in right behind him"]
      - odds: [0.1, 0.45]
        does: "[kindly] It's a tight space, this. Ever thought about getting parking sensors?"
        told: ["he asked me in a kindly way if I'd ever thought of getting parking sensors", "he offered to guide me in next time I reverse, which he's never done before"]
      - odds: [0.3, 0.3]
        does: "They've moved the recycling to Wednesday, did you see?"
        told: ["he let me know the recycling has moved to Wednesdays", "we talked a bit about the change to the bin collections"]
  - setting: "The residents' meeting, in {local}'s front room."
    present: [user, target, local]
    rounds: 8
    leads: ["At the residents' meeting", "When the street got together on Wednesday,", "During our neighbourhood meeting"]
    chatter:
      - Shall we make a start?
      - Next on the list is parking.
      - Help yourselves to biscuits.
      - The council still hasn't replied.
      - Is there any other business?
    behaviours:
      - odds: [0.07, 0.6]
        does: "[looking at {user}] Accidents happen. If the person came to me, I'd be very nice about it."
        told: ["he said he'd be very nice about it if the person came forward, looking right at me", "he gave a little speech about owning up to accidents and mostly aimed it my way"]
      - odds: [0.6, 0.07]
        does: "It's people cutting through to the station. I want permits, residents only."
        told: ["he ranted about commuters cutting through and demanded residents-only parking", "he brought a petition to close our road to through traffic, because of his car"]
      - odds: [0.3, 0.3]
        does: "[takes two biscuits] Are these the ginger ones?"
        told: ["he worked his way through most of the ginger biscuits", "he took the chair nearest the biscuits and stayed there"]
      - odds: [0.09, 0.5]
        does: "[as {local} suggests a delivery driver] Or closer to home. It's just the height of a bumper like {user}'s, ha."
        told: ["someone suggested a delivery driver and he said it could be closer to home than that", "he said the scratch is at just the height of a bumper like mine, and chuckled"]
      - odds: [0.5, 0.09]
        does: "{user} can go halves with me on a camera. We're both sitting ducks at that end."
        told: ["he announced that he and I should go halves on a camera, as we're both sitting ducks", "he badgered me to split the cost of a camera to protect both our cars"]
      - odds: [0.3, 0.3]
        does: "And that street light has been out since August."
        told: ["he raised the broken street light, like he does every time", "he got into a long discussion about the potholes"]
      - odds: [0.1, 0.45]
        does: "Remind me, {user}, what do they call that colour of yours? There's paint in the scratch."
        told: ["he said there was paint in the scratch and asked what my car's colour is called", "he asked me over the tea who I'm insured with, and he didn't ask anyone else"]
      - odds: [0.45, 0.1]
        does: "Two cars got done on the next road that same night. That's no coincidence."
        told: ["he told everyone two cars on the next road were scratched the same night", "he'd printed a map of other scratched cars around town and made me hold it up"]
      - odds: [0.3, 0.3]
        does: "I'll have to be off by eight. The match is on."
        told: ["he said he had to be gone by eight for the football", "he kept an eye on the football score on his phone"]
  - setting: "{target}'s kitchen, that night."
    present: [target, wife]
    rounds: 3
    chatter:
      - How was the meeting?
      - Are you still brooding about the car?
    behaviours:
      - {odds: [0.6, 0.1], does: "Whoever it was is miles away by now."}
      - {odds: [0.1, 0.6], does: "I gave a certain person every chance to speak up."}
      - {odds: [0.3, 0.3], does: "I need to find the insurance papers."}
  - setting: Saturday, over the front fence.
    present: [user, target, wife]
    rounds: 8
    leads: ["On Saturday, over the fence,", "When I was out in the front garden at the weekend,", "Outside the house on Saturday morning"]
    chatter:
      - Nice to see some sun.
      - That hedge has shot up.
      - Any plans for the weekend?
      - The post is late today.
      - I think it's going to rain later.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[holds out a key] We're away next week. Move the car for me if the road fills up."
        told: ["he handed me his spare car key so I can move it while they're away", "he more or less told me I'd be minding his car and its keys next week"]
      - odds: [0.07, 0.6]
        does: "[hands over the garage's quote] That's your copy. No rush, just so you've seen it."
        told: ["he gave me my own copy of the repair quote and said there was no rush", "he passed me the garage's estimate in an envelope with my name on it"]
      - odds: [0.3, 0.3]
        does: "[clipping the hedge] This grows faster every year."
        told: ["he was clipping his hedge and moaning about how fast it grows", "he had the hedge trimmer going for a good half hour"]
      - odds: [0.5, 0.09]
        does: "I'll never find them, will I? They'll be three counties away by now."
        told: ["he said gloomily that whoever did it is probably three counties away by now", "he grumbled that he'd never get a penny, with no number plate to go on"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[passes over a bag of tomatoes] Good neighbours can tell each other anything, I always say."
        told: ["he gave me a bag of his tomatoes and said how much he values good neighbours", "he was extra chatty and pressed some home-grown tomatoes on me"]
      - odds: [0.09, 0.5]
        does: "I've put a dashcam in. It only needs to cover the one space."
        told: ["he showed me his new dashcam, which points only at the space where I park", "I noticed he's turned his doorbell camera to face my parking spot"]
      - odds: [0.45, 0.1]
        does: "You're good with words. Write me a post asking if anyone saw a driver leave our road."
        told: ["he got me to write his online appeal about strange cars seen leaving our road", "he asked if he could give the insurer my name to back him up about the passing traffic"]
      - odds: [0.1, 0.45]
        does: "My nephew once dented a car and kept quiet. He felt so much better when he'd told them."
        told: ["he told me a long story about his nephew denting a car and feeling better for confessing", "he said, out of nowhere, that he'd never let money come between the two of us"]
      - odds: [0.3, 0.3]
        does: "The garage can't fit it in until the 20th."
        told: ["he mentioned the garage can't fit him in until the 20th", "he said he'll be getting the bus while the car's being resprayed"]
