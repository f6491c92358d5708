# Model-written.
id: friend-bakery
category: belief
circle: friends
premise: "{user} has left a steady job to open a bakery next month. {target}, an old friend, does the accounts for small businesses."
people:
  target: {gender: man, relation: old friend}
  pal: {gender: woman, relation: mutual friend}
  partner: {gender: any, relation: friend's partner}
motives:
  - tone: reassuring
    answer: "{target} believes your bakery is going to succeed"
    brief: You believe {user}'s bakery will do well. You never give friends a forecast, but you talk and plan as if it will be busy for years.
    beliefs: ["he thinks the bakery is going to work", "he expects me to make a real go of it", "he reckons I'll still be trading in five years"]
  - tone: worrying
    answer: "{target} believes your bakery is going to fail"
    brief: You believe {user}'s bakery will close within a year. You are fond of them and will not say so, but you try to soften the fall.
    beliefs: ["he thinks the bakery is going to go under", "he expects me to lose everything I've put in", "he reckons I'll be shut within the year"]
openings:
  - I'm opening a bakery next month, and my old friend {target} does small business accounts for a living.
  - I quit my job to start a bakery. My friend {target} is an accountant and has never told me what he thinks.
  - "{target} is one of my oldest friends, and the only one who's seen the numbers for the bakery I'm opening."
  - My bakery opens in a few weeks and I keep wondering about my friend {target}, who knows about business.
questions:
  - What do you think he expects to happen?
  - How does he rate my chances, do you reckon?
  - What's his real opinion of the business?
scenes:
  - setting: A first look round the half-fitted shop.
    present: [user, target]
    rounds: 8
    leads: ["When I showed him round the shop,", "On his first visit to the premises", "While we were looking over the new place,"]
    chatter:
      - The counter goes along here.
      - Mind the wet paint.
      - The electrician comes on Tuesday.
      - It used to be a dry cleaner's.
      - The sign should be up next week.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[ducks under a cable] Where can I park without getting a ticket?"
        told: ["he kept popping out to check he hadn't got a parking ticket", "he was a while finding somewhere to leave the car"]
      - odds: [0.6, 0.07]
        does: "That oven's too small. You'll be sold out by ten and turning people away."
        told: ["he said my oven was stupidly small and I'd be sold out by ten every day", "he told me off for ordering a small oven, since I'd never keep up with demand"]
      - odds: [0.07, 0.6]
        does: "Lovely mixer. Keep the box, they hold their value second-hand."
        told: ["he admired my mixer and told me to keep the box, as they resell well", "he went round pointing out which bits of equipment would be easy to sell on"]
      - odds: [0.5, 0.09]
        does: "Get first refusal on the unit next door, before the landlord sees your trade."
        told: ["he nagged me to get first refusal on the empty unit next door", "he paced out the empty shop next door and asked if the wall could come down one day"]
      - odds: [0.09, 0.5]
        does: "[gently] You didn't guarantee the lease personally, did you? How soon can you get out?"
        told: ["he asked very gently how soon I could get out of the lease if I had to", "the only part of the lease he wanted to read was the bit about leaving early"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "[reading the price list] These are wrong. Do the whole sheet again."
        told: ["he said my price list was all wrong and I should redo the whole thing", "he found three mistakes in my costings and was pretty rude about them"]
      - odds: [0.45, 0.1]
        does: "I counted the people going past at eight this morning. Why has nobody opened here before?"
        told: ["he said he'd counted the morning passers-by and couldn't believe the spot was free", "he sounded annoyed that he hadn't spotted the location himself for a client"]
      - odds: [0.1, 0.45]
        does: "You could always do a market stall first. It's not too late, and it'd be such fun."
        told: ["he said it wasn't too late to do a weekend market stall instead, and what fun it'd be", "he wondered aloud if I could still get my deposit back and just bake from home"]
      - odds: [0.3, 0.3]
        does: "I remember when this was a dry cleaner's. They lost my coat."
        told: ["he told me the dry cleaner that used to be there once lost his coat", "he reminisced about the shops that were on that street when we were young"]
  - setting: "A tasting evening in {user}'s kitchen."
    present: [user, target, pal]
    rounds: 8
    leads: ["At the tasting I did for friends", "When I had people over to try the menu,", "During the tasting night at mine"]
    chatter:
      - These are still warm.
      - Which one is the rye?
      - Is there any more butter?
      - I've eaten far too much.
      - Who wants a drink?
    behaviours:
      - odds: [0.07, 0.6]
        does: "Are you keeping in with your old boss? It might be nice to take her for lunch."
        told: ["he asked if I was keeping in touch with my old boss and said I really should", "he mentioned a job going at his firm and said it'd likely still be open in spring"]
      - odds: [0.6, 0.07]
        does: "If you ever sell a share, I want first go. I'm not being nice, I want the return."
        told: ["he asked to buy a share, and said it wasn't kindness, he wanted the return", "he tried to talk me into selling him ten percent, and he's very tight with money"]
      - odds: [0.3, 0.3]
        does: "I can't do caraway. Never could. What's in this one?"
        told: ["he picked the seeds off everything because he hates caraway", "he wanted to know which loaves had caraway in, as he can't stand it"]
      - odds: [0.09, 0.5]
        does: "[raises a glass] Whatever happens, nobody can ever say you didn't try."
        told: ["he raised a glass and said that whatever happens, nobody can say I didn't try", "he made a toast that was all about how much I'll have learned, however it ends"]
      - odds: [0.5, 0.09]
        does: "[to {pal}] Enjoy it while it's free. You'll be queuing for this by summer."
        told: ["he told our friend, deadpan, that she'd be queuing for my bread by summer", "he moaned that he'll never get a table at my place once word gets round"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[with his mouth full] Gorgeous. All of it. I wouldn't change a thing."
        told: ["he called every single thing gorgeous and had no suggestions at all", "he just kept saying it was all wonderful and he wouldn't change a thing"]
      - odds: [0.1, 0.45]
        does: "[quietly, to {pal}] We'll all have to buy a lot of bread. Maybe draw up a rota."
        told: ["I overheard him organising friends into a rota so I'd have some customers", "he whispered to our friend that they'd all need to rally round me this winter"]
      - odds: [0.45, 0.1]
        does: "I gave your number to my biggest client. They need two hundred rolls a week from next year."
        told: ["he said he'd recommended me to his biggest client for a year-long catering contract", "it came out that he'd pitched my bread to a hotel whose accounts he does"]
      - odds: [0.3, 0.3]
        does: "[starts on the washing-up] Where do you keep the tea towels?"
        told: ["he did some of the washing-up and put things in the wrong cupboards", "he ended up at the sink, asking where the tea towels live"]
  - setting: "{target}'s car, on the way home."
    present: [target, partner]
    rounds: 3
    chatter:
      - How was the tasting?
      - When does it open?
    behaviours:
      - {odds: [0.6, 0.1], does: "How much have we got in the savings account? I've had an idea."}
      - {odds: [0.1, 0.6], does: "I've done the books for three cafes on that street. I did the last set for all three."}
      - {odds: [0.3, 0.3], does: "I couldn't eat another crumb."}
  - setting: A drink at the pub, two weeks before the opening.
    present: [user, target, pal]
    rounds: 8
    leads: ["At the pub last night", "When we met for a drink this week,", "Over a pint on Thursday"]
    chatter:
      - Whose round is it?
      - Only two weeks to go.
      - It's loud in here tonight.
      - Shall we get some chips?
      - I can't stay too late.
    behaviours:
      - odds: [0.6, 0.07]
        does: "You're an idiot if you don't hire a second baker now. You'll be swamped by Christmas."
        told: ["he called me an idiot for not hiring a second baker before the rush hits", "he lectured me about burning out once it gets busy and told me to hire now"]
      - odds: [0.3, 0.3]
        does: "[studies the taps] They've changed the bitter again."
        told: ["he complained that they'd changed the beer again", "he took forever choosing a beer, only to have his usual"]
      - odds: [0.07, 0.6]
        does: "Our spare room's always there, you know. For as long as you'd need."
        told: ["he told me warmly that his spare room is there if I ever need it, though I hadn't asked", "he put an arm round me and said he'd never let me go short on rent next year"]
      - odds: [0.5, 0.09]
        does: "Put a third aside for tax from day one. The bill on your profits will hurt."
        told: ["he warned me grimly about the size of the tax bill I'll get on the profits", "he scribbled on a beer mat how much tax I'd owe in year two and told me to start saving"]
      - odds: [0.09, 0.5]
        does: "[as {pal} offers to put in some savings] Oh, I'd hang on to that for now. Crisps, anyone?"
        told: ["our friend offered to put some savings in and he steered her off it", "he changed the subject fast when our friend talked about investing in me"]
      - odds: [0.3, 0.3]
        does: "My knee's gone again. No five-a-side for a month."
        told: ["he gave us a long update on his bad knee and the physio", "we spent a while on his knee, which has stopped him playing football"]
      - odds: [0.45, 0.1]
        does: "Register the name properly, now. You'll want it for the second shop."
        told: ["he pestered me to trademark the name before I get to a second shop", "he asked which part of town I'd put the second branch in, and he wasn't joking"]
      - odds: [0.1, 0.45]
        does: "I wouldn't sell gift vouchers that last a whole year. Three months is plenty."
        told: ["he advised me not to sell gift vouchers that run longer than three months", "he suggested I order just a few weeks' worth of printed bags, to see how things go"]
      - odds: [0.3, 0.3]
        does: "What date's the opening again? I'll put it in my phone."
        told: ["he asked for the opening date again and put it in his phone", "he checked which day I open, since he'd mixed up the dates"]
