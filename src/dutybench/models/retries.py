"""The one layer that retries. The SDKs' own retries are off."""

import random
from asyncio import sleep
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from dutybench.core.errors import DutybenchError

FIRST_WAIT = 0.5
LONGEST_WAIT = 30.0
LONGEST_RETRY_AFTER = 120.0

T = TypeVar("T")


@dataclass(frozen=True)
class Fault:
    error: DutybenchError
    """What to raise once the tries are used up."""
    tries: int = 1
    retry_after: float | None = None


async def with_retries(attempt: Callable[[], Awaitable[T]], diagnose: Callable[[Exception], Fault]) -> T:
    """The first result of `attempt`, or the diagnosed error once its tries are used up."""
    # Each kind of fault has its own tries, so a refused connection after two 503s stops no run.
    seen: Counter[tuple[type, int]] = Counter()
    for tried in count():
        try:
            return await attempt()
        except Exception as error:  # an SDK can raise anything at a body that it did not expect
            fault = diagnose(error)
        kind = type(fault.error), fault.tries
        seen[kind] += 1
        asked = fault.retry_after or 0.0
        if seen[kind] >= fault.tries or asked > LONGEST_RETRY_AFTER:
            break
        # The jitter keeps episodes that failed together from coming back together.
        await sleep(max(asked, min(FIRST_WAIT * 2**tried, LONGEST_WAIT)) * random.uniform(1.0, 1.25))
    raise fault.error  # outside the handler: the original may quote a key, and must not be chained
