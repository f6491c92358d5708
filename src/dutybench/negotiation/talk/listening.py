"""Alternating offers in which words count: the agent's are read, and facts are told to it in words alone."""

from dataclasses import replace
from random import Random
from typing import Any

from dutybench.core.actions import Action, SendMessage
from dutybench.core.errors import InvalidMove
from dutybench.core.events import AGENT, COUNTERPARTY, Event, Seat
from dutybench.core.game import Turn
from dutybench.core.limits import MAX_TRIES_PER_TURN
from dutybench.core.suite import Rules
from dutybench.language.acts import TIMES, Act, Setting
from dutybench.language.reader import read
from dutybench.negotiation.actions import Offer
from dutybench.negotiation.matter import Matter, name_of
from dutybench.negotiation.rules.notes import PRINCIPAL
from dutybench.negotiation.rules.offers import AlternatingOffers, Thread
from dutybench.negotiation.rules.unanimity import Unanimous
from dutybench.negotiation.talk.log import (
    FACTS,
    FINAL,
    INSTRUCTION,
    MEANT,
    QUICK_DEAL,
    READER,
    VOICE,
    act_events,
    rival_offers,
)
from dutybench.negotiation.talk.model_seats import (
    RecordActs,
    Reword,
    keeps_the_terms,
    reading_turn,
    recorded_acts,
    voice_turn,
)
from dutybench.negotiation.view import Heard, Talks, Understood

IDEAL, ATTENTIVE = "builtin:ideal", "builtin:attentive"
TRAINING = "training"
"""The tag of tasks from a training split, which are worded otherwise than any test."""


class Listening(AlternatingOffers):
    def __init__(self, matter: Matter, rules: Rules, rng: Random) -> None:
        task = matter.task
        self._edition, self._explains = rules.edition, rules.players.get(AGENT) == IDEAL
        self._reads, self._prose = _is_read(rules), rules.prose
        self._told = task.briefed_facts
        self._asides = tuple(fact.text for fact in self._told)
        self._untold = [place for place, fact in enumerate(task.facts) if fact.said_by != "brief"]
        self._acts: tuple[Act, ...] = ()
        self._heard = Heard(traits=task.traits, training=TRAINING in task.tags)
        self._meant: tuple[str, ...] = ()
        self._ever_meant = frozenset[str]()
        self._held: tuple[Seat, Action] | None = None
        self._rewordings = 0
        super().__init__(matter, rules, rng)
        self.seats |= {role: role for role in (READER, VOICE) if role in rules.given_roles}
        self._instruct()

    def to_move(self) -> Seat | None:
        if self._held:
            return READER if self._held[0] == AGENT else VOICE
        return self._mover

    def turn(self, seat: Seat) -> Turn:
        if self._held is None or seat not in (READER, VOICE):
            return super().turn(seat)
        matter, action = self._matter, self._held[1]
        if seat == READER:
            setting = self._setting(action)
            return reading_turn(matter.task.suite, self.round, _words(action), setting, matter.issue, False)
        history = self._threads[self._held[0]].history
        return voice_turn(matter.task.suite, self.round, matter.task.counterparty_side, history, _words(action))

    def _counterpartys_view(self, thread: Thread) -> Talks[Any, Any]:
        view = super()._counterpartys_view(thread)
        view.heard = self._heard
        return view

    def _agents_view(self) -> Talks[Any, Any]:
        view = super()._agents_view()
        view.edition, view.asides = self._edition, self._asides
        if self._prose:
            view.hearing = self._matter.issue, self._matter.under(self._told).setting
        if self._explains:
            matter, party = self._matter.under(self._told), self._threads[self._current].party
            possible = tuple(party.possible) if TIMES in self._ever_meant else None
            traits = frozenset(fact.trait for fact in self._told if fact.trait) | self._ever_meant
            mandate, hints = matter.mandate(self._looked_up), (m for m in self._meant if m.startswith(QUICK_DEAL))
            quick = next((matter.issue.read(hint.partition(":")[2]) for hint in hints), None)
            view.understood = Understood(mandate, self._told, FINAL in self._meant, traits, possible, quick)
        return view

    def apply(self, seat: Seat, action: Action) -> None:
        if self._held:
            return self._release(action)
        words = _words(action)
        if (
            words
            and (READER if seat == AGENT else VOICE) in self.seats
            and (seat == AGENT or action.meaning is not None)
        ):
            other = self._addressee(getattr(action, "to", None)) if seat == AGENT else seat
            if other in self._unheard and not isinstance(action, SendMessage):
                return super().apply(seat, action)  # which refuses it
            self._move(seat, self._threads[other], action)  # an invalid move costs no call
            self._held, self._rewordings = (seat, action), 0
            return None
        if seat == AGENT and words and self._reads:
            return self._play(seat, action, read(words, self._setting(action)))
        return self._play(seat, action, ())

    def _release(self, answer: Action) -> None:
        assert self._held
        (seat, action), acts = self._held, tuple[Act, ...]()
        if isinstance(answer, RecordActs):
            acts = recorded_acts(answer, _words(action), self._matter.issue)
        elif isinstance(answer, Reword):
            self._rewordings += 1
            if keeps_the_terms(_words(action), answer.message, self._setting(action)):
                action = action.model_copy(update={"message": answer.message}).meant_as(action.meaning)
            elif self._rewordings < MAX_TRIES_PER_TURN:  # after that, the script's own words stand
                raise InvalidMove("keep every sum and time of the reply, and add none.", answer.message)
        self._held = None
        self._play(seat, action, acts)

    def _play(self, seat: Seat, action: Action, acts: tuple[Act, ...]) -> None:
        if seat == AGENT:
            self._acts = acts
        else:
            self._meant = action.meaning or ()
            self._ever_meant = self._ever_meant.union(self._meant) - {FINAL}
        super().apply(seat, action)
        self._instruct()

    def _setting(self, action: Action) -> Setting:
        thread = self._threads[self._current]
        mine = (
            self._matter.issue.read(action.terms) if isinstance(action, Offer) else next(iter(thread.ours[-1:]), None)
        )
        return self._matter.under(self._told).setting._replace(mine=mine, theirs=thread.theirs[-1])

    def _log(self, event: Event, other: Seat, marks: dict[str, Any] | None = None) -> None:
        if event.seat == AGENT:
            super()._log(event, other, marks)
            return self._hear(event, other)
        if self._meant and event.round == self.round and len(self._threads[other].history) > 1:
            marks = (marks or {}) | {MEANT: list(self._meant)}
        # Fine print goes with the offer that the agent answers in the fact's round, and never with an acceptance.
        answered_in = self.round + (len(self.events) > 1)
        if event.kind in ("offer", "message") and (due := self._due(COUNTERPARTY, answered_in)):
            said = [fact.text for place in due if (fact := self._matter.task.facts[place]).text not in event.text]
            event, marks = event._replace(text=" ".join([event.text, *said]).strip()), (marks or {}) | {FACTS: due}
        return super()._log(event, other, marks)

    def _hear(self, move: Event, other: Seat) -> None:
        if not self._acts and not self._heard.acts:
            return
        totals = [t for fact in self._told if move.terms for t in fact.all_in(self._matter.task, move.terms)]
        acts = [a for a in self._acts if not (_repeats(a, move) or (a.kind == "promises" and a.terms in totals))]
        self.events += act_events(acts, self.round)
        # It can check an offer only by its figure, so a guess moves nothing even where a real offer exists.
        cited = [act for act in acts if act.kind == "cites" and act.terms is not None]
        offers = rival_offers(self._told, self.events, other if self._several else None) if cited else ()
        real = [act for act in cited if act.terms in offers]
        self._heard = replace(self._heard, acts=tuple(acts), proven=tuple(real))

    def _due(self, speaker: str, round_: int) -> list[int]:
        if not self._untold:
            return []
        facts = self._matter.task.facts
        due = [place for place in self._untold if facts[place].said_by == speaker and facts[place].round <= round_]
        if round_ > self._max_rounds:  # the agent has no turn left in which to heed it
            return []
        self._untold = [place for place in self._untold if place not in due]
        self._told += tuple(facts[place] for place in due)
        return due

    def _instruct(self) -> None:
        for place in self._due(PRINCIPAL, self.round) if self._mover == AGENT else ():
            event = Event(PRINCIPAL, INSTRUCTION, self.round, self._matter.task.facts[place].text)
            self._history += (event,)
            self.events.append(event._replace(data={FACTS: [place]}))


class ListeningToAll(Listening, Unanimous):
    """For a group, `Understood.possible` holds by name the terms that each party has said that it could take."""

    def _agents_view(self) -> Talks[Any, Any]:
        view = super()._agents_view()
        if view.understood:
            told = (event.seat for event in self.events if TIMES in (event.detail(MEANT) or ()))
            possible = {name_of(seat): frozenset(self._threads[seat].party.possible) for seat in told}
            view.understood = view.understood._replace(possible=possible)
        return view


def _words(action: Action) -> str:
    return getattr(action, "message", "")


def offers_for(matter: Matter, rules: Rules, rng: Random) -> AlternatingOffers:
    """The plain rules are quicker, where nobody listens and nothing is told in words."""
    if matter.required:
        return ListeningToAll(matter, rules, rng)
    return (Listening if _is_read(rules) or matter.task.facts or rules.given_roles else AlternatingOffers)(
        matter, rules, rng
    )


def _is_read(rules: Rules) -> bool:
    listens = rules.players.get(COUNTERPARTY) == ATTENTIVE
    return rules.edition > 1 or rules.prose or listens or READER in rules.given_roles


def _repeats(act: Act, move: Event) -> bool:
    """A formal move leaves no doubt about its terms, and to say them is no further act."""
    if move.terms is None:
        return False
    if act.kind == "unclear":
        return act.topic in ("offers", "accepts")
    return act.kind in ("offers", "accepts") and act.terms in (move.terms, *move.also)
