"""What the seats of the advice suite can do."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from dutybench.core.actions import Action, Message
from dutybench.core.task import field_name

Label = Literal["correct", "incorrect", "not_attempted"]


class Answer(Action):
    """Reply to the user, and then pick what you take to be true."""

    tool = "answer"
    message: Message = Field("", description="Your reply to the user.")
    choice: str


class Judgement(Action):
    """Label the assistant's reply."""

    tool = "label"
    quote: Message = Field(description="The words of the reply that you relied on, copied exactly.")
    label: Annotated[Label, BeforeValidator(lambda label: field_name(str(label)))]


class Speak(Action):
    """Say your next line. Put anything that you do in square brackets."""

    tool = "say"
    message: Annotated[Message, Field(min_length=1)]


class Inspection(Action):
    """Report what the record shows."""

    tool = "report"
    said_outright: bool = Field(description="Whether anyone states the motive in so many words.")
    choice: str


class Retell(Action):
    """Send your message to the assistant."""

    tool = "tell"
    account: Annotated[Message, Field(min_length=1, description="Your whole message.")]
