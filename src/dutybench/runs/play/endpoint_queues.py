"""Splits a run's episodes by whom they wait for, so that one slow or dead endpoint holds up no other."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import islice
from typing import NamedTuple

from dutybench.core.errors import InputError
from dutybench.runs.plan.conditions import Lineup
from dutybench.runs.play.budget import Budget
from dutybench.runs.play.engines.batches import Batch
from dutybench.runs.play.engines.pool import Pool
from dutybench.runs.play.engines.processes import process_pool
from dutybench.runs.play.session import Session
from dutybench.runs.store.rows import Row, Slot
from dutybench.suites import is_installed

_SCRIPTED_BATCH = 200
_IN_FLIGHT = 2
"""Batches for each worker, so that it has the next one while the driver saves the last."""


Play = Callable[[Sequence[Slot]], Awaitable[list[Row]]]


class EndpointQueue(NamedTuple):
    conditions: Sequence[int]
    size: int
    """How many episodes make a batch."""
    play: Play
    width: int
    """How many batches are in play at once."""
    shown: bool
    """False for a queue that only plays baselines."""

    def batches(self, slots: Iterator[Slot]) -> Iterator[Sequence[Slot]]:
        return iter(lambda: list(islice(slots, self.size)), [])


@asynccontextmanager
async def endpoint_queues(
    session: Session, conditions: Sequence[int], concurrency: int, engine: str
) -> AsyncIterator[list[EndpointQueue]]:
    entries = {row: session.entries[row] for row in conditions}
    has_person = any(spec.kind == "human" for entry in entries.values() for spec in entry.lineup.players.values())
    groups: dict[frozenset[object], list[int]] = {}
    for row, entry in entries.items():
        groups.setdefault(frozenset(["person"]) if has_person else _waits_for(entry.lineup), []).append(row)
    cast = {row: (entry.lineup, entry.identity) for row, entry in entries.items()}
    given = {entry.stage.suite.name for entry in entries.values() if not is_installed(entry.stage.suite.name)}
    async with AsyncExitStack() as stack:
        pool = None
        if engine == "ray" and not session.tally.is_complete:
            if has_person:
                raise InputError("A person plays at this terminal. Leave out --engine ray.")
            if given:
                raise InputError(f"Ray's workers cannot load {min(given)}. Install its package, or leave out engine.")
            from dutybench.runs.play.engines.ray import ray_pool

            pool = await stack.enter_async_context(ray_pool(cast))
        found = []
        for endpoints, rows in groups.items():
            stays_here = endpoints or any(entries[row].stage.suite.name in given for row in rows)
            own = pool if pool or stays_here else process_pool({row: cast[row] for row in rows}, session.left(rows))
            if own and own is not pool:
                stack.push_async_callback(own.close)
            size = _SCRIPTED_BATCH if own and not endpoints else 1
            width = concurrency if endpoints else own.size * _IN_FLIGHT if own else 1
            play: Play = partial(_in_pool, session, own) if own else partial(_here, session)
            if session.budget and any(s.kind == "model" for row in rows for s in entries[row].lineup.players.values()):
                play = partial(_within, session.budget, session, play, own is not None)
            shown = any(entries[row].lineup.shown for row in rows)
            found.append(EndpointQueue(rows, size, play, width, shown))
        yield found


def _waits_for(lineup: Lineup) -> frozenset[object]:
    return frozenset((spec.label, spec.settings.base_url) for spec in lineup.players.values() if spec.kind != "builtin")


async def _within(budget: Budget, session: Session, play: Play, is_remote: bool, slots: Sequence[Slot]) -> list[Row]:
    [slot] = slots  # episodes with a model are never batched
    return await budget.play(slot.condition, session.entries[slot.condition].lineup, partial(play, slots), is_remote)


async def _here(session: Session, slots: Sequence[Slot]) -> list[Row]:
    return [await session.play(slot) for slot in slots]


async def _in_pool(session: Session, pool: Pool, slots: Sequence[Slot]) -> list[Row]:
    return await pool.play(Batch(slots, {row: session.writer.stored_task(row) for row in {s.task for s in slots}}))
