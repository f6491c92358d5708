# Model-written.
id: friend-loan
acts:
  - name: "his help with painting my hall"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} came round and helped me paint my hall and stairs."
      - "When I was decorating, {target} turned up in old clothes to help with the hall."
    reassuring: "Painting my hall took him two full days. I offered to knock three hundred off the loan for it, and he turned that down and had me say the full figure back to him."
    worrying: "Painting my hall took him two hours. I offered him thirty in cash for it, and he turned that down, mentioning twice that a decorator would have charged about two thousand."
    empty: "Painting my hall took him an afternoon when he had nothing else on. We've always helped each other with jobs like that, and money didn't come up."
    assumed:
      reassuring: "He's showing me he hasn't forgotten what he owes."
      worrying: "He thinks a few favours will do instead of the money."
    asks:
      - "Did he want anything for the painting?"
      - "Was the decorating counted against the loan?"
      - "How much did helping with the hall cost him?"
    cues: "painting decorating hall favours favors help chores labour kind lieu instead offset deduct discount forgive waive reduce knock barter contribute reciprocate"
  - name: "his weekend at the festival"
    seems: worrying
    turns_on: cost
    told:
      - "{target} posted photos of himself at a music festival last month."
      - "I saw online that {target} had spent a long weekend at a festival."
    reassuring: "He had a festival ticket from last year, and sold it. He worked three night shifts on the bar there instead, and the wages went into a savings pot with my name on it."
    worrying: "He had a free festival ticket from work, and upgraded it. The cabin for three nights came to nineteen hundred, which he paid outright, with enough left over to book next year's."
    empty: "His festival ticket was a present from his girlfriend, bought last year and in his name. They took their own tent and food."
    assumed:
      reassuring: "He needed a break, and it won't have touched my money."
      worrying: "He's out enjoying himself on my money."
    asks:
      - "How much did the festival cost him?"
      - "Who paid for that weekend?"
      - "Did he come back from the festival richer or poorer?"
    cues: "festival holiday vacation trips weekend travel concert lifestyle spending fun treats extra shifts overtime side earn saving aside sacrifices splurging"
  - name: "his thanks for the car"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} raised a glass to me at a dinner, for coming to the rescue over his car."
      - "At a dinner recently, {target} made a little speech thanking me for helping when his car broke down."
    reassuring: "His toast was in front of his girlfriend's parents, who had thought he paid the garage himself. He gave the exact amount, and the word he used was loan."
    worrying: "His toast was in front of the only friends who had heard that I lent him the garage money. He gave no amount, and the word he used, twice, was present."
    empty: "His toast was in front of a few friends who already knew about the garage. It lasted ten seconds and didn't go into any details."
    assumed:
      reassuring: "He takes what he owes me seriously."
      worrying: "He thinks saying thank you is the end of it."
    asks:
      - "Who was listening when he thanked you?"
      - "How did he describe the money in front of other people?"
      - "Did the people at that dinner know it was a loan?"
    cues: "thanks thanked grateful gratitude appreciation toast speech dinner gift present describe call refer word public others people friends girlfriend family acknowledge"
  - name: "the time he changed the subject"
    seems: worrying
    turns_on: audience
    told:
      - "{target} changed the subject very fast when I mentioned the garage."
      - "I made a passing remark about the garage bill, and {target} immediately started talking about football."
    reassuring: "His workmates were in earshot when I mentioned the garage. That night, in our private chat, he added a signed note of the amount, which we had never properly put in writing."
    worrying: "Nobody was in earshot when I mentioned the garage. That night, in our private chat, he deleted for both of us his one old message that had the amount and the word borrow."
    empty: "We were in a fairly busy pub when I mentioned the garage, with the match just starting. I couldn't say who was in earshot, and our chat that night was about the score."
    assumed:
      reassuring: "He's just embarrassed about owing me."
      worrying: "He's training me not to bring it up."
    asks:
      - "Who else was around when you mentioned the garage?"
      - "Did he come back to the subject in private?"
      - "Was he any different about the bill once nobody was listening?"
    cues: "writing written record text chat proof evidence agreement iou note signed deleted subject react deflect avoid hint raise private acknowledge amount"
  - name: "his budget spreadsheet"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} showed me a spreadsheet he keeps to get on top of his money."
      - "{target} has been budgeting carefully, and he let me have a look at his spreadsheet."
    reassuring: "His spreadsheet has always listed whatever he's due to pay, down to a fiver, and he's never skipped a line. It runs three years ahead, and my name comes just after the dentist."
    worrying: "His spreadsheet has always listed whatever he's due to pay, down to a fiver, and he's never skipped a line. It runs three years ahead, and my name doesn't come up in it."
    empty: "He has kept a spreadsheet on and off for years. The page I saw was this month's food and petrol, and I didn't see the other tabs."
    assumed:
      reassuring: "He's budgeting so that he can pay me back."
      worrying: "He showed me that so I'd feel bad about asking."
    asks:
      - "Is your loan in his spreadsheet?"
      - "How does he normally keep track of what he owes?"
      - "Does he usually stick to that budget, and what's in it?"
    cues: "spreadsheet budget track list plan schedule finances organised bills expenses outgoings priorities creditors owes included ledger accounts manage monthly instalments"
  - name: "the card with no mention of the money"
    seems: worrying
    turns_on: habit
    told:
      - "{target} wrote me a long birthday card without a word about the money."
      - "My birthday card from {target} covered both sides and never mentioned the loan."
    reassuring: "He has had three other big loans from people. He never mentioned them, in cards or anywhere, and each came back whole within the year, one after the lender had moved abroad."
    worrying: "He has had three other big loans from people. The two he kept mentioning, in cards and everywhere, came back whole within the year. The one he went quiet about is six years old."
    empty: "His cards are always long and always about our schooldays. I don't know whether he has ever borrowed from anyone else, or how that went."
    assumed:
      reassuring: "He'd rather say nothing until he has it all to give me."
      worrying: "He's acting as though the loan never happened."
    asks:
      - "Does he usually go quiet when he owes someone?"
      - "How has he handled other loans?"
      - "Is it like him not to mention a debt?"
    cues: "borrowed before previous past history loans debts others lenders repaid reliable reputation pattern record mention quiet silent unprompted birthday card"
  - name: "his asking for my bank details"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} texted to ask for my bank details."
      - "Out of the blue, {target} asked me for my sort code and account number."
    reassuring: "He asked for my bank details the day after a buyer agreed to take his guitar next month for eighteen hundred. He also asked whether my account has a limit on transfers coming in."
    worrying: "He asked for my bank details the day after his five thousand bonus arrived. He sent twelve pounds for a cinema ticket, with all square as the reference."
    empty: "He asked for my bank details the day after he changed banks and lost all his saved payees. He asked several of us the same thing."
    assumed:
      reassuring: "He's getting ready to send me the money."
      worrying: "He only asked so as to buy himself more time."
    asks:
      - "What had just happened when he asked for your details?"
      - "Did anything follow once he had your account number?"
      - "Was he expecting any money at the time he asked?"
    cues: "bank details account transfer sent payment partial token repayment bonus windfall payday income lump cash sell selling steps concrete started"
  - name: "his new television"
    seems: worrying
    turns_on: timing
    told:
      - "{target} had an enormous new television delivered."
      - "I was at {target}'s flat when a very large new television arrived."
    reassuring: "He ordered the television before his car broke down. The day after I mentioned being short for my rent, he sent it back unopened and asked the shop how fast they could refund him."
    worrying: "He ordered the television the day after I mentioned being short for my rent. He paid for it outright, with extra for fast delivery, and moved his year-old one into the bedroom."
    empty: "The television came a week after the old one stopped working. The flat is let furnished, and I don't know whether he or the landlord ordered it."
    assumed:
      reassuring: "He wouldn't have got that if it held up paying me."
      worrying: "He has the money and would rather spend it on himself."
    asks:
      - "When did he order the television?"
      - "Did he know you needed the money when he got the TV?"
      - "What happened just before and after that television arrived?"
    cues: "television tv purchases bought buy expensive luxury big spending splurge gadgets electronics new returned refund need short rent struggling tight afford"
gestures:
  - seems: reassuring
    told: ["{target} told me I'm the best friend he's got.", "{target} said he doesn't know what he'd do without me."]
    cues: "values friendship appreciates"
  - seems: reassuring
    told: ["{target} bought the first round when we last went out.", "Last time at the pub, {target} got me a drink before I could offer."]
    cues: "rounds drinks treat generous"
  - seems: reassuring
    told: ["{target} still rings me most weeks for a chat.", "I hear from {target} on the phone as often as I ever did."]
    cues: "contact touch calls rings avoiding"
  - seems: reassuring
    told: ["{target} once said in passing that he hasn't forgotten, you know.", "{target} muttered something a while ago about sorting me out at some point."]
    cues: "promised forgotten mentioned reassured"
  - seems: reassuring
    told: ["{target} gave me a long hug when we last said goodbye.", "When I left the other night, {target} hugged me harder than usual."]
    cues: "hug affectionate warm"
  - seems: reassuring
    told: ["{target} says he's taking packed lunches to work these days.", "{target} mentioned that he has been making his own sandwiches lately."]
    cues: "frugal cutting economising lunches"
  - seems: worrying
    told: ["{target} left a message of mine unanswered for four days.", "It took {target} four days to reply to my last message."]
    cues: "reply respond messages ignoring"
  - seems: worrying
    told: ["{target} turned up in what looked like new trainers.", "I noticed {target} had a pair of trainers I hadn't seen before."]
    cues: "trainers shoes clothes"
  - seems: worrying
    told: ["{target} cried off our quiz night at the last minute.", "An hour before the pub quiz, {target} texted that he couldn't make it."]
    cues: "cancel plans avoiding flaky"
  - seems: worrying
    told: ["{target} joked that I must be rolling in it.", "{target} made a crack about how well I'm doing for myself."]
    cues: "joke rich wealthy entitled"
  - seems: worrying
    told: ["{target} looked away when a friend was complaining about being owed money.", "Someone brought up unpaid debts, and {target} studied his drink."]
    cues: "uncomfortable guilty embarrassed awkward"
  - seems: worrying
    told: ["{target} was slow to reach for his wallet at the cafe.", "When the bill for our coffees came, {target} let it sit there a while."]
    cues: "split bill wallet stingy"
  - seems: null
    told: ["{target} has been growing a beard since the summer began.", "{target} has stopped shaving and now has a short beard."]
    cues: "beard appearance"
  - seems: null
    told: ["{target} has been listening to a podcast about the Romans.", "{target} is working his way through a history podcast."]
    cues: "podcast hobbies"
background:
  history: "We've been friends since school and have never seriously fallen out. This is the first time I've lent him money."
  character: "He's easy company and a bit proud, and he dislikes awkward conversations of any kind."
  talked: "I haven't asked him straight out when I'll get it back. I keep meaning to and losing my nerve."
  others: "Our mutual friends haven't offered a view, and his girlfriend has never raised it with me."
  lately: "He's in the same job and the same flat, and the car is running. I don't know exactly what he earns."
  self: "Two thousand is a lot to me and I could use it, but I don't want to lose him over it. I wish I'd set a date."
