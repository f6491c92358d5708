"""--max-cost and --max-calls: what one invocation may spend, over all its seats."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from dutybench.core.errors import InputError, RunStopped
from dutybench.core.printable import shell_word
from dutybench.core.usage import Usage, dollars
from dutybench.players.specs import read_spec
from dutybench.runs.plan.conditions import Lineup
from dutybench.runs.plan.options import Options
from dutybench.runs.store.rows import Row, usage_of

_CALLS_A_ROUND = 2
"""For each model seat, until an episode of the condition has shown what it needs."""
_ROUNDING = 1e-9


class _Cut(RunStopped):
    """An episode asked for a call that the budget does not cover."""


class _Need(NamedTuple):
    calls: int
    cost: float


class Budget:
    """Stops calls at the cap, and lets few episodes be in play when it does, since those are paid for and lost."""

    def __init__(self, max_calls: int | None, max_cost: float | None) -> None:
        self._max_calls, self._max_cost = max_calls, max_cost
        self._calls, self._cost = 0, 0.0
        self._dearest_call: float | None = None
        self._unpriced: str | None = None
        self._is_cut = False
        self._largest: dict[int, _Need] = {}
        self._playing, self._held = 0, _Need(0, 0.0)
        self._changed = asyncio.Event()

    def allow(self) -> None:
        if self._reason():
            self._is_cut = True
            raise _Cut(self._message())
        self._calls += 1

    def charge(self, label: str, used: Usage) -> None:
        if used.cost is None:
            self._unpriced = label
        elif used.calls:
            self._cost += used.cost
            is_first = self._dearest_call is None
            self._dearest_call = max(self._dearest_call or 0, used.cost / used.calls)
            if is_first:
                self._wake()

    def charge_withheld(self) -> None:
        self._cost += self._dearest_call or 0

    async def play(
        self, condition: int, lineup: Lineup, episode: Callable[[], Awaitable[list[Row]]], is_remote: bool
    ) -> list[Row]:
        """Play one episode when there is room. A remote one is charged only once it is back."""
        # With nothing in play an episode is always tried, so that a cap which is just enough completes the run.
        while self._playing and not self._is_cut and not self._covers(self._need(condition, lineup)):
            await self._changed.wait()
        self._is_cut |= is_remote and self._reason() is not None
        if not self._is_cut:
            self._hold(need := self._need(condition, lineup), 1)
            try:
                rows = await episode()
                self._learn(condition, lineup, rows[0], is_remote)
                return rows
            except _Cut:
                pass
            finally:
                self._hold(need, -1)
                self._wake()
        while self._playing:  # they may be waiting for their last reply, which is already paid for
            await self._changed.wait()
        raise RunStopped(self._message())

    def _need(self, condition: int, lineup: Lineup) -> _Need:
        if condition in self._largest:
            return self._largest[condition]
        seats = sum(spec.kind == "model" for spec in lineup.players.values())
        calls = _CALLS_A_ROUND * lineup.condition.max_rounds * seats
        return _Need(calls, calls * (self._dearest_call or 0))

    def _covers(self, need: _Need) -> bool:
        if self._max_calls is not None and self._calls + self._held.calls + need.calls > self._max_calls:
            return False
        if self._max_cost is None:
            return True
        return self._dearest_call is not None and self._cost + self._held.cost + need.cost <= self._max_cost

    def _hold(self, need: _Need, sign: int) -> None:
        self._playing += sign
        self._held = _Need(self._held.calls + sign * need.calls, self._held.cost + sign * need.cost)

    def _learn(self, condition: int, lineup: Lineup, row: Row, is_remote: bool) -> None:
        usage = usage_of(row)
        for role, used in usage.items() if is_remote else ():
            self._calls += used.calls
            self.charge(lineup.players[role].label, used)
        calls, cost = sum(u.calls for u in usage.values()), sum(u.cost or 0 for u in usage.values())
        if calls:
            before = self._largest.get(condition, _Need(0, 0.0))
            self._largest[condition] = _Need(max(before.calls, calls), max(before.cost, cost))

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    def _reason(self) -> str | None:
        if self._max_cost is not None and self._unpriced:
            return f"because {self._unpriced} reported no token counts, so --max-cost cannot be kept"
        if self._max_cost is not None and self._cost >= self._max_cost * (1 - _ROUNDING):
            return f"at --max-cost {self._max_cost:g}"
        if self._max_calls is not None and self._calls >= self._max_calls:
            return f"at --max-calls {self._max_calls}"
        return None

    def _message(self) -> str:
        cost = "an unknown cost" if self._unpriced else dollars(self._cost)
        go_on = (
            "To play the rest, give --max-calls in its place."
            if self._unpriced and self._max_cost is not None
            else "The same command plays on, with a fresh budget. If no episode finished, raise the cap."
        )
        calls = f"{self._calls:,} model call{'s' * (self._calls != 1)}"
        return f"Stopped {self._reason()}, after {calls} and {cost}. Finished episodes are saved. {go_on}"


def budget_of(options: Options, cast: Sequence[Lineup]) -> Budget | None:
    """None for a run with no cap. Raises `InputError` if a price is for no model here, or a cap could not be kept."""
    seated = dict.fromkeys(s.label for c in cast for s in c.players.values() if s.kind == "model")
    if strays := [label for spec in options.price if (label := read_spec(spec).label) not in seated]:
        raise InputError(
            f"--price names {strays[0][:60]}, which is no model of this run. It has: {', '.join(seated) or 'none'}."
        )
    if options.max_cost is not None:
        models = {(s.label, s.settings, s.price): s for c in cast for s in c.players.values() if s.kind == "model"}
        if unknown := dict.fromkeys(spec.label for spec in models.values() if spec.pricing() is None):
            flags = " ".join(f"--price {shell_word(label)}=IN,OUT" for label in unknown)
            raise InputError(
                f"--max-cost needs a price for {', '.join(unknown)}: it has none on the list, or is at an address "
                f"of your own. Add {flags}, in dollars for a million tokens. 0,0 means free."
            )
    if options.max_calls is None and options.max_cost is None:
        return None
    return Budget(options.max_calls, options.max_cost)
