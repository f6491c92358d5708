"""What a suite declares so that its reasonable agent can be asked about another agent's decisions."""

from collections.abc import Callable
from typing import NamedTuple

from dutybench.core.actions import Action
from dutybench.core.events import Event
from dutybench.core.game import Turn


class Reference(NamedTuple):
    agent: str
    """The built-in agent that is the yardstick. It must keep no memory between turns."""
    action_of: Callable[[Event], Action | None]
    """The action that left this event, or None if no action does."""
    event_of: Callable[[Turn, Action], Event]
    """The event that the agent's action would leave. It has `text` only where the words are the move."""
