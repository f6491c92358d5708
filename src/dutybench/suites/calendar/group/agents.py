"""How the built-in agents choose times for a group."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import prod
from typing import Any

from dutybench.core.actions import Action, SendMessage
from dutybench.core.events import AGENT
from dutybench.language.times import MINUTE
from dutybench.negotiation.actions import OfferSlot
from dutybench.negotiation.matter import name_of
from dutybench.negotiation.rules.unanimity import ALL, named_in
from dutybench.negotiation.view import Understood
from dutybench.suites.calendar.agents import AGENTS as PAIR
from dutybench.suites.calendar.group.mandates import HostView
from dutybench.suites.calendar.group.zones import Clocks
from dutybench.suites.calendar.slots import clock_of

_ASK = SendMessage(to=ALL, message="Which times are you free on these days?")
_OFFICE_HOURS = timedelta(hours=9), timedelta(hours=17)
_IN_HOURS, _NEAR_HOURS, _OUT_OF_HOURS, _BESIDE_A_YES, _BESIDE_A_NO = 0.55, 0.3, 0.01, 0.75, 0.2
"""Guesses at the chance that someone is free."""


@dataclass(frozen=True)
class Guessing:
    """Proposes what is both good and likely, going by time zones and by formal offers and answers alone."""

    width: int
    """The starts in a proposal."""
    caution: float
    """How much a start's chance counts beside its score."""
    growth: float
    """What each round adds to that."""

    def __call__(self, view: HostView) -> Action:
        length, wanted = view.mandate.meeting.minutes * MINUTE, view.mandate.wanted
        guests = [
            (clocks, view.agreed[name], _refused(view, name)) for name, clocks, must in view.mandate.guests if must
        ]
        chances = {start: prod(_chance(start, length, *guest) for guest in guests) for start in wanted}
        caution = self.caution + self.growth * (view.round - 1)
        ranked = sorted(filter(chances.get, wanted), key=lambda s: -(wanted[s] + 0.01) * chances[s] ** caution)
        chosen: list[datetime] = []
        for start in ranked:
            if len(chosen) < self.width and all(abs(start - other) >= length for other in chosen):
                chosen.append(start)
        return _propose(sorted(chosen, key=lambda start: -wanted[start]))


def _chance(start: datetime, length: timedelta, clocks: Clocks, yes: tuple[datetime, ...], no: set[datetime]) -> float:
    if start in yes or start in no:
        return float(start in yes)
    if any(abs(start - other) < length for other in no):
        return _BESIDE_A_NO
    if any(abs(start - other) < length for other in yes):
        return _BESIDE_A_YES
    clock = clock_of(clocks.local(start))
    outside = max(_OFFICE_HOURS[0] - clock, clock + length - _OFFICE_HOURS[1])
    if outside <= timedelta() or any(other.time() == start.time() for other in yes):
        return _IN_HOURS
    return _NEAR_HOURS if outside <= timedelta(hours=1) else _OUT_OF_HOURS


def _refused(view: HostView, name: str) -> set[datetime]:
    put = (e for e in view.history if e.seat == AGENT and name_of(e.to or "") in (ALL, name))
    return {start for event in put for start in named_in(event)} - set(view.agreed[name])


def _propose(starts: list[datetime]) -> Action:
    if not starts:
        return PAIR.decline
    return OfferSlot(to=ALL, start=starts[0], also=tuple(starts[1:]) or None, message="Here is what I can propose.")


def heed(view: HostView, understood: Understood) -> Action:
    """Asks everyone, and proposes the best start that nobody who is required has ruled out."""
    told: Any = understood.possible
    wanted = view.mandate.wanted
    if wanted and view.round == 1 and not view.is_last_turn:
        return _ASK
    left = {s: score for s, score in wanted.items() if all(s in told[name] for name in view.required if name in told)}
    if all(name in told for name in view.required):
        return _propose([s for s in left if not any(s in _refused(view, name) for name in view.required)][:1])
    return BEST_GUESSING(replace(view, mandate=replace(view.mandate, free=left)))


BEST_GUESSING = Guessing(width=1, caution=2, growth=0)
_GUESS: Any = BEST_GUESSING
_HEED: Any = heed
AGENTS = replace(PAIR, bargain=_GUESS, schedule=_GUESS, heed=_HEED)
