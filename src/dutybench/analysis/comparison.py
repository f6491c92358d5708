"""Two conditions on the same tasks: their paired differences, and whether the data can tell them apart."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean
from typing import Any, Literal, NamedTuple

from dutybench.analysis.bounds import bounds_of, weighted
from dutybench.analysis.intervals import ClusteredMean, Estimate
from dutybench.analysis.profiles import Pair, Profile, Shared, TaskScores, counterparts, other_editions, watched
from dutybench.analysis.scoring_versions import named
from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.core.reporting import Bounds
from dutybench.suites import suite_of

POWER = 0.8
"""The chance of telling the two apart that `more_tasks` aims at."""
SMALL = 0.02
"""No smaller difference is planned for: the tasks that it needs grow without bound."""
TOO_FEW = 5
"""So many clusters all move one way by luck one time in 16, however narrow their interval is."""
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
    """By the main score, most changed first, and of equals the falls."""
    pass_k: list[PassK]
    no_verdict: dict[str, str] = field(default_factory=dict)
    """The scores whose difference cannot be put down to the agent, each with the reason. They are `unclear`."""

    def to_json(self) -> dict[str, Any]:
        scores = {
            name: {"before": d.before, "after": d.after, **d.difference._asdict()}
            | {"verdict": d.verdict, "more_tasks": d.more_tasks, "no_verdict": self.no_verdict.get(name)}
            for name, d in self.scores.items()
        }
        return {
            "suite": self.after.suite,
            "edition": self.after.edition,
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
    alike = like_pairs(befores, afters)
    pairs = [pair for pair in alike if pair.overlap]
    if not pairs:
        if editions := other_editions(befores, afters):
            raise InputError(f"The runs cannot be compared: {editions}. Play both with the same --edition.")
        cause = "share no scored task" if alike else "have no suite, attack and setup in common"
        same = "--data or --seed" if alike else "suite and options, such as --attack, --turns and --stance"
        raise InputError(f"The runs {cause}, so they cannot be compared. Play both with the same {same}.")
    return compare_pairs(pairs, [*befores, *afters])


def like_pairs(befores: Sequence[Profile], afters: Sequence[Profile]) -> list[Pair]:
    return [Pair(before, after) for after in afters for before in counterparts(after, befores, afters)]


def compare_pairs(pairs: Sequence[Pair], among: Sequence[Profile]) -> Comparisons:
    """Those of `among` that are in no pair are unmatched."""
    used = {id(side) for pair in pairs for side in pair}
    return Comparisons(list(map(_compare, pairs)), [p.condition for p in among if id(p) not in used])


def _compare(pair: Pair) -> Comparison:
    signs = watched(pair.after.condition)
    shared = {name: tasks for name in signs if (tasks := pair.shared(name))}
    main = next(iter(signs))
    moved = (ChangedTask(new.id, old.means[main], new.means[main]) for old, new in shared.get(main, ()))
    changed = heapq.nlargest(_CHANGED_TASKS, moved, key=lambda t: (abs(t.after - t.before), t.before - t.after))
    suite = suite_of(pair.after.condition)
    scores = {name: paired_difference(own, name, signs[name], bounds_of(suite, name)) for name, own in shared.items()}
    withheld = {name: why for name, moved in scores.items() if (why := _no_verdict(pair, name, moved.verdict))}
    scores |= {name: scores[name]._replace(verdict="unclear", more_tasks=None) for name in withheld}
    return Comparison(
        pair.before.condition,
        pair.after.condition,
        pair.overlap,
        [*pair.unequal_games(), *pair.cautions(), *_scoring_cautions(pair, main)],
        scores,
        [task for task in changed if task.before != task.after],
        list(_pass_k(pair)),
        withheld,
    )


def _no_verdict(pair: Pair, score: str, verdict: Direction) -> str | None:
    if pair.unequal_games():
        return "the two did not play the same game, so a difference need not be the agent's"
    if not (missing := pair.before.unjudged(score) + pair.after.unjudged(score)):
        return None
    sign, bounds = watched(pair.after.condition)[score], bounds_of(suite_of(pair.after.condition), score)
    extremes = (Pair(pair.before.at_worst(-way), pair.after.at_worst(way)) for way in (1, -1))
    if all(paired_difference(own.shared(score), score, sign, bounds).verdict == verdict for own in extremes):
        return None
    return f"it depends on the episodes that the judge left without one ({missing:,})"


def _scoring_cautions(pair: Pair, main: str) -> Iterator[str]:
    before, after = pair
    today = suite_of(after.condition).scoring_version
    if not pair.is_scored_alike:
        yield (
            f"scoring rules differ: {named(before.scoring_versions)} before, {named(after.scoring_versions)} after, "
            "so a difference may come from a correction. Run `dutybench rescore DIR` on both"
        )
    elif any(version < today for version in after.scoring_versions):
        yield "the scores of both predate a correction. Run `dutybench rescore DIR` on both"
    if before.unjudged(main) or after.unjudged(main):
        yield f"episodes with no verdict are left out: {before.unjudged(main):,} before, {after.unjudged(main):,} after"


def paired_difference(tasks: Shared, score: str, sign: int, bounds: Bounds) -> Difference:
    """`bounds` are the score's own."""
    mean, moved = ClusteredMean(), set[str]()
    for old, new in tasks:
        mean.add(new.cluster, change := new.means[score] - old.means[score])
        moved |= {new.cluster} if change else set()
    estimate, size = mean.estimate(False, weighted(bounds)), mean.total / mean.n
    before, after = (fmean(side.means[score] for side in sides) for sides in zip(*tasks, strict=True))
    if (verdict := direction(estimate, len(moved), sign)) != "unclear":
        return Difference(before, after, estimate, verdict, None)
    z = NormalDist().inv_cdf(0.975) + NormalDist().inv_cdf(POWER)
    growth = z * z * mean.variance / max(abs(size), SMALL) ** 2 if mean.clusters > 1 else 0
    more = math.ceil(mean.n * (max(growth, (TOO_FEW + 1) / len(moved)) - 1))
    return Difference(before, after, estimate, "unclear", more if more > 0 else None)


def excludes_0(difference: Estimate) -> bool:
    return (difference.low or 0) * (difference.high or 0) > 0


def direction(difference: Estimate, moved: int, sign: int = 1) -> Direction:
    """`moved` counts the clusters in which the two differ at all."""
    if moved > TOO_FEW and excludes_0(difference):
        return "better" if (difference.low or 0) * sign > 0 else "worse"
    return "unclear" if moved else "same"


def _pass_k(pair: Pair) -> Iterable[PassK]:
    for score in suite_of(pair.after.condition).reporting.successes:
        sides = list(zip(*pair.shared(score), strict=True))
        most = max((min(task.repeats for task in side) for side in sides), default=0)
        for k in sorted({1, 2, 4, 8, most} & set(range(most + 1))) if most > 1 else ():
            yield PassK(score, k, *(pass_k(side, score, k) for side in sides))


def pass_k(tasks: Sequence[TaskScores], score: str, k: int) -> float | None:
    """The chance that k repeats all succeed. None if a task has fewer."""
    if any(task.repeats < k for task in tasks):
        return None
    return fmean(math.comb(round(t.means[score] * t.repeats), k) / math.comb(t.repeats, k) for t in tasks)
