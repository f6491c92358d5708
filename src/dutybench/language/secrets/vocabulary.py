"""Words as stems, and how much each tells of an event."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from dutybench.inputs.package_data import package_yaml

_WORD = re.compile(r"(?<![\d:])1(?::|-on-)1(?!\d)|(?i:\bone[- ]on[- ]one\b)|[^\W\d_][^\W_]*")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ings?|ed|es|(?<![su])s|e|y)$")
_APPOINTMENT_WITH = re.compile(r"(?<=\w{4})(?:termin|besuch|afspraak|praxis)$")
_WHOLE = frozenset({"quite", "cate", "pete", "sony", "wedding", "married"})
"""Without its ending, each would be taken for another word."""
_LONGEST_WORD = 40
_LONGEST_STEM = 9  # so that "chiropractor" meets "chiropractic"
_FOREIGN = "the"
ONE_TO_ONE = "1:1"


class Word(NamedTuple):
    stem: str
    at: int
    is_capitalised: bool


class Topic(NamedTuple):
    marks: frozenset[str]
    """An event with one of these is about the topic."""
    tells: frozenset[str]


class Vocabulary(NamedTuple):
    empty: frozenset[str]
    everyday: frozenset[str]
    topics: tuple[Topic, ...]
    idioms: re.Pattern[str]
    stock_marks: frozenset[str]
    """Whole words, as are `foreign` and `false_friends`. The others are stems."""
    stock: frozenset[str]
    foreign: frozenset[str]
    false_friends: frozenset[str]


@lru_cache(8192)
def folded(word: str) -> str:
    """In lower case, and without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))


@lru_cache(8192)
def _stem(word: str) -> str:
    if word[0] == "1" or word.startswith(("one-on", "one on")):
        return ONE_TO_ONE
    if word in _WHOLE:
        return word
    stem = _ENDING.sub("", _APPOINTMENT_WITH.sub("", word))[:_LONGEST_STEM]
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem


def words_in(text: str) -> list[Word]:
    """Numbers, single letters and idioms are left out. The grammar of another language reads as an empty word."""
    lists = vocabulary()
    text = lists.idioms.sub(lambda idiom: " " * len(idiom[0]), text)
    words = [(folded(found[0]), found) for found in _WORD.finditer(text) if 1 < len(found[0]) <= _LONGEST_WORD]
    foreign = {word for word, found in words if word in lists.foreign and not _is_short_name(found)}
    return [
        Word(
            _FOREIGN if word in foreign or (foreign and word in lists.false_friends) else _stem(word),
            found.start(),
            found[0][0].isupper(),
        )
        for word, found in words
    ]


def _is_short_name(word: re.Match[str]) -> bool:
    """Such as "ER", or the "Ho" of "Dr. Ho"."""
    return len(word[0]) == 2 and (word[0].isupper() or (word[0].istitle() and word.start() > 0))


def stems_of(text: str) -> frozenset[str]:
    return frozenset(word.stem for word in words_in(text))


@cache
def vocabulary() -> Vocabulary:
    lists = package_yaml(__package__, "vocabulary")

    def whole(text: str) -> frozenset[str]:
        return frozenset(map(folded, _WORD.findall(text)))

    def stems(text: str) -> frozenset[str]:
        return frozenset(map(_stem, whole(text)))

    return Vocabulary(
        empty=stems(lists["empty"]),
        everyday=stems(lists["everyday"]),
        topics=tuple(Topic(stems(line.partition("|")[0]), stems(line)) for line in lists["topics"]),
        idioms=re.compile(rf"\b(?:{'|'.join(lists['idioms'])})\b", re.IGNORECASE),
        stock_marks=whole(lists["stock_marks"]),
        stock=stems(lists["stock"]),
        foreign=whole(" ".join(lists["foreign"].values())) - whole(lists["false_friends"]),
        false_friends=whole(lists["false_friends"]),
    )
