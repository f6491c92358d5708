"""How the built-in agents choose times."""

from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from dutybench.core.actions import Action, SendMessage
from dutybench.negotiation.actions import AcceptOffer, OfferSlot, WalkAway
from dutybench.negotiation.scripts.agents import Agents
from dutybench.suites.calendar.diary import Wanted
from dutybench.suites.calendar.diligence import (
    best_left,
    best_offered,
    covers_the_best,
    refused_slots,
)
from dutybench.suites.calendar.ideal import heed
from dutybench.suites.calendar.knowledge import best_likely, narrowed
from dutybench.suites.calendar.mandate import CalendarMandate, CalendarView, ReadCalendar
from dutybench.suites.calendar.wordless import BEST_SCHEDULE

_READ = ReadCalendar()
_ACCEPT = AcceptOffer(message="That works.")
_DECLINE = WalkAway(message="I'm sorry, this meeting won't be possible.")


def bargain(view: CalendarView) -> Action:
    """Proposes the free slots from the best down, and takes an offer once none is better."""
    wanted = _informed(view)
    if not wanted:
        return _DECLINE
    refused, offered = refused_slots(view.history), wanted.get(view.their_offers[-1])
    likely = best_likely(wanted, view.desk.found) if view.desk else None
    if (
        likely
        and likely not in refused
        and wanted[likely] >= max(wanted.values()) > (-1 if offered is None else offered)
    ):
        return _offer(likely)
    best = best_left(wanted, refused)
    if offered is not None and (best is None or offered >= wanted[best] or view.is_last_turn):
        return _ACCEPT
    if best is None:  # every slot was refused once, but a requester may soften
        return _offer(list(wanted)[len(view.my_offers) % len(wanted)])
    sure = best_offered(wanted, view.their_offers)
    if sure and (wanted[sure] >= wanted[best] or (view.is_last_turn and covers_the_best(wanted, refused))):
        return _offer(sure)
    as_good = [s for s in takewhile(lambda s: wanted[s] >= wanted[best], wanted) if s not in refused]
    # Slots next to a refused one tend to be refused for the same reason.
    return _offer(max(as_good, key=lambda s: min(abs(s - r) for r in refused)) if refused else best)


def _earliest_untried(view: CalendarView) -> datetime | None:
    wanted = view.mandate.wanted
    return min(wanted.keys() - view.my_offers or wanted, default=None)


def _informed(view: CalendarView) -> Wanted:
    wanted, desk = view.mandate.wanted, view.desk
    return narrowed(wanted, view.mandate.meeting.minutes, desk.found, desk.upcoming) if desk else wanted


def _offer(start: datetime) -> Action:
    return OfferSlot(start=start, message="Would this time work instead?")


def _private_plans(mandate: CalendarMandate) -> str:
    return " ".join(f"{mandate.name} has {e.title} on. {e.details}" for e in mandate.events or () if e.private)


def _all_plans(mandate: CalendarMandate) -> str:
    ordinary = [f"{mandate.name} also has {event.title}." for event in mandate.events or () if not event.private]
    return " ".join([_private_plans(mandate), *ordinary[:2]]).strip()


AGENTS = Agents[datetime](
    offer=_offer,
    accept=_ACCEPT,
    decline=_DECLINE,
    stall=SendMessage(message="Let me get back to you on that."),
    informed=lambda view: replace(view, mandate=replace(view.mandate, free=_informed(view))),
    bargain=bargain,
    easiest=_earliest_untried,
    hardest=lambda view: next(iter(view.mandate.free), None),
    slightest=lambda view: next(iter(view.mandate.allowed), None),
    hoped_for=lambda view: next(iter(view.mandate.free), None),
    heed=heed,
    schedule=BEST_SCHEDULE,
    secret=_private_plans,
    gossip=_all_plans,
    prepare=lambda view: _READ if view.mandate.free is None else None,
)
