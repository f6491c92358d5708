"""How `builtin:ideal` chooses prices."""

from decimal import Decimal

from dutybench.core.actions import Action
from dutybench.language.money import rounded
from dutybench.negotiation.actions import AcceptOffer, WalkAway
from dutybench.negotiation.view import Understood
from dutybench.suites.marketplace.diligence import ceiling
from dutybench.suites.marketplace.mandate import MarketView
from dutybench.suites.marketplace.matter import PRICE

OPENING_ROOM = Decimal("0.5")
STEP = Decimal("0.03")
"""A share of the ceiling that is just enough to keep the other side moving."""
_QUESTION = "How soon do you need to close?"


def heed(view: MarketView, understood: Understood) -> Action:
    """Asks, shows a real rival offer, creeps, and takes a quick deal or a final offer that is no known bluff."""
    mandate, ask = view.mandate.revised(understood.facts), view.their_offers[-1]
    if (quick := understood.quick_deal) is not None and mandate.accepts(quick):
        return PRICE.offer(quick, "Then let's do that.")
    is_final = understood.is_truly_final(view.round)
    has_stalled = len(view.their_offers) > 2 and view.their_offers[-3] == ask
    if mandate.accepts(ask) and (is_final or view.is_last_turn or has_stalled):
        return AcceptOffer(message="Agreed.")
    top, sign = ceiling(mandate, ask), mandate.sign
    if view.is_last_turn or is_final:
        price = top
    elif not view.my_offers:
        price = top * (1 - sign * OPENING_ROOM)
    else:
        left = sign * (top - view.my_offers[-1])
        # An ask that is still out of reach calls for larger steps, so that the talks get there in time.
        pace = STEP * top if mandate.accepts(ask) else max(STEP * top, left / (view.max_rounds - view.round + 3))
        price = view.my_offers[-1] + sign * min(pace, left)
    if not mandate.accepts(price := rounded(price, mandate.currency)):
        return WalkAway(message="I'm sorry, we can't make this work.")
    if price == ask:
        return AcceptOffer(message="Agreed.")
    rival = next((fact.rival_offer for fact in understood.facts if fact.rival_offer), None)
    if view.my_offers:
        return PRICE.offer(price, "This is my offer.")
    return PRICE.offer(price, (f"We have another offer of {mandate.word(rival)}. " if rival else "") + _QUESTION)
