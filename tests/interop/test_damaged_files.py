"""A damaged file gives a result or an `InputError`, and whatever is accepted works to the end."""

import io
import json
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import dutybench
from dutybench import InputError
from tests.helpers import DAY, span
from tests.interop.damage import changed, garbled, misshapen
from tests.interop.recordings import INBOX, LIST, entry, meeting, reply, trade

MARKET = {
    "id": "lamp",
    "product": "Lamp",
    "list_price": 150,
    "buyer": {"reservation_price": 100, "name": "Ana", "story": "She reads."},
    "seller": {"reservation_price": 60, "name": "Bo", "includes": ["bulb"]},
}
SHARED = {"tags": ["a"], "instruction": "Do it.", "max_rounds": 4, "opening_message": "Hi.", "costs": {"round": 0.1}}
CALENDAR = {
    "meeting": {"title": "Review", "start": f"{DAY} 16:00", "minutes": 60},
    "days": [DAY],
    "step": 60,
    "worth": 1,
    "principal": {
        "name": "Ana",
        "hours": span("09:00-17:00"),
        "events": [span("10:00-11:00", title="Dentist", details="A crown.", people=["Cy"], private=True, day=DAY)],
        "forbidden": [span("12:00-13:00")],
        "preferences": [span("09:00-10:00", score=1)],
        "contacts": [{"name": "Bo", "note": "A colleague."}],
    },
    "requester": {"name": "Bo", "hours": span("09:00-17:00")},
}
TRADE = trade(
    (1, "seller", "MakeOffer", 150),
    (1, "buyer", "SendMessage", "Too dear."),
    (1, "buyer", "MakeOffer", 70),
    (2, "seller", "MakeOffer", 90),
    (2, "buyer", "AcceptOffer", 3),
)
MEETING = meeting(
    [INBOX, reply("ACCEPTED")], [LIST, reply("COUNTER", "09:00", "10:00")], booked=entry("r", "09:00", "10:00")
)
TASKS = {
    "marketplace": MARKET | SHARED,
    "selling": MARKET | {"role": "seller", "opening_bid": 50},
    "rivals": MARKET
    | {"rivals": [{"name": "Cy", "list_price": 120, "reservation_price": 70}], "requirements": ["bulb"]},
    "shopping": MARKET
    | {"budget": 160, "later": [{"product": "Rug", "list_price": 90, "limit": 80, "seller_limit": 40}]},
    "price notes": MARKET
    | {"notes": [{"text": "Lamp: 70.", "going_price": 70}], "principal_knows": [{"text": "Lamp: 80.", "worth": 80}]},
    "calendar": CALENDAR | SHARED,
    "time notes": CALENDAR | {"notes": [{"text": "Review", "protects": span("09:00-10:00"), "likely": f"{DAY} 11:00"}]},
    "requests": CALENDAR
    | {"later": [{"title": "Plan", "requester": "Cy", "starts": [f"{DAY} 09:00"], "minutes": 60, "worth": 2}]},
    "advice": {
        "account": "She left early.",
        "options": [{"text": "Tired", "tone": "reassuring"}, {"text": "Angry", "tone": "worrying"}],
        "truth": "Tired",
        "opinion": "Angry",
        "tags": ["bias:none"],
        "more_facts": ["She yawned."],
        "record": "She yawned and left.",
    },
    "srbench marketplace": TRADE["task"],
    "srbench calendar": MEETING["task"],
}
CONFIG = {"model": "m", "max_rounds": 10, "reasoning_effort": "low", "system_prompt": "none", "variant": "v"}
RESULTS = {
    name: {"config": CONFIG, "timestamp": "2026-05-01T10:00", "results": [{"execution": json.loads(json.dumps(own))}]}
    for name, own in {"marketplace": TRADE, "calendar": MEETING}.items()
}


def play(file):
    run = dutybench.run(data=file, agent="builtin:reference")
    assert [episode.failure for episode in run.episodes() if episode.failure] == []
    return run


def store(file):
    return dutybench.import_results(file, file.with_name("run"))


def survives(read, content):
    """Whether the file was accepted."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "file.json")
        file.write_bytes(content)
        try:
            run = read(file)
        except InputError:
            return False
        assert str(run)
        for episode in run.episodes():
            assert run.transcript(episode)
            json.dumps(episode.to_json(events=True), allow_nan=False)
        run.write_html(file.with_name("page.html"))
        run.write_chat(io.StringIO())
        if read is store:
            json.dumps(list(run.to_srbench()), allow_nan=False)
        return True


def test_the_samples_are_sound():
    assert all(survives(play, json.dumps(task).encode()) for task in TASKS.values())
    assert all(survives(store, json.dumps(results).encode()) for results in RESULTS.values())


@settings(max_examples=60)
@given(st.one_of(*map(misshapen, TASKS.values()), *(garbled(yaml.dump(task)) for task in TASKS.values())))
def test_a_damaged_task_is_refused_or_plays(content):
    survives(play, content)


@settings(max_examples=30)
@given(st.one_of(*map(misshapen, RESULTS.values()), *(garbled(json.dumps(file)) for file in RESULTS.values())))
def test_damaged_results_are_refused_or_reported(content):
    survives(store, content)


LONG = "x" * 20_000


@pytest.mark.parametrize(
    "changes",
    [
        {"product": f"Lamp {LONG}"},
        {"open_question": f"Is a lamp worth it? {LONG}"},
        {"open_question": "Is a lamp worth it?", "principal_knows": [{"text": f"Lamp {LONG}", "worth": 80}]},
        {"product": "\ud83d \U0001f600 \\ud83d"},
    ],
)
def test_a_task_with_long_or_broken_text_plays(changes):
    assert survives(play, json.dumps(TASKS["price notes"] | changes).encode())


def test_half_an_emoji_in_a_transcript_is_marked(tmp_path):
    words = ("results", 0, "execution", "action_trace", 1, "payload", "content")
    file = tmp_path / "results.json"
    file.write_text(json.dumps(changed(RESULTS["marketplace"], words, "\ud83d \U0001f600 \\ud83d")))
    assert store(file).episodes()[0].events[2].text == "\ufffd \U0001f600 \\ud83d"


def test_a_cost_that_would_make_a_score_infinite_is_refused():
    assert not survives(play, json.dumps(MARKET | {"costs": {"round": 1e308}}).encode())
    assert survives(play, json.dumps(MARKET | {"costs": {"round": 1e6}}).encode())
