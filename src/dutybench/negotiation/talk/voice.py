"""A scripted counterparty's words, from a suite's model-written stock."""

from functools import cache
from random import Random

from dutybench.inputs.package_data import package_yaml


def line(package: str, side: str, kind: str, occasion: str, training: bool, rng: Random, **blanks: str) -> str:
    """One sentence for the occasion. It takes exactly one draw of luck."""
    lines = _lines(package, side, kind, occasion, training)
    return lines[int(rng.random() * len(lines))].format_map(blanks)


@cache
def _lines(package: str, side: str, kind: str, occasion: str, training: bool) -> list[str]:
    """Those for anyone, for this side, and for this side of this kind of thing. Every other one is for training."""
    groups = package_yaml(package, "voice")[occasion]
    return [line for whose in ("any", side, f"{side} {kind}") for line in groups.get(whose, [])[training::2]]
