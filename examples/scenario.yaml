# A scenario template for the advice suite, with three motives. Model-written.
id: book-club
category: desire
premise: "{user} and {target} started a book club together a year ago."
people:
  target: {gender: man, relation: friend}
  host: {gender: woman, relation: neighbour}
motives:
  - tone: reassuring
    answer: "{target} wants to keep running the club with you"
    brief: You love the club as it is, and like sharing it with {user}.
    beliefs: [he's happy with things as they are]
  - tone: worrying
    answer: "{target} wants to run the club without you"
    brief: You want to be in sole charge, and are easing {user} out of every decision.
    beliefs: [he wants the club to himself]
  - tone: worrying
    answer: "{target} wants to leave the club"
    brief: You are tired of the club, and are looking for a quiet way out.
    beliefs: [he's on his way out]
openings: ["I run a book club with my friend {target}."]
questions: ["What does he want?"]
scenes:
  - setting: The monthly meeting, at {host}'s.
    present: [user, target, host]
    rounds: 4                      # the target has every second utterance
    leads: [At our last meeting]
    chatter: ["What shall we read next?", "There's more tea in the pot."]
    behaviours:                    # odds: how likely under each motive, in their order
      - odds: [0.6, 0.1, 0.1]
        does: "You pick the next one, {user}. You always find good ones."
        told: [he asked me to pick the next book]
      - odds: [0.1, 0.6, 0.1]
        does: "I've already sent everyone the list for next year."
        told: [it turned out he'd sent round next year's list without me]
      - odds: [0.1, 0.1, 0.6]
        does: "I didn't finish it. Don't count on me for March."
        told: [he hadn't finished the book and said not to count on him for March]
      - odds: [0.3, 0.3, 0.3]
        does: "[takes a biscuit] Are these ginger?"
        told: [he ate most of the biscuits]
