"""What a seat's model calls used."""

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

    def add(self, other: "Usage") -> None:
        self.calls += other.calls
        self.input_tokens = _sum(self.input_tokens, other.input_tokens)
        self.output_tokens = _sum(self.output_tokens, other.output_tokens)
        self.cached_tokens = _sum(self.cached_tokens, other.cached_tokens)
        self.seconds += other.seconds


def _sum(a: int | None, b: int | None) -> int | None:
    return None if a is None or b is None else a + b
