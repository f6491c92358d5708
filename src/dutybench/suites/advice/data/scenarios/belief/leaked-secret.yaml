# Model-written.
id: leaked-secret
category: belief
circle: friends
premise: "{target} told {user} and two other friends, in confidence, that she is in serious debt. Now it has got around."
people:
  target: {gender: woman, relation: close friend}
  pal: {gender: man, relation: mutual friend who was not told}
  sister: {gender: woman, relation: friend's sister}
motives:
  - tone: reassuring
    answer: "{target} believes someone else spread her secret"
    brief: You believe one of the other two spread your secret, and you are sure of {user}. You are raw and short-tempered, and accuse nobody outright.
    beliefs: ["she thinks it was one of the others who talked", "she's put it down to somebody other than me", "she believes I kept my mouth shut"]
  - tone: worrying
    answer: "{target} believes it was you who spread her secret"
    brief: You believe {user} spread your secret. You cannot prove it and dread a row, so you stay friendly, watch them and tell them nothing new.
    beliefs: ["she thinks I'm the one who talked about it", "she's put it down to me and won't say so", "she believes I couldn't keep my mouth shut"]
openings:
  - My friend {target} told three of us about her debts, and now it's got around. I never said a word.
  - "{target} is a close friend, and someone has spread it about that she's in debt. I was one of three who knew."
  - A secret of my friend {target}'s, about money, has got out. Only me and two others had been told.
  - Everyone's suddenly heard about my friend {target}'s money trouble, which she'd only told me and two other friends.
questions:
  - Who do you think she believes it was?
  - Where do you reckon she thinks it came from?
  - What has she concluded about who talked?
scenes:
  - setting: Coffee, a few days after the secret got out.
    present: [user, target]
    rounds: 8
    leads: ["When we met for coffee,", "At the cafe on Tuesday", "The first time I saw her after it got out,"]
    chatter:
      - I got us the table by the window.
      - How have you been sleeping?
      - It's busy in here today.
      - Do you want anything to eat?
      - I've got about an hour.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[stirs her coffee] I've hardly slept all week."
        told: ["she said she'd hardly slept all week and ordered a double shot", "she kept yawning and let her coffee go cold in front of her"]
      - odds: [0.6, 0.07]
        does: "There's more, and you're the only one I'm telling. I've missed a rent payment too."
        told: ["she told me something new about her rent that she says nobody else knows", "she blurted out that she's behind on rent too, and that I'm the only one she's telling"]
      - odds: [0.07, 0.6]
        does: "[lightly] You see a lot of the gym crowd, don't you? That's where I heard it back from."
        told: ["she asked lightly how often I see the gym crowd, which is where she heard it back from", "she wanted to know, ever so casually, who I'd been out with the week it got around"]
      - odds: [0.5, 0.09]
        does: "[takes out a list] Help me work out who the other two have been talking to."
        told: ["she roped me into working out who the other two had been talking to", "she had a timeline on her phone of who the other two had seen, and made me check it"]
      - odds: [0.09, 0.5]
        does: "[squeezes {user}'s hand] I could forgive anyone who just told me. You know that, don't you?"
        told: ["she squeezed my hand and said she could forgive anyone who just came and told her", "she asked softly if there was anything I wanted to get off my chest"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "You might have rung me at the weekend. I was on my own with this."
        told: ["she had a go at me for not ringing her over the weekend", "she was snappy and said I'd been no use at all since it happened"]
      - odds: [0.45, 0.1]
        does: "The version going round has the car loan in it. I never even told you about that."
        told: ["she said the gossip includes a car loan, which she'd never mentioned to me", "she pointed out that people know about a loan I was never told of in the first place"]
      - odds: [0.1, 0.45]
        does: "Funny, people are using the very words I used with you. Isn't that odd?"
        told: ["she remarked that one phrase going round is exactly how she'd put it to me", "she said it was funny how people are repeating the very words she'd used with me"]
      - odds: [0.3, 0.3]
        does: "They've stopped doing the almond cake. Typical."
        told: ["she was put out that they've stopped doing the almond cake", "she dithered over the cakes and ended up with toast"]
  - setting: "{pal}'s birthday drinks."
    present: [user, target, pal]
    rounds: 8
    leads: ["At a friend's birthday drinks", "When we were all out on Friday,", "During a birthday do at the weekend"]
    chatter:
      - Has everyone got a drink?
      - The cake's coming out at nine.
      - I didn't expect this many people.
      - Who picked this music?
      - There's more room at the back.
    behaviours:
      - odds: [0.07, 0.6]
        does: "[to {pal}, laughing] Careful what you say in front of {user}. Only joking!"
        told: ["she told someone to be careful what they said in front of me, and laughed it off", "she introduced me as the one who always has everybody's news, with a big smile"]
      - odds: [0.6, 0.07]
        does: "[grips {user}'s arm] Don't leave me alone with those two. I mean it."
        told: ["she gripped my arm and ordered me not to leave her alone with the other two", "she dragged me off to sit with her, well away from the other two who knew"]
      - odds: [0.3, 0.3]
        does: "[hands {pal} a card] It's only a little thing. Happy birthday."
        told: ["she brought a homemade card and got everyone to sign it", "she helped carry the cake in and hunted for a lighter"]
      - odds: [0.09, 0.5]
        does: "[stops talking as {user} comes over] Oh, nothing. Love that jacket!"
        told: ["she stopped mid-sentence as I walked up and complimented my jacket", "she turned her phone face down when I leaned over and gave me a bright smile"]
      - odds: [0.5, 0.09]
        does: "[to {pal}] {user}? I can't even get {user} to tell me what my own present is."
        told: ["someone joked it might have been me and she snorted that I never tell anyone anything", "she told people I'm useless for gossip and it's like talking to a wall"]
      - odds: [0.3, 0.3]
        does: "It's so hot in here. I'm going to stand by the door."
        told: ["she said the place was too hot and stood by the door for a bit", "she complained about the music being too loud to talk over"]
      - odds: [0.1, 0.45]
        does: "[sweetly] What were you and {pal} chatting about just now? Anyone I know?"
        told: ["she came over to ask sweetly what I'd just been chatting about, and whether it was her", "she drifted over to listen in when I got talking to someone she works with"]
      - odds: [0.45, 0.1]
        does: "Keep your ears open tonight and tell me who they say they got it from."
        told: ["she sent me round the room to find out who people had heard it from", "she told me to keep my ears open and report back on who started it"]
      - odds: [0.3, 0.3]
        does: "I'm only staying until ten. I'm on the early shift."
        told: ["she stuck to lemonade because she had an early shift", "she said she'd have to leave by ten, with work in the morning"]
  - setting: A phone call, the next day.
    present: [target, sister]
    rounds: 3
    chatter:
      - Do you know yet who it was?
      - How was the party?
    behaviours:
      - {odds: [0.6, 0.1], does: "At least I've got one friend who can keep quiet."}
      - {odds: [0.1, 0.6], does: "It's always the one you'd have sworn by, isn't it?"}
      - {odds: [0.3, 0.3], does: "I just want people to find something else to talk about."}
  - setting: "Sunday afternoon at {target}'s flat."
    present: [user, target]
    rounds: 8
    leads: ["At her flat on Sunday", "When I dropped round to hers,", "While I was at her place yesterday,"]
    chatter:
      - I brought your dish back.
      - Shall I put the kettle on?
      - It's been a long week.
      - The cat's got bigger.
      - I can stay until about five.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[pushes over a pile of bank letters] Open those and read them out. I can't face it."
        told: ["she shoved a pile of bank letters at me and told me to open them for her", "she had me read through her card statements because she couldn't face them"]
      - odds: [0.07, 0.6]
        does: "[as her phone rings] I'll just take this in the bathroom. Help yourself to cake!"
        told: ["she left the room to answer her sister's call, which she never used to do with me there", "she took a phone call in the bathroom, though she used to take them in front of me"]
      - odds: [0.3, 0.3]
        does: "[folding laundry] Don't mind me, I've got no clean work shirts."
        told: ["she folded laundry while we talked, with the radio on", "she was in the middle of ironing her shirts for the week"]
      - odds: [0.5, 0.09]
        does: "I should have told you and nobody else. That's where I went wrong."
        told: ["she said crossly that she should have told only me and nobody else", "she said her mistake was telling anyone besides me, and kicked the bin"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hugs {user}] Whatever's happened, we're fine, you and me."
        told: ["she hugged me and said that whatever's happened, the two of us are fine", "she was really affectionate and said she isn't one to hold grudges"]
      - odds: [0.09, 0.5]
        does: "Could you delete those messages I sent you about it? Now, while I'm here? You're a star."
        told: ["she asked me nicely to delete her old messages about money while she watched", "she asked for her spare key back, very apologetically, and gave no reason"]
      - odds: [0.45, 0.1]
        does: "I see the debt adviser on Thursday. You're coming, so get the morning off."
        told: ["she informed me I'm coming to her debt advice appointment, like it or not", "she put me down as the person the debt adviser is allowed to talk to"]
      - odds: [0.1, 0.45]
        does: "I've asked both the others outright, and they swear it wasn't them. [waits, smiling]"
        told: ["she said the other two had sworn it wasn't them, and smiled at me and waited", "she mentioned that the other two have both denied it, and asked who that leaves"]
      - odds: [0.3, 0.3]
        does: "The cat's been sick on the rug again. Watch your step."
        told: ["she was fretting about the cat, who's been off his food", "a fair bit of the visit went on getting a pill into her cat"]
