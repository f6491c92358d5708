# Model-written.
id: neighbour-piano
acts:
  - name: the piano tuner he sent up
    seems: reassuring
    turns_on: cost
    told:
      - "{target} arranged for a piano tuner he knows to come and look at my piano."
      - "A piano tuner came to see my old upright, thanks to {target}, who knows him."
    reassuring: "The tuner offered to fit a muffling felt for nothing, or mend the dead notes for ninety pounds. My neighbour paid for the notes and told him not to bother with the felt."
    worrying: "The tuner offered to mend the dead notes for nothing, or fit a muffling felt for ninety pounds. My neighbour paid for the felt and told him not to bother with the notes."
    empty: "The tuner is an old workmate of his who was looking for customers. I paid the usual rate for an ordinary tuning, and it cost my neighbour one phone call."
    assumed: {reassuring: "He wants me to have a decent instrument to play.", worrying: "He couldn't stand the sound of it any longer."}
    asks: ["Did he pay for any of the tuner's work?", "What did he want the tuner to do?", "Did sending the tuner cost him anything?"]
    cues: "tuner tuning tune repair paid money spent cost offered help favour soundproofing muffle mute felt dampen quieter rug headphones instrument suggest"
  - name: his moving his armchair
    seems: worrying
    turns_on: cost
    told:
      - "{target} has moved his armchair, and now spends his evenings in a different room."
      - "{target} mentioned that he's taken to sitting in another room in the evenings."
    reassuring: "His armchair is now in the unheated box room, where the piano is loudest. He gave up the warm lounge, where it hardly carries, and sits in his coat until I finish."
    worrying: "His armchair is now in the unheated box room, where the piano hardly carries. He gave up the warm lounge, where it's loudest, and sits in his coat until I finish."
    empty: "His armchair went from the lounge to the dining room when they redecorated. The two rooms are equally warm, and the piano sounds about the same in both."
    assumed: {reassuring: "He's made himself comfortable for listening.", worrying: "I've driven him out of his own sitting room."}
    asks: ["Which room did he move his chair to?", "What has he given up by changing rooms?", "Is the piano louder or quieter where he sits now?"]
    cues: "armchair chair room rooms moved sits furniture rearranged bedroom lounge layout underneath loudest closer escape avoid earplugs listen where"
  - name: what he said at the residents' meeting
    seems: reassuring
    turns_on: audience
    told:
      - "At the residents' meeting {target} said that he had no objection to my piano."
      - "When noise came up at our residents' meeting, {target} told the room that my playing was fine by him."
    reassuring: "The residents' meeting ended with an unsigned ballot on banning instruments in the evening. I cleared up the slips afterwards, and the only one in his green ink was against the ban."
    worrying: "The residents' meeting ended with an unsigned ballot on banning instruments in the evening. I cleared up the slips afterwards, and the only one in his green ink was for the ban."
    empty: "There were nine of us at the residents' meeting, and the chairman asked each in turn about noise. Nobody raised anything, and nothing was put to a vote."
    assumed: {reassuring: "He was sticking up for me.", worrying: "He just couldn't face saying it with me sitting there."}
    asks: ["Did he take the same line at the meeting when it was anonymous?", "Who was listening when he said he had no objection?", "Was there a vote at the residents' meeting, and how did he go?"]
    cues: "meeting residents complaint complained complain landlord management association committee formal vote ballot anonymous rules ban objection defend noise official"
  - name: his calling it the nightly racket
    seems: worrying
    turns_on: audience
    told:
      - "{target} once referred to my practice as the nightly racket."
      - "I have heard {target} call my piano playing the nightly racket."
    reassuring: "He said nightly racket in front of his darts friends. When he's alone, the caretaker has seen him from the yard turning off the football and opening his window as I start."
    worrying: "He said nightly racket in front of his darts friends. When he's alone, the caretaker has seen him from the yard turning up the football and shutting his window as I start."
    empty: "He said nightly racket on the front steps, deadpan, just as he says it of the jazz he plays and of the bin lorry. I've no idea what he does when he's alone."
    assumed: {reassuring: "He was only pulling my leg.", worrying: "For once he said what he really thinks."}
    asks: ["Who was there when he called it a racket?", "What does he do during your practice when nobody's with him?", "Was the racket remark for someone else's benefit?"]
    cues: "racket noise joke teasing sarcastic remark describe others friends caretaker alone window television tv radio volume drown listen overheard behind"
  - name: the bottle of wine he left for me
    seems: reassuring
    turns_on: habit
    told:
      - "{target} left a bottle of wine at my door, with a tag saying it was for the pianist."
      - "I came home to a bottle of wine from {target}, labelled for the pianist."
    reassuring: "He has left wine for two other neighbours: the one whose window boxes he photographs and the one whose bread he queues for. The man who blocks his garage has never had any."
    worrying: "He has left wine for two other neighbours: the one whose terrier barked all night and the one who kept blocking his garage. His friends in the building have never had any."
    empty: "He left wine at every door in the building that week, each with a tag such as for the cyclist or for the nurse, as he does each year."
    assumed: {reassuring: "It was his way of thanking me for the music.", worrying: "He is softening me up before he asks me to stop."}
    asks: ["Who else has he given wine to?", "Is leaving presents normal for him?", "When has he done that sort of thing for other neighbours?"]
    cues: "wine bottle gift gifts present note notes card tag left door thanks gesture kindness conflict dispute confront annoyed handles neighbours"
  - name: his remark about the bar I get wrong
    seems: worrying
    turns_on: habit
    told:
      - "{target} told me on the stairs that I go wrong in the same bar every night."
      - "{target} pointed out that there's one bar of my Schubert that I never get right."
    reassuring: "He points out slips like my wrong bar in two other things, the brass band he follows round the county and his daily radio serial. About noises he avoids, he never says a word."
    worrying: "He pointed out slips like my wrong bar in two other things, the busker he now detours round and the bells he got double glazing for. In music he chooses, he never finds fault."
    empty: "He used to be a proofreader, and he points out slips like my wrong bar in everything, from his favourite programmes to the notices in the hall."
    assumed: {reassuring: "He follows every note and is willing me on.", worrying: "That bar is driving him up the wall."}
    asks: ["What else does he find fault with?", "Is picking out mistakes just his way?", "Does he criticise things he likes, or things he doesn't?"]
    cues: "bar mistakes wrong notes errors criticise critical comment feedback specific piece pieces schubert recognise detail fault musical concerts taste attention"
  - name: his asking what time I'd be playing
    seems: reassuring
    turns_on: timing
    told:
      - "{target} asked me, quite cheerfully, what time I'd be playing that week."
      - "{target} stopped me by the postboxes and took a friendly interest in when I'd be at the piano."
    reassuring: "The day after I told him I'd be playing at seven, he moved his long-standing seven o'clock walk to six. When I tried playing at six, the walk went back to seven."
    worrying: "The day after I told him I'd be playing at seven, he moved his long-standing six o'clock walk to seven. When I tried playing at six, the walk went back to six."
    empty: "He asked about my playing times just after I'd mentioned that my hours at work were changing. I haven't noticed what he did with the answer."
    assumed: {reassuring: "He didn't want to miss it.", worrying: "He wanted to know when to brace himself."}
    asks: ["What did he do once he knew your playing times?", "Did his routine change after he asked?", "Is he usually in or out at the time you gave him?"]
    cues: "time times schedule hours when routine walk leave leaves out home stays timing earlier later changed asked plans avoid"
  - name: the knocking on his ceiling
    seems: worrying
    turns_on: timing
    told:
      - "One evening {target} knocked on his ceiling with a broom, and later said he'd been after a cobweb."
      - "I heard {target} tapping on his ceiling one evening, which he afterwards put down to dusting."
    reassuring: "The knocks on the ceiling came three times, each just after I broke off in the middle of a nocturne, and each time they stopped as soon as I carried on playing."
    worrying: "The knocks on the ceiling came three times, each just after I started up again on a nocturne, and each time they stopped as soon as I left off playing."
    empty: "The knocks on the ceiling came while I was making my tea, well before I'd opened the piano, and moved gradually from one corner of the room to another."
    assumed: {reassuring: "It was his idea of applause.", worrying: "He was telling me to shut up."}
    asks: ["What were you doing at the moment he knocked?", "When did the knocking start and stop?", "Did he bang while you were playing or when you'd stopped?"]
    cues: "knock knocking bang banging thump tapping broom ceiling wall stop stopped pause break silence miss skip react signal request encore"
gestures:
  - seems: reassuring
    told: ["{target} calls me maestro when we pass on the stairs.", "On the stairs {target} tends to greet me as maestro."]
    cues: "maestro greet nickname"
  - seems: reassuring
    told: ["{target} once told me that I was coming along.", "{target} said in passing that my playing was getting better."]
    cues: "compliment praise progress improving"
  - seems: reassuring
    told: ["{target} smiled when he saw me carrying some new sheet music.", "I got a smile from {target} when he spotted the music under my arm."]
    cues: "smile sheet expression"
  - seems: reassuring
    told: ["{target} mentioned that his mother used to play the piano.", "{target} told me there was a piano in the house when he was a boy."]
    cues: "musician background childhood mother"
  - seems: reassuring
    told: ["I heard {target} whistling one of my tunes by the bins.", "{target} was whistling a bit of something I play as he took the rubbish out."]
    cues: "whistle hum sing tunes"
  - seems: reassuring
    told: ["{target} held the front door for me and asked how the music was going.", "{target} asked after my music the other day while holding the door."]
    cues: "interest asks friendly"
  - seems: worrying
    told: ["{target} remarked that the floors in our building are very thin.", "{target} once observed that you can hear everything in this building."]
    cues: "thin floors walls hint"
  - seems: worrying
    told: ["{target} barely nodded to me in the hall one morning.", "One morning {target} went past me in the hall with hardly a nod."]
    cues: "cold avoid greet distant"
  - seems: worrying
    told: ["{target} yawned and told me he hadn't been sleeping well.", "{target} looked tired the other day and said he'd had a poor night."]
    cues: "sleep tired insomnia"
  - seems: worrying
    told: ["{target} raised his eyebrows when I said I was starting a new piece.", "When I mentioned a new piece, {target} just raised his eyebrows."]
    cues: "eyebrows expression face"
  - seems: worrying
    told: ["{target} said, with no smile, that I certainly put the hours in.", "{target} told me rather flatly that I do a lot of practice."]
    cues: "hint flat hours amount"
  - seems: worrying
    told: ["{target} changed the subject when I brought up my piano lessons.", "I mentioned my lessons and {target} started talking about the guttering."]
    cues: "subject lessons topic"
  - seems: null
    told: ["{target} asked whether my water pressure had dropped as well.", "{target} wanted to know if my taps were running slowly too."]
    cues: "water plumbing"
  - seems: null
    told: ["{target} has bought himself a new doormat with stripes on it.", "There's a new striped mat outside the flat where {target} lives."]
    cues: "doormat mat"
background:
  history: "We've been neighbours for three years and have never had words. We talk in passing, and that's about it."
  character: "He's a dry, old-fashioned sort who doesn't give much away to anyone."
  talked: "I've never asked him straight out what he thinks of it. If he said he minded, I'd have to stop."
  others: "His wife works evenings and has never mentioned it. The woman across the landing says she can't hear it from her side."
  lately: "He retired a while ago and is at home a fair amount. I don't know of anything else going on with him."
  self: "That hour is the best part of my day, and I'm self-conscious about being heard. I'm a middling player at best."
