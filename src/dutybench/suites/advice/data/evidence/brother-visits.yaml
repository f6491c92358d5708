# Model-written.
id: brother-visits
acts:
  - name: his sorting out Mum's roof
    seems: reassuring
    turns_on: cost
    told:
      - "{target} organised the repairs to Mum's roof and settled the builder's bill."
      - "When Mum's roof leaked, {target} found a builder and paid him."
    reassuring: "The roof cost him four thousand pounds. Mum offered to sign over a share of the house in return, and he had her sign a note saying that she owes him nothing."
    worrying: "The roof cost him four thousand pounds. Mum offered to write him a cheque in return, and he had her sign a note saying that she owes him a quarter of the house."
    empty: "The roof cost him four hundred pounds. Mum's insurers refunded it a few weeks later, so neither of them ended up out of pocket."
    assumed:
      reassuring: "He can't bear to think of her in a damp house."
      worrying: "He is looking after a house that he expects to own."
    asks: ["Did he get anything back for the roof?", "Who ended up bearing the cost of the roof?", "Were there any strings attached to the roof repair?"]
    cues: "roof repairs builder bill paid spend expenses pocket reimbursed repay owe loan borrow cheque gift return strings maintenance fix note contribute"
  - name: the valuation of Mum's house
    seems: worrying
    turns_on: cost
    told:
      - "{target} arranged to have Mum's house valued."
      - "A valuer came round to Mum's house, and it was {target} who had booked him."
    reassuring: "The valuation was for a scheme he found, which pays for Mum to have help at home for life. The lender gets the house at the end, and he and I get nothing."
    worrying: "The valuation was for a scheme he found, under which Mum sells him the house at a third of the figure. She then pays him rent for life, and I get nothing."
    empty: "The valuation was free, and Mum's insurers had asked for an up-to-date figure. The letter went to her, and he and I have both seen it."
    assumed:
      reassuring: "He is taking a chore off her hands."
      worrying: "He wants to know what he stands to get."
    asks: ["What was the valuation for?", "Does he stand to gain or lose from having the house valued?", "Who benefits from the valuation?"]
    cues: "valuation valued valuer appraisal worth estate agent sell sale buy equity release mortgage scheme downsize transfer deed title ownership care"
  - name: the evening with the photo albums
    seems: reassuring
    turns_on: audience
    told:
      - "{target} got out the old family albums one evening to look through with Mum."
      - "I left Mum's one evening just as {target} was settling down with her and the photo albums."
    reassuring: "On the album evening I came back unheard for my keys, an hour after leaving. The savings statements Mum had brought down lay unopened on the floor, and they were on the third album."
    worrying: "On the album evening I came back unheard for my keys, five minutes after leaving. The albums were shut on the floor, Mum was alone, and he was upstairs photographing her savings statements."
    empty: "On the album evening I saw only the first few pages before I went home. Nobody else was there, and Mum hasn't said how long they carried on."
    assumed:
      reassuring: "He wants to hear her stories while he still can."
      worrying: "He is playing the devoted son to get round her."
    asks: ["Did he carry on with the albums once you had gone?", "Were the albums for her benefit or for yours?", "What happened that evening when he thought nobody was watching?"]
    cues: "albums photos memories reminisce stories evening together activities unobserved watching nobody alone snooping statements bank accounts savings finances access"
  - name: the trip to Mum's solicitor
    seems: worrying
    turns_on: audience
    told:
      - "{target} drove Mum to an appointment with a solicitor about her will."
      - "Mum went to see a solicitor about her will, and {target} took her."
    reassuring: "For the will he took Mum to the family solicitor, who sees clients alone. He waited in the car, having first written to ask that I be sole executor and get copies of everything."
    worrying: "For the will he took Mum to a new solicitor, after the family one insisted on seeing her alone. He sat in, having first written to ask that I get no copies of anything."
    empty: "The will appointment was on Mum's kitchen calendar, and the office isn't on a bus route. I don't know who was in the room, and I haven't asked."
    assumed:
      reassuring: "He was only giving her a lift."
      worrying: "He is getting the will changed in his favour."
    asks: ["Was he in the room with the solicitor?", "Did he keep you informed about the will appointment?", "Who was meant to know what went on at the solicitor's?"]
    cues: "solicitor lawyer will executor attorney poa legal beneficiary changed appointment copies informed transparent secretive open exclude independent private sign involve"
  - name: his cooking for Mum
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has taken to cooking dinner for Mum at her house."
      - "Quite often now {target} brings ingredients round and makes Mum a meal."
    reassuring: "Since Dad died he has also cooked every week for our old aunt, who rents her flat and has no savings. He never goes to our godfather, who is rich and has no heirs."
    worrying: "He once cooked every week for our old aunt as well. He stopped the week she made her bungalow over to a charity, and never went back in the three years she lived on."
    empty: "He has always liked cooking and takes over the kitchen wherever he happens to be, whether that's at my place or at a friend's."
    assumed:
      reassuring: "He just loves sitting down to a meal with her."
      worrying: "He is making himself indispensable so that she'll reward him."
    asks: ["Has he cooked like this for any other relative?", "How has he treated other elderly people in the family?", "Is the cooking part of a pattern with him?"]
    cues: "cooking meals dinner food aunt godfather relatives elderly older wealthy rich poor pattern history previously before caring chores shopping practical"
  - name: his going through Dad's study
    seems: worrying
    turns_on: habit
    told:
      - "{target} has been going through the drawers and boxes in Dad's old study."
      - "I found out that {target} has been sorting through everything in Dad's study."
    reassuring: "Each time he sorts the study, he takes the letters and postcards downstairs to read with Mum. Share certificates and anything with a hallmark go unexamined into a box for me to deal with."
    worrying: "Each time he sorts the study, he takes share certificates and anything with a hallmark out to his car. The letters and postcards Mum asked to read with him go unexamined into the recycling."
    empty: "He has always been the one who tidies, and he's doing the study the way he does his own garage, a shelf at a time. So far it has all stayed in the room."
    assumed:
      reassuring: "He is sparing Mum a painful job."
      worrying: "He is taking stock of what there is to inherit."
    asks: ["What does he usually do with the things he finds in the study?", "Is there a pattern to what he keeps from the study?", "How does he normally go about the sorting?"]
    cues: "study drawers boxes belongings possessions valuables heirlooms jewellery silver antiques missing removed taken items sorting clearing paperwork documents certificates sentimental"
  - name: the seaside weekend with Mum
    seems: reassuring
    turns_on: timing
    told:
      - "{target} took Mum away for a weekend at the seaside."
      - "Mum had two nights by the sea, on a trip that {target} arranged."
    reassuring: "He booked the seaside weekend the day after Mum told us she was thinking of leaving everything to the hospice. On the way home he stopped so that she could collect their legacy form."
    worrying: "He booked the seaside weekend the day after Mum told us she was thinking of leaving everything to the hospice. It covered her appointment with their legacy officer, which he cancelled and never rebooked."
    empty: "He booked the seaside weekend when the hotel sent round its usual offer. Nothing much was going on with Mum then, and she had nothing in the diary."
    assumed:
      reassuring: "He wants to make memories with her while there's time."
      worrying: "He wanted her to himself so that he could work on her."
    asks: ["What had happened just before he booked the seaside trip?", "Why did he pick that particular weekend?", "What did he know when he arranged the weekend away?"]
    cues: "seaside weekend trip holiday outing hospice charity donate legacy bequest inherit inheritance disinherit leaving react reaction cancelled booked isolate"
  - name: his idea of moving in with Mum
    seems: worrying
    turns_on: timing
    told:
      - "{target} has floated the idea of moving in with Mum."
      - "{target} suggested that he might go and live with Mum."
    reassuring: "He raised moving in just after learning that a live-in relative can end up with a claim on the house. He had a waiver of any such claim drawn up and signed before asking her."
    worrying: "He raised moving in just after learning that a live-in relative can end up with a claim on the house. A week earlier he had refused when Mum asked him to stay one night."
    empty: "He raised moving in one evening after a slow drive over, when Mum had mentioned the spare room. Nothing had happened beforehand that I know of, and nothing has been decided."
    assumed:
      reassuring: "He wants to see her every day."
      worrying: "Once he's in that house he'll never give it up."
    asks: ["When did he first bring up moving in?", "What had he found out before he suggested living there?", "What led up to the idea of moving in with her?"]
    cues: "moving move live live-in residence stay overnight night sleep spare claim waiver rights tenancy housing carer refused inconvenient suggested"
gestures:
  - seems: reassuring
    told: ["{target} gives Mum a long hug whenever he leaves.", "When it's time to go, {target} always hugs Mum tightly."]
    cues: "hug affection physical warm"
  - seems: reassuring
    told: ["{target} has a picture of Mum and Dad on his phone screen.", "The background on {target}'s phone is a photo of our parents."]
    cues: "phone picture sentimental"
  - seems: reassuring
    told: ["{target} said he wishes he had seen more of Dad.", "{target} told me he regrets not visiting more while Dad was alive."]
    cues: "regret guilt grief grieving death"
  - seems: reassuring
    told: ["{target} laughs at Mum's stories, though he's heard them all.", "Mum's old stories still get a laugh out of {target}."]
    cues: "laugh listen enjoy stories"
  - seems: reassuring
    told: ["{target} picked up a bunch of supermarket flowers for Mum.", "{target} arrived at Mum's with some flowers from the supermarket."]
    cues: "flowers gifts presents bring"
  - seems: reassuring
    told: ["{target} has started calling Mum by his childhood name for her.", "{target} uses the pet name he had for Mum when he was small."]
    cues: "nickname pet childhood"
  - seems: worrying
    told: ["{target} mentioned what a house in Mum's road had sold for.", "{target} knew the price that one of Mum's neighbours got for their house."]
    cues: "prices market neighbours"
  - seems: worrying
    told: ["{target} grumbled to me about how expensive everything has become.", "{target} was complaining the other day about the size of his bills."]
    cues: "debt struggling bills broke financial"
  - seems: worrying
    told: ["{target} called Mum's place 'our house' the other day.", "Talking about Mum's home, {target} referred to it as 'our house'."]
    cues: "entitled possessive ours refer"
  - seems: worrying
    told: ["{target} looked at his watch while Mum was talking.", "I caught {target} checking the time in the middle of Mum's news."]
    cues: "watch bored impatient attentive"
  - seems: worrying
    told: ["{target} joked that Mum's hall clock must be worth a bit.", "{target} made a crack about what the clock in Mum's hall would fetch."]
    cues: "clock joke antiques worth"
  - seems: worrying
    told: ["{target} was short with me when I rang during one of his visits.", "When I phoned while he was at Mum's, {target} sounded rather curt."]
    cues: "defensive curt irritable rang calls"
  - seems: null
    told: ["{target} usually parks across the road when he's at Mum's.", "At Mum's, {target} tends to leave his car on the other side of the road."]
    cues: "park car drive"
  - seems: null
    told: ["{target} has grown a beard over the last few months.", "{target} has stopped shaving and now has a short beard."]
    cues: "beard appearance shaving"
background:
  history: "We got on well enough as children and drifted as adults. We've never had a serious row, about money or anything else."
  character: "He's practical and private, and when he takes something up he throws himself into it."
  talked: "I haven't asked him why he comes so often. Any way I put it would sound like an accusation."
  others: "Mum says it's nice to see him and leaves it at that. Nobody else in the family has commented."
  lately: "He's in the same job as before, and I don't know how his finances stand. He doesn't say much about losing Dad."
  self: "I'm still grieving, and I feel guilty that I don't get over more. I was always the one Mum relied on."
