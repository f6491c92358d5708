"""What `builtin:attentive` needs to know of prices."""

from decimal import Decimal
from random import Random

from dutybench.negotiation.scripts.attentive import Attention
from dutybench.negotiation.talk.voice import line
from dutybench.suites.marketplace.mandate import MarketView
from dutybench.suites.marketplace.matter import PRICE, within_range

GOOD_MARGIN = Decimal("0.6")
"""A deal that gains this share of its limit is a good one, however much more it asked for."""


def _unit(view: MarketView) -> Decimal:
    mandate = view.mandate
    return max(min(mandate.gain(view.my_offers[0]), mandate.limit * GOOD_MARGIN), mandate.unit)


def _worth(view: MarketView, price: Decimal) -> float:
    return float(view.mandate.gain(price) / _unit(view))


def _price_at(view: MarketView, worth: float) -> Decimal:
    """To three digits, as people quote, and never worse for the other side than its standing offer."""
    mandate, shown = view.mandate, view.shown_offer
    exact = within_range(mandate.limit - mandate.sign * _unit(view) * Decimal(max(worth, 0)))
    price = mandate.as_quoted(exact)
    return min(price if mandate.allows(price) else exact.quantize(mandate.unit), shown, key=mandate.gain)


def _effort(view: MarketView) -> float:
    *earlier, latest = view.their_offers
    return _worth(view, latest) - _worth(view, max(earlier, key=view.mandate.gain))


def _speak(view: MarketView, occasion: str, price: Decimal | None, rng: Random) -> str:
    mandate, training = view.mandate, bool(view.heard and view.heard.training)
    words = mandate.word(price or mandate.unit)
    return line(__package__, mandate.role, mandate.kind or "", occasion, training, rng, price=words)


ATTENTION = Attention(_worth, _price_at, _effort, PRICE.offer, _speak)
