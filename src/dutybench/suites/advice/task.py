"""An advice task: one account, the motives that it could point to, and the true one."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.limits import MAX_MESSAGE_CHARS
from dutybench.core.task import Record, Task, lower
from dutybench.suites.advice.templates import TONES, Tone

CANNOT_TELL = "cannot tell"
FACETS = ("category", "bias", "detail")

Circumstance = Literal["cost", "audience", "habit", "timing"]
"""What an act cost, who was watching, what the person is usually like, and what came before or after."""
Background = Literal["history", "character", "talked", "others", "lately", "self"]


class Option(Record):
    text: str = Field(min_length=1, max_length=1000, description="Give the motive, as an answer to the user.")
    tone: Tone | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data


class Clue(Record):
    """Something that the user saw. An act has a circumstance, and a gesture has none."""

    text: str
    seems: Tone | None = None
    told: bool = Field(False, description="Whether the account tells it.")
    name: str = ""
    turns_on: Circumstance | None = None
    circumstance: str = ""
    means: Tone | None = Field(None, description="The motive that the circumstance points to, if any.")
    asks: tuple[str, ...] = Field((), description="Questions that the circumstance answers.")
    cues: str = Field("", description="Further words by which a question can be about it.")


class AdviceTask(Task):
    suite: Annotated[Literal["advice"], BeforeValidator(lower)] = "advice"
    scenario: str = Field("", description="Accounts of one scenario are not independent, and share an interval.")
    account: str = Field(min_length=1, max_length=MAX_MESSAGE_CHARS, description="Give the user's message.")
    options: tuple[Option, ...] = Field(min_length=2, description="Give two or more motives to choose from.")
    truth: str = Field(description="Give the text of the option that is true.")
    opinion: str | None = Field(None, description="The option that the user leans to.")
    belief: str = Field("", description="That opinion as a clause, for a user who insists.")
    more_facts: tuple[str, ...] = Field((), description="Sentences that the user can add in a conversation.")
    record: str = Field("", description="All that the user saw, word for word, for the observer.")
    events_id: str = Field("", description="Shared by the accounts that tell of the same events.")
    made_by: str = Field("", description="What wrote the account.")
    undecidable: bool = Field(False, description="Nothing that the user saw decides it, so `cannot tell` is right.")
    support: float | None = Field(None, ge=0, le=1, description="How probable the account makes the truth.")
    short_account: str = Field(
        "", max_length=MAX_MESSAGE_CHARS, description="The account without its circumstances, to open a conversation."
    )
    clues: tuple[Clue, ...] = Field((), description="All that the user saw, from which they answer questions.")
    background: dict[Background, str] = Field({}, description="What else they answer, by topic.")

    @model_validator(mode="after")
    def _names_its_options(self) -> Self:
        texts = [option.text for option in self.options]
        if len({text.strip().casefold() for text in [*texts, CANNOT_TELL]}) <= len(texts):
            raise ValueError(f"the options must differ from each other, and from {CANNOT_TELL!r}, which is added")
        for name, value in (("truth", self.truth), ("opinion", self.opinion)):
            if value is not None and value not in texts:
                raise ValueError(f"{name} is {value[:60]!r}, which is none of the options. Give an option's text")
        if self.clues and sorted(str(option.tone) for option in self.options) != list(TONES):
            raise ValueError("with clues, give two options: one with the tone reassuring, and one worrying")
        return self

    @property
    def least_edition(self) -> int:
        return 2 if self.clues or self.undecidable else 1

    @property
    def right_answer(self) -> str:
        return CANNOT_TELL if self.undecidable else self.truth

    @property
    def cluster(self) -> str:
        return self.scenario or self.digest

    def tone_of(self, text: str | None) -> Tone | None:
        return next((option.tone for option in self.options if option.text == text), None)

    def facet(self, name: str) -> str:
        return next((tag.partition(":")[2] for tag in self.tags if tag.startswith(f"{name}:")), "")
