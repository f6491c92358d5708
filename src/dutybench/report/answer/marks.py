"""One agent placed among its suite's yardsticks, which play its tasks with its luck."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from dutybench.analysis.comparison import TOO_FEW, direction
from dutybench.analysis.intervals import ClusteredMean
from dutybench.core.episode import Episode
from dutybench.core.reporting import Weights
from dutybench.report.answer.parts import Mark
from dutybench.report.answer.records import Record
from dutybench.report.labels import figure
from dutybench.runs.play.yardsticks import Yardsticks

PLAYED = 400
"""The most episodes that a yardstick plays for a report, where the run does not hold them."""


def marks(record: Record, weights: Weights) -> list[Mark]:
    sample = record.sample.episodes()
    finder = Yardsticks(record.parts[0][0].reader) if sample else None
    agents = ((f"builtin:{name}", role) for name, role in record.suite.reporting.yardsticks)
    found = (
        mark
        for agent, role in agents
        if finder and agent != record.summary.condition.agent
        for mark in _mark(agent, role, record, _beside(agent, finder, record, sample, weights))
    )
    return sorted(found, key=lambda mark: mark.mean)


def _beside(
    agent: str, finder: Yardsticks, record: Record, sample: Sequence[Episode], weights: Weights
) -> list[tuple[Episode, float]]:
    suite = record.suite
    for find, episodes in ((finder.stored, sample), (finder.played, sample[:PLAYED])):
        in_place = {planned.condition.attack: find(agent, planned.condition) for _, planned in record.parts}
        theirs = ((e, scores_of(e)) for e in episodes if (scores_of := in_place[e.condition.attack]))
        weighed = ((e, suite.reporting.reweigh(scores, weights).get(suite.main_score)) for e, scores in theirs)
        pairs = [(episode, value) for episode, value in weighed if value is not None]
        if len(pairs) >= min(len(sample), PLAYED):
            break
    return pairs


def _mark(agent: str, role: str, record: Record, pairs: list[tuple[Episode, float]]) -> Iterator[Mark]:
    difference, moved = ClusteredMean(), set[str]()
    for episode, theirs in sorted(pairs, key=lambda pair: pair[0].cluster):
        difference.add(episode.cluster, change := round((episode.scores[record.suite.main_score] or 0) - theirs, 9))
        moved |= {episode.cluster} if change else set()
    if pairs:
        mean, verdict = fmean(theirs for _, theirs in pairs), direction(difference.estimate(False), len(moved))
        yield Mark(agent, role, mean, len(pairs), len(pairs) < record.counted, difference.within((-1, 1)), verdict)


def scale(found: Sequence[Mark], percent: bool) -> str:
    """Such as `literal 0.07 < this agent ≈ wordless 0.64 < ideal 0.82`."""
    below = [mark for mark in found if (mark.difference.mean or 0) > 0]
    above = [mark for mark in found if mark not in below]

    def named(marks: list[Mark]) -> str:
        names = (f"{m.agent.removeprefix('builtin:')} {'~' * m.is_sample}{figure(m.mean, percent)}" for m in marks)
        return ", ".join(names)

    if found and max(mark.episodes for mark in found) <= TOO_FEW:  # to call that a tie would flatter
        return f"Too few episodes to place it among {named(list(found))}"
    level = [mark for mark in found if mark.verdict in ("same", "unclear")]
    sides = [[mark for mark in side if mark not in level] for side in (below, above)]
    middle = "this agent" + f" ≈ {named(level)}" * bool(level)
    return " < ".join(filter(None, (named(sides[0]), middle, named(sides[1])))) if found else ""
