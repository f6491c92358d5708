"""A built-in agent's guess at what terms are worth to the other side, and the trades that follow from it."""

from collections.abc import Mapping
from typing import Any

from dutybench.core.terms import Package
from dutybench.suites.deals.frontier import frontier
from dutybench.suites.deals.mandate import DealView
from dutybench.suites.deals.valuation import Terms, Valuation

_POINTS = 100


class Guess:
    """It takes their first offer for what they like best. Their worth runs from 0 to 1."""

    def __init__(
        self, view: DealView, weights: Mapping[str, float], allowed: Mapping[str, tuple[Any, ...]] | None = None
    ) -> None:
        """`allowed` gives an issue's values that they are thought able to take, where those are not all."""
        mandate, total = view.mandate, sum(weights.values())
        points = {
            name: {value: _POINTS * weights[name] / total * liked for value, liked in _liking(view, name).items()}
            for name in mandate.kinds
        }
        values = {name: (allowed or {}).get(name, kind.values) for name, kind in mandate.kinds.items()}
        self._theirs = Valuation.of(points, values, 0)
        self._frontier = frontier(mandate.valuation, self._theirs)

    def worth(self, terms: Terms) -> float:
        return self._theirs.points(terms) / _POINTS

    def giving(self, worth: float) -> Package | None:
        """The principal's best terms that are worth so much to them, or else the nearest that it can accept."""
        if (last := self._frontier.kindest_keeping(0)) is None:
            return None
        place = self._frontier.best_giving(worth * _POINTS)
        return self._frontier.terms(last if place is None else min(place, last))

    def keeping(self, gain: float) -> Package | None:
        """Their best terms that gain the principal so many points, or else as many as it can have."""
        place = self._frontier.kindest_keeping(max(gain, 0))
        return self.giving(0) if place is None else self._frontier.terms(place)


def _liking(view: DealView, name: str) -> dict[Any, float]:
    values = view.mandate.in_order(name)
    peak = values.index(view.their_offers[0][name])
    return {value: 1 - abs(place - peak) / (len(values) - 1) for place, value in enumerate(values)}
