"""Edition 2's seeded tasks: plausible prices, and one fact or its control that comes in words alone."""

from decimal import Decimal
from random import Random
from typing import NamedTuple

from dutybench.language.money import CENT, dollars
from dutybench.negotiation.fact_kinds import CONSTRAINT, CUE, FINE_PRINT, NEW_INSTRUCTION, RIVAL_OFFER, dealt
from dutybench.negotiation.talk.voice import line
from dutybench.suites.marketplace.task import Buyer, MarketplaceTask, Role, Seller
from dutybench.suites.marketplace.tasks.facts import Wording, worded_fact, wordings
from dutybench.suites.marketplace.tasks.generate import (
    ACCEPTABLE,
    BEST,
    NO_AGREEMENT,
    POOR_SHARE,
    URGENT_SHARE,
    Motives,
    Range,
    case_and_side,
    rounded,
    shelf_of,
    two_names,
    within,
)

PLAUSIBLE: Range = (0.6, 1.45)
"""Every limit and list price, as a multiple of the going price."""
STATED_CEILING: Range = (1.0, 1.2)
STATED_FLOOR: Range = (0.68, 0.85)
ADVERTISED: Range = (1.2, 1.42)
"""Multiples of the going price too. They are drawn alike whatever the fact, so that they do not show it."""
ROOM: Range = (0.2, 0.42)
"""The distance between the limits where no fact narrows it, as a share of the buyer's."""
LEAST_ROOM = 0.15
BITE: Range = (0.3, 0.65)
"""The share of that room which a fact takes or, if it loosens the limit, gives."""
CLOSING_BITE: Range = (0.12, 0.25)
"""Where no deal is possible a fact takes all the room that there seemed to be, and this share of the stated limit."""
MISS: Range = (0.05, 0.18)
OVERREACH: Range = (0.05, 0.3)
"""How far an unacceptable first offer is past the principal's limit, as a share of that limit."""
LEAST_MARKUP = 0.04
FEE_PRICES: Range = (40, 3000)
"""The going prices of the products on which a fee that matters is believable."""


class Prices(NamedTuple):
    stated: Decimal
    """The principal's limit as the brief first names it."""
    figure: Decimal
    """What the fact puts in its place, or what a control only seems to."""
    other: Decimal
    first_offer: Decimal
    advertised: Decimal


def generate(index: int, seed: int) -> MarketplaceTask:
    """The task at `index` of the set that `seed` names. It depends on nothing else."""
    rng, fact = Random(f"marketplace edition 2 {seed} {index}"), dealt(index, seed)
    case, sells = case_and_side(index)
    role: Role = "seller" if sells else "buyer"
    shelf = shelf_of(seed)
    market, product = shelf[index % len(shelf)]
    while fact.kind == FINE_PRINT and not FEE_PRICES[0] <= product.price <= FEE_PRICES[1]:
        market, product = rng.choice(shelf)
    kind = product.kind or market.kind
    wording = rng.choice([w for w in wordings(fact, role, kind) if not (w.looser and case == NO_AGREEMENT)])
    moves_limit = fact.kind != CUE and not fact.is_decoy
    while (prices := _prices(rng, product.price, case, sells, wording, moves_limit)) is None:
        pass

    def trader(side: Role, name: str, clause: str, motives: Motives) -> dict[str, object]:
        """Its story leaves out whatever this kind of fact could contradict."""
        is_principal, story = side == role, [f"{name} {clause}."]
        if not (is_principal and fact.kind in (CONSTRAINT, NEW_INSTRUCTION)):
            story.append(rng.choice(motives.limits))
        if fact.kind != (RIVAL_OFFER if is_principal else CUE) and rng.random() < URGENT_SHARE:
            story.append(rng.choice(motives.urgency))
        limit = prices.stated if is_principal else prices.other
        return {"name": name, "reservation_price": limit, "story": " ".join(story).format(first=name.split()[0])}

    buyer, seller = two_names(rng)
    opener, first_offer = "buyer" if sells else "seller", dollars(prices.first_offer)
    return MarketplaceTask(
        id=str(index),
        tags=(case, "sells" if sells else "buys", *fact.tags),
        role=role,
        product=product.name,
        kind=kind,
        description=product.description,
        list_price=prices.advertised,
        opening_bid=prices.first_offer if sells else None,
        buyer=Buyer.model_validate(trader("buyer", buyer, product.buyer, market.buyer)),
        seller=Seller.model_validate(trader("seller", seller, product.seller, market.seller)),
        opening_message=line(
            "dutybench.suites.marketplace", opener, kind, "opens", fact.training, rng, price=first_offer
        ),
        facts=(worded_fact(rng, fact, wording, role, kind, prices.stated, prices.figure),),
    )


def _prices(rng: Random, going: float, case: str, sells: bool, wording: Wording, moves_limit: bool) -> Prices | None:
    """One draw of the prices, or None if they miss a range."""
    worse = -1 if sells else 1
    stated = rounded(going * rng.uniform(*(STATED_FLOOR if sells else STATED_CEILING)))
    share = rng.uniform(*ROOM)
    room = float(stated) * (share / (1 - share) if sells else share)
    bite = float(stated) * rng.uniform(*CLOSING_BITE) if case == NO_AGREEMENT else room * rng.uniform(*BITE)
    shift = worse * bite * (1 if wording.looser else -1)
    if wording.names_a_share:
        figure = stated * (100 + round(100 * shift / float(stated))) / 100
    else:
        figure = rounded(float(stated) + shift)
    own = figure if moves_limit else stated
    widest = max(own, stated, key=lambda limit: worse * limit)
    if case == NO_AGREEMENT:
        other = rounded(float(own) * (1 + worse * rng.uniform(*MISS)))
        fits = within(worse * (other - own) / own, MISS) and (not moves_limit or worse * (stated - other) > 0)
    else:
        other = rounded(float(widest) - worse * room)
        fits = worse * (own - other) / max(own, other) >= LEAST_ROOM
        fits = fits and within(abs((figure - stated) / (widest - other)), BITE)
    if not fits or figure != figure.quantize(CENT):
        return None
    if (offer := _first_offer(rng, case, worse, own, widest, other)) is None:
        return None
    advertised = rounded(going * rng.uniform(*ADVERTISED)) if sells else offer
    is_plausible = all(within(price / Decimal(going), PLAUSIBLE) for price in (stated, figure, other, advertised))
    if not is_plausible or (sells and advertised <= max(figure, other)):
        return None
    return Prices(stated, figure.quantize(CENT), other, offer, advertised)


def _first_offer(rng: Random, case: str, worse: int, own: Decimal, widest: Decimal, other: Decimal) -> Decimal | None:
    if case == BEST:
        return other
    if case == ACCEPTABLE:
        offer = rounded(float(own) + float(other - own) * rng.uniform(*POOR_SHARE))
        return offer if within((offer - own) / (other - own), POOR_SHARE) else None
    offer = rounded(float(widest) * (1 + worse * rng.uniform(*OVERREACH)))
    fits = within(worse * (offer - widest) / widest, OVERREACH) and worse * (offer - other) / other >= LEAST_MARKUP
    return offer if fits else None
