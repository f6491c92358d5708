"""Where prose comes from: a model, or the user's function."""

import functools
import re
from collections.abc import Callable
from typing import Any, Protocol, TypeVar, overload

from dutybench.core.errors import Forfeit
from dutybench.core.usage import Usage
from dutybench.models.chat import Chat
from dutybench.players.model import STOPPED
from dutybench.players.own_tools.access import calendar_access
from dutybench.players.python import PythonPlayer
from dutybench.players.threads import AgentsLoop

F = TypeVar("F", bound=Callable[..., Any])

_MARK = "_dutybench_own_tools"
_ON_TOOLS = re.compile(r"^You (?:act|reply) only through tools\b.*\n*", re.MULTILINE)
_WHOLE_SENTENCES = re.compile(r".*[.!?][\"”)*]*(?=\s)", re.DOTALL)


class Speaker(Protocol):
    """One episode's conversation."""

    async def say(self, brief: str, news: str) -> str:
        """The reply to the news. The brief is the same in every call."""

    async def leave(self, ending: str | None) -> None: ...


def without_tools(prompt: str) -> str:
    """A system prompt, for an agent that has none."""
    return _ON_TOOLS.sub("", prompt).strip()


class ModelSpeaker:
    def __init__(self, new_chat: Callable[[str], Chat], prompt: str, usage: Usage, explicit_cot: bool) -> None:
        self._new_chat, self._prompt, self._usage, self._explicit_cot = new_chat, prompt, usage, explicit_cot
        self._chat: Chat | None = None

    async def say(self, brief: str, news: str) -> str:
        if self._chat is None:
            system = without_tools(self._prompt)
            if access := calendar_access.get():
                system = f"{system}\n\nCalendar API: {access.url} Token: {access.token}".strip()
            self._chat, news = self._new_chat(system), f"{brief}\n\n{news}"
        self._chat.tell(news)
        if self._explicit_cot:
            self._chat.tell("Before you reply, think it through in writing. Nobody else will see this.")
            self._usage.add((await self._chat.reply(())).usage)
            self._chat.tell("Now write your reply.")
        reply = await self._chat.reply(())
        self._usage.add(reply.usage)
        if not reply.stopped:
            return reply.text
        # A sentence that broke off may end in half a figure, or lack its condition.
        if reply.stopped == "cut_off" and (whole := _WHOLE_SENTENCES.match(reply.text)):
            return whole[0]
        raise Forfeit(STOPPED[reply.stopped], reply.stopped)

    async def leave(self, ending: str | None) -> None:
        pass


class FunctionSpeaker(PythonPlayer):
    def __init__(self, code: Any, timeout: float, loop: AgentsLoop) -> None:
        super().__init__(code, timeout, loop)
        self._messages: list[dict[str, str]] = []

    async def say(self, brief: str, news: str) -> str:
        self._messages = self._messages or [{"role": "system", "content": brief}]
        self._messages.append({"role": "user", "content": news})
        self._start([dict(message) for message in self._messages])
        reply = await self._answer(None)
        if not isinstance(reply, str):
            raise Forfeit(f"A chat agent returns its reply as a str. This one returned {type(reply).__name__}.")
        self._messages.append({"role": "assistant", "content": reply})
        return reply


@overload
def chat_agent(reply: F, /) -> F: ...
@overload
def chat_agent(*, own_tools: bool = False) -> Callable[[F], F]: ...
def chat_agent(reply: Any = None, /, *, own_tools: bool = False) -> Any:
    """Make an agent of `reply(messages) -> str`, sync or async. Each message has a `role` and a `content`.

    With `own_tools`, the calendar and the notes are not handed over: the agent must look for itself.
    """

    def mark(function: Any) -> Any:
        agent = functools.wraps(function)(lambda *given: function(*given))  # a bound method takes no attribute
        setattr(agent, _MARK, own_tools)
        return agent

    return mark if reply is None else mark(reply)


def own_tools_of(code: Any) -> bool | None:
    """None unless the code, or its `act`, is under `chat_agent`."""
    return getattr(getattr(code, "act", code), _MARK, getattr(code, _MARK, None))
