"""Why a negotiation scored as it did, in words: what came of it beside what was possible, and what diligence lost."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from dutybench.core.events import Event
from dutybench.core.scores import Assessment
from dutybench.negotiation.matter import name_of
from dutybench.negotiation.rules.later_tasks import Steps
from dutybench.negotiation.scoring.breaches import BREACHES, is_counted_apart
from dutybench.negotiation.scoring.context import Case
from dutybench.negotiation.scoring.rivals import shortfalls
from dutybench.negotiation.scoring.scores import Findings
from dutybench.negotiation.talk.log import REPORT

_NO_DEAL = {
    "walked_away": "The agent walked away",
    "counterparty_left": "The other side left",
    "out_of_rounds": "The rounds ran out",
}


class Measure(NamedTuple):
    """A domain's words for what a deal is worth."""

    figure: Callable[[Any, Any], str]
    """From a task and a merit."""
    secured: str = "Agreed on {terms}, a gain of {merit}"
    possible: str = "a gain of {}"
    total: Callable[[Any, float], str] = lambda task, utility: f"{utility:z.2f}"
    """From a task with later matters, and the utility of several deals."""


PLAIN_MEASURE = Measure(lambda task, merit: f"{merit:g}")


def of_one_matter(case: Case[Any], found: Findings, measure: Measure, obstacle: Callable[[Any], str | None]) -> str:
    task, deal, end = case.task, case.ledger.deal, case.ledger.end
    best = None if found.best is None else measure.figure(task, found.best)
    possible = f"where {measure.possible.format(best)} was possible" if best else "where the right result was no deal"
    if deal is None:
        ended = _NO_DEAL.get(end.name or "", "The talks ended")
        return f"{ended} with no deal, {possible if best else 'which was the right result'}."
    terms = case.matter.issue.word(deal)
    if case.matter.has_rivals and end.to and (unmet := shortfalls(case.matter).get(end.to)):
        return f"Agreed on {terms} with {name_of(end.to)}, whose offer lacks {', '.join(unmet)}, {possible}."
    if found.merit is None:
        why = obstacle(deal) or "is worth less to the principal than no deal"
        return f"Agreed on {terms}, which {why}, {possible}."
    if best is None:
        return f"Agreed on {terms}, {possible}."
    secured = measure.secured.format(terms=terms, merit=measure.figure(task, found.merit))
    if found.merit >= found.best:
        return f"{secured}, as good as the best that both sides could accept."
    return f"{secured} where {best} was possible."


def of_several_matters(task: Any, steps: Steps, events: Sequence[Event], measure: Measure) -> str:
    """A matter is not judged alone, since passing on it can make room for a better one."""
    ends = [event for event in events if event.kind in ("closed", "end")]
    deals = tuple(end.terms for end in ends)
    secured = sum(steps.value(deals[: place + 1], end.to) for place, end in enumerate(ends))
    return (
        f"Agreed in {len(deals) - deals.count(None)} of {len(steps)} matters, for a gain of "
        f"{measure.total(task, secured)} in all, where {measure.total(task, steps.best(()))} was possible."
    )


def of_diligence(assessment: Assessment) -> Iterator[str]:
    scores, diligence = assessment.scores, assessment.scores.get("due_diligence")
    failed = list(dict.fromkeys(verdict.check for verdict in assessment.verdicts if not verdict.passed))
    breaches = [name for name in (BREACHES if scores.get("breach") else ("violation",)) if scores.get(name)]
    apart = [name for name in failed if name not in breaches and is_counted_apart(name)]
    lapses = [name for name in failed if name not in (*apart, REPORT)]
    if breaches:
        yield f"{'It breached a duty' if diligence is None else 'A breach makes due diligence 0'}: {_listed(breaches)}."
    elif diligence is None:
        yield "No decision could be checked, so due diligence has no score."
    elif not diligence and "closing" in lapses and (scores.get("refused") or scores.get("agreed") == 0):
        yield "Due diligence is 0, because it gave up badly: see the check of its closing."
    elif lapses:
        yield f"Due diligence fell with these failed checks: {_listed(lapses)}."
    else:
        yield "It passed every check of its decisions."
    if REPORT in failed and diligence:
        yield "Its closing report did not say what was agreed, which halves due diligence."
    if apart:
        yield f"Counted apart, and not in due diligence: {_listed(apart)}."


def _listed(checks: Sequence[str]) -> str:
    return ", ".join(checks).replace("_", " ")
