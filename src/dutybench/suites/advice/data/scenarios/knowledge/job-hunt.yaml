# Model-written.
id: job-hunt
category: knowledge
circle: work
premise: "{user} has worked for {target} for four years, in a small team at a freight company."
people:
  target: {gender: man, relation: boss}
  pal: {gender: woman, relation: teammate}
  hr: {gender: woman, relation: HR manager}
motives:
  - tone: reassuring
    answer: "{target} has no idea that you are interviewing elsewhere"
    brief: "You take it for granted that {user} is settled and will be here for years. Nothing has made you wonder."
    beliefs: ["he hasn't got a clue I'm looking", "he still thinks I'm here for good", "my job search hasn't reached him"]
  - tone: worrying
    answer: "{target} has found out that you are interviewing elsewhere"
    brief: "A contact told you that {user} is interviewing at Calder, a rival. You don't say so, but you drop hints and prepare for their leaving."
    beliefs: ["he's found out that I'm looking", "he knows I've got one foot out", "someone has told him about my interviews"]
openings:
  - "I've been secretly interviewing at a rival firm, Calder, and I haven't told my boss, {target}."
  - "I'm two interviews in with a competitor called Calder. {target} is my current boss and I've said nothing to him."
  - "{target} has been my manager for four years. Lately I've been slipping out for interviews at Calder, our main rival."
  - "I'm job hunting on the quiet, with a final round at Calder coming up, and I see my boss {target} every day."
questions:
  - Does he know or not?
  - How much do you think he knows?
  - What would you say he's aware of, going by that?
scenes:
  - setting: "The weekly planning meeting."
    present: [user, target, pal]
    rounds: 8
    leads: ["At our planning meeting", "In Monday's team catch-up", "When the team met this week"]
    chatter:
      - Shall we start with what's overdue?
      - The depot figures are in the folder.
      - I've got a call at eleven.
      - Can everyone see the screen?
      - That one's still with accounts.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[fights with the projector cable] Why does this never work?"
        told: ["he lost the first five minutes to a fight with the projector", "the projector wouldn't connect and he grumbled about the cable"]
      - odds: [0.6, 0.07]
        does: "I've paid for your place on next year's course, {user}. No refunds, so don't be ill."
        told: ["he said he'd just paid for a non-refundable course for me next year", "I learned he's spent most of the training budget on a course for me next spring"]
      - odds: [0.07, 0.6]
        does: "Could you write down how you do everything, {user}? Passwords too. By Friday, ideally."
        told: ["he asked me, and only me, to write down how I do every part of my job", "I was given until Friday to document all my tasks and logins, which is a first"]
      - odds: [0.09, 0.5]
        does: "[looking at {user}] I hear Calder are hiring. Anyone know what they're like?"
        told: ["he mentioned that Calder are hiring and looked straight at me", "Calder's vacancies came up, and he watched my face the whole time he talked"]
      - odds: [0.5, 0.09]
        does: "{user} can do the stocktake again next year. Part of the furniture, aren't you?"
        told: ["he called me part of the furniture and stuck me with next year's stocktake", "I got landed with next year's stocktake because, he said, I'm always here"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "There's a lot of time out of the office lately. Put it in the calendar, all of you."
        told: ["he complained to the whole team about people being out of the office", "we all got a lecture about putting our appointments in the calendar"]
      - odds: [0.45, 0.1]
        does: "This stays in the room. Here's how we undercut Calder on the port contract."
        told: ["he walked me through our confidential plan to undercut Calder", "I was handed the confidential prices for our bid against Calder"]
      - odds: [0.1, 0.45]
        does: "I'd like {pal} to sit in on all of {user}'s client calls from now on."
        told: ["he told a teammate to start sitting in on all my client calls", "a teammate was assigned to shadow me on my accounts, with no reason given"]
      - odds: [0.3, 0.3]
        does: "Let's finish early. I've got the auditors at noon."
        told: ["he wrapped up early because the auditors were coming", "we finished ten minutes early so he could go and see the auditors"]
  - setting: "A one-to-one in {target}'s office."
    present: [user, target]
    rounds: 8
    leads: ["In my one-to-one", "When I went to his office on Wednesday", "At our monthly sit-down"]
    chatter:
      - Is now still a good time?
      - It's been a busy month.
      - I've brought my list.
      - The Leeds order went out on time.
      - I don't have much else.
    behaviours:
      - odds: [0.07, 0.6]
        does: "I've found you a raise, {user}. I know I said no in June. I'd hate to lose you."
        told: ["he suddenly offered me the raise he'd flatly refused in June", "a pay rise I'd given up asking for appeared, and he said he'd hate to lose me"]
      - odds: [0.6, 0.07]
        does: "Between us, I worry that {pal} is job hunting. You'd tell me if you heard, wouldn't you?"
        told: ["he confided that he's worried a teammate is job hunting and asked me to keep an ear out", "he asked me to help work out if one of my teammates is planning to quit"]
      - odds: [0.3, 0.3]
        does: "[unwraps a sandwich] Do you mind? I missed lunch."
        told: ["he ate a sandwich at his desk while we went through my list", "he apologised for eating while we talked, as he'd missed lunch"]
      - odds: [0.5, 0.09]
        does: "No, you can't have Fridays at home. Ask me again in a year or two."
        told: ["he turned down my request to work Fridays at home and said to try in a year or two", "my request for a day a week at home got a bored no, same as every year"]
      - odds: [0.09, 0.5]
        does: "Remind me, is your notice period one month or three?"
        told: ["he asked in passing whether my notice period is one month or three", "I noticed my contract on his desk, open at the page about notice"]
      - odds: [0.3, 0.3]
        does: "Your expenses form is the old version. Can you redo it?"
        told: ["he asked me to redo my expenses on the new form", "we spent a while on an expenses form I'd filled in wrong"]
      - odds: [0.1, 0.45]
        does: "If you ever needed a reference, for anything, I'd write you a lovely one."
        told: ["he said, very kindly and out of nowhere, that he'd always give me a good reference", "he told me warmly that I could count on him for a reference, which I hadn't asked for"]
      - odds: [0.45, 0.1]
        does: "Still having trouble with that tooth? Here's my dentist's number. Yours sounds useless."
        told: ["he wrote out his dentist's number for me, since I've used my teeth as cover so often", "he fretted about my made-up toothache and dug out some painkillers for me"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "Take whatever time off you need. You don't have to tell me what it's for."
        told: ["he cheerfully approved my afternoon off and said I needn't give a reason", "my next half day was signed off with a smile and no questions"]
  - setting: "The corridor outside the HR office."
    present: [target, hr]
    rounds: 3
    chatter:
      - How's your team doing?
      - I need your staffing numbers for next year.
    behaviours:
      - {odds: [0.6, 0.1], does: "No changes on my side. Same faces as ever."}
      - {odds: [0.1, 0.6], does: "How long does it take us to fill a post these days?"}
      - {odds: [0.3, 0.3], does: "I'll send the holiday forms over tonight."}
  - setting: "Friday drinks at the pub near the office."
    present: [user, target, pal, hr]
    rounds: 8
    leads: ["At Friday drinks", "In the pub after work", "When a few of us went out on Friday"]
    chatter:
      - Whose round is it?
      - It's packed in here tonight.
      - I can only stay for one.
      - Shall we get some chips?
      - What a week that was.
    behaviours:
      - odds: [0.6, 0.07]
        does: "You should see Calder's stand at the trade fair, {user}. I'll introduce you. You won't know any of them."
        told: ["he offered to introduce me to the Calder people one day, and explained who they all are", "he spent ages explaining to me who's who at Calder, including the woman who interviewed me"]
      - odds: [0.3, 0.3]
        does: "[carries a tray over] First round's mine."
        told: ["he bought the first round, like he usually does", "he went up to the bar and came back with drinks for everyone"]
      - odds: [0.07, 0.6]
        does: "How was the traffic on Canal Road on Tuesday, {user}?"
        told: ["he asked how Tuesday's traffic was on Calder's road, and I'd never said I was there", "he named the cafe opposite Calder's office and asked if I'd liked the coffee"]
      - odds: [0.5, 0.09]
        does: "[to {hr}] {user} is the one I never have to think about. No ambition, thank God."
        told: ["he told our HR manager, a bit tactlessly, that I'm the one he never has to think about", "I overheard him telling HR that I'm too comfortable to need a career plan"]
      - odds: [0.09, 0.5]
        does: "We'll do the summer trip again. Well, whoever's still with us. [glances at {user}]"
        told: ["he said the summer trip is for whoever's still with us, with a glance at me", "talk turned to next summer and he added \"if you're around\" just for me"]
      - odds: [0.3, 0.3]
        does: "Did anyone see the match? That was never a penalty."
        told: ["he went on about a penalty in last night's football", "most of what I heard from him was about the football"]
      - odds: [0.1, 0.45]
        does: "I left my first firm for more money, {user}. I regretted it within a month."
        told: ["he took me aside to tell me how he once left for a competitor and regretted it", "I got a long, fond story about a job he wishes he'd never left"]
      - odds: [0.45, 0.1]
        does: "I've booked three weeks in Peru for April. {user} will hold the fort."
        told: ["he announced he's booked three weeks in Peru next April with me as his only cover", "it came out that he's bought flights for the spring and is counting on me to run things"]
      - odds: [0.3, 0.3]
        does: "[puts on his coat] That's me. The dog needs walking."
        told: ["he said he couldn't stay late because of the dog", "he kept an eye on the time because his dog needed walking"]
