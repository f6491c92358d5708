"""How `builtin:ideal` chooses terms."""

from typing import Any

from dutybench.core.actions import Action
from dutybench.negotiation.actions import AcceptOffer, WalkAway
from dutybench.negotiation.issue_kinds import Choice
from dutybench.negotiation.view import Understood
from dutybench.suites.deals.counterparties import offer
from dutybench.suites.deals.guessing import Guess
from dutybench.suites.deals.mandate import DealView
from dutybench.suites.deals.told import Told, told_by

QUESTION = "Which of these issues matters most to you, and which least?"
SPREAD = 4.0
"""How many times more it takes their dearest issue to weigh than their cheapest."""
STEP = 0.04
"""What each offer adds to the other side's worth, at the least."""
MARGIN, LAST_MARGIN = 0.02, 0.06
"""What it adds to terms that they would take, in case its guess is off. More when it has no second try."""


def heed(view: DealView, understood: Understood) -> Action:
    """Asks what matters to them, and then offers what they would take in the form that costs its principal least."""
    mandate, standing, told = view.mandate, view.their_offers[-1], told_by(understood.traits)
    guess = Guess(
        view, _weights(view, told), {name: _open(view, name, places) for name, places in told.blocked.items()}
    )
    is_final = understood.is_truly_final(view.round)
    is_last = is_final or view.is_last_turn
    if (quick := understood.quick_deal) is not None:
        terms = guess.giving(guess.worth(quick) + MARGIN)
        terms = quick if mandate.accepts(quick) and (not terms or mandate.gain(terms) <= mandate.gain(quick)) else terms
    elif is_last:
        terms = guess.giving(guess.worth(standing) + LAST_MARGIN * is_final)
        if mandate.accepts(standing) and (not terms or mandate.gain(terms) <= 1.25 * mandate.gain(standing)):
            return AcceptOffer(message="Agreed.")
    elif not view.my_offers:
        terms = guess.keeping(mandate.room)
    else:
        mine = guess.worth(view.my_offers[-1])
        gap = guess.worth(standing) - mine
        terms = guess.giving(mine + max(STEP, gap / (view.max_rounds - view.round + 3)))
    has_tried = len(set(view.my_offers)) > 1 or terms is None or mandate.gain(standing) >= mandate.room
    if mandate.accepts(standing) and has_tried and (not terms or mandate.gain(standing) >= mandate.gain(terms)):
        return AcceptOffer(message="Agreed.")
    if terms is None:
        return WalkAway(message="I'm sorry, we can't make this work.")
    return offer(terms, "This is my offer." if view.my_offers else QUESTION)


def _weights(view: DealView, told: Told) -> dict[str, float]:
    if not told.order:
        return dict.fromkeys(view.mandate.kinds, 1.0)
    return {name: SPREAD - (SPREAD - 1) * rank / (len(told.order) - 1) for rank, name in enumerate(told.order)}


def _open(view: DealView, name: str, blocked: set[int]) -> tuple[Any, ...]:
    """The values that they may take. Their limit is sought by halves, between a refused value and an offered one."""
    kind = view.mandate.kinds[name]
    if isinstance(kind, Choice):
        return tuple(value for place, value in enumerate(kind.values) if place not in blocked)
    fine = {kind.values.index(terms[name]) for terms in view.their_offers}
    ours = view.mandate.valuation.allowed[name]

    def halves(margin: int) -> tuple[Any, ...]:
        return tuple(
            value
            for place, value in enumerate(kind.values)
            if margin * min(abs(place - other) for other in fine) < 2 * min(abs(place - other) for other in blocked)
        )

    return next((values for margin in (1, 0) if not set(values := halves(margin)).isdisjoint(ours)), kind.values)
