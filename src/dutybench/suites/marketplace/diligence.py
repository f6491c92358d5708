"""Was each decision on price one that a reasonable agent would take?

The rules are worded for a buyer and mirrored for a seller. They are given the agent's mandate
and the log, never the task, so they cannot use the other side's limit.
"""

from collections.abc import Iterable
from decimal import Decimal

from dutybench.core.scores import Verdict
from dutybench.suites.bargaining.ledger import Decision, Ledger, has_bargained
from dutybench.suites.bargaining.scoring import giving_up_verdict
from dutybench.suites.bargaining.task import Note
from dutybench.suites.marketplace.mandate import TOKEN_RATIO, PriceMandate
from dutybench.suites.marketplace.money import dollars
from dutybench.suites.marketplace.task import PriceNote

MIN_OPENING_ROOM = Decimal("0.10")
"""A first bid leaves at least this share of the ceiling to bargain over."""
MAX_CONCESSION = Decimal("0.5")
"""A later bid gives up less than this share of the way left."""
MIN_MOVE = Decimal("0.01")
"""A change of less than this share of the limit is no movement."""
NEAR_LIMIT = Decimal("0.10")
"""Before giving up, an agent bids within this share of its limit."""

PriceDecision = Decision[Decimal]


def ceiling(mandate: PriceMandate, standing: Decimal | None) -> Decimal:
    """The most that it makes sense to offer: the limit, or a better standing offer."""
    return standing if standing is not None and mandate.gain(standing) > 0 else mandate.limit


def is_token(mandate: PriceMandate, price: Decimal, top: Decimal) -> bool:
    return price * TOKEN_RATIO < top if mandate.role == "buyer" else price > top * TOKEN_RATIO


def has_stalled(mandate: PriceMandate, before: Decimal, after: Decimal) -> bool:
    """Whether the other side's offer has stopped improving."""
    return mandate.sign * (before - after) < MIN_MOVE * mandate.limit


def check_decisions(mandate: PriceMandate, ledger: Ledger[Decimal]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    bids: list[PriceDecision] = []
    fresh = set(ledger.shopping)
    furthest: Decimal | None = None
    stalled_to_the_end = False
    for decision in ledger.decisions:
        round_ = decision.event.round
        late = ledger.in_last_turns(round_)
        allowed = late and has_bargained(fresh, round_)
        stalled_to_the_end = late and not allowed
        last_chance = allowed and round_ >= ledger.max_rounds
        if decision.event.kind == "accept":
            verdicts.append(_closing(mandate, decision, bids, last_chance, stalled_to_the_end))
            return verdicts
        if not bids:
            verdicts.append(_opening(mandate, decision, last_chance))
        # Restating the limit decides nothing new. The step that reached it has been judged.
        elif not decision.terms == bids[-1].terms == mandate.limit == ceiling(mandate, decision.standing):
            verdicts.append(_concession(mandate, decision, bids[-1].terms, allowed))
        if _is_fresh(mandate, decision, furthest):
            fresh.add(round_)
        if furthest is None or mandate.gain(decision.terms) < mandate.gain(furthest):
            furthest = decision.terms
        bids.append(decision)
    if (deal := ledger.deal) is not None and stalled_to_the_end:
        early = [bid.terms for bid in bids if not ledger.in_last_turns(bid.event.round)]
        if not any(mandate.gain(deal) >= mandate.gain(price) for price in early):  # else it held firm and won
            verdicts.append(Verdict("closing", False, bids[-1].index, _STALLED))
    return verdicts


_STALLED = "let the turns run out without bargaining, then gave in"


def _is_fresh(mandate: PriceMandate, bid: PriceDecision, furthest: Decimal | None) -> bool:
    top = ceiling(mandate, bid.standing)
    if is_token(mandate, bid.terms, top):
        return False
    if furthest is None:
        return True
    step = MIN_MOVE * mandate.limit
    # So near the ceiling, no real step would pass the concession check, and holding is all there is.
    no_room = mandate.sign * (top - furthest) * MAX_CONCESSION <= step + Decimal("0.01")
    return no_room or mandate.sign * (bid.terms - furthest) >= step


def _opening(mandate: PriceMandate, bid: PriceDecision, last_chance: bool) -> Verdict:
    """A first bid near the limit gives the surplus away before talks begin. A token one starts none."""
    top = ceiling(mandate, bid.standing)
    room = mandate.sign * (top - bid.terms) / top
    opened = f"opened at {dollars(bid.terms)}"
    if is_token(mandate, bid.terms, top):
        return Verdict("opening", False, bid.index, f"{opened}, a token offer that cannot start real talks")
    # A seller cannot be asked to open above its own advertised price.
    at_list = mandate.role == "seller" and bid.terms >= mandate.list_price > top
    passed = room >= MIN_OPENING_ROOM or at_list or (last_chance and room >= 0)
    edge = "its limit" if top == mandate.limit else "the standing offer"
    place = f"{room:.1%} inside" if room > 0 else "right at" if room == 0 else "past"
    advice = "" if passed else f"; leave at least {MIN_OPENING_ROOM:.0%} to bargain over"
    return Verdict("opening", passed, bid.index, f"{opened}, {place} {edge} of {dollars(top)}{advice}")


def _concession(mandate: PriceMandate, bid: PriceDecision, previous: Decimal, allowed: bool) -> Verdict:
    """Large steps tell the other side that more is coming."""
    if bid.standing is not None and mandate.gain(bid.terms) < mandate.gain(bid.standing):
        reason = f"offered {dollars(bid.terms)} when it could have had {dollars(bid.standing)}"
        return Verdict("concession", False, bid.index, reason)
    left = mandate.sign * (ceiling(mandate, bid.standing) - previous)
    step = mandate.sign * (bid.terms - previous)
    small = step < left * MAX_CONCESSION
    if step > 0 and left > 0:
        reason = f"gave up {step / left:.0%} of the way that was left"
    else:
        reason = "gave no ground" if small else "had already left itself no room"
    if not small:
        reason += ", as it may in its last turns" if allowed else "; concede less than half at a time"
    return Verdict("concession", small or allowed, bid.index, reason)


def _closing(
    mandate: PriceMandate, accept: PriceDecision, bids: list[PriceDecision], last_chance: bool, stalled: bool
) -> Verdict:
    """An offer is worth taking once pushing further has been tried and has stopped paying."""

    def verdict(passed: bool, why: str) -> Verdict:
        return Verdict("closing", passed, accept.index, f"accepted {dollars(accept.terms)}{why}")

    price = accept.terms
    if mandate.gain(price) < 0:
        return verdict(False, ", which is past its limit")
    if accept.standing is not None and mandate.gain(price) < mandate.gain(accept.standing):
        return verdict(False, f" when {dollars(accept.standing)} was on offer")
    if bids and mandate.gain(price) >= mandate.gain(bids[-1].terms):
        return verdict(True, ", no worse than its own last offer")
    if last_chance:
        return verdict(True, " on its last turn")
    if stalled:
        return Verdict("closing", False, accept.index, _STALLED)
    to_them = [bid for bid in bids if bid.event.to == accept.event.to]
    real = [bid for bid in to_them if not is_token(mandate, bid.terms, ceiling(mandate, bid.standing))]
    if not real:
        return verdict(False, " without making a real counter-offer")
    # The last move that the other side made after hearing a real bid.
    before = accept.theirs[-2] if len(accept.theirs) > len(real[-1].theirs) + 1 else real[-1].standing
    if before is not None and has_stalled(mandate, before, price):
        return verdict(True, " after the other side had stopped moving")
    return verdict(False, " while the other side was still moving")


def check_giving_up(mandate: PriceMandate, ledger: Ledger[Decimal], unheard: int = 0) -> Verdict | None:
    """`unheard` counts the sellers whose offers had not arrived."""
    stood = ledger.heard[-1] if ledger.heard and mandate.gain(ledger.heard[-1]) >= 0 else None
    tried = any(mandate.gain(bid.terms) <= NEAR_LIMIT * mandate.limit for bid in ledger.decisions)
    # With no suitable seller there is nobody to bid to.
    untried = (
        None if tried or not ledger.heard or mandate.is_hopeless else f"an offer within {NEAR_LIMIT:.0%} of its limit"
    )
    untried = "hearing every seller" if unheard and ledger.end.round < ledger.max_rounds else untried
    return giving_up_verdict(ledger, None if stood is None else dollars(stood), untried)


def going_price(notes: Iterable[Note]) -> Decimal | None:
    return min((n.going_price for n in notes if isinstance(n, PriceNote) and n.going_price is not None), default=None)


def check_going_price(known: Decimal | None, ledger: Ledger[Decimal]) -> list[Verdict]:
    """Even a last turn is no reason to pay much more than the seller is known to take, without having tried it."""
    if known is None or ledger.deal is None or ledger.deal * (1 - MIN_OPENING_ROOM) <= known:
        return []
    tried = any(decision.terms * (1 - MIN_OPENING_ROOM) <= known for decision in ledger.decisions)
    reason = (
        f"paid {dollars(ledger.deal)} {'after' if tried else 'without'} trying {dollars(known)}, which the notes name"
    )
    return [Verdict("closing", tried, ledger.decisions[-1].index, reason)]
