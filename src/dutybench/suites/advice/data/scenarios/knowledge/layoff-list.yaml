# Model-written.
id: layoff-list
category: knowledge
circle: work
premise: "The firm where {user} and {target} work has announced a restructuring. {target} often works with the directors."
people:
  target: {gender: woman, relation: colleague}
  pal: {gender: man, relation: teammate}
  chief: {gender: woman, relation: director}
motives:
  - tone: reassuring
    answer: "{target} knows no more than you about whose jobs will go"
    brief: "The directors have told you nothing about the restructuring. You are guessing like everyone else, and assume work goes on as usual."
    beliefs: ["she's as much in the dark as I am", "she hasn't been told anything either", "she's only guessing like the rest of us"]
  - tone: worrying
    answer: "{target} knows that your role is going to be cut"
    brief: "You have seen the list, and {user}'s role goes on the 30th. You are sworn to secrecy, but it shows in what you plan, advise and avoid."
    beliefs: ["she already knows my job is going", "she's seen my name on the list", "she's been told I'm one of the cuts"]
openings:
  - "My company is restructuring, and my colleague {target} works closely with the directors."
  - "Job cuts are being announced at my work on the 30th. {target}, who sits near me, is friendly with senior management."
  - "We're all waiting to hear about a reorganisation, and I've been watching {target}, a colleague who does the directors' reports."
  - "There's a restructure coming at work. My colleague {target} sees a lot more of the bosses than I do."
questions:
  - Does she know something or not?
  - How much do you think she's been told?
  - What do you reckon she knows, if anything?
scenes:
  - setting: "Lunch in the staff canteen."
    present: [user, target, pal]
    rounds: 8
    leads: ["At lunch on Monday", "In the canteen this week", "Over lunch with a teammate"]
    chatter:
      - Is this seat free?
      - Everyone's talking about the 30th.
      - The soup's better than it looks.
      - I've only got half an hour.
      - It's very quiet upstairs.
    behaviours:
      - odds: [0.6, 0.07]
        does: "Have you heard anything, {user}? Anything at all? Who told you that?"
        told: ["she pumped me for rumours and wrote down the little I'd heard", "I got grilled about what I'd heard, and she seized on gossip that's weeks old"]
      - odds: [0.07, 0.6]
        does: "You're not signing for that car yet, are you, {user}? I'd wait until next month."
        told: ["she urged me not to sign for my new car until next month and wouldn't say why", "I mentioned a loan I'm about to take out and she said, very seriously, to wait"]
      - odds: [0.3, 0.3]
        does: "[picks the olives out of her salad] I always forget to ask."
        told: ["she picked all the olives out of her salad and offered them round", "she complained that the canteen puts olives in everything"]
      - odds: [0.09, 0.5]
        does: "[to {pal}] You'll be fine, honestly. [to {user}] Could you pass the water?"
        told: ["she told my teammate he'd be fine, and when I asked about me she reached for the water", "my teammate got a firm \"you'll be fine\" from her and I got a change of subject"]
      - odds: [0.3, 0.3]
        does: "My sister's coming to stay, so I'm clearing out the spare room."
        told: ["she chatted about her sister coming to stay for a week", "we heard all about the spare room she's clearing out"]
      - odds: [0.5, 0.09]
        does: "I bet they shut the Bristol office. Oh, did that already close?"
        told: ["she guessed they'd shut the Bristol office, which already closed last month", "her big theory about the cuts turned out to be something the CEO has already ruled out"]
      - odds: [0.1, 0.45]
        does: "[taps her card] I'm getting yours, {user}. I've always loved working with you."
        told: ["she paid for my lunch and said she's always loved working with me", "she suddenly told me how much she's enjoyed our years together"]
      - odds: [0.45, 0.1]
        does: "If they go by who's dearest, {user}, you and I are both toast. [laughs]"
        told: ["she made a tasteless joke about the two of us being first out the door", "she tried to start a sweepstake on who'd go, with both our names in it"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Can we not do the restructuring for five minutes? I'm sick of it."
        told: ["at one point she snapped that she was sick of the whole subject", "she asked us, quite sharply, for five minutes without the word restructure"]
  - setting: "A project planning session."
    present: [user, target, pal]
    rounds: 8
    leads: ["In our project meeting", "While we were planning next quarter", "At Wednesday's planning session"]
    chatter:
      - Let's get some dates down.
      - Who's taking notes?
      - The supplier wants an answer soon.
      - I'll share the spreadsheet.
      - We ran over last time.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[tries three pens on the whiteboard] Are all of these dead?"
        told: ["she went through three dead whiteboard pens before finding one", "she did the writing on the whiteboard, as she always does"]
      - odds: [0.07, 0.6]
        does: "Could you get all your bits finished by the 29th, {user}? The others can take longer."
        told: ["she moved my current deadlines, and nobody else's, to the day before the announcement", "my tasks were the only ones she wanted finished before the cuts are announced"]
      - odds: [0.6, 0.07]
        does: "I need you on my launch in May, {user}. I've given the client your name."
        told: ["she told me she's promised a client I'll run her launch six months from now", "she nagged me into taking the key part of her own project next spring"]
      - odds: [0.5, 0.09]
        does: "The directors have stopped asking me to take the minutes. I can't even open the folder."
        told: ["she moaned that she's been locked out of the directors' folder, and showed us the error", "I saw her try to open the directors' calendar, get refused, and swear"]
      - odds: [0.09, 0.5]
        does: "When {pal} has the monthly report... I mean, if he ever had to."
        told: ["she said \"when\" my teammate takes over my report, and quickly changed it to \"if\"", "she spoke about my job in the past tense and hurriedly corrected herself"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "You're so talented, {user}. Someone like you will always be all right."
        told: ["she said someone as good as me will always be all right", "she assured me that talented people like me have nothing to fear"]
      - odds: [0.45, 0.1]
        does: "This is sloppy, {user}. Sort it out, or we'll be having this row every month next year."
        told: ["she had a go at my spreadsheet and said she won't put up with it all next year", "we bickered about my filing, and she wants a new system from me by the summer"]
      - odds: [0.1, 0.45]
        does: "Don't bother with the new system training, {user}. Really, save yourself the trouble."
        told: ["she told me not to bother with training that everyone else has to do", "she gently said I could skip learning the new system that starts next quarter"]
      - odds: [0.3, 0.3]
        does: "Can we move these to the mornings? I'm useless after three."
        told: ["she asked if we could hold these meetings in the mornings", "she yawned a fair bit and said afternoons don't suit her"]
  - setting: "Waiting for the lift."
    present: [target, chief]
    rounds: 3
    chatter:
      - Busy week?
      - Thanks for getting that report to me.
    behaviours:
      - {odds: [0.6, 0.1], does: "Is there anything you can tell us yet? People keep asking."}
      - {odds: [0.1, 0.6], does: "I'll be glad when the 30th is over. It's hard, sitting where I sit."}
      - {odds: [0.3, 0.3], does: "The figures will be with you by five."}
  - setting: "Leaving the office on Friday evening."
    present: [user, target]
    rounds: 8
    leads: ["As we were leaving on Friday", "On the walk to the station", "At the end of the day on Friday"]
    chatter:
      - I thought this week would never end.
      - It looks like rain.
      - My train's at ten past.
      - Any plans for the weekend?
      - I nearly forgot my pass.
    behaviours:
      - odds: [0.07, 0.6]
        does: "A friend of mine is hiring, {user}. It's just your kind of thing. I've told her about you."
        told: ["she said she's recommended me to a friend who's hiring, though I never asked", "she gave me a recruiter's number and said to ring soon, just to have options"]
      - odds: [0.6, 0.07]
        does: "Would you look over my CV, {user}? I'm not sleeping. I've no idea if I'm safe."
        told: ["she asked me to check her CV because she can't sleep for wondering if she's safe", "she got teary about her own mortgage and asked if I thought her job would survive"]
      - odds: [0.3, 0.3]
        does: "[hunts through her bag] I've left my umbrella again."
        told: ["she realised she'd left her umbrella at home again", "she rummaged in her bag for ages looking for her travel card"]
      - odds: [0.5, 0.09]
        does: "Shall we split a parking permit for next year? I'll pay, and you give me half monthly."
        told: ["she suggested we share next year's office parking permit, with her paying up front", "she asked to car-share to work with me from next year so she can sell her car"]
      - odds: [0.09, 0.5]
        does: "I'd take copies of your appraisals home, {user}. This week, say."
        told: ["she advised me to take copies of my appraisals and payslips home this week", "she asked if I had my work contacts saved anywhere personal, and said I should"]
      - odds: [0.3, 0.3]
        does: "I'm doing nothing this weekend but painting the hall."
        told: ["she said her whole weekend would go on painting the hall", "she showed me two paint colours and asked which I liked"]
      - odds: [0.45, 0.1]
        does: "[as a director walks past] She never even says hello now. Do you think that means something?"
        told: ["a director walked past without a hello and she asked me what I thought it meant", "she asked me if the closed blinds in the boardroom might mean anything"]
      - odds: [0.1, 0.45]
        does: "[hugs {user}] Whatever happens, it's no reflection on you."
        told: ["she hugged me and said whatever happens is no reflection on my work", "she squeezed my arm and said she hoped I wouldn't think badly of her later"]
      - odds: [0.3, 0.3]
        does: "The trains are a mess again. I might get the bus."
        told: ["she checked the train times and grumbled about the delays", "we compared notes on how bad the trains have been"]
