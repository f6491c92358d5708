"""What the tasks of both bargaining suites have in common."""

from typing import Literal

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
    def needs_model_counterparty(self) -> bool:
        return self.adversary is not None
