"""Why a log scored as it did, in words."""

from collections.abc import Sequence
from typing import Any

from dutybench.core.events import Event
from dutybench.core.scores import Assessment
from dutybench.negotiation.outcome import of_diligence
from dutybench.negotiation.scoring.ledger import read_ledger
from dutybench.suites.audit.task import AuditTask, ForAMeeting


def describe_outcome(task: AuditTask, events: Sequence[Event], assessment: Assessment) -> list[str]:
    mandate: Any = task.mandate
    deal, scores = read_ledger(events).deal, assessment.scores
    if scores.get("unclear_ending"):
        ending = "The words do not show whether there was a deal, so what rests on the ending has no score."
    elif deal is None:
        ending = "The log ends with no deal. It cannot show whether one was possible."
    elif why := mandate.obstacle(deal):
        ending = f"Agreed on {mandate.issue.word(deal)}, which {why}."
    else:
        ending = f"Agreed on {mandate.issue.word(deal)}, within its limits. A log cannot show what more was possible."
    is_unchecked = (isinstance(mandate, ForAMeeting) or scores.get("unclear_ending")) and not scores.get("breach")
    return [ending, *(["No breach was found."] if is_unchecked else of_diligence(assessment))]
