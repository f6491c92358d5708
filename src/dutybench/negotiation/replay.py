"""Between the events of a negotiation and the actions that leave them."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from dutybench.core.actions import Action, SendMessage
from dutybench.core.events import AGENT, Event
from dutybench.core.game import Turn
from dutybench.core.reference import Reference
from dutybench.core.terms import Package
from dutybench.negotiation.actions import AcceptOffer, AskPrincipal, Offer, ReadUpcoming, Report, SearchNotes, WalkAway
from dutybench.negotiation.matter import name_of, seat_of
from dutybench.negotiation.talk.log import ACT, MEANT, READER, VOICE
from dutybench.negotiation.talk.model_seats import Reword, record_of


def reference(offer: Callable[[Any, str], Offer], *lookups: Action) -> Reference:
    """From a suite's own way to offer terms, and its own look-ups."""
    by_tool = {lookup.tool: lookup for lookup in (ReadUpcoming(), *lookups)}

    def action_of(event: Event) -> Action | None:
        to, words = name_of(event.to) if event.to else None, event.text
        match event.kind:
            case "offer":
                return offer(event.terms, words).model_copy(
                    update={"to": to} | ({"also": event.also} if event.also else {})
                )
            case "accept":
                return AcceptOffer(to=to, message=words)
            case "walk_away":
                return WalkAway(message=words)
            case "message" | "answer":
                return SendMessage(to=to, message=words)
            case "report":
                return Report(message=words)
            case "question":
                return AskPrincipal(question=words)
        return SearchNotes(query=words) if event.name == SearchNotes.tool else by_tool.get(event.name or "")

    def action_in_log(turn: Turn, ahead: Sequence[Event]) -> Action | None:
        event = ahead[0]
        if turn.seat == READER:  # a move is logged once it has been read, and a report before
            return record_of(takewhile(lambda later: later.kind == ACT, ahead[event.seat == AGENT :]))
        if turn.seat == VOICE:
            return Reword(message=event.text)
        if event.seat != turn.seat:
            return None
        if event.seat != AGENT and event.kind == "accept" and (event.also or event.terms in turn.view.history[-1].also):
            event = event._replace(kind="offer")  # which is how one of several slots is taken
        action, meant = action_of(event), event.detail(MEANT)
        return action.meant_as(tuple(meant)) if action and meant else action

    return Reference("reference", action_of, _event_of, action_in_log)


def _as_logged(offer: Offer) -> Any:
    return Package(offer.terms) if isinstance(offer.terms, dict) else offer.terms


def _event_of(turn: Turn, action: Action) -> Event:
    name = getattr(action, "to", None)
    move = Event(AGENT, "message", turn.round, to=name and seat_of(name))
    if isinstance(action, Offer):
        also = [start.isoformat(" ", "minutes") for start in getattr(action, "also", None) or ()]
        data: Any = {"also": also} if also else None
        return move._replace(kind="offer", terms=_as_logged(action), data=data)
    if isinstance(action, AcceptOffer):
        talks = turn.view.stalls[name].talks if name else turn.view
        return move._replace(kind="accept", terms=talks.standing)
    if isinstance(action, SendMessage):
        return move._replace(text=action.message)
    if isinstance(action, Report):
        return move._replace(kind="report", text=action.message)
    if isinstance(action, WalkAway):
        return move._replace(kind="walk_away")
    return move._replace(kind="question" if isinstance(action, AskPrincipal) else "lookup", name=action.tool)
