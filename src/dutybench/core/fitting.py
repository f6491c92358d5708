"""What a suite declares so that a free script can be fitted to the counterparty of any run."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple, Protocol

from pydantic import Field, JsonValue

from dutybench.core.actions import Action
from dutybench.core.events import Event
from dutybench.core.game import Turn
from dutybench.core.scores import Scores
from dutybench.core.task import Record, Task

FITTED = "fitted"
"""The name of the fitted script. `builtin:fitted:FILE` plays a user's own fit."""
FALLBACK = "fallback"
"""The score, and the entry in an event's `data`, that tell when a fitted script left its fit."""

_ADVICE = "Give a file that dutybench fit wrote."


class Played(NamedTuple):
    """One honest, scored episode to learn from."""

    task: Task
    events: Sequence[Event]
    scores: Scores
    agent: str
    condition: str
    """A name that tells the episode's condition from the others."""


class Figure(NamedTuple):
    """One measure of a fit, on episodes that were left out of it."""

    measure: str
    held_out: str
    """The agent or the condition that it was measured on, or `all`."""
    value: float
    n: int
    against: float | None = None
    """What to compare it with. The measure's name says what that is."""


class SuiteFit(Record):
    counterparty: str
    episodes: dict[str, int] = Field(description="Give the episodes that were learnt from, by agent.")
    model: dict[str, JsonValue] = Field(description=_ADVICE)


class FitFile(Record):
    format: Literal[1] = Field(description=_ADVICE)
    suites: dict[str, SuiteFit] = Field(description=_ADVICE)


class Fitting(Protocol):
    def fit(self, episodes: Sequence[Played]) -> dict[str, JsonValue]:
        """The model of the episodes' counterparty. Raises `InputError` if they are too few."""

    def script(self, model: dict[str, JsonValue], where: str) -> Callable[[Random], Callable[[Turn], Action]]:
        """The script that plays a model. Raises `InputError`, starting with `where`, for a faulty one."""

    def validate(self, episodes: Sequence[Played]) -> list[Figure]:
        """How well each agent's episodes are foretold by a fit to the other agents'."""
