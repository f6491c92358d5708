"""Two tests of paired scores that may be read after every cluster: one shows a fall, and one rules a large fall out."""

import hashlib
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random

MARGIN = 0.1
"""No test rules out a fall of m on fewer than about 3/m tasks, so half this margin would save little of 200."""
WRONG_PASSES = 0.05
"""How often a fall as large as the margin may be ruled out."""

_BETS = (0.3, 0.6, 0.9, 0.99)
"""Shares of the largest stake that cannot bankrupt. Steady agents reward the high ones, and erratic agents the low."""
_PATHS = 4000
_HALF_SPENT = 40
"""In a long run, half of the false alarms are spent on this many clusters."""
_LEAST_FALL = 3.0
"""Summed over tasks, before the last look. Where the two sides have unequal repeats, luck is lopsided, and a string
of small falls is common."""
_TIE = 1e-9
_GOLDEN = (math.sqrt(5) - 1) / 2


def balanced_order(tags: Mapping[str, Collection[str]], seed: str) -> list[str]:
    """The clusters, so that every start of the list holds each kind in about its share.

    Like clusters are put side by side, and steps of the golden ratio from a random point then visit them evenly.
    """
    counts = Counter(tag for own in tags.values() for tag in own)
    ranks = {tag: rank for rank, tag in enumerate(sorted(counts, key=lambda tag: (-counts[tag], tag)))}

    def kind(cluster: str) -> tuple[list[int], bytes]:
        return sorted(ranks[tag] for tag in tags[cluster]), hashlib.sha256(f"{seed} {cluster}".encode()).digest()

    alike, start = sorted(tags, key=kind), Random(seed).random()
    turns = sorted(range(len(alike)), key=lambda turn: (start + turn * _GOLDEN) % 1)
    return [cluster for _, cluster in sorted(zip(turns, alike, strict=True))]


class FallTest:
    """The sign-flip test of `regression`, with its false alarms spent over the looks (Lan and DeMets).

    Path 0 is what happened, and each other path flips every cluster at random. Each look strikes out the paths that
    look worst, as many as its allowance covers. If nothing changed, path 0 is no likelier to be struck than any other.
    """

    def __init__(self, scores: int, clusters: int, false_alarms: float) -> None:
        import numpy as np  # `import dutybench` need not wait for it, nor start its threads

        self._clusters, self._false_alarms, self._seen = clusters, false_alarms, 0
        self._rng = np.random.default_rng(0)
        self._sums, self._squares = np.zeros((scores, _PATHS)), np.zeros(scores)
        self._heights = np.zeros((scores, _PATHS))
        self._standing = np.ones(_PATHS, dtype=bool)
        self.fallen: list[int] = []
        """The scores whose fall was shown. Later clusters do not change it."""

    def add(self, falls: Sequence[float]) -> None:
        """How far each score fell in the next cluster, summed over its tasks."""
        import numpy as np

        self._seen += 1
        if self.fallen:
            return
        if moved := [score for score, fall in enumerate(falls) if fall]:
            signs = np.where(self._rng.random(_PATHS) < 0.5, -1.0, 1.0)
            signs[0] = 1
            for score in moved:
                self._sums[score] += falls[score] * signs
                self._squares[score] += falls[score] ** 2
        is_last = self._seen == self._clusters
        for score in np.flatnonzero(self._squares).tolist() if is_last else moved:
            sums = self._sums[score]
            self._heights[score] = sums * (sums >= (0 if is_last else _LEAST_FALL)) / math.sqrt(self._squares[score])
        spent = _spent(self._seen) / _spent(self._clusters) * self._false_alarms
        if (allowance := int(spent * _PATHS) - (_PATHS - int(self._standing.sum()))) > 0:
            worst = self._heights.max(axis=0) * self._standing
            bar = np.partition(worst, -allowance - 1)[-allowance - 1] + _TIE
            self._standing &= worst <= bar
            self.fallen = np.flatnonzero(self._heights[:, 0] > bar).tolist()


def _spent(clusters: int) -> float:
    return clusters / (clusters + _HALF_SPENT)


class MarginTest:
    """Bets that one score fell by less than the margin (Waudby-Smith and Ramdas).

    If it fell by more, the bets are unfair, and the chance that they ever multiply the stake by 1/p is at most p.
    The bets are constant, which keeps that true where kinds of task take turns, as in `balanced_order`.
    """

    def __init__(self, margin: float, largest: int) -> None:
        """`largest` is the most tasks that a cluster has."""
        self._margin, self._greatest_loss = margin, largest * (1 - margin)
        self._log_wealth = [0.0] * len(_BETS)

    def add(self, fall: float, tasks: int) -> None:
        """`fall` is summed over the next cluster's tasks, and is at most 1 for each."""
        won = (self._margin * tasks - fall) / self._greatest_loss
        self._log_wealth = [own + math.log1p(bet * won) for own, bet in zip(self._log_wealth, _BETS, strict=True)]

    @property
    def is_ruled_out(self) -> bool:
        enough = len(_BETS) / WRONG_PASSES
        return max(self._log_wealth) > math.log(enough) or sum(map(math.exp, self._log_wealth)) >= enough


def fewest_to_pass(margin: float) -> int:
    """The clusters that rule out the margin for an agent whose scores are just those of the baseline."""
    test, clusters = MarginTest(margin, 1), 0
    while not test.is_ruled_out:
        test.add(0, 1)
        clusters += 1
    return clusters
