"""Holds a store's episodes against a baseline in the order of --until-sure. `run` and `check` both decide here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from dutybench.analysis.gate import Gate, paired
from dutybench.analysis.profiles import Pair, Profile, profile, short_names
from dutybench.analysis.sequential import balanced_order
from dutybench.analysis.trial import Trial, as_planned, baseline_digest, too_few
from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.runs.store.reader import Planned, Reader
from dutybench.runs.store.stops import Design

Cluster = dict[int, list[int]]
"""The rows of its tasks, under each condition's row."""


class Trials:
    """A trial for each suite, so that one which is decided costs nothing while another plays on."""

    def __init__(self, reader: Reader, design: Design, baseline: Sequence[Profile]) -> None:
        require_tasks(baseline)
        self._reader, self.design = reader, design
        self.planned = [planned for planned in reader.conditions() if planned.id in design.conditions]
        clusters: dict[str, dict[str, Cluster]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        tags: dict[str, set[str]] = defaultdict(set)
        afters = []
        for planned in self.planned:
            names = {}
            for task in reader.planned_tasks(planned, design.serial):
                name, cluster = short_names(task.digest, task.cluster)
                names[name] = cluster
                clusters[planned.condition.suite][cluster][planned.id].append(task.row)
                tags[cluster].update(task.tags)
            afters.append(as_planned(planned.condition, names, design.repeats))
        self.gate, pairs = paired(baseline, afters)
        """What keeps a condition from being compared, and what to know of those that are."""
        self.gate.findings += too_few(pairs, len(clusters))
        self.gate.warnings += dict.fromkeys(filter(None, map(_unequal_repeats, pairs)))
        self.baseline = baseline_digest(pairs)
        self.orders: dict[Trial, list[Cluster]] = {}
        for suite, own in clusters.items() if self.gate else ():
            trial = Trial([p for p in pairs if p.after.condition.suite == suite], design.margin, len(clusters))
            self.orders[trial] = [
                own[name] for name in balanced_order({c: tags[c] for c in trial.comparable}, design.seed)
            ]

    def catch_up(self) -> None:
        """Take in each order up to its first cluster with a failed or unplayed episode.

        To skip that cluster would favour the episodes that end soon and well.
        """
        for trial, order in self.orders.items():
            conditions = [p for p in self.planned if p.condition.suite == trial.pairs[0].after.condition.suite]
            for cluster in order[trial.seen :]:
                played = [self._profile(planned, cluster.get(planned.id, [])) for planned in conditions]
                if any(own.missing for own in played):
                    break
                trial.add(played)

    def _profile(self, planned: Planned, tasks: Sequence[int]) -> Profile:
        repeats = self.design.repeats
        episodes = (episode for task in tasks for episode in self._reader.of_task(planned, task, repeats))
        return profile(planned.condition, len(tasks) * repeats, episodes)


def require_tasks(baseline: Sequence[Profile]) -> None:
    if not any(own.tasks for own in baseline):
        raise InputError(
            "--until-sure pairs task with task, and this baseline holds no task's scores. "
            "Write one with `dutybench check DIR --save-baseline FILE`."
        )


def require_comparable(gate: Gate) -> None:
    """Before anything is spent."""
    if not gate:
        condition, _, _, obstacle = gate.failures[0]
        assert condition
        attack = f", under {condition.attack}," if condition.attack else ""
        raise InputError(
            f"{condition.agent} in {condition.suite}{attack} cannot be held against the baseline: {obstacle}."
        )


def require_counterparts(baseline: Sequence[Profile], conditions: Sequence[Condition]) -> None:
    """As far as that can be told without their tasks."""
    clusters = {name: task.cluster for own in baseline for name, task in own.tasks.items()}
    means = {name: mean for own in baseline for name, mean in own.means.items()}
    afters = [replace(as_planned(condition, clusters, 1), means=means) for condition in conditions]
    require_comparable(paired(baseline, afters)[0])


def _unequal_repeats(pair: Pair) -> str | None:
    before, after = pair.before.repeats, pair.after.repeats
    if before == after:
        return None
    if before is None:
        return "The baseline's repeats are unknown or uneven, so only larger falls show. Save it again with `check`."
    return f"The baseline has --repeats {before} and this run {after}, so only larger falls show."
