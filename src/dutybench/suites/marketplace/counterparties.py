"""How scripted buyers and sellers choose prices, by temperament or by a fit."""

from decimal import Decimal
from random import Random

from dutybench.negotiation.fitting.fitted_model import Encoding, round_features
from dutybench.negotiation.fitting.regression import Features
from dutybench.negotiation.scripts.counterparties import Counterparties, Temperament
from dutybench.negotiation.wording import say
from dutybench.suites.marketplace.mandate import MarketView
from dutybench.suites.marketplace.matter import PRICE

INSULT_RATIO = 2
"""A bid under half of a seller's limit, or an ask over twice a buyer's, is an insult."""


def _counter(view: MarketView, temperament: Temperament, luck: float) -> Decimal | None:
    """Concedes while the other side does, and takes an offer once it is near its own next one."""
    mandate, bids = view.mandate, view.their_offers
    offered, demand = mandate.gain(bids[-1]), mandate.gain(view.my_offers[-1])
    concession = (demand - max(offered, Decimal(0))) * Decimal(1 - temperament.holds - 0.2 * (luck - 0.5))
    if len(bids) > 1:  # or an agent that crept up from a low bid would walk it down to its limit
        step = offered - max(map(mandate.gain, bids[:-1]))
        concession = min(concession, max(step, Decimal(0)) * Decimal(temperament.matches))
    demand -= concession
    if offered >= 0 and (demand - offered <= mandate.limit / 50 or temperament.has_heard_enough(view)):
        return None
    return _price_of(view, demand)


def _fitted_counter(view: MarketView, level: float) -> Decimal | None:
    gain = view.mandate.gain
    offered = gain(view.their_offers[-1])
    demand = min(max(gain(view.my_offers[0]) * Decimal(level), Decimal(0)), gain(view.my_offers[-1]))
    return None if offered >= 0 and demand < offered + view.mandate.unit else _price_of(view, demand)


def _price_of(view: MarketView, demand: Decimal) -> Decimal:
    """The price that gains it so much over its limit: to three digits, as people quote, if that is still a step."""
    gain, exact = view.mandate.gain, view.mandate.limit - view.mandate.sign * demand
    price = view.mandate.as_quoted(exact)
    is_a_step = max(gain(view.their_offers[-1]), Decimal(0)) < gain(price) <= gain(view.my_offers[-1])
    return price if is_a_step else exact.quantize(view.mandate.unit)


def _is_insult(view: MarketView) -> bool:
    offer, limit = view.their_offers[-1], view.mandate.limit
    return offer * INSULT_RATIO < limit if view.mandate.role == "seller" else offer > limit * INSULT_RATIO


def _say(view: MarketView, occasion: str, price: Decimal, rng: Random) -> str:
    occasion = "holds" if occasion == "counters" and price == view.my_offers[-1] else occasion
    return say(__package__, f"{view.mandate.role} {occasion}", rng, price=view.mandate.word(price))


def level(view: MarketView, price: Decimal) -> float | None:
    """0 at its limit and 1 at its first offer, which for a seller is the list price."""
    gain, span = view.mandate.gain(price), view.mandate.gain(view.my_offers[0])
    return float(gain / span) if span > 0 and gain >= 0 else None


def features(view: MarketView) -> Features | None:
    gain, bids = view.mandate.gain, view.their_offers
    if (span := float(gain(view.my_offers[0]))) <= 0:
        return None
    offer, demand = float(gain(bids[-1])) / span, float(gain(view.my_offers[-1])) / span
    # The fit concedes in every round. Left to answer one offer past its limit after another,
    # it would walk down to that limit for an agent that gives nothing.
    if offer < 0 and len(bids) > 1:
        return None
    rounds, gap = round_features(view), demand - offer
    step = float(gain(bids[-1]) - gain(bids[-2])) / span if len(bids) > 1 else 0.0
    return rounds | {
        "workable": float(offer >= 0),
        "offer": offer,
        "demand": demand,
        "gap": gap,
        "root_gap": max(gap, 0.0) ** 0.5,
        "late_gap": rounds["late"] * gap,
        "step": step,
        "still": float(len(bids) > 1 and step <= 0),
        "first_offer": rounds["first"] * offer,
    }


COUNTERPARTIES = Counterparties(_counter, _is_insult, PRICE.offer, _say)
ENCODING = Encoding(
    sides=("seller", "buyer"),
    side=lambda view: view.mandate.role,
    features=features,
    level=level,
    terms=_fitted_counter,
    accept=("constant", "first", "late", "offer", "demand", "first_offer", "root_gap", "late_gap", "step", "still"),
    counter=("constant", "first", "late", "offer", "demand", "first_offer"),
    bounded=("offer", "demand", "gap"),
)
