"""One pass over a run's episodes, which keeps what the page needs in bounded memory."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.core.charts import Spread
from dutybench.core.episode import Episode
from dutybench.report.sources import Lowest, Source, by_chance
from dutybench.runs.store.reader import Planned
from dutybench.suites import suite_of

BINS = 10
_EXAMPLES = 3


class Budget(NamedTuple):
    """The most that a page holds or does, over all its conditions."""

    listed: int
    transcripts: int
    paired: int
    """Episodes that are set against a stored yardstick."""
    played: int
    """Episodes that a yardstick plays for the page."""


FULL = Budget(listed=20_000, transcripts=10_000, paired=20_000, played=2_000)
QUICK = Budget(listed=3_000, transcripts=1_000, paired=3_000, played=400)
SCRIPTED = QUICK._replace(transcripts=300)
"""Scripts play thousands of episodes in seconds, which their page should not double."""


def budget_for(summary: Summary, quick: bool) -> Budget:
    scripted = all(s.condition.agent.startswith("builtin:") and not s.usage for s in summary.conditions)
    return FULL if not quick else SCRIPTED if scripted else QUICK


@dataclass
class PageStatistics:
    """What the page keeps of one condition."""

    number: int
    summary: ConditionSummary
    source: Source
    id: int
    worst: list[Episode] = field(default_factory=list)
    sample: list[Episode] = field(default_factory=list)
    """Scored episodes in an order that ignores their scores, so that every start of it is a fair sample."""
    examples: dict[str, list[Episode]] = field(default_factory=dict)
    """The worst episodes that failed each check."""
    bins: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))


def gather_statistics(summary: Summary, sources: Sequence[Source], budget: Budget) -> list[PageStatistics]:
    """A summary with no episodes of its own, such as a majority vote, gets none."""
    stored = [(source, planned) for source in sources for planned in source.conditions]
    sizes = [s.scored + s.failed for s in summary.conditions]
    listed, paired = _fair_share(sizes, budget.listed), _fair_share(sizes, budget.paired)
    all_stats: list[PageStatistics] = []
    for own in summary.conditions:
        place = next((place for place, (_, p) in enumerate(stored) if p.condition == own.condition), None)
        if place is not None:
            source, planned = stored.pop(place)
            all_stats.append(PageStatistics(len(all_stats), own, source, planned.id))
            _read(all_stats[-1], planned, Lowest(listed), Lowest(paired))
    return all_stats


def _fair_share(sizes: Sequence[int], total: int) -> int:
    """The most that any one may have, when what the small ones leave goes to the large."""
    for place, size in enumerate(sorted(sizes)):
        if size > (share := total // (len(sizes) - place)):
            return max(share, 1)
        total -= size
    return max([1, *sizes])


def _read(found: PageStatistics, planned: Planned, worst: Lowest, sample: Lowest) -> None:
    suite = suite_of(planned.condition)
    spread = [chart.score for chart in suite.reporting.charts if isinstance(chart, Spread)]
    examples: dict[str, Lowest] = defaultdict(lambda: Lowest(_EXAMPLES))
    for episode in found.source.reader.episodes(planned):
        failed, score = {v.check for v in episode.verdicts if not v.passed}, episode.scores.get(suite.main_score)
        rank = -1 if episode.failure else (1 if score is None else score) - len(failed) / 1e6
        worst.offer(rank, episode)
        if episode.failure:
            continue
        sample.offer(by_chance(episode), episode)
        for check in failed:
            examples[check].offer(rank, episode)
        for name in spread:
            if (value := episode.scores.get(name)) is not None:
                found.bins[name][max(0, min(BINS - 1, int(round(value, 4) * BINS)))] += 1
    found.worst, found.sample = worst.episodes(), sample.episodes()
    found.examples = {check: lowest.episodes() for check, lowest in examples.items()}
