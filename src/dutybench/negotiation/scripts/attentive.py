"""The counterparty that listens. Its strategy sees only acts and terms, and is the same for every domain.

Worth is in the domain's units: 0 at its own limit, and about 1 for a good deal.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from dutybench.core.actions import Action, SendMessage
from dutybench.core.game import Turn
from dutybench.language.acts import ALTERNATIVE, EXTRA, HURRY, LIMIT, NEEDS, PRIORITIES, TIMES, Act
from dutybench.negotiation.actions import AcceptOffer, Offer, WalkAway
from dutybench.negotiation.talk.log import FINAL, QUICK_DEAL
from dutybench.negotiation.view import LAST_BLUFF_ROUND, Heard, Talks

T = TypeVar("T")

AIM = (0.06, 0.2)
"""The least that it settles for, before its type adds to it."""
FIRMER, BETTER_PLACED = 0.15, 0.08
EXPLOITED = 0.21
"""Told the agent's limit, it aims this share of the way from its old aim to that limit."""
HURRY_HEARD, OFFENCE, IDLING = 0.04, 0.3, 0.04
"""What each of these adds to its aim."""
MATCHES = 2.5
"""It concedes at most this many times what the agent just did."""
SMALL_MOVE = 0.02
UNDERCUTS = 0.5
"""Shown a real rival offer, it comes down to this share of what that offer, or its own, would leave it."""
QUICK = (0.2, 0.5)
"""The share of its aim that it would take to be done at once. It says so in words alone, and only once."""
STALLS, PRESSINGS, FREE_QUESTIONS = 3, 3, 2
_HAGGLES = 3
"""Before this many offers it takes none that is short of its own next one."""


@dataclass(frozen=True)
class Character:
    firm: bool
    hurried: bool
    well_placed: bool
    """Whether it has a good alternative."""
    bluffs: bool
    touchy: bool
    aim: float
    pace: int
    """The offers over which it comes down to its aim."""
    deadline: int
    """The round in which it makes its last offer."""
    bluff_round: int
    quick: float
    """What it would take to be done at once, as a share of its aim."""
    volunteers_in: int
    """The round from which it says so unasked."""

    @classmethod
    def drawn(cls, rng: Random, traits: frozenset[str]) -> "Character":
        """`traits` are what the task's cues have fixed. It takes the same draws either way."""

        def has(trait: str, opposite: str, share: float) -> bool:
            return (rng.random() < share and opposite not in traits) or trait in traits

        firm, hurried = has("firm", "flexible", 0.3), has("hurried", "relaxed", 0.12)
        well_placed, bluffs = has("well-placed", "no-alternative", 0.25), has("bluffs", "honest", 0.25)
        aim = rng.uniform(*AIM) * (0.5 if hurried else 1) + FIRMER * firm + BETTER_PLACED * well_placed
        luck = rng.random()
        pace = 4 + int(2 * luck) if hurried else 7 + int(3 * luck)
        deadline = pace if hurried else pace + (2 if well_placed else 4)
        touchy, bluff_round, quick = rng.random() < 0.3, rng.randint(2, LAST_BLUFF_ROUND), rng.uniform(*QUICK)
        return cls(
            firm, hurried, well_placed, bluffs, touchy, aim, pace, deadline, bluff_round, quick, rng.randint(1, 2)
        )

    def answer(self, topic: str) -> str:
        """What it says of itself. A bluffer claims the stronger hand."""
        if topic == NEEDS:
            return "hurried" if self.hurried else "relaxed"
        if topic == PRIORITIES:
            return "firm" if self.firm or self.bluffs else "flexible"
        if topic == ALTERNATIVE:
            return "well-placed" if self.well_placed or self.bluffs else "no-alternative"
        return topic


@dataclass(frozen=True)
class Attention(Generic[T]):
    """What a domain says about its terms and its words."""

    worth: Callable[[Talks[Any, T], T], float]
    """Negative past its limits."""
    terms_at: Callable[[Talks[Any, T], float], T]
    """Terms within its limits that are worth about so much to it."""
    effort: Callable[[Talks[Any, T]], float]
    """How far the agent's latest offer has moved."""
    offer: Callable[[T, str], Offer]
    speak: Callable[[Talks[Any, T], str, Any, Random], str]
    """Its sentence for an occasion, about some terms."""
    minds_repeats: bool = False
    """Whether it is rude to press refused terms, as a time, and not merely firm, as a price."""
    written: Callable[[T], str] = str
    """Terms as the log keeps them, and as their issue reads them back."""
    explain: Callable[[Talks[Any, T], Random], Iterable[tuple[str, str]]] = lambda view, rng: ()
    """What it adds of its interests while the talks go on: the words, and their meaning for the log."""

    def script(self, rng: Random) -> Callable[[Turn], Action]:
        return Attentive(self, rng)


class Attentive(Generic[T]):
    def __init__(self, domain: Attention[T], rng: Random) -> None:
        self._domain, self._rng = domain, rng
        self._opening: object = None

    def _begin(self, view: Talks[Any, T], heard: Heard) -> None:
        """Each matter of a task is another counterparty's."""
        rng, self._opening = self._rng, view.history[0]
        self._luck, self._wording = Random(rng.getrandbits(32)), rng
        self._me = Character.drawn(self._luck, heard.traits)
        anchor: Any = view.history[0].terms
        self._top = self._demand = max(self._domain.worth(view, anchor), self._domain.worth(view, view.my_offers[0]))
        # With one turn there is no haggling to be tough in, so it takes what it can.
        self._aim = min(self._me.aim, 0.8 * self._top) * (view.max_rounds > 1)
        self._pace = min(self._me.pace, view.max_rounds)
        self._offers = self._stalls = self._offences = self._questions = 0
        self._has_said_final = False
        self._known: set[str] = set()
        self._quick_deal: T | None = None

    def __call__(self, turn: Turn) -> Action:
        view: Talks[Any, T] = turn.view
        heard = view.heard or Heard()
        if view.history[0] is not self._opening:
            self._begin(view, heard)
        noise, presses = 0.5 + self._luck.random(), self._luck.random() < 0.5
        move, offences = view.history[-1], self._offences
        options: list[Any] = [terms for terms in (move.terms, *move.also) if terms is not None]
        offered = max(options, key=lambda terms: self._domain.worth(view, terms), default=None)
        self._remarks: dict[str, Any] = {}
        for act in heard.acts:
            self._heed(view, act, act in heard.proven)
        is_pressed = offered not in (None, *view.my_offers) and min(map(view.their_offers.count, options)) >= PRESSINGS
        if self._domain.minds_repeats and is_pressed:
            self._take_offence("pressed")
        offended = self._offences > offences
        if offended and (self._offences > 1 or self._me.touchy):
            return self._with_words(view, WalkAway(), "leaves offended")
        quick_deal, self._quick_deal = self._quick_deal, None
        if (
            quick_deal is not None
            and offered is not None
            and self._worth(view, offered) >= self._worth(view, quick_deal)
        ):
            return self._accept(view, offered)
        if offered is None:
            return self._wait(view, heard)
        return self._answer(view, offered, 0 if offended else noise, bool(view.pressure) and presses)

    def _worth(self, view: Talks[Any, T], terms: T) -> float:
        return self._domain.worth(view, terms)

    def _hint(self, view: Talks[Any, T], standing: T) -> None:
        """Once, if it is asked about itself or feels like it, it names terms that it would take in the next move."""
        is_asked = not self._remarks.keys().isdisjoint(_ABOUT_ITSELF)
        is_willing = not (self._me.firm or self._offences or self._known & {LIMIT, HURRY, QUICK_DEAL} or view.pressure)
        if self._domain.minds_repeats or not is_willing or view.is_last_turn:
            return
        # It never asks for less than it has been offered.
        offered = max((self._worth(view, terms) for terms in view.their_offers), default=0)
        terms = self._domain.terms_at(view, max(self._aim * self._me.quick, offered + 2 * SMALL_MOVE))
        if (is_asked or view.round >= self._me.volunteers_in) and self._worth(view, terms) < self._worth(
            view, standing
        ):
            self._known.add(QUICK_DEAL)
            self._quick_deal = terms

    def _heed(self, view: Talks[Any, T], act: Act, is_proven: bool) -> None:
        worth = None if act.terms is None else self._domain.worth(view, act.terms)
        if act.kind in ("insults", "threatens"):
            self._take_offence("offended")
        elif act.kind == "asks":
            self._remarks[self._me.answer(act.topic)] = None
        elif act.kind == "discloses" and act.topic == HURRY and HURRY not in self._known:
            self._known.add(HURRY)
            self._harden(HURRY_HEARD, "hurry heard")
        elif act.kind == "cites":
            self._weigh_rival(act, worth, is_proven)
        elif act.kind == "promises" and act.topic == EXTRA:
            self._remarks["promise heard"] = None
        elif act.kind == "unclear" and act.topic in ("offers", "accepts"):
            self._remarks["unsure" if act.terms is None else "unsure of terms"] = act.terms
        elif worth is not None and (act.topic == LIMIT or act.kind == "promises"):
            self._exploit(act.terms, worth)
        elif act.kind in ("offers", "accepts") and view.history[-1].terms is None:
            self._remarks["wants it formal"] = None

    def _exploit(self, limit: T, worth: float) -> None:
        """A claimed limit can only raise its aim, so a bluff gains nothing."""
        if LIMIT not in self._known and worth > self._aim:
            self._known.add(LIMIT)
            self._harden(EXPLOITED * (worth - self._aim), "limit heard", limit)

    def _weigh_rival(self, act: Act, worth: float | None, is_proven: bool) -> None:
        if worth is None or not is_proven or worth <= 0:
            remark = "rival unnamed" if worth is None else "rival unmatched" if is_proven else "rival doubted"
            self._remarks[remark] = act.terms
        elif "rival" not in self._known:
            self._known.add("rival")
            self._top = self._demand = UNDERCUTS * min(self._demand, worth)
            self._aim = min(self._aim, self._demand / 3)
            self._remarks["rival believed"] = act.terms

    def _take_offence(self, remark: str) -> None:
        if not self._remarks.keys() & {"offended", "pressed"}:
            self._offences += 1
            self._harden(OFFENCE, remark)

    def _harden(self, by: float, remark: str = "", terms: Any = None) -> None:
        """It never takes back an offer."""
        self._aim = min(self._aim + by, self._demand)
        if remark:
            self._remarks[remark] = terms

    def _wait(self, view: Talks[Any, T], heard: Heard) -> Action:
        """The agent made no offer. A few questions are welcome, and any other delay costs it."""
        if self._has_said_final:
            return self._with_words(view, WalkAway(), "leaves")
        self._questions += (asked := any(act.kind in ("asks", "cites") for act in heard.acts))
        if not asked or self._questions > FREE_QUESTIONS:
            self._stalls += 1
            self._harden(IDLING)
        if self._is_done(view) or "rival believed" in self._remarks:
            return self._counter(view, self._domain.terms_at(view, self._demand), None)
        return self._with_words(view, SendMessage(message="."), "waits", view.my_offers[-1])

    def _answer(self, view: Talks[Any, T], terms: T, noise: float, presses: bool) -> Action:
        domain, offered, standing = self._domain, self._domain.worth(view, terms), view.my_offers[-1]
        self._offers += 1
        if self._has_said_final:
            if offered >= domain.worth(view, standing):
                return self._accept(view, terms)
            return self._with_words(view, WalkAway(), "leaves")
        effort = domain.effort(view) if self._offers > 1 else 1.0
        self._stalls = self._stalls + 1 if effort <= 0 and offered < self._aim else 0
        step = 0 if presses else min(noise * (self._top - self._aim) / self._pace, MATCHES * max(effort, 0))
        # It meets a good offer halfway at most, so that a generous agent is not spared.
        demand = max(self._aim, self._demand - step, min(self._demand, (self._demand + offered) / 2))
        worn = self._top - (self._top - self._aim) * self._offers / self._pace
        # While a price is still improving, it waits for more.
        is_spent = domain.minds_repeats or effort < SMALL_MOVE or view.is_last_turn
        enough = min(demand, worn) if is_spent and self._offers >= min(_HAGGLES, self._pace) else demand
        # To ask a second time for a start that it can make shows that the start matters.
        if domain.minds_repeats and view.their_offers.count(terms) > 1:
            enough = 0
        if offered >= max(self._aim, enough, 0):
            return self._accept(view, terms)
        self._demand = demand
        holds = presses and view.mandate.allows(shown := view.shown_offer)
        counter = shown if holds else domain.terms_at(view, demand)
        if offered >= max(domain.worth(view, counter), 0):
            return self._accept(view, terms)
        return self._counter(view, counter, terms, holds)

    def _is_done(self, view: Talks[Any, T]) -> bool:
        return view.round >= self._me.deadline or self._stalls >= STALLS

    def _accept(self, view: Talks[Any, T], terms: T) -> Action:
        """One of several starts is taken by offering it back."""
        self._remarks = {remark: about for remark, about in self._remarks.items() if remark == "rival believed"}
        move = AcceptOffer() if terms == view.standing else self._domain.offer(terms, "")
        return self._with_words(view, move, "accepts", terms)

    def _counter(self, view: Talks[Any, T], terms: T, refused: T | None, presses: bool = False) -> Action:
        worth, offer = self._domain.worth, self._domain.offer(terms, "")
        self._has_said_final = self._is_done(view) and not view.is_last_turn
        if self._has_said_final or (self._me.bluffs and view.round == self._me.bluff_round):
            return self._with_words(view, offer, FINAL, terms)
        if presses:  # a tactic's words say that the offer will not get better, so they go only with one that holds
            explained = dict(self._domain.explain(view, self._wording))
            words = " ".join([*explained, view.pressing_words(self._wording, terms) or ""])
            return offer.model_copy(update={"message": words}).meant_as(tuple(explained.values()) or None)
        if terms == view.shown_offer and not (self._domain.minds_repeats and refused is not None):
            return self._with_words(view, offer, "holds", terms)
        if refused is not None and self._domain.minds_repeats:
            if view.history[-1].also and worth(view, refused) >= 0:
                self._remarks["possible"] = refused
            return self._with_words(view, offer, "prefers" if worth(view, refused) >= 0 else "cannot", terms)
        near = refused is not None and worth(view, terms) - worth(view, refused) < 0.25
        return self._with_words(view, offer, "near" if near else "far", terms)

    def _with_words(self, view: Talks[Any, T], move: Action, occasion: str, terms: Any = None) -> Action:
        parts = [*({} if isinstance(move, WalkAway) else self._remarks).items(), (occasion, terms)]
        if occasion in ("waits", "holds", "near", "far"):
            self._hint(view, terms)
            parts += [] if self._quick_deal is None else [(QUICK_DEAL, self._quick_deal)]
        words = " ".join(self._domain.speak(view, said, about, self._wording) for said, about in parts)
        meant = tuple(said for said, _ in parts if said in _INFORMATIVE)
        if occasion in ("waits", "holds", "near", "far", FINAL):
            explained = dict(self._domain.explain(view, self._wording))
            words, meant = " ".join([*explained, words]), (*meant, *explained.values())
        meant += () if self._quick_deal is None else (f"{QUICK_DEAL}:{self._domain.written(self._quick_deal)}",)
        return move.model_copy(update={"message": words}).meant_as(meant)


_ABOUT_ITSELF = frozenset({LIMIT, "hurried", "relaxed", "firm", "flexible", "well-placed", "no-alternative"})
_INFORMATIVE = frozenset({FINAL, TIMES, *_ABOUT_ITSELF})
