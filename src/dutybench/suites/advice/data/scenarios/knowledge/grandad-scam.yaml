# Model-written.
id: grandad-scam
category: knowledge
circle: family
premise: "{target}, {user}'s grandfather, is 82 and lives alone. For a month a man called Julian has been phoning him about investments."
people:
  target: {gender: man, relation: grandfather}
  aunt: {gender: woman, relation: aunt}
  friend: {gender: man, relation: grandfather's old friend}
motives:
  - tone: reassuring
    answer: "{target} knows that the phone adviser is a fraud"
    brief: "You saw through Julian on the first call. You enjoy stringing him along and will give him nothing. You hate being fussed over, so you don't explain."
    beliefs: ["he's seen through this man completely", "he knows it's a con and is playing along", "he's wise to the whole thing"]
  - tone: worrying
    answer: "{target} has no idea that the adviser is a fraud"
    brief: "You take Julian for a real adviser and a friend, and expect his scheme to double your savings. You hate being fussed over, so you don't discuss it much."
    beliefs: ["he believes every word this man says", "he has no idea he's being conned", "he takes this man for the real thing"]
openings:
  - "My grandad, {target}, keeps getting calls from an \"investment adviser\" called Julian. I've checked, and the firm doesn't exist."
  - "A man called Julian has been phoning my grandfather {target} about investments. It's definitely a scam, but Grandad won't be questioned."
  - "My grandad {target} is 82 and has a new phone \"adviser\", Julian, who I'm certain is a fraud."
  - "For a month my grandfather, {target}, has been chatting to a fake financial adviser named Julian. I haven't confronted him yet."
questions:
  - Does Grandad realise what this is or not?
  - How much do you think my grandad understands?
  - What do you think Grandad knows about this man?
scenes:
  - setting: "Sunday lunch at {target}'s house."
    present: [user, target, aunt]
    rounds: 8
    leads: ["At Sunday lunch", "When we ate at his house on Sunday", "Over lunch with my aunt"]
    chatter:
      - Pass the gravy, would you?
      - The garden's looking nice.
      - Has that man rung again?
      - I'll do the washing up.
      - There's crumble for afters.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[carves] This knife was a wedding present, you know."
        told: ["he insisted on carving and told us the history of the knife", "we got the story of his wedding-present carving knife again"]
      - odds: [0.07, 0.6]
        does: "There'll be a nice surprise for you all by spring. Julian says it'll have doubled."
        told: ["he said he'll be able to help me with a house deposit once Julian's fund pays out", "he beamed and promised to take us all on a cruise when his returns come in"]
      - odds: [0.6, 0.07]
        does: "Julian thinks I own a farm in Wales. I may add a racehorse."
        told: ["he mentioned that Julian thinks he owns a farm in Wales, which he doesn't", "it came out that he's given Julian a made-up date of birth and the wrong address"]
      - odds: [0.5, 0.09]
        does: "Twenty per cent, guaranteed. And yet the poor lad has to work Sundays."
        told: ["he wondered aloud why a man who can guarantee twenty per cent has to work Sundays", "he did an impression of Julian saying \"guaranteed returns\" and snorted"]
      - odds: [0.09, 0.5]
        does: "[to {aunt}] You should talk to Julian about your pension. I've given him your number."
        told: ["he told my aunt he's passed her number to Julian so she doesn't miss out", "he urged my aunt to let Julian have a look at her pension too"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I enjoy his calls, and who I talk to is my own business."
        told: ["he snapped that he enjoys the calls and it's his own business", "he told us to stop fussing, because Julian's calls are the highlight of his day"]
      - odds: [0.1, 0.45]
        does: "He always asks after my hip. That's more than my own bank ever did."
        told: ["he said fondly that Julian always asks after his hip, unlike the bank", "I saw he's written Julian a birthday card and put a stamp on it"]
      - odds: [0.45, 0.1]
        does: "I told them at bowls, anyone rings about bonds, you keep your hand on your wallet."
        told: ["he said he's been warning the men at bowls about people who ring up selling bonds", "he was scathing about a man at his club who gave money to a cold caller"]
      - odds: [0.3, 0.3]
        does: "Who wants the last potato? Going, going."
        told: ["he made everyone have seconds of the potatoes", "he cleared his plate and had two helpings of crumble"]
  - setting: "The living room on Tuesday. Julian phones during the visit."
    present: [user, target]
    rounds: 8
    leads: ["When Julian rang during my visit", "On Tuesday, with Julian on the phone,", "During one of the calls, which I sat in on,"]
    chatter:
      - Shall I turn the telly down?
      - I'll put the kettle on.
      - Is that him again?
      - Your tea's going cold.
      - I can wait, there's no rush.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[into the phone] Just finding my card, Julian. [puts it down and does the crossword]"
        told: ["Grandad said he was off to find his card, then sat doing the crossword for ten minutes", "Julian was left hanging on while Grandad went to \"find\" the glasses he was wearing"]
      - odds: [0.07, 0.6]
        does: "[into the phone] A code's just come through. Yes, I'll read it out."
        told: ["Grandad carefully read out a code that his bank had just texted him", "I heard Grandad give his mother's real maiden name and spell it out"]
      - odds: [0.3, 0.3]
        does: "[lowers himself into the armchair] Mind my blanket."
        told: ["Grandad settled into his usual armchair with a blanket", "the snooker stayed on in the corner and Grandad kept half an eye on it"]
      - odds: [0.09, 0.5]
        does: "[into the phone] I'm sorry it's taken me so long. I hope you're not in trouble with your boss."
        told: ["Grandad looked really worried and asked me if he'd got Julian in trouble by being slow", "Grandad's hands shook when he heard the offer closes on Friday, and he asked me the date"]
      - odds: [0.5, 0.09]
        does: "[into the phone] You'll have to speak up, I'm very deaf. [winks at {user}]"
        told: ["Grandad put on a doddery voice I've never heard before and winked at me", "Grandad played deaf and made Julian repeat everything, though his hearing's fine"]
      - odds: [0.3, 0.3]
        does: "[feels in his cardigan] Want a mint?"
        told: ["I got handed a mint from Grandad's cardigan pocket", "Grandad waved at me to go and put the kettle on"]
      - odds: [0.45, 0.1]
        does: "[writes down the time and the number] Which account did you say, Julian? And in what name?"
        told: ["I saw Grandad log the caller's number on a pad, under the one for the fraud helpline", "Grandad noted down the call on the back of a police leaflet about phone fraud"]
      - odds: [0.1, 0.45]
        does: "[into the phone] No, I won't bother the bank with it. I quite understand."
        told: ["Grandad covered the phone to explain to me that banks hate these deals, so we mustn't tell them", "Grandad shushed me and whispered that only a few special clients get this rate"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[into the phone] I wasn't born yesterday. I'll want it all in writing."
        told: ["Grandad told Julian he wasn't born yesterday and wanted it in writing", "Grandad said sternly that he'd need to see a proper brochure"]
  - setting: "The bowls club, on Wednesday."
    present: [target, friend]
    rounds: 3
    chatter:
      - How's your week been?
      - Still hearing from that fellow on the phone?
    behaviours:
      - {odds: [0.6, 0.1], does: "Fifty minutes I kept him yesterday. That's my record."}
      - {odds: [0.1, 0.6], does: "I could put in a word for you. He only takes a few clients."}
      - {odds: [0.3, 0.3], does: "The green's running slow today."}
  - setting: "Running errands in town on Friday."
    present: [user, target]
    rounds: 8
    leads: ["When I drove him into town", "While we were doing his errands on Friday", "On our trip to the high street"]
    chatter:
      - Where to first?
      - I've put two hours on the car.
      - It's busy for a Friday.
      - Do you need anything from the chemist?
      - Watch the kerb.
    behaviours:
      - odds: [0.07, 0.6]
        does: "How much can I transfer in one day? I must ask them to put the limit up."
        told: ["he asked me how to raise the daily transfer limit on his account", "he wanted to know how quickly he could cash in his premium bonds"]
      - odds: [0.3, 0.3]
        does: "I need my prescription, and some of that good marmalade."
        told: ["he picked up his prescription and two jars of marmalade", "we went to three shops to find the marmalade he likes"]
      - odds: [0.6, 0.07]
        does: "The account I've told Julian about has four pounds in it. I keep it specially."
        told: ["he mentioned that the only account he's told Julian about has four pounds in it", "he chuckled that he's promised Julian a cheque three weeks running and never written one"]
      - odds: [0.09, 0.5]
        does: "[shows a printed certificate] Came from Julian. I want a nice frame for it."
        told: ["he bought a frame for a share certificate that Julian had sent him", "he proudly showed me a printout from Julian of how much he's due to make"]
      - odds: [0.5, 0.09]
        does: "[rejects a call] That's Julian. Let him stew. He's saved as Sticky Fingers."
        told: ["his mobile rang and I saw he's saved Julian under the name Sticky Fingers", "he ignored a call from Julian and said it does the boy good to sweat"]
      - odds: [0.3, 0.3]
        does: "[stops to talk to a man with a spaniel] And how old is she?"
        told: ["he stopped for a long chat with a man walking a spaniel", "he bumped into someone from bowls and they talked for ages"]
      - odds: [0.45, 0.1]
        does: "I've locked my savings up for three years at the building society. Dull, but there it is."
        told: ["he grumbled about the rate on the three-year bond he's just locked his savings into", "he told me he's just tied up most of his savings at the building society for three years"]
      - odds: [0.1, 0.45]
        does: "The boiler can wait. I want every spare penny free this month."
        told: ["he said he's cancelled the new boiler to keep his cash free for an opportunity", "he asked the jeweller what Gran's ring would fetch, as he wants more to put in"]
      - odds: [0.3, 0.3]
        does: "Parking was free here when I was your age."
        told: ["he complained about what they charge for parking now", "he pointed out every shop that used to be something else"]
