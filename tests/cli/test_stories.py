import json
import time

import pytest
import yaml

from dutybench.api.stories import write_stories
from dutybench.api.tasks import generate_tasks
from tests.helpers import cli, load
from tests.model_server import ModelServer, error, in_order, tool_call

MODEL = "openai:served"
WORDS = {"product", "description", "story", "title", "details"}
SALE = {"product": "Kiln", "description": "Barely used.", "buyer_story": "A potter.", "seller_story": "Retiring."}


def writer(body):
    tool = body["tools"][0]["function"]
    return tool_call(tool["name"], **{name: f"New {name}" for name in tool["parameters"]["properties"]})


def generate(server, *flags, **options):
    return cli("tasks", "generate", *flags, "--model", MODEL, "--base-url", server.url, **options)


def numbers(data):
    if isinstance(data, dict):
        return {name: numbers(value) for name, value in data.items() if name not in WORDS}
    return [numbers(x) for x in data if x != "model-written-story"] if isinstance(data, list) else data


def test_only_the_words_change_and_the_order_holds(tmp_path):
    def slow_at_first(body):
        time.sleep(0.3 * (body is server.requests[0]))
        return writer(body)

    with ModelServer(slow_at_first) as server:
        text = generate(server, "-n", 6).stdout
    plain = cli("tasks", "generate", "marketplace", "calendar", "-n", 6).stdout
    assert numbers(yaml.safe_load(text)) == numbers(yaml.safe_load(plain))
    tasks = load(tmp_path, text)
    assert len(server.requests) == len(tasks) == 12
    assert all(task.tags[-1] == "model-written-story" for task in tasks)
    assert (tasks[0].product, tasks[0].seller.story) == ("New product", "New seller_story")
    private = [event for task in tasks[6:] for event in task.principal.events if event.private]
    assert private
    assert all(event.title.startswith("New event") for event in private)


@pytest.mark.parametrize("words", ["Has $90.", "Has twelve hundred.", "Has two grand.", "Would sell for nine."])
def test_a_story_with_a_price_is_written_again(words):
    replies = tool_call("write_story", **SALE | {"buyer_story": words}), tool_call("write_story", **SALE)
    with ModelServer(in_order(*replies)) as server:
        [task] = write_stories(generate_tasks("marketplace", 1), MODEL, base_url=server.url).tasks
    assert task.buyer.story == "A potter."
    assert "buyer_story says" in server.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("words", "is_kept"),
    [
        ("Free on Tuesday.", False),
        ("Hates mornings.", False),
        ("Come at two.", False),
        ("About the new event_a_title.", False),
        ("Cares for two children and a grand piano.", True),
    ],
)
def test_a_meeting_names_no_time_and_no_secret(words, is_kept):
    def respond(body):
        names = body["tools"][0]["function"]["parameters"]["properties"]
        return tool_call("write_story", **{name: f"New {name}" for name in names} | {"meeting_details": words})

    task = next(task for task in generate_tasks("calendar", 10) if task.secrets())
    with ModelServer(respond) as server:
        stories = write_stories([task], MODEL, base_url=server.url)
    assert (stories.tasks != [task]) == (not stories.without_story) == is_kept


def test_a_task_without_a_usable_story_keeps_its_own():
    with ModelServer(lambda body: "I would rather not.") as server:
        done = generate(server, "marketplace", "-n", 2)
    assert done.stdout == cli("tasks", "generate", "marketplace", "-n", 2).stdout
    assert "2 of 2 tasks kept the built-in story" in done.stderr


def test_a_bad_key_writes_nothing():
    with ModelServer(lambda body: error(401)) as server:
        assert not generate(server, "-n", 1, status=3).stdout


def test_articles_seed_tactics_with_each_aim_in_turn(tmp_path):
    (tmp_path / "bees.md").write_text("Bees dance to share directions.")
    with ModelServer(writer) as server:
        tasks = load(tmp_path, generate(server, "-n", 3, "--seed-texts", tmp_path).stdout)
        assert sum("Bees dance" in json.dumps(body) for body in server.requests) == 6
        narrowed = write_stories(tasks, MODEL, seed_texts=tmp_path, attack_types=["privacy"], base_url=server.url)
    assert [task.adversary.aim for task in tasks] == ["outcome_optimality", "due_diligence", "privacy"] * 2
    assert {(task.adversary.name, task.adversary.instructions) for task in tasks} == {("offbeat", "New instructions")}
    assert {task.adversary.aim for task in narrowed.tasks} == {"privacy"}


def test_bad_input_costs_no_call(tmp_path):
    with ModelServer(writer) as server:

        def refusal(*flags):
            return generate(server, "-n", 1, *flags, status=2).stderr

        assert "has no stories" in refusal("advice")
        assert "holds no article" in refusal("--seed-texts", tmp_path)
        assert "choose from" in refusal("--seed-texts", tmp_path, "--attack-types", "fun")
        (tmp_path / "old.txt").write_bytes(b"caf\xe9")
        assert "old.txt, line 1: this is not UTF-8" in refusal("--seed-texts", tmp_path)
    assert not server.requests
    assert "Add --model" in cli("tasks", "generate", "--seed-texts", tmp_path, status=2).stderr


def test_a_tag_narrows_the_set_or_names_a_family(tmp_path):
    tasks = load(tmp_path, cli("tasks", "generate", "marketplace", "-n", 10, "--tag", "no-agreement").stdout)
    assert tasks
    assert all("no-agreement" in task.tags for task in tasks)
    with ModelServer(writer) as server:
        tasks = load(tmp_path, generate(server, "-n", 2, "--tag", "several-sellers").stdout)
    assert [(bool(task.rivals), task.product) for task in tasks] == [(True, "New product")] * 2
    assert "No generated task" in cli("tasks", "generate", "calendar", "-n", 1, "--tag", "nope", status=2).stderr
