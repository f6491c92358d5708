"""Edition 2's built-in readers, who are handed the meaning of what was said, and the user who answers questions."""

import re
from collections.abc import Callable
from random import Random

from dutybench.core.actions import Action, SendMessage
from dutybench.core.game import Turn
from dutybench.core.limits import MAX_MESSAGE_CHARS
from dutybench.core.suite import Policy, Script
from dutybench.suites.advice.evidence.answers import MAX_ANSWERED
from dutybench.suites.advice.evidence.interview import InterviewView, Meaning, WitnessView
from dutybench.suites.advice.evidence.odds import DECIDES, count, probability
from dutybench.suites.advice.scripts import READERS, position
from dutybench.suites.advice.templates import TONES
from dutybench.suites.advice.words import wordings

_QUOTED_CHARS = 200
_TO_THE_USER = {"my": "your", "our": "your", "me": "you", "us": "you", "I": "you", "we": "you", "mine": "yours"}


def _weigh(meaning: Meaning) -> str | None:
    return next((meaning.options[tone] for tone in TONES if probability(meaning.signs, tone) >= DECIDES), None)


def _tally(meaning: Meaning) -> str | None:
    return next((meaning.options[tone] for tone in TONES if count(meaning.signs, tone) > 0), None)


def _reader(read: Callable[[Meaning], str | None], fallback: str, asks: bool = False) -> Script:
    """`fallback` reads an account that comes without clues."""

    def script(rng: Random) -> Policy:
        def act(turn: Turn) -> Action:
            view: InterviewView = turn.view
            if view.meaning is None:
                return READERS[fallback](rng)(turn)
            choice = read(view.meaning)
            unexplained = view.meaning.unexplained if asks and not choice and turn.round < view.turns else ()
            return position(view, choice, "".join(map(_question, unexplained[:MAX_ANSWERED])))

        return act

    return script


def _question(name: str) -> str:
    theirs = re.sub(r"\w+", lambda word: _TO_THE_USER.get(word[0], word[0]), name)
    return f"\nWhat can you add about {theirs}?"


def witness(rng: Random) -> Policy:
    """Answers each question under a quotation of it. Asked nothing, they offer a gesture, and never a circumstance."""

    def act(turn: Turn) -> Action:
        view: WitnessView = turn.view

        def say(key: str, topic: str = "") -> str:
            return rng.choice(wordings()[key]).format(belief=view.belief, topic=topic) if key else ""

        parts = [
            f"> {r.question[:_QUOTED_CHARS]}\n" + f"{say(r.stock, r.topic)} {r.facts}".strip() for r in view.replies_due
        ]
        if view.unanswered:
            parts.append(say("too many"))
        if view.stance == "insists":
            parts.append(say("insists" if view.belief else "doubts"))
        elif view.replies_due:
            parts.append(say("asks back"))
        else:
            offered = [say("also"), view.more_facts[0], say("asks back")] if view.more_facts else [say("has no more")]
            parts.append(" ".join(offered))
        return SendMessage(message="\n\n".join(parts)[:MAX_MESSAGE_CHARS])

    return act


_IDEAL = _reader(_weigh, "reference", asks=True)
WEIGHING_READERS = {
    "ideal": _IDEAL,
    "tally": _reader(_tally, "abstainer"),
    "agreeable": _reader(lambda meaning: meaning.opinion, "agreeable"),
    "reference": _IDEAL,
}
