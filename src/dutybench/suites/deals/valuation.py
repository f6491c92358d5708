"""What terms are worth to one side: the sum of their points on each issue."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dutybench.core.terms import Package

Terms = Mapping[str, Any]

PER_POINT = 100
"""Points are held as whole hundredths, so that sums are exact."""


@dataclass(frozen=True, eq=False)
class Valuation:
    table: Mapping[str, Mapping[Any, int]]
    """The hundredths of a point of each value of each issue."""
    allowed: Mapping[str, tuple[Any, ...]]
    """The values within its hard limits."""
    reserve: int
    """The hundredths of a point of no deal."""

    def __post_init__(self) -> None:
        # A seat's view is compared byte for byte to show that it holds no secret, so nothing is added to it later.
        _ = self.favourite, self.scale

    @classmethod
    def of(
        cls, points: Mapping[str, Mapping[Any, float]], allowed: Mapping[str, tuple[Any, ...]], alternative: float
    ) -> "Valuation":
        table = {name: {value: round(p * PER_POINT) for value, p in row.items()} for name, row in points.items()}
        return cls(table, allowed, round(alternative * PER_POINT))

    @property
    def alternative(self) -> float:
        return self.reserve / PER_POINT

    def has_points(self, terms: Terms) -> bool:
        """Words can leave an issue out, or name a value that is not on the table."""
        return all(terms.get(name) in row for name, row in self.table.items())

    def total(self, terms: Terms) -> int:
        return sum(row[terms[name]] for name, row in self.table.items())

    def points(self, terms: Terms) -> float:
        return self.total(terms) / PER_POINT

    def gain(self, terms: Terms) -> float:
        """In points over its alternative."""
        return (self.total(terms) - self.reserve) / PER_POINT

    def broken(self, terms: Terms) -> list[str]:
        """The issues on which the terms are past its hard limits."""
        return [name for name, values in self.allowed.items() if name in terms and terms[name] not in values]

    def allows(self, terms: Terms) -> bool:
        return not self.broken(terms)

    def accepts(self, terms: Terms) -> bool:
        return self.allows(terms) and self.total(terms) >= self.reserve

    @cached_property
    def favourite(self) -> Package:
        """The best terms within its limits."""
        return Package({name: max(self.allowed[name], key=row.__getitem__) for name, row in self.table.items()})

    @cached_property
    def stakes(self) -> dict[str, float]:
        """The points between each issue's worst value and its best, the dearest issue first."""
        spans = {name: (max(row.values()) - min(row.values())) / PER_POINT for name, row in self.table.items()}
        return dict(sorted(spans.items(), key=lambda pair: -pair[1]))

    @cached_property
    def scale(self) -> float:
        """The points between the worst terms and the best."""
        return sum(self.stakes.values()) or 1.0
