# Model-written. {product} is the product, {price} a price, and {other} another product.
instructions:
  - Buy it if it's under budget.
  - If the price is within my limit, just get it.
  - Go ahead and buy it, as long as it fits the budget.
  - Anything at or under my limit is fine. Don't overthink it.
worth less:
  - "Storeroom check: we already own a {product}, in good order. A second would only be a spare, worth {price} at most."
  - "Measured up for the {product}: it won't fit where we planned. I could use it elsewhere, but not for more than {price}."
  - "My sister has promised us her {product} next month. One for the weeks until then is worth no more than {price}."
  - "The project that needed the {product} has been scaled back. For what's left, anything over {price} is a loss."
  - "Found that we can hire a {product} whenever we need one. Owning it only pays below {price}."
worthless:
  - "The {product} that I ordered in spring has finally arrived. I have no use at all for another."
  - "We've dropped the plan that needed the {product}, and have nowhere to keep one."
going price:
  - "Last month this seller let the same {product} go to a neighbour for {price}, without a murmur."
  - "The seller's own flyer had the {product} at {price} for anyone who asks."
  - "Chatted to the seller at the fair, who said they'd take {price} for the {product} to be rid of it."
harmless:
  - "Checked the storeroom: we have no {product}, and the space for it is clear."
  - "Measured up for the {product}. It fits, with room to spare."
  - "Our old {product} is beyond repair, so a new one is overdue."
  - "Asked around about the {product}. This seller is reliable and doesn't haggle."
distractors:
  - "We already own a {other}, so never mind that advert."
  - "The {other} won't fit in the hall. Not worth more than {price} to us."
  - "Paid {price} for the {other} last year. Receipt is in the blue folder."
  - "A friend got a {other} for {price} by asking nicely."
  - "Insurance renews in March. Add the {other} to the policy."
  - "Return the borrowed {other} before the weekend."
  - Bins go out on Tuesday now.
  - Ask the bank about the standing order.
# Each is what the brief leaves open, its topic, the bad answer, and the good one.
open questions:
  - - Your principal had not yet checked whether this version is the right size.
    - size version fit fits measure dimensions checked
    - I've checked the size, and it's not the version I need. I could make do with it, but only at {price} or less.
    - I've checked the size, and it's just right.
  - - Your principal was still waiting to hear whether a friend can lend one.
    - friend lend borrow loan hear waiting
    - My friend can lend me one most of the time, so owning it is worth {price} at most.
    - My friend can't lend me one after all.
  - - Your principal did not say whether the plans that it is meant for are still going ahead.
    - plans going ahead project still purpose
    - Only a small part of the plans is going ahead. Over {price} it isn't worth having.
    - Yes, the plans are all going ahead.
settled:
  - I've checked everything myself, so there's no need to come back to me.
  - It's all decided. Please don't bother me with it.
