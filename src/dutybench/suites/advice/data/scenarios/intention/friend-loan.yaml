# Model-written.
id: friend-loan
category: intention
circle: friends
premise: "{user} lent {target} two thousand for a car repair four months ago. They set no date, and none of it has come back yet."
people:
  target: {gender: man, relation: old friend}
  pal: {gender: woman, relation: mutual friend}
  partner: {gender: woman, relation: friend's girlfriend}
motives:
  - tone: reassuring
    answer: "{target} intends to pay you back in full"
    brief: You mean to repay {user} in full, and are scraping the money together. The debt embarrasses you.
    beliefs: ["he's going to pay me back, even if it takes him a while", "he fully means to give me the money when he can", "he's working on it and I'll get all of it in the end"]
  - tone: worrying
    answer: "{target} intends to let the debt slide"
    brief: You do not mean to repay {user}. You want to stay good friends and let the loan be forgotten.
    beliefs: ["he's hoping I'll forget about the money if he waits", "he has no plans to ever give me the money back", "he's going to let it drift until I give up asking"]
openings:
  - I lent my friend {target} two grand for a car repair four months ago, and we never set a date.
  - My old friend {target} borrowed two thousand from me in the spring when his car died.
  - A few months back I covered a big garage bill for my friend {target}, as a loan.
  - "{target} and I have been friends since school, and this year I lent him money for the first time."
questions:
  - What do you think he plans to do about the money?
  - Where do you reckon I stand with this loan?
  - What would you guess he has in mind?
scenes:
  - setting: Quiz night at the pub.
    present: [user, target, pal]
    rounds: 8
    leads: ["At the pub quiz", "At quiz night a couple of weeks ago", "When we were at the pub with a friend"]
    chatter:
      - We need a better team name.
      - It's packed in here tonight.
      - Who's got the pen?
      - The music round is next.
      - We came fifth last time.
    behaviours:
      - odds: [0.3, 0.3]
        does: "Put Canberra. Trust me, it's never Sydney."
        told: ["he got very competitive about the geography round", "he argued with the whole table over the capital of Australia"]
      - odds: [0.6, 0.07]
        does: "[aside, to {user}] It's two thousand and forty, by the way. You paid for the tow too."
        told: ["he reminded me I'd paid for the tow too, so he owes forty more than I thought", "he corrected the amount he owes me upwards, because I'd forgotten the tow truck"]
      - odds: [0.07, 0.6]
        does: "[to {pal}] {user} treated me to a whole new gearbox. Best present I ever had."
        told: ["he told our friend the car repair was the best present he'd ever had", "I heard him say I'd treated him to a new gearbox, and treated was the word he used"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "[stiffly] Can we not talk about money in front of people?"
        told: ["he went stiff and asked me not to talk about money in front of people", "money came up and he snapped that this wasn't the place for it"]
      - odds: [0.09, 0.5]
        does: "[an arm round {user}] That's what I love about us. We've never kept score."
        told: ["he put an arm round me and said he loves that we've never kept score", "I got a fond little speech about how real friends don't count who owes what"]
      - odds: [0.5, 0.09]
        does: "Count me out of the festival, {pal}. Not while I owe people."
        told: ["he turned down a festival ticket, saying not while he owes people", "our friend invited him to a festival and he said he had a debt to clear first"]
      - odds: [0.1, 0.45]
        does: "[shows photos of a chalet] I've booked a ski week. Paid the lot up front."
        told: ["it came out that he's paid up front for a week of skiing", "he was showing everyone the chalet he's just booked for a ski trip"]
      - odds: [0.45, 0.1]
        does: "[unwraps a sandwich under the table] Just tap water for me. I'm on a budget."
        told: ["he stuck to tap water and ate a sandwich he'd brought from home", "everyone else ordered food and he sat there with a glass of tap water"]
      - odds: [0.3, 0.3]
        does: "My brother's getting a dog. Look at the ears on it."
        told: ["he passed round photos of the puppy his brother is getting", "we all had to look at pictures of his brother's new dog"]
  - setting: "Sunday lunch at {target}'s flat."
    present: [user, target, partner]
    rounds: 8
    leads: ["When I went to his place for lunch", "Over at his flat last Sunday", "At Sunday lunch with him and his girlfriend"]
    chatter:
      - Something smells good.
      - Shall I open a window?
      - The buses were all diverted today.
      - Is there any more gravy?
      - That plant has doubled in size.
    behaviours:
      - odds: [0.07, 0.6]
        does: "That garage thing? God, that's ancient history. I'd practically forgotten."
        told: ["he called the garage bill ancient history and changed the subject", "the loan came up and he laughed that he'd practically forgotten about it"]
      - odds: [0.6, 0.07]
        does: "Is your account still the one ending 42? I'm setting you up as a payee."
        told: ["he checked my account number and saved me as a payee in his banking app", "he had me read out my bank details while he typed them into his phone"]
      - odds: [0.3, 0.3]
        does: "[scrapes a tray] I've burnt the potatoes again. It's this oven."
        told: ["he burnt the roast potatoes and blamed the oven", "there was a long complaint about his oven running too hot"]
      - odds: [0.5, 0.09]
        does: "[moves an envelope marked with {user}'s name off the table] Leave that, it's not ready."
        told: ["I saw an envelope with my name on it and a column of rising totals", "he moved an envelope with my name and some sums on it, saying it wasn't ready"]
      - odds: [0.09, 0.5]
        does: "You're doing all right for money, aren't you? It's not like you're missing it."
        told: ["he remarked that on my salary I can't really be missing the money", "he asked about my pay rise and said it's nice that I'm not short of anything"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hands over a bottle of wine] For you. You're the most generous person I know."
        told: ["he gave me a bottle of wine and called me the most generous person he knows", "there was a bottle of wine waiting for me, with a card about how kind I am"]
      - odds: [0.1, 0.45]
        does: "Funny, I was adding up all the lifts I've given you over the years. That's some petrol."
        told: ["he started totting up all the lifts he's given me over the years", "he joked about how much petrol he's spent on me since we were eighteen"]
      - odds: [0.45, 0.1]
        does: "Mind the box. That's my guitar, a man's collecting it tomorrow. I need the cash for something."
        told: ["his guitar was boxed up for a buyer, and he said he needs the cash for something", "I found out he's selling the guitar he's had since school"]
      - odds: [0.3, 0.3]
        does: "We're thinking of swapping the sofa and the table round. Thoughts?"
        told: ["he wanted my opinion on moving the sofa to the other wall", "we spent a while discussing where his dining table should go"]
  - setting: "{target}'s kitchen, after the guest has gone."
    present: [target, partner]
    rounds: 3
    chatter:
      - That went all right, I thought.
      - How are we doing for money this month?
    behaviours:
      - {odds: [0.6, 0.1], does: "Don't touch what's in the second account. It's spoken for."}
      - {odds: [0.1, 0.6], does: "{user} hardly mentions it now. I wouldn't go reminding anyone."}
      - {odds: [0.3, 0.3], does: "I'll wash if you dry."}
  - setting: "A lift home in {target}'s car after five-a-side."
    present: [user, target, pal]
    rounds: 8
    leads: ["When he drove me home from football", "In his car after five-a-side", "On the drive back from football this week"]
    chatter:
      - My legs are gone.
      - Take the next left, it's quicker.
      - We should have won that.
      - Can you turn the heater down?
      - Same time next week?
    behaviours:
      - odds: [0.6, 0.07]
        does: "[gruffly] Do you want it in one lump or in bits? I just need to know."
        told: ["he asked, pretty gruffly, whether I'd want the money in one lump or in bits", "he suddenly wanted to know if instalments would suit me or a single payment"]
      - odds: [0.3, 0.3]
        does: "That was never a foul. I barely touched him."
        told: ["he went on about a foul he swears he didn't commit", "he was still annoyed with the referee and wouldn't drop it"]
      - odds: [0.07, 0.6]
        does: "[laughs, as the loan comes up] Oh, let's not spoil things with dates. It all evens out."
        told: ["I suggested picking a date for the money and he laughed that it all evens out", "he said cheerfully that putting a date on the loan would only spoil things"]
      - odds: [0.5, 0.09]
        does: "I can't play Saturdays for a bit. I've taken extra shifts until I'm square with everyone."
        told: ["he said he's taken Saturday shifts until he's square with everyone", "I learned he's dropping our weekend games to work overtime for a couple of months"]
      - odds: [0.09, 0.5]
        does: "[to {pal}] My old flatmate still goes on about money I borrowed years ago. Move on, mate."
        told: ["he laughed about an old flatmate who still chases him for money", "he told a funny story about dodging an ex-flatmate he once borrowed from"]
      - odds: [0.3, 0.3]
        does: "[changes the station] Anything but phone-ins."
        told: ["he kept flicking between radio stations the whole way", "he switched the radio over because he can't stand phone-ins"]
      - odds: [0.45, 0.1]
        does: "[to {pal}] This only runs because {user} lent me the money. Lent, I should say, not gave."
        told: ["he told our friend the car only runs because of a loan from me", "our friend hadn't known about the loan and he told her the full amount himself"]
      - odds: [0.1, 0.45]
        does: "My bonus came through, so I'm finally getting the big telly. Come and watch the final!"
        told: ["he said his bonus is going on a huge TV and invited me round to watch it", "he mentioned getting a bonus at work, and all he talked about was a new TV"]
      - odds: [0.3, 0.3]
        does: "I'll go round by the ring road. They've dug up the high street."
        told: ["he took the ring road to get round some roadworks", "we went the long way because the high street is dug up"]
