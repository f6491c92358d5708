"""A run that is planned into its folder: what is left to play there, and the saving of what is played."""

from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dutybench.core.episode import Result
from dutybench.core.errors import InputError
from dutybench.core.limits import MAX_EPISODES
from dutybench.core.suite import Rules
from dutybench.core.task import Task
from dutybench.players.casting import Casting
from dutybench.runs.plan.conditions import Lineup, Source, check_least_size, check_size, lineups, no_task, selected
from dutybench.runs.plan.options import Options
from dutybench.runs.play.budget import Budget, budget_of
from dutybench.runs.play.episodes import Stage, is_played
from dutybench.runs.store.database import transaction, writing
from dutybench.runs.store.reader import Reader
from dutybench.runs.store.rows import Row, Slot, episode_key, has_failed, to_row
from dutybench.runs.store.writer import StoredCondition, Writer


@dataclass
class Tally:
    """How far a run has come. It counts only what is saved."""

    planned: int = 0
    reused: int = 0
    scored: int = 0
    failed: int = 0
    stopped: str | None = None
    """Why the run ended early, if it did."""
    conditions: list[int] = field(default_factory=list)
    baselines: int = 0
    """How many of the planned episodes are the baseline's, which reports do not list."""
    needs_resume: bool = False
    """Whether the same options again would set stored episodes aside, as those of an unversioned agent."""
    spared: int = 0
    """The episodes that --until-sure had no need of. They are not among the planned."""

    @property
    def is_complete(self) -> bool:
        return self.reused + self.scored == self.planned


Watcher = Callable[[Tally], None]


class Entry(NamedTuple):
    """One condition of a session."""

    lineup: Lineup
    stage: Stage
    identity: str
    """What it contributes to its episodes' keys."""


class Session:
    """The one writer of a folder. Whoever plays the episodes takes their slots here, and brings the rows back."""

    def __init__(
        self, writer: Writer, entries: Mapping[int, Entry], repeats: int, watch: Watcher, budget: Budget | None
    ) -> None:
        self.budget = budget
        self.writer, self.entries, self._repeats, self._watch = writer, entries, repeats, watch
        self.tally = Tally(*writer.progress(repeats), conditions=list(entries))
        self.tally.baselines = repeats * writer.planned([row for row, e in entries.items() if not e.lineup.shown])
        self._reader = Reader(writer.db)
        self.task = self._reader.task
        watch(self.tally)

    def pending(self, conditions: Sequence[int]) -> Iterator[Slot]:
        """The unplayed and failed episodes of these conditions, a task at a time."""
        return self.writer.pending(conditions, self._repeats)

    def left(self, conditions: Sequence[int]) -> int:
        """At most how many of these conditions' episodes are still to play."""
        return min(self.writer.planned(conditions) * self._repeats, self.tally.planned - self.tally.reused)

    def row(self, slot: Slot, task: Task, result: Result) -> Row:
        return to_row(slot, episode_key(self.entries[slot.condition].identity, task.digest, slot.repeat), result)

    async def play(self, slot: Slot) -> Row:
        """An episode that lacks only its verdict is not played again."""
        task, (lineup, stage, _) = self.task(slot.task), self.entries[slot.condition]
        if stage.judging and (stored := self._reader.result(slot, lineup.condition)) and is_played(stored):
            usage = dict(stored.usage)
            result = await stage.judging.read(task, stored.events, lineup.condition.seed, slot.repeat, usage)
        else:
            result = await stage.play(task, slot.repeat)
        return self.row(slot, task, result)

    def save(self, rows: Sequence[Row]) -> None:
        """In one transaction. Each row replaces what its slot held."""
        if rows:
            self.writer.save(rows)
            failed = sum(map(has_failed, rows))
            self.tally.scored += len(rows) - failed
            self.tally.failed += failed
            self._watch(self.tally)


@asynccontextmanager
async def opened(
    options: Options,
    sources: Sequence[Source],
    folder: Path,
    watch: Watcher,
    prepare: Callable[[Session], None] | None = None,
) -> AsyncIterator[Session]:
    """Plan the run, and hold its folder and its models until the block ends.

    If `prepare` raises, the plan leaves no trace.
    """
    if options.dry_run:
        raise InputError("A dry run gives a forecast and no results. Call dutybench.dry_run with the same options.")
    cast = lineups(options, sources)
    check_least_size(options, cast)
    casting = Casting(options.concurrency, budget := budget_of(options, cast))
    try:
        stages = [Stage(lineup, casting) for lineup in cast]
        with writing(folder) as db:
            writer = Writer(db)
            with transaction(db):
                stored = _plan(writer, options, cast, sources)
                parts = zip(stored, cast, stages, strict=True)
                entries = {c.id: Entry(own, stage, c.identity) for c, own, stage in parts}
                session = Session(writer, entries, options.repeats, watch, budget)
                if prepare:
                    prepare(session)
            session.tally.needs_resume = not options.resume and any(lineup.is_unversioned for lineup in cast)
            yield session
    finally:
        await casting.close()


def _plan(writer: Writer, options: Options, cast: Sequence[Lineup], sources: Sequence[Source]) -> list[StoredCondition]:
    stored = [writer.add_condition(c.condition, afresh=c.is_unversioned and not options.resume) for c in cast]
    rows = {lineup.condition.model_dump_json(): condition.id for lineup, condition in zip(cast, stored, strict=True)}
    for lineup, condition in zip(cast, stored, strict=True):
        if lineup.shown:
            writer.show(condition.id, rows[lineup.baseline.model_dump_json()] if lineup.baseline else None)
    taken, episodes = Counter[str](), 0
    for source in sources:
        suite, source_row = source.suite.name, writer.add_source(source.name)
        mine = {c.id: lineup for c, lineup in zip(stored, cast, strict=True) if lineup.condition.suite == suite}
        by_rules: dict[str, tuple[Rules, list[int]]] = {}
        for row, lineup in mine.items():
            by_rules.setdefault(repr(lineup.rules), (lineup.rules, []))[1].append(row)
        room = (options.limit or MAX_EPISODES + 1) - taken[suite]
        for position, task in selected(source, options, list(mine.values()), room):
            taken[suite] += 1
            for rules, conditions in by_rules.values():
                for played in source.suite.as_played(task, rules):
                    check_size(episodes := episodes + len(conditions) * options.repeats)
                    writer.plan(writer.add_task(played), conditions, options.repeats, source_row, position)
    if not episodes:
        raise no_task(options)
    writer.retire_edited_tasks()
    return stored
