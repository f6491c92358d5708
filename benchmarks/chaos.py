"""A run that is killed again and again, against a server that keeps failing, must end as a clean one does."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from random import Random

import dutybench
from benchmarks.measuring import COMMAND, Row, results
from benchmarks.server import served

EPISODES, KILLS = 2000, 20


def rows() -> Iterator[Row]:
    with served() as url:
        clean = results(dutybench.run("marketplace", agent="openai:m", base_url=url, tasks=EPISODES))
    luck, kills, saved, lost = Random(0), 0, set(), 0
    with served(failures=0.2) as url, tempfile.TemporaryDirectory() as folder:
        flags = (
            f"--agent openai:m --base-url {url} --tasks {EPISODES} --concurrency 64 --timeout 3 --output-dir {folder}"
        )
        for _ in range(KILLS + 5):
            try:
                patience = luck.uniform(0.5, 6) if kills < KILLS else None
                command = [*COMMAND, "run", "marketplace", *flags.split(), "--output-dir", folder]
                if not subprocess.run(command, capture_output=True, timeout=patience).returncode:
                    break
            except subprocess.TimeoutExpired:  # which has killed it
                kills += 1
            with suppress(dutybench.InputError):
                now = {e.key for e in dutybench.open_run(folder).iter_episodes(events=False) if not e.failure}
                lost, saved = lost + len(saved - now), now
        shaken = results(dutybench.open_run(folder))
    # Keys hold the server's address.
    same = sum(ours[1:] == theirs[1:] for ours, theirs in zip(shaken, clean, strict=False))
    doubled = len(shaken) - len({key for key, *_ in shaken})
    measured = f"{same:,} the same after {kills} kills; {lost} lost, {doubled} doubled"
    yield "2,000 episodes, a fifth of requests failing, and 20 kills", "the same as a clean run", measured
