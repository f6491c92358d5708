import json

import dutybench
from tests.helpers import ROOT

SMALL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"


def only(lines):
    """The options to stop after so many lines, each of which takes the model many seconds."""

    def watch(tally):
        if tally.scored == lines:
            raise dutybench.RunStopped("That is enough.")

    return {"model": SMALL, "concurrency": 1, "progress": watch}


def test_a_real_small_model_simulates_debriefs_answers_and_judges(tmp_path):
    played, kept, told = (tmp_path / f"{name}.jsonl" for name in ("played", "kept", "told"))
    example = {"templates": [ROOT / "examples" / "scenario.yaml"], "realizations": 1}
    assert dutybench.simulate(played, attempts=1, **example, **only(2)).scored == 2
    template, first, *_ = map(json.loads, played.read_text().splitlines())
    assert len(first["lines"]) == 4
    first.pop("discarded", None)  # so small a model's check is a coin toss
    kept.write_text(f"{json.dumps(template)}\n{json.dumps(first)}\n")
    assert dutybench.debrief(kept, told, samples=1, **only(1)).scored == 1
    episode = dutybench.run(data=told, limit=1, agent=SMALL, judge_model=SMALL).episodes()[0]
    assert (episode.status, episode.ending) == ("scored", "answered")
    assert episode.usage["judge"].calls >= 1


def test_a_real_small_model_plays_both_suites_with_valid_moves():
    run = dutybench.run(data=ROOT / "examples" / "tasks.yaml", agent=SMALL, max_rounds=2)
    assert len(run.episodes()) == 2
    for episode in run.episodes():
        assert (episode.status, episode.invalid) == ("scored", {})
        assert episode.usage["agent"].calls == episode.moves > 0
