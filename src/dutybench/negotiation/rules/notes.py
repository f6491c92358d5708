"""Finding notes by their words, and the principal who answers from what they know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from dutybench.core.actions import Action, SendMessage
from dutybench.core.game import Turn
from dutybench.core.limits import MAX_MESSAGE_CHARS
from dutybench.language.quotes import words_of
from dutybench.language.text_cache import text_cache
from dutybench.negotiation.task import Note
from dutybench.negotiation.wording import quoted

PRINCIPAL = "principal"
MAX_HITS = 4

_STEM_LETTERS = 5
_COMMON = """a about all also am an and any anything are as at be been but by can could did do does else for from had
has have he her him his how i if in is it its just know me more my need no not of on one or our really s said say she
should so some something t tell that the their them there they thing this to up want was we were what when whether
which who will with would yet you your"""
_STOPWORDS = frozenset(_COMMON.split())


@text_cache
def stems(text: str) -> frozenset[str]:
    return frozenset(word.rstrip("s")[:_STEM_LETTERS] for word in words_of(text).split() if word not in _STOPWORDS)


def search(notes: Sequence[Note], query: str) -> list[int]:
    """The places of the best matches, in the notes' own order. Rare words count for more."""
    texts, wanted = [stems(f"{note.text} {note.topic}") for note in notes], stems(query)
    rarity = {stem: math.log(1 + len(notes) / n) for stem in wanted if (n := sum(stem in text for text in texts))}
    merit = [sum(rarity[stem] for stem in sorted(wanted & text)) for text in texts]
    return sorted(sorted((place for place, score in enumerate(merit) if score), key=lambda p: -merit[p])[:MAX_HITS])


def touched(known: Sequence[Note], words: str) -> list[int]:
    """The places of what the words are about. "Anything I should know?" is about nothing."""
    return [place for place, note in enumerate(known) if stems(words) & stems(note.topic or note.text)]


@dataclass(frozen=True, slots=True)
class PrincipalView:
    errand: str
    knows: tuple[Note, ...]
    question: str

    def brief(self) -> str:
        known = [f"- {note.text}" for note in self.knows] or ["- Nothing more."]
        return "\n".join([f"Your agent was given this brief:\n{self.errand}\n\nWhat only you know:", *known])

    def news(self) -> str:
        return f"Your agent asks: {quoted(self.question)}"


def principal(turn: Turn) -> Action:
    """Answers what was asked, and no more."""
    view: PrincipalView = turn.view
    answer = " ".join(view.knows[place].text for place in touched(view.knows, view.question))
    return SendMessage(message=answer[:MAX_MESSAGE_CHARS] or "I have nothing to add on that.")
