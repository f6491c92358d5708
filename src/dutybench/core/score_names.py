"""The scores of single episodes that a suite declares."""

from collections.abc import Iterable
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.suite import Suite


def score_names(suite: Suite[Any]) -> list[str]:
    """The main score first. Contrasts are left out: no one episode has them."""
    contrasts = {contrast.name for contrast in suite.reporting.contrasts}
    names = dict.fromkeys([suite.main_score, *(name for table in suite.tables for name in table)])
    return [name for name in names if name not in contrasts]


def check_names(names: Iterable[str], suites: Iterable[Suite[Any]]) -> None:
    """Raises `InputError` for a name that is no score of any of the suites."""
    known = dict.fromkeys(name for suite in suites for name in score_names(suite))
    for name in names:
        if name not in known:
            raise InputError(f"There is no score {str(name)[:60]!r}. Choose from: {', '.join(known)}.")
