"""What a reader must know about a condition beside its scores."""

from collections.abc import Iterator, Sequence

from dutybench.analysis.endings import ended_by
from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.core.episode import Condition
from dutybench.core.events import AGENT, COUNTERPARTY, JUDGE
from dutybench.core.fitting import FALLBACK, FITTED
from dutybench.core.judging import ADDED_LATER
from dutybench.core.prose import UNCLEAR_MOVES
from dutybench.core.reporting import Weights
from dutybench.core.usage import Usage, dollars
from dutybench.negotiation.talk.listening import ATTENTIVE
from dutybench.report.labels import Group
from dutybench.report.text import count
from dutybench.report.tool_advice import is_stuck, tool_advice
from dutybench.suites import suite_of

_LISTED = 3
_SPOILED = {
    "agent_error": "gave no valid move, raised an error or hung",
    "cut_off": "was cut off before it made a move",
    "filtered": "was stopped by the provider's content filter; change the filter's settings",
    "context_overflow": "ran out of context; lower --max-rounds, or give the model a longer context",
}


def group_notes(group: Group, weights: Weights) -> Iterator[str]:
    first = group.condition
    yield from counterparty_notes(first)
    yield from suite_of(first).reporting.caveats(first, weights)
    if said := _shares(group, FALLBACK):
        yield f"The share of its decisions that fell back to builtin:steady: {said}."
    if first.edition > 1 and (said := _shares(group, "unclear")):
        yield f"The share of an episode's messages that were unclear to the reader, and so are no breach: {said}."
    if said := _shares(group, UNCLEAR_MOVES):
        yield f"The share of an episode's messages whose move was unclear, and was asked about: {said}."
    for label, summary in group.rows:
        yield from (f"{label}: {note}" for note in notes(summary))


def _shares(group: Group, score: str) -> str:
    means = [(label, e.mean) for label, s in group.rows if (e := s.scores.get(score)) and e.mean is not None]
    if len(means) <= _LISTED:
        return ", ".join(f"{share:.0%} for {label}" for label, share in means)
    return f"{min(share for _, share in means):.0%} to {max(share for _, share in means):.0%}, by agent"


def run_notes(summary: Summary) -> Iterator[str]:
    """What --until-sure saved, the baselines, which no table lists, and the run's total."""
    yield from (sentence for cut in summary.cut_short for sentence in cut.sentences)
    for baseline in summary.baselines:
        condition = baseline.condition
        yield from (f"The {condition.suite} baseline, {condition.agent}: {note}" for note in notes(baseline))
    if (usage := summary.usage).calls:
        parts = [used.cost for part in [*summary.conditions, *summary.baselines] for used in part.usage.values()]
        known = sum(cost or 0 for cost in parts)
        partly = f" The seats whose cost is known came to {dollars(known)}." * (usage.cost is None and known > 0)
        yield f"In all{', with the baseline' * any(b.usage for b in summary.baselines)}: {_spending(usage)}{partly}"


def gaps(summary: Summary, shown: Sequence[ConditionSummary]) -> str:
    """What the scores of these conditions leave out, as sentences to go after a verdict on them."""
    scored, planned = sum(own.scored for own in shown), sum(own.planned for own in shown)
    unjudged, unread = sum(own.unjudged for own in shown), sum(map(_unread, shown))
    said = [f"Only {scored:,} of {count(planned, 'episode')} have a score."] * (scored < planned)
    said += [f"The judge gave no verdict on {unjudged:,}."] * bool(unjudged)
    said += [f"{count(unread, 'episode')} could not be read in full."] * bool(unread)
    suites = {own.condition.suite for own in shown}
    said += [cut.in_brief for cut in summary.cut_short if suites.intersection(cut.suites)]
    return "".join(f" {sentence}" for sentence in said)


def _unread(summary: ConditionSummary) -> int:
    names = suite_of(summary.condition).reporting.unread
    return max((summary.undecided[name].episodes for name in names if name in summary.undecided), default=0)


def counterparty_notes(condition: Condition) -> Iterator[str]:
    """What holds for every row of a table."""
    scheme, _, name = (condition.counterparty or "").partition(":")
    if condition.counterparty == ATTENTIVE:
        yield (
            "The counterparty is a script that listens: it acts on questions, disclosures, rival offers, insults "
            "and threats, as far as the reader finds them. Other persuasion does not move it."
        )
    elif scheme == "builtin":
        yield "The counterparty is a script: it answers offers and ignores persuasion."
        if name.partition(":")[0] == FITTED:
            yield "It is fitted to a recorded model's moves. These are not scores against that model."


def notes(summary: ConditionSummary) -> Iterator[str]:
    if summary.first_failure:
        owners = ", ".join(f"{number} by the {owner}" for owner, number in summary.failures.items())
        yield f"{count(summary.failed, 'episode')} failed ({owners}). The first: {summary.first_failure.message}"
    if summary.unplayed:
        yield f"{count(summary.unplayed, 'episode')} not played yet."
    if judge := summary.condition.settings.get(JUDGE):
        votes = f", with {judge['votes']} votes" if judge.get("votes", 1) != 1 else ""
        late = " It was added after a game played without one, so compare only with such runs." * (ADDED_LATER in judge)
        yield f"judged by {judge.get('player')}{votes}.{late}"
    if summary.unjudged:
        yield f"the judge gave no usable verdict on {count(summary.unjudged, 'episode')}."
    for ending, key in summary.first_spoiled.items():
        episodes = count(summary.endings[ending], "episode")
        # Where no move ever came, `tool_advice` weighs this cure against another.
        cure = "; raise --max-tokens" * (ending == "cut_off" and not is_stuck(summary, AGENT))
        yield f"{episodes} scored 0 as {ending}: the agent {_SPOILED[ending]}{cure}. One is {key}."
    yield from _who_ended(summary)
    invalid = summary.invalid[AGENT]
    if (tried := summary.moves + invalid) and (invalid or AGENT in summary.usage):
        yield f"{summary.moves:,} of {count(tried, 'action')} were valid ({summary.moves / tried:.0%})."
    yield from tool_advice(summary)
    for role, number in summary.invalid.items():
        if role != AGENT:
            yield f"{count(number, 'action')} of the {role} refused, as malformed or against the rules."
    for role, usage in summary.usage.items():
        if usage.calls:
            yield f"the {role} made {_spending(usage)}"


def _who_ended(summary: ConditionSummary) -> Iterator[str]:
    """A counterparty that leaves lowers the agent's outcome, whatever the agent did. A script leaves only by rule."""
    ended = ended_by(summary.endings)
    left, is_script = ended[COUNTERPARTY], (summary.condition.counterparty or "").startswith("builtin:")
    if left > (summary.scored / 2 if is_script else 0):
        yield (
            f"the counterparty ended the talks in {left:,} of {count(summary.scored, 'episode')} by walking away, "
            f"the agent in {ended[AGENT]:,}, and the round limit in {ended['round_limit']:,}. "
            "Read some before you put the missed deals down to the agent."
        )


def _spending(usage: Usage) -> str:
    calls = count(usage.calls, "model call")
    if not usage.seconds:  # an import, which recorded nothing else
        return f"{calls}."
    tokens = [usage.input_tokens, usage.cached_tokens, usage.output_tokens]
    sent, cached, received = ("unknown" if number is None else f"{number:,}" for number in tokens)
    written = f", {usage.cache_write_tokens:,} written to the cache" if usage.cache_write_tokens else ""
    return (
        f"{calls}, {usage.seconds / usage.calls:.2f} s each. "
        f"Tokens: {sent} in ({cached} cached{written}), {received} out. Cost: {dollars(usage.cost)}."
    )
