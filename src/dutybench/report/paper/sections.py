"""Which tables a paper gets, and the words that go with them in every format."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from dutybench.analysis.summary import ConditionSummary, Summary, pooled_condition
from dutybench.report.labels import Group, groups
from dutybench.report.sheets import Sheet, sheets


class Section(NamedTuple):
    group: Group
    sheets: list[Sheet]


def sections(summary: Summary, in_full: bool) -> Iterator[Section]:
    """Every table, or else each game's headline with its tactics pooled."""
    pools = [(own.run, own.condition) for own in summary.pooled]
    shown = [own for own in summary.conditions if in_full or (own.run, pooled_condition(own.condition)) not in pools]
    suites = list(dict.fromkeys(own.condition.suite for own in summary.conditions))
    for group in sorted(groups([*shown, *summary.pooled]), key=lambda group: suites.index(group.suite)):
        # Under attack the headline alone would hide an agent that only refuses.
        most = None if in_full or group.condition.attack else 1
        yield Section(group, list(islice(sheets(group, brief=not in_full), most)))


def episodes(summary: ConditionSummary) -> str:
    return f"{summary.scored:,}/{summary.planned:,}" + f", {summary.failed:,} failed" * bool(summary.failed)
