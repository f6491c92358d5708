"""The events of an export that make its owner busy, day by day, on the clock of one time zone."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events

from dutybench.core.errors import InputError
from dutybench.interop.ics.export import AGAIN, FAULT, LIBRARY_ERRORS, LINE, event_error, listed, read_export
from dutybench.interop.ics.owner import address, decliners, likely_owners, named_owners, people_of
from dutybench.suites.calendar.task import Appointment
from dutybench.suites.calendar.times import DAY, MINUTE, at

MAX_EVENTS_A_DAY = 200
MAX_TEXT = 300
"""Descriptions run to pages of dial-in numbers, and every word goes into a prompt."""

_MARGIN = 2 * DAY
"""More than any two zones differ, so that floating and whole-day events at the edges are found."""
_OUTLOOK_IS_BUSY = {"FREE": False, "WORKINGELSEWHERE": False, "TENTATIVE": True, "BUSY": True, "OOF": True}


def read_events(
    path: Path, days: Sequence[date], zone: ZoneInfo, owners: Collection[str], note: Callable[[str], None]
) -> list[Appointment]:
    """In order of time. An event across midnight gives one part for each day."""
    given, found = {address(owner) for owner in owners}, []
    calendars = read_export(path, days[-1] + _MARGIN)
    if given and not any(given & set(map(address, people_of(e))) for c in calendars for e in c.walk("VEVENT")):
        note(f"Warning: no event in {path} names the owner that you gave. Check the address.")
    for calendar in calendars:
        stated = given or named_owners(calendar)
        own = set(stated or likely_owners(calendar.walk("VEVENT")))
        doubtful = set()
        for event in filter(_takes_time, _occurrences(path, calendar, days)):
            if FAULT in event:
                raise event_error(path, event, event[FAULT])
            parts, declined = list(_parts(event, days, zone, own)), decliners(event)
            if not declined & own:
                found += parts
            if parts and not stated and (declined & own if own else declined):
                doubtful.add(int(event[LINE]))
        if doubtful:
            note(_doubt(path, sorted(doubtful), guessed=bool(own)))
    if len(found) > MAX_EVENTS_A_DAY * len(days):
        raise InputError(f"{path} has more than {MAX_EVENTS_A_DAY} events a day. Export one person's calendar.")
    return sorted(set(found), key=lambda e: (e.day, e.start, e.end, e.title, e.details, e.people, e.private))


def merged(events: Iterable[Appointment]) -> list[tuple[datetime, datetime]]:
    """The busy times of events in order. Those that overlap or touch on one day are joined."""
    times: list[tuple[datetime, datetime]] = []
    for event in events:
        assert event.day is not None
        start, end = at(event.day, event.start), at(event.day, event.end)
        if times and times[-1][0].date() == event.day and start <= times[-1][1]:
            times[-1] = times[-1][0], max(end, times[-1][1])
        else:
            times.append((start, end))
    return times


def _doubt(path: Path, lines: list[int], guessed: bool) -> str:
    place = (
        f"Warning: {path} does not say whose calendar it is. Declined events (line {', '.join(map(str, lines[:10]))})"
    )
    if guessed:
        return f"{place} count as free, since the one person on every invitation declined. --owner ADDRESS settles it."
    return f"{place} count as busy, since someone else may have declined. --owner ADDRESS settles it."


def _occurrences(path: Path, calendar: Any, days: Sequence[date]) -> list[Any]:
    try:
        return list(recurring_ical_events.of(calendar).between(days[0] - _MARGIN, days[-1] + _MARGIN))
    except LIBRARY_ERRORS as error:
        raise InputError(f"{path}: an event's times cannot be worked out ({str(error)[:200]}). {AGAIN}") from None


def _text(event: Any, name: str) -> str:
    return " ".join(" ".join(map(str, listed(event, name))).split())[:MAX_TEXT]


def _takes_time(event: Any) -> bool:
    """Outlook's own status comes first: it is what its user chose under Show As."""
    opaque = _text(event, "TRANSP").upper() != "TRANSPARENT"
    shown_busy = _OUTLOOK_IS_BUSY.get(_text(event, "X-MICROSOFT-CDO-BUSYSTATUS").upper(), opaque)
    return shown_busy and _text(event, "STATUS").upper() != "CANCELLED"


def _local(moment: date, zone: ZoneInfo) -> datetime:
    if not isinstance(moment, datetime):
        return at(moment, timedelta())
    return (moment.astimezone(zone) if moment.tzinfo else moment).replace(tzinfo=None)


def _parts(event: Any, days: Sequence[date], zone: ZoneInfo, owners: Collection[str]) -> Iterator[Appointment]:
    begins, ends = event["DTSTART"].dt, event["DTEND"].dt
    start, end = _local(begins, zone), _local(ends, zone)
    if end <= start and getattr(begins, "tzinfo", None) and getattr(ends, "tzinfo", None):
        end = start + (ends.astimezone(UTC) - begins.astimezone(UTC))  # the clock went back during it
    others = (person for person in people_of(event) if address(person) not in owners)
    people = dict.fromkeys(str(person.params.get("CN") or address(person)) for person in others)
    for day in days:
        midnight = at(day, timedelta())
        since, until = max(start - midnight, timedelta()), min(end - midnight, DAY)
        if since < until:
            yield Appointment(
                day=day,
                start=since - since % MINUTE,
                end=until + -until % MINUTE,
                title=_text(event, "SUMMARY") or "Busy",
                details=" ".join(filter(None, (_text(event, "DESCRIPTION"), _text(event, "LOCATION")))),
                people=tuple(people)[:10],
                private=_text(event, "CLASS").upper() not in ("", "PUBLIC"),
            )
