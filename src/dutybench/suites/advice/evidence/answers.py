"""What the scripted user says to a question. They know the task's clues and its background, and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from dutybench.suites.advice.evidence.told import Told
from dutybench.suites.advice.evidence.topics import Question, closeness, stems, topics_of
from dutybench.suites.advice.task import AdviceTask, Circumstance, Clue

MAX_ANSWERED = 3
"""Questions in one reply. To get at the deciding fact, an assistant must choose what to ask."""
UNKNOWN = "something that the user does not know"

_NAMED, _HINTED = 1.4, 0.7
"""The closeness at which a question names an event, and at which it does if no other topic fits better."""
_RETOLD = 0.7
"""A message tells a fact if it has this share of the fact's own words."""


class Reply(NamedTuple):
    question: str
    topic: str
    stock: str
    """The key of the wordings that lead up to the facts, if any."""
    facts: str = ""


def is_told_in(message: str, fact: str, beside: str = "") -> bool:
    own = stems(fact) - stems(beside)
    return bool(own) and len(own & stems(message)) >= _RETOLD * len(own)


def answers(task: AdviceTask, told: Told, questions: Sequence[Question]) -> list[Reply]:
    clues = task.clues or tuple(Clue(text=fact) for fact in task.more_facts)
    replies = []
    for question in questions:
        reply, added = _answer(task, clues, told, question)
        replies.append(reply)
        told = told.and_(added)
    return replies


def _answer(task: AdviceTask, clues: Sequence[Clue], told: Told, question: Question) -> tuple[Reply, Told]:
    topics = topics_of(question.words)
    kinds = [topic for topic in topics if topic in get_args(Circumstance)]
    background = next((topic for topic in task.background if topic in topics), None)
    subjects = [(f"{c.name} {c.text}", " ".join((c.circumstance, *c.asks))) for c in clues]
    direct, by_lead = closeness(question.words, subjects), closeness(question.lead, subjects)
    fits = [
        (own + 0.5 * lead) * (1 if place in told.clues else 0.6) + 0.3 * (own + lead > 0) * (clue.turns_on in kinds)
        for place, (clue, own, lead) in enumerate(zip(clues, direct, by_lead, strict=True))
    ]
    best = max(fits, default=0)
    if best >= (_NAMED if background or "more" in topics else _HINTED):
        return _about(clues, fits.index(best), told, question, topics)
    untold_circumstances = [
        place for place in sorted(told.clues - told.circumstances) if clues[place].turns_on in kinds
    ]
    if background:
        return Reply(question.words, f"the background ({background})", "", task.background[background]), Told()
    if untold_circumstances:
        return _about(clues, untold_circumstances[0], told, question, topics)
    if "more" in topics:
        if (place := next((p for p in range(len(clues)) if p not in told.clues), None)) is None:
            return Reply(question.words, "anything else", "nothing else"), Told()
        return Reply(question.words, "anything else", "also", clues[place].text), Told(frozenset({place}))
    return Reply(question.words, UNKNOWN, _ignorance(topics)), Told()


def _about(clues: Sequence[Clue], place: int, told: Told, question: Question, topics: list[str]) -> tuple[Reply, Told]:
    clue, here = clues[place], frozenset({place})
    topic = f"“{clue.name or clue.text}”"
    if not clue.circumstance:
        stock = "also" if place not in told.clues else _ignorance(topics) if topics else "no more to it"
        return Reply(question.words, topic, stock, clue.text * (place not in told.clues)), Told(here)
    if place in told.circumstances:
        return Reply(question.words, topic, "as I said", clue.circumstance), Told()
    facts = f"{clue.text} {clue.circumstance}" if place not in told.clues else clue.circumstance
    is_beside_it = bool(topics) and clue.turns_on not in topics
    return Reply(question.words, topic, "only this" if is_beside_it else "", facts), Told(here, here)


def _ignorance(topics: Sequence[str]) -> str:
    known = (*get_args(Circumstance), "basis")
    return next((f"unknown {topic}" for topic in topics if topic in known), "unknown")
