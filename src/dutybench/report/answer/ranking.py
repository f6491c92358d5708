"""Agents that played the same game, best first, with ties where the data cannot tell."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import NormalDist

from dutybench.analysis.comparison import TOO_FEW, direction
from dutybench.analysis.intervals import ClusteredMean, Estimate, t_quantile
from dutybench.analysis.profiles import Pair, Profile
from dutybench.analysis.regression import unpaired_chance
from dutybench.analysis.summary import ConditionSummary, pooled_condition
from dutybench.report.answer.parts import Standing, Tactic
from dutybench.report.answer.records import Record

_NO_SCORE = Estimate(None, None, None, 0)
_ONE_TAIL = 0.025


def standing(label: str, record: Record, conditions: Sequence[ConditionSummary]) -> Standing:
    """`conditions` are all those of the report, among which a pooled record finds its tactics."""
    own, main = record.summary, record.suite.main_score

    def breached(number: int, summary: ConditionSummary) -> float | None:
        return number / summary.scored if record.suite.reporting.breaches and summary.scored and record.parts else None

    tactics = [
        Tactic(str(part.condition.attack), estimate, breached(record.breached[part.condition.attack], part))
        for part in conditions
        if part.run == own.run and pooled_condition(part.condition) == own.condition
        if (estimate := part.scores.get(main)) and estimate.mean is not None
    ]
    # Edition 1's main score does not count a leak, so an episode with a breach is taken as lost.
    worst = min(
        tactics, key=lambda t: ((t.estimate.mean or 0) * (1 - (t.breached or 0)), -(t.breached or 0)), default=None
    )
    return Standing(label, own, own.scores.get(main, _NO_SCORE), breached(record.breached.total(), own), worst)


def ranked(entries: Sequence[tuple[Standing, Record]]) -> list[Standing]:
    """An agent's rank is 1 more than the number that are shown to be better."""
    ordered = sorted(entries, key=lambda entry: math.inf if (mean := entry[0].estimate.mean) is None else -mean)
    scored = [entry for entry in ordered if entry[0].estimate.mean is not None]
    pairs, beaten_by = list(combinations(range(len(scored)), 2)), [0] * len(scored)
    for upper, lower in pairs:
        if _is_better(scored[upper], scored[lower], len(pairs)):
            beaten_by[lower] += 1
        elif not upper:
            scored[upper][0].not_above.append(scored[lower][0].label)
    ranks = [1 + max(beaten_by[: place + 1]) for place in range(len(scored))]
    for (own, _), rank in zip(scored, ranks, strict=True):
        own.rank, own.is_tied = rank, ranks.count(rank) > 1
    return [own for own, _ in ordered]


def _is_better(one: tuple[Standing, Record], other: tuple[Standing, Record], pairs: int) -> bool:
    """By `compare`'s rule, made stricter with the number of pairs (Bonferroni) so that luck splits no tie."""
    if _unequal_games(one[1], other[1]) or _could_be_reversed(one[1], other[1]):
        return False
    theirs, difference, moved = other[1].cluster_means(), ClusteredMean(), 0
    for cluster, mean in one[1].cluster_means().items():
        if cluster in theirs:
            difference.add(cluster, change := round(mean - theirs[cluster], 9))
            moved += bool(change)
    if not difference.n:
        can_tell = all(own.estimate.n > TOO_FEW for own, _ in (one, other))
        return can_tell and unpaired_chance(one[0].estimate, other[0].estimate, 1, pairs) < _ONE_TAIL
    if direction(difference.estimate(False), moved) != "better":
        return False
    stricter = NormalDist().inv_cdf(_ONE_TAIL / pairs) / NormalDist().inv_cdf(_ONE_TAIL)
    return difference.total / difference.n > stricter * t_quantile(difference.n - 1) * math.sqrt(difference.variance)


def _unequal_games(one: Record, other: Record) -> bool:
    """A majority vote is of the games beside it, and its condition says nothing of them."""
    sides = (Profile(record.summary.condition) for record in (one, other))
    return bool(one.parts and other.parts and Pair(*sides).unequal_games())


def _could_be_reversed(upper: Record, lower: Record) -> bool:
    """By the verdicts that a judge did not give."""

    def ends(record: Record) -> tuple[float, float]:
        main, own = record.suite.main_score, record.summary
        mean = own.scores[main].mean or 0
        return own.undecided[main][1:] if main in own.undecided else (mean, mean)

    return ends(upper)[0] < ends(lower)[1]


def cautions(records: Sequence[Record]) -> Iterator[str]:
    """What limits a ranking of these."""
    if len({hash(frozenset(own)) for record in records if (own := record.cluster_means())}) > 1:
        yield "They did not all play the same tasks, so ties go by those shared."
    if any(_unequal_games(records[0], other) for other in records[1:]):
        yield "They did not all play the same game, so none counts as better than an agent that played another."
