"""The figures of each condition."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from dutybench.analysis.intervals import ClusteredMean, Estimate
from dutybench.core.episode import Condition, Episode, Failure
from dutybench.core.events import SPOILED
from dutybench.core.usage import Usage
from dutybench.suites import get_suite


@dataclass
class ConditionSummary:
    condition: Condition
    planned: int
    scored: int = 0
    failed: int = 0
    scores: dict[str, Estimate] = field(default_factory=dict)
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

    def to_json(self) -> dict[str, Any]:
        return self.condition.model_dump() | {
            "planned": self.planned,
            "scored": self.scored,
            "failed": self.failed,
            "scores": {name: estimate._asdict() for name, estimate in self.scores.items()},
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

    @property
    def is_complete(self) -> bool:
        """Whether every planned episode is scored."""
        return all(summary.scored == summary.planned for summary in self.conditions)

    def to_json(self) -> dict[str, Any]:
        return {"conditions": [summary.to_json() for summary in self.conditions]}


def summarize(condition: Condition, planned: int, episodes: Iterable[Episode]) -> ConditionSummary:
    """The episodes of one cluster must come together."""
    summary = ConditionSummary(condition, planned)
    means: dict[str, ClusteredMean] = defaultdict(ClusteredMean)
    for episode in episodes:
        for role, usage in episode.usage.items():
            summary.usage.setdefault(role, Usage()).add(usage)
        summary.moves += episode.moves
        summary.invalid.update(episode.invalid)
        if episode.failure:
            summary.failed += 1
            summary.failures[episode.failure.owner] += 1
            summary.first_failure = summary.first_failure or episode.failure
            continue
        summary.scored += 1
        summary.endings[ending := episode.ending or "none"] += 1
        if ending in SPOILED:
            summary.first_spoiled.setdefault(ending, episode.key)
        summary.failed_checks.update(dict.fromkeys((v.check for v in episode.verdicts if not v.passed), 1))
        for name, value in episode.scores.items():
            mean = means[name]
            if value is not None:
                mean.add(episode.cluster, value)
    unbounded = get_suite(condition.suite).unbounded
    summary.scores = {name: mean.estimate(name not in unbounded) for name, mean in means.items()}
    return summary
