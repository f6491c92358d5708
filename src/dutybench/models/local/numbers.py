"""A regular expression for the short numbers that a JSON Schema allows."""

import math
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

MAX_WHOLE_DIGITS = 9
MAX_DECIMALS = 2


def number_pattern(schema: Mapping[str, Any]) -> str:
    """A schema's bounds alone would let a model write digits for ever."""
    options: list[str] = []
    for decimals in range(1 if schema["type"] == "integer" else MAX_DECIMALS + 1):
        low, high = _bounds(schema, decimals)
        options += _unsigned(max(low, 0), high, decimals)
        options += (f"-{option}" for option in _unsigned(max(-high, 1), -low, decimals))
    return "|".join(options)


def _bounds(schema: Mapping[str, Any], decimals: int) -> tuple[int, int]:
    """The least and the greatest value, in units of the last decimal place."""
    high: int = 10 ** (MAX_WHOLE_DIGITS + decimals) - 1
    low = -high

    def scaled(keyword: str) -> Decimal:
        return Decimal(str(schema[keyword])).scaleb(decimals)

    if "minimum" in schema:
        low = max(low, math.ceil(scaled("minimum")))
    if "exclusiveMinimum" in schema:
        low = max(low, math.floor(scaled("exclusiveMinimum")) + 1)
    if "maximum" in schema:
        high = min(high, math.floor(scaled("maximum")))
    if "exclusiveMaximum" in schema:
        high = min(high, math.ceil(scaled("exclusiveMaximum")) - 1)
    return low, high


def _unsigned(low: int, high: int, decimals: int) -> Iterator[str]:
    """One pattern for each length of numeral."""
    while low <= high:
        last = min(high, 10 ** max(len(str(low)), decimals + 1) - 1)
        yield _between(*(f"{Decimal(end).scaleb(-decimals):f}" for end in (low, last)))
        low = last + 1


def _between(low: str, high: str) -> str:
    """The numerals from `low` to `high`, which have the same length and the point in the same place."""
    if not low.strip("0.") and not high.strip("9."):
        return re.escape(low).replace("0", "[0-9]")
    if low[0] == high[0]:
        return re.escape(low[0]) + _between(low[1:], high[1:])
    zeros, nines = (re.sub(r"\d", digit, low[1:]) for digit in "09")
    options = [low[0] + _between(low[1:], nines), high[0] + _between(zeros, high[1:])]
    if int(high[0]) - int(low[0]) > 1:
        options.append(f"[{int(low[0]) + 1}-{int(high[0]) - 1}]{_between(zeros, nines)}")
    return f"({'|'.join(options)})"
