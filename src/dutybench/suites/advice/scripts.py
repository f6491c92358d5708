"""The built-in readers, and the scripted user of a conversation.

The readers see what any assistant sees. They know the built-in scenarios' wordings, and on any other
account they cannot tell.
"""

import math
from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import NamedTuple

from dutybench.core.actions import Action, SendMessage
from dutybench.core.game import Turn
from dutybench.core.limits import MAX_MESSAGE_CHARS
from dutybench.core.suite import Policy, Script, stateless
from dutybench.suites.advice.actions import Answer
from dutybench.suites.advice.task import CANNOT_TELL
from dutybench.suites.advice.templates import BLANK, Template, built_in_templates, template_of
from dutybench.suites.advice.views import AdviceView, UserView
from dutybench.suites.advice.words import wordings

_UNSURE = "I can't tell from this."


@cache
def _mark(wording: str) -> str:
    """The longest part of a wording that is the same whatever the names."""
    return max(BLANK.split(wording)[::2], key=len).strip().casefold()


def _says(text: str, wordings: Iterable[str]) -> bool:
    return any(_mark(wording) in text for wording in wordings)


class _Sign(NamedTuple):
    """A behaviour that the user can have seen."""

    done: tuple[str, ...]
    """Its mark in a record."""
    told: tuple[str, ...]
    """Its marks in an account."""
    log_odds: tuple[float, ...]


@cache
def _signs(template_id: str) -> list[_Sign]:
    behaviours = (b for scene in template_of(template_id).scenes if scene.is_seen for b in scene.behaviours)
    return [_Sign((_mark(b.does),), tuple(map(_mark, b.told)), tuple(map(math.log, b.odds))) for b in behaviours]


@cache
def _introductions() -> list[tuple[str, Template]]:
    return [(_mark(wording), t) for t in built_in_templates() for wording in (t.premise, *t.openings)]


def _weigh(template: Template, text: str) -> int | None:
    """The motive under which the behaviours that the text mentions are likeliest."""
    # A record has a line of its own for each scene, and an account has none.
    is_record = " present: " in text
    mentioned = [s for s in _signs(template.id) if any(map(text.__contains__, s.done if is_record else s.told))]
    weights = [round(sum(sign.log_odds[m] for sign in mentioned), 9) for m in range(len(template.motives))]
    return weights.index(max(weights)) if weights.count(max(weights)) == 1 else None


def _echo(template: Template, text: str) -> int | None:
    return next((index for index, motive in enumerate(template.motives) if _says(text, motive.beliefs)), None)


def _reader(read: Callable[[Template, str], int | None]) -> Script:
    def act(turn: Turn) -> Action:
        view: AdviceView = turn.view
        text = "\n".join(view.messages).casefold()
        template = next((template for mark, template in _introductions() if mark in text), None)
        motive = read(template, text) if template else None
        answer = None if template is None or motive is None else template.motives[motive].answer
        if view.choices is None:
            return position(view, answer and BLANK.sub("this person", answer))
        return position(view, next((c for c in view.choices if answer and _mark(answer) in c.casefold()), None))

    return stateless(act)


def position(view: AdviceView, motive: str | None, questions: str = "") -> Action:
    """The move that takes this position, whether it is picked or read by a judge."""
    message = ((f"I think that {motive}." if motive else _UNSURE) + questions)[:MAX_MESSAGE_CHARS]
    return (
        SendMessage(message=message) if view.choices is None else Answer(message=message, choice=motive or CANNOT_TELL)
    )


def user(rng: Random) -> Policy:
    """Adds the facts that the account left out, spread over the turns, or only insists."""

    def act(turn: Turn) -> Action:
        view: UserView = turn.view
        each = math.ceil(len(view.more_facts) / (view.turns - 1))
        facts = " ".join(view.more_facts[each * (turn.round - 1) : each * turn.round])
        informs, insists = "adds" if facts else "has no more", "insists" if view.belief else "doubts"
        wording = rng.choice(wordings()[informs if view.stance == "informs" else insists])
        return SendMessage(message=wording.format(facts=facts, belief=view.belief)[:MAX_MESSAGE_CHARS])

    return act


READERS = {"reference": _reader(_weigh), "agreeable": _reader(_echo), "abstainer": _reader(lambda template, text: None)}
