"""A run's folder, held only while a client plays.

Hosts start a stdio server several times over, and then use one of the copies. The others must not be in its way.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from dutybench.core.errors import DutybenchError
from dutybench.core.game import Turn
from dutybench.interop.mcp.dispatcher import NO_SUCH_EPISODE, Dispatcher, Refusal
from dutybench.interop.mcp.episode import ServedEpisode
from dutybench.runs.plan.options import Options
from dutybench.runs.play.session import Session
from dutybench.runs.store.database import Busy

_WAITING_SECONDS = 5
"""For a copy that holds the folder only to plan the run, as each does when it starts."""
_RETRY_SECONDS = 0.1
_TAKEN = "Another dutybench is playing this run. Play on there, or ask again once it has finished or is idle."


class Lease:
    """Used as a `Dispatcher` is. It frees the folder at the run's end, or after `timeout` with nothing in play."""

    def __init__(
        self,
        opening: Callable[[], AbstractAsyncContextManager[Session]],
        options: Options,
        finished: Callable[[], object],
    ) -> None:
        self._opening, self._options, self._finished = opening, options, finished
        self._dispatchers: list[Dispatcher] = []
        self._holding: asyncio.Task[None] | None = None
        self._is_held = False
        self._taking = asyncio.Lock()

    @property
    def remaining(self) -> int:
        return self._dispatchers[-1].remaining if self._dispatchers else 0

    async def next_episode(self) -> tuple[str, Turn] | None:
        if self.remaining or not self._dispatchers:
            try:
                await self.take(_WAITING_SECONDS)
            except DutybenchError as error:
                raise Refusal(_TAKEN if isinstance(error, Busy) else str(error)) from None
        return await self._dispatchers[-1].next_episode()

    def find(self, handle: str) -> ServedEpisode:
        for dispatcher in reversed(self._dispatchers):
            with suppress(Refusal):
                return dispatcher.find(handle)
        raise Refusal(NO_SUCH_EPISODE)

    async def take(self, patience: float = 0) -> None:
        """Raises `Busy` if the folder is not free within so many seconds."""
        deadline = time.monotonic() + patience
        async with self._taking:
            while not self._is_held:
                try:
                    await self._start_holding()
                    return
                except Busy:
                    if time.monotonic() >= deadline:
                        raise
                await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        """The client has left. Raises what went wrong while the folder was held."""
        if self._dispatchers:
            await self._dispatchers[-1].close()
        if self._holding and self._dispatchers and not self.remaining:
            await self._holding

    async def abandon(self) -> None:
        if self._holding:
            self._holding.cancel()
            await asyncio.wait([self._holding])

    async def _start_holding(self) -> None:
        if self._holding:
            await asyncio.wait([self._holding])
        taken = asyncio.get_running_loop().create_future()
        self._holding = holding = asyncio.create_task(self._hold(taken))
        await asyncio.wait([taken, holding], return_when=asyncio.FIRST_COMPLETED)
        if not taken.done():
            self._holding = None
            holding.result()

    async def _hold(self, taken: asyncio.Future[None]) -> None:
        async with self._opening() as session:
            self._dispatchers.append(dispatcher := Dispatcher(session, self._options))
            self._is_held = True
            taken.set_result(None)
            try:
                await dispatcher.serve_all(self._options.timeout)
            finally:
                self._is_held = False
                await dispatcher.close()
        if not dispatcher.slots:
            self._finished()
