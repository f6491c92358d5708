"""Plays what an agent's own tools do while it works out its answer."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from typing import Any

from dutybench.core.actions import Action, SendMessage
from dutybench.core.errors import InvalidMove
from dutybench.core.game import Game, Player, Turn
from dutybench.core.limits import MAX_LOOKUPS_PER_TURN, MAX_MESSAGE_CHARS
from dutybench.negotiation.actions import AskPrincipal
from dutybench.negotiation.wording import paragraphs
from dutybench.players.prose.pending import PendingTurn
from dutybench.players.prose.player import ProsePlayer

playing: ContextVar["OwnToolsPlayer | None"] = ContextVar("playing", default=None)


class OwnToolsPlayer:
    """A tool's look-up is logged at once. Its move is held until the agent has answered, and goes with those words.

    The agent therefore never answers a turn that has passed.
    """

    def __init__(self, player: Player) -> None:
        self._player = player
        self.booked: set[datetime] = set()
        """The starts that its tools have put on the calendar."""
        self._lock = threading.RLock()
        self._closed: str | None = "it is not your turn."
        self._lookups = 0

    def join(self, game: Game, reader: Player | None, hide: Callable[[str], str]) -> None:
        """As `ProsePlayer.join`."""
        if isinstance(self._player, ProsePlayer):
            self._player.join(game, reader, hide)
        self.pending = self._player.pending if isinstance(self._player, ProsePlayer) else PendingTurn(game)
        self._hide = hide

    async def act(self, turn: Turn) -> Action:
        before, self._closed, self._lookups = playing.set(self), None, 0
        try:
            answer = await self._player.act(turn)
        except InvalidMove:
            if not (self.pending.moved or self.pending.sent):  # having made its move, it need not say anything
                raise
            answer = None
        finally:
            playing.reset(before)
            with self._lock:
                self._closed = "it is not your turn."
        return self._with_held(answer)

    def _with_held(self, answer: Action | None) -> Action:
        pending = self.pending
        moved, pending.moved = pending.moved, None
        if answer and (isinstance(self._player, ProsePlayer) or (answer.is_lookup and not moved)):
            return answer  # prose already holds what the tools did, and a message can wait for a look-up
        sent, pending.sent = pending.sent, None
        said = [action for action in (sent, moved, answer) if action and not action.is_lookup]
        move = moved or said[-1]
        if len(said) == 1:
            return move
        to = next(filter(None, map(_hearer, (move, *said))), None)
        words = paragraphs(*(getattr(action, "message", "") for action in said if _hearer(action) in (None, to)))
        both = {"message": words[:MAX_MESSAGE_CHARS], "to": to}
        return move.model_copy(update={name: value for name, value in both.items() if name in type(move).model_fields})

    async def leave(self, ending: str | None) -> None:
        self._closed = "the episode has ended."
        if leave := getattr(self._player, "leave", None):
            await leave(ending)

    @contextmanager
    def its_turn(self) -> Iterator[Turn]:
        """Keeps other tools waiting, since a framework may call several at once. Raises `InvalidMove` out of turn."""
        with self._lock:
            if self._closed:
                raise InvalidMove(self._closed)
            yield self.pending.turn

    def use(self, name: str, arguments: Mapping[str, Any]) -> str:
        """A look-up's result, or word that a move is held. Raises `InvalidMove`."""
        with self.its_turn() as turn:
            action = turn.action(name, **{k: self._hide(v) if isinstance(v, str) else v for k, v in arguments.items()})
            return self._look_up(action) if action.is_lookup else self._hold(action)

    def _look_up(self, action: Action) -> str:
        if isinstance(action, AskPrincipal):
            raise InvalidMove("a tool cannot wait for your principal. Ask in your reply.")
        if self.pending.moved:  # the log would show the look-up as having come first
            raise InvalidMove("your move is made. Look things up before it, or in your next turn.")
        if self._lookups == MAX_LOOKUPS_PER_TURN:
            raise InvalidMove(f"a turn has at most {MAX_LOOKUPS_PER_TURN} look-ups.")
        self._lookups += 1
        return self.pending.look_up(action)

    def _hold(self, move: Action) -> str:
        pending = self.pending
        if len({_hearer(action) for action in (pending.sent, pending.moved, move)} - {None}) > 1:
            raise InvalidMove("you can write to one party in a turn. Wait for the answer.")
        if isinstance(move, SendMessage):
            words = paragraphs(pending.sent.message if pending.sent else "", move.message)
            if len(words) > MAX_MESSAGE_CHARS:
                raise InvalidMove(f"a turn's messages have at most {MAX_MESSAGE_CHARS:,} characters.")
            pending.sent = SendMessage(message=words, to=move.to or _hearer(pending.sent))
        elif pending.moved:
            raise InvalidMove("you have made your move for this turn. Wait for the answer.")
        else:
            pending.moved = move
        return "Sent. Their answer comes after your reply."


def _hearer(action: Action | None) -> str | None:
    return getattr(action, "to", None)
