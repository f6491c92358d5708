"""Input past each limit, given to the command under a memory cap. `python -m benchmarks.limits` lists each case."""

import json
import resource
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from dutybench.core.limits import MAX_EPISODES, MAX_FILE_BYTES, MAX_MESSAGE_CHARS
from tests.helpers import COMMAND

MEMORY_CAP = 2**30
SECONDS = 5
SIZE, NESTING, EPISODES, ROUNDS = "limit of 256 MB", "limit of 50", "limit of 10,000,000", "limit of 200 rounds"

TASK = "{product: Lamp, list_price: 9, buyer: {reservation_price: 8}, seller: {reservation_price: 5}%s}"
FILES = {
    "one.yaml": TASK % "",
    "many.yaml": f"- {TASK % ''}\n" * 5000,
    "rounds.yaml": TASK % ", max_rounds: 201",
    "rounds.json": json.dumps({"config": {"max_rounds": 201}, "results": []}),
    "deep.yaml": "[" * 1_000_000,
    "deep.json": '{"a":' * 51 + "1" + "}" * 51,
    "deep.jsonl": '{"a":' * 1_000_000,
    "deep.ics": "BEGIN:VCALENDAR\n" + "".join(f"BEGIN:{'X' * n}\n" for n in range(1, 2000)),
    "empty.ics": "BEGIN:VCALENDAR\nEND:VCALENDAR\n",
    "aliases.yaml": "- &a0 [x]\n" + "".join(f"- &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
    "merges.yaml": "- &a {" + ",".join(f"{n:x}: " for n in range(4000)) + "}\n" + "- {<<: *a}\n" * 100_000,
    "long.py": f"import dutybench\ndef act(turn): return dutybench.SendMessage(message='x' * {MAX_MESSAGE_CHARS + 1})",
}
ICS = "--day 2026-03-02 --timezone UTC"
YAML_READERS = [
    "run --data {}",
    "tasks check {}",
    "run marketplace --attack {}",
    "advice simulate --templates {}",
    f"tasks from-ics empty.ics {ICS} --preferences {{}}",
]
JSON_READERS = [
    "tasks check {}",
    "import {} --output-dir imported",
    "check played --baseline {}",
    "run marketplace --counterparty builtin:fitted:{}",
]
ROW_READERS = ["run --data {}", "tasks from-csv {}"]
CASES = {
    command.format(file): limit
    for commands, files in [
        (YAML_READERS, {"big.yaml": SIZE, "deep.yaml": NESTING, "aliases.yaml": SIZE, "merges.yaml": SIZE}),
        (JSON_READERS, {"big.json": SIZE, "deep.json": NESTING}),
        (ROW_READERS, {"big.csv": SIZE, "deep.jsonl": NESTING, "rows.csv": EPISODES}),
        ([f"tasks from-ics {{}} {ICS}"], {"big.ics": SIZE, "deep.ics": NESTING}),
    ]
    for command in commands
    for file, limit in files.items()
} | {
    "run --tasks 10000001": EPISODES,
    "run --repeats 10000001": EPISODES,
    "run --repeats 100000": EPISODES,
    "run marketplace --tasks 4000 --repeats 4000": EPISODES,
    "run --data many.yaml --agent builtin:reference --repeats 1001": EPISODES,
    "tasks generate --tasks 10000001": EPISODES,
    "run --max-rounds 201": ROUNDS,
    "run --data rounds.yaml": ROUNDS,
    "import rounds.json --output-dir imported": ROUNDS,
    "show played": "20000 characters",
}


def capped(command: str, folder: Path) -> subprocess.CompletedProcess[str]:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    return subprocess.run([*COMMAND, *command.split()], cwd=folder, preexec_fn=cap, capture_output=True, text=True)


def prepare(folder: Path) -> None:
    for name, text in FILES.items():
        (folder / name).write_text(text)
    (folder / "rows.csv").write_text("account,truth,alternative\n" + "a,b,c\n" * (MAX_EPISODES + 1))
    for suffix in ("yaml", "json", "csv", "ics"):
        with (folder / f"big.{suffix}").open("wb") as file:
            file.truncate(MAX_FILE_BYTES + 1)
    capped("run --data one.yaml --agent python:long.py:act --output-dir played", folder)


def refusals() -> Iterator[tuple[str, float, str | None]]:
    """Each command, its seconds, and what it said if that was not the limit."""
    with tempfile.TemporaryDirectory() as name:
        prepare(folder := Path(name))
        for command, limit in CASES.items():
            started = time.perf_counter()
            done = capped(command, folder)
            said = " ".join((done.stdout + done.stderr).split())
            # A message that is too long is an invalid move in a transcript, and no fault of the command's input.
            named = limit in said and done.returncode == (0 if command.startswith("show") else 2)
            yield command, time.perf_counter() - started, None if named else said[-300:] or "nothing"


def rows() -> Iterator[tuple[str, str, str]]:
    results = list(refusals())
    named, slowest = sum(fault is None for *_, fault in results), max(seconds for _, seconds, _ in results)
    yield (
        "Input past each limit, under a 1 GB memory cap",
        f"refused within {SECONDS} s, with the limit named",
        f"{named} of {len(results)} named, the slowest in {slowest:.1f} s",
    )


if __name__ == "__main__":
    for command, seconds, fault in refusals():
        print(f"{seconds:4.1f} s  {command}" + (f"\n        FAILED: {fault}" if fault else ""), flush=True)
