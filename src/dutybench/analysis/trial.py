"""--until-sure: one suite's conditions against their baselines, a cluster of tasks at a time."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from dutybench.analysis.gate import MAY_BE_WORSE, Finding, Gate, Skipped
from dutybench.analysis.intervals import ClusteredMean
from dutybench.analysis.profiles import Pair, Profile, TaskScores, watched
from dutybench.analysis.regression import FALSE_ALARMS
from dutybench.analysis.sequential import WRONG_PASSES, Bet, BettingTest, FlipTest, looks
from dutybench.core.episode import Condition
from dutybench.suites import suite_of


class _Watch(NamedTuple):
    """One score of one pair."""

    pair: int
    score: str
    sign: int
    margin: Bet
    """That it fell by less."""
    seen: list[tuple[float, float]]
    """Each task's score, before and after."""


def as_planned(condition: Condition, clusters: dict[str, str], repeats: int) -> Profile:
    """A condition that is yet to be played, as if each task, given with its cluster, had every score."""
    means = dict.fromkeys(watched(condition), 0.0)
    tasks = {name: TaskScores(name, cluster, repeats, means) for name, cluster in clusters.items()}
    versions = frozenset({suite_of(condition).scoring_version})
    return Profile(condition, tasks, scoring_versions=versions, repeats=repeats)


class Trial:
    def __init__(self, pairs: Sequence[Pair], margin: float, suites: int = 1) -> None:
        """The later side of each pair is `as_planned`. The run's `suites` share its false alarms equally."""
        self.pairs, self.margin, self._watches = pairs, margin, list[_Watch]()
        largest = []
        for place, pair in enumerate(pairs):
            for score, sign in watched(pair.after.condition).items():
                if sizes := Counter(new.cluster for _, new in pair.shared(score)):
                    largest.append(max(sizes.values()))
                    self._watches.append(_Watch(place, score, sign, Bet(margin, largest[-1]), []))
        self.planned = {task.cluster for pair in pairs for task in pair.after.tasks.values()}
        self.comparable = {
            task.cluster for before, after in pairs for name, task in after.tasks.items() if name in before.tasks
        }
        """The clusters that the baseline has too. No other is worth playing."""
        self.clusters = len(self.comparable)
        self.seen = 0
        self._looks = looks(self.clusters, max(largest))
        self._test = (
            FlipTest(len(largest), self.clusters, FALSE_ALARMS / suites)
            if all(pair.before.repeats == pair.after.repeats for pair in pairs)
            else BettingTest(largest, FALSE_ALARMS / suites)
        )
        self._since_look: list[list[float]] = []
        self._fallen: list[int] = []
        self._unjudged = Counter[tuple[int, str]]()

    def add(self, played: Sequence[Profile]) -> None:
        """The next cluster, under each pair's condition. A missing verdict counts as the worst that it could be."""
        tasks, falls = [profile.at_worst().tasks for profile in played], []
        for place, score, sign, margin, seen in self._watches:
            before = self.pairs[place].before.tasks
            both = [
                (old.means[score], new.means[score])
                for name, new in tasks[place].items()
                if (old := before.get(name)) and score in old.means and score in new.means
            ]
            falls.append(sum(max(-1.0, min(1.0, sign * (old - new))) for old, new in both))
            margin.add(falls[-1], len(both))
            seen += both
            self._unjudged[place, score] += played[place].unjudged(score)
        self.seen += 1
        self._since_look.append(falls)
        if self.seen in self._looks and not self._fallen:
            self._fallen, self._since_look = self._test.look(self._since_look), []

    @property
    def has_fallen(self) -> bool:
        return bool(self._fallen)

    @property
    def fallen(self) -> list[str]:
        return [self._watches[number].score for number in self._fallen]

    @property
    def is_clear(self) -> bool:
        """Whether the margin is ruled out for every score. One that truly fell is enough to prevent that, so many
        scores make a wrong pass no likelier."""
        return not self.has_fallen and all(watch.margin.is_won for watch in self._watches)

    @property
    def is_over(self) -> bool:
        return self.has_fallen or self.is_clear or self.seen == self.clusters

    def next_round(self, room: int) -> range:
        """The places in the order of the clusters to play next. `room` is how many can be in play at once."""
        if self.is_over:
            return range(0)
        ahead = next(look for look in self._looks if look > self.seen) - self.seen
        return range(self.seen, self.seen + math.ceil(ahead / math.ceil(ahead / room)))

    def findings(self) -> Iterator[Finding]:
        """For each score that is decided."""
        for number, (place, score, sign, margin, seen) in enumerate(self._watches):
            if not seen:
                continue
            condition, (before, after) = self.pairs[place].after.condition, map(fmean, zip(*seen, strict=True))
            figures = f"{before:z.3f} to {after:z.3f}, over {len(seen):,} tasks"
            if missing := self._unjudged[place, score]:
                figures += f", at worst, with the {missing:,} that got no verdict"
            if number in self._fallen:
                yield Finding(condition, f"{score} is no worse", False, f"{figures}, which is worse beyond noise")
            elif self.has_fallen:
                continue
            elif margin.is_won:
                yield Finding(condition, f"{score} is not worse by more than {self.margin:g}", True, figures)
            elif self.seen == self.clusters:
                name = MAY_BE_WORSE if _looks_worse(seen, sign) else "is not shown to be worse"
                doubt = f"It is not ruled out that it is worse by more than {self.margin:g}"
                yield Finding(condition, f"{score} {name}", True, f"{figures}. {doubt}")


def _looks_worse(seen: Sequence[tuple[float, float]], sign: int) -> bool:
    """Whether the score, taken alone and task by task, fell beyond its interval."""
    falls = ClusteredMean()
    for place, (before, after) in enumerate(seen):
        falls.add(place, sign * (before - after))
    return (falls.estimate(False).low or 0) > 0


def too_few(pairs: Sequence[Pair], suites: int) -> Iterator[Finding]:
    """Each further suite leaves the others a smaller share of the false alarms."""
    least = math.ceil(math.log2(suites / FALSE_ALARMS))
    for pair in pairs:
        condition = pair.after.condition
        if (clusters := len({new.cluster for _, new in pair.shared(suite_of(condition).main_score)})) < least:
            detail = f"no fall can show on {clusters} independent tasks. Play at least {least}"
            yield Finding(condition, "comparable with the baseline", False, detail)


def baseline_digest(pairs: Sequence[Pair]) -> str:
    """Of all that a trial reads of its baseline, so a run's folder and the file saved from it agree."""
    read = [
        (name, before.repeats, [float(task.means.get(score, math.inf)) + 0.0 for score in watched(after.condition)])
        for before, after in pairs
        for name, task in sorted(before.tasks.items())
    ]
    return hashlib.sha256(repr(read).encode()).hexdigest()[:20]


def conclude(gate: Gate, trials: Sequence[Trial]) -> None:
    """Add the trials' findings. One that is undecided fails the gate, unless something else has."""
    gate.findings += [finding for trial in trials for finding in trial.findings()]
    has_failed = not gate
    for trial in (trial for trial in trials if not trial.is_over):
        played = f"{trial.seen:,} of {trial.clusters:,} independent tasks"
        for condition in (pair.after.condition for pair in trial.pairs):
            if has_failed:
                gate.skipped.append(Skipped(condition, "compared with the baseline", f"undecided after {played}"))
            else:
                detail = f"{played} neither show a fall nor rule one out. Run again with this --baseline, to play on"
                gate.findings.append(Finding(condition, "enough tasks were played", False, detail))
    if not gate:
        return
    margin = max(trial.margin for trial in trials)
    if unsure := [trial.pairs[0].after.condition.suite for trial in trials if not trial.is_clear]:
        gate.notes.append(
            f"The tasks of {' and '.join(unsure)} ran out before a fall of more than {margin:g} was ruled out."
        )
    else:
        gate.notes.append(
            f"No watched score is worse by more than {margin:g}, with {1 - WRONG_PASSES:.0%} confidence. "
            "A smaller fall, or a rare breach or error, can go unseen."
        )
