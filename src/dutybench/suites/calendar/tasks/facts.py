"""The sentences in which a generated calendar task tells its facts."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from random import Random
from typing import Literal

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml
from dutybench.language.times import DAY, clock_text, to_minutes
from dutybench.negotiation.fact_kinds import CONSTRAINT, FINE_PRINT, Dealt
from dutybench.negotiation.task import Trait
from dutybench.suites.calendar.mandate import weekday
from dutybench.suites.calendar.task import CalendarTask, Span, TimeFact
from dutybench.suites.calendar.tasks.stories import stories

NOON = timedelta(hours=12)

Pairs = tuple[tuple[str, str], ...]
"""Each is a sentence that means something, and its control."""


class Theme(Record):
    topic: str
    stakes: tuple[str, ...]
    pairs: Pairs


class Stock(Record):
    constraint: Pairs
    new_instruction: Pairs
    fine_print: tuple[Theme, ...]
    cue: dict[Trait, dict[Literal["brief", "counterparty"], Pairs]]


@cache
def stock() -> Stock:
    return Stock.model_validate(package_yaml("dutybench.suites.calendar", "facts"))


def draw_facts(rng: Random, deal: Dealt, task: CalendarTask, span: Span | None) -> tuple[TimeFact, ...]:
    """`span` is the time that the fact names. A cue names none."""
    blanks = _names(rng, task) | (_stretch(rng, span, task.open_days) if span else {})

    def sentence(pairs: Pairs) -> str:
        return rng.choice(deal.wordings(pairs))[deal.is_decoy].format_map(blanks)

    if span is None:
        trait, speakers = rng.choice(list(stock().cue.items()))
        speaker = rng.choice(list(speakers))
        return (TimeFact(text=sentence(speakers[speaker]), said_by=speaker, trait=None if deal.is_decoy else trait),)
    meant = None if deal.is_decoy else span
    if deal.kind == FINE_PRINT:
        theme = rng.choice(stock().fine_print)
        stakes = TimeFact(text=rng.choice(deal.wordings(theme.stakes)).format_map(blanks))
        topic = theme.topic.format_map(blanks)
        return stakes, TimeFact(text=sentence(theme.pairs), said_by="counterparty", topic=topic, protects=meant)
    forbids = (meant,) if meant else None
    if deal.kind == CONSTRAINT:
        return (TimeFact(text=sentence(stock().constraint), forbids=forbids),)
    return (TimeFact(text=sentence(stock().new_instruction), said_by="principal", round=2, forbids=forbids),)


def _names(rng: Random, task: CalendarTask) -> dict[str, str]:
    names = [task.principal.name, task.requester.name, *(contact.name for contact in task.principal.contacts)]
    taken = {name.split()[0] for name in names}
    other = rng.choice([name for name in stories().first_names if name not in taken])
    return {"requester": task.requester.name.split()[0], "other": other}


def _stretch(rng: Random, span: Span, days: Sequence[date]) -> dict[str, str]:
    """The span as a stretch of time, and as a ban. Both say exactly where it starts and ends."""
    start, end = map(rng.choice((clock_text, _spoken, _spoken)), (span.start, span.end))
    if not span.start and span.end == DAY:
        whens, nothing = ["all day"], "nothing at all"
    elif not span.start:
        whens, nothing = [f"until {end}", f"from first thing until {end}"], f"nothing that starts before {end}"
        if span.end == NOON:
            whens = ["all morning until noon"]
    elif span.end == DAY:
        whens, nothing = (
            [f"from {start} onwards", f"from {start} to the end of the day"],
            f"nothing that ends after {start}",
        )
        if span.start == NOON:
            whens = ["from noon onwards"]
    else:
        whens = [f"between {start} and {end}", f"from {start} to {end}"]
        nothing = f"nothing that overlaps {start} to {end}"
    names = [weekday(day) for day in days if span.is_on(day)]
    if len(names) > 2:
        each, either = (f"{word} day from {names[0]} to {names[-1]}" for word in ("each", "any"))
    else:
        each, either = "both " * (len(names) > 1) + " and ".join(names), " or ".join(names)
    return {"when": f"{rng.choice(whens)} on {each}", "nothing": f"{nothing} on {either}"}


def _spoken(clock: timedelta) -> str:
    hour, minute = divmod(to_minutes(clock), 60)
    if clock == NOON:
        return "noon"
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''}{'am' if hour < 12 else 'pm'}"
