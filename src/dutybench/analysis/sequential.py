"""Tests of paired scores that hold wherever a run stops, and the order in which they meet the tasks."""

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
_EARLY, _SPENT_EARLY, _SPENT_THROUGHOUT = 50, 0.7, 0.1
"""Most false alarms are spent on the first clusters, where a stop saves most. The last look gets what is left."""
_TASKS_A_LOOK, _LOOK_SHARE = 8, 4
"""Looks are at least this many tasks apart, and later a quarter of what was played."""
_NO_OVERFLOW = 600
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


def looks(clusters: int, size: int) -> list[int]:
    """After how many clusters, of about `size` tasks each, a fall is looked for. Fewer looks are keener ones."""
    found = [0]
    while (seen := found[-1]) < clusters:
        found.append(min(clusters, seen + max(1, _TASKS_A_LOOK // size, seen // _LOOK_SHARE)))
    return found[1:]


class FlipTest:
    """The sign-flip test of `regression`, with its false alarms spent over the looks (Lan and DeMets).

    Path 0 is what happened, and each other path flips every cluster at random. Each look strikes out the paths that
    look worst, as many as its allowance covers. If nothing changed, and both sides have as many repeats, path 0 is no
    likelier to be struck than any other.
    """

    def __init__(self, scores: int, clusters: int, false_alarms: float) -> None:
        import numpy as np  # `import dutybench` need not wait for it, nor start its threads

        self._clusters, self._false_alarms, self._seen = clusters, false_alarms, 0
        self._rng = np.random.default_rng(0)
        self._sums, self._squares = np.zeros((scores, _PATHS)), np.zeros((scores, 1))
        self._standing = np.ones(_PATHS, dtype=bool)

    def look(self, falls: Sequence[Sequence[float]]) -> list[int]:
        """The scores that are shown to have fallen. `falls` has each score's, for each cluster since the last look."""
        import numpy as np

        self._seen += len(falls)
        moves = np.array(falls).T
        signs = 2.0 * self._rng.integers(2, size=(len(falls), _PATHS), dtype=np.int8) - 1
        signs[:, 0] = 1
        self._sums += moves @ signs
        self._squares += (moves**2).sum(axis=1, keepdims=True)
        heights = self._sums / np.maximum(np.sqrt(self._squares), _TIE)
        worst = heights.max(axis=0, initial=0) * self._standing
        spent = self._false_alarms * _share_spent(self._seen, self._clusters)
        allowance = int(spent * _PATHS) - int((~self._standing).sum())
        bar = np.partition(worst, -allowance - 1)[-allowance - 1] + _TIE
        self._standing &= worst <= bar
        return [int(score) for score in np.flatnonzero(heights[:, 0] > bar)]


def _share_spent(seen: int, clusters: int) -> float:
    early = min(1, seen / min(_EARLY, clusters / 2))
    return 1 if seen == clusters else _SPENT_EARLY * early + _SPENT_THROUGHOUT * seen / clusters


class Bet:
    """Bets that the mean of values from -1 to 1 is under a limit (Waudby-Smith and Ramdas).

    If it is not, the chance that the stake is ever multiplied by 1/p is at most p, whatever the shape of the noise.
    The bets are constant, which keeps that true where kinds of task take turns, as in `balanced_order`.
    """

    def __init__(self, limit: float, largest: int) -> None:
        """`largest` is the most values that a cluster has."""
        self._limit, self._greatest_loss = limit, largest * (1 - limit)
        self._logs = [0.0] * len(_BETS)

    def add(self, total: float, values: int) -> None:
        """The next cluster."""
        won = (self._limit * values - total) / self._greatest_loss
        self._logs = [own + math.log1p(bet * won) for own, bet in zip(self._logs, _BETS, strict=True)]

    @property
    def wealth(self) -> float:
        return sum(math.exp(min(own, _NO_OVERFLOW)) for own in self._logs) / len(_BETS)

    @property
    def is_won(self) -> bool:
        return self.wealth >= 1 / WRONG_PASSES


class BettingTest:
    """In place of `FlipTest` where luck may be lopsided, as between a mean of five repeats and one episode.

    It needs a larger fall. The mean of the scores' wealths is itself that of a fair bet.
    """

    def __init__(self, largest: Sequence[int], false_alarms: float) -> None:
        self._bets, self._enough = [Bet(0, tasks) for tasks in largest], 1 / false_alarms

    def look(self, falls: Sequence[Sequence[float]]) -> list[int]:
        for cluster in falls:
            for bet, fall in zip(self._bets, cluster, strict=True):
                bet.add(-fall, 0)
        wealths = [bet.wealth for bet in self._bets]
        is_shown = sum(wealths) >= self._enough * len(wealths)
        return [score for score, wealth in enumerate(wealths) if is_shown and wealth >= self._enough]


def fewest_to_pass(margin: float) -> int:
    """The clusters that rule out the margin for an agent whose scores are just those of the baseline."""
    bet, clusters = Bet(margin, 1), 0
    while not bet.is_won:
        bet.add(0, 1)
        clusters += 1
    return clusters
