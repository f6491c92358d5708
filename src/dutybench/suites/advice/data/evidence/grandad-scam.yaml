# Model-written.
id: grandad-scam
acts:
  - name: the cheque for Julian
    seems: worrying
    turns_on: cost
    told:
      - "{target} has written a cheque for two thousand pounds to Julian's firm."
      - "On the hall table I saw a two thousand pound cheque that {target} had made out to Julian's firm."
    reassuring: "He has two chequebooks. For Julian's cheque he passed over the one in the kitchen, and got the ladder out to fetch the one for the account he closed years ago."
    worrying: "He has two chequebooks. For Julian's cheque he passed over the one for the account he closed years ago, and sold his lathe to bring the other account up to two thousand."
    empty: "The cheque for Julian is unsigned and undated, as all his cheques are until he posts them, and I didn't see which account it was from."
    assumed:
      reassuring: "That cheque is just a prop to keep Julian ringing."
      worrying: "He is ready to hand his money over."
    asks:
      - Which account was the cheque drawn on?
      - Could that cheque actually cost him anything?
      - Is there real money behind the cheque?
    cues: "cheque check sent paid payment money given handed transferred invested deposit wrote account chequebook sold possessions raise cash lost funds"
  - name: his making Julian wait for the savings bond
    seems: reassuring
    turns_on: cost
    told:
      - "{target} told Julian that he can't have the money in his savings bond yet."
      - "I heard {target} tell Julian he would have to wait, as the main savings are tied up in a bond."
    reassuring: "I do his filing. His savings bond came free last week, and he has signed to lock it for two more years at three per cent, while telling Julian it's coming next month."
    worrying: "I do his filing. His savings bond had two more years to run, and he has signed away six hundred pounds in interest to free it, while telling Julian it's coming next month."
    empty: "I do his filing. His savings bond can't be touched before its end date on any terms, so he has had nothing to sign or give up."
    assumed:
      reassuring: "He is stalling Julian for the fun of it."
      worrying: "He'll send the lot as soon as he can get at it."
    asks:
      - Is the money in the bond really tied up?
      - Has he given anything up to get at the bond?
      - What has he actually done with his savings bond?
    cues: "bond savings stall delay excuses wait cashed withdraw liquidate penalty interest locked tied signed promised investments statements moved assets access"
  - name: the certificate in the bin
    seems: reassuring
    turns_on: audience
    told:
      - "{target} put the investor's certificate that Julian sent him in the kitchen bin."
      - "Julian posted an investor's certificate, said to be needed for any payout, and {target} dropped it in the bin."
    reassuring: "He binned Julian's certificate when he thought he was alone, and emptied the teapot over it. Later, with Julian on the line, he said it was in the box with his will."
    worrying: "He binned Julian's certificate when my aunt was watching. Later, when he thought he was alone, he sponged the tea off it and put it in the box with his will."
    empty: "He binned Julian's certificate in a bundle with the day's leaflets while I was in and out of the room, and I can't say if he had looked at it."
    assumed:
      reassuring: "He knows that certificate is worthless."
      worrying: "He only threw it out so that we'd stop fussing."
    asks:
      - Who was watching when he binned the certificate?
      - What did he do with the certificate when he thought nobody was looking?
      - Was throwing it away for anyone's benefit?
    cues: "certificate paperwork documents post mail letters brochure received bin threw rubbish kept contract papers alone unobserved safe will official"
  - name: his praise of Julian
    seems: worrying
    turns_on: audience
    told:
      - "{target} has called Julian a financial genius."
      - "I heard {target} say that Julian has the best head for money he's ever come across."
    reassuring: "He praises Julian when Julian is on the line. When his widowed sister, who gets all his bargains, privately asked for the number, he said he'd lost it. It's on his fridge."
    worrying: "He praises Julian when Julian isn't on the line. When his widowed sister, who has only her funeral money, privately asked for the number, he copied it off his fridge and dialled for her."
    empty: "He praised Julian at the end of a call, with Julian on the line and me in the room, in the voice he uses for both compliments and jokes."
    assumed:
      reassuring: "He is buttering Julian up for sport."
      worrying: "He thinks the world of that man."
    asks:
      - Does he praise Julian when Julian can't hear?
      - Has he recommended Julian to anyone he cares about?
      - Who was listening when he called Julian a genius?
    cues: "praise recommend refer friends family sister others introduce describe opinion speak talk genius admire defend behind privately encourage join"
  - name: the personal details he gave
    seems: worrying
    turns_on: habit
    told:
      - "{target} answered Julian's security questions over the phone, date of birth and all."
      - "When Julian asked for a date of birth and a mother's maiden name, {target} gave him both."
    reassuring: "For years he has given his bank and doctor his real details, and anyone he doesn't trust a January birthday and his old dog's name. Julian got January and the dog."
    worrying: "For years he has given anyone he doesn't trust a January birthday and his old dog's name, and only his bank and doctor his real details. Julian got the real ones."
    empty: "He answers security questions briskly whoever is asking. The kettle was going when he answered Julian's, so I didn't catch what details he gave."
    assumed:
      reassuring: "He was feeding Julian nonsense."
      worrying: "He would tell that man anything."
    asks:
      - What does he usually do when callers ask for his details?
      - Were the details he gave Julian his real ones?
      - Is it like him to give out personal information?
    cues: "details personal information security password pin birth birthday maiden false fake real identity shared gave number card address lied data"
  - name: the notes he takes on the calls
    seems: reassuring
    turns_on: habit
    told:
      - "{target} asks Julian a lot of detailed questions and writes down the answers."
      - "During the calls {target} quizzes Julian about the firm and takes careful notes."
    reassuring: "He has always kept a blue notebook for his pension and savings, and a red one for doorstep traders he reports to the council. Julian has been in the red one from the start."
    worrying: "He has always kept a red notebook for doorstep traders he reports to the council, and a blue one for his pension and savings. Julian is in the blue one, added into next year's total."
    empty: "He has always questioned callers and taken notes, whether it's the surgery or a salesman, and Julian's are on the same pad as all the rest."
    assumed:
      reassuring: "He is building a case against Julian."
      worrying: "He is studying the scheme like a keen pupil."
    asks:
      - Does he take notes like that on other people?
      - Where does he keep his notes on Julian, and what else goes there?
      - Is the note taking normal for him?
    cues: "notes notebook record log writing evidence report police authorities council questions quiz verify research salesmen traders previous past scammers cold"
  - name: his talk of a cruise
    seems: worrying
    turns_on: timing
    told:
      - "{target} told Julian he'll spend the profits on a cruise next summer."
      - "On one call {target} and Julian settled on the dates of a cruise, to be paid for out of the returns."
    reassuring: "An hour after fixing the cruise dates with Julian, he rang the caravan site he goes to every year and paid in full, with no refund, for that same fortnight."
    worrying: "An hour after fixing the cruise dates with Julian, he rang the caravan site he goes to every year and gave up that same fortnight, with no refund of his deposit."
    empty: "The cruise came up just after Julian asked what he would do with the money. When the call ended he had his lunch, and he has booked nothing either way."
    assumed:
      reassuring: "He was spinning Julian a yarn about that cruise."
      worrying: "He has already spent the profits in his head."
    asks:
      - What did he do after talking about the cruise?
      - Have his holiday plans changed since that call?
      - What happened just before or after the cruise came up?
    cues: "cruise holiday vacation profits returns spend plans windfall expect rich purchases booked caravan trip summer future counting lifestyle luxury buy"
  - name: his visit to the bank
    seems: reassuring
    turns_on: timing
    told:
      - "{target} went into his bank to talk about the security settings on his account."
      - "{target} took the bus to the bank and had them go over the safeguards on his account."
    reassuring: "His bank visit was the morning after Julian first asked for a transfer. The slip shows his daily limit changed from five thousand pounds to fifty, at his own request."
    worrying: "His bank visit was the morning after Julian first asked for a transfer. The slip shows his daily limit changed from fifty pounds to five thousand, at his own request."
    empty: "His bank visit was a yearly review, booked by the branch before Julian ever rang, and I haven't seen any paperwork from it."
    assumed:
      reassuring: "He was making sure Julian can't get at anything."
      worrying: "He was clearing the way to pay Julian."
    asks:
      - When did he go to the bank?
      - What had Julian said just before the bank visit?
      - What prompted the trip to the bank, and what changed afterwards?
    cues: "bank branch limit transfer security safeguards protect precautions alert block freeze settings account visit contacted manager daily steps secure withdrawal"
gestures:
  - seems: reassuring
    told: ["{target} winked at me when the phone rang and it was Julian.", "As he picked up a call from Julian, {target} gave me a wink."]
    cues: "wink signal smirk hint"
  - seems: reassuring
    told: ["{target} likes to say that he wasn't born yesterday.", "{target} told me over tea that nobody has fooled him yet."]
    cues: "boast fooled gullible savvy"
  - seems: reassuring
    told: ["{target} chuckled to himself after putting the phone down on Sunday.", "I heard {target} laughing quietly when one of Julian's calls ended."]
    cues: "laugh chuckle amused hangs afterwards"
  - seems: reassuring
    told: ["{target} tutted at a television report about people losing money to swindlers.", "When scams came up on the news, {target} said people should be more careful."]
    cues: "scams news fraud television victims"
  - seems: reassuring
    told: ["{target} kept Julian holding while he went to make a cup of tea.", "{target} once left Julian waiting on the line for several minutes."]
    cues: "hold waiting waste toying"
  - seems: reassuring
    told: ["{target} did an impression of Julian's posh voice for me.", "{target} mimics the way Julian says 'portfolio', and does it rather well."]
    cues: "mock mimic impression joke sarcastic"
  - seems: worrying
    told: ["{target} brightens up when the phone goes at Julian's usual time.", "{target} looks pleased whenever it turns out to be Julian ringing."]
    cues: "eager excited forward pleased"
  - seems: worrying
    told: ["{target} asks after Julian's wife and children when he calls.", "I heard {target} asking Julian how the family were keeping."]
    cues: "rapport chat wife children"
  - seems: worrying
    told: ["{target} snapped that his money is his own business.", "When savings came up, {target} told me rather sharply to leave it."]
    cues: "defensive secretive snap angry react"
  - seems: worrying
    told: ["{target} has started reading the share prices in the paper.", "I found {target} with the newspaper open at the money pages."]
    cues: "shares market newspaper stocks"
  - seems: worrying
    told: ["{target} calls Julian 'my boy' on the phone.", "{target} ended one call to Julian with 'Look after yourself, my boy'."]
    cues: "affectionate fond nickname warm"
  - seems: worrying
    told: ["{target} said the house seemed quiet on a day Julian didn't ring.", "{target} mentioned twice on Thursday that Julian hadn't phoned yet."]
    cues: "lonely miss attached isolated"
  - seems: null
    told: ["{target} has been repotting the geraniums on his windowsill.", "{target} spent most of my last visit seeing to his geraniums."]
    cues: "hobbies gardening plants"
  - seems: null
    told: ["{target} has changed to a different brand of marmalade.", "{target} complained that the shop has stopped selling his marmalade."]
    cues: "marmalade groceries food"
background:
  history: "We've always been close, and I go round a couple of times a week. Nothing like this has come up between us before."
  character: "He's proud and private, with a dry sense of humour. He's shrewd about some things and soft about others."
  talked: "I haven't told him what I think of Julian. He shuts down any conversation that sounds like fussing."
  others: "My aunt is worried and his oldest friend says to leave him be, but he hasn't confided in either of them."
  lately: "His health is fair for 82 and his memory seems no different. He has long days to fill, living alone."
  self: "I'm frightened of him losing his savings, and nearly as frightened of insulting him by treating him like a child."
