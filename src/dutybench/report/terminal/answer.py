"""The answer, for the terminal. It stays readable at 60 columns."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from dutybench.report.answer.outline import Block, Grid, Line, blocks
from dutybench.report.answer.parts import Answer
from dutybench.report.text import one_line

_STYLES = {"verdict": "bold", "heading": "bold", "warning": "yellow", "small": "dim"}
_INDENTS = {"item": "- ", "detail": "  "}


def print_answer(out: Console, answer: Answer) -> None:
    for number, block in enumerate(blocks(answer)):
        if number:
            out.print()
        print_block(out, block)


def print_block(out: Console, block: Block) -> None:
    for part in block:
        if isinstance(part, Grid):
            out.print(_grid(part))
        else:
            print_line(out, part)


def print_line(out: Console, line: Line) -> None:
    """A pipe gets whole lines, for grep."""
    text, indent = Text(one_line(line.text), _STYLES.get(line.kind, "")), _INDENTS.get(line.kind, "")
    for number, part in enumerate(text.wrap(out, out.width - len(indent)) if out.is_terminal else [text]):
        part.rstrip()
        out.print(Text.assemble(" " * len(indent) if number else indent, part), soft_wrap=True)


def _grid(grid: Grid) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, header_style="bold")
    table.add_column(Text(one_line(grid.head[1])), overflow="fold", min_width=23)
    for title in grid.head[2:]:
        table.add_column(Text(one_line(title)), justify="right", no_wrap=True, min_width=9 * (title == "range") + 1)
    for place, label, *figures in grid.rows:
        table.add_row(Text(f"{place:<3}{one_line(label)}"), *map(Text, figures))
    return table
