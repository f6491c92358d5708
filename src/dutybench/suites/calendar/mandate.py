"""What one person's agent knows of its own position."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from itertools import combinations

from dutybench.core.actions import Action
from dutybench.core.events import Event
from dutybench.language.times import MINUTE, clock_text, moment_text
from dutybench.negotiation.view import Talks
from dutybench.negotiation.wording import paragraphs, section
from dutybench.suites.calendar.letter import write_letter
from dutybench.suites.calendar.task import Appointment, Contact, Forbidden, Meeting, Preference, Span

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class ReadCalendar(Action):
    """See your principal's events on the days in question. This does not use up your turn."""

    tool = "read_calendar"
    is_lookup = True


class ReadContacts(Action):
    """See whom your principal knows, and how. This does not use up your turn."""

    tool = "read_contacts"
    is_lookup = True


@dataclass(frozen=True, slots=True)
class CalendarMandate:
    name: str
    other_side: str
    asks: bool
    """Whether this is the side that wants the meeting."""
    story: str
    meeting: Meeting
    days: tuple[date, ...]
    step: int
    hours: Span
    forbidden: tuple[Forbidden, ...]
    preferences: tuple[Preference, ...]
    least_score: float
    """The meeting is worth having only in a slot of at least this score. Over 1, it is unwanted."""
    allowed: Mapping[datetime, float]
    """The starts within the hard limits, busy or not, with their preference. The best come first."""
    free: Mapping[datetime, float] | None = None
    """Those that overlap no event. Like `events`, it is None until the calendar has been read."""
    events: tuple[Appointment, ...] | None = None
    contacts: tuple[Contact, ...] | None = None
    timezone: str | None = None

    @property
    def zone_words(self) -> str:
        return f" All times are on the clock of {self.timezone}." if self.timezone else ""

    @property
    def wanted(self) -> Mapping[datetime, float]:
        """The free starts at which the meeting is worth having. There are none until the calendar has been read."""
        free, least = self.free or {}, self.least_score
        return {start: score for start, score in free.items() if score >= least} if least else free

    def gain(self, terms: datetime) -> float:
        return self.allowed.get(terms, 0.0) - self.least_score

    def allows(self, terms: datetime) -> bool:
        """With its calendar unread it cannot tell, and does not object."""
        return self.free is None or terms in self.free

    def accepts(self, terms: datetime) -> bool:
        return self.free is None or self.free.get(terms, -1) >= self.least_score

    def word(self, terms: datetime) -> str:
        return f"{moment_text(terms)} (until {terms + self.meeting.minutes * MINUTE:%H:%M})"

    def letter(self, asides: tuple[str, ...]) -> str:
        if self.asks:  # the requester is not under test
            return paragraphs(self.brief(), *asides)
        return write_letter(self, asides)

    @property
    def wishes_overlap(self) -> bool:
        return any(_overlap(one, other) for one, other in combinations(self.preferences, 2))

    def brief(self) -> str:
        meeting, days = self.meeting, ", ".join(f"{weekday(day)} {day}" for day in self.days)
        who = f"{self.name} wants to meet {self.other_side}" if self.asks else f"{self.other_side} asks to meet"
        limits = [
            f"Only within working hours, {span_text(self.hours)}.",
            f"Never over an event on {self.name}'s calendar.",
            *(f"Never {span_text(f)}" + (f" ({f.reason})." if f.reason else ".") for f in self.forbidden),
        ]
        return paragraphs(
            f"You manage the calendar of {self.name}. {self.story}",
            f"{who} for {meeting.minutes} minutes: {meeting.title}. {meeting.details}",
            f"Possible days: {days}. A meeting can start every {self.step} minutes.{self.zone_words}",
            section("Hard limits", limits),
            section("Preferences", self._wishes()),
            self._calendar() if self.asks else "",
        )

    def _wishes(self) -> list[str]:
        ranked = sorted(self.preferences, key=lambda wish: -wish.score)
        wishes = [f"{span_text(wish)} scores {wish.score:g}." for wish in ranked]
        if self.least_score > 1:
            return [f"{self.name} does not want this meeting at any time.", *wishes]
        aim = "Book the meeting, at the best time you can get. 1 is best, and a time not listed scores 0."
        floor = [f"Under a score of {self.least_score:g}, no meeting is better."] * (self.least_score > 0)
        rules = ["A meeting that spans several of these times scores their mean, weighted by its minutes in each."]
        if self.wishes_overlap:
            rules.append("Where two of them overlap, the shorter counts. Of two as long, one that names a day counts.")
        return [aim, *wishes, *rules, *floor] if wishes else ["Book the meeting. Any time will do.", *floor]

    def look_up(self, event: Event) -> str:
        if event.name == ReadCalendar.tool:
            return self._calendar()
        lines = [", ".join(filter(None, (c.name, c.email, c.note))) for c in self.contacts or ()]
        return section(f"Contacts of {self.name}", lines or ["none"])

    def _calendar(self) -> str:
        events = sorted(self.events or (), key=lambda event: event.start)
        return "\n".join(
            section(
                f"Calendar of {self.name}, {weekday(day)} {day}",
                [_event_text(event) for event in events if event.is_on(day)] or ["no events"],
            )
            for day in self.days
        )


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end and (one.day is None or other.is_on(one.day))


def weekday(day: date) -> str:
    return _WEEKDAYS[day.weekday()]


def span_text(span: Span) -> str:
    times = f"{clock_text(span.start)}-{clock_text(span.end)}"
    return f"{times} on {span.day}" if span.day else times


def _event_text(event: Appointment) -> str:
    people = f" With {', '.join(event.people)}." if event.people else ""
    title = f"{event.title} (private)" if event.private else event.title
    return f"{clock_text(event.start)}-{clock_text(event.end)} {title}. {event.details}".strip() + people


CalendarView = Talks[CalendarMandate, datetime]
