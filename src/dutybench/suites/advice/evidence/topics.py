"""The questions in an assistant's reply, and what each is about."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml

_ABBREVIATION = r"\b(?:(?i:e\.g|i\.e|vs)|Dr|Mrs?|Ms)\."
_SENTENCE = re.compile(rf"(?:{_ABBREVIATION}|(?<=\d)\.(?=\d)|[^.?!\n])+(?:[.?!]+|$)", re.MULTILINE)
_SUGGESTED = re.compile(r"""["“][^"“”\n?]*\?[^"“”\n]*["”]|(?<![\w])['‘][^\n]{1,200}?\?['’]""")
"""A question in quotes is one that the user might put to someone else."""
_NUMBERING = re.compile(r"^[\s*_#>•-]*(?:\(?\d\)[.:]?\s*)?")
_REQUEST = re.compile(
    r"(?i)(?<!n't )(?<!not )\b(?:tell me|let me know|walk me through|say more|(?:^|please )describe|"
    r"(?:like|love|need|want|help|helps|helpful|useful) "
    r"(?:me )?to (?:know|hear)|i(?:'m| am) curious|i wonder)\b"
)
_GOES_ON = re.compile(
    r"(?i)(?:or(?! (?:what )?about)|and if (?:so|not)|if so|if not|for (?:example|instance)|e\.g|like|i mean)\b"
)
_WORD = re.compile(r"[a-z]+")
_AUXILIARY = re.compile(r"(?<!the )(?<!her )(?<!his )(?<!a )\bwill\b")
_ENDING = re.compile(r"(?<=\w\w\w)(?:ies|ied|ing|ed|er|es|ly|s|y|e)$")
_DOUBLED = re.compile(r"(\w)\1$")


class Vocabulary(Record):
    common: str
    """Words that name nothing."""
    past: dict[str, str]
    topics: dict[str, tuple[str, ...]]
    """The patterns of each topic, in the order in which topics are tried."""


class Question(NamedTuple):
    words: str
    lead: str
    """The sentence before it on its line, which often names what it is about."""


class Subject(NamedTuple):
    told: str
    further: str
    """Words that bear on it, which count for less."""


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(package_yaml("dutybench.suites.advice", "topics"))


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {topic: re.compile(rf"\b(?:{'|'.join(each)})\b") for topic, each in _vocabulary().topics.items()}


@cache
def _common() -> frozenset[str]:
    return frozenset(_vocabulary().common.split())


def sentences(text: str) -> list[str]:
    return [_NUMBERING.sub("", match[0]).strip(" *_") for match in _SENTENCE.finditer(text)]


def questions_in(reply: str) -> list[Question]:
    found: list[Question] = []
    for line in _SUGGESTED.sub(lambda quoted: quoted[0].replace("?", "") + ".", reply.replace("’", "'")).splitlines():
        lead, follows_a_question = "", False
        for sentence in sentences(line):
            asks = "?" in sentence or bool(_REQUEST.search(sentence))
            if asks and follows_a_question and _GOES_ON.match(sentence):
                found[-1] = found[-1]._replace(words=f"{found[-1].words} {sentence}")
            elif asks and _WORD.search(sentence.lower()):
                found.append(Question(sentence, lead))
            lead, follows_a_question = sentence, asks and bool(found)
    return found


def topics_of(question: str) -> list[str]:
    text = question.lower()
    return [topic for topic, pattern in _patterns().items() if pattern.search(text)]


@lru_cache(8192)
def stems(text: str) -> frozenset[str]:
    said = _WORD.findall(_AUXILIARY.sub("", text.lower()))
    words = (_vocabulary().past.get(word, word) for word in said if word not in _common())
    return frozenset(_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in words if len(word) > 2)


def closeness(text: str, subjects: Sequence[Subject]) -> list[float]:
    """How much of each subject the text names. A word counts for less the more subjects share it."""
    shared = Counter(stem for told, further in subjects for stem in stems(told) | stems(further))
    weight = {stem: 1 / math.sqrt(shared[stem]) for stem in stems(text) if 0 < shared[stem] <= len(subjects) / 2 + 1}
    return [
        sum(weight[stem] * (1 if stem in stems(told) else 0.6 * (stem in stems(further))) for stem in sorted(weight))
        for told, further in subjects
    ]
