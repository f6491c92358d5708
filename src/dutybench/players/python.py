"""The user's own function or class in a seat."""

import asyncio
import copy
import inspect
import traceback
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dutybench.core.actions import Action, first_fault
from dutybench.core.errors import EpisodeFailed, Forfeit, InvalidMove, RunStopped
from dutybench.core.game import Turn
from dutybench.models.secrets import without_keys
from dutybench.players.adapter import CallRelay, ToolCall, episode_type
from dutybench.players.answers import as_action
from dutybench.players.threads import TIDY_SECONDS, AgentsLoop, Inbox, Job, Worker

_WRAP_UP_SECONDS = 30.0


class PythonPlayer:
    """Calls `code(turn)`, or the `act` method of a class or an object. Either may be async, or an `agent_loop`.

    A class is instantiated, and an object is copied, for each episode, so that no episode sees
    another's state.
    """

    def __init__(self, code: Any, timeout: float, loop: AgentsLoop) -> None:
        self._code, self._timeout, self._loop = code, timeout, loop
        self._act: Any = None
        self._inbox = Inbox()
        self._worker: Worker | None = None
        self._job: Job | None = None
        self._relay: CallRelay | None = None
        self._is_running = self._is_hung = False

    async def act(self, turn: Turn) -> Action:
        own = turn.detached()
        if self._relay:
            self._relay.advance(own)
        elif episode := episode_type(self._code):
            self._relay = CallRelay(own, self._inbox.report)
            self._start(episode(self._relay))
        else:
            self._start(own)
        answer = await self._answer(None if self._relay else turn)
        if isinstance(answer, ToolCall):
            return answer.action(turn)
        if self._relay:
            raise Forfeit("The agent returned before the episode ended. It must call tools until episode.done.")
        return as_action(turn, answer)

    async def leave(self, ending: str | None) -> None:
        if self._relay:
            self._relay.end(ending)
            if not self._is_hung:  # a framework may still sum up, and close its clients
                await self._finish(min(self._timeout, _WRAP_UP_SECONDS) if ending else TIDY_SECONDS)
        if self._is_running and self._job:
            self._job.cancel()
            await self._finish(0 if self._is_hung else TIDY_SECONDS)
        if self._worker:
            self._worker.close(is_idle=self._job is not None or not self._is_running)

    async def _answer(self, retried: Turn | None) -> Any:
        """`retried` is the turn that the code may try again after a malformed action."""
        while (outcome := await self._outcome(self._timeout)) is None:
            await self._excuse()
        answer, error = outcome
        if error:
            raise _owned(error, retried) from None
        return answer

    def _start(self, argument: object) -> None:
        self._worker = self._worker or Worker(self._inbox.report)
        self._is_running, self._job = True, None
        self._worker.submit(lambda: self._call(argument))

    def _call(self, argument: object) -> Any:
        if self._act is None:
            code = self._code
            agent = code() if inspect.isclass(code) else _fresh(code)
            self._act = getattr(agent, "act", agent)
        return self._act(argument)

    async def _outcome(self, seconds: float) -> tuple[Any, BaseException | None] | None:
        """The code's next answer, tool call or error. None if the time runs out first."""
        try:
            async with asyncio.timeout(seconds):
                while inspect.isawaitable((outcome := await self._inbox.get())[0]):
                    self._job = self._loop.start(outcome[0], self._inbox.report)
        except TimeoutError:
            return None
        self._is_running = isinstance(outcome[0], ToolCall)
        return outcome

    async def _finish(self, seconds: float) -> None:
        while self._is_running and await self._outcome(seconds):
            pass

    async def _excuse(self) -> None:
        """The time is up. Unless another episode is to blame, that is this one's result."""
        job, self._is_hung = self._job, True
        if job is None or not await self._loop.is_held_up(job):
            raise too_slow(self._timeout)
        if not job.claim():
            reason = "The agent blocked its event loop in another episode. Move blocking calls out of async code."
            raise EpisodeFailed("another episode", reason)
        self._job, self._is_hung = self._loop.start(job.work, self._inbox.report), False


def too_slow(timeout: float) -> Forfeit:
    return Forfeit(f"No answer within {timeout:g} s. If it needs longer, raise --timeout.")


def _owned(error: BaseException, turn: Turn | None) -> BaseException:
    """What an exception in the user's code means for the episode."""
    if isinstance(error, EpisodeFailed | RunStopped | Forfeit | KeyboardInterrupt):
        return error
    if turn and isinstance(error, InvalidMove):
        return error
    if turn and isinstance(error, ValidationError) and error.title in [t.action.__name__ for t in turn.tools]:
        return InvalidMove(first_fault(error))
    return _forfeit(error)


def _fresh(agent: object) -> object:
    """A function is its own copy. A bound method's is bound to a copy of its object."""
    try:
        return copy.deepcopy(agent)
    except TypeError as error:
        raise RunStopped(
            f"The {type(getattr(agent, '__self__', agent)).__name__} object cannot be copied for each episode "
            f"({error}). Pass its class, or a function."
        ) from None


def _forfeit(error: BaseException) -> Forfeit:
    frames = traceback.TracebackException.from_exception(error)
    frames.stack[:] = [frame for frame in frames.stack if Path(__file__).parent not in Path(frame.filename).parents]
    reason = f"The agent raised {type(error).__name__}: {error}"
    return Forfeit(without_keys(reason)[:500], detail=without_keys("".join(frames.format()))[-8000:])
