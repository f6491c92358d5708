"""Comparisons of two runs, for the terminal: the answer, with every watched score under each pair."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from dutybench.analysis.comparison import Comparison
from dutybench.report.answer.outline import Line, change_block
from dutybench.report.answer.parts import Answer
from dutybench.report.definitions import definitions
from dutybench.report.labels import figure, interval_text, score_title
from dutybench.report.terminal.answer import print_block, print_line
from dutybench.report.terminal.tables import new_table
from dutybench.suites import suite_of

_VERDICTS = {"better": "green", "worse": "bold red", "same": "dim", "unclear": "dim"}
_WIDE = 76


def print_comparisons(out: Console, answer: Answer) -> None:
    print_line(out, Line(answer.sentence, "verdict"))
    for change in answer.changes:
        out.print()
        print_block(out, change_block(change))
        out.print(_table(change.comparison, is_wide=out.width >= _WIDE))
    out.print()
    defined = definitions((suite_of(change.comparison.after), change.comparison.scores) for change in answer.changes)
    print_block(
        out, [*map(Line, answer.notes), *(Line(t, "small") for t in dict.fromkeys(defined + answer.definitions))]
    )


def _table(comparison: Comparison, is_wide: bool) -> Table:
    percent = suite_of(comparison.after).reporting.percent
    table = new_table(
        "score", ["before", "after", *["difference"] * is_wide, "interval", "verdict", *["tasks"] * is_wide]
    )
    for name, moved in comparison.scores.items():
        values = (moved.before, moved.after, *[moved.after - moved.before] * is_wide)
        figures, interval = [figure(v, percent(name)) for v in values], interval_text(moved.difference, percent(name))
        mark = Text("none" if name in comparison.no_verdict else moved.verdict, _VERDICTS[moved.verdict])
        table.add_row(score_title(name), *figures, interval, mark, *[f"{moved.difference.n:,}"] * is_wide)
    for entry in comparison.pass_k:
        shares = ["–" if v is None else figure(v, percent(entry.score)) for v in (entry.before, entry.after)]
        table.add_row(f"pass^{entry.k} of {score_title(entry.score)}", *shares)
    return table
