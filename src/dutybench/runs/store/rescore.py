"""Scores stored episodes again from their events. It makes no model call."""

from pathlib import Path
from typing import NamedTuple

from dutybench.runs.play.episodes import scored
from dutybench.runs.store.database import reading, transaction, writing
from dutybench.runs.store.reader import Reader
from dutybench.runs.store.rows import events_from_json, spells, to_json
from dutybench.suites import get_suite

_PAGE = 1000


class Rescored(NamedTuple):
    episodes: int
    changed: int


def rescore(folder: Path) -> Rescored:
    with reading(folder):  # refuses a folder that holds no run, where `writing` would make one
        pass
    episodes = changed = last = 0
    with writing(folder) as db, transaction(db):
        task_of = Reader(db).task
        query = f"""SELECT id, task, scoring_version, scores, verdicts, events FROM episodes
                    WHERE id > ? AND failure IS NULL ORDER BY id LIMIT {_PAGE}"""
        while page := db.execute(query, (last,)).fetchall():
            for last, task_row, version, *old, events in page:
                task = task_of(task_row)
                suite = get_suite(task.suite)
                result = scored(suite, task, events_from_json(events))
                new = result.scores, result.verdicts
                episodes += 1
                if not all(map(spells, old, new)):
                    db.execute("UPDATE episodes SET scores = ?, verdicts = ? WHERE id = ?", (*map(to_json, new), last))
                    changed += 1
                if version != suite.scoring_version:
                    db.execute("UPDATE episodes SET scoring_version = ? WHERE id = ?", (suite.scoring_version, last))
    return Rescored(episodes, changed)
