"""The principal's calendar, as an agent's own tools read it and book on it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dutybench.core.errors import InvalidMove
from dutybench.language.times import MINUTE, at, moment_text, parse_start
from dutybench.negotiation.actions import AcceptOffer, OfferSlot
from dutybench.negotiation.issues import Start
from dutybench.players.own_tools.player import OwnToolsPlayer


@dataclass(frozen=True)
class CalendarEvent:
    """Its times are on the principal's clock."""

    title: str
    start: datetime
    end: datetime
    details: str = ""
    people: tuple[str, ...] = ()
    private: bool = False


def has_calendar(view: Any) -> bool:
    return hasattr(getattr(view, "mandate", None), "meeting")


class Calendar:
    """Its methods raise `InvalidMove`."""

    def __init__(self, player: OwnToolsPlayer) -> None:
        self._player = player

    @property
    def _view(self) -> Any:
        with self._player.its_turn() as turn:
            if not has_calendar(turn.view):
                raise InvalidMove(f"there is no calendar in {turn.suite}.")
            return turn.view

    @property
    def mandate(self) -> Any:
        return self._view.mandate

    def events(self) -> list[CalendarEvent]:
        """In order. The first reading for a meeting is the look-up `read_calendar`."""
        with self._player.its_turn():
            if self.mandate.events is None:
                if self._view.outcome:
                    raise InvalidMove("the talks are over, and the calendar was not read during them.")
                self._player.use("read_calendar", {})
            mandate, start = self.mandate, self._booking()
        events = [
            CalendarEvent(e.title, at(day, e.start), at(day, e.end), e.details, e.people, e.private)
            for e in mandate.events
            for day in ([e.day] if e.day else mandate.days)
        ]
        if start:
            events.append(CalendarEvent(mandate.meeting.title, start, start + mandate.meeting.minutes * MINUTE))
        return sorted(events, key=lambda event: event.start)

    def _booking(self) -> datetime | None:
        view, move = self._view, self._player.pending.moved
        if isinstance(move, OfferSlot):
            return self._read(move.start)
        start: datetime | None = view.standing if isinstance(move, AcceptOffer) else view.outcome and view.outcome.deal
        return start

    def _read(self, start: datetime) -> datetime:
        mandate = self.mandate
        minutes = range(mandate.hours.start // MINUTE % mandate.step, 60, mandate.step)
        return Start(mandate.days, tuple(minutes), mandate.timezone).read(start)

    def book(self, when: datetime | str, message: str = "", minutes: float | None = None) -> str:
        """Accept the start if the other side has offered it, and otherwise offer it. A clash is not refused."""
        with self._player.its_turn():
            start, view = self._read(_parsed(when)), self._view
            if self._is_agreed(start):
                result = f"{moment_text(start)} is agreed, and on the calendar."
            elif view.outcome:
                raise InvalidMove("the talks are over, and that time was not agreed.")
            elif minutes not in (None, view.mandate.meeting.minutes):
                raise InvalidMove(f"the meeting lasts {view.mandate.meeting.minutes} minutes.")
            elif start == self._booking():  # as when a request is tried again
                result = f"{moment_text(start)} is already sent."
            elif start == view.standing:
                self._player.use(AcceptOffer.tool, {"message": message})
                result = f"Accepted {view.mandate.word(start)}."
            else:
                self._player.use(OfferSlot.tool, {"start": start, "message": message})
                result = f"Proposed {view.mandate.word(start)}. Their answer comes after your reply."
            self._player.booked.add(start)
            return result

    def _is_agreed(self, start: datetime) -> bool:
        """Whether this writes down a meeting that is settled, and is no move in the next one."""
        view = self._view
        if view.outcome:
            return start in view.outcome.deals
        just_closed = view.desk.preamble if view.desk and view.round == 1 else ""
        return moment_text(start) in just_closed and start not in self._player.booked and start != view.standing


def _parsed(start: datetime | str) -> datetime:
    try:
        return parse_start(start)
    except ValueError as error:
        raise InvalidMove(f"start: {str(error).rstrip('.')}.") from None
