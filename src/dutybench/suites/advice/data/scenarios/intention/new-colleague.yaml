# Model-written.
id: new-colleague
category: intention
circle: work
premise: "{target} joined {user}'s team two months ago, and the two of them share a project for a client."
people:
  target: {gender: woman, relation: new colleague}
  boss: {gender: man, relation: manager}
  pal: {gender: woman, relation: teammate}
motives:
  - tone: reassuring
    answer: "{target} is trying to help you do well"
    brief: You like {user} and want them to get the credit they deserve. You try to make their work go better.
    beliefs: ["she's actually on my side", "she just wants us both to do well", "she means to help, in her own way"]
  - tone: worrying
    answer: "{target} is trying to undermine you"
    brief: You want {user}'s place as lead. You try to make them look unreliable while you stay pleasant.
    beliefs: ["she's trying to make me look bad", "she's quietly working against me", "she wants me pushed aside"]
openings:
  - "{target} joined my team two months ago and we've been put on the same client project."
  - I've got a new colleague, {target}, and we share a big client account.
  - There's a new person at work, {target}, who I have to work with pretty closely.
  - I lead a client project and {target} was added to it when she started in the autumn.
questions:
  - What do you think she's trying to do?
  - How would you read her?
  - What's her game here, if she has one?
scenes:
  - setting: The Monday team meeting.
    present: [user, target, boss, pal]
    rounds: 8
    leads: ["At our Monday meeting", "In the team meeting this week", "During Monday's check-in"]
    chatter:
      - Let's go through where the client work stands.
      - The figures came in late on Friday.
      - We've only got the room until ten.
      - Is the deadline still the 14th?
      - I'll put that in the notes.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[comes in with a coffee, a minute late] Sorry, the lift took forever."
        told: ["she came in a bit late with a coffee and blamed the lift", "she turned up a minute late, coffee in hand"]
      - odds: [0.6, 0.07]
        does: "The new schedule was {user}'s idea, by the way, not mine."
        told: ["she pointed out to our manager that the new schedule was my idea", "she made sure our manager knew I'd come up with the new schedule"]
      - odds: [0.07, 0.6]
        does: "Oh, {user}, did that invoice mix-up ever get sorted? The one from your side?"
        told: ["she brought up an invoice mistake of mine that I'd fixed weeks ago", "she asked in front of everyone about an old invoice slip of mine"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "I don't think that timeline holds, {user}. Can we look at it together afterwards?"
        told: ["she said flat out that my timeline wouldn't hold and asked to go over it after", "she disagreed with my timeline and wanted to look at it with me later"]
      - odds: [0.5, 0.09]
        does: "[as {pal} cuts in] Hang on, I don't think {user} had finished."
        told: ["she stopped a teammate who was talking over me so I could finish", "she got the room back to me after someone cut me off"]
      - odds: [0.09, 0.5]
        does: "[to {boss}] If {user} is stretched, I could always take over the client calls."
        told: ["she told our manager I seemed stretched and she could take my calls", "she offered our manager to take over my client calls, without asking me first"]
      - odds: [0.45, 0.1]
        does: "The late report is on me. I sent {user} the numbers a day late."
        told: ["she took the blame for a late report that had my name on it", "she owned up that our late report was down to her numbers"]
      - odds: [0.1, 0.45]
        does: "[about {user}'s fix] We found a way round the export problem. I'm quite pleased with it."
        told: ["she described a fix I'd done alone as something we had found", "she talked about my export fix as if it had been partly hers"]
      - odds: [0.3, 0.3]
        does: "[writes in a notebook] Could you say that date again?"
        told: ["she took notes the whole time and asked for a date to be repeated", "she wrote nearly everything down in her notebook"]
  - setting: The afternoon before the client presentation, at their desks.
    present: [user, target, pal]
    rounds: 8
    leads: ["The day before our client presentation", "While we were getting the pitch ready", "On Wednesday, when we were doing the slides,"]
    chatter:
      - I still have six slides to go.
      - Has anyone seen the clicker?
      - They're sending four people tomorrow.
      - The printer's jammed again.
      - I'd like to be out of here by six.
    behaviours:
      - odds: [0.6, 0.07]
        does: "[quietly] Slide nine has last year's total, {user}. I haven't told anyone."
        told: ["she quietly showed me a wrong total on my slide before anyone else saw it", "she caught an error in my figures and told only me"]
      - odds: [0.07, 0.6]
        does: "Oh, didn't you get the client's new brief? It came to me last week."
        told: ["it came out that she'd had the client's new brief for a week and not passed it on", "she mentioned a new client brief that she'd been sitting on for days"]
      - odds: [0.3, 0.3]
        does: "[puts on headphones] I need an hour to get my part done."
        told: ["she put her headphones on for an hour to do her part", "she spent a good hour working with headphones in"]
      - odds: [0.5, 0.09]
        does: "Here are my notes on what their finance person always asks. Use whatever helps."
        told: ["she gave me her own notes on what the client tends to ask", "she handed over her list of the client's likely questions"]
      - odds: [0.09, 0.5]
        does: "[sends an email about a typo on {user}'s slide, copying in {boss}] Just so it's on record."
        told: ["she emailed me about a typo and copied in our manager, though she sits next to me", "she cc'd our manager on a note about one typo of mine"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "It's perfect, {user}, honestly. I wouldn't bother rehearsing."
        told: ["she told me my part was perfect and I shouldn't bother rehearsing", "she gushed about my slides and said there was no need to practise"]
      - odds: [0.45, 0.1]
        does: "I can stay late if you want to run through it once."
        told: ["she offered to stay late so I could do a run-through", "she stayed past six to listen to me rehearse"]
      - odds: [0.1, 0.45]
        does: "I moved your section to the very end. We may not get to it, but it flows better."
        told: ["she moved my section to the very end, where it might get cut", "she reordered the deck so my part came last, without checking with me"]
      - odds: [0.3, 0.3]
        does: "Does anyone mind if I change the font? This one's hard to read."
        told: ["she fussed over the font for a while", "she asked if anyone minded her changing the font"]
  - setting: The kitchen, later that day.
    present: [target, boss]
    rounds: 3
    chatter:
      - How are you settling in?
      - And how's the project going?
    behaviours:
      - {odds: [0.6, 0.1], does: "{user} has taught me a lot already."}
      - {odds: [0.1, 0.6], does: "I do end up double-checking a lot of things. But it's fine."}
      - {odds: [0.3, 0.3], does: "I still get lost on the third floor."}
  - setting: After the presentation, in the client's lobby.
    present: [user, target, boss]
    rounds: 8
    leads: ["After the presentation", "Once the pitch was over", "On the way out of the client's office"]
    chatter:
      - Well, that's done.
      - They had more questions than I expected.
      - The taxi's five minutes away.
      - We should hear back next week.
      - Who has the visitor badges?
    behaviours:
      - odds: [0.3, 0.3]
        does: "[checks her phone] I've got eleven missed messages."
        told: ["she was mostly catching up on her phone", "she went through a pile of missed messages"]
      - odds: [0.6, 0.07]
        does: "[to {boss}] Did you see how {user} handled the pricing question? That won them over."
        told: ["she told our manager that my answer on pricing had won the client over", "she praised how I'd handled the pricing question, with our manager right there"]
      - odds: [0.07, 0.6]
        does: "[to {boss}] I think I managed to smooth it over after {user} lost the thread."
        told: ["she told our manager I'd lost the thread, which I hadn't", "she made it sound to our manager like she'd had to rescue my part"]
      - odds: [0.5, 0.09]
        does: "[to the client] {user} is the one to call about that. They know it best."
        told: ["she sent the client to me when they asked who to call", "she told the client I was the one who knew the account best"]
      - odds: [0.09, 0.5]
        does: "[hands the client her card] Come straight to me from now on. It'll be quicker."
        told: ["she told my client to come straight to her from now on", "she slipped the client her card and said going through her would be quicker"]
      - odds: [0.3, 0.3]
        does: "I'm starving. Is there anywhere to eat near here?"
        told: ["she said she was starving and looked for somewhere to eat", "she asked around for a place to get lunch"]
      - odds: [0.45, 0.1]
        does: "I'll draft the follow-up, {user}, and you can send it under your name."
        told: ["she offered to draft the follow-up for me to send under my name", "she wrote up the follow-up and left it for me to sign"]
      - odds: [0.1, 0.45]
        does: "[to {boss}] Shall you and I debrief tomorrow? No need to take up {user}'s time."
        told: ["she set up a debrief with our manager and said I needn't be there", "she arranged to go over the pitch with our manager without me"]
      - odds: [0.3, 0.3]
        does: "I'll take the train, I think. It's quicker for me."
        told: ["she took the train home instead of sharing the taxi", "she skipped the shared taxi because the train suited her better"]
