"""Writes plans and results to a store.

The plan says which episodes count. An episode that leaves the plan (its task was edited, or an
unversioned agent was run again) stays in the file, and is no longer reported.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dutybench.core.episode import Condition
from dutybench.core.events import SPOILED
from dutybench.core.task import Task
from dutybench.runs.store.database import transaction
from dutybench.runs.store.rows import COLUMNS, IS_DONE, Row, Slot, condition_body, to_json

_PAGE = 500
"""About this many episodes are looked up at once."""


class StoredCondition(NamedTuple):
    id: int
    identity: str
    """What the condition contributes to its episodes' keys."""


def source_digest(name: str) -> str:
    """A path is not ours to store."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:20]


class Writer:
    """One run's writes. Plan inside one `transaction`, so that a refused plan leaves no trace."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.serial = self._one("SELECT coalesce(max(serial), 0) + 1 FROM plan")
        """Marks this run's rows in the plan."""

    def add_condition(self, condition: Condition, afresh: bool = False) -> StoredCondition:
        """With `afresh`, the condition's earlier episodes are set aside and not reused."""
        body = condition_body(condition)
        latest = self.db.execute(
            "SELECT id, attempt FROM conditions WHERE body = ? ORDER BY attempt DESC", (body,)
        ).fetchone()
        if latest and not afresh:
            return StoredCondition(latest[0], f"{body}{latest[1]}")
        if latest:
            self.db.execute("DELETE FROM plan WHERE condition = ?", (latest[0],))
        attempt = latest[1] + 1 if latest else 0
        row = self._one("INSERT INTO conditions (body, attempt) VALUES (?, ?) RETURNING id", body, attempt)
        return StoredCondition(row, f"{body}{attempt}")

    def show(self, condition: int, baseline: int | None = None) -> None:
        """Have the condition reported. One that only serves as a baseline is not."""
        self.db.execute("UPDATE conditions SET shown = 1, baseline = ? WHERE id = ?", (baseline, condition))

    def add_source(self, name: str) -> int:
        digest = source_digest(name)
        self.db.execute("INSERT OR IGNORE INTO sources (name) VALUES (?)", (digest,))
        return self._one("SELECT id FROM sources WHERE name = ?", digest)

    def add_task(self, task: Task) -> int:
        if known := self.db.execute("SELECT id FROM tasks WHERE digest = ?", (task.digest,)).fetchone():
            return int(known[0])
        added = self.db.execute(
            "INSERT INTO tasks (digest, suite, name, cluster, tags, body) VALUES (?, ?, ?, ?, ?, ?)",
            (task.digest, task.suite, task.id, task.cluster, to_json(task.tags), task.body),
        )
        assert added.lastrowid is not None  # RETURNING would cost as much as the insert
        return added.lastrowid

    def plan(self, task: int, conditions: Iterable[int], repeats: int, source: int, position: int) -> None:
        self.db.executemany(
            """INSERT INTO plan VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
               repeats = max(repeats, excluded.repeats), source = excluded.source,
               position = excluded.position, serial = excluded.serial""",
            [(task, condition, repeats, source, position, self.serial) for condition in conditions],
        )

    def retire_edited_tasks(self) -> None:
        """Drop from the plan each older task whose source now has another under its id."""
        if self.serial > 1:
            self.db.execute(
                """DELETE FROM plan WHERE serial < :now
                   AND (condition, source, (SELECT name FROM tasks WHERE id = task)) IN (
                       SELECT condition, source, name FROM plan JOIN tasks ON id = task WHERE serial = :now)""",
                {"now": self.serial},
            )

    def progress(self, repeats: int) -> tuple[int, int]:
        """How many episodes this run planned, and how many of them are already scored."""
        planned = self._one("SELECT count(*) FROM plan WHERE serial = ?", self.serial) * repeats
        scored = self._one(
            f"""SELECT count(*) FROM plan JOIN episodes USING (task, condition)
               WHERE serial = ? AND repeat < ? AND {IS_DONE}""",
            self.serial, repeats,
        )  # fmt: skip
        return planned, scored

    def planned(self, conditions: Sequence[int]) -> int:
        """How many tasks this run planned under these conditions."""
        query = f"SELECT count(*) FROM plan WHERE serial = ? AND condition IN ({','.join('?' * len(conditions))})"
        return self._one(query, self.serial, *conditions)

    def pending(self, conditions: Sequence[int], repeats: int) -> Iterator[Slot]:
        """This run's episodes that are unplayed, failed or not judged yet. No cursor stays open across a write."""
        marks, after = ",".join("?" * len(conditions)), (0, 0)
        size = max(1, _PAGE // repeats)
        while page := self.db.execute(
            f"""SELECT task, condition, (SELECT group_concat(repeat) FROM episodes e
                    WHERE e.task = p.task AND e.condition = p.condition AND {IS_DONE})
                FROM plan p WHERE (task, condition) > (?, ?)
                AND serial = ? AND +condition IN ({marks}) ORDER BY task, condition LIMIT {size}""",
            (*after, self.serial, *conditions),
        ).fetchall():
            after = page[-1][:2]
            for task, condition, listed in page:
                scored = set(map(int, listed.split(","))) if listed else ()
                yield from (Slot(task, condition, repeat) for repeat in range(repeats) if repeat not in scored)

    def stored_task(self, row: int) -> tuple[str, str]:
        """A task's digest and JSON."""
        digest, body = self.db.execute("SELECT digest, body FROM tasks WHERE id = ?", (row,)).fetchone()
        return digest, body

    def holds(self, slot: Slot) -> bool:
        return bool(self._one("SELECT count(*) FROM episodes WHERE (task, condition, repeat) = (?, ?, ?)", *slot))

    def has_spoiled(self, conditions: Sequence[int]) -> bool:
        """Whether the agent spoiled an episode that counts under one of these conditions."""
        query = """SELECT count(*) FROM episodes JOIN plan USING (task, condition)
                   WHERE condition IN (SELECT value FROM json_each(?)) AND ending IN (SELECT value FROM json_each(?))"""
        return bool(self._one(query, to_json(conditions), to_json(sorted(SPOILED))))

    def save(self, rows: Sequence[Row]) -> None:
        with transaction(self.db):
            self.insert(rows)

    def insert(self, rows: Iterable[Row]) -> None:
        marks = ",".join("?" * len(COLUMNS.split(",")))
        self.db.executemany(f"INSERT OR REPLACE INTO episodes ({COLUMNS}) VALUES ({marks})", rows)

    def _one(self, query: str, *values: object) -> int:
        return int(self.db.execute(query, values).fetchall()[0][0])
