"""What a seat's model calls used."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(slots=True)
class Usage:
    """Totals over model calls. A count is None once any call left it unknown."""

    calls: int = 0
    input_tokens: int | None = 0
    """Cached tokens included."""
    output_tokens: int | None = 0
    cached_tokens: int | None = 0
    seconds: float = 0.0
    cache_write_tokens: int | None = 0
    """The part of the input that was written to a cache, where a provider charges for that."""
    cost: float | None = None
    """In US dollars. None when the price or the tokens of any call are unknown."""

    def __post_init__(self) -> None:
        if not self.calls and self.cost is None:
            self.cost = 0.0
        if self.input_tokens is None:
            self.cache_write_tokens = None

    def add(self, other: "Usage") -> None:
        self.calls += other.calls
        self.input_tokens = _sum(self.input_tokens, other.input_tokens)
        self.output_tokens = _sum(self.output_tokens, other.output_tokens)
        self.cached_tokens = _sum(self.cached_tokens, other.cached_tokens)
        self.seconds += other.seconds
        self.cache_write_tokens = _sum(self.cache_write_tokens, other.cache_write_tokens)
        self.cost = None if self.cost is None or other.cost is None else round(self.cost + other.cost, 12)


def total(parts: Iterable[Usage]) -> Usage:
    whole = Usage()
    for part in parts:
        whole.add(part)
    return whole


def dollars(cost: float | None) -> str:
    """Small sums keep their digits, so that nothing which was paid for reads as free."""
    if cost is None:
        return "unknown"
    if 0 < cost < 0.0001:
        return "under $0.0001"
    return f"${cost:.4f}" if 0 < cost < 1 else f"${cost:,.2f}"


def _sum(a: int | None, b: int | None) -> int | None:
    return None if a is None or b is None else a + b
