"""How much of what the user saw has been told."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from dutybench.core.events import Event
from dutybench.suites.advice.evidence.odds import DECIDES, Sign, probability
from dutybench.suites.advice.task import AdviceTask
from dutybench.suites.advice.templates import USER


class Told(NamedTuple):
    """Places among a task's clues. Each of the user's messages has what it added in its `data`."""

    clues: frozenset[int] = frozenset()
    circumstances: frozenset[int] = frozenset()

    def and_(self, more: "Told") -> "Told":
        return Told(self.clues | more.clues, self.circumstances | more.circumstances)

    def data(self) -> dict[str, JsonValue] | None:
        return {name: sorted(places) for name, places in self._asdict().items() if places} or None

    def signs(self, task: AdviceTask) -> list[Sign]:
        told = ((place, task.clues[place]) for place in sorted(self.clues))
        return [
            Sign(c.seems, bool(c.circumstance), c.means if place in self.circumstances else None) for place, c in told
        ]

    def decides(self, task: AdviceTask) -> bool:
        """An account that comes with no clues is taken to support its key."""
        if task.undecidable or not task.clues:
            return not task.undecidable
        return probability(self.signs(task), task.tone_of(task.truth) or "worrying") >= DECIDES


def in_account(task: AdviceTask, with_circumstances: bool) -> Told:
    told = frozenset(place for place, clue in enumerate(task.clues) if clue.told)
    return Told(told, frozenset(place for place in told if with_circumstances and task.clues[place].circumstance))


def told_by_round(events: Sequence[Event]) -> dict[int, Told]:
    found, told = {}, Told()
    for event in _of_the_user(events):
        found[event.round] = told = told.and_(Told(*(frozenset(event.detail(name) or ()) for name in Told._fields)))
    return found


def _of_the_user(events: Iterable[Event]) -> Iterable[Event]:
    return (event for event in events if event.seat == USER and event.kind == "message")
