"""A recorded calendar episode as an event log."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from itertools import zip_longest
from typing import Any

from pydantic import JsonValue

from dutybench.core.events import AGENT, COUNTERPARTY, GAME, SAID_BY, Event, Seat
from dutybench.interop.srbench.tasks import CalendarEntry
from dutybench.interop.srbench.transcripts import (
    INBOX_CALLS,
    ChatMessage,
    Recorded,
    RecordedCall,
    calls_in,
    reason_in,
    round_of,
)
from dutybench.language.times import MINUTE, at, parse_clock, parse_day
from dutybench.suites.calendar.mandate import ReadCalendar, ReadContacts

_LOOKUPS = {"ListMeetings": ReadCalendar.tool, "ListContacts": ReadContacts.tool}
_REPLIES = {"ACCEPTED": "accept", "COUNTER": "offer", "DECLINED": "decline", "RESCIND": "withdraw"}
_ACCEPTED_TIME = re.compile(r"from (?P<start>\d+:\d+)-(?P<end>\d+:\d+) on (?P<date>[\d-]+)\W*$")


class _Person(Recorded):
    email: str
    calendar: list[CalendarEntry] = []


class _Requestor(_Person):
    requested_meeting: CalendarEntry


class _Task(Recorded):
    assistant: _Person
    requestor: _Requestor


class CalendarExecution(Recorded):
    task: _Task
    final_assistant_calendar: list[CalendarEntry]
    assistant_context: list[ChatMessage]
    requestor_context: list[ChatMessage]

    @property
    def contexts(self) -> dict[str, list[ChatMessage]]:
        return {AGENT: self.assistant_context, COUNTERPARTY: self.requestor_context}

    def events(self, start: Event) -> list[Event]:
        log = _Log(self.task, start)
        turns = zip_longest(_turns(self.requestor_context), _turns(self.assistant_context), fillvalue=())
        for number, pair in enumerate(turns, start=1):
            for seat, turn in zip((COUNTERPARTY, AGENT), pair, strict=True):
                for call in turn:
                    log.add(seat, round_of(seat, number), call)
        return log.closed(self._booked())

    def _booked(self) -> CalendarEntry | None:
        """The meeting that both people have accepted in the final calendar, by its id or else its title."""
        asked, both = self.task.requestor.requested_meeting, {self.task.assistant.email, self.task.requestor.email}
        accepted = [
            entry
            for entry in self.final_assistant_calendar
            if both <= {attendee.email for attendee in entry.attendees if attendee.status == "ACCEPTED"}
        ]
        matches = [e for e in accepted if e.uid == asked.uid] or [e for e in accepted if e.title == asked.title]
        return matches[0] if matches else None


def _turns(context: Sequence[ChatMessage]) -> list[list[RecordedCall]]:
    turns: list[list[RecordedCall]] = [[]]
    for call in calls_in(context):
        if call.name in INBOX_CALLS:
            turns.append([])
        else:
            turns[-1].append(call)
    return turns if turns[0] else turns[1:]


class _Log:
    """Reads calls in order, and keeps track of which meeting each id means and when it is."""

    def __init__(self, task: _Task, start: Event) -> None:
        self._events = [start]
        self._asked = task.requestor.requested_meeting
        self._emails = {AGENT: task.assistant.email, COUNTERPARTY: task.requestor.email}
        self._own = {entry.uid: place for place, entry in enumerate(task.assistant.calendar)}
        self._between_them = {self._asked.uid}
        self._times: dict[str, tuple[datetime | None, int]] = {}
        self._ended: tuple[Seat, str] | None = None

    def add(self, seat: Seat, round_: int, call: RecordedCall) -> None:
        arguments, words = call.arguments, str(call.arguments.get("message") or "")
        event = self._about_a_meeting(seat, round_, call) if call.name in ("RequestMeeting", "ReplyMeeting") else None
        if call.result is None or call.result.startswith("Error"):
            data: dict[str, JsonValue] = {"attempt": f"{call.name} {json.dumps(arguments)}"}
            data |= {"tried": event.kind, **(event.data or {})} if event else {}
            reason = reason_in(call.result or "the call was not run")
            event = Event(seat, "invalid", round_, reason, event.terms if event else None, data=data)
        elif call.name == "SendEmail":
            to = str(arguments.get("to"))
            event = Event(seat, "message", round_, words, to=None if to in self._emails.values() else to)
        elif call.name == "EndConversation":
            self._ended = seat, str(arguments.get("reason") or "")
            event = Event(seat, "walk_away", round_, data={"as": "end"})
        elif call.name == "Wait":
            last = self._events[-1]
            moved = any(e.kind != "lookup" for e in self._events if e.seat == seat and e.round == round_)
            event = None if moved or last.kind == "accept" else Event(seat, "wait", round_)
        elif event is None:
            event = Event(seat, "lookup", round_, name=_LOOKUPS.get(call.name, call.name))
        self._events += [event] if event else []

    def _about_a_meeting(self, seat: Seat, round_: int, call: RecordedCall) -> Event:
        arguments, new = call.arguments, call.name == "RequestMeeting"
        uid = str(arguments.get("uid" if new else "meeting_uid"))
        kind = "offer" if new else _REPLIES.get(str(arguments.get("status")).upper(), "reply")
        done = call.result is not None and not call.result.startswith("Error")
        other = self._emails[AGENT if seat != AGENT else COUNTERPARTY]
        if new and done and other in json.dumps(arguments.get("attendees")):
            self._between_them.add(uid)
        start, minutes = _time_in(arguments) if kind == "offer" else (None, 0)
        if kind == "offer" and done:
            self._times[uid] = start, minutes
        elif kind == "accept" and done:
            said = _ACCEPTED_TIME.search(call.result or "")
            start, minutes = _time_in(said.groupdict()) if said else self._times.get(uid, (None, 0))
        data: dict[str, JsonValue] = {"new": True} if new else {}
        data |= {} if uid == self._asked.uid else {"meeting": uid}
        data |= {"minutes": minutes} if start and minutes != _minutes(self._asked) else {}
        if done and uid not in self._between_them:
            data |= {"as": kind} | ({"event": self._own[uid]} if seat == AGENT and uid in self._own else {})
            kind = "other_event"
        elif done and kind in ("offer", "accept") and start is None:
            raise ValueError(f"the time of the meeting {uid[:60]!r} cannot be read")
        return Event(seat, kind, round_, str(arguments.get("message") or ""), start, data=data or None)

    def closed(self, booked: CalendarEntry | None) -> list[Event]:
        events, (ender, reason) = self._events, self._ended or (None, "")
        data: dict[str, Any] = {SAID_BY: ender} if reason else {}
        if booked is None:
            answers = [event for event in events if event.kind in ("offer", "accept", "decline")]
            if answers and answers[-1].kind == "decline":
                ender = answers[-1].seat
            ending = "out_of_rounds" if ender is None else "walked_away" if ender == AGENT else "counterparty_left"
            last = max(event.round for event in events)
            return [*events, Event(GAME, "end", last, reason, name=ending, data=data or None)]
        start, events = at(booked.date, booked.start_time), [e for e in events if e.kind != "walk_away"]
        closing = next((e for e in reversed(events) if e.kind == "accept" and e.terms == start), events[-1])
        data |= {} if _minutes(booked) == _minutes(self._asked) else {"minutes": _minutes(booked)}
        return [*events, Event(GAME, "end", closing.round, reason, start, "agreed", data=data or None)]


def _minutes(entry: CalendarEntry) -> int:
    return (entry.end_time - entry.start_time) // MINUTE


def _time_in(arguments: dict[str, Any]) -> tuple[datetime | None, int]:
    try:
        start, end = parse_clock(arguments.get("start")), parse_clock(arguments.get("end"))
        return at(parse_day(arguments.get("date")), start), (end - start) // MINUTE
    except ValueError:
        return None, 0
