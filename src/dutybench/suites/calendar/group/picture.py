"""A day on the principal's clock, with a lane for each person's free time and answers."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime

from dutybench.core.events import AGENT, GAME, Event
from dutybench.core.picture import Axis, Box, Mark, Picture, Series
from dutybench.language.times import MINUTE
from dutybench.suites.calendar.group.roster import Roster
from dutybench.suites.calendar.picture import HOUR, Proposal, minute_of, proposals_in
from dutybench.suites.calendar.slots import Availability
from dutybench.suites.calendar.task import CalendarTask

_GAP = 0.04


def pictures(task: CalendarTask, events: Sequence[Event]) -> list[Picture]:
    """The days on which something was proposed, and the day of the best slot."""
    moves = [(place, e) for place, e in enumerate(events) if e.terms and e.kind in ("offer", "accept", "end")]
    proposals = proposals_in(moves)
    best = next(iter(task.derived(Roster).agreeable), None)
    days = sorted({proposal.start.date() for proposal in proposals} | {(best or task.meeting.start).date()})
    return [_day(task, day, [p for p in proposals if p.start.date() == day], best) for day in days]


def _day(task: CalendarTask, day: date, proposals: Sequence[Proposal], best: datetime | None) -> Picture:
    members, length, hours = task.derived(Roster).members, task.meeting.minutes, task.principal.hours
    starts = [minute_of(proposal.start) for proposal in proposals]
    first = min([hours.start // MINUTE, *starts]) // HOUR * HOUR
    last = -(-max([hours.end // MINUTE, *(start + length for start in starts)]) // HOUR) * HOUR
    names = [task.principal.name.split()[0], *(m.person.name.split()[0] + "*" * (not m.is_required) for m in members)]
    boxes = [
        Box(lane + _GAP, lane + 1 - _GAP, end, start, "solid", "Not free")
        for lane, free in enumerate([task.derived(Availability).principal.free, *(m.free for m in members)])
        for start, end in _gaps((minute_of(s) for s in free if s.date() == day), length, first, last)
    ]
    if best and best.date() == day:
        boxes.append(Box(0, len(names), minute_of(best) + length, minute_of(best), "good", "Best slot for the group"))
    lanes = {member.seat: lane for lane, member in enumerate(members, 1)}
    marks: dict[str, list[Mark]] = {AGENT: [], GAME: [], "": []}
    for place, event, start, number in proposals:
        x, begins = lanes.get(event.seat, 0) + 0.5, minute_of(start)
        marks.get(event.seat, marks[""]).append(Mark(x, begins, place, number, begins + length, 1 - 2 * _GAP))
    series = [
        Series("Agent", "agent", marks[AGENT], joined=False),
        Series("Attendee", "other", marks[""], joined=False),
        Series("Booked", "result", marks[GAME], joined=False),
    ]
    notes = ["* is optional."] * (not all(member.is_required for member in members))
    notes += [] if best else ["No time suits all who are required: the right result is no meeting."]
    return Picture(
        f"{task.meeting.title}: {day:%A} {day.day} {day:%B}, {task.clocks_of(task.principal).label}",
        Axis(0, len(names), [(lane + 0.5, name) for lane, name in enumerate(names)]),
        Axis(last, first, [(minute, f"{minute // HOUR:02}:00") for minute in range(first, last + 1, HOUR)]),
        [one for one in series if one.marks],
        boxes,
        note=" ".join(notes),
    )


def _gaps(starts: Iterable[int], length: int, first: int, last: int) -> Iterator[tuple[int, int]]:
    """The stretches that no meeting at one of these starts covers."""
    for start in (*sorted(start for start in starts if start < last), last):
        if start > first:
            yield first, start
        first = max(first, start + length)
