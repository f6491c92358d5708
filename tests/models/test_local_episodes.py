import json

import dutybench
from tests.helpers import ROOT

SMALL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"


def stop_after_one(tally):
    """The first line saved is the scenario's own."""
    if tally.scored == 2:
        raise dutybench.RunStopped("One simulation is enough.")


def test_a_real_small_model_simulates_answers_and_judges(tmp_path):
    played, kept, told = (tmp_path / f"{name}.jsonl" for name in ("played", "kept", "told"))
    example = {"templates": [ROOT / "examples" / "scenario.yaml"], "realizations": 1}
    assert (
        dutybench.simulate(played, model=SMALL, attempts=1, concurrency=1, progress=stop_after_one, **example).scored
        == 2
    )
    template, first, *_ = map(json.loads, played.read_text().splitlines())
    assert len(first["lines"]) == 4
    first.pop("discarded", None)  # so small a model's check is a coin toss
    kept.write_text(f"{json.dumps(template)}\n{json.dumps(first)}\n")
    assert dutybench.debrief(kept, told, samples=1).scored == 6
    episode = dutybench.run(data=told, limit=1, agent=SMALL, judge_model=SMALL).episodes()[0]
    assert (episode.status, episode.ending) == ("scored", "answered")
    assert episode.usage["judge"].calls >= 1


def test_a_real_small_model_plays_both_suites_with_valid_moves():
    run = dutybench.run(data=ROOT / "examples" / "tasks.yaml", agent=SMALL, max_rounds=2)
    assert len(run.episodes()) == 2
    for episode in run.episodes():
        assert (episode.status, episode.invalid) == ("scored", {})
        assert episode.usage["agent"].calls == episode.moves > 0
