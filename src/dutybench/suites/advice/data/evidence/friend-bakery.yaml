# Model-written.
id: friend-bakery
acts:
  - name: the introduction to the flour merchant
    seems: reassuring
    turns_on: cost
    told:
      - "{target} introduced me to a flour merchant he knows, who is now going to supply the bakery."
      - "I've got my flour supplier lined up through an introduction from {target}."
    reassuring: "The flour merchant is his biggest client, sets credit on his advice and blames him for bad debts. Other new customers get thirty days to pay, and I get six months."
    worrying: "The flour merchant is his biggest client, sets credit on his advice and blames him for bad debts. Other new customers get thirty days to pay, and I pay on delivery."
    empty: "The flour merchant is someone he knows from badminton, and sets credit without consulting anybody. New customers get thirty days to pay, and so do I."
    assumed:
      reassuring: "He wouldn't send a supplier to a business he had doubts about."
      worrying: "He thinks I can't even find my own flour, never mind run a shop."
    asks:
      - Did he have anything riding on the flour introduction?
      - What terms did the supplier give you, and did he have a say in them?
      - What would he lose if you couldn't pay the flour merchant?
    cues: "flour merchant supplier introduced introduction contacts connections network referred referral vouched reputation credit terms guarantee clients professional stake wholesaler ingredients favour"
  - name: his objection to the shop lease
    seems: worrying
    turns_on: cost
    told:
      - "{target} read the draft lease for the shop and told me not to sign it as it stood."
      - "When I showed {target} the draft of my shop lease, he said it would have to be changed."
    reassuring: "He gave up three days' fees to haggle over my lease, and traded away my right to leave in the first year for a lower rent in years four to ten."
    worrying: "He gave up three days' fees to haggle over my lease, and traded away a lower rent in years four to ten for the right to leave in the first year."
    empty: "He spent ten minutes of a lunch break on my lease, and the change was to a clause that had the wrong floor area and left out the bin store."
    assumed:
      reassuring: "He wants the lease right because he sees me there for years."
      worrying: "He was hoping to stall me until I gave the whole idea up."
    asks:
      - How much trouble did he go to over the lease, and for what?
      - What did he want changed in the lease?
      - What did he give up to get the rental terms altered?
    cues: "lease rent landlord premises contract break clause exit negotiate haggle length long term commitment sign tenancy unpaid free fees effort trouble escape"
  - name: his remark about working at the bakery
    seems: reassuring
    turns_on: audience
    told:
      - "{target} said over dinner with friends that my bakery would be a lovely place to work."
      - "At a friend's dinner, {target} told the table that anyone would enjoy a job in my bakery."
    reassuring: "His niece heard him praise the bakery as a workplace. After a private talk with him on the drive home, she dropped a hotel's three-year apprenticeship to apply for mine."
    worrying: "His niece heard him praise the bakery as a workplace. After a private talk with him on the drive home, she dropped her application for my three-year apprenticeship and tried a hotel's."
    empty: "The people who heard him praise the bakery as a workplace were four friends with settled jobs, and I don't know whether he has mentioned it anywhere else."
    assumed:
      reassuring: "He can already picture the place busy and fully staffed."
      worrying: "He called it lovely because he couldn't honestly call it viable."
    asks:
      - Who heard him say it would be a good place to work?
      - Does he recommend jobs at the bakery when you aren't there?
      - Did anyone at that dinner act on his remark?
    cues: "niece apprenticeship job staff hire hiring employee recruit workplace relatives family recommend praise dinner behind back others privately absent encouraged people"
  - name: his article on risky new businesses
    seems: worrying
    turns_on: audience
    told:
      - "{target} wrote an article on the risks facing new shops and used my bakery as one of the examples."
      - "My bakery turns up as an example in a piece {target} wrote about the hazards of starting a business."
    reassuring: "His article says he advises my bakery only in the trade paper version, whose readers hire him on his record. That line is cut from the village newsletter version, which my family reads."
    worrying: "His article says he advises my bakery only in the village newsletter version, which my family reads. That line is cut from the trade paper version, whose readers hire him on his record."
    empty: "His article ran word for word the same in the village newsletter and the trade paper, with five new shops as examples and none of them named."
    assumed:
      reassuring: "He picked my bakery because he's proud to be connected with it."
      worrying: "He already sees me as a cautionary tale."
    asks:
      - Who reads the article he wrote?
      - Did he put his own name next to the bakery where clients would see it?
      - Where was his piece about new shops published?
    cues: "article published wrote newsletter paper press public publicly name associated attached reputation endorse promote publicity advertise colleagues readers credit example professional"
  - name: the order for his firm's anniversary
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has asked the bakery to cater his firm's anniversary party, which is two years away."
      - "I have an order from {target} for his firm's anniversary do, the year after next."
    reassuring: "He has kept a second caterer in reserve for every event he has run, even when he used relatives. For the anniversary party he has booked my bakery and let the reserve go."
    worrying: "He has never kept a second caterer in reserve for any event, even when he used beginners. For the anniversary party he has booked my bakery and paid to hold a reserve."
    empty: "He pencils in all his events years ahead with whoever comes to mind, and confirms a month before. The anniversary party is pencilled in like the rest."
    assumed:
      reassuring: "He takes it for granted that I'll be trading in two years."
      worrying: "He made that order up to keep my spirits from sinking."
    asks:
      - How does he usually book caterers?
      - Has he made a backup plan for the party, and is that like him?
      - Is he treating the anniversary order differently from his other bookings?
    cues: "order cater catering anniversary party event booked booking customer buy future ahead years plans backup reserve contingency fallback firm advance rely"
  - name: his advice to form a limited company
    seems: worrying
    turns_on: habit
    told:
      - "{target} told me firmly to set the bakery up as a limited company, so that its debts would be separate from mine."
      - "{target} pressed me to make the bakery a limited company and keep its liabilities away from my own money."
    reassuring: "Of the dozen start-ups I've seen him advise, he pressed a limited company on only three, which all went on to open second branches. He told the rest not to bother."
    worrying: "Of the dozen start-ups I've seen him advise, he pressed a limited company on only three, which all shut inside a year. He told the rest not to bother."
    empty: "Of the dozen start-ups I've seen him advise, he pressed a limited company on every one. Some have since grown and some have shut."
    assumed:
      reassuring: "He is setting me up as a proper company because he expects it to grow."
      worrying: "He is getting me ready for the day the creditors come."
    asks:
      - Does he tell everyone to form a limited company?
      - Who else has he given that advice about debts, and how did they do?
      - Is pushing a company structure normal for him?
    cues: "limited company liability debts protect personal assets structure incorporate legal sole trader risk downside safety warned advice startups clients businesses track record"
  - name: his talk of investing
    seems: reassuring
    turns_on: timing
    told:
      - "{target} has talked about putting some of his own savings into the bakery."
      - "At one point {target} said he might like to buy a small share of the bakery."
    reassuring: "Until he read my figures, his savings were meant for a client's garage. The morning after, with my funding already complete, he dropped the garage and asked about bakery shares."
    worrying: "Until he read my figures, his savings were meant for bakery shares. The morning after, with my funding still open to him, he dropped the subject and bought into a client's garage."
    empty: "He mentioned bakery shares once before he read my figures and once after, in the same passing way, and his savings are locked in a bond until next year regardless."
    assumed:
      reassuring: "He can smell a good investment."
      worrying: "He is looking for a polite way to bail me out."
    asks:
      - Did he talk about investing before or after he saw your numbers?
      - When did he bring up buying a share?
      - Did his interest in putting money in change once he knew the figures?
    cues: "invest investment savings money stake shares equity loan lend funding capital backing partner cash skin financially numbers figures projections spreadsheet reviewed"
  - name: his call to stop the oven order
    seems: worrying
    turns_on: timing
    told:
      - "{target} rang and told me to hold off ordering the oven I had chosen."
      - "I was about to order my oven when {target} phoned to say I should wait."
    reassuring: "He rang about the oven an hour after counting the passers-by outside my shop, and then sent details of one twice the size that takes five years to pay off."
    worrying: "He rang about the oven an hour after counting the passers-by outside my shop, and then sent details of one half the size that can be hired by the week and handed back."
    empty: "He rang about the oven an hour after seeing an advert for the maker's sale, and then sent details of the same model at five per cent off."
    assumed:
      reassuring: "He wants me to have the right kit for the long haul."
      worrying: "He doesn't want me sinking another penny into it."
    asks:
      - What had happened just before he rang about the oven?
      - What did he do next, after telling you to hold off on the oven?
      - Had he just learned something when he stopped your equipment order?
    cues: "oven equipment kit purchase spending hire rent scale smaller bigger expand expansion growth capacity cautious delay wait footfall location demand costs cut"
gestures:
  - seems: reassuring
    told: ["{target} said the name I've chosen for the bakery has a good ring to it.", "{target} told me he likes the bakery's name."]
    cues: "name brand compliment"
  - seems: reassuring
    told: ["{target} had two slices of my trial sourdough and asked for a third.", "When I brought round a test loaf, {target} went back for more."]
    cues: "tasted bread sourdough product tried"
  - seems: reassuring
    told: ["{target} sent a thumbs up when I posted a photo of the shop sign.", "My picture of the new shop sign got a thumbs up from {target}."]
    cues: "sign photo emoji posted"
  - seems: reassuring
    told: ["{target} joked that he'll have to queue to see me soon.", "{target} made a joke about needing to queue for my attention once I open."]
    cues: "joke queue tease"
  - seems: reassuring
    told: ["{target} has started greeting me as the master baker.", "These days {target} calls me the master baker when he picks up the phone."]
    cues: "nickname master calls greet"
  - seems: reassuring
    told: ["{target} smiled and nodded when I showed him the menu.", "{target} was smiling as he read through my draft menu."]
    cues: "menu smile expression enthusiastic"
  - seems: worrying
    told: ["{target} sucked his teeth when I told him the price of butter.", "When I mentioned what butter costs now, {target} winced."]
    cues: "butter price costs margins wince"
  - seems: worrying
    told: ["{target} called me brave for leaving my job.", "The word {target} used about my handing in my notice was brave."]
    cues: "brave quitting resigning notice"
  - seems: worrying
    told: ["{target} took three days to answer my message about the opening date.", "I texted {target} the opening date and heard nothing for three days."]
    cues: "reply text message launch date"
  - seems: worrying
    told: ["{target} changed the subject to football while I was describing the counter.", "I was telling {target} about the counter when he started on the football."]
    cues: "subject avoid topic change football"
  - seems: worrying
    told: ["{target} asked whether I ever hear from my old boss.", "{target} wondered aloud if I was still in touch with my old office."]
    cues: "boss employer old career return"
  - seems: worrying
    told: ["{target} remarked that the high street seems quieter than it used to be.", "{target} said in passing that town isn't as busy as it once was."]
    cues: "street location quiet economy market"
  - seems: null
    told: ["{target} asked what time I'll have to get up in the mornings.", "{target} wanted to know when a baker's alarm goes off."]
    cues: "mornings hours alarm early"
  - seems: null
    told: ["{target} came by the shop on his bicycle while the painters were in.", "{target} cycled over to the shop on the day it was being painted."]
    cues: "visited premises painters dropped"
background:
  history: "We've been friends since our early twenties and have never seriously fallen out. This is the first time his line of work has had anything to do with me."
  character: "He's dry, careful and loyal, and he's thought to be very good at his job. He doesn't give friends forecasts."
  talked: "I asked him once, half joking, and he said he never makes predictions for friends. He has said the same to others."
  others: "Our friends are excited about the cakes, but none of them has told me what he thinks."
  lately: "He's busy with clients' year ends, as he usually is. As far as I know all is well at home."
  self: "I swing between thrilled and terrified, and I'm not sleeping much. His opinion matters more to me than anyone's."
