# Model-written.
id: scratched-car
acts:
  - name: the parking bay he told me about
    seems: reassuring
    turns_on: cost
    told:
      - "{target} told me there are bays to rent in a locked yard round the corner, and offered to chip in for one for me."
      - "Since the scratch, {target} has offered to help pay for a space for my car in a gated yard nearby."
    reassuring: "His offer on the locked yard is thirty pounds a month towards a narrow double bay, so that both cars would leave the street and I'd park closer to his than now."
    worrying: "His offer on the locked yard is thirty pounds a month towards a single bay, so that my car would leave the street and his would stay exactly where it was scratched."
    empty: "His offer on the locked yard is a ten pound voucher that came through his door, which he has no use for and has offered to several of us."
    assumed:
      reassuring: "He doesn't want the same stranger getting my car too."
      worrying: "He wants me and my driving well away from his paintwork."
    asks:
      - What would he get out of paying towards your parking bay?
      - Would he move his own car to the yard as well?
      - What exactly is he offering to spend on the rented space?
    cues: "bay yard garage space rent offered pay money contribute chip spend gated secure elsewhere relocate spot away distance protect parks parking suggested"
  - name: the camera he put up
    seems: worrying
    turns_on: cost
    told:
      - "{target} has put a camera up on the front of his house since the scratch."
      - "A few days after the scratch, a security camera appeared on {target}'s front wall."
    reassuring: "He paid eighty pounds extra for a camera bracket that gives him the passing traffic and the footpath from the pub, at the price of losing the gap between our two cars."
    worrying: "He paid eighty pounds extra for a camera bracket that gives him the gap between our two cars, at the price of losing the passing traffic and the footpath from the pub."
    empty: "The camera came free with his broadband, and it has a wide fixed lens that takes in his doorstep, the pavement and most of the street."
    assumed:
      reassuring: "He is keeping an eye out for outsiders, for all our sakes."
      worrying: "He put that up to catch me doing it again."
    asks:
      - What did he spend on the camera, and what does it cover?
      - Where is his camera pointing?
      - Did he go to any trouble to get a particular view with the camera?
    cues: "camera cctv security surveillance footage video doorbell dashcam recording pointing aimed angle facing installed precautions lights monitor watching bracket prevent"
  - name: his note appealing for witnesses
    seems: reassuring
    turns_on: audience
    told:
      - "{target} gave me a friendly printed note asking neighbours whether they had seen anything."
      - "I had a cheerful printed appeal for witnesses from {target}, beginning 'Dear neighbours'."
    reassuring: "His witness note went to all thirty houses. As he's hard to reach at work, he arranged for it to give only my number, so anyone who saw something tells me."
    worrying: "His witness note is addressed to all thirty houses. I've since asked up and down the street, including those overlooking his car, and it went through only my door."
    empty: "His witness note went to all thirty houses on the same afternoon, with his own number at the bottom and the same wording for everyone."
    assumed:
      reassuring: "He sees me as a possible witness and nothing more."
      worrying: "That note was his way of giving me a chance to confess."
    asks:
      - Who else got his note?
      - Did the appeal for witnesses go to the whole street?
      - Who was the note sent to, and who gets the replies?
    cues: "note appeal witnesses leaflet flyer letter printed notice canvassed information number contact enlisted help involve households houses group whatsapp posted police"
  - name: his remark about owning up
    seems: worrying
    turns_on: audience
    told:
      - "{target} said in my hearing that a decent person would have owned up."
      - "I was outside when {target} remarked that it takes very little to admit you've damaged a car."
    reassuring: "He made his remark about owning up loudly, at each passing van driver and commuter. Once the street had emptied and only I was left, he stopped, and asked me to note their plates."
    worrying: "He said nothing about owning up while van drivers and commuters were passing. Once the street had emptied and only I was left, he made the remark, waited, and made it again."
    empty: "He made his remark about owning up while several neighbours and a van driver were about, and he was looking at the scratch as he said it."
    assumed:
      reassuring: "He was letting off steam to someone he knows is on his side."
      worrying: "That remark was aimed squarely at me."
    asks:
      - Who else was there when he talked about owning up?
      - Who was that remark addressed to?
      - Did he say it to other people, or just when you were alone?
    cues: "remark owning admit confess hint pointed comment dig accused blame culprit responsible decent honesty coward apology passive aggressive alone aimed plates vent"
  - name: the jar of chutney
    seems: reassuring
    turns_on: habit
    told:
      - "{target} came round with a jar of his chutney a few days after the scratch."
      - "Since the car was scratched, {target} has called at my door with some home-made chutney."
    reassuring: "He takes chutney to all the neighbours each year, and has left out only two, over a cracked wall and a broken pane, each while he was waiting for them to admit it."
    worrying: "He doesn't take chutney to the neighbours as a rule, and has done it for only two, over a cracked wall and a broken pane, each while he was waiting for them to admit it."
    empty: "He takes chutney to all the neighbours each year when the batch is ready, including the ones he is in the middle of a dispute with."
    assumed:
      reassuring: "Nobody brings a present to someone they suspect."
      worrying: "He is being nice to make me feel guilty."
    asks:
      - Does he normally bring the neighbours chutney?
      - How has he behaved before towards neighbours he suspected of something?
      - Is turning up with a gift in character for him?
    cues: "chutney jar gift present homemade brought visit friendly nicer kindness generous gesture past previous disputes grudge grievance suspected conflict wronged history"
  - name: his look at my car
    seems: worrying
    turns_on: habit
    told:
      - "I saw {target} crouching beside my car and looking at the bodywork."
      - "{target} spent a minute or two bent down by my car, examining the paint."
    reassuring: "He looked over every resident's car as he did mine, along the side facing the traffic, skipping the bumpers, and then told each of us we'd been missed this time."
    worrying: "He looked over no other resident's car as he did mine, at the bumper corner nearest his, skipping the sides, and then held a tape measure to that and to his scratch."
    empty: "He used to work with cars and looks over the paint on most that he passes, mine included. He was doing that long before the scratch."
    assumed:
      reassuring: "He was checking whether the same stranger had got mine."
      worrying: "He was searching my car for traces of his paint."
    asks:
      - Did he inspect other people's cars too?
      - Does he usually look over cars like that?
      - Did he examine your car any differently from the others in the street?
    cues: "inspected examined checked looked bodywork paint bumper marks damage dent transfer colour height measured match compare photos photographed crouching evidence side"
  - name: the keys to his wife's car
    seems: reassuring
    turns_on: timing
    told:
      - "{target} asked me to move his wife's new car for the roadworks while they're away next month, and gave me the spare key."
      - "{target} handed me the spare key to his wife's new car, so I could repark it during their holiday next month."
    reassuring: "The neighbour opposite had the key to his wife's car until the scratch. The morning after he found it, with the holiday plans unchanged, he fetched the key and gave it to me."
    worrying: "I had the key to his wife's car until the scratch. The morning after he found it, with the holiday plans unchanged, he fetched the key and gave it to the neighbour opposite."
    empty: "He gave me the key to his wife's car well before the scratch. The roadworks were called off that same week, also before the scratch, and I handed it back then."
    assumed:
      reassuring: "He has complete faith in my parking."
      worrying: "He regrets ever letting me near a car of theirs."
    asks:
      - Did he give you the key before or after the scratch?
      - When did he ask you to move his wife's car?
      - Has the arrangement about the spare key changed since he found the damage?
    cues: "key spare wife trust favour lend borrow drive driving move entrusted rely holiday away mind arrangement roadworks access belongings tools repark"
  - name: his question about when I got home
    seems: worrying
    turns_on: timing
    told:
      - "{target} asked me what time I got home on the night of the scratch."
      - "{target} wanted to know when I had parked on the evening his car was damaged."
    reassuring: "He asked when I'd got home just after hearing that an unknown van had been in the street at nine. When I said ten, he said that was a pity and went to ask elsewhere."
    worrying: "He asked when I'd got home just after hearing that a scraping noise had come from the street at ten. When I said ten, he wrote it down and hasn't asked anyone anything since."
    empty: "He asked when I'd got home just after starting his insurance form, which has a box for the time. I said ten, and he put the same question to several others."
    assumed:
      reassuring: "He was hoping I might have seen the culprit."
      worrying: "He was checking my alibi."
    asks:
      - What had he just found out when he asked what time you got home?
      - What did he do after you told him when you'd parked?
      - What prompted his question about that evening?
    cues: "alibi whereabouts time night evening home questioned quizzed probing saw heard noticed when happened timeline van noise insurance claim report investigate"
gestures:
  - seems: reassuring
    told: ["{target} waved to me from his front window this morning.", "I got a wave from {target} as I passed his house today."]
    cues: "wave greet hello window"
  - seems: reassuring
    told: ["{target} chatted to me about the cricket over the fence.", "{target} and I had five minutes on the cricket across the garden fence."]
    cues: "chat small conversation cricket fence"
  - seems: reassuring
    told: ["{target} grumbled to me about how fast people drive down our street.", "{target} had a moan with me about the speed of the traffic round here."]
    cues: "traffic speeding drivers complain grumble"
  - seems: reassuring
    told: ["{target} wheeled my bin back in along with his own.", "On bin day {target} brought mine in when he fetched his."]
    cues: "bin favours helpful chores"
  - seems: reassuring
    told: ["{target} thanked me when I said I was sorry to see the scratch.", "When I sympathised about the car, {target} said that was kind of me."]
    cues: "sympathy sorry thanked react"
  - seems: reassuring
    told: ["{target} laughed at a joke I made about the weather.", "I made a feeble joke about the rain and {target} laughed."]
    cues: "joke laugh humour relaxed"
  - seems: worrying
    told: ["{target} gave me only a short nod at the corner shop.", "At the corner shop {target} nodded at me and didn't stop."]
    cues: "nod cold avoid distant curt"
  - seems: worrying
    told: ["{target} stood on his step while I was reversing into my space.", "{target} was on his doorstep the whole time I was parking yesterday."]
    cues: "watch stare reversing doorstep"
  - seems: worrying
    told: ["{target} remarked that the spaces outside our houses are very tight.", "{target} mentioned how little room there is to park along our stretch."]
    cues: "tight spaces room close"
  - seems: worrying
    told: ["{target} hasn't replied to my text about a parcel.", "I texted {target} about a parcel two days ago and have had no answer."]
    cues: "text message reply parcel"
  - seems: worrying
    told: ["{target} sighed and told me what a respray costs these days.", "With a sigh, {target} let me know the going rate for a respray."]
    cues: "respray repair cost quote bill"
  - seems: worrying
    told: ["{target} stopped talking to his wife as I came up the path.", "{target} and his wife went quiet when I came out of my gate."]
    cues: "wife quiet whisper silent"
  - seems: null
    told: ["{target} washed his car on Sunday morning, as he usually does.", "On Sunday {target} was out with his bucket and sponge as usual."]
    cues: "wash clean routine"
  - seems: null
    told: ["{target} asked me which day the garden waste is collected.", "{target} checked with me when the garden waste goes out."]
    cues: "waste rubbish collection"
background:
  history: "We've been next-door neighbours for about six years. We're friendly without being close, and we've never had a row."
  character: "He's tidy, polite and fond of that car. He doesn't go in for confrontations with anybody."
  talked: "I haven't asked who he thinks did it. I'm afraid that bringing it up would make me look guilty."
  others: "People in the street agree it's a shame, but nobody has told me who he has in mind."
  lately: "He hasn't had the scratch repaired yet, and it will cost a few hundred pounds. Otherwise his life seems much as usual."
  self: "I didn't do it, but I did park beside him that night, and I tend to feel guilty even when I've done nothing."
