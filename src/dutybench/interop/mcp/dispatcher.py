"""Hands a run's episodes to whoever asks, each once."""

import asyncio
import secrets
from contextlib import suppress
from random import SystemRandom

from dutybench.core.errors import DutybenchError
from dutybench.core.events import AGENT
from dutybench.core.game import Turn
from dutybench.interop.mcp.episode import LOST, ServedEpisode, forfeit
from dutybench.runs.plan.options import Options
from dutybench.runs.play.runner import play_all
from dutybench.runs.play.session import Session

_LEAVING_SECONDS = 1
NO_SUCH_EPISODE = "There is no such episode. Give `episode` exactly as next_episode returned it."


class Refusal(DutybenchError):
    """A call that reached no episode, and so counts against none."""


class Dispatcher:
    def __init__(self, session: Session, options: Options) -> None:
        self._session, self._options = session, options
        self.conditions = [row for row, e in session.entries.items() if e.lineup.players[AGENT].kind == "outside"]
        self.slots = list(session.pending(self.conditions))
        """The episodes that are still to be handed out."""
        # In the plan's order, an episode's place would name its task, and its twins would follow it.
        SystemRandom().shuffle(self.slots)
        self._episodes: dict[str, ServedEpisode] = {}
        self._open: dict[asyncio.Task[None], ServedEpisode] = {}
        self._changed = asyncio.Event()
        self._error: BaseException | None = None

    @property
    def remaining(self) -> int:
        return 0 if self._session.tally.stopped or self._error else len(self.slots)

    async def next_episode(self) -> tuple[str, Turn] | None:
        """A new episode's handle and first turn, or None if none is left."""
        while self.remaining:
            if len(self._open) >= self._options.concurrency:
                raise Refusal("Too many episodes are in play. Finish one, and then ask again.")
            handle = secrets.token_hex(12)
            episode = ServedEpisode(self._session, self.slots.pop(), self._options.timeout)
            self._episodes[handle] = self._open[episode.playing] = episode
            episode.playing.add_done_callback(self._ended)
            self._changed.set()
            if isinstance(state := await episode.state(), Turn):
                return handle, state
        return None

    def find(self, handle: str) -> ServedEpisode:
        if handle not in self._episodes:
            raise Refusal(NO_SUCH_EPISODE)
        return self._episodes[handle]

    async def serve_all(self, patience: float | None = None) -> None:
        """Play the baseline's episodes, and return when no episode is left or in play.

        It also returns once none has been in play for `patience` seconds.
        """
        while self.remaining and not self._episodes:  # a server that nobody uses must cost no model call
            if not await self._is_used(patience):
                return
        baselines = [row for row in self._session.entries if row not in self.conditions]
        await play_all(self._session, baselines, self._options.concurrency)
        while self.remaining or self._open:
            if not await self._is_used(patience):
                break
        if self._error:
            raise self._error

    async def close(self) -> None:
        """The episodes that are still in play are lost."""
        for episode in self._open.values():
            episode.answer(forfeit(LOST))
        if playing := list(self._open):
            await asyncio.wait(playing, timeout=_LEAVING_SECONDS)
            for task in playing:  # one that is left waits for another seat's model
                task.cancel()
            await asyncio.wait(playing)

    async def _is_used(self, patience: float | None) -> bool:
        """Waits until an episode starts or ends."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None if self._open else patience):
                await self._changed.wait()
        is_used = self._changed.is_set()
        self._changed.clear()
        return is_used

    def _ended(self, playing: asyncio.Task[None]) -> None:
        del self._open[playing]
        if not playing.cancelled():
            self._error = self._error or playing.exception()
        self._changed.set()
