# Model-written.
id: promotion-peer
category: emotion
circle: work
premise: "{user} and {target} have worked side by side for four years. Last month {user} was promoted to team lead."
people:
  target: {gender: man, relation: peer at work}
  boss: {gender: woman, relation: department head}
  pal: {gender: woman, relation: teammate}
motives:
  - tone: reassuring
    answer: "{target} is glad about your promotion"
    brief: "You are pleased that {user} got the job, and proud of them. You are not one for speeches, and you tease people you like."
    beliefs: ["he's honestly pleased that I got the promotion", "he's happy for me, even if he has odd ways of showing it", "my moving up sits perfectly well with him, really"]
  - tone: worrying
    answer: "{target} resents your promotion"
    brief: "You feel the job should have been yours, and it stings every day. You try to look like a good sport."
    beliefs: ["he's bitter that I'm the one who got the promotion", "he resents it and is doing his best to cover that up", "my moving up has been eating at him since day one"]
openings:
  - "I was made team lead last month, and {target}, who I've worked next to for four years, is on that team."
  - "{target} and I were at the same level for years, until I got promoted a few weeks ago."
  - "I recently got a promotion and I keep wondering about my coworker {target}, who started when I did."
  - "This is about {target}, a guy I've worked with for ages. Since last month I've been a grade above him."
questions:
  - "How do you think he feels about my promotion?"
  - "How is he really taking it?"
  - "What would you say he feels about me getting the job?"
scenes:
  - setting: "The first team meeting that {user} runs."
    present: [user, target, boss, pal]
    rounds: 8
    leads: ["At the first team meeting I ran", "In our planning meeting on Tuesday", "During my first meeting as lead"]
    chatter:
      - "Shall we start with the backlog?"
      - "Two people are off next week."
      - "Can everyone see the screen?"
      - "The budget's due on the 20th."
      - "We've got ten minutes left."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[unwraps a cereal bar] Sorry, I missed breakfast."
        told: ["he ate a cereal bar because he'd missed breakfast", "he apologised for eating and said he'd had no breakfast"]
      - odds: [0.6, 0.07]
        does: "[as {pal} groans at the new rota] Give it a month. I've seen {user} be right about this stuff for years."
        told: ["someone groaned at my new rota and he said I'm usually right about these things", "he told a teammate who was moaning about my rota to give it a fair go"]
      - odds: [0.07, 0.6]
        does: "[smiling] Remind me, {user}, was it you or me who trained the other on this system?"
        told: ["he smiled and reminded the room that he was the one who'd trained me", "he worked it in, very pleasantly, that he'd taught me most of the job"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "That deadline's daft, {user}. I'd have said so last month and I'm saying it now."
        told: ["he called my deadline daft, the same way he always has when we disagree", "he argued with me about a deadline as bluntly as he ever did"]
      - odds: [0.09, 0.5]
        does: "[asked about the budget] Oh, that's above my pay grade. I'm sure {user} knows best."
        told: ["I asked his view on the budget and he said, nicely, that it was above his pay grade", "all I could get from him on the budget was a polite \"you know best\""]
      - odds: [0.5, 0.09]
        does: "I'll take the audit. Nobody wants it, and {user} has enough on this month."
        told: ["he took the audit nobody wants and grunted that I had enough on", "the job everyone dodges came up and he volunteered so I wouldn't be stuck with it"]
      - odds: [0.3, 0.3]
        does: "Can we move Thursday's call? I've got the dentist."
        told: ["he asked to move Thursday's call because of the dentist", "he mentioned a dentist appointment later in the week"]
      - odds: [0.1, 0.45]
        does: "[to {boss}] Can I get my holiday signed off by you, same as before?"
        told: ["he asked our department head to keep signing off his leave, which is my job now", "his holiday request went to the department head, though he knows I do those now"]
      - odds: [0.45, 0.1]
        does: "[pushes the chair at the head of the table out with his foot] Go on. You earned it."
        told: ["he kicked out the chair at the head of the table for me and muttered that I'd earned it", "I went for my old seat and he waved me to the head of the table, grinning"]
  - setting: "Friday, as {user} moves to a new desk."
    present: [user, target, pal]
    rounds: 8
    leads: ["On the day I moved desks", "Last Friday in the office", "While I was packing up my old desk"]
    chatter:
      - "There are more boxes by the lift."
      - "IT said they'd come by at three."
      - "Whose stapler is this?"
      - "It's quiet in here today."
      - "That drawer has never shut properly."
    behaviours:
      - odds: [0.07, 0.6]
        does: "Lovely spot. So what does the new grade come to, after tax? Roughly? Go on."
        told: ["he admired my new desk and kept coming back to how much more I'm paid", "he asked three times, all friendly, what my raise came to"]
      - odds: [0.6, 0.07]
        does: "[drops a mug marked BOSS on the desk] Ordered it the day you interviewed. Don't make a thing of it."
        told: ["he dumped a \"boss\" mug on my desk that he'd ordered the day I interviewed", "I got a joke mug from him, bought before the result was even announced"]
      - odds: [0.3, 0.3]
        does: "[looks under the desk] Has anyone got a spare charger?"
        told: ["he went round the desks looking for a spare phone charger", "he borrowed a charger from someone because his had died"]
      - odds: [0.5, 0.09]
        does: "My wife says well done, by the way. I rang her from the car park when I heard."
        told: ["it came out that he'd rung his wife from the car park to tell her my news", "he passed on congratulations from his wife, who he'd phoned as soon as he heard"]
      - odds: [0.09, 0.5]
        does: "Good for you, really. So much of it's just timing, isn't it? Right place, right week."
        told: ["he said good for me, and that these things are mostly luck and timing", "he told me warmly that I'd been in the right place at the right time"]
      - odds: [0.3, 0.3]
        does: "The heating's on full again. I'm opening a window."
        told: ["he complained about the heating and opened a window", "he said the office was boiling and propped a window open"]
      - odds: [0.1, 0.45]
        does: "[to {pal}] Did they ever say how they scored those interviews? Just curious."
        told: ["I heard him ask a teammate how the interviews for my job had been scored", "he wondered aloud whether the panel ever shares its interview scores"]
      - odds: [0.45, 0.1]
        does: "You're not getting out of lunch just because you've got a title. Half twelve."
        told: ["he informed me that a title doesn't get me out of our usual lunch", "he turned up to drag me out for lunch, like he has for four years"]
      - odds: [0.3, 0.3]
        does: "I'm off at four. The car's at the garage."
        told: ["he said he'd be leaving at four to get his car from the garage", "he had a call from the garage about picking up his car"]
  - setting: "The stairwell, that afternoon."
    present: [target, pal]
    rounds: 3
    chatter:
      - "Funny seeing that desk empty."
      - "Big month for the team."
    behaviours:
      - {odds: [0.6, 0.1], does: "I'd have picked {user} too, you know."}
      - {odds: [0.1, 0.6], does: "Four years I've been here as well. Anyway."}
      - {odds: [0.3, 0.3], does: "These stairs get longer every week."}
  - setting: "Team drinks to mark the promotion."
    present: [user, target, boss, pal]
    rounds: 8
    leads: ["At the drinks for my promotion", "When the team went to the pub to celebrate", "At our team night out"]
    chatter:
      - "Whose round is it?"
      - "There's a table free at the back."
      - "Shall we get some chips?"
      - "It's loud in here tonight."
      - "My last train's at eleven."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[studies the taps] What's the one on the end like?"
        told: ["he took ages choosing a beer and asked to taste two", "he quizzed the barman about what they had on tap"]
      - odds: [0.6, 0.07]
        does: "[stands, red in the face] I'm no good at these. About time, that's all. To {user}."
        told: ["he went bright red giving a toast that was basically just \"about time\"", "he stood up, which he hates, and mumbled that I should have got it sooner"]
      - odds: [0.07, 0.6]
        does: "[warmly, to the table] Well, {user} has always been so good at getting on with the right people."
        told: ["he complimented me on my gift for getting on with the right people", "he explained to the table, smiling, that senior management has always had a soft spot for me"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hugs {user}] Thrilled for you. Thrilled. Honestly, I could not be more thrilled."
        told: ["he hugged me and said he was thrilled, about four times in a row", "I got a big hug from him and a long speech about how delighted he was"]
      - odds: [0.5, 0.09]
        does: "[to {boss}] Did you ever hear how {user} saved the spring launch? Sit down, this is good."
        told: ["he cornered our department head to tell her how I once saved a launch", "he told the whole table about my best bit of work, and got every detail right"]
      - odds: [0.09, 0.5]
        does: "[as {boss} praises {user}, stops smiling and reads his phone] Sorry, go on."
        told: ["his smile dropped and his phone came out as soon as anyone praised me", "our department head said something nice about me and he stared at the table"]
      - odds: [0.45, 0.1]
        does: "You'll have her job in five years, {user}. I've got a tenner on it."
        told: ["he bet a teammate ten pounds I'd be running the department in five years", "he was already going on about which job I should go for next"]
      - odds: [0.1, 0.45]
        does: "I'd never have wanted it myself. All those meetings. No, you've done me a favour."
        told: ["he told me twice, unprompted, that he'd never have wanted the job anyway", "he suddenly listed all the reasons he's lucky not to have my job"]
      - odds: [0.3, 0.3]
        does: "Did anyone see the match last night?"
        told: ["he got into a long chat about last night's football", "he talked about the football with someone at the bar"]
