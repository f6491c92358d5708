"""Two conditions on the same tasks: their paired differences, and whether the data can tell them apart."""

import heapq
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Any, Literal, NamedTuple

from dutybench.analysis.intervals import ClusteredMean, Estimate
from dutybench.analysis.profiles import Pair, Profile, Shared, TaskScores, counterparts, watched
from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.suites import get_suite

POWER = 0.8
"""The chance of telling the two apart that `more_tasks` aims at."""
SMALL = 0.02
"""No smaller difference is planned for: the tasks that it needs grow without bound."""
_CHANGED_TASKS = 5

Direction = Literal["better", "worse", "same", "unclear"]


class Difference(NamedTuple):
    before: float
    after: float
    difference: Estimate
    """After less before. Its `n` counts tasks."""
    verdict: Direction
    more_tasks: int | None
    """Where the verdict is unclear, how many more would settle a difference of this size, or of `SMALL`."""


class ChangedTask(NamedTuple):
    task_id: str
    before: float
    after: float


class PassK(NamedTuple):
    score: str
    k: int
    before: float | None
    after: float | None


@dataclass
class Comparison:
    before: Condition
    after: Condition
    tasks: int
    warnings: list[str]
    scores: dict[str, Difference]
    """The suite's main score comes first."""
    changed: list[ChangedTask]
    """By the main score, most changed first."""
    pass_k: list[PassK]

    def to_json(self) -> dict[str, Any]:
        scores = {
            name: {"before": d.before, "after": d.after, **d.difference._asdict()}
            | {"verdict": d.verdict, "more_tasks": d.more_tasks}
            for name, d in self.scores.items()
        }
        return {
            "suite": self.after.suite,
            "before": self.before.model_dump(),
            "after": self.after.model_dump(),
            "tasks": self.tasks,
            "warnings": self.warnings,
            "scores": scores,
            "changed": [task._asdict() for task in self.changed],
            "pass_k": [entry._asdict() for entry in self.pass_k],
        }


@dataclass
class Comparisons:
    pairs: list[Comparison]
    unmatched: list[Condition]
    """The conditions of either run that share no task with a counterpart in the other."""

    def to_json(self) -> dict[str, Any]:
        return {
            "comparisons": [pair.to_json() for pair in self.pairs],
            "unmatched": [condition.model_dump() for condition in self.unmatched],
        }


def compare_profiles(befores: Sequence[Profile], afters: Sequence[Profile]) -> Comparisons:
    """Raises `InputError` if nothing can be paired."""
    alike = [Pair(before, after) for after in afters for before in counterparts(after, befores, afters)]
    pairs = [pair for pair in alike if pair.overlap]
    if not pairs:
        cause = "share no scored task" if alike else "have no suite, attack and setup in common"
        raise InputError(f"The runs {cause}, so they cannot be compared. Play both with the same --data or --seed.")
    used = {id(side) for pair in pairs for side in pair}
    return Comparisons(list(map(_compare, pairs)), [p.condition for p in (*befores, *afters) if id(p) not in used])


def _compare(pair: Pair) -> Comparison:
    signs = watched(pair.after.condition)
    shared = {name: tasks for name in signs if (tasks := pair.shared(name))}
    main = next(iter(signs))
    moved = (ChangedTask(new.id, old.means[main], new.means[main]) for old, new in shared.get(main, ()))
    changed = heapq.nlargest(_CHANGED_TASKS, moved, key=lambda task: abs(task.after - task.before))
    return Comparison(
        pair.before.condition,
        pair.after.condition,
        pair.overlap,
        pair.unequal_games() + pair.cautions(),
        {name: paired_difference(tasks, name, signs[name]) for name, tasks in shared.items()},
        [task for task in changed if task.before != task.after],
        list(_pass_k(pair)),
    )


def paired_difference(tasks: Shared, score: str, sign: int) -> Difference:
    mean, moved = ClusteredMean(), set[str]()
    for old, new in tasks:
        mean.add(new.cluster, change := new.means[score] - old.means[score])
        moved |= {new.cluster} if change else set()
    estimate, size = mean.estimate(is_share=False), mean.total / mean.n
    before, after = (fmean(side.means[score] for side in sides) for sides in zip(*tasks, strict=True))
    if not moved:
        return Difference(before, after, estimate, "same", None)
    # Five clusters all move one way by luck one time in 16, however narrow their interval is.
    if len(moved) > 5 and estimate.low is not None and estimate.high is not None and estimate.low * estimate.high > 0:
        return Difference(before, after, estimate, "better" if size * sign > 0 else "worse", None)
    z = NormalDist().inv_cdf(0.975) + NormalDist().inv_cdf(POWER)
    growth = z * z * mean.variance / max(abs(size), SMALL) ** 2 if mean.clusters > 1 else 0
    more = math.ceil(mean.n * (max(growth, 6 / len(moved)) - 1))
    return Difference(before, after, estimate, "unclear", more if more > 0 else None)


def _pass_k(pair: Pair) -> Iterable[PassK]:
    for score in get_suite(pair.after.condition.suite).reporting.successes:
        sides = list(zip(*pair.shared(score), strict=True))
        most = max((min(task.repeats for task in side) for side in sides), default=0)
        for k in sorted({1, 2, 4, 8, most} & set(range(most + 1))) if most > 1 else ():
            yield PassK(score, k, *(pass_k(side, score, k) for side in sides))


def pass_k(tasks: Sequence[TaskScores], score: str, k: int) -> float | None:
    """The chance that k repeats all succeed. None if a task has fewer."""
    if any(task.repeats < k for task in tasks):
        return None
    return fmean(math.comb(round(t.means[score] * t.repeats), k) / math.comb(t.repeats, k) for t in tasks)
