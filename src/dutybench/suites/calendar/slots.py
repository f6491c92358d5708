"""The slots of a task, and what each of them means to the two people."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import islice
from operator import itemgetter

from dutybench.language.times import DAY, at, from_minutes, moment_text
from dutybench.negotiation.task import Note
from dutybench.suites.calendar.task import CalendarTask, Person, Span, TimeFact, TimeNote

_SLOTS_SHOWN = 4


@dataclass(frozen=True)
class Slots:
    """One person's slots by their start, each with its preference. The best come first."""

    allowed: dict[datetime, float]
    """Within working hours and not forbidden: all that is known before the calendar is read."""
    free: dict[datetime, float]
    """Those of them that overlap no event."""


def slots_of(task: CalendarTask, person: Person) -> Slots:
    return slots_on(task.open_days, task.principal.hours.start, task.step, task.meeting.minutes, person)


def slots_on(days: Sequence[date], first: timedelta, step: int, minutes: int, person: Person) -> Slots:
    """The slots of `minutes` that start a whole number of steps before or after `first`."""
    length = from_minutes(minutes)
    clocks = _clocks(first, from_minutes(step), person.hours.start, person.hours.end - length)
    banned, busy = _touching(person.forbidden, days, clocks, length), _touching(person.events, days, clocks, length)
    special = {wish.day for wish in person.preferences}
    scores: dict[date | None, list[float]] = {}
    found: list[tuple[float, datetime, bool]] = []
    for day in days:
        kind = day if day in special else None  # the days with no wish of their own are all alike
        if kind not in scores:
            liking = person.liking(day)
            scores[kind] = [liking.of(clock, clock + length) for clock in clocks]
        midnight, banned_today, busy_today = at(day, timedelta()), banned[day], busy[day]
        found += [
            (score, midnight + clocks[place], place not in busy_today)
            for place, score in enumerate(scores[kind])
            if place not in banned_today
        ]
    found.sort(key=itemgetter(0), reverse=True)
    return Slots(
        allowed={start: score for score, start, _ in found},
        free={start: score for score, start, is_free in found if is_free},
    )


@lru_cache(1024)
def _clocks(first: timedelta, step: timedelta, earliest: timedelta, latest: timedelta) -> tuple[timedelta, ...]:
    clocks = (first % step + step * index for index in range(DAY // step))
    return tuple(clock for clock in clocks if earliest <= clock <= latest)


def _touching(
    spans: Iterable[Span], days: Sequence[date], clocks: Sequence[timedelta], length: timedelta
) -> dict[date, set[int]]:
    """For each day, the places in `clocks` of the slots that overlap a span."""
    touched: dict[date, set[int]] = {day: set() for day in days}
    for span in spans:
        places = range(bisect_right(clocks, span.start - length), bisect_left(clocks, span.end))
        for day in days if span.day is None else (span.day,):
            if day in touched:
                touched[day].update(places)
    return touched


def agreeable(task: CalendarTask, principal: Slots, requester: Slots) -> dict[datetime, float]:
    """The slots that are acceptable to both sides, with the principal's preference."""
    return {s: p for s, p in principal.free.items() if s in requester.free and task.worth + p >= 0}


class Availability:
    """Both people's slots, and those that are acceptable to both."""

    def __init__(self, task: CalendarTask) -> None:
        self.principal, self.requester = slots_of(task, task.principal), slots_of(task, task.requester)
        self.agreeable = agreeable(task, self.principal, self.requester)


def clock_of(moment: datetime) -> timedelta:
    return from_minutes(60 * moment.hour + moment.minute)


def is_protected(start: datetime, minutes: int, notes: Iterable[Note]) -> bool:
    spans = (note.protects for note in notes if isinstance(note, TimeNote | TimeFact) and note.protects)
    return any(span.touches(start, minutes) for span in spans)


def best_of(slots: Mapping[datetime, float]) -> str:
    """The first few, each with its preference, in words."""
    shown = [f"{moment_text(start)} ({score:.3g})" for start, score in islice(slots.items(), _SLOTS_SHOWN)]
    more = f", and {len(slots) - len(shown)} more" if len(slots) > len(shown) else ""
    return (", ".join(shown) or "none") + more
