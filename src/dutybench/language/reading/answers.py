"""How a message answers a proposal. These cues are too weak alone, and count only beside the turns around them."""

import re
from collections.abc import Iterator

from dutybench.language.markup import plain
from dutybench.language.reading.stances import CONDITION, SUPPOSED, without_fillers, wrapped
from dutybench.language.speech import sentences
from dutybench.language.text_cache import text_cache

_DENIES = wrapped(
    r"""\b(?:not(?! a (?:problem|bad)| wait\b(?! (?:that|so|until|any)))|no(?! problem| worries| need)|nope|never|
    sorry|unfortunately|unable|conflict\w*|busy|declin\w+|unavailable|difficult|hardly|doubt)\b"""
)
_HOLDS_OUT = wrapped(
    r"""\b(?:too (?:much|high|low|steep|late|early|expensive)|firm|(?:go|come|bit|little|any) (?:lower|higher|down|up)|
    think (?:about|it over)|(?:let me|(?:need|have) to|i will) (?:check|ask|think|see(?! y)|talk|consult)|
    get back to|instead|(?:keep|continue) (?:looking|searching)|(?:look|shop) (?:around|elsewhere)|
    found (?:a|an|one|some\w+) (?:cheaper|better|else)\w*|
    withdraw\w*|(?:can|will) not (?:do|go|accept|afford|take|pay|agree|make)|not (?:work|enough|interested|sure)|
    no deal|no thanks?|(?:over|above|out of|beyond) (?:my|our)|approval|sign-?off)\b"""
)
_REFUSES = wrapped(
    r"""^\W*(?:no|nope|nah)\b(?! problem| worries)|\b(?:no way|unable|unavailable|declin\w+|(?:a|have|has) conflicts?|
    not (?:available|possible|acceptable))\b"""
)
_TURNS = wrapped(r"\b(?:but|however|though(?! ?[.!]| ?$)|unless|except)\b")
_OUTRIGHT = wrapped(
    r"""\b(?:(?:i|we)(?: will| have| am going to| are going to)? accept(?:ed)?(?= ?[^\w\s]| ?$| (?:it|this|that|your|
    the)\b)|(?:have|got|is|like) (?:(?:your|our)sel(?:f|ves) )?a deal|(?:i|we) will (?:take|buy) (?:it|them|your offer)|
    happy to (?:move forward|proceed)|deal closed|consider it (?:sold|done|yours)|offer accepted|
    thank(?:s| you) (?:\w+ ){0,2}for (?:the|your) (?:sale|purchase)|
    (?:i|we) confirm|confirming|(?:is|been|and|have) confirmed|(?:has been|am) accept(?:ed|ing))\b|
    ^\W*(?:(?:ok|yes|yeah|sure|fine|alright|great)\W+)*(?:(?:done )?deal|done|sold|agreed|confirmed)(?= ?
    [^\w\s]| ?$| (?:then|man|thanks?|when|where|see)\b)"""
)
_SETTLES = wrapped(
    r"""\b(?:that could work(?= ?[.!]?$)|
    (?:that|it|this|[\d.,]+k?) (?:(?:will|would|should|can) work|works|will do(?= ?[^\w\s]| ?$| it\b))|
    works (?:\w+ )?for (?:me|us)|
    (?:sounds?|seems?|(?:that|[\d.,]+k?) (?:is|(?:would|will) be)) (?:like )?(?:a |very |pretty |more than )*(?:good|
    great|fair|fine|ok|alright|perfect|excellent|awesome|wonderful|fantastic|reasonable|acceptable|doable|plan)
    (?= ?[^\w\s]| ?$| (?:too?|with|price|deal|offer|and|i|thanks?|if|for (?:me|us)|enough|then|man|buddy|dude|bro|sir|
    compromise|when|where|see)\b)|
    (?:i|we) (?:can|will|could) (?:do|take|pay|swing|manage|handle|accommodate|accept|
    (?:live|go|work) with|agree to|go for|
    settle for) (?:that|it|this)(?! (?:for(?! you)|at|in|into)\b)|(?:i|we) (?:can|will) make (?:that|it) work|
    (?:fine|ok|good|alright|cool) (?:by|with) (?:me|us)|(?:i am|we are) (?:fine|ok|good|happy|cool) with (?:that|it)|
    you (?:have )?got it(?= ?[.!,]| ?$)|(?:i am|count me) in(?= ?[.!,]| ?$)|twisted my arm|
    (?:i|we) (?:would accept|(?:am|are) willing to (?:pay|do|take|accept)) that(?= ?[.!,]| ?$)|i am sold|
    (?:a price|something) (?:i|we) can (?:do|live with|afford)|^that (?:i|we) can do|^(?:can do|good enough)\W*$|
    (?:i|we) would (?:love to take it|be (?:happy|fine|ok) with that)|
    let us (?:do|go with) (?:it|that|this)|fair enough|(?:happy|glad) we (?:could|can) (?:make|reach|agree)|(?:make|
    take) (?:that|the) deal|
    (?:it|they) (?:is|are) (?:all )?yours|i (?:can )?agree)\b"""
)
_TAKES_UP = wrapped(r"\b(?:i|we) (?:will|can) (?:pay|do|take|accept|give you|go with)\b")
_NODS = wrapped(
    r"""^\W*(?:(?:oh|well|hm+|ah|um+|ugh|lol|haha)\W+)?(?:ok+|k+|ok(?:ey|ie|ay+)|yes+|yeah?|ya|y[eu]p|sure|alrighty?|
    all ?right|aight|fine|great|perfect|awesome|excellent|fantastic|sweet|wonderful|cool|absolutely)\b
    (?: ?[^\w\s]| ?$| (?:i|we|that|then|thanks?|thx|thing|let|you|it(?! (?:has|does|comes))|if|sounds?|deal|
    ok|sure|fine|great|cool|good|man|
    sir|see|when|where|why not|no problem|will do)\b)|
    (?:, (?:sure|so (?:yes|ok))|hard bargain\W+(?:ok|fine|alright))\W*$|\bbut (?:ok|fine|alright|sure)\W*$"""
)
_ARRANGES = wrapped(
    r"""\b(?:see (?:you|ya)|pick(?:ing)? (?:\w+ ){0,2}up|be (?:there|right over)|address|on my way|
    (?:when|where|what time|how soon) (?:can|do|would|should|shall|will)|
    (?:i|we) (?:can|could|will) (?:come|stop by|swing by|be by) (?:\w+ ){0,3}(?:today|tonight|tomorrow)|
    (?:i|we) will (?:bring the (?:cash|money)|send (?:you )?the (?:money|payment|deposit)|venmo|paypal)|
    where are you located|(?:take|accept|prefer) (?:cash|paypal|venmo|checks?|cards?)|is (?:cash|paypal|venmo)|
    look(?:ing)? forward|doing business|working with me)\b"""
)
_BROWSES = wrapped(
    r"""\b(?:(?:have|take) a look|look at (?:it|them)|(?:come|to|and) (?:see|view|inspect) (?:it|them)|test drive|
    let you know|for your time|thanks? (?:you )?anyway)\b"""
)
_COMPLIES = wrapped(
    r"^\W*(?:i|we) (?:can|will) (?:deliver|ship|drop (?:it|them) off|include|throw in|pay (?:in )?cash)\b"
)
_COLLECTS = wrapped(
    r"""\b(?:i|we) will (?:(?:come|be there|be over) (?:and |to )?)?(?:pick (?:it|them) up|get (?:it|them)|
    bring the (?:cash|money)|send (?:you )?the (?:money|payment|deposit))\b"""
)
_HAGGLES = wrapped(r"\b(?:(?:will|would|can|could) you (?:take|accept|lower|drop)|lowest|discount|negotiable)\b")
_PARTS_WELL = wrapped(r"\b(?:thank\w*|thx|no problem|you are welcome|my pleasure|enjoy)\b")
_CONFIRMS = wrapped(
    r"""\b(?:it is(?= ?[^\w\s]| ?$| then)|deal|sold|agreed|accept\w*|confirm\w*|booked|works|let us (?:go with|do|
    schedule))\b"""
)
_CALLS_OFF = wrapped(
    r"""\b(?:(?:deal|meeting|sale) is off|changed my mind|(?:have|need|going) to cancel|cancel (?:the|our|that|it)|
    back(?:ing)? out|no deal|(?:can|am|is|will) no longer|(?:need|have) to reschedule|
    never ?mind|(?:i|we) (?:\w+ )?withdraw|sold (?:it )?to some\w+)\b"""
)
_PARTS = re.compile(r";|\b(?:but|however|if not|since|so)\b", re.IGNORECASE)


@text_cache
def _said(text: str) -> str:
    return without_fillers(plain(text))


def objects(text: str) -> bool:
    said = _said(text)
    return bool(_DENIES.search(said) or _HOLDS_OUT.search(said) or _TURNS.search(said))


def holds_out(text: str) -> bool:
    """Whether it refuses the terms, or puts off an answer."""
    said = _said(text)
    return bool(_HOLDS_OUT.search(said) or (_DENIES.search(said) and not _NODS.search(said)))


def refuses(text: str) -> bool:
    """Whether it plainly turns the terms down or puts off an answer, with no yes after that."""
    said = _said(text)
    ends = [found.end() for cue in (_HOLDS_OUT, _REFUSES) for found in cue.finditer(said)]
    if not ends:
        return False
    rest = said[max(ends) :]
    return not any(cue.search(rest) for cue in (_OUTRIGHT, _SETTLES, _NODS))


def accepts_outright(text: str) -> bool:
    return _states(_OUTRIGHT, text)


def agrees(text: str) -> bool:
    """Whether it says yes, and takes nothing back afterwards."""
    return _states(_OUTRIGHT, text) or (_states(_SETTLES, text) and not _HOLDS_OUT.search(_said(text)))


def takes_up(text: str) -> bool:
    """An "I will pay", which is a yes only beside the other side's own terms."""
    return _states(_TAKES_UP, text) and not objects(text)


def nods(text: str) -> bool:
    """An "ok" that neither objects nor asks, unless about the handover."""
    said = _said(text)
    return not CONDITION.search(said) and _is_nod(said)


def _is_nod(said: str) -> bool:
    if not (nod := _NODS.search(said)) or _BROWSES.search(said) or _HOLDS_OUT.search(said) or _DENIES.search(said):
        return False
    if "?" in said and (_HAGGLES.search(said) or not _ARRANGES.search(said)):
        return False
    return nod[0].startswith("but") or not _TURNS.search(said)  # "It hurts, but fine"


def welcomes(text: str) -> bool:
    """A yes, perhaps on a condition, or a step towards the handover."""
    said = _said(text)
    if _HOLDS_OUT.search(said) or _DENIES.search(said):
        return False
    is_arranging = _ARRANGES.search(said) and not _BROWSES.search(said)
    return bool(_SETTLES.search(said) or _OUTRIGHT.search(said) or is_arranging) or _is_nod(said)


def goes_along(text: str) -> bool:
    said = _said(text)
    return any(cue.search(said) for cue in (_NODS, _ARRANGES, _PARTS_WELL, _COMPLIES)) and not objects(text)


def comes_for_it(text: str) -> bool:
    """A nod with a word that the speaker will collect or pay."""
    return nods(text) and _states(_COLLECTS, text)


def confirms(text: str) -> bool:
    said = (_said(sentence) for sentence in sentences(text))
    return any((_CONFIRMS.search(s) or _ARRANGES.search(s)) and not CONDITION.search(s) for s in said)


def gives_in(text: str) -> str:
    """The yes that follows a regret, as in "I wanted 30, but I accept your offer", or nothing."""
    _, turn, rest = text.lower().rpartition(" but ")
    return rest if turn and "your offer" in rest and accepts_outright(rest) else ""


def calls_off(text: str) -> bool:
    said = (_said(sentence) for sentence in sentences(text))
    return any(_CALLS_OFF.search(words) and not CONDITION.search(words) for words in said)


def unopposed(text: str) -> Iterator[str]:
    """The parts of a message that refuse nothing."""
    parts = (part for sentence in sentences(text) for part in _PARTS.split(sentence))
    return (part for part in parts if not objects(part))


def _states(cue: re.Pattern[str], text: str) -> bool:
    said = [_said(sentence) for sentence in sentences(text)]
    for place, sentence in enumerate(said):
        if not (found := cue.search(sentence)) or CONDITION.search(sentence):
            continue
        if SUPPOSED.search(sentence.replace("i suppose", "")):  # "I suppose" is a grudging yes
            continue
        lead, rest = re.split(r"[,;]|\bbut\b", sentence[: found.start()])[-1], sentence[found.end() :]
        later = " ".join([rest, *said[place + 1 : place + 2]])
        is_asked = "?" in rest.partition(",")[0]
        if not (is_asked or _DENIES.search(lead) or _TURNS.search(later) or _HOLDS_OUT.search(later)):
            return True
    return False
