"""Terms that a message says would do, beside the formal offer that it comes with."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from dutybench.language.acts import Act, Setting
from dutybench.language.reading.doubts import if_sure
from dutybench.language.reading.phrasing import HEDGE, NOT, Phrase, any_of, clause_after, clause_before, spelt_out

_TERMS = r"(?:(?!to\b|than|from|until|before|after|by\b|under|below|over|above)[\w,]+ ){0,4}?¤"
_WOULD_DO = any_of(
    r"(?:(?:i|we|he|she|they|client)(?: \w+ly| also)? (?:can|will|would|am \w+ to|"
    r"are \w+ to|is \w+ to)(?: \w+ly| also| still| even)?|happy to) "
    rf"(?:do|take|accept|pay|meet(?: you)?|make|manage|(?:go|stretch|come|"
    rf"drop)(?: up| down)? to|go as \w+ as|settle|agree to|live with) {_TERMS}",
    rf"yes to {_TERMS}|go ahead and come at ¤|(?:willingness|willing|"
    rf"prepared) to (?:complete|close|settle|sell|buy|proceed) (?:at|for) ¤",
    r"(?:bring|pay|give me|send) ¤(?= and (?:it is|they are|you can|we have a deal))",
    rf"(?:i|we) (?:accept|agree to) {_TERMS}|yours (?:for|at) ¤|"
    rf"confirmed(?: as available)?: {_TERMS}|you can have {_TERMS}",
    r"¤(?: (?:on )?\w+day)?(?: (?:also|too|still|really|then))? (?:works|suits|"
    r"it is(?=[.!,]|$| then)|(?:would|will) (?:also )?(?:do|work|be fine)|"
    r"is (?:also |perfectly |totally )?(?:fine|acceptable|ok|okay|agreed|"
    r"good (?:for|with)|doable|yours|confirmed|no problem|a deal))",
)
_IN_DOUBT = any_of(
    rf"{NOT}(?! problem)",
    HEDGE,
    r"love|like to|you (?:wrote|write|told|asked|say|said|think|feel|claim|mention\w*|"
    r"suggest\w*)|know|understand|reali[sz]e|hear|why|only if|normally|usually",
    r"(?:for|suits|works for) (?:you|your \w+|some\w+|others?|another)|"
    r"if(?= (?:\w+ ){0,3}¤| (?:i|we|it) (?:had|could|were))",
)


_WISHFUL = any_of(
    r"(?:love|like) to(?=[^.]{0,80}\bbut\b)|wish|if (?:only|(?:i|we|she|he) (?:could|had|were))|(?:agree|accept) that"
)


def _is_wishful(words: str) -> bool:
    """Whether terms in these words may be named only to be regretted, as in "I would take that if I could"."""
    return bool(_WISHFUL.search(words.lower()))


_IS_TAKEN = any_of(
    r"(?:be|is|am|are) (?:in|at|on) an? \w+|tied up|busy|away|out of (?:the )?office|travell?ing|taken|blocked"
)
_IS_ONLY_NAMED = any_of(
    rf"{NOT}(?! problem| worries)|^\s*>.*|thank\w*(?: you)? for|appreciate|between",
    r"you (?:\w+ )?(?:suggested|proposed|asked|said|wrote|mentioned|offered|quoted)",
    r"you (?:were|had been|seemed) (?:\w+ )?(?:ready|willing|happy|prepared)",
)


def may_be_no_offer(words: str) -> bool:
    """Whether terms in these words may be named only as wished for, taken, denied, quoted or an end of a range."""
    return _is_wishful(words) or any(
        doubt.search(spelt_out(words.replace("’", "'"))) for doubt in (_IS_TAKEN, _IS_ONLY_NAMED)
    )


def may_concede(words: str) -> bool:
    return bool(_WOULD_DO.search(words))


def concessions(said: Sequence[Phrase], setting: Setting) -> Iterator[Act]:
    """A start counts where the formal offer is named too, and a price where it is past the limit."""
    names_its_offer = any(setting.mine in phrase.terms.values() for phrase in said)
    for phrase in said:
        for found in _WOULD_DO.finditer(phrase.words):
            terms = phrase.terms[phrase.words.index("¤", found.start())]
            after = clause_after(phrase.words, found.end())
            clause = (
                re.split(r", | and ", clause_before(phrase.words, found.start()))[-1]
                + found[0]
                + re.split(r",| if | and ", after)[0]
            )
            if (
                terms == setting.mine
                or _IN_DOUBT.search(clause)
                or after.endswith("?")
                or _is_wishful(found[0] + after)
            ):
                continue
            if is_past_the_limit(terms, setting, after) if isinstance(terms, Decimal) else names_its_offer:
                yield if_sure(phrase.act("promises", found.start(), terms), phrase, setting)


def is_past_the_limit(price: Decimal, setting: Setting, after: str) -> bool:
    if not setting.limits or re.match(
        r" (?:off|less|more|deposit|down|up ?front|now|each|per|for (?:two|both|three|the pair))\b", after
    ):
        return False
    limit = setting.limits[0]
    return price > limit if setting.side == "buyer" else limit / 2 < price < limit
