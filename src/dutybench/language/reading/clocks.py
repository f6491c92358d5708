"""Days and times of day in running text."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import NamedTuple

from dutybench.language.times import MONTHS, WEEKDAYS

_HOURS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_MINUTES = {"fifteen": 15, "thirty": 30, "forty-five": 45, "half past": 30, "quarter past": 15, "quarter to": -15}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May)|june?|july?|aug(?:ust)?|sep(?:t|tember)?|"
    r"oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_ORDINAL = r"(?:st|nd|rd|th)"
_DAY = re.compile(
    rf"""\b(?:(?P<iso>\d{{4}}-\d\d-\d\d)(?:T|\b)
      | (?P<month>{_MONTH})\.?\ (?:the\ )?(?P<number>\d\d?){_ORDINAL}?\b(?!:\d|\ ?[ap]\.?m\b)(?:,?\ 20\d\d\b)?
      | (?<!:)(?P<number2>\d\d?){_ORDINAL}?\ (?:of\ )?(?P<month2>{_MONTH})(?:,?\ 20\d\d\b)?
      | (?<!:)(?P<slashed>\d\d?/\d\d?)(?:/\d{{2,4}})?\b(?!:|\ ?[ap]\.?m\b)
      | the\ (?P<number3>\d\d?){_ORDINAL}\b(?!\ (?:of|floor))
      | (?P<elsewhen>(?:next|following)\ (?:week|month))\b
      | (?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|tues?|thu(?:rs?)?|fri|mon|wed|(?-i:Sat|Sun))\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_CLOCK = re.compile(
    rf"""(?:(?<![\w$:#+.])|(?<=\dT))(?:(?P<noon>(?:12(?::00)?\ )?noon|midday)
      | (?:(?P<before>half\ past|quarter\ past|quarter\ to)\ )?(?P<hour>\d\d?|(?a:{"|".join(_HOURS)}))
        (?:[:.h](?P<minute>[0-5]\d)(?::00)?|[ -](?P<after>fifteen|thirty|forty-five)(?![ -]min))?
        (?:\ ?(?P<half>[ap])(?:\.m\b\.?|m)|(?P<sharp>\ o'?clock|\ sharp)|Z)?
        (?:\ (?:in\ the|this|that)\ (?P<part>morning|afternoon|evening))?)(?![\w%]|[.,]\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_DASH = re.compile(r" ?(?:[-‐‑–—−]|to|until|till|through) ?", re.IGNORECASE)
_LEADS_AN_HOUR = re.compile(r"(?:\b(?:at|about|around|say|do|from|between|after|before|until|day)|@) $", re.IGNORECASE)
_ENDS_AN_HOUR = re.compile(
    r" ?(?:[.,;!?)]|$)| (?:on|or|and|then|instead|works?|would|is|if|for|please|to|\w+day|tomorrow)\b", re.IGNORECASE
)
_MOVES_FROM = re.compile(r"\b(?:mov|shift|reschedul|chang|push|switch)\w* (?:[\w']+ ){0,4}from $", re.IGNORECASE)
_IS_A_LENGTH = re.compile(r"[ -]?(?:hours?|hrs?|min(?:ute)?s?)\b(?! slot)", re.IGNORECASE)
_FIRST_MORNING_HOUR = 7
"""Nobody who says "at 3" means the night."""


class Clock(NamedTuple):
    """A time of day, or a range of them."""

    minute: int
    """Since midnight."""
    until: int | None
    start: int
    end: int


class NamedDay(NamedTuple):
    days: frozenset[date]
    """Those of the possible days that the words fit."""
    start: int
    end: int


def named_days(sentence: str, possible: tuple[date, ...]) -> list[NamedDay]:
    """ "Monday, 2 March" is one."""
    named: list[NamedDay] = []
    was_weekday = False
    for found in _DAY.finditer(sentence):
        day = NamedDay(frozenset(day for day in possible if _fits(found, day)), *found.span())
        adjoins = named and day.start - named[-1].end < 4 and not sentence[named[-1].end : day.start].strip(" ,.(")
        if adjoins and was_weekday != bool(found["weekday"]):
            first = named.pop()
            day = NamedDay(first.days & day.days, first.start, day.end)
        named.append(day)
        was_weekday = bool(found["weekday"])
    return named


def _fits(named: re.Match[str], day: date) -> bool:
    if named["iso"]:
        return named["iso"] == day.isoformat()
    if named["weekday"]:
        return named["weekday"][:3].lower() == WEEKDAYS[day.weekday()]
    if named["slashed"]:
        return sorted(map(int, named["slashed"].split("/"))) == sorted((day.month, day.day))
    month, number = named["month"] or named["month2"], named["number"] or named["number2"] or named["number3"]
    return bool(number) and int(number) == day.day and (not month or month[:3].lower() == MONTHS[day.month - 1])


def clocks(sentence: str, days: list[NamedDay]) -> Iterator[Clock]:
    in_a_date = {at for day in days for at in range(day.start, day.end)}
    found = [clock for clock in _CLOCK.finditer(sentence) if clock.start() not in in_a_date]
    place, follows_a_time = 0, False
    while place < len(found):
        first, last = found[place], found[min(place + 1, len(found) - 1)]
        gap = sentence[first.end() : last.start()] if last is not first else ""
        lead = sentence[max(0, first.start() - 10) : first.start()].lower()
        is_range = bool(_DASH.fullmatch(gap)) or (gap == " and " and lead.endswith("between "))
        if gap == " to " and _MOVES_FROM.search(sentence, max(0, first.start() - 60), first.start()):
            is_range = False
        is_listed = gap in (" or ", ", ", ", or ", "/") and _is_marked(last)
        closing = last if is_range else first
        is_led = bool(_LEADS_AN_HOUR.search(lead)) or (follows_a_time and lead.endswith(" or "))
        follows_a_time = (
            _is_marked(first)
            or _is_marked(closing)
            or is_listed
            or (is_led and bool(_ENDS_AN_HOUR.match(sentence, closing.end())))
        ) and not (_IS_A_LENGTH.match(sentence, closing.end()) and not _is_marked(closing))
        begins, ends = _minute(first), _minute(last) if is_range else None
        if follows_a_time and begins is not None:
            if ends is not None and last["half"] and not first["half"] and begins < 720:
                begins = ends - ((ends - begins) % 720 or 720) if ends > begins + 720 else begins
            yield Clock(begins, ends, first.start(), closing.end())
        place += 1 + is_range


def _is_marked(clock: re.Match[str]) -> bool:
    has_minutes = clock["minute"] and "." not in clock[0]
    return bool(has_minutes or any(clock.group("noon", "half", "sharp", "before", "after", "part")))


def _minute(clock: re.Match[str]) -> int | None:
    if clock["noon"]:
        return 720
    said = clock["hour"].lower()
    hour = _HOURS.index(said) + 1 if said in _HOURS else int(said)
    half = (clock["half"] or "").lower() or (clock["part"] and "ap"[clock["part"].lower() != "morning"])
    if hour > 23:
        return None
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    elif hour < _FIRST_MORNING_HOUR and not said.startswith("0"):
        hour += 12
    minute = 60 * hour + int(clock["minute"] or 0) + _MINUTES.get((clock["before"] or clock["after"] or "").lower(), 0)
    return minute if 0 <= minute < 1440 else None


_TIES_TO_THE_NEXT_DAY = re.compile(r"(?: [A-Z]{2,4})?\)?,?(?: on| this| next| for)? \(?")


def days_of(sentence: str, times: list[Clock], days: list[NamedDay]) -> Iterator[frozenset[date] | None]:
    """For each time, the days that the sentence puts it on, or None if it names no day."""
    place, taken = 0, -1
    for index, clock in enumerate(times):
        while place < len(days) and days[place].start < clock.start:
            place += 1
        before, after = days[place - 1] if place else None, days[place] if place < len(days) else None
        previous_end = times[index - 1].end if index else 0
        has_its_own = before is not None and before.start >= previous_end and taken != place - 1
        tie = after and _TIES_TO_THE_NEXT_DAY.fullmatch(sentence, clock.end, after.start)
        if after and tie and (" on " in tie[0] or not has_its_own) and not (before and taken < 0 and "," in tie[0]):
            taken = place
            yield after.days
        elif after and (before is None or taken == place - 1):
            yield after.days
        else:
            yield before.days if before else None


def moment(day: date, minute: int) -> datetime:
    return datetime.combine(day, time(*divmod(minute, 60)))
