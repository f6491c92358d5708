"""The built-in corpus, and the order that keeps every sample of it balanced."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice, product, zip_longest
from math import gcd
from typing import TypeVar

from dutybench.suites.advice.narrator import BIASES, LENGTHS, SAMPLES, Debrief, Telling
from dutybench.suites.advice.simulation import simulate_scripted
from dutybench.suites.advice.task import AdviceTask
from dutybench.suites.advice.templates import built_in_templates

T = TypeVar("T")

REALIZATIONS = 20
SAMPLE_SIZE = 360
"""One account for each template, motive, bias and level of detail."""
CORPUS_SIZE = SAMPLE_SIZE * REALIZATIONS * SAMPLES


@cache
def factorial_block() -> tuple[tuple[int, int, str, str], ...]:
    """Each template, motive, bias and level of detail, in an order whose every start is balanced."""
    cells = list(product(range(len(built_in_templates())), range(2), BIASES, LENGTHS))
    return tuple(cells[place] for place in balanced(cells, lambda cell: cell[1:], lambda cell: cell[0]))


def corpus(size: int | None, seed: int) -> Iterator[AdviceTask]:
    """Past `CORPUS_SIZE`, it goes on with further realizations."""
    templates, block = built_in_templates(), factorial_block()

    @lru_cache(2 * len(templates) * REALIZATIONS)
    def debrief(template: int, motive: int, number: int) -> Debrief:
        return Debrief(templates[template], simulate_scripted(templates[template], motive, number, seed), seed)

    def accounts() -> Iterator[AdviceTask]:
        for first in count(0, REALIZATIONS):
            for sample, number in product(range(SAMPLES), range(first, first + REALIZATIONS)):
                for template, motive, bias, detail in block:
                    yield debrief(template, motive, number).scripted(Telling(bias, detail, sample))

    return islice(accounts(), size or SAMPLE_SIZE)


def spread(tasks: Sequence[AdviceTask]) -> list[int]:
    def cell(task: AdviceTask) -> tuple[Hashable, ...]:
        truth = task.tone_of(task.truth) or [option.text for option in task.options].index(task.truth)
        return truth, task.facet("bias"), task.facet("detail")

    return balanced(tasks, cell, lambda task: task.cluster)


def balanced(
    items: Sequence[T], cell_of: Callable[[T], tuple[Hashable, ...]], cluster_of: Callable[[T], Hashable]
) -> list[int]:
    """The items' places, with the cells taking turns, and within each cell the clusters."""
    cells: dict[tuple[Hashable, ...], dict[Hashable, list[int]]] = {}
    for place, item in enumerate(items):
        cells.setdefault(cell_of(item), {}).setdefault(cluster_of(item), []).append(place)
    queues = []
    for offset, cell in enumerate(_evenly(list(cells))):
        groups = list(cells[cell].values())
        # Each cell starts at another cluster and strides past the others', so that few items cover many clusters.
        stride = next(step for step in count(len(cells)) if gcd(step, len(groups)) == 1)
        queues.append(_in_turn([groups[(offset + stride * n) % len(groups)] for n in range(len(groups))]))
    return _in_turn(queues)


def _evenly(cells: list[tuple[Hashable, ...]]) -> Iterator[tuple[Hashable, ...]]:
    """Next comes the cell whose values have come least often."""
    seen = Counter[tuple[int, Hashable]]()
    while cells:
        cells.remove(cell := min(cells, key=lambda cell: sum(seen[value] for value in enumerate(cell))))
        seen.update(enumerate(cell))
        yield cell


def _in_turn(groups: Sequence[Sequence[int]]) -> list[int]:
    return [place for turn in zip_longest(*groups) for place in turn if place is not None]
