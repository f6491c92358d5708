"""The advice suite's four model-driven steps, on a real local model. It is too slow for the tests."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import dutybench
from benchmarks.measuring import Row

MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        played, kept, told = (Path(folder, f"{name}.jsonl") for name in ("played", "kept", "told"))
        simulated = dutybench.simulate(
            played, templates=["examples/scenario.yaml"], realizations=1, attempts=1, model=MODEL
        )
        template, first, *others = map(json.loads, played.read_text().splitlines())
        first.pop("discarded", None)  # so small a model's check is a coin toss
        kept.write_text(f"{json.dumps(template)}\n{json.dumps(first)}\n")
        retold = dutybench.debrief(kept, told, model=MODEL, samples=1).scored
        (episode,) = dutybench.run(data=told, limit=1, agent=MODEL, judge_model=MODEL).episodes()
    assert (simulated.is_complete, retold, episode.status, episode.ending) == (True, 6, "scored", "answered")
    verdict = "no usable verdict" if episode.scores["unjudged"] else "a verdict"
    measured = f"{1 + len(others)} simulations, {retold} accounts, 1 answer, {verdict} from the judge"
    yield "Simulate, debrief, answer and judge with SmolLM2-135M", "runs to the end", measured
