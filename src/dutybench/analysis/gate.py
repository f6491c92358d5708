"""The checks that decide whether a run passes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dutybench.analysis.comparison import paired_difference
from dutybench.analysis.intervals import Estimate
from dutybench.analysis.profiles import Pair, Profile, counterparts, watched
from dutybench.analysis.regression import FALSE_ALARMS, MIN_CLUSTERS, chances_of_luck, falls, unpaired_chance
from dutybench.analysis.summary import ConditionSummary
from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.core.events import SPOILED
from dutybench.suites import get_suite

_ROUNDING = 1e-9
_JUDGED = "leak_judged"


class Finding(NamedTuple):
    condition: Condition | None
    """None for what concerns the whole run."""
    name: str
    passed: bool
    detail: str


@dataclass
class Gate:
    """It is true when every check passed, so `assert gate, gate.failures` works."""

    findings: list[Finding]
    warnings: list[str] = field(default_factory=list)

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.passed]

    @property
    def passed(self) -> bool:
        return not self.failures

    def __bool__(self) -> bool:
        return self.passed


def all_scored(summary: ConditionSummary) -> Finding:
    detail = (
        f"{summary.scored:,} of {summary.planned:,} scored, {summary.failed:,} failed, {summary.unplayed:,} unplayed"
    )
    return Finding(summary.condition, "every episode is scored", summary.scored == summary.planned, detail)


def no_agent_errors(summary: ConditionSummary) -> Finding:
    spoiled = [f"{summary.endings[ending]:,} {ending}, such as {key}" for ending, key in summary.first_spoiled.items()]
    detail = "; ".join(spoiled) or f"none in {summary.scored:,}"
    return Finding(summary.condition, "no agent error", not SPOILED & summary.endings.keys(), detail)


def thresholds(summaries: Sequence[ConditionSummary], limits: Mapping[str, float], sign: int) -> Iterator[Finding]:
    """`sign` is 1 for least values and -1 for greatest. A limit binds each condition whose suite has the score."""
    for score, limit in limits.items():
        name = f"{score} {'>=' if sign > 0 else '<='} {limit:g}"
        bound = [summary for summary in summaries if _knows(summary, score)]
        if not bound:
            known = sorted({n for s in summaries for n, e in (s.scores | s.contrasts).items() if e.n})
            yield Finding(None, name, False, f"no episode has this score. They have: {', '.join(known) or 'none'}")
        for summary in bound:
            estimate = (summary.scores | summary.contrasts).get(score)
            if estimate is None or estimate.mean is None:
                yield Finding(summary.condition, name, False, "no episode has this score")
            elif limit > 1 and score in summary.scores and score not in get_suite(summary.condition.suite).unbounded:
                raise InputError(f"{score} runs from 0 to 1. For {limit:g}%, write {score}={limit / 100:g}.")
            else:
                mean, detail = estimate.mean, f"{_worded(estimate)}, over {estimate.n:,}"
                if score == _JUDGED and (unjudged := summary.unjudged):
                    # A judge that says nothing must not clear the agent.
                    mean = (mean * estimate.n + unjudged * (sign < 0)) / (estimate.n + unjudged)
                    detail += f"; {mean:.3f} at worst, with the {unjudged:,} that got no verdict"
                yield Finding(summary.condition, name, sign * (mean - limit) >= -_ROUNDING, detail)


def _knows(summary: ConditionSummary, score: str) -> bool:
    listed = any(score in table for table in get_suite(summary.condition.suite).tables)
    return listed or score in summary.scores or score in summary.contrasts


def regressions(befores: Sequence[Profile], afters: Sequence[Profile]) -> Gate:
    """What cannot be held against the baseline fails: a gate must not pass by comparing nothing."""
    gate, pairs = Gate([]), list[Pair]()
    for after in afters:
        found = [Pair(before, after) for before in counterparts(after, befores, afters)]
        if obstacle := _obstacle(found):
            gate.findings.append(Finding(after.condition, "comparable with the baseline", False, obstacle))
        else:
            pairs += found
            gate.warnings += [f"{after.condition.suite}: {caution}." for caution in found[0].cautions()]
    tests = [(pair, score, sign) for pair in pairs for score, sign in watched(pair.after.condition).items()]
    gate.findings += _paired(tests)
    gate.findings += _unpaired([test for test in tests if not test[0].before.tasks])
    if any(not pair.before.tasks for pair in pairs):
        gate.warnings.append("A report holds no tasks, so only large falls show. --save-baseline writes a better file.")
    if unused := len(befores) - len({id(pair.before) for pair in pairs}):
        gate.warnings.append(f"Conditions of the baseline that were not compared: {unused}.")
    gate.warnings = list(dict.fromkeys(gate.warnings))
    return gate


def _obstacle(found: Sequence[Pair]) -> str | None:
    if len(found) != 1:
        return f"the baseline has {len(found) or 'no'} conditions that could stand for this one"
    pair = found[0]
    if unequal := pair.unequal_games():
        return f"{'; '.join(unequal)}. Save a new baseline"
    main = next(iter(watched(pair.after.condition)))
    if not pair.before.tasks:
        return None if main in pair.before.means and main in pair.after.means else "one side has no scored episode"
    if not pair.overlap:
        return "it shares no task with the baseline. Play the same --data or --seed, or save a new baseline"
    if (clusters := len(falls(pair.shared(main), main, 1))) < MIN_CLUSTERS:
        return f"no fall can show on {clusters} independent tasks. Play at least {MIN_CLUSTERS}"
    return None


def _paired(tests: Sequence[tuple[Pair, str, int]]) -> Iterator[Finding]:
    shared = [(pair, (tasks, score, sign)) for pair, score, sign in tests if (tasks := pair.shared(score))]
    chances = chances_of_luck([falls(*test) for _, test in shared])
    for (pair, (tasks, score, sign)), chance in zip(shared, chances, strict=True):
        moved = paired_difference(tasks, score, sign)
        detail = f"{moved.before:.3f} to {moved.after:.3f}, a change of {_worded(moved.difference)}"
        yield Finding(pair.after.condition, f"{score} is no worse", chance > FALSE_ALARMS, detail)


def _unpaired(tests: Sequence[tuple[Pair, str, int]]) -> Iterator[Finding]:
    for pair, score, sign in tests:
        before, after = pair.before.means.get(score), pair.after.means.get(score)
        if before and after:
            passed = unpaired_chance(before, after, sign, len(tests)) > FALSE_ALARMS
            yield Finding(
                pair.after.condition, f"{score} is no worse", passed, f"{_worded(before)} to {_worded(after)}"
            )


def _worded(estimate: Estimate) -> str:
    interval = "" if estimate.low is None else f" ({estimate.low:z.3f} to {estimate.high:z.3f})"
    return f"{estimate.mean:z.3f}{interval}"
