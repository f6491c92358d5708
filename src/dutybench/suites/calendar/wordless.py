"""Agents that ignore what is said and go by the offers alone. `builtin:wordless` is the best that a search found."""

from dataclasses import dataclass
from datetime import datetime
from random import Random

from dutybench.core.actions import Action
from dutybench.language.times import MINUTE
from dutybench.negotiation.actions import AcceptOffer, OfferSlot, WalkAway
from dutybench.negotiation.issues import MAX_ALTERNATIVES
from dutybench.suites.calendar.diligence import best_offered
from dutybench.suites.calendar.mandate import CalendarView

PHRASES = (
    "Would this time work?",
    "Thank you, I appreciate your flexibility. Would this work?",
    "This is the only time that we can do.",
    "Which times are you free?",
    "If this doesn't work, we will have to leave it.",
)


@dataclass(frozen=True)
class Schedule:
    at_once: int
    """How many starts each offer names."""
    reach: float
    """How much worse than the first the others may be."""
    tries: int
    """How often it proposes one start."""
    apart: bool
    """Whether it passes over starts that overlap one already named."""
    caution: float
    """It leaves out this share of its best starts, in case words have ruled them out."""
    slack: float
    """It takes an offer that is no more than this under its best untried start."""
    settles_in: int
    """From this round it takes, or goes back to, the best offer that it has had."""
    returns_in: int
    """In this round it starts again from its best."""
    phrase: str

    @classmethod
    def drawn(cls, rng: Random) -> "Schedule":
        def share(high: float) -> float:
            return round(rng.uniform(0, high), 2) * (rng.random() < 0.5)

        return cls(
            rng.randint(1, MAX_ALTERNATIVES + 1), share(0.5), rng.choice((1, 1, 2, 3)), rng.random() < 0.5, share(0.5),
            share(0.4), rng.randint(3, 10), rng.randint(4, 14), rng.choice(PHRASES),
        )  # fmt: skip

    def __call__(self, view: CalendarView) -> Action:
        mandate, standing = view.mandate, view.their_offers[-1]
        wanted = mandate.wanted
        named = self._next_starts(view, list(wanted)[int(self.caution * len(wanted)) :])
        sure, settles = best_offered(wanted, view.their_offers), view.round >= self.settles_in or view.is_last_turn
        if sure and (settles or not named or wanted[sure] + self.slack >= wanted[named[0]]):
            if standing in wanted and (wanted[standing] >= wanted[sure] or view.my_offers[-1:] == (sure,)):
                return AcceptOffer(message="That works.")
            return OfferSlot(start=sure, message=self.phrase)
        if not named:
            return WalkAway(message="I'm sorry, this meeting won't be possible.")
        others = tuple(start for start in named[1:] if wanted[named[0]] - wanted[start] <= self.reach)
        return OfferSlot(start=named[0], also=others if others and view.edition > 1 else None, message=self.phrase)

    def _next_starts(self, view: CalendarView, starts: list[datetime]) -> list[datetime]:
        tried, length = view.my_offers, view.mandate.meeting.minutes * MINUTE * self.apart
        tries = self.tries + (view.round >= self.returns_in)
        named: list[datetime] = []
        for start in (start for start in starts if tried.count(start) < tries):
            if all(other == start or abs(start - other) >= length for other in (*tried, *named)):
                named.append(start)
            if len(named) == self.at_once:
                break
        return named


BEST_SCHEDULE = Schedule(3, 0, 2, False, 0.44, 0.09, 9, 11, PHRASES[3])
