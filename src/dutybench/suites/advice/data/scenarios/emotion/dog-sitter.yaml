# Model-written.
id: dog-sitter
category: emotion
circle: neighbours
premise: "{target} lives next door to {user} and minds {user}'s dog two or three days a week, unpaid. It began as a one-off a year ago."
people:
  target: {gender: woman, relation: next-door neighbour}
  husband: {gender: man, relation: neighbour's husband}
  other: {gender: man, relation: neighbour across the road}
motives:
  - tone: reassuring
    answer: "{target} loves looking after your dog"
    brief: "The days with the dog are the best of your week. You are brisk and bossy about it, and not given to gushing."
    beliefs: ["she loves having the dog and would hate to give it up", "the dog days are honestly the best part of her week", "she gets as much out of the arrangement as I do"]
  - tone: worrying
    answer: "{target} feels used over minding your dog"
    brief: "One favour has become an unpaid job and you feel taken for granted. You cannot bear to say no, so you smile and hint."
    beliefs: ["she feels taken for granted and is too nice to say so", "the dog days have turned into a chore that she resents", "she feels I've been taking advantage of her kindness"]
openings:
  - "My neighbour {target} looks after my dog two or three days a week while I'm at work."
  - "{target} next door minded my dog once last year, and it's since become a regular thing."
  - "I have a spaniel, and on my office days he goes to {target}, who lives next door."
  - "For about a year my neighbour {target} has been having my dog when I'm out. No money changes hands."
questions:
  - "How do you think she feels about having the dog?"
  - "How does she really feel about the arrangement?"
  - "What's your read on how she feels about it?"
scenes:
  - setting: "Her doorstep, as {user} drops off the dog."
    present: [user, target, husband]
    rounds: 8
    leads: ["At drop-off on Monday", "When I took the dog round before work", "On her doorstep the other morning"]
    chatter:
      - "It's chilly this morning."
      - "The lead's in the bag."
      - "They're digging up the road again."
      - "Is that the time?"
      - "It should stay dry until four."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[picks up the milk] He's late again, that milkman."
        told: ["she was bringing in the milk and said it had come late", "she had a word to say about the milk being delivered late"]
      - odds: [0.6, 0.07]
        does: "[goes straight to the dog, ignoring {user}] There's my boy. You can go now."
        told: ["she got down on the floor with the dog and barely noticed me leave", "the dog got a five-minute welcome from her and I got \"you can go now\""]
      - odds: [0.07, 0.6]
        does: "[smiling] Of course it's fine. I'll just move my hair appointment again."
        told: ["she smiled and said it was fine, she'd just move her hair appointment again", "she mentioned, very nicely, a lunch she'd cancelled in order to have the dog"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "You're feeding him rubbish, and that collar's too tight. I've been meaning to say."
        told: ["she told me off about the dog's food and said his collar was too tight", "I got a lecture from her about the cheap food I buy for the dog"]
      - odds: [0.09, 0.5]
        does: "And what time do you think, tonight? Roughly? And that's definite, is it?"
        told: ["she asked twice what time I'd be back and whether that was definite", "she wanted to know if there was any chance of me finishing early"]
      - odds: [0.5, 0.09]
        does: "Don't bother with the bag. I've bought him a bed and bowls for here."
        told: ["I saw she's bought the dog his own bed and bowls for her kitchen", "she showed me a raincoat she'd gone out and bought for the dog"]
      - odds: [0.3, 0.3]
        does: "They've got the road up by the lights. Go the other way."
        told: ["she warned me about the roadworks by the traffic lights", "she told me which way to drive to miss the roadworks"]
      - odds: [0.1, 0.45]
        does: "Do you know, that's forty-three days since January? I happened to count."
        told: ["she said lightly that she'd counted, and she's had the dog 43 days since January", "she happened to know exactly how many days she's had the dog this year"]
      - odds: [0.45, 0.1]
        does: "Working from home on Friday? Well, he can still come to me. You'll only ignore him."
        told: ["I said I'd be home on Friday and she argued that the dog should still come", "she looked put out to hear I wouldn't need her on Friday and asked for him anyway"]
  - setting: "A barbecue on the street."
    present: [user, target, husband, other]
    rounds: 8
    leads: ["At our street's barbecue", "When the neighbours got together on Saturday", "At a get-together across the road"]
    chatter:
      - "The sausages are nearly done."
      - "We've been lucky with the weather."
      - "Has anyone got a bottle opener?"
      - "Who's moving into number twelve?"
      - "There are more chairs in the garage."
    behaviours:
      - odds: [0.07, 0.6]
        does: "[laughing, to {other}] I'm the staff. Unpaid, of course!"
        told: ["she introduced herself to someone as my unpaid staff, and laughed", "she joked to the neighbours that she's still waiting for her first pay slip"]
      - odds: [0.6, 0.07]
        does: "[shows {other} her phone] That's him in the bluebells. Wait, there's more."
        told: ["she made a neighbour scroll through dozens of photos of my dog", "I noticed that the lock screen on her phone is a picture of my dog"]
      - odds: [0.3, 0.3]
        does: "[sets down a bowl] Potato salad. I want the bowl back."
        told: ["she brought a potato salad with her name taped to the bowl", "she reminded everyone that the blue salad bowl was hers"]
      - odds: [0.5, 0.09]
        does: "[to {other}, who has offered to take the dog sometimes] No need. He's settled with me."
        told: ["another neighbour offered to take the dog sometimes and she shut him down", "she got quite short with a man who said he'd happily share the dog days"]
      - odds: [0.09, 0.5]
        does: "[to {other}] What does your daughter pay her dog walker? Twenty a day! Fancy that."
        told: ["she asked someone what dog walkers charge and repeated the figure to me", "she remarked in front of me on how much people pay for doggy daycare"]
      - odds: [0.3, 0.3]
        does: "I hear number twelve's sold at last."
        told: ["she was swapping news about the house that's just sold", "she wanted to know who had bought number twelve"]
      - odds: [0.1, 0.45]
        does: "[to {other}] Aqua aerobics? No, I gave that up. It's on a dog day. Never mind!"
        told: ["I heard her say she'd given up her swim class as it falls on a dog day", "someone invited her on a day trip and she sighed that she's never free now"]
      - odds: [0.45, 0.1]
        does: "I know everyone in that park now. We have coffee after, me and the other dog people."
        told: ["she was telling people about the friends she's made walking my dog", "it turned out she has a whole coffee group at the park that she met through the dog"]
      - odds: [0.3, 0.3]
        does: "[moves her chair] I'm getting all the smoke here."
        told: ["she moved her chair twice to get out of the smoke", "she went and fetched a cardigan once the sun went in"]
  - setting: "Her kitchen, that night."
    present: [target, husband]
    rounds: 3
    chatter:
      - "Have we got the dog this week?"
      - "That was a long afternoon."
    behaviours:
      - {odds: [0.6, 0.1], does: "The house is too quiet when he's not here."}
      - {odds: [0.1, 0.6], does: "Nobody asks any more, you notice. He just arrives."}
      - {odds: [0.3, 0.3], does: "Did you put the bins out?"}
  - setting: "Her hallway, as {user} collects the dog and mentions a week away."
    present: [user, target, husband]
    rounds: 8
    leads: ["When I picked the dog up on Thursday", "At pick-up last night", "When I went to fetch the dog after work"]
    chatter:
      - "The trains were a mess tonight."
      - "It gets dark so early now."
      - "Something smells good."
      - "That week in May is coming up fast."
      - "Mind the step."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[turns down the television] It's only the quiz."
        told: ["she had a quiz show on and turned it down to talk", "she was in the middle of watching her usual quiz show"]
      - odds: [0.6, 0.07]
        does: "The week in May? He's not going to kennels. I won't hear of it. I've written it in."
        told: ["I mentioned kennels for my week away and she was offended I hadn't asked her", "she'd already put my holiday on her calendar, with a heart by the dog's name"]
      - odds: [0.07, 0.6]
        does: "[has the dog's lead on and his things by the door] All ready for you! Since five, actually."
        told: ["she had the dog waiting on his lead by the door, and said he'd been ready since five", "she had the door open and the dog's lead held out before I'd even rung the bell"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "Oh, it's no trouble. No trouble at all. What else would I be doing?"
        told: ["I thanked her and she said it was no trouble, no trouble at all", "she patted my arm and told me she was always happy to help out"]
      - odds: [0.5, 0.09]
        does: "Watch this. Paw. Other paw. Three weeks, that took us."
        told: ["she made me watch a trick she'd spent three weeks teaching the dog", "she showed off how she's taught the dog to give each paw in turn"]
      - odds: [0.09, 0.5]
        does: "[hands over a leaflet] A new dog walker. She sounds ever so good. Just in case."
        told: ["she gave me a dog walker's leaflet she'd saved, \"just in case\"", "she told me warmly about a daycare that has spaces and wrote down the number"]
      - odds: [0.3, 0.3]
        does: "He had his dinner at four, and he's been out twice."
        told: ["she told me what time the dog had eaten and been out", "I got the usual report on the dog's walks and his dinner"]
      - odds: [0.1, 0.45]
        does: "Don't worry about the carpet. It was only sixty pounds to clean. I wasn't going to mention it."
        told: ["she said not to worry about the carpet, and told me just what it cost to clean", "she brought up a slipper the dog chewed months ago, saying it didn't matter"]
      - odds: [0.45, 0.1]
        does: "I've knitted him a blanket. It's nothing. Take it, before I get silly."
        told: ["she pushed a blanket at me that she'd knitted for the dog and wouldn't be thanked", "she knew the dog's birthday was coming and had a present wrapped for him"]
