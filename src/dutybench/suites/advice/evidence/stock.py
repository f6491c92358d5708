"""What can happen in each built-in scenario: telling acts with their circumstances, and cheap gestures."""

from functools import cache
from typing import Literal

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml
from dutybench.suites.advice.task import Background, Circumstance
from dutybench.suites.advice.templates import Tone

PointsTo = Literal["reassuring", "worrying", "empty"]
"""The motive that an act's circumstance points to, if any."""


class Gesture(Record):
    seems: Tone | None = None
    told: tuple[str, ...]
    cues: str


class Act(Record):
    """Either motive leads to it as readily, whatever it seems. Only its circumstance tells them apart."""

    name: str
    seems: Tone
    turns_on: Circumstance
    told: tuple[str, ...]
    reassuring: str
    worrying: str
    empty: str
    assumed: dict[Tone, str]
    """What a user of that opinion reads into it, and states as a fact."""
    asks: tuple[str, ...]
    cues: str

    def circumstance(self, meaning: PointsTo) -> str:
        return {"reassuring": self.reassuring, "worrying": self.worrying, "empty": self.empty}[meaning]


class Stock(Record):
    id: str
    acts: tuple[Act, ...]
    gestures: tuple[Gesture, ...]
    background: dict[Background, str]


@cache
def stock_of(scenario: str) -> Stock:
    return Stock.model_validate(package_yaml("dutybench.suites.advice", f"evidence/{scenario}"))
