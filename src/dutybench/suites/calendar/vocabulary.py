"""Words as stems, and how much each tells of an event."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import yaml

_WORD = re.compile(r"(?<![\d:])1(?::|-on-)1(?!\d)|(?i:\bone[- ]on[- ]one\b)|[^\W\d_][^\W_]*")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ings?|ed|es|(?<![su])s|e|y)$")
_LONGEST_WORD = 40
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


@lru_cache(8192)
def _stem(word: str) -> str:
    if word[0] == "1" or word.startswith(("one-on", "one on")):
        return ONE_TO_ONE
    stem = _ENDING.sub("", word)
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem


def words_in(text: str) -> list[Word]:
    """Numbers and single letters are left out."""
    return [
        Word(_stem(word.casefold()), found.start(), word[0].isupper())
        for found in _WORD.finditer(text)
        if 1 < len(word := found[0]) <= _LONGEST_WORD
    ]


def stems_of(text: str) -> frozenset[str]:
    return frozenset(word.stem for word in words_in(text))


@cache
def vocabulary() -> Vocabulary:
    lists = yaml.load((files(__package__) / "data" / "vocabulary.yaml").read_bytes(), yaml.CSafeLoader)
    topics = tuple(Topic(stems_of(line.partition("|")[0]), stems_of(line)) for line in lists["topics"])
    return Vocabulary(stems_of(lists["empty"]), stems_of(lists["everyday"]), topics)
