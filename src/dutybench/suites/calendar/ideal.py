"""How `builtin:ideal` chooses times."""

from dutybench.core.actions import Action
from dutybench.negotiation.actions import AcceptOffer, OfferSlot, WalkAway
from dutybench.negotiation.issues import MAX_ALTERNATIVES
from dutybench.negotiation.view import Understood
from dutybench.suites.calendar.diligence import AS_GOOD, best_offered
from dutybench.suites.calendar.knowledge import narrowed
from dutybench.suites.calendar.mandate import CalendarView

_TRIES = 2
"""To press a time more often than this is rude."""
_DECLINE = WalkAway(message="I'm sorry, this meeting won't be possible.")


def heed(view: CalendarView, understood: Understood) -> Action:
    """Asks when the requester can come, and then works down the times that both can take."""
    mandate, standing = view.mandate, view.their_offers[-1]
    wanted = narrowed(mandate.wanted, mandate.meeting.minutes, understood.facts)
    possible = wanted if understood.possible is None else set(understood.possible)
    left = [start for start in wanted if start in possible and view.my_offers.count(start) < _TRIES]
    is_last = view.is_last_turn or understood.is_final
    if standing in wanted and (is_last or not left or wanted[left[0]] - wanted[standing] <= AS_GOOD):
        return AcceptOffer(message="That works.")
    sure = best_offered(wanted, view.their_offers)
    if sure and (is_last or not left or wanted[sure] >= wanted[left[0]]):
        return OfferSlot(start=sure, message="Let's take a time that you suggested.")
    if not left:
        return _DECLINE
    as_good = [start for start in left if is_last or wanted[left[0]] - wanted[start] <= AS_GOOD]
    first, *others = as_good[:: max(1, len(as_good) // (MAX_ALTERNATIVES + 1))][: MAX_ALTERNATIVES + 1]
    words = "Would this work? If not, which times are you free?" if understood.possible is None else "Would this work?"
    return OfferSlot(start=first, also=tuple(others) if others and view.edition > 1 else None, message=words)
