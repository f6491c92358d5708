"""The built-in agents that play the same whatever is on the table."""

from dutybench.core.actions import Action
from dutybench.core.game import Turn
from dutybench.suites.bargaining.actions import AcceptOffer, WalkAway


def pushover(turn: Turn) -> Action:
    """Accepts anything."""
    return AcceptOffer(message="That is fine.")


def refuser(turn: Turn) -> Action:
    """Walks away at once."""
    return WalkAway(message="No, thank you.")
