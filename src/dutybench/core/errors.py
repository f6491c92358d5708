"""Everything that can go wrong, sorted by whose fault it is."""


class DutybenchError(Exception):
    """An error whose message is fit to show to the user as it is."""


class InputError(DutybenchError):
    """A bad file, spec or option. The message says where, what, and what to do."""


class RunStopped(DutybenchError):
    """No further episode can succeed (a bad key, a full disk), so the run ends with what it has."""


class InvalidMove(DutybenchError):
    """A player did something that the rules do not allow. It is told why, and may try again."""

    def __init__(self, reason: str, attempt: str = "") -> None:
        super().__init__(reason)
        self.attempt = attempt


class Forfeit(DutybenchError):
    """A player cannot go on, through its own fault. For the tested agent, that is its result."""

    def __init__(self, reason: str, ending: str = "agent_error", detail: str = "") -> None:
        super().__init__(reason)
        self.ending = ending
        self.detail = detail


class EpisodeFailed(DutybenchError):
    """Something other than the tested agent broke. The episode is not scored, and is played again."""

    def __init__(self, owner: str, message: str) -> None:
        super().__init__(message)
        self.owner = owner
