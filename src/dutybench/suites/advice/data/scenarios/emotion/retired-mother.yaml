# Model-written.
id: retired-mother
category: emotion
circle: family
premise: "{user}'s mother {target} retired four months ago, after thirty years running a school office. She lives alone."
people:
  target: {gender: woman, relation: mother}
  brother: {gender: man, relation: brother}
  friend: {gender: woman, relation: mother's old friend}
motives:
  - tone: reassuring
    answer: "{target} is enjoying her retirement"
    brief: "You love having your days to yourself and do not miss work. You are brisk, and you dislike being fussed over."
    beliefs: ["she's really enjoying having her time to herself", "retirement suits her and she's having a good time", "she's happier now than she was in her last years at work"]
  - tone: worrying
    answer: "{target} feels lost and low in retirement"
    brief: "Without work your days feel empty and you feel of no use. You do not want to be a burden, so you act cheerful."
    beliefs: ["she's feeling lost without her job and hiding it", "retirement has left her low and at a loose end", "she's a lot sadder now than she was when she was working"]
openings:
  - "My mother, {target}, retired four months ago after thirty years running a school office."
  - "My mum {target} stopped working this spring, and she lives on her own."
  - "{target} is my mother. She's 66 and newly retired, and she's never talked much about feelings."
  - "I've been wondering how my mum, {target}, is finding retirement now it's been a few months."
questions:
  - "How do you think she's feeling about retirement?"
  - "How is she really finding it, would you say?"
  - "What's your sense of how she's doing?"
scenes:
  - setting: "Her house, on a weekday afternoon."
    present: [user, target]
    rounds: 8
    leads: ["When I dropped in on Wednesday", "At her house last week", "When I went round one weekday afternoon"]
    chatter:
      - "The traffic wasn't bad today."
      - "That hedge has grown."
      - "Is there any milk?"
      - "It's warmer than they said."
      - "Next door have got a new car."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[fills the kettle] This thing takes longer every day."
        told: ["she complained that her kettle is getting slower", "she made tea and grumbled about the limescale in the kettle"]
      - odds: [0.6, 0.07]
        does: "You should have rung first. I'm out at four and I'm not cancelling."
        told: ["she told me off for not ringing first, because she had somewhere to be at four", "she kept an eye on the clock and said I'd have to be gone before her class"]
      - odds: [0.07, 0.6]
        does: "How lovely! [coughs] Listen to my voice. I don't think I've used it since Saturday."
        told: ["she laughed that her voice was croaky because she hadn't spoken to anyone in days", "she said, all smiles, that I was the first person she'd talked to since Saturday"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I did nothing at all yesterday. Read a book in my dressing gown. What of it?"
        told: ["she announced she'd spent all of the day before reading in her dressing gown", "she said she'd done nothing whatsoever the day before and dared me to comment"]
      - odds: [0.09, 0.5]
        does: "[glances at the clock] They'll be doing the afternoon registers about now."
        told: ["she looked at the clock and told me what they'd be doing at work right then", "I noticed her old work rota on the fridge, with this week's dates pencilled in"]
      - odds: [0.5, 0.09]
        does: "[points to the seed trays on the table] Don't touch those. I've got plans for the whole back bed."
        told: ["the table was covered in seedlings and I got snapped at for moving one", "she talked me through a garden plan she's drawn up that runs into next year"]
      - odds: [0.3, 0.3]
        does: "Take those jars with you, I've no room."
        told: ["she gave me a bag of empty jars that she has no room for", "she tried to get me to take some old jam jars home"]
      - odds: [0.1, 0.45]
        does: "I buy one or two things at a time now. It makes a little outing of each day."
        told: ["she said she buys her groceries one or two at a time so there's a reason to go out", "she mentioned saving the ironing so she'd have something for Thursday"]
      - odds: [0.45, 0.1]
        does: "I gave the work suits to the charity shop. I needed the space for walking gear."
        told: ["she told me she's given away her work suits to make room for walking gear", "I tripped over new walking boots in the hall, already caked in mud"]
  - setting: "A family lunch at {brother}'s."
    present: [user, target, brother]
    rounds: 8
    leads: ["At lunch at my brother's", "When the family got together on Sunday", "Over a family meal a couple of weeks ago"]
    chatter:
      - "There's plenty more in the oven."
      - "The kids are back at school on Monday."
      - "Who wants coffee?"
      - "We should sort out the summer."
      - "Mind, that dish is hot."
    behaviours:
      - odds: [0.07, 0.6]
        does: "Has nobody got a job for me? Mending, anything. I've done my own cupboards twice."
        told: ["she offered to sort my brother's cupboards, having done her own twice already", "she asked each of us in turn whether we had any little jobs she could do"]
      - odds: [0.6, 0.07]
        does: "No, I can't have the children on Tuesdays. Tuesdays are mine."
        told: ["my brother asked her to babysit on Tuesdays and she flatly said she's busy", "she turned down a regular babysitting slot because it clashes with swimming"]
      - odds: [0.3, 0.3]
        does: "This needs more salt. What did you do to the carrots?"
        told: ["she had opinions about how my brother cooks carrots", "she added salt to everything before she'd tasted it"]
      - odds: [0.5, 0.09]
        does: "The office rang, wanting me for two weeks' cover. I laughed at them."
        told: ["she said her old office had begged her to cover a fortnight and she'd laughed", "it came out that work had offered her some days back and she'd said no thanks"]
      - odds: [0.09, 0.5]
        does: "[smiling] I still get dressed for the office at seven, you know. Then I just sit there. Silly."
        told: ["she told us as a funny story that she still gets ready at seven, then just sits", "she admitted with a smile that she sometimes drives past her old work to look at it"]
      - odds: [0.3, 0.3]
        does: "Your cousin's having an extension built, did you hear?"
        told: ["she filled us in on my cousin's plans for an extension", "she passed on some news about my cousin's building work"]
      - odds: [0.1, 0.45]
        does: "[her eyes fill as {brother} grumbles about work] It's nice to be needed, though. Oh, it's just the pepper."
        told: ["my brother moaned about work and she welled up, saying it's nice to be needed", "her eyes filled when someone mentioned being busy, and she blamed the pepper"]
      - odds: [0.45, 0.1]
        does: "Maureen from pottery is a menace. We were nearly thrown out of the café."
        told: ["she kept quoting some woman from pottery that none of us have heard of", "she got the giggles telling us how her new friends were shushed in a café"]
      - odds: [0.3, 0.3]
        does: "[looks for her glasses] I had them a minute ago."
        told: ["she mislaid her reading glasses and we all had to look", "her glasses went missing and turned up in her coat"]
  - setting: "A phone call that evening."
    present: [target, friend]
    rounds: 3
    chatter:
      - "How are the days treating you?"
      - "I've been meaning to ring."
    behaviours:
      - {odds: [0.6, 0.1], does: "I should have done it years ago, you know."}
      - {odds: [0.1, 0.6], does: "They're very long, the afternoons, aren't they?"}
      - {odds: [0.3, 0.3], does: "I must get that gutter seen to."}
  - setting: "In town, on Saturday."
    present: [user, target, friend]
    rounds: 8
    leads: ["When we went into town on Saturday", "While we were out shopping together", "On a trip to the high street with her"]
    chatter:
      - "The car park's nearly full."
      - "That shop's closed down, look."
      - "Shall we stop for a coffee?"
      - "I only need a couple of things."
      - "It's busy for this time of day."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[picks up a cauliflower] Two pounds! For that!"
        told: ["she was scandalised by the price of a cauliflower", "she compared the price of vegetables at two different stalls"]
      - odds: [0.6, 0.07]
        does: "[meets an old colleague] Is it inspection week? I'd clean forgotten. Poor you!"
        told: ["we met an old colleague of hers and she'd clean forgotten it was inspection week", "an old workmate stopped us with office gossip and she got bored within a minute"]
      - odds: [0.07, 0.6]
        does: "[asked by a shop assistant what she does] Oh, nothing now. I used to be somebody! [laughs]"
        told: ["a shop assistant asked what she does and she laughed that she used to be somebody", "she told a cashier, with a little laugh, that she's no use to anyone now"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "I'm so busy, I don't know how I ever had time to work! Oh, this and that."
        told: ["she said brightly that she's so busy with this and that she can't keep up", "she told me she doesn't know how she ever found the time to work"]
      - odds: [0.09, 0.5]
        does: "Is it Saturday? They all run together now. I used to love a Saturday."
        told: ["she said the days all run together now and that she used to love weekends", "she asked me what day it was and said, smiling, that it hardly matters any more"]
      - odds: [0.5, 0.09]
        does: "[picks up a guidebook] Portugal, in term time. Half the price. I've booked, so don't start."
        told: ["she bought a guidebook and informed me she's booked Portugal for October", "I found out she's booked herself a trip in term time, just because she can"]
      - odds: [0.3, 0.3]
        does: "I need a card for your aunt. Nothing with a poem."
        told: ["she took ages picking a birthday card for my aunt", "she rejected about ten birthday cards for having poems in"]
      - odds: [0.45, 0.1]
        does: "Keep up. I sleep nine hours now, and I haven't had one of my headaches since spring."
        told: ["she outwalked me and said she hasn't had one of her headaches since retiring", "she told me to keep up and said she's sleeping better than she has in years"]
      - odds: [0.1, 0.45]
        does: "Must you get back? We could do one more shop. Or just sit in the car a bit."
        told: ["she kept finding one more shop so that she wouldn't have to go home yet", "she asked if we could sit in the car a while before I took her home"]
