"""Episodes as rows: CSV for a spreadsheet, or a frame for pandas."""

import csv
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from typing import IO, TYPE_CHECKING

from dutybench.analysis.frames import Row, condition_columns, frame
from dutybench.core.episode import ROLES, Episode
from dutybench.report.text import one_line

if TYPE_CHECKING:
    from pandas import DataFrame

_FORMULA_STARTS = ("=", "+", "-", "@")
_ALWAYS = ("key", "suite", "task_id", "repeat", "agent", "counterparty", "status", "ending")


def write_csv(file: IO[str], episodes: Callable[[], Iterable[Episode]]) -> None:
    """It reads the episodes twice, first to learn the columns, and holds none of them."""
    write_rows(file, lambda: map(_row, episodes()), _ALWAYS)


def write_rows(file: IO[str], rows: Callable[[], Iterable[Row]], first: Iterable[str]) -> None:
    """Text stays text in a spreadsheet, and numbers keep every digit."""
    columns, is_ascii = dict.fromkeys(first), True
    for row in map(_cells, rows()):
        columns |= dict.fromkeys(row)
        is_ascii = is_ascii and all(value.isascii() for value in row.values() if isinstance(value, str))
    # Without this mark Excel misreads accents. Where there are none, it would only trip other readers.
    file.write("" if is_ascii else "\ufeff")
    writer = csv.DictWriter(file, list(columns), lineterminator="\n", extrasaction="ignore")
    writer.writeheader()
    writer.writerows(map(_cells, rows()))


def episode_frame(episodes: Iterable[Episode]) -> "DataFrame":
    floats = set[str]()

    def rows() -> Iterator[Row]:
        for episode in episodes:
            floats.update(episode.scores, (name for name in _spent(episode) if not name.endswith("_calls")))
            moves = {"valid_moves": episode.moves, "invalid_moves": episode.invalid.get("agent", 0)}
            yield {"cluster": episode.cluster} | moves | _row(episode)

    return frame(rows(), _ALWAYS, floats)


def _row(episode: Episode) -> Row:
    labels: Row = {
        "key": episode.key,
        "task_id": episode.task_id,
        "repeat": episode.repeat,
        "status": episode.status,
        "ending": episode.ending,
        **condition_columns(episode.condition),
        "tags": episode.tags,
        "failed_checks": tuple(dict.fromkeys(v.check for v in episode.verdicts if not v.passed)),
        "failure_owner": episode.failure and episode.failure.owner,
        "failure_message": episode.failure and episode.failure.message,
    }
    calls = dict.fromkeys(ROLES, 0) | {role: usage.calls for role, usage in episode.usage.items()}
    counts = {f"{role}_calls": number for role, number in calls.items()}
    return labels | episode.scores | counts | _spent(episode) | {"edition": episode.condition.edition}


def _spent(episode: Episode) -> Row:
    return {f"{role}_{name}": value for role, usage in episode.usage.items() for name, value in asdict(usage).items()}


def _cells(row: Row) -> Row:
    joined = ((name, "; ".join(value) if isinstance(value, tuple) else value) for name, value in row.items())
    return {name: _as_text(value) if isinstance(value, str) else value for name, value in joined}


def _as_text(value: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = one_line(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
