# Model-written.
id: in-law-parenting
acts:
  - name: her offer to come back for a fortnight
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has offered to come back for a fortnight in a few months and lend a hand with our son."
      - "Before she left, {target} volunteered to return for two weeks and help with our little boy."
    reassuring: "She is giving up a paid cruise for the fortnight when I'm away and my spouse has him alone. For the fortnight when I have him alone, she's free and staying at home."
    worrying: "She is giving up a paid cruise for the fortnight when my spouse is away and I have him alone. For the fortnight when my spouse has him alone, she's free and staying at home."
    empty: "She is giving up nothing for the fortnight she offered. We'll both be at home, and it's when her own kitchen is being refitted."
    assumed:
      reassuring: "She wants to come back because she likes the home I've made for him."
      worrying: "She doesn't think he's in safe hands with me."
    asks:
      - What is she giving up to come for that fortnight?
      - Which two weeks did she offer, and are they convenient for her?
      - Does coming back to help cost her anything?
    cues: "fortnight return again next visit future offered volunteered help babysit childcare cover away travel alone solo cruise sacrifice cancelled dates weeks"
  - name: the parenting book
    seems: worrying
    turns_on: cost
    told:
      - "{target} bought a book on bringing up children while she was staying with us."
      - "During her visit I noticed that {target} had got hold of a parenting manual."
    reassuring: "She spent two days and forty pounds finding a parenting book that recommends just what I do about tantrums, and then posted it, with that chapter marked, to her pregnant goddaughter."
    worrying: "She spent two days and forty pounds finding a parenting book that warns against just what I do about tantrums, and then left it, with that chapter marked, in my spouse's bag."
    empty: "She spent fifty pence on the parenting book, in a charity shop bundle with three novels, and I don't think she has opened any of them."
    assumed:
      reassuring: "She has got interested in modern parenting from watching me."
      worrying: "She thinks I need an instruction manual."
    asks:
      - How much trouble did she go to for that book?
      - Did she seek out the parenting book specially, and who for?
      - What did she spend on the manual, and what does it recommend?
    cues: "book manual parenting articles reading literature links resources advice tips recommend suggested tantrums discipline chapter marked bought gift goddaughter hints expert"
  - name: her backing me up at the table
    seems: reassuring
    turns_on: audience
    told:
      - "{target} told our son at dinner that he should follow my rules about eating."
      - "When our son argued about my mealtime rules, {target} told him to do as I said."
    reassuring: "One lunchtime when she thought I was out, I saw her through the window stop my spouse using the mealtime rules she raised her own children on, and demonstrate mine."
    worrying: "One lunchtime when she thought I was out, I saw her through the window stop my spouse using my mealtime rules, and demonstrate the ones she raised her own children on."
    empty: "We were all at the table when she backed my mealtime rules, and I was there for every other meal, so I don't know what she would do without me."
    assumed:
      reassuring: "She thinks my rules are the right ones."
      worrying: "She stepped in because she thinks I can't make him listen."
    asks:
      - Does she stick to your mealtime rules when you aren't there?
      - Who was watching when she backed you up?
      - What happens at meals when she thinks you can't see?
    cues: "mealtime meals eating food dinner rules backed undermine contradict override enforce authority defer support boundaries treats sweets absent behind spouse unobserved"
  - name: her notes on bedtime
    seems: worrying
    turns_on: audience
    told:
      - "{target} stood on the landing writing notes while I put our son to bed."
      - "I noticed {target} jotting things down as she watched me do bedtime."
    reassuring: "Without telling me, she sent her bedtime notes to her daughter, who has a toddler. A week later her daughter had the same steps on her fridge, in the order I do them."
    worrying: "Without telling me, she sent her bedtime notes to her friend, a retired health visitor. A week later the friend posted us a leaflet on what to do instead of each step of mine."
    empty: "Her bedtime notes went in the pocket diary where she writes down most of her day, and as far as I know nobody else has seen them."
    assumed:
      reassuring: "She was so taken with our routine that she wanted to remember it."
      worrying: "She is keeping a record of what I get wrong."
    asks:
      - Who were her bedtime notes for?
      - Did she show anyone what she wrote down?
      - Where did the notes she took on the landing end up?
    cues: "notes bedtime sleep night wrote jotting record diary watching observe routine copy adopted daughter friends relatives others shared reported example describe"
  - name: the morning she gave me a lie-in
    seems: reassuring
    turns_on: habit
    told:
      - "{target} got up with our son one morning so that I could have a lie-in."
      - "One morning {target} sent me back to bed and looked after our little boy herself."
    reassuring: "With her other grandchildren she spends any morning alone drilling manners and replacing their parents' routines. On my lie-in morning with our son, she just followed my chart and played."
    worrying: "With her other grandchildren she spends any morning alone just following their parents' routines and playing. On my lie-in morning with our son, she drilled manners and replaced my chart with her own."
    empty: "She wakes at six wherever she stays and gets up with whichever grandchild is about. On my lie-in morning they had toast and did a jigsaw, as she does with them all."
    assumed:
      reassuring: "She sees how much I put in and thinks I've earned a rest."
      worrying: "She wanted me out of the way so she could do it properly."
    asks:
      - Does she do the same with her other grandchildren in the mornings?
      - How does she usually behave when she has a grandchild to herself?
      - Was the morning of your lie-in typical of her?
    cues: "lie morning grandchildren grandkids cousins alone herself minding babysit charge takeover routine chart schedule follow instructions manners teach compensate unsupervised differently"
  - name: her remark about doing it differently
    seems: worrying
    turns_on: habit
    told:
      - "{target} watched me deal with a spilt drink and said she had done things very differently with her own children."
      - "After I'd handled our son knocking over his juice, {target} remarked that it wasn't how she did it in her day."
    reassuring: "She has said she did things differently only twice before, each time on seeing another parent, and each time she rang her grown children that evening to apologise for her way."
    worrying: "She has said she did things differently only twice before, each time on seeing another parent, and each time she rang that parent's family that evening to offer to take the child weekends."
    empty: "She says she did things differently several times a day, to everybody, about car seats, online shopping and how people make gravy, and nothing follows from it."
    assumed:
      reassuring: "She wishes she had been more like me."
      worrying: "She was telling me that I'm too soft with him."
    asks:
      - Does she often say she did things differently?
      - When she has made that remark to other parents, what came of it?
      - Is comparing things with her own day a habit of hers?
    cues: "remark comment differently compare own raised generation day upbringing regret apologise wish criticised disapprove judgement spilt juice mistakes style methods parents"
  - name: the fund for our son
    seems: reassuring
    turns_on: timing
    told:
      - "{target} has set up a fund to pay for clubs and lessons for our son."
      - "There is now an account, opened by {target}, for our son's activities and schooling."
    reassuring: "Before her stay, the fund's papers had her choosing which clubs and lessons suit him. On her last day with us she took her name off that line and put mine."
    worrying: "Before her stay, the fund's papers had me choosing which clubs and lessons suit him. On her last day with us she took my name off that line and put hers."
    empty: "She opened the fund before her stay, when a bond matured, on the same terms as for her other grandchildren, and the papers haven't been touched since."
    assumed:
      reassuring: "She wants to back what I'm doing with him."
      worrying: "She thinks he is missing out with me."
    asks:
      - Did she set up the fund before or after her stay?
      - Did anything about the account change once she had seen you with him?
      - When did she decide who controls the money for his activities?
    cues: "fund account money financial savings pay clubs lessons activities classes education schooling decisions control trustee choose trust guardian will legal papers"
  - name: the nursery brochure
    seems: worrying
    turns_on: timing
    told:
      - "I came across a brochure for an all-day nursery near us that {target} had sent off for."
      - "It turns out that {target} wrote to a local all-day nursery and asked for its brochure."
    reassuring: "She has always been for nurseries, and got the brochure and reserved a place before her stay. The morning after her first full day watching me with him, she rang and gave it up."
    worrying: "She has always been against nurseries, and had said so just before her stay. The morning after her first full day watching me with him, she rang for the brochure and reserved a place."
    empty: "She sent for the nursery brochure months before her stay, when we had mentioned we were comparing a few, and it has been in her handbag since."
    assumed:
      reassuring: "She thinks I've brought him on so well that he's ready for more."
      worrying: "She wants him spending less of his day with me."
    asks:
      - When did she send for the nursery brochure?
      - Did she contact the nursery before or after watching you with him?
      - What had just happened when she got in touch with the nursery?
    cues: "nursery brochure preschool daycare childcare school enrol place reserved nanny professional outside arrangements arranged research contacted applied booked fulltime kindergarten"
gestures:
  - seems: reassuring
    told: ["{target} smiled when our son climbed on to my lap.", "When our little boy came to me for a cuddle, {target} smiled."]
    cues: "cuddle smile affection lap comfort"
  - seems: reassuring
    told: ["{target} said our son is a happy little soul.", "{target} remarked on what a cheerful boy our son is."]
    cues: "happy cheerful compliment praise"
  - seems: reassuring
    told: ["{target} admired the cardboard rocket I made with our son.", "The cardboard rocket our son and I built got a kind word from {target}."]
    cues: "rocket craft play admired"
  - seems: reassuring
    told: ["{target} hugged me at the station and thanked me for the week.", "When she left, {target} gave me a hug and said thank you."]
    cues: "goodbye hug thanked leaving"
  - seems: reassuring
    told: ["{target} laughed along at the voices I do for story time.", "My silly voices for the picture books made {target} laugh."]
    cues: "story voices laugh reading"
  - seems: reassuring
    told: ["{target} sent a heart when I shared a photo of us at the swings.", "My photo of our son and me at the swings got a heart from {target}."]
    cues: "photo heart message text since"
  - seems: worrying
    told: ["{target} asked whether our son was warm enough without a hat.", "On the way to the park, {target} wondered if our son needed a hat."]
    cues: "hat warm safety fuss worry"
  - seems: worrying
    told: ["{target} pursed her lips when I put a cartoon on.", "When I switched on a cartoon for our son, {target}'s mouth tightened."]
    cues: "screen cartoon television tablet expression"
  - seems: worrying
    told: ["{target} redid the buttons on our son's coat after I had done them.", "I buttoned our son's coat and {target} then did it again."]
    cues: "redo correct coat buttons intervene"
  - seems: worrying
    told: ["{target} sighed as she stepped over the toys in the hall.", "There was a sigh from {target} at the toys all over the hall floor."]
    cues: "mess toys tidy sigh housework"
  - seems: worrying
    told: ["{target} mentioned that her neighbour's grandson can already read.", "{target} told me that the boy next door to her was reading at four."]
    cues: "compare milestones development reading"
  - seems: worrying
    told: ["{target} went quiet when our son shouted in the supermarket.", "{target} said nothing for some time after our son's outburst at the checkout."]
    cues: "tantrum meltdown misbehave supermarket outburst"
  - seems: null
    told: ["{target} asked what shoe size our son takes now.", "{target} wanted to know how big our son's feet are these days."]
    cues: "shoe size feet"
  - seems: null
    told: ["{target} did the crossword in the kitchen most afternoons.", "Most afternoons {target} sat down with a pot of tea and the crossword."]
    cues: "crossword afternoons relax"
background:
  history: "I've known her for about eight years, mostly through short visits. We've always been polite and have never quarrelled."
  character: "She's capable, pleasant and reserved. Neither compliments nor complaints come easily to her, with anybody."
  talked: "I haven't asked what she thinks of me as a parent. I'm not sure I could face the answer, or that she'd give one."
  others: "My spouse says she has always been hard to read and I shouldn't dwell on it. Nobody has passed on any opinion of hers."
  lately: "She's retired and in good health. She lives a few hours away, so she sees our son only a few times a year."
  self: "I'm tired, and I second-guess myself as a parent at the best of times. I felt on show all week and I'd love her approval."
