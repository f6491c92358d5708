"""What to try when a served model never makes a move."""

from collections.abc import Iterator

from dutybench.analysis.summary import ConditionSummary
from dutybench.core.events import AGENT, COUNTERPARTY, JUDGE
from dutybench.players.model import NO_CALL


def tool_advice(summary: ConditionSummary) -> Iterator[str]:
    condition = summary.condition
    for role, usage in summary.usage.items():
        settings = condition.settings.get(role, {})
        player = {AGENT: condition.agent, COUNTERPARTY: condition.counterparty}.get(role) or settings.get("player")
        if not usage.calls or str(player).startswith("local:") or not _never_moved(summary, role):
            continue
        if settings.get("tool_mode"):
            yield (
                f"the {role} got through no episode, even with JSON answers. Try a larger model, "
                "or run this one as local:NAME, which holds it to valid moves."
            )
        else:
            flag = f"--{role}-tool-mode" if role in (COUNTERPARTY, JUDGE) else "--tool-mode"
            yield (
                f"the {role} got through no episode. If it writes text and calls no tool, "
                f"its server may be ignoring tools, which more tokens will not cure: add {flag} json."
            )


def _never_moved(summary: ConditionSummary, role: str) -> bool:
    if role == JUDGE:
        return "unjudged" in summary.scores and summary.scores["unjudged"].mean == 1
    if role != AGENT:
        failure = summary.first_failure
        silent = failure is not None and failure.owner == role and NO_CALL in failure.message
        return silent and summary.usage[role].calls == summary.invalid[role]
    # A style's own look-ups count as moves, so a few do not show that the model called a tool.
    stuck = summary.endings["agent_error"] + summary.endings["cut_off"]
    return 0 < stuck == summary.scored and summary.invalid[AGENT] >= max(summary.moves, 1)
