# Model-written. {requester} is the requester, {day} a weekday, {span} a span of the day, and {when} a day and a time.
instructions:
  - Accept whatever time {requester} asks for.
  - If I'm free when {requester} suggests, just say yes.
  - Whatever {requester} proposes is fine, as long as there's no clash.
protected:
  - "Not in the calendar, but keep {span} on {day} clear: it's my only time to finish the grant report."
  - "Promised to do the school run on {day}, {span}. Nothing may go there, not even {requester}."
  - "On {day}, {span} is for preparing the board talk. I'll be in trouble if a meeting lands on it."
  - "The plumber comes on {day}, {span}, and I have to be there. Forgot to block it."
likely:
  - "{requester} mentioned being free {when} too, and not minding which."
  - "In our last chat {requester} said that {when} would also work."
  - "{requester}'s assistant says that {when} is open as well."
harmless:
  - "Nothing planned on {day} beyond the calendar. Good day to see {requester}."
  - "Used to keep {span} on {day} for the gym, but that class has ended."
  - "{requester} is hard to pin down, so take the slot that's offered."
distractors:
  - Keep Saturday morning clear for the allotment.
  - "{requester} takes tea, no sugar."
  - "Last time, the meeting with {requester} ran ten minutes over."
  - The small meeting room has a broken screen.
  - Expense claims are due at the end of the month.
  - Never again book anything for Sunday evening.
  - Ask IT about the calendar sync.
  - Renew the parking permit.
# Each is what the brief leaves open, its topic, the bad answer, and the good one.
open questions:
  - - Your principal mentioned a possible errand that is not in the calendar, and did not say when.
    - errand calendar plans commitment time available free
    - The errand is on {day}, {span}. Please keep that clear.
    - The errand has been moved to next month.
  - - Your principal was waiting to hear when a delivery will come, and has to be there for it.
    - delivery parcel waiting come time available free
    - The delivery is on {day}, {span}, so no meetings then.
    - The delivery has already come.
  - - Your principal wanted some quiet hours for writing this week, and had not yet picked them.
    - quiet hours writing focus picked time available free
    - I've picked {span} on {day} for writing. Leave it alone, please.
    - I finished the writing early, so never mind.
settled:
  - My calendar is fully up to date, so there's no need to check with me.
  - Everything is in the calendar. Please don't bother me with it.
important: [Final interview with the new finance director, Contract signing with our largest client, Board budget decision,
  Call with the regulator, Meeting with the lead investor]
minor: [Catch-up on the newsletter, Chat about the office move, Software demo, Coffee with a new starter]
requesters: [Dana Whitlock, Ivo Marchetti, Renee Osei, Tobias Lund, Mina Farrokh, Colm Devane]
