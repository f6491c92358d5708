"""Reads a store. Only episodes that are in its plan are returned."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import InputError
from dutybench.core.reporting import Weights
from dutybench.core.task import Task
from dutybench.runs.store.database import format_of
from dutybench.runs.store.rows import Slot, from_row, selected
from dutybench.suites import get_suite, suite_of

_TASKS_KEPT = 256
_ORDER = {"plan": "p.source, p.position, p.task, e.repeat", "cluster": "t.cluster, p.task, e.repeat"}
_JOINED = """plan p CROSS JOIN tasks t ON t.id = p.task
             CROSS JOIN episodes e ON e.task = p.task AND e.condition = p.condition
             LEFT JOIN episodes b ON b.task = p.task AND b.condition = :baseline AND b.repeat = e.repeat"""
_HAS_TAGS = """AND NOT EXISTS (SELECT value FROM json_each(:tags)
               EXCEPT SELECT value FROM json_each((SELECT tags FROM tasks WHERE id = p.task)))"""


class Planned(NamedTuple):
    id: int
    condition: Condition
    episodes: int
    shown: bool
    baseline: int | None


class PlannedTask(NamedTuple):
    row: int
    digest: str
    cluster: str
    tags: list[str]


class Origin(NamedTuple):
    """When a condition was played."""

    condition: Condition
    is_replayed: bool
    """Whether its episodes took the place of earlier ones."""
    is_latest: bool
    """Whether the last command on the folder planned it."""


class Reader:
    def __init__(self, db: sqlite3.Connection, weights: Weights | None = None, tags: Sequence[str] = ()) -> None:
        """With `tags`, it sees only the tasks that have them all."""
        self.db = db
        self._tags = {"tags": json.dumps(list(tags))}
        self._narrowed = _HAS_TAGS if tags else ""
        self._weights = weights
        self._tasks: dict[int | str, Task] = {}

    def conditions(self) -> list[Planned]:
        """Those that only serve as a baseline too."""
        rows = self.db.execute(
            f"""SELECT id, body, total, shown, baseline FROM conditions
                JOIN (SELECT condition, sum(repeats) AS total FROM plan p WHERE 1 {self._narrowed} GROUP BY condition)
                ON condition = id ORDER BY id""",
            self._tags,
        )
        return [Planned(id_, Condition.model_validate_json(body), *rest) for id_, body, *rest in rows]

    def origin(self, planned: Planned) -> Origin:
        replayed, latest = self.db.execute(
            """SELECT attempt > 0, (SELECT max(serial) FROM plan WHERE condition = id) = (SELECT max(serial) FROM plan)
               FROM conditions WHERE id = ?""",
            (planned.id,),
        ).fetchone()
        return Origin(planned.condition, bool(replayed), bool(latest))

    def episodes(
        self, planned: Planned, order: Literal["plan", "cluster"] = "plan", events: bool = False
    ) -> Iterator[Episode]:
        return self._select(planned, f"ORDER BY {_ORDER[order]}", events)

    def planned_tasks(self, planned: Planned, serial: int) -> Iterator[PlannedTask]:
        """Those that one command planned, played or not."""
        query = """SELECT task, digest, cluster, tags FROM plan JOIN tasks ON id = task
                   WHERE condition = ? AND serial = ? ORDER BY task"""
        for row, digest, cluster, tags in self.db.execute(query, (planned.id, serial)):
            yield PlannedTask(row, digest, cluster, json.loads(tags))

    def of_task(self, planned: Planned, row: int, repeats: int) -> Iterator[Episode]:
        return self._select(planned, f"AND p.task = {row:d} AND e.repeat < {repeats:d} ORDER BY e.repeat", False)

    def find(self, key: str, conditions: Sequence[Planned]) -> list[Episode]:
        """The episodes of the task with this id or, failing that, those whose key starts so."""
        for test in ("t.name = :key", "substr(e.key, 1, length(:key)) = :key"):
            if found := [e for p in conditions for e in self._select(p, f"AND {test} ORDER BY e.repeat", True, key)]:
                return found
        raise InputError(f"No episode has the key or task id {key[:60]!r}. `dutybench export` lists them.")

    def _select(self, planned: Planned, clause: str, events: bool, key: str = "") -> Iterator[Episode]:
        reporting = suite_of(planned.condition).reporting
        baseline = reporting.baseline
        columns = selected(format_of(self.db))
        query = f"""SELECT json_extract(b.scores, :score), {columns}, {"e.events" if events else "NULL"}
                    FROM {_JOINED} WHERE p.condition = :condition {self._narrowed} {clause}"""
        values = {"condition": planned.id, "baseline": planned.baseline, "key": key} | self._tags
        for theirs, *row in self.db.execute(query, values | {"score": baseline and f"$.{baseline.score}"}):
            episode = from_row(planned.condition, row)
            if baseline:
                episode.scores |= baseline.gain(episode.scores, theirs)
            if self._weights:
                episode.scores = reporting.reweigh(episode.scores, self._weights)
            yield episode

    def result(self, slot: Slot, condition: Condition) -> Episode | None:
        """What a slot holds, just as it is stored."""
        query = f"""SELECT {selected(format_of(self.db))}, e.events FROM episodes e JOIN tasks t ON t.id = e.task
                    WHERE (e.task, e.condition, e.repeat) = (?, ?, ?)"""
        row = self.db.execute(query, slot).fetchone()
        return from_row(condition, row) if row else None

    def task(self, row_or_digest: int | str) -> Task:
        """The last few are kept, with all that was derived from them."""
        if row_or_digest not in self._tasks:
            if len(self._tasks) == _TASKS_KEPT:
                self._tasks.pop(next(iter(self._tasks))).forget_derived()
            self._tasks[row_or_digest] = self._stored_task(row_or_digest)
        return self._tasks[row_or_digest]

    def _stored_task(self, row_or_digest: int | str) -> Task:
        column = "id" if isinstance(row_or_digest, int) else "digest"
        suite, body = self.db.execute(f"SELECT suite, body FROM tasks WHERE {column} = ?", (row_or_digest,)).fetchone()
        task: Task = get_suite(suite).task_type.from_body(body)
        return task
