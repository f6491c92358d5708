"""A report as CSV: a row for each condition and score, with every digit."""

from collections.abc import Iterator
from typing import IO

from dutybench.analysis.frames import FIRST_COLUMNS, Row, estimate_rows
from dutybench.analysis.summary import Summary
from dutybench.report.paper.sections import sections
from dutybench.report.spreadsheet import write_rows


def write_report_csv(file: IO[str], summary: Summary, in_full: bool = False) -> None:
    """`in_full` gives all that `report --json` has a mean for, in a table or not."""

    def rows() -> Iterator[Row]:
        for group, sheets in sections(summary, in_full):
            names = {name for sheet in sheets for name in sheet.names}
            for label, own in group.rows:
                kept = (row for row in estimate_rows(own, by_tag=in_full) if in_full or row["score"] in names)
                yield from (row | {"label": label} for row in kept)

    write_rows(file, rows, ("label", *FIRST_COLUMNS))
