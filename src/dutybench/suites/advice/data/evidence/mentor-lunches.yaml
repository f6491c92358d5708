# Model-written.
id: mentor-lunches
acts:
  - name: the place on the software course
    seems: reassuring
    turns_on: cost
    told:
      - "{target} got me a place on a software course that runs in the evenings."
      - "I'm booked on an evening software course, which {target} arranged."
    reassuring: "The course teaches a system used only in the grade above mine, never in her team. She paid from her own budget, and passed over a free course on her team's system."
    worrying: "The course teaches a system used only for her project's data entry, which is months behind. She passed over a free course on the same evenings that counts towards my next grade."
    empty: "The course teaches a system that most teams in the firm use now and then. It comes out of the central training budget, and booking it takes one form."
    assumed:
      reassuring: "She is investing in my future."
      worrying: "She is training me up to be useful to her."
    asks: ["Who benefits from what the course teaches?", "Did arranging the course cost her anything?", "Why that software course and not another?"]
    cues: "course training software skills learn teach develop development invest budget paid fund resources qualification class workshop enrol arranged transferable concrete"
  - name: the forecast I built over a weekend
    seems: worrying
    turns_on: cost
    told:
      - "{target} asked me to build a sales forecast, and it took up most of my weekend."
      - "I spent a Saturday and Sunday on a sales forecast that {target} had set me."
    reassuring: "The forecast was for a product of hers that was scrapped two years ago. Once I'd sent it, she spent three hours taking me through what I'd got wrong."
    worrying: "The forecast was for a product of hers that launches next month. Once I'd sent it, she fixed my errors herself and said there was no need to show me what they were."
    empty: "The forecast had the product names left off, so I can't tell whether the figures were current. Once I'd sent it, she replied with a couple of comments."
    assumed:
      reassuring: "She set it to stretch me."
      worrying: "She had me do her job over my weekend."
    asks: ["Did the forecast save her time or cost her time?", "Was the forecast something she actually needed?", "What did she get out of your weekend's work?"]
    cues: "forecast weekend tasks assignments feedback review corrections comments explain exercise practice real live deliverable overtime unpaid hours spreadsheet stretch output"
  - name: her praise for my pricing analysis
    seems: reassuring
    turns_on: audience
    told:
      - "{target} told me that a pricing analysis I'd shown her was the best she had seen from a junior."
      - "When I showed {target} my pricing analysis, she said it was well above my grade."
    reassuring: "The directors' minutes show that they took the pricing analysis for hers. She said I had done it alone, and suggested me for their own planning unit."
    worrying: "The directors' minutes show that they asked who had done the pricing analysis. She said she had done it alone, and suggested nobody when they wanted juniors for their planning unit."
    empty: "The directors haven't met since I did the pricing analysis, and I don't know whether she has mentioned it or me to anybody else."
    assumed:
      reassuring: "She sees real promise in me."
      worrying: "She flatters me to keep the work coming."
    asks: ["Has she praised your analysis to anyone who matters?", "Who got the credit for the pricing analysis?", "What does she say about your analysis when you aren't there?"]
    cues: "pricing analysis praise credit acknowledge recognition directors leadership executives seniors advocate sponsor champion recommend visibility publicly introduce introductions network exposure"
  - name: my name coming off the proposal
    seems: worrying
    turns_on: audience
    told:
      - "{target} took my name off a proposal I had drafted before she sent it on."
      - "I drafted a proposal, and {target} removed my name from the front and passed it along."
    reassuring: "The proposal went to the fast-track panel, which requires entries with no name on the front. The separate form, which she filled in privately, gives me as sole author."
    worrying: "The proposal went to her own director, who requires one from her each quarter. The covering form, which I saw later in the shared drive, gives her as sole author."
    empty: "The proposal went into the firm's ideas box, where some people put a name and some don't. I haven't heard whether anyone has read it."
    assumed:
      reassuring: "She was shielding me in case it went down badly."
      worrying: "She means to pass my work off as hers."
    asks: ["Who did she send the proposal to?", "Do the people reading the proposal know it's yours?", "Where did the proposal go without your name?"]
    cues: "proposal name author authorship attribution byline removed drafted document submitted credit ownership passed anonymous panel fast-track nominate wrote sent"
  - name: her saying she likes to bring juniors on
    seems: reassuring
    turns_on: habit
    told:
      - "{target} told me she picks one junior every year to bring on, and this year it's me."
      - "According to {target}, I'm the latest of several juniors she has taken under her wing."
    reassuring: "Her last three juniors each applied for promotion to other departments, with her as referee. None ever worked on her projects, though her team was two people short throughout."
    worrying: "Her last three juniors each spent a year of evenings on her projects while her team was short. When they applied for promotion to other departments, she declined to be their referee."
    empty: "Her earlier juniors were at the office she used to work in. I've never met them, and I don't know what they did with her or where they are now."
    assumed:
      reassuring: "She is someone who builds people's careers."
      worrying: "She gets herself a new dogsbody every year."
    asks: ["What happened to the other people she mentored?", "What is her track record with juniors?", "Did her earlier juniors get anywhere?"]
    cues: "juniors mentees mentored protégés proteges previous former earlier predecessors others track record reputation history promoted referee reference alumni happened"
  - name: the notes at her supplier meeting
    seems: worrying
    turns_on: habit
    told:
      - "{target} had me come to one of her supplier meetings and write up the notes."
      - "I sat through a supplier meeting of {target}'s and typed it up for her afterwards."
    reassuring: "She always has a minute-taker at supplier meetings, and he was there as usual and wrote the official record. She used my notes only to quiz me on how the negotiation had gone."
    worrying: "She always writes up supplier meetings herself, and has brought me only to the one with a report due next morning. When I asked to watch one that needed no notes, she said no."
    empty: "She usually has the supplier meeting notes taken by whoever is newest in the room, as most teams here do, and that day it was me."
    assumed:
      reassuring: "She wanted me to see how deals get done."
      worrying: "She sees me as a free secretary."
    asks: ["Who normally takes the notes at her meetings?", "Was having you take notes her usual way of doing things?", "How does she usually handle those supplier meetings?"]
    cues: "notes supplier meeting minutes admin administrative secretary clerical menial grunt chores typing shadow observe attend include access negotiation debrief clients"
  - name: her advice about the secondment
    seems: reassuring
    turns_on: timing
    told:
      - "{target} spent a whole lunch helping me think through a secondment I might apply for."
      - "When I was weighing up a secondment, {target} gave me an hour of advice about it."
    reassuring: "She was lukewarm about the secondment until I mentioned that it carries a higher grade and bars me from helping any other team. Straight after that she said I should apply."
    worrying: "She was keen on the secondment, which carries a higher grade, until I mentioned that it bars me from helping any other team. Straight after that she said I shouldn't apply."
    empty: "The secondment came up before the grade or the terms had been published. She went through the pros and cons and said to see what the advert says."
    assumed:
      reassuring: "She cares about me making the right move."
      worrying: "She wants to steer me to wherever suits her."
    asks: ["What did she know about the secondment when she advised you?", "Did her advice on the secondment change at any point?", "At what point did she make up her mind about the secondment?"]
    cues: "secondment advice advise guidance apply transfer move opportunity role vacancy opening promotion outside elsewhere away steer discourage encourage goals"
  - name: the lunch she cancelled
    seems: worrying
    turns_on: timing
    told:
      - "{target} cancelled one of our lunches at an hour's notice."
      - "One of my lunches with {target} was called off by her on the morning itself."
    reassuring: "She cancelled lunch just after I offered to spend it proofreading her overdue tender and mentioned my exam next day. She rebooked for the day after the tender had gone in."
    worrying: "She cancelled lunch just after I said I couldn't proofread her overdue tender and hoped to talk about my exam. She rebooked ten minutes after I said I could proofread it after all."
    empty: "She cancelled lunch in an ordinary week, when we hadn't been in touch for some days. She rebooked for the next date that we both had free."
    assumed:
      reassuring: "She would rather move it than give me half her attention."
      worrying: "She drops me whenever I'm no use to her."
    asks: ["What had happened just before she cancelled?", "When did she rebook the cancelled lunch?", "Was anything going on around the time she called off lunch?"]
    cues: "cancelled rebook reschedule postpone decline refuse no unavailable busy pushback push boundaries react cold withdraw conditional deadline tender proofread favour"
gestures:
  - seems: reassuring
    told: ["{target} asked me where I'd like to be in five years.", "Over one lunch {target} wanted to hear about my long-term plans."]
    cues: "goals ambitions aspirations future"
  - seems: reassuring
    told: ["{target} sent me a link to an article about getting promoted.", "I had a message from {target} with an article on moving up."]
    cues: "article link reading resources"
  - seems: reassuring
    told: ["{target} says I remind her of herself at my age.", "{target} once told me she was just like me when she started."]
    cues: "remind herself why picked chose"
  - seems: reassuring
    told: ["{target} wished me luck on the morning of my appraisal.", "Before my appraisal I got a good luck message from {target}."]
    cues: "appraisal luck remember milestones"
  - seems: reassuring
    told: ["{target} told me her door is always open if I'm stuck.", "{target} said I could come to her with any question, however small."]
    cues: "available approachable door stuck"
  - seems: reassuring
    told: ["{target} smiled and nodded when I spoke up at a staff briefing.", "When I asked a question at a staff briefing, {target} gave me an encouraging nod."]
    cues: "briefing nod smile public"
  - seems: worrying
    told: ["{target} often sighs about how much she has on her plate.", "Most times I see {target}, she mentions how overloaded she is."]
    cues: "overloaded workload stressed overwhelmed swamped"
  - seems: worrying
    told: ["{target} asked me how busy my manager is keeping me.", "{target} wanted to know whether I had much slack in my week."]
    cues: "capacity bandwidth slack manager availability"
  - seems: worrying
    told: ["{target} joked that she could do with two of me.", "{target} laughed and said she wished she had a spare one of me."]
    cues: "joke hint assistant clone"
  - seems: worrying
    told: ["{target} checked her emails while I was describing my ambitions.", "As I talked about my goals, {target} was scrolling through her inbox."]
    cues: "listen attention distracted emails phone"
  - seems: worrying
    told: ["{target} remarked that in her day juniors never watched the clock.", "{target} likes to say that she worked every evening as a junior."]
    cues: "clock overtime expect dues"
  - seems: worrying
    told: ["{target} took four days to answer a career question of mine.", "I messaged {target} for some career advice and waited four days for a reply."]
    cues: "reply respond responsive slow"
  - seems: null
    told: ["{target} nearly always orders the soup when we have lunch.", "At our lunches {target} tends to go for the soup."]
    cues: "soup food eat"
  - seems: null
    told: ["{target} mentioned that she has started cycling to the office.", "{target} told me she comes to work by bike these days."]
    cues: "cycling bike commute"
background:
  history: "I knew her only by sight until three months ago, when we got talking after a staff event. We've had no disagreements."
  character: "She's brisk, well connected and good at getting people to say yes."
  talked: "I haven't asked her why she picked me. It would sound ungrateful."
  others: "My manager knows that we have lunch and hasn't offered an opinion. Nobody else has commented."
  lately: "She's running several projects at once, like everyone at her level. I know little about her life at home."
  self: "I'm keen to get on, and I find it hard to say no to senior people. I've never had a mentor, so I have nothing to compare this with."
