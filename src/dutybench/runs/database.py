"""The SQLite file of a run's folder: its tables, its format version, and its lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dutybench.core.errors import InputError, RunStopped

FILE_NAME = "run.sqlite"
LOCK_NAME = "run.lock"
FORMAT_VERSION = 1
APPLICATION_ID = 0x44555459  # "DUTY"

# Episodes are found by (task, condition, repeat), which is the order that they are played in.
# An index on the key, a hash, would dirty a page of its own for nearly every episode stored.
_SCHEMA = f"""
BEGIN;
CREATE TABLE conditions (
    id INTEGER PRIMARY KEY, body TEXT NOT NULL, attempt INTEGER NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0, baseline INTEGER REFERENCES conditions, UNIQUE (body, attempt));
CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE tasks (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, suite TEXT NOT NULL, name TEXT NOT NULL,
    cluster TEXT NOT NULL, tags TEXT NOT NULL, body TEXT NOT NULL);
CREATE TABLE plan (
    task INTEGER NOT NULL REFERENCES tasks, condition INTEGER NOT NULL REFERENCES conditions,
    repeats INTEGER NOT NULL, source INTEGER NOT NULL REFERENCES sources, position INTEGER NOT NULL,
    serial INTEGER NOT NULL, PRIMARY KEY (task, condition)) WITHOUT ROWID;
CREATE TABLE episodes (
    id INTEGER PRIMARY KEY, task INTEGER NOT NULL REFERENCES tasks,
    condition INTEGER NOT NULL REFERENCES conditions, repeat INTEGER NOT NULL, key TEXT NOT NULL,
    failure TEXT, ending TEXT, scores TEXT NOT NULL, verdicts TEXT NOT NULL, usage TEXT NOT NULL,
    moves INTEGER NOT NULL, invalid TEXT NOT NULL, events TEXT NOT NULL, UNIQUE (task, condition, repeat));
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of the store, also while a run is writing to it."""
    path = folder / FILE_NAME
    if not path.is_file():
        raise InputError(f"{folder} holds no run. Give the --output-dir of `dutybench run`.")
    try:
        with closing(_connect(path)) as db:
            db.execute("BEGIN")
            if _is_empty(db, path):
                raise InputError(f"{folder} holds no run yet.")
            yield db
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} cannot be read: {error}.") from None


@contextmanager
def peeking(folder: Path | None) -> Iterator[sqlite3.Connection | None]:
    """The store if there is one, opened so that nothing in its folder is made or saved."""
    if folder is None or not (path := folder / FILE_NAME).is_file():
        yield None
        return
    # Even a read-only connection would make the log files, if no writer has left them.
    mode = "mode=ro" if (folder / f"{FILE_NAME}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as db:
            yield None if _is_empty(db, path) else db
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} cannot be read: {error}.") from None


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """The store, made if need be, with no other writer until the block ends."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder} cannot be used as the run's folder: {error.strerror}.") from None
    try:
        with closing(_connect(path)) as db:
            _is_empty(db, path)  # a foreign or newer file is refused before anything is written beside it
            with locked(folder / LOCK_NAME, folder):
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = NORMAL")
                if _is_empty(db, path):
                    db.executescript(_SCHEMA)
                yield db
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise RunStopped(
                f"{path} cannot be written ({error}). What was saved is intact: "
                "free some disk space, and run the same command again."
            ) from None
        raise InputError(f"{path} cannot be used: {error}.") from None


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, timeout=30, check_same_thread=False)


def _is_empty(db: sqlite3.Connection, path: Path) -> bool:
    """Raises `InputError` for a file that is not a store which this version can read."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise InputError(f"{path} is some other program's database. Choose another folder.")
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} needs a dutybench that reads store format {version}, and this one reads up to "
            f"{FORMAT_VERSION}. Upgrade dutybench. The file was not changed."
        )
    return not tables


@contextmanager
def locked(path: Path, guarded: Path) -> Iterator[None]:
    """SQLite's own file lock, which works on every system and ends with the process."""
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise InputError(
                f"Another dutybench is writing to {guarded}. Wait for it, or write somewhere else."
            ) from None
        yield
