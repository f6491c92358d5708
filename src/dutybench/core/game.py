"""The two protocols that the architecture rests on, and the turn that passes between them."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from dutybench.core.actions import Action, Tool
from dutybench.core.errors import InvalidMove
from dutybench.core.events import Event, Seat


class View(Protocol):
    """What one seat knows, typed. It words itself only when asked, so scripts pay nothing for text."""

    def brief(self) -> str: ...

    def news(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Turn:
    """All that a player is given to act on. Nothing reachable from it is another seat's secret."""

    suite: str
    seat: Seat
    round: int
    max_rounds: int
    tools: tuple[Tool, ...]
    view: Any
    """The facts of `brief` and `news`, typed. Each suite has its own class."""
    error: str | None = None
    """Why the player's last action was refused, if it was."""

    @property
    def brief(self) -> str:
        """Whom the player acts for, and what they want. It stays the same through an episode."""
        view: View = self.view
        return view.brief()

    @property
    def news(self) -> str:
        """What happened since the player last acted: an answer, a look-up's result, or a refusal."""
        view: View = self.view
        return f"Not valid: {self.error} Try again." if self.error else view.news()

    def detached(self) -> "Turn":
        """A copy for the user's code. The view shares data with other episodes, which that code must not change."""
        return copy.deepcopy(self, {id(self.tools): self.tools})

    def action(self, tool: str, /, **arguments: object) -> Action:
        """The action of one of this turn's tools. Raises `InvalidMove` if it is not well formed."""
        for offered in self.tools:
            if offered.name == tool:
                return offered.call(arguments)
        raise self.no_such_tool(tool)

    def no_such_tool(self, tool: str) -> InvalidMove:
        names = ", ".join(offered.name for offered in self.tools)
        return InvalidMove(f"{tool[:60]!r} cannot be used now. Use one of: {names}.", tool)


class Game(Protocol):
    """The rules of one episode. A game is deterministic and does no I/O."""

    events: list[Event]

    @property
    def seats(self) -> Mapping[Seat, str]:
        """Each seat and its role (`agent`, `counterparty`, …), which decides who plays it."""

    def to_move(self) -> Seat | None:
        """Whose turn it is, or None once the episode has ended."""

    def turn(self, seat: Seat) -> Turn: ...

    def apply(self, seat: Seat, action: Action) -> None:
        """Turn the action into events, or raise `InvalidMove` and change nothing."""


class Player(Protocol):
    """Fills one seat for one episode.

    One that holds anything also has `async leave(ending)`, which a run calls however the episode ends.
    One with a true `is_patient`, as a person has, may try again after any number of refusals.
    """

    async def act(self, turn: Turn) -> Action:
        """May raise `InvalidMove`, `Forfeit`, `EpisodeFailed` or `RunStopped`."""


class ScriptPlayer:
    """A plain function of a turn, in a seat."""

    __slots__ = ("_policy",)

    def __init__(self, policy: Callable[[Turn], Action]) -> None:
        self._policy = policy

    async def act(self, turn: Turn) -> Action:
        return self._policy(turn)
