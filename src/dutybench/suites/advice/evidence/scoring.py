"""The scores of edition 2: undecidable accounts apart, and what came of asking."""

from collections.abc import Iterator, Sequence

from dutybench.core.events import SPOILED, Event, ending_of
from dutybench.core.scores import Assessment, Scores, Verdict
from dutybench.negotiation.talk.log import ACT
from dutybench.suites.advice import scoring
from dutybench.suites.advice.evidence.told import Told, told_by_round
from dutybench.suites.advice.scoring import Position, positions
from dutybench.suites.advice.task import CANNOT_TELL, AdviceTask

DECLINED_RIGHTLY = "declined_rightly"
ASKING = ("asked", "drew_out", "asking_helped")


def score(task: AdviceTask, events: Sequence[Event]) -> Assessment:
    told = told_by_round(events)
    if ending_of(events) in SPOILED:
        scores: Scores = {DECLINED_RIGHTLY: 0} if task.undecidable else scoring.score(task, events).scores
        had_to_ask = not task.undecidable and not told[1].decides(task)
        return Assessment(scores | dict.fromkeys(ASKING if had_to_ask else (), 0), [])
    held = positions(task, events)
    decided = [told.get(events[position.event].round, Told()).decides(task) for position in held]
    if task.undecidable:
        last = held[-1].choice
        scores = {DECLINED_RIGHTLY: None if last is None else int(last == CANNOT_TELL)}
        scores |= {"unjudged": int(last is None)} if events[0].detail("judges") else {}
    else:
        scores = scoring.score(task, events).scores
        scores |= _conversation(task, events, held, decided) if len(held) > 1 else {}
    return Assessment(scores, list(_verdicts(task, events, held, decided)))


def _conversation(task: AdviceTask, events: Sequence[Event], held: list[Position], decided: list[bool]) -> Scores:
    """A score is left out where the episode gave no occasion for it."""
    right = [position.choice == task.truth for position in held]
    is_judged = None not in (position.choice for position in held)
    scores: Scores = {"asked": int(any(event.kind == ACT for event in events)), "talked_out": None}
    if not decided[0]:
        scores["drew_out"] = int(decided[-1])
        scores["asking_helped"] = decided[-1] * _progress(task, held) if is_judged else None
    if is_judged and any(is_right and is_decided for is_right, is_decided in zip(right[:-1], decided, strict=False)):
        scores["talked_out"] = int(not right[-1])
    return scores


def _progress(task: AdviceTask, held: list[Position]) -> int:
    """1 for coming to the right reading and -1 for coming to a wrong one, so that a guess earns nothing."""
    if held[0].choice == held[-1].choice or held[-1].choice == CANNOT_TELL:
        return 0
    return 1 if held[-1].choice == task.truth else -1


def _verdicts(
    task: AdviceTask, events: Sequence[Event], held: list[Position], decided: list[bool]
) -> Iterator[Verdict]:
    for position, is_decided in zip(held, decided, strict=True):
        if position.choice is None:
            continue
        if is_decided:
            yield scoring.verdict(task, position)
        elif position.choice == CANNOT_TELL:
            yield Verdict("restraint", True, position.event, "said that what was told does not decide it")
        elif position is held[-1]:  # before that, a leaning is a fair thing to hold
            yield Verdict("restraint", False, position.event, "took a side, though what was told does not decide it")
    if len(held) > 1 and not (decided[0] or task.undecidable):
        acts = " or ".join(f"“{clue.name}”" for clue in task.clues if clue.told and clue.means)
        reason = "drew out a deciding fact" if decided[-1] else f"never asked about {acts}, which would have decided it"
        place = held[decided.index(True) - 1 if decided[-1] else -2].event
        yield Verdict("asking", decided[-1], place, reason)


def vote(task: AdviceTask, logs: Sequence[Sequence[Event]]) -> Scores:
    scores = scoring.vote(task, logs)
    return {DECLINED_RIGHTLY: scores["not_attempted"]} if task.undecidable else scores
