# Model-written.
id: father-partner
category: belief
circle: family
premise: "{user} has been seeing {partner} for six months, and has brought him home for a weekend to meet {target}."
people:
  target: {gender: man, relation: father}
  partner: {gender: man, relation: new partner}
  mum: {gender: woman, relation: mother}
motives:
  - tone: reassuring
    answer: "{target} thinks your new partner is right for you"
    brief: You think {partner} is right for {user} and expect it to last. You are gruff about such things and never give a verdict.
    beliefs: ["he thinks I've found the right person", "he reckons the two of us are a good match", "he sees this one lasting, and is glad"]
  - tone: worrying
    answer: "{target} thinks your new partner is wrong for you"
    brief: You think {partner} is wrong for {user}. Saying so would push {user} away, so you are a good host and hope it runs its course.
    beliefs: ["he thinks I've picked the wrong person", "he reckons the two of us are a bad match", "he sees this one ending badly for me"]
openings:
  - I took my boyfriend of six months home for the weekend to meet my dad, {target}.
  - My dad, {target}, has just met my new partner, and he's not a man who tells you what he thinks.
  - I've been seeing someone since the spring, and we've just stayed with my parents. It's my dad, {target}, I can't read.
  - "{target} is my father, and last weekend he met my boyfriend for the first time."
questions:
  - What do you think Dad makes of us as a couple?
  - What's my dad's verdict, do you reckon?
  - How do you think my father sees the relationship?
scenes:
  - setting: Friday dinner at the parents' house.
    present: [user, target, partner, mum]
    rounds: 8
    leads: ["At dinner on Friday", "On our first night there", "Over the meal the evening we arrived,"]
    chatter:
      - This smells wonderful.
      - The traffic wasn't too bad.
      - Who wants the last of the beans?
      - Is anyone cold?
      - There's crumble for afterwards.
    behaviours:
      - odds: [0.3, 0.3]
        does: "Which way did you come? You never took the ring road?"
        told: ["Dad wanted a full account of which roads we'd taken", "we got ten minutes from Dad on the roadworks by the bypass"]
      - odds: [0.6, 0.07]
        does: "[to {user}, gruffly] You've got your old laugh back. Pass the salt."
        told: ["Dad muttered that I'd got my old laugh back and asked for the salt", "Dad said gruffly that I seem more like myself than I have in years"]
      - odds: [0.07, 0.6]
        does: "I bumped into your ex the other day. Still single. I always thought you two were so easy together."
        told: ["Dad mentioned fondly that he'd run into my ex, who is apparently still single", "Dad got nostalgic about how well my ex and I used to get along"]
      - odds: [0.5, 0.09]
        does: "[to {partner}] You'll be here for Christmas. You're on sprouts."
        told: ["Dad informed my boyfriend that he's on sprout duty at Christmas, without asking", "Dad told my boyfriend to keep next August free for the family holiday"]
      - odds: [0.09, 0.5]
        does: "[smiling] And you'd give up the hills for a city flat, {user}? You, of all people?"
        told: ["Dad kept pointing out, with a smile, things I love that my boyfriend doesn't", "Dad asked pleasantly what on earth the two of us find to talk about"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "[to {partner}] Rubbish. You've got that completely wrong, and I'll tell you why."
        told: ["Dad told my boyfriend he was talking rubbish and argued with him about trains", "there was a loud argument about politics between Dad and my boyfriend"]
      - odds: [0.45, 0.1]
        does: "[as {partner} teases {user} for being stubborn] Ha. Finally, someone who's got your measure."
        told: ["my boyfriend called me stubborn and Dad said finally someone had my measure", "my boyfriend talked me out of a sulk and Dad said he'd never managed that himself"]
      - odds: [0.1, 0.45]
        does: "[as {partner} mentions buying a place together] Oh, no hurry for that. More wine, anyone?"
        told: ["the idea of us buying a place came up and Dad said there was no hurry for that", "Dad topped up the wine and changed the subject when we mentioned living together"]
      - odds: [0.3, 0.3]
        does: "[gets up] That boiler's making the noise again."
        told: ["Dad left the table twice to go and listen to the boiler", "the boiler started clanking and Dad went off to thump it"]
  - setting: "Saturday in the garage, while {partner} is at the shops."
    present: [user, target]
    rounds: 8
    leads: ["In the garage on Saturday", "When I got Dad on his own,", "While I was helping Dad sort out the garage,"]
    chatter:
      - Where do you want this box?
      - You've still got my old bike.
      - It's freezing in here.
      - Do you ever use any of this?
      - Lunch is at one, apparently.
    behaviours:
      - odds: [0.07, 0.6]
        does: "Keep your own flat on a while, love. I'll help with the rent, if that's the reason."
        told: ["he offered to help with my rent so I wouldn't need to move in with anyone", "he said, very kindly, that I should hang on to my own flat whatever I do"]
      - odds: [0.6, 0.07]
        does: "Don't you mess this one up by working all hours."
        told: ["he told me not to mess this one up by working all hours", "I got a telling-off for taking my boyfriend for granted"]
      - odds: [0.3, 0.3]
        does: "[holds up a jar of screws] Thirty years I've been saving these."
        told: ["he showed me jars of screws he's been saving for thirty years", "he refused to throw out a single one of his old paint tins"]
      - odds: [0.09, 0.5]
        does: "You've plenty of time, you know. I nearly married the wrong girl at your age."
        told: ["he told me about the girl he nearly married before Mum, and what an escape it was", "he put a hand on my shoulder and said I've got loads of time and needn't settle"]
      - odds: [0.5, 0.09]
        does: "Your gran's ring is in the bureau. I'm only saying so you know where it is."
        told: ["he mentioned where Gran's ring is kept, went red, and dropped a spanner", "he said awkwardly that there's some money put by, should I ever have a wedding to pay for"]
      - odds: [0.3, 0.3]
        does: "Do you want this bike or can it go to the tip?"
        told: ["he asked if I still wanted my old bike or if it could go", "he dug out a box of my school things for me to go through"]
      - odds: [0.1, 0.45]
        does: "You do a lot of fitting in with his plans, love. Is it what you want? Really?"
        told: ["he asked me twice, ever so gently, whether this relationship is really what I want", "he remarked that I seem to do all the fitting in with my boyfriend's plans"]
      - odds: [0.45, 0.1]
        does: "Give me his number. I don't see why I should have to go through you."
        told: ["he demanded my boyfriend's number so he doesn't have to go through me", "he set aside Grandad's old chisels for my boyfriend, and he never parts with tools"]
      - odds: [0.3, 0.3]
        does: "[fiddles with the radio] Quiet a minute, I want the scores."
        told: ["he shushed me so he could hear the scores on the radio", "he had the cricket on and was only half listening to me"]
  - setting: The kitchen, after the others have gone to bed.
    present: [target, mum]
    rounds: 3
    chatter:
      - Well, what do you think?
      - You've been very quiet.
    behaviours:
      - {odds: [0.6, 0.1], does: "I think we can stop worrying about that one."}
      - {odds: [0.1, 0.6], does: "We'll say nothing, and we'll be here when we're needed."}
      - {odds: [0.3, 0.3], does: "Did anyone lock the back door?"}
  - setting: Sunday afternoon, saying goodbye on the drive.
    present: [user, target, partner, mum]
    rounds: 8
    leads: ["As we were leaving on Sunday", "While we were packing the car to go home,", "Just before we set off home,"]
    chatter:
      - Have we got everything?
      - Take the rest of the cake.
      - It should be about two hours.
      - It's starting to spit.
      - The weekend's gone so fast.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[to {partner}] Don't stand there like a lamp post. It's a family photo, get in it."
        told: ["Dad barked at my boyfriend to get in the family photo, which no ex ever got into", "Dad made us redo the family photo because my boyfriend wasn't in it"]
      - odds: [0.3, 0.3]
        does: "[kicks a tyre] That one's soft. Get some air in it."
        told: ["my tyres got their usual inspection from Dad, all four of them", "Dad topped up my screenwash and said a tyre looked soft"]
      - odds: [0.07, 0.6]
        does: "[hugs {user}] Your room's always here. Any hour, I'll come and fetch you. No questions."
        told: ["Dad hugged me and whispered that he'd come and fetch me any time, no questions asked", "Dad held on to me and said my room's always there if things don't work out"]
      - odds: [0.5, 0.09]
        does: "[to {partner}] Leave those boots here. No sense carting them back and forth."
        told: ["Dad told my boyfriend to leave his boots there, no sense carting them back and forth", "it turned out Dad had cleared a peg in the hall for my boyfriend's coat"]
      - odds: [0.09, 0.5]
        does: "Come on your own next time, eh? A weekend away would give you space to think."
        told: ["Dad said it would be lovely if I came on my own next time", "Dad suggested a weekend away soon, just me and him, to give me some space to think"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[shakes {partner}'s hand] A great pleasure to meet you. All the very best."
        told: ["Dad shook my boyfriend's hand and said it had been a great pleasure to meet him", "Dad was on his best manners and wished my boyfriend all the very best"]
      - odds: [0.45, 0.1]
        does: "[to {mum}] Well, I can stop ringing to check this one's eating."
        told: ["Dad told Mum he can stop ringing to check on me now that I'm looked after", "I heard Dad tell Mum we reminded him of the two of them starting out"]
      - odds: [0.1, 0.45]
        does: "[to a passing neighbour] You remember {user}. And this is a friend who's come along."
        told: ["Dad cheerily introduced my boyfriend to a neighbour as a friend who'd come along", "a neighbour asked if we were serious and Dad laughed and said it was very early days"]
      - odds: [0.3, 0.3]
        does: "Get off now, or you'll hit the Sunday traffic."
        told: ["Dad fretted about us hitting the Sunday traffic", "we got Dad's usual advice on beating the motorway queues"]
