"""The page's links to episodes. Making one has the page hold what it leads to, so that none is a dead end."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from dutybench.analysis.summary import ConditionSummary, pooled_condition
from dutybench.core.episode import Episode
from dutybench.report.answer.parts import Example
from dutybench.report.labels import figure
from dutybench.report.page.page_statistics import BINS, EXAMPLES, Band, PageStatistics, rank
from dutybench.suites import suite_of


class Listed(NamedTuple):
    stats: PageStatistics
    episode: Episode

    @property
    def link(self) -> str:
        return self.episode.key + self.stats.suffix


class Links:
    """A method gives an address in the page, or None where there is no such episode."""

    def __init__(self, all_stats: Sequence[PageStatistics]) -> None:
        self._all = all_stats
        self._parts: dict[int, list[PageStatistics]] = {}
        self.needed: dict[str, Listed] = {}
        """The episodes whose transcripts the page must hold."""
        self.wanted: dict[str, Listed] = {}
        """Further ones behind the same links, which it must list."""

    def parts(self, own: ConditionSummary) -> list[PageStatistics]:
        """The one condition that a summary stands for, or each of its pooled tactics."""
        if id(own) not in self._parts:
            self._parts[id(own)] = [stats for stats in self._all if stats.summary is own] or [
                stats
                for stats in self._all
                if stats.summary.run == own.run and stats.summary.condition.agent == own.condition.agent
                if own.condition in (stats.summary.condition, pooled_condition(stats.summary.condition))
            ]
        return self._parts[id(own)]

    def to_all(self, own: ConditionSummary, score: str | None = None, highest_first: bool = False) -> str | None:
        found = (Listed(stats, episode) for stats in self.parts(own) for episode in stats.worst[:1])
        return self._to_list(own, found, score=score, down="1" * highest_first)

    def to_band(self, own: ConditionSummary, band: Band) -> str | None:
        (score, place), suite = band, suite_of(own.condition)
        percent = suite.reporting.percent(score)
        least = figure(place / BINS, percent) if place else None
        most = figure((place + 1) / BINS - (0.001 if percent else 0.01), percent) if place < BINS - 1 else None
        found = (Listed(stats, episode) for stats in self.parts(own) for episode in stats.in_band.get(band, ()))
        return self._to_list(own, found, score=score, min=least, max=most)

    def to_failures(self, own: ConditionSummary, checks: Sequence[str]) -> str | None:
        """To the episodes that failed any of these checks."""
        return self._to_list(own, self.failures(own, checks), check=",".join(checks))

    def failures(self, own: ConditionSummary, checks: Sequence[str]) -> list[Listed]:
        """The worst few."""
        found = (Listed(s, e) for s in self.parts(own) for check in checks for e in s.examples.get(check, ()))
        return sorted(found, key=lambda entry: rank(entry.episode))[:EXAMPLES]

    def to_examples(self, *examples: Example) -> str:
        """Two open side by side."""
        found = (
            next(Listed(s, s.named[e.key]) for s in self._all if s.source.name == e.run and e.key in s.named)
            for e in examples
        )
        return self.to_episodes(*found, origin="answer")

    def to_episodes(self, *entries: Listed, origin: str) -> str:
        """`origin` is the part of the page that the way back leads to."""
        self.needed |= {entry.link: entry for entry in entries}
        opened = dict(zip(("episode", "beside"), (entry.link for entry in entries), strict=False))
        return "#" + urlencode({"condition": entries[0].stats.number, **opened, "from": origin})

    def _to_list(self, own: ConditionSummary, found: Iterable[Listed], **filters: str | None) -> str | None:
        if not (entries := list(found)):
            return None
        self.needed.setdefault(entries[0].link, entries[0])
        self.wanted |= {entry.link: entry for entry in entries[1:EXAMPLES]}
        fields = {"condition": self.numbers(own)} | {name: value for name, value in filters.items() if value}
        return "#" + urlencode(fields, safe=",")

    def numbers(self, own: ConditionSummary) -> str:
        return ",".join(str(stats.number) for stats in self.parts(own))
