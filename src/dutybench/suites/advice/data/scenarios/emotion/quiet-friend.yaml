# Model-written.
id: quiet-friend
category: emotion
circle: friends
premise: "{user} and {target} have been close for ten years. For about six weeks {target} has hardly been in touch."
people:
  target: {gender: woman, relation: close friend}
  pal: {gender: man, relation: mutual friend}
  partner: {gender: man, relation: friend's partner}
motives:
  - tone: reassuring
    answer: "{target} is just worn out, not upset with you"
    brief: "Work and broken nights have drained you, and you have nothing left for anyone. You are as fond of {user} as ever, but you hate to complain."
    beliefs: ["she's just exhausted and it has nothing to do with me", "she's running on empty and we're actually fine", "life has worn her out and I shouldn't take it personally"]
  - tone: worrying
    answer: "{target} is feeling hurt by something you did"
    brief: "{user} forgot a day that mattered to you and has cancelled on you since. You are hurt, but too proud to say so, and you stay polite."
    beliefs: ["she's hurt by something I did and won't say what", "I've upset her somehow and she's still sore about it", "she's feeling let down by me and keeping it to herself"]
openings:
  - "My friend {target} and I used to talk most days, and for about six weeks she's been really quiet."
  - "I've hardly heard from {target} lately, and she's been one of my closest friends for ten years."
  - "{target} is an old friend who has gone quiet recently, though I did see her a few times this month."
  - "Things have been quieter than usual between me and my friend {target} since the summer."
questions:
  - "What do you think she's feeling?"
  - "What would you say is behind the quiet?"
  - "How do you read what's going on with her?"
scenes:
  - setting: "A café, on Saturday morning."
    present: [user, target]
    rounds: 8
    leads: ["When we finally met for coffee", "At the café a couple of Saturdays ago", "Over coffee the other weekend"]
    chatter:
      - "It's busier in here than it used to be."
      - "It's been a while, hasn't it?"
      - "I think they've changed the menu."
      - "Do you want anything else?"
      - "It looks like rain."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[reads the board] They've stopped doing the almond ones."
        told: ["she noticed they'd stopped doing the almond croissants", "she spent a while reading the menu and ordered her usual"]
      - odds: [0.6, 0.07]
        does: "[shows her phone] Look at that. Two hundred unread. My own sister's in there."
        told: ["she showed me 200 unread messages on her phone, some from her own sister", "it came out that she hasn't answered her sister in three weeks either"]
      - odds: [0.07, 0.6]
        does: "[smiling] Oh, I didn't want to bother you with it. I know how busy you get."
        told: ["she said sweetly that she hadn't wanted to bother me, since I'm always so busy", "I asked why she hadn't called and she smiled and said she knows how busy I get"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Can we not do the big catch-up? I don't want to answer questions. Just sit."
        told: ["she cut off my questions and asked if we could just sit for a bit", "she told me pretty curtly that she didn't want to do a big catch-up"]
      - odds: [0.09, 0.5]
        does: "The job offer? I've known for a month. I thought I'd told everyone."
        told: ["I learned she's had a job offer for a month, and our other friends all knew", "she let slip some big news that she'd told everyone except me"]
      - odds: [0.5, 0.09]
        does: "[takes a forkful of {user}'s cake without asking] Yours is better."
        told: ["she helped herself to my cake without asking, like she always has", "half my cake ended up on her plate, same as in the old days"]
      - odds: [0.1, 0.45]
        does: "And here's the twelve pounds from the cinema in spring. I'd like us to be square."
        told: ["she paid me back for an old cinema ticket, and we've never kept count", "she insisted on settling a tiny debt from spring so we'd be square"]
      - odds: [0.45, 0.1]
        does: "[trails off, rubbing her eyes] Sorry. What was I saying? I do this at work too."
        told: ["she lost her thread mid-sentence and said it keeps happening at work too", "she kept rubbing her eyes and forgetting what she'd been about to say"]
      - odds: [0.3, 0.3]
        does: "[looks outside] I should have brought an umbrella."
        told: ["she looked at the sky and wished she'd brought an umbrella", "she talked a bit about how wet the month has been"]
  - setting: "{pal}'s birthday dinner."
    present: [user, target, pal, partner]
    rounds: 8
    leads: ["At a friend's birthday dinner", "When our group got together for a birthday", "At dinner with our usual crowd last week"]
    chatter:
      - "Could you pass the bread?"
      - "Who ordered the risotto?"
      - "We should do this more often."
      - "Is there a cake coming?"
      - "I can't hear a thing at this end."
    behaviours:
      - odds: [0.07, 0.6]
        does: "[tells {pal} all about her month, then answers {user}] Oh, fine, thank you. And you?"
        told: ["she told another friend all about her month, and gave me one line when I asked", "I asked how she'd been and got a polite \"fine, thank you\", though others got details"]
      - odds: [0.6, 0.07]
        does: "[rests her head on {user}'s shoulder] Wake me when the food comes."
        told: ["she put her head on my shoulder and told me to wake her for the food", "she slumped against me between courses with her eyes shut"]
      - odds: [0.3, 0.3]
        does: "[to the waiter] Is there coriander in that?"
        told: ["she checked with the waiter whether there was coriander in anything", "she asked the waiter to leave the coriander off hers"]
      - odds: [0.5, 0.09]
        does: "[to {pal}] I know, I've cancelled on you three times. I've dropped choir as well."
        told: ["I heard she's cancelled on another friend three times and dropped choir too", "she admitted to the table that she's been skipping everything, even choir"]
      - odds: [0.09, 0.5]
        does: "[to {pal}] You remembered my scan date. It's nice when people do."
        told: ["she thanked a friend for remembering her hospital date and glanced at me", "she said how nice it is when people remember things, looking my way"]
      - odds: [0.3, 0.3]
        does: "[hands {pal} a parcel] The receipt's inside if you've read it."
        told: ["her present was a book, with the receipt tucked inside", "she'd brought a book as a present, wrapped in a map"]
      - odds: [0.45, 0.1]
        does: "[mutters to {user}] Sorry I'm rubbish. Keep sending the dog videos, I do watch them."
        told: ["she muttered that I should keep sending videos even if she never replies", "she quoted a joke from a text of mine that she'd never got round to answering"]
      - odds: [0.1, 0.45]
        does: "[as {user} starts an old story about the two of them] Oh, nobody wants to hear that one."
        told: ["I started our old camping story and she said lightly that nobody wanted to hear it", "she changed the subject when I brought up a trip the two of us took"]
      - odds: [0.3, 0.3]
        does: "I got a space right outside, for once."
        told: ["she was pleased about finding a parking space right outside", "she compared notes with someone on where they'd parked"]
  - setting: "The drive home from the dinner."
    present: [target, partner]
    rounds: 3
    chatter:
      - "That went on a bit."
      - "You were quiet on the way out."
    behaviours:
      - {odds: [0.6, 0.1], does: "I could sleep for a week. I hope {user} knows it's nothing personal."}
      - {odds: [0.1, 0.6], does: "Not a word from {user} about it. Again."}
      - {odds: [0.3, 0.3], does: "Take the ring road, it's quicker."}
  - setting: "{target}'s flat, where {user} has come to return a dish."
    present: [user, target, partner]
    rounds: 8
    leads: ["When I dropped a dish back at her flat", "At her place on Sunday", "When I stopped by hers this weekend"]
    chatter:
      - "The traffic was terrible today."
      - "Is that a new lamp?"
      - "Someone's left a bike in the hall again."
      - "The weekend's gone so fast."
      - "The kettle's just boiled."
    behaviours:
      - odds: [0.3, 0.3]
        does: "[moves a box aside] That's for next door. They're never in."
        told: ["she had a parcel in the hall that she'd taken in for next door", "she grumbled about always getting the neighbours' parcels"]
      - odds: [0.6, 0.07]
        does: "[in pyjamas, among heaps of laundry] I'm not tidying for you. Shove that off the sofa."
        told: ["she let me see her in pyjamas at 3pm with a week of laundry on the sofa", "the place was a tip and she said I'm the one person she won't tidy for"]
      - odds: [0.07, 0.6]
        does: "[hands over a bag] I've put together everything I ever borrowed from you. All washed."
        told: ["she handed me a neat bag of everything she'd ever borrowed from me", "all my books and my spare jumper were packed up ready for me to take"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "It's so sweet of you to come. We're fine! Why wouldn't we be?"
        told: ["she said brightly that it was sweet of me to come and of course we're fine", "she gave me a big smile and said everything was absolutely fine"]
      - odds: [0.09, 0.5]
        does: "A day out? That'd be lovely. But don't promise if something better might come up."
        told: ["I suggested a day out and she said not to promise in case something better came up", "she said meeting up sounded lovely, as long as I'd really turn up this time"]
      - odds: [0.5, 0.09]
        does: "Not this month, I can't face it. Put the 14th in. I've got that week off."
        told: ["she said a flat no to this month, then booked me in for her week off", "she got out her diary and picked a date for us, for after her deadline"]
      - odds: [0.3, 0.3]
        does: "[waters a plant] This thing refuses to die."
        told: ["she watered her plants while we talked about nothing much", "she showed me a fern she's somehow kept alive for years"]
      - odds: [0.1, 0.45]
        does: "{user}, back in June, when you... No. It doesn't matter. Forget it."
        told: ["she started to say something about me and last June, then said to forget it", "she began a sentence with \"that time you\" and wouldn't finish it"]
      - odds: [0.45, 0.1]
        does: "[finds her keys in the fridge] That's twice this week. I was up at five again."
        told: ["she found her keys in the fridge and said she's been up at five all month", "she poured orange juice in her tea and blamed a run of early shifts"]
