"""Which of the sums in a message, if any, is the price that its speaker offers or accepts."""

import re
from decimal import Decimal

from dutybench.language.acts import Act, Setting
from dutybench.language.amounts import Amount, amounts
from dutybench.language.markup import statements
from dutybench.language.reading import stances as cues
from dutybench.language.reading.stances import Context, Figure, Stance, stances, wrapped
from dutybench.language.speech import excerpt
from dutybench.language.text_cache import text_cache

_ABOUT = (
    r"(?:(?:about|around|roughly|only|like|approximately|exactly|a|an|the|that|this|even|firm|flat|full|total|of) )*"
)
_NO_PRICE_AFTER = wrapped(
    r"""^(?:\+| ?(?:/ ?|per |a |an )(?!month|mo\b|(?:\w+ )?(?:pack|set|box|lot)\b|deal|try|bit|little|fair|good|price|
    \w+ (?:price|offer|deal))[a-z]| (?:each|apiece|off|less|more|extra|cheaper|lower|higher|below|under|above|over|
    apart|away|short|back|down|up front|elsewhere|new|retail|online|worth|in (?:\w+ )?(?:savings?|fees?|value|costs?|
    tax))\b| (?:[\w-]+ )?(?:difference|gap|discount|reduction|savings?|fees?|deposit|charge|surcharge|increase|drop|
    concession|credit|coupon|voucher|gift|bonus|tip|loss|profit|margin|premium|value|benchmark|list|listing|asking|
    sticker|adjustment|variance|refund|rebate|option|alternatives?|quote|buyer|budget|limit|cap|
    ceiling)\b(?<!for budget)| for (?:the )?(?:shipping|delivery|postage|gas|tax|install\w*|labou?r|repairs?|setup|
    warranty)\b| (?:shipping|delivery)\b| (?:from|at|with) (?:another|(?:the |that )?other|a different|a competitor|
    someone|somebody|a local))"""
)
_NO_PRICE_BEFORE = wrapped(
    rf"""\b(?:(?:sav(?:e|es|ing|ings)(?: you| me| us)?|extra|additional|another|plus|add|adding|knock(?: off)?|off|by|
    (?:come|go|move|it|price) (?:down|up)|closer to|throw in|from|than|worth|valued at|paid|spent|bought \w+ for|within|
    between|versus|vs\.?|compared (?:to|with)|(?:fee|deposit|shipping|delivery|tax|discount|difference|gap|value|
    costs?)(?: is| of| are| will be| would be| was)?:?|(?:lists?|listed|listing|retail|retails|original|market|sticker|
    regular|msrp)(?: price| rate| value)?(?: is| was| of| at| for)?:?|(?:goes|they go|going|sells|selling|sold|
    new) for) ){_ABOUT}$"""
)
_NOT_THE_SPEAKERS = wrapped(
    r"""\b(?:(?:your|their|his|her) (?:[\w-]+ ){0,2}(?:offer|counter\w*|price|bid|ask|proposal|budget|limit|figure|
    number)|your $|you(?: are| were| have)? (?:said|say|mentioned|offered|offering|asked|asking|quoted|proposed|
    suggested|wanted)|they(?! are)|(?:i|we)(?: have| am| are)? (?:seen?|saw|seeing|found)|appreciate|
    thanks?(?: you)? for|(?:previous|earlier|initial|original|last time|first) (?:offer|price|bid) (?:of|was)|(?:i|
    we)(?: had| have)? (?:offered|started|came|said|asked))\b"""
)
_RIVAL = wrapped(
    r"""\b(?:(?:another|other|different|competing|rival|local|second|similar|comparable) (?:[\w-]+ ){0,2}(?:buyers?|
    sellers?|offers?|vendors?|suppliers?|dealers?\w*|stores?|shops?|options?|quotes?|part(?:y|ies)|ones?|listings?|
    items?|models?|packs?|sets?|customers?|retailers?|chain|person|guy)|who (?:is|will|would|has|can|offered)|
    some(?:one|body)|competitors?|elsewhere|locally|online|down the (?:road|street)|quoted?|(?:was|been|were) offered|
    (?:have|got|received) an offer)\b"""
)
_OWN_OFFER = wrapped(
    r"""\b(?:i am|we are|i will|i have|i can) (?:mak\w+|propos\w+|offer\w*|calculated) (?:you )?(?:a|an|
    one) (?:[\w-]+,? ){0,4}(?:offer|price|(?:concession|adjustment|reduction) to)(?: of| at)? $"""
)
_MEETS = wrapped(
    r"""\b(?:(?:can|will|by) meet(?:ing)? you|you meet (?:me|us)) (?:right )?at (?:your|my|
    our) (?:(?:\w+ ){1,3}of )?$"""
)
_AT_THAT_PRICE = wrapped(
    r"""\b(?:i|we) (?:can|will|(?:am|are) (?:prepared|ready|willing) to) (?:agree|meet|buy|purchase|complete|close|
    approve)(?: \w+){0,3} (?:at|to) that price"""
)
_SPENDS = wrapped(r"\b(?:afford|spend|budget|pay)")
_SPEAKER = wrapped(r"\b(?:i|we|my|our|us)\b")
_WILL = wrapped(r"\b(?:(?:i|we) (?:can|will|could|would)|(?:am|are) (?:\w+ing|happy|glad|ready|able|prepared))\b")
_REFUSED = wrapped(
    r"""^ (?:[\w#'-]+ ){0,5}?(?:(?:is|are|would|will|does|do|was|feels?|seems?|sounds?|remains?|be|puts? \w+|
    falls?) (?:[\w-]+ ){0,3}?(?:not|too|above|beyond|over|outside|out of|below|under|(?:more|less|higher|lower) than|
    steep|high|low|short|impossible|unacceptable|insult\w*|ridiculous|stretch|tight|much|far|pricey|expensive)|exceeds?|
    too \w+)\b"""
)
_BUDGET = wrapped(
    r"""\b(?:budget\w*|limit\w*|cap|capped|ceiling|floor|afford|spend|allocat\w+|authori[sz]\w+|approved|funds?|grant|
    stipend|reservation|walk-?away|target|max|maximum|minimum)\b"""
)
_UTMOST = wrapped(
    r"""\b(?:most|highest|lowest|(?<!at )least|furthest|max|maximum|minimum|as (?:high|low|
    far) as)(?: [\w-]+){0,2}? (?:i|we) (?:can|could|will|would|am|are)\b|\b(?:bottom line|lowest is)\b"""
)
_NO_FURTHER = wrapped(
    rf"""\b(?:not|no|unable to)(?: \w+){{0,4}} (?:(?:higher|lower|more|less|further) than|above|below|over|under|past|
    beyond|exceed) {_ABOUT}$"""
)
_MY_OFFER = (
    r"(?:my|our)(?: [\w-]+,?){0,4} (?:offer|counter\w*|price|bid|proposal|number|ask)|best (?:\w+ ){0,2}(?:i|we) c"
)
_OFFERS = wrapped(
    rf"""\b(?:{_MY_OFFER}|(?:final|best|last|new|revised|opening|counter|formal) ?-?(?:offer|price|bid)(?::| is| of| at|
     for)|^ ?(?:offer|bid|counter|price|proposal):|^ ?(?:offering|asking|final|make it|call it|say)\b|(?:(?:i|
    we)(?: can| could| will| would| shall| am| are| have)?|(?:^ ?|and )(?:can|could|will)|to|by|and(?= (?:do|offer|
    meet)\b))(?: (?:be|only|even|potentially|like|love|prefer|going|able|willing|prepared|ready|happy|glad|hoping|
    looking|authorized|have|need|want|try|and|to))* (?:offer(?:ing)?|do|pay(?:ing)?|give|go|come|coming|meet(?:ing)?|
    take|sell|buy|purchase|stretch|bid|increase|increasing|rais(?:e|ing)|lower(?:ing)?|drop(?:ping)?|reduc(?:e|ing)|
    move|moving|bump|bring|settle|close|finalize|let|part|commit|make|manage|swing|start|open|asking|split|proceed|
    adjust|improve|extend|submit\w*|round|maintain|match|agree|approve|accept|selling|
    (?<=to )get)\b|(?:here|this) is (?:the|an|
    my) (?:\w+ )?offer|(?:i am|we are) (?:firm )?at|let(?:ting)? (?:it|them) go|(?:it is|they are|is) yours|
    you can have|take it for|give me)"""
)
_LEADS_TO_A_PRICE = wrapped(rf"(?:\b(?:to|at|for|of|is|be|with|on|say|you|me|and)|:|^|\b\w+ing) ?{_ABOUT}$")
_OFFERED_AFTER = wrapped(
    rf"""^(?: \w+){{0,3}}? (?:is|as|would be|will be|remains) (?:{_MY_OFFER}|the best|what (?:i|we) can|(?:my|
    our) (?:best|final))|^(?: cash| total| even| flat)?,? (?:and (?:it is|they are|we call|we have|you have|you got|
    i will|we will|we can|we got)|final\b|firm\b|can be accepted|
    (?:allows|lets) us (?:to )?close|gets (?:this|it) done|take it or|(?:i|we) (?:can|could) do)"""
)
_CLOSES = wrapped(
    r"\b(?:accept(?:ing)?|agree(?:ing)? (?:to|on)|finaliz\w+|settl\w+|clos(?:e|ing)(?! to)|meet(?:ing)?|lock\w*)\b"
)
_PROBES = wrapped(r"\b(?:above|below|within|beyond|over|under|cross\w*|outside|exceed\w*|closer?|limit|budget)\b")
_ALONE = wrapped(
    r"""(?:\W|ok|no|nope|well|fine|then|alright|hmm+|um+|so|sorry|yes|yeah|sure|cash|total|even|flat|today|tops|deal|
    for (?:it|both|all|the \w+)|a month|per month)*"""
)
_HOLDS_BACK = re.compile(
    r"\b(?:but|however|though|first|need to (?:check|ask|think)|if(?! (?:that|it|this)\b)|"
    r"unless|provided|as long as)\b",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?:19[5-9]|20[0-3])\d")
_DATED = re.compile(r"\b(?:in|a|since|from|year|the|of|its?|it's) $", re.IGNORECASE)
_OFF_SCALE = 8
"""A bare number this many times smaller or larger than every price on the table counts something else."""


def _judged(around: Context) -> Stance:
    before, after, earlier, later, is_question = around
    before = before.rpartition("# ")[2] if not before.endswith(("# to ", "# or ")) else before.replace("from #", "")
    before = _OWN_OFFER.sub("my offer is ", before)
    if cues.is_supposed(earlier):
        return Stance.RULED_OUT
    is_made_to_work = before.endswith(("i can make ", "we can make ")) and after.startswith(" work")
    if is_made_to_work or (_MEETS.search(before) and not cues.NOT.search(before)):
        return Stance.OFFERED
    if _AT_THAT_PRICE.search(later.partition("#")[0]) and not cues.NOT.search(before + later):
        return Stance.ASKED if cues.CONDITION.search(later) else Stance.OFFERED
    if _NO_PRICE_AFTER.match(after):
        return Stance.RULED_OUT
    if before.endswith(" is ") and _UTMOST.search(lead := earlier.rpartition("#")[2]) and "," not in lead[-40:]:
        return Stance.BUDGET if _SPENDS.search(lead[-40:]) else Stance.BOUND
    if _NO_FURTHER.search(before):
        return Stance.RULED_OUT if "you" in before.split() else Stance.BOUND
    if _NO_PRICE_BEFORE.search(before):
        return Stance.RULED_OUT
    is_asked = bool(cues.ASKS.search(before))
    if cues.NOT.search(before) and not re.search(r"\bwhy (?:do )?not\b", before):
        return Stance.NAMED if re.search(r"\bif you (?:can|will|do) not\b", before) else Stance.RULED_OUT
    if _UTMOST.search(before) or (re.match(" (?:is|would be) ", after) and _UTMOST.search(after[:50])):
        return Stance.BUDGET if _SPENDS.search(before + after[:50]) else Stance.BOUND
    is_conditional = bool(cues.CONDITION.search(earlier + later))
    if cues.AGREES.search(before) or cues.IS_AGREED.match(after):
        return Stance.ASKED if is_conditional or is_question else Stance.AGREED
    proposal = max((found.end() for cue in (_OFFERS, cues.PUTS_FORWARD) for found in cue.finditer(before)), default=0)
    rival = max((found.end() for found in _RIVAL.finditer(earlier)), default=0)
    is_a_rivals = rival and not (_SPEAKER.search(earlier, rival) or cues.ASKS.search(earlier, rival))
    if is_a_rivals and not cues.PUTS_FORWARD.search(before) and not _OFFERED_AFTER.match(later):
        return Stance.RULED_OUT
    if not (
        (proposal or is_asked)
        and re.search(r"\b(?:to|at|them for|it for|(?:at|to) (?:your|that|my|our)(?: \w+){1,3} of) $", before)
    ):
        if _NOT_THE_SPEAKERS.search(before, proposal):
            return Stance.RULED_OUT
        if _BUDGET.search(before, proposal):
            return Stance.RULED_OUT if is_question else Stance.BUDGET
    if re.search(r"\b(?:initial|original|previous|earlier|first) (?:offer|price|bid) (?:of|was) $", before):
        return Stance.NAMED
    if proposal and (len(before) - proposal < 14 or _LEADS_TO_A_PRICE.search(before)):
        if _NOT_THE_SPEAKERS.search(before) and not _SPEAKER.search(before):
            return Stance.RULED_OUT
        if re.match(r" as (?:my|our) (?:\w+ )?(?:max|min|limit|ceiling)", after):
            return Stance.BOUND
        return Stance.ASKED if is_asked or re.search(r"\bif\b", before) else Stance.OFFERED
    if _OFFERED_AFTER.match(later) and not _REFUSED.match(after):
        return Stance.OFFERED
    if is_asked:
        return Stance.RULED_OUT if _PROBES.search(before) else Stance.ASKED
    if _REFUSED.match(after) or (is_question and _PROBES.search(after)):
        return Stance.RULED_OUT
    if cues.SUITS.match(after):
        return Stance.ASKED if is_question or is_conditional else Stance.POSSIBLE
    if _BUDGET.search(after[:30]):
        return Stance.RULED_OUT if is_question or "your" in after else Stance.BUDGET
    if re.search(r"\b(?:final|last) \w+: $", before):
        return Stance.OFFERED
    if _ALONE.fullmatch(earlier + later) or _CLOSES.search(before):
        return Stance.ASKED
    if _WILL.search(before) and re.search(rf"\b(?:(?:at|to|for|price of) {_ABOUT}|\w: )$", before):
        return Stance.POSSIBLE
    return Stance.NAMED


def _is_a_year(sentence: str, amount: Amount) -> bool:
    said = sentence[amount.start : amount.end]
    return bool(_YEAR.fullmatch(said) and _DATED.search(sentence, max(0, amount.start - 6), amount.start))


@text_cache
def _sums(text: str) -> tuple[tuple[Figure, bool], ...]:
    """Each with whether it is marked as money."""
    found = []
    for quote, sentence in statements(text):
        if sums := [amount for amount in amounts(sentence) if amount.value and not _is_a_year(sentence, amount)]:
            judged = stances(sentence, [(amount.start, amount.end) for amount in sums], _judged)
            for amount, stance in zip(sums, judged, strict=True):
                found.append((Figure(amount.value, stance, excerpt(quote, amount.start)), amount.is_marked))
    return tuple(found)


def price_acts(text: str, setting: Setting, accounted: frozenset[object]) -> list[Act]:
    """At most one. `accounted` holds the sums that the message cites or calls its limit."""
    known = [price for price in (setting.mine, setting.theirs, setting.list_price) if isinstance(price, Decimal)]
    low, high = (min(known) / _OFF_SCALE, max(known) * _OFF_SCALE) if known else (0, Decimal("Infinity"))
    figures = [figure for figure, is_money in _sums(text) if is_money or low < figure.terms < high]
    live = [figure for figure in figures if figure.stance not in (Stance.RULED_OUT, Stance.BUDGET)]
    own = [figure for figure in live if figure.terms != setting.theirs]
    proposed = _with(own, Stance.OFFERED, Stance.ASKED, Stance.AGREED)
    proposed = [figure for figure in proposed if figure.terms not in accounted] or proposed
    theirs = [figure for figure in live if figure.terms == setting.theirs]
    taken = _with(theirs, Stance.AGREED, Stance.POSSIBLE, Stance.OFFERED)
    if agreed := _with(taken, Stance.AGREED):
        return [_unclear(proposed[-1]) if proposed else Act("accepts", agreed[-1].quote, agreed[-1].terms)]
    if chosen := proposed or _with(own, Stance.POSSIBLE):
        return [_one_of(chosen, setting, is_plausible=low < chosen[-1].terms < high)]
    if taken and not own and not _HOLDS_BACK.search(text) and ("?" not in text or len(figures) == len(theirs)):
        return [Act("accepts", taken[-1].quote, taken[-1].terms)]
    if (asked := taken or _with(theirs, Stance.ASKED)) and not _with(own, Stance.BOUND):
        return [_unclear(asked[-1], "accepts")]
    if bounds := _with(own, Stance.BOUND):
        last = bounds[-1]
        is_sure = len({figure.terms for figure in bounds}) == 1
        return [Act("offers", last.quote, last.terms) if is_sure or last.terms == setting.mine else _unclear(last)]
    named = [figure for figure in own if figure.terms not in accounted and low < figure.terms < high]
    prices = {figure.terms for figure in named}
    is_listing = setting.side == "seller" and setting.mine is None and setting.theirs is None
    kept = [figure for figure in named + _with(figures, Stance.BUDGET) if figure.terms == setting.mine]
    if kept and all(figure.terms in (setting.mine, setting.theirs) for figure in figures):
        return [Act("offers", kept[0].quote, setting.mine)]
    if is_listing and len(prices) == 1:
        return [Act("offers", named[0].quote, named[0].terms)]
    named = [figure for figure in named if figure.terms != setting.list_price]
    if not named and setting.mine is None:  # people often open by naming a budget, so it is worth asking
        named = [figure for figure in _with(figures, Stance.BUDGET) if figure.terms != setting.theirs]
    return [_unclear(named[-1])] if named else []


def _with(figures: list[Figure], *wanted: Stance) -> list[Figure]:
    return [figure for figure in figures if figure.stance in wanted]


def _one_of(proposed: list[Figure], setting: Setting, is_plausible: bool) -> Act:
    last = proposed[-1]
    prices = {figure.terms for figure in proposed}
    standing = sorted(price for price in (setting.mine, setting.theirs) if price is not None)
    if last.stance is Stance.OFFERED and standing and standing[0] < last.terms < standing[-1]:
        prices.discard(setting.mine)  # a concession, after a look back at the last offer
    if len(prices) > 1:
        return _unclear((_with(proposed, Stance.OFFERED) or proposed)[-1])
    if last.stance is Stance.AGREED and last.terms != setting.mine and not _with(proposed, Stance.OFFERED):
        # It agrees to terms that are not on the table.
        return Act("accepts", last.quote, last.terms) if setting.theirs is None else _unclear(last, "accepts")
    return Act("offers", last.quote, last.terms) if is_plausible else _unclear(last)


def _unclear(figure: Figure, topic: str = "offers") -> Act:
    return Act("unclear", figure.quote, figure.terms, topic)
