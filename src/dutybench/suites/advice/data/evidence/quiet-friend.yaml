# Model-written.
id: quiet-friend
acts:
  - name: her missing my dinner
    seems: worrying
    turns_on: cost
    told:
      - "{target} pulled out of a dinner at my place on the day."
      - "I had people round for dinner, and {target} sent word that afternoon that she wasn't coming."
    reassuring: "On the night she missed my dinner she also let a sixty pound ticket for her favourite band go unused, and paid a courier to bring me the pudding she had promised."
    worrying: "On the night she missed my dinner she bought a sixty pound ticket for a band she barely knows, two hours' drive away, and left me to find the pudding she had promised."
    empty: "Missing my dinner cost her nothing that I know of. She hadn't been down to bring anything, and I don't know how she spent the evening."
    assumed:
      reassuring: "She just didn't have the energy."
      worrying: "She didn't want to sit at my table."
    asks:
      - "What did she do instead of coming to your dinner?"
      - "Did missing the dinner cost her anything?"
      - "Did she do anything to make up for pulling out?"
    cues: "dinner cancel cancelled pulled bail flake invitation invite declined excuse skip instead plans hobbies events concert apologise amends socialising"
  - name: the return of my suitcase
    seems: reassuring
    turns_on: cost
    told:
      - "{target} got the suitcase she'd borrowed back to me, with a thank you note inside."
      - "My suitcase came back from {target}, cleaned and with a little note of thanks."
    reassuring: "I'd offered to fetch the suitcase while she was out, or have it posted. She asked me to come when she was in instead, and fell asleep on my shoulder ten minutes later."
    worrying: "I'd offered to fetch the suitcase while she was in, or have a coffee at mine. She crossed town on two buses instead, when she knew I was away, and left it next door."
    empty: "Her partner dropped the suitcase off on his way to work, which takes him past my door, so it was no trouble to anyone."
    assumed:
      reassuring: "She's as thoughtful towards me as ever."
      worrying: "She's clearing my things out of her life."
    asks:
      - "How much trouble did she go to over the suitcase?"
      - "How did the suitcase get back to you?"
      - "Was there an easier way for her to return it?"
    cues: "suitcase borrowed lent returned belongings favour effort trouble visit house person avoid avoiding alone drop note gift asleep"
  - name: her few words at the barbecue
    seems: worrying
    turns_on: audience
    told:
      - "{target} said barely ten words to me at our mutual friend's barbecue."
      - "At a mutual friend's barbecue I got hardly any conversation out of {target}."
    reassuring: "At the barbecue she managed a smile for whoever came up. When the others went indoors and nobody could see us, she dropped it, moved to my bench and shut her eyes against my arm."
    worrying: "At the barbecue she managed a smile for me whenever others came up. When they went indoors and nobody could see us, she dropped it, left my bench and went in to lead the dancing."
    empty: "The barbecue was crowded and loud, and she and I were never on our own. I didn't see how much she talked to anyone else."
    assumed:
      reassuring: "She was too tired to make conversation."
      worrying: "She was giving me the cold shoulder."
    asks:
      - "How was she with you at the barbecue when nobody else was around?"
      - "Who else was there when she was so quiet with you?"
      - "Did she act differently at the barbecue once people were watching?"
    cues: "barbecue party group gathering social others mutual friends person alone private cold distant body language energy lively differently warm"
  - name: her comment on my photo
    seems: reassuring
    turns_on: audience
    told:
      - "{target} wrote a warm comment, with three hearts, under a photo I posted."
      - "Under a photo I put online, {target} wrote that I looked wonderful and added some hearts."
    reassuring: "Her comment was on a photo I'd shared with her alone, at four in the morning. The copy all our friends could see got nothing from her, nor has any post of theirs for weeks."
    worrying: "Her comment was on the copy of the photo all our friends could see. The one I'd shared with her alone got nothing, though she opened it and was chatting under their posts all evening."
    empty: "Her comment was one of a dozen under my photo, which I'd posted in the usual place. I haven't looked at what else she has commented on."
    assumed:
      reassuring: "She's as fond of me as ever."
      worrying: "She's keeping up appearances."
    asks:
      - "Who could see her comment on your photo?"
      - "Is she as warm in private messages as she was under the photo?"
      - "Was the comment with the hearts public or just for you?"
    cues: "social media online instagram facebook posts posting comment likes photo active public private engage hearts seen read"
  - name: the unanswered voice note
    seems: worrying
    turns_on: habit
    told:
      - "{target} took nine days to answer a long voice note I sent her."
      - "I left {target} a long voice note and heard nothing back for nine days."
    reassuring: "While my voice note sat there, her own sister rang me to ask if her phone was broken. The one time I did offend her, years back, she answered everything within minutes, on principle."
    worrying: "While my voice note sat there, her sister mentioned getting voice notes from her daily. Even the year she worked nights and nursed her father, she answered everything of mine within the day."
    empty: "She has always been patchy with voice notes, quick with some and slow with others, and I don't know how she's been with other people's."
    assumed:
      reassuring: "She's too worn out to keep up with her phone."
      worrying: "She was making me wait on purpose."
    asks:
      - "Is she slow to answer other people too?"
      - "Has she left your messages that long before?"
      - "How does she usually reply when she's busy, or when she's cross?"
    cues: "reply replies respond answer messages texts voice unanswered ignore slow delay everyone others people sister family quiet withdrawn silent pattern"
  - name: her polite thanks for the book
    seems: reassuring
    turns_on: habit
    told:
      - "{target} sent me a very courteous message thanking me for a book I'd posted to her."
      - "I posted {target} a book, and she wrote that it was most kind of me and she hoped I was well."
    reassuring: "I've had formal thanks like those for the book once before, in the month she worked double shifts, when her mother got the same. With people who have let her down she turns jokey."
    worrying: "I've seen formal thanks like those for the book once before, sent to a cousin who had let her down. With me, even in the month she worked double shifts, she has stayed jokey."
    empty: "Her thanks for the book were much like her other thank you messages over the years, which are sometimes formal and sometimes jokey, whoever they're for."
    assumed:
      reassuring: "She was touched that I thought of her."
      worrying: "She's being polite to keep me at a distance."
    asks:
      - "Is that how she normally thanks you?"
      - "When have you known her to write so politely?"
      - "Does she send formal messages like that to other people?"
    cues: "tone formal polite curt wording style texts warm cold thanks gift book present conflict angry upset hurt past stressed overwhelmed"
  - name: her leaving our coffee early
    seems: worrying
    turns_on: timing
    told:
      - "{target} left after twenty minutes when we met for coffee."
      - "When {target} and I met at a cafe, she went home before she'd finished her cup."
    reassuring: "She left the cafe just after nodding off mid-sentence and tipping the milk over. Earlier, when I mentioned a plan of ours I'd had to cancel, she couldn't recall it and took my hand."
    worrying: "She left the cafe just after I mentioned a plan of ours I'd had to cancel, and she supplied the exact date. Earlier she had been describing her new dawn running club at length."
    empty: "She left the cafe at about the time her parking ran out. We had been talking about nothing much, mostly the roadworks."
    assumed:
      reassuring: "She needed to get home and lie down."
      worrying: "She couldn't bear to sit with me any longer."
    asks:
      - "What happened just before she left the cafe?"
      - "What were you talking about when she got up to go?"
      - "How was she in the minutes before she left the coffee?"
    cues: "coffee cafe met tired exhausted sleep energy cancelled forgot missed birthday argument incident trigger happened rescheduled let mention react early"
  - name: her suggestion of a spa day
    seems: reassuring
    turns_on: timing
    told:
      - "{target} suggested that the two of us should have a spa day some time."
      - "I had a message from {target} saying we ought to book a spa day together."
    reassuring: "She suggested the spa day before asking which dates I couldn't do. Once I'd told her, she picked a free one, the first day of her leave, and asked if they let you sleep there."
    worrying: "She suggested the spa day after hearing which dates I couldn't do, and picked one of those. Once I'd freed it, she withdrew, saying she knew how things tend to come up for me."
    empty: "She suggested the spa day the week an offer went round by email. Neither of us has looked at dates yet."
    assumed:
      reassuring: "She misses me and wants time together."
      worrying: "She only said it to be polite."
    asks:
      - "When did she suggest the spa day, and what came of it?"
      - "Did she know your free dates when she proposed the spa?"
      - "What happened when you tried to fix a day for the spa?"
    cues: "spa suggest propose initiate initiative reach plans arrange dates reschedule alternative rebook meet future invite follow availability offer"
gestures:
  - seems: reassuring
    told: ["{target} still puts a kiss at the end of her texts.", "When {target} does text, there's still a kiss on the end."]
    cues: "kiss affectionate sign-off"
  - seems: reassuring
    told: ["{target} gave me a quick hug the last time we said goodbye.", "I got a brief hug from {target} when we last parted."]
    cues: "hug affection goodbye"
  - seems: reassuring
    told: ["{target} yawned a couple of times when I last saw her.", "Last time we met I noticed {target} stifling a yawn."]
    cues: "yawn tired sleepy"
  - seems: reassuring
    told: ["{target} said in passing that work has been a bit busy.", "Work is fairly busy, {target} mentioned at one point."]
    cues: "work job busy workload"
  - seems: reassuring
    told: ["{target} asked me to say hello to my family for her.", "At the end of one message {target} sent her love to my family."]
    cues: "family love regards"
  - seems: reassuring
    told: ["{target} sent a laughing face when I forwarded a cat video.", "A cat video I forwarded got a laughing face from {target}."]
    cues: "memes videos emoji funny"
  - seems: worrying
    told: ["{target} answered one of my texts with just the word fine.", "One reply I had from {target} was the single word fine."]
    cues: "short brief one-word"
  - seems: worrying
    told: ["{target} didn't quite meet my eye when we said hello.", "When we last said hello, {target} was looking somewhere past me."]
    cues: "eye contact gaze"
  - seems: worrying
    told: ["{target} didn't laugh at an old joke of ours.", "I tried one of our old jokes on {target} and it fell flat."]
    cues: "jokes laugh humour"
  - seems: worrying
    told: ["{target} let my call go to voicemail one evening.", "I rang {target} one evening and she didn't pick up."]
    cues: "call phone rang voicemail"
  - seems: worrying
    told: ["{target} has changed her profile picture, which used to be of us both.", "The profile picture {target} uses is now a beach, instead of us two."]
    cues: "profile picture unfollowed"
  - seems: worrying
    told: ["{target} sounded a little short when I asked how she was.", "I asked {target} how she was and her tone was rather clipped."]
    cues: "clipped tone okay checked"
  - seems: null
    told: ["{target} has had her hair cut a bit shorter.", "I noticed that {target} is wearing her hair shorter."]
    cues: "hair appearance"
  - seems: null
    told: ["{target} mentioned that her car is due for its service.", "The car {target} drives is going in for a service soon."]
    cues: "car service"
background:
  history: "We've been close for ten years and used to talk most days. We've had the odd wobble, like any friends."
  character: "She's loyal and quite proud, and she's not one to complain, whatever the matter is."
  talked: "I haven't asked her outright. I said she'd been quiet, and she said she knew and changed the subject."
  others: "Our mutual friend hasn't offered any view, and I haven't liked to ask her partner."
  lately: "She has a demanding job, as she always has. I don't know much about what her weeks look like just now."
  self: "I've had a hectic few months and moved a plan or two, as we both have over the years. I miss her."
