"""Days and times of day, read as people type them. All times are the principal's local time."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, WithJsonSchema

from dutybench.language.zones import ZonedStart

MINUTE = timedelta(minutes=1)
DAY = timedelta(days=1)
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d{2})(?::00(?:\.0+)?)?)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})")
_YEAR_LAST = re.compile(r"(\d{1,2})([-/.])(\d{1,2})\2(\d{4})")
_NAMED_MONTH = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d-%b-%Y")
_DAY_THEN_CLOCK = re.compile(r"(.*?\d)(?:T|,?\s+(?:at\s+)?)(\d{1,2}(?:[:.h]\d\d\S*)?\s*(?:[ap]\.?m\.?)?)", re.I)
_ZONE = r"(?:Z|(?:UTC|GMT)?\s?[-+−]\d\d?(?::?\d\d)?|UTC|[A-Z]{1,3}T|[A-Z][a-z]+/[\w/]+|(?i:z|utc|local(?: time)?))"
_ZONED = re.compile(rf"(.*?(?:\d:\d\d(?:\.\d+)?|\d\s?(?i:[ap]\.?m\.?)))(?:\s*[(\[]?{_ZONE}[)\]]?){{1,2}}")
_RANGE = re.compile(r"(.*\d:\d\d)\s*(?:[-–—]|to)\s*\d\d?:\d\d|(.*\d\s?[ap]m)\s*(?:[-–—]|to)\s*[\d:]+\s?[ap]m", re.I)
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(?:00)?")
_ISO = re.compile(r"\dT\d|:\d\d:\d\d")
_CLOCK_FIRST = re.compile(r"(\d\d?(?::\d\d)?\s?(?:[ap]m)?),? (?:on )?(.*\d{4}.*)", re.IGNORECASE)
_WEEKDAY = re.compile(r"\(?\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|(?:s|nes|rs|ur)?day)?\b[.,)]*\s*", re.IGNORECASE)
_YEARS = range(1900, 3000)
_MIDNIGHT = time()
_KEPT = 2048
"""Tasks name the same few days and times again and again, so that many are remembered."""


def parse_clock(value: object) -> timedelta:
    """The time since midnight, from `09:00`, `9:00`, `9am` or `24:00`."""
    return value if isinstance(value, timedelta) else _clock_in(str(value).strip())


@lru_cache(_KEPT)
def _clock_in(text: str) -> timedelta:
    match = _CLOCK.fullmatch(text)
    if match and (match[2] or match[3]):
        hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
        clock = timedelta(hours=hour % 12 + 12 * (half == "p") if half else hour, minutes=minute)
        if minute < 60 and clock <= DAY and (not half or 1 <= hour <= 12):
            return clock
    raise ValueError(f"{text[:40]!r} is not a time of day. Write it like 09:00 or 17:30")


def parse_day(value: object) -> date:
    """A date, from `2026-03-02`, `2 March 2026`, or any order of numbers that has one reading."""
    return _day_in(str(value).strip())


@lru_cache(_KEPT)
def _day_in(text: str) -> date:
    if match := _YEAR_FIRST.fullmatch(text):
        readings = [(f"{match[1]} {match[2]} {match[3]}", "%Y %m %d")]
    elif match := _YEAR_LAST.fullmatch(text):
        orders = ["%d %m %Y"] if match[2] == "." else ["%d %m %Y", "%m %d %Y"]
        readings = [(f"{match[1]} {match[3]} {match[4]}", order) for order in orders]
    else:
        readings = [(text.replace(",", ""), form) for form in _NAMED_MONTH]
    days = sorted({day for reading in readings if (day := _read_day(*reading))})
    if len(days) > 1:
        raise ValueError(f"{text!r} can be read in two ways. Write {days[0]} or {days[1]}")
    if not days:
        raise ValueError(f"{text[:40]!r} is not a date. Write it like 2026-03-02")
    return days[0]


def _read_day(text: str, form: str) -> date | None:
    try:
        day = datetime.strptime(text, form).date()
    except ValueError:
        return None
    return day if day.year in _YEARS else None


def parse_moment(value: object) -> datetime:
    """A day and a time, from `2026-03-02 09:00` and its other spellings."""
    if isinstance(value, datetime) and not (value.tzinfo or value.second or value.microsecond):
        return value
    text = str(value).strip()
    if _ZONED.fullmatch(text[:80]):
        raise ValueError(f"{text[:40]!r} has a time zone or an end. Write the local start, like 2026-03-02 09:00")
    if not (match := _DAY_THEN_CLOCK.fullmatch(text[:80])):
        raise ValueError(f"{text[:40]!r} is not a day and a time. Write it like 2026-03-02 09:00")
    return at(parse_day(match[1]), parse_clock(match[2]))


def parse_start(value: object) -> datetime:
    """A start as a player offers it.

    One with a time zone is a `ZonedStart`, which the game puts on the principal's clock. A meeting's length is fixed,
    so an end adds nothing.
    """
    if isinstance(value, datetime):
        if value.tzinfo:
            return ZonedStart.written(parse_moment(value.replace(tzinfo=None)), f"{value:%z}")
        return parse_moment(value)
    text = " ".join(str(value)[:120].split()).strip("\"'`*")
    weekday = _WEEKDAY.search(text)
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b(?: of)?", "", _WEEKDAY.sub("", text)).strip()
    text = _COMPACT.sub(r"\1-\2-\3 \4:\5", re.sub(r"(?i)\b(?:12 )?noon\b", "12:00", text))
    if (turned := _CLOCK_FIRST.fullmatch(text)) and not turned[1].strip().isdigit():
        text = f"{turned[2]} {turned[1]}"
    zone = ""
    if found := _ZONED.fullmatch(text):
        text, zone = found[1], text[found.end(1) :]
        if zone.startswith("-") and _ISO.search(text):  # there, what follows a dash is no end
            zone = f"UTC{zone}"
    if found := _RANGE.fullmatch(text):
        text = found[1] or found[2]
    start = parse_moment(text)
    if weekday and weekday[1].lower() != WEEKDAYS[start.weekday()]:
        raise ValueError(f"{start.date()} is a {start:%A}. Write the day that you mean, like 2026-03-02 09:00")
    return ZonedStart.written(start, zone) if zone else start


def at(day: date, clock: timedelta) -> datetime:
    return datetime.combine(day, _MIDNIGHT) + clock


@lru_cache(_KEPT)
def from_minutes(minutes: int) -> timedelta:
    return minutes * MINUTE


@lru_cache(_KEPT)
def to_minutes(clock: timedelta) -> int:
    return clock // MINUTE


@lru_cache(_KEPT)
def clock_text(clock: timedelta) -> str:
    return "{:02}:{:02}".format(*divmod(clock // MINUTE, 60))


def moment_text(moment: datetime) -> str:
    return moment.isoformat(" ", "minutes")


_TEXT = WithJsonSchema({"type": "string"})
Clock = Annotated[timedelta, BeforeValidator(parse_clock), PlainSerializer(clock_text, when_used="json"), _TEXT]
Day = Annotated[date, BeforeValidator(lambda day: day if type(day) is date else parse_day(day)), _TEXT]
Moment = Annotated[datetime, BeforeValidator(parse_moment), PlainSerializer(moment_text, when_used="json"), _TEXT]
Start = Annotated[datetime, BeforeValidator(parse_start), PlainSerializer(moment_text, when_used="json"), _TEXT]
