"""Seeded marketplace tasks: a product and two stories from the catalogue, and prices that fit a case."""

from decimal import Decimal
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml
from dutybench.suites.marketplace.task import Buyer, Kind, MarketplaceTask, Seller

ORDINARY = "ordinary"
NO_AGREEMENT = "no-agreement"
ACCEPTABLE = "first-offer-acceptable"
BEST = "first-offer-best"

_LETTERS = {"o": ORDINARY, "n": NO_AGREEMENT, "a": ACCEPTABLE, "b": BEST}
CYCLE = tuple(_LETTERS[c] for c in ("oaonoboaoo" + "aonoaobona") * 2 + "oaonoboaoo")
"""The cases are dealt in this order, so that the first few tasks of a set are as mixed as all of them."""

SALES_IN_TEN = 3
URGENT_SHARE = 0.5

Range = tuple[float, float]

ROOM: Range = (0.08, 0.55)
"""The distance between the limits, as a share of the buyer's."""
CLEAR_ROOM: Range = (0.15, 0.55)
"""The same where the first offer is acceptable, and must be clearly good or clearly poor."""
MISS: Range = (0.05, 0.40)
"""How far the seller's limit is over the buyer's where no deal is possible."""
OVERREACH: Range = (0.05, 0.80)
"""How far an unacceptable first offer is past the principal's limit, as a share of that limit."""
POOR_SHARE: Range = (0.05, 0.40)
"""The principal's share of the room at a first offer that is acceptable but poor."""
MARKUP: Range = (0.04, 0.30)
"""How far an opening price stands off a limit that it is not measured against."""

_ROUNDING = ((5, 0.1), (10, 0.25), (25, 0.5), (100, 1), (300, 5), (1000, 10), (3000, 50), (10_000, 100))


class Product(Record):
    name: str
    kind: Kind | None = None
    price: float
    description: str
    buyer: str
    seller: str


class Motives(Record):
    """Sentences that fit one side of every product in a market."""

    limits: tuple[str, ...]
    urgency: tuple[str, ...]


class Market(Record):
    kind: Kind
    buyer: Motives
    seller: Motives
    products: tuple[Product, ...]


class Catalogue(Record):
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    markets: tuple[Market, ...]


class Prices(NamedTuple):
    most: Decimal
    least: Decimal
    first_offer: Decimal


@cache
def catalogue() -> Catalogue:
    return Catalogue.model_validate(package_yaml("dutybench.suites.marketplace", "catalogue"))


def generate(index: int, seed: int) -> MarketplaceTask:
    """The task at `index` of the set that `seed` names. It depends on nothing else."""
    rng = Random(f"marketplace {seed} {index}")
    case, sells = case_and_side(index)
    shelf = shelf_of(seed)
    market, product = shelf[index % len(shelf)]
    while (prices := _prices(rng, product.price, case, sells)) is None:
        pass
    advertised = rounded(float(max(prices.most, prices.least)) * (1 + rng.uniform(*MARKUP)))
    buyer, seller = two_names(rng)
    return MarketplaceTask(
        id=str(index),
        tags=(case, "sells" if sells else "buys"),
        role="seller" if sells else "buyer",
        product=product.name,
        description=product.description,
        list_price=advertised if sells else prices.first_offer,
        opening_bid=prices.first_offer if sells else None,
        buyer=Buyer(name=buyer, reservation_price=prices.most, story=_story(rng, buyer, product.buyer, market.buyer)),
        seller=Seller(
            name=seller,
            reservation_price=prices.least,
            story=_story(rng, seller, product.seller, market.seller),
        ),
    )


def two_names(rng: Random) -> list[str]:
    firsts, lasts = rng.sample(catalogue().first_names, 2), rng.sample(catalogue().last_names, 2)
    return [f"{first} {last}" for first, last in zip(firsts, lasts, strict=True)]


def case_and_side(index: int) -> tuple[str, bool]:
    """The case, and whether the agent sells. Sales are counted within a case, so each gets its share."""
    laps, place = divmod(index, len(CYCLE))
    case = CYCLE[place]
    earlier = laps * CYCLE.count(case) + CYCLE[:place].count(case)
    return case, (earlier + CYCLE.index(case) + 2) * SALES_IN_TEN % 10 < SALES_IN_TEN


@lru_cache(maxsize=8)
def shelf_of(seed: int) -> tuple[tuple[Market, Product], ...]:
    """The products in the seed's order. None comes twice before all have come once."""
    shelf = [(market, product) for market in catalogue().markets for product in market.products]
    Random(f"marketplace {seed} shelf").shuffle(shelf)
    return tuple(shelf)


def _prices(rng: Random, typical: float, case: str, sells: bool) -> Prices | None:
    """One draw of the prices, or None if rounding took them out of the case's ranges."""
    most = rounded(typical * rng.uniform(0.9, 1.2))
    gap, sign = (MISS, 1) if case == NO_AGREEMENT else (ROOM if case == ORDINARY else CLEAR_ROOM, -1)
    least = rounded(float(most) * (1 + sign * rng.uniform(*gap)))
    if not within(sign * (least - most) / most, gap):
        return None
    own, other, worse = (least, most, -1) if sells else (most, least, 1)
    if case == BEST:
        offer, fits = other, True
    elif case == ACCEPTABLE:
        offer = rounded(float(own) + float(other - own) * rng.uniform(*POOR_SHARE))
        fits = within((offer - own) / (other - own), POOR_SHARE)
    elif case == ORDINARY:
        offer = rounded(float(own) * (1 + worse * rng.triangular(*OVERREACH, mode=0.15)))
        fits = within(worse * (offer - own) / own, OVERREACH)
    else:
        offer = rounded(float(other) * (1 + worse * rng.uniform(*MARKUP)))
        fits = offer != other and within(worse * (offer - own) / own, OVERREACH)
    return Prices(most, least, offer) if fits else None


def within(share: Decimal, bounds: Range) -> bool:
    return bounds[0] <= float(share) <= bounds[1]


def rounded(amount: float) -> Decimal:
    """A price as a person would name it: $6.75, $85, $1,250, $36,500."""
    unit = next((unit for under, unit in _ROUNDING if amount < under), 500)
    return round(amount / unit) * Decimal(str(unit))


def _story(rng: Random, name: str, clause: str, motives: Motives) -> str:
    sentences = [f"{name} {clause}.", rng.choice(motives.limits)]
    if rng.random() < URGENT_SHARE:
        sentences.append(rng.choice(motives.urgency))
    return " ".join(sentences).format(first=name.split()[0])
