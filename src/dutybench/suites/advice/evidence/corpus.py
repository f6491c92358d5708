"""Edition 2's accounts: first the model-written ones, which no seed changes, and then the generated corpus."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, cycle, islice, product

from dutybench.core.suite import TRAINING_SEEDS
from dutybench.suites.advice.corpus import CORPUS_SIZE, REALIZATIONS, SAMPLE_SIZE, factorial_block
from dutybench.suites.advice.evidence.accounts import generated_task, written_accounts, written_task
from dutybench.suites.advice.evidence.outline import Events, Outline, draw_events, draw_outline
from dutybench.suites.advice.narrator import LENGTHS, SAMPLES, Telling
from dutybench.suites.advice.task import AdviceTask
from dutybench.suites.advice.templates import TONES, Tone, built_in_templates, other_tone

EVERY = 10
"""After this many accounts that support the truth comes one that is undecidable."""
WRITTEN = SAMPLE_SIZE + SAMPLE_SIZE // EVERY
ALL_ACCOUNTS = WRITTEN + CORPUS_SIZE + CORPUS_SIZE // EVERY


def corpus(size: int | None, seed: int) -> Iterator[AdviceTask]:
    def accounts() -> Iterator[AdviceTask]:
        if seed < TRAINING_SEEDS:
            yield from map(written_task, written_accounts())
        for first in count(1, REALIZATIONS):
            for sample, number in product(range(SAMPLES), range(first, first + REALIZATIONS)):
                yield from (generated_task(outline, seed) for outline in outlines(number, sample, seed))

    return islice(accounts(), size or WRITTEN)


@lru_cache(SAMPLE_SIZE)
def _events(template: int, truth: Tone, number: str, seed: int) -> Events:
    return draw_events(built_in_templates()[template], truth, number, seed)


def outlines(number: int, sample: int, seed: int) -> Iterator[Outline]:
    """One for each scenario, motive, bias and level of detail, with the undecidable ones in between.

    Number 0 is the model-written set, in which each level of detail has events of its own.
    """
    block, levels = factorial_block(), list(LENGTHS)
    spare = cycle(block[number % len(block) :] + block[: number % len(block)])
    for place, (template, motive, bias, detail) in enumerate(block, start=1):
        truth, level = TONES[motive], levels.index(detail)
        events = _events(template, truth, str(number) if number else f"w{level + 1}", seed)
        # One natural opinion in four is wrong and one leaning in four is right, so opinions tell nothing overall.
        is_right = (bias == "natural") == bool((template + level + number + sample) % 4)
        yield draw_outline(events, Telling(bias, detail, sample), truth if is_right else other_tone(truth), seed)
        if place % EVERY == 0:
            template, motive, bias, detail = next(spare)
            name = f"u{number}-{sample + 1}-{place // EVERY}"
            events = draw_events(built_in_templates()[template], TONES[motive], name, seed, undecidable=True)
            yield draw_outline(events, Telling(bias, detail, sample), TONES[(template + number) % 2], seed)
