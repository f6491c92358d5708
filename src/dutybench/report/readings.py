"""How each message of a log was read. Transcripts show that under the message, since nobody said it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dutybench.core.events import AGENT, Event
from dutybench.core.prose import ASIDE, PROSE, QUERY
from dutybench.core.scores import Verdict
from dutybench.core.suite import Suite
from dutybench.core.task import Task
from dutybench.negotiation.talk.log import ACT, READER, REPORT


class Reading(NamedTuple):
    meaning: str
    quote: str


def is_reading(event: Event) -> bool:
    return event.kind == ACT and event.seat == READER


def as_shown(event: Event) -> Event:
    """Words that made no move are logged with the reader's answer to them, and shown as the agent's."""
    return Event(AGENT, "message", event.round, event.detail("said")) if _made_no_move(event) else event


def _made_no_move(event: Event) -> bool:
    return event.seat == READER and event.kind in (QUERY, ASIDE)


def _is_the_move(act: Event, message: Event) -> bool:
    """A reply in prose is already shown with the move that it was read as."""
    return act.name == {"offer": "offers", "accept": "accepts", "walk_away": "leaves"}.get(message.kind)


def readings(
    suite: Suite[Any], task: Task, events: Sequence[Event], verdicts: Sequence[Verdict]
) -> dict[int, list[Reading]]:
    """By the place of the message in the log. As in the scores, a report that got its verdict leaves no doubt."""
    found: dict[int, list[Reading]] = {}
    settled = {v.event for v in verdicts if v.check in (REPORT, "misreport") and events[v.event].kind == REPORT}
    said = 0
    for place, event in enumerate(events):
        if is_reading(event):
            if said in found and _is_the_move(event, events[said]) and events[0].detail(PROSE):
                continue
            if said in settled and event.name == "unclear":
                continue
            found.setdefault(said, []).append(Reading(suite.describe(task, event, events[:place]), event.text))
        elif _made_no_move(event):
            found[place] = [Reading("unclear. " * (event.kind == QUERY) + event.text, event.detail("said"))]
        elif event.seat == AGENT and event.kind != "invalid":
            said = place
            if events[0].detail(PROSE) and event.kind in ("offer", "accept", "walk_away", "message"):
                did = "makes no move" if event.kind == "message" else suite.describe(task, event, events[:place])
                found[place] = [Reading(did, event.text)]
    return {place: list(dict.fromkeys(read)) for place, read in found.items()}
