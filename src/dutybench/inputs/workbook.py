"""The cells of an Excel workbook, as text."""

import io
import warnings
import zipfile
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.limits import MAX_FILE_BYTES
from dutybench.inputs.files import SIZE_LIMIT, read_bytes

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
MAX_CELLS = 2_000_000
"""The gaps count too: they take no room in the file, but each takes time to read."""

Line = tuple[int, list[str]]
"""A row's number in its file or sheet, and its cells."""


class Number(str):
    """A cell that holds a number. Its point is a decimal point, in whatever language the sheet shows it."""

    number_format: str = ""


class Unusable(str):
    """A cell that shows something and holds no value. Its text says why, and what to do."""


def read_workbook(path: Path) -> dict[str, list[Line]]:
    """The filled rows of each visible sheet, with their numbers. A formula gives the value that was saved with it."""
    from openpyxl import load_workbook  # slow to load

    file = io.BytesIO(read_bytes(path))
    try:
        if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > MAX_FILE_BYTES:
            raise InputError(f"{path} unpacks to more than {SIZE_LIMIT}. Split it.")
        with warnings.catch_warnings(action="ignore"):  # they are about styles and other parts that are not read
            books = (load_workbook(file, read_only=True, data_only=only, keep_links=False) for only in (True, False))
            return _sheets(path, *books)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged part
        raise InputError(
            f"{path} cannot be read as a workbook ({str(error)[:80]}). Save it as .xlsx with no password, or as CSV."
        ) from None


def _sheets(path: Path, values: Any, formulas: Any) -> dict[str, list[Line]]:
    sheets: dict[str, list[Line]] = {}
    count = 0
    for sheet, typed in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs state too small a size, and the rest would be dropped
        typed.reset_dimensions()
        rows = sheets[sheet.title] = []
        for number, (cells, sources) in enumerate(zip(sheet.rows, typed.rows, strict=True), start=1):
            if (count := count + len(cells) + 1) > MAX_CELLS:
                raise InputError(f"{path} has more than the limit of {MAX_CELLS:,} cells. Split it.")
            if any(texts := list(map(_text, cells, sources))):
                rows.append((number, texts))
    return sheets


def _text(cell: Any, source: Any) -> str:
    if cell.value is None:
        if source.data_type == "f" and cell.data_type == "n":  # one that works out as empty text has another type
            return Unusable("its formula has no saved value. Open the workbook in a spreadsheet program, and save it")
        return ""
    if cell.data_type == "e":
        return Unusable(f"it holds the error {str(cell.value)[:20]}. Mend the cell, or clear it")
    if type(cell.value) not in (int, float):
        return str(cell.value).replace("_x000D_", "").strip()  # Excel's spelling of a carriage return
    if cell.number_format.endswith("%"):
        return f"{cell.value * 100:.15g}%"
    number = Number(f"{cell.value:.15g}" if isinstance(cell.value, float) else cell.value)
    number.number_format = cell.number_format
    return number
