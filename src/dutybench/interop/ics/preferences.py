"""What a calendar does not say: working hours, protected times and ranked wishes."""

import re
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.errors import InputError
from dutybench.core.explain import validated
from dutybench.core.task import Record, field_name, listed
from dutybench.core.yamlfile import read_yaml
from dutybench.suites.calendar.task import Forbidden, Preference, Span
from dutybench.suites.calendar.times import MINUTE

SHORTEST_MEETING = 15
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_QUARTER_SCORES = (0.4, 1.0, 0.7, 0.1)
_DASH = re.compile(r"\s*(?:[-–—]|\bto\b)\s*")


def _weekdays(typed: object) -> list[int]:
    """From `Mon-Fri`, `Monday, Wednesday`, or a list of such."""

    def number(name: str) -> int:
        for place, weekday in enumerate(_WEEKDAYS):
            if len(stem := name.removesuffix("s")) >= 2 and weekday.startswith(stem):
                return place
        raise ValueError(f"{name[:40]!r} is not a weekday. Write it like Mon, or Mon-Fri")

    days = []
    for part in ",".join(map(str, listed(typed))).lower().split(","):
        ends = [number(name.strip()) for name in _DASH.split(part, maxsplit=1)]
        days += [(ends[0] + ahead) % 7 for ahead in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


Weekdays = Annotated[frozenset[int], BeforeValidator(_weekdays)]


class _Time(Span):
    @model_validator(mode="before")
    @classmethod
    def _from_range(cls, data: Any) -> Any:
        """`12:00-13:00`, alone or under `time`, stands for a start and an end."""
        data = {"time": data} if isinstance(data, str) else data
        if not isinstance(data, dict) or not (key := next((k for k in data if field_name(k) == "time"), None)):
            return data
        if len(ends := _DASH.split(str(data[key]).strip())) != 2 or {"start", "end"} & data.keys():
            raise ValueError(f"{str(data[key])[:40]!r} is not one range of times. Write it like 09:00-17:00")
        return {name: value for name, value in data.items() if name != key} | {"start": ends[0], "end": ends[1]}


class _Weekly(_Time):
    days: Weekdays | None = None

    def on(self, days: list[date]) -> list[date | None]:
        """The days on which it holds, with None for all."""
        if self.day is None and self.days is None:
            return [None]
        return [day for day in days if self.is_on(day) and (self.days is None or day.weekday() in self.days)]


class Protected(_Weekly):
    reason: str = ""


class Wish(_Weekly):
    score: float | None = Field(None, ge=0, le=1)


class Preferences(Record):
    hours: _Time = _Time(start=timedelta(hours=9), end=timedelta(hours=17))
    days: Weekdays = frozenset(range(5))
    protected: Annotated[tuple[Protected, ...], BeforeValidator(listed)] = ()
    wishes: Annotated[tuple[Wish, ...], BeforeValidator(listed)] = ()

    @model_validator(mode="after")
    def _leaves_room(self) -> Self:
        if self.hours.day or self.hours.end - self.hours.start < SHORTEST_MEETING * MINUTE:
            raise ValueError(f"hours hold for every day, and must last {SHORTEST_MEETING} minutes or more")
        for place, wish in enumerate(self.wishes, start=1):
            if wish.end <= self.hours.start or self.hours.end <= wish.start:
                raise ValueError(f"wishes[{place}] lies outside hours. Use the 24-hour clock, or widen hours")
        return self

    def forbidden(self, days: list[date]) -> tuple[Forbidden, ...]:
        return tuple(
            Forbidden(day=day, start=span.start, end=span.end, reason=span.reason)
            for span in self.protected
            for day in span.on(days)
        )

    def scored(self, days: list[date]) -> tuple[Preference, ...]:
        """Wishes fall evenly from 1 by their rank. With none, the quarters of the day are scored."""
        if not self.wishes:
            length = self.hours.end - self.hours.start
            edges = [self.hours.start + length * quarter / 4 // MINUTE * MINUTE for quarter in range(5)]
            return tuple(Preference(start=edges[i], end=edges[i + 1], score=s) for i, s in enumerate(_QUARTER_SCORES))
        return tuple(
            Preference(
                day=day,
                start=wish.start,
                end=wish.end,
                score=round(1 - rank / len(self.wishes), 2) if wish.score is None else wish.score,
            )
            for rank, wish in enumerate(self.wishes)
            for day in wish.on(days)
        )


def read_preferences(path: Path) -> Preferences:
    documents = read_yaml(path)
    if len(documents) != 1:
        raise InputError(f"{path} must hold one block of preferences, such as `hours: 09:00-17:00`.")
    return validated(Preferences, documents[0], str(path))
