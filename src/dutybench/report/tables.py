"""A run's summary, for the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.report.labels import Group, groups, interval_text, score_title
from dutybench.report.notes import counterparty_notes, notes
from dutybench.report.text import one_line
from dutybench.suites import get_suite

_LEGEND = "Each mean has its 95% interval under it. Episodes are scored/planned, and failed ones are in no mean."


def print_summary(out: Console, summary: Summary, brief: bool = False) -> None:
    """With `brief`, only each suite's headline table."""
    for group in groups(summary.conditions):
        out.print(Text(one_line(group.title), style="bold"))
        for index, names in enumerate(get_suite(group.suite).tables[: 1 if brief else None]):
            out.print(_score_table(group, names, with_counts=index == 0))
        for line in _notes(group):
            out.print(one_line(line), soft_wrap=True)
        out.print()
    out.print(_LEGEND, style="dim")


def new_table(first: str, titles: Sequence[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    table.add_column(Text(one_line(first)), overflow="fold", min_width=12)
    for title in titles:
        table.add_column(Text(_in_two_lines(one_line(title))), justify="right", no_wrap=True)
    return table


def _score_table(group: Group, names: Sequence[str], with_counts: bool) -> Table:
    table = new_table("agent", [*map(score_title, names), *["episodes"] * with_counts])
    for label, summary in group.rows:
        cells = [estimate_cell(summary.scores.get(name)) for name in names]
        table.add_row(Text(one_line(label)), *cells, *[_counts(summary)] * with_counts)
    return table


def estimate_cell(estimate: Estimate | None) -> Text:
    if estimate is None or estimate.mean is None:
        return Text("–", style="dim")
    return Text.assemble(f"{estimate.mean:.2f}\n", (interval_text(estimate), "dim"))


def _counts(summary: ConditionSummary) -> Text:
    failed = (f"{summary.failed} failed", "red" if summary.failed else "dim")
    return Text.assemble(f"{summary.scored}/{summary.planned}\n", failed)


def _in_two_lines(title: str) -> str:
    head, _, tail = title.rpartition(" ")
    return f"{head}\n{tail}" if head else title


def _notes(group: Group) -> Iterator[str]:
    yield from counterparty_notes(group.rows[0][1].condition)
    for label, summary in group.rows:
        yield from (f"{label}: {note}" for note in notes(summary))
