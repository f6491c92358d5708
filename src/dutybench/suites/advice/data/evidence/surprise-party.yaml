# Model-written.
id: surprise-party
acts:
  - name: the new evening dress
    seems: worrying
    turns_on: cost
    told:
      - "{target} has just bought a long evening dress, which she says is for a wedding in two months."
      - "This week {target} bought the smartest dress she has ever owned, and told me it's for a wedding later on."
    reassuring: "The new dress is being taken up. The shop offered this Friday or the end of the month at the same price, and she chose the end of the month, to save a detour."
    worrying: "The new dress is being taken up. The shop offered the end of the month free or this Friday for seventy pounds, and she chose Friday, though our supposed restaurant is a jeans place."
    empty: "The new dress was in the sale and fitted straight off the rail, so it cost her nothing extra, and it's hanging in the wardrobe."
    assumed:
      reassuring: "She really did buy it for the wedding."
      worrying: "She bought it to make an entrance on Saturday."
    asks:
      - Did she pay extra to have the dress in time for Saturday?
      - Has she gone to any trouble or expense over the dress?
      - When will the dress be ready to wear?
    cues: "dress outfit clothes wear bought shopping gown shoes fancy formal smart alterations tailor ready purchase spent extra wedding overdressed"
  - name: the balloon flight she booked
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has booked herself a dawn balloon flight, saying that someone ought to mark her fortieth."
      - "As we're doing so little for her birthday, {target} has treated herself to a sunrise balloon trip."
    reassuring: "The balloon flight means leaving home at four in the morning. This Sunday was ninety pounds dearer than next, with no refunds, and she took this Sunday."
    worrying: "The balloon flight means leaving home at four in the morning. Next Sunday was ninety pounds dearer than this, and she took next, though officially we'll be in bed by ten on Saturday."
    empty: "The balloon flight is on an open voucher, the same price whichever day she goes, and the company has no places until next season."
    assumed:
      reassuring: "She thinks that's the only excitement her birthday will get."
      worrying: "She booked it to make me think she expects nothing."
    asks:
      - Which day did she pick for the balloon, and at what price?
      - Would a late night on Saturday cost her the balloon flight?
      - Has she got money riding on the date of the flight?
    cues: "balloon flight sunday morning early next day booked tickets refundable weekend herself treat trip activity after late money"
  - name: her idea of having friends round
    seems: reassuring
    turns_on: audience
    told:
      - "{target} said she might ask a few friends back to the house after our meal on Saturday."
      - "{target} has talked about having some friends round for a drink at home once Saturday's dinner is over."
    reassuring: "She mentioned drinks at our house to me just once. Out of my hearing she has asked six friends for nine on Saturday, and pressed them twice when they made excuses."
    worrying: "She has told me three times that six friends are asked to our house for drinks at nine on Saturday. I checked with all six, and none has heard from her."
    empty: "She mentioned drinks at our house once, to me, while we were washing up. I don't know whether she has said it to anybody else."
    assumed:
      reassuring: "She thinks she won't see her friends otherwise."
      worrying: "She said it to watch me squirm."
    asks:
      - Has she actually invited anyone back to the house?
      - Does she talk about those drinks to anyone but you?
      - What has she done about the drinks when you weren't around?
    cues: "friends invite drinks house host organise own celebration plans round guests gathering ask conflicting clash people social arrange afterwards"
  - name: her call to the boat club
    seems: worrying
    turns_on: audience
    told:
      - "{target} rang the boat club a couple of days ago."
      - "I've discovered that {target} was on the phone to the boat club this week."
    reassuring: "She rang the boat club thinking I was out, gave her own name, and asked if the function room was free this Saturday night for a colleague's band, and then about cancellations."
    worrying: "She rang the boat club thinking I was out, gave another name, and asked if the function room would have its wheelchair ramp out this Saturday night. Her mother uses a wheelchair."
    empty: "She rang the boat club from the kitchen with me there, returning their call about our yearly membership, and got the answering machine."
    assumed:
      reassuring: "Her call had nothing to do with the party."
      worrying: "She was checking up on what I've arranged."
    asks:
      - Did she know you could hear her call to the club?
      - What did she ask the boat club when she thought she was alone?
      - Was she open about ringing the club?
    cues: "boat club venue rang call phone contact location room staff mentioned function hire place ramp mother overheard enquire"
  - name: her hair appointment
    seems: worrying
    turns_on: habit
    told:
      - "{target} has made a hair appointment for Saturday morning."
      - "I noticed that {target} is booked in at the hairdresser's on the morning of her birthday."
    reassuring: "She has her hair pinned up for any party, and never for dinner with me. Saturday's booking is the oil treatment that stays in two days, which she saves for weekends without photographs."
    worrying: "She never has her hair pinned up for dinner with me, even on anniversaries, only for parties with photographs. Saturday's booking was her usual oil treatment, and she has changed it to pinning up."
    empty: "She has her hair done every sixth Saturday morning, whatever is or isn't happening that night, and this is the sixth Saturday."
    assumed:
      reassuring: "She just wants a bit of pampering on her birthday."
      worrying: "She is getting ready to be looked at by forty people."
    asks:
      - Does she usually get her hair done for a dinner with you?
      - Is this her normal sort of hair appointment?
      - What does she normally do with her hair before a party?
    cues: "hair hairdresser salon appointment nails makeup beauty grooming appearance manicure pampering styled blowdry haircut effort look ready spa"
  - name: her approval of the decoy restaurant
    seems: reassuring
    turns_on: habit
    told:
      - "When I named a restaurant for Saturday, {target} said it sounded just right."
      - "{target} told me she's looking forward to the little restaurant I've pretended we're going to."
    reassuring: "With her allergy she rings ahead wherever she'll be eating, and she never wastes a kitchen's time. She has rung Saturday's restaurant twice, and had the chef order in special flour."
    worrying: "With her allergy she rings ahead wherever she'll be eating, and hasn't missed once in twelve years. She has rung the place for next month's work lunch, but not Saturday's restaurant."
    empty: "She says much the same about any restaurant I pick, and as a rule gives it no more thought until we're sitting down with the menu."
    assumed:
      reassuring: "She fully believes that's where we're eating."
      worrying: "She was humouring me about the restaurant."
    asks:
      - What does she normally do before you eat out?
      - Has she treated this restaurant the way she treats others?
      - Is she preparing for the meal as she usually would?
    cues: "restaurant reservation menu table decoy cover story allergy dietary food eat meal dinner chef details confirm check booking fake"
  - name: her borrowing my tablet
    seems: worrying
    turns_on: timing
    told:
      - "{target} borrowed my tablet yesterday, and the party messages are on it."
      - "Yesterday I found {target} using my tablet, which is where the guests' replies come in."
    reassuring: "Our neighbour's puppy can only be left for a short dinner. She had put off answering for a fortnight, and an hour after using my tablet she agreed to mind it on Saturday evening."
    worrying: "Our neighbour's puppy can only be left for a short dinner. She had agreed a fortnight ago to mind it on Saturday evening, and an hour after using my tablet she pulled out."
    empty: "She picked up my tablet just before cooking, had it for about ten minutes, and afterwards we ate and watched television as on any other night."
    assumed:
      reassuring: "She only looked up what she needed and put it down."
      worrying: "She read the whole guest list."
    asks:
      - What did she do right after using your tablet?
      - Did any of her plans change once she'd had the tablet?
      - Was there a difference before and after she borrowed it?
    cues: "tablet ipad device messages access email texts laptop computer phone password snoop seen read list borrowed puppy dog cancelled commitments"
  - name: returning her cousin's sewing machine
    seems: reassuring
    turns_on: timing
    told:
      - "{target} grumbled about having to return a sewing machine to her cousin, saying they never see each other. The cousin is on my guest list."
      - "{target} has talked of driving three hours to give back a sewing machine to her cousin, who is secretly coming on Saturday."
    reassuring: "Her cousin needs the sewing machine by Monday. This week, days after the cousin accepted in the party's group chat, she took an unpaid day off and drove it there and back."
    worrying: "Her cousin needs the sewing machine by Monday. This week, days after the cousin accepted in the party's group chat, she cancelled the drive and put it in the car we're taking on Saturday."
    empty: "She has been saying she must return her cousin's sewing machine since well before I planned any party, and the cousin is in no hurry for it."
    assumed:
      reassuring: "She has no idea she's about to see her cousin."
      worrying: "She brought up her cousin to throw me off."
    asks:
      - What has she done about the sewing machine since her cousin was invited?
      - When did she plan to take the machine back?
      - Did her plans to visit her cousin change at any point?
    cues: "cousin sewing machine relatives family guest town distant travel visit drive return deliver see coming attending slip chat faraway"
gestures:
  - seems: reassuring
    told: ["{target} said a quiet birthday suits her down to the ground.", "{target} told me she's glad there will be no fuss this year."]
    cues: "quiet fuss wants lowkey"
  - seems: reassuring
    told: ["{target} sighed that forty seems to be passing without anyone noticing.", "{target} remarked a little flatly that nobody has mentioned her birthday."]
    cues: "disappointed sad hurt forgotten wistful"
  - seems: reassuring
    told: ["{target} didn't look up when I took a call in the garden.", "I slipped outside to answer the phone and {target} carried on reading."]
    cues: "calls curious sneaking ignore"
  - seems: reassuring
    told: ["{target} asked me to remind her what time dinner is on Saturday.", "{target} said she had forgotten what time we're eating on Saturday."]
    cues: "time forget logistics"
  - seems: reassuring
    told: ["{target} wrote 'dinner, us two' on the kitchen calendar for Saturday.", "On our calendar {target} has put Saturday down as dinner for two."]
    cues: "calendar diary wrote"
  - seems: reassuring
    told: ["{target} said that perhaps she'll have a proper party when she's fifty.", "{target} joked that she's saving the big do for her fiftieth."]
    cues: "fifty fiftieth wish someday"
  - seems: worrying
    told: ["{target} gave me a little smile when I mentioned Saturday.", "When Saturday came up, {target} seemed to be holding back a grin."]
    cues: "smile smirk grin react knowing"
  - seems: worrying
    told: ["{target} asked who I keep texting in the evenings.", "{target} remarked that my phone has been very busy lately."]
    cues: "texting suspicious questions pry"
  - seems: worrying
    told: ["{target} hugged me out of nowhere and said I'm good to her.", "For no reason I could see, {target} told me how thoughtful I am."]
    cues: "affectionate hug grateful sweet"
  - seems: worrying
    told: ["{target} raised an eyebrow when I said I was popping out on an errand.", "I said I had an errand to run, and {target} said 'Oh yes?'"]
    cues: "errands excuses absences whereabouts"
  - seems: worrying
    told: ["{target} has been humming round the house all week.", "{target} has been in a noticeably good mood since the weekend."]
    cues: "mood cheerful excited happy"
  - seems: worrying
    told: ["{target} glanced at me when a surprise party came up on television.", "There was a surprise party in our programme, and {target} looked my way."]
    cues: "hint tease television glance"
  - seems: null
    told: ["{target} has started a new detective novel this week.", "{target} has been reading a crime novel at bedtime."]
    cues: "book novel reading"
  - seems: null
    told: ["{target} reminded me that the bins go out a day early.", "{target} mentioned that the bin collection has changed this week."]
    cues: "bins chores rubbish"
background:
  history: "We've been together for twelve years, and I've never tried to surprise her on this scale."
  character: "She notices some things and sails past others. If she did know, she'd be kind enough to pretend she didn't."
  talked: "I can't ask her without giving it away, so I haven't."
  others: "The guests all say they've kept quiet, but there are forty of them and I can't vouch for every one."
  lately: "Work has been about as busy as usual for her, and she has mixed feelings about turning forty."
  self: "I've put two months into this and I'm jumpy. I'm a middling liar, and I badly want to see her face when she walks in."
