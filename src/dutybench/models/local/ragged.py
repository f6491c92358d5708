"""One forward pass for many conversations, with no padding.

Their new tokens are laid end to end as one sequence. Only attention mixes positions, so only attention
has to be told where each conversation begins and which cache is its own.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface, PreTrainedModel

from dutybench.models.local.caches import Cache

# Each is tested against the plain forward pass. Another might mix positions outside attention.
FAMILIES = frozenset(
    {"gemma", "gemma2", "gemma3_text", "granite", "llama", "mistral", "olmo2", "phi", "phi3"}
    | {"qwen2", "qwen3", "smollm3"}
)
_ATTENTION = "dutybench_ragged"


class Piece(NamedTuple):
    """Tokens that follow those in a cache."""

    cache: Cache
    tokens: list[int]


def supports(network: PreTrainedModel) -> bool:
    """Not where the rotary angles depend on the longest sequence, which here would be another chat."""
    rope = getattr(network.config, "rope_parameters", None) or {}
    variants = [rope, *(value for value in rope.values() if isinstance(value, dict))]
    varying = any(variant.get("rope_type") in ("dynamic", "longrope") for variant in variants)
    return network.config.model_type in FAMILIES and not varying


def install(network: PreTrainedModel) -> None:
    """From now on the network runs only through `forward`."""
    AttentionInterface.register(_ATTENTION, _attention)
    network.set_attn_implementation(_ATTENTION)


def forward(network: PreTrainedModel, pieces: Sequence[Piece]) -> torch.Tensor:
    """Add each piece to its cache, and return a row of logits for the token after each."""
    tokens: list[int] = []
    positions: list[int] = []
    lasts = []
    for cache, new in pieces:
        tokens += new
        positions += range(len(cache.tokens), len(cache.tokens) + len(new))
        lasts.append(len(tokens) - 1)
    logits: torch.Tensor = network(
        input_ids=torch.tensor([tokens], device=network.device),
        position_ids=torch.tensor([positions], device=network.device),
        logits_to_keep=torch.tensor(lasts, device=network.device),
        use_cache=False,
        pieces=pieces,
    ).logits
    for cache, new in pieces:
        cache.tokens += new
    return logits[0].float().cpu()


def _attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    pieces: Sequence[Piece],
    scaling: float,
    sliding_window: int | None = None,
    softcap: float | None = None,
    **_: object,
) -> tuple[torch.Tensor, None]:
    lengths = [len(piece.tokens) for piece in pieces]
    queries = query.split_with_sizes(lengths, dim=2)
    pairs = torch.cat([key, value]).split_with_sizes(lengths, dim=2)
    outputs = []
    for (cache, new), own_query, pair in zip(pieces, queries, pairs, strict=True):
        start = len(cache.tokens)
        layer = cache.layers[module.layer_idx]
        layer.narrow(2, start, len(new)).copy_(pair)
        first = max(0, start + 1 - sliding_window) if sliding_window else 0
        keys, values = layer.narrow(2, first, start + len(new) - first).chunk(2)
        outputs.append(_attend(own_query, keys, values, scaling, sliding_window, softcap))
    return torch.cat(outputs, dim=2).transpose(1, 2), None


def _attend(
    query: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    scale: float,
    window: int | None,
    softcap: float | None,
) -> torch.Tensor:
    """Causal attention of queries that stand at the last positions of the keys."""
    _, heads, count, width = query.shape
    _, key_heads, length, _ = keys.shape
    # Query heads that share a key head become its rows, so that the cache is read once for all of them.
    rows = query.reshape(1, key_heads, -1, width)
    mask = None
    if count > 1:
        mask = torch.ones(count, length, dtype=torch.bool, device=query.device).tril_(length - count)
        if window:
            mask.triu_(length - count - window + 1)
        mask = mask.repeat(heads // key_heads, 1)
    if softcap is None:
        return scaled_dot_product_attention(rows, keys, values, mask, scale=scale).reshape(query.shape)
    scores = torch.tanh((rows @ keys.mT).float() * (scale / softcap)) * softcap
    if mask is not None:
        scores.masked_fill_(~mask, -torch.inf)
    return (scores.softmax(-1).to(values.dtype) @ values).reshape(query.shape)
