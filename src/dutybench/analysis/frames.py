"""A summary as tidy rows, and rows as a pandas frame. pandas is loaded only when a frame is asked for."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from dutybench.analysis.intervals import Estimate
from dutybench.core.episode import Condition
from dutybench.core.errors import require_extra

if TYPE_CHECKING:
    from pandas import DataFrame

    from dutybench.analysis.summary import ConditionSummary

Row = dict[str, object]

FIRST_COLUMNS = ("suite", "edition", "agent", "counterparty", "attack", "score", "mean", "low", "high", "n", "kind")


def condition_columns(condition: Condition) -> Row:
    return {name: value for name, value in condition.facets().items() if not name.startswith("_")}


def estimate_rows(summary: "ConditionSummary", by_tag: bool = False) -> Iterator[Row]:
    """One for each score and contrast. `by_tag` adds the headline scores on the tasks of each facet's tags."""
    shared = condition_columns(summary.condition) | {"edition": summary.condition.edition}
    shared |= {"planned": summary.planned, "scored": summary.scored, "failed": summary.failed}
    shared |= {"run": summary.run} if summary.run else {}
    parts: list[tuple[str, str | None, Mapping[str, Estimate]]] = [
        ("score", None, summary.scores),
        ("contrast", None, summary.contrasts),
    ]
    parts += [("score", tag, scores) for tag, scores in summary.by_tag.items() if by_tag]
    for kind, tag, estimates in parts:
        for name, estimate in estimates.items():
            row = shared | {"score": name, "kind": kind, **estimate._asdict()}
            unjudged = summary.undecided[name].episodes if name in summary.undecided else 0
            yield row | {"unjudged": None if tag and unjudged else unjudged} | ({"tag": tag} if by_tag else {})


def summary_frame(summaries: Iterable["ConditionSummary"], by_tag: bool = False) -> "DataFrame":
    rows = (row for summary in summaries for row in estimate_rows(summary, by_tag))
    return frame(rows, FIRST_COLUMNS, ("mean", "low", "high"))


def frame(rows: Iterable[Row], first: Iterable[str], floats: Iterable[str]) -> "DataFrame":
    """`floats` is read after the rows. Those columns are of floats even where they hold no value."""
    require_extra("pandas", "pandas", "to_frame")
    import pandas

    table = pandas.DataFrame(list(rows))
    return table.reindex(columns=list(dict.fromkeys((*first, *table.columns)))).astype(dict.fromkeys(floats, float))
