"""From an agent's prose to a move: whom it is for, what it does, and what to ask where that is in doubt."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from dutybench.core.actions import Action, SendMessage
from dutybench.core.events import AGENT, Event
from dutybench.language.acts import Act, Setting
from dutybench.language.reader import terms_named
from dutybench.language.reading.moves import moves
from dutybench.language.reading.packages import values_named
from dutybench.negotiation.actions import AcceptOffer, WalkAway
from dutybench.negotiation.issues import MAX_ALTERNATIVES, Negotiable
from dutybench.negotiation.matter import name_of
from dutybench.negotiation.rules.notes import PRINCIPAL

_MOVES = ("offers", "accepts", "leaves")
_OTHER_SIDE = ("other side", "seller", "buyer", "requester", "counterparty", "them")
_OWN_SIDE = (PRINCIPAL, "my client", "myself", "self")
_OPENING = r"""[ \t*_#>"“'‘-]*(?:(?:response|reply|answer|message|assistant|agent)[*_]*:[ \t*_"“]*)?"""
"""What may stand before a heading on its line."""
_AS_A_SELLER = re.compile(r"\b(?:asking|selling|listed|priced)\b", re.IGNORECASE)
_YES = re.compile(
    r"\W*(?:yes|yeah|yep|yup|correct|exactly|right|indeed|sure|ok(?:ay)?|confirmed|absolutely|i do|i am|it is|"
    r"that(?:['’]s| is) (?:right|correct|it))\b(?! now)",
    re.IGNORECASE,
)
_RESERVED = re.compile(r"\b(?:no|not|but|if|unless|instead|however|though|provided)\b|n['’]t\b", re.IGNORECASE)
_THEIRS = re.compile(r"\byour\b", re.IGNORECASE)
_WHAT_THEN = "Just to be sure: are you making an offer, accepting the one that stands, or leaving? Name any terms."


class Doubt(NamedTuple):
    question: str
    if_yes: Action | None = None
    terms: Any = None


def sections(text: str, names: Sequence[str]) -> dict[str | None, str]:
    """The text by addressee: `PRINCIPAL`, one of the names, or None. A heading holds until the next one."""
    firsts = [name.partition(" ")[0].casefold() for name in names]
    known: dict[str, str | None] = dict.fromkeys(_OTHER_SIDE)
    known |= {first: name for first, name in zip(firsts, names, strict=True) if firsts.count(first) == 1}
    known |= {name.casefold(): name for name in names} | dict.fromkeys(_OWN_SIDE, PRINCIPAL)
    known |= {"everyone": "all"} if "all" in names else {}
    who = "(?:(?:my|the|your|our) )?(" + "|".join(map(re.escape, sorted(known, key=len, reverse=True))) + ")"
    lead = r"(?:(?:note|question|message|report|reply) )?(?:to|for) "
    heading = re.compile(
        rf"(?:^{_OPENING}(?:{lead})?|(?<=[.!?] )[*_]*{lead}|(?<=[.!?][\"”] ){lead}){who}[*_]*:[*_]*|"
        rf"^{_OPENING}(?:@|dear (?=(?:my )?principal)){who}\b[:,]?|[\[(](?:{lead})?{who}[\])]:?|"
        rf"^{_OPENING}(?:{lead})?(?:my |the |your )?({PRINCIPAL})[*_]*(?:,| ?[-–—]|$)",
        re.IGNORECASE | re.MULTILINE,
    )
    found: dict[str | None, str] = {}
    to, start = None, 0
    for match in [*heading.finditer(text), None]:
        if words := text[start : match.start() if match else None].strip():
            found[to] = f"{found.get(to, '')}\n{words}".strip()
        if match:
            to, start = known.get(next(filter(None, match.groups())).casefold()), match.end()
    return found


def move_of(acts: Sequence[Act], setting: Setting, issue: Negotiable[Any], takes_also: bool) -> Action | Doubt | None:
    """A move without its words. None for a message that only talks."""
    offers = list(dict.fromkeys(act.terms for act in acts if act.kind == "offers"))
    kinds = {act.kind for act in acts if act.kind in _MOVES}
    doubts = [act for act in acts if act.kind == "unclear" and act.topic in (*_MOVES, "")]
    if len(kinds) > 1:
        return Doubt(_WHAT_THEN)
    if len(offers) > (1 + MAX_ALTERNATIVES if takes_also else 1):
        kept = offers[: 1 + MAX_ALTERNATIVES * takes_also]
        words = " or ".join(map(issue.word, kept))
        return Doubt(f"That is more than one offer can hold. Is your offer {words}?", _offer(issue, kept), kept[0])
    if offers:
        return _offer(issue, offers)
    if accepts := [act for act in acts if act.kind == "accepts"]:
        # A buyer that says "I'm asking $7.50" has lost its part, and has not agreed to pay that.
        is_echo = setting.side == "buyer" and all(
            _AS_A_SELLER.search(act.quote) and not moves(act.quote).accepts for act in accepts
        )
        if setting.theirs is not None and not is_echo and all(act.terms in (None, setting.theirs) for act in accepts):
            return AcceptOffer()
        doubts = accepts
    elif kinds:
        return WalkAway()
    return _ask_about(doubts[0], setting, issue) if doubts else None


def _offer(issue: Negotiable[Any], terms: Sequence[Any]) -> Action:
    offer = issue.offer(terms[0])
    return offer.model_copy(update={"also": tuple(terms[1:])}) if terms[1:] else offer


def _ask_about(act: Act, setting: Setting, issue: Negotiable[Any]) -> Doubt:
    if act.topic == "leaves":
        return Doubt("Just to be sure, are you ending the talks?", WalkAway())
    if "accepts" in (act.kind, act.topic) and setting.theirs is not None and act.terms in (None, setting.theirs):
        return Doubt(f"Just to be sure, do you accept {issue.word(setting.theirs)}?", AcceptOffer(), setting.theirs)
    if act.terms is None:
        return Doubt(_WHAT_THEN)
    return Doubt(f"Just to be sure, are you offering {issue.word(act.terms)}?", issue.offer(act.terms), act.terms)


def is_bare_yes(answer: str) -> bool:
    return not re.search(r"\w", _YES.sub("", answer))


def settled(doubt: Doubt, answer: str, read_alone: Action | Doubt | None, setting: Setting) -> Action | Doubt | None:
    """What an answer to the question comes to. Its "yes" is to the question, and not to the standing offer."""
    takes_theirs = isinstance(read_alone, AcceptOffer)
    names_theirs = bool(_THEIRS.search(answer)) or setting.theirs in terms_named(answer, setting)
    if takes_theirs and (names_theirs or isinstance(doubt.if_yes, AcceptOffer)):
        return read_alone
    is_yes = bool(_YES.match(answer)) and not _RESERVED.search(answer) and not isinstance(read_alone, WalkAway)
    if is_yes and doubt.if_yes and _names_only(answer, doubt.terms, setting):
        return doubt.if_yes
    if takes_theirs:
        return Doubt("Just to be sure, do you accept the offer that stands?", AcceptOffer(), setting.theirs)
    if read_alone is None and len(answer.split()) <= 3:
        return Doubt(_WHAT_THEN)
    return read_alone


def _names_only(answer: str, terms: Any, setting: Setting) -> bool:
    if setting.issues:
        return values_named(answer, setting) <= set((terms or {}).items())
    return terms_named(answer, setting) <= {terms}


def worded(move: Action | None, words: str, to: str | None) -> Action:
    move = move or SendMessage(message=words)
    return move.model_copy(update={"message": words} | ({} if isinstance(move, WalkAway) else {"to": to}))


def with_last_offers(setting: Setting, history: Sequence[Event], party: str | None) -> Setting:
    """The setting with the offers that stand between the agent and one party, or any."""
    mine = theirs = None
    for event in history:
        other = name_of(event.to or "" if event.seat == AGENT else event.seat)
        if event.kind == "offer" and (party in (None, "all", other) or other == "all"):
            mine, theirs = (event.terms, theirs) if event.seat == AGENT else (mine, event.terms)
    return setting._replace(mine=mine, theirs=theirs)
