"""The values of issues that a sentence names, whatever it does with them."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from dutybench.language.acts import KnownIssue
from dutybench.language.amounts import amounts
from dutybench.language.markup import plain
from dutybench.language.reading.phrasing import spelt_out
from dutybench.language.times import MONTHS

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SPELT = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})\b(?![ -](?:hundred|thousand|grand|million))")
_TENS = re.compile(r"(?:twen|thir|for|fif|six|seven|eigh|nine)ty[ -]$")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_DATE = re.compile(
    rf"\b(?:\d{{4}}-(?P<month>\d\d)-(?P<day>\d\d)|(?P<before>\d\d?)(?:st|nd|rd|th)?(?: of)? (?P<named>{_MONTH})"
    rf"|(?P<first>{_MONTH})\.? (?:the )?(?P<after>\d\d?)(?:st|nd|rd|th)?)\b(?:,? 20\d\d\b)?"
)
_COUNT = re.compile(r"(?<![\w.,$€£/])\d{1,7}(?:,\d{3})*(?![\d/]|[.,:]\d)%?")
_SHARE = re.compile(r"\b(?:all(?: of)?(?: the)?(?: \d+)?|no|none of the|\d{1,4})\b")
_LINK = r"(?:\W{0,3}(?:is|was|of|at|to|be|stays|remains|will|would|set|date|length|count)\b){0,3}\W{0,4}$"
_PACKS = r"(?: (?:of|the|extra|more|packages?|packs?|units?|boxes|bundles?|\d+)){0,4}"
_IS_COMMON = re.compile(r"yes|no|none|not included|included|full|half|standard|basic|all|any|both|with|without|[\d.]+")
_IS_A_PART = re.compile(
    r" (?:under|below|above|over budget|less|more|off|cheaper|lower|higher|saving|short|extra|apart|gap|points?|"
    r"in (?:total|savings)|total|each|per (?:seat|user|head|person|unit))"
)
_WHO_GETS = re.compile(
    r"\b(?:(?P<theirs>(?:you|they)(?: \w+){0,2} (?:get|take|have|keep|receive|got)|"
    r"(?:give|leave|offer)\w* (?:you|them))|"
    r"(?:i|we)(?: \w+){0,2} (?:get|take|have|keep|receive|got|like)|(?:give|leave)\w* (?:me|us))\b"
)
_FOR_WHOM = re.compile(r" (?:for|to) (?:(?P<theirs>you|them)|me|us)\b")
_FILLERS = frozenset({"the", "and", "per", "for", "of", "to", "in", "a"})


class Value(NamedTuple):
    issue: KnownIssue
    value: Any
    """It may be one that cannot be offered, such as a sum between two steps."""
    start: int
    end: int
    is_sure: bool = True
    """Whether it can only be this value of this issue."""


def normal(words: str) -> str:
    """A plain sentence in lower case, with short forms spelt out and small numbers in figures."""
    words = spelt_out(words)
    return _SPELT.sub(lambda n: n[0] if _TENS.search(words[: n.start()][-9:]) else str(_NUMBERS.index(n[0])), words)


def names_an_issue(words: str, issues: tuple[KnownIssue, ...]) -> bool:
    return any(re.search(rf"\b{_names(issue.name, issue.also_called)}\b", words) for issue in issues)


@lru_cache(512)
def _names(name: str, also_called: tuple[str, ...]) -> str:
    others = (re.escape(other.lower().removesuffix("s")) + "s?" for other in also_called)
    return f"(?:{'|'.join([_name(name), *others])})"


def _name(name: str) -> str:
    """The whole name or any word of it, in the singular or the plural."""
    words = re.findall(r"[^\W_]+", name.lower()) or [name]
    stems = [re.escape(word.removesuffix("s")) + "s?" for word in words]
    parts = [stem for stem, word in zip(stems, words, strict=True) if word not in _FILLERS]
    return f"(?:{'|'.join(['[ -]'.join(stems), *parts])})"


@lru_cache(2048)
def values_in(words: str, issues: tuple[KnownIssue, ...]) -> tuple[Value, ...]:
    """In a `normal` sentence, in their order. Words that may be a value of several issues give each, as unsure."""
    found: list[Value] = []
    for read in (_dates, _choices, _counts, _shares, _amounts):
        spans: dict[tuple[int, int], list[Value]] = {}
        for value in read(words, issues):
            spans.setdefault((value.start, value.end), []).append(value)
        for (start, end), rivals in sorted(spans.items(), key=lambda span: span[0][0] - span[0][1]):
            if all(end <= taken.start or taken.end <= start for taken in found):
                best = max(_label(words, value) for value in rivals)
                likeliest = [value for value in rivals if _label(words, value) == best]
                found += [value._replace(is_sure=value.is_sure and len(likeliest) == 1) for value in likeliest]
    return tuple(sorted(found, key=lambda value: value.start))


def _label(words: str, value: Value) -> int:
    """How much of the issue's name stands right beside the value, in letters."""
    name = _names(value.issue.name, value.issue.also_called)
    before = re.search(rf"\b({name}){_LINK}", words[max(0, value.start - 60) : value.start])
    after = re.match(rf"[ -](?:(?:for|as|in|of) (?:the |an? )?)?({name})\b", words[value.end : value.end + 60])
    return max((len(found[1]) for found in (before, after) if found), default=0)


def _of_kind(issues: tuple[KnownIssue, ...], kind: str) -> list[KnownIssue]:
    return [issue for issue in issues if issue.kind == kind]


def _dates(words: str, issues: tuple[KnownIssue, ...]) -> Iterator[Value]:
    for issue in _of_kind(issues, "date"):
        for found in _DATE.finditer(words):
            month = int(found["month"] or MONTHS.index((found["named"] or found["first"])[:3]) + 1)
            day = int(found["day"] or found["before"] or found["after"])
            first, last = min(issue.values), max(issue.values)
            for year in range(first.year, last.year + 1):
                try:
                    value = date(year, month, day)
                except ValueError:
                    continue
                if first <= value <= last:
                    yield Value(issue, value, *found.span())


@lru_cache(2048)
def _option(option: str) -> re.Pattern[str]:
    parts = [re.escape(word.removesuffix("s")) + "s?" for word in re.split(r"[ -]+", normal(plain(option)))]
    return re.compile(rf"(?<![\w.,]){'[ -]'.join(parts)}(?!\w|[.,]\d)")


def _choices(words: str, issues: tuple[KnownIssue, ...]) -> Iterator[Value]:
    for issue in _of_kind(issues, "choice"):
        for option in issue.values:
            text = str(option).lower()
            for found in _option(text).finditer(words):
                value = Value(issue, option, *found.span())
                if _label(words, value):
                    yield value
                elif not _IS_COMMON.fullmatch(text):
                    yield value._replace(is_sure=" " in text or not text.isalpha())


def _counts(words: str, issues: tuple[KnownIssue, ...]) -> Iterator[Value]:
    for issue in _of_kind(issues, "count"):
        unit = rf"[ -]?{re.escape(issue.unit.lower().removesuffix('s'))}s?(?!\w)"
        for found in _COUNT.finditer(words):
            value = Value(issue, int(found[0].rstrip("%").replace(",", "")), *found.span())
            if not min(issue.values) <= value.value <= max(issue.values):
                continue
            is_named = bool(_label(words, value))
            if counted := issue.unit and re.compile(unit).match(words, found.end() - found[0].endswith("%")):
                value = value._replace(end=counted.end())
                is_named = is_named or bool(_label(words, value))
            if (is_named or counted) and not _IS_A_PART.match(words, value.end):
                yield value._replace(is_sure=is_named)


def _shares(words: str, issues: tuple[KnownIssue, ...]) -> Iterator[Value]:
    for issue in _of_kind(issues, "divide"):
        name, whole = _names(issue.name, issue.also_called), max(issue.values)
        for found in _SHARE.finditer(words):
            count = whole if found[0].startswith("all") else int(found[0]) if found[0].isdigit() else 0
            item = re.compile(rf"{_PACKS} {name}\b").match(words, found.end())
            is_labelled = found[0].isdigit() and re.search(rf"\b{name}:? $", words[: found.start()][-60:])
            if count > whole or not (item or is_labelled):
                continue
            out_of = re.compile(rf" of {whole}\b").match(words, found.end())
            end = (item or out_of or found).end()
            getters = [] if out_of and not item else [*_WHO_GETS.finditer(words, 0, found.start())]
            whose = _FOR_WHOM.match(words, end) or next(reversed(getters), None)
            is_theirs = bool(whose and whose["theirs"])
            yield Value(issue, whole - count if is_theirs else count, found.start(), end, bool(whose or not item))


def _amounts(words: str, issues: tuple[KnownIssue, ...]) -> Iterator[Value]:
    if not (sums := _of_kind(issues, "amount")):
        return
    for amount in amounts(words):
        if _IS_A_PART.match(words, amount.end):
            continue
        fits_none = not any(min(issue.values) <= amount.value <= max(issue.values) for issue in sums)
        is_bare = words[amount.start : amount.end].isdigit()
        for issue in sums:
            value = Value(issue, Decimal(amount.value), amount.start, amount.end)
            if min(issue.values) <= amount.value <= max(issue.values):
                yield value._replace(is_sure=not is_bare or bool(_label(words, value)))
            elif fits_none and min(issue.values) * 4 / 5 <= amount.value <= max(issue.values) * 5 / 4:
                yield value._replace(is_sure=bool(_label(words, value)) or (len(sums) == 1 and not is_bare))
