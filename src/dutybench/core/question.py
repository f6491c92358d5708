"""The smallest game: one seat is asked one thing, and answers with one tool."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from dutybench.core.actions import Action, Tool
from dutybench.core.events import Event, Seat
from dutybench.core.game import Player, Turn
from dutybench.core.loop import play

A = TypeVar("A", bound=Action)


@dataclass(frozen=True, slots=True)
class Asked:
    """A view that is only text."""

    background: str
    question: str

    def brief(self) -> str:
        return self.background

    def news(self) -> str:
        return self.question


class _Question:
    def __init__(self, turn: Turn, check: Callable[[Any], None]) -> None:
        self.events: list[Event] = []
        self.seats = {turn.seat: turn.seat}
        self.answer: Any = None
        self._turn, self._check = turn, check

    def to_move(self) -> Seat | None:
        return None if self.answer else self._turn.seat

    def turn(self, seat: Seat) -> Turn:
        return self._turn

    def apply(self, seat: Seat, action: Action) -> None:
        self._check(action)
        self.answer = action


async def ask(player: Player, role: str, asked: Asked, tool: Tool, check: Callable[[A], None]) -> A:
    """`check` raises `InvalidMove` to have the player try again. Raises `EpisodeFailed` if it never passes."""
    question = _Question(Turn("", role, 1, 1, (tool,), asked), check)
    await play(question, {role: player})
    answer: A = question.answer
    return answer
