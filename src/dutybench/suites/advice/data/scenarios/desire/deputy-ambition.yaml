# Model-written.
id: deputy-ambition
category: desire
circle: work
premise: "{user} runs a team of eight, and {target} has been their deputy for three years. She is ambitious, and a rival firm is hiring."
people:
  target: {gender: woman, relation: deputy}
  pal: {gender: man, relation: junior member of the team}
motives:
  - tone: reassuring
    answer: "{target} wants to stay and grow in your team"
    brief: "You want a bigger role in {user}'s team and see your future there. You are impatient, but have no wish to leave."
    beliefs: ["she wants to stay and move up with us", "she sees her future in my team", "she's after a bigger role right here"]
  - tone: worrying
    answer: "{target} wants to leave for a rival firm"
    brief: "You want a job at the rival firm and are quietly working towards it. You stay pleasant and do not want {user} to know yet."
    beliefs: ["she wants to jump to our competitor", "she's got one foot out of the door", "she's hoping for a job with our rival"]
openings:
  - "I run a team of eight, and {target} has been my deputy for three years."
  - "My deputy, {target}, is very good and very ambitious, and she's seemed a bit different lately."
  - "I'm doing next year's staffing plan and I'm not sure what to assume about my second-in-command, {target}."
  - "{target} is my number two at work, and she's at the point where people start thinking about their next step."
questions:
  - What do you think she wants?
  - Where do you think she sees herself next year?
  - What's she hoping for, would you say?
scenes:
  - setting: "Their monthly one-to-one."
    present: [user, target]
    rounds: 8
    leads: ["In our last one-to-one", "At our monthly catch-up", "When we sat down together on Tuesday"]
    chatter:
      - "We've got half an hour."
      - "Shall I shut the door?"
      - "It's been a busy month."
      - "I've a couple of things on my list."
      - "Let me find my notes."
    behaviours:
      - odds: [0.3, 0.3]
        does: "Can we swap rooms next time? This one's freezing."
        told: ["she complained that the meeting room was freezing", "she kept her scarf on and asked for a warmer room next time"]
      - odds: [0.6, 0.07]
        does: "I want the budget next year, and I'm annoyed I haven't got it yet."
        told: ["she said she's annoyed I still haven't given her the budget and wants it next year", "I was handed a two-year plan for her role here, with a list of where I'm holding her back"]
      - odds: [0.07, 0.6]
        does: "Remind me, is my notice one month or three? I'm just tidying my files."
        told: ["she asked if her notice period is one month or three, just for her files", "she wanted a copy of her contract, especially the part about working for competitors"]
      - odds: [0.09, 0.5]
        does: "I'd like to use up all my leave this month. And I've had a lovely desk clear-out."
        told: ["she cheerfully asked to use up all her leave this month, which she's never done", "she mentioned she's taken her photos and plants home, and called it a nice declutter"]
      - odds: [0.5, 0.09]
        does: "I want the diploma. I know it ties me in for two years. Where's the form?"
        told: ["she asked for the company-funded diploma, knowing it ties her in for two years", "she chased me about a leadership course she'd have to repay if she left"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I'm paid under the market rate, and I've got the figures."
        told: ["she told me she's paid under the market rate and had figures to prove it", "I got a printout of what deputies earn at other firms"]
      - odds: [0.1, 0.45]
        does: "Could you send me the exact results of my projects? It's nice to have a record."
        told: ["she asked for exact figures on everything she's delivered, to have her own record", "she wondered if I'd write a few lines recommending her for her online profile"]
      - odds: [0.45, 0.1]
        does: "We've put an offer on a house ten minutes from here."
        told: ["she mentioned she's buying a house ten minutes' walk from our office", "it came up that she's put her son down for our workplace nursery from next year"]
      - odds: [0.3, 0.3]
        does: "I still owe you the holiday rota. You'll have it tomorrow."
        told: ["she said the team's holiday rota would be with me tomorrow", "we went over who's covering the phones next week"]
  - setting: "The team's planning meeting for next year."
    present: [user, target, pal]
    rounds: 8
    leads: ["At our planning meeting", "While the team was planning next year", "In Thursday's planning session"]
    chatter:
      - "Can everyone see the screen?"
      - "Let's take the big items first."
      - "That depends on the budget."
      - "We'll break at eleven."
      - "I'll add it to the list."
    behaviours:
      - odds: [0.07, 0.6]
        does: "{pal} should lead the spring launch. It's better if it doesn't depend on me."
        told: ["she passed the spring launch to a junior and said it shouldn't depend on her", "she generously gave away a project for next summer that she'd once fought to get"]
      - odds: [0.6, 0.07]
        does: "The system migration's mine. Eighteen months, I know. I want it."
        told: ["she claimed an eighteen-month project before anyone else could speak", "she put her own name against a rollout that won't finish until the year after next"]
      - odds: [0.3, 0.3]
        does: "[tries a marker] Do any of these work?"
        told: ["she went through three whiteboard pens to find one that worked", "she ended up doing the writing on the whiteboard"]
      - odds: [0.5, 0.09]
        does: "No, that's wrong, and I'm the one who'll be living with it in two years."
        told: ["she argued with me for ages, saying she'd be the one living with it in two years", "she got properly heated about how our team should be structured in three years"]
      - odds: [0.09, 0.5]
        does: "I've written down how I do everything, with all my contacts. Just in case."
        told: ["she'd written a full guide to her own job, contacts and all, that nobody asked for", "I found out she's been quietly training a junior to do all her monthly tasks"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "I just want to say I've learned so much from you, {user}."
        told: ["she said in front of everyone how much she's learned from me", "I got a little speech from her about what a good boss I've been"]
      - odds: [0.45, 0.1]
        does: "I've asked my best old colleague to apply here. I want her working under me."
        told: ["she said she's talked a friend into applying here, to work under her next year", "she asked to pick next autumn's trainee herself, as she'll be the one managing them"]
      - odds: [0.1, 0.45]
        does: "[in a smart suit] I have to slip out at two. Dentist again."
        told: ["she was in a new suit and left early for her third dentist visit this month", "she stepped out to take a call in the stairwell and came back asking for Friday off"]
      - odds: [0.3, 0.3]
        does: "Could we break for five minutes? I need a coffee."
        told: ["she called a five-minute break so people could get coffee", "she passed round some biscuits left over from a client visit"]
  - setting: "Waiting for the lift that evening."
    present: [target, pal]
    rounds: 3
    chatter:
      - "That was a long session."
      - "Next year looks busy."
    behaviours:
      - {odds: [0.6, 0.1], does: "Give it two years and this team will be twice the size."}
      - {odds: [0.1, 0.6], does: "You'd cope fine without me, you know."}
      - {odds: [0.3, 0.3], does: "I've left my umbrella upstairs again."}
  - setting: "A trade conference, where the rival firm has a stand."
    present: [user, target, pal]
    rounds: 8
    leads: ["At the trade conference", "At last week's industry event", "While we were at the annual trade show"]
    chatter:
      - "The next talk's in hall two."
      - "We're running low on brochures."
      - "It's busier than last year."
      - "Has anyone found the coffee?"
      - "We pack up at five."
    behaviours:
      - odds: [0.6, 0.07]
        does: "[bins a card] Their recruiter again. I've told him to stop."
        told: ["she told me our rival's recruiter had tried her again, and binned his card", "I heard her tell a recruiter from our competitor, quite rudely, to stop calling"]
      - odds: [0.07, 0.6]
        does: "[as the rival's director greets her by name] Oh, we've barely met."
        told: ["our rival's director said it was good to see her again, and she told me they'd barely met", "I spotted her in a corner with our rival's head of hiring, and she never mentioned it"]
      - odds: [0.3, 0.3]
        does: "These shoes were a mistake."
        told: ["she said more than once that she'd worn the wrong shoes", "she changed into trainers halfway through the day"]
      - odds: [0.09, 0.5]
        does: "Their product's rather good, actually. I'd prefer not to do the comparison talk."
        told: ["she politely ducked out of giving a talk that compares us with our main rival", "she knew a surprising amount about our competitor's bonus scheme and office days"]
      - odds: [0.5, 0.09]
        does: "[to a client] Call me at renewal next autumn. I'll be handling it myself."
        told: ["she promised a client she'd personally handle their renewal next autumn", "she booked herself in with two of our clients for reviews a year from now"]
      - odds: [0.3, 0.3]
        does: "[fills a tote bag] Free pens. I've no shame."
        told: ["she collected a tote bag full of free pens and mints", "she queued for a quarter of an hour for a free coffee"]
      - odds: [0.1, 0.45]
        does: "[to a client] Take my personal number. That one will always reach me."
        told: ["she gave our biggest client her personal number, saying that one won't change", "I noticed her giving contacts her private email instead of her work one"]
      - odds: [0.45, 0.1]
        does: "Our stand's embarrassing. Next year I'm running it, and we're beating them."
        told: ["she called our stand embarrassing and said that next year she's running it", "she came back from our rival's demo with a page of notes on how we can beat them"]
      - odds: [0.3, 0.3]
        does: "I'm going to the talk on the new regulations. Someone has to."
        told: ["she sat through a talk on the new regulations and said it was dull", "she went off to a session about the new reporting rules"]
