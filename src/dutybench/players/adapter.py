"""Hands an episode's tools to a framework that runs a loop of its own."""

import asyncio
import functools
import inspect
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from dutybench.core.actions import Action, Tool
from dutybench.core.game import Turn
from dutybench.players.answers import named_action

_MARK = "_dutybench_episode_type"
_CALLS_AFTER_THE_END = 8

Arguments = Mapping[str, Any] | str | None


class EpisodeOver(BaseException):
    """Ends a loop that goes on calling tools after the end. It is no `Exception`, which frameworks catch."""


@dataclass(frozen=True)
class ToolCall:
    name: str
    given: Arguments
    named: Mapping[str, Any]
    result: Future[str]

    def action(self, turn: Turn) -> Action:
        return named_action(turn, self.name, self.given, self.named)

    def answer(self, text: str) -> None:
        with suppress(InvalidStateError):  # its caller was cancelled, or has been told of the end
            self.result.set_result(text)


class CallRelay:
    """Carries tool calls from the framework's threads to the episode, and their results back."""

    def __init__(self, turn: Turn, send: Callable[[ToolCall], None]) -> None:
        self.turn = turn
        self.last_words: str | None = None
        self._send = send
        self._waiting: list[ToolCall] = []
        self._late_calls = 0
        self._lock = threading.Lock()

    def ask(self, name: str, given: Arguments, named: Mapping[str, Any]) -> Future[str]:
        call = ToolCall(name, given, named, Future())
        with self._lock:
            if self.last_words is None:
                self._waiting.append(call)
                self._send(call)
            elif self._late_calls < _CALLS_AFTER_THE_END:
                self._late_calls += 1
                call.answer(self.last_words)
            else:
                raise EpisodeOver
        return call.result

    def advance(self, turn: Turn) -> None:
        """A new turn's news is the result of the oldest call."""
        with self._lock:
            self.turn = turn
            self._waiting.pop(0).answer(turn.news)

    def end(self, ending: str | None) -> None:
        with self._lock:
            self.last_words = (
                f"The episode has ended ({(ending or 'broken off').replace('_', ' ')}). Call no more tools."
            )
            while self._waiting:
                self._waiting.pop().answer(self.last_words)


class _Live:
    def __init__(self, line: CallRelay) -> None:
        self._relay = line

    @property
    def turn(self) -> Turn:
        """The latest turn, with its typed `view`."""
        return self._relay.turn

    @property
    def done(self) -> bool:
        return self._relay.last_words is not None

    @property
    def brief(self) -> str:
        return self.turn.brief

    @property
    def news(self) -> str:
        """The opening, and later the result of the latest call."""
        return self._relay.last_words or self.turn.news

    @property
    def tools(self) -> tuple[Tool, ...]:
        """What can be called now. It can change after any call."""
        return self.turn.tools

    def openai_tools(self) -> list[Any]:
        """`tools`, as Chat Completions takes them."""
        return [{"type": "function", "function": tool.to_json()} for tool in self.tools]


class LiveEpisode(_Live):
    """What a function under `agent_loop` is given."""

    def call(self, name: str, arguments: Arguments = None, /, **named: Any) -> str:
        """Use a tool. The result is a look-up's, the other side's answer, a refusal, or word of the end."""
        return self._relay.ask(name, arguments, named).result()


class AsyncLiveEpisode(_Live):
    """What an async function under `agent_loop` is given."""

    async def call(self, name: str, arguments: Arguments = None, /, **named: Any) -> str:
        """`LiveEpisode.call`, to be awaited."""
        return await asyncio.wrap_future(self._relay.ask(name, arguments, named))


def agent_loop(play: Callable[..., Any]) -> Callable[..., Any]:
    """Make an agent of `play(episode)`, sync or async, which calls tools until `episode.done`."""

    @functools.wraps(play)
    def agent(*arguments: Any) -> Any:
        return play(*arguments)

    setattr(agent, _MARK, AsyncLiveEpisode if inspect.iscoroutinefunction(play) else LiveEpisode)
    return agent


def episode_type(code: Any) -> Callable[[CallRelay], object] | None:
    """What the code takes in place of a turn, if it or its `act` is under `agent_loop`."""
    return getattr(getattr(code, "act", code), _MARK, None)
