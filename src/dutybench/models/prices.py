"""What a model call costs, in US dollars. List prices are those bundled with genai-prices, and never fetched."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dutybench.core.usage import Usage
from dutybench.models.environment import url_from_environment
from dutybench.models.loopback import is_loopback
from dutybench.models.secrets import without_credentials

Pricing = Callable[[Usage], float | None]
"""The cost of one call, or None if its tokens are unknown."""

_MILLION = 1_000_000


class Price(NamedTuple):
    """Dollars for a million tokens, as the user gives them."""

    input: float
    output: float
    cached: float

    def cost(self, call: Usage) -> float | None:
        if not any(self):
            return 0.0
        if call.input_tokens is None or call.output_tokens is None:
            return None
        cached = min(call.cached_tokens or 0, call.input_tokens)
        fresh = call.input_tokens - cached
        return (fresh * self.input + cached * self.cached + call.output_tokens * self.output) / _MILLION


FREE = Price(0, 0, 0)


def list_price(spec: str, base_url: str | None) -> Pricing | None:
    """None if it is unknown. At an address that is no known provider's, a name says nothing of the price."""
    kind, _, name = spec.partition(":")
    url = base_url or url_from_environment(spec)
    if kind == "local" or (kind == "ollama" and not name.endswith("cloud") and (url is None or is_loopback(url))):
        return FREE.cost
    import genai_prices  # a quarter of a second, which runs of scripts do not pay

    provider = kind.removesuffix("-chat").removesuffix("-responses")
    where: dict[str, Any] = {"provider_api_url": without_credentials(url)} if url else {"provider_id": provider}

    def cost(call: Usage) -> float | None:
        if call.input_tokens is None or call.output_tokens is None:
            return None
        read = min(call.cached_tokens or 0, call.input_tokens)
        used = genai_prices.Usage(
            input_tokens=call.input_tokens,
            output_tokens=call.output_tokens,
            cache_read_tokens=read,
            cache_write_tokens=min(call.cache_write_tokens or 0, call.input_tokens - read),
        )
        return float(genai_prices.calc_price(used, name, **where).total_price)

    try:
        # The library also lists models for which it has no price, and makes them cost 0.
        return cost if cost(Usage(1, 1, 1)) or name.endswith(":free") else None
    except LookupError:
        return None
