"""Plays what is missing in a run's folder."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from dutybench.analysis.profiles import Profile
from dutybench.core.errors import RunStopped, require_extra
from dutybench.runs.plan.conditions import Source
from dutybench.runs.plan.options import Options
from dutybench.runs.play.endpoint_queues import EndpointQueue, endpoint_queues
from dutybench.runs.play.session import Session, Tally, Watcher, opened
from dutybench.runs.play.until_sure import UntilSure
from dutybench.runs.play.workers import cancel, together
from dutybench.runs.store.rows import Row, Slot
from dutybench.runs.store.trials import require_counterparts

BATCH_SECONDS = 0.2
"""A finished episode waits at most this long to be saved."""


async def execute(
    options: Options, sources: Sequence[Source], folder: Path, watch: Watcher, baseline: Sequence[Profile] = ()
) -> Tally:
    """Raises `InputError`, before anything is played, if the plan cannot be held against the `baseline`."""
    if options.engine == "ray":
        require_extra("ray", "ray", "--engine ray")
    until = UntilSure(options, baseline) if options.until_sure else None

    def prepare(session: Session) -> None:
        if until:
            until.prepare(session)
        elif baseline:
            require_counterparts(baseline, [e.lineup.condition for e in session.entries.values() if e.lineup.shown])

    async with opened(options, sources, folder, watch, prepare) as session:
        rounds = until.rounds() if until else None
        await play_all(session, list(session.entries), options.concurrency, options.engine, rounds)
        return session.tally


async def play_all(
    session: Session,
    conditions: Sequence[int],
    concurrency: int,
    engine: str = "local",
    rounds: Iterable[Sequence[Slot]] | None = None,
) -> None:
    """All that is pending or else the `rounds`, each saved before the next is drawn.

    A queue that cannot go on stops alone, with its reason in the tally.
    """
    async with endpoint_queues(session, conditions, concurrency, engine) as found:
        if rounds is None:
            await _play(session, [(queue, session.pending(queue.conditions)) for queue in found])
        for slots in rounds or ():
            await _play(session, [(q, iter([slot for slot in slots if slot.condition in q.conditions])) for q in found])


async def _play(session: Session, work: Sequence[tuple[EndpointQueue, Iterator[Slot]]]) -> None:
    finished: list[Row] = []

    def save() -> None:
        rows, finished[:] = finished[:], []
        session.save(rows)

    running = {asyncio.create_task(_drive(queue, slots, finished, session.tally)): queue for queue, slots in work}
    try:
        # Once a queue has stopped, baselines are worth playing only while an agent still plays.
        while any(queue.shown or not session.tally.stopped for queue in running.values()):
            done, _ = await asyncio.wait(running, timeout=BATCH_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            for driver in done:
                del running[driver]
                driver.result()
            save()
    finally:
        await cancel(list(running))
        save()


async def _drive(queue: EndpointQueue, slots: Iterator[Slot], finished: list[Row], tally: Tally) -> None:
    batches = queue.batches(slots)

    async def work() -> None:
        for batch in batches:
            finished.extend(await queue.play(batch))
            await asyncio.sleep(0)  # scripts never wait, and the other queues and Ctrl-C need a turn of the loop

    try:
        await together(work, queue.width)
    except RunStopped as stop:
        if str(stop) not in (tally.stopped or ""):
            tally.stopped = f"{tally.stopped}\n{stop}" if tally.stopped else str(stop)
