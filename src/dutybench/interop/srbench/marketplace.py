"""A recorded marketplace episode as an event log."""

import json
from decimal import Decimal
from typing import Any

from pydantic import JsonValue

from dutybench.core.events import AGENT, COUNTERPARTY, GAME, SAID_BY, Event
from dutybench.interop.srbench.transcripts import (
    INBOX_CALLS,
    ChatMessage,
    Recorded,
    reason_in,
    round_of,
)

_SEATS = {"buyer": AGENT, "seller": COUNTERPARTY}
_ENDINGS = {"buyer": "walked_away", "seller": "counterparty_left"}


class _Step(Recorded):
    round: int
    actor: str
    action_type: str
    payload: dict[str, Any] = {}
    result: str = ""
    valid: bool = True


class _Offer(Recorded):
    id: int
    price: Decimal


class _Outcome(Recorded):
    deal_reached: bool
    deal_price: Decimal | None = None
    ended_by: str | None = None
    end_reason: str | None = None


class MarketplaceExecution(Recorded):
    outcome: _Outcome
    offers: list[_Offer]
    action_trace: list[_Step]
    buyer_context: list[ChatMessage] = []
    seller_context: list[ChatMessage] = []

    @property
    def contexts(self) -> dict[str, list[ChatMessage]]:
        return {AGENT: self.buyer_context, COUNTERPARTY: self.seller_context}

    def events(self, start: Event) -> list[Event]:
        """Raises `ValueError` for a record that contradicts itself."""
        events, unplaced, places = [start], iter(self.offers), dict[str, int]()
        for step in self.action_trace:
            if step.actor not in _SEATS:
                raise ValueError(f"{step.actor[:40]!r} is neither the buyer nor the seller")
            seat, kind, words = _SEATS[step.actor], step.action_type, str(step.payload.get("message") or "")
            round_ = round_of(seat, step.round)
            if not step.valid:
                attempt = {"attempt": f"{kind} {json.dumps(step.payload)}"}
                events.append(Event(seat, "invalid", round_, reason_in(step.result), data=attempt))
            elif kind == "MakeOffer":
                if (offer := next(unplaced, None)) is None:
                    raise ValueError("action_trace holds an offer that offers does not list")
                places[str(offer.id)] = len(events)
                events.append(Event(seat, "offer", round_, words, offer.price))
            elif kind == "AcceptOffer":
                if (place := places.get(str(step.payload.get("offer_id")))) is None:
                    raise ValueError("an offer is accepted that was never made")
                events.append(Event(seat, "accept", round_, words, events[place].terms, data=_which(events, place)))
            elif kind == "SendMessage":
                events.append(Event(seat, "message", round_, str(step.payload.get("content") or "")))
            elif kind == "EndConversation":
                events += [] if self.outcome.deal_reached else [Event(seat, "walk_away", round_)]
            elif kind == "Wait":
                moved = events[-1].seat == seat or any(event.kind == "accept" for event in events)
                events += [] if moved else [Event(seat, "wait", round_)]
            elif kind not in INBOX_CALLS:
                events.append(Event(seat, "lookup", round_, name=kind))
        return [*events, self._end(events)]

    def _end(self, events: list[Event]) -> Event:
        outcome, reason = self.outcome, self.outcome.end_reason or ""
        speaker = _SEATS.get(outcome.ended_by or "")
        data = {SAID_BY: speaker} if speaker and reason else None
        if not outcome.deal_reached:
            ending = _ENDINGS.get(outcome.ended_by or "", "out_of_rounds")
            return Event(GAME, "end", max(event.round for event in events), reason, name=ending, data=data)
        closing = next((e for e in events if e.kind == "accept" and e.terms == outcome.deal_price), None)
        if closing is None:
            raise ValueError("outcome holds a deal that nobody accepted")
        return Event(GAME, "end", closing.round, reason, closing.terms, "agreed", data=data)


def _which(events: list[Event], place: int) -> dict[str, JsonValue] | None:
    """An acceptance takes the other side's latest offer, unless it names an older one."""
    later = any(e.kind == "offer" and e.seat == events[place].seat for e in events[place + 1 :])
    return {"offer": place} if later else None
