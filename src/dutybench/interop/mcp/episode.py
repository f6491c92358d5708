"""One episode in a client's hands, stored as lost until it is finished."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from dutybench.core.actions import Action
from dutybench.core.episode import Failure, Result
from dutybench.core.errors import Forfeit, RunStopped
from dutybench.core.events import GAME, SPOILED, Event
from dutybench.core.game import Turn
from dutybench.core.task import Task
from dutybench.runs.play.episodes import scored, unscored
from dutybench.runs.play.session import Session
from dutybench.runs.play.step_driver import Choice, StepDriver
from dutybench.runs.store.rows import Row, Slot

LOST = "The episode was dealt over MCP and not finished: the client left, or the server was stopped."
_BROKEN = "It broke off, through no fault of yours."


class Over(NamedTuple):
    """All that a client learns of an end. What became of its last offer is for the game to tell, or to keep secret."""

    fault: str = ""
    """Why the episode was spoiled or broke off, if it was."""


def forfeit(reason: str) -> Choice:
    def choice(turn: Turn) -> Action:
        raise Forfeit(reason)

    return choice


class ServedEpisode:
    """Its own task plays it, so calls are taken one at a time and a cancelled request harms nothing."""

    def __init__(self, session: Session, slot: Slot, timeout: float) -> None:
        self._session, self._slot, self._timeout = session, slot, timeout
        self._calls = asyncio.Queue[tuple[Choice, asyncio.Future[Turn | Over]]]()
        self._reply: asyncio.Future[Turn | Over] = asyncio.get_running_loop().create_future()
        self._state: Turn | Over = Over(_BROKEN)
        self.playing = asyncio.create_task(self._play())
        self.playing.add_done_callback(self._answer_the_rest)

    async def state(self) -> Turn | Over:
        """The turn to act on, once the call in hand has been played."""
        await asyncio.shield(self._reply)
        return self._state

    def answer(self, choice: Choice) -> asyncio.Future[Turn | Over]:
        reply = asyncio.get_running_loop().create_future()
        self._calls.put_nowait((choice, reply))
        if self.playing.done():
            self._answer_the_rest(self.playing)
        return asyncio.shield(reply)

    async def _play(self) -> None:
        session, task = self._session, self._session.task(self._slot.task)
        driver, lost = StepDriver(session.entries[self._slot.condition].stage, task, self._slot.repeat), None
        try:
            state = await driver.start()
            while isinstance(state, Turn):
                # Saved before the client sees the turn, so that killing the server wins no second try.
                # It goes past the tally, which counts the episode once, at its end.
                session.writer.save([lost := self._as_lost(task, driver.events, state)])
                self._state = state
                self._reply.set_result(state)
                state = await driver.answer(await self._next_choice())
        except RunStopped as stop:
            session.tally.stopped = str(stop)
            state = unscored(driver.events, Failure("server", str(stop)))
        except asyncio.CancelledError:
            session.save([lost] if lost else [])
            raise
        finally:
            self._state = Over(_BROKEN)
            await driver.abandon()
        session.save([session.row(self._slot, task, state)])
        self._state = _over(state)

    async def _next_choice(self) -> Choice:
        try:
            async with asyncio.timeout(self._timeout):
                choice, self._reply = await self._calls.get()
        except TimeoutError:
            return forfeit(f"No call came for {self._timeout:g} seconds.")
        return choice

    def _as_lost(self, task: Task, events: Sequence[Event], turn: Turn) -> Row:
        """A lost episode keeps what was said in it."""
        suite = self._session.entries[self._slot.condition].stage.suite
        end = Event(GAME, "end", turn.round, LOST, name="agent_error")
        return self._session.row(self._slot, task, scored(suite, task, [*events, end]))

    def _answer_the_rest(self, _: object) -> None:
        if not self._reply.done():
            self._reply.set_result(self._state)
        while not self._calls.empty():
            self._calls.get_nowait()[1].set_result(self._state)


def _over(result: Result) -> Over:
    if result.failure:  # its message may quote the other side
        return Over(_BROKEN)
    return Over(result.events[-1].text if result.ending in SPOILED else "")
