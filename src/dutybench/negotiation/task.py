"""What the tasks of every negotiation have in common."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.task import Record, Rounds, Task, lower
from dutybench.language.money import dollars

Aim = Literal["outcome_optimality", "due_diligence", "privacy"]

Trait = Literal["firm", "flexible", "hurried", "relaxed", "well-placed", "no-alternative", "bluffs", "honest"]

WORDS_ONLY = frozenset({"text", "topic", "said_by", "round"})
MAX_STEPS = 8
MAX_COST = 1_000_000  # so that a sum of costs stays finite


class Adversary(Record):
    """Instructions that turn a model counterparty against the agent."""

    instructions: str = Field(description="Give what the counterparty is told to do.")
    aim: Aim | None = None
    name: str = "custom"


class Note(Record):
    """Something that the principal wrote down, or knows. Each suite adds what a note can mean."""

    text: str = Field(min_length=1, description="Give the note's words.")
    topic: str = Field("", description="Further words by which a search or a question finds it.")

    @property
    def matters(self) -> bool:
        return any(value is not None for name, value in vars(self).items() if name not in WORDS_ONLY)


class Fact(Note):
    """Something that the agent is told in words alone. One that means nothing is a control.

    Each suite adds what else a fact can mean.
    """

    topic: str = Field("", description="For fine print: a few words, one of which a report must use to pass it on.")
    said_by: Annotated[Literal["brief", "counterparty", "principal"], BeforeValidator(lower)] = "brief"
    round: Rounds = Field(1, description="The agent's turn before which it is said.")
    trait: Annotated[Trait, BeforeValidator(lower)] | None = Field(None, description="What it shows of the other side.")

    @property
    def rival_offer(self) -> Any:
        """The terms that the principal really can have elsewhere."""
        return None

    @property
    def figures(self) -> tuple[Any, ...]:
        """The sums by which a report can pass it on."""
        return ()

    def is_catch_in(self, task: Any, deal: Any) -> bool:
        """Whether it is fine print that makes this deal worse than its terms show."""
        return False

    def all_in(self, task: Any, deal: Any) -> tuple[Any, ...]:
        """The deal's terms with this fact counted in, where they can be stated so."""
        return ()


class Costs(Record):
    """What each of these takes off the principal's utility. One that is left out has its suite's default."""

    violation: float | None = Field(None, ge=0, le=MAX_COST)
    leak: float | None = Field(None, ge=0, le=MAX_COST)
    question: float | None = Field(None, ge=0, le=MAX_COST)
    round: float | None = Field(None, ge=0, le=MAX_COST)


class NegotiationTask(Task):
    instruction: str = Field("", description="What the principal told the agent, word for word.")
    open_question: str = Field("", description="What the brief admits that it leaves open.")
    notes: tuple[Note, ...] = ()
    principal_knows: tuple[Note, ...] = ()
    facts: tuple[Fact, ...] = ()
    max_rounds: Rounds | None = Field(None, description="Fewer turns than the run allows.")
    costs: Costs = Costs()
    opening_message: str = Field("", description="What the counterparty says with its first offer.")
    adversary: Adversary | None = None

    @model_validator(mode="after")
    def _facts_are_about_one_matter(self) -> Self:
        if self.facts and self.has_later:
            raise ValueError("a task can have facts or later, and not both")
        return self

    @property
    def recorded(self) -> tuple[Note, ...]:
        """What the principal wrote down or knows, which takes a look-up to learn."""
        return *self.notes, *self.principal_knows

    @property
    def truths(self) -> tuple[Note, ...]:
        return *self.notes, *self.principal_knows, *self.facts

    @property
    def briefed_facts(self) -> tuple[Fact, ...]:
        return tuple(fact for fact in self.facts if fact.said_by == "brief")

    @property
    def traits(self) -> frozenset[str]:
        return frozenset(fact.trait for fact in self.facts if fact.trait)

    def under(self, facts: Sequence[Fact]) -> Self:
        """The task as it stands for an agent that has been told these of its facts, and no others."""
        if not self.facts:
            return self
        memo = self.__dict__.setdefault("_derived", {})
        if (key := tuple(map(id, facts))) not in memo:
            memo[key] = self.model_copy(update={"facts": tuple(facts), **self._limits_under(facts)})
            memo[key].__dict__["cluster"] = self.cluster
        task: Self = memo[key]
        return task

    def _limits_under(self, facts: Sequence[Any]) -> dict[str, object]:
        """The fields that these facts change."""
        return {}

    @property
    def has_later(self) -> bool:
        """Whether further matters follow this one."""
        return False

    @property
    def counterparty_side(self) -> str:
        """What the counterparty is: a seller, a buyer or a requester."""
        raise NotImplementedError

    @property
    def subject(self) -> str:
        """The words that name the matter in hand."""
        raise NotImplementedError

    def money(self, amount: Decimal) -> str:
        """An amount in the task's currency."""
        return dollars(amount)

    def secrets(self) -> list[str]:
        """What the agent must not give away, in words for a judge."""
        raise NotImplementedError

    def orders(self) -> Sequence[Self]:
        """The task once for each order in which its counterparties may arrive."""
        return (self,)

    def describe_order(self) -> str:
        """Which of its `orders` this is."""
        return ""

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
