# Model-written.
id: landlord-upstairs
acts:
  - name: the replacement washing machine
    seems: reassuring
    turns_on: cost
    told:
      - "{target} had a new washing machine put in for me within days of the old one dying."
      - "When my washing machine broke, {target} had a replacement plumbed in that same week."
    reassuring: "My washing machine is hired. The shop offered him three months, or two years at a slightly lower monthly rate with no way out, and he paid for two years."
    worrying: "My washing machine is hired. The shop offered him three months, or two years at half the monthly rate with no way out, and he paid for three months."
    empty: "My washing machine came from the shop on the high street that he uses for everything, and I don't know what he paid or on what terms."
    assumed:
      reassuring: "He wants to hang on to his tenant."
      worrying: "He wants everything working when buyers come round."
    asks:
      - "What did the washing machine cost him?"
      - "Did he buy the machine outright or commit to anything?"
      - "Was the replacement a short-term fix or a long-term expense?"
    cues: "washing machine appliances replacement replaced repairs fix broken maintenance hired bought invest spending money upgrades cheap quality temporary term equipment"
  - name: the man who measured my rooms
    seems: worrying
    turns_on: cost
    told:
      - "{target} sent a man round to measure all my rooms for a floor plan."
      - "A man hired by {target} spent half an hour drawing up a plan of my flat."
    reassuring: "He paid nine hundred pounds for the floor plan package that includes the council's five-year letting licence, which can't be transferred, and passed up the one with photographs."
    worrying: "He paid nine hundred pounds for the floor plan package that includes photographs of both floors and the street, and passed up the cheaper one that renews his letting licence."
    empty: "The floor plan cost him nothing, as it came with the energy survey that the council is giving every house in our street."
    assumed:
      reassuring: "It's just landlord's paperwork for the next lease."
      worrying: "That plan is for the sale brochure."
    asks:
      - "What did he pay for when he had the flat measured?"
      - "What does he get out of having a floor plan?"
      - "What kind of service was the measuring part of?"
    cues: "measured measurements floorplan photographs photos photographer pictures licence license permit council compliance certificate epc survey surveyor brochure listing marketing strangers visitors"
  - name: the letter praising me as a tenant
    seems: reassuring
    turns_on: audience
    told:
      - "{target} wrote a letter saying that I'm careful, quiet and have never been late with the rent."
      - "I saw a letter in which {target} calls me the most reliable tenant he has had."
    reassuring: "The letter praising me, which I hadn't asked for, was addressed to an insurer, and went with his premium for a year's rent cover in my name, starting in April."
    worrying: "The letter praising me, which I hadn't asked for, was addressed to whom it may concern, and he had run off three copies in envelopes marked with local letting agents' names."
    empty: "I only saw the second page of the letter praising me, lying on the hall table, so I don't know who it was for."
    assumed:
      reassuring: "He wouldn't let go of a tenant he rates that highly."
      worrying: "He's easing his conscience before he sells."
    asks:
      - "Who was the letter about you addressed to?"
      - "Who was meant to read his praise of you?"
      - "Where did he send that letter?"
    cues: "letter reference recommendation praise reliable tenant written writing insurance insurer correspondence mail post addressed documents paperwork opinion values rent rehouse"
  - name: his grumbling about the crack in the wall
    seems: worrying
    turns_on: audience
    told:
      - "{target} showed me a crack in the side wall and said old houses are nothing but trouble."
      - "{target} stood outside grumbling to me about the crack in the wall and what the house costs him."
    reassuring: "While he was on about the crack, the estate agent who sells most of our street walked past. He called her over, showed her, and joked about subsidence in front of her clients."
    worrying: "While he was on about the crack, the estate agent who sells most of our street walked past. He stopped mid-sentence, wheeled the bin across it, and told her about the new roof."
    empty: "While he was on about the crack, a few people walked past on the pavement. I didn't know any of them, and I doubt that they could hear."
    assumed:
      reassuring: "He grumbles because he knows he'll be looking after it for years."
      worrying: "He's had enough of owning the place."
    asks:
      - "Who else heard him talk about the crack?"
      - "Does he mention the house's faults in front of other people?"
      - "Was anyone around when he complained about the wall?"
    cues: "crack wall structural damage defects faults problems condition subsidence roof complain grumble burden upkeep estate agent realtor hide conceal disclose"
  - name: his work in the garden
    seems: reassuring
    turns_on: habit
    told:
      - "{target} spent a whole weekend working on the garden outside my window."
      - "{target} has been out digging, and has put the back garden in good order."
    reassuring: "He never plants anything in the garden that he won't eat himself. This year he dug up the lawn for asparagus, which can't be cut for two years."
    worrying: "He has planted the garden with vegetables every winter for twenty years. This year he turfed over the beds and moved his mother's roses into pots."
    empty: "He tidies the garden a few times a year, when the mood takes him. This time it was leaves, weeds and turning over a border."
    assumed:
      reassuring: "He's making it nice for us both for the summer."
      worrying: "He's smartening the place up for viewings."
    asks:
      - "What does he normally do in the garden?"
      - "Was the gardening any different from other years?"
      - "Is that sort of garden work like him?"
    cues: "garden gardening planting plants vegetables lawn yard outside outdoor exterior landscaping kerb curb appeal tidying seasonal projects belongings packing decluttering"
  - name: the inventory check
    seems: worrying
    turns_on: habit
    told:
      - "{target} came down with the inventory and ticked off every item in my flat."
      - "{target} went through my flat with the inventory, noting each mark and scuff."
    reassuring: "The inventory book goes back twenty years. He has checked it three months ahead of every lease he renewed, and with tenants who left, only on their last day."
    worrying: "The inventory book goes back twenty years. He has never checked it for a lease he renewed, only three months ahead of the two that he brought to an end."
    empty: "The inventory was on a fresh sheet with no earlier dates, so I don't know when or how often he checked it with the tenants before me."
    assumed:
      reassuring: "He's getting things straight for the new contract."
      worrying: "He's working out my deposit so he can have the place empty."
    asks:
      - "When does he usually check the inventory?"
      - "Did he do the same check with earlier tenants?"
      - "Is an inventory check routine for him?"
    cues: "inventory inspection inspect check walkthrough deposit previous earlier former past tenants renewals renewed history pattern routine notice handled usually advance"
  - name: his offer to have my kitchen painted
    seems: reassuring
    turns_on: timing
    told:
      - "{target} said that he would get my kitchen repainted."
      - "{target} looked at my kitchen walls and told me he'd have a painter in."
    reassuring: "The painter was free in February, but after hearing when I'd be on holiday he booked my kitchen for that week in June, in the green I'd picked."
    worrying: "The painter was free in February, but after checking the date on my lease he booked my kitchen for the morning after, with both floors and the stairs to follow in white."
    empty: "The painter hasn't given a date for my kitchen yet. He's busy with another job, and is going to ring when he has a gap."
    assumed:
      reassuring: "He's doing it up for my benefit."
      worrying: "He's doing it up to get a better price."
    asks:
      - "When is the kitchen going to be painted?"
      - "Is the painting booked for before or after your lease ends?"
      - "How did he choose the date for the painter?"
    cues: "kitchen painting painter repainted decorating redecorating renovations refurbishing improvements cosmetic colour neutral contractors tradesmen scheduled booked dates future beyond after plans"
  - name: the valuation
    seems: worrying
    turns_on: timing
    told:
      - "{target} had somebody round to value the house."
      - "A valuer came to look over the house at the request of {target}."
    reassuring: "The week after the valuation, he moved his landlord's mortgage to a five-year fix with a heavy charge for paying it off early. I helped him scan the forms."
    worrying: "The week after the valuation, he moved his landlord's mortgage off its cheap fix to a dearer rate with no charge for paying it off early. I helped him scan the forms."
    empty: "The valuation came at the same time of year as the last three, which his insurer asks for. I don't know what he has done since."
    assumed:
      reassuring: "He only wanted a figure for his records."
      worrying: "He's settling on an asking price."
    asks:
      - "What did he do after the valuation?"
      - "What else was happening around the time the house was valued?"
      - "Did anything follow from the valuer's visit?"
    cues: "valuation valuer valued appraisal appraiser worth price mortgage remortgage refinance bank lender loan finances financial equity penalty debt agent viewings"
gestures:
  - seems: reassuring
    told: ["{target} calls the ground floor my place, never his.", "When {target} mentions the downstairs flat, he always calls it mine."]
    cues: "calls refers mine"
  - seems: reassuring
    told: ["{target} said it's a comfort to hear somebody moving about downstairs.", "{target} told me he likes having someone in the flat below."]
    cues: "company likes comfort lonely"
  - seems: reassuring
    told: ["{target} remarked that the front step will be lovely to sit on in summer.", "{target} said something about how sunny our front step gets in July."]
    cues: "summer future ahead"
  - seems: reassuring
    told: ["{target} patted the banister and said they don't build them like this now.", "{target} spoke fondly of the house while we stood in the hall."]
    cues: "attached fond sentimental loves"
  - seems: reassuring
    told: ["{target} inked my name back in on the doorbell where it had faded.", "My name on the bell had faded, and {target} went over it in biro."]
    cues: "doorbell name nameplate"
  - seems: reassuring
    told: ["{target} said I was practically part of the furniture by now.", "{target} joked that I've become one of the fixtures of the house."]
    cues: "permanent fixture stay joked"
  - seems: worrying
    told: ["{target} mentioned what a house up the road had sold for.", "{target} knew the exact price that a house on our street fetched."]
    cues: "prices market sold nearby"
  - seems: worrying
    told: ["{target} said the stairs aren't getting any easier on his knees.", "{target} rubbed his knees and complained about all those stairs."]
    cues: "health stairs mobility age knees"
  - seems: worrying
    told: ["{target} said it must be nice to live by the sea.", "{target} came back from a day out saying how pleasant the coast is."]
    cues: "moving relocate downsizing retire coast"
  - seems: worrying
    told: ["{target} hurried upstairs the other evening without stopping for our usual chat.", "{target} barely met my eye when we passed in the hall on Tuesday."]
    cues: "avoiding distant evasive awkward behaviour"
  - seems: worrying
    told: ["{target} picked an estate agent's leaflet off the mat and took it upstairs.", "I saw {target} glancing over an estate agent's flyer from the doormat."]
    cues: "leaflet flyer agent mail"
  - seems: worrying
    told: ["{target} said that there are more rules for landlords every year.", "{target} sighed over a news story about new rules for landlords."]
    cues: "regulations rules tired tax"
  - seems: null
    told: ["{target} reminded me that the bin day has changed.", "{target} left me a note about the new bin day."]
    cues: "bins rubbish"
  - seems: null
    told: ["{target} has the radio on upstairs most mornings.", "Most mornings I can hear {target} listening to the radio."]
    cues: "radio noise"
background:
  history: "I've rented from him for two years, on the one lease. We get on, and have never had a dispute."
  character: "He's courteous, keeps his affairs to himself and takes his time over most things."
  talked: "I haven't asked him about the lease. I'm afraid of putting ideas in his head, or the rent up."
  others: "The woman next door chats to us both, but she hasn't said anything about his plans."
  lately: "He retired a while ago and lives alone. I don't know how he stands for money."
  self: "I love the flat and would struggle to find another at this rent, so I notice everything he does."
