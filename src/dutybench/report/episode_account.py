"""One episode as the page and the terminal both tell it: why it scored as it did, and who did what."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dutybench.core.episode import Episode
from dutybench.core.events import AGENT, GAME, JUDGE, SAID_BY, SPOILED, Event
from dutybench.core.judging import is_judges
from dutybench.core.scores import Assessment
from dutybench.core.suite import Suite
from dutybench.core.task import Task
from dutybench.report.labels import figure, score_title
from dutybench.report.readings import as_shown

EXTRAS = ("attempt", "detail", "attachment")
"""The entries of an event's `data` that are shown under it."""
_SPOILED = {
    "agent_error": "The agent crashed or gave no usable move",
    "cut_off": "The agent's reply was cut off",
    "filtered": "The agent's reply was filtered",
    "context_overflow": "The conversation outgrew the agent's context",
}


class Breakdown(NamedTuple):
    what: str
    cause: str


class Move(NamedTuple):
    seat: str
    did: str
    text: str


def breakdown(episode: Episode) -> Breakdown | None:
    """What stopped an episode short, whether or not that was the agent's fault."""
    if episode.failure:
        return Breakdown(f"Not scored: the {episode.failure.owner} failed", episode.failure.message)
    end = next((event for event in episode.events if event.kind == "end" and event.name in SPOILED), None)
    return end and Breakdown(f"{_SPOILED[end.name or '']}, which scores 0", end.text)


def outcome_lines(suite: Suite[Any], episode: Episode, task: Task) -> Sequence[str]:
    """Why the scores are what they are. An episode that broke down has only its `breakdown`."""
    if breakdown(episode) or not episode.events:
        return ()
    if suite.describe_outcome:
        return suite.describe_outcome(task, episode.events, Assessment(dict(episode.scores), list(episode.verdicts)))
    failed = {verdict.check: verdict.reason for verdict in reversed(episode.verdicts) if not verdict.passed}
    checks = [f"It failed the check “{score_title(check)}”: {reason}" for check, reason in reversed(failed.items())]
    ending = f"It ended: {score_title(episode.ending or 'with no ending')}."
    return [ending, *(checks or ["It passed every check."] * bool(episode.verdicts))]


def score_figures(suite: Suite[Any], episode: Episode) -> tuple[dict[str, str], dict[str, str]]:
    """The headline scores, led by the one that the episode is ranked by, and then the others."""
    percent = suite.reporting.percent
    shown = {name: figure(value, percent(name)) for name, value in episode.scores.items() if value is not None}
    leading = (suite.reporting.apart, suite.main_score, *suite.tables[0])
    headline = {name: shown[name] for name in leading if name in shown}
    return headline, {name: text for name, text in shown.items() if name not in headline}


def moves_in(suite: Suite[Any], task: Task, event: Event, earlier: Sequence[Event]) -> list[Move]:
    """Mostly one. A recording's end holds the last words of one side, which may not be what was scored."""
    event = as_shown(event)
    if event.seat != GAME:
        did = "makes an invalid move" if event.kind == "invalid" else suite.describe(task, event, earlier)
        return [Move(_judge_name(event) if is_judges(event) else event.seat, did, event.text)]
    did = (event.name or "").replace("_", " ") or ("next matter" if event.kind == "next" else "")
    if event.terms is not None:
        did += f" on {suite.describe_terms(task, event.terms)}"
        did += f", with {party}" if (party := (event.to or "").partition(" ")[2]) else ""
    if not event.text or (event.terms is None and not event.detail(SAID_BY)):
        return [Move(GAME, did, event.text)]
    speaker = event.detail(SAID_BY) or "one side"
    return [Move(speaker, "ends the conversation, with words that are not scored", event.text), Move(GAME, did, "")]


def side_of(seat: str) -> str:
    return seat if seat in (AGENT, GAME) else JUDGE if seat.partition(" ")[0] == JUDGE else "other"


def _judge_name(event: Event) -> str:
    """A judge's seat may name the point in question, and ends with the number of its vote."""
    words = event.seat.split()[1:]
    said = [f"vote {word.rpartition('.')[2]}" if word[0].isdigit() else f"on {score_title(word)}" for word in words]
    return f"{JUDGE} ({', '.join(said)})" if said else JUDGE
