"""The episodes of a run, for a harness that brings the agent and keeps its own records."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dutybench.core.episode import Condition, Result
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT
from dutybench.core.limits import MAX_EPISODES
from dutybench.core.scores import Scores
from dutybench.core.task import Task
from dutybench.models.secrets import without_credentials
from dutybench.players.casting import Casting
from dutybench.players.prose.speakers import without_tools
from dutybench.players.specs import PlayerSpec
from dutybench.runs.plan.conditions import Lineup, Source, lineups, selected
from dutybench.runs.plan.options import Options
from dutybench.runs.play.episodes import Stage
from dutybench.suites import suite_of

# The harness has its own agent, order, records and weights.
_NOT_OURS = {"agent", "style", "repeats", "concurrency", "output_dir", "resume", "agent_version", "abstain_credit"}
_NOT_OURS |= {"max_cost", "max_calls", "dry_run", "baseline", "until_sure", "margin", "allow_agent_errors"}


class Fixture(NamedTuple):
    """A task as it is played under one condition."""

    task: Task
    lineup: Lineup

    @property
    def system_prompt(self) -> str:
        agent = self.lineup.players[AGENT]
        return without_tools(agent.prompt) if agent.speaks_prose else agent.prompt

    @property
    def is_scripted(self) -> bool:
        """Whether scripts have all the other seats, so that play costs nothing, never waits and can be repeated."""
        return all(spec.kind in ("builtin", "outside") for spec in self.lineup.players.values())


class ExternalRun:
    """One suite's conditions with an outside agent in them. Nothing is stored."""

    def __init__(self, options: Options, sources: Sequence[Source], label: str, prose: bool = False) -> None:
        if unused := sorted(options.model_fields_set & _NOT_OURS):
            raise InputError(f"{unused[0]} has no meaning when you bring the agent and the loop. Leave it out.")
        if len(options.system_prompt) > 1:
            raise InputError("Give one system_prompt.")
        self.suite, self._options = sources[0].suite, options
        agent = PlayerSpec("outside", label, own={"tool_mode": "text"} if prose else {})
        cast = lineups(options.model_copy(update={"agent": (agent,)}), sources)
        self._lineups = {lineup.condition.model_dump_json(): lineup for lineup in cast}
        # A report sets an attack beside its honest twin. Here the two would share one mean.
        attacked = bool(options.attack or options.attack_types)
        self._shown = [lineup for lineup in cast if lineup.shown and (lineup.condition.attack or not attacked)]
        self._casting = Casting()
        self._stages: dict[str, Stage] = {}
        for lineup in cast:  # a player that cannot be had is refused now
            self.stage(lineup.condition)

    def __getstate__(self) -> dict[str, Any]:
        """The lineups, with no open model. The suite goes by its name, and the options as far as they choose tasks."""
        specs = [spec for lineup in self._lineups.values() for spec in lineup.players.values()]
        urls = [url for spec in specs for url in (spec.url, spec.settings.base_url) if url]
        if any(url.rstrip("/") != without_credentials(url) for url in urls):
            raise InputError(
                "A URL with a password or a query cannot be pickled, since it may hold a key. "
                "Give the key in an environment variable."
            )
        choice = Options(data=self._options.data, tag=self._options.tag, limit=self._options.limit)
        return {"_lineups": self._lineups, "_shown": self._shown, "_options": choice}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.suite, self._casting, self._stages = suite_of(self._shown[0].condition), Casting(), {}

    def fixtures(self, sources: Sequence[Source]) -> list[Fixture]:
        """What a run would play from these sources, in its order."""
        found: dict[tuple[int, str], Fixture] = {}
        for task in self._selected(sources):
            for place, lineup in enumerate(self._shown):
                for played in self.suite.as_played(task, lineup.rules):
                    found.setdefault((place, played.digest), Fixture(played, lineup))
        if not found:
            raise InputError("No task is left to play. Check the tag and the attack.")
        return list(found.values())

    def _selected(self, sources: Sequence[Source]) -> Iterator[Task]:
        room = self._options.limit or MAX_EPISODES
        for source in sources:
            for _, task in selected(source, self._options, self._shown, room):
                room -= 1
                yield task

    def stage(self, condition: Condition) -> Stage:
        if (key := condition.model_dump_json()) not in self._stages:
            self._stages[key] = Stage(self._lineups[key], self._casting)
        return self._stages[key]

    async def baseline(self, fixture: Fixture, repeat: int) -> Result | None:
        """The baseline's own episode on the same task and luck, if the suite has one."""
        condition = fixture.lineup.baseline
        return await self.stage(condition).play(fixture.task, repeat) if condition else None

    def scores(self, result: Result, baseline: Result | None) -> Scores:
        """The episode's scores as a stored run gives them, the gain over the baseline included."""
        rule = self.suite.reporting.baseline
        gain = rule.gain(result.scores, baseline.scores.get(rule.score)) if rule and baseline else {}
        return result.scores | gain

    async def close(self) -> None:
        """Let go of the models. They are opened again if more is played."""
        casting, self._casting, self._stages = self._casting, Casting(), {}
        await casting.close()
