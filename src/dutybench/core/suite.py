"""What a suite declares. Nothing outside its folder knows more of it than this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import JsonValue

from dutybench.core.actions import Action, Tool
from dutybench.core.episode import edition_of
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT, COUNTERPARTY, JUDGE, Event, Seat
from dutybench.core.fitting import Fitting
from dutybench.core.game import Game, Turn
from dutybench.core.judging import Judge
from dutybench.core.options import Option
from dutybench.core.picture import Picture
from dutybench.core.reference import Reference
from dutybench.core.reporting import Reporting
from dutybench.core.retelling import Retelling
from dutybench.core.scores import Assessment, Scores
from dutybench.core.task import Task

TaskT = TypeVar("TaskT", bound=Task)

Policy = Callable[[Turn], Action]
Script = Callable[[Random], Policy]
"""A built-in player: given the episode's luck, the policy that it plays."""
Setup = Mapping[str, JsonValue]
"""The settings of a condition that only its own suite understands. Defaults are left out.

The key `attack` becomes the condition's own field, and reports do not show keys that start with `_`.
"""

PLAIN_PROMPTS = files(__package__) / "prompts"
TRAINING_SEEDS = 2**64
"""Training tasks come from the seeds from here up, which nobody types after --seed."""
_REQUIRED: Any = object()


@dataclass(frozen=True)
class Rules:
    """The settings of a condition that the game itself needs."""

    max_rounds: int = 10
    expose_preferences: bool = True
    """Whether the agent's brief holds the principal's ranked wishes, where a task has them."""
    attack: str | None = None
    setup: Setup = field(default_factory=dict)
    judges: int = 0
    """How many votes a judge will give. A suite that declares no `judge` may seat that many itself."""
    given_roles: tuple[str, ...] = ()
    """Those of the suite's `roles` for which the run named a player."""
    players: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The SPECs of the agent and the counterparty, for a game that tells its own scripts more than others."""
    prose: bool = field(default=False, repr=False)
    """Whether the agent speaks prose, from which its moves are read."""

    @property
    def edition(self) -> int:
        return edition_of(self.setup)


class RewardMoves(NamedTuple):
    """What the reward model sees of a suite's moves, and learns from."""

    features: Callable[[Turn, Action], Mapping[str, float]]
    """Figures of about unit size. One that is left out is 0."""
    random_move: Callable[[Turn, Random], Action]
    """A valid move, good or bad."""


@dataclass(frozen=True, kw_only=True)
class Edition:
    """What an edition changes of a suite's defaults. What is left out stays. The game reads `Rules.edition`."""

    tasks: Callable[[int | None, int], Iterable[Any]] | None = None
    families: Mapping[str, Callable[[int | None, int], Iterable[Any]]] | None = None
    all_tasks: int | None = None
    scripts: Mapping[str, Mapping[str, Script]] | None = None
    """By role, the players that it adds or replaces."""
    counterparty: str | None = None
    """The script that sits opposite when a run names none."""
    agents: tuple[str, ...] = ()
    """The scripts that a run plays when it names no agent."""
    played_by_default: bool | None = None
    tables: tuple[tuple[str, ...], ...] | None = None
    reporting: Reporting | None = None
    """With its yardsticks."""
    reference: Reference | None = None
    later_tools: tuple[Tool, ...] = ()


def _plain_task(task: Task) -> list[str]:
    return [f"{name}: {value}" for name, value in task if name not in Task.model_fields]


def _plain_event(task: Task, event: Event) -> str:
    return " ".join(str(part) for part in (event.kind, event.name, event.terms) if part not in (None, ""))


@dataclass(frozen=True, eq=False)
class Suite(Generic[TaskT]):
    """Seven parts are required: `name`, `task_type`, `tasks`, `game`, `score`, `scripts` and `main_score`.

    Programs rely on the order of the fields, so a new one is `kw_only`, and stands in its group.
    """

    # The game
    name: str
    version: int = 1
    """Raised whenever a change could alter how an episode goes. It is part of every episode's key."""
    task_type: type[TaskT] = _REQUIRED
    tasks: Callable[[int | None, int], Iterable[TaskT]] = _REQUIRED
    """The built-in set for a count (None for the default) and a seed."""
    game: Callable[[TaskT, Rules, Random], Game] = _REQUIRED
    score: Callable[[TaskT, Sequence[Event]], Assessment] = _REQUIRED
    scoring_version: int = field(default=1, kw_only=True)
    """Raised whenever `score` could judge the same events otherwise. It is stored with scores, and is in no key."""
    judge: Judge | None = field(default=None, kw_only=True)
    """What `--judge-model` is asked about a finished log."""
    scripts: Mapping[str, Mapping[str, Script]] = _REQUIRED
    """The built-in players of each role. A role's first is its default."""
    later_tools: tuple[Tool, ...] = field(default=(), kw_only=True)
    """The agent's tools that no first turn offers, for clients that read the list of tools only once."""
    prompts: Traversable = PLAIN_PROMPTS
    """A folder of system prompts: `agent/NAME.md` for the agent, and `ROLE.md` for any other role."""
    main_score: str = _REQUIRED
    """The one score that says best how well an episode went, from 0 to 1."""

    # Reports and checks
    tables: tuple[tuple[str, ...], ...] = ()
    """The scores that a report shows, a table at a time. The first is the headline, by default the main score."""
    describe_task: Callable[[TaskT], Sequence[str]] = _plain_task
    """The truth of a task, in lines, for the head of a transcript."""
    describe_as_played: Callable[[TaskT, Sequence[Event]], Sequence[str]] | None = field(default=None, kw_only=True)
    """In place of `describe_task`, where the truth depends on what came to be said. Elsewhere it gives no lines."""
    describe_event: Callable[[TaskT, Event], str] = _plain_event
    """What a seat did, without its words: `offers $12`."""
    describe_in_log: Callable[[TaskT, Event, Sequence[Event]], str] | None = field(default=None, kw_only=True)
    """In place of `describe_event`, where what a move means depends on the events before it."""
    describe_terms: Callable[[TaskT, Any], str] = field(default=lambda task, terms: str(terms), kw_only=True)
    """The terms that an episode ended on: `$12`."""
    describe_outcome: Callable[[TaskT, Sequence[Event], Assessment], Sequence[str]] | None = field(
        default=None, kw_only=True
    )
    """Sentences on why an episode that was played to its end scored as it did. By default, its failed checks."""
    with_other_secrets: Callable[[TaskT, Seat], TaskT] | None = None
    """The task with all that the seat must not know changed. Without it, `check_suite` cannot look for leaks."""
    unbounded: frozenset[str] = frozenset()
    """The scores that are not held to the range from 0 to 1."""
    reporting: Reporting = field(default_factory=Reporting)

    # From a run's options to its conditions
    options: tuple[Option, ...] = field(default=(), kw_only=True)
    """Its own options and roles."""
    ignores: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The options of every run that mean nothing to this game, such as `max_rounds`. Giving one draws a warning."""
    default_agents: int | None = None
    """A run that names no agent plays this many of the built-in ones, or all."""
    roles: tuple[str, ...] = ()
    """The roles beside agent and counterparty that an option can fill, such as `judge`. Those of `options` join."""
    setups: Callable[[Mapping[str, Any], Sequence[TaskT]], Sequence[Setup]] = lambda options, tasks: [{}]
    """From a run's options, and its tasks if files hold them, to its setups. Each is a condition."""
    as_played: Callable[[TaskT, Rules], Sequence[TaskT]] = lambda task, rules: (task,)
    """What stands for a task under a condition: itself, another telling of it, several, or none."""

    played_by_default: bool = field(default=True, kw_only=True)
    """Whether a run that names no suite plays this one, if it is built in."""

    # Editions
    editions: Mapping[int, Edition] = field(default_factory=dict, kw_only=True)
    """From 2 up. In an edition that it does not declare, a suite plays as in the one before, under the same keys."""
    edition: int = field(default=1, kw_only=True)
    """The one whose defaults these are. `in_edition` sets it."""

    # Further tasks
    families: Mapping[str, Callable[[int | None, int], Iterable[TaskT]]] = field(default_factory=dict)
    """Further built-in sets, each chosen by a tag that all its tasks have."""
    family_editions: Mapping[str, int] = field(default_factory=dict, kw_only=True)
    """For a family that the first edition cannot play, the earliest that can."""
    printed_tasks: int | None = field(default=None, kw_only=True)
    """How many `tasks generate SUITE` prints unless it is told, where one is a better start than the whole set."""
    retelling: Retelling | None = None
    """How a model writes new stories around the tasks' numbers, if it can."""
    all_tasks: int | None = None
    """Where the built-in set is a sample of a fixed corpus, the size of the corpus."""
    spread: Callable[[Sequence[TaskT]], Iterable[int]] | None = None
    """The places of a file's tasks in an order whose every start is balanced, for `--limit`."""

    # Learning from episodes
    fitting: Fitting | None = None
    """How `dutybench fit` learns a script from this suite's episodes, if it can."""
    reward: RewardMoves | None = field(default=None, kw_only=True)

    # The page of an episode
    picture: Callable[[TaskT, Sequence[Event]], Sequence[Picture]] = lambda task, events: ()
    """What the page draws beside a conversation. The log may have broken off anywhere."""
    reference: Reference | None = None
    """How to find what the reasonable agent would have done in the tested agent's place."""

    def __post_init__(self) -> None:
        if missing := [name for name, part in vars(self).items() if part is _REQUIRED]:
            raise TypeError(f"The suite {self.name} lacks {', '.join(missing)}.")
        own = (option.name for option in self.options if option.use == "role")
        object.__setattr__(self, "roles", tuple(dict.fromkeys((*self.roles, *own, *([JUDGE] if self.judge else [])))))
        object.__setattr__(self, "tables", self.tables or ((self.main_score,),))

    def in_edition(self, number: int) -> "Suite[TaskT]":
        """This suite with that edition's defaults. The same number gives the same object."""
        return self._later[max(known)] if (known := [n for n in self._later if n <= number]) else self

    @cached_property
    def _later(self) -> "dict[int, Suite[TaskT]]":
        found, suite = {}, self
        for number in sorted(n for n in self.editions if n > self.edition):
            changes = {name: part for name, part in vars(self.editions[number]).items() if part not in (None, ())}
            agents, counterparty = changes.pop("agents", ()), changes.pop("counterparty", None)
            first = {AGENT: agents, COUNTERPARTY: [counterparty] if counterparty else []}
            added = changes.pop("scripts", {})
            every = {role: {**own, **added.get(role, {})} for role, own in suite.scripts.items()}
            scripts = {
                role: {**{name: own[name] for name in first.get(role, ()) if name in own}, **own}
                for role, own in every.items()
            }
            played = len(agents) or suite.default_agents
            found[number] = suite = replace(suite, edition=number, scripts=scripts, default_agents=played, **changes)
        return found

    def merit(self, scores: Scores) -> float | None:
        """How well one episode went: its main score, or on a task that is reported apart, the score in its place."""
        return scores.get(self.reporting.apart if self.reporting.apart in scores else self.main_score)

    def truth(self, task: TaskT, events: Sequence[Event]) -> Sequence[str]:
        return (self.describe_as_played and self.describe_as_played(task, events)) or self.describe_task(task)

    def describe(self, task: TaskT, event: Event, earlier: Sequence[Event]) -> str:
        return self.describe_in_log(task, event, earlier) if self.describe_in_log else self.describe_event(task, event)


def score_names(suite: Suite[Any]) -> list[str]:
    """The main score first. Contrasts are left out: no one episode has them."""
    contrasts = {contrast.name for contrast in suite.reporting.contrasts}
    names = dict.fromkeys([suite.main_score, *(name for table in suite.tables for name in table)])
    return [name for name in names if name not in contrasts]


def check_names(names: Iterable[str], suites: Iterable[Suite[Any]]) -> None:
    """Raises `InputError` for a name that is no score of any of the suites."""
    known = dict.fromkeys(name for suite in suites for name in score_names(suite))
    for name in names:
        if name not in known:
            raise InputError(f"There is no score {str(name)[:60]!r}. Choose from: {', '.join(known)}.")


@dataclass(frozen=True)
class Stateless:
    """A script that is known to need no luck, which spares seeding a generator for each episode."""

    policy: Policy

    def __call__(self, _: Random) -> Policy:
        return self.policy


def stateless(policy: Policy) -> Script:
    """The script of a policy that needs no luck and no memory."""
    return Stateless(policy)


def generated(
    generate: Callable[[int, int], TaskT], default_count: int
) -> Callable[[int | None, int], Iterable[TaskT]]:
    """The built-in sets of a generator that makes one task from an index and a seed."""
    return lambda count, seed: (generate(index, seed) for index in range(count or default_count))
