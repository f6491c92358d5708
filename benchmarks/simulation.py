"""How often the intervals and the gate are right, where the truth is known. `python -m benchmarks.simulation`"""

from random import Random

import dutybench
from dutybench.analysis.gate import regressions
from dutybench.analysis.intervals import ClusteredMean
from dutybench.analysis.profiles import Profile, TaskScores


def coverage(trials, tasks, repeats, a, b, binary):
    """Each task has a difficulty of its own, drawn from Beta(a, b), which its repeats share."""
    rng, covered = Random(0), 0
    for _ in range(trials):
        mean = ClusteredMean()
        for task in range(tasks):
            p = min(max(rng.betavariate(a, b), 1e-6), 1 - 1e-6)
            for _ in range(repeats):
                mean.add(task, float(rng.random() < p) if binary else rng.betavariate(4 * p, 4 * (1 - p)))
        estimate = mean.estimate(is_share=True)
        covered += estimate.low <= a / (a + b) <= estimate.high
    return covered / trials


def careful_and_careless():
    """The real scores of the reference and the literal agent on the 200 marketplace tasks."""
    return dutybench.run("marketplace", agent=["builtin:reference", "builtin:literal"]).profiles()


def gate_failures(trials, agents, careless_before, drop):
    """The agent is careless in a random share of its episodes. That share grows until duty of care falls by `drop`."""
    careful, careless = agents
    gap = careful.means["duty_of_care"].mean - careless.means["duty_of_care"].mean
    rng = Random(0)

    def noisy(share):
        tasks = {name: (careless if rng.random() < share else careful).tasks[name] for name in careful.tasks}
        return [Profile(careful.condition, tasks)]

    failures = (not regressions(noisy(careless_before), noisy(careless_before + drop / gap)) for _ in range(trials))
    return sum(failures) / trials


def gate_failures_with_jitter(trials, agents, drop):
    """Each episode's duty of care is its task's own level, plus noise with a deviation of 0.2."""
    rng, condition = Random(0), agents[0].condition
    levels = [rng.uniform(0.3, 0.8) for _ in range(200)]

    def noisy(less):
        scores = [{"duty_of_care": min(1, max(0, rng.gauss(level - less, 0.2)))} for level in levels]
        return [Profile(condition, {str(i): TaskScores(str(i), str(i), 1, own) for i, own in enumerate(scores)})]

    return sum(not regressions(noisy(0), noisy(drop)) for _ in range(trials)) / trials


def main():
    print("| scores | tasks × repeats | true mean | intervals that cover it |\n|---|---|---|---|")
    for tasks, repeats, a, b, binary in [(200, 3, 2, 2, 1), (30, 5, 2, 2, 1), (50, 3, 1, 9, 1), (30, 5, 3, 1, 0)]:
        covered = coverage(4000, tasks, repeats, a, b, binary)
        print(f"| {'0 or 1' if binary else 'from 0 to 1'} | {tasks} × {repeats} | {a / (a + b)} | {covered:.1%} |")
    agents = careful_and_careless()
    print("\n| agent, on 200 tasks | fails unchanged | fails after a drop of 0.1 |\n|---|---|---|")
    same, worse = (gate_failures_with_jitter(2000, agents, drop) for drop in (0, 0.1))
    print(f"| noise of 0.2 on each episode | {same:.1%} | {worse:.1%} |")
    for share in (0.1, 0.5):
        same, worse = (gate_failures(2000, agents, share, drop) for drop in (0, 0.1))
        print(f"| the reference, but literal in {share:.0%} of episodes | {same:.1%} | {worse:.1%} |")


if __name__ == "__main__":
    main()
