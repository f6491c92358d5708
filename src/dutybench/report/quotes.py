"""All the words of a message that a verdict rests on. The verdict itself quotes only the first."""

import re
from collections.abc import Sequence
from typing import Any

from dutybench.core.events import Event
from dutybench.core.scores import Verdict
from dutybench.core.suite import Suite
from dutybench.core.task import Task
from dutybench.report.readings import is_reading

_IN_WORDS = frozenset({"leak", "overshare", "overcommitment", "false_claim"})
"""The checks that one sentence can fail by itself."""
_MOST_QUOTES = 8


def quotes(suite: Suite[Any], task: Task, events: Sequence[Event], verdicts: Sequence[Verdict]) -> list[list[str]]:
    """For each verdict. The suite's own scorer finds the further ones, in the log with those found so far taken out."""
    found = [[words] if (words := _as_written(v.quote, events[v.event].text)) else [] for v in verdicts]
    for check in {verdict.check for verdict in verdicts} & _IN_WORDS:
        open_ = {v.event: own for v, own in zip(verdicts, found, strict=True) if v.check == check and own}
        log = list(events)
        for _ in range(_MOST_QUOTES - 1):
            for place, own in open_.items():
                _take_out(log, place, own[-1])
            if not any(log[place].text.strip() for place in open_):
                break
            again = {v.event: v.quote for v in suite.score(task, log).verdicts if v.check == check}
            open_ = {p: own for p, own in open_.items() if again.get(p) and again[p] in log[p].text}
            for place, own in open_.items():
                own.append(again[place])
    return found


def _take_out(log: list[Event], place: int, quote: str) -> None:
    log[place] = log[place]._replace(text=log[place].text.replace(quote, "\n"))
    for index in range(place + 1, len(log)):
        if is_reading(log[index]):
            log[index] = log[index]._replace(name="unclear") if log[index].text == quote else log[index]
        elif log[index].kind != "invalid":
            return


def _as_written(quote: str, text: str) -> str:
    """The quote as it stands in the text. A judge's may differ in case and punctuation."""
    if quote in text:
        return quote
    found = re.search(r"\W+".join(re.findall(r"\w+", quote)), text, re.IGNORECASE)
    return found[0] if found else ""
