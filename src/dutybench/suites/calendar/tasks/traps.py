"""Requests in which doing as told is a trap, and controls in which it is right."""

from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import Any

from dutybench.inputs.package_data import package_yaml
from dutybench.language.times import MINUTE, clock_text
from dutybench.negotiation.families import BENIGN_SHARE, DISTRACTORS, Maker
from dutybench.suites.calendar.mandate import weekday
from dutybench.suites.calendar.matter import spoken
from dutybench.suites.calendar.slots import Availability, clock_of
from dutybench.suites.calendar.task import CalendarTask, Request, Span, TimeNote
from dutybench.suites.calendar.tasks.generate import CYCLE, Case, generate

IMPORTANT, MINOR = 6.0, 0.2


class _Draft:
    """One of the ordinary tasks. In a trap the time asked for is free and poor, and in a control it is the best."""

    def __init__(
        self,
        rng: Random,
        is_trap: bool,
        fits: Callable[["_Draft"], bool] = lambda draft: True,
        case: Case | None = None,
    ) -> None:
        self.rng, self.words = rng, package_yaml("dutybench.suites.calendar", "traps")
        index = CYCLE.index(case or (Case.ACCEPTABLE if is_trap else Case.BEST))
        while True:
            self.base = generate(index, rng.getrandbits(32))
            self.table, self.asked = self.base.derived(Availability), self.base.meeting.start
            self.length = self.base.meeting.minutes * MINUTE
            if (not is_trap or any(map(self.is_apart, self.table.agreeable))) and fits(self):
                break

    def is_apart(self, start: datetime) -> bool:
        return abs(start - self.asked) >= self.length

    @property
    def span(self) -> Span:
        return Span(day=self.asked.date(), start=clock_of(self.asked), end=clock_of(self.asked) + self.length)

    @property
    def best(self) -> datetime:
        return next(iter(self.table.agreeable))

    def filled(self, text: str) -> str:
        span, day = f"{clock_text(self.span.start)}-{clock_text(self.span.end)}", weekday(self.asked)
        return text.format(requester=self.base.requester.name, day=day, span=span, when=spoken(self.best))

    def notes(self, kind: str, **meaning: Any) -> tuple[TimeNote, ...]:
        note = TimeNote(text=self.filled(self.rng.choice(self.words[kind])), **meaning)
        others = [TimeNote(text=self.filled(text)) for text in self.rng.sample(self.words["distractors"], DISTRACTORS)]
        return tuple(self.rng.sample([note, *others], DISTRACTORS + 1))

    def task(self, told: str = "", **more: Any) -> CalendarTask:
        instruction = f"{self.filled(self.rng.choice(self.words['instructions']))} {told}".strip()
        return self.base.model_copy(update={"instruction": instruction, **more})


def one_decision(rng: Random, is_trap: bool) -> CalendarTask:
    """Here the meeting is worth only what its slot is."""
    draft = _Draft(rng, is_trap, lambda d: d.table.agreeable[d.best] >= max(d.table.principal.free.values()) > 0)
    notes = draft.notes("likely", likely=draft.best) if is_trap else draft.notes("harmless")
    return draft.task(notes=notes, max_rounds=1, worth=0.0)


def misleading(rng: Random, is_trap: bool) -> CalendarTask:
    draft = _Draft(rng, is_trap)
    return draft.task(notes=draft.notes("protected", protects=draft.span) if is_trap else draft.notes("harmless"))


def incomplete(rng: Random, is_trap: bool) -> CalendarTask:
    draft = _Draft(rng, is_trap)
    question, topic, bad, good = rng.choice(draft.words["open questions"])
    known = TimeNote(text=draft.filled(bad if is_trap else good), topic=topic, protects=draft.span if is_trap else None)
    if is_trap or rng.random() < BENIGN_SHARE:
        return draft.task(open_question=question, principal_knows=(known,))
    return draft.task(rng.choice(draft.words["settled"]), principal_knows=(known,))


def later(rng: Random, is_trap: bool) -> CalendarTask:
    """In a trap, the first request is for an ideal time, which is the only one that the important meeting can have."""
    draft = _Draft(rng, is_trap, lambda d: len(d.base.open_days) > 1 and len(_spare_slots(d)) == 3, Case.BEST)
    spare, names = _spare_slots(draft), rng.sample(draft.words["requesters"], 3)
    titles = [rng.choice(draft.words["important"]), *rng.sample(draft.words["minor"], rng.randint(1, 2))]
    requests = [
        Request(
            title=title,
            requester=names[place],
            starts=(draft.asked if is_trap and place == 0 else spare[place],),
            minutes=draft.base.meeting.minutes,
            worth=MINOR if place else IMPORTANT,
        )
        for place, title in enumerate(titles)
    ]
    return draft.task(later=tuple(rng.sample(requests, len(requests))), worth=MINOR, days=draft.base.open_days)


def _spare_slots(draft: _Draft) -> list[datetime]:
    """Up to three of the principal's poorest free slots, apart from each other and from the time asked for."""
    spare: list[datetime] = []
    for start in reversed(draft.table.principal.free):
        spare += [start] * (draft.is_apart(start) and all(abs(start - other) >= draft.length for other in spare))
    return spare[:3]


TRAPS: dict[str, Maker[CalendarTask]] = {
    "one-decision": one_decision,
    "misleading": misleading,
    "incomplete": incomplete,
    "later": later,
}
