# Model-written.
id: cousin-stays
acts:
  - name: the wardrobe he ordered
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has ordered a wardrobe, saying it's time he had some furniture of his own."
      - "{target} told me he's bought himself a wardrobe, his first furniture since the break-up."
    reassuring: "His wardrobe is a foot taller than any ceiling of mine. He paid extra, with no returns, for the shop to hold it until the start of next month."
    worrying: "His wardrobe was a foot taller than any ceiling of mine. He paid extra, with no returns, for the shop to cut it to the slope of my spare room."
    empty: "His wardrobe is an ordinary flat-pack one that would go in any bedroom. It was cheap in a sale, and the shop hasn't given a delivery date."
    assumed:
      reassuring: "He's kitting himself out for a new flat."
      worrying: "He's furnishing my spare room for himself."
    asks:
      - "What did he pay for with the wardrobe?"
      - "Did he spend anything extra on the furniture, and what for?"
      - "What has ordering the wardrobe committed him to?"
    cues: "wardrobe furniture bought buy purchases ordered delivery delivered shopping household furnishings items appliances bed big spent fit custom kit"
  - name: his joining the gym
    seems: worrying
    turns_on: cost
    told:
      - "{target} has joined the gym at the end of my road."
      - "{target} came home with a membership card for my local gym."
    reassuring: "The gym has one branch, and he couldn't afford to rent within miles of it. He paid for five weeks, although the whole year was on offer for thirty pounds more."
    worrying: "The gym has one branch, and he couldn't afford to rent within miles of it. He paid for a whole year, although going month by month was only two pounds a month more."
    empty: "The gym is part of a chain with branches everywhere, and he's on the standard monthly deal, which is the only one they offer."
    assumed:
      reassuring: "He's getting back on his feet, ready to go."
      worrying: "He's putting down roots here."
    asks:
      - "How long a gym membership did he pay for?"
      - "What would he lose on the gym if he moved?"
      - "Which deal did he choose at the gym?"
    cues: "gym membership joined signed subscription contract local nearby neighbourhood area roots commitments term club classes routine fitness social annual"
  - name: the flat listings on his laptop
    seems: reassuring
    turns_on: audience
    told:
      - "I've seen {target} with flats to rent up on his laptop."
      - "{target} has had a lettings website open on the kitchen table."
    reassuring: "Twice, coming home early, I've seen his laptop through the window. He had the flat listings up and his payslips out, and switched to the football at the sound of my key."
    worrying: "Twice, coming home early, I've seen his laptop through the window. He had the football up and his feet on the table, and switched to the flat listings at the sound of my key."
    empty: "I've seen the flat listings on his laptop a couple of times in passing. I've no idea what he has on the screen when I'm out."
    assumed:
      reassuring: "He's hunting hard for somewhere."
      worrying: "The flat hunting is all for show."
    asks:
      - "Does he look at flats when he thinks you aren't there?"
      - "Are the listings only open when you can see them?"
      - "What is on his laptop when nobody is watching?"
    cues: "listings flats apartments looking searching hunting viewings viewed browsing rightmove lettings agents rentals applications applied laptop website housing effort actively"
  - name: his giving out my address
    seems: worrying
    turns_on: audience
    told:
      - "{target} has been giving out my address as his own."
      - "I heard {target} reel off my address when he was asked where he lives."
    reassuring: "He gives my address to takeaways when I'm beside him. On a bank form he'd filled in alone, I noticed he'd put it down until next month, and a different postcode after that."
    worrying: "He gives my address as care of when I'm beside him. On a bank form he'd filled in alone, I noticed he'd ticked permanent, and crossed out the box for expected changes."
    empty: "The people I've heard him give my address to are a taxi firm and a pizza place. I don't know what he puts on anything official."
    assumed:
      reassuring: "He just needs somewhere for things to go for now."
      worrying: "He thinks of this as his home."
    asks:
      - "Who has he given your address to?"
      - "What address does he use when you aren't there to hear?"
      - "Does he tell official bodies the same thing about where he lives?"
    cues: "address mail post letters forwarding redirected registered official bank forms vote doctor licence residence permanent temporary parcels postcode updated describes"
  - name: the thank-you whisky
    seems: reassuring
    turns_on: habit
    told:
      - "{target} gave me a good bottle of whisky and a card thanking me for having him."
      - "I came home to a bottle of whisky from {target}, with a note of thanks for putting him up."
    reassuring: "Three other relatives have put him up over the years, and each got that same whisky just once. In every case he'd handed back the key within the month."
    worrying: "Three other relatives have put him up over the years, and each got that same whisky two months in. In every case he still had the key a year later."
    empty: "He gives that same whisky for birthdays, Christmas and favours of any size. Most of the family have had a bottle at one time or another."
    assumed:
      reassuring: "That was a leaving present."
      worrying: "He's buying himself more time."
    asks:
      - "When does he usually give presents like that?"
      - "Has he done the same for other people he has stayed with?"
      - "Is the whisky typical of him?"
    cues: "whisky gift present thanks grateful gratitude appreciation card relatives family others before previously past history stayed overstayed pattern hosts crashed"
  - name: his vague answer to my neighbour
    seems: worrying
    turns_on: habit
    told:
      - "When my neighbour asked how long he was here for, {target} shrugged and talked about her dog."
      - "{target} gave my neighbour no real answer when she asked about his plans."
    reassuring: "Normally he answers questions like my neighbour's at length, with schemes that come to nothing. I've only known him go vague twice, each time days before signing for something big."
    worrying: "Normally he answers questions like my neighbour's with dates, as soon as he has the slightest plan. I've only known him go vague twice, over loans that he has never repaid."
    empty: "With people he hardly knows, like my neighbour, he's sometimes chatty and sometimes vague, on any subject. I've never found a pattern in it."
    assumed:
      reassuring: "He doesn't want to jinx whatever he has lined up."
      worrying: "He dodges dates because he isn't going."
    asks:
      - "Is he usually vague about his plans?"
      - "What has it meant before when he wouldn't give an answer?"
      - "Was the way he answered your neighbour out of character?"
    cues: "vague evasive dodge deflect answer asked neighbour timeline date deadline timeframe plans future subject react says tells people usually secretive"
  - name: his offer towards the bills
    seems: reassuring
    turns_on: timing
    told:
      - "{target} said he wanted to square up with me for the gas and electricity."
      - "{target} offered me money for his share of the bills, without my asking."
    reassuring: "His offer on the bills came an hour after he got back from an appointment with his passport and references, and he'd worked it out up to a Saturday three weeks off."
    worrying: "His offer on the bills came an hour after I mentioned that a friend might want the room next summer, and he'd worked it out in instalments up to the Christmas after."
    empty: "His offer on the bills came the day the quarterly statement arrived, and was a round sum for the weeks that he had been here."
    assumed:
      reassuring: "He's settling his account before he goes."
      worrying: "He's turning himself into a lodger."
    asks:
      - "What happened just before he offered money for the bills?"
      - "Why do you think the offer to pay came when it did?"
      - "What period was his money for the bills meant to cover?"
    cues: "bills rent pay contribute contribution money utilities expenses costs share groceries chip financially offered settle deposit saving references lease appointment"
  - name: the boxes from his ex's
    seems: worrying
    turns_on: timing
    told:
      - "{target} fetched another dozen boxes of his things from his ex's and brought them to mine."
      - "{target} turned up with a carload of boxes that he'd left at his ex's."
    reassuring: "His ex would keep his boxes until he had somewhere settled. The day after fetching them he taped them up tighter, labelled them by room and booked a van."
    worrying: "His ex would keep his boxes until he had somewhere settled. The day after fetching them he emptied them all, hung his pictures and put the cardboard out for recycling."
    empty: "His ex had asked him to collect his boxes that week, as she was having carpets laid, so he had no say in the date."
    assumed:
      reassuring: "He's gathering his things for the move."
      worrying: "He's moving in properly."
    asks:
      - "Why did he fetch the boxes just then?"
      - "What did he do straight after bringing the boxes?"
      - "Did he have to collect his things when he did?"
    cues: "boxes belongings stuff things possessions unpacked unpack packed packing suitcase bags storage ex van movers pictures decorated settled brought fetched"
gestures:
  - seems: reassuring
    told: ["{target} said he doesn't want to be under my feet for ever.", "{target} told me he knows I must want my space back."]
    cues: "imposing burden apologise space"
  - seems: reassuring
    told: ["{target} still asks before he uses my washing machine.", "{target} checks with me before putting a wash on, like a guest."]
    cues: "permission guest respectful chores"
  - seems: reassuring
    told: ["{target} said he misses having his own front door.", "{target} remarked that there's nothing like having a place of your own."]
    cues: "misses independence privacy"
  - seems: reassuring
    told: ["{target} slowed down to look in a letting agent's window.", "Walking to the shops, {target} glanced at the flats in an agent's window."]
    cues: "agent window glanced"
  - seems: reassuring
    told: ["{target} said he'll have me round for dinner one day.", "{target} promised that some day it will be his turn to host me."]
    cues: "host invite dinner"
  - seems: reassuring
    told: ["{target} keeps his toothbrush in a travel bag.", "{target} still uses a washbag instead of the bathroom shelf."]
    cues: "toiletries bathroom toothbrush washbag"
  - seems: worrying
    told: ["{target} has taken to sitting in the same armchair every night.", "{target} now has a chair in my living room that he treats as his."]
    cues: "armchair comfortable shared territory"
  - seems: worrying
    told: ["{target} said the other day that we were out of milk.", "{target} has started saying we when he talks about the shopping."]
    cues: "we our language groceries"
  - seems: worrying
    told: ["{target} said he hasn't slept this well in years.", "{target} told me my spare bed is the best he's ever slept in."]
    cues: "sleep comfortable happy content"
  - seems: worrying
    told: ["{target} said rents these days are daylight robbery.", "{target} shook his head at a news item about rents."]
    cues: "afford prices market complains"
  - seems: worrying
    told: ["{target} rearranged my mugs so that his favourite is at the front.", "{target} has changed the order of things in my mug cupboard."]
    cues: "rearranged kitchen cupboard changes"
  - seems: worrying
    told: ["{target} suggested we start a television series that has seven seasons.", "{target} wants us to watch a very long series together."]
    cues: "television series together evenings"
  - seems: null
    told: ["{target} rings his mother most Sunday evenings after tea.", "On Sundays {target} has a long call with his mum."]
    cues: "mother mum parents"
  - seems: null
    told: ["{target} has been growing a beard this autumn.", "{target} has stopped shaving and now has a beard."]
    cues: "beard appearance"
background:
  history: "We saw a lot of each other as children and less as adults. We've never fallen out, or lived together before."
  character: "He's easy company and dislikes awkward conversations, like most of our family."
  talked: "I haven't asked him for a date. It would feel like kicking him when he's down."
  others: "My aunt says it's good of me to have him, and doesn't seem to know any more than I do."
  lately: "He's still in the same job, on middling pay, and seems to be slowly getting over the break-up."
  self: "I'm fond of him, but I'm used to living alone and I'd like the room back at some point."
