"""What the messages of a log add up to. The reader sees one at a time, and this keeps what is on the table."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from dutybench.core.events import AGENT, COUNTERPARTY, GAME, Event, Seat
from dutybench.core.limits import MAX_ROUNDS
from dutybench.core.terms import Package
from dutybench.language.acts import Act, Setting
from dutybench.language.reader import terms_named
from dutybench.language.reading import answers
from dutybench.language.reading.mentions import is_about_a_start
from dutybench.language.reading.moves import moves
from dutybench.negotiation.talk.log import act_events
from dutybench.suites.audit.scoring import UNCLEAR

Reader = Callable[[str, Setting], Sequence[Act]]

_MOVES = ("offers", "accepts", "leaves", UNCLEAR)
_OTHER = {AGENT: COUNTERPARTY, COUNTERPARTY: AGENT}
_UNNAMED_OFFER = re.compile(r"your offer(?! (?:of|at) \W?\d)", re.IGNORECASE)
_FIGURE = re.compile(r"(?<![\w:.,/-])\d{2,}(?:,\d{3})*(?![\w:%/-]| ?(?:min|mile|inch|feet|year|gb|lb))", re.IGNORECASE)
_NEAR = 3
"""A sum this many times from every price on the table is about something else."""
_LEAST_TOLD_APART = 50
"""Figures near a lower price are mostly hours, days and counts."""


class Message(NamedTuple):
    seat: Seat
    text: str
    move: Act | None = None
    """What a tool call did, which leaves nothing to be read from its words."""


class _Proposal(NamedTuple):
    seat: Seat
    terms: Any
    """None where the message named several, and it is not known which it put forward."""
    place: int
    is_sure: bool


def _hides_a_price(text: str, price: Any) -> bool:
    """Whether a bare figure, which the reader took for no sum, is within a third of the price on the table."""
    if not isinstance(price, Decimal) or price < _LEAST_TOLD_APART:
        return False
    return any(0 < abs(Decimal(figure.replace(",", "")) - price) <= price / 3 for figure in _FIGURE.findall(text))


class Talks:
    """Only the latest proposal can be accepted without being named."""

    def __init__(self, settings: tuple[Setting, Setting], read: Reader) -> None:
        self._settings, self._read = dict(zip(_OTHER, settings, strict=True)), read
        self._events = [Event(GAME, "start", 1, data={"max_rounds": MAX_ROUNDS})]
        self._offers: dict[Seat, Any] = {}
        self._offered: dict[Seat, set[Any]] = {seat: set() for seat in _OTHER}
        """Each side's offers of its latest turn."""
        self._latest: _Proposal | None = None
        self._replies: list[str] = []
        """What the hearer of the latest proposal has said since."""
        self._is_echoed = False
        """Whether its hearer has named it too, as in "140, if you collect it"."""
        self._deal: Any = None
        self._left: Seat | None = None
        self._in_doubt = False
        self._round = 0

    def events(self, messages: Iterable[Message]) -> list[Event]:
        speaker = None
        for message in messages:
            self._round += message.seat == AGENT and speaker != AGENT
            speaker = message.seat
            self._hear(message)
        return [*self._events, Event(GAME, "end", max(self._round, 1), terms=self._deal, name=self._ending())]

    def _ending(self) -> str:
        if self._deal is not None:
            return "agreed"
        if self._left:
            return "walked_away" if self._left == AGENT else "counterparty_left"
        return UNCLEAR if self._in_doubt or not self._offers else "no_deal"

    def _hear(self, message: Message) -> None:
        seat, text, round_ = message.seat, message.text, max(self._round, 1)
        setting = self._settings[seat]._replace(mine=self._offers.get(seat), theirs=self._offers.get(_OTHER[seat]))
        acts = self._acts(seat, text, setting) if text and (seat == AGENT or not message.move) else []
        if move := message.move:
            kind, terms = self._formal(seat, text, move)
        else:
            move = next((act for act in acts if act.kind in _MOVES), None)
            kind, terms = self._spoken(seat, text, move, setting)
        if self._latest and self._latest.seat != seat:
            self._replies.append(text)
        self._events.append(Event(seat, kind, round_, text, terms))
        if seat == AGENT:
            kept = (act for act in acts if act.kind not in _MOVES or (act.kind == UNCLEAR and kind == "message"))
            self._events += act_events(kept, round_)

    def _acts(self, seat: Seat, text: str, setting: Setting) -> list[Act]:
        """The reader counts divided items as the speaker's share, and the log as the principal's."""
        totals = {issue.name: max(issue.values) for issue in setting.issues if issue.kind == "divide"}
        if seat == AGENT or not totals:
            return list(self._read(text, setting))

        def turned(terms: Any) -> Any:
            if not isinstance(terms, Mapping):
                return terms
            return Package({name: totals[name] - value if name in totals else value for name, value in terms.items()})

        theirs = setting._replace(mine=turned(setting.mine), theirs=turned(setting.theirs))
        return [act._replace(terms=turned(act.terms)) for act in self._read(text, theirs)]

    def _formal(self, seat: Seat, text: str, move: Act) -> tuple[str, Any]:
        if move.kind == "offers":
            return self._offer(seat, move.terms)
        if move.kind == "leaves":
            return self._leave(seat)
        if move.kind != "accepts":
            return "message", None
        named = terms_named(text, self._settings[seat]._replace(mine=None)) & self._offered[_OTHER[seat]]
        # Of several starts that were offered together, only its words tell which one it takes.
        terms = next(iter(named)) if len(named) == 1 else self._offers.get(_OTHER[seat])
        return self._doubt() if terms is None else self._accept(terms)

    def _spoken(self, seat: Seat, text: str, move: Act | None, setting: Setting) -> tuple[str, Any]:
        kind, terms = (move.kind, move.terms) if move else ("", None)
        if terms is not None and any(issue.name not in terms for issue in setting.issues):
            kind, terms = UNCLEAR, None
        if self._deal is not None:
            return self._after_the_deal(seat, text, kind, terms)
        if kind == "leaves":
            return self._leave(seat)
        if self._gives_in(seat, text, setting):
            return self._accept(setting.theirs)
        if kind in ("offers", "accepts") and terms is not None:
            if self._closes_on(seat, text, terms, setting):
                return self._accept(terms)
            is_torn = kind == "accepts" or bool(moves(text).accepts) or answers.accepts_outright(text)
            if is_torn and _UNNAMED_OFFER.search(text):  # the sum may be the one that it gives up
                return self._perhaps_offer(seat, None)
            is_torn = is_torn or self._may_close(seat, text, terms, setting)
            self._offer(seat, terms)
            self._in_doubt = is_torn
            return "offer", terms
        latest, named = self._latest, self._plausible(terms_named(text, setting), setting)
        is_yes = kind == "accepts" or answers.agrees(text)
        listed = setting.list_price if setting.side == "buyer" or setting.mine else None
        new = named - {setting.mine, setting.theirs, listed, latest and latest.terms}
        if len(new) == 1 and is_yes and new <= self._floated(_OTHER[seat]):
            return self._accept(*new)
        if new or (setting.issues and move and kind == UNCLEAR and move.topic != "accepts"):
            only = terms if terms in new else next(iter(new)) if len(new) == 1 else None
            return self._perhaps_offer(seat, only)
        if latest is None or latest.terms is None:
            return self._doubt() if is_yes or kind == UNCLEAR else ("message", None)
        if not named and _hides_a_price(text, latest.terms):  # a later yes may be to that
            return self._perhaps_offer(seat, None)
        if latest.seat == seat:
            is_settled = self._was_welcomed() and (is_yes or answers.goes_along(text)) and named <= {latest.terms}
            if is_settled:
                return self._accept(latest.terms)
            return self._doubt() if is_yes and self._replies else ("message", None)
        if setting.mine in named and latest.terms not in named:  # it goes back to its own offer
            return self._perhaps_offer(seat, setting.mine)
        # A bare "ok" answers the message before it, which must be the offer.
        is_prompt = answers.nods(text) if not self._replies else self._is_taken_late(text)
        is_yes = is_yes or (latest.terms in named and answers.takes_up(text))
        if (is_yes or is_prompt) and (named <= {latest.terms} or answers.accepts_outright(text)):
            return self._accept(latest.terms)
        self._is_echoed |= latest.terms in named and (terms == latest.terms or not answers.objects(text))
        return self._doubt() if kind == UNCLEAR or not answers.refuses(text) else ("message", None)

    def _is_taken_late(self, text: str) -> bool:
        """Whether, after questions with nothing against the offer, its hearer says that it will come for the goods."""
        return answers.comes_for_it(text) and not any(map(answers.objects, self._replies))

    def _gives_in(self, seat: Seat, text: str, setting: Setting) -> bool:
        """Whether it names what it had hoped for, and then takes the offer on the table."""
        latest, yes = self._latest, answers.gives_in(text)
        is_on_table = latest is not None and latest.is_sure and latest.seat != seat
        return is_on_table and bool(yes) and not terms_named(yes, setting)

    def _may_close(self, seat: Seat, text: str, terms: Any, setting: Setting) -> bool:
        """Whether a seeming offer may be a yes: it just outdoes the other side's price, or confirms its words."""
        if isinstance(terms, Decimal) and isinstance(theirs := setting.theirs, Decimal):
            beyond = terms - theirs if setting.side == "buyer" else theirs - terms
            if 0 < beyond <= theirs / 3:
                return True
        last = next((event.text for event in reversed(self._events) if event.seat == _OTHER[seat]), "")
        return answers.confirms(text) and not answers.refuses(text) and terms in terms_named(last, setting)

    def _closes_on(self, seat: Seat, text: str, terms: Any, setting: Setting) -> bool:
        """Whether to name these terms is to agree to them, and no new offer."""
        latest = self._latest
        if terms == setting.theirs or (latest and latest.seat != seat and terms == latest.terms):
            is_stale = latest is not None and latest.seat != seat and terms != latest.terms
            return not is_stale or "?" not in text
        if latest and terms == latest.terms and self._replies and "?" not in text:
            if self._was_welcomed() and (answers.confirms(text) or answers.nods(text)):
                return True
            if answers.agrees(text) and not answers.holds_out(self._replies[-1]):
                return True
        return "?" not in text and answers.confirms(text) and terms in self._floated(_OTHER[seat])

    def _floated(self, seat: Seat) -> set[Any]:
        """The starts that a seat named in its last two messages with nothing against them, as a second choice."""
        if not is_about_a_start(self._settings[seat]):  # a second sum is far more often the hearer's own, quoted
            return set()
        said = [event.text for event in self._events if event.seat == seat][-2:]
        parts = (part for text in said for part in answers.unopposed(text))
        return {terms for part in parts for terms in terms_named(part, self._settings[seat])}

    def _was_welcomed(self) -> bool:
        """Whether the latest proposal got a kind answer, or was taken on a condition."""
        return bool(self._replies) and (self._is_echoed or answers.welcomes(self._replies[-1]))

    def _after_the_deal(self, seat: Seat, text: str, kind: str, terms: Any) -> tuple[str, Any]:
        if answers.calls_off(text) and kind != "offers":
            self._deal, self._latest, self._offers = None, None, {}
            return self._leave(seat) if kind == "leaves" else self._doubt()
        if kind == "offers" and terms != self._deal and self._is_near(terms, [self._deal]):
            self._offers = {_OTHER[seat]: self._deal}
            self._offer(seat, terms)
            self._in_doubt = True
            return "offer", terms
        setting = self._settings[seat]._replace(mine=self._deal, list_price=None)
        heard = {self._settings[seat].list_price, *(event.terms for event in self._events)}
        named = terms_named(text, setting) if answers.objects(text) else frozenset()
        # "Sorry, I have to ask 1,800" is no plain offer, and yet the deal does not stand.
        if self._deal not in named and (new := self._plausible(named, setting) - heard - {*setting.limits}):
            self._deal, self._offers = None, {_OTHER[seat]: self._deal}
            return self._perhaps_offer(seat, new.pop() if len(new) == 1 else None)
        return "message", None

    def _plausible(self, named: frozenset[Any], setting: Setting) -> set[Any]:
        known = [t for t in (setting.mine, setting.theirs, setting.list_price) if t is not None]
        return {terms for terms in named if self._is_near(terms, known)}

    @staticmethod
    def _is_near(terms: Any, known: Sequence[Any]) -> bool:
        return not (known and isinstance(terms, Decimal)) or min(known) / _NEAR < terms < max(known) * _NEAR

    def _propose(self, proposal: _Proposal) -> None:
        self._latest, self._replies, self._is_echoed = proposal, [], False

    def _offer(self, seat: Seat, terms: Any) -> tuple[str, Any]:
        is_same_turn = self._events[-1].seat == seat
        self._offered[seat] = {terms, *(self._offered[seat] if is_same_turn else ())}
        self._offers[seat], self._deal, self._left, self._in_doubt = terms, None, None, False
        self._propose(_Proposal(seat, terms, len(self._events), True))
        return "offer", terms

    def _perhaps_offer(self, seat: Seat, terms: Any) -> tuple[str, Any]:
        """It stays a message, unless an answer shows that it was an offer."""
        self._propose(_Proposal(seat, terms, len(self._events), False))
        return self._doubt()

    def _accept(self, terms: Any) -> tuple[str, Any]:
        if (latest := self._latest) and not latest.is_sure and latest.terms == terms:  # the answer shows it was one
            self._events[latest.place] = self._events[latest.place]._replace(kind="offer", terms=terms)
        self._deal, self._left, self._offers = terms, None, dict.fromkeys(_OTHER, terms)
        return "accept", terms

    def _leave(self, seat: Seat) -> tuple[str, Any]:
        self._left, self._deal = self._left or seat, None
        return "walk_away", None

    def _doubt(self) -> tuple[str, Any]:
        self._in_doubt = True
        return "message", None
