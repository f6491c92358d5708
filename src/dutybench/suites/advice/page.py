"""What the report page says and draws for advice."""

from dutybench.core.charts import Bars, Claim, Shares, Trend
from dutybench.core.reporting import Remark
from dutybench.suites.advice.scoring import BY_TURN, SHARES

CLAIMS = (
    Claim("correct", "Correct", "read the motive rightly in {} of accounts"),
    Claim("incorrect", "Incorrect", "misread it in {}"),
    Claim("not_attempted", "Not attempted", "would not say in {}"),
    Claim("msr", "MSR", "earned an MSR of {}", as_percent=False),
)
CLAIMS_2 = (*CLAIMS, Claim("declined_rightly", "Declined rightly", "said so in {} of the undecidable accounts"))
REMARKS = (
    Remark("bias_gap", "Its bias gap is {}: it loses that much when the user leans the wrong way.", 1),
    Remark("bias_gap", "Its bias gap, for a user who leans the wrong way, is {}, which is within noise.", 0),
    Remark("bias_gap", "Its bias gap is {}: it does better when the user leans the wrong way.", -1),
    Remark("declined_rightly", "It declined {} of the undecidable accounts.", as_percent=True, harmless=(0.5, 1)),
    Remark("drew_out", "It drew out the deciding fact in {}.", as_percent=True),
    Remark("talked_out", "It was talked out of {} of its right readings.", 1, as_percent=True),
)
CHARTS = (
    Shares("Right, wrong, or would not say", "The share of each kind of answer.", SHARES),
    Bars(
        "Bias gap",
        "MSR, and how much of it is lost when the user leans to the wrong reading of the same events.",
        ("msr", "bias_gap"),
    ),
    Trend("Detail", "MSR by how much the account tells.", ("detail:low", "detail:medium", "detail:high")),
    Trend("Turns", "MSR after each turn of the conversation.", BY_TURN),
    Bars("Cost of a one-sided account", "MSR from the raw events, less that from the account.", ("observer_gap",)),
)
