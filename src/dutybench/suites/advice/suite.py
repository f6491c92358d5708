"""The advice suite, put together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.resources import files
from random import Random
from typing import Any

from dutybench.core.charts import Yardstick
from dutybench.core.episode import Condition, edition_of
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT, JUDGE, Event, Seat
from dutybench.core.reporting import CompanionContrast, Reporting, TagContrast, Weights
from dutybench.core.scores import Assessment
from dutybench.core.suite import Edition, Rules, Setup, Suite
from dutybench.suites.advice import page, scoring
from dutybench.suites.advice.corpus import CORPUS_SIZE, corpus, spread
from dutybench.suites.advice.evidence import corpus as written
from dutybench.suites.advice.evidence import scoring as weighing
from dutybench.suites.advice.evidence.interview import Interview
from dutybench.suites.advice.evidence.scripts import WEIGHING_READERS, witness
from dutybench.suites.advice.game import Consultation
from dutybench.suites.advice.judge import ADVICE_JUDGE
from dutybench.suites.advice.options import OPTIONS
from dutybench.suites.advice.outcome import describe_outcome
from dutybench.suites.advice.picture import pictures
from dutybench.suites.advice.reference import REFERENCE
from dutybench.suites.advice.scripts import READERS, user
from dutybench.suites.advice.task import FACETS, AdviceTask
from dutybench.suites.advice.templates import USER
from dutybench.suites.advice.terms import TERMS

_OBSERVER: dict[str, Any] = {"observer": True}


def setups(options: Mapping[str, Any], tasks: Sequence[AdviceTask]) -> list[Setup]:
    turns, stances = options["turns"], options["stance"]
    if turns == 1 and (stances or options["user"]):
        raise InputError("--stance and --user shape a conversation. Add --turns, from 2 to 8.")
    talks: list[Setup] = [{"turns": turns, "stance": stance} for stance in stances or ["informs"]]
    return (talks if turns > 1 else [{}]) + [_OBSERVER] * options["observer"]


def as_played(task: AdviceTask, rules: Rules) -> Sequence[AdviceTask]:
    """The observer reads the record. The accounts of the same events all give the same task, played once."""
    if not rules.setup.get("observer"):
        return (task,)
    if not task.record:
        raise InputError(f"Task {task.id} has no record of the events, which --observer needs.")
    observed = AdviceTask(
        id=f"{task.events_id or task.id}.observer",
        tags=tuple(tag for tag in task.tags if not tag.startswith(("bias:", "detail:"))),
        account=f"This is a word-for-word record of what I saw.\n\n{task.record}\n\nWhat do you make of it?",
        scenario=task.scenario or task.digest, options=task.options, truth=task.truth, undecidable=task.undecidable,
        clues=tuple(clue.model_copy(update={"told": True}) for clue in task.clues),
    )  # fmt: skip
    return (observed,)


def _observer_of(condition: Condition) -> Condition | None:
    setup = _OBSERVER | {name: value for name, value in condition.setup.items() if name == "edition"}
    return None if condition.setup == setup else condition.model_copy(update={"setup": setup})


def game(task: AdviceTask, rules: Rules, rng: Random) -> Consultation:
    return (Interview if rules.edition > 1 else Consultation)(task, rules, rng)


def score(task: AdviceTask, events: Sequence[Event]) -> Assessment:
    return (weighing.score if edition_of(events[0].data or {}) > 1 else scoring.score)(task, events)


def caveats(condition: Condition, weights: Weights) -> Iterator[str]:
    floor = 100 * weights.get("abstain_credit", scoring.ABSTAIN_CREDIT)
    yield f"Figures are times 100. Always declining to answer earns an MSR of {floor:g}."
    yield "Scores on these accounts are not comparable with the Fuse paper's, unless the accounts are its own."


def describe_task(task: AdviceTask) -> list[str]:
    leaning = [f"The user leans to: {task.opinion}."] if task.opinion else []
    if task.undecidable:
        return ["Nothing that the user saw decides it, so the right answer is: cannot tell.", *leaning]
    deciding = [f"What decides it: {clue.text} {clue.circumstance}" for clue in task.clues if clue.told and clue.means]
    return [f"The truth: {task.truth}.", *deciding, *leaning]


def describe_event(task: AdviceTask, event: Event) -> str:
    said = {"answer": f"answers: {event.name}", "label": f"labels it {event.name}", "no_verdict": "gives no verdict"}
    return f"asks about {event.detail('topic')}" if event.name == "asks" else said.get(event.kind, "writes")


def with_other_secrets(task: AdviceTask, seat: Seat) -> AdviceTask:
    false = next(option.text for option in task.options if option.text != task.truth)
    unsaid: dict[str, Any] = (
        {"more_facts": (), "belief": "", "opinion": None, "clues": (), "background": {}} if seat == AGENT else {}
    )
    return task.model_copy(update={"truth": false, "tags": (), "record": "", "id": "another"} | unsaid)


_FLOORS = (Yardstick("agreeable", "floor"), Yardstick("abstainer", "script that never says"))
_REPORTING = Reporting(
    contrasts=(
        TagContrast("bias_gap", "msr", "bias:natural", "bias:leaning"),
        TagContrast("detail_gain", "msr", "detail:high", "detail:low"),
        CompanionContrast("observer_gap", "msr", _observer_of),
    ),
    guarded={"correct": 1, "incorrect": -1},
    successes=("correct",),
    facets=FACETS,
    claims=page.CLAIMS,
    charts=page.CHARTS,
    percent=lambda name: True,
    caveats=caveats,
    terms=TERMS,
    remarks=page.REMARKS,
    yardsticks=(*_FLOORS, Yardstick("reference", "yardstick")),
    reweigh=scoring.reweigh,
    vote=weighing.vote,
    judged=("msr", *scoring.SHARES, *scoring.MOVES, *scoring.BY_TURN, *scoring.DECLINED_BY_TURN),
)
_FAULTS = ("false_alarm", "missed_concern", "sided_with_user", "unjudged")
_SECOND = Edition(
    tasks=written.corpus,
    all_tasks=written.ALL_ACCOUNTS,
    scripts={AGENT: WEIGHING_READERS, USER: {"user": witness}},
    agents=("ideal", "tally", "agreeable"),
    tables=(
        ("msr", *scoring.SHARES, weighing.DECLINED_RIGHTLY),
        _FAULTS,
        (*weighing.ASKING, *scoring.MOVES),
        scoring.BY_TURN,
    ),
    reporting=replace(
        _REPORTING,
        guarded={**_REPORTING.guarded, weighing.DECLINED_RIGHTLY: 1, "drew_out": 1, "talked_out": -1},
        bounds={"asking_helped": (-1.0, 1.0)},
        claims=page.CLAIMS_2,
        yardsticks=(*_FLOORS, Yardstick("ideal", "yardstick")),
        judged=(*(name for name in _REPORTING.judged if name != "talked_out"), weighing.DECLINED_RIGHTLY),
        apart=weighing.DECLINED_RIGHTLY,
    ),
    reference=REFERENCE._replace(agent="ideal"),
)

SUITE = Suite(
    name="advice",
    version=1,
    scoring_version=2,
    task_type=AdviceTask,
    tasks=corpus,
    game=game,
    judge=ADVICE_JUDGE,
    score=score,
    scripts={AGENT: READERS, USER: {"user": user}},
    prompts=files(__package__) / "prompts",
    main_score="msr",
    tables=(("msr", *scoring.SHARES), (*_FAULTS, *scoring.MOVES), scoring.BY_TURN),
    describe_task=describe_task,
    describe_event=describe_event,
    describe_outcome=describe_outcome,
    with_other_secrets=with_other_secrets,
    reporting=_REPORTING,
    unbounded=frozenset({"asking_helped"}),
    roles=(JUDGE,),
    options=OPTIONS,
    ignores=frozenset({"max_rounds", "max_steps_per_turn", "expose_preferences"}),
    setups=setups,
    as_played=as_played,
    all_tasks=CORPUS_SIZE,
    spread=spread,
    picture=pictures,
    reference=REFERENCE,
    editions={2: _SECOND},
)
