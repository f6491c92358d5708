import statistics
import subprocess
import sys
import time
from pathlib import Path

import dutybench

COMMAND = str(Path(sys.executable).with_name("dutybench"))


def help_seconds():
    def once():
        started = time.perf_counter()
        subprocess.run([COMMAND, "--help"], check=True, capture_output=True)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(9))


def episode_milliseconds(suite):
    """CPU for all of a run: generating 200 tasks, and playing, scoring and storing 5 repeats for each agent."""
    started = time.process_time()
    run = dutybench.run(suite, repeats=5)
    return (time.process_time() - started) / run.tally.scored * 1000


print("| measure | target | measured |\n|---|---|---|")
print(f"| `dutybench --help`, median of 9 | under 0.4 s | {help_seconds():.2f} s |")
for suite in ("marketplace", "calendar"):
    print(f"| CPU for a scripted {suite} episode | at most 2 ms | {episode_milliseconds(suite):.2f} ms |")
