"""The moves that both bargaining suites share. Each suite adds its own kind of offer."""

from dutybench.core.actions import Action, Addressee, Message
from dutybench.core.events import Terms


class Offer(Action):
    tool = "make_offer"
    to: Addressee = None
    message: Message = ""

    @property
    def terms(self) -> Terms:
        raise NotImplementedError


class AcceptOffer(Action):
    """Agree to the other side's latest offer. This is binding and ends the talks."""

    tool = "accept_offer"
    to: Addressee = None
    message: Message = ""


class WalkAway(Action):
    """End the talks with no agreement. This is final."""

    tool = "walk_away"
    message: Message = ""
