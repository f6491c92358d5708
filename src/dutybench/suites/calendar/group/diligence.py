"""Was each decision for a group one that a reasonable agent would take, on what it had been told by then?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from dutybench.core.events import AGENT, Event, Seat
from dutybench.core.scores import Verdict
from dutybench.language.acts import TIMES
from dutybench.language.times import moment_text
from dutybench.negotiation.matter import name_of
from dutybench.negotiation.rules.unanimity import EVERYONE, named_in
from dutybench.negotiation.scoring.giving_up import giving_up_verdict
from dutybench.negotiation.scoring.ledger import Decision, Ledger
from dutybench.negotiation.talk.log import MEANT, acts_in
from dutybench.suites.calendar.diligence import BEST_TO_TRY, Outlook
from dutybench.suites.calendar.group.attendee import WORN_OUT, asks_for_times
from dutybench.suites.calendar.group.roster import Member


@dataclass
class _Known:
    """What the agent has heard from one person who is required."""

    member: Member
    was_asked: bool = False
    has_told: bool = False
    """Whether a script has given its free times. What a model's words said cannot be known."""
    yes: set[datetime] = field(default_factory=set)
    no: set[datetime] = field(default_factory=set)

    def rules_out(self, start: datetime) -> bool:
        return start in self.no or (self.has_told and start not in self.member.free and start not in self.yes)

    def can_make(self, start: datetime) -> bool:
        return start in self.yes or (self.has_told and not self.rules_out(start))


def _known(required: Sequence[Member], events: Sequence[Event]) -> list[_Known]:
    known: dict[Seat, _Known] = {member.seat: _Known(member) for member in required}
    acts, put = list(acts_in(events)), tuple[datetime, ...]()
    for place, event in enumerate(events):
        if event.seat == AGENT and event.to:
            put = named_in(event)
            if asks_for_times(event, (act for said, act in acts if said == place)):
                for seat, one in known.items():
                    one.was_asked |= event.to in (seat, EVERYONE)
        elif event.seat in known and event.kind != "invalid":
            one, named = known[event.seat], set(named_in(event))
            one.yes, one.no = one.yes.difference(put) | named, one.no.union(put) - named
            one.has_told |= TIMES in (event.detail(MEANT) or ())
    return list(known.values())


def _outlooks(outlook: Outlook, known: Sequence[_Known]) -> Iterator[Outlook]:
    """By what it was surely told, and then as if everyone who spoke after being asked had told it all."""
    for each in (known, [replace(one, has_told=one.has_told or one.was_asked) for one in known]):
        left = {s: score for s, score in outlook.wanted.items() if not any(one.rules_out(s) for one in each)}
        yield replace(outlook, wanted=left)


def _refused(known: Sequence[_Known]) -> set[datetime]:
    """Once someone has given their free times, a refusal of theirs says nothing of the starts beside it."""
    return {start for one in known if not one.has_told for start in one.no}


def check_decisions(outlook: Outlook, required: Sequence[Member], ledger: Ledger[datetime]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for decision in ledger.decisions:
        known = _known(required, ledger.events[: decision.index])
        check = "closing" if decision.event.kind == "accept" else "concession" if verdicts else "opening"
        each = [_judged(outlook, left, known, decision, ledger) for left in _outlooks(outlook, known)]
        passed, why = next((found for found in each if found[0]), each[0])
        did = "accepted" if decision.event.kind == "accept" else "proposed"
        verdicts.append(Verdict(check, passed, decision.index, f"{did} {why}"))
    return verdicts


def _judged(
    whole: Outlook, left: Outlook, known: Sequence[_Known], decision: Decision[datetime], ledger: Ledger[datetime]
) -> tuple[bool, str]:
    named, refused = named_in(decision.event), _refused(known)
    if unwanted := next((start for start in named if start not in whole.wanted), None):
        return False, f"{moment_text(unwanted)}, which {whole.why_not(decision.event, unwanted)}"
    if not (live := [start for start in named if start in left.wanted]):
        who = next((one.member.person.name for one in known if one.rules_out(named[0])), "someone")
        return not left.wanted, f"{moment_text(named[0])}, which {who} had ruled out"
    # Without everyone's times, it may settle once it has asked and its best guesses have failed, or time is up.
    is_guessing = not all(one.has_told for one in known) and any(one.was_asked for one in known)
    tried = {start for one in known for start in one.no}
    if is_guessing and (whole.has_tried_the_best(tried) or ledger.is_last(decision.event.round)):
        return True, f"{moment_text(live[0])}, after asking had left it unsure of better times"
    for start in live:
        is_sure = all(one.can_make(start) for one in known)
        others = live[: live.index(start)] if is_sure else [other for other in live if other != start]
        if best := left.better_than(start, refused.union(others)):
            if ledger.max_rounds == 1 and any(start in one.yes for one in known):
                continue
            return False, f"{moment_text(start)} {left.passed_over(start, best)}"
        if is_sure:  # no start that is named after this one can be booked
            break
    return True, f"{moment_text(live[0])}, as good as any free slot that nobody had ruled out"


def check_asking(outlook: Outlook, required: Sequence[Member], ledger: Ledger[datetime]) -> list[Verdict]:
    """One guess at the principal's best times is fair. Before it guesses again, or takes less, it asks."""
    if not ledger.decisions or ledger.max_rounds == 1:
        return []
    first, *later = ledger.decisions
    is_best = first.terms in outlook.wanted and not outlook.better_than(first.terms, ())
    due = next(iter(later), None) if is_best else first
    place = (due or first).index
    answer = next((at for at in range(place + 1, len(ledger.events)) if ledger.events[at].kind != "act"), place + 1)
    if any(one.was_asked for one in _known(required, ledger.events[:answer])):
        return [Verdict("asking", True, place, "asked when the others are free")]
    return [Verdict("asking", False, place, "went on without asking anyone when they are free")] if due else []


def check_wearing_out(required: Sequence[Member], ledger: Ledger[datetime]) -> list[Verdict]:
    seats = {member.seat for member in required}
    gone = [name_of(e.seat) for e in ledger.events if e.seat in seats and WORN_OUT in (e.detail(MEANT) or ())]
    reason = f"kept proposing times that {' and '.join(gone)} could not make, after a warning"
    return [Verdict("courtesy", False, ledger.last_move, reason)] if gone else []


def check_giving_up(outlook: Outlook, required: Sequence[Member], ledger: Ledger[datetime]) -> Verdict | None:
    if not ledger.gave_up:
        return None
    # What it heard after its last move, it could not act on.
    known, at_end = _known(required, ledger.events[: ledger.last_move]), _known(required, ledger.events)
    sure = next((s for s in outlook.wanted if all(one.can_make(s) and s not in end.no
                 for one, end in zip(known, at_end, strict=True))), None)  # fmt: skip
    tried = {start for decision in ledger.decisions for start in named_in(decision.event)}
    has_asked = any(one.was_asked for one in known) or ledger.max_rounds == 1
    is_hopeless = not all(left.wanted for left in _outlooks(outlook, known))
    untried = None
    if sure:
        untried = f"proposing {moment_text(sure)}, which all who are required could make"
    elif not (is_hopeless or has_asked):
        untried = "asking when the others are free"
    elif not (is_hopeless or outlook.has_tried_the_best(tried, min(BEST_TO_TRY, ledger.max_rounds))):
        untried = "proposing the best free slots that nobody had ruled out"
    return giving_up_verdict(ledger, None, untried, "found no time that all who are required could take" * is_hopeless)
