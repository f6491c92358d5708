"""Single episodes of a store, found by their place and without a scan."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any

from dutybench.core.episode import Episode
from dutybench.core.events import Event
from dutybench.core.scores import Scores
from dutybench.runs.store.rows import events_from_json


def events_of(db: sqlite3.Connection, condition: int, episode: Episode) -> list[Event]:
    return events_from_json(_column(db, "events", condition, episode))


def scores_beside(db: sqlite3.Connection, condition: int, episode: Episode) -> Scores:
    """The stored scores of another condition on this episode's task and luck. Empty if it has none."""
    scores: Scores = json.loads(_column(db, "scores", condition, episode) or "{}")
    return scores


def task_field(db: sqlite3.Connection, episode: Episode, paths: Sequence[str]) -> str:
    """The first of these fields that an episode's task has, without the cost of reading the whole task."""
    query = f"SELECT {', '.join('json_extract(body, ?)' for _ in paths)} FROM tasks WHERE digest = ?"
    values = db.execute(query, (*(f"$.{path}" for path in paths), episode.task_digest)).fetchone()
    return str(next(filter(None, values), ""))


def _column(db: sqlite3.Connection, name: str, condition: int, episode: Episode) -> Any:
    row = db.execute(
        f"""SELECT {name} FROM episodes
            WHERE task = (SELECT id FROM tasks WHERE digest = ?) AND condition = ? AND repeat = ?""",
        (episode.task_digest, condition, episode.repeat),
    ).fetchone()
    return row and row[0]
