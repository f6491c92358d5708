"""The rows of a CSV file, a workbook or a JSON Lines file, as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from operator import eq
from pathlib import Path
from typing import Any, NamedTuple

from dutybench.core.errors import InputError
from dutybench.core.limits import MAX_EPISODES, MAX_FILE_BYTES
from dutybench.core.task import field_name
from dutybench.inputs.currencies import without_currency
from dutybench.inputs.files import read_text
from dutybench.inputs.jsonfile import parse_json
from dutybench.inputs.workbook import OTHER_WORKBOOKS, WORKBOOK_SUFFIXES, Line, Unusable, read_workbook

ROW_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson", *WORKBOOK_SUFFIXES, *OTHER_WORKBOOKS)
_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_UNIT = re.compile(r"[(\[][A-Z]{3}[)\]]\s*$")
_MISSPELT = 0.8
"""How like a field's name a column's must be to be taken for a slip."""


class Row(NamedTuple):
    where: str
    fields: dict[str, Any]
    """By the usual spelling of each column's name. Empty cells are left out."""
    headings: Mapping[str, str]
    """Each column's name as it was typed."""


class _Columns:
    """The columns that a reader wants, under whatever spelling."""

    def __init__(self, needed: Collection[str], optional: Collection[str], advice: str) -> None:
        self.needed, self.wanted, self._advice = needed, {*needed, *optional}, advice
        self._by_letters = {_letters(name): name for name in (*optional, *needed)}
        self._names: dict[str, str] = {}

    def named(self, typed: str) -> str:
        """`ListPrice` and `List price ($)` both mean `list_price`, where that is a column to be read."""
        if typed not in self._names:
            name = field_name(typed)
            spellings = () if name in self.needed else (typed, without_currency(typed), _UNIT.sub("", typed))
            self._names[typed] = next(filter(None, (self._by_letters.get(_letters(s)) for s in spellings)), name)
        return self._names[typed]

    def merit(self, line: Line) -> tuple[int, bool, int, int]:
        """The header is the first row that names the needed columns."""
        names = [self.named(cell) for cell in line[1]]
        return len(set(self.needed) & set(names)), sum(map(bool, names)) > 1, -line[0], len(names)

    def are_in(self, headings: Iterable[str]) -> bool:
        return set(self.needed) <= set(map(self.named, headings))

    def names(self, typed: Collection[str]) -> list[str]:
        """Beside `budget`, `budget_eur` is another column."""
        plain = {self.named(heading) for heading in typed if without_currency(heading) == heading}
        return [field_name(h) if without_currency(h) != h and self.named(h) in plain else self.named(h) for h in typed]

    def headings(self, typed: Collection[str], where: str) -> dict[str, str]:
        """Each heading by its name. Raises `InputError` if a needed one is absent, or a wanted one is there twice."""
        found: dict[str, str] = {}
        for name, heading in zip(self.names(typed), typed, strict=True):
            if name in found and name in self.wanted:
                raise InputError(f"{where}: two columns are named {name}. Rename one.")
            found[name] = heading
        if absent := " or ".join(name for name in self.needed if name not in found):
            names = ", ".join(name[:30] for name in list(found)[:30] if name) or "none"
            raise InputError(f"{where} has no column {absent}. Its columns are: {names}. {self._advice}".strip())
        return found


def read_rows(path: Path, needed: Collection[str], advice: str = "", optional: Collection[str] = ()) -> list[Row]:
    """Raises `InputError`, ending with `advice`, unless the file has rows with the needed columns."""
    columns, suffix = _Columns(needed, optional, advice), path.suffix.lower()
    if suffix in OTHER_WORKBOOKS:
        raise InputError(f"{path}: {suffix} workbooks are not read. Save it as .xlsx, or as CSV in UTF-8.")
    if suffix in WORKBOOK_SUFFIXES:
        rows = list(_workbook_rows(path, columns))
    else:
        rows = list((_json_rows if suffix in (".jsonl", ".ndjson", ".json") else _csv_rows)(path, _text(path), columns))
    if not rows:
        raise InputError(f"{path} holds no rows.")
    return rows


def column_mapping(flags: Iterable[str], fields: Sequence[str], several: Collection[str] = ()) -> dict[str, list[str]]:
    """The columns that each `--column FIELD=NAME` gives to a field. Those in `several` take a list of them."""
    mapped: dict[str, list[str]] = {}
    for flag in flags:
        typed, _, names = flag.partition("=")
        if (field := field_name(typed)) not in fields or not names.strip():
            raise InputError(f"--column {flag[:60]!r}: write FIELD=COLUMN, with a FIELD of: {', '.join(fields)}.")
        columns = mapped.setdefault(field, [])
        columns.extend(map(field_name, names.split(",") if field in several else [names]))
        if field not in several and len(set(columns)) > 1:
            raise InputError(f"--column {flag[:60]!r}: {field} already has the column {columns[0][:60]}. Give it one.")
    return mapped


def unused_columns(path: Path, rows: list[Row], used: Collection[str]) -> list[str]:
    """The other columns that hold something. Raises `InputError` if one looks like a used one that is absent."""
    filled = dict.fromkeys(name for row in rows for name in row.fields)
    unused = [name for name in filled if name not in used]
    for name in unused:
        if close := get_close_matches(name, [field for field in used if field not in filled], 1, _MISSPELT):
            raise InputError(
                f"{path}: the column {name[:60]} is not known. Did you mean {close[0]}? "
                "Rename it to that, or to something unlike it."
            )
    return unused


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold()) or name


def _text(path: Path) -> str:
    text = read_text(path)
    if text.lstrip().startswith("```"):
        raise InputError(f"{path} holds a Markdown fence. Remove the lines with ```.")
    if text.count("\n") > MAX_EPISODES + 1:
        raise InputError(f"{path} has more lines than the limit of {MAX_EPISODES:,} episodes in a plan. Split it.")
    return text


def _json_rows(path: Path, text: str, columns: _Columns) -> Iterator[Row]:
    if text.lstrip().startswith("["):
        raise InputError(f"{path} is one JSON list, and not JSON Lines. Write one whole object on each line.")
    by_keys: dict[tuple[str, ...], dict[str, str]] = {}
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        where = f"{path}, line {number}"
        if not line.strip():
            continue
        try:
            data = parse_json(line, where, unique_keys=True)
        except ValueError as error:
            why = getattr(error, "msg", error)  # without its place, which is always line 1
            raise InputError(f"{where}: this is not JSON ({why}). Write one whole object on each line.") from None
        if not isinstance(data, dict):
            raise InputError(f"{where}: this is no JSON object. Write one whole object on each line.")
        headings = by_keys.get(keys := tuple(data)) or by_keys.setdefault(keys, columns.headings(keys, where))
        cells = {name: data[key].strip() if isinstance(data[key], str) else data[key] for name, key in headings.items()}
        yield Row(where, {name: cell for name, cell in cells.items() if cell not in (None, "")}, headings)


def _csv_rows(path: Path, text: str, columns: _Columns) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    start = text[:200_000]
    tops = [(line, mark) for mark in _SEPARATORS for line in islice(_lines(path, start, mark), _LINES_ABOVE_HEADER)]
    header, separator = max(tops, key=lambda top: columns.merit(top[0]), default=((0, []), ","))
    lines = _lines(path, text, separator, strict=True)
    return _rows(lines, header, columns, str(path), "line", f"Put quotes around a cell that holds {separator!r}.")


def _lines(path: Path, text: str, separator: str, strict: bool = False) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            yield number, [cell.strip() for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {number}: a quote is not closed where its cell ends ({error}).") from None


def _workbook_rows(path: Path, columns: _Columns) -> Iterator[Row]:
    """Those of every sheet that has the needed columns."""
    sheets = {name: lines for name, lines in read_workbook(path).items() if lines}
    headers = {name: max(lines[:_LINES_ABOVE_HEADER], key=columns.merit) for name, lines in sheets.items()}
    nearest = sorted(headers, key=lambda name: columns.merit(headers[name]))[-1:]  # whose fault is then told
    for name in [name for name, header in headers.items() if columns.are_in(header[1])] or nearest:
        yield from _rows(sheets[name], headers[name], columns, f"{path}, sheet {name[:40]}", "row", None)


def _rows(
    lines: Iterable[Line], header: Line, columns: _Columns, table: str, unit: str, if_too_long: str | None
) -> Iterator[Row]:
    """In a text file, a cell past the last heading shows that the cells have shifted. In a workbook it is a remark."""
    headings, names = columns.headings(header[1], table), columns.names(header[1])
    width = max(place for place, name in enumerate(names, start=1) if name)
    again = [columns.named(cell) for cell in header[1][:width]]
    for number, cells in lines:
        where = f"{table}, {unit} {number}"
        if number <= header[0] or (len(cells) >= width and all(map(eq, map(columns.named, cells), again))):
            continue
        if if_too_long and any(cells[width:]):
            raise InputError(f"{where}: there are more cells than columns. {if_too_long}")
        fields = {name: cell for name, cell in zip(names, cells, strict=False) if name and cell}
        for name, cell in fields.items():
            if isinstance(cell, Unusable) and name in columns.wanted:
                raise InputError(f"{where}, {name}: {cell}.")
        if fields or (if_too_long and any(cells)):
            yield Row(where, fields, headings)
