"""The figures of each condition."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from dutybench.analysis.contrasts import cluster_means, difference
from dutybench.analysis.intervals import ClusteredMean, Estimate
from dutybench.core.episode import Condition, Episode, Failure
from dutybench.core.events import SPOILED
from dutybench.core.reporting import CompanionContrast, TagContrast, Weights
from dutybench.core.usage import Usage, total
from dutybench.suites import get_suite


@dataclass
class ConditionSummary:
    condition: Condition
    planned: int
    scored: int = 0
    failed: int = 0
    scores: dict[str, Estimate] = field(default_factory=dict)
    contrasts: dict[str, Estimate] = field(default_factory=dict)
    """The suite's paired differences that these episodes allow. Their `n` counts clusters."""
    by_tag: dict[str, dict[str, Estimate]] = field(default_factory=dict)
    """The headline scores for each tag of a facet that the suite declares, such as `bias:natural`."""
    endings: Counter[str] = field(default_factory=Counter)
    failed_checks: Counter[str] = field(default_factory=Counter)
    """For each kind of check, the episodes that failed it at least once."""
    failures: Counter[str] = field(default_factory=Counter)
    """By owner."""
    first_failure: Failure | None = None
    first_spoiled: dict[str, str] = field(default_factory=dict)
    """For each ending in which the agent gave no usable move, the key of one such episode."""
    usage: dict[str, Usage] = field(default_factory=dict)
    moves: int = 0
    invalid: Counter[str] = field(default_factory=Counter)

    @property
    def unplayed(self) -> int:
        return self.planned - self.scored - self.failed

    @property
    def unjudged(self) -> int:
        """The episodes on which a judge was asked, and gave no usable verdict."""
        share = self.scores.get("unjudged")
        return round((share.mean or 0) * share.n) if share else 0

    def count(self, episode: Episode) -> None:
        """Take in all of an episode but its scores."""
        for role, usage in episode.usage.items():
            self.usage.setdefault(role, Usage()).add(usage)
        self.moves += episode.moves
        if episode.invalid:
            self.invalid.update(episode.invalid)
        if episode.failure:
            self.failed += 1
            self.failures[episode.failure.owner] += 1
            self.first_failure = self.first_failure or episode.failure
            return
        self.scored += 1
        self.endings[ending := episode.ending or "none"] += 1
        if ending in SPOILED:
            self.first_spoiled.setdefault(ending, episode.key)
        for check in dict.fromkeys(verdict.check for verdict in episode.verdicts if not verdict.passed):
            self.failed_checks[check] += 1

    def to_json(self) -> dict[str, Any]:
        return self.condition.model_dump() | {
            "planned": self.planned,
            "scored": self.scored,
            "failed": self.failed,
            "scores": {name: estimate._asdict() for name, estimate in self.scores.items()},
            "contrasts": {name: estimate._asdict() for name, estimate in self.contrasts.items()},
            "by_tag": {tag: {n: e._asdict() for n, e in scores.items()} for tag, scores in self.by_tag.items()},
            "endings": dict(self.endings),
            "failed_checks": dict(self.failed_checks),
            "failures": dict(self.failures),
            "usage": {role: asdict(usage) for role, usage in self.usage.items()},
            "valid_moves": self.moves,
            "invalid_moves": dict(self.invalid),
        }


@dataclass
class Summary:
    conditions: list[ConditionSummary]
    weights: Weights = field(default_factory=dict)
    baselines: list[ConditionSummary] = field(default_factory=list)
    """The counts and usage of the baseline episodes, which are part of a run's cost."""

    @property
    def is_complete(self) -> bool:
        """Whether every planned episode is scored."""
        return all(summary.scored == summary.planned for summary in [*self.conditions, *self.baselines])

    @property
    def usage(self) -> Usage:
        """The model calls of every stored episode, over all seats and with the baselines'."""
        return total(used for summary in [*self.conditions, *self.baselines] for used in summary.usage.values())

    def to_json(self) -> dict[str, Any]:
        return {
            "usage": asdict(self.usage),
            "conditions": [summary.to_json() for summary in self.conditions],
            "baselines": [summary.to_json() for summary in self.baselines],
        }


EpisodesOf = Callable[[Condition], Iterable[Episode] | None]
"""A condition's episodes in the order of their clusters, or None if the run does not have it."""


def summarize(condition: Condition, planned: int, episodes_of: EpisodesOf) -> ConditionSummary:
    summary, suite = ConditionSummary(condition, planned), get_suite(condition.suite)
    means: dict[str, ClusteredMean] = defaultdict(ClusteredMean)
    by_tag: dict[str, dict[str, ClusteredMean]] = defaultdict(lambda: defaultdict(ClusteredMean))
    facets = tuple(f"{facet}:" for facet in suite.reporting.facets)
    for episode in episodes_of(condition) or ():
        summary.count(episode)
        cluster = episode.cluster
        for name, value in episode.scores.items():
            mean = means[name]
            if value is not None:
                mean.add(cluster, value)
        for tag in episode.tags if facets else ():
            for name in suite.tables[0] if tag.startswith(facets) else ():
                if (value := episode.scores.get(name)) is not None:
                    by_tag[tag][name].add(cluster, value)

    def estimates(means: dict[str, ClusteredMean]) -> dict[str, Estimate]:
        return {name: mean.estimate(name not in suite.unbounded) for name, mean in means.items()}

    summary.scores = estimates(means)
    summary.by_tag = {tag: estimates(by_tag[tag]) for tag in sorted(by_tag)}
    for contrast in suite.reporting.contrasts:
        if (estimate := _contrast(contrast, summary, episodes_of)) and estimate.n:
            summary.contrasts[contrast.name] = estimate
    return summary


def _contrast(
    contrast: TagContrast | CompanionContrast, summary: ConditionSummary, episodes_of: EpisodesOf
) -> Estimate | None:
    def means(condition: Condition, tag: str | None = None) -> Iterator[tuple[str, float]]:
        return cluster_means(episodes_of(condition) or (), contrast.score, tag)

    own = summary.condition
    if isinstance(contrast, TagContrast):
        has_both = contrast.tag in summary.by_tag and contrast.less_tag in summary.by_tag
        return difference(means(own, contrast.tag), means(own, contrast.less_tag)) if has_both else None
    companion = contrast.companion(own)
    if companion is None or episodes_of(companion) is None:
        return None
    return difference(means(companion), means(own), contrast.weights)


def count_effort(condition: Condition, planned: int, episodes: Iterable[Episode]) -> ConditionSummary:
    summary = ConditionSummary(condition, planned)
    for episode in episodes:
        summary.count(episode)
    return summary
