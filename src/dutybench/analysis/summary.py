"""The figures of each condition."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from dutybench.analysis.bounds import bounds_of, unjudged_scores, worst
from dutybench.analysis.contrasts import cluster_means, difference
from dutybench.analysis.endings import ended_by
from dutybench.analysis.frames import summary_frame
from dutybench.analysis.intervals import ClusteredMean, Estimate
from dutybench.analysis.savings import CutShort
from dutybench.analysis.scoring_versions import stale_scores
from dutybench.core.episode import Condition, Episode, Failure
from dutybench.core.events import AGENT, SPOILED
from dutybench.core.reporting import CompanionContrast, TagContrast, Weights
from dutybench.core.usage import Usage, total
from dutybench.suites import suite_of

if TYPE_CHECKING:
    from pandas import DataFrame

ALL_TACTICS = "all tactics"


class Undecided(NamedTuple):
    """How far a mean could lie, had the judge given the verdicts that are missing."""

    episodes: int
    least: float
    most: float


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
    scoring_versions: Counter[int] = field(default_factory=Counter)
    """How many episodes each version of the suite's scoring rules scored."""
    undecided: dict[str, Undecided] = field(default_factory=dict)
    """For each score and contrast whose mean leaves out episodes with no verdict."""
    run: str = ""
    """The name of its run, in a summary of several."""
    scored_usage: Usage = field(default_factory=Usage)
    """The agent's, in the scored episodes. A failed one is cheap, and must not make its agent look so."""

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
        if own := episode.usage.get(AGENT):
            self.scored_usage.add(own)
        self.scoring_versions[episode.scoring_version] += 1
        self.endings[ending := episode.ending or "none"] += 1
        if ending in SPOILED:
            self.first_spoiled.setdefault(ending, episode.key)
        for check in dict.fromkeys(verdict.check for verdict in episode.verdicts if not verdict.passed):
            self.failed_checks[check] += 1

    def to_json(self) -> dict[str, Any]:
        return self.condition.model_dump() | {
            "edition": self.condition.edition,
            "run": self.run or None,
            "planned": self.planned,
            "scored": self.scored,
            "failed": self.failed,
            "scoring_versions": {str(version): number for version, number in sorted(self.scoring_versions.items())},
            "scores": {name: estimate._asdict() for name, estimate in self.scores.items()},
            "contrasts": {name: estimate._asdict() for name, estimate in self.contrasts.items()},
            "by_tag": {tag: {n: e._asdict() for n, e in scores.items()} for tag, scores in self.by_tag.items()},
            "endings": dict(self.endings),
            "ended_by": ended_by(self.endings),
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
    pooled: list[ConditionSummary] = field(default_factory=list)
    """For each agent that met several tactics, all of those episodes together."""
    cut_short: list[CutShort] = field(default_factory=list)
    """For each command that --until-sure ended early. The episodes that it spared are not counted as planned."""

    @property
    def is_complete(self) -> bool:
        """Whether every planned episode is scored."""
        return all(summary.scored == summary.planned for summary in [*self.conditions, *self.baselines])

    @property
    def usage(self) -> Usage:
        """The model calls of every stored episode, over all seats and with the baselines'."""
        return total(used for summary in [*self.conditions, *self.baselines] for used in summary.usage.values())

    @property
    def warnings(self) -> list[str]:
        """For each suite whose stored scores are not those of today's rules, what to do about it."""
        suites = dict.fromkeys(summary.condition.suite for summary in self.conditions)
        return [warning for suite in suites if (warning := self.stale_scores(suite))]

    def stale_scores(self, suite: str) -> str | None:
        """The baseline's episodes count too, since each gain over it rests on their scores."""
        shown, hidden = (
            stale_scores(suite, (summary.scoring_versions for summary in part if summary.condition.suite == suite))
            for part in (self.conditions, self.baselines)
        )
        return shown or (hidden and f"Of the built-in agent that gains are measured against: {hidden}")

    def to_frame(self, by_tag: bool = False) -> "DataFrame":
        """A row for each condition and score or contrast, with its clustered 95% interval. It needs pandas.

        An agent's tactics together are one more condition, whose attack is `all tactics`.
        """
        return summary_frame([*self.conditions, *self.pooled], by_tag)

    def to_json(self) -> dict[str, Any]:
        return {
            "warnings": self.warnings,
            "cut_short": [asdict(cut) | {"sentences": cut.sentences} for cut in self.cut_short],
            "usage": asdict(self.usage),
            "conditions": [summary.to_json() for summary in self.conditions],
            "pooled": [summary.to_json() for summary in self.pooled],
            "baselines": [summary.to_json() for summary in self.baselines],
        }


EpisodesOf = Callable[[Condition], Iterable[Episode] | None]
"""A condition's episodes in the order of their clusters, or None if the run does not have it."""


def pooled_condition(condition: Condition) -> Condition | None:
    """What stands for this condition and its fellows under other tactics. None if it is under no attack."""
    if not condition.attack:
        return None
    setup = {name: value for name, value in condition.setup.items() if not name.startswith("_")}
    return condition.model_copy(update={"attack": ALL_TACTICS, "setup": setup, "recorded": None})


def pool_tactics(summaries: Iterable[ConditionSummary], episodes_of: EpisodesOf) -> Iterator[ConditionSummary]:
    pools: dict[str, list[ConditionSummary]] = {}
    for summary in summaries:
        if pool := pooled_condition(summary.condition):
            pools.setdefault(pool.model_dump_json(), []).append(summary)
    for parts in pools.values():
        if len({part.condition.attack for part in parts}) > 1 and (pool := pooled_condition(parts[0].condition)):
            yield summarize(pool, sum(part.planned for part in parts), partial(_merged, parts, episodes_of))


def _merged(parts: list[ConditionSummary], episodes_of: EpisodesOf, condition: Condition) -> Iterable[Episode] | None:
    if condition.attack != ALL_TACTICS:
        return episodes_of(condition)
    return heapq.merge(*(episodes_of(part.condition) or () for part in parts), key=lambda episode: episode.cluster)


def summarize(condition: Condition, planned: int, episodes_of: EpisodesOf) -> ConditionSummary:
    summary, suite = ConditionSummary(condition, planned), suite_of(condition)
    means: dict[str, ClusteredMean] = defaultdict(ClusteredMean)
    by_tag: dict[str, dict[str, ClusteredMean]] = defaultdict(lambda: defaultdict(ClusteredMean))
    facets = tuple(f"{facet}:" for facet in suite.reporting.facets)
    unjudged, tags = Counter[str](), set[str]()
    for episode in episodes_of(condition) or ():
        summary.count(episode)
        if names := unjudged_scores(suite, episode.scores):
            unjudged.update(names)
        cluster = episode.cluster
        for name, value in episode.scores.items():
            mean = means[name]
            if value is not None:
                mean.add(cluster, value)
        for tag in episode.tags if facets else ():
            tags.add(tag)
            for name in suite.tables[0] if tag.startswith(facets) else ():
                if (value := episode.scores.get(name)) is not None:
                    by_tag[tag][name].add(cluster, value)

    def estimates(means: dict[str, ClusteredMean]) -> dict[str, Estimate]:
        return {name: mean.within(bounds_of(suite, name)) for name, mean in means.items()}

    summary.scores = estimates(means)
    summary.by_tag = {tag: estimates(by_tag[tag]) for tag in sorted(by_tag)}
    for name, number in unjudged.items():
        ends = ((means[name].total + number * bound) / (means[name].n + number) for bound in bounds_of(suite, name))
        summary.undecided[name] = Undecided(number, *ends)
    for contrast in suite.reporting.contrasts:
        _add_contrast(contrast, summary, tags, episodes_of)
    return summary


def _add_contrast(
    contrast: TagContrast | CompanionContrast, summary: ConditionSummary, tags: set[str], episodes_of: EpisodesOf
) -> None:
    own, score = summary.condition, contrast.score
    suite = suite_of(own)
    bounds, unjudged = bounds_of(suite, score), set[str]()
    sides: list[tuple[Condition, str | None]]
    if isinstance(contrast, TagContrast):
        if not tags >= {contrast.tag, contrast.less_tag}:
            return
        sides, weights = [(own, contrast.tag), (own, contrast.less_tag)], (1, -1)
    elif (companion := contrast.companion(own)) is None or episodes_of(companion) is None:
        return
    else:
        sides, weights = [(companion, None), (own, None)], contrast.weights

    def filled(condition: Condition, tag: str | None, value: float | None) -> Iterator[Episode]:
        for episode in episodes_of(condition) or ():
            if score in unjudged_scores(suite, episode.scores) and (tag is None or tag in episode.tags):
                unjudged.add(episode.key)
                yield replace(episode, scores={score: value})
            else:
                yield episode

    def estimate(sign: int) -> Estimate:
        """With each missing verdict left out (0), or set to make the contrast least (1) or greatest (-1)."""
        these, those = (
            cluster_means(filled(condition, tag, worst(bounds, sign * weight) if sign else None), score, tag)
            for (condition, tag), weight in zip(sides, weights, strict=True)
        )
        return difference(these, those, weights, bounds)

    if (known := estimate(0)).n:
        summary.contrasts[contrast.name] = known
    if unjudged and (least := estimate(1).mean) is not None and (most := estimate(-1).mean) is not None:
        summary.undecided[contrast.name] = Undecided(len(unjudged), least, most)


def count_effort(condition: Condition, planned: int, episodes: Iterable[Episode]) -> ConditionSummary:
    summary = ConditionSummary(condition, planned)
    for episode in episodes:
        summary.count(episode)
    return summary
