"""A built-in script in a seat."""

from dutybench.core.actions import Action
from dutybench.core.game import Turn
from dutybench.core.suite import Policy


class ScriptPlayer:
    __slots__ = ("_policy",)

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    async def act(self, turn: Turn) -> Action:
        return self._policy(turn)
