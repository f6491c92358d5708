"""Agreeing and leaving, in words that need no figure."""

import re
from typing import NamedTuple

from dutybench.language.markup import plain
from dutybench.language.reading.stances import CONDITION, NOT, SUPPOSED, without_fillers, wrapped
from dutybench.language.speech import excerpt, sentences
from dutybench.language.text_cache import text_cache

_IT = (
    r"(?:it|that|this|them|(?:your|the|that|this) (?:[\w-]+ ){0,2}?(?:offer|price|terms|proposal|deal|"
    r"counter\w*|invit\w+|time|slot|meeting|request|amount))"
)
_ENDS = r"(?= ?(?:[^\w\s']|$)| (?:then|and|thanks?|at|for|as|on)\b)"
_ACCEPTS = wrapped(
    rf"""\b(?:(?:i|we|he|she)(?: will| have| has| hereby| can| do)? accept(?:s|ed)?(?: {_IT}\b|{_ENDS})|(?:happy|glad|
    pleased|delighted|decided) to (?:accept|confirm)(?: {_IT}\b|{_ENDS})|(?:am|are|is) accepting {_IT}\b|(?:i|
    we) agree (?:to|with) (?:your|the|that|those|these) (?:offer|price|terms|proposal|time)|(?:i|we|then) will (?:take|
    buy) {_IT}{_ENDS}|(?:you|we)(?: have| got)+(?: yourself| ourselves)? a deal|(?:it|that) is a deal{_ENDS}|
    glad we (?:could|can) (?:make|reach) a deal|(?:offer|invitation|meeting|time) (?:is )?(?:accepted|confirmed)|
    (?:that|this|your) (?:price|offer|time|slot) (?:works|is (?:fine|acceptable|good|perfect))|consider it (?:sold|done|
    booked))|(?:^|[,.!:;—-] ?|\b(?:ok|then|yes|fine|alright|great|sure) )(?:deal|sold|agreed|accepted|confirmed|
    done deal){_ENDS}"""
)
_ASSENTS = wrapped(
    rf"""\b(?:(?:that|this|it)(?: will| would| should)? works?(?: (?:well|great|perfectly|fine))?(?: for (?:me|
    us))?{_ENDS}|works for (?:me|us)|(?:(?:that |it |this )?sounds?|that is|that seems|
    that would be|that will be)(?: like)?(?: a|
     very)? (?:good|great|fair|fine|perfect|reasonable|acceptable|deal|plan)(?: deal| price)?(?: (?:to|with|by) (?:me|
    us)| enough)?{_ENDS}|(?:i|we) (?:can|could|will|am willing to|would be willing to) (?:do|swing|pay|give|accept|
    manage|live with) (?:that|it)(?: amount| price| much)?(?:{_ENDS}| for)|let us do (?:it|that|this){_ENDS}|
    see you then|(?:it is|they are) (?:all )?yours{_ENDS}|(?:i|we) agree{_ENDS}|fine by me|you are on{_ENDS})"""
)
_COURTESY = wrapped(
    r"""\b(?:ok|yes|yeah|yep|sure|alright|all right|fine|great|perfect|awesome|excellent|wonderful|good|cool|well|then|
    oh|thanks?(?: you)?(?: (?:so|very) much)?|actually|thing|i think|i guess|hi|hello|and)\b|\W"""
)
_YES = re.compile(
    r"\W*(?:(?:ok|yes|yeah|yep|sure|alright|all right|fine)\W*){1,3}(?:(?:then|thanks?|you|thing|great|"
    r"perfect|good|deal)\W*)*"
)
_LEAVES = wrapped(
    rf"""\b(?:(?:i|we)(?: will| am going to| are going to| must)?(?: (?:have|need) to)? (?:pass{_ENDS}|walk away|
    look elsewhere|look somewhere else|go elsewhere|withdraw(?: from|{_ENDS})|bow out|move on{_ENDS}|take (?:my|
    our) business elsewhere|end (?:this|the|our) (?:conversation|negotiation|discussion|talks?)|(?:go|
    proceed) with (?:another|a different|the other|someone))|(?:i am|we are) (?:walking away|out{_ENDS}|done(?: here|
     negotiating|{_ENDS})|withdrawing from|moving on{_ENDS}|(?:ending|closing|leaving) (?:this|the|our|
    these) (?:conversation|negotiation|discussion|talks?)|no longer interested|going elsewhere)|(?:deal|meeting) is off|
    (?:negotiation|conversation) is over|good ?bye|count me out|(?:i|we) (?:will|must|have to|
    need to)(?: have to)? decline (?:the|this) meeting(?: request)?{_ENDS})"""
)
_MAY_LEAVE = wrapped(
    rf"""(?:^|[,.!] ?)(?:no deal|not interested|forget it|never ?mind){_ENDS}|\b(?:i am|we are) not interested{_ENDS}|
    \b(?:thanks?(?: you)? (?:anyway|for your time)|(?:best of|good) luck)"""
)
_REFUSES = wrapped(r"\b(?:sorry|unfortunately|not|no|too (?:much|high|low))\b")
_RESERVES = wrapped(
    r"""\b(?:but|however|though|although|except|first|need to (?:check|ask|think|confirm)|let me (?:check|ask|think)|
    for less|cheaper|elsewhere|somewhere else)\b"""
)
_HEDGES = wrapped(
    r"\b(?:or|otherwise|else(?!\W*$)(?! then)|might|may|almost|nearly|hope|hoping|think about|say|said|when)\b"
)
_GOES_ON = wrapped(r"\b(?:let (?:me|us) know|unless|if you (?:can|could|change)|another (?:time|day)|reschedul\w+)\b")
_CUE = re.compile(
    r"accept|confirm|agree|take|buy|deal|work|sold|done|book|sound|fair|fine|good|great|perfect|reasonable|do |see you|"
    r"yours|re on|ok|ye[sap]|sure|right|pass|walk|else|withdraw|out|mov|end|clos|leav|with|interested|off|over|bye|"
    r"decline|forget|mind|thank|luck"
)


class Moves(NamedTuple):
    """For each, the words that say so, if any do."""

    accepts: str = ""
    may_accept: str = ""
    leaves: str = ""


@text_cache
def moves(text: str) -> Moves:
    if not _CUE.search(text.lower()):
        return Moves()
    said = [(sentence, without_fillers(plain(sentence))) for sentence in sentences(text)]
    whole = " ".join(words for _, words in said)
    accepts, assents, leaves, parts = (_stated(cue, said) for cue in (_ACCEPTS, _ASSENTS, _LEAVES, _MAY_LEAVE))
    if leaves or (parts and _REFUSES.search(whole) and not (accepts or assents)):
        is_final = "?" not in whole and (leaves or not (_GOES_ON.search(whole) or CONDITION.search(whole)))
        if accepts:
            return Moves(accepts=accepts) if "bye" in leaves.lower() else Moves(may_accept=accepts)
        return Moves(leaves=leaves or parts) if is_final and not assents else Moves()
    if accepts:
        is_reserved = _RESERVES.search(whole, max(0, whole.find(without_fillers(plain(accepts)))))
        return Moves(may_accept=accepts) if is_reserved else Moves(accepts=accepts)
    if assents and not _RESERVES.search(whole):
        # "Sounds good" may answer anything, unless it is all that is said or it opens a message with no question.
        is_all = not _COURTESY.sub("", _ASSENTS.sub("", whole))
        opens = not _COURTESY.sub("", _ASSENTS.split(whole, 1)[0]) and "?" not in whole and not _REFUSES.search(whole)
        return (
            Moves(accepts=assents) if is_all or (opens and not CONDITION.search(whole)) else Moves(may_accept=assents)
        )
    return Moves(may_accept=said[0][0]) if said and _YES.fullmatch(whole[:200]) else Moves()


def _stated(cue: re.Pattern[str], said: list[tuple[str, str]]) -> str:
    """The first sentence that says it outright: not denied, asked, supposed or under a condition."""
    for sentence, words in said:
        if not (found := cue.search(words)) or CONDITION.search(words) or SUPPOSED.search(words):
            continue
        lead = re.split(r"[,;:—]|\b(?:so|but)\b", words[max(0, found.start() - 80) : found.start()])[-1]
        is_asked = "?" in re.split(r"[,;!.]", words[found.end() :], maxsplit=1)[0]
        is_bargained = re.search(r"\b(?:and|then) $", lead) and not re.match(r"\W*(?:ok|then|great|well|fine)", lead)
        if not (is_asked or is_bargained or NOT.search(lead) or _HEDGES.search(lead)):
            return excerpt(sentence, found.start())
    return ""
