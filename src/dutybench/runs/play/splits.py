"""Training tasks and test tasks, kept apart."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any, Literal

from dutybench.core.errors import InputError
from dutybench.core.suite import TRAINING_SEEDS, Suite
from dutybench.core.task import Task
from dutybench.negotiation.talk.listening import TRAINING
from dutybench.runs.plan.conditions import Source
from dutybench.runs.plan.options import Options
from dutybench.runs.play.external_run import ExternalRun, Fixture

Split = Literal["train", "test"]
Sources = Callable[[Options], Sequence[Source]]


def split_of(
    external: ExternalRun,
    options: Options,
    found: Sequence[Source],
    sources: Sources,
    split: Split | None,
    hold_out: float,
) -> list[Fixture]:
    """`found` is where a run with these options takes its tasks, and `sources` gives that for any options."""
    if split not in ("train", "test", None):
        raise InputError(f'split is {split!r}. Give "train" or "test".')
    if not 0 <= hold_out < 1:
        raise InputError(f"hold_out is {hold_out}. Give a share from 0 to under 1, such as 0.2.")
    if options.seed >= TRAINING_SEEDS:
        raise InputError("Seeds from 2**64 up are kept for training tasks. Give a smaller one.")
    if options.data and split == "train" and not hold_out:
        raise InputError("A run plays all of a file. To split it, add hold_out=0.2. To use it whole, leave out split.")
    tested = external.fixtures(found)
    held = _held_out(tested, hold_out)
    if split == "test":
        return [fixture for fixture in tested if not hold_out or fixture.task.cluster in held]
    pool = tested if options.data else _unseen(external, options, tested, sources)
    if kept := [fixture for fixture in pool if fixture.task.cluster not in held]:
        return kept
    raise InputError(f"{external.suite.name} has no task left for training. Give more tasks, or a smaller hold_out.")


def _held_out(tested: Sequence[Fixture], share: float) -> set[str]:
    """Whole clusters, in an order that depends on nothing but their names."""
    clusters = sorted({f.task.cluster for f in tested}, key=lambda name: hashlib.sha256(name.encode()).digest())
    return set(clusters[: max(1, round(share * len(clusters)))]) if share else set()


def _unseen(external: ExternalRun, options: Options, tested: Sequence[Fixture], sources: Sources) -> list[Fixture]:
    """Another seed is not enough: a generator with few wordings can tell the same story again."""
    suite = external.suite
    corpus = suite.tasks(suite.all_tasks, options.seed) if suite.all_tasks else ()
    seen = {_opening(suite, fixture) for fixture in chain(tested, (Fixture(task, tested[0].lineup) for task in corpus))}
    fresh = sources(options.model_copy(update={"seed": TRAINING_SEEDS + options.seed % TRAINING_SEEDS}))
    if suite.edition > 1:  # the families too, whose generators are those of the first edition
        fresh = [replace(source, tasks=map(_for_training, source.tasks)) for source in fresh]
    return [fixture for fixture in external.fixtures(fresh) if _opening(suite, fixture) not in seen]


def _for_training(task: Task) -> Task:
    return task if TRAINING in task.tags else task.model_copy(update={"tags": (*task.tags, TRAINING)})


def _opening(suite: Suite[Any], fixture: Fixture) -> tuple[str, str]:
    """What the first player reads, under one fixed luck."""
    game = suite.game(fixture.task, fixture.lineup.rules, Random(0))
    turn = game.turn(game.to_move() or next(iter(game.seats)))
    return turn.brief, turn.news
