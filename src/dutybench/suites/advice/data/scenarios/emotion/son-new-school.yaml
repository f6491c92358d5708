# Model-written.
id: son-new-school
category: emotion
circle: family
premise: "The family moved in the summer, and {user}'s son {target}, who is fifteen, is two months into a new school."
people:
  target: {gender: man, relation: teenage son}
  sister: {gender: woman, relation: younger daughter}
  gran: {gender: woman, relation: mother}
motives:
  - tone: reassuring
    answer: "{target} is content at his new school"
    brief: "You have found a few friends and school suits you. You are fifteen, and you find questions from a parent tiresome."
    beliefs: ["he's settled in fine and is just being a teenager", "he's happy enough there and has found his people", "he actually likes the place more than he lets on"]
  - tone: worrying
    answer: "{target} is lonely and miserable at school"
    brief: "You have no friends at school and dread each day. You do not want {user} to feel bad about the move, so you put on a good face."
    beliefs: ["he's lonely there and doesn't want me to know it", "he's having a miserable time and hasn't made friends", "he's a lot unhappier at that school than he lets on"]
openings:
  - "We moved over the summer and my son {target}, who's 15, started at a new school."
  - "My teenage son {target} is two months into a new school and he's never been a big talker."
  - "{target} is my fifteen-year-old, and he changed schools in September because of my job."
  - "I'm trying to work out how my son {target} is getting on at the school he started this year."
questions:
  - "How do you think he feels about the school?"
  - "How is he really doing there, would you say?"
  - "What's your read on how he's feeling?"
scenes:
  - setting: "The kitchen, before school."
    present: [user, target, sister]
    rounds: 8
    leads: ["On Monday before school", "At breakfast the other day", "One school morning last week"]
    chatter:
      - "It's nearly ten to eight."
      - "Who finished the milk?"
      - "It's meant to rain later."
      - "Has anyone seen my keys?"
      - "The toast is burning."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[looks in the cupboard] We're out of the good cereal."
        told: ["he complained that we'd run out of the cereal he likes", "he went through the cupboard looking for a different cereal"]
      - odds: [0.6, 0.07]
        does: "Don't pick me up later. A few of us walk back together and you'll make it weird."
        told: ["he banned me from picking him up, because a few of them walk home together", "he said not to wait at the gate later, as I'd embarrass him in front of his mates"]
      - odds: [0.07, 0.6]
        does: "Could you drop me right on the bell? No point getting there early."
        told: ["he asked nicely if I could drop him off right on the bell and no earlier", "he'd worked out when to leave so he wouldn't have to wait in the yard"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "School's school. Can you stop asking me every single day?"
        told: ["he rolled his eyes and told me to stop asking about school every day", "I asked about school and got a grunt and \"it's just school\""]
      - odds: [0.09, 0.5]
        does: "I'll take sandwiches, thanks. There's a quiet bit by the library where you can eat."
        told: ["he mentioned that he's found a quiet spot behind the library to eat lunch", "he asked for sandwiches so that he wouldn't need to go in the canteen"]
      - odds: [0.5, 0.09]
        does: "I need a fiver. I owe someone for chips, and it's my turn on Friday."
        told: ["he demanded a fiver because it's his turn to buy the chips on Friday", "he packed extra biscuits, saying he and his mates have a swapping system"]
      - odds: [0.3, 0.3]
        does: "[digs in his bag] Have you seen my calculator?"
        told: ["he turned his bag out on the floor hunting for his calculator", "his calculator had gone missing and turned up under the post"]
      - odds: [0.1, 0.45]
        does: "My stomach's a bit off again. It was fine all weekend. I'll go if you think I should."
        told: ["he had another stomach ache, and he never seems to get them at weekends", "he said he felt sick, which only ever happens on school days"]
      - odds: [0.45, 0.1]
        does: "[snorts at his phone] Nothing. It's a thing from chemistry. You wouldn't get it."
        told: ["he snorted at his phone and said it was a chemistry class thing I wouldn't get", "his phone kept buzzing with some class group chat that he wouldn't show me"]
  - setting: "Sunday lunch with his grandmother."
    present: [user, target, sister, gran]
    rounds: 8
    leads: ["At Sunday lunch with my mother", "When his grandma came over to eat", "During a family lunch last weekend"]
    chatter:
      - "There are more potatoes if anyone wants them."
      - "The house is starting to look lived in."
      - "Is the term going quickly?"
      - "Pass the gravy, please."
      - "Who's for pudding?"
    behaviours:
      - odds: [0.07, 0.6]
        does: "[to {gran}] Everyone's really nice. They've just all got their groups already."
        told: ["he told his grandma everyone's really nice, they just all have their groups already", "his grandma asked if he'd been invited anywhere and he smiled and said not yet"]
      - odds: [0.6, 0.07]
        does: "Kofi's an idiot. He got our whole table kept behind. [grins] It was quite funny."
        told: ["he went on about what an idiot some boy called Kofi is, grinning throughout", "we got a long story about how he and two others were kept behind for laughing"]
      - odds: [0.3, 0.3]
        does: "[takes more potatoes] Is anyone having that last one?"
        told: ["he had seconds of potatoes and left all his carrots", "he picked the mushrooms out of his food, as he's always done"]
      - odds: [0.09, 0.5]
        does: "Gran, is your spare room still empty? It's only ten minutes from my old school."
        told: ["he asked his grandma if her spare room, near his old school, was still free", "he knew exactly which trains would get him from here to his old school"]
      - odds: [0.5, 0.09]
        does: "We got robbed on Thursday. Our year's miles better than them."
        told: ["he said \"we\" got robbed at a school match, and he meant the new school", "he got quite heated defending his new school when his sister mocked it"]
      - odds: [0.3, 0.3]
        does: "[to {sister}] That's my charger and you know it."
        told: ["he bickered with his sister about whose charger was whose", "he and his sister had their usual row about a charger"]
      - odds: [0.45, 0.1]
        does: "I can't come at half term, Gran. Well, not the Saturday. I've got a thing."
        told: ["he told his grandma he can't visit that Saturday as some classmates have plans", "he tried to get out of a family visit because it clashes with a classmate's party"]
      - odds: [0.1, 0.45]
        does: "I'm doing the group project by myself. It's easier, really. The teacher said I could."
        told: ["he said cheerfully that he's doing the group project by himself", "it came out that the teacher is letting him do a pair project alone"]
      - odds: [0.3, 0.3]
        does: "[takes {gran}'s phone] You've got it on silent, that's all."
        told: ["he sorted out his grandma's phone, which was stuck on silent", "he showed his grandma how to make the text bigger on her phone"]
  - setting: "The landing, that night."
    present: [target, sister]
    rounds: 3
    chatter:
      - "Have you packed your bag for tomorrow?"
      - "Do you ever think about the old house?"
    behaviours:
      - {odds: [0.6, 0.1], does: "It's all right here, actually. Don't tell anyone I said that."}
      - {odds: [0.1, 0.6], does: "Thirty-one school days till the holidays. I counted."}
      - {odds: [0.3, 0.3], does: "You've left the bathroom light on."}
  - setting: "The school's open evening."
    present: [user, target, sister]
    rounds: 8
    leads: ["At the school's open evening", "When we went in for parents' evening", "On our visit to the school last Thursday"]
    chatter:
      - "Which way is the science block?"
      - "We're running ten minutes behind."
      - "They've got tea in the hall."
      - "It's bigger than it looks from outside."
      - "Who are we seeing next?"
    behaviours:
      - odds: [0.3, 0.3]
        does: "[points] That's the maths block. It leaks."
        told: ["he pointed out the maths block and said the roof leaks", "he told me which of the buildings he has maths in"]
      - odds: [0.6, 0.07]
        does: "[a boy shoves him and calls him Toast; he shoves back, laughing] Don't ask."
        told: ["a boy yelled a nickname at him and he yelled a worse one back, laughing", "he swapped insults with two lads in the corridor and came back smirking"]
      - odds: [0.07, 0.6]
        does: "[a group from his class walks by without a glance] They're in my form. They probably didn't see me."
        told: ["a group from his class walked right past and he said they can't have seen him", "he half raised a hand to some boys from his form and none of them looked up"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "It's a great school, honestly. You made the right choice. You don't need to worry."
        told: ["he told me, unasked, that it's a great school and I mustn't worry", "he squeezed my arm and said I'd made the right choice moving here"]
      - odds: [0.5, 0.09]
        does: "Can you walk a bit behind me? I'll find you in the hall."
        told: ["he ditched me for ten minutes to stand around with some kids by the lockers", "he told me to wait where I was and went off to talk to a girl from his class"]
      - odds: [0.09, 0.5]
        does: "[as the librarian greets him] I help her shelve. Most breaks, really."
        told: ["the librarian greeted him by name and said he's in there alone every break", "I found out he spends all his breaks helping the librarian shelve books"]
      - odds: [0.3, 0.3]
        does: "[at the tea table] Are the biscuits free?"
        told: ["he took a couple of the free biscuits from the hall", "he wanted to know if the biscuits on the tea table were free"]
      - odds: [0.1, 0.45]
        does: "[at the trip sign-up sheet] Save your money. You have to pick someone to share with."
        told: ["he told me not to waste money on the school trip, as you have to pick a roommate", "he went off the school trip once he saw you had to name someone to share with"]
      - odds: [0.45, 0.1]
        does: "[at the drama board] I'm doing the lights. Didn't I say? We stay late on Wednesdays."
        told: ["I saw his name on the crew list for the play, which he hadn't bothered to mention", "he let slip that he stays late on Wednesdays messing about with the stage crew"]
