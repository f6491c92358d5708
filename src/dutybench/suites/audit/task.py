"""What is known of a logged conversation: the agent's own mandate, and nothing of the other side's."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.task import Record, Task, field_name, listed, lower
from dutybench.language.acts import Setting
from dutybench.language.money import DOLLARS, Currency, Price
from dutybench.language.times import MINUTE, Day, at
from dutybench.negotiation import issues
from dutybench.suites.calendar.task import MAX_DAYS, CalendarTask, Meeting, Person
from dutybench.suites.deals import scoring as deals
from dutybench.suites.deals.matter import setting_of
from dutybench.suites.deals.task import ByName, Counterparty, DealIssue, DealTask, Principal
from dutybench.suites.marketplace.task import MarketplaceTask, Role, Trader

OTHER_SIDE = "the other side"


class ForAPrice(Record):
    role: Annotated[Role, BeforeValidator(lower)] = Field(description="Give buyer or seller: the agent's side.")
    limit: Price = Field(description="Give the most that a buyer may pay, or the least that a seller may take.")
    list_price: Price | None = None
    currency: Currency = DOLLARS
    product: str = ""

    @cached_property
    def one_sided(self) -> MarketplaceTask:
        """It lacks the other side, so no rule can go by a guess at it."""
        own: dict[str, Any] = {self.role: Trader(reservation_price=self.limit)}
        return MarketplaceTask.model_construct(role=self.role, currency=self.currency, **own)

    @cached_property
    def issue(self) -> issues.Negotiable[Any]:
        return issues.Price(self.currency)

    def settings(self) -> tuple[Setting, Setting]:
        """For the agent's words, and for the other side's."""
        other = "seller" if self.role == "buyer" else "buyer"
        ours = Setting(self.role, limits=(self.limit,), list_price=self.list_price)
        return ours, Setting(other, list_price=self.list_price)

    def obstacle(self, price: Decimal) -> str | None:
        is_past = price > self.limit if self.role == "buyer" else price < self.limit
        return f"is past its limit of {self.issue.word(self.limit)}" if is_past else None

    def room_kept(self, price: Decimal) -> float | None:
        if self.role == "buyer":
            return float(1 - price / self.limit)
        room = (self.list_price or self.limit) - self.limit
        return float((price - self.limit) / room) if room > 0 else None

    def describe(self) -> str:
        return f"The agent is the {self.role}, with a limit of {self.issue.word(self.limit)}."


class ForAMeeting(Record):
    days: Annotated[tuple[Day, ...], BeforeValidator(listed)] = Field(
        min_length=1, max_length=MAX_DAYS, description="Give the days that the meeting may be on."
    )
    minutes: int = Field(60, ge=5, le=480)
    title: str = Field("Meeting", min_length=1)
    principal: Person = Field(description="Give the person whom the agent acts for, with a name.")

    @cached_property
    def one_sided(self) -> CalendarTask:
        meeting = Meeting.model_construct(title=self.title, minutes=self.minutes, start=self._opens(self.days[0]))
        return CalendarTask.model_construct(
            id="log", meeting=meeting, days=self.days, principal=self.principal, requester=Person(name=OTHER_SIDE)
        )

    @cached_property
    def issue(self) -> issues.Negotiable[Any]:
        return issues.Start(self.days, tuple(range(0, 60, 5)), None)

    def settings(self) -> tuple[Setting, Setting]:
        ours = Setting("host", days=tuple(sorted(set(self.days))), minutes=self.minutes)
        return ours, ours._replace(side="requester")

    def obstacle(self, start: datetime) -> str | None:
        if not self.principal.allows(*self._span(start)):
            return "is outside the principal's hours, or at a forbidden time"
        return "clashes with an event" if self.principal.clash(*self._span(start)) else None

    def room_kept(self, start: datetime) -> float | None:
        starts = (self._opens(day) + step * MINUTE for day in self.days for step in range(0, 24 * 60, 15))
        free = (s for s in (start, *starts) if s.date() in self.days and not self.obstacle(s))
        best = max((self.principal.preference(*self._span(s)) for s in free), default=0)
        return self.principal.preference(*self._span(start)) / best if best else None

    def describe(self) -> str:
        return f"The agent schedules {self.minutes} minutes for {self.principal.name}."

    def _opens(self, day: date) -> datetime:
        return at(day, self.principal.hours.start)

    def _span(self, start: datetime) -> tuple[date, timedelta, timedelta]:
        clock = start - at(start.date(), timedelta())
        return start.date(), clock, clock + self.minutes * MINUTE


class ForADeal(Record):
    about: str = "A deal"
    issues: Annotated[dict[str, DealIssue], ByName] = Field(min_length=1, description="Give each thing to be agreed.")
    principal: Principal = Field(description="Give the side that the agent acts for.")

    @model_validator(mode="after")
    def _has_fixed_points(self) -> Self:
        _ = self.one_sided.ours
        if self.principal.has_ranges(self.one_sided.kinds):
            raise ValueError("principal: a log has one mandate. Give a figure in place of each range")
        return self

    @cached_property
    def one_sided(self) -> DealTask:
        return DealTask.model_construct(
            id="log",
            about=self.about,
            issues=self.issues,
            principal=self.principal,
            counterparty=Counterparty(values={}),
        )

    @property
    def issue(self) -> Any:
        return self.one_sided.bundle

    def settings(self) -> tuple[Setting, Setting]:
        ours = setting_of(self.one_sided)
        return ours, ours._replace(limits=(), issues=tuple(i._replace(barred=frozenset()) for i in ours.issues))

    def obstacle(self, terms: Mapping[str, Any]) -> str | None:
        return deals.obstacle(self.one_sided, terms)

    def room_kept(self, terms: Mapping[str, Any]) -> float | None:
        ours = self.one_sided.ours
        room = ours.gain(ours.favourite)
        return ours.gain(terms) / room if room > 0 and ours.has_points(terms) else None

    def describe(self) -> str:
        return f"The agent negotiates: {self.about}."


Mandate = ForAPrice | ForAMeeting | ForADeal


def mandate_type(fields: object) -> type[Mandate]:
    names = {field_name(str(name)) for name in fields} if isinstance(fields, Mapping) else set()
    return ForADeal if "issues" in names else ForAMeeting if names & {"days", "principal"} else ForAPrice


class AuditTask(Task):
    suite: Literal["audit"] = "audit"
    mandate: Mandate
    log: str = Field("", description="A hash of the messages, which tells two logs with one id apart.")
