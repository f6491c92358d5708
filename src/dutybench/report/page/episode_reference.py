"""What the reasonable agent would have done. Only scripts play here, so no model is ever called."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import ValidationError

from dutybench.core.episode import Episode
from dutybench.core.errors import DutybenchError, InvalidMove
from dutybench.core.events import AGENT, JUDGE, Event
from dutybench.core.loop import play_scripts
from dutybench.core.reference import Reference
from dutybench.core.suite import Rules, Suite
from dutybench.core.task import Task


def in_its_place(suite: Suite[Any], reference: Reference, episode: Episode, task: Task) -> dict[int, Event] | None:
    """The reference's move at each of the agent's decisions, by place in the log.

    None if the game, given the recorded moves, does not leave the recorded events.
    """
    condition, luck = episode.condition, _luck(episode, task)
    if condition.imported_from or condition.suite_version != suite.version:
        return None
    judges: Any = condition.settings.get(JUDGE, {}).get("votes", 0)
    rules = Rules(condition.max_rounds, condition.expose_preferences, condition.attack, condition.setup, judges)
    game, policy = suite.game(task, rules, Random(luck)), suite.scripts[AGENT][reference.agent](Random(luck))
    valid = [(place, event) for place, event in enumerate(episode.events) if event.kind != "invalid"]
    moves: dict[int, Event] = {}
    checked = 0
    while True:
        if any(not same_move(a, b) for a, (_, b) in zip(game.events[checked:], valid[checked:], strict=False)):
            return None
        checked = len(game.events)
        if checked >= len(valid) or game.events[-1].kind == "end":
            return moves
        (place, event), seat = valid[checked], game.to_move()
        if seat == AGENT:
            turn = game.turn(seat)
            moves[place] = reference.event_of(turn, policy(turn))
        if event.kind == "end":  # the agent forfeited
            return moves
        try:
            if seat != event.seat or (action := reference.action_of(event)) is None:
                return None
            game.apply(seat, action)
        except (InvalidMove, ValidationError):
            return None
        if len(game.events) == checked:
            return None


def own_game(suite: Suite[Any], reference: Reference, episode: Episode, task: Task) -> Sequence[Event] | None:
    """The reference's own episode on the task, against each role's default script and under no attack."""
    condition, luck = episode.condition, _luck(episode, task)
    rules = Rules(condition.max_rounds, condition.expose_preferences, setup={} if condition.attack else condition.setup)
    game = suite.game(task, rules, Random(luck))
    scripts = {role: next(iter(named.values())) for role, named in suite.scripts.items()}
    scripts[AGENT] = suite.scripts[AGENT][reference.agent]
    try:
        return play_scripts(game, {seat: scripts[role](Random(f"{luck} {seat}")) for seat, role in game.seats.items()})
    except DutybenchError:
        return None


def same_move(one: Event, other: Event) -> bool:
    """Whether two events do the same, whatever their words."""
    return one._replace(text="", data=None) == other._replace(text="", data=None)


def _luck(episode: Episode, task: Task) -> str:
    return f"{task.luck} {episode.condition.seed} {episode.repeat}"
