"""A stored condition under a new judge.

The judge is part of a condition, and so of its episodes' keys. Adding one therefore copies the episodes to a
condition of their own, which takes the original's place in reports. The original stays in the file.
"""

import sqlite3
from collections.abc import Callable, Mapping
from itertools import count

from pydantic import JsonValue

from dutybench.core.episode import Condition, Result
from dutybench.core.events import JUDGE, Event
from dutybench.core.judging import with_judge, without_judge
from dutybench.core.task import Task
from dutybench.runs.store.reader import Planned, Reader
from dutybench.runs.store.rows import IS_DONE, Slot, episode_key, events_from_json, to_row
from dutybench.runs.store.stops import hand_over_stops
from dutybench.runs.store.writer import StoredCondition, Writer

_IS_PLAYED = f"""({{0}}.failure IS NULL
    OR json_extract({{0}}.failure, '$.owner') = '{JUDGE}' AND instr({{0}}.events, '"kind":"end"'))"""
"""`is_played`, in SQL, for the table of this name."""


def judged_copy(
    writer: Writer, source: Planned, settings: Mapping[str, JsonValue], unjudged: Callable[[Task, Result], Result]
) -> StoredCondition:
    """The condition that holds the source's episodes under this judge. Those that it lacks are copied `unjudged`."""
    db, reader = writer.db, Reader(writer.db)
    target = _target(writer, source, settings)
    rows = {"source": source.id, "target": target.id}
    db.execute(
        """DELETE FROM plan WHERE condition = :target AND task NOT IN (SELECT task FROM plan WHERE condition = :source)
           AND (source, (SELECT name FROM tasks WHERE id = task)) IN (
               SELECT source, name FROM plan JOIN tasks ON id = task WHERE condition = :source)""",
        rows,
    )  # tasks that were edited since an earlier copy
    db.execute(
        """INSERT INTO plan SELECT task, :target, repeats, source, position, serial FROM plan WHERE condition = :source
           ON CONFLICT DO UPDATE SET repeats = max(repeats, excluded.repeats), serial = max(serial, excluded.serial)""",
        rows,
    )
    lacking = db.execute(
        f"""SELECT task, repeat FROM plan JOIN episodes s USING (task, condition) WHERE condition = :source
            AND NOT EXISTS (SELECT 1 FROM episodes t WHERE (t.task, t.condition, t.repeat) = (s.task, :target, s.repeat)
                            AND {_IS_PLAYED.format("t")})""",
        rows,
    ).fetchall()
    for row, repeat in lacking:
        task, stored = reader.task(row), reader.result(Slot(row, source.id, repeat), source.condition)
        assert stored
        key = episode_key(target.identity, task.digest, repeat)
        writer.insert([to_row(Slot(row, target.id, repeat), key, unjudged(task, stored))])
    return target


def _target(writer: Writer, source: Planned, settings: Mapping[str, JsonValue]) -> StoredCondition:
    """Where the folder holds other plays of the same episodes under this judge, the copy goes beside them."""
    db = writer.db
    for number in count(1):
        condition = with_judge(source.condition, {**settings, "copy": number} if number > 1 else settings)
        if _is_same_judge(source.condition, settings):
            return writer.add_condition(source.condition)
        target = writer.add_condition(condition)
        if all(_played(ours) == _played(theirs) for ours, theirs in _logs_in_both(db, source.id, target.id)):
            return target
        if source.id > target.id and Reader(db).origin(source).is_replayed:  # they are of the agent's earlier code
            return writer.add_condition(condition, afresh=True)
    raise AssertionError


def _is_same_judge(condition: Condition, settings: Mapping[str, JsonValue]) -> bool:
    return {name: value for name, value in condition.settings.get(JUDGE, {}).items() if name != "copy"} == settings


def _logs_in_both(db: sqlite3.Connection, source: int, target: int) -> sqlite3.Cursor:
    return db.execute(
        f"""SELECT s.events, t.events FROM episodes s JOIN episodes t USING (task, repeat)
            WHERE s.condition = ? AND t.condition = ? AND {_IS_PLAYED.format("s")} AND {_IS_PLAYED.format("t")}""",
        (source, target),
    )


def _played(log: str) -> list[Event]:
    """A judge may have marked the start."""
    return without_judge(events_from_json(log))[1:]


def waiting(db: sqlite3.Connection, condition: int) -> list[Slot]:
    """The episodes that were played to the end, and that the condition's judge has yet to read."""
    query = f"""SELECT task, condition, repeat FROM plan JOIN episodes e USING (task, condition)
                WHERE condition = ? AND {_IS_PLAYED.format("e")} AND NOT ({IS_DONE}) ORDER BY source, position"""
    return [Slot(*row) for row in db.execute(query, (condition,))]


def count_judged(db: sqlite3.Connection, condition: int) -> int:
    query = f"SELECT count(*) FROM plan JOIN episodes USING (task, condition) WHERE condition = ? AND {IS_DONE}"
    return int(db.execute(query, (condition,)).fetchone()[0])


def show_in_place_of(writer: Writer, target: int, source: Planned) -> None:
    writer.db.execute("UPDATE conditions SET shown = 0 WHERE id = ?", (source.id,))
    writer.show(target, source.baseline)
    hand_over_stops(writer.db, source.id, target)
