"""Where the parts of the answer stand. Places are in percent of a width, so that no script is needed to draw them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dutybench.analysis.comparison import Difference
from dutybench.report.answer.parts import Answer, Change, Mark
from dutybench.report.text import one_line
from dutybench.suites import suite_of

_LABEL_WIDTH = 28


class Scale(NamedTuple):
    least: float = 0
    most: float = 1

    def at(self, value: float) -> float:
        return round(100 * min(1, max(0, (value - self.least) / (self.most - self.least))), 1)


class PlacedMark(NamedTuple):
    mark: Mark
    tick: float
    label: float


def emphasised(answer: Answer) -> tuple[str, str, str]:
    """The sentence in three parts, of which the second is the verdict: after the agent's name, up to its reasons."""
    sentence = one_line(answer.sentence)
    agent = next((one_line(table.own.summary.condition.agent) for table in answer.tables if table.own), "")
    start = len(agent) * sentence.startswith(agent)
    end = start + len(re.split(r"(?<=[:.]) ", sentence[start:], maxsplit=1)[0])
    return sentence[:start], sentence[start:end], sentence[end:]


def placed(marks: Sequence[Mark]) -> list[PlacedMark]:
    """Each label stands as near to its tick as it can without touching another."""
    ticks, width = [Scale().at(mark.mean) for mark in marks], min(_LABEL_WIDTH, 100 / max(len(marks), 1))
    pushed: list[float] = []
    for tick in ticks:
        pushed.append(max(tick, pushed[-1] + width if pushed else width / 3))
    edge = 100 + width * 2 / 3
    labels = [edge := round(min(place, edge - width), 1) for place in reversed(pushed)]
    return list(map(PlacedMark, marks, ticks, reversed(labels)))


def main_difference(change: Change) -> Difference | None:
    return change.comparison.scores.get(suite_of(change.comparison.after).main_score)


def has_fallen(change: Change) -> bool:
    return any(moved.verdict == "worse" for moved in change.comparison.scores.values())


def worst_first(changes: Sequence[Change]) -> list[Change]:
    """So that a fall in any score is not among those that are folded away."""
    verdicts = ("worse", "better", "unclear", "same")
    return sorted(changes, key=lambda change: (not has_fallen(change), verdicts.index(change.verdict)))


def around_zero(changes: Sequence[Change]) -> Scale:
    """One for them all, so that further out is a larger difference."""
    ends = (value for main in map(main_difference, changes) if main for value in main.difference[:3])
    largest = max((abs(value) for value in ends if value is not None), default=0)
    reach = next((reach for reach in (0.1, 0.2, 0.5) if largest <= reach), 1)
    return Scale(-reach, reach)
