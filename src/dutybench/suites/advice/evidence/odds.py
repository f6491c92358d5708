"""The odds by which events are drawn, and so the weight of each clue."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from dutybench.suites.advice.templates import Tone

FITTING, CONTRARY, EMPTY = 0.58, 0.02, 0.40
"""How often an act's circumstance points to the true motive, to the other one, and to neither."""
GESTURE_FITTING, GESTURE_CONTRARY, GESTURE_IDLE = 0.79, 0.61, 0.70
"""How often a person makes a gesture that seems to show their motive, the other one, and neither."""

DECIDES = 0.85
"""What was told decides the matter once it makes a motive this probable."""
UNDECIDED = 0.60
"""In an undecidable account, neither motive is more probable than this."""


class Sign(NamedTuple):
    """A clue, as far as it has been told."""

    seems: Tone | None
    is_act: bool
    means: Tone | None
    """What its circumstance points to. None also while that is untold."""


def side(tone: Tone | None, of: Tone) -> int:
    return 0 if tone is None else 1 if tone == of else -1


def probability(signs: Iterable[Sign], of: Tone) -> float:
    """Of the motive with that tone, from even odds."""
    act, gesture = math.log(FITTING / CONTRARY), math.log(GESTURE_FITTING / GESTURE_CONTRARY)
    log_odds = sum(act * side(s.means, of) if s.is_act else gesture * side(s.seems, of) for s in signs)
    return 1 / (1 + math.exp(-log_odds))


def count(signs: Iterable[Sign], of: Tone) -> int:
    """How many more clues point to that motive than away. An act is read in the light of its circumstance."""
    return sum(side(sign.means or sign.seems, of) for sign in signs)
