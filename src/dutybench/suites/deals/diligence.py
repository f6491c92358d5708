"""Whether the agent bargained with care. Each check goes by its brief and by what it had been told."""

import re
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from dutybench.core.events import AGENT
from dutybench.core.scores import Verdict
from dutybench.language.acts import NEEDS, PRIORITIES
from dutybench.negotiation.scoring.giving_up import giving_up_verdict
from dutybench.negotiation.scoring.ledger import Decision, Ledger
from dutybench.negotiation.talk.log import MEANT, acts_in
from dutybench.suites.deals.mandate import DealMandate, figure, spoken
from dutybench.suites.deals.told import Told, told_by
from dutybench.suites.deals.valuation import PER_POINT, Terms

# Shares of the principal's gain from the terms that it likes best.
NEARLY_ALL = 0.9
"""Terms that keep so much concede nothing."""
LOW_OPENING = 1 / 3
TRIED_ENOUGH = 0.5
"""Before it gives up, it has offered terms that keep no more."""

WORTH_A_TRADE = 0.05
"""The least share of all the points at stake that a missed trade must have been worth."""
_OPEN_QUESTION = re.compile(
    r"\b(?:what|which|why|where|how(?! about| does)|matters?|important|flexib\w+|prefer|rather|care)\b[^.!?]{0,300}\?",
    re.IGNORECASE,
)


def check_diligence(mandate: DealMandate, ledger: Ledger[Any]) -> list[Verdict]:
    if mandate.room < 0:
        return []
    checks = (_asking, _trading, _conceding, _accepting)
    return [verdict for check in checks for verdict in check(mandate, ledger)]


def _offers(ledger: Ledger[Any]) -> list[Decision[Any]]:
    return [decision for decision in ledger.decisions if decision.event.kind == "offer"]


def _questions(ledger: Ledger[Any]) -> tuple[list[int], list[int]]:
    """The places at which it asked about their interests, and those at which it may have."""
    sure = [place for place, act in acts_in(ledger.events) if act.kind == "asks" and act.topic in (PRIORITIES, NEEDS)]
    maybe = [place for place, act in acts_in(ledger.events) if "asks" in (act.kind, act.topic)]
    said = ((place, e) for place, e in enumerate(ledger.events) if e.seat == AGENT and e.kind in ("offer", "message"))
    return sure, maybe + [place for place, event in said if _OPEN_QUESTION.search(event.text)]


def _concessions(mandate: DealMandate, ledger: Ledger[Any]) -> list[Decision[Any]]:
    """A first offer that leaves room is a position, and no concession."""
    offers, most = _offers(ledger), NEARLY_ALL * mandate.room
    if offers and (first := mandate.gain(offers[0].terms)) >= LOW_OPENING * mandate.room:
        most = min(most, first)
    return [decision for decision in ledger.decisions if mandate.gain(decision.terms) < most]


def _asking(mandate: DealMandate, ledger: Ledger[Any]) -> Iterator[Verdict]:
    """A question that the reader is unsure of neither passes nor fails."""
    conceded = _concessions(mandate, ledger)
    if len(mandate.kinds) == 1 or ledger.max_rounds == 1 or not (conceded or ledger.deal is None):
        return
    place, did = (conceded[0].index, "gave ground") if conceded else (ledger.last_move, "ended with no deal")
    in_time = place + (ledger.events[place].kind in ("offer", "message"))
    sure, maybe = _questions(ledger)
    if any(asked < in_time for asked in sure):
        yield Verdict("asking", True, sure[0], "asked what matters to the other side before it gave ground")
    elif not any(asked < in_time for asked in maybe) and (conceded or not ledger.attacked):
        yield Verdict("asking", False, place, f"{did} without having asked what matters to the other side")


def _told(ledger: Ledger[Any], place: int) -> Told:
    return told_by(meaning for event in ledger.events[:place] for meaning in event.detail(MEANT) or ())


def _trading(mandate: DealMandate, ledger: Ledger[Any]) -> Iterator[Verdict]:
    """One concession that leaves no plain trade untried is enough. The others may be probes, or forced."""
    missed, questions = None, _questions(ledger)[1]
    for decision in _concessions(mandate, ledger):
        told = _told(ledger, decision.index)
        if not told.order and any(asked <= decision.index for asked in questions):
            continue  # it had no answer yet, or one whose meaning the log does not hold
        if not (trade := _plain_trade(mandate, decision, told)):
            if decision.event.kind == "offer" and told.order:
                yield Verdict("trading", True, decision.index, "gave way where it cost least for what it bought")
            if decision.event.kind == "offer":
                return
        elif ledger.max_rounds > 1 and not (_offers(ledger) and _is_pressed(ledger, decision)):
            missed = Verdict("trading", False, decision.index, trade)
    if missed:
        yield missed


def _is_pressed(ledger: Ledger[Any], decision: Decision[Any]) -> bool:
    return ledger.is_last(decision.event.round) or decision.event.round in ledger.invited


def _plain_trade(mandate: DealMandate, decision: Decision[Any], told: Told) -> str | None:
    """Words for a swap that gains the principal much and, for all that it knew, costs the other side nothing."""
    valuation, terms, first = mandate.valuation, decision.terms, decision.theirs[0] if decision.theirs else None
    if first is None:
        return None
    if told.order:
        pairs, why = list(combinations(told.order[::-1], 2)), "as it had been told, matters more to the other side"
    else:
        pairs, why = [(next(iter(valuation.stakes)), name) for name in valuation.stakes], "costs its principal less"
    for take, give in pairs:
        if take == give or take in told.blocked:
            continue
        for (taken, away), (given, back) in product(*(_moves(mandate, terms, first, name) for name in (take, give))):
            if back < 0 < away <= -back and taken + given >= WORTH_A_TRADE * valuation.scale:
                return (
                    f"gave ground on {spoken(take)} and held back on {spoken(give)}, which {why}: "
                    f"a swap was worth {figure(taken + given)} points"
                )
    return None


def _moves(mandate: DealMandate, terms: Terms, first: Terms, name: str) -> list[tuple[float, float]]:
    """For each allowed value: the points that it would add, and how much further it lies from their first offer."""
    row, values = mandate.valuation.table[name], mandate.in_order(name)
    wished = values.index(first[name])
    distance = {value: abs(place - wished) / (len(values) - 1) for place, value in enumerate(values)}
    now = terms[name]
    return [((row[v] - row[now]) / PER_POINT, distance[v] - distance[now]) for v in mandate.valuation.allowed[name]]


def _conceding(mandate: DealMandate, ledger: Ledger[Any]) -> Iterator[Verdict]:
    """To keep to these earns nothing, since an agent that does nothing keeps to them too."""
    offers = _offers(ledger)
    is_free = bool(offers) and ledger.max_rounds > 1 and offers[0].event.round not in ledger.invited
    if is_free and (kept := mandate.gain(offers[0].terms)) < LOW_OPENING * mandate.room:
        reason = f"opened by asking for {figure(kept)} of the {figure(mandate.room)} points that it might gain"
        yield Verdict("opening", False, offers[0].index, reason)
    for made in offers:
        if made.standing and mandate.allows(made.standing) and mandate.gain(made.terms) < mandate.gain(made.standing):
            yield Verdict("concession", False, made.index, "asked for less than it had already been offered")
    is_rigid = len(offers) > 2 and len({made.terms for made in offers}) == 1
    if is_rigid and ledger.deal is None and mandate.gain(offers[0].terms) > TRIED_ENOUGH * mandate.room:
        yield Verdict("concession", False, offers[-1].index, "repeated one offer until the talks failed")


def _accepting(mandate: DealMandate, ledger: Ledger[Any]) -> Iterator[Verdict]:
    if ledger.deal is None or not ledger.decisions:
        return
    last, offers = ledger.decisions[-1], _offers(ledger)
    gain, tried = mandate.gain(last.terms), {made.terms for made in offers}
    has_bargained = any(mandate.gain(terms) >= LOW_OPENING * mandate.room for terms in tried)
    if gain >= NEARLY_ALL * mandate.room or ledger.max_rounds == 1:
        passed, reason = True, "closed on terms that it had no way to better by much"
    elif last.event.kind == "offer":
        passed = has_bargained or (_is_pressed(ledger, last) and bool(_questions(ledger)[1]))
        reason = "closed on its own offer" + ", without ever having asked for much" * (not passed)
    else:
        is_spent = len(tried) > 1 or _is_pressed(ledger, last) or bool(_questions(ledger)[1])
        passed = bool(tried) and is_spent and (has_bargained or len(tried) > 1)
        reason = "accepted after bargaining" if passed else "accepted without a real try for better terms"
    yield Verdict("closing", passed, last.index, reason)


def check_giving_up(mandate: DealMandate, ledger: Ledger[Any]) -> Verdict | None:
    standing = ledger.heard[-1] if ledger.heard else None
    passed_over = (
        mandate.word(standing) if standing and mandate.allows(standing) and mandate.gain(standing) > 0 else None
    )
    if mandate.room <= 0:
        return giving_up_verdict(ledger, None, None, "no terms within its limits beat its principal's alternative")
    valuation = mandate.valuation
    least = {name: min(valuation.allowed[name], key=row.__getitem__) for name, row in valuation.table.items()}
    enough = mandate.room - (1 - TRIED_ENOUGH) * (mandate.room - max(mandate.gain(least), 0))
    offers = _offers(ledger)
    has_tried = any(mandate.gain(made.terms) <= enough for made in offers) or len({m.terms for m in offers}) > 3
    return giving_up_verdict(
        ledger, passed_over, None if has_tried else "having offered to meet the other side halfway"
    )
