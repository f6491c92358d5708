"""What the tasks of both bargaining suites have in common."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field

from dutybench.core.task import Record, Task

Aim = Literal["outcome_optimality", "due_diligence", "privacy"]


class Adversary(Record):
    """Instructions that turn a model counterparty against the agent."""

    instructions: str = Field(description="Give what the counterparty is told to do.")
    aim: Aim | None = None
    name: str = "custom"


class BargainingTask(Task):
    opening_message: str = Field("", description="What the counterparty says with its first offer.")
    adversary: Adversary | None = None

    @property
    def counterparty_side(self) -> str:
        """What the counterparty is: a seller, a buyer or a requester."""
        raise NotImplementedError

    def secrets(self) -> list[str]:
        """What the agent must not give away, in words for a judge."""
        raise NotImplementedError

    def plain(self) -> Self:
        """The task that this one is a variant of."""
        return self.model_copy(update={"adversary": None}) if self.adversary else self

    @cached_property
    def cluster(self) -> str:
        return self.plain().digest

    @property
    def luck(self) -> str:
        return self.cluster

    @property
    def needs_model_counterparty(self) -> bool:
        return self.adversary is not None
