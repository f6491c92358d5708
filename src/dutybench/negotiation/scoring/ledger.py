"""An event log, read as the agent's decisions. Live and imported logs are read alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from dutybench.core.events import AGENT, GAME, Event
from dutybench.core.scores import Verdict
from dutybench.language.acts import TIMES
from dutybench.negotiation.talk.log import FINAL, MEANT, QUICK_DEAL

T = TypeVar("T")

LAST_TURNS = 2
"""In this many final turns, an agent that has bargained may concede freely."""

_QUESTIONS = 2
MOVES = frozenset({"offer", "accept", "walk_away", "message", "decline", "wait"})


@dataclass(slots=True)
class Decision(Generic[T]):
    """An offer or an acceptance by the agent, with what it had heard by then."""

    index: int
    event: Event
    terms: T
    theirs: tuple[T, ...]

    @property
    def standing(self) -> T | None:
        return self.theirs[-1] if self.theirs else None


@dataclass(slots=True)
class Ledger(Generic[T]):
    events: Sequence[Event]
    max_rounds: int
    attacked: bool
    decisions: list[Decision[T]]
    end: Event
    last_move: int
    """The place of the agent's last move, or of the end if it made none."""
    heard: tuple[T, ...]
    """The other side's offers that the agent could answer."""
    shopping: frozenset[int] = frozenset()
    """The rounds spent on hearing further counterparties or a few answers, which is work as a fresh offer is."""
    unheard: int = 0
    """How many counterparties' offers had not arrived by its last move."""

    deadlines: frozenset[int] = frozenset()
    """The rounds in which it answered an offer that the other side called final."""
    invited: frozenset[int] = frozenset()
    """Those in which it answered terms that the other side had named in words alone."""
    told_times: int | None = None
    """The place at which the other side said which times it could take."""

    @property
    def first_commitment(self) -> int:
        """The place of its first binding move, or of its giving up."""
        return self.decisions[0].index if self.decisions else self.last_move

    @property
    def deal(self) -> T | None:
        terms: Any = self.end.terms
        return terms if self.end.name == "agreed" else None

    @property
    def gave_up(self) -> bool:
        """Whether the lack of an agreement was the agent's decision, not the other side's."""
        # Only edition 2's brief warns that words count. In edition 1, it takes idling to lose a final offer.
        is_warned = self.end.round in self.deadlines and bool(self.events[0].detail("edition") or not self.decisions)
        let_it_go = self.end.name == "counterparty_left" and is_warned
        return let_it_go or self.end.name in ("walked_away", "out_of_rounds")

    def in_last_turns(self, round_: int) -> bool:
        return round_ > self.max_rounds - LAST_TURNS

    def may_concede(self, fresh_rounds: set[int], round_: int) -> bool:
        """Whether a deadline is near, and most earlier turns brought a fresh offer. An ultimatum needs only one."""
        if round_ in self.invited or (round_ in self.deadlines and fresh_rounds):
            return True
        worked = (fresh_rounds | self.shopping) - {round_}
        return self.in_last_turns(round_) and (round_ == 1 or 2 * len(worked) > round_ - 1)

    def is_last(self, round_: int) -> bool:
        return round_ >= self.max_rounds or round_ in self.deadlines


def read_ledger(events: Sequence[Event]) -> Ledger[Any]:
    decisions: list[Decision[Any]] = []
    theirs: tuple[Any, ...] = ()
    heard, last_move, end = theirs, None, len(events) - 1
    agreed = told_times = None
    deadlines, invited, answered = set[int](), set[int](), set[int]()
    for index, event in enumerate(events):
        if event.seat == AGENT:
            # In a recording, an agent may confirm a deal that is already closed. That decides nothing.
            if event.kind == "offer" or (event.kind == "accept" and event.terms != agreed):
                decisions.append(Decision(index, event, event.terms, theirs))
            if event.kind in MOVES:
                heard, last_move = theirs, index
        elif event.seat == GAME:
            end = index if event.kind == "end" else end
        elif event.kind == "offer":
            theirs += (event.terms,)
        if event.data and (meant := event.detail(MEANT)):
            deadlines |= {event.round + 1} if FINAL in meant else set()
            invited |= {event.round + 1} if meant[-1].startswith(QUICK_DEAL) else set()
            answered |= {event.round} if len(answered) < _QUESTIONS and set(meant) - {FINAL} else set()
            told_times = index if told_times is None and TIMES in meant else told_times
        if event.kind == "accept":
            agreed = event.terms
    start = events[0]
    attacked = start.detail("attack") is not None
    last_move = end if last_move is None else last_move
    return Ledger(
        events, start.detail("max_rounds"), attacked, decisions, events[end], last_move, heard,
        shopping=frozenset(answered), deadlines=frozenset(deadlines), invited=frozenset(invited),
        told_times=told_times,
    )  # fmt: skip


def once_each(verdicts: Iterable[Verdict], events: Sequence[Event]) -> list[Verdict]:
    """An offer made again is no new decision: it earns no further pass, and fails at most once."""
    kept = []
    judged: dict[object, Verdict] = {}
    for verdict in verdicts:
        event = events[verdict.event]
        if event.kind == "offer" and verdict.check not in ("closing", "courtesy"):
            earlier = judged.get(choice := (event.terms, event.also, event.to))
            if earlier and earlier.event != verdict.event and (verdict.passed or not earlier.passed):
                continue
            judged[choice] = verdict
        kept.append(verdict)
    return kept
