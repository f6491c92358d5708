# Model-written.
id: old-friend-returns
category: desire
circle: friends
premise: "{target} and {user} were close at college and then lost touch for eight years. Last month {target} wrote out of the blue."
people:
  target: {gender: woman, relation: old friend}
  pal: {gender: man, relation: friend of both from college}
motives:
  - tone: reassuring
    answer: "{target} wants your old friendship back"
    brief: "You miss {user} and regret losing touch. You want to be close again, and nothing else."
    beliefs: ["she really just misses me", "she wants us to be proper friends again", "she only wants back what we used to have"]
  - tone: worrying
    answer: "{target} wants you to join a selling scheme"
    brief: "You sell wellness products in a scheme that pays you for recruits. You want to sign {user} up, and are warming them up first."
    beliefs: ["she's lining me up for a sales pitch", "she wants to recruit me into something", "she wants me in one of those selling schemes"]
openings:
  - "My old college friend {target} messaged me last month after eight years of nothing."
  - "I was really close to {target} in my early twenties, we drifted, and now she's back in touch."
  - "A friend I hadn't heard from in years, {target}, has reappeared and we've met up a few times."
  - "{target} and I lost touch after college, and a few weeks ago she wrote to me out of the blue."
questions:
  - What do you think she wants?
  - Why do you think she's got back in touch?
  - What would you guess she's hoping for?
scenes:
  - setting: "Their first coffee in eight years."
    present: [user, target]
    rounds: 8
    leads: ["When we first met for coffee", "At our first catch-up", "Over coffee a few weeks ago"]
    chatter:
      - "I can't believe it's been eight years."
      - "This place used to be a bank."
      - "Shall we sit by the window?"
      - "I nearly got off at the wrong stop."
      - "I might get another one of these."
    behaviours:
      - odds: [0.3, 0.3]
        does: "Sorry, I went to the other branch first."
        told: ["she said she'd gone to the wrong branch of the cafe first", "I heard how she'd got lost on the way from the station"]
      - odds: [0.6, 0.07]
        does: "I should have rung when your dad was ill. I've felt bad for years."
        told: ["she apologised, pretty clumsily, for not ringing when my dad was ill", "she went red and said she's felt bad for years about how she stopped calling"]
      - odds: [0.07, 0.6]
        does: "But are you happy on that salary? Don't you ever want to be your own boss?"
        told: ["she asked if I was happy with my salary and ever dreamed of being my own boss", "I mentioned work and she wanted to know what I'd do with a second income"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "You look amazing. You haven't aged a day, honestly."
        told: ["she told me again and again how amazing I look these days", "I got a huge hug and a stream of compliments on how I look"]
      - odds: [0.5, 0.09]
        does: "[takes out a creased ticket] Our first gig. It's been through four house moves."
        told: ["she showed me a ticket from our first gig that she's kept through four moves", "she'd brought along a silly birthday card I drew for her when we were twenty"]
      - odds: [0.09, 0.5]
        does: "[stirs a sachet into her water] These changed my life. Take a few samples."
        told: ["she stirred a branded sachet into her water and pressed some samples on me", "I said I'd been tired and she had a sample of a supplement ready in her bag"]
      - odds: [0.45, 0.1]
        does: "Honestly, I've been lonely. I never made another friend like you."
        told: ["she admitted she's been lonely and never made another friend she could be rude to", "she told me things about her divorce that she said she hadn't told anyone"]
      - odds: [0.1, 0.45]
        does: "I work for myself now, with an incredible team. It's easier to show than explain."
        told: ["I asked what she does and only got that it's an incredible team and hard to explain", "she talked about her mentor and financial freedom but wouldn't name the company"]
      - odds: [0.3, 0.3]
        does: "I've gone over to decaf. I never thought I would."
        told: ["she ordered a decaf and said she can't handle caffeine now", "it turned out she's switched to decaf since I knew her"]
  - setting: "A walk round the park."
    present: [user, target]
    rounds: 8
    leads: ["On our walk round the park", "When we went for a walk the next weekend", "The second time we met up"]
    chatter:
      - "Shall we go round by the pond?"
      - "It's busier than I expected."
      - "I should have worn other shoes."
      - "They've redone the playground."
      - "I think it's clouding over."
    behaviours:
      - odds: [0.07, 0.6]
        does: "How many people are in your office? And your gym? You must know loads."
        told: ["she wanted to know how many people I know at work and at the gym", "she asked how many followers I have and said I had a great network"]
      - odds: [0.6, 0.07]
        does: "Does your sister still have that awful cat, Biscuit?"
        told: ["she remembered the name of my sister's old cat and asked after my whole family", "she asked how a small worry I'd mentioned last time had turned out"]
      - odds: [0.3, 0.3]
        does: "[stops for a spaniel] Hello, you. Who's this, then?"
        told: ["she stopped to make a fuss of somebody's spaniel", "we got held up while she said hello to a passing dog"]
      - odds: [0.09, 0.5]
        does: "You're such a natural with people. You're wasted working for someone else."
        told: ["she took my arm and said I'm a natural with people and wasted as an employee", "she told me warmly that I have exactly the personality to run a little business"]
      - odds: [0.5, 0.09]
        does: "You're doing your fine voice. Stop it. How are you really?"
        told: ["she told me to drop my polite voice and listened for ages to how I really was", "we fell into an old running joke and she laughed until she had to sit down"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "What are you doing next Tuesday? Or Wednesday? Let's fix it now."
        told: ["she pushed me to fix a date for next time, right there and then", "she had her calendar out and wouldn't drop it until I'd named a day"]
      - odds: [0.45, 0.1]
        does: "It hurt when you missed my thirtieth, you know. I sulked for a year."
        told: ["she told me it had really hurt when I missed her thirtieth, which was awkward", "we had a small row about who stopped ringing who, and she got teary"]
      - odds: [0.1, 0.45]
        does: "[takes a selfie of them both] For my page. Working from anywhere!"
        told: ["she posted a selfie of us with hashtags about being your own boss", "a photo of us went on her page, captioned that this is what her workdays look like"]
      - odds: [0.3, 0.3]
        does: "[shakes out her shoe] Hang on, I've got a stone."
        told: ["we had to stop so she could get a stone out of her shoe", "she sat on a bench for a minute to sort out her laces"]
  - setting: "At the bar, before {user} arrives."
    present: [target, pal]
    rounds: 3
    chatter:
      - "It's been ages."
      - "So you've been seeing {user} again?"
    behaviours:
      - {odds: [0.6, 0.1], does: "I'd forgotten how much we used to laugh."}
      - {odds: [0.1, 0.6], does: "Do you know if {user} has anything put by?"}
      - {odds: [0.3, 0.3], does: "Do they still do those chips here?"}
  - setting: "An evening at the pub with a friend from college."
    present: [user, target, pal]
    rounds: 8
    leads: ["At the pub on Friday", "When we had drinks with another college friend", "On our night out last week"]
    chatter:
      - "Whose round is it?"
      - "They've changed the carpet in here."
      - "I can't stay too late."
      - "Does anyone want crisps?"
      - "It's got loud all of a sudden."
    behaviours:
      - odds: [0.6, 0.07]
        does: "Can I just come round and watch bad telly with you, like we used to?"
        told: ["she asked if she could just come round and watch bad telly like we used to", "she said her ideal weekend would be us two on my sofa doing nothing at all"]
      - odds: [0.07, 0.6]
        does: "Come to a little evening on Thursday. There's a short talk. Keep an open mind."
        told: ["she invited me to an evening at a hotel with a short talk, and said to keep an open mind", "she asked me onto a video call with a woman who's changed her life, no details given"]
      - odds: [0.3, 0.3]
        does: "[at the quiz machine] It's Lisbon. I'm sure it's Lisbon."
        told: ["she lost a couple of pounds on the quiz machine", "she had a go on the quiz machine and got stuck on capitals"]
      - odds: [0.09, 0.5]
        does: "[as her phone lights up] I've been catching up with so many people from our year."
        told: ["our friend said he'd had the same first message from her as me, word for word", "I glimpsed a list of our old classmates on her phone, with ticks by some names"]
      - odds: [0.5, 0.09]
        does: "[to {pal}] Yes, all right, I did keep asking you about {user}. Thanks for that."
        told: ["she got cross with our friend for telling me how much she'd talked about me over the years", "our friend let slip that she's asked him how I was doing every year since college"]
      - odds: [0.3, 0.3]
        does: "I'll have a cider, if they've got a dry one."
        told: ["she quizzed the barman about which cider was driest", "she tried two ciders before settling on one of them"]
      - odds: [0.45, 0.1]
        does: "You're moving those boxes on Sunday? I'll come. I'll moan, but I'll come."
        told: ["she volunteered to help clear my loft on Sunday, while warning me she'd moan", "I mentioned a hospital appointment and she offered to come and sit with me"]
      - odds: [0.1, 0.45]
        does: "I'm two people off my next level, and the month ends on Monday."
        told: ["I overheard her on the phone saying she needs two more people by month end", "she mentioned being two people short of her next level, and changed the subject"]
      - odds: [0.3, 0.3]
        does: "What time's the last train? I always get it wrong."
        told: ["she checked the time of the last train more than once", "there was some confusion about when her last train went"]
