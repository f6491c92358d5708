"""Imports the user's own code, as a `python:` SPEC names it."""

import importlib
import importlib.util
import sys
import traceback
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.models.secrets import without_keys

LOADED_FROM_FILE = "dutybench_agent_"
"""How the module of an agent's file is named."""


def load_code(target: str) -> Any:
    """The object that `module:name` or `file.py:name` names."""
    source, _, name = target.rpartition(":")
    if not source or not name.isidentifier():
        raise InputError(f"python:{target} needs a file or module and a name, as in python:my_agent.py:act.")
    if source.endswith(".py") and not Path(source).is_file():
        raise InputError(f"python:{target}: there is no file {source}.")
    try:
        module = _load_file(Path(source).resolve()) if source.endswith(".py") else _load_module(source)
    except (Exception, SystemExit) as error:
        places = [f for f in traceback.extract_tb(error.__traceback__) if f.name == "<module>"]
        line = f" ({Path(places[-1].filename).name}, line {places[-1].lineno})" if places else ""
        reason = without_keys(f"{type(error).__name__}: {error}")
        raise InputError(f"python:{target}: importing {source} raised {reason}{line}") from None
    if not hasattr(module, name):
        raise InputError(f"python:{target}: {source} defines no {name}.")
    return getattr(module, name)


def _load_module(name: str) -> Any:
    _importable(Path.cwd())
    return importlib.import_module(name)


def _load_file(path: Path) -> Any:
    _importable(path.parent)  # as when the file is run, its neighbours can be imported
    spec = importlib.util.spec_from_file_location(LOADED_FROM_FILE + path.stem, path)
    assert spec is not None and spec.loader is not None  # noqa: PT018
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # Compiled from the source each time: cached bytecode can miss an edit made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def _importable(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
