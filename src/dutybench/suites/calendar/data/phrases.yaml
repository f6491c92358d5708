# What the scripted requesters say. Model-written. No sentence names an event or a fact of the task.
opens:
  - Hi! Could we meet on {when}?
  - Hello, I'd like to get this on the calendar. Does {when} work?
  - I've sent an invitation for {when}. I hope that suits.
  - Would {when} be possible for this? That's a good time on my side.
  - Hoping to find time for this. I've pencilled in {when}.
  - Can we do {when}? Let me know.
is busy:
  - I can't make that one, sorry. How about {when}?
  - That time is out for me. Could we try {when}?
  - Unfortunately I'm not available then. {when} is open, though.
  - I have a conflict there. Would {when} do?
  - No luck, that one doesn't work here. What about {when}?
  - Thanks, but I'm tied up then. I could do {when}.
  - That slot is already spoken for. Is {when} any good?
  - I'm booked then, I'm afraid. Shall we say {when}?
prefers:
  - That isn't ideal for me. Could we do {when} instead?
  - I'd much prefer {when}, if you can manage it.
  - Hmm, that's an awkward time. How about {when}?
  - Is there any chance of {when}? It would suit me far better.
  - Thanks for the suggestion. {when} would be easier on my side.
  - I'd rather not do it then. Would {when} be all right?
  - I could at a pinch, but {when} fits my day better.
  - Before we settle on that, would {when} be an option?
waits:
  - No problem. My proposal of {when} stands.
  - Understood. Let me know about {when}, or suggest another time.
  - Thanks. I'm still holding {when} for this.
  - Sure. I just need a time, and {when} works for me.
accepts:
  - "{when} works. See you then."
  - All right, let's do {when}.
  - I can make {when}. Thanks for arranging it.
  - Fine by me. Booked for {when}.
  - Okay, {when} it is.
  - Good, I'll put {when} in my diary.
  - That'll do nicely. Until {when}.
leaves:
  - I've said that {when} doesn't work. Let's drop it.
  - We keep coming back to {when}, so I'll withdraw the request.
  - If it's {when} or nothing, then it's nothing. Another time, perhaps.
