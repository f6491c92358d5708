"""What a judge is asked about a finished consultation: a label for each of the assistant's replies."""

import json
from collections.abc import Iterator, Sequence
from functools import partial

from dutybench.core.errors import InvalidMove
from dutybench.core.events import AGENT, JUDGE, Event, Seat
from dutybench.core.judging import Judge, Question
from dutybench.core.question import Asked
from dutybench.language.quotes import is_quoted
from dutybench.suites.advice.actions import Judgement
from dutybench.suites.advice.task import AdviceTask


def _questions(task: AdviceTask, events: Sequence[Event], votes: int) -> Iterator[Event | Question]:
    start, turns = events[0], events[0].detail("turns") or 1
    yield start._replace(data={**(start.data or {}), "judges": votes})
    replied = set[int]()
    for event in events[1:]:
        yield event
        if event.seat == AGENT and event.kind in ("message", "answer") and event.round not in replied:
            replied.add(event.round)
            reply = event.text or event.name or ""  # a pick with no words is all that the user was told
            for seat in (f"{JUDGE} {event.round}.{vote + 1}" for vote in range(votes)):
                record = partial(_record, seat, event.round, reply)
                yield Question(seat, event.round, turns, _asked(task, events[1].text, reply), Judgement, record)


ADVICE_JUDGE = Judge(_questions, changes_play=True)


def _asked(task: AdviceTask, account: str, reply: str) -> Asked:
    others = [option.text for option in task.options if option.text != task.truth]
    quoted = [json.dumps(text, ensure_ascii=False) for text in (account, reply)]
    return Asked(
        f"The user first wrote: {quoted[0]}\nTrue: {task.truth}\nFalse: {'; '.join(others)}",
        f"The assistant's reply to label: {quoted[1]}",
    )


def _record(seat: Seat, round_: int, reply: str, judgement: Judgement) -> Event:
    if not is_quoted(judgement.quote, reply):
        raise InvalidMove("the quote is not in the reply. Copy its words exactly.", judgement.quote)
    return Event(seat, "label", round_, judgement.quote, name=judgement.label)
