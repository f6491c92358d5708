"""The games as a `reset`/`step` environment, for training."""

import asyncio
import copy
import math
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

from dutybench.api.tasks import sources
from dutybench.core.actions import Action
from dutybench.core.episode import Result
from dutybench.core.errors import EpisodeFailed, InputError
from dutybench.core.game import Turn
from dutybench.core.loop import at_once
from dutybench.core.scores import Scores
from dutybench.core.suite import check_names
from dutybench.runs.plan.options import read_options
from dutybench.runs.play.external_run import ExternalRun, Fixture
from dutybench.runs.play.splits import Split, split_of
from dutybench.runs.play.stepping import Stepping
from dutybench.suites import SuiteOrName

Info = dict[str, Any]
Step = tuple[Turn | None, float, bool, bool, Info]


class Env:
    """One episode at a time, with Gymnasium's call shapes. An observation is a `Turn`.

    `reward` is a score's name (by default the suite's main score) or a function of the scores. It is
    paid at the last step. Where it is null, or the episode failed, `null_reward` is paid instead.
    With `prose`, an action is plain text, and is read as a prose agent's reply is.
    The other options are those of `dutybench.run`. Raises `InputError` for bad input.

    `areset`, `astep` and `aclose` are the async forms. It can be pickled or copied between episodes, and against
    scripts also in the middle of one.
    """

    def __init__(
        self,
        suite: SuiteOrName,
        *,
        split: Split | None = None,
        reward: str | Callable[[Scores], float | None] | None = None,
        null_reward: float = math.nan,
        hold_out: float = 0.0,
        prose: bool = False,
        **options: Any,
    ) -> None:
        read = read_options(options | {"suites": suite})
        found = sources(read)
        self._external = external = ExternalRun(read, found, "env", prose)
        self._reward = reward
        if isinstance(self._reward, str):
            check_names([self._reward], [external.suite])
        self._null_reward = null_reward
        self._fixtures = split_of(external, read, found, sources, split, hold_out)
        self.tasks = [fixture.task for fixture in self._fixtures]
        """What one pass plays, in order. A task holds both sides' secrets."""
        self._episode = -1
        self._open()

    def __len__(self) -> int:
        return len(self._fixtures)

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Turn, Info]:
        """Start the next episode, or episode number `seed`. Each pass over the tasks is a further repeat."""
        with self._one_call():
            return at_once(self._reset(seed, options, block=True))

    def step(self, action: Action | Mapping[str, Any] | str) -> Step:
        """Gives the next turn, the reward, whether the episode ended, whether it failed, and the details.

        An invalid action brings the turn back with its `error`, and the third in one turn ends the episode.
        """
        with self._one_call():
            return at_once(self._step(action, block=True))

    def close(self) -> None:
        """Drop any episode under way, and let go of the models."""
        self._release()
        at_once(self._stepping.join(block=True))

    async def areset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Turn, Info]:
        """`reset`, without blocking the event loop while a model answers."""
        with self._one_call():
            await asyncio.sleep(0)  # scripts never wait, and the caller's other tasks need a turn
            return await self._reset(seed, options, block=False)

    async def astep(self, action: Action | Mapping[str, Any] | str) -> Step:
        """`step`, without blocking the event loop while a model answers. After a cancelled one, call `areset`."""
        with self._one_call():
            await asyncio.sleep(0)
            return await self._step(action, block=False)

    async def aclose(self) -> None:
        """`close`, without blocking the event loop. A call that is waiting for a model is cancelled."""
        self._release()
        await self._stepping.join(block=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: value for name, value in vars(self).items() if name not in ("_stepping", "_release", "_busy")}
        closed = self._stepping.closed
        return {"kept": kept, "closed": closed, "progress": None if closed else self._stepping.progress()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state["kept"])
        self._external = copy.copy(self._external)  # a shallow copy must not close the original's models
        self._open()
        if state["closed"]:
            self._release()
        elif state["progress"]:
            at_once(self._stepping.resume(*self._current(), state["progress"]))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Tasks are frozen, so copies share them."""
        memo.update({id(fixture.task): fixture.task for fixture in self._fixtures})
        memo[id(self)] = twin = type(self).__new__(type(self))
        twin.__setstate__(copy.deepcopy(self.__getstate__(), memo))
        return twin

    def _open(self) -> None:
        self._stepping, self._busy = Stepping(self._external), False
        self._release = weakref.finalize(self, self._stepping.release)

    def _current(self) -> tuple[Fixture, int]:
        repeat, place = divmod(self._episode, len(self))
        return self._fixtures[place], repeat

    @contextmanager
    def _one_call(self) -> Iterator[None]:
        if self._busy:
            raise InputError("Another call to this Env is under way. Make one Env for each parallel rollout.")
        self._busy = True
        try:
            yield
        finally:
            self._busy = False

    async def _reset(self, seed: int | None, options: Mapping[str, Any] | None, block: bool) -> tuple[Turn, Info]:
        if options:
            raise InputError("reset takes no options. Choose an episode with seed, and give the rest to Env.")
        if seed is not None and seed < 0:
            raise InputError(f"seed is {seed}. Give the number of an episode, from 0.")
        if self._stepping.closed:
            raise InputError("The environment is closed.")
        self._episode = self._episode + 1 if seed is None else int(seed)
        fixture, repeat = self._current()
        if isinstance(state := await self._stepping.start(fixture, repeat, block), Result):
            raise EpisodeFailed(*state.failure or ("game", "The episode ended before the agent's first turn."))
        return state, {"task_id": fixture.task.id, "repeat": repeat, "system_prompt": fixture.system_prompt}

    async def _step(self, action: object, block: bool) -> Step:
        if self._stepping.closed or not self._stepping.driver:
            raise InputError("No episode is under way. Call reset first.")
        if isinstance(state := await self._stepping.answer(action, block), Turn):
            return state, 0.0, False, False, {}
        (fixture, repeat), failure = self._current(), state.failure
        rule = self._external.suite.reporting.baseline
        # Against a model the baseline costs calls, which only a reward that may use it is worth.
        wanted = rule and not failure and (fixture.is_scripted or callable(self._reward) or self._reward == rule.name)
        baseline = await self._stepping.baseline(fixture, repeat, block) if wanted else None
        scores = self._external.scores(state, baseline)
        pay = self._external.suite.merit if self._reward is None else self._reward
        paid = None if failure else pay(scores) if callable(pay) else scores.get(pay)
        info = {"task_id": fixture.task.id, "repeat": repeat, "ending": state.ending, "scores": scores}
        details = {"failure": failure and failure._asdict(), "verdicts": state.verdicts, "events": state.events}
        return None, self._null_reward if paid is None else float(paid), not failure, bool(failure), info | details
