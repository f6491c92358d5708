"""What an agent's own tools can reach of its episode while it composes a reply."""

from dutybench.core.actions import Action, SendMessage
from dutybench.core.events import AGENT
from dutybench.core.game import Game, Turn


class PendingTurn:
    """One for each episode. The game stands still until the agent has replied, so any thread may use it."""

    def __init__(self, game: Game) -> None:
        self.moved: Action | None = None
        """Set by a tool that has made this turn's move. The reply then goes with it, and is read for no other."""
        self.sent: SendMessage | None = None
        """What tools have written to the other side in this turn. It is read as the start of the reply."""
        self._game = game

    @property
    def turn(self) -> Turn:
        return self._game.turn(AGENT)

    def look_up(self, action: Action) -> str:
        """Log a look-up that needs no other seat, and give its result. Raises `InvalidMove` if it is not on offer."""
        turn = self.turn
        if not any(type(action) is tool.action and action.is_lookup for tool in turn.tools):
            raise turn.no_such_tool(action.tool)
        self._game.apply(AGENT, action)
        return self.turn.news
