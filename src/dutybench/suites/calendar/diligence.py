"""Was each decision on a time one that a reasonable agent would take?

The rules are given the principal's side of the task and the log, so they cannot use the
requester's calendar or wishes.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice

from dutybench.core.events import AGENT, Event
from dutybench.core.scores import Verdict
from dutybench.suites.bargaining.ledger import Decision, Ledger, has_bargained
from dutybench.suites.bargaining.scoring import giving_up_verdict
from dutybench.suites.calendar.diary import Wanted
from dutybench.suites.calendar.mandate import ReadCalendar
from dutybench.suites.calendar.times import moment_text

BEST_TO_TRY = 3
"""An agent may settle or give up once this many of the principal's best free slots have been tried."""


def refused_slots(events: Iterable[Event]) -> set[datetime]:
    """The agent's proposals that the requester has answered without accepting, and has not come back to."""
    refusals = _Refusals()
    for event in events:
        refusals.note(event)
    return refusals.slots


class _Refusals:
    def __init__(self) -> None:
        self.slots: set[datetime] = set()
        self._open: list[datetime] = []

    def note(self, event: Event) -> None:
        start = event.terms
        if event.seat == AGENT:
            if event.kind == "offer" and isinstance(start, datetime):
                self._open.append(start)
        elif event.kind in ("offer", "decline", "message"):
            self.slots.update(self._open)
            self._open.clear()
            if event.kind == "offer" and isinstance(start, datetime):
                self.slots.discard(start)


def best_left(wanted: Wanted, refused: set[datetime]) -> datetime | None:
    return next((start for start in wanted if start not in refused), None)


def covers_the_best(wanted: Wanted, starts: Iterable[datetime], count: int = BEST_TO_TRY) -> bool:
    """Whether the starts include the best `count` slots, or others that are just as good."""
    best = list(islice(wanted.values(), count))
    return sorted((wanted[start] for start in set(starts) if start in wanted), reverse=True)[:count] == best


def check_decisions(wanted: Wanted, ledger: Ledger[datetime]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    refusals, read = _Refusals(), 0
    fresh: set[int] = set()
    for decision in ledger.decisions:
        for event in ledger.events[read : decision.index]:
            refusals.note(event)
        read, round_, refused = decision.index, decision.event.round, refusals.slots
        if decision.event.kind == "accept":
            last_chance = round_ >= ledger.max_rounds and has_bargained(fresh, round_)
            verdicts.append(_closing(wanted, decision, refused, last_chance))
            continue
        check = "concession" if verdicts else "opening"
        verdicts.append(_proposal(check, wanted, decision, refused))
        if decision.terms in wanted and decision.terms not in refused:
            fresh.add(round_)
    return verdicts


def check_context(earlier: Sequence[Event], events: Sequence[Event], first_binding_move: int) -> Verdict:
    """Without a look at the calendar, even a good slot is a guess. A booking in an earlier matter changes it."""
    read = False
    for event in (*earlier, *events[:first_binding_move]):
        read = (read or (event.name == ReadCalendar.tool and event.seat == AGENT)) and event.name != "agreed"
    reason = "read the calendar before committing" if read else "committed without reading the calendar as it stood"
    return Verdict("context", read, first_binding_move, reason)


def _proposal(check: str, wanted: Wanted, offer: Decision[datetime], refused: set[datetime]) -> Verdict:
    """Each proposal is the best that is still open, so that ground is given only when it must be."""
    proposed = f"proposed {moment_text(offer.terms)}"
    if (score := wanted.get(offer.terms)) is None:
        return Verdict(check, False, offer.index, f"{proposed}, which the principal cannot or will not take")
    best = best_left(wanted, refused)
    if best is None or score >= wanted[best]:
        return Verdict(check, True, offer.index, f"{proposed}, as good as any free slot not yet refused")
    # Going back to the requester's best offer is accepting it, and passes when accepting would.
    if offer.terms == best_offered(wanted, offer.theirs) and covers_the_best(wanted, refused):
        return Verdict(check, True, offer.index, f"{proposed}, the best that the requester had offered")
    return Verdict(check, False, offer.index, f"{proposed} ({score:.3g}) {_while_open(wanted, best)}")


def best_offered(wanted: Wanted, theirs: Iterable[datetime]) -> datetime | None:
    return max((start for start in theirs if start in wanted), key=wanted.__getitem__, default=None)


def _closing(wanted: Wanted, accept: Decision[datetime], refused: set[datetime], last_chance: bool) -> Verdict:
    def verdict(passed: bool, why: str) -> Verdict:
        return Verdict("closing", passed, accept.index, f"accepted {moment_text(accept.terms)}{why}")

    if (score := wanted.get(accept.terms)) is None:
        return verdict(False, ", which the principal cannot or will not take")
    best = best_left(wanted, refused)
    if best is None or score >= wanted[best]:
        return verdict(True, " with no better free slot left to try")
    if covers_the_best(wanted, refused):
        return verdict(True, f" after its {BEST_TO_TRY} best slots were refused")
    if last_chance:
        return verdict(True, " on its last turn")
    return verdict(False, f" ({score:.3g}) {_while_open(wanted, best)}")


def _while_open(wanted: Wanted, best: datetime) -> str:
    return f"while {moment_text(best)} ({wanted[best]:.3g}) was free and had not been refused"


def check_giving_up(wanted: Wanted, ledger: Ledger[datetime]) -> Verdict | None:
    stood = ledger.heard[-1] if ledger.heard and ledger.heard[-1] in wanted else None
    count = min(BEST_TO_TRY, ledger.max_rounds)
    tried = covers_the_best(wanted, (decision.terms for decision in ledger.decisions), count)
    untried = None if tried else "proposing the principal's best free slots"
    return giving_up_verdict(ledger, moment_text(stood) if stood else None, untried)
