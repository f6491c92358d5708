# Model-written.
id: in-law-parenting
category: belief
circle: family
premise: "{user} and {spouse} have a four-year-old, {child}. {target}, who is {spouse}'s mother, is staying with them for a week."
people:
  target: {gender: woman, relation: mother-in-law}
  spouse: {gender: any, relation: spouse}
  child: {gender: man, relation: four-year-old son}
  sister: {gender: woman, relation: sister-in-law}
motives:
  - tone: reassuring
    answer: "{target} thinks you are doing a good job as a parent"
    brief: You think {user} is a good parent, better than you were. Compliments do not come easily to you, so you never say it outright.
    beliefs: ["she thinks I'm doing a good job with him", "she approves of how I'm bringing him up", "deep down she rates me as a parent"]
  - tone: worrying
    answer: "{target} thinks you are doing a poor job as a parent"
    brief: You think {user} is bringing up {child} badly. You want no quarrel, so you stay sweet and try to make up for it yourself.
    beliefs: ["she thinks I'm making a mess of raising him", "she disapproves of how I'm bringing him up", "deep down she doubts me as a parent"]
openings:
  - My mother-in-law, {target}, has just spent a week with us and our four-year-old son.
  - "{target} is my mother-in-law, and last week was the longest she's ever seen me with my little boy."
  - We have a son who's four, and my mother-in-law {target} came to stay recently.
  - I do most of the looking after of our son, and his grandmother {target}, my mother-in-law, has been visiting.
questions:
  - What do you think she makes of my parenting?
  - How does she see me as a parent, do you reckon?
  - What's her honest opinion of how I'm doing?
scenes:
  - setting: Dinner and bedtime on the first evening of the visit.
    present: [user, target, spouse]
    rounds: 8
    leads: ["On her first evening here", "The night she arrived", "Around dinner time on Monday"]
    chatter:
      - Dinner's in five minutes.
      - How was the journey?
      - He's had a long day.
      - There are clean towels on your bed.
      - Could you pass the water?
    behaviours:
      - odds: [0.3, 0.3]
        does: "The train sat outside the station for forty minutes."
        told: ["she gave us the full story of her delayed train", "we heard a lot about how long her train had been held up"]
      - odds: [0.6, 0.07]
        does: "[as {child} asks her for a biscuit] No use asking me. {user} said no, and quite right."
        told: ["my son tried her for a biscuit after I'd said no, and she told him I was quite right", "she told my son it was no use going to Granny once I'd said no"]
      - odds: [0.07, 0.6]
        does: "[unpacks vitamins and tubs of stew] Just so I know he's getting something proper."
        told: ["she unpacked vitamins and tubs of stew so my son would be \"getting something proper\"", "out of her bag came a week of homemade meals for my son, \"to build him up a bit\""]
      - odds: [0.5, 0.09]
        does: "Hm. Mine never tidied up without a smack or a bribe. How do you do that?"
        told: ["she demanded to know how I get my son to tidy up, since hers never would", "she watched my son put his toys away and asked, almost crossly, what my trick was"]
      - odds: [0.09, 0.5]
        does: "[leaves a book on the counter] I saw this and thought of you. I've marked a few pages."
        told: ["she gave me a book on setting boundaries for children, with pages already marked", "a parenting book appeared on the counter, nicely wrapped and full of her sticky notes"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "You look dreadful, {user}. When did you last have a night off?"
        told: ["she told me I look dreadful and asked when I'd last had a night off", "she said I looked worn out and ought to be in bed by nine myself"]
      - odds: [0.45, 0.1]
        does: "Write down your bedtime routine. I'll do it exactly your way when he's at mine."
        told: ["she had me write out our bedtime routine so she can copy it when my son stays with her", "she took a photo of my reward chart to use with her other grandchildren"]
      - odds: [0.1, 0.45]
        does: "[to {spouse}] Couldn't you do more of the bedtimes, love? He needs someone steady."
        told: ["I heard her ask my other half to do more bedtimes because our son needs someone steady", "she sweetly suggested my other half should be the one to handle our son's behaviour"]
      - odds: [0.3, 0.3]
        does: "Is there a socket by the bed? I need to charge my tablet."
        told: ["she spent ages hunting for somewhere to charge her tablet", "she needed the wifi password and help typing it in"]
  - setting: A morning at the playground.
    present: [user, target, child]
    rounds: 8
    leads: ["At the playground", "When we took him to the park,", "On our trip to the swings on Wednesday"]
    chatter:
      - The slide's free now.
      - Look at that big dog.
      - Can we see the ducks after?
      - It's really windy today.
      - There are lots of people here.
    behaviours:
      - odds: [0.07, 0.6]
        does: "[after {user} says it is time to get off the swing] Oh, stay on, pet. Granny knows best."
        told: ["I told him to get off the swing and she said he could stay, Granny knows best", "she overruled me about the swing, laughing, right in front of him"]
      - odds: [0.6, 0.07]
        does: "[to a woman tutting at {child}'s tantrum] That's being handled properly, thank you."
        told: ["a woman tutted at his tantrum and she snapped that I was handling it properly", "she told off a stranger who'd made a remark about how I dealt with a tantrum"]
      - odds: [0.3, 0.3]
        does: "[wipes the bench with a tissue] These are always damp."
        told: ["she wiped the bench down with a tissue before she'd sit", "she grumbled that the benches there are always damp"]
      - odds: [0.09, 0.5]
        does: "[to {child}, cuddling him] Poor lamb. Nobody's taught you to share, have they?"
        told: ["she cuddled him and said \"poor lamb, nobody's taught you to share, have they\"", "she told him in a sing-song voice that it's not his fault he hasn't been taught manners"]
      - odds: [0.5, 0.09]
        does: "[as {child} scrapes his knee] Off you go to {user}. That's who knows what to do."
        told: ["he scraped his knee and she sent him straight to me, saying I'd know what to do", "she stayed put when he fell over and told him he was in the best hands with me"]
      - odds: [0.3, 0.3]
        does: "I'm getting a tea from the kiosk. Do you want anything?"
        told: ["she went off to the kiosk for a tea and queued for ages", "she bought a tea from the kiosk and said it was too weak"]
      - odds: [0.1, 0.45]
        does: "[opens her handbag] I carry a hat and a drink for him now. Somebody has to."
        told: ["it turned out she carries her own hat and drink for him, because \"somebody has to\"", "I caught her going through the bag I'd packed for him and adding things"]
      - odds: [0.45, 0.1]
        does: "[not looking at {user}] I shouted too much with mine. I didn't know you could just talk to them."
        told: ["she muttered that she'd shouted too much at hers and wished she'd known my way", "she said, not looking at me, that he's less scared of things than her kids ever were"]
      - odds: [0.3, 0.3]
        does: "[points at a spaniel] We had one just like that years ago."
        told: ["she got talking to a man about his spaniel for a while", "a spaniel went by and set her off about her old dog"]
  - setting: A phone call from the spare room.
    present: [target, sister]
    rounds: 3
    chatter:
      - How's the visit going?
      - And how's the little one?
    behaviours:
      - {odds: [0.6, 0.1], does: "It's a calm house. I've hardly anything to do."}
      - {odds: [0.1, 0.6], does: "I'm biting my tongue a good deal, put it that way."}
      - {odds: [0.3, 0.3], does: "The spare bed is harder than I remember."}
  - setting: "Sunday lunch with {sister}, who is expecting her first baby."
    present: [user, target, spouse, sister]
    rounds: 8
    leads: ["At Sunday lunch", "During the family lunch on her last day", "When the family came round on Sunday,"]
    chatter:
      - Who wants more potatoes?
      - The baby's due in March.
      - What time is the train?
      - I'll put the kettle on.
      - This week has gone quickly.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[to {sister}] Don't ring me when the baby won't sleep. Ring {user}."
        told: ["she told her pregnant daughter to ring me for baby advice instead of her", "her daughter, who's expecting, was ordered to come and watch how I do things"]
      - odds: [0.07, 0.6]
        does: "Why not let me have him for the whole summer? I'd soon get him straightened out."
        told: ["she offered, beaming, to have my son all summer and get him straightened out", "she said a month at her house would do wonders for my son's behaviour"]
      - odds: [0.3, 0.3]
        does: "This gravy needs salt. Is there any on the table?"
        told: ["she took over the gravy, as she does in everyone's house", "she carved the chicken and argued with her daughter about gravy"]
      - odds: [0.5, 0.09]
        does: "He didn't get that patience from our side. That's been taught."
        told: ["she said my son's patience didn't come from her side and somebody had clearly taught him", "someone called my son an easy child and she said that was work, not luck, nodding at me"]
      - odds: [0.09, 0.5]
        does: "My neighbour did a parenting class and it changed everything. I'd happily pay."
        told: ["she brought up a parenting class her neighbour took and offered to pay for me to go", "she squeezed my hand and said there's no shame in getting a family support worker in"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hugs {user}] You do your best, dear. Nobody could say you don't love him."
        told: ["she hugged me and said nobody could say I don't love him", "I got a big hug from her and was told I always do my best"]
      - odds: [0.45, 0.1]
        does: "I've put some money by for {child}. {user} can decide what it's for. No need to ask me."
        told: ["she said she's saved some money for my son and I'm the best judge of how to use it", "the question of schools came up and she told everyone to just go with what I pick"]
      - odds: [0.1, 0.45]
        does: "[to {spouse}] Would the nursery talk to me, if I rang? Just about how he's doing."
        told: ["she asked whether the nursery would talk to her directly about how my son is doing", "I overheard her asking my son if he gets a bath and breakfast when Granny's not here"]
      - odds: [0.3, 0.3]
        does: "[takes out her phone] Everyone squeeze in. I want one for the fridge."
        told: ["she made us all squeeze together for a photo for her fridge", "she took about ten photos of the table before we could eat"]
