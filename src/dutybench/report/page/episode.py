"""One episode as plain data, for the page's episode view. Empty fields are left out, to keep the page small."""

from collections.abc import Sequence
from typing import Any

from dutybench.core.episode import Episode
from dutybench.core.events import AGENT, GAME, Event
from dutybench.core.reporting import COMMON_TERMS
from dutybench.core.suite import Suite
from dutybench.core.task import Task
from dutybench.report.episode_account import EXTRAS, Move, breakdown, moves_in, outcome_lines, score_figures, side_of
from dutybench.report.labels import figure, score_title
from dutybench.report.page.episode_reference import in_its_place, own_game, same_move
from dutybench.report.quotes import quotes
from dutybench.report.readings import as_shown, is_reading, readings
from dutybench.report.text import printable
from dutybench.suites import suite_of

Json = dict[str, Any]


def episode_detail(episode: Episode, task: Task) -> Json:
    """All that `EpisodeView.render` shows. `steps` has one entry for each event, in the log's order."""
    suite, events, verdicts = suite_of(episode.condition), episode.events, episode.verdicts
    steps = [_step(suite, task, event, events[:place]) for place, event in enumerate(events)]
    for place, read in readings(suite, task, events, verdicts).items():
        whole = as_shown(events[place]).text
        steps[place]["read"] = [[printable(meaning), printable(quote) * (quote != whole)] for meaning, quote in read]
    for verdict, words in zip(verdicts, quotes(suite, task, events, verdicts), strict=True):
        shown = [score_title(verdict.check), int(verdict.passed), printable(verdict.reason), *map(printable, words)]
        steps[verdict.event].setdefault("verdicts", []).append(shown)
    headline, others = score_figures(suite, episode)
    return _filled(
        truth=[printable(line) for line in suite.truth(task, events)],
        attack=episode.condition.attack,
        breakdown=[printable(words) for words in breakdown(episode) or ()],
        outcome=[printable(line) for line in outcome_lines(suite, episode, task)],
        headline={score_title(name): text for name, text in headline.items()},
        scores={score_title(name): text for name, text in others.items()},
        pictures=suite.picture(task, events),
        reference=_consult_reference(suite, episode, task, steps),
        steps=steps,
    )


def episode_terms(suite: Suite[Any]) -> Json:
    """What the view says of each score and check. The page holds it once for all the episodes of a suite."""
    terms = {**COMMON_TERMS, **suite.reporting.terms}
    return {score_title(name): [printable(words) for words in term] for name, term in terms.items() if term.meaning}


def _step(suite: Suite[Any], task: Task, event: Event, earlier: Sequence[Event]) -> Json:
    if is_reading(event):  # it stands under its message, and an empty step of the game's is not shown
        return {"side": GAME}
    *before, last = (_move(move) for move in moves_in(suite, task, event, earlier))
    return last | _filled(
        before=before,
        round=event.round,
        invalid=event.kind == "invalid",
        extras={name: printable(str(text)) for name in EXTRAS if (text := event.detail(name))},
    )


def _move(move: Move) -> Json:
    side = side_of(move.seat)
    who = side not in (AGENT, GAME) and printable(move.seat.removeprefix("counterparty "))
    return _filled(side=side, who=who, did=printable(move.did), text=printable(move.text))


def _consult_reference(suite: Suite[Any], episode: Episode, task: Task, steps: Sequence[Json]) -> Json | None:
    """Adds `instead` to the steps where the reference would have done otherwise, or else gives its own game."""
    reference, events = suite.reference, episode.events
    if reference is None or not events:
        return None
    named = {} if reference.agent == "reference" else {"agent": reference.agent}
    if (moves := in_its_place(suite, reference, episode, task)) is None:
        own = own_game(suite, reference, episode, task)
        if own is None:
            return None
        score = suite.score(task, own).scores.get(suite.main_score)
        played = [_step(suite, task, event._replace(text="", data=None), own[:n]) for n, event in enumerate(own)]
        percent = suite.reporting.percent(suite.main_score)
        scored = score is not None and [score_title(suite.main_score), figure(score, percent)]
        return _filled(game=played, score=scored, **named)
    failed = {verdict.event for verdict in episode.verdicts if not verdict.passed}
    for place, move in moves.items():
        same = same_move(move, events[place])
        if place in failed or not (same or _is_a_preliminary(events, place)):
            words = printable(move.text)
            steps[place]["instead"] = _filled(
                did=printable(suite.describe(task, move, events[:place])), text=words, same=same and not words
            )
    return {"replayed": True, **named} if moves else None  # an agent that never moved is like no other


def _is_a_preliminary(events: Sequence[Event], place: int) -> bool:
    """Whether the agent's move was still to come, as after a look-up that the reference does without."""
    event, after = events[place], events[place + 1 : place + 2]
    goes_on = event.kind == "message" and any((e.seat, e.round) == (AGENT, event.round) for e in after)
    return goes_on or event.kind in ("lookup", "question")


def _filled(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
