"""Plans a run into its folder, and plays what is missing there."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dutybench.core.errors import InputError, RunStopped
from dutybench.core.limits import MAX_EPISODES
from dutybench.core.suite import Rules
from dutybench.players.casting import Casting
from dutybench.runs.database import transaction, writing
from dutybench.runs.episodes import Stage
from dutybench.runs.options import Options
from dutybench.runs.plan import Lineup, Source, check_size, lineups, selected
from dutybench.runs.reader import Reader
from dutybench.runs.rows import Row, Slot, episode_key, to_row
from dutybench.runs.writer import StoredCondition, Writer

BATCH_SECONDS = 0.2
"""A finished episode waits at most this long to be saved."""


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

    @property
    def is_complete(self) -> bool:
        return self.reused + self.scored == self.planned


Watcher = Callable[[Tally], None]


async def execute(options: Options, sources: Sequence[Source], folder: Path, watch: Watcher) -> Tally:
    cast = lineups(options, sources)
    check_size(min(options.tasks or 1, options.limit or MAX_EPISODES) * len(cast) * options.repeats)
    casting = Casting()
    try:
        stages = [Stage(lineup, casting) for lineup in cast]
        with writing(folder) as db:
            writer = Writer(db)
            with transaction(db):
                stored = _plan(writer, options, cast, sources)
            tally = Tally(*writer.progress(options.repeats), conditions=[condition.id for condition in stored])
            hidden = [condition.id for condition, lineup in zip(stored, cast, strict=True) if not lineup.shown]
            tally.baselines = writer.planned(hidden) * options.repeats
            watch(tally)
            session = _Session(
                writer, {c.id: (c, stage) for c, stage in zip(stored, stages, strict=True)}, tally, watch
            )
            await session.play(writer.pending(tally.conditions, options.repeats), options.concurrency)
            return tally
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
        raise InputError(
            f"No task has the tag {' and '.join(options.tag)}. `dutybench tasks check` lists a file's tags."
        )
    writer.retire_edited_tasks()
    return stored


class _Session:
    """Workers that share one stream of episodes, and one batch of results to save."""

    def __init__(
        self,
        writer: Writer,
        stages: Mapping[int, tuple[StoredCondition, Stage]],
        tally: Tally,
        watch: Watcher,
    ) -> None:
        self._writer, self._stages, self._tally, self._watch = writer, stages, tally, watch
        self._task = Reader(writer.db).task
        self._batch: list[Row] = []
        self._failed = 0
        self._saved_at = time.monotonic()

    async def play(self, slots: Iterator[Slot], concurrency: int) -> None:
        workers = [asyncio.create_task(self._work(slots)) for _ in range(concurrency)]
        try:
            running = set(workers)
            while running:
                done, running = await asyncio.wait(running, timeout=BATCH_SECONDS, return_when=asyncio.FIRST_EXCEPTION)
                for worker in done:
                    worker.result()
                self._save()
        except RunStopped as stop:
            self._tally.stopped = str(stop)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
            self._save()

    async def _work(self, slots: Iterator[Slot]) -> None:
        for slot in slots:
            condition, stage = self._stages[slot.condition]
            task = self._task(slot.task)
            result = await stage.play(task, slot.repeat)
            self._batch.append(to_row(slot, episode_key(condition.identity, task.digest, slot.repeat), result))
            self._failed += result.failure is not None
            if time.monotonic() - self._saved_at > BATCH_SECONDS:
                self._save()
                await asyncio.sleep(0)  # scripts never wait, and Ctrl-C needs a turn of the loop

    def _save(self) -> None:
        batch, failed, self._batch, self._failed = self._batch, self._failed, [], 0
        if batch:
            self._writer.save(batch)
            self._tally.scored += len(batch) - failed
            self._tally.failed += failed
            self._watch(self._tally)
        self._saved_at = time.monotonic()
