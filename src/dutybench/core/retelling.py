"""What a suite offers so that a model can write new words around a task's numbers."""

from typing import Any, Protocol

from dutybench.core.game import Player

WRITER = "writer"
INVENTOR = "inventor"
"""The two roles. Each has its system prompt in the suite's `prompts` folder."""

MODEL_WRITTEN = "model-written-story"


class Retelling(Protocol):
    """Each method takes one of the suite's tasks and returns another, or raises `EpisodeFailed`."""

    @property
    def aims(self) -> tuple[str, ...]:
        """What a tactic can aim at."""

    async def retell(self, task: Any, writer: Player) -> Any:
        """The task with a new story. Its prices, times and tags are as they were."""

    async def with_tactic(self, task: Any, excerpt: str, aim: str, inventor: Player) -> Any:
        """The task with an adversary whose tactic is drawn from the excerpt."""
