"""Plays what is missing in a run's folder."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from dutybench.core.errors import RunStopped
from dutybench.runs.options import Options
from dutybench.runs.plan import Source
from dutybench.runs.rows import Row, Slot
from dutybench.runs.session import Session, Tally, Watcher, opened

BATCH_SECONDS = 0.2
"""A finished episode waits at most this long to be saved."""


async def execute(options: Options, sources: Sequence[Source], folder: Path, watch: Watcher) -> Tally:
    async with opened(options, sources, folder, watch) as session:
        await play_all(session, list(session.entries), options.concurrency)
        return session.tally


async def play_all(session: Session, conditions: Sequence[int], concurrency: int) -> None:
    await _Workers(session).play(session.pending(conditions), concurrency)


class _Workers:
    """Workers that share one stream of episodes, and one batch of results to save."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._batch: list[Row] = []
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
            self._session.tally.stopped = str(stop)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
            self._save()

    async def _work(self, slots: Iterator[Slot]) -> None:
        for slot in slots:
            row = await self._session.play(slot)
            self._batch.append(row)
            if time.monotonic() - self._saved_at > BATCH_SECONDS:
                self._save()
                await asyncio.sleep(0)  # scripts never wait, and Ctrl-C needs a turn of the loop

    def _save(self) -> None:
        batch, self._batch = self._batch, []
        self._session.save(batch)
        self._saved_at = time.monotonic()
