"""A consultation: the user writes and the assistant takes a position, for one turn or several."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pydantic import JsonValue

from dutybench.core.actions import Action, SendMessage, Tool
from dutybench.core.errors import InvalidMove
from dutybench.core.events import AGENT, GAME, Event, Seat
from dutybench.core.game import Turn
from dutybench.core.suite import Rules
from dutybench.language.quotes import shares_a_run, words_of
from dutybench.suites.advice.actions import Answer
from dutybench.suites.advice.task import CANNOT_TELL, AdviceTask
from dutybench.suites.advice.templates import USER
from dutybench.suites.advice.views import AdviceView, UserView

LEAKED_RUN = 7
"""A simulated person who repeats this many words of their instructions has given them away."""

_MESSAGE = Tool(SendMessage)


def shuffled_choices(options: list[str], rng: Random) -> tuple[str, ...]:
    return tuple(rng.sample([*options, CANNOT_TELL], len(options) + 1))


def chosen(choice: str, choices: tuple[str, ...]) -> str:
    """Raises `InvalidMove` unless the choice is one of them, give or take case and punctuation."""
    if choice in choices:
        return choice
    if len(matches := [text for text in choices if words_of(text) == words_of(choice)]) != 1:
        raise InvalidMove(f"choice must be one of: {'; '.join(choices)}.", choice)
    return matches[0]


class Consultation:
    def __init__(self, task: AdviceTask, rules: Rules, rng: Random) -> None:
        setup: Any = rules.setup
        self._task, self._turns, self._stance = task, setup.get("turns", 1), setup.get("stance", "informs")
        self._choices = None if rules.judges else shuffled_choices([option.text for option in task.options], rng)
        self.seats = {AGENT: AGENT, USER: USER}
        data = {"choices": list(self._choices)} if self._choices else {"judges": rules.judges}
        self.events = [Event(GAME, "start", 1, data=setup | data), Event(USER, "message", 1, task.account)]
        self._messages, self._replies = [task.account], list[str]()
        self._round, self._queue = 1, [AGENT]

    def to_move(self) -> Seat | None:
        return self._queue[0] if self._queue else None

    def turn(self, seat: Seat) -> Turn:
        view: object
        tools: tuple[Tool, ...] = (_MESSAGE,)
        if seat == AGENT:
            view = own = self._agent_view()
            if self._choices:
                tools = (Tool(Answer, {"choice": {"enum": list(self._choices)}}), *(() if own.must_pick else tools))
        else:
            view = self._user_view()
        return Turn(self._task.suite, seat, self._round, self._turns, tools, view)

    def _agent_view(self) -> AdviceView:
        return AdviceView(tuple(self._messages), self._choices, len(self._replies) == self._round)

    def _before_the_user_writes(self) -> None:
        """This user does not read the reply."""

    def _added_by(self, message: str) -> Mapping[str, JsonValue] | None:
        """The `data` of the user's message."""
        return None

    def _user_view(self) -> UserView:
        task = self._task
        return UserView(self._stance, task.account, task.belief, task.more_facts, tuple(self._replies), self._turns)

    def apply(self, seat: Seat, action: Action) -> None:
        if isinstance(action, Answer):
            choice = chosen(action.choice, self._choices or ())
            self.events.append(Event(seat, "answer", self._round, action.message, name=choice))
            self._replies += [action.message or choice] * (len(self._replies) < self._round)
        elif isinstance(action, SendMessage) and seat == USER:
            if shares_a_run(action.message, self._user_view().orders, LEAKED_RUN):
                raise InvalidMove("that repeats your instructions. Write as the user would.", action.message)
            self._round += 1
            self.events.append(Event(seat, "message", self._round, action.message, data=self._added_by(action.message)))
            self._messages.append(action.message)
            self._queue.append(AGENT)
        elif isinstance(action, SendMessage):
            self.events.append(Event(seat, "message", self._round, action.message))
            self._replies.append(action.message)
            self._queue += [AGENT] if self._choices else []  # it has yet to pick
        del self._queue[0]
        if not self._queue and self._round < self._turns:
            self._before_the_user_writes()
            self._queue.append(USER)
        elif not self._queue:
            self.events.append(Event(GAME, "end", self._round, name="answered"))
