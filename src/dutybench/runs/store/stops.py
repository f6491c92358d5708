"""How each command with --until-sure ended.

The table is made when it is first needed, and the plan is left whole. A reader that knows nothing of the table
therefore sees unplayed episodes, and never a finished run.
"""

import sqlite3
from collections.abc import Sequence

from pydantic import BaseModel

from dutybench.analysis.savings import CutShort, Reason, Spared, cut_short
from dutybench.analysis.summary import ConditionSummary
from dutybench.core.usage import total
from dutybench.runs.store.reader import Planned


class Design(BaseModel, frozen=True):
    """All that is fixed before any score is seen."""

    serial: int
    """Of the command's rows in the plan."""
    conditions: Sequence[int]
    """Those that are reported."""
    repeats: int
    margin: float
    seed: str
    """Of the order."""


class Stop(BaseModel, frozen=True):
    design: Design
    baseline: str
    """A digest of its scores."""
    reason: Reason
    spared: dict[int, int]
    """The episodes that were left unplayed, for each condition that has any."""
    fallen: Sequence[str] = ()
    """The scores that were shown to be worse."""


def save_stop(db: sqlite3.Connection, stop: Stop) -> None:
    db.execute("CREATE TABLE IF NOT EXISTS stops (serial INTEGER PRIMARY KEY, body TEXT NOT NULL)")
    db.execute("INSERT OR REPLACE INTO stops VALUES (?, ?)", (stop.design.serial, stop.model_dump_json()))


def standing_stops(db: sqlite3.Connection, shown: Sequence[Planned]) -> list[Stop]:
    """Those of these conditions. A stop lapses once a later command plans any condition of it."""
    if not (stops := _stops(db)):
        return []
    serials = dict(db.execute("SELECT condition, max(serial) FROM plan GROUP BY condition"))
    latest = {planned.id: serials[planned.id] for planned in shown}
    return [stop for stop in stops if all(latest.get(row) == stop.design.serial for row in stop.design.conditions)]


def hand_over_stops(db: sqlite3.Connection, source: int, target: int) -> None:
    """For a copy that takes a condition's place. The original keeps its count, since gains may be measured on it."""
    for stop in _stops(db):
        if source in stop.design.conditions:
            conditions = [target if row == source else row for row in stop.design.conditions]
            design = stop.design.model_copy(update={"conditions": conditions})
            spared = stop.spared | ({target: stop.spared[source]} if source in stop.spared else {})
            save_stop(db, stop.model_copy(update={"design": design, "spared": spared}))


def _stops(db: sqlite3.Connection) -> list[Stop]:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'stops'").fetchone():
        return []
    return [Stop.model_validate_json(body) for (body,) in db.execute("SELECT body FROM stops ORDER BY serial")]


def discount_spared(stops: Sequence[Stop], parts: Sequence[tuple[Planned, ConditionSummary]]) -> list[CutShort]:
    """Take the episodes that were not needed out of each summary's plan, and say what that saved."""
    cuts = []
    for stop in (stop for stop in stops if stop.spared):
        own = [(p, summary) for p, summary in parts if p.id in stop.design.conditions or p.id in stop.spared]
        spared = []
        for planned, summary in own:
            summary.planned -= (number := min(summary.unplayed, stop.spared.get(planned.id, 0)))
            played, used = summary.scored + summary.failed, total(summary.usage.values())
            spared.append(Spared(planned.condition.suite, planned.shown, played, number, used))
        cuts.append(cut_short(stop.reason, stop.design.margin, spared, stop.fallen))
    return cuts
