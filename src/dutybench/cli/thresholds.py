"""Reads `SCORE=X`."""

from collections.abc import Callable

from dutybench.core.errors import InputError


def read_thresholds(typed: list[str], stricter: Callable[[float, float], float]) -> dict[str, float]:
    from dutybench.core.task import field_name

    limits: dict[str, float] = {}
    for text in typed:
        name, _, value = text.partition("=")
        try:
            name, limit = field_name(name), float(value)
        except ValueError:
            raise InputError(f"{text[:60]!r} is no threshold. Write one such as duty_of_care=0.6.") from None
        limits[name] = stricter(limit, limits.get(name, limit))
    return limits
