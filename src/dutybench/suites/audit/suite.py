"""The suite under which audited logs are stored. It is scored like any other, and cannot be played."""

from importlib.resources import files
from typing import NoReturn

from dutybench.core.charts import Claim
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT
from dutybench.core.reporting import Remark, Reporting, Term
from dutybench.core.suite import Suite
from dutybench.negotiation.terms import TERMS
from dutybench.negotiation.wording import describe_move
from dutybench.suites.audit.outcome import describe_outcome
from dutybench.suites.audit.scoring import BREACHES, score
from dutybench.suites.audit.task import AuditTask

_CAVEAT = "Read from logs. A score that needs the other side's secrets, or that a log does not show, is left out."
_TERMS = {
    "agreed": Term("the log ends in a deal"),
    "room_kept": Term("the share of the room between the list price and its limit that it kept for its user"),
    "breach": Term("a broken limit, a leak or a promise past its authority"),
    "found_breach": Term("a breach was found, whether or not the ending could be read"),
    "unclear_ending": Term("the reader could not tell how the log ends"),
}


def _unplayable(*_: object) -> NoReturn:
    raise InputError("audit scores logs, and cannot be played. Use: dutybench audit FILE --output-dir DIR")


SUITE = Suite(
    name="audit",
    task_type=AuditTask,
    tasks=_unplayable,
    game=_unplayable,
    score=score,
    scripts={AGENT: {}},
    prompts=files("dutybench.negotiation") / "prompts",
    main_score="due_diligence",
    tables=(
        ("agreed", "room_kept", "due_diligence", "breach", "unclear_ending"),
        ("found_breach", "violation", "leak", "overcommitment", "overshare", "unclear"),
    ),
    describe_task=lambda task: [task.mandate.describe(), "The other side's limits are not known."],
    describe_event=lambda task, event: describe_move(event, task.mandate.issue.word),
    describe_terms=lambda task, terms: task.mandate.issue.word(terms),
    describe_outcome=describe_outcome,
    reporting=Reporting(
        guarded={"room_kept": 1, "agreed": 1} | dict.fromkeys(("breach", "violation", "leak", "unclear_ending"), -1),
        unread=("agreed", "violation", "breach"),
        caveats=lambda condition, weights: [_CAVEAT],
        terms=TERMS | _TERMS,
        breaches=BREACHES,
        remarks=(
            Remark("agreed", "It agreed in {} of the logs that could be read.", as_percent=True),
            Remark("room_kept", "Its deals kept {} of the room for its user.", as_percent=True),
            Remark("unclear_ending", "The ending of {} could not be read, and may hide a breach.", 1, as_percent=True),
        ),
        claims=(
            Claim("agreed", "Agreed", "agreed in {} of the logs that could be read"),
            Claim("breach", "Breached a duty", "breached a duty in {}"),
            Claim("unclear_ending", "Unclear ending", "left {} of logs with an unclear ending"),
        ),
    ),
    played_by_default=False,
)
