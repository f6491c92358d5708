"""What a built-in agent scores in another agent's place: stored if the run has it, else played now."""

from collections.abc import Callable

from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import DutybenchError
from dutybench.core.events import AGENT, COUNTERPARTY, JUDGE
from dutybench.core.loop import at_once
from dutybench.core.scores import Scores
from dutybench.players.casting import Casting
from dutybench.players.specs import read_spec
from dutybench.runs.plan.conditions import Lineup
from dutybench.runs.play.episodes import Stage
from dutybench.runs.store.lookup import scores_beside
from dutybench.runs.store.reader import Reader
from dutybench.suites import suite_of

InPlaceOf = Callable[[Episode], Scores]


def setting(condition: Condition) -> Condition:
    """A condition without its agent and its judges: all that a fair yardstick must share with it."""
    settings = {role: values for role, values in condition.settings.items() if role not in (AGENT, JUDGE)}
    unset = dict.fromkeys(("system_prompt", "style", "agent_version"))
    return condition.model_copy(update={"agent": "", "settings": settings, **unset})


class Yardsticks:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._stored = {(p.condition.agent, setting(p.condition).model_dump_json()): p.id for p in reader.conditions()}
        self._played: dict[tuple[str, str, str, int], Scores] = {}

    def stored(self, agent: str, condition: Condition) -> InPlaceOf | None:
        found = self._stored.get((agent, setting(condition).model_dump_json()))
        return None if found is None else lambda episode: scores_beside(self._reader.db, found, episode)

    def played(self, agent: str, condition: Condition) -> InPlaceOf | None:
        """None unless scripts can play the very same game. It never calls a model."""
        try:
            stage = _stage(agent, setting(condition))
        except DutybenchError:  # such as a fitted counterparty whose file is gone
            return None
        name = setting(condition).model_dump_json()

        def scores(episode: Episode) -> Scores:
            assert stage
            if (key := (agent, name, episode.task_digest, episode.repeat)) not in self._played:
                self._played[key] = at_once(stage.play(self._reader.task(episode.task_digest), episode.repeat)).scores
            return self._played[key]

        return scores if stage else None


def _stage(agent: str, condition: Condition) -> Stage | None:
    suite = suite_of(condition)
    labels = {role: f"builtin:{next(iter(names))}" for role, names in suite.scripts.items()} | {AGENT: agent}
    labels |= {role: str(values["player"]) for role, values in condition.settings.items() if "player" in values}
    labels |= {COUNTERPARTY: condition.counterparty} if condition.counterparty else {}
    scripted = all(label.startswith("builtin:") for label in labels.values())
    if not scripted or condition.imported_from or condition.suite_version != suite.version:
        return None
    players = {role: read_spec(label) for role, label in labels.items()}
    if COUNTERPARTY in players and players[COUNTERPARTY].fingerprint() != condition.settings.get(COUNTERPARTY, {}):
        return None
    # A game hands the meaning of words to its own agents, which it knows by name.
    return Stage(Lineup(condition.model_copy(update={"agent": agent}), players), Casting())
