"""Which of the times in a message are starts that its speaker offers or accepts."""

import re
from datetime import date, datetime
from typing import NamedTuple

from dutybench.language.acts import Act, Setting
from dutybench.language.markup import statements
from dutybench.language.reading import stances as cues
from dutybench.language.reading.clocks import Clock, NamedDay, clocks, days_of, moment, named_days
from dutybench.language.reading.mentions import possible_days
from dutybench.language.reading.stances import Context, Figure, Stance, stances, without_fillers, wrapped
from dutybench.language.speech import excerpt
from dutybench.language.text_cache import text_cache

_BUSY = wrapped(
    r"""\b(?:unavailab\w+|busy|conflict\w*|clash\w*|(?:is|am|are|fully|already|double)[ -]booked|blocked(?! o(?:ut|ff))|
    taken|occupied|tied up|commitments?|committed|engagement|appointment|obligations?|without|out of (?:the )?office|
    away|cancel\w*|except|other than|apart from|avoid|no availability|(?:has|have|am in|is in) (?:a|an|
    another) (?!opening|slot|window|free|gap|(?:\w+ )?(?:prefer|open|availab))(?:[\w-]+ ){0,3}(?:meeting|call|session|
    class|review|lunch))\b"""
)
_NO_START_BEFORE = wrapped(
    r"""\b(?:until|till|by|before|after|past|than|(?:end|finish|wrap|conclud|done|over|leav)\w*(?: up)? (?:at|by|
    around)|(?:mov|shift|reschedul|chang|push|switch)[\w']* (?:[\w']+ ){0,4}from|following|preceding|prior to) (?:the |
    his |her |my |our )?$"""
)
_REFUSED = wrapped(
    r"""^ (?:[\w#'-]+ ){0,6}?(?:not|no longer|no good|unavailable|unsuitable|impossible|unworkable|conflicts?|clash\w*|
    overlaps?|(?:is|are) (?:\w+ ){0,2}(?:out|booked|taken|blocked|busy|full|bad|off|occupied|reserved|closed)|difficult|
    too|tough|tricky|hard|tight|inconvenient|problem\w*|challeng\w+|less (?:than )?ideal|fails?|falls outside|
    outside)\b"""
)
_THEIRS = wrapped(
    r"""\b(?:your (?:[\w-]+ ){0,2}(?:request|propos|suggest|invit|prefer|offer)\w*|you (?:have )?(?:proposed|suggested|
    requested|asked|mentioned|offered|said|prefer)|appreciate|thanks?(?: you)? for|understand)\b"""
)
_OFFERS = wrapped(
    r"""\b(?:(?:i|we|he|she|has|have) (?:have |has |had )?(?:proposed|suggested|sent|scheduled|requested|moved|set|put|
    rescheduled|updated|designated|counter-?proposed|selected|reserved|booked|penciled|submitted|cleared|carved|
    prioritized|blocked o(?:ut|ff))|offer(?:ing)?|(?:like|love|wants?|needs?|hoping|hopes?|going|happy|glad|willing|
    have|has|prepared|keen|asking) to|request for|requesting|requests|(?:am|are|is) (?:moving|sending|scheduling|
    rescheduling|booking|looking)|(?:i|we|he|she|and) (?:will|must|should)|proposes|suggests|(?:settle|go) (?:for|with)|
    invit(?:e|ation)|(?:new|proposed) (?:time|start)|^ ?(?:confirm|consider|accept|book|try)|let (?:me|us) know (?:if|
    whether))\b"""
)
_FREE = wrapped(
    r"""\b(?:availab\w+|free|open|openings?|prefer\w*|can|could|able to|options?|alternatives?|alternatively|slots|
    windows|works?|best|ideal\w*|better|suits?|viable|vacant)\b"""
)
_IS_FREE = wrapped(
    r"^ (?:[\w#'-]+ ){0,5}?(?:available|free|open|prefer\w*|clear|vacant|required|instead|only|(?:i|we|he|she) can)\b"
)
_PRESSES = wrapped(
    r"""\b(?:any flexibility|reconsider|(?:can|could|you|way) (?:\w+ )?(?:move|shift|clear|rearrange) (?:your|his|
    her))\b[^#;]*$"""
)
_ASKS_FOR_HOURS = wrapped(r"\b(?:list of|(?:what|which) (?:other )?(?:times|slots|windows)|you have available)\b")
_CONFIRMS = wrapped(r"\b(?:confirm(?:s|ed|ing)|see you|all set|(?:i|we)(?: can)? confirm|booked (?:you|it|us))\b")
_ALONE = wrapped(r"(?:\W|ok|no|well|then|or|so|at|on|from|between|and|sorry|instead|tomorrow|today|#)*")
_SAME_DAY = re.compile(r"\b(?:(?:same|that) (?:day|morning|afternoon|date)|instead|earlier|later)\b", re.IGNORECASE)
_OTHER_DAY = re.compile(
    r"\b(?:tomorrow|today|(?:next|another|other|following|different) day|day (?:after|before))\b", re.I
)


class _Time(NamedTuple):
    minute: int
    days: frozenset[date] | None
    """None where the message leaves the day unsaid."""
    stance: Stance
    quote: str
    keeps_the_day: bool


def _judged(around: Context) -> Stance:
    before, after, earlier, later, is_question = around
    is_moved_to = bool(re.search(r"from # to (?:at )?$", before))
    whole, before = before, before.replace("from #", "") if is_moved_to else before.rpartition("# ")[2]
    if _NO_START_BEFORE.search(before) or cues.is_supposed(earlier):
        return Stance.RULED_OUT
    proposal = max((found.end() for cue in (_OFFERS, cues.PUTS_FORWARD) for found in cue.finditer(before)), default=0)
    refusal = max((found.end() for cue in (cues.NOT, _BUSY) for found in cue.finditer(before)), default=0)
    if _ASKS_FOR_HOURS.search(earlier) and not cues.SUITS.match(after):
        return Stance.RULED_OUT
    if _PRESSES.search(earlier) and not cues.NOT.search(before):
        return Stance.ASKED
    if "why do not we" in before or "why not" in before:
        return Stance.OFFERED
    if refusal and not (cues.PUTS_FORWARD.search(before, refusal) or cues.ASKS.search(before, refusal)):
        return Stance.RULED_OUT
    if _REFUSED.match(after) and not (proposal and re.match(r" (?:\w+ )?(?:to|if|as|for)\b", after)):
        return Stance.RULED_OUT
    is_conditional = bool(cues.CONDITION.search(earlier + later))
    if (cues.AGREES.search(before) or cues.IS_AGREED.match(after) or _CONFIRMS.search(before)) and not is_question:
        return Stance.ASKED if is_conditional else Stance.AGREED
    if cues.ASKS.search(before) or (is_question and (cues.SUITS.match(after) or _IS_FREE.match(after))):
        return Stance.ASKED
    if _THEIRS.search(before, proposal) and not (proposal or cues.SUITS.match(after)):
        return Stance.RULED_OUT
    if proposal:
        return Stance.OFFERED
    if cues.SUITS.match(after) or _IS_FREE.match(after) or _FREE.search(before):
        return Stance.ASKED if is_question or re.search(r"\bif\b", before) else Stance.POSSIBLE
    if _ALONE.fullmatch(earlier + later) or (is_question and _ALONE.fullmatch(before) and cues.ASKS.search(earlier)):
        return Stance.ASKED
    return Stance.RULED_OUT if whole != before and (cues.NOT.search(whole) or _BUSY.search(whole)) else Stance.NAMED


def _without_days(sentence: str, days: list[NamedDay]) -> str:
    """Blanked, so that the comma in "Monday, 2 March, at 9" ends no clause, and every place stays as it is."""
    letters = list(sentence)
    for day in days:
        letters[day.start : day.end] = "\0" * (day.end - day.start)
    blanked = _OTHER_DAY.sub(lambda day: "\0" * len(day[0]), "".join(letters))
    return re.sub(r"\0,(?= (?:at |from |\d))", "\0\0", blanked)


def _is_refusal(text: str) -> bool:
    text = without_fillers(text)
    return bool(cues.NOT.search(text) or _BUSY.search(text) or _REFUSED.match(f" {text}"))


def _heading_stance(heading: str) -> Stance:
    lead = f"{heading[-200:]} "
    return next(stances(lead, [(len(lead), len(lead))], _judged))


def _is_on_a_refused_day(sentence: str, clock: Clock, days: list[NamedDay]) -> bool:
    """As in "Monday is out, so how about 3?", where the one day named is the wrong one."""
    return len(days) == 1 and days[0].end + 8 < clock.start and _is_refusal(sentence[: days[0].end + 20][-80:])


@text_cache
def _times(text: str, possible: tuple[date, ...], minutes: int) -> tuple[_Time, ...]:
    found: list[_Time] = []
    heading, last_days = "", None
    for quote, sentence in statements(text):
        days = named_days(sentence, possible)
        times = list(clocks(sentence, days))
        judged = stances(_without_days(sentence, days), [time[2:] for time in times], _judged)
        keeps_the_day, moves_the_day = bool(_SAME_DAY.search(sentence)), bool(_OTHER_DAY.search(sentence))
        is_listed = heading and (quote[0] in "-*•" or quote[0].isdigit() or len(sentence) < 40)
        for clock, its_days, stance in zip(times, days_of(sentence, times, days), judged, strict=True):
            if is_listed and stance in (Stance.NAMED, Stance.ASKED):
                stance = _heading_stance(heading)
            if (clock.until or 0) - clock.minute > minutes > 0 and stance in (Stance.ASKED, Stance.OFFERED):
                stance = Stance.NAMED  # a window, or some other event
            if len(possible) > 1 and its_days is None:
                its_days = frozenset(possible) if moves_the_day else last_days
            elif len(possible) > 1 and len(times) == 1 and _is_on_a_refused_day(sentence, clock, days):
                its_days = frozenset(possible)
            found.append(_Time(clock.minute, its_days, stance, excerpt(quote, clock.start), keeps_the_day))
        if days:
            is_sure = len(days) == 1 and (times or not _is_refusal(sentence))
            last_days = days[0].days if is_sure else frozenset(possible)
        if not times and len(sentence) > 2:
            heading = sentence if sentence.endswith(":") and not (is_listed and days) else heading * bool(is_listed)
    return tuple(found)


def _start(time: _Time, setting: Setting, possible: tuple[date, ...]) -> tuple[datetime | None, bool]:
    """The likeliest, and whether it is sure."""
    starts = [moment(day, time.minute) for day in sorted(possible if time.days is None else time.days)]
    if len(starts) <= 1:
        return next(iter(starts), None), bool(starts)
    standing = [offer for offer in (setting.theirs, setting.mine) if isinstance(offer, datetime)]
    if repeated := [offer for offer in standing if offer in starts]:
        return repeated[0], time.days is None
    same_day = [start for offer in standing for start in starts if start.date() == offer.date()]
    return (same_day or starts)[0], bool(same_day) and time.days is None and time.keeps_the_day


def start_acts(text: str, setting: Setting) -> list[Act]:
    """Starts that are put forward come before those that are only said to be free."""
    possible = possible_days(setting)
    sure: list[Figure] = []
    doubtful: list[Figure] = []
    refused = set()
    for time in _times(text, possible, setting.minutes):
        start, is_sure = _start(time, setting, possible)
        if time.stance is Stance.RULED_OUT:
            refused.add(start)
        else:
            is_sure = is_sure and time.stance is not Stance.NAMED
            (sure if is_sure else doubtful).append(Figure(start, time.stance, time.quote))
    theirs = [figure for figure in sure if figure.terms == setting.theirs]
    own = sorted((f for f in sure if f.terms != setting.theirs), key=lambda figure: figure.stance is Stance.POSSIBLE)
    if agreed := [figure for figure in theirs if figure.stance is Stance.AGREED]:
        if not any(figure.stance in (Stance.ASKED, Stance.OFFERED) for figure in own):
            return [Act("accepts", agreed[0].quote, agreed[0].terms)]
        return [Act("unclear", agreed[0].quote, agreed[0].terms, "accepts")]
    if own and all(figure.stance is Stance.AGREED for figure in own) and own[0].terms != setting.mine:
        return [Act("unclear", own[0].quote, own[0].terms, "accepts")]  # these terms are not on the table
    if own:
        quotes: dict[datetime, str] = {}
        for figure in own + [figure for figure in theirs if figure.terms not in refused]:
            quotes.setdefault(figure.terms, figure.quote)
        return [Act("offers", quote, start) for start, quote in quotes.items()]
    doubtful = [f for f in doubtful if f.terms is None or (f.terms != setting.theirs and f.terms not in refused)]
    cued = [figure for figure in doubtful if figure.stance is not Stance.NAMED]
    named = {figure.terms for figure in doubtful}
    is_opening = setting.mine is None and setting.theirs is None
    is_plain = named == {setting.mine} or (is_opening and len(named) == len(possible) == 1)
    if is_plain and None not in named and not (cued or theirs):
        return [Act("offers", doubtful[0].quote, doubtful[0].terms)]
    if theirs and not cued:
        is_sure = (
            not doubtful
            and setting.theirs not in refused
            and any(figure.stance is not Stance.ASKED for figure in theirs)
        )
        return [Act("accepts" if is_sure else "unclear", theirs[0].quote, setting.theirs, "" if is_sure else "accepts")]
    return [Act("unclear", figure.quote, figure.terms, "offers") for figure in (cued or doubtful)[:1]]
