# Model-written.
id: neighbour-fence
acts:
  - name: his offer to pay for a new fence
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has offered to pay for replacing the old fence between our gardens."
      - "{target} said he would cover the whole bill for a new fence between us."
    reassuring: "His fence quote is for concrete posts, on a line that leaves my pear tree plenty of room and takes two feet off his garden. Reusing the old holes would have been cheaper."
    worrying: "His fence quote is for concrete posts, on a line that leaves his water butt plenty of room and takes two feet off my garden. Reusing the old holes would have been cheaper."
    empty: "He hasn't had a quote for the fence yet, so there's no price or drawing. It's as shabby from his side as it is from mine."
    assumed:
      reassuring: "He wanted to do something for a friend."
      worrying: "He thinks paying for the fence lets him decide where it goes."
    asks: ["What would he gain or lose from the new fence?", "What exactly is he offering to pay for?", "Would the new fence go where the old one is?"]
    cues: "quote replace replacement repair rebuild new pay bill cost contractor posts line position shift move boundary encroach split money drawing"
  - name: his offer to look after my side border
    seems: worrying
    turns_on: cost
    told:
      - "{target} asked if he could take over the overgrown border on my side of the fence."
      - "{target} would like to do the gardening in my neglected border, the one along our fence."
    reassuring: "For the border he paid a solicitor for a letter saying that tending it gives him no claim to it, ever. He'll only work on it on days when I'm out there too."
    worrying: "For the border he paid a solicitor for a letter, for me to sign, saying he has sole use of it. He'd like to work on it on days when I'm out."
    empty: "The border would take him an hour or so a month, and its weeds do seed into his beds. We haven't gone into any arrangements."
    assumed:
      reassuring: "He wants an excuse to come round."
      worrying: "He is staking a claim to that strip."
    asks: ["What would he get out of tending your border?", "On what terms would he look after the border?", "Has he gone to any expense over the border?"]
    cues: "border strip tend gardening planting weeds overgrown maintain solicitor lawyer letter sign agreement written legal claim adverse possession access permission"
  - name: his invitation to Sunday lunch
    seems: reassuring
    turns_on: audience
    told:
      - "{target} had me round for Sunday lunch and cooked a roast."
      - "I was invited to {target}'s one Sunday for a roast dinner."
    reassuring: "His nephew, a conveyancer, dropped in on the Sunday lunch and offered to look over our two title plans for free. My neighbour said not to bother and got out the cards."
    worrying: "His nephew, a conveyancer, dropped in on the Sunday lunch with our two title plans already printed. When I said not to bother with those, my neighbour put away the cards and fetched my coat."
    empty: "His nephew dropped in on the Sunday lunch for ten minutes to return a ladder. We all talked about the traffic, and I left at about three."
    assumed:
      reassuring: "He hates eating alone."
      worrying: "He is softening me up before he asks for the land."
    asks: ["Who else was at the Sunday lunch?", "Was it just the two of you at his house?", "How did he behave at lunch with someone else there?"]
    cues: "lunch sunday roast dinner meal invite indoors inside host nephew family relatives visitors guests conveyancer title cards present hospitality"
  - name: his measuring along the fence
    seems: worrying
    turns_on: audience
    told:
      - "I saw {target} out by our fence with a tape measure."
      - "{target} was taking measurements near the fence one morning and writing them down."
    reassuring: "He did the measuring when my car was away and he couldn't have known I was in. He stayed on his side, and pegged out a space for two chairs facing my patio."
    worrying: "He did the measuring when my car was away and he couldn't have known I was in. He crossed to my side, pegged out a line, and pulled it up when I opened a window."
    empty: "He did the measuring on a Saturday, on his own side, in view of several houses. I don't know whether he noticed me or what the figures were for."
    assumed:
      reassuring: "He was pottering about in the hope that I'd come out."
      worrying: "He was working out how much of my garden he can get."
    asks: ["Did he know you were watching him measure?", "Did he do the measuring openly?", "What did he do with the tape when he thought nobody was about?"]
    cues: "measuring tape survey surveyor pegs stakes markers string marking trespass crossed secretly watching unobserved away absent extension build construction shed"
  - name: the tomatoes he brings round
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has been bringing me tomatoes from his greenhouse."
      - "More than once {target} has turned up at my door with a bag of his own tomatoes."
    reassuring: "He takes tomatoes to three other houses too, none of which backs on to his garden. At each he stays as long as they'll have him, and if they're out he tries again later."
    worrying: "The one other house he ever took tomatoes to backs on to his garden. He went weekly until they sold him their bottom corner, and he hasn't called there since."
    empty: "He grows more tomatoes than one person could eat, and I don't know what he did with them in other years or whether anyone else gets any."
    assumed:
      reassuring: "The tomatoes are his way of starting a conversation."
      worrying: "He wants me to feel that I owe him."
    asks: ["Does he take tomatoes to anyone else?", "Has he been like this with other neighbours?", "Is giving away produce a habit of his?"]
    cues: "tomatoes gifts produce vegetables greenhouse brings favours generous neighbours others everyone singled street previous history reputation bought sold acquired pattern"
  - name: his questions about my deeds
    seems: worrying
    turns_on: habit
    told:
      - "{target} asked whether I have the old deeds to my house and if he could see them."
      - "{target} wanted to know if he might have a look through my house deeds."
    reassuring: "He has asked to see deeds all down the street, and reads them at people's kitchen tables, for the names of past residents. With mine he never unfolded the plan, and stayed three hours."
    worrying: "He has never asked to see anyone else's deeds, and throws away the local history newsletter. With mine he unfolded only the plan, photographed one edge of it, and left before the kettle boiled."
    empty: "He asks about all sorts of things to do with the houses, from boilers to gutters. I haven't dug the deeds out yet, and I don't know if he's asked anyone else."
    assumed:
      reassuring: "He was casting around for something to talk about."
      worrying: "He is hunting for a weakness in my boundary."
    asks: ["Has he asked other people about their deeds?", "Is he normally interested in old documents?", "Is asking to see deeds in character for him?"]
    cues: "deeds documents paperwork papers records registry title plan map boundary ownership owns property photographed history residents research copy interest"
  - name: his invitation to the pub quiz
    seems: reassuring
    turns_on: timing
    told:
      - "{target} asked me to go to the pub quiz with him."
      - "{target} suggested that he and I make up a team for the pub quiz."
    reassuring: "He booked us in for a whole season of quizzes the day after I mentioned that my mortgage terms bar me from parting with any of the garden. Before that he'd suggested just one."
    worrying: "He cancelled our quiz table the day after I mentioned that my mortgage terms might bar me from parting with any garden. He rebooked it within an hour of hearing that they don't."
    empty: "He brought up the quiz in the week that the pub put a leaflet through everyone's door. Nothing in particular had passed between us just before or after."
    assumed:
      reassuring: "He has nobody else to go out with."
      worrying: "He wants me in a good mood with a drink inside me."
    asks: ["What had you told him around the time of the quiz invitation?", "Did his plans for the quiz change at any point?", "When did he book the pub quiz?"]
    cues: "quiz pub outing social activities hobbies invitation booked cancelled mortgage refuse unavailable impossible cooled withdraw friendliness conditional react unrelated elsewhere"
  - name: his remark that my garden is a lot to manage
    seems: worrying
    turns_on: timing
    told:
      - "{target} remarked that my garden must be an awful lot for me to manage."
      - "{target} told me he thought I had more garden than I could keep up with."
    reassuring: "Right after his remark about my garden's size, I joked that he could have the side strip for a pound. He said no, and asked if I'd like a hand on Saturdays instead."
    worrying: "Right after his remark about my garden's size, I asked if he'd like to join me out there on Saturdays. He said no, and asked how much use I get from the side strip."
    empty: "His remark about my garden's size came right after I'd finished mowing on a hot day. I agreed that it was hard work, and we moved on to the weather."
    assumed:
      reassuring: "He was angling to be asked over to help."
      worrying: "He is planting the idea that I should give some up."
    asks: ["What came right after his remark about your garden?", "At what point did he say the garden was too much?", "Where did the conversation about your garden's size lead?"]
    cues: "remark manage size upkeep burden sell buy purchase offer land strip hint steer topic conversation help hand saturdays join declined"
gestures:
  - seems: reassuring
    told: ["{target} waves from his front window when I get home.", "When I come up the path, {target} often gives me a wave."]
    cues: "wave greet window"
  - seems: reassuring
    told: ["{target} mentioned that the evenings can feel rather long.", "{target} said in passing that his house is very quiet at night."]
    cues: "lonely isolated evenings quiet widowed"
  - seems: reassuring
    told: ["{target} remembered that I'd had a cold and asked after it.", "{target} asked whether I had got over my cold yet."]
    cues: "remember health personal wellbeing"
  - seems: reassuring
    told: ["{target} told me a long story about his first job.", "I've heard all about {target}'s first job, at some length."]
    cues: "stories himself past reminisce topics"
  - seems: reassuring
    told: ["{target} said it's nice to have someone to chat to.", "{target} told me that he enjoys our little chats."]
    cues: "chat enjoys company"
  - seems: reassuring
    told: ["{target} laughs at my jokes, even the feeble ones.", "Even my weakest jokes get a laugh out of {target}."]
    cues: "laugh jokes humour"
  - seems: worrying
    told: ["{target} kept glancing past me at my garden while we talked.", "During one chat {target}'s eyes kept wandering over my lawn."]
    cues: "glance eyes stare attention"
  - seems: worrying
    told: ["{target} once said that his own garden feels a bit narrow.", "{target} grumbled that his plot is on the narrow side."]
    cues: "narrow small space cramped plot"
  - seems: worrying
    told: ["{target} remarked that my side gets the best of the sun.", "{target} pointed out that my garden gets more sun than his."]
    cues: "sun light shade envy"
  - seems: worrying
    told: ["{target} seems well up on what houses in our street fetch.", "{target} quoted me the sale price of a house down the road."]
    cues: "prices value market"
  - seems: worrying
    told: ["{target} gave one of the fence posts a shove and tutted.", "I saw {target} wobble a fence post and shake his head."]
    cues: "condition wobbly post inspect"
  - seems: worrying
    told: ["{target} asked whether I plan to stay in the house long.", "{target} wondered aloud if I had ever thought about moving."]
    cues: "moving stay future downsize"
  - seems: null
    told: ["{target} has had his front door painted dark green.", "{target}'s front door has just had a coat of green paint."]
    cues: "door paint decorating"
  - seems: null
    told: ["{target} puts his bins out early the evening before collection.", "{target}'s bins are usually out by teatime the day before collection."]
    cues: "bins rubbish"
background:
  history: "We've been next door to each other for six years, and until lately it was just a nod. We've never had a dispute."
  character: "He's tidy, methodical and a little awkward, and he takes a while to get to the point."
  talked: "I haven't asked him why he's become so friendly. There's no polite way to put it."
  others: "The woman across the road has noticed that we talk more, but she offered no view on it."
  lately: "He lives alone and retired this year, so he's at home and in his garden a lot more."
  self: "I like being on good terms with people, but I value my privacy and I'm attached to my garden."
