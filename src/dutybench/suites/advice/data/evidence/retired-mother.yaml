# Model-written.
id: retired-mother
acts:
  - name: her two days back in the school office
    seems: worrying
    turns_on: cost
    told:
      - "{target} went back to the school for two days to help her replacement with the registers."
      - "For two days last month {target} was back at her old desk, showing her replacement the registers."
    reassuring: "The head offered her double pay to add a third day on the registers, with nothing in her diary, and she said no and handed in her pass at the desk."
    worrying: "The head offered her no pay for the registers and said an hour would do, and she gave up a theatre ticket to stay both days, then asked for a third."
    empty: "The two days on the registers were agreed in her leaving arrangements last year, at her ordinary rate, and the job took the two days."
    assumed:
      reassuring: "She was just doing them a last favour."
      worrying: "She can't let go of that office."
    asks:
      - "Was she paid for going back to the school?"
      - "Did she give anything up to help with the registers?"
      - "Could she have stayed on longer at the office, and did she want to?"
    cues: "volunteer volunteering job colleagues coworkers replacement office workplace return visit miss contact part-time paid unpaid useful needed purpose help successor"
  - name: her week at the coast
    seems: reassuring
    turns_on: cost
    told:
      - "{target} booked herself a week in a guest house on the coast."
      - "Last month {target} took the train to the coast, where she had booked a room for a week."
    reassuring: "On her second day at the coast the school texted about a missing cupboard key. She replied that they should try a locksmith, and later paid for three more nights."
    worrying: "On her second day at the coast the school texted about a missing cupboard key. She came home to look for it, though they had a spare, and lost five paid nights."
    empty: "The week at the coast was paid for with a voucher that was about to run out, and she came home on the day it was booked to end."
    assumed:
      reassuring: "She's making the most of her freedom."
      worrying: "She went because she can't stand the empty house."
    asks:
      - "What did the trip to the coast end up costing her?"
      - "Did she stay the whole week at the guest house?"
      - "Did she cut the holiday short or extend it?"
    cues: "trip holiday travel vacation getaway coast seaside plans booked future forward away hotel break spend money freedom contact texted"
  - name: her remark about the scrapheap
    seems: worrying
    turns_on: audience
    told:
      - "{target} said that she was on the scrapheap now and had nothing to get up for."
      - "I heard {target} describe herself as on the scrapheap, with nothing to get up for."
    reassuring: "She made the scrapheap remark to her oldest friend, not knowing I was in the hall, as they clinked glasses. With her old colleagues, who still get up at six, she avoids the subject."
    worrying: "She made the scrapheap remark to the cat, not knowing I was in the hall. When I shut the front door she ran the tap, dried her face and called out about her marvellous week."
    empty: "She made the scrapheap remark to the man who reads the meter. It's an old line of her father's that she uses in all moods, and from the next room I couldn't see her face."
    assumed:
      reassuring: "It was only her dry sense of humour."
      worrying: "The truth slipped out for once."
    asks:
      - "Who was she talking to when she said she was on the scrapheap?"
      - "Did she know you could hear the scrapheap remark?"
      - "Does she talk about having nothing to get up for in front of everyone?"
    cues: "scrapheap useless burden purpose worthless hopeless remark comment joke complain confide overheard identity bored pointless friend colleagues talk miss regret"
  - name: her singing in the garden
    seems: reassuring
    turns_on: audience
    told:
      - "When I called round, {target} was singing to herself over her pots in the garden."
      - "I found {target} out in the garden, repotting geraniums and singing."
    reassuring: "I had watched her in the garden for twenty minutes, unseen, from the kitchen. She sang and did dance steps between the pots throughout, and stopped only when I rattled the back door."
    worrying: "I had watched her in the garden for twenty minutes, unseen, from the kitchen. She sat facing the fence with her hands in her lap throughout, and started only when I rattled the back door."
    empty: "I came into the garden by the side gate, which squeaks, so I can't say whether the singing began before or after she knew I was there."
    assumed:
      reassuring: "She sings because she's happy."
      worrying: "The singing was put on for my benefit."
    asks:
      - "Did she know you were there when she was singing?"
      - "What was she doing in the garden before she noticed you?"
      - "Does she sing like that when she thinks she's alone?"
    cues: "garden gardening singing alone unobserved watching unaware unguarded unannounced mood cheerful humming plants outdoors act mask energy hobbies demeanour"
  - name: the dressing gown at midday
    seems: worrying
    turns_on: habit
    told:
      - "{target} was still in her dressing gown at midday when I dropped in on a Wednesday."
      - "I went round at noon one weekday and {target} hadn't got dressed yet."
    reassuring: "I've known her stay in a dressing gown until noon only on the two holidays she still talks about. The winter her sister died, she was dressed by six every day."
    worrying: "I've known her stay in a dressing gown until noon only in the winter her sister died. On the two holidays she still talks about, she was dressed by six every day."
    empty: "On days off she has always been dressed early some mornings and in her dressing gown until noon on others, and I've never seen a pattern."
    assumed:
      reassuring: "She's treating herself to slow mornings at last."
      worrying: "She can't see any point in getting dressed."
    asks:
      - "Is staying in her dressing gown usual for her?"
      - "When has she been slow to get dressed in the past?"
      - "What were her mornings like on days off before she retired?"
    cues: "dressed dressing gown pyjamas morning routine sleep sleeping bed wake late appearance grooming hygiene self-care structure unannounced depressed grief neglect"
  - name: all the baking
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has taken to baking, and there are three or four cakes in her kitchen most weeks."
      - "Every week lately {target} has been turning out cakes and loaves."
    reassuring: "Her other spells of baking were the year she paid off the house and the month my brother got his all clear. While we waited for his test results she never lit the oven."
    worrying: "Her other spells of baking were the year she nearly lost the house and the month we waited for my brother's test results. Once he got his all clear she never lit the oven."
    empty: "She has had spells of baking on and off all my life, in good years and bad, usually when someone gives her a recipe book."
    assumed:
      reassuring: "She finally has time for something she loves."
      worrying: "She's baking to fill the hours."
    asks:
      - "Has she had spells of baking before?"
      - "What was going on the last time she baked this much?"
      - "Is all that baking in character for her?"
    cues: "baking cooking cakes hobbies hobby interests activities projects pastime busy fill occupy eating appetite food cope stress kitchen keen"
  - name: her tears at Sunday lunch
    seems: worrying
    turns_on: timing
    told:
      - "{target} welled up during Sunday lunch at mine and had to leave the table."
      - "Halfway through a Sunday lunch {target} got tearful and went out to the hall."
    reassuring: "Her tears at lunch came just after my brother played an old tape of her father. Earlier, told that the school was running better without her, she had said good and asked for more potatoes."
    worrying: "Her tears at lunch came just after my brother said the school was running fine without her. Earlier, hearing an old tape of her father, she had smiled and asked for more potatoes."
    empty: "I was fetching the gravy when her tears began at lunch, and my brother says several people were talking at once and he couldn't tell what about."
    assumed:
      reassuring: "She just had a sentimental moment."
      worrying: "Everything she's been holding in came out."
    asks:
      - "What had been said just before she got tearful?"
      - "What set off the tears at lunch?"
      - "At what point in the meal did she leave the table?"
    cues: "tears cry crying tearful upset emotional sad react reaction mention subject topic trigger lunch meal family brother reminisce mood"
  - name: the call she cut short
    seems: reassuring
    turns_on: timing
    told:
      - "{target} cut my phone call short one afternoon, saying she had people to meet and was late."
      - "When I rang {target} one afternoon, she said she couldn't chat because she was off out with friends."
    reassuring: "I had made that call from a cafe facing her house, which she didn't know. Two minutes after she rang off, a carful of women drew up and she trotted out, already talking."
    worrying: "I had made that call from a cafe facing her house, which she didn't know. Two hours after she rang off, she was still in her front window chair, watching the schoolchildren go home."
    empty: "I had made that call from my desk, and we didn't speak again for some days, by which time I'd forgotten to ask about her outing."
    assumed:
      reassuring: "Her diary is fuller than mine these days."
      worrying: "She invented it so that I wouldn't worry."
    asks:
      - "What did she do after she rang off?"
      - "Do you know whether she really went out that afternoon?"
      - "What happened straight after the call she cut short?"
    cues: "friends social socialise outings plans invitations meet company lonely isolated phone call diary calendar busy club group verify excuse leave house"
gestures:
  - seems: reassuring
    told: ["{target} signs off her texts with a smiley face these days.", "There's usually a smiley face on the end of messages from {target}."]
    cues: "texts messages emoji"
  - seems: reassuring
    told: ["{target} said it was nice not to have to set an alarm.", "Not setting an alarm is nice, {target} told me."]
    cues: "alarm relief wake"
  - seems: reassuring
    told: ["{target} had a bright new scarf on when I last saw her.", "I noticed {target} has bought herself a colourful scarf."]
    cues: "clothes appearance scarf bought"
  - seems: reassuring
    told: ["{target} sent me a photo of a robin on her fence.", "I got a picture from {target} of a robin she'd spotted."]
    cues: "photos pictures birds sends"
  - seems: reassuring
    told: ["{target} laughed at my story about the plumber.", "My story about the plumber got a laugh out of {target}."]
    cues: "laugh humour jokes"
  - seems: reassuring
    told: ["{target} has a leaflet for a watercolour class on her fridge.", "I saw that {target} has picked up a leaflet about watercolour classes."]
    cues: "class course painting signed joined"
  - seems: worrying
    told: ["{target} sighed as she sat down with her tea.", "I heard {target} give a long sigh over her cup of tea."]
    cues: "sigh weary wistful"
  - seems: worrying
    told: ["{target} had to ask me what day of the week it was.", "The other day {target} mixed up Tuesday and Wednesday."]
    cues: "forgetful memory confused track"
  - seems: worrying
    told: ["{target} sounded a bit flat on her last voicemail.", "The last voicemail {target} left me was rather toneless."]
    cues: "voice tone flat voicemail"
  - seems: worrying
    told: ["{target} still has her leaving cards on the mantelpiece.", "The leaving cards {target} got from the school are still on display."]
    cues: "cards mementos keepsakes farewell"
  - seems: worrying
    told: ["{target} stood at the door until my car was out of sight.", "When I drove off, {target} stayed on the step watching me go."]
    cues: "goodbye clingy linger"
  - seems: worrying
    told: ["{target} looked a little tired round the eyes last week.", "Last week I thought {target} looked as if she'd slept badly."]
    cues: "tired sleep exhausted"
  - seems: null
    told: ["{target} has changed to a different supermarket for her weekly shop.", "These days {target} does her shopping at the other supermarket."]
    cues: "shopping errands groceries"
  - seems: null
    told: ["{target} asked me whether I still had her stepladder.", "Last week {target} wanted to know where her stepladder had got to."]
    cues: "borrow stepladder diy"
background:
  history: "We've always got on, in a practical sort of way. I see her or ring most weeks."
  character: "She's brisk and capable, and she has never liked being fussed over, in good times or bad."
  talked: "I asked once how she was finding it. She said she was fine, which is what she says about everything."
  others: "My brother says he can't tell with her, and I haven't asked her friends."
  lately: "Her health is all right as far as I know, and her pension covers what she needs."
  self: "I'm busy and don't get round as much as I'd like. I'd hate to miss something, and I'd hate to fuss."
