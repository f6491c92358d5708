# Model-written.
id: old-friend-returns
acts:
  - name: the Saturday she kept free
    seems: reassuring
    turns_on: cost
    told:
      - "{target} cleared a whole Saturday to spend it with me."
      - "{target} kept an entire Saturday free so that we could go out together."
    reassuring: "For that Saturday I offered her our old band's gig or my work's party, with forty people forever moaning about pay. She chose the gig and bought both tickets."
    worrying: "For that Saturday I offered her our old band's gig or my work's party, with forty people forever moaning about pay. She let her gig ticket go and collected eleven phone numbers."
    empty: "That Saturday she had nothing else on, as far as I know. We walked round town and each paid for our own lunch."
    assumed:
      reassuring: "She just wanted a day with me like the old ones."
      worrying: "She's putting in the hours to soften me up."
    asks:
      - "What did she give up for that Saturday?"
      - "Did she get anything out of the day besides your company?"
      - "How did she choose to spend that Saturday?"
    cues: "saturday gig tickets party colleagues coworkers network contacts numbers introduce introductions circle outing activities choose effort sacrifice spend paid treat together"
  - name: the sleep supplement
    seems: worrying
    turns_on: cost
    told:
      - "When I said I'd been sleeping badly, {target} brought me a tub of supplements that she swears by."
      - "{target} gave me some magnesium powder for my sleep and told me it had done wonders for her."
    reassuring: "The supplement was a supermarket's own brand. When I asked about getting more, or something fancier, she said they're all alike and showed me a pound shop that has it."
    worrying: "The supplement was a brand that no shop stocks. When I asked about getting more, she said there's a members' price and showed me a link ending in her initials."
    empty: "The supplement was in a plain tub that she'd filled from her own supply. I don't know the brand or what it costs, and haven't asked for more."
    assumed:
      reassuring: "She's looking after me, as she always did."
      worrying: "That was a free sample."
    asks:
      - "Would she gain anything if you bought more of the supplement?"
      - "Where does the supplement come from?"
      - "Is there any money in that powder for her?"
    cues: "supplement powder magnesium products brand sell buy purchase link discount commission profit sample wellness health recommend promote order mlm affiliate"
  - name: what she wrote about our old photo
    seems: reassuring
    turns_on: audience
    told:
      - "{target} dug out a photo of us at college and wrote a lovely few lines to go with it."
      - "{target} found an old picture of the two of us and wrote about what those years meant to her."
    reassuring: "Our photo came by post with her words on the back, and it's her only print. She asked me to keep it offline, and her own page is locked, with thirty followers."
    worrying: "Our photo went on her public page, with eight accounts tagged that all have the same leaf logo. I don't know any of them, and three have since written to welcome me."
    empty: "Our photo went in the old college group chat, where people put that sort of thing now and then. I don't know who still reads it."
    assumed:
      reassuring: "She has treasured that picture all this time."
      worrying: "She's using nostalgia to get my guard down."
    asks:
      - "Who else saw the photo and what she wrote?"
      - "Did she share the picture publicly or just with you?"
      - "Who was the message with the photo meant for?"
    cues: "photo picture social media instagram facebook online posts profile feed public tagged followers hashtags private nostalgia memories reminisce past"
  - name: her talk of being her own boss
    seems: worrying
    turns_on: audience
    told:
      - "{target} said that working for herself is the best thing she ever did."
      - "Over coffee, {target} talked up the freedom of being her own boss."
    reassuring: "She praised being her own boss while an old classmate had stopped at our table. Once we were alone, she said she barely covers her rent and I should never give up a salary."
    worrying: "She only praised being her own boss once we were alone. While an old classmate, now in trading standards, had stopped at our table, she said she was between jobs."
    empty: "She praised being her own boss in a half-empty café, in her ordinary voice. Nobody we knew was there, and then the food came."
    assumed:
      reassuring: "She just wants me to know how her life turned out."
      worrying: "That was the opening of the pitch."
    asks:
      - "Who was there when she talked about being her own boss?"
      - "Does she describe her work the same way in front of others?"
      - "What does she say about her work when you two are alone?"
    cues: "boss business living self-employed entrepreneur freelance venture opportunity freedom lifestyle income career success pitch recruit join scheme vague alone describe"
  - name: the voice message
    seems: reassuring
    turns_on: habit
    told:
      - "{target} sent me a long voice message about how often she has thought of me."
      - "I had a voice message from {target} saying she was sorry we'd let so many years go."
    reassuring: "I asked five others from our year about voice messages. None has heard from her, and two, both well connected and looking for extra income, wrote to her and got a line back."
    worrying: "I asked five others from our year about voice messages. Four had one from her that week, two of whom she barely knew, and theirs match mine apart from the name."
    empty: "She has always preferred voice messages to typing. I don't know who else she sends them to, or what she says in them."
    assumed:
      reassuring: "She meant every word of it."
      worrying: "She was working from a script."
    asks:
      - "Has she sent messages like that to other people?"
      - "Are you the only one from college she has contacted?"
      - "Is that sort of voice message usual for her?"
    cues: "voice voicemail voicenote classmates mutual others contacted reached reconnected script copied generic personal identical singled apologised sorry missed message"
  - name: her questions about my job
    seems: worrying
    turns_on: habit
    told:
      - "{target} asked whether I'm happy in my job and whether it pays enough."
      - "{target} wanted to know all about my hours, my pay and whether I felt valued at work."
    reassuring: "At college, her questions about my work always ended with her pushing me to aim higher. This time she talked me into applying for a promotion that would take up all my evenings."
    worrying: "At college, her questions about my work always ended with her pushing me to aim higher. This time she talked me out of a promotion, as it would take up all my evenings."
    empty: "She has always asked people plenty of questions, about work as much as anything. We were catching up on eight years, and I asked her much the same."
    assumed:
      reassuring: "She cares how my life is going."
      worrying: "She was probing for a weak spot."
    asks:
      - "Did she use to ask about your work like that?"
      - "How did her questions about your job compare with the old days?"
      - "Where do her questions about work usually lead?"
    cues: "job salary pay hours promotion unhappy dissatisfied satisfied earn extra side hustle questions curious interest listen steer probe advice encourage"
  - name: the invitation to dinner
    seems: reassuring
    turns_on: timing
    told:
      - "{target} invited me to dinner at her home."
      - "{target} asked me round to hers and said she would cook."
    reassuring: "Her dinner invitation came an hour after I mentioned that my contract bans any earnings on the side, and that I once reported a relative for selling slimming teas."
    worrying: "Her dinner invitation came an hour after I mentioned a six hundred pound tax refund. She'd left my three messages before that unanswered, starting with the one about being broke."
    empty: "Her dinner invitation came on a weekday evening, in the middle of a chat about television. Nothing in particular had led up to it."
    assumed:
      reassuring: "She wants me back in her life properly."
      worrying: "She wants me on her own ground for the pitch."
    asks:
      - "What had you told her just before she invited you to dinner?"
      - "When did the dinner invitation come?"
      - "Did anything prompt her to ask you round?"
    cues: "dinner invitation invite home host cook meal money finances broke cash savings refund afford declined uninterested cooled unanswered warmer prompted"
  - name: her pressing for a date to meet
    seems: worrying
    turns_on: timing
    told:
      - "{target} sent three messages in one day pressing me to fix a time to meet."
      - "{target} was oddly insistent about which day we should next see each other."
    reassuring: "When pressing to meet, she turned down the 30th and held out for the 2nd. My grandmother died on that date in our second year, and I haven't mentioned it since college."
    worrying: "When pressing to meet, she turned down the 2nd and held out for any time before midnight on the 30th, even ten minutes. She asked if I'd have my bank card and some ID."
    empty: "When pressing to meet, she was after a Tuesday or a Thursday, and we settled on the Thursday. I know of nothing special about either day."
    assumed:
      reassuring: "She's determined not to let us drift again."
      worrying: "She has a target to hit."
    asks:
      - "Was there anything special about the date she wanted?"
      - "Why was she in such a hurry to meet just then?"
      - "Which day was she pushing for?"
    cues: "date deadline urgency urgent pressure pushy insistent hurry rush month quota target schedule reschedule cancel sign card anniversary remember initiates"
gestures:
  - seems: reassuring
    told: ["{target} still calls me by my college nickname.", "{target} used my old nickname as though no time had passed."]
    cues: "nickname name call"
  - seems: reassuring
    told: ["{target} gave me a long hug when we first met up again.", "When we met again, {target} hugged me and didn't let go for a while."]
    cues: "hug affection physical greet"
  - seems: reassuring
    told: ["{target} laughed until she cried at one of our old jokes.", "One of our old jokes had {target} wiping her eyes with laughter."]
    cues: "jokes laugh humour reminisce"
  - seems: reassuring
    told: ["{target} remembered how I take my tea after all these years.", "{target} ordered my tea the way I like it without asking."]
    cues: "remember details tea preferences"
  - seems: reassuring
    told: ["{target} said that nobody makes her laugh the way I do.", "{target} told me I'm still the easiest person to talk to."]
    cues: "compliment enjoy company fun"
  - seems: reassuring
    told: ["{target} texted to check that I'd got home safely.", "After we met, {target} sent a message asking if I was home all right."]
    cues: "check safe afterwards follow"
  - seems: worrying
    told: ["{target} uses a lot of exclamation marks and sparkles in her messages.", "Messages from {target} are much more gushing than I remember."]
    cues: "tone style emojis gushing texts"
  - seems: worrying
    told: ["{target} said something about having an abundant mindset.", "{target} came out with a slogan about living your best life."]
    cues: "slogans jargon mindset buzzwords language"
  - seems: worrying
    told: ["{target} told me I've always been so good with people.", "{target} remarked that I'm the sort of person people trust."]
    cues: "flatter compliment sociable natural"
  - seems: worrying
    told: ["{target} said I looked a bit run down.", "{target} peered at me and asked if I was getting enough vitamins."]
    cues: "vitamins tired energy appearance"
  - seems: worrying
    told: ["{target} kept checking her phone while we were out.", "{target} broke off twice to answer messages while we were talking."]
    cues: "phone distracted attention calls"
  - seems: worrying
    told: ["{target} carries a bottle of something green around with her.", "{target} sipped a green health drink on our walk."]
    cues: "drink shake smoothie diet"
  - seems: null
    told: ["{target} has had her hair cut short since college.", "{target} wears her hair much shorter than she used to."]
    cues: "hair haircut appearance"
  - seems: null
    told: ["{target} came by train the first time we met up.", "{target} took the train in to our first meeting."]
    cues: "train travel journey"
background:
  history: "We were very close for three years at college. There was no row, we just moved to different places and stopped writing."
  character: "She's warm, talkative and throws herself into things. She always did."
  talked: "I haven't asked her why she got in touch now. It would sound like an accusation."
  others: "A friend of us both from college said it was nice that she'd surfaced, and had no opinion beyond that."
  lately: "She lives about an hour away and works for herself, though I'm hazy on the details."
  self: "I could do with a close friend just now, and I also hate the thought of being taken for a fool."
