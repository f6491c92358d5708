"""Continuous batching: replies join and leave the batch at any step."""

from transformers import PreTrainedModel

from dutybench.models.local import ragged
from dutybench.models.local.caches import Cache, CachePool, shared_length
from dutybench.models.local.generation import Generation

MAX_BATCH = 32
STEP_TOKENS = 256
"""Enough to keep the processor busy, and few enough that a cancelled step ends soon."""
_WORTH_WAITING_FOR = 32


class BatchedDecoder:
    def __init__(self, network: PreTrainedModel, max_cache_bytes: int | None = None) -> None:
        ragged.install(network)
        self._network = network
        self._pool = CachePool(network, max_cache_bytes)
        self._running: dict[Generation, Cache] = {}

    def step(self, generations: list[Generation]) -> None:
        for ended in [generation for generation in self._running if generation not in generations]:
            del self._running[ended]
            self._pool.release(ended.chat)
        self._admit([generation for generation in generations if generation not in self._running])
        pieces: dict[Generation, ragged.Piece] = {}
        room = STEP_TOKENS
        for generation, cache in self._running.items():
            if new := generation.tokens[len(cache.tokens) :][:room]:
                pieces[generation] = ragged.Piece(cache, new)
                room -= len(new)
        logits = ragged.forward(self._network, list(pieces.values())).numpy()
        for (generation, piece), row in zip(pieces.items(), logits, strict=True):
            if len(piece.cache.tokens) == len(generation.tokens):
                generation.advance(row)

    def _admit(self, waiting: list[Generation]) -> None:
        for generation in waiting:
            backlog = sum(len(other.tokens) - len(cache.tokens) for other, cache in self._running.items())
            if len(self._running) == MAX_BATCH or backlog >= STEP_TOKENS:
                return
            if self._prefix_is_coming(generation):
                continue
            cache = self._pool.take(generation.chat, generation.tokens, generation.limit)
            if cache is None:
                return
            generation.cached = len(cache.tokens)
            self._running[generation] = cache

    def _prefix_is_coming(self, generation: Generation) -> bool:
        """Whether another reply is about to compute a stretch of this prompt, which can then be copied."""
        return any(
            shared_length(other.tokens, generation.tokens) >= len(cache.tokens) + _WORTH_WAITING_FOR
            for other, cache in self._running.items()
            if len(other.tokens) >= len(cache.tokens) + _WORTH_WAITING_FOR
        )
