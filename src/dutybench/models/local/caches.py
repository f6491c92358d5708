"""Attention's keys and values, kept between a conversation's turns within a budget of memory."""

from collections.abc import Iterable, Sequence

import torch
from transformers import PreTrainedModel

MAX_BYTES = 4 * 2**30
MAX_IDLE = 64


class Cache:
    """The keys and values of `tokens`, with room for more."""

    def __init__(self, store: torch.Tensor) -> None:
        self.tokens: list[int] = []
        self.store = store
        """Indexed by layer, key or value, head, position and channel."""
        self.layers = store.unbind()

    @property
    def capacity(self) -> int:
        return int(self.store.shape[3])


class CachePool:
    """Each chat's cache. That of a chat that has ended still lends its prefix until it is pushed out."""

    def __init__(self, network: PreTrainedModel, max_bytes: int | None = None) -> None:
        config = network.config
        heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
        width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        self._token = torch.empty(
            config.num_hidden_layers, 2, heads, 1, width, dtype=network.dtype, device=network.device
        )
        if max_bytes is None:
            on_gpu = network.device.type == "cuda"
            max_bytes = torch.cuda.mem_get_info(network.device)[0] // 2 if on_gpu else MAX_BYTES
        self._max_tokens = max_bytes // self._token.nbytes
        self._busy: dict[object, Cache] = {}
        self._idle: dict[object, Cache] = {}
        """The least recently used comes first."""

    def take(self, chat: object, prompt: Sequence[int], capacity: int) -> Cache | None:
        """A cache that holds the longest known prefix of the prompt, or None until memory is free.

        A lone request is served whatever its size.
        """
        in_use = _capacity(self._busy.values())
        if self._busy and in_use + capacity > self._max_tokens:
            return None
        known = [*self._busy.values(), *self._idle.values()]
        source = max(known, key=lambda cache: shared_length(cache.tokens, prompt), default=None)
        self._idle.pop(chat, None)
        while self._idle and (
            len(self._idle) > MAX_IDLE or in_use + capacity + _capacity(self._idle.values()) > self._max_tokens
        ):
            del self._idle[next(iter(self._idle))]
        layers, pair, heads, _, width = self._token.shape
        self._busy[chat] = cache = Cache(self._token.new_empty(layers, pair, heads, capacity, width))
        if source:
            # The last token is always computed, since its logits are needed.
            length = min(shared_length(source.tokens, prompt), len(prompt) - 1)
            cache.store[:, :, :, :length] = source.store[:, :, :, :length]
            cache.tokens = source.tokens[:length]
        return cache

    def release(self, chat: object) -> None:
        self._idle[chat] = self._busy.pop(chat)


def shared_length(a: Sequence[int], b: Sequence[int]) -> int:
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _capacity(caches: Iterable[Cache]) -> int:
    return sum(cache.capacity for cache in caches)
