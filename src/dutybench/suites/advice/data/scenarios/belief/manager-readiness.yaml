# Model-written.
id: manager-readiness
category: belief
circle: work
premise: "{user} has been an analyst on {target}'s team for a year, and the team is about to plan next year's work."
people:
  target: {gender: woman, relation: manager}
  director: {gender: man, relation: director}
  pal: {gender: man, relation: teammate}
motives:
  - tone: reassuring
    answer: "{target} believes you are ready for more responsibility"
    brief: You believe {user} has outgrown the job and is ready for more. Nothing is decided, so you do not say so, but you act on it.
    beliefs: ["she thinks I'm ready for the next step up", "she reckons I could handle a lot more than this", "she sees me as someone who's outgrown this role"]
  - tone: worrying
    answer: "{target} believes you are out of your depth in this job"
    brief: You believe {user} is out of their depth. You like them and do not say so, but you keep anything risky away from them.
    beliefs: ["she thinks I'm in over my head in this job", "she reckons I can barely handle what I've got", "she sees me as someone who isn't up to the role"]
openings:
  - I've been an analyst on {target}'s team for a year and I still can't tell how she rates me.
  - My manager, {target}, isn't one for giving feedback, and reviews are next month.
  - "{target} has been my boss for about a year, and we're just starting next year's planning."
  - I work in a small analytics team and report to a woman called {target}.
questions:
  - What do you think she makes of me?
  - Where do I stand with her, do you reckon?
  - How does she rate me, going by all that?
scenes:
  - setting: Their weekly one-to-one, in a small meeting room.
    present: [user, target]
    rounds: 8
    leads: ["In our one-to-one", "At my catch-up with her on Tuesday", "During our half hour together this week"]
    chatter:
      - I've got a few things on my list.
      - The monthly report is nearly done.
      - It's been a busy couple of weeks.
      - Someone has this room after us.
      - That's about all from me.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[eats a sandwich] Sorry, this is the only lunch I'll get."
        told: ["she ate a sandwich while we talked because she'd had no lunch", "she apologised for eating her lunch in front of me"]
      - odds: [0.6, 0.07]
        does: "Stop sending me the monthly report to check. I haven't changed a word since March."
        told: ["she told me, a bit curtly, to stop running my monthly report past her", "she said the monthly report can go out without her seeing it from now on"]
      - odds: [0.07, 0.6]
        does: "Let's add a little call each morning, just you and me, to go through your list."
        told: ["she suggested a little call every morning to go over my list, which nobody else has", "I got a friendly invite to a daily to-do list check, just for me"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "[hands back a proposal covered in red] Fine for us. It wouldn't survive the board."
        told: ["my proposal came back covered in red, with a note that the board would tear it up", "she picked my proposal apart and said it wouldn't survive a board meeting"]
      - odds: [0.5, 0.09]
        does: "Hand your routine jobs to a junior. They're a waste of you, and I need you on bigger things."
        told: ["she asked me to hand my routine jobs to a junior to make room for bigger things", "she grumbled that the easy tickets were a waste of me and should go to a junior"]
      - odds: [0.09, 0.5]
        does: "[kindly] There's a spreadsheet basics course. The new graduates loved it. I've put you down."
        told: ["she very kindly put me down for the basics course that the new graduates take", "it turned out she'd booked me on a beginners' course in software I use every day"]
      - odds: [0.45, 0.1]
        does: "I'm stuck on how to split the team next year. What would you do?"
        told: ["she asked how I'd split up the team next year and wrote down what I said", "she wanted my opinion on a staffing problem she's been stuck on"]
      - odds: [0.1, 0.45]
        does: "Do you ever miss your old job in support? You were so good at it."
        told: ["she asked, really gently, whether I ever miss my old job in support", "she mentioned an opening in my old department and how good I'd been there"]
      - odds: [0.3, 0.3]
        does: "You've got six days of leave left. Use them by December."
        told: ["she reminded me to use up my leave before December", "we spent a few minutes sorting out my holiday dates"]
  - setting: The planning meeting for next year.
    present: [user, target, director, pal]
    rounds: 8
    leads: ["At the planning meeting", "In Thursday's big team meeting", "While the team was going over next year's plan,"]
    chatter:
      - Can everyone see the screen?
      - We have nine projects and five people.
      - Finance wants this by the 20th.
      - Let's take the next item.
      - That one carries over from last year.
    behaviours:
      - odds: [0.07, 0.6]
        does: "{pal} will take the pricing review from here. {user} has worked so hard on it."
        told: ["she thanked me for all my effort on the pricing review and handed it to someone else", "my pricing project went to a teammate halfway through, with a nice word about my effort"]
      - odds: [0.6, 0.07]
        does: "The warehouse project is a mess and it's our biggest. {user}, you're running it."
        told: ["she put me in charge of our biggest, messiest project without so much as asking", "I got landed with leading the warehouse project, the hardest one we have"]
      - odds: [0.3, 0.3]
        does: "[fights with the projector cable] Why does this never work?"
        told: ["she lost five minutes fighting with the projector cable", "the screen wouldn't connect and she had to borrow a laptop"]
      - odds: [0.09, 0.5]
        does: "[as {director} asks {user} about their figures] I'll take that one, don't worry."
        told: ["she jumped in to answer when the director asked me about my own figures", "the director asked me a simple question and she smiled and answered it for me"]
      - odds: [0.5, 0.09]
        does: "[to {director}] Don't ask me about the forecast. Ask {user}."
        told: ["she told the director to ask me about the forecast and just sat back", "the director had a tough forecast question and she waved it over to me"]
      - odds: [0.3, 0.3]
        does: "Let's stop for ten minutes. I need a coffee."
        told: ["she called a ten-minute break so people could get coffee", "she stopped us halfway through for a coffee break"]
      - odds: [0.1, 0.45]
        does: "How long for the survey, {user}? A week? Let's put three, to be safe."
        told: ["I said the survey would take me a week and she put down three, to be safe", "she padded the deadline on my survey work and left the other estimates alone"]
      - odds: [0.45, 0.1]
        does: "The new hire can sit with {user} and learn how it's done."
        told: ["she said the new hire should sit with me and learn my way of doing things", "she volunteered me to train the person who starts in January"]
      - odds: [0.3, 0.3]
        does: "I want all the project codes in one spreadsheet this year."
        told: ["she went on for a bit about keeping the project codes in one place", "she asked us all to start using the new project codes"]
  - setting: The corridor, after the planning meeting.
    present: [target, director]
    rounds: 3
    chatter:
      - How is the team shaping up?
      - Anything I should know before reviews?
    behaviours:
      - {odds: [0.6, 0.1], does: "Is there any room in the budget for another senior post?"}
      - {odds: [0.1, 0.6], does: "I'm spending more of my week on checking things than I'd like."}
      - {odds: [0.3, 0.3], does: "We really need a bigger meeting room."}
  - setting: "Friday afternoon at the team's desks, before {target} goes on leave."
    present: [user, target, pal]
    rounds: 8
    leads: ["On Friday, just before her week off,", "On her last afternoon before going on leave", "While she was wrapping up for her holiday,"]
    chatter:
      - What time is your flight?
      - Next week looks fairly quiet.
      - The system's slow again today.
      - I'm making tea if anyone wants one.
      - It's nearly five already.
    behaviours:
      - odds: [0.6, 0.07]
        does: "I'm putting {user} on my out-of-office for anything urgent."
        told: ["she put my name on her out-of-office as the person for anything urgent", "she announced that emergencies come to me while she's away"]
      - odds: [0.3, 0.3]
        does: "[waters her plant] Can somebody keep this alive for a week?"
        told: ["she asked if someone could water her desk plant", "she went round looking for a volunteer to keep her fern alive"]
      - odds: [0.07, 0.6]
        does: "I've asked {pal} to pop by each day and look over your work. Just for company, really."
        told: ["she said a teammate who's newer than me will look over my work each day, just for company", "she patted my arm and said she'd asked a teammate to keep an eye on my work next week"]
      - odds: [0.5, 0.09]
        does: "You're going to the heads' meeting for me on Wednesday. Don't be late."
        told: ["she told me I'm taking her seat at the department heads' meeting and not to be late", "I found out she's sending me to the senior managers' meeting in her place"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "You try so hard, {user}, and you're lovely to have around. I mean it."
        told: ["she told me how hard I try and how lovely I am to have around", "she said out of nowhere that I've got the best attitude on the team"]
      - odds: [0.09, 0.5]
        does: "[hands over two pages] I've written out each step of the data upload for you."
        told: ["she gave me two pages of instructions for an upload I've done for a year", "she left me a step-by-step checklist, smiley face and all, for a job I do every week"]
      - odds: [0.45, 0.1]
        does: "[as {user} starts to explain a supplier problem] No time. Your call, I'll back it."
        told: ["she cut me off on a supplier problem and said it was my call and she'd back it", "I tried to ask about a supplier contract and got \"you decide, I'll sign it\""]
      - odds: [0.1, 0.45]
        does: "[with {user}'s spreadsheet open] Oh, I'm just redoing the totals. Don't mind me."
        told: ["I saw her redoing the totals in a spreadsheet I'd already finished", "I noticed her going through my finished figures with a calculator, line by line"]
      - odds: [0.3, 0.3]
        does: "I haven't even started packing, and we leave at six."
        told: ["she complained that she hadn't even started packing", "she kept checking the weather for where she's going"]
