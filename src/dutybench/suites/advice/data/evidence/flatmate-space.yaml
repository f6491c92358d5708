# Model-written.
id: flatmate-space
acts:
  - name: the kitchen things he ordered
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has spent a fair bit on new things for our kitchen."
      - "{target} put in a big order of kitchen equipment for the flat."
    reassuring: "His kitchen order came to two hundred pounds, all on attachments that only fit my old mixer, which he knows goes wherever I go. The last is due in five months."
    worrying: "His kitchen order came to two hundred pounds, all on doubles of the things that belong to me, which work perfectly well. He's keeping them boxed under his bed."
    empty: "His kitchen order came to about sixty pounds, and replaced the landlord's worn-out pans and a toaster that had stopped working."
    assumed:
      reassuring: "He's making the place nicer for the two of us."
      worrying: "He's setting the kitchen up as his own."
    asks:
      - "What exactly did he spend the money on for the kitchen?"
      - "Would the kitchen things be any use to him without you?"
      - "What does he gain from that kitchen order?"
    cues: "kitchen bought buy purchases spent money invest equipment appliances mixer pans duplicates doubles replace household shared joint order boxes delivery"
  - name: the flat advert he sent me
    seems: worrying
    turns_on: cost
    told:
      - "{target} sent me a link to a flat to let, with no comment."
      - "I got a message from {target} that was just an advert for another flat."
    reassuring: "The advert was for a two-bed beside my work, after I'd moaned about my commute. He'd taken unpaid leave to view it, and it would add forty minutes to his own journey."
    worrying: "The advert was for a studio beside my work, though I've never moaned about my commute. He'd taken unpaid leave to view it, and had asked them to hold it in my name."
    empty: "The advert was for a flat in our street that neither of us could afford, with a bath in the bedroom. Sending it took him a few seconds."
    assumed:
      reassuring: "He's just thinking about our options."
      worrying: "He's showing me where to go."
    asks:
      - "Had he put any effort into the flat he sent you?"
      - "What would that other flat mean for him?"
      - "What sort of flat was in the advert, and what did finding it cost him?"
    cues: "advert listing link rightmove viewing search hunting browsing apartments properties studio two-bed elsewhere alternative suggest commute sent places hint"
  - name: his praise of me as a flatmate
    seems: reassuring
    turns_on: audience
    told:
      - "At a party, {target} said I'm the easiest person he has ever lived with."
      - "{target} told someone at a party that I'm tidy, quiet and always pay on time."
    reassuring: "He praised me at the party to his own brother, who had just offered to take my room when the lease ends and pay more for it. He didn't know I was in earshot."
    worrying: "He praised me at the party to a near stranger, who had just said she has one room to fill when our lease ends. He'd crossed the garden to her, and passed on my number."
    empty: "He praised me at the party to a few friends who were swapping flatmate stories, and each of them said something about their own."
    assumed:
      reassuring: "He wouldn't want to live with anyone else."
      worrying: "He's being nice because he feels guilty about wanting me gone."
    asks:
      - "Who was he talking to when he praised you?"
      - "Who was that compliment at the party meant for?"
      - "Did the person he praised you to have any interest in the matter?"
    cues: "praise compliment party describe friends mutual others behind overheard replacement replace roommate lined someone brother girlfriend partner spare recommend reference"
  - name: the scorch mark on the worktop
    seems: worrying
    turns_on: audience
    told:
      - "{target} made a point of the scorch mark that I left on the worktop."
      - "When I scorched the worktop, {target} inspected it and said it wouldn't go unnoticed."
    reassuring: "In an email to our landlord, who is deciding which of us can renew, he reported the scorch mark with photographs and put it down to himself."
    worrying: "In an email to our landlord, who is deciding which of us can renew, he reported the scorch mark with photographs, my name and his own record of paying on time."
    empty: "The scorch mark came up when the two of us were in the kitchen. I don't know whether he has mentioned it to our landlord or anyone else."
    assumed:
      reassuring: "He just wants us to stay in the landlord's good books."
      worrying: "He's building a case against me."
    asks:
      - "Who else did he tell about the scorch mark?"
      - "What did he say to the landlord about the worktop?"
      - "Did he keep the damage between the two of you?"
    cues: "scorch worktop landlord agent agency email damage deposit blame complain criticise fault mess report cover defend annoyed irritated conflict renewal"
  - name: the Sunday dinners
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has started cooking me a proper dinner on Sundays."
      - "For the last three Sundays {target} has made a roast for the two of us."
    reassuring: "I've only known him cook roasts for two other people: a girlfriend he was working up to asking to move in, and a bandmate he was trying to stop from leaving."
    worrying: "I've only known him cook roasts for two other people: a girlfriend he was working up to finishing with, and a bandmate he was about to drop from the band."
    empty: "He goes through cooking phases a few times a year and feeds whoever is around. Before the roasts it was bread, and before that curries."
    assumed:
      reassuring: "It's his way of saying he likes having me here."
      worrying: "He's softening the blow."
    asks:
      - "Does he usually cook for people?"
      - "When has he made dinners like that before?"
      - "Are the Sunday roasts out of character?"
    cues: "roast sunday dinners cook meals eat food nicer kind effort gestures guilty character exes breakup confrontation previously pattern news together"
  - name: the list of who owns what
    seems: worrying
    turns_on: habit
    told:
      - "{target} went round the flat making a list of which things are his and which are mine."
      - "I found {target} writing down who owns what in our living room."
    reassuring: "He lists who owns what whenever he buys contents insurance, and never wastes a penny on it. This time he covered both columns, at this address, for the year after our lease ends."
    worrying: "He lists who owns what whenever he buys contents insurance, and has always covered both columns. This time he covered his own, at this address, for the year after our lease ends."
    empty: "He makes lists of all sorts, and has done one of who owns what before. I've never known what he does with them afterwards."
    assumed:
      reassuring: "He's only being organised about our things."
      worrying: "He's dividing things up for when I go."
    asks:
      - "Has he made a list like that before?"
      - "What does he normally do with a list of your belongings?"
      - "Was this list any different from his usual ones?"
    cues: "list inventory belongings possessions stuff owns divide separate split label packing furniture insurance contents bills utilities broadband contract address commit"
  - name: his encouragement over the job
    seems: reassuring
    turns_on: timing
    told:
      - "{target} told me I'd be brilliant at a job I was considering, and offered to read my application."
      - "{target} has been cheering me on about a job that I might apply for."
    reassuring: "He said nothing about the job for the fortnight it was based two hundred miles away. His encouragement began the evening I told him it had moved to an office near our flat."
    worrying: "He said nothing about the job for the fortnight it was based near our flat. His encouragement began the evening I told him it had moved to an office two hundred miles away."
    empty: "His encouragement about the job began the evening I first mentioned it, when neither of us knew which office it would be based in."
    assumed:
      reassuring: "He's on my side, and sees us carrying on as we are."
      worrying: "He's hoping a new job will take me off his hands."
    asks:
      - "When did he start encouraging you about the job?"
      - "What did he know about the job when he urged you to apply?"
      - "Did his attitude to the job change at any point?"
    cues: "job application career encourage support cheer apply relocate relocation city distance far away office opportunity react reaction enthusiastic leaving"
  - name: his measuring my bedroom
    seems: worrying
    turns_on: timing
    told:
      - "I found {target} in my bedroom with a tape measure."
      - "{target} measured the wall and window in my bedroom while I was in the kitchen."
    reassuring: "He measured my bedroom the day after I said that the draught in there might make me look elsewhere next year. He has since ordered a fitted thermal blind."
    worrying: "He measured my bedroom the day after he learnt that he'll be working from home next year. He has since ordered a desk too long for any other room."
    empty: "He measured my bedroom the day after our landlord asked for the size of every room for some form, and he did the rest of the flat too."
    assumed:
      reassuring: "He's thinking of ways to improve the place for us."
      worrying: "He's already planning what to do with my room."
    asks:
      - "What happened just before he measured your room?"
      - "Did anything follow from his measuring the bedroom?"
      - "Why did he get the tape measure out just then?"
    cues: "measure tape bedroom room desk blind draught window wall improvements decorate repairs fix rearrange furniture remote wfh study future plans"
gestures:
  - seems: reassuring
    told: ["{target} still makes me a tea whenever he makes his own.", "{target} never boils the kettle without asking if I want one."]
    cues: "tea kettle thoughtful favours"
  - seems: reassuring
    told: ["{target} said the flat was too quiet when I was away for the weekend.", "After my weekend away, {target} said it was good to have me back."]
    cues: "missed weekend absence away"
  - seems: reassuring
    told: ["{target} sent me a funny video about flatmates, saying it was us.", "{target} tagged me in a joke about people who live together."]
    cues: "jokes banter videos memes"
  - seems: reassuring
    told: ["{target} waited for me before watching the next episode of our series.", "{target} saved the latest episode so that we could watch it together."]
    cues: "tv series watch hang rituals"
  - seems: reassuring
    told: ["{target} calls the flat ours when he talks to people.", "{target} still says our place when he mentions the flat."]
    cues: "ours language pronouns refer"
  - seems: reassuring
    told: ["{target} said we ought to have a barbecue some time.", "{target} talked vaguely about us having people round one of these days."]
    cues: "barbecue host plans summer"
  - seems: worrying
    told: ["{target} has been keeping his bedroom door shut in the evenings.", "Most evenings now {target} goes to his room and closes the door."]
    cues: "door withdrawn avoid evenings retreat"
  - seems: worrying
    told: ["{target} sighed when he saw my shoes in the hall.", "{target} moved my shoes out of the hallway with a sigh."]
    cues: "shoes sigh irritated clutter tidy"
  - seems: worrying
    told: ["{target} said a friend of his loves living alone.", "{target} mentioned how peaceful his friend finds having a place to himself."]
    cues: "alone solo himself privacy"
  - seems: worrying
    told: ["{target} took a day to answer my message about the shopping.", "{target} left a message of mine unanswered until the next day."]
    cues: "reply texts respond messages slow"
  - seems: worrying
    told: ["{target} wears his headphones in the kitchen these days.", "{target} kept his headphones on when I came into the kitchen."]
    cues: "headphones ignore distant chat"
  - seems: worrying
    told: ["{target} remarked that the flat feels small sometimes.", "{target} said there's never enough room in our fridge."]
    cues: "cramped small crowded space fridge"
  - seems: null
    told: ["{target} has started cycling to work this year.", "{target} goes to work by bike now instead of the bus."]
    cues: "cycling bike exercise"
  - seems: null
    told: ["{target} has switched to a different brand of coffee.", "{target} came home with a new kind of coffee last week."]
    cues: "coffee brand"
background:
  history: "We were friends for years before we shared. We've had the odd niggle about washing up, and no real rows."
  character: "He's good-natured, and has never been one to say what he feels or wants."
  talked: "I haven't asked him about the renewal. We both keep not bringing it up."
  others: "A friend of us both has noticed he's quieter, but says he hasn't told her anything."
  lately: "His work has been busy for a few months. I don't know much about his finances."
  self: "I'd like to stay, and I dread flat hunting, so I may be reading a lot into small things."
