"""How much a person likes each time of one day."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import timedelta


class Liking:
    """A day cut at every wish's start and end, with the score of each piece."""

    def __init__(self, wishes: Sequence[tuple[timedelta, timedelta, float]]) -> None:
        """Each wish is a start, an end and a score. Where several overlap, the first counts."""
        self._edges = edges = sorted({edge for wish in wishes for edge in wish[:2]})
        self._scores = [0.0] * (len(edges) + 1)  # each of the piece that ends at the edge in the same place
        for start, end, score in reversed(wishes):
            first, last = bisect_right(edges, start), bisect_right(edges, end)
            self._scores[first:last] = [score] * (last - first)
        # Rounded, so that equally good slots compare equal.
        self._whole = [round(0.0 + score, 9) for score in self._scores]

    def of(self, start: timedelta, end: timedelta) -> float:
        """The score of the time, weighted by duration."""
        first, last = bisect_right(self._edges, start), bisect_left(self._edges, end)
        if first >= last:
            return self._whole[first]
        total, now, length = 0.0, start, (end - start).total_seconds()
        for piece in range(first, last + 1):
            edge = self._edges[piece] if piece < last else end
            total, now = total + self._scores[piece] * ((edge - now).total_seconds() / length), edge
        return round(total, 9)
