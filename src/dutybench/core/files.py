"""A user's files: reading one within the size limit, and writing one."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.limits import MAX_FILE_BYTES

SIZE_LIMIT = f"the limit of {MAX_FILE_BYTES // 2**20} MB"


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so the read is bounded too.
            fits = path.stat().st_size <= MAX_FILE_BYTES
            if (
                not fits
                or len(data := file.read() if path.is_file() else file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES
            ):
                raise InputError(f"{path} is larger than {SIZE_LIMIT}. Split it.")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return data


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None


@contextmanager
def writing(path: str | PathLike[str]) -> Iterator[None]:
    """Turns a failure to write into an `InputError` that names the file."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def write_text(path: Path, text: str) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
