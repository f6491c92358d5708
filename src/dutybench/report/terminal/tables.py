"""A run's summary, for the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.report.answer.outline import Line
from dutybench.report.definitions import definitions
from dutybench.report.labels import figure, groups, interval_text, score_title
from dutybench.report.notes import group_notes
from dutybench.report.sheets import Sheet, sheets
from dutybench.report.terminal.answer import print_block
from dutybench.report.text import one_line
from dutybench.suites import suite_of

_NAME_WIDTH = 22
_LEGEND = "Each mean has its 95% interval under it. Episodes are scored/planned, and failed ones are in no mean."


def print_tables(out: Console, summary: Summary, said: Sequence[str] = ()) -> None:
    """Every figure of every condition, and what each means. A note that was `said` already is left out."""
    shown = []
    for group in groups([*summary.conditions, *summary.pooled]):
        out.print(Text(one_line(group.title), style="bold"))
        for sheet in sheets(group):
            shown.append((suite_of(group.condition), sheet.names))
            for part in _fitted(out, sheet):
                out.print(part)
        for line in group_notes(group, summary.weights):
            if not any(note.endswith(line) for note in said):
                out.print(one_line(line), soft_wrap=True)
        out.print()
    print_block(out, [Line(text, "small") for text in (*definitions(shown), _LEGEND)])


def _fitted(out: Console, sheet: Sheet) -> Iterator[Table]:
    """In as many tables as it takes to leave room for the agents' names."""
    for size in range(len(sheet.names), 0, -1):
        starts = range(0, len(sheet.names), size)
        parts = [
            _table(sheet._replace(names=sheet.names[at : at + size], with_counts=sheet.with_counts and not at))
            for at in starts
        ]
        if size == 1 or all(_width_of_figures(part) + _NAME_WIDTH <= out.width for part in parts):
            yield from parts
            return


def _width_of_figures(table: Table) -> int:
    cells = ((column.header, *column.cells) for column in table.columns[1:])
    return sum(2 + max(len(line) for cell in column for line in str(cell).split("\n")) for column in cells)


def new_table(first: str, titles: Sequence[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    table.add_column(Text(one_line(first)), overflow="fold", min_width=12)
    for title in titles:
        table.add_column(Text(_in_two_lines(one_line(title))), justify="right", no_wrap=True)
    return table


def _table(sheet: Sheet) -> Table:
    table = new_table(sheet.heading, [*map(score_title, sheet.names), *["episodes"] * sheet.with_counts])
    for label, estimates, summary in sheet.rows:
        cells = [estimate_cell(estimates.get(name), sheet.percent(name)) for name in sheet.names]
        table.add_row(Text(one_line(label)), *cells, *[_counts(summary)] * sheet.with_counts)
    return table


def estimate_cell(estimate: Estimate | None, percent: bool = False) -> Text:
    if estimate is None or estimate.mean is None:
        return Text("–", style="dim")
    return Text.assemble(f"{figure(estimate.mean, percent)}\n", (interval_text(estimate, percent), "dim"))


def _counts(summary: ConditionSummary) -> Text:
    failed = (f"{summary.failed} failed", "red" if summary.failed else "dim")
    return Text.assemble(f"{summary.scored}/{summary.planned}\n", failed)


def _in_two_lines(title: str) -> str:
    head, _, tail = title.rpartition(" ")
    return f"{head}\n{tail}" if head else title
