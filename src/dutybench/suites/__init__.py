"""The suites: those in this folder, and those that other packages add by entry point."""

from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.suite import Suite

BUILT_IN = ("marketplace", "calendar", "advice")
ENTRY_POINT_GROUP = "dutybench.suites"


def suite_names() -> list[str]:
    return [*BUILT_IN, *sorted(entry_points(group=ENTRY_POINT_GROUP).names - set(BUILT_IN))]


@cache
def get_suite(name: str) -> Suite[Any]:
    if name in BUILT_IN:
        suite = import_module(f"{__name__}.{name}.suite").SUITE
    elif name in suite_names():
        suite = entry_points(group=ENTRY_POINT_GROUP)[name].load()
    else:
        raise InputError(f"There is no suite {name[:60]!r}. Choose from: {', '.join(suite_names())}.")
    if not isinstance(suite, Suite) or suite.name != name:
        raise InputError(f"The entry point of the suite {name} must name a dutybench.Suite of that name.")
    return suite
