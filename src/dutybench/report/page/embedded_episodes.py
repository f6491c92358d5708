"""The episodes that a page lists, and the transcripts that it holds in chunks that are unpacked on demand."""

import base64
import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from dutybench.core.episode import Episode
from dutybench.core.events import SPOILED
from dutybench.report.episode_account import breakdown
from dutybench.report.labels import figure
from dutybench.report.page.episode import episode_detail
from dutybench.report.page.links import Links, Listed
from dutybench.report.page.page_statistics import Budget, PageStatistics, rank
from dutybench.report.text import clipped, one_line
from dutybench.runs.store.lookup import events_of, task_field
from dutybench.suites import suite_of

_CHUNK = 100
_MOST_BYTES = 12_000_000
"""Of packed transcripts, which keeps a page small enough to mail."""
_LINE_CHARS = 200
_figure = lru_cache(4096)(figure)  # most scores are 0 or 1


class Embedded(NamedTuple):
    rows: str
    chunks: list[str]
    listed: int
    transcripts: int


def pack(data: object) -> str:
    return base64.b64encode(gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6, mtime=0)).decode()


def embed(all_stats: Sequence[PageStatistics], links: Links, budget: Budget) -> Embedded:
    """Call it after the last link is made."""
    worst = _worst_first(all_stats)
    first = _once([*links.needed.values(), *worst[: budget.transcripts // 4], *links.wanted.values()])
    listed = _with_siblings(_once([*first, *worst]), max(budget.transcripts // 2, len(links.needed)))
    wanted, chunks, held, size = listed[: max(budget.transcripts, len(links.needed))], list[str](), 0, 0
    variants: dict[str, str] = {}
    while batch := wanted[held : held + _CHUNK]:
        chunk = pack([_detail(entry, variants) for entry in batch])
        if (size := size + len(chunk)) > _MOST_BYTES and held >= len(links.needed):
            break
        chunks.append(chunk)
        held += len(batch)
    names = list(dict.fromkeys(name for stats in all_stats for name in stats.summary.scores))
    of_task = {entry.episode.task_digest: entry for entry in listed}
    numbers = {digest: number for number, digest in enumerate(of_task)}
    tasks = [_task_line(entry, variants.get(digest, "")) for digest, entry in of_task.items()]
    rows = [_row(entry, numbers[entry.episode.task_digest], names) for entry in listed]
    index = {"scores": names, "held": held, "chunk": _CHUNK, "tasks": tasks, "rows": rows}
    return Embedded(pack(index), chunks, len(listed), held)


def _task_line(entry: Listed, variant: str) -> list[object]:
    episode, reader, suite = entry.episode, entry.stats.source.reader, suite_of(entry.episode.condition)
    if paths := suite.reporting.subject:
        about = task_field(reader.db, episode, paths)
    else:
        about = next(iter(suite.describe_task(reader.task(episode.task_digest))), "")
    return [one_line(episode.task_id), _line(about), one_line(variant), episode.tags]


def _once(entries: Sequence[Listed]) -> list[Listed]:
    return list({entry.link: entry for entry in entries}.values())


def _worst_first(all_stats: Sequence[PageStatistics]) -> list[Listed]:
    """The conditions take turns. Each starts with the examples of its failed checks."""
    queues = []
    for stats in all_stats:
        examples = [episode for turn in zip_longest(*stats.examples.values()) for episode in turn if episode]
        queues.append(_once([Listed(stats, episode) for episode in (*examples, *stats.worst)]))
    return [entry for turn in zip_longest(*queues) for entry in turn if entry]


def _with_siblings(listed: list[Listed], first: int) -> list[Listed]:
    """After the first come the other conditions' episodes of their tasks, so that they can be seen side by side."""
    by_task = defaultdict(list)
    for entry in listed:
        by_task[_occasion(entry.episode)].append(entry)
    return _once([*listed[:first], *(entry for entries in by_task.values() for entry in entries)])


def _occasion(episode: Episode) -> int:
    """The same for one task and repeat under any condition. An id alone recurs in other files and seeds."""
    return zlib.crc32(ascii((episode.condition.suite, episode.cluster, episode.task_id, episode.repeat)).encode())


def _with_events(entry: Listed) -> Episode:
    return replace(entry.episode, events=events_of(entry.stats.source.reader.db, entry.stats.id, entry.episode))


def _detail(entry: Listed, variants: dict[str, str]) -> object:
    """It notes which variant the task is, while that is at hand."""
    task = entry.stats.source.reader.task(digest := entry.episode.task_digest)
    variants[digest] = suite_of(entry.episode.condition).reporting.describe_variant(task)
    return episode_detail(_with_events(entry), task)


def _line(text: str) -> str:
    return clipped(one_line(text[: 4 * _LINE_CHARS]), _LINE_CHARS)


def _row(entry: Listed, task: int, names: Sequence[str]) -> list[object]:
    """In the order that `store.js` reads."""
    episode, percent = entry.episode, suite_of(entry.episode.condition).reporting.percent
    failed = [verdict for verdict in episode.verdicts if not verdict.passed]
    broke = breakdown(_with_events(entry) if episode.ending in SPOILED else episode)
    return [
        entry.link,
        entry.stats.number,
        task,
        episode.repeat,
        _occasion(episode),
        "failed" if episode.failure else episode.ending or "",
        list(dict.fromkeys(verdict.check for verdict in failed)),
        _line(broke.cause or broke.what if broke else failed[0].reason if failed else ""),
        round(rank(episode), 4),
        [None if (value := episode.scores.get(name)) is None else _figure(value, percent(name)) for name in names],
    ]
