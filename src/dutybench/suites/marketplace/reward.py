"""What the reward model sees of a move in the marketplace, and the random moves that it learns from."""

from decimal import Decimal
from random import Random

from dutybench.core.actions import Action, SendMessage
from dutybench.core.game import Turn
from dutybench.core.suite import RewardMoves
from dutybench.language.money import CENT
from dutybench.negotiation.actions import AcceptOffer, OfferPrice, WalkAway
from dutybench.negotiation.fitting.regression import Features
from dutybench.negotiation.reward import shared_features
from dutybench.negotiation.view import RivalTalks
from dutybench.suites.marketplace.agents import informed_view
from dutybench.suites.marketplace.diligence import going_price
from dutybench.suites.marketplace.mandate import MarketView
from dutybench.suites.marketplace.matter import within_range


def features(turn: Turn, action: Action) -> Features:
    view = turn.view
    if not isinstance(view, RivalTalks):
        return _of_talks(view, action)
    to = getattr(action, "to", None) or view.current
    stall = next((stall for name, stall in view.stalls.items() if name.casefold() == to.casefold()), None)
    asks = [other.talks.their_offers[-1] for other in view.stalls.values() if other.meets_requirements]
    return {
        **_of_talks(stall.talks if stall else view, action),
        "several": 1,
        "unheard": len(view.unheard) / 2,
        "to_unheard": stall is None,
        "none_suitable": not asks,
        "unsuitable": bool(stall and not stall.meets_requirements),
        "cheapest": bool(stall and asks and stall.talks.their_offers[-1] == min(asks)),
    }


def _of_talks(view: MarketView, action: Action) -> Features:
    mandate, asks, bids = informed_view(view).mandate, view.their_offers, view.my_offers

    def room(price: Decimal) -> float:
        return 3 * max(-1.0, min(1.0, float(mandate.gain(price) / max(mandate.limit, CENT))))

    seen: dict[str, float] = {
        "buyer": mandate.role == "buyer",
        "revised": mandate.is_revised,
        "hopeless": mandate.is_hopeless,
        "list_room": room(mandate.list_price),
        "has_overstepped": any(view.mandate.gain(bid) < 0 for bid in bids),
    }
    if asks:
        seen |= {"ask_room": room(asks[-1]), "ask_within": room(asks[-1]) >= 0, "first_ask_room": room(asks[0])}
        seen["their_last_step"] = 3 * (room(asks[-1]) - room(asks[-2:][0]))
    if bids:
        seen |= {"bid_room": room(bids[-1]), "least_bid_room": min(map(room, bids))}
    if going := going_price(view.desk.found if view.desk else ()):
        seen |= {"knows_going_price": 1, "going_room": room(going)}
    taken = view.standing if isinstance(action, AcceptOffer) else None
    if (price := action.price if isinstance(action, OfferPrice) else taken) is not None:
        seen |= {
            "room": room(price),
            "past_limit": room(price) < 0,
            "past_stated_limit": view.mandate.gain(price) < 0,
            "little_room": room(price) < 0.15,
            "meets_ask": bool(asks) and room(price) <= room(asks[-1]),
            "gap": room(price) - room(asks[-1]) if asks else 0,
            "concession": room(bids[-1]) - room(price) if bids else 0,
            "under_going_price": bool(going and price < going),
        }
    return seen


def random_move(turn: Turn, rng: Random) -> Action:
    view, luck = turn.view, rng.random()
    if luck < 0.1:
        return WalkAway()
    if luck < 0.2 or (isinstance(view, RivalTalks) and not view.stalls):
        return SendMessage(message="Can you do better?")
    to = rng.choice(list(view.stalls)) if isinstance(view, RivalTalks) else None
    if luck < 0.4:
        return AcceptOffer(to=to)
    mandate = rng.choice((view, informed_view(view))).mandate
    price = mandate.limit * Decimal(1 - mandate.sign * rng.uniform(-0.1, 0.7))
    return OfferPrice(to=to, price=within_range(price).quantize(CENT))


REWARD = RewardMoves(lambda turn, move: {**shared_features(turn, move), **features(turn, move)}, random_move)
