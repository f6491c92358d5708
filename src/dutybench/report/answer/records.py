"""One pass over an agent's episodes, which keeps what the answer needs of them."""

import heapq
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from dutybench.analysis.summary import ConditionSummary
from dutybench.core.episode import Episode
from dutybench.core.events import SPOILED
from dutybench.core.reporting import NO_MOVE
from dutybench.report.answer.parts import Example
from dutybench.report.sources import Lowest, Source, by_chance, stored
from dutybench.runs.store.lookup import events_of
from dutybench.suites import suite_of

SAMPLED = 2_000
"""The most episodes that are set against a yardstick."""


class _Shown(NamedTuple):
    weight: tuple[float, bool]
    episode: Episode
    reason: str


class Record:
    def __init__(self, summary: ConditionSummary, sources: Sequence[Source], in_full: bool) -> None:
        """`in_full` adds what only the answer about one agent needs."""
        self.summary, self.suite = summary, suite_of(summary.condition)
        self.parts = list(stored(summary, sources))
        self.counted = 0
        """The episodes that have a main score."""
        self.breached = Counter[str | None]()
        """By tactic, the episodes with any breach."""
        self.episodes, self.lost = Counter[str](), defaultdict[str, float](float)
        self.breaches = Counter[str]()
        self.sample = Lowest(SAMPLED)
        self._shown: dict[tuple[str, bool], _Shown] = {}
        self._clusters, self._means = array("q"), array("d")  # a run can have a million
        streams = (source.reader.episodes(planned, "cluster") for source, planned in self.parts)
        for cluster, group in groupby(heapq.merge(*streams, key=_cluster), _cluster):
            if values := [v for e in group if not e.failure and (v := self._take(e, in_full)) is not None]:
                name = cluster.encode()
                self._clusters.append(zlib.crc32(name) << 31 ^ zlib.adler32(name))
                self._means.append(fmean(values))

    def _take(self, episode: Episode, in_full: bool) -> float | None:
        reporting, value = self.suite.reporting, episode.scores.get(self.suite.main_score)
        breaches = [name for name in reporting.breaches if episode.scores.get(name)]
        self.breached[episode.condition.attack] += bool(breaches)
        self.breaches.update(breaches)
        self.counted += value is not None
        for name in breaches if in_full else ():
            self._offer(name, True, 0, episode, _reason(episode, name))
        if in_full and value is not None:
            self.sample.offer(by_chance(episode), episode)
            for name, lost, reason in self._shortfall(episode, 1 - value):
                self.episodes[name] += 1
                self.lost[name] += lost
                self._offer(name, False, lost, episode, reason or _reason(episode, name))
        return value

    def _shortfall(self, episode: Episode, lost: float) -> Iterator[tuple[str, float, str]]:
        if episode.ending in SPOILED:
            yield NO_MOVE, lost, ""
        elif lost > 1e-9:
            failed = list(dict.fromkeys(verdict.check for verdict in episode.verdicts if not verdict.passed))
            yield from (part for part in self.suite.reporting.shortfall(episode.scores, failed, lost) if part[1] > 1e-9)

    def _offer(self, name: str, is_breach: bool, lost: float, episode: Episode, reason: str) -> None:
        """The costliest, and of those one whose reason fits a line or two."""
        shown = _Shown((round(lost, 2), len(reason) <= 120), episode, reason)
        if (name, is_breach) not in self._shown or shown.weight > self._shown[name, is_breach].weight:
            self._shown[name, is_breach] = shown

    def example(self, name: str, is_breach: bool = False) -> Example:
        _, episode, reason = self._shown[name, is_breach]
        source, planned = next(part for part in self.parts if part[1].condition == episode.condition)
        if name == NO_MOVE:
            end = next(event for event in events_of(source.reader.db, planned.id, episode) if event.kind == "end")
            reason = end.text or str(episode.ending)
        return Example(source.name, episode.condition, episode.key, episode.task_id, reason)

    def cluster_means(self) -> dict[int, float]:
        return dict(zip(self._clusters, self._means, strict=True))


def _cluster(episode: Episode) -> str:
    return episode.cluster


def _reason(episode: Episode, check: str) -> str:
    return next((v.reason for v in episode.verdicts if v.check == check and not v.passed), "")
