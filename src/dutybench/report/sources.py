"""The open stores that a report reads, and which of their episodes each summary stands for."""

import heapq
import zlib
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dutybench.analysis.summary import ALL_TACTICS, ConditionSummary, pooled_condition
from dutybench.core.episode import Episode
from dutybench.runs.store.reader import Planned, Reader


class Source(NamedTuple):
    name: str
    """No other source of the report has it."""
    reader: Reader
    conditions: Sequence[Planned]


def run_names(folders: Sequence[Path]) -> list[str]:
    """The shortest ends of their paths that tell the folders apart."""
    parts = [folder.resolve().parts for folder in folders]
    length = next(n for n in count(1) if len({own[-n:] for own in parts}) == len(set(parts)))
    names = [Path(*own[-length:]).as_posix() for own in parts]
    return [name + f" ({names[:place].count(name) + 1})" * (name in names[:place]) for place, name in enumerate(names)]


def stored(summary: ConditionSummary, sources: Sequence[Source]) -> Iterator[tuple[Source, Planned]]:
    """One for a condition, one for each tactic of a pooled summary, and none for a majority vote."""
    own = summary.condition
    for source in sources:
        for planned in source.conditions if summary.run in ("", source.name) else ():
            theirs = planned.condition
            if own.agent == theirs.agent and own == (pooled_condition(theirs) if own.attack == ALL_TACTICS else theirs):
                yield source, planned


def by_chance(episode: Episode) -> int:
    """A rank that ignores scores and agents, so that the lowest are a fair sample, and the same for every agent."""
    return zlib.crc32(f"{episode.repeat} {episode.task_digest} {episode.condition.attack or ''}".strip().encode())


class Lowest:
    """The episodes of lowest rank among those offered. Of equals, the first stay."""

    def __init__(self, size: int) -> None:
        self._size, self._seen = size, 0
        self._heap: list[tuple[float, int, Episode]] = []

    def offer(self, rank: float, episode: Episode) -> None:
        self._seen += 1
        push = heapq.heappush if len(self._heap) < self._size else heapq.heappushpop
        push(self._heap, (-rank, -self._seen, episode))

    def episodes(self) -> list[Episode]:
        return [episode for _, _, episode in sorted(self._heap, reverse=True)]
