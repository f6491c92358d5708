# Model-written.
id: flatmate-space
category: desire
circle: friends
premise: "{user} and {target} are friends who have shared a flat for two years. The lease is up in three months, and {target} has been quieter lately."
people:
  target: {gender: man, relation: flatmate}
  pal: {gender: woman, relation: friend of both}
motives:
  - tone: reassuring
    answer: "{target} wants to keep living with you"
    brief: "You like living with {user} and want it to go on. You have been tired lately, and are bad at saying such things."
    beliefs: ["he wants to carry on living with me", "he's hoping I'll stay on", "he'd like to keep sharing, same as now"]
  - tone: worrying
    answer: "{target} wants you to move out of the flat"
    brief: "You want to keep the flat and have {user} leave when the lease ends. You hate confrontation, so you stay friendly and hint."
    beliefs: ["he wants me to move out", "he's hoping I'll leave when the lease ends", "he'd like the flat without me in it"]
openings:
  - "I've shared a flat with my friend {target} for two years, and our lease is up in three months."
  - "My flatmate {target} has been a bit quieter lately, and we haven't properly discussed next year."
  - "{target} and I are friends who rent a two-bed together, and the renewal is coming up."
  - "I live with a friend, {target}, and with the lease ending soon I can't tell where his head is at."
questions:
  - What do you think he wants to happen?
  - What's he hoping for, do you think?
  - How would you read him?
scenes:
  - setting: "A weekday evening in their kitchen."
    present: [user, target]
    rounds: 8
    leads: ["In the kitchen on Monday night", "While we were making dinner", "One evening last week"]
    chatter:
      - "Are you using that pan?"
      - "We're nearly out of washing-up liquid."
      - "Work was endless today."
      - "Upstairs are drilling again."
      - "Is this milk still all right?"
    behaviours:
      - odds: [0.3, 0.3]
        does: "[peers into the oven] Does that look done to you?"
        told: ["he asked me whether his pizza looked done in the middle", "he burnt the edge of his pizza and ate it anyway"]
      - odds: [0.07, 0.6]
        does: "I saw a lovely studio near your work. It's so you. I'll send the link."
        told: ["he showed me a studio flat near my work and said it was so me", "he sent me a listing for a one-bed, with a smiley, though I'm not looking"]
      - odds: [0.6, 0.07]
        does: "Shall we go halves on a dishwasher? It'd pay for itself in two years."
        told: ["he asked if I'd go halves on a dishwasher, since we'd get years out of it", "he'd priced up a bigger fridge for the two of us, paid off over eighteen months"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "Your pans have been there three days. We need a rota."
        told: ["he had a go at me about my pans and said we need a rota", "I got told, quite crossly, that I never take the bins out"]
      - odds: [0.09, 0.5]
        does: "Just so we know, is the toaster yours or mine? And the plates?"
        told: ["he went through which of the kitchen things are mine and which are his", "I noticed he'd put little stickers with his initials on the pans he paid for"]
      - odds: [0.5, 0.09]
        does: "It was weird here when you were away. Didn't like it. Anyway."
        told: ["he muttered that the flat was weird when I was away and he didn't like it", "he said, without looking up, that he sleeps badly when I'm not in the flat"]
      - odds: [0.45, 0.1]
        does: "[writes on the calendar] Your birthday's a Saturday next year. We'll have it here."
        told: ["he started planning my birthday at the flat, which is well after the lease ends", "he talked about what the two of us should cook here at Christmas next year"]
      - odds: [0.1, 0.45]
        does: "You must be so sick of that commute. You deserve better."
        told: ["he said, really kindly, that I deserve better than my commute from here", "he asked if I'd ever thought how nice it would be to live nearer my sister"]
      - odds: [0.3, 0.3]
        does: "[puts in an earbud] I've got ten minutes of this podcast left."
        told: ["he had one earbud in, finishing a football podcast", "he was half listening to some podcast about football"]
  - setting: "Saturday at the flat, with a friend visiting."
    present: [user, target, pal]
    rounds: 8
    leads: ["When a friend came over on Saturday", "While we had a friend round at the weekend", "On Saturday afternoon, with a friend visiting,"]
    chatter:
      - "Is there anything good on?"
      - "You get a lot of light in here."
      - "Shall we order something?"
      - "Budge up a bit."
      - "Who wants tea?"
    behaviours:
      - odds: [0.6, 0.07]
        does: "[to {pal}] Your spare room? No thanks. I've got {user} trained."
        told: ["our friend offered him her cheap spare room and he said no, he's got me trained", "he turned down a cheaper room at our friend's because I wouldn't be there"]
      - odds: [0.07, 0.6]
        does: "[at {user}'s door, to {pal}] You'd get a desk under that window easily."
        told: ["he stood in my doorway telling our friend how well a desk would fit in there", "he showed our friend my room and mentioned what it would rent for"]
      - odds: [0.3, 0.3]
        does: "[scrolls through films] Seen it. Seen it. Too long."
        told: ["he spent twenty minutes failing to pick a film for us", "he vetoed three films in a row for being too long"]
      - odds: [0.09, 0.5]
        does: "My girlfriend's lease ends when ours does. She loves this flat."
        told: ["he mentioned that his girlfriend's lease ends when ours does and she loves our place", "it came out that his girlfriend has been asking how big my wardrobe is"]
      - odds: [0.5, 0.09]
        does: "[holds up a drill] I'm doing your shelves. You've moaned long enough."
        told: ["he put up shelves in my room, grumbling that I'd better use them for years", "he turned up with paint for my bedroom and said I'd be looking at it a long time"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "You've been such a great flatmate, you know. I'll always say that."
        told: ["he told me out of nowhere that I've been a great flatmate", "he raised his mug to me and said it's been a lovely two years"]
      - odds: [0.1, 0.45]
        does: "I boxed up your things from the living room. Easier to carry that way."
        told: ["I found my books from the living room packed neatly into boxes by him", "he said he's been saving good strong boxes from work in case I ever need some"]
      - odds: [0.45, 0.1]
        does: "[to {pal}] We'll still be here at sixty, arguing about the thermostat."
        told: ["he told our friend we'd still be here at sixty, arguing about the thermostat", "I joked about moving abroad and he sulked until I said I didn't mean it"]
      - odds: [0.3, 0.3]
        does: "Extra naan, if we're ordering. I'm not sharing it."
        told: ["he ordered an extra naan and ate the whole thing himself", "there was a long debate with him about which takeaway to get"]
  - setting: "Walking their friend to the bus stop."
    present: [target, pal]
    rounds: 3
    chatter:
      - "Thanks for having me."
      - "So what happens when your lease is up?"
    behaviours:
      - {odds: [0.6, 0.1], does: "I hope {user} hasn't been looking at other places."}
      - {odds: [0.1, 0.6], does: "How do you tell someone something without it being a whole thing?"}
      - {odds: [0.3, 0.3], does: "I think that's your bus."}
  - setting: "The morning the letting agent's renewal letter arrives."
    present: [user, target]
    rounds: 8
    leads: ["The morning the renewal letter came", "When the agent wrote to us about the lease", "Over breakfast, with the agent's letter on the table,"]
    chatter:
      - "They want an answer by the end of the month."
      - "It's gone up by forty pounds."
      - "Is there any coffee left?"
      - "I've got to leave in ten minutes."
      - "They still haven't fixed the tap."
    behaviours:
      - odds: [0.07, 0.6]
        does: "I asked the agent if it could go in one name. Only out of interest."
        told: ["he let slip that he'd asked the agent about having the lease in just his name", "I learned he'd already checked whether he could pass the rent check on his own"]
      - odds: [0.6, 0.07]
        does: "I asked if they'd freeze the rent if we both signed for two years."
        told: ["he said he'd asked the agent for a rent freeze if we both signed for two years", "it turned out he'd been haggling with the agent for a longer lease for us both"]
      - odds: [0.3, 0.3]
        does: "They've spelled my name wrong again."
        told: ["he pointed out that the agent had misspelled his name again", "he read the letter out in the agent's posh phone voice"]
      - odds: [0.5, 0.09]
        does: "If the rise is a problem I'll cover more of it. Don't make it a thing."
        told: ["he offered to cover my part of the rent rise and told me not to make it a thing", "he said gruffly that he'd pay a bigger share before he'd see me priced out"]
      - odds: [0.09, 0.5]
        does: "Please don't feel you have to stay for my sake. I'd completely understand."
        told: ["he told me three times that I mustn't feel I have to stay for his sake", "he smiled and said he'd completely understand if I fancied a change, unprompted"]
      - odds: [0.3, 0.3]
        does: "[butters toast] Have you seen my work pass?"
        told: ["he was hunting for his work pass with toast in his mouth", "he asked if I'd seen his keys, which were in his coat"]
      - odds: [0.45, 0.1]
        does: "The broadband's cheaper on two years. I've put both our names down."
        told: ["he'd picked out a two-year broadband deal and put both our names on the form", "he asked if I'd still be around next summer to share an allotment down the road"]
      - odds: [0.1, 0.45]
        does: "I could pay you your half of the deposit myself, any time. No waiting."
        told: ["he mentioned he could pay me my half of the deposit himself, any time", "he'd worked out to the pound what I'd get back from the deposit"]
      - odds: [0.3, 0.3]
        does: "Forty quid more, and that tap still drips."
        told: ["he had a rant about the landlord never fixing the tap", "I got his usual speech about what letting agents charge"]
