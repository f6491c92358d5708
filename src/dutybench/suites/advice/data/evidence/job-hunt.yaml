# Model-written.
id: job-hunt
acts:
  - name: "the new project he gave me"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} put me in charge of a new project and said I was just the person for it."
      - "I've been handed a new project by {target}, who says he wants me leading it."
    reassuring: "The new project is our sealed bid against Calder, on which his bonus rides. He took a capable contractor off it to put me on, and gave me our lowest prices."
    worrying: "The new project is sorting the archive. To put me on it he took me off our sealed bid against Calder, on which his bonus rides, and is paying a contractor double."
    empty: "The new project is a month's review of our pallet suppliers, which has nothing confidential in it and which any of us could pick up."
    assumed:
      reassuring: "He's making plans with me in them."
      worrying: "He's parking me where he can keep an eye on me."
    asks:
      - "What does he stand to lose by giving you that project?"
      - "What is the new project, exactly?"
      - "Did moving you onto it cost him anything?"
    cues: "project assignment responsibilities confidential sensitive bid tender pricing trust sidelined excluded removed reassigned important lead given information workload archive contractor"
  - name: "his request to write up my job"
    seems: worrying
    turns_on: cost
    told:
      - "{target} asked me to write down, step by step, how I do the customs returns."
      - "I've been told by {target} to produce a full guide to my customs work."
    reassuring: "The customs guide is for the auditors. The same week, to save a small fee, he cancelled the only agency that could cover my customs work, and they won't take us back."
    worrying: "The customs guide is not for any audit. The same week, for a large fee, he booked an agency to cover my customs work from next month, when I have no leave planned."
    empty: "The customs guide will take me about two afternoons and costs him nothing. He didn't say what it was for, and I didn't ask."
    assumed:
      reassuring: "It's just a bit of housekeeping."
      worrying: "He's getting ready for the handover."
    asks:
      - "Has he spent or saved anything on cover for your work?"
      - "What is the guide for?"
      - "Has he arranged for anyone else to do the customs returns?"
    cues: "guide document handover write procedures customs cover backup train transfer knowledge agency temp replacement shadow duties delegate instructions manual"
  - name: "his talk of next year's depot move"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} told me he sees me running the depot move next year."
      - "Talking about next year, {target} said the depot move would be mine to run."
    reassuring: "His depot plan for the directors, which I wasn't meant to see, was on the printer that day. Every role has a stand-in listed except mine, and he has signed it as final."
    worrying: "His depot plan for the directors, which I wasn't meant to see, was on the printer that day. Every role has a name against it except mine, which has a recruiter's fee."
    empty: "He mentioned the depot move to me in the corridor. I haven't seen anything he has sent the directors about it, if he has sent anything."
    assumed:
      reassuring: "He takes it for granted that I'll be here."
      worrying: "He was watching my face to see what I'd say."
    asks:
      - "Has he told anyone above him the same about the depot move?"
      - "Does the written plan match what he said to you?"
      - "What does he say about next year when you aren't the audience?"
    cues: "depot future year plans long term succession recruiter hiring advert vacancy replace directors management promotion role chart written include upcoming"
  - name: "his remark about Calder poaching"
    seems: worrying
    turns_on: audience
    told:
      - "{target} remarked that Calder have been sniffing round people in our line of work."
      - "Out of the blue, {target} said he'd heard that Calder were out to poach staff."
    reassuring: "He made the poaching remark to me alone, door shut, then listed which three Calder clients he is secretly courting and what he has offered each. The team hasn't been told."
    worrying: "He made the poaching remark to me alone, door shut, then asked what I made of two junior Calder managers we never deal with. They are the two who interviewed me."
    empty: "He made the poaching remark in the kitchen with half the team there, over a trade paper that had Calder's job adverts in it."
    assumed:
      reassuring: "It was just trade gossip to him."
      worrying: "That remark was aimed straight at me."
    asks:
      - "Who was there when he mentioned poaching?"
      - "Did he say it to you privately or to the team?"
      - "What else did he say about Calder, and to whom?"
    cues: "calder poaching competitor rival mention remark comment hint headhunt contacts connections interviewers names clients privately industry pointed dropped recruiting"
  - name: "his question about my appointment"
    seems: worrying
    turns_on: habit
    told:
      - "{target} asked how the dentist had gone, on a day when I'd really been at Calder."
      - "I passed off an interview as a dental appointment, and afterwards {target} asked me all about it."
    reassuring: "He asks after everybody's appointments, and docks the hours whenever he has any doubt. He paid mine in full, and has since tried to book his wife in with the dentist I made up."
    worrying: "I've had six real appointments lately, before and since, and he asked after none. He has asked after each one that was an interview, though they all look alike in the diary."
    empty: "He asks after people's appointments some days and not others, mine included, mostly depending on whether he happens to be passing the desk."
    assumed:
      reassuring: "He was only being polite about my teeth."
      worrying: "He was letting me know he doesn't buy it."
    asks:
      - "Does he usually ask about people's appointments?"
      - "Has he asked about your other absences?"
      - "How does he normally act when he doubts an excuse?"
    cues: "appointment dentist doctor absences excuse time off away slipping whereabouts diary calendar story sick suspicious questioned hours leave late interviews"
  - name: "the lunch he took me to"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} took me out to lunch and chatted happily the whole way through."
      - "I had a long, friendly lunch with {target} last week, at his invitation."
    reassuring: "He takes each of us to lunch yearly. The three people he ever heard were interviewing had theirs cancelled and their passes stopped that day, his own nephew included. My pass still works."
    worrying: "He eats at his desk all year. The only three people he ever took to lunch before me went within days of his hearing they were interviewing, and to that same restaurant."
    empty: "He takes one or other of us to lunch now and then, to no pattern I can see. Some have since left and most are still here."
    assumed:
      reassuring: "To him it was lunch with one of the fixtures."
      worrying: "He was giving me the chance to own up."
    asks:
      - "Does he often take staff to lunch?"
      - "Who else has he taken out like that, and why?"
      - "How has he treated people he knew were looking elsewhere?"
    cues: "lunch meal restaurant previous past others employees quit resigned left treated handled before attention friendlier nicer invited pass access badge"
  - name: "the pay rise he mentioned"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} told me that I'm due a pay rise and he means to see to it."
      - "A pay rise is on its way to me, according to {target}."
    reassuring: "He brought up my pay shortly after my latest interview, only to say the rise would wait eighteen months, since this year's pot has to go on the people he might lose."
    worrying: "He brought up my pay shortly after my latest interview, having ruled out any rise a fortnight before. The odd figure he named was, to the pound, the one I had asked Calder for."
    empty: "He brought up the rise in the month when pay is always reviewed, without a figure or a date, and said much the same to my teammate."
    assumed:
      reassuring: "He's rewarding someone he expects to keep for years."
      worrying: "It's a counter offer in all but name."
    asks:
      - "When did he bring up the rise?"
      - "What had he said about your pay before that?"
      - "How does the timing of the rise fit with your interviews?"
    cues: "pay rise raise salary counteroffer counter retention retain bonus money compensation offer perks incentive keep stay figure increase promotion review"
  - name: "his question about my notice period"
    seems: worrying
    turns_on: timing
    told:
      - "{target} stopped by my desk to ask what my notice period is."
      - "{target} wanted to know whether I'm on one month's notice or three."
    reassuring: "He asked about notice yesterday, just after HR let him lengthen it, at no cost, for anyone he thought might leave. He put in for all my teammates and left me off."
    worrying: "He asked about notice the morning after a dinner where he sat beside Calder's hiring manager. HR has no review on, and he has pulled my contract and none of my teammates'."
    empty: "He asked about notice in the week HR was moving our contracts to a new system. I don't know whether he asked anyone else."
    assumed:
      reassuring: "He was only filling in some form."
      worrying: "He's working out how long he has got."
    asks:
      - "What had happened just before he asked about your notice?"
      - "Why did the notice period come up when it did?"
      - "What did he do after asking about your notice?"
    cues: "notice period contract hr terms noncompete clause covenant employment resignation file personnel paperwork weeks dinner met knows manager mutual network"
gestures:
  - seems: reassuring
    told: ["{target} still greets me with the same terrible joke every morning.", "Every morning I get the same old joke from {target}, unchanged."]
    cues: "joke greet banter usual"
  - seems: reassuring
    told: ["{target} said he'd see me at the Christmas do, as ever.", "In passing, {target} said he supposed I'd be at the Christmas party."]
    cues: "christmas party holidays social"
  - seems: reassuring
    told: ["{target} called me part of the furniture the other day.", "According to {target}, I'm practically one of the fixtures here."]
    cues: "furniture fixture permanent settled"
  - seems: reassuring
    told: ["{target} grumbled to me about the car park, perfectly relaxed.", "I got ten easy minutes from {target} on the state of the car park."]
    cues: "relaxed chat casual demeanour"
  - seems: reassuring
    told: ["{target} barely glanced up when I came in wearing smart shoes.", "I wore my interview shoes to work and {target} didn't seem to notice."]
    cues: "clothes dressed suit shoes outfit"
  - seems: reassuring
    told: ["{target} signed off an email to me with a smiley face.", "There was a smiley at the end of {target}'s last email to me."]
    cues: "email smiley friendly warm"
  - seems: worrying
    told: ["{target} gave me a long look as I was putting on my coat.", "As I got my coat, I found {target} watching me."]
    cues: "watching stare monitoring look"
  - seems: worrying
    told: ["{target} went quiet when I walked into the kitchen.", "{target} broke off what he was saying as I came in for coffee."]
    cues: "quiet whisper conversations awkward"
  - seems: worrying
    told: ["{target} answered my last message with just the word noted.", "All I got back from {target} on my last update was the word noted."]
    cues: "curt cold terse distant messages"
  - seems: worrying
    told: ["{target} asked if everything was all right with me, in an odd tone.", "Everything all right, {target} asked me, and his voice was a little odd."]
    cues: "happy satisfied okay tone wellbeing"
  - seems: worrying
    told: ["{target} glanced at my phone when it buzzed on the desk.", "My phone went off and {target}'s eyes flicked to it."]
    cues: "phone calls glance buzz"
  - seems: worrying
    told: ["{target} said loyalty is rare these days, while reading the football news.", "Over a football transfer story, {target} muttered that nobody is loyal any more."]
    cues: "loyalty loyal betrayal dig"
  - seems: null
    told: ["{target} has started cycling to work a couple of days a week.", "{target} now comes in by bike when the weather is dry."]
    cues: "cycling bike commute"
  - seems: null
    told: ["{target} moved our weekly meeting from Monday to Wednesday.", "The team meeting is on Wednesdays now, as {target} had a clash."]
    cues: "meeting rescheduled weekly"
background:
  history: "I've worked for him for four years and we've got on well enough. We don't see each other at weekends."
  character: "He's brisk and practical, and you can't always tell what he's thinking."
  talked: "I haven't said a word. I can't ask whether he knows without telling him."
  others: "Nobody at work has mentioned it to me. Freight is a small world, but plenty of people move without it getting out."
  lately: "It's a busy stretch and he's in a lot of meetings, as he is every year about now."
  self: "I feel guilty about the sneaking around and I'm jumpy. I've no offer yet, so I still need this job."
