"""A prose agent that asks for its turns, as a training loop does."""

from dataclasses import replace
from typing import NamedTuple

from dutybench.core.actions import Action
from dutybench.core.errors import InvalidMove
from dutybench.core.game import Player, Turn
from dutybench.players.prose.player import ProsePlayer


class Words(Action):
    """A reply on its way to the reader. No game is given it."""

    tool = "words"
    text: str


class Told(NamedTuple):
    """The view of an agent that is given nothing but text."""

    opening: str
    latest: str

    def brief(self) -> str:
        return self.opening

    def news(self) -> str:
        return self.latest


def as_words(answer: object) -> Words:
    if isinstance(answer, Words):
        return answer
    if not isinstance(answer, str):
        raise InvalidMove("the reply is no text. Give a str.", repr(answer))
    return Words.model_construct(text=answer)


class OutsideProsePlayer(ProsePlayer):
    """`outside` is given a turn with no tools for each reply that is due, and answers with `Words`."""

    def __init__(self, outside: Player) -> None:
        self._relay = _Relay(outside)
        super().__init__(self._relay)

    async def act(self, turn: Turn) -> Action:
        self._relay.turn = turn
        return await super().act(turn)


class _Relay:
    turn: Turn

    def __init__(self, outside: Player) -> None:
        self._outside = outside

    async def say(self, brief: str, news: str) -> str:
        told = replace(self.turn, tools=(), view=Told(brief, news), error=None)  # the news holds any refusal
        return as_words(await self._outside.act(told)).text

    async def leave(self, ending: str | None) -> None:
        pass
