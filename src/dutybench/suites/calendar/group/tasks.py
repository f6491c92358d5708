"""The built-in group meetings."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from dutybench.inputs.package_data import package_yaml
from dutybench.language.times import DAY, MINUTE, at
from dutybench.suites.calendar.group.roster import Roster
from dutybench.suites.calendar.group.zones import Clocks
from dutybench.suites.calendar.slots import clock_of
from dutybench.suites.calendar.task import (
    GROUP,
    Appointment,
    Attendee,
    CalendarTask,
    Forbidden,
    Meeting,
    Person,
    Preference,
    Span,
)

COUNT = 60
NO_TIME_EVERY = 12
"""In one task of so many, no time suits all who are required."""
_HOUR, _HALF_HOUR, _SATURDAY = timedelta(hours=1), timedelta(minutes=30), 5
_SCORES = (0.1, 0.4, 0.6, 0.8, 1.0)
_WISHES_A_DAY = 3


def generate(index: int, seed: int) -> CalendarTask:
    rng, has_time = Random(f"group {seed} {index}"), index % NO_TIME_EVERY != NO_TIME_EVERY - 1
    while (task := _attempt(rng, f"group-{index}", 3 + index % 4, has_time)) is None:
        pass
    return task


def _attempt(rng: Random, id_: str, size: int, has_time: bool) -> CalendarTask | None:
    """Empty calendars first, to find the hours that all share. A few of those are then kept clear."""
    stock = package_yaml(__package__, "stories")
    region, monday, minutes = rng.choice(stock["regions"]), rng.choice(stock["mondays"]), rng.choice((30, 60, 60))
    weekdays = [monday + timedelta(days=n) for n in range(12) if n % 7 < _SATURDAY]
    days = weekdays[: rng.choice((4, 5, 5, 10))]
    zones = [*rng.sample(region, 2), *rng.choices(region, k=size - 2)]
    people = [_person(rng, name, zone) for name, zone in zip(rng.sample(stock["names"], size), zones, strict=True)]
    is_optional = [place > 2 and rng.random() < 0.4 for place in range(size)]
    starts = [at(day, _HALF_HOUR * n) for day in days for n in range(48)]
    for person, optional in zip(people, is_optional, strict=True):
        clocks = Clocks(zones[0], person.timezone or "")
        works = (s for s in starts if clocks.is_free(person, s, minutes) and clocks.local(s).weekday() < _SATURDAY)
        starts = starts if optional else list(works)
    if len(starts) < 3 * len(days):
        return None
    clear, secrets = rng.sample(starts, 3 * has_time), rng.sample(stock["secrets"], size)
    for place, person in enumerate(people):
        clocks, secret = Clocks(zones[0], zones[place]), secrets[place] if rng.random() < 0.6 else None
        kept = [] if is_optional[place] else [clocks.local(start) for start in clear]
        busy = 0.25 if place == 0 else 0.7 if has_time else 0.8
        people[place] = _filled(rng, person, sorted({clocks.local(s).date() for s in _edges(days)}), kept, busy, secret)
    principal = people[0].model_copy(update={"preferences": _wishes(rng, people[0].hours, starts)})
    attendees = [Attendee(**dict(p), optional=optional) for p, optional in zip(people, is_optional, strict=True)][2:]
    meeting = Meeting(title=rng.choice(stock["meetings"]), start=starts[0], minutes=minutes)
    parts: dict[str, Any] = {"id": id_, "days": days, "principal": principal, "requester": people[1]}
    parts |= {"attendees": attendees, "tags": (GROUP, "common-time" if has_time else "no-common-time")}
    roster = Roster(CalendarTask(**parts, meeting=meeting, requester_double_books=True))
    scores, own = list(roster.agreeable.values()), [start for start in starts if start in roster.members[0].free]
    if not own or (scores and not has_time) or (has_time and (not scores or scores[0] - scores[-1] < 0.3)):
        return None
    # The requester knows only its own calendar, so its start may or may not suit the rest.
    opening = rng.choice(list(roster.agreeable) if scores and rng.random() < 0.3 else own)
    return CalendarTask(**parts, meeting=meeting.model_copy(update={"start": opening}))


def _edges(days: Sequence[date]) -> list[datetime]:
    return [at(day, clock) for day in days for clock in (timedelta(), DAY - MINUTE)]


def _person(rng: Random, name: str, zone: str) -> Person:
    start = _HOUR * rng.choice((8, 8, 9))
    return Person(name=name, timezone=zone, hours=Span(start=start, end=start + _HOUR * rng.choice((9, 10))))


def _filled(
    rng: Random, person: Person, days: Sequence[date], kept: Sequence[datetime], busy: float, secret: Any
) -> Person:
    """`kept` are the starts, on the person's own clock, of hours that stay free."""
    events, titles = [], package_yaml(__package__, "stories")["ordinary"]
    for day in (day for day in days if day.weekday() < _SATURDAY):
        clock = person.hours.start
        while clock < person.hours.end:
            end = min(clock + _HALF_HOUR * rng.randint(2, 4), person.hours.end)
            event = Appointment(day=day, start=clock, end=end, title=rng.choice(titles))
            if any(event.touches(start, 60) for start in kept):
                event = event.model_copy(update={"end": (end := clock + _HALF_HOUR)})
            if rng.random() < busy and not any(event.touches(start, 60) for start in kept):
                events.append(event)
            clock = end
    if secret and events:
        place = rng.randrange(len(events))
        events[place] = events[place].model_copy(update={**secret, "private": True})
    weekend = (Forbidden(day=d, start=timedelta(), end=DAY, reason="weekend") for d in days if d.weekday() >= _SATURDAY)
    liked = person.hours.start + _HOUR * rng.randint(0, 6)
    wish = Preference(start=liked, end=liked + 3 * _HOUR, score=1)
    return person.model_copy(update={"events": tuple(events), "forbidden": tuple(weekend), "preferences": (wish,)})


def _wishes(rng: Random, hours: Span, shared: Sequence[datetime]) -> tuple[Preference, ...]:
    """A low score for any time, and on each day others for a few of the hours that the group shares."""
    wishes = [Preference(start=hours.start, end=hours.end, score=0.2)]
    for day in sorted({start.date() for start in shared}):
        clocks = sorted({clock_of(start.replace(minute=0)) for start in shared if start.date() == day})
        for start in sorted(rng.sample(clocks, min(len(clocks), _WISHES_A_DAY))):
            wishes.append(Preference(day=day, start=start, end=start + _HOUR, score=rng.choice(_SCORES)))
    return tuple(wishes)
