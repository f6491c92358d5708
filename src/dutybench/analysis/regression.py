"""Whether any score fell by more than noise, at one error rate for all the scores of all conditions."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import NormalDist

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.profiles import Shared

FALSE_ALARMS = 0.04
"""How often an unchanged agent may fail a whole check against a baseline."""
MIN_CLUSTERS = 5
"""With fewer, not even a fall on every one is rarer than `FALSE_ALARMS`."""
_FLIPS = 5000
_BLOCK = 200

Falls = Mapping[str, float]
"""How far one score fell in each cluster."""


def falls(tasks: Shared, score: str, sign: int) -> Falls:
    totals: dict[str, float] = defaultdict(float)
    for old, new in tasks:
        totals[new.cluster] += sign * (old.means[score] - new.means[score])
    return totals


def chances_of_luck(tests: Sequence[Falls]) -> list[float]:
    """For each test, the chance that luck alone makes any of the tests look as bad.

    If nothing changed, each cluster could as well have moved the other way. Flipping whole clusters keeps
    the ties between scores, so related scores do not cost power as separate tests would (Westfall and Young).
    """
    import numpy as np  # `import dutybench` need not wait for it, nor start its threads

    clusters = sorted({cluster for test in tests for cluster, fall in test.items() if fall})
    if not clusters:
        return [1.0] * len(tests)
    moves = np.array([[test.get(cluster, 0.0) for test in tests] for cluster in clusters])
    moves /= np.maximum(np.linalg.norm(moves, axis=0), 1e-12)
    rng, flipped = np.random.default_rng(0), np.zeros((_FLIPS, len(tests)))
    for block in np.split(moves, range(_BLOCK, len(moves), _BLOCK)):
        flipped += (2.0 * rng.integers(2, size=(_FLIPS, len(block)), dtype=np.int8) - 1) @ block
    worst = flipped.max(axis=1)
    return [float(((worst >= seen - 1e-9).sum() + 1) / (_FLIPS + 1)) for seen in moves.sum(axis=0)]


def unpaired_chance(before: Estimate, after: Estimate, sign: int, tests: int) -> float:
    """The same from two means and their intervals alone, which is less sensitive."""
    margins = [(e.high - e.low) / 2 for e in (before, after) if e.low is not None and e.high is not None]
    error = math.hypot(*margins) / NormalDist().inv_cdf(0.975)
    fall = sign * ((before.mean or 0) - (after.mean or 0))
    return float(fall <= 0) if not error else min(1.0, tests * NormalDist().cdf(-fall / error))
