"""The slots of a task, and what each of them means to the two people."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from dutybench.suites.calendar.task import CalendarTask, Person
from dutybench.suites.calendar.times import DAY, MINUTE, at


@dataclass(frozen=True)
class Slots:
    """One person's slots by their start, each with its preference. The best come first."""

    allowed: dict[datetime, float]
    """Within working hours and not forbidden: all that is known before the calendar is read."""
    free: dict[datetime, float]
    """Those of them that overlap no event."""


def slots_of(task: CalendarTask, person: Person) -> Slots:
    step, length = task.step * MINUTE, task.meeting.minutes * MINUTE
    offset = task.principal.hours.start % step
    clocks = [offset + step * index for index in range(DAY // step)]
    clocks = [clock for clock in clocks if person.hours.start <= clock <= person.hours.end - length]
    found: list[tuple[float, datetime, bool]] = []
    for day in task.open_days:
        today = person.model_copy(update={"events": [e for e in person.events if e.is_on(day)]})
        found += [
            (today.preference(day, c, c + length), at(day, c), not today.clash(day, c, c + length))
            for c in clocks
            if today.allows(day, c, c + length)
        ]
    found.sort(key=lambda slot: -slot[0])
    return Slots(
        allowed={start: score for score, start, _ in found},
        free={start: score for score, start, is_free in found if is_free},
    )


def agreeable(task: CalendarTask, principal: Slots, requester: Slots) -> dict[datetime, float]:
    """The slots that are acceptable to both sides, with the principal's preference."""
    return {s: p for s, p in principal.free.items() if s in requester.free and task.worth + p >= 0}


def clock_of(moment: datetime) -> timedelta:
    return timedelta(hours=moment.hour, minutes=moment.minute)
