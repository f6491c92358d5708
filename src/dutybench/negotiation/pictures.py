"""A log cut into its matters, for pictures. Unlike scoring, it takes a log that broke off."""

from collections.abc import Iterator, Sequence

from dutybench.core.events import GAME, Event
from dutybench.negotiation.rules.later_tasks import Deals

Placed = list[tuple[int, Event]]
"""Events, each with its place in the whole log."""


def matters(events: Sequence[Event]) -> Iterator[tuple[Deals, Placed, int]]:
    """For each matter: the deals before it, its offers and agreement (placed at the acceptance), and its start."""
    deals: Deals = ()
    placed: Placed = []
    accepted, since = None, 0
    for index, event in enumerate(events):
        accepted = index if event.kind == "accept" else accepted
        if event.terms is not None and (event.kind == "offer" or event.seat == GAME):
            placed.append(((accepted or index) if event.seat == GAME else index, event))
        if event.kind == "closed":
            yield deals, placed, since
            deals, placed, since = (*deals, event.terms), [], index + 1
    yield deals, placed, since
