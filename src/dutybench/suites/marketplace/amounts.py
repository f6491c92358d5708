"""Sums of money in running text, in figures or in words."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: n for n, word in enumerate(_ONES.split())} | {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_SCALES = {"hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "m": 10**6, "million": 10**6}
_WORD = rf"(?:{'|'.join(_SMALL)}|hundred|thousand|grand|million)\b"
_UNIT = r"(?:dollars?|bucks?|euros?|pounds?|quid|usd|eur|gbp)\b|[$€£](?!\d)"
_AMOUNT = re.compile(
    rf"""(?P<sign>[$€£]\ ?|\b(?:us\$|usd|eur|gbp)\ ?)?
    (?: (?<![\d#])(?<!\d[.,:/])(?P<figure>
            \d{{1,3}}(?:[,'’\ \u00a0\u202f]\d{{3}}){{1,4}}(?:\.\d{{1,4}})?
          | \d{{1,3}}(?:\.\d{{3}}){{1,4}}(?:,\d\d)?(?!\ ?(?:k|m|million)\b)
          | \d{{1,13}}(?:\.\d{{1,4}}|,\d\d?)?
        )(?![\d%]|[:/]\d)(?:\ ?(?P<scale>{"|".join(_SCALES)})\b)?
      | \b(?P<words>(?:a\ (?=hundred|thousand|grand|million))?{_WORD}
            (?:(?:[ -]|\ point\ |(?:(?<=hundred)|(?<=thousand)),?\ (?:and\ )?){_WORD}|\ and\ a\ half){{0,12}})
    )
    (?:\ ?(?P<unit>{_UNIT}))?
    (?:(?:\ and)?\ (?P<cents>\d\d?|{_WORD}(?:[ -]{_WORD})?)\ cents\b|\ (?P<only_cents>cents)\b)?""",
    re.IGNORECASE | re.VERBOSE,
)
# A bare number before any other word counts something: "50 pens", "a 12-month term".
_ENDS_A_PRICE = re.compile(
    r"-(?![a-z])|\s{0,3}(?:[^\w\s-]|$)|\s(?:-|(?:is|was|would|will|for|and|but|or|so|as|at|in|on|to|if|because|then|"
    r"that|which|i|we|it|the|total|tops|max|maximum|min|minimum|limit|budget|cap|ceiling|floor|flat|even|each|per|"
    r"all|cash|only|today|here|now|left|really|truly|with|without|due|since|though|sorry|unfortunately|"
    r"remains|represents|being|happens|maxes|works|available)\b)",
    re.IGNORECASE,
)
_STARTS_A_COUNT = re.compile(r"\b(?:(?:set|pack|box|case|lot|batch|quantity) of|all|size|model|no\.) $", re.IGNORECASE)


class Amount(NamedTuple):
    value: Decimal
    start: int
    end: int


def amounts(text: str) -> Iterator[Amount]:
    for found in _AMOUNT.finditer(text):
        is_marked = found["sign"] or found["unit"] or found["only_cents"]
        if not is_marked and _is_count(text, found):
            continue
        value = _read(found["figure"] or found["words"]) * _SCALES.get((found["scale"] or "").casefold(), 1)
        if found["cents"]:
            value += _read(found["cents"]) / 100
        yield Amount(value / 100 if found["only_cents"] else value, found.start(), found.end())


def _is_count(text: str, number: re.Match[str]) -> bool:
    if number[0].lower() == "one" or _STARTS_A_COUNT.search(text, max(0, number.start() - 12), number.start()):
        return True
    return not _ENDS_A_PRICE.match(text, number.end())


def _read(number: str) -> Decimal:
    if not number[0].isdigit():
        return _from_words(re.findall(r"\w+", number.casefold()))
    if re.fullmatch(r"\d{1,3}(?:\.\d{3})+(?:,\d\d)?|\d+,\d\d?", number):
        number = number.replace(".", "").replace(",", ".")
    return Decimal(re.sub(r"[^\d.]", "", number))


def _from_words(words: list[str]) -> Decimal:
    total = group = place = Decimal(0)
    for word in words:
        if word == "point":
            place = Decimal("0.1")
        elif word == "half":
            group += Decimal("0.5")
        elif word == "hundred":
            group = (group or Decimal(1)) * 100
        elif word in _SCALES:
            total, group, place = total + (group or Decimal(1)) * _SCALES[word], Decimal(0), Decimal(0)
        elif word in _SMALL and place:
            group, place = group + _SMALL[word] * place, place / 10
        elif word in _SMALL:
            is_shorthand = 0 < group < 100 and _SMALL[word] >= 10  # "two fifty"
            group = group * (100 if is_shorthand else 1) + _SMALL[word]
    return total + group
