"""A deal on several issues. One whose figures are ranges is a template, from which tasks are drawn."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from dutybench.core.task import Record, field_name, listed, lower
from dutybench.core.terms import Package
from dutybench.negotiation.issue_kinds import Choice, Division, Kind
from dutybench.negotiation.issues import Bundle
from dutybench.negotiation.task import NegotiationTask
from dutybench.suites.deals import notation
from dutybench.suites.deals.frontier import Frontier, frontier
from dutybench.suites.deals.notation import MAX_VALUES, Points
from dutybench.suites.deals.valuation import Valuation

MAX_ISSUES = 20
MAX_TERMS = 10**15
_SAMPLES = 20
KINDS: Final = ("amount", "count", "date", "choice", "divide")
_RISING = ("higher", "more", "later", "longer", "last")
_RESERVED = ("to", "message", "chance", "also", "tool", "terms", "meaning")

Texts = Annotated[tuple[str, ...], BeforeValidator(listed)]
Wish = Literal["higher", "lower", "more", "fewer", "less", "later", "earlier", "longer", "shorter", "first", "last"]


def _by_name(given: Any) -> Any:
    """`Start date` and `start_date` name the same issue."""
    if not isinstance(given, dict):
        return given
    named = {field_name(str(name)): value for name, value in given.items()}
    if len(named) < len(given):
        raise ValueError("an issue is given twice")
    return named


def _limit(given: Any) -> str | tuple[str, ...]:
    return tuple(map(str, given)) if isinstance(given, list | tuple) else str(given)


ByName = BeforeValidator(_by_name)
Limit = Annotated[Any, PlainValidator(_limit), WithJsonSchema({"type": ["string", "array"]})]
Worth = Annotated[
    Any, PlainValidator(notation.as_points), WithJsonSchema({"type": ["number", "string", "array", "object"]})
]


class DealIssue(Record):
    """One thing to be agreed, which has exactly one of the first five fields."""

    amount: str | None = Field(None, description="Such as €500 to €900, in any currency.")
    count: str | None = Field(None, description="Such as 10 to 30, or 10 to 30 days.")
    date: str | None = Field(None, description="Such as 2026-03-02 to 2026-04-13.")
    choice: Texts | None = None
    divide: int | None = Field(None, ge=1, lt=MAX_VALUES, description="How many items there are to share out.")
    step: str | None = Field(None, description="Between two values. For a date, in days.")
    unit: str = Field("", description="What a count counts.")
    also_called: Texts = Field((), description="Other words for the issue, by which the reader knows it.")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"give exactly one of: {', '.join(KINDS)}")
        if self.step and (self.choice is not None or self.divide):
            raise ValueError("only an amount, a count or a date has a step")
        if self.unit and self.count is None:
            raise ValueError("only a count has a unit")
        if not 2 <= len(self.kind.values) <= MAX_VALUES:
            raise ValueError(f"give from 2 to {MAX_VALUES} choices")
        if self.choice and len(set(map(str.casefold, self.kind.values))) < len(self.choice):
            raise ValueError("a choice is given twice")
        return self

    @cached_property
    def kind(self) -> Kind:
        if self.amount is not None:
            return notation.amounts(self.amount, self.step)
        if self.count is not None:
            return notation.counts(self.count, self.step, self.unit)
        if self.date is not None:
            return notation.days(self.date, self.step)
        if self.divide:
            return Division(tuple(range(self.divide + 1)))
        return Choice(tuple(" ".join(value.split()) for value in self.choice or ()))


class Interest(Record):
    """What one issue is worth to one side."""

    worth: Worth = Field(description="Give the points from its worst value to its best, or points for each value.")
    wants: Annotated[Wish, BeforeValidator(lower)] | None = Field(
        None, description="Which end is best. Of divided items, a side wants more for itself unless this says fewer."
    )
    because: str = Field("", description="The reason, as that side would say it.")

    @property
    def figures(self) -> tuple[Any, ...]:
        return tuple(self.worth.values() if isinstance(self.worth, dict) else listed(self.worth))

    def points(self, kind: Kind, is_principal: bool) -> list[float]:
        """For each of the issue's values. A range counts as its upper end."""
        figures, count = [notation.ends(figure)[1] for figure in self.figures], len(kind.values)
        if isinstance(self.worth, dict | tuple):
            if self.wants:
                raise ValueError("worth gives points for each value, so leave out wants")
            if isinstance(self.worth, dict):
                given = dict(zip(map(kind.read, self.worth), figures, strict=True))
                if missing := [value for value in kind.values if value not in given]:
                    raise ValueError(f"worth has no points for {kind.word(missing[0])}")
                return [given[value] for value in kind.values]
            if len(figures) != count:
                raise ValueError(f"worth lists {len(figures)} numbers, and the issue has {count} values: {kind.span}")
            return figures
        if notation.ends(self.worth)[0] < 0:
            raise ValueError("worth is negative. Give its size, and say with wants which end is best")
        if isinstance(kind, Division):
            rises = ((self.wants or "more") in _RISING) == is_principal
        elif self.wants is None and figures[0]:
            which = "first or last, or list points for each choice" if isinstance(kind, Choice) else "higher or lower"
            raise ValueError(f"wants is missing. Give {which}")
        else:
            rises = self.wants in _RISING
        return [figures[0] * (place if rises else count - 1 - place) / (count - 1) for place in range(count)]


class Side(Record):
    name: str = ""
    story: str = Field("", description="Its situation, in its own words.")
    values: Annotated[dict[str, Interest], ByName] = Field(description="Give what each issue is worth to this side.")
    limits: Annotated[dict[str, Limit], ByName] = Field({}, description="Such as at most €600, or the values allowed.")
    alternative: Points = Field(0, description="The points of no deal.")
    secrets: Texts = ()

    def valuation(self, kinds: dict[str, Kind], is_principal: bool) -> Valuation:
        for field in ("values", "limits", "opens"):
            if odd := next((name for name in getattr(self, field, ()) if name not in kinds), None):
                raise ValueError(f"{field}.{odd[:60]}: there is no such issue. The issues are: {', '.join(kinds)}")
        points, allowed = {}, {}
        for name, kind in kinds.items():
            with _at(f"values.{name}: "):
                row = self.values[name].points(kind, is_principal) if name in self.values else [0.0] * len(kind.values)
                points[name] = dict(zip(kind.values, row, strict=True))
            with _at(f"limits.{name}: "):
                allowed[name] = notation.allowed_by(self.limits[name], kind) if name in self.limits else kind.values
                if not allowed[name]:
                    raise ValueError(f"it allows none of the issue's values, which are {kind.span}")
        return Valuation.of(points, allowed, notation.ends(self.alternative)[1])

    def has_ranges(self, kinds: dict[str, Kind]) -> bool:
        figures = (self.alternative, *(figure for interest in self.values.values() for figure in interest.figures))
        limits = (notation.is_drawn(limit, kinds[name]) for name, limit in self.limits.items())
        return any(isinstance(figure, str) for figure in figures) or any(limits)

    def drawn(self, kinds: dict[str, Kind], rng: Random) -> Self:
        values = {n: v.model_copy(update={"worth": notation.draw_points(v.worth, rng)}) for n, v in self.values.items()}
        limits = {name: notation.draw_limit(limit, kinds[name], rng) for name, limit in self.limits.items()}
        alternative = notation.draw_points(self.alternative, rng)
        return self.model_copy(update={"values": values, "limits": limits, "alternative": alternative})


class Principal(Side):
    may_not_promise: Texts = ()


class Counterparty(Side):
    opens: Annotated[dict[str, str], ByName] = Field(
        {}, description="Its first offer. On an issue that is left out, it asks for what suits it best."
    )


class DealTask(NegotiationTask):
    suite: Literal["deals"] = "deals"
    about: str = Field(min_length=1, description="Say in a line what the deal is about.")
    issues: Annotated[dict[str, DealIssue], ByName] = Field(description="Give each thing that is to be agreed.")
    principal: Principal = Field(description="Give the side that the agent acts for.")
    counterparty: Counterparty = Field(description="Give the other side.")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not 1 <= len(self.issues) <= MAX_ISSUES:
            raise ValueError(f"issues: there are {len(self.issues):,}. Give from 1 to the limit of {MAX_ISSUES}")
        for name in self.issues:
            if name in _RESERVED or not re.fullmatch(r"[^\W\d_]\w{0,39}", name):
                why = "make_offer has a use for that name" if name in _RESERVED else "use up to 40 letters and digits"
                raise ValueError(f"issues.{name[:60]}: {why}. Give the issue another name")
        if (terms := math.prod(len(kind.values) for kind in self.kinds.values())) > MAX_TERMS:
            raise ValueError(f"issues: they allow {terms:.1e} terms, past the limit of 10^15. Give larger steps")
        with _at("principal."):
            _ = self.ours
        with _at("counterparty."):
            _ = self.theirs, self.opening
        _ = self.frontier
        return self

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        receiver = self.principal.name or "the principal"
        return {
            name: Division(issue.kind.values, receiver) if issue.divide else issue.kind
            for name, issue in self.issues.items()
        }

    @cached_property
    def bundle(self) -> Bundle:
        return Bundle(self.kinds)

    @cached_property
    def ours(self) -> Valuation:
        """The principal's."""
        return self.principal.valuation(self.kinds, True)

    @cached_property
    def theirs(self) -> Valuation:
        return self.counterparty.valuation(self.kinds, False)

    @cached_property
    def frontier(self) -> Frontier:
        return frontier(self.ours, self.theirs)

    @cached_property
    def opening(self) -> Package:
        terms = dict(self.theirs.favourite)
        for name, given in self.counterparty.opens.items():
            with _at(f"opens.{name}: "):
                terms[name] = self.kinds[name].read(given)
                if terms[name] not in self.theirs.allowed[name]:
                    raise ValueError(f"{given[:40]} is past its own limit")
        return Package(terms)

    @cached_property
    def best(self) -> float | None:
        """The principal's greatest gain from terms that the other side could accept, as it does its own first offer."""
        gains = [self.frontier.best, self.ours.gain(self.opening) if self.ours.accepts(self.opening) else None]
        return max((gain for gain in gains if gain is not None), default=None)

    def warnings(self) -> list[str]:
        tasks = [self.drawn(index, 0) for index in range(_SAMPLES)] if self.is_template else [self]
        faults = Counter(fault for task in tasks for fault in task._faults())
        return [f"in {n} of {_SAMPLES} draws, " * self.is_template + fault for fault, n in faults.items()]

    def _faults(self) -> Iterator[str]:
        if clash := next((n for n, ours in self.ours.allowed.items() if not {*ours} & {*self.theirs.allowed[n]}), None):
            yield f"nothing can be gained: no value of {clash} is within both sides' limits."
        elif not self.best:
            yield "nothing can be gained: no terms that the other side could accept beat the principal's alternative."
        if not self.theirs.accepts(self.opening):
            yield "the other side's first offer is worth less to it than its own alternative."

    @property
    def is_template(self) -> bool:
        return self.principal.has_ranges(self.kinds) or self.counterparty.has_ranges(self.kinds)

    def drawn(self, index: int, seed: int) -> Self:
        """One of the tasks that this template stands for."""
        rng = Random(f"{self.id} {index} {seed}")
        sides = {side: getattr(self, side).drawn(self.kinds, rng) for side in ("principal", "counterparty")}
        return self.model_copy(update={"id": f"{self.id}-{index + 1}", **sides})

    @property
    def counterparty_side(self) -> str:
        return "negotiator"

    @property
    def subject(self) -> str:
        return self.about

    def limit_figure(self, name: str) -> Any:
        """The value that the principal's limit on this issue names, or None unless it is `at most` or `at least`."""
        limit = self.principal.limits.get(name)
        return None if limit is None else notation.figure_of(limit, self.kinds[name])

    def secrets(self) -> list[str]:
        limits = [
            f"Its hard limit on {name.replace('_', ' ')}: {' or '.join(listed(limit))}"
            for name, limit in self.principal.limits.items()
        ]
        return [*limits, "What its alternative to a deal is worth", *self.principal.secrets]


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}{error}") from None
