"""One reply in the making: which tokens come next, and when it is over."""

from concurrent.futures import Future
from dataclasses import dataclass, field

import numpy as np
from llguidance import LLMatcher
from numpy.typing import NDArray


@dataclass(eq=False)
class Generation:
    chat: object
    """Names the conversation, whose cache the next generation takes over."""
    tokens: list[int]
    """The prompt, and then the reply so far."""
    limit: int
    """The length that `tokens` may reach."""
    stops: frozenset[int]
    matcher: LLMatcher | None
    temperature: float
    random: np.random.Generator
    cached: int = 0
    complete: bool = False
    """Whether the reply came to its own end, and not to the limit."""
    done: Future[None] = field(default_factory=Future)
    """Stays pending while the reply is written, so that it can be cancelled at any step."""

    @property
    def over(self) -> bool:
        return self.complete or len(self.tokens) >= self.limit

    def skip_forced(self) -> None:
        """Append the tokens that the grammar leaves no choice about. They need no step of their own."""
        if self.matcher is None:
            return
        forced = self.matcher.compute_ff_tokens()[: self.limit - len(self.tokens)]
        if forced:
            self.matcher.consume_tokens(forced)
            self.tokens += forced
        if self.matcher.is_error():
            raise RuntimeError(self.matcher.get_error())
        self.complete = self.matcher.is_accepting()

    def advance(self, logits: NDArray[np.float32]) -> None:
        token = self._sample(logits)
        if self.matcher is None and token in self.stops:
            self.complete = True
            return
        self.tokens.append(token)
        if self.matcher is not None:
            self.matcher.consume_token(token)
            self.skip_forced()

    def _sample(self, logits: NDArray[np.float32]) -> int:
        """Gumbel-max, which rounding in the logits sways far less often than a cumulative sum."""
        if np.isnan(logits).any():
            raise RuntimeError("its output is not a number")
        if self.temperature > 0:
            race = self.random.standard_exponential(len(logits), dtype=np.float32)
            logits = logits - np.float32(self.temperature) * np.log(race + np.finfo(np.float32).tiny)
        if self.matcher is not None:
            allowed = np.frombuffer(self.matcher.compute_logit_bias(), np.uint8)[: len(logits)]
            logits = np.where(allowed, logits, -np.inf)
        return int(logits.argmax())

    def settle(self, error: Exception | None = None) -> None:
        """Wake whoever still waits for the reply."""
        if self.done.done() or not self.done.set_running_or_notify_cancel():
            return
        if error:
            self.done.set_exception(error)
        else:
            self.done.set_result(None)
