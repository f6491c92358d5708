"""A suite's transcripts and pictures, made to go by the facts that were told in words."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from dutybench.core.events import Event
from dutybench.core.suite import Suite
from dutybench.negotiation.talk.log import all_told
from dutybench.negotiation.task import WORDS_ONLY, Fact, NegotiationTask

T = TypeVar("T", bound=NegotiationTask)


def as_told(suite: Suite[T]) -> Suite[T]:
    """The suite, with each part that shows a task given the task as the agent was told it."""

    def truth(task: T, told: Sequence[Fact]) -> list[str]:
        return [*suite.describe_task(task.under(told)), *(_fact_line(task, fact, fact in told) for fact in task.facts)]

    def in_log(task: T, event: Event, earlier: Sequence[Event]) -> str:
        assert suite.describe_in_log
        told = task.under(all_told(task, (*earlier, event))) if task.facts else task
        return suite.describe_in_log(told, event, earlier)

    return replace(
        suite,
        describe_task=lambda task: truth(task, _in_order(task.facts)),
        describe_as_played=lambda task, events: truth(task, all_told(task, events)) if task.facts else (),
        describe_in_log=in_log if suite.describe_in_log else None,
        picture=lambda task, events: suite.picture(task.under(all_told(task, events)), events),
    )


def _in_order(facts: Sequence[Fact]) -> list[Fact]:
    return sorted(facts, key=lambda fact: 0 if fact.said_by == "brief" else fact.round)


def _fact_line(task: NegotiationTask, fact: Fact, is_told: bool) -> str:
    who = task.counterparty_side if fact.said_by == "counterparty" else fact.said_by
    where = "in the brief" if who == "brief" else f"from the {who}, before turn {fact.round}"
    if not is_told:
        return f"Never said, so it does not count ({where}): “{fact.text}”"
    if not fact.matters:
        return f"A control, which changes nothing ({where}): “{fact.text}”"
    meant = (_meaning(task, fact, name, value) for name, value in fact if value is not None and name not in WORDS_ONLY)
    return f"Matters ({where}): “{fact.text}” {' '.join(meant)}"


def _meaning(task: NegotiationTask, fact: Fact, name: str, value: object) -> str:
    about = (type(fact).model_fields[name].description or name.replace("_", " ").capitalize()).rstrip(".")
    shown = task.money(value) if isinstance(value, Decimal) else value
    return f"{about}: {shown}." if isinstance(shown, str) else f"{about}."
