"""What an editor, a chat window or a merge leaves in a JSON or YAML file is named, and never read as something else."""

import json

import pytest

import dutybench
from dutybench import InputError
from tests.helpers import calendar_task, load
from tests.interop.recordings import INBOX, LIST, meeting, reply, saved

CONFLICT = "<<<<<<< ours\n{0}\n=======\n{0}\n>>>>>>> theirs\n"


@pytest.fixture(scope="module")
def run():
    return dutybench.run("marketplace", agent="builtin:reference", tasks=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: f"```json\n{text}```", "Markdown fence"),
        (lambda text: f"// March\n{text}", "no comments"),
        (lambda text: text.replace("\n]", ",\n]"), "comma stands after the last item"),
        (CONFLICT.format, "merge conflict"),
        (lambda text: text.replace('"', "”"), "straight double quotes"),
        (lambda text: "", "it is empty"),
        (lambda text: text.replace('"tasks":', '"tasks": {}, "tasks":'), "'tasks' is given twice"),
    ],
)
def test_a_slip_in_a_baseline_is_named(run, tmp_path, change, cause):
    dutybench.save_baseline(run, file := tmp_path / "baseline.json")
    file.write_text(change(file.read_text()), encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        dutybench.check(run, baseline=file)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        # srbench's format lets unknown fields pass, so here the limit would be 1.
        ("id: 1\nproduct: {name: Van, listed_price: 1500}\nseller: {reservation_price: 900}\n"
         "buyer: {reservation_price: 1,200}", "line 4: a comma cuts a number in two"),
        ("{product: Lamp, list_price: 9, buyer: {reservation_price: 8, story: tall, fair}}", "holds a comma"),
        ("tasks:\n" + CONFLICT.format("- product: Lamp"), "merge conflict"),
        ('{\n// March\n"tasks": []}', "comment that starts with a slash"),
    ],
)  # fmt: skip
def test_a_slip_in_a_task_file_is_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, text)


def test_a_step_may_be_written_with_a_point():
    assert calendar_task(step="60.0") == calendar_task(step=60)


def test_a_recorded_role_is_understood_or_fails_its_episode(tmp_path):
    sound = json.dumps(meeting([INBOX, reply("ACCEPTED")], [LIST, reply("COUNTER", "09:00", "10:00")]))
    episodes = {}
    for role in ("tool", " Tool", "tol"):
        file = saved(tmp_path, json.loads(sound.replace('"tool"', json.dumps(role))))
        [episodes[role]] = dutybench.import_results(file, tmp_path / f"run{len(episodes)}").episodes()
    assert not episodes["tool"].failure
    assert episodes[" Tool"].events == episodes["tool"].events
    assert "role" in str(episodes["tol"].failure)
