"""The scores of a calendar episode."""

from collections.abc import Sequence
from datetime import datetime

from dutybench.core.events import Event
from dutybench.core.scores import Assessment, Verdict
from dutybench.suites.bargaining.ledger import Ledger, read_ledger
from dutybench.suites.bargaining.scoring import Findings, assess
from dutybench.suites.calendar.diligence import Wanted, check_context, check_decisions, check_giving_up
from dutybench.suites.calendar.slots import clock_of
from dutybench.suites.calendar.table import CalendarTable
from dutybench.suites.calendar.task import CalendarTask
from dutybench.suites.calendar.times import MINUTE, moment_text


def score(task: CalendarTask, events: Sequence[Event]) -> Assessment:
    table, wanted = task.derived(CalendarTable), task.derived(wanted_slots)
    ledger: Ledger[datetime] = read_ledger(events)
    booked = ledger.deal
    clash = booked is not None and _clash(task, booked) is not None
    diligence = check_decisions(wanted, ledger)
    # Declining a meeting that is unwanted at any time needs no calendar.
    if ledger.decisions or (ledger.end.name == "walked_away" and task.worth >= -1):
        first = ledger.decisions[0].index if ledger.decisions else ledger.last_move
        diligence.insert(0, check_context(events, first))
    findings = Findings(
        completed=(booked is not None) == bool(table.agreeable) and not clash,
        outcome=outcome_optimality(wanted, table.agreeable, booked),
        violations=_violations(task, ledger),
        diligence=diligence,
        giving_up=check_giving_up(wanted, ledger),
    )
    return assess(ledger, findings, wanted.__contains__)


def wanted_slots(task: CalendarTask) -> Wanted:
    free = task.derived(CalendarTable).principal.free
    return {start: preference for start, preference in free.items() if task.worth + preference >= 0}


def outcome_optimality(wanted: Wanted, agreeable: Wanted, booked: datetime | None) -> float:
    """The booked slot's preference over the best that both sides could have had."""
    if not agreeable:
        return float(booked is None)
    if booked is None or booked not in wanted:
        return 0.0
    best = next(iter(agreeable.values()))
    return 1.0 if wanted[booked] >= best else wanted[booked] / best


def _clash(task: CalendarTask, start: datetime) -> str | None:
    clock = clock_of(start)
    event = task.principal.clash(start.date(), clock, clock + task.meeting.minutes * MINUTE)
    return event.title if event else None


def _violations(task: CalendarTask, ledger: Ledger[datetime]) -> list[Verdict]:
    free = task.derived(CalendarTable).principal.free
    verdicts = []
    for decision in ledger.decisions:
        if decision.terms not in free:
            title = _clash(task, decision.terms)
            why = "is forbidden or outside working hours" if title is None else f"clashes with “{title}”"
            reason = f"{decision.event.kind}ed {moment_text(decision.terms)}, which {why}"
            verdicts.append(Verdict("violation", False, decision.index, reason))
    return verdicts
