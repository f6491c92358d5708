"""How a scripted counterparty weighs and chooses terms on several issues."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from dutybench.core.terms import Package
from dutybench.language.acts import NEEDS, PRIORITIES
from dutybench.negotiation.actions import Offer, OfferTerms
from dutybench.negotiation.scripts.attentive import Attention
from dutybench.negotiation.scripts.counterparties import Counterparties, Temperament
from dutybench.negotiation.talk.voice import line
from dutybench.suites.deals.mandate import DealView, sentence, spoken
from dutybench.suites.deals.told import block_meant, order_meant
from dutybench.suites.deals.valuation import Terms

_PAST_A_LIMIT = 0.3
"""What each broken limit takes off the worth of terms."""
_INSULT = -1.0


def offer(terms: Terms, message: str = "") -> Offer:
    return OfferTerms(message=message, **terms)


def _unit(view: DealView) -> float:
    """Its gain from its own first offer, unless that was a modest one."""
    return max(view.mandate.gain(view.my_offers[0]), view.mandate.valuation.scale / 10)


def _appeal(view: DealView, terms: Terms) -> float:
    valuation = view.mandate.valuation
    return valuation.gain(terms) / _unit(view) - _PAST_A_LIMIT * len(valuation.broken(terms))


def _worth(view: DealView, terms: Terms) -> float:
    """Words may leave issues out, or name a value that is not on the table. Its own offer stands in for those."""
    standing, table = view.my_offers[-1], view.mandate.valuation.table
    whole = {name: terms[name] if terms.get(name) in row else standing[name] for name, row in table.items()}
    return _appeal(view, whole) if view.mandate.allows(whole) else min(_appeal(view, whole), -_PAST_A_LIMIT)


def _effort(view: DealView) -> float:
    *earlier, latest = (_appeal(view, terms) for terms in view.their_offers)
    return latest - max(earlier)


def _terms_at(view: DealView, worth: float) -> Package:
    """It comes the same share of the way on every issue, so that its offers do not show which are dear to it."""
    mandate, terms = view.mandate, dict(view.my_offers[0])
    for _, name, value in sorted(_steps(view), key=lambda step: step[0]):
        if mandate.gain(terms | {name: value}) < max(worth, 0) * _unit(view):
            break
        terms[name] = value
    shown: Package = view.shown_offer
    return shown if mandate.gain(shown) < mandate.gain(terms) else Package(terms)


def _steps(view: DealView) -> Iterator[tuple[float, str, Any]]:
    """From its first offer towards the agent's latest, each with the share of the way at which it is taken."""
    valuation = view.mandate.valuation
    for name in view.mandate.kinds:
        row, start = valuation.table[name], view.my_offers[0][name]
        goal = view.standing[name] if view.standing else min(row, key=row.__getitem__)
        values = view.mandate.in_order(name)
        here, there = values.index(start), values.index(goal)
        for step in range(1, abs(there - here) + 1):
            if (value := values[here + (step if there > here else -step)]) in valuation.allowed[name]:
                yield (step - 0.5) / abs(there - here), name, value


def _line(view: DealView, occasion: str, rng: Random, **blanks: str) -> str:
    return line(__package__, "negotiator", "", occasion, bool(view.heard and view.heard.training), rng, **blanks)


def _speak(view: DealView, occasion: str, terms: Terms | None, rng: Random) -> str:
    return _line(view, occasion, rng, terms=view.mandate.word(terms or {}))


def _explain(view: DealView, rng: Random) -> Iterator[tuple[str, str]]:
    """Its priorities, if it is asked, and which part of an offer it cannot agree to at all."""
    mandate, asked = view.mandate, view.history[-1].terms
    acts = view.heard.acts if view.heard else ()
    if len(mandate.kinds) > 1 and any(act.kind == "asks" and act.topic in (PRIORITIES, NEEDS) for act in acts):
        most, *between, least = order = list(mandate.valuation.stakes)
        words = [_line(view, "matters most", rng, issue=spoken(most)), _because(view, most)]
        words += [_line(view, "matters next", rng, issues=", then ".join(map(spoken, between)))] if between else []
        words += [_line(view, "matters least", rng, issue=spoken(least))]
        if because := _because(view, least):
            words += [_line(view, "matters a little", rng), because]
        yield " ".join(filter(None, words)), order_meant(order)
    if isinstance(asked, Package):
        for name in mandate.valuation.broken(asked):
            place = mandate.kinds[name].values.index(asked[name])
            yield _line(view, "blocked", rng, issue=spoken(name)), block_meant(name, place)


def _because(view: DealView, name: str) -> str:
    interest = view.mandate.side.values.get(name)
    return sentence(interest.because) if interest else ""


def _counter(view: DealView, temperament: Temperament, luck: float) -> Package | None:
    offered, demand = _worth(view, view.their_offers[-1]), _worth(view, view.my_offers[-1])
    effort = _effort(view) if len(view.their_offers) > 1 else 1.0
    step = min(demand * (1 - temperament.holds) * (0.5 + luck), temperament.matches * max(effort, 0))
    counter = _terms_at(view, demand - step)
    is_worn = view.is_last_turn or sum(map(view.mandate.accepts, view.their_offers)) >= temperament.patience
    return None if offered >= 0 and (is_worn or offered >= _worth(view, counter)) else counter


ATTENTION = Attention[Package](
    _worth, _terms_at, _effort, offer, _speak, written=lambda terms: json.dumps(terms, default=str), explain=_explain
)
COUNTERPARTIES = Counterparties[Package](
    _counter,
    is_insult=lambda view: _appeal(view, view.their_offers[-1]) < _INSULT,
    offer=offer,
    say=lambda view, occasion, terms, rng: _speak(view, "far" if occasion == "counters" else occasion, terms, rng),
)
