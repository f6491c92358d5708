"""A calendar export, parsed and checked. Messages give lines, and never quote an event's text."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

from icalendar import Calendar
from icalendar.timezone import tzp

from dutybench.core.errors import InputError
from dutybench.core.files import read_text
from dutybench.core.limits import MAX_NESTING, TOO_DEEP
from dutybench.interop.ics.rules import MAX_OCCURRENCES, occurrences_until, tidy
from dutybench.interop.ics.zones import zone_named

LINE = "X-DUTYBENCH-LINE"
FAULT = "X-DUTYBENCH-FAULT"
"""Why an event's times cannot be trusted. It matters only if the event falls near the days asked for."""

LIBRARY_ERRORS = (ValueError, TypeError, LookupError, AttributeError, OverflowError, AssertionError, OSError)
"""What the calendar libraries raise on damaged input."""

AGAIN = "Mend or remove it, or export the calendar again."
_TIMES = ("DTSTART", "DTEND", "DURATION", "RECURRENCE-ID")
_NEEDED = (*_TIMES, "RRULE", "RDATE", "EXDATE", "SEQUENCE")
_LONGEST_DAYS = 365_250
_EDGE = re.compile(r"(BEGIN|END):([A-Z-]+)\s*", re.IGNORECASE)
_PROPERTY = re.compile(r"[\w.-]+[;:]")


def listed(component: Any, name: str) -> list[Any]:
    """The values of a property that may be absent, single or repeated."""
    value = component.get(name, [])
    return value if isinstance(value, list) else [value]


def read_export(path: Path, last: date) -> list[Any]:
    """The file's calendars, safe to expand up to `last`. Each event has its `LINE`."""
    text = "\n".join(_checked_lines(path, read_text(path)))
    tzp.use(tzp.name)  # it would otherwise keep the zones of the last file that used the same names
    try:
        with warnings.catch_warnings(action="ignore"):  # it warns of each zone name with a vendor's prefix
            # As bytes, since it would take a short string for a path.
            calendars: list[Any] = Calendar.from_ical(text.encode(), multiple=True)
    except LIBRARY_ERRORS:
        raise InputError(f"{path}: a time zone or a line outside the events is damaged. {AGAIN}") from None
    total = 0.0
    for calendar in calendars:
        if name := calendar.pop("X-WR-TIMEZONE", None):
            calendar["X-WR-TIMEZONE"] = zone_named(str(name), f"{path}, X-WR-TIMEZONE").key
        changes = calendar.walk("STANDARD") + calendar.walk("DAYLIGHT")
        if any(rule.get("FREQ") != ["YEARLY"] for change in changes for rule in listed(change, "RRULE")):
            raise InputError(f"{path}: a VTIMEZONE has a rule that is not yearly. {AGAIN}")
        for event in calendar.walk("VEVENT"):
            try:
                total += _check(event, last)
                if total > MAX_OCCURRENCES:
                    raise ValueError(f"its RRULE takes the file past {MAX_OCCURRENCES:,} occurrences")
            except LIBRARY_ERRORS as error:
                raise event_error(path, event, str(error)) from None
        _keep_series_private(calendar.walk("VEVENT"))
        _tell_apart(calendar.walk("VEVENT"))
    return calendars


def event_error(path: Path, event: Any, reason: str) -> InputError:
    return InputError(f"{path}, the event on line {event[LINE]}: {reason}. {AGAIN}")


def _checked_lines(path: Path, text: str) -> Iterator[str]:
    """The parser drops an unclosed event and a line it cannot read without a word, so they are caught here."""
    if not text.lstrip().upper().startswith("BEGIN:VCALENDAR"):
        raise InputError(f"{path} is not a calendar: it does not start with BEGIN:VCALENDAR. Export an .ics file.")
    opened: list[tuple[str, int]] = []
    for number, (line, following) in enumerate(pairwise([*re.split(r"\r\n?|\n", text), ""]), start=1):
        if not line.strip():
            continue
        edge = _EDGE.fullmatch(line)
        kind, name = (edge[1].upper(), edge[2].upper()) if edge else ("", "")
        if not opened and (kind, name) != ("BEGIN", "VCALENDAR"):
            raise InputError(f"{path}, line {number}: there is text outside the calendar. {AGAIN}")
        if not edge:
            if line[0] not in " \t" and not _PROPERTY.match(line):
                raise InputError(f"{path}, line {number}: this is neither NAME:VALUE nor indented. {AGAIN}")
            if opened[-1][0] == "VALARM":  # reminders take no time, and a damaged one would stop the parser
                continue
            # A folded line's last space may be one between two words.
            yield line if following.startswith((" ", "\t")) else line.rstrip()
            continue
        yield f"{kind}:{name}"
        if kind == "END" and opened[-1][0] == name:
            opened.pop()
        elif kind == "END" and all(name != outer for outer, _ in opened):
            raise InputError(f"{path}, line {number}: END:{name[:30]} has no BEGIN. {AGAIN}")
        elif kind == "END" or any(name == outer for outer, _ in opened):
            break
        elif len(opened) >= MAX_NESTING:
            raise InputError(f"{path}, line {number}: {TOO_DEEP}")
        else:
            opened.append((name, number))
            if name == "VEVENT":
                yield f"{LINE}:{number}"
    if opened:
        name, number = opened[-1]
        raise InputError(f"{path}, line {number}: BEGIN:{name[:30]} has no END. Is the file cut off? Export it again.")


def _check(event: Any, last: date) -> float:
    """How many occurrences the event has up to `last`."""
    for name, _ in event.errors:
        if not name or name.upper() in _NEEDED:
            raise ValueError(f"its {name} cannot be read" if name else "one of its lines cannot be read")
    if twice := next((name for name in _TIMES if len(listed(event, name)) > 1), None):
        raise ValueError(f"it has {twice} twice")
    if "EXRULE" in event:
        raise ValueError("it has an EXRULE, which is obsolete and not supported")
    if "DTSTART" not in event and "RECURRENCE-ID" in event:  # a bare cancellation
        event["DTSTART"] = event["RECURRENCE-ID"]
    start, end = (getattr(event.get(name), "dt", None) for name in ("DTSTART", "DTEND"))
    if not isinstance(start, date):
        raise ValueError("it has no DTSTART with a date")
    length = event["DURATION"].dt if "DURATION" in event else timedelta()
    if not isinstance(length, timedelta) or not isinstance(end, date | None):
        raise ValueError("its DURATION or DTEND cannot be read")
    if end is not None:
        length = timedelta(days=max(end.toordinal() - start.toordinal(), 0))
    if length.days > _LONGEST_DAYS:
        raise ValueError("it lasts for more than 1,000 years")
    for name in ("DTSTART", "DTEND"):
        moment = getattr(event.get(name), "dt", None)
        if isinstance(moment, datetime) and not moment.tzinfo and (zone := event[name].params.get("TZID")):
            event[FAULT] = f"its time zone {zone[:60]!r} is neither known nor defined in the file"
    comparable = type(start) is type(end) and bool(getattr(start, "tzinfo", 0)) == bool(getattr(end, "tzinfo", 0))
    if (comparable and end is not None and end < start) or length.days < 0:
        event[FAULT] = "it ends before it starts"
    if type(start) is date and end == start:  # some programs write a single whole day so
        del event["DTEND"]
    for rule in listed(event, "RRULE"):
        tidy(rule, start)
    return sum(occurrences_until(rule, start, length, last) for rule in listed(event, "RRULE"))


def _keep_series_private(events: list[Any]) -> None:
    """A moved occurrence does not always repeat the CLASS of its series."""
    classes = {str(e.get("UID")): e["CLASS"] for e in events if "CLASS" in e and "RECURRENCE-ID" not in e}
    for event in events:
        if "RECURRENCE-ID" in event and "CLASS" not in event and str(event.get("UID")) in classes:
            event["CLASS"] = classes[str(event.get("UID"))]


def _tell_apart(events: list[Any]) -> None:
    """Of events with one UID only the latest version counts. Those that are no version of another all do."""
    starts: dict[tuple[str, str], date] = {}
    for event in events:
        key, start = (str(event.get("UID", "")), str(event.get("SEQUENCE", 0))), event["DTSTART"].dt
        if "RECURRENCE-ID" not in event and (not key[0] or starts.setdefault(key, start) != start):
            event["UID"] = f"{key[0]} {event[LINE]}"
