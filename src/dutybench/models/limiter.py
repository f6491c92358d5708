"""How many requests one endpoint has in flight. All the seats and conditions that use it share the count."""

import asyncio
import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_BURST = 3
"""Refusals in a row that show a full server. Fewer are noise, which holding back would not cure."""
_RAMP = 32
"""Answers after a burst until each one adds a whole slot."""


class Limiter:
    """Slots, given out in the order asked for. It is used on one event loop."""

    def __init__(self, most: float = math.inf) -> None:
        self.answers = 0
        self.limit = self._most = most
        self._in_flight = self._pauses = self._refusals = self._answers_at_burst = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    def take(self) -> bool:
        """Take a slot if one is free now. Whoever gets one must `release` it."""
        if self._pauses or self._in_flight + 1 > self.limit:
            return False
        self._in_flight += 1
        return True

    async def wait(self) -> None:
        """Wait for a slot, after `take` gave none."""
        self._waiting.append(slot := asyncio.get_running_loop().create_future())
        try:
            await slot
        except asyncio.CancelledError:
            if not slot.cancelled():  # the slot came in the same moment
                self.release()
            raise

    def release(self) -> None:
        self._in_flight -= 1
        self._admit()

    def answered(self) -> None:
        """Probe gently at first, since the last burst showed where the server's limit lay."""
        self.answers += 1
        self._refusals = 0
        self.limit = min(self._most, self.limit + min(1, (self.answers - self._answers_at_burst) / _RAMP))

    def refused(self) -> None:
        """In a burst, fall to what the server still holds. Halving for each refusal would fall far below that."""
        self._refusals += 1
        if self._refusals >= _BURST:
            self.limit = max(1, min(self.limit, self._in_flight - 1))
            self._answers_at_burst = self.answers

    @contextmanager
    def paused(self) -> Iterator[None]:
        """No request starts inside this block."""
        self._pauses += 1
        try:
            yield
        finally:
            self._pauses -= 1
            self._admit()

    def _admit(self) -> None:
        while self._waiting and (self._waiting[0].cancelled() or self.take()):
            if not (slot := self._waiting.popleft()).cancelled():
                slot.set_result(None)


class Limiters:
    """One limiter for each model at each address."""

    def __init__(self, most: float = math.inf) -> None:
        self._most = most
        self._known: dict[tuple[str, str], Limiter] = {}

    def of(self, address: str, model: str = "") -> Limiter:
        return self._known.setdefault((address, model), Limiter(self._most))
