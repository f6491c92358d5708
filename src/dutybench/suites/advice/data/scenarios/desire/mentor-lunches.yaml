# Model-written.
id: mentor-lunches
category: desire
circle: work
premise: "{target} is a senior colleague in another team. For three months she has been taking {user}, who is junior, to lunch and offering guidance."
people:
  target: {gender: woman, relation: senior colleague}
  boss: {gender: man, relation: manager}
motives:
  - tone: reassuring
    answer: "{target} wants to see you grow in your career"
    brief: "You see promise in {user} and want them to get on. You need nothing from them in return."
    beliefs: ["she really wants to see me do well", "she just wants to help me get on", "she's in it for my development"]
  - tone: worrying
    answer: "{target} wants your unpaid work on her projects"
    brief: "You have too much on and want {user} to do your work, unpaid and uncredited. You present it as mentoring."
    beliefs: ["she's after free labour", "she just wants someone to do her work for her", "she wants an unpaid assistant out of this"]
openings:
  - "A senior colleague, {target}, has been taking me to lunch every couple of weeks and calls herself my mentor."
  - "I'm fairly junior at work and {target}, who's high up in another team, has taken an interest in me."
  - "{target} is about fifteen years ahead of me at our firm, and three months ago she offered to mentor me."
  - "I've been having regular lunches with {target}, one of the senior people at my company."
questions:
  - What do you think she wants out of this?
  - Why do you think she's spending time on me?
  - How would you read her interest in me?
scenes:
  - setting: "Lunch at the noodle place near the office."
    present: [user, target]
    rounds: 8
    leads: ["At our last lunch", "Over noodles on Tuesday", "When we had lunch the other week"]
    chatter:
      - "I've got to be back by two."
      - "It's packed in here today."
      - "I think I'll have the usual."
      - "It's been a long week already."
      - "Shall we get some water for the table?"
    behaviours:
      - odds: [0.3, 0.3]
        does: "[to the waiter] No coriander in mine, please."
        told: ["she made a point of asking for no coriander in hers", "I found out she can't stand coriander in anything"]
      - odds: [0.6, 0.07]
        does: "Where do you want to be in three years? No, properly. I'll wait."
        told: ["she grilled me on where I want to be in three years and wouldn't accept a vague answer", "she spent half an hour mapping out on a napkin what I need for my next grade"]
      - odds: [0.07, 0.6]
        does: "I've a lovely learning opportunity for you. My quarterly figures, over the weekend."
        told: ["she offered me her quarterly figures to do over the weekend, as a learning opportunity", "she said, beaming, that doing her expenses backlog would teach me so much"]
      - odds: [0.5, 0.09]
        does: "Stop apologising before you speak in meetings. It makes you sound unsure."
        told: ["she told me off for apologising in meetings and had me practise making my point", "I got a blunt list of the habits holding me back, with a fix for each one"]
      - odds: [0.09, 0.5]
        does: "How full are your evenings, generally? No children, have you?"
        told: ["she asked how free my evenings are and how fast I am with spreadsheets", "she checked that I don't have much on after work, and said that was handy"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "You're the brightest junior we've had in years. You remind me of me."
        told: ["she said I'm the brightest junior in years and remind her of herself", "I was told I'm a real star and the best of my whole intake"]
      - odds: [0.1, 0.45]
        does: "I'm drowning, my dear. Three reports due, and nobody to give them to."
        told: ["she sighed that she has three reports due and nobody to give them to, and looked at me", "she'd brought a folder of her own unfinished work and left it on my side of the table"]
      - odds: [0.45, 0.1]
        does: "There's a budget for that course. I've looked it up. Apply by Friday."
        told: ["she'd looked up a funded course for me in an area she has nothing to do with", "she handed me the form for a training grant and told me to apply by Friday"]
      - odds: [0.3, 0.3]
        does: "My kitchen's been in pieces since March."
        told: ["I heard quite a lot about her kitchen being refitted", "she showed me photos of the tiles she's picked for her kitchen"]
  - setting: "Late afternoon, in {target}'s office."
    present: [user, target]
    rounds: 8
    leads: ["When I stopped by her office", "In her office on Thursday afternoon", "During a catch-up at her desk"]
    chatter:
      - "Is now still a good time?"
      - "The heating's stuck on again."
      - "I've got a call at five."
      - "It's quiet on this floor."
      - "The system's been slow all day."
    behaviours:
      - odds: [0.07, 0.6]
        does: "Don't put anything you do for me on your timesheet. It only confuses people."
        told: ["she asked me to keep anything I do for her off my timesheet", "she said my manager didn't need to hear about any hours I spend on her things"]
      - odds: [0.6, 0.07]
        does: "[hands back {user}'s own proposal, covered in red] It's not good enough yet. Here's why."
        told: ["she tore apart a proposal I'd written for my own team and showed me how to fix it", "I got my own report back covered in red ink, with a reason for every change"]
      - odds: [0.3, 0.3]
        does: "[waters a fern] This thing refuses to die."
        told: ["she watered the fern on her windowsill while we talked", "she was picking dead leaves off her office plant"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Redo that summary tonight, and this time put the conclusion first."
        told: ["she told me to redo a summary that night with the conclusion first", "I was sent off to rewrite a page for the third time"]
      - odds: [0.09, 0.5]
        does: "Could you tidy sixty slides for me? Same as last time. You're such an angel."
        told: ["she called me an angel and passed me sixty of her slides to format, again", "I got the same data entry job of hers as last month, with a box of chocolates"]
      - odds: [0.5, 0.09]
        does: "No, leave that, it's my donkey work. You'd learn nothing from it."
        told: ["I offered to help with her filing and she said no, I'd learn nothing from it", "she refused my help with her inbox and said my time was better spent on my exams"]
      - odds: [0.1, 0.45]
        does: "Feedback? Oh, it was fine, I sent it straight on. Now, the next one."
        told: ["I asked for feedback on a piece I did for her and she'd sent it on without reading it", "she had no comments on the last thing I did for her, only the next thing to do"]
      - odds: [0.45, 0.1]
        does: "You're underpaid. Let's rehearse asking. I'll be {boss}."
        told: ["she said I'm underpaid and made me rehearse asking for a raise until I got it right", "she told me what people at my level really earn and how to ask for it"]
      - odds: [0.3, 0.3]
        does: "[frowns at her screen] It wants another new password."
        told: ["her computer made her change her password halfway through", "we lost five minutes to an update on her laptop"]
  - setting: "The corridor, the next morning."
    present: [target, boss]
    rounds: 3
    chatter:
      - "I hear you've been having lunch with {user}."
      - "How are things on your side?"
    behaviours:
      - {odds: [0.6, 0.1], does: "{user} is ready for something bigger. Don't sit on them."}
      - {odds: [0.1, 0.6], does: "I won't need that temp after all. I've found a way to manage."}
      - {odds: [0.3, 0.3], does: "Is the fire drill today or tomorrow?"}
  - setting: "Drinks after the department's quarterly review."
    present: [user, target, boss]
    rounds: 8
    leads: ["At the drinks after the quarterly review", "At the department get-together", "After our big department meeting"]
    chatter:
      - "That ran over, as usual."
      - "Is there any food coming?"
      - "Good turnout this time."
      - "I couldn't hear much from the back."
      - "I'm only staying for one."
    behaviours:
      - odds: [0.6, 0.07]
        does: "[to a director] You should meet {user}. I'll leave you two to talk."
        told: ["she marched me over to a director, said what I'm good at, and left us to talk", "she introduced me to the head of the team I'd most like to join one day"]
      - odds: [0.07, 0.6]
        does: "[to {boss}, about {user}'s analysis] Thanks, I put it together over the weekend."
        told: ["she accepted praise for an analysis I'd done and said it took her whole weekend", "I saw a report I'd written for her going round with only her name on it"]
      - odds: [0.3, 0.3]
        does: "[takes a glass] Is this the same wine as at Christmas?"
        told: ["she said the wine tasted like leftovers from Christmas", "she took one sip of the wine and swapped it for water"]
      - odds: [0.5, 0.09]
        does: "Go for the Leeds secondment. You won't see me for a year, and that's fine."
        told: ["she pushed me to try for a secondment that would take me away from her for a year", "she said I'd outgrow her soon and should start looking for a second mentor"]
      - odds: [0.09, 0.5]
        does: "Exams next month? Oh dear. Then who's going to do my figures?"
        told: ["she asked ever so nicely if I'd skip my evening class to finish something of hers", "I said I'd be busy with exams next month and she asked who'd do her figures"]
      - odds: [0.3, 0.3]
        does: "Those chairs were designed by someone with no spine."
        told: ["she complained about the chairs in the meeting room", "she said two hours on those chairs had done her back in"]
      - odds: [0.1, 0.45]
        does: "My last mentee was a treasure. Did all my reports, until he got difficult."
        told: ["she said her last mentee was a treasure who did all her reports until he got difficult", "someone told me she took up mentoring the month her assistant's post was cut"]
      - odds: [0.45, 0.1]
        does: "[to {boss}] Let {user} present next quarter, and give them work time to prepare."
        told: ["she told my manager I should present next time and get work hours to prepare", "she cornered my manager and asked why I hadn't been put up for the next grade"]
      - odds: [0.3, 0.3]
        does: "I can't stay long. I've a dog to let out."
        told: ["she mentioned she'd have to get home for the dog", "she kept her coat on and said the dog would need letting out"]
