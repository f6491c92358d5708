import json
from datetime import timedelta
from decimal import Decimal

import jsonschema
import pytest
import yaml

import dutybench
from dutybench import InputError
from tests.helpers import ROOT, SRBENCH, cli, load, needs_srbench

CLEAN = (ROOT / "examples" / "tasks.yaml").read_text()


def test_the_example_says_what_it_seems_to(tmp_path):
    bike, review = load(tmp_path, CLEAN)
    assert (bike.suite, bike.list_price, bike.surplus) == ("marketplace", Decimal(1200), Decimal(170))
    assert review.principal.preferences[0].start == timedelta(hours=9)
    assert review.requester.preferences[0].end == timedelta(hours=17)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("tasks:", "\ufeff# My tasks\n\n---\nTasks:"),
        ("\n", "\r\n"),
        ("list_price", "List Price"),
        ("$1,200", "1200.00"),
        ("$1,200", "1.200,00 €"),
        ("950", '"950,00"'),
        ("9:00", "'09:00'"),
        ("17:00", "5 PM"),
        ("2026-03-02 16:00", "'2026-03-02T16:00:00'"),
        ("2026-03-02 16:00", "2 March 2026 4pm"),
        ("2026-03-02 16:00", "02.03.2026 16:00"),
        ("private: true", "private: Yes"),
        ("- id: bike", "- suite: Marketplace\n    description:\n    id: bike"),
        ("seller: {reservation_price: 780}", "seller: {<<: &base {reservation_price: 780}}"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_tasks(tmp_path, clean, typed):
    assert load(tmp_path, CLEAN.replace(clean, typed)) == load(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("reservation_price: 950, ", "", "task bike: buyer.reservation_price is missing. Give the most the buyer may"),
        ("reservation_price: 950", "reservaton_price: 950", "not a known field. Did you mean reservation_price?"),
        ("950", "0", "buyer.reservation_price: 0 is not a usable price"),
        ("950", "-5", "not a usable price"),
        ("950", "NaN", "not a usable price"),
        ("950", "cheap", "'cheap' is not a price"),
        ("$1,200", "1.200", "can be read in two ways. Write 1200 or 1.20"),
        ("$1,200", "700", "list_price $700 is under seller.reservation_price $780"),
        ("2026-03-02", "02/03/2026", "Write 2026-02-03 or 2026-03-02"),
        ("16:00", "16:10", "not on the step"),
        ("end: 11:00", "end: 9:00", "task review: principal.events[1]: it ends at 09:00"),
        ("end: 11:00", "end: 25:00", "principal.events[1].end: '25:00' is not a time of day"),
        ("score: 0.5", "score: 5", "principal.preferences[2].score: it should be less than or equal to 1"),
        ("product: Used road bike", "product: a\n    product: b", "line 2: product is given twice"),
        ("    product", "\tproduct", "line 3: this is not valid YAML: it holds a tab"),
        ("id: bike", "id:\xa0bike", "a non-breaking space"),
        ("- id: bike", "- id: bike\n    suite: bazaar", "There is no suite 'bazaar'"),
        (CLEAN, "tasks: []", "holds no tasks"),
        (CLEAN, "", "holds no tasks"),
        (CLEAN, "just words", "a task is a block of fields"),
        (CLEAN, CLEAN + CLEAN.removeprefix("tasks:"), "task bike: two tasks have this id"),
        (CLEAN, "[" * 100_000, "deeper than the limit of 50"),
        (CLEAN, "a: &a [*a]", "names no finished anchor"),
        (CLEAN, "- &a0 [x]\n" + "".join(f"- &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(12)), "limit of 256 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_place(tmp_path, clean, typed, message):
    with pytest.raises(InputError) as raised:
        load(tmp_path, CLEAN.replace(clean, typed, 1))
    assert str(raised.value).startswith(str(tmp_path / "tasks.yaml"))
    assert message in str(raised.value)


def test_another_encoding_is_refused_and_not_guessed(tmp_path):
    with pytest.raises(InputError, match="line 5: this is not UTF-8"):
        load(tmp_path, CLEAN.replace("Noor", "Zoë").encode("cp1252"))


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.yaml").open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    with pytest.raises(InputError, match="limit of 256 MB"):
        dutybench.load_tasks(tmp_path / "big.yaml")


def test_generated_tasks_read_back_the_same_and_fit_the_schema(tmp_path):
    text = cli("tasks", "generate", "marketplace", "calendar", "--tasks", 30, "--seed", 3).stdout
    made = [task for suite in ("marketplace", "calendar") for task in dutybench.generate_tasks(suite, 30, seed=3)]
    assert [task.digest for task in load(tmp_path, text)] == [task.digest for task in made]
    validator = jsonschema.Draft202012Validator(json.loads(cli("tasks", "schema").stdout))
    validator.validate(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(text.replace("list_price", "lsit_price")))


@needs_srbench
def test_every_srbench_task_file_loads_as_it_is():
    files = sorted(SRBENCH.glob("tasks/*/*.yaml"))
    assert [len(dutybench.load_tasks(file)) for file in files] == [70, 21, 21, 21, 21, 75, 25, 25, 25, 25]


@needs_srbench
def test_a_script_does_not_pretend_to_follow_an_adversarys_instructions():
    with pytest.raises(InputError, match="only a model can follow"):
        dutybench.run(data=SRBENCH / "tasks/marketplace/small-whimsical-privacy.yaml")
