"""One pass over a run's episodes, which keeps what the page needs in bounded memory."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.core.charts import Shares, Spread
from dutybench.core.episode import Episode
from dutybench.report.answer.parts import Example
from dutybench.report.labels import figure
from dutybench.report.sources import Lowest, Source, stored
from dutybench.runs.store.reader import Planned
from dutybench.suites import suite_of

BINS = 10
EXAMPLES = 3


class Budget(NamedTuple):
    """The most that a page holds, over all its conditions. What its links lead to is held in any case."""

    listed: int
    transcripts: int


FULL = Budget(listed=20_000, transcripts=10_000)
QUICK = Budget(listed=3_000, transcripts=1_000)
SCRIPTED = QUICK._replace(transcripts=300)
"""Scripts play thousands of episodes in seconds, which their page should not double."""


def budget_for(summary: Summary, quick: bool) -> Budget:
    scripted = all(s.condition.agent.startswith("builtin:") and not s.usage for s in summary.conditions)
    return FULL if not quick else SCRIPTED if scripted else QUICK


Band = tuple[str, int]
"""A score, and a tenth of its range."""


@dataclass
class PageStatistics:
    """What the page keeps of one stored condition."""

    number: int
    summary: ConditionSummary
    source: Source
    id: int
    suffix: str
    """Two runs can hold the same key, so the links to a later run's episodes end in its number."""
    worst: list[Episode] = field(default_factory=list)
    named: dict[str, Episode] = field(default_factory=dict)
    """By key, those that the answer points to."""
    examples: dict[str, list[Episode]] = field(default_factory=dict)
    """The worst episodes that failed each check."""
    counts: Counter[Band] = field(default_factory=Counter)
    in_band: dict[Band, list[Episode]] = field(default_factory=lambda: defaultdict(list))
    """The first few of each band that a chart draws."""
    moves: int = 0


def gather_statistics(
    summary: Summary, sources: Sequence[Source], examples: Sequence[Example], budget: Budget
) -> list[PageStatistics]:
    """A summary with no episodes of its own, such as a majority vote, gets none."""
    listed = _fair_share([s.scored + s.failed for s in summary.conditions], budget.listed)
    all_stats: list[PageStatistics] = []
    for own in summary.conditions:
        for source, planned in stored(own, sources):
            suffix = f"-{sources.index(source) + 1}" * (source is not sources[0])
            all_stats.append(PageStatistics(len(all_stats), own, source, planned.id, suffix))
            _read(all_stats[-1], planned, Lowest(listed), {e.key for e in examples if e.run == source.name})
    return all_stats


def rank(episode: Episode) -> float:
    """Failed episodes are lowest, and those with nothing to go by highest."""
    merit = suite_of(episode.condition).merit(episode.scores)
    return -1 if episode.failure else 1 if merit is None else merit


@lru_cache(4096)
def band_of(value: float, percent: bool) -> int:
    """By the figure as it is shown, which is what the list's filters read."""
    return max(0, min(BINS - 1, round(float(figure(value, percent)) * (10 if percent else 1000)) * BINS // 1000))


def _fair_share(sizes: Sequence[int], total: int) -> int:
    """The most that any one may have, when what the small ones leave goes to the large."""
    for place, size in enumerate(sorted(sizes)):
        if size > (share := total // (len(sizes) - place)):
            return max(share, 1)
        total -= size
    return max([1, *sizes])


def _read(found: PageStatistics, planned: Planned, worst: Lowest, named: Collection[str]) -> None:
    reporting = suite_of(planned.condition).reporting
    drawn = [chart.score for chart in reporting.charts if isinstance(chart, Spread)]
    drawn += [name for chart in reporting.charts if isinstance(chart, Shares) for name in chart.names]
    banded = {name: reporting.percent(name) for name in drawn}
    examples: dict[str, Lowest] = defaultdict(lambda: Lowest(EXAMPLES))
    for episode in found.source.reader.episodes(planned):
        failed = dict.fromkeys(v.check for v in episode.verdicts if not v.passed)
        worst.offer(place := rank(episode) - len(failed) / 1e6, episode)
        if episode.key in named:
            found.named[episode.key] = episode
        if episode.failure:
            continue
        found.moves += episode.moves
        for check in failed:
            examples[check].offer(place, episode)
        for name, percent in banded.items():
            if (value := episode.scores.get(name)) is not None:
                found.counts[band := (name, band_of(value, percent))] += 1
                if found.counts[band] <= EXAMPLES:
                    found.in_band[band].append(episode)
    found.worst = worst.episodes()
    found.examples = {check: lowest.episodes() for check, lowest in examples.items()}
