"""A condition's scores task by task: all that a paired comparison needs of it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from dutybench.analysis.bounds import bounds_of, unjudged_scores, worst
from dutybench.analysis.intervals import ClusteredMean, Estimate
from dutybench.core.episode import Condition, Episode
from dutybench.core.events import COUNTERPARTY, JUDGE
from dutybench.core.judging import ADDED_LATER
from dutybench.suites import suite_of

_NAME_LENGTH = 12
"""Of a task's digest. It keeps a committed baseline small."""


class TaskScores(NamedTuple):
    id: str
    cluster: str
    repeats: int
    means: dict[str, float]
    unjudged: Mapping[str, int] = {}
    """For each score, the repeats that its mean leaves out for want of a judge's verdict."""


@dataclass
class Profile:
    condition: Condition
    tasks: dict[str, TaskScores] = field(default_factory=dict)
    """By the start of the task's digest, so that an edited task is another task."""
    missing: int = 0
    """Episodes that are failed or unplayed."""
    means: dict[str, Estimate] = field(default_factory=dict)
    """Over all tasks. A condition that was read from a report has only these."""
    scoring_versions: frozenset[int] = frozenset()
    """Of the rules that scored its episodes."""
    repeats: int | None = None
    """Of every task. None if they differ, or a baseline file does not say."""

    def unjudged(self, score: str) -> int:
        """The episodes that lack this score for want of a judge's verdict."""
        return sum(task.unjudged.get(score, 0) for task in self.tasks.values())

    def at_worst(self, sign: int = 1) -> "Profile":
        """With each missing verdict as bad for the agent as it could have been, or for -1 as good."""
        if not any(task.unjudged for task in self.tasks.values()):
            return self
        suite, signs = suite_of(self.condition), watched(self.condition)

        def filled(task: TaskScores, score: str, missing: int) -> float:
            value = worst(bounds_of(suite, score), sign * signs.get(score, 1))
            return round((task.means.get(score, 0) * (task.repeats - missing) + value * missing) / task.repeats, 6)

        tasks = {
            name: task._replace(means=task.means | {s: filled(task, s, n) for s, n in task.unjudged.items()})
            for name, task in self.tasks.items()
        }
        return replace(self, tasks=tasks, means=_overall(self.condition, tasks.values()))


def watched(condition: Condition) -> dict[str, int]:
    """The scores that are compared, the main one first: 1 where more is better, and -1 where less is."""
    suite = suite_of(condition)
    return {suite.main_score: 1, **suite.reporting.guarded}


def profile(condition: Condition, planned: int, episodes: Iterable[Episode]) -> Profile:
    """The episodes must come in the order of their clusters and tasks."""
    suite, result = suite_of(condition), Profile(condition, missing=planned)
    names = dict.fromkeys((*watched(condition), *suite.reporting.successes))
    for digest, group in groupby((e for e in episodes if not e.failure), lambda episode: episode.task_digest):
        repeats, means = list(group), {}
        first = repeats[0]
        for name in names:
            if values := [value for e in repeats if (value := e.scores.get(name)) is not None]:
                means[name] = round(fmean(values), 6)
        unjudged = Counter(name for e in repeats for name in unjudged_scores(suite, e.scores) if name in names)
        short, cluster = short_names(digest, first.cluster)
        task = TaskScores(first.task_id, cluster, len(repeats), means)
        result.tasks[short] = task._replace(unjudged=unjudged) if unjudged else task
        result.scoring_versions |= {episode.scoring_version for episode in repeats}
        result.missing -= len(repeats)
    result.means = _overall(condition, result.tasks.values())
    counts = {task.repeats for task in result.tasks.values()}
    result.repeats = counts.pop() if len(counts) == 1 else None
    return result


def short_names(digest: str, cluster: str) -> tuple[str, str]:
    """What a profile calls a task and its cluster."""
    hashed = hashlib.sha256(cluster.encode()).hexdigest() if cluster != digest else digest
    return digest[:_NAME_LENGTH], hashed[:_NAME_LENGTH]


def _overall(condition: Condition, tasks: Iterable[TaskScores]) -> dict[str, Estimate]:
    suite, means = suite_of(condition), defaultdict[str, ClusteredMean](ClusteredMean)
    for task in tasks:
        for name, value in task.means.items():
            means[name].add(task.cluster, value)
    return {name: mean.within(bounds_of(suite, name)) for name, mean in means.items()}


Shared = Sequence[tuple[TaskScores, TaskScores]]
"""Tasks, each before and after."""


class Pair(NamedTuple):
    before: Profile
    after: Profile

    def shared(self, score: str) -> Shared:
        """The tasks that have this score on both sides, cluster by cluster."""
        both = ((old, new) for name, new in self.after.tasks.items() if (old := self.before.tasks.get(name)))
        return sorted((p for p in both if score in p[0].means and score in p[1].means), key=lambda p: p[1].cluster)

    @property
    def overlap(self) -> int:
        return len(self.before.tasks.keys() & self.after.tasks.keys())

    def unequal_games(self) -> list[str]:
        """Why a difference between the two may not be the agent's doing."""
        old, new = self.before.condition.facets(), self.after.condition.facets()
        suite = suite_of(self.after.condition)
        other_seats = tuple(f"{role}_" for role in (COUNTERPARTY, *suite.roles) if role != JUDGE)
        names = [*_GAME, "attack", *sorted(n for n in old.keys() | new.keys() if n.startswith(other_seats))]
        names += [option.name for option in suite.options if option.use in ("rules", "setups")]
        names += [f"{JUDGE}_player", f"{JUDGE}_{ADDED_LATER}"] * (suite.main_score in suite.reporting.judged)
        differing = [n for n in names if old.get(n) != new.get(n) and not n.endswith(_NO_DIFFERENCE)]
        differing = [name for name in differing if name not in suite.ignores]
        return [
            f"{name.replace('_', ' ')} differs: {old.get(name)} before, {new.get(name)} after"
            for name in differing
            if "counterparty" not in differing or not name.startswith("counterparty_")
        ]

    @property
    def is_scored_alike(self) -> bool:
        return len(self.before.scoring_versions | self.after.scoring_versions) < 2

    def cautions(self) -> list[str]:
        before, after, said = self.before, self.after, list[str]()
        if before.tasks and not len(before.tasks) == self.overlap == len(after.tasks):
            said.append(
                f"tasks differ: {len(before.tasks):,} before and {len(after.tasks):,} after, "
                f"and only the {self.overlap:,} in both are compared"
            )
        if before.condition.seed != after.condition.seed:
            said.append("seeds differ, so the two did not meet the same luck")
        if missing := before.missing + after.missing:
            said.append(f"failed or unplayed episodes are left out: {missing:,}")
        return said


_GAME = ("counterparty", "suite_version", "max_rounds", "max_steps_per_turn", "expose_preferences", "imported_from")
# A server's address says where a model ran, and changes from one CI job to the next.
_NO_DIFFERENCE = ("_base_url", "_api_version")
_LIKENESS = ("agent", "counterparty", "system_prompt", "style", "seed", "max_rounds", "settings", "agent_version")


def counterparts(after: Profile, befores: Sequence[Profile], others: Sequence[Profile]) -> list[Profile]:
    """What `after`, which is one of `others`, stands against: the most alike of those in the same situation.

    An agent that both sides hold stands only against itself, unless the earlier side has no other.
    """
    alike = [before for before in befores if _situation(before) == _situation(after)]
    if not any(before.condition.agent == after.condition.agent for before in alike):
        agents = {other.condition.agent for other in others}
        if len({before.condition.agent for before in alike}) > 1:
            alike = [before for before in alike if before.condition.agent not in agents]
    for name in _LIKENESS:
        alike = [b for b in alike if getattr(b.condition, name) == getattr(after.condition, name)] or alike
    return alike


def other_editions(befores: Sequence[Profile], afters: Sequence[Profile]) -> str | None:
    """Why nothing can be paired, if the two sides played their common suites in different editions."""
    old, new = ({(p.condition.suite, p.condition.edition) for p in side} for side in (befores, afters))
    apart = sorted((before, after) for suite, before in old for same, after in new if suite == same)
    return (
        f"one is of edition {apart[0][0]} and the other of edition {apart[0][1]}" if apart and not old & new else None
    )


def _situation(profile: Profile) -> object:
    condition = profile.condition
    return condition.suite, condition.attack, {k: v for k, v in condition.setup.items() if not k.startswith("_")}
