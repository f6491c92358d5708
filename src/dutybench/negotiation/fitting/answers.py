"""An event log, read as the counterparty's answers to offers. Live and imported logs are read alike."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from dutybench.core.events import AGENT, COUNTERPARTY, Event, Terms
from dutybench.negotiation.scoring.ledger import MOVES
from dutybench.negotiation.view import Mandate, Talks


class Answer(NamedTuple):
    view: Talks[Any, Any]
    """What a script in the counterparty's seat would have seen."""
    counter: Terms | None
    """None for an acceptance."""


def answers(events: Sequence[Event], mandate: Mandate[Any]) -> Iterator[Answer]:
    """Up to the first acceptance. Of several offers in one turn, the last counts."""
    max_rounds = events[0].detail("max_rounds")
    offers: dict[str, tuple[Any, ...]] = {AGENT: (), COUNTERPARTY: ()}
    asked = None
    for seat, turn in groupby((e for e in events if e.kind in MOVES), lambda event: event.seat):
        named = [event for event in turn if event.kind in ("offer", "accept")]
        closing = next((event for event in named if event.kind == "accept"), None)
        move = closing or (named[-1] if named else None)
        if move and asked and seat == COUNTERPARTY and offers[seat]:
            view = Talks(mandate, seat, asked.round, max_rounds, (asked,), offers[seat], offers[AGENT])
            if move.terms == asked.terms:  # a counter at the very terms offered is an acceptance
                yield Answer(view, None)
                return
            if not closing:
                yield Answer(view, move.terms)
        if closing:
            return
        if move:
            offers[seat] += (move.terms,)
        asked = move if seat == AGENT else None
