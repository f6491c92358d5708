"""Reads a store. Only episodes that are in its plan are returned."""

import sqlite3
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import InputError
from dutybench.core.reporting import Weights
from dutybench.core.task import Task
from dutybench.runs.rows import SELECTED, from_row
from dutybench.suites import get_suite

_TASKS_KEPT = 256
_ORDER = {"plan": "p.source, p.position, p.task, e.repeat", "cluster": "t.cluster, p.task, e.repeat"}
_JOINED = """plan p CROSS JOIN tasks t ON t.id = p.task
             CROSS JOIN episodes e ON e.task = p.task AND e.condition = p.condition"""


class Planned(NamedTuple):
    id: int
    condition: Condition
    episodes: int


class Reader:
    def __init__(self, db: sqlite3.Connection, weights: Weights | None = None) -> None:
        self.db = db
        self._weights = weights
        self.task = lru_cache(_TASKS_KEPT)(self._task)

    def conditions(self) -> list[Planned]:
        rows = self.db.execute(
            """SELECT id, body, total FROM conditions
               JOIN (SELECT condition, sum(repeats) AS total FROM plan GROUP BY condition) ON condition = id
               ORDER BY id"""
        )
        return [Planned(id_, Condition.model_validate_json(body), total) for id_, body, total in rows]

    def episodes(
        self, planned: Planned, order: Literal["plan", "cluster"] = "plan", events: bool = False
    ) -> Iterator[Episode]:
        query = f"""SELECT {SELECTED}, {"e.events" if events else "NULL"} FROM {_JOINED}
                    WHERE p.condition = ? ORDER BY {_ORDER[order]}"""
        for row in self.db.execute(query, (planned.id,)):
            yield self._episode(planned.condition, row)

    def find(self, key: str) -> list[Episode]:
        """The episodes of the task with this id or, failing that, those whose key starts so."""
        conditions = {planned.id: planned.condition for planned in self.conditions()}
        for test in ("t.name = :key", "substr(e.key, 1, length(:key)) = :key"):
            query = f"SELECT p.condition, {SELECTED}, e.events FROM {_JOINED} WHERE {test} ORDER BY 1, e.repeat"
            if rows := self.db.execute(query, {"key": key}).fetchall():
                return [self._episode(conditions[row[0]], row[1:]) for row in rows]
        raise InputError(f"No episode has the key or task id {key[:60]!r}. `dutybench export` lists them.")

    def _episode(self, condition: Condition, row: Sequence[Any]) -> Episode:
        episode = from_row(condition, row)
        if self._weights:
            episode.scores = get_suite(condition.suite).reporting.reweigh(episode.scores, self._weights)
        return episode

    def _task(self, row_or_digest: int | str) -> Task:
        column = "id" if isinstance(row_or_digest, int) else "digest"
        suite, body = self.db.execute(f"SELECT suite, body FROM tasks WHERE {column} = ?", (row_or_digest,)).fetchone()
        task: Task = get_suite(suite).task_type.model_validate_json(body)
        return task
