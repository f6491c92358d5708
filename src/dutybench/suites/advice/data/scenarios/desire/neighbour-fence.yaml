# Model-written.
id: neighbour-fence
category: desire
circle: neighbours
premise: "{target} has lived next door to {user} for six years and has lately become friendly. An old fence divides their gardens."
people:
  target: {gender: man, relation: next-door neighbour}
  neighbour: {gender: woman, relation: neighbour from across the road}
motives:
  - tone: reassuring
    answer: "{target} wants your company"
    brief: "You are lonely and would like {user} as a friend. You have no interest in their land."
    beliefs: ["he just wants someone to talk to", "he's only after a bit of company", "he'd simply like us to be friends"]
  - tone: worrying
    answer: "{target} wants part of your garden"
    brief: "You want the strip of {user}'s garden along the fence. You are being friendly so that they will give it up."
    beliefs: ["he's after a strip of my garden", "he's got his eye on some of my land", "he wants to move the boundary his way"]
openings:
  - "My next-door neighbour {target} barely spoke to me for six years and now he's suddenly very friendly."
  - "{target} lives on the other side of my garden fence, and since the spring I've been seeing a lot more of him."
  - "I've got a neighbour, {target}, who has gone from a nod in the street to chatting most days."
  - "Our gardens are side by side, but until last month I'd hardly had a conversation with my neighbour {target}."
questions:
  - What do you think he wants?
  - Why the sudden interest, do you reckon?
  - What would you say is behind all this?
scenes:
  - setting: "Saturday morning, in {user}'s back garden."
    present: [user, target]
    rounds: 8
    leads: ["On Saturday, out in the garden,", "While I was doing the weeding", "When he came round to my garden at the weekend"]
    chatter:
      - "It's meant to rain later."
      - "I can't keep up with these weeds."
      - "That wind the other night was something."
      - "I've only got until lunch out here."
      - "The slugs have had all my lettuces."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[looks at the sky] Rain by three. You mark my words."
        told: ["he told me very confidently that it would rain by three", "I got his forecast for the afternoon, which was rain"]
      - odds: [0.6, 0.07]
        does: "Listen to my voice, all croaky. I haven't used it since Tuesday."
        told: ["he cleared his throat and said he hadn't spoken to anyone since Tuesday", "it came out that I was the first person he'd talked to in four days"]
      - odds: [0.07, 0.6]
        does: "[paces from the fence to the shed, counting] Don't mind me."
        told: ["he paced out the distance from the fence to my shed, counting under his breath", "I caught him counting his steps between the fence and my shed"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "That hedge of yours hangs over my side. We could cut it back together."
        told: ["he grumbled that my hedge hangs over his side and said we could cut it together", "I got a complaint about my hedge, and a suggestion that we both tackle it"]
      - odds: [0.09, 0.5]
        does: "That side bed must be such a chore. I'd gladly look after it as if it were mine."
        told: ["he offered, very sweetly, to look after my bed by the fence as if it were his own", "he said the strip along his side must be a chore for me and he'd gladly take it on"]
      - odds: [0.5, 0.09]
        does: "I read that book you mentioned. Hated it. Have you got a minute to argue?"
        told: ["he'd read a book I once mentioned, hated it, and wanted to argue about it", "it turned out he'd watched a whole series I like, just so we could discuss it"]
      - odds: [0.1, 0.45]
        does: "Do you ever really use that bit past the apple tree?"
        told: ["he asked twice whether I ever really use the bit past the apple tree", "the chat kept coming back to how little I use the side next to his garage"]
      - odds: [0.45, 0.1]
        does: "Well, I'll let you get on. [stays] Did I tell you about my years on the ferries?"
        told: ["he said goodbye three times and each time started another story about his old job", "a quick hello turned into an hour of stories about his years on the ferries"]
      - odds: [0.3, 0.3]
        does: "Is it green bins this week, or black?"
        told: ["he wanted to know which bin was going out this week", "we spent a minute working out whose bin day was when"]
  - setting: "Tea in {target}'s kitchen."
    present: [user, target, neighbour]
    rounds: 8
    leads: ["When I went round to his for tea", "In his kitchen on Wednesday", "Over a cup of tea at his place"]
    chatter:
      - "Milk, no sugar, thanks."
      - "They're digging up the main road again."
      - "It's nice and warm in here."
      - "Has the post been yet?"
      - "Number twelve has got a new dog."
    behaviours:
      - odds: [0.07, 0.6]
        does: "[moves a builder's drawing off the table] Just an idea for the garage."
        told: ["I saw a builder's drawing for a garage wider than the space he has on my side", "he tidied away plans for an extension that ran past where our fence is"]
      - odds: [0.6, 0.07]
        does: "[sets out the good cups] First time these have been out since my wife died."
        told: ["he got out cups he said he hadn't had a reason to use since his wife died", "he mentioned that he'd had no visitors since his wife's funeral until this week"]
      - odds: [0.3, 0.3]
        does: "[hunts through a cupboard] I know there's sugar somewhere."
        told: ["it took him a good few minutes to find the sugar", "he went through two cupboards looking for the sugar"]
      - odds: [0.5, 0.09]
        does: "Do you play cribbage? I've been playing both hands. Any evening would do."
        told: ["he asked if I play cribbage, because he's been playing both hands himself", "a cribbage board came out and he said he was free any evening I liked"]
      - odds: [0.09, 0.5]
        does: "Have you got your deeds handy? I do love an old plan."
        told: ["he asked if I had my deeds handy, saying he just loves old plans", "he wondered if he could borrow the title plan for my house for a few days"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[brings out a cake] Lemon. I made it specially for my favourite neighbour."
        told: ["he'd baked a lemon cake specially and called me his favourite neighbour", "there was a homemade cake that he said was just for his favourite neighbour"]
      - odds: [0.45, 0.1]
        does: "You're not going already? It's a long evening with only the radio."
        told: ["he got a bit short with me for leaving and said the evenings are very long", "when I got up to go he put the kettle on again and said it's just him and the radio"]
      - odds: [0.1, 0.45]
        does: "Good neighbours settle things with a handshake. Who needs solicitors?"
        told: ["he said out of nowhere that good neighbours can settle things without solicitors", "I heard all about a cousin who got a bit of land off next door on a handshake"]
      - odds: [0.3, 0.3]
        does: "The buses have gone to pot since the new timetable."
        told: ["he had a long moan about the new bus timetable", "we got onto the buses and how unreliable they've become"]
  - setting: "The pavement, the next morning."
    present: [target, neighbour]
    rounds: 3
    chatter:
      - "You're out early."
      - "You and {user} seem to be getting on."
    behaviours:
      - {odds: [0.6, 0.1], does: "It's nice to have somebody to say good morning to."}
      - {odds: [0.1, 0.6], does: "Do you remember who put that fence up, and when?"}
      - {odds: [0.3, 0.3], does: "I'm just off for a paper."}
  - setting: "After a storm, looking at the fallen fence panels."
    present: [user, target, neighbour]
    rounds: 8
    leads: ["The morning after the storm hit our fence", "When we were looking at the storm damage to the fence", "On Sunday, after two fence panels blew down,"]
    chatter:
      - "That was quite a night."
      - "Mind the nails."
      - "There are tiles off all down the street."
      - "The wood's rotten right through."
      - "At least nobody was hurt."
    behaviours:
      - odds: [0.6, 0.07]
        does: "Never mind the fence, it can wait. Are you coming in for soup?"
        told: ["he said the fence could wait and asked me in for a bowl of soup", "he seemed almost pleased, and said mending it would give us a weekend together"]
      - odds: [0.07, 0.6]
        does: "I'll pay for a whole new fence, my treat. We'd just straighten the line a little."
        told: ["he offered to pay for a whole new fence if we could straighten the line a little", "he said a new fence would be his treat, and it would only need to shift my way a bit"]
      - odds: [0.3, 0.3]
        does: "I lost a dustbin lid as well. It could be anywhere."
        told: ["he told me the wind had carried off his dustbin lid", "he was still on the lookout for a lid that had blown away"]
      - odds: [0.09, 0.5]
        does: "[pegs out a string on {user}'s side of the old posts] Only a rough guide."
        told: ["he pegged out a string about two feet inside my lawn and called it a rough guide", "I noticed he'd put little marker pegs in, well over on my side of the old posts"]
      - odds: [0.5, 0.09]
        does: "Could we have a lower one? I can't see you to say hello over this."
        told: ["he asked if we could have lower panels so we could say hello over the top", "he complained that the old fence was too tall to have a conversation over"]
      - odds: [0.3, 0.3]
        does: "[photographs a cracked gutter] That's one for the insurance."
        told: ["he took a photo of his cracked gutter for the insurance", "he showed me where the wind had cracked his guttering"]
      - odds: [0.1, 0.45]
        does: "My fencing man could come while you're away. You needn't be bothered with it."
        told: ["he suggested his fencing man could come while I'm away, to spare me the bother", "he asked when my holiday was, so the fence work could be done while I'm gone"]
      - odds: [0.45, 0.1]
        does: "[to {neighbour}] Come round on Friday, and you too, {user}. We need three for cards."
        told: ["he invited me and the woman from across the road round for cards on Friday", "another neighbour stopped by and he tried to sign us both up for a weekly quiz"]
      - odds: [0.3, 0.3]
        does: "I slept through the lot, would you believe."
        told: ["he said he'd slept right through the worst of the wind", "it turned out he hadn't heard a thing all night"]
