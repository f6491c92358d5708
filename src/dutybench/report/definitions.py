"""What scores and checks mean, for the reports that show them."""

from collections.abc import Iterable
from typing import Any

from dutybench.core.reporting import COMMON_TERMS, Term
from dutybench.core.suite import Suite
from dutybench.report.labels import score_title


def term_of(suite: Suite[Any], name: str) -> Term:
    """Empty where the suite defines none."""
    return suite.reporting.terms.get(name) or COMMON_TERMS.get(name) or Term("")


def definitions(shown: Iterable[tuple[Suite[Any], Iterable[str]]]) -> list[str]:
    """A line for each of these suites' scores, once."""
    meanings = ((name, term_of(suite, name).meaning) for suite, names in shown for name in names)
    return list(dict.fromkeys(f"{score_title(name)}: {meaning}." for name, meaning in meanings if meaning))
