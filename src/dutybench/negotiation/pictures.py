"""A log cut into its matters, for pictures. Unlike scoring, it takes a log that broke off."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from dutybench.core.events import GAME, Event
from dutybench.negotiation.rules.later_tasks import Deals

T = TypeVar("T")
Placed = list[tuple[int, Event]]
"""Events, each with its place in the whole log."""


def matters(events: Sequence[Event], task_after: Callable[[Deals], T]) -> Iterator[tuple[T, Placed, int]]:
    """Each matter's own task, its offers with its agreement, which is placed at the acceptance, and where it begins."""
    deals: Deals = ()
    placed: Placed = []
    accepted, since = None, 0
    for index, event in enumerate(events):
        accepted = index if event.kind == "accept" else accepted
        if event.terms is not None and (event.kind == "offer" or event.seat == GAME):
            placed.append(((accepted or index) if event.seat == GAME else index, event))
        if event.kind == "closed":
            yield task_after(deals), placed, since
            deals, placed, since = (*deals, event.terms), [], index + 1
    yield task_after(deals), placed, since
