"""From options to the conditions of a run."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT, COUNTERPARTY
from dutybench.core.limits import MAX_EPISODES
from dutybench.core.suite import Rules, Suite
from dutybench.core.task import Task
from dutybench.players.specs import DEFAULT_PROMPT, PlayerSpec, read_spec, system_prompt
from dutybench.runs.options import Options

# With one of these in a run, --base-url is meant for it, and not for the other providers' models.
_SERVED = ("openai", "ollama", "azure")


@dataclass(frozen=True)
class Lineup:
    """A condition, with all that is needed to play it."""

    condition: Condition
    players: Mapping[str, PlayerSpec]

    @property
    def rules(self) -> Rules:
        return Rules(self.condition.max_rounds, self.condition.expose_preferences)

    @property
    def is_unversioned(self) -> bool:
        """Whether stored episodes of this condition could be stale without our knowing."""
        return self.condition.agent_version is None and any(p.is_opaque for p in self.players.values())


@dataclass(frozen=True)
class Source:
    """The tasks of one suite from one place."""

    suite: Suite[Any]
    name: str
    """Says whether two runs mean the same place, so that an edited task replaces its old self."""
    tasks: Iterable[Task]


def lineups(options: Options, suites: Sequence[Suite[Any]]) -> list[Lineup]:
    agents, others = _told_apart(options.agent), _told_apart(options.counterparty)
    if others and not any(COUNTERPARTY in suite.scripts for suite in suites):
        raise InputError(f"{suites[0].name} has no counterparty. Leave out --counterparty.")
    served = any(spec.label.startswith(_SERVED) for spec in agents + others)

    def seated(spec: PlayerSpec, suite: Suite[Any], role: str, prompt: str = DEFAULT_PROMPT) -> PlayerSpec:
        takes_url = spec.label.startswith(_SERVED) or not (served or spec.label.startswith("local:"))
        settings = options.model_settings(role, takes_url)
        thinks = bool(options.of_seat(role, "explicit_cot"))
        return replace(spec, settings=settings, prompt=system_prompt(suite, role, prompt), explicit_cot=thinks)

    found: dict[str, Lineup] = {}
    for suite in suites:
        built_in = {role: [read_spec(f"builtin:{name}") for name in names] for role, names in suite.scripts.items()}
        counterparties = (others or built_in[COUNTERPARTY][:1]) if COUNTERPARTY in built_in else [None]
        grid = product(counterparties, agents or built_in[AGENT], options.system_prompt or [DEFAULT_PROMPT])
        for counterparty, agent, prompt in grid:
            players = {AGENT: seated(agent, suite, AGENT, prompt)}
            if counterparty:
                players[COUNTERPARTY] = seated(counterparty, suite, COUNTERPARTY)
            condition = Condition(
                suite=suite.name,
                suite_version=suite.version,
                agent=agent.label,
                counterparty=counterparty and counterparty.label,
                system_prompt=prompt if agent.kind == "model" else None,
                max_rounds=options.max_rounds,
                max_steps_per_turn=options.max_steps_per_turn,
                expose_preferences=options.expose_preferences,
                seed=options.seed,
                agent_version=None if all(p.kind == "builtin" for p in players.values()) else options.agent_version,
                settings={role: settings for role, p in players.items() if (settings := p.fingerprint())},
            )
            found.setdefault(condition.model_dump_json(), Lineup(condition, players))
    return list(found.values())


def _told_apart(given: Sequence[object]) -> list[PlayerSpec]:
    """Two objects of one name, such as two lambdas, are two players."""
    specs, seen = [], Counter[str]()
    for spec in map(read_spec, {item if isinstance(item, str) else id(item): item for item in given}.values()):
        seen[spec.label] += 1
        twin = spec.kind == "python" and seen[spec.label] > 1
        specs.append(replace(spec, label=f"{spec.label} #{seen[spec.label]}") if twin else spec)
    return specs


def selected(source: Source, options: Options, lineups: Sequence[Lineup], room: int) -> Iterator[tuple[int, Task]]:
    """The source's tasks that the run plays, each with its place in the source. `room` is what --limit leaves."""
    wanted = set(options.tag)
    scripted = any((p := lineup.players.get(COUNTERPARTY)) and p.kind == "builtin" for lineup in lineups)
    for position, task in enumerate(source.tasks if room else ()):
        if not wanted.issubset(task.tags):
            continue
        if scripted and task.needs_model_counterparty:
            raise InputError(
                f"Task {task.id} gives the counterparty instructions that only a model can follow, and a script "
                "would play it honestly. Add --counterparty with a model, such as openai:gpt-5.4."
            )
        yield position, task
        if not (room := room - 1):
            return


def check_size(episodes: int) -> None:
    if episodes > MAX_EPISODES:
        raise InputError(f"The plan has {episodes:,} episodes or more, past the limit of {MAX_EPISODES:,}. Split it.")
