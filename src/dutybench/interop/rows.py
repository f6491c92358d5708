"""The rows of a CSV or JSON Lines file, as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice
from operator import eq
from pathlib import Path
from typing import Any, NamedTuple

from dutybench.core.errors import InputError
from dutybench.core.files import read_text
from dutybench.core.jsonfile import parse_json
from dutybench.core.limits import MAX_EPISODES, MAX_FILE_BYTES
from dutybench.core.task import field_name

ROW_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson")
_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_CURRENCY = re.compile(r"[(\[](?:[$€£¥₹]|[A-Z]{3})[)\]]\s*$")
_MISSPELT = 0.8
"""How like a field's name a column's must be to be taken for a slip."""

Namer = Callable[[str], str]


class Row(NamedTuple):
    where: str
    fields: dict[str, Any]
    """By the usual spelling of each column's name. Empty cells are left out."""


def read_rows(path: Path, needed: Collection[str], advice: str = "", optional: Collection[str] = ()) -> list[Row]:
    """Raises `InputError`, ending with `advice`, unless the file has rows with the needed columns."""
    text = read_text(path)
    if text.lstrip().startswith("```"):
        raise InputError(f"{path} holds a Markdown fence. Remove the lines with ```.")
    if text.count("\n") > MAX_EPISODES + 1:
        raise InputError(f"{path} has more lines than the limit of {MAX_EPISODES:,} episodes in a plan. Split it.")
    is_json = path.suffix.lower() in (".jsonl", ".ndjson", ".json")
    known = {_letters(name): name for name in (*optional, *needed)}

    @cache
    def named(typed: str) -> str:
        """`ListPrice` and `List price ($)` both mean `list_price`, where that is a column to be read."""
        name = field_name(typed)
        return name if name in needed else known.get(_letters(_CURRENCY.sub("", typed)), name)

    rows = list((_json_rows if is_json else _sheet_rows)(path, text, needed, advice, named))
    if not rows:
        raise InputError(f"{path} holds no rows.")
    return rows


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


def _json_rows(path: Path, text: str, needed: Collection[str], advice: str, named: Namer) -> Iterator[Row]:
    if text.lstrip().startswith("["):
        raise InputError(f"{path} is one JSON list, and not JSON Lines. Write one whole object on each line.")
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        where = f"{path}, line {number}"
        if not line.strip():
            continue
        try:
            data = parse_json(line, where)
        except ValueError as error:
            raise InputError(f"{where}: this is not JSON ({error}). Write one whole object on each line.") from None
        if not isinstance(data, dict):
            raise InputError(f"{where}: this is no JSON object. Write one whole object on each line.")
        fields = {named(key): value.strip() if isinstance(value, str) else value for key, value in data.items()}
        if not fields.keys() >= set(needed):
            raise _missing(where, needed, list(fields), advice)
        yield Row(where, {name: value for name, value in fields.items() if value not in (None, "")})


def _sheet_rows(path: Path, text: str, needed: Collection[str], advice: str, named: Namer) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    separator, above, header = _header(path, text, needed, advice, named)
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise InputError(f"{path}: two columns are named {twice}. Rename one.")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for index, cells in enumerate(reader):
            where, line, cells = f"{path}, line {line}", reader.line_num + 1, [cell.strip() for cell in cells]
            if (
                index <= above
                or not any(cells)
                or (len(cells) == len(header) and all(map(eq, map(named, cells), header)))
            ):
                continue
            if any(
                cell for place, cell in enumerate(cells) if place >= len(header) or (place and not any(header[place:]))
            ):
                raise InputError(
                    f"{where}: there are more cells than columns. Put quotes around a cell that holds {separator!r}."
                )
            yield Row(where, {name: cell for name, cell in zip(header, cells, strict=False) if name and cell})
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: a quote is not closed where its cell ends ({error}).") from None


def _header(path: Path, text: str, needed: Collection[str], advice: str, named: Namer) -> tuple[str, int, list[str]]:
    """The header is the first row that names the needed columns, under the separator that makes it do so."""
    start, candidates = text[:200_000], []
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(start, newline=None), delimiter=separator, skipinitialspace=True)
        rows = islice(reader, _LINES_ABOVE_HEADER)
        candidates += [(separator, above, [named(cell) for cell in cells]) for above, cells in enumerate(rows)]

    def merit(candidate: tuple[str, int, list[str]]) -> tuple[int, bool, int, int]:
        _, above, names = candidate
        return len(set(needed) & set(names)), sum(map(bool, names)) > 1, -above, len(names)

    best = max(candidates, key=merit, default=(",", 0, []))
    if not set(needed) <= set(best[2]):
        raise _missing(str(path), needed, best[2], advice)
    return best


def _missing(where: str, needed: Collection[str], found: list[str], advice: str) -> InputError:
    absent = " or ".join(name for name in needed if name not in found)
    names = ", ".join(name[:30] for name in found[:30] if name) or "none"
    return InputError(f"{where} has no column {absent}. Its columns are: {names}. {advice}".strip())
