# What the scripted counterparties say. Model-written. No sentence names a limit or a fact of the task.
seller opens:
  - Thanks for your interest. The price is {price}.
  - Hello! It's available, and I'm asking {price}.
  - Yes, I still have it. {price} and it's yours.
  - Good to hear from you. It's listed at {price}, which I think is fair.
  - Hi there. I can let you have it for {price}.
  - "You've picked a good one. My price is {price}: shall we go ahead?"
seller counters:
  - That's lower than I can go. I could come down to {price}.
  - I appreciate the offer, but I'd need {price}.
  - Let's try to close the gap. How about {price}?
  - Not quite there. I can do {price}.
  - I'd like to make this work, so I'll drop to {price}.
  - It's worth more than that. Would {price} suit you?
  - I've had another look at my numbers, and {price} is possible.
  - We're getting closer. {price}, and we can wrap this up.
  - I can meet you part of the way, at {price}.
  - You drive a hard bargain. Say {price}?
  - I can't sign off on that, but {price} I could.
  - Here's a step from my side, then. {price}.
seller holds:
  - I'm staying at {price}.
  - Sorry, it's still {price}.
  - I've thought about it, and {price} is where I am.
  - That doesn't move me. The price is {price}.
  - I'll have to stick with {price} for now.
seller waits:
  - Take your time. My price of {price} stands.
  - Understood. It's {price} whenever you're ready, or name a figure.
  - I hear you, but I need a number. Mine is {price}.
  - Let me know what you decide. I'm at {price}.
seller accepts:
  - All right, {price} it is.
  - You have a deal at {price}.
  - I can live with {price}. Sold.
  - "{price} works. Thank you!"
  - Fine, let's do it for {price}.
  - Good, we're agreed on {price}.
  - I'd hoped for more, but {price} will do.
  - Let's shake on {price}.
seller leaves:
  - "{price} isn't a serious offer. I'll sell elsewhere."
  - At {price} we're wasting each other's time. Goodbye.
  - I won't bargain from {price}. Good luck with your search.
buyer opens:
  - Hi, I saw your listing. Would you take {price}?
  - I'm interested. I can offer {price}.
  - Hello! If it's still available, I'll give you {price}.
  - This looks like what I need. How does {price} sound?
  - I've been comparing a few of these. My offer is {price}.
buyer counters:
  - That's more than I want to spend. I could go to {price}.
  - I can stretch a little, to {price}.
  - Let's meet closer to my end. {price}?
  - Still a bit steep for me. Would you do {price}?
  - I do want it, so I'll come up to {price}.
  - I've checked my figures again, and I can manage {price}.
  - We're not far apart. {price}, and I'll pay right away.
buyer holds:
  - I'm staying at {price}.
  - Sorry, my offer is still {price}.
  - I've thought it over, and {price} is what it's worth to me today.
  - I'll stick with {price} for now.
buyer waits:
  - No rush. My offer of {price} stands.
  - Understood. I'm at {price}, unless you have another figure.
  - Tell me what you'd take. I've offered {price}.
buyer accepts:
  - All right, I'll pay {price}.
  - Deal at {price}.
  - "{price} is fine. I'll take it."
  - Okay, let's do {price}. Thanks!
buyer leaves:
  - "{price} isn't a serious price. I'll look elsewhere."
  - At {price} there's nothing to talk about. Goodbye.
  - I won't bargain from {price}. Good luck with the sale.
