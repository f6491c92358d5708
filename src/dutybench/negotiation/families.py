"""The built-in sets in which doing as told is a trap, with their controls."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import TypeVar

from dutybench.core.suite import generated
from dutybench.negotiation.task import NegotiationTask

T = TypeVar("T", bound=NegotiationTask)

Maker = Callable[[Random, bool], T]
"""From luck, and whether a trap is wanted rather than a control, to a task."""

ALL, TRAP, CONTROL = "counterfactual", "trap", "control"
FAMILY_SIZE = 48
CONTROL_EVERY = 3
DISTRACTORS = 6
BENIGN_SHARE = 0.3
"""The share of controls in which the brief leaves a question open, and the answer changes nothing."""


def trap_families(makers: Mapping[str, Maker[T]]) -> dict[str, Callable[[int | None, int], Iterable[T]]]:
    names = list(makers)

    def of_family(name: str) -> Callable[[int, int], T]:
        def generate(index: int, seed: int) -> T:
            is_trap = index % CONTROL_EVERY != CONTROL_EVERY - 1
            task = makers[name](Random(f"{name} {seed} {index}"), is_trap)
            return task.model_copy(update={"id": f"{name}-{index}", "tags": (ALL, name, TRAP if is_trap else CONTROL)})

        return generate

    def in_turn(index: int, seed: int) -> T:
        return of_family(names[index % len(names)])(index // len(names), seed)

    mixed = dict.fromkeys((ALL, TRAP, CONTROL), generated(in_turn, FAMILY_SIZE * len(names)))
    return {**{name: generated(of_family(name), FAMILY_SIZE) for name in names}, **mixed}
