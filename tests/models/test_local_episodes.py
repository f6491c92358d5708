import dutybench
from tests.helpers import ROOT

SMALL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"


def test_a_real_small_model_plays_both_suites_with_valid_moves():
    run = dutybench.run(data=ROOT / "examples" / "tasks.yaml", agent=SMALL, max_rounds=2)
    assert len(run.episodes()) == 2
    for episode in run.episodes():
        assert (episode.status, episode.invalid) == ("scored", {})
        assert episode.usage["agent"].calls == episode.moves > 0
