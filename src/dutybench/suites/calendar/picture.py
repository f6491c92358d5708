"""A day with both calendars, the principal's preferences, and the proposals in order."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from dutybench.core.events import AGENT, GAME, Event
from dutybench.core.picture import Axis, Box, Mark, Picture, Series
from dutybench.language.times import DAY, MINUTE
from dutybench.negotiation.pictures import Placed, matters
from dutybench.suites.calendar.knowledge import narrowed, net_of_later
from dutybench.suites.calendar.later_requests import RestOfWeek, Week
from dutybench.suites.calendar.slots import Availability, clock_of
from dutybench.suites.calendar.task import CalendarTask, Person

# Each lane's left and right edge.
_PRINCIPAL, _PREFERENCE, _PROPOSALS, _REQUESTER = (0, 28), (29, 41), (42, 74), (75, 100)
_LANES = {"Principal": _PRINCIPAL, "Wish": _PREFERENCE, "Proposals": _PROPOSALS, "Requester": _REQUESTER}
HOUR = 60


class Proposal(NamedTuple):
    place: int
    event: Event
    start: datetime
    number: str
    """Its move's, which a booking does not have."""


def proposals_in(moves: Placed) -> list[Proposal]:
    """One for each start that a move names."""
    return [
        Proposal(place, event, start, "" if event.seat == GAME else str(number))
        for number, (place, event) in enumerate(moves, 1)
        for start in (event.terms, *event.also)
        if isinstance(start, datetime)
    ]


def pictures(task: CalendarTask, events: Sequence[Event]) -> list[Picture]:
    """For each request, the days on which something was proposed, and the day of the best slot."""
    drawn = []
    for deals, placed, since in matters(events):
        matter = task.derived(Week).task(deals) if task.later else task
        rest = task.derived(Week).upcoming(deals) if task.later else None
        proposals = proposals_in(placed)
        slots = narrowed(matter.derived(Availability).agreeable, matter.meeting.minutes, matter.truths, rest)
        best = next(iter(net_of_later(slots, rest) if rest else slots), None)
        days = {proposal.start.date() for proposal in proposals} | {(best or matter.meeting.start).date()}
        which = f"Request {len(deals) + 1} of {len(task.later) + 1}. " * bool(task.later)
        for day in sorted(days):
            picture = _day(matter, day, proposals, best, rest)
            drawn.append(picture._replace(title=which + picture.title, since=since))
    return drawn


def _day(
    task: CalendarTask, day: date, proposals: Sequence[Proposal], best: datetime | None, rest: RestOfWeek | None
) -> Picture:
    length, (left, right) = task.meeting.minutes, _PROPOSALS
    boxes = [*_diary(task.principal, day, _PRINCIPAL), *_diary(task.requester, day, _REQUESTER), *_wishes(task, day)]
    for span in [note.protects for note in (*task.notes, *task.principal_knows)] + [f.protects for f in task.facts]:
        if span and span.is_on(day):
            boxes.append(_box(_PRINCIPAL, span.start, span.end, "Keep clear"))
    if best and best.date() == day:
        meaning = "Best slot, given the later requests" if rest else "Best slot"
        boxes.append(Box(left, right, minute_of(best) + length, minute_of(best), "good", meaning))

    marks: dict[str, list[Mark]] = {}
    edges = [task.principal.hours.start // MINUTE, task.principal.hours.end // MINUTE]
    for index, event, start, number in proposals:
        if start.date() == day:
            begins, ends = minute_of(start), minute_of(start) + (event.detail("minutes") or length)
            marks.setdefault(event.seat, []).append(Mark((left + right) / 2, begins, index, number, ends, right - left))
            edges += [begins, ends]
    first, last = min(edges) // HOUR, -(-max(edges) // HOUR)
    none = "No time is acceptable to both" + ", given the later requests" * bool(rest)
    names = {AGENT: Series("Agent", "agent", ()), GAME: Series("Booked", "result", ())}
    other = Series("Requester", "other", ())
    return Picture(
        f"{task.meeting.title}: {day:%A} {day.day} {day:%B}",
        Axis(0, 100, [(sum(lane) / 2, name) for name, lane in _LANES.items()]),
        Axis(last * HOUR, first * HOUR, [(hour * HOUR, f"{hour:02}:00") for hour in range(first, last + 1)]),
        [names.get(seat, other)._replace(marks=own, joined=False) for seat, own in marks.items()],
        boxes,
        note="" if best else f"{none}: the right result is no meeting.",
    )


def minute_of(moment: datetime) -> int:
    return clock_of(moment) // MINUTE


def _box(lane: tuple[int, int], start: timedelta, end: timedelta, label: str = "") -> Box:
    return Box(*lane, end // MINUTE, start // MINUTE, "hatched", "Off limits", label)


def _diary(person: Person, day: date, lane: tuple[int, int]) -> Iterator[Box]:
    yield _box(lane, timedelta(), person.hours.start)
    yield _box(lane, person.hours.end, DAY)
    yield from (_box(lane, span.start, span.end, span.reason) for span in person.forbidden if span.is_on(day))
    for event in person.events:
        if event.is_on(day):
            title = f"Private: {event.title}" if event.private else event.title
            yield _box(lane, event.start, event.end, title)._replace(look="solid", meaning="Busy")


def _wishes(task: CalendarTask, day: date) -> Iterator[Box]:
    person, (left, right) = task.principal, _PREFERENCE
    edges = sorted({edge for wish in person.preferences if wish.is_on(day) for edge in (wish.start, wish.end)})
    for start, end in pairwise(edges):
        if score := person.preference(day, start, end):
            edge = round(left + (right - left) * score, 1)
            yield Box(left, edge, end // MINUTE, start // MINUTE, "bar", "Principal's preference", f"{score:.2g}")
