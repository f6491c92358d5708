"""What a speaker does with a figure, told from the words on either side of it. Prices and starts share these cues."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

_REACH = 110
"""No cue lies further from its figure, which keeps the reading of a long sentence linear."""


class Stance(Enum):
    RULED_OUT = auto()
    """Refused, somebody else's, past, or no terms at all."""
    BUDGET = auto()
    """What the speaker has to spend, which is no offer to spend it."""
    NAMED = auto()
    """With no cue either way."""
    BOUND = auto()
    """The furthest that the speaker will go."""
    POSSIBLE = auto()
    """Said to suit the speaker."""
    ASKED = auto()
    """Put to the other side."""
    OFFERED = auto()
    AGREED = auto()


class Figure(NamedTuple):
    terms: Any
    stance: Stance
    quote: str


class Context(NamedTuple):
    """In lower case, with contractions spelt out and `#` for any other figure."""

    before: str
    """From the start of the clause."""
    after: str
    """To the end of the clause."""
    earlier: str
    """All within reach before the figure."""
    later: str
    is_question: bool


def wrapped(pattern: str) -> re.Pattern[str]:
    """A pattern that may be broken over lines. All spaces count but each line's first four."""
    return re.compile(pattern.replace("\n    ", ""))


_SPELLINGS = {"can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not"}
_SPELLINGS |= {"n't": " not", "'ll": " will", "'d": " would", "'m": " am", "'re": " are", "'ve": " have", "'s": " is"}
_SPELLINGS |= {"let's": "let us", "lets": "let us", "im": "i am", "ill": "i will", "ive": "i have", "u": "you"}
_SPELLINGS |= {"thats": "that is", "its": "it is", "dont": "do not", "doesnt": "does not", "okay": "ok"}
_SHORTENED = re.compile(
    r"\b(?:can'?t|cannot|won'?t|let'?s|im|ill|ive|u|thats|its|dont|doesnt|okay)\b|n't\b|'(?:ll|d|m|re|ve)\b|"
    r"(?:(?<=\bit)|(?<=that)|(?<=here)|(?<=what)|(?<=he))'s\b"
)
_FILLER = re.compile(
    r"\b(?:really|actually|truly|honestly|definitely|certainly|absolutely|simply|just|quite|also|probably|perhaps|"
    r"gladly|happily|now|still|please|officially|formally|tentatively|respectfully|currently|possibly|"
    r"maybe|specifically|strictly|initially|already|even(?= (?:be|better))),? "
)
_CLAUSE_END = re.compile(
    r"(?<!final)(?<!simple)(?<!absolute)(?<!last),(?!\d)|[;!?()—–](?!\d)|\.(?: |$)| - |\b(?:but|however|"
    r"so(?! far)|because|although|though|while|whereas|otherwise|"
    r"since|which)\b|\b(?:and|(?<!low )(?<!high )(?<!far )as|then)(?= (?:i|we|you|he|she|it|they|would|"
    r"will|can|could|am|is|propos\w+|suggest\w*)\b)"
)
_BLANKED = re.compile(r"\(\0+\) ?|,? ?\b(?:on|for) \0[\0, ]*(?<![, ])|,? ?\0[\0, ]*(?<![, ])")
_TURN = re.compile(r"\b(?:but|however)\b|;")
_JOINS = re.compile(r"(?: ?\([^()]{0,40}\))?[ ,;()]*(?:(?:or|and|to|/|[-–])[ ,]*)?(?:(?:at|from|on|even) )*")

NOT = wrapped(
    r"""\b(?:not|never|no way|no longer|unable|unwilling|neither|nor|impossible|refuse|decline|declining|reject\w*|
    pass on|turn down|instead of|rather than|withdraw\w*|retract(?:s|ed|ing)?)\b"""
)
SUPPOSED = wrapped(
    r"""\b(?:hypothetical\w*|suppos(?:e|ing)|imagine|in theory|theoretically|even if|even at|wish(?! to)|if only|
    (?:would|could|might)(?: you)? have (?:\w+ed|paid|done|taken|gone|been)|if (?:i|we|it) (?:had|were)|had (?:i|we|
    you)|for example|for instance|if (?:i|we) (?:said|told))\b"""
)
_HABITUAL = wrapped(r"\b(?:normally|usually|typically|ordinarily|last (?:time|year|month|week))\b")
CONDITION = wrapped(
    r"""\b(?:if|unless|provided|providing|as long as|so long as|once|assuming|on condition|subject to|pending|
    before (?:i|we)|until|whether|only (?:when|with|after))\b"""
)
PUTS_FORWARD = wrapped(
    r"""\b(?:(?:how|what) (?:about|bout|abt)|hows|what (?:do|would) you (?:say|think)|how (?:does|would|is)|
    let us(?! know)|propos(?:e|ing)|suggest(?:ing)?|counter(?:ing)?|(?:stick|sticking|stay|staying|hold|holding|stand|
    standing)(?: firm)? (?:at|with|to|by)|insist\w*|shall we|why do not we)\b"""
)
ASKS = wrapped(
    r"""\b(?:(?:would|could|can|will|are|do) (?:you|we)|(?:could|can|may) i|any chance|any way|(?:would|
    is) it (?:be )?(?:possible|ok)|if (?:you|we) (?:can|could|would|will|are))\b"""
)
AGREES = wrapped(
    r"""\b(?:(?:i|we|and)(?: will| would like to| have| hereby| do)? (?:accept|agree)(?:e?d)?|accepts|has accepted|
    (?:am|are|is) (?:accepting|agreeing)|accept(?:ing)? your offer|(?:happy|glad|pleased|delighted|decided|
    going) to (?:accept|agree|confirm)|^accept(?:ed|ing)|^agreed|^sold(?= at)|(?:^|have a |got a |is a |
    yourself a )deal(?= at| for|:))\b"""
)
IS_AGREED = wrapped(r"^ (?:it is(?! not| too| a)|is (?:a deal|accepted|agreed|confirmed|booked))\b")
SUITS = wrapped(
    r"""^ (?:[\w#'-]+ ){0,6}?(?:works?|suits?|fits|(?:is|are|sounds?|seems?|be|looks?) (?:like )?(?:a |very |more than |
    much |even )?(?:good|great|fine|fair|ok|perfect|acceptable|reasonable|doable|(?:more )?convenient|ideal|better|best|
    manageable|possible|feasible))\b"""
)


def is_supposed(earlier: str) -> bool:
    """In "I wish I could, but I can do #", the wish ends at the "but"."""
    return bool(SUPPOSED.search(_TURN.split(earlier)[-1]) or _HABITUAL.search(_CLAUSE_END.split(earlier)[-1]))


def without_fillers(text: str) -> str:
    """In lower case, with short forms and chat spellings written out, and without words such as "really"."""
    return _FILLER.sub("", _SHORTENED.sub(lambda short: _SPELLINGS[short[0]], text.lower()))


def stances(sentence: str, spans: Sequence[tuple[int, int]], judge: Callable[[Context], Stance]) -> Iterator[Stance]:
    """One for each figure of a plain sentence. Figures joined as in "2, 3 or 4" are judged as one."""
    edges = [0, *(edge for span in spans for edge in span), len(sentence)]
    gaps = [
        without_fillers(_BLANKED.sub("", sentence[start:end]))
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    text, places, sizes = gaps[0], list[int](), list[int]()
    for index, gap in enumerate(gaps[1:]):
        is_a_change = gaps[index].startswith(" to ") and gaps[index - 1].endswith("from ")
        if index and _JOINS.fullmatch(gaps[index]) and not is_a_change:
            text = text[: places[-1]]
            sizes[-1] += 1
            gap = gap.removeprefix(")")
        else:
            places.append(len(text))
            sizes.append(1)
        text += f"#{gap}"
    is_question = "?" in sentence[-3:]
    for at, size in zip(places, sizes, strict=True):
        earlier, later = text[max(0, at - _REACH) : at], text[at + 1 : at + _REACH]
        before, after = _CLAUSE_END.split(earlier)[-1].lstrip(), _CLAUSE_END.split(later, 1)[0]
        yield from [judge(Context(before, after, earlier, later, is_question))] * size
