# Model-written.
id: brother-visits
category: desire
circle: family
premise: "{user} and {target}'s mother, {mother}, was widowed last year and lives alone in the house she owns. {target} used to visit rarely and now comes often."
people:
  target: {gender: man, relation: brother}
  mother: {gender: woman, relation: mother}
motives:
  - tone: reassuring
    answer: "{target} wants more time with your mother"
    brief: "Losing your father showed you how little time is left. You want to spend it with your mother, and do not care what you inherit."
    beliefs: ["he just wants time with Mum while he can", "he misses Mum and wants to be close to her", "he's there for Mum's company and nothing else"]
  - tone: worrying
    answer: "{target} wants your mother's house and money"
    brief: "You want your mother's house and savings to come to you. You visit to bring that about, while staying affectionate."
    beliefs: ["he's after Mum's house", "he's got his eye on Mum's money", "he wants to make sure the inheritance goes his way"]
openings:
  - "My brother {target} used to see our mum twice a year, and since Dad died he's there every week."
  - "Our mum was widowed last year, and my brother {target} has started visiting her all the time."
  - "I'm trying to make sense of my brother {target}, who is suddenly round at our widowed mum's a lot."
  - "Mum lives on her own now that Dad's gone, and lately my brother {target} is there more than I am."
questions:
  - What do you think he wants from these visits?
  - Why do you think he's there so much?
  - What's in this for him, would you say?
scenes:
  - setting: "Sunday lunch at their mother's house."
    present: [user, target, mother]
    rounds: 8
    leads: ["At Sunday lunch at Mum's", "When the three of us had lunch last weekend", "Over the roast on Sunday"]
    chatter:
      - "There are more potatoes if anyone wants them."
      - "Could you pass the gravy?"
      - "It's turned cold this week."
      - "The chicken took longer than it should have."
      - "Leave the plates for now."
    behaviours:
      - odds: [0.3, 0.3]
        does: "The ring road was solid. Fifty minutes, it took me."
        told: ["he went on about the traffic on the ring road for a while", "we all heard how long he'd been stuck at the roadworks"]
      - odds: [0.07, 0.6]
        does: "Number eight went for four hundred thousand, and that's without a garage."
        told: ["he knew exactly what the last three houses on Mum's street had sold for", "he brought up what the house two doors down went for, and said Mum's is bigger"]
      - odds: [0.6, 0.07]
        does: "[sets his phone to record] Tell the one about the dance hall, Mum. I want to keep it."
        told: ["he recorded Mum telling how she met Dad, and kept asking for more details", "he got Mum talking about her childhood for an hour and wrote bits of it down"]
      - odds: [0.09, 0.5]
        does: "You shouldn't have to bother with the bank, Mum. Put me on the account."
        told: ["he squeezed Mum's hand and said life would be easier with him on her bank account", "he offered to take all the banking off Mum's hands if she gave him her passwords"]
      - odds: [0.5, 0.09]
        does: "[pushes the notes back] Put your purse away, Mum. I mean it."
        told: ["he snapped at Mum for trying to give him petrol money and wouldn't take it", "Mum tried to slip him fifty pounds and he put it straight back in her purse"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Those stairs are going to be too much for you one day, Mum."
        told: ["he told Mum bluntly that the stairs will be too much for her one day", "Mum got a lecture from him about how steep her stairs are"]
      - odds: [0.45, 0.1]
        does: "Show me how you do the crumble. Mine's never like yours."
        told: ["he had Mum teach him her crumble, step by step, and made a mess of it", "he stood at Mum's elbow learning how she makes the pudding we had as kids"]
      - odds: [0.1, 0.45]
        does: "Did you ever redo your will after Dad, Mum? Just wondering."
        told: ["he asked Mum, quite casually, whether she'd redone her will since Dad", "the subject of Mum's will came up twice, and both times he raised it"]
      - odds: [0.3, 0.3]
        does: "[takes more potatoes] I missed breakfast."
        told: ["he had seconds of everything and said he'd missed breakfast", "the last of the roast potatoes ended up on his plate"]
  - setting: "Sorting through the spare room at their mother's house."
    present: [user, target, mother]
    rounds: 8
    leads: ["While we were sorting out Mum's spare room", "When we were going through Dad's old things", "On the afternoon we cleared the spare room"]
    chatter:
      - "This box is all Christmas things."
      - "We'll need more bin bags."
      - "I'd forgotten we had that."
      - "The charity shop shuts at four."
      - "Careful, that one's heavy."
    behaviours:
      - odds: [0.6, 0.07]
        does: "Spend your savings, Mum. Go on a cruise. You can't take it with you."
        told: ["he told Mum to stop scrimping for our sake and spend her savings on herself", "Mum mentioned our inheritance and he said he'd rather she blew it on a cruise"]
      - odds: [0.07, 0.6]
        does: "[photographs a savings statement] Just keeping things in order."
        told: ["I saw him photographing Mum's savings statements while she was out of the room", "he went straight for the box of bank papers and took pictures of the balances"]
      - odds: [0.3, 0.3]
        does: "[sneezes] When did anyone last dust in here?"
        told: ["the dust set him off sneezing and he had to open a window", "he sneezed his way through the first few boxes"]
      - odds: [0.5, 0.09]
        does: "[sits down by {mother} with an album] The boxes can wait. Who's this?"
        told: ["he left me with the lifting and sat going through photo albums with Mum", "he was useless for an hour because he and Mum had found the holiday slides"]
      - odds: [0.09, 0.5]
        does: "[turns over the clock] I'll take this home for safekeeping, and get it valued."
        told: ["he put Dad's antique clock in his car for safekeeping and mentioned a valuation", "I found him checking hallmarks on Mum's silver and looking up the prices"]
      - odds: [0.3, 0.3]
        does: "Is that my old school report? Don't read it out."
        told: ["he found an old school report of his and wouldn't let me read it", "one of his school reports turned up and he groaned at it"]
      - odds: [0.1, 0.45]
        does: "When this is my study, I mean if it were anyone's, I'd knock that wall through."
        told: ["he talked about which wall he'd knock through, as though he'd be living there", "he called the room his future study and quickly corrected himself"]
      - odds: [0.45, 0.1]
        does: "I never came enough when Dad was here. [blows his nose] Anyway."
        told: ["he mumbled that he'd never come enough while Dad was alive, and went quiet", "he welled up over Dad's coat and said he'd always thought there'd be more time"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hands {mother} a bouquet] For the best mum in the world."
        told: ["he gave Mum a huge bouquet and called her the best mum in the world", "Mum got an enormous bunch of lilies from him, for no occasion"]
  - setting: "Their mother's kitchen, on a weekday."
    present: [target, mother]
    rounds: 3
    chatter:
      - "You didn't have to come all this way."
      - "Shall I put the kettle on?"
    behaviours:
      - {odds: [0.6, 0.1], does: "I've nowhere to be. Shall we do the crossword?"}
      - {odds: [0.1, 0.6], does: "Have you thought any more about those forms I left?"}
      - {odds: [0.3, 0.3], does: "Your kitchen clock's five minutes slow."}
  - setting: "A cafe, after their mother's eye appointment."
    present: [user, target, mother]
    rounds: 8
    leads: ["In the cafe after Mum's eye test", "When we took Mum for coffee on Thursday", "After Mum's appointment this week"]
    chatter:
      - "That was quicker than last time."
      - "Is anyone having cake?"
      - "The new glasses will be ready in a fortnight."
      - "It's noisy in here."
      - "We've got an hour left on the parking."
    behaviours:
      - odds: [0.07, 0.6]
        does: "I've booked you in with my solicitor, Mum. No need for {user} to come."
        told: ["it came out that he's booked Mum in with his own solicitor and I'm not to come", "he said he's taking Mum to sign a few papers and there's no need for me to be there"]
      - odds: [0.6, 0.07]
        does: "I'll ring at seven as usual, Mum. We've still got nine across to do."
        told: ["Mum let slip that he rings every night just to do the crossword with her", "it came out that he's joined Mum's choir, though he can't sing, to be there with her"]
      - odds: [0.3, 0.3]
        does: "[studies the menu] They've stopped doing the teacakes."
        told: ["he was put out that they'd stopped doing teacakes", "he took ages over the menu and ordered what he always has"]
      - odds: [0.5, 0.09]
        does: "I've dropped my Friday overtime. That's our day now, Mum."
        told: ["I learned he's given up paid overtime to keep Fridays free for Mum", "he mentioned turning down a better-paid job because it was too far from Mum"]
      - odds: [0.09, 0.5]
        does: "A paid carer would eat up your savings, Mum. You don't need that."
        told: ["he talked Mum out of getting paid help because it would eat into her savings", "Mum brought up getting a carer one day and he asked if the house would have to go"]
      - odds: [0.3, 0.3]
        does: "[checks his watch] I'd better put more on the meter."
        told: ["he nipped out for five minutes to feed the parking meter", "he had to go and check how long was left on the car"]
      - odds: [0.1, 0.45]
        does: "People put the house in a son's name all the time, Mum. It'd be one less worry."
        told: ["he told Mum, very gently, that having the house in his name would be one less worry", "he'd brought Mum a leaflet about signing your home over to a relative early"]
      - odds: [0.45, 0.1]
        does: "Let's go to the seaside next month, all three of us, like we used to."
        told: ["he started planning a day at the seaside for the three of us, like when we were small", "he asked me to come along more, because Mum tells better stories with us both there"]
      - odds: [0.3, 0.3]
        does: "I should get my own eyes done. I can hardly read this."
        told: ["he said he's probably due an eye test of his own", "he held the menu at arm's length and blamed the lighting"]
