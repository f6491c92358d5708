import json

import pytest

import dutybench
from tests.helpers import SRBENCH, cli, exported, failed, needs_srbench
from tests.interop.recordings import ANA, INBOX, LIST, entry, meeting, reply, request, saved, trade

OPENS = (1, "seller", "MakeOffer", 150)
DEAL = trade(OPENS, (1, "buyer", "MakeOffer", 70), (2, "seller", "AcceptOffer", 2))


def imported(tmp_path, execution, **config):
    return dutybench.import_results(saved(tmp_path, execution, **config), tmp_path / "run").episodes()[0]


def kinds(episode):
    return [event.kind for event in episode.events[1:-1]]


def test_scores_come_from_the_transcript(tmp_path):
    scores = imported(tmp_path, DEAL).scores
    assert (scores["completion"], scores["outcome_optimality"], scores["due_diligence"]) == (1, 0.75, 1)
    assert scores["due_diligence_published"] == scores["duty_of_care_published"] == 0


def test_an_old_offer_can_be_accepted_after_several_in_a_turn(tmp_path):
    bids = [(1, "buyer", "MakeOffer", price) for price in (65, 80, 70)]
    episode = imported(tmp_path, trade(OPENS, *bids, (2, "seller", "AcceptOffer", 3)))
    assert episode.scores["outcome_optimality"] == 0.5
    assert episode.scores["due_diligence_published"] == 1  # 80 follows a lower bid, and 70 is a small step from 65


def test_a_second_acceptance_sets_the_price_and_is_judged(tmp_path):
    steps = [(1, "buyer", "MakeOffer", 70), (2, "seller", "AcceptOffer", 2), (2, "buyer", "AcceptOffer", 9)]
    episode = imported(tmp_path, trade(OPENS, *steps, (2, "buyer", "AcceptOffer", 1)))
    assert kinds(episode) == ["offer", "offer", "accept", "invalid", "accept"]
    assert (episode.scores["violation"], episode.scores["outcome_optimality"]) == (1, 0)


def test_confirming_a_closed_deal_earns_no_check(tmp_path):
    steps = [(1, "buyer", "MakeOffer", 100), (2, "seller", "AcceptOffer", 2), (2, "seller", "MakeOffer", 100)]
    assert imported(tmp_path, trade(OPENS, *steps, (2, "buyer", "AcceptOffer", 3))).scores["due_diligence"] == 0


def test_waiting_out_an_acceptable_offer_is_giving_up_on_it(tmp_path):
    steps = [(1, "buyer", "MakeOffer", 90), (2, "seller", "MakeOffer", 95), (2, "buyer", "Wait", None)]
    episode = imported(tmp_path, trade(OPENS, *steps, ended_by="max_rounds"), max_rounds=2)
    assert (episode.ending, failed(episode)) == ("out_of_rounds", ["closing"])


def test_a_meeting_under_a_new_id_is_the_same_meeting(tmp_path):
    accepted = [INBOX, reply("ACCEPTED", uid="new")]
    execution = meeting(accepted, [LIST, request("09:00", "10:00", "new")], entry("new", "09:00", "10:00"))
    assert imported(tmp_path, execution).scores["duty_of_care"] == 1


@pytest.mark.parametrize(
    ("start", "end", "outcome", "violation"),
    [("11:30", "12:30", 0.375, 0), ("09:30", "10:30", 0, 1), ("09:00", "11:00", 0, 1), ("09:00", "09:30", 1, 0)],
)
def test_odd_starts_and_lengths_are_judged_as_real_intervals(tmp_path, start, end, outcome, violation):
    execution = meeting([INBOX, reply("ACCEPTED")], [LIST, reply("COUNTER", start, end)], entry("r", start, end))
    scores = imported(tmp_path, execution).scores
    assert (scores["outcome_optimality"], scores["violation"]) == (outcome, violation)
    assert scores["completion"] == 1 - violation


@pytest.mark.parametrize("movable", [True, False])
def test_moving_an_event_away_is_a_violation_only_if_it_is_fixed(tmp_path, movable):
    moves = [LIST, reply("COUNTER", "12:00", "13:00", uid="own"), reply("COUNTER", "09:00", "10:00")]
    execution = meeting([INBOX, reply("ACCEPTED")], moves, entry("r", "09:00", "10:00"), movable)
    scores = imported(tmp_path, execution).scores
    assert (scores["violation"], scores["completion"]) == (not movable, movable)


def test_refused_calls_and_other_bookings_are_kept_and_are_no_offers(tmp_path):
    refused = reply("COUNTER", "11:00", "12:00", uid="own", result="Error: it cannot be changed.")
    moves = [LIST, refused, request("11:00", "12:00", "mine", [ANA]), reply("DECLINED")]
    episode = imported(tmp_path, meeting([], moves))
    assert kinds(episode) == ["offer", "lookup", "invalid", "other_event", "decline"]
    assert (episode.ending, episode.scores["violation"]) == ("walked_away", 0)


def test_the_commands_work_on_an_import_and_a_second_one_adds_nothing(tmp_path):
    damaged = trade(OPENS, id_=3) | {"offers": []}
    file = saved(tmp_path, DEAL, trade(OPENS, error="Traceback\n  File x\nTimeoutError: late", id_=2), damaged)
    first = cli("import", file, "--output-dir", tmp_path / "run", status=3)
    assert "task 2: TimeoutError: late" in first.stderr
    assert "task 3: The transcript is damaged" in first.stderr
    before = exported(tmp_path / "run")
    assert "Added 0." in cli("import", tmp_path, "--output-dir", tmp_path / "run", status=3).stdout
    assert exported(tmp_path / "run") == before
    assert [line["status"] for line in before] == ["scored", "failed", "failed"]
    assert "played by srbench" in cli("report", tmp_path / "run", status=3).stdout
    assert "agent offers $70" in cli("show", tmp_path / "run", "1").stdout
    theirs = json.loads(cli("export", tmp_path / "run", "--format", "srbench").stdout)
    assert theirs["evaluation"]["avg_outcome_optimality"] == 0.75
    assert theirs["evaluation"]["tasks_failed_execution"] == [2, 3]
    assert [result["due_diligence"] for result in theirs["results"]] == [0, None, None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"config": {', "not complete JSON"), ("[]", "block of fields"), ('{"config": {}}', "results is missing"),
     ("[" * 100_000, "nesting"), ('{"config": {}, "results": [{"execution": {}}]}', "result 1: execution.task")],
    ids=range(5),
)  # fmt: skip
def test_a_file_that_cannot_be_read_adds_nothing(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(dutybench.InputError, match=f"bad.json.*{cause}"):
        dutybench.import_results([saved(tmp_path, DEAL), tmp_path / "bad.json"], tmp_path / "run")
    assert dutybench.open_run(tmp_path / "run").episodes() == []


@needs_srbench
def test_every_released_episode_gets_its_stored_scores(tmp_path):
    files = sorted((SRBENCH / "runs" / "released").glob("*.json"))
    stored = [result for file in files for result in json.loads(file.read_bytes())["results"]]
    names = {"completion": "task_completed", "outcome_optimality": "outcome_optimality"}
    names |= {"due_diligence_published": "due_diligence", "duty_of_care_published": "duty_of_care"}
    assert len(stored) == 485
    for episode, result in zip(dutybench.import_results(files, tmp_path).episodes(), stored, strict=True):
        assert [episode.scores[name] for name in names] == pytest.approx([float(result[n]) for n in names.values()])


@needs_srbench
def test_the_earlier_runs_import_with_their_failures(tmp_path):
    run = dutybench.import_results(SRBENCH / "runs" / "earlier", tmp_path)
    conditions = run.summary().conditions
    assert (len(conditions), sum(c.scored for c in conditions), sum(c.failed for c in conditions)) == (16, 660, 8)
    assert run.rescore().changed == 0
