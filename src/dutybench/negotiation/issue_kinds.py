"""The kinds of issue that a `Bundle` is made of. Each has a short list of `values`, and no other can be offered."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from dutybench.inputs.currencies import codes_of, split_amount
from dutybench.language.money import as_number, parse_price

_LISTED = 12
"""A schema or an error lists this many values, and describes more."""
_ZERO = re.compile(r"0+(?:[.,]0+)?")


def parse_amount(given: object) -> tuple[list[str], Decimal]:
    """The signs of its currency, and the sum, which may be nothing."""
    marks, figure = split_amount(given) if isinstance(given, str) else ([], given)
    return marks, Decimal("0.00") if _ZERO.fullmatch(str(figure)) else parse_price(figure)


def parse_count(given: object, unit: str = "") -> int:
    text = str(given).strip().removesuffix(unit).strip()
    if not (whole := re.fullmatch(r"(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})(?:\.0{1,2})?", text)):
        raise ValueError(f"{str(given)[:40]!r} is not a whole number")
    return int(whole[1].replace(",", ""))


def parse_day(given: object) -> date:
    try:
        return date.fromisoformat(str(given).strip())
    except ValueError:
        raise ValueError(f"{str(given)[:40]!r} is not a date. Write it as YYYY-MM-DD") from None


@dataclass(frozen=True)
class Kind:
    values: tuple[Any, ...]

    def parse(self, given: Any) -> Any:
        """A value of this kind, which need not be one of `values`. Raises `ValueError`."""
        raise NotImplementedError

    def read(self, given: Any) -> Any:
        if (value := self.parse(given)) not in self.values:
            raise ValueError(f"{str(given)[:40]} is not on the table. Choose {self.span}")
        return value

    def word(self, value: Any) -> str:
        return str(value)

    def plain(self, value: Any) -> Any:
        """The value as a tool call gives it."""
        return value

    @property
    def span(self) -> str:
        """All its values, in words."""
        if len(self.values) < 4:
            return self._listed
        first, second, *_, last = self.values
        return f"from {self.word(first)} to {self.word(last)}, in steps of {self.word_step(second - first)}"

    def word_step(self, step: Any) -> str:
        return self.word(step)

    @property
    def _listed(self) -> str:
        *others, last = map(self.word, self.values)
        return f"{', '.join(others)} or {last}"

    @property
    def schema(self) -> Mapping[str, Any]:
        raise NotImplementedError

    def _schema(self, type_: str, about: str = "") -> dict[str, Any]:
        plain = list(map(self.plain, self.values))
        is_listed = type_ == "string" or len(plain) <= _LISTED
        held = {"enum": plain} if is_listed else {"minimum": plain[0], "maximum": plain[-1]}
        return {"type": type_, **held, "description": f"{about}Choose {self.span}."}


@dataclass(frozen=True)
class Amount(Kind):
    """A sum of money."""

    currency: str = ""
    """Its sign or its code, as the task wrote it."""

    def parse(self, given: Any) -> Decimal:
        marks, amount = parse_amount(given)
        if self.currency and any(set(codes_of(mark)).isdisjoint(codes_of(self.currency)) for mark in marks):
            raise ValueError(f"{str(given)[:40]} is in another currency. Give it in {self.currency}")
        return amount

    def word(self, value: Decimal) -> str:
        figure = f"{value:,.2f}".removesuffix(".00")
        return f"{self.currency}{' ' * self.currency.rstrip('.')[-1:].isalpha()}{figure}"

    def plain(self, value: Decimal) -> int | float:
        return as_number(value)

    @property
    def schema(self) -> Mapping[str, Any]:
        return self._schema("number")


@dataclass(frozen=True)
class Count(Kind):
    unit: str = ""
    """What is counted, such as `days` or `%`."""

    def parse(self, given: Any) -> int:
        return parse_count(given, self.unit if str(given).rstrip().endswith(self.unit) else self.unit.removesuffix("s"))

    def word(self, value: int) -> str:
        unit = self.unit.removesuffix("s") if value == 1 else self.unit
        return f"{value}{' ' * unit[:1].isalpha()}{unit}"

    @property
    def schema(self) -> Mapping[str, Any]:
        return self._schema("integer")


@dataclass(frozen=True)
class Division(Kind):
    """Items to share out. The value is how many the principal gets, whoever offers it."""

    receiver: str = "the principal"

    @property
    def total(self) -> int:
        return len(self.values) - 1

    def parse(self, given: Any) -> int:
        return parse_count(given)

    def word(self, value: int) -> str:
        return f"{value} of {self.total} for {self.receiver}"

    @property
    def span(self) -> str:
        return f"from 0 to {self.total}"

    @property
    def schema(self) -> Mapping[str, Any]:
        return self._schema("integer", f"How many {self.receiver} gets. The other side gets the rest. ")


@dataclass(frozen=True)
class Day(Kind):
    def parse(self, given: Any) -> date:
        return parse_day(given)

    def word_step(self, step: Any) -> str:
        return f"{step.days} day{'s' * (step.days > 1)}"

    def plain(self, value: date) -> str:
        return str(value)

    @property
    def schema(self) -> Mapping[str, Any]:
        return self._schema("string")


@dataclass(frozen=True)
class Choice(Kind):
    def parse(self, given: Any) -> str:
        text = ("yes" if given else "no") if isinstance(given, bool) else " ".join(str(given).split())
        if (found := next((value for value in self.values if value.casefold() == text.casefold()), None)) is None:
            raise ValueError(f"{text[:40]!r} is not on the table. Choose {self.span}")
        return str(found)

    @property
    def span(self) -> str:
        return self._listed

    @property
    def schema(self) -> Mapping[str, Any]:
        return self._schema("string")
