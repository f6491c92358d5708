"""The one layer that retries. The SDKs' own retries are off."""

import random
from asyncio import sleep
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TypeVar

from dutybench.core.errors import DutybenchError
from dutybench.models.limiter import Limiter

FIRST_WAIT = 0.5
LONGEST_WAIT = 30.0
LONGEST_RETRY_AFTER = 120.0
MOST_TRIES = 30
"""For one request, however often it is forgiven."""

CROWDED = (429, 503, 529)
"""The statuses with which servers say that they have too much to do."""

T = TypeVar("T")


@dataclass(frozen=True)
class Fault:
    error: DutybenchError
    """What to raise once the tries are used up."""
    tries: int = 1
    retry_after: float | None = None
    crowded: bool = False


def tries_when_unreachable(has_answered: bool) -> int:
    """A wrong address shows within seconds. A server that was there gets a minute to start again."""
    return 8 if has_answered else 3


async def with_retries(
    attempt: Callable[[], Awaitable[T]], diagnose: Callable[[Exception], Fault], limiter: Limiter
) -> T:
    """The first result of `attempt`, or the diagnosed error once its tries are used up.

    Each try holds one of the limiter's slots, and starts only once it has it.
    """
    faults: list[Fault] = []
    answers = limiter.answers
    for tries_left in reversed(range(MOST_TRIES)):
        if not limiter.take():
            await limiter.wait()
        try:
            result = await attempt()
        except Exception as error:  # an SDK can raise anything at a body that it did not expect
            failure = error
        except BaseException:
            limiter.release()
            raise
        else:
            limiter.answered()
            limiter.release()
            return result
        with ExitStack() as pause:
            try:
                fault = diagnose(failure)
                if limiter.answers > answers:  # others were served meanwhile, so this one only lost its turn
                    answers, faults = limiter.answers, [earlier for earlier in faults if not earlier.crowded]
                faults.append(fault)
                wait = _wait_after(faults) if tries_left else None
                if fault.crowded:
                    limiter.refused()
                    if wait is not None and fault.retry_after:
                        pause.enter_context(limiter.paused())  # before the slot passes to the next in line
            finally:
                limiter.release()
            if wait is None:
                break
            if fault.retry_after:
                await sleep(fault.retry_after)
        await sleep(wait - (fault.retry_after or 0))
    raise fault.error  # outside the handler: the original may quote a key, and must not be chained


def _wait_after(faults: list[Fault]) -> float | None:
    """Seconds until the next try, or None if there is none."""
    last, asked = faults[-1], faults[-1].retry_after or 0.0
    # Each kind of fault has its own tries, so a refused connection after two 503s stops no run.
    alike = sum(type(fault.error) is type(last.error) and fault.tries == last.tries for fault in faults)
    if alike >= last.tries or asked > LONGEST_RETRY_AFTER:
        return None
    # The jitter keeps episodes that failed together from coming back together.
    return max(asked, min(FIRST_WAIT * 2.0 ** (len(faults) - 1), LONGEST_WAIT)) * random.uniform(1.0, 1.25)
