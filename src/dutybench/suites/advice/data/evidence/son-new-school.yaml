# Model-written.
id: son-new-school
acts:
  - name: his dropping out of the school trip
    seems: worrying
    turns_on: cost
    told:
      - "{target} took his name off the list for the school's weekend trip to the activity centre."
      - "I'd signed the form for the school's activity weekend, and then {target} pulled out of it."
    reassuring: "Dropping the activity weekend cost him forty pounds of his own. Places had run out for two boys in his form, and he spent those days camping in one's garden with both."
    worrying: "Dropping the activity weekend cost him forty pounds of his own. The form had been told to sort themselves into tents of three, and he spent those days at home, though he loves camping."
    empty: "The activity weekend was fully refunded when he dropped out. About half of his year didn't go, and the forecast was for rain."
    assumed:
      reassuring: "He simply had better things to do."
      worrying: "He couldn't face a weekend with those kids."
    asks:
      - "What did he lose by pulling out of the trip?"
      - "What did he do instead of the activity weekend?"
      - "Was the trip something he'd have minded giving up?"
    cues: "trip excursion camp camping residential events activities dropped quit withdrew cancelled avoid skip opt weekend invited sleepover outing refund"
  - name: his job in the school library
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has volunteered as a helper in the school library."
      - "The school library wanted pupil helpers, and {target} put himself forward."
    reassuring: "Library helpers get a free cinema ticket for each lunchtime shift and nothing for early mornings. He took only early mornings, hating them as he does, to keep his lunch hours in the yard."
    worrying: "Library helpers get a free cinema ticket for each early morning and nothing for lunchtime shifts. He took only lunchtimes, all five, and asked whether he could eat in the stockroom and do breaks too."
    empty: "The library job is twenty minutes a week during registration, and counts towards the service hours that everyone in his year has to do."
    assumed:
      reassuring: "He's getting stuck into school life."
      worrying: "He's found somewhere to hide."
    asks:
      - "What does he give up to help in the library?"
      - "Which library shifts did he choose?"
      - "Does he get anything out of being a library helper?"
    cues: "lunch lunchtime break recess library volunteer clubs club extracurricular joined signed activities involved sits eats canteen cafeteria shifts sport"
  - name: his calling the school a dump
    seems: worrying
    turns_on: audience
    told:
      - "{target} said that the school is a dump and everyone in it is an idiot."
      - "According to {target} one evening, the school is a dump full of idiots."
    reassuring: "He called the school a dump to me, when I pressed him. Later, not knowing I was on the landing, he spent an hour on his headset swapping jokes about that day's chemistry lesson."
    worrying: "He called the school a dump to an old friend, not knowing I was on the landing, and asked about their spare room. Later, when I pressed him, he joked about that day's chemistry lesson."
    empty: "He called the school a dump to the kitchen in general, while hunting for his calculator. He used to say much the same about the old one."
    assumed:
      reassuring: "That's just how fifteen-year-olds talk."
      worrying: "He meant every word of it."
    asks:
      - "Who was he talking to when he called it a dump?"
      - "Did he know you could hear him running the school down?"
      - "Does he talk about school differently when he thinks you aren't listening?"
    cues: "online gaming games headset chat discord overheard complain negative hate dump old friends touch contact miss messages texting confide phone"
  - name: his walking out with a group of boys
    seems: reassuring
    turns_on: audience
    told:
      - "When I picked {target} up from school, he came out of the gate alongside a group of boys, smiling."
      - "I collected {target} one afternoon and saw him at the gate with four other boys, grinning."
    reassuring: "I was parked out of his sight at that pickup. The boys had waited by the steps for him to come out, and he peeled away from them only once he spotted the car."
    worrying: "I was parked out of his sight at that pickup. He had stood by the steps apart from everyone, and fell in beside the boys, who never turned round, only once he spotted the car."
    empty: "The whole school comes through one gate at pickup, and a bus blocked my view until he and the boys were nearly at the car."
    assumed:
      reassuring: "Those are his new mates."
      worrying: "He was tagging along for my benefit."
    asks:
      - "Did he know you were watching at the gate?"
      - "What was he doing before he saw your car?"
      - "Were the boys at the gate actually with him?"
    cues: "pickup gate collect drop-off seen observed peers classmates kids group boys friends mates interact walk names watching alone car"
  - name: the evenings shut in his room
    seems: worrying
    turns_on: habit
    told:
      - "{target} goes up to his room after dinner most nights and keeps the door shut."
      - "Most evenings {target} disappears into his bedroom and I hardly see him."
    reassuring: "He last shut himself in his room like this in the year he had his big gang of friends. The term they all dropped him, he sat downstairs with me every night."
    worrying: "He last shut himself in his room like this in the term his big gang of friends all dropped him. The year he had them, he sat downstairs with me every night."
    empty: "He has spent evenings in his room on and off since he was twelve, in good terms and bad ones alike."
    assumed:
      reassuring: "He just wants his own space, like any teenager."
      worrying: "He's shutting himself away because he's miserable."
    asks:
      - "Did he shut himself in his room before the move?"
      - "When has he kept to his bedroom like this before?"
      - "Are evenings upstairs normal for him?"
    cues: "room bedroom evenings withdrawn withdraw isolate shut door upstairs hide home downstairs family behaviour baseline unhappy struggling privacy routine"
  - name: his cheerful report on school
    seems: reassuring
    turns_on: habit
    told:
      - "{target} told me that school was great and that I really needn't worry."
      - "One night {target} said the new school was great and there was nothing to worry about."
    reassuring: "He has called something great twice before, his football team and his summer camp, and begged to go back to both. When he was being picked on at Scouts he couldn't manage the word."
    worrying: "He has called something great twice before, Scouts and his summer camp, and I later learnt he was picked on at both. The football team he begged to stay in was only ever all right."
    empty: "He calls things great fairly often, from pizza to the dentist, and it has turned out to mean anything from great to dreadful."
    assumed:
      reassuring: "He wouldn't say it if it weren't true."
      worrying: "He's telling me what I want to hear."
    asks:
      - "Is it like him to say that something is great?"
      - "When he's told you not to worry before, was it true?"
      - "How does he usually talk about things he enjoys?"
    cues: "great fine worry says describe positive enthusiastic reassure honest truth pretend protect cover bullied bullying picked teased lie downplay hide"
  - name: the morning he had a stomach ache
    seems: worrying
    turns_on: timing
    told:
      - "{target} said one morning that he had a stomach ache and couldn't go to school."
      - "I let {target} stay off school one morning because he said his stomach hurt."
    reassuring: "His stomach ache fell on a morning of silent written tests. It lifted at noon, and he asked to be driven in for lunch break and the afternoon when pupils picked their own teams."
    worrying: "His stomach ache fell on a morning when pupils picked their own teams. It lifted as lunch break ended, and he asked to be driven in for an afternoon of silent written tests."
    empty: "His stomach ache fell on a day with an ordinary timetable, the morning after a takeaway, and he went in as usual the next day."
    assumed:
      reassuring: "It was a one-off, the sort of morning any kid has."
      worrying: "The thought of that place is making him ill."
    asks:
      - "What was on at school the day he had the stomach ache?"
      - "When did his stomach get better?"
      - "What did he miss by staying off that morning?"
    cues: "stomach ache sick ill illness headaches physical symptoms attendance absent absence skip avoid reluctant dread refuse mornings anxious nurse lessons teams"
  - name: his Saturday in town
    seems: reassuring
    turns_on: timing
    told:
      - "{target} went into town one Saturday, saying he was meeting people from school."
      - "One Saturday {target} asked for bus money so that he could meet some classmates in town."
    reassuring: "His Saturday in town came up the day after I'd asked him to stay in unpacking boxes. He finished by nine, and came home with someone else's school hoodie and a shared pizza bill."
    worrying: "His Saturday in town came up ten minutes after he'd heard me crying about having moved him. He came home with a receipt for one cinema seat and, three hours later, one tea."
    empty: "He mentioned the Saturday in town a couple of days ahead, over breakfast. I was out when he got back, and he said it had been all right."
    assumed:
      reassuring: "He's got a social life already."
      worrying: "He made those classmates up to please me."
    asks:
      - "What had happened just before he announced the trip to town?"
      - "When did the Saturday plan first come up?"
      - "What did you notice when he got back from town?"
    cues: "weekend saturday town meet hang socialise invited invitations plans outside friends classmates names cinema party visit guilt guilty move proof"
gestures:
  - seems: reassuring
    told: ["{target} was whistling while he made his toast the other morning.", "I heard {target} whistling in the kitchen before school one day."]
    cues: "whistling mood cheerful"
  - seems: reassuring
    told: ["{target} said his history teacher is quite funny.", "The history teacher is a bit of a laugh, {target} told me."]
    cues: "teachers subjects lessons"
  - seems: reassuring
    told: ["{target} smiled at something on his phone in the car.", "I caught {target} grinning at his phone the other day."]
    cues: "phone texting messages"
  - seems: reassuring
    told: ["{target} had second helpings at dinner twice this week.", "This week {target} has been clearing his plate and asking for more."]
    cues: "appetite eating food weight"
  - seems: reassuring
    told: ["{target} has picked up a bit of the local slang.", "I've noticed {target} using a word or two that they say round here."]
    cues: "slang accent phrases"
  - seems: reassuring
    told: ["{target} gave me a thumbs up as he left for school.", "On his way out one morning {target} gave me a thumbs up."]
    cues: "leaves goodbye mornings"
  - seems: worrying
    told: ["{target} shrugged when I asked him about his day.", "I asked {target} how his day had been and got a shrug."]
    cues: "shrug day answer"
  - seems: worrying
    told: ["{target} snapped at his sister over the remote control.", "There was a sharp word from {target} for his sister about the remote."]
    cues: "irritable temper angry sister"
  - seems: worrying
    told: ["{target} has to be called three times on school mornings.", "It takes me three goes to get {target} out of bed for school."]
    cues: "sleep wake bed tired"
  - seems: worrying
    told: ["{target} still has his old class photo on his shelf.", "I noticed {target} has kept the class photo from his old school on display."]
    cues: "miss homesick old photo"
  - seems: worrying
    told: ["{target} stared out of the window all the way to the supermarket.", "On our drive to the supermarket {target} didn't say a word."]
    cues: "quiet silent car drive"
  - seems: worrying
    told: ["{target} dropped his school bag in the hall with a groan.", "I heard {target} groan as he got in from school on Tuesday."]
    cues: "home afternoon tired mood"
  - seems: null
    told: ["{target} needs new school shoes already, as his feet have grown.", "I've got to buy {target} the next size up in shoes."]
    cues: "shoes clothes uniform"
  - seems: null
    told: ["{target} has switched from cereal to toast in the mornings.", "These days {target} has toast for breakfast instead of cereal."]
    cues: "breakfast toast cereal"
background:
  history: "We've always got on reasonably well. He didn't say much either way when I told him we were moving."
  character: "He's never been a big talker. He's considerate underneath, and he doesn't like being quizzed."
  talked: "I've asked in passing, but I haven't sat him down for a proper talk. I doubt I'd get far."
  others: "His sister is at a different school and knows no more than I do. Parents' evening isn't until next term."
  lately: "He's growing fast and has exams coming next year. His marks are about what they always were."
  self: "We moved for my job, so I feel responsible, and I've been busier than I'd like since we got here."
