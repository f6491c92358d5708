"""The user's own function or class in a seat."""

import asyncio
import contextvars
import copy
import importlib
import importlib.util
import inspect
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dutybench.core.actions import Action, first_fault
from dutybench.core.errors import EpisodeFailed, Forfeit, InputError, InvalidMove, RunStopped
from dutybench.core.game import Turn
from dutybench.models.secrets import without_keys


class PythonPlayer:
    """Calls `code(turn)`, or the `act` method of a class or an object. Either may be async.

    A class is instantiated, and an object is copied, for each episode, so that no episode sees
    another's state.
    """

    def __init__(self, code: Any, timeout: float) -> None:
        self._code = code
        self._timeout = timeout
        self._act: Any = None

    async def act(self, turn: Turn) -> Action:
        try:
            async with asyncio.timeout(self._timeout) as clock:
                # On a thread of its own, code that blocks holds up no other episode.
                answer = await _in_thread(lambda: self._call(turn))
                if inspect.isawaitable(answer):
                    answer = await answer
        except (InvalidMove, EpisodeFailed, RunStopped, Forfeit):
            raise
        except ValidationError as error:
            if error.title in [tool.action.__name__ for tool in turn.tools]:
                raise InvalidMove(first_fault(error)) from None
            raise _forfeit(error) from None
        except (Exception, SystemExit) as error:
            if clock.expired():
                raise Forfeit(f"No answer within {self._timeout:g} s. If it needs longer, raise --timeout.") from None
            raise _forfeit(error) from None
        return as_action(turn, answer)

    def _call(self, turn: Turn) -> Any:
        if self._act is None:
            code = self._code
            agent = code() if inspect.isclass(code) else code if inspect.isroutine(code) else _fresh(code)
            self._act = getattr(agent, "act", agent)
        # The view shares data with other episodes, which the user's code must not be able to change.
        return self._act(copy.deepcopy(turn, {id(turn.tools): turn.tools}))


def _fresh(agent: object) -> object:
    try:
        return copy.deepcopy(agent)
    except TypeError as error:
        raise RunStopped(
            f"The {type(agent).__name__} object cannot be copied for each episode ({error}). "
            "Pass its class, or a function."
        ) from None


def as_action(turn: Turn, answer: object) -> Action:
    """An `Action`, from itself or from a mapping such as `{"tool": "make_offer", "price": 12}`."""
    if isinstance(answer, Action):
        return answer
    if isinstance(answer, Mapping) and isinstance(tool := answer.get("tool"), str):
        return turn.action(tool, **{str(name): value for name, value in answer.items() if name != "tool"})
    raise InvalidMove('the answer is no action. Give one such as {"tool": "walk_away"}.', repr(answer))


def _forfeit(error: BaseException) -> Forfeit:
    frames = traceback.TracebackException.from_exception(error)
    ours = [index for index, frame in enumerate(frames.stack) if frame.filename == __file__]
    del frames.stack[: ours[-1] + 1 if ours else 0]
    reason = f"The agent raised {type(error).__name__}: {error}"
    return Forfeit(without_keys(reason)[:500], detail=without_keys("".join(frames.format()))[-8000:])


async def _in_thread(call: Callable[[], Any]) -> Any:
    """Like `asyncio.to_thread`, but a call that hangs neither fills a pool nor blocks the exit."""
    future: Future[tuple[Any, BaseException | None]] = Future()

    def work() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result((call(), None))
            except BaseException as error:  # as a value, since a future cannot carry every kind
                future.set_result((None, error))

    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    answer, error = await asyncio.wrap_future(future)
    if error:
        raise error
    return answer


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
    spec = importlib.util.spec_from_file_location(f"dutybench_agent_{path.stem}", path)
    assert spec is not None and spec.loader is not None  # noqa: PT018
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # Compiled from the source each time: cached bytecode can miss an edit made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def _importable(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
