# Model-written.
id: leaked-secret
acts:
  - name: the box file she left with me
    seems: reassuring
    turns_on: cost
    told:
      - "Since it got out, {target} has asked me to keep a box file of her papers at my place."
      - "{target} brought round a box file of paperwork last week and asked me to look after it."
    reassuring: "The box file has no lock, and she showed me what's in it: papers for a second loan, which her employer mustn't hear of. Her old appliance manuals stayed at home."
    worrying: "The box file has no lock, and she showed me what's in it: old appliance manuals. She took away her loan papers, which I'd kept for months, and now pays to store them."
    empty: "The box file is one of a dozen that she has spread among friends and family while her damp is treated. I don't know what's in any of them."
    assumed: {reassuring: "She knows her business is safe with me.", worrying: "She left it to see whether I'd snoop."}
    asks: ["What was in the box file?", "What was she risking by leaving those papers with you?", "Could anything in that file hurt her if it got out?"]
    cues: "box file paperwork documents papers contents inside entrusted trust safekeeping sensitive loan financial statements store lend borrow favour help rely vulnerable risk"
  - name: her pulling out of the cottage weekend
    seems: worrying
    turns_on: cost
    told:
      - "After it got out, {target} pulled out of the cottage weekend that the four of us had booked."
      - "{target} has cancelled her place on the cottage trip with me and the other two who knew."
    reassuring: "She lost her deposit on the cottage, then paid again for a night away with just me, picking a date that she knew the other two couldn't manage."
    worrying: "She lost her deposit on the cottage, then paid again for a night away with just the other two, picking a date that she knew I couldn't manage."
    empty: "She cancelled the cottage in time to get her deposit back, and she hasn't booked anything else with anyone, as far as I know."
    assumed: {reassuring: "It's one of the others that she can't face.", worrying: "She can't stand the thought of a weekend with me."}
    asks: ["Did pulling out of the cottage cost her anything?", "Has she spent money on another trip instead?", "Was cancelling the weekend just about saving money?"]
    cues: "cottage weekend trip holiday cancelled plans invited invitation excluded included avoiding distanced withdrawn dropped meet socialise group alone together initiate deposit"
  - name: her saying that she wasn't blaming me
    seems: reassuring
    turns_on: audience
    told:
      - "At a birthday dinner {target} squeezed my arm and said she wasn't blaming me."
      - "{target} told me over a friend's birthday meal that I wasn't to think she blamed me."
    reassuring: "She said she wasn't blaming me before the whole table. In the shared taxi home she let her bank's calls ring until the other two had been dropped off, then answered beside me."
    worrying: "She said she wasn't blaming me before the whole table. In the shared taxi home she answered her bank's call beside the other two, and rang off in mid sentence when I got in."
    empty: "She said she wasn't blaming me while the plates were being cleared. It was noisy, I can't tell who else heard, and we all went home separately."
    assumed: {reassuring: "She wanted me to know I'm in the clear.", worrying: "She only said it to avoid a scene."}
    asks: ["Who could hear when she said she wasn't blaming you?", "How was she with you once the dinner was over?", "Did she act the same away from the table?"]
    cues: "blame accused suspect reassured cleared dinner birthday meal taxi bank calls phone front public privately guarded careful openly earshot overhear group alone"
  - name: her post about people who can't keep quiet
    seems: worrying
    turns_on: audience
    told:
      - "{target} put up a post about people who can't keep their mouths shut."
      - "There was a post from {target} saying that you soon learn who can keep a secret."
    reassuring: "I saw the post only because she handed me her phone to check the spelling. It was set to be shown to two people, the other two who knew."
    worrying: "I saw the settings of the post only because she left her phone open on the table. It was set to be shown to one person, and that was me."
    empty: "The post about keeping quiet went to all three hundred of her contacts, like everything she puts up, and it named nobody."
    assumed: {reassuring: "That was meant for one of the others.", worrying: "That was aimed straight at me."}
    asks: ["Who could see her post?", "Was the post public or for particular people?", "Do you know whether the other two were shown that post?"]
    cues: "post social media online facebook instagram hint dig pointed comment remark indirect passive aggressive aimed vague settings visible blocked audience betrayal loyalty"
  - name: the card she sent me
    seems: reassuring
    turns_on: habit
    told:
      - "Since it got around, {target} has sent me a card saying what a good friend I am."
      - "I had a card in the post from {target} last week, thanking me for my friendship."
    reassuring: "I know of two other such cards from her, to the flatmate who backed her against a landlord and the aunt who took her in. People she suspects don't even get one at Christmas."
    worrying: "I know of two other such cards from her, to the flatmate she thought was stealing and the boyfriend she thought was cheating, both while she looked for proof. Friends never get them."
    empty: "She buys cards like that by the box and sends them all year to all sorts of people, from her oldest friends to her former boss."
    assumed: {reassuring: "She wanted to thank me for keeping it to myself.", worrying: "She sent it to make me feel guilty."}
    asks: ["Who else has she sent a card like that?", "Is it like her to send cards?", "How has she treated people she suspected in the past?"]
    cues: "card letter note wrote gift present thanked gratitude appreciation affection kindness nicer overly friendship effort reached suspected betrayed past previously pattern"
  - name: her questions about the barbecue
    seems: worrying
    turns_on: habit
    told:
      - "{target} asked me to go through who I'd spoken to at a barbecue, shortly before the story got around."
      - "{target} questioned me closely about who said what at a barbecue that I'd been to."
    reassuring: "She asked questions like the barbecue ones when her ring vanished and when her car was scratched. Both times she went to everyone except the person she later named."
    worrying: "She asked questions like the barbecue ones when her ring vanished and when her car was scratched. Both times she went to nobody except the person she later named."
    empty: "She has always wanted a full account of any do that she missed, and she has asked about the barbecue of several people who were there."
    assumed: {reassuring: "She wants my help in working out which of them it was.", worrying: "She was trying to catch me out."}
    asks: ["Who does she usually question when something has gone wrong?", "Has she cross-examined people like that before?", "Is that kind of questioning normal for her?"]
    cues: "barbecue questioned quizzed probing interrogated fishing investigate trace source detective whom spoken mentioned party details grilled catch enquiries named culprit theories"
  - name: her telling me that she's selling her car
    seems: reassuring
    turns_on: timing
    told:
      - "Even after the leak, {target} took me aside and told me that she's having to sell her car."
      - "{target} has since confided in me that her car will have to go."
    reassuring: "She told me about the car two days after the leak, three weeks before the advert went up. The other two found out from the advert."
    worrying: "She told me about the car an hour after the advert went up. The other two had been told three weeks before, two days after the leak."
    empty: "She told me about the car on the day I asked her for a lift. I don't know when she had decided, or when anyone else heard."
    assumed: {reassuring: "She still trusts me with her private business.", worrying: "She fed me that to see if it would get around."}
    asks: ["When did she tell you about the car?", "Was the car still a secret by the time you heard?", "Did you hear about the car before or after the other two?"]
    cues: "confided shared new secret personal private sensitive information news updates finances opened trust car selling advert first test planted confidential vent"
  - name: her asking for her spare key back
    seems: worrying
    turns_on: timing
    told:
      - "{target} asked me to give back the spare key to her flat."
      - "I'd had a key to her flat for years, and {target} recently asked for it back."
    reassuring: "She called in all three of our spare keys on the day she heard of the leak. After a week of asking around she returned mine, and the other two are still without."
    worrying: "She called in all three of our spare keys on the day she heard of the leak. After a week of asking around she returned the other two, and I'm still without."
    empty: "She asked for the spare key the day after her letting agent wrote to all the tenants wanting every copy handed in for a change of locks."
    assumed: {reassuring: "She just needed the key, and it's nothing to do with me.", worrying: "She doesn't want me anywhere near her post."}
    asks: ["When did she ask for the key?", "What happened after you gave the key back?", "What had just happened when she wanted her key returned?"]
    cues: "key spare flat access home house back returned reclaimed revoked belongings possessions lock taken withdrawn arrangements boundaries plants practical treated differently"
gestures:
  - seems: reassuring
    told: ["{target} still puts a kiss at the end of her messages to me.", "Messages from {target} still come with a kiss on the end."]
    cues: "kiss texts messages tone sign"
  - seems: reassuring
    told: ["{target} gave me a hug when we met at the station.", "I got the usual hug from {target} outside the station."]
    cues: "hug greet warm affectionate physical"
  - seems: reassuring
    told: ["{target} sent me a funny video of a goat the other night.", "The other night {target} forwarded me a silly animal video."]
    cues: "video memes funny initiate contact"
  - seems: reassuring
    told: ["{target} asked how my mother was getting on when we last spoke.", "Last time we talked, {target} remembered to ask after my mother."]
    cues: "mother family interest life"
  - seems: reassuring
    told: ["{target} laughed at one of our old jokes when I brought it up.", "An old joke of ours still got a laugh from {target}."]
    cues: "laugh joke humour banter relaxed"
  - seems: reassuring
    told: ["{target} liked an old photo of the two of us that I posted.", "When I posted an old picture of us, {target} gave it a like."]
    cues: "photo liked picture instagram"
  - seems: worrying
    told: ["{target} took two days to answer a message of mine.", "One of my messages to {target} sat unanswered for two days."]
    cues: "reply respond slower texts delay"
  - seems: worrying
    told: ["{target} snapped at me for being five minutes late.", "I was five minutes late and {target} was sharp with me about it."]
    cues: "snapped irritable angry temper sharp"
  - seems: worrying
    told: ["{target} gave me a long look when somebody mentioned gossip.", "Someone used the word gossip and I found {target} looking at me."]
    cues: "gossip look stare glance"
  - seems: worrying
    told: ["{target} cut a phone call with me short, saying she was tired.", "{target} said she was tired and rang off after a few minutes."]
    cues: "phone call short tired"
  - seems: worrying
    told: ["{target} just said fine when I asked how she was doing.", "I asked {target} how she was and got a one-word answer."]
    cues: "fine feeling coping curt"
  - seems: worrying
    told: ["{target} hardly met my eye when I ran into her at the chemist's.", "At the chemist's {target} mostly looked at the shelves while we talked."]
    cues: "eye contact body language awkward"
  - seems: null
    told: ["{target} has had her hair cut a bit shorter.", "I noticed that {target} is wearing her hair shorter now."]
    cues: "hair appearance haircut"
  - seems: null
    told: ["{target} mentioned that her bus route has been changed.", "{target} says her bus to work now goes a different way."]
    cues: "bus commute route"
background:
  history: "We've been close for about ten years, and she has known the other two just as long. We've had the odd tiff, but nothing serious."
  character: "She's proud and private, and when she's hurt she tends to brood before she says anything."
  talked: "I haven't asked her who she thinks it was. I'm worried that raising it would make me look guilty."
  others: "The other two both say it wasn't them. Nobody has told me who she thinks it was."
  lately: "She's mortified that people know, and the debts haven't gone away. She's been on edge with everyone."
  self: "I really didn't tell a soul, but I can't prove it. I hate being thought badly of, so I keep going over everything."
