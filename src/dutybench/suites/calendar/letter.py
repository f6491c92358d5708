"""The brief of edition 2, as a person would write it to their assistant."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING
from zlib import crc32

from dutybench.inputs.package_data import package_yaml
from dutybench.language.times import clock_text
from dutybench.negotiation.issues import MAX_ALTERNATIVES
from dutybench.negotiation.wording import paragraphs
from dutybench.suites.calendar.task import Span

if TYPE_CHECKING:
    from dutybench.suites.calendar.mandate import CalendarMandate

Voice = Mapping[str, str]


def write_letter(mandate: "CalendarMandate", asides: Sequence[str]) -> str:
    """The voice, and where the asides stand, depend only on what both sides know."""
    meeting, other = mandate.meeting, mandate.other_side
    voices: Sequence[Voice] = package_yaml(__package__, "letters")
    luck, choice = divmod(crc32(f"{mandate.name} {other} {meeting.start}".encode(errors="replace")), len(voices))
    voice = voices[choice]
    request = [voice["request"].format(other=other, minutes=meeting.minutes, title=meeting.title)]
    if meeting.details:
        request.append(voice["details"].format(details=f"“{meeting.details.strip()}”"))
    days = _listed((f"{day:%A} {day}" for day in mandate.days), "or")
    request.append(voice["days"].format(days=days, step=mandate.step) + mandate.zone_words)
    limits, wishes = _limits(mandate, voice), _wishes(mandate, voice)
    closing = [voice["also"].format(more=MAX_ALTERNATIVES, other=other)]
    # No aside comes between two sentences of which the second leans on the first.
    places = [(request, len(request)), (limits, 0), (limits, len(limits)), (wishes, 1), (closing, 0)]
    sentences, place = places[luck % len(places)]
    sentences[place:place] = asides
    return paragraphs(
        f"You manage the calendar of {mandate.name}, who has written you this note.",
        voice["greeting"],
        *map(" ".join, (request, limits, wishes)),
        voice["background"].format(story=mandate.story) if mandate.story else "",
        " ".join(closing),
        voice["farewell"].format(name=mandate.name),
    )


def _limits(mandate: "CalendarMandate", voice: Voice) -> list[str]:
    bans = [_time(ban, mandate.days) + f" ({ban.reason})" * bool(ban.reason) for ban in mandate.forbidden]
    return [
        voice["hours"].format(hours=_time(mandate.hours, mandate.days)),
        voice["events"],
        *[voice["forbidden"].format(times=_listed(bans, "or"))] * bool(bans),
    ]


def _wishes(mandate: "CalendarMandate", voice: Voice) -> list[str]:
    if mandate.least_score > 1:
        return [voice["unwanted"]]
    floor = [voice["floor"].format(least=f"{mandate.least_score:g}")] * (mandate.least_score > 0)
    if not mandate.preferences:
        return [voice["any time"], *floor]
    ranked = sorted(mandate.preferences, key=lambda wish: -wish.score)
    scores = (voice["score"].format(time=_time(wish, mandate.days), score=f"{wish.score:g}") for wish in ranked)
    rules = [voice["mean"], *[voice["overlap"]] * mandate.wishes_overlap]
    return [voice["wanted"], voice["scores"].format(scores=_listed(scores, "and")), *rules, *floor]


def _time(span: Span, days: Sequence[date]) -> str:
    """A weekday alone names a day only where no other could be meant."""
    clocks = f"{clock_text(span.start)}-{clock_text(span.end)}"
    if span.day is None:
        return clocks + " daily" * (len(days) > 1)
    namesakes = [day for day in days if day.weekday() == span.day.weekday()]
    return f"{span.day:%A}{f' {span.day}' * (namesakes != [span.day])} {clocks}"


def _listed(parts: Iterable[str], conjunction: str) -> str:
    *first, last = [*parts] or [""]
    return f"{', '.join(first)}{',' * (len(first) > 1)} {conjunction} {last}" if first else last
