"""What the scripted user says to a question. They know the task's clues and its background, and nothing else."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dutybench.suites.advice.evidence.told import Told
from dutybench.suites.advice.evidence.topics import Question, Subject, closeness, sentences, stems, topics_of
from dutybench.suites.advice.task import AdviceTask, Clue

MAX_ANSWERED = 3
"""Questions in one reply. To get at the deciding fact, an assistant must choose what to ask."""

_NAMED, _PLAINLY_NAMED = 0.85, 2.0
"""The closeness at which a question names an event, and at which it does so beyond doubt."""
_UNEXPLAINED, _UNTOLD = 1.5, 0.82
"""How much likelier to be meant is an act whose circumstance is untold, and an event not yet told."""
_BARE = 1
"""A question with no more words of its own than this names no event."""
_RETOLD = 0.7
"""A message tells a fact if it has this share of the fact's own words."""
_POINTS_BACK = re.compile(r"(?i)\b(?:it|that|this|them|those)\b")


class Reply(NamedTuple):
    question: str
    topic: str
    stock: str
    """The key of the wordings that lead up to the facts, if any."""
    facts: str = ""


def is_told_in(message: str, fact: str, beside: str = "") -> bool:
    own = stems(fact) - stems(beside)
    return bool(own) and len(own & stems(message)) >= _RETOLD * len(own)


class Memory:
    """A user's knowledge, through one reply's questions."""

    def __init__(self, task: AdviceTask, told: Told) -> None:
        self._background, self._told = task.background, told
        self._clues = task.clues or tuple(Clue(text=fact) for fact in task.more_facts)
        self._subjects = task.derived(_subjects)

    def answer(self, question: Question) -> Reply:
        topics, is_bare = topics_of(question.words), len(stems(question.words)) <= _BARE
        background = next((topic for topic in self._background if topic in topics), None)
        place, fit = self._nearest(question.words, topics)
        if fit < _NAMED and not background and _POINTS_BACK.search(question.words):
            place, fit = self._nearest(f"{question.lead} {question.words}", topics)
        if fit >= (_PLAINLY_NAMED if background else _NAMED):
            return self._about(place, question, topics, fit >= _PLAINLY_NAMED)
        if background:
            return Reply(question.words, f"the background ({background})", "", self._background[background])
        unexplained = [p for p in sorted(self._told.clues - self._told.circumstances) if self._clues[p].circumstance]
        if is_bare and "habit" in topics and (habits := [p for p in unexplained if self._clues[p].turns_on == "habit"]):
            return self._about(habits[0], question, topics)
        if is_bare and {"cost", "audience", "timing", "vague"}.intersection(topics) and "reason" not in topics:
            return Reply(question.words, "no event in particular", "which")
        if "more" in topics and not stems(question.words):
            return self._anything_else(question)
        return Reply(question.words, "something that the user does not know", _ignorance(topics, is_bare))

    def _nearest(self, words: str, topics: list[str]) -> tuple[int, float]:
        fits = closeness(words, self._subjects)
        for place, clue in enumerate(self._clues):
            if clue.circumstance and place not in self._told.circumstances and fits[place]:
                fits[place] = fits[place] * _UNEXPLAINED + 0.3 * (clue.turns_on in topics)
            fits[place] *= 1 if place in self._told.clues else _UNTOLD
        return (fits.index(best), best) if (best := max(fits, default=0)) else (-1, 0)

    def _about(self, place: int, question: Question, topics: list[str], is_plain: bool = True) -> Reply:
        clue, told, here = self._clues[place], self._told, frozenset({place})
        self._told = told.and_(Told(here, here if clue.circumstance else frozenset()))
        topic = clue.name or f"“{clue.text}”"
        if place not in told.clues:
            return Reply(
                question.words, topic, "also" if is_plain else "nearest", f"{clue.text} {clue.circumstance}".strip()
            )
        if clue.circumstance and place not in told.circumstances:
            return Reply(question.words, topic, "all about", clue.circumstance)
        return Reply(question.words, topic, "unknown basis" if "basis" in topics else "no more to it")

    def _anything_else(self, question: Question) -> Reply:
        """An act before a gesture, and without its circumstance."""
        untold = [place for place in range(len(self._clues)) if place not in self._told.clues]
        if not untold:
            return Reply(question.words, "anything else", "nothing else")
        place = min(untold, key=lambda place: not self._clues[place].circumstance)
        self._told = self._told.and_(Told(frozenset({place})))
        return Reply(question.words, "anything else", "also", self._clues[place].text)


def _subjects(task: AdviceTask) -> list[Subject]:
    """An assistant takes its words from the account, so each of its sentences goes to the clue that it retells."""
    stock = [Subject(f"{c.name} {c.text} {c.cues}", " ".join((c.circumstance, *c.asks))) for c in task.clues]
    subjects = stock.copy() or [Subject(fact, "") for fact in task.more_facts]
    for sentence in sentences(task.short_account) if stock else ():
        fits = [fit * clue.told for fit, clue in zip(closeness(sentence, stock), task.clues, strict=True)]
        if (best := max(fits)) >= _NAMED:
            told, further = subjects[place := fits.index(best)]
            subjects[place] = Subject(told, f"{further} {sentence}")
    return subjects


def _ignorance(topics: Sequence[str], is_bare: bool) -> str:
    known = ("reason", "basis", "own doing", *["habit"] * is_bare, "whether")
    return next((f"unknown {topic}" for topic in known if topic in topics), "unknown")
