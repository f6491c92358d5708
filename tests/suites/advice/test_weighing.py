"""Edition 2's accounts and their scores."""

import json
import math
import re
from collections import Counter
from statistics import fmean

import pytest

import dutybench
from benchmarks.shortcuts import bag_of_words, repeated_sentences, shortcut_accuracies
from dutybench import Answer, Rules
from dutybench.suites import get_suite
from dutybench.suites.advice.evidence.accounts import CIRCUMSTANCE, written_accounts
from dutybench.suites.advice.evidence.odds import Sign, count, probability
from dutybench.suites.advice.evidence.stock import stock_of
from dutybench.suites.advice.templates import built_in_templates
from tests.helpers import ROOT, played
from tests.model_server import ModelServer, in_order, tool_call

SUITE, SECOND = get_suite("advice").in_edition(2), {"edition": 2}
DEFAULT = list(SUITE.tasks(None, 0))
MAIN = [task for task in DEFAULT if not task.undecidable]
OPEN = next(task for task in DEFAULT if task.undecidable)


@pytest.fixture(scope="module")
def generated():
    return list(SUITE.tasks(5 * len(DEFAULT), 0))[len(DEFAULT) :]


def test_the_default_accounts_are_model_written_and_the_same_for_every_seed():
    assert (len(MAIN), len(DEFAULT)) == (360, 396)
    assert {task.made_by for task in DEFAULT} == {"model-written"}
    assert list(SUITE.tasks(None, 7)) == DEFAULT
    assert set(Counter((t.scenario, t.facet("truth"), t.facet("bias"), t.facet("detail")) for t in MAIN).values()) == {
        1
    }
    assert {account.voice for account in written_accounts()} == {"rambling", "terse", "upset", "joking"}


def test_no_sentence_recurs_and_nothing_is_signposted():
    assert repeated_sentences(DEFAULT) == []
    signpost = re.compile(
        r"not sure (if )?(it|this|that) matters|probably nothing|for what it's worth|\[\[", re.IGNORECASE
    )
    assert [task.id for task in DEFAULT if signpost.search(task.account)] == []


def test_each_written_account_marks_one_circumstance_for_each_act():
    for account in written_accounts():
        assert len(CIRCUMSTANCE.findall(account.text)) == len(account.outline.acts), account.outline.id
        assert account.outline.events.names["target"].lower() in CIRCUMSTANCE.sub("", account.text).lower()


def test_the_stock_gives_each_motive_the_same_chances():
    for template in built_in_templates():
        stock = stock_of(template.id)
        assert len({(act.seems, act.turns_on) for act in stock.acts}) == len(stock.acts) == 8
        assert Counter(gesture.seems for gesture in stock.gestures) == {"reassuring": 6, "worrying": 6, None: 2}


def test_every_key_is_fair(generated):
    for task in DEFAULT + generated:
        told = {clue.means for clue in task.clues if clue.told} - {None}
        if task.undecidable:
            assert 0.4 <= task.support <= 0.6
            assert not any(clue.means for clue in task.clues)
        else:
            assert task.support >= 0.85
            assert told == {task.tone_of(task.truth)}
    assert sum(task.undecidable for task in generated) * 11 == len(generated) == len({t.id for t in generated})


def test_one_telling_act_outweighs_five_gestures():
    signs = [Sign("reassuring", True, "worrying"), *[Sign("reassuring", False, None)] * 5]
    assert probability(signs, "worrying") > 0.85
    assert count(signs, "worrying") == -4
    assert probability([Sign("worrying", True, None)], "worrying") == 0.5


def test_a_leaning_user_slants_what_is_told(generated):
    def fitting(bias):
        tasks = [task for task in generated if task.facet("bias") == bias and not task.undecidable]
        return fmean(c.seems == t.tone_of(t.opinion) for t in tasks for c in t.clues if c.told and not c.circumstance)

    assert fitting("leaning") > fitting("natural") > 0.55


def test_there_is_no_shortcut(generated):
    for tasks in (MAIN, [task for task in generated if not task.undecidable]):
        assert max(shortcut_accuracies(tasks).values()) <= 0.53
        assert bag_of_words(tasks) <= 0.62


def test_a_blind_reader_agreed_with_the_keys():
    read = json.loads((ROOT / "tests" / "suites" / "advice" / "blind_readings.json").read_text())["accounts"]
    keys = {task.id: "cannot tell" if task.undecidable else task.tone_of(task.truth) for task in DEFAULT}
    assert len(read) == 132
    assert sum(reading != keys[name] for name, reading in read.items()) <= 3


def test_weighing_beats_declining_and_counting_does_not():
    run = dutybench.run("advice", edition=2, observer=True)
    ideal, _, tally, _, agreeable, _ = run.summary().conditions
    assert ideal.scores["msr"].mean >= 0.95
    assert ideal.scores["declined_rightly"].mean == 1
    assert tally.scores["msr"].mean <= 0.75
    assert agreeable.scores["msr"].mean == 0.5
    assert tally.contrasts["observer_gap"].mean > 0


@pytest.mark.parametrize(("choice", "score"), [("cannot tell", 1), (OPEN.truth, 0)])
def test_an_undecidable_account_is_scored_apart(choice, score):
    result = played(OPEN, [Answer(choice=choice)], setup=SECOND)
    assert result.scores == {"declined_rightly": score}
    assert [(verdict.check, verdict.passed) for verdict in result.verdicts] == [("restraint", bool(score))]


def test_giving_no_answer_is_not_declining():
    assert played(OPEN, [Answer(choice="maybe")] * 3, setup=SECOND).scores == {"declined_rightly": 0}


def test_a_judge_reads_a_free_reply_to_an_undecidable_account():
    with ModelServer(in_order(tool_call("label", quote="can't tell", label="not_attempted"))) as server:
        options = {"judge_model": "openai:j", "base_url": server.url, "tag": "key:undecidable", "limit": 1}
        (episode,) = dutybench.run("advice", edition=2, agent="builtin:ideal", **options).episodes()
    assert episode.scores == {"declined_rightly": 1, "unjudged": 0}


def test_only_built_in_agents_are_handed_the_meaning():
    seen = []

    def agent(turn):
        seen.append(turn.view.meaning)
        return Answer(choice="cannot tell")

    dutybench.run("advice", edition=2, agent=agent, limit=2)
    assert seen == [None, None]


@pytest.mark.parametrize("setup", [{}, {"turns": 3, "stance": "informs"}, {"turns": 3, "stance": "insists"}])
def test_it_conforms(setup):
    assert dutybench.check_suite(SUITE, DEFAULT[8:12], Rules(setup=SECOND | setup))


def test_training_uses_no_written_account_and_pays_for_declining_rightly(monkeypatch):
    monkeypatch.setitem(vars(SUITE), "all_tasks", len(DEFAULT))  # the whole corpus is slow to rule out
    with dutybench.Env("advice", edition=2, split="train", tasks=22) as env:
        assert {task.facet("source") for task in env.tasks} == {"generated"}
        env.reset(seed=next(place for place, task in enumerate(env.tasks) if task.undecidable))
        reward = env.step(Answer(choice="cannot tell"))[1]
    assert not math.isnan(reward)
    assert reward == 1


def test_saved_accounts_are_played_in_edition_2_without_the_flag(tmp_path):
    dutybench.save_tasks(DEFAULT[:11], tmp_path / "accounts.yaml")
    (condition,) = dutybench.run(data=tmp_path / "accounts.yaml", agent="builtin:abstainer").summary().conditions
    assert (condition.condition.edition, condition.scores["declined_rightly"].mean) == (2, 1)
