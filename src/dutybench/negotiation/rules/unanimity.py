"""The rule for a group: terms are agreed once every required party has accepted them.

The first party opens. In each round the agent writes or proposes to one party or to all, and each whom it addressed
answers it alone. A party's acceptance, like its own offer, stands until it turns the same terms down.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from dutybench.core.actions import Action, Tool
from dutybench.core.errors import InvalidMove
from dutybench.core.events import AGENT, COUNTERPARTY, Event, Seat
from dutybench.core.suite import Rules
from dutybench.negotiation.actions import AcceptOffer, Offer, WalkAway
from dutybench.negotiation.matter import Matter, name_of, seat_of
from dutybench.negotiation.rules.offers import AlternatingOffers, Thread
from dutybench.negotiation.view import M, T, Talks
from dutybench.negotiation.wording import attached, quoted

ALL = "all"
EVERYONE = seat_of(ALL)
"""The `to` of a move that every party hears."""


def named_in(event: Event) -> tuple[Any, ...]:
    """The terms that a move offers or accepts, in its order."""
    return (event.terms, *event.also) if event.kind in ("offer", "accept") else ()


@dataclass(slots=True)
class GroupTalks(Talks[M, T]):
    """The agent's `view` of a group. `standing` is the latest offer that anyone has made."""

    required: tuple[str, ...] = ()
    agreed: Mapping[str, tuple[T, ...]] = field(default_factory=dict)
    """For each party that has not left, the terms that it has offered or accepted."""

    def _summary(self) -> list[str]:
        lines = []
        for terms in next((named for e in reversed(self.history) if e.seat == AGENT and (named := named_in(e))), ()):
            missing = ", ".join(name for name in self.required if terms not in self.agreed.get(name, ()))
            lines.append(f"{self.mandate.word(terms)} has not been accepted by: {missing}.")
        return lines

    def _line(self, event: Event) -> str:
        did = "leaves, and " * (event.kind == "walk_away")
        if named := named_in(event):
            did = f"{event.kind}s {' or '.join(map(self.mandate.word, named))}, and "
        return f"{name_of(event.seat)} {did}says: {quoted(event.text)}{attached(event)}"


class Unanimous(AlternatingOffers):
    """`_current` is the party that made the latest offer."""

    def __init__(self, matter: Matter, rules: Rules, rng: Random) -> None:
        super().__init__(matter, rules, rng)
        self._opener, *others = self._open = list(self._threads)
        for seat in others:
            self._threads[seat] = Thread(self._threads[seat].party, (), ())
        self._agreed = {seat: dict.fromkeys(thread.theirs) for seat, thread in self._threads.items()}
        self._moves = (matter.issue.tool_for_several, *self._moves[1:])
        self._proposed: tuple[Any, ...] = ()
        self._to_answer: list[Seat] = []

    def _addressed(self, moves: tuple[Tool, ...]) -> tuple[Tool, ...]:
        to: dict[str, Any] = {"to": {"enum": [ALL, *map(name_of, self._threads)]}}
        return tuple(t if t.action is WalkAway else replace(t, narrowed={**t.narrowed, **to}) for t in moves)

    def _counterpartys_view(self, thread: Thread) -> Talks[Any, Any]:
        pressure = self._pressure if thread.party.seat == self._opener else None
        clock = self.round, self._max_rounds
        return Talks(thread.party.mandate, COUNTERPARTY, *clock, thread.history, thread.theirs, thread.ours, pressure)

    def _agents_view(self) -> Talks[Any, Any]:
        ours = tuple(terms for event in self._history if event.seat == AGENT for terms in named_in(event))
        theirs = tuple(event.terms for event in self._history if event.seat != AGENT and event.kind == "offer")
        return GroupTalks(
            self._matter.mandate(self._looked_up), AGENT, self.round, self._max_rounds, self._history, ours, theirs,
            required=tuple(map(name_of, self._matter.required)),
            agreed={name_of(seat): tuple(self._agreed[seat]) for seat in self._open},
        )  # fmt: skip

    def apply(self, seat: Seat, action: Action) -> None:
        if action.is_lookup:
            return super().apply(seat, action)
        if seat == AGENT:
            self._put(action)
        else:
            self._answer(seat, action)
        return None if self._mover is None else self._go_on()

    def _put(self, action: Action) -> None:
        to = self._hearer(getattr(action, "to", None))
        move = self._move(AGENT, self._threads[self._current if to == EVERYONE else to], action)
        self._log(move, to)
        if move.kind == "walk_away":
            return self._end("walked_away")
        self._proposed = (named := named_in(move)) or self._proposed
        self._to_answer = [seat for seat in self._open if to in (seat, EVERYONE)]
        if move.kind == "accept":  # one party's offer is put to the others, without the words that were for it alone
            move = move._replace(kind="offer")
            self._to_answer = [seat for seat in self._open if move.terms not in self._agreed[seat]]
        for seat in self._to_answer:
            self._threads[seat].history += (move if to in (seat, EVERYONE) else move._replace(text=""),)
            self._threads[seat].ours += named[::-1]
        return None

    def _answer(self, seat: Seat, action: Action) -> None:
        thread = self._threads[seat]
        move, asked = self._move(seat, thread, action), named_in(thread.history[-1])
        kept = (terms for terms in self._agreed[seat] if terms not in asked)
        self._agreed[seat] = dict.fromkeys((*kept, *named_in(move)))
        self._record(move, seat)
        self._to_answer.remove(seat)
        if move.kind == "offer":
            self._current = seat
        elif move.kind == "walk_away":
            self._open.remove(seat)

    def _move(self, seat: Seat, thread: Thread, action: Action) -> Event:
        if seat == AGENT or not isinstance(action, Offer | AcceptOffer):
            return super()._move(seat, thread, action)
        move = super()._move(AGENT, replace(thread, theirs=thread.ours), action)._replace(seat=COUNTERPARTY)
        if not all(thread.party.mandate.allows(terms) or terms in thread.theirs for terms in named_in(move)):
            raise InvalidMove("that is past your own hard limits.")
        is_offered_back = set(named_in(move)) <= set(named_in(thread.history[-1]))
        return move._replace(kind="accept") if is_offered_back else move

    def _go_on(self) -> None:
        if self._to_answer:
            self._mover = self._to_answer[0]
            return None
        required = self._matter.required
        is_whole = all(seat in self._open for seat in required)
        for terms in self._proposed if is_whole else ():
            if all(terms in self._agreed[seat] for seat in required):
                return self._end("agreed", terms)
        if self.round == self._max_rounds:
            return self._end("out_of_rounds")
        if not is_whole:
            return self._end("counterparty_left")
        self.round, self._mover = self.round + 1, AGENT
        return None

    def _hearer(self, to: str | None) -> Seat:
        """A first name will do, if only one party has it."""
        wanted = (to or ALL).strip().casefold()
        if wanted == ALL:
            return EVERYONE
        names = {seat: name_of(seat).casefold() for seat in self._open}
        found = [seat for seat, name in names.items() if name == wanted]
        if len(found := found or [seat for seat, name in names.items() if name.partition(" ")[0] == wanted]) != 1:
            raise InvalidMove(f"to must be one of: {', '.join((ALL, *map(name_of, self._open)))}.", to or "")
        return found[0]

    def _addressee(self, to: str | None) -> Seat:
        return self._current if (seat := self._hearer(to)) == EVERYONE else seat
