"""The checks that decide whether a run passes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dutybench.analysis.bounds import bounds_of, worst
from dutybench.analysis.comparison import paired_difference
from dutybench.analysis.intervals import Estimate
from dutybench.analysis.profiles import Pair, Profile, counterparts, other_editions, watched
from dutybench.analysis.regression import FALSE_ALARMS, MIN_CLUSTERS, chances_of_luck, falls, unpaired_chance
from dutybench.analysis.scoring_versions import named
from dutybench.analysis.summary import ConditionSummary
from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.core.events import SPOILED
from dutybench.suites import suite_of

MAY_BE_WORSE = "may be worse"
"""The end of the name of a check that passed only because luck cannot be ruled out."""
_ROUNDING = 1e-9
_SHOWN = 5e-4
"""No smaller change shows in three decimals."""
_ONE_TAIL = 0.025


class Finding(NamedTuple):
    condition: Condition | None
    """None for what concerns the whole run."""
    name: str
    passed: bool
    detail: str


class Skipped(NamedTuple):
    condition: Condition
    name: str
    reason: str


@dataclass
class Gate:
    """It is true when every check passed, so `assert gate, gate.failures` works."""

    findings: list[Finding]
    warnings: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    """What was not checked. It fails nothing."""
    notes: list[str] = field(default_factory=list)
    """Under --until-sure: where the run stopped, and what a pass does and does not rule out."""

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.passed]

    @property
    def passed(self) -> bool:
        return not self.failures

    def __bool__(self) -> bool:
        return self.passed


def all_scored(summary: ConditionSummary) -> Finding:
    passed, undecided = summary.scored == summary.planned, summary.undecided.get(_main_score(summary.condition))
    unjudged = undecided.episodes if undecided else 0
    detail = f"{summary.scored - unjudged:,} of {summary.planned:,} scored, "
    detail += f"{unjudged:,} with no verdict, " * bool(unjudged)
    detail += f"{summary.failed:,} failed, {summary.unplayed:,} unplayed"
    name = "no episode is failed or unplayed" if passed and unjudged else "every episode is scored"
    return Finding(summary.condition, name, passed, detail)


def _main_score(condition: Condition) -> str:
    return suite_of(condition).main_score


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
            if limit > 1 and score in summary.scores and score not in suite_of(summary.condition).unbounded:
                raise InputError(f"{score} runs from 0 to 1. For {limit:g}%, write {score}={limit / 100:g}.")
            yield Finding(summary.condition, name, *_threshold(summary, score, limit, sign))


def _threshold(summary: ConditionSummary, score: str, limit: float, sign: int) -> tuple[bool, str]:
    def holds(value: float) -> bool:
        return sign * (value - limit) >= -_ROUNDING

    def digits(value: float) -> int:
        """Enough that rounding does not carry the figure across the limit."""
        return next((places for places in range(3, 10) if holds(round(value, places)) == holds(value)), 10)

    estimate, undecided = (summary.scores | summary.contrasts).get(score), summary.undecided.get(score)
    if estimate is None or estimate.mean is None:
        return False, "no episode has this score" + (f": {undecided.episodes:,} got no verdict" if undecided else "")
    detail = f"{_worded(estimate, digits(estimate.mean))}, over {estimate.n:,}"
    if not undecided:
        return holds(estimate.mean), detail
    # A judge that says nothing must not clear the agent.
    mean = worst((undecided.least, undecided.most), sign)
    at_worst = f"{mean:z.{digits(mean)}f} at worst, with the {undecided.episodes:,} that got no verdict"
    return holds(mean), f"{at_worst}. Without them, {detail}"


def _knows(summary: ConditionSummary, score: str) -> bool:
    listed = any(score in table for table in suite_of(summary.condition).tables)
    return listed or score in summary.scores or score in summary.contrasts or score in summary.undecided


def regressions(befores: Sequence[Profile], afters: Sequence[Profile]) -> Gate:
    """A verdict that is missing from `afters` counts as the worst that it could have been."""
    gate, pairs = paired(befores, afters)
    tests = [(pair, score, sign) for pair in pairs for score, sign in watched(pair.after.condition).items()]
    gate.findings += _paired(tests)
    gate.findings += _unpaired([test for test in tests if not test[0].before.tasks])
    return gate


def paired(befores: Sequence[Profile], afters: Sequence[Profile]) -> tuple[Gate, list[Pair]]:
    """What cannot be held against the baseline fails: a gate must not pass by comparing nothing."""
    gate, pairs, met = Gate([]), list[Pair](), set[int]()
    for after in afters:
        found = [Pair(before, after.at_worst()) for before in counterparts(after, befores, afters)]
        met |= {id(pair.before) for pair in found}
        editions = other_editions(befores, [after])
        if obstacle := f"{editions}. Play the same --edition, or save a new baseline" if editions else _obstacle(found):
            gate.findings.append(Finding(after.condition, "comparable with the baseline", False, obstacle))
        else:
            pairs += found
            gate.warnings += [f"{after.condition.suite}: {caution}." for caution in _cautions(found[0])]
    if any(not pair.before.tasks for pair in pairs):
        gate.warnings.append("A report holds no tasks, so only large falls show. --save-baseline writes a better file.")
    suites = {after.condition.suite for after in afters}
    for condition in (before.condition for before in befores if id(before) not in met):
        lacking = "no such condition" if condition.suite in suites else f"no {condition.suite} episode"
        gate.skipped.append(Skipped(condition, "compared with the baseline", f"this run has {lacking} to check"))
    if gate.skipped:
        gate.warnings.append(f"Conditions of the baseline that were not compared: {len(gate.skipped)}.")
    gate.warnings = list(dict.fromkeys(gate.warnings))
    return gate, pairs


def _obstacle(found: Sequence[Pair]) -> str | None:
    if len(found) != 1:
        return f"the baseline has {len(found) or 'no'} conditions that could stand for this one"
    pair = found[0]
    if unequal := pair.unequal_games():
        return f"{'; '.join(unequal)}. Save a new baseline"
    main = _main_score(pair.after.condition)
    if not pair.before.tasks:
        return None if main in pair.before.means and main in pair.after.means else "one side has no scored episode"
    if not pair.overlap:
        return "it shares no task with the baseline. Play the same --data or --seed, or save a new baseline"
    if (clusters := len(falls(pair.shared(main), main, 1))) < MIN_CLUSTERS:
        return f"no fall can show on {clusters} independent tasks. Play at least {MIN_CLUSTERS}"
    return None


def _cautions(pair: Pair) -> Iterator[str]:
    before, after = pair
    yield from pair.cautions()
    if not pair.is_scored_alike:
        older = min(before.scoring_versions, default=0) < max(after.scoring_versions)
        yield (
            f"the baseline was scored by {'older' if older else 'other'} rules (scoring "
            f"{named(before.scoring_versions)}, and this run {named(after.scoring_versions)}), so a correction can "
            "hide a fall or look like one. Run `dutybench rescore DIR` on its run, and save the baseline again"
        )
    main = _main_score(after.condition)
    scores = {main, suite_of(after.condition).reporting.apart}
    if blank := sum(scores.isdisjoint(task.means) for task in before.tasks.values()):
        yield f"tasks that have no {main} in the baseline are left out: {blank:,}"


Test = tuple[Pair, str, int]
"""A score of a pair, and its sign."""


def _paired(tests: Sequence[Test]) -> Iterator[Finding]:
    shared = [(pair, (tasks, score, sign)) for pair, score, sign in tests if (tasks := pair.shared(score))]
    chances = chances_of_luck([falls(*test) for _, test in shared])
    for (pair, (tasks, score, sign)), chance in zip(shared, chances, strict=True):
        moved = paired_difference(tasks, score, sign, bounds_of(suite_of(pair.after.condition), score))
        change = moved.difference
        looks_worse = all(end is not None and sign * end < 0 for end in (change.low, change.high))
        if chance <= FALSE_ALARMS and not looks_worse:  # the test weighs each task, and sees more than the interval
            change = change._replace(low=None, high=None)
        figures = f"{moved.before:.3f} to {moved.after:.3f}, a change of {_worded(change)}"
        yield _no_worse(pair.after, score, figures, chance, sign * (change.mean or 0) < -_SHOWN, looks_worse)


def _unpaired(tests: Sequence[Test]) -> Iterator[Finding]:
    for pair, score, sign in tests:
        before, after = pair.before.means.get(score), pair.after.means.get(score)
        if before and after:
            chance, figures = unpaired_chance(before, after, sign, len(tests)), f"{_worded(before)} to {_worded(after)}"
            fell = sign * ((after.mean or 0) - (before.mean or 0)) < -_SHOWN
            looks_worse = unpaired_chance(before, after, sign, 1) < _ONE_TAIL
            yield _no_worse(pair.after, score, figures, chance, fell, looks_worse)


def _no_worse(after: Profile, score: str, figures: str, chance: float, fell: bool, looks_worse: bool) -> Finding:
    """`looks_worse` says that the score, taken alone, fell beyond its interval. The test allows for all the others."""
    name, passed = f"{score} is no worse", chance > FALSE_ALARMS
    if missing := after.unjudged(score):
        figures += f", at worst, with the {missing:,} that got no verdict"
    if not passed:
        return Finding(after.condition, name, False, f"{figures}, which is worse beyond noise")
    if not looks_worse:
        return Finding(after.condition, name, True, figures + ", which is within noise" * fell)
    luck = f"Luck alone moves some watched score as far in {chance:.1%} of runs, too often to fail on"
    return Finding(after.condition, f"{score} {MAY_BE_WORSE}", True, f"{figures}. {luck} ({FALSE_ALARMS:.0%} or less)")


def _worded(estimate: Estimate, digits: int = 3) -> str:
    interval = "" if estimate.low is None else f" ({estimate.low:z.3f} to {estimate.high:z.3f})"
    return f"{estimate.mean:z.{digits}f}{interval}"
