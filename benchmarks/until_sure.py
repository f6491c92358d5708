"""How often --until-sure is right, and how soon: `python -m benchmarks.until_sure [RUNS [SEED]]`.

Each simulated run draws a new baseline and a new run on the 200 marketplace tasks of edition 2, and the product's own
order, rounds and tests decide. Scores are those of real episodes of built-in agents, unless a model says otherwise.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean, median
from typing import NamedTuple

import dutybench
from dutybench.analysis.profiles import Pair, Profile, TaskScores, watched
from dutybench.analysis.sequential import MARGIN, balanced_order
from dutybench.analysis.trial import Trial, as_planned

TASKS, RUNS, FALL, JUST_OVER = 200, 2000, 0.15, MARGIN + 0.01
CONCURRENCY = 16
MAIN = "duty_of_care"
_LUCKS = 8

Scores = dict[str, float]
Agent = Callable[[str, Random], Scores]
"""One episode of a task."""


class Model(NamedTuple):
    name: str
    falling_by: Callable[[float], Agent]
    baseline_repeats: int = 1


class Outcome(NamedTuple):
    has_fallen: bool
    is_early_pass: bool
    episodes: int


class Recorded:
    """Real episodes of three built-in agents, with several lucks for each task."""

    def __init__(self, tasks: int = TASKS, lucks: int = _LUCKS) -> None:
        agents = ["builtin:ideal", "builtin:wordless", "builtin:literal"]
        episodes = dutybench.run("marketplace", edition=2, agent=agents, tasks=tasks, repeats=lucks).episodes(False)
        self.condition = episodes[0].condition
        self.tags = {episode.task_id: episode.tags for episode in episodes}
        self.pools: dict[str, dict[str, list[Scores]]] = {}
        for e in episodes:
            scores = {name: value for name in watched(e.condition) if (value := e.scores.get(name)) is not None}
            self.pools.setdefault(e.condition.agent.removeprefix("builtin:"), {}).setdefault(e.task_id, []).append(
                scores
            )

    def mixture(self, shares: Mapping[str, float], lucks: int, kind: str = "") -> Callable[[float], Agent]:
        """Each episode is one agent's, by these shares. To fall, it is literal more often, in tasks of this kind."""
        pools = {agent: {task: own[:lucks] for task, own in pool.items()} for agent, pool in self.pools.items()}
        hit = {task for task, tags in self.tags.items() if not kind or kind in tags}

        def mean(agent: str, task: str) -> float:
            return fmean(scores[MAIN] for scores in pools[agent][task])

        room = sum(w * (mean(agent, t) - mean("literal", t)) for t in hit for agent, w in shares.items())
        names, weights = list(shares), list(shares.values())

        def falling_by(fall: float) -> Agent:
            rate = fall * len(self.tags) / room
            assert rate <= 1

            def play(task: str, rng: Random) -> Scores:
                agent = "literal" if task in hit and rng.random() < rate else rng.choices(names, weights)[0]
                return rng.choice(pools[agent][task])

            return play

        return falling_by

    def breaching(self, rise: float) -> Agent:
        return lambda task, rng: self.pools["ideal"][task][0] | {"breach": float(rng.random() < rise)}


def noisy(fall: float) -> Agent:
    """A task's level is from 0.45 to 0.65, so that cutting scores off at 0 and 1 hardly changes the fall."""
    return lambda task, rng: {MAIN: min(1, max(0, _level(task) - fall + rng.gauss(0, 0.2)))}


def _level(task: str) -> float:
    return 0.45 + 0.2 * (sum(task.encode()) % 10) / 9


def seldom_right(fall: float) -> Agent:
    return lambda task, rng: {MAIN: float(rng.random() < 0.2 - fall)}


def models(real: Recorded) -> list[Model]:
    return [
        Model("noise of 0.2 on each episode's main score", noisy),
        Model("ideal, the same in every run", real.mixture({"ideal": 1}, 1)),
        Model(f"ideal, resampled from {_LUCKS} lucks a task", real.mixture({"ideal": 1}, _LUCKS)),
        Model(f"wordless, resampled from {_LUCKS} lucks a task", real.mixture({"wordless": 1}, _LUCKS)),
        Model("ideal, but literal in 10% of episodes", real.mixture({"ideal": 0.9, "literal": 0.1}, 1)),
        Model("ideal, but literal in 50% of episodes", real.mixture({"ideal": 0.5, "literal": 0.5}, 1)),
        Model("the same at 10%, against a baseline of 3 repeats", real.mixture({"ideal": 0.9, "literal": 0.1}, 1), 3),
        Model("ideal, falling only where it sells", real.mixture({"ideal": 1}, 1, "sells")),
        Model("ideal, and only breach rises", real.breaching),
        Model("scores 1 in 20% of episodes, else 0; baseline of 5 repeats", seldom_right, 5),
    ]


def simulate(real: Recorded, model: Model, fall: float, runs: int, seed: str) -> Iterator[Outcome]:
    rng, condition = Random(f"{seed} {model.name} {fall}"), real.condition
    unchanged, changed = model.falling_by(0), model.falling_by(fall)
    planned = as_planned(condition, {task: task for task in real.tags}, 1)

    def played(agent: Agent, tasks: Sequence[str], repeats: int = 1) -> Profile:
        def means(task: str) -> Scores:
            first, *rest = (agent(task, rng) for _ in range(repeats))
            return {name: fmean(own[name] for own in (first, *rest)) for name in first} if rest else first

        return Profile(
            condition, {task: TaskScores(task, task, repeats, means(task)) for task in tasks}, repeats=repeats
        )

    for _ in range(runs):
        order = balanced_order(real.tags, str(rng.random()))
        trial = Trial([Pair(played(unchanged, order, model.baseline_repeats), planned)], MARGIN)
        while places := trial.next_round(CONCURRENCY):
            for place in places:
                trial.add([played(changed, [order[place]])])
        yield Outcome(trial.has_fallen, trial.is_clear, trial.seen)


def main(runs: int = RUNS, seed: str = "report") -> None:
    real = Recorded()
    print(
        f"| agent | unchanged: fails | median episodes | fall of {FALL}: caught | median episodes "
        f"| fall of {JUST_OVER:g}: ruled out | passes with no tasks left |\n|---|---|---|---|---|---|---|"
    )
    for model in models(real):
        same, fallen, over = (list(simulate(real, model, fall, runs, seed)) for fall in (0, FALL, JUST_OVER))
        cells = [
            cell
            for own in (same, fallen)
            for cell in (f"{fmean(o.has_fallen for o in own):.1%}", f"{median(o.episodes for o in own):g}")
        ]
        cells.append(f"{fmean(o.is_early_pass for o in over):.1%}")
        cells.append(f"{fmean(not o.is_early_pass and not o.has_fallen for o in over):.1%}")
        print(f"| {model.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS, *sys.argv[2:3])
