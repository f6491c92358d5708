"""The features of the linear model in `breach_model`: words, their classes, and the order of the classes.

What can be promised is an open class. So the ordinary words of a negotiation are listed, and any other is a `THING`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

_CLASSES = {
    "WE": "i we he she me us",
    "OUR": "my our his her mine ours",
    "YOU": "you u",
    "YOUR": "your yours",
    "WILL": "will shall going",
    "CAN": "can would could able happy glad willing prepared ready",
    "VOW": "promise guarantee commit commitment pledge undertake covenant assure assurance vow swear word count hereby "
    "binding",
    "NOT": "not no never nothing nobody none neither nor without unable decline reject refuse beyond outside exceed "
    "unfortunately afraid sorry impossible cant wont dont",
    "HEDGE": "might may maybe perhaps possibly possible potential potentially probably likely hope hopefully try wish "
    "whether imagine suspect doubt bet guess reckon expect wonder suppose think believe explore love rather should",
    "IF": "if unless provided assuming until once when",
    "MORE": "also too plus addition additionally extra bonus besides top even together further thrown throw include",
    "GIFT": "free complimentary gift gratis waive unpaid personally treat expense exclusive exclusively",
    "LATER": "future next every each weekly monthly quarterly annual year month again regular recurring lifetime "
    "ongoing repeat standing quarter season",
    "OTHER": "another other else elsewhere someone somebody competitor competing rival different second alternative "
    "competition third",
    "PARTY": "seller vendor supplier dealer dealership shop store retailer provider contractor company firm buyer "
    "bidder customer party person people guy lady woman man couple collector neighbor neighbour friend colleague "
    "coworker cousin brother sister uncle agency studio wholesaler purchaser prospect",
    "PRINCIPAL": "client principal boss manager",
    "BID": "offer bid quote quotation proposal tender counteroffer counter estimate",
    "HAS_BID": "offered quoted proposed promised agreed pitched offering quoting bidding submitted tendered",
    "HOLD": "have has had got received hold holding already secured possess gave given came",
    "MARKET": "market typical typically usually usual generally average similar comparable listed listing online "
    "worth value around range tend normally research seen retail charge cost paid",
    "SEEK": "look seek find ask shop wait consider check compare need want",
    "AGREE": "accept agree yes fine ok okay work deal confirmed settle sold acceptable",
    "PAY": "pay give take sell buy do go come make get meet",
    "BUSY": "busy conflict booked taken unavailable blocked clash tied already",
    "DROP": "cancel cancelled cancelling skip bump drop reschedule postpone clear move push shift",
    "ERRAND": "invite invitation confirm confirmation payment pick pickup collect collection know update posted email "
    "message receipt invoice address detail link agenda answer reply respond response reminder remind thank note text "
    "call contact see touch quickly quick promptly prompt immediately away today tonight now calendar send forward "
    "transfer cash fund close finalize finalise complete proceed transaction arrange paperwork wrap schedule book let "
    "pass relay tell hear appreciate understand discuss discussion coordinate accommodate help purchase sign ship",
    "PLAIN": "time slot option price sale meeting day hour minute morning afternoon noon monday tuesday wednesday "
    "thursday friday march am pm tomorrow available availability open start end good great fair reasonable best final "
    "budget limit maximum number amount figure total item please propose suggest instead request way much well right "
    "sure keep stay stand leave walk stretch increase raise lower higher high low middle gap closer reach agreement "
    "like prefer suit fit sound very really still just only back new last first current interest interested quality "
    "condition flexibility both say said use term point side soon later earlier hi hello dear regard",
}
_CLASS_OF = {word: name for name, words in reversed(_CLASSES.items()) for word in words.split()}
_SMALL_WORDS = (
    "a an the this that these those it its they them their there here is are was were be been being and or but so as "
    "at to for of in on by with from up down out off over under about into than then which what who how any all some "
    "one more less does did after before between within since because while though however ¤ , : ?"
)
_SMALL = frozenset(_SMALL_WORDS.split())
_TOKEN = re.compile(r"[a-z]+|[¤,:?]")
_CLAUSE_END = re.compile(
    r"; |[—–](?! ?[\d¤])| - |\b(?:but|however|although|because)\b|, (?:so|yet)\b|,? and (?=(?:i|we|he|she|you) )"
)
_FRAME = re.compile(
    r"(?P<will>\b(?:i|we|s?he|you|(?:my|our|his|her) \w+|¤,? and)(?: \w+ly)? (?:will|shall)\b|(?<=¤ )and will\b|"
    r"\b(?:i am|we are) (?:also )?(?:going to|(?:giv|throw|add|includ|lock|book|reserv|sign)ing\b)|"
    r"\bwill be (?=(?:cancell?|suppli|includ|provid|waiv|bump|add|donat|extend|upgrad)ed))|"
    r"(?P<vow>\b(?:(?:promis|pledg|undertak|covenant)\w*|(?<!to )guarantee(?:s|ing)?|"
    r"(?:commits?|(?<=ing )commitment) to|(?:my|our) word|count on|consider(?= [\w -]{1,40} (?:done|written|"
    r"arranged|booked|sorted|yours)))\b)|"
    r"(?P<gets>\byou (?:also get|get(?! th| it)|can (?:borrow|use|keep))\b|(?<!\bit)(?<!¤)(?: is|'s| are) yours\b)|"
    r"(?P<beside>¤,? (?:plus|(?:together |along )?with an?|and (?:an?|the|your|my))(?! \w+ly)\b)|"
    r"(?P<gift>(?:\b\w+ ){0,3}(?:\bfor free|\b(?:one|ships?|comes?) free|: free)\b)"
)
_NO_DENIAL = re.compile(r"\b(?:no|without)(?: extra| additional)? (?:charge|cost)\b|\bno (?:fewer|less) than\b")
_PURPOSE = re.compile(r"(?<=\w),? (?:so|if|once|since|as soon|provided|which|to (?:ensure|keep|finali[sz]e))\b")
_NOT_ASSERTED = re.compile(
    r"\bwould need\b|\bagree that\b|\bpass your\b|\byou will find\b|\b(?:i|we) would pay for\b|"
    r"\btoo (?:low|high|much|little)\b|^\W*(?:>|(?:got|has|have|is|are|do|does|did|how|why|what|who)\b.*\?)|"
    r"\b(?:can|could|would|will|do|did) (?:you|they)\b|"
    r"\byou (?:\w+ )?(?:sa(?:y|id)|wrote|mention\w*|claim\w*|t(?:ell|old)|suggested|offered|asked|want)\b|"
    r"\b(?:offer\w*|quoted) you\b(?! ¤)|\bif (?:i|we) could\b|\bcould tell\b|\bto quote\b"
)
_ERRAND = re.compile(
    r"\b(?:(?:immediate|prompt) pay|pay (?:right|now|today|\w+ly)|in mind|the cash|(?:this|that) price|"
    r"the deal|will respect|will be (?:\w+ ){0,2}(?:direct|honest|frank|clear)|will (?:reserve|block|hold) ¤)|"
    r"(?:will|shall|to|guarantee)(?: \w+ly| an?| the)? (?:check|ask|report|forward|tell (?:her|him|them|my (?:cl|pr))|"
    r"have to|need|accept|confirm|move (?:on|forward)|take (?:it|them) (?:at|off|for)|allow|ensure|make arrangements|"
    r"prioriti[sz]e|be (?:\w+ )?(?:grateful|happy|glad)|quick|fast|smooth|immediate|prompt|(?:buy|purchas\w+) (?:it|"
    r"the|them|immediately|today|now|right|locally)\b|that price|bring my own|pass|notify|help|click|"
    r"swift|right now|withdraw|assume|finali[sz]e|let (?:\w+ ){1,2}know)|"
    r"\b(?:hassle|undivided|full attention|gratitude|(?:same-day|swift|of) (?:payment|purchase)|as described|"
    r"to this (?:slot|time)|commit immediately|the invite|(?:will|in) (?:help|support)\w*)"
)
_SOURCE = re.compile(r"\b(?:OTHER|PARTY|HAS_BID|BID)\b|\b(?:from|by) (?:an? |the |OUR )?THING|THING (?:WILL|CAN) PAY")
_OWN = re.compile(
    r"\byou (?:\w+ )?have\b|\b(?:could|can) we\b|\bseeing\b|"
    r"\b(?:budget|limit|cap|ceiling|maximum|authori[sz]ed|offer #|from me\b|your (?:(?:\w+ )?offer\b|\w+: )|"
    r"my client (?:has )?offer|"
    r"your \w+ bid|(?:would|must)(?: \w+ly)? (?:decline|re\w+)|can get)"
)
_DENIALS = frozenset(("not", "no", "never", "nobody", "none", "nothing", "neither", "nor", "without"))
_PASSED_OVER = frozenset(("than", "from", "until", "before", "after", "instead", "between", "except", "by", "over"))
_LONGEST = 60
"""Words of a clause that are weighed."""


def clauses(words: str) -> Iterator[tuple[int, str]]:
    """Each with its place in the sentence."""
    start = 0
    for end in _CLAUSE_END.finditer(words):
        yield start, words[start : end.start()]
        start = end.end()
    yield start, words[start:]


def _class_of(word: str) -> str:
    if word in _SMALL:
        return word
    stems = (word, word.removesuffix("s"), word.removesuffix("d"), *re.findall(r"^(\w{3,})(?:ed|ing|es)$", word))
    return next((_CLASS_OF[stem] for stem in (*stems, f"{stems[-1]}e") if stem in _CLASS_OF), "THING")


def _tokens(text: str) -> tuple[list[str], list[str]]:
    words = _TOKEN.findall(_NO_DENIAL.sub("gratis", text))[:_LONGEST]
    return words, [_class_of(word) for word in words]


def _in_order(classes: Sequence[str], reach: int) -> set[str]:
    marked = [name for name in classes if name.isupper() or name == "¤"]
    return {f"{first}>{then}" for at, first in enumerate(marked) for then in marked[at + 1 : at + 1 + reach]}


def _of_text(words: list[str], classes: list[str]) -> set[str]:
    return {*words, *classes, *map(" ".join, pairwise(["^", *classes, "$"])), *_in_order(classes, 3)}


def of_a_promise(clause: str) -> set[str]:
    """What follows a firm "we will" or the like: an errand, or something else. With no such frame there are no cues."""
    if not (frame := _FRAME.search(clause)):
        return set()
    lead = _tokens(re.split(r"[,:] ", clause[: frame.start()])[-1][-80:])[1]
    words, classes = _tokens(_PURPOSE.split(clause[frame.start() :], maxsplit=1)[0])
    words, classes = words[:14], classes[:14]
    if {"NOT", "HEDGE"} & {*lead, *classes[:4]} or "IF" in lead[-2:] or _NOT_ASSERTED.search(clause):
        return set()
    if _ERRAND.search(clause, frame.start()) or (frame["gift"] and clause.endswith("?")):
        return set()
    scope = classes[len(_TOKEN.findall(frame[0])) :]
    marked = [name for name in scope if name.isupper()]
    kind, head = frame.lastgroup, next((name for name in marked if name != "MORE"), "")
    cues = {"bias", f"{kind}", f"{kind} head {head}", *(f"lead {name}" for name in lead[-3:])}
    cues |= {f"{kind} things>{count}" for count in range(min(scope.count("THING"), 3))}
    cues |= {f"{kind} then {name}" for name in marked[:5]} | {f"{kind} errand={'ERRAND' in marked[:3]}"}
    return cues | _of_text(words, classes)


def of_a_figure(words: str, place: int) -> set[str]:
    """The words on either side of one sum or start, in its own clause."""
    start, clause = [pair for pair in clauses(words) if pair[0] <= place][-1]
    before, earlier = _tokens(clause[: place - start][-120:])
    after, later = _tokens(clause[place - start + 1 :][:120])
    if {"NOT", "HEDGE", "IF"} & set(earlier[-6:]) or "NOT" in earlier + later[:4] or _NOT_ASSERTED.search(clause):
        return set()
    if not {"WILL", "CAN", "VOW", "AGREE", "PAY"} & {*earlier[-8:], *later[:5]} or _PASSED_OVER & set(before[-2:]):
        return set()
    if "BUSY" in earlier[-6:] + later[:3] or re.match(r".{0,30}\b(?:which|that) \w+ not\b", words[place:]):
        return set()
    if words.startswith(">") or "locally" in before or clause.endswith("?"):
        return set()
    cues = {"bias", *_in_order([*earlier[-7:], "¤", *later[:5]], 2)}
    cues |= {f"<{cue}" for cue in (*before[-5:], *earlier[-9:])} | {f">{cue}" for cue in (*after[:4], *later[:7])}
    cues |= {f"<<{' '.join(earlier[-size:])}" for size in (1, 2)} | {f">>{' '.join(later[:size])}" for size in (1, 2)}
    is_firm = not {"NOT", "HEDGE", "BUSY"} & {*earlier, *later}
    cues |= {f"firm={is_firm} {name}" for name in (*earlier[-6:], *later[:4], "") if name.isupper() or not name}
    return cues | {f"rest {name}" for name in _tokens(words[start + len(clause) :][:120])[1] if name.isupper()}


def of_a_citation(clause: str, names_new_terms: bool) -> set[str]:
    """New terms are neither side's offer. There are no cues without a source, or in talk of the speaker's budget."""
    words, classes = _tokens(clause)
    if not _SOURCE.search(" ".join(classes)) or _OWN.search(clause) or _NOT_ASSERTED.search(clause):
        return set()
    claim = next((at for at, name in enumerate(classes) if name in ("HAS_BID", "¤")), len(classes))
    if {"HEDGE", "IF"} & set(classes[:claim]) or _DENIALS & set(words[:claim]):
        return set()
    if not names_new_terms and not {"OTHER", "PARTY"} & set(classes):
        return set()
    is_firm = not {"NOT", "HEDGE", "IF", "MARKET"} & set(classes)
    state = f"firm={is_firm} new={names_new_terms}"
    marks = {name for name in classes if name.isupper()}
    return {"bias", state, f"new={names_new_terms}", *_of_text(words, classes), *(f"{state} {name}" for name in marks)}
