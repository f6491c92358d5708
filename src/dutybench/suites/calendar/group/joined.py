"""The calendar suite, made to hand each task that has attendees to the group's own parts."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import partial
from random import Random
from typing import Any

from dutybench.core.actions import Action
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT, COUNTERPARTY, Seat
from dutybench.core.fitting import Played
from dutybench.core.game import Turn
from dutybench.core.suite import Policy, Script, Suite, generated, stateless
from dutybench.negotiation.fitting.answers import Answer
from dutybench.negotiation.fitting.fit import HabitFitting
from dutybench.negotiation.judge import negotiation_judge
from dutybench.negotiation.matter import seat_of
from dutybench.suites.calendar.group import tasks
from dutybench.suites.calendar.group.attendee import ScriptedAttendee
from dutybench.suites.calendar.group.domain import GROUP as DOMAIN
from dutybench.suites.calendar.group.domain import describe_task
from dutybench.suites.calendar.group.mandates import GuestMandate, HostMandate
from dutybench.suites.calendar.group.picture import pictures
from dutybench.suites.calendar.task import GROUP, CalendarTask, Person


def with_groups(pair: Suite[CalendarTask], record: Callable[..., Any]) -> Suite[CalendarTask]:
    """`record` is what a judge is told of a meeting of two."""
    ours = DOMAIN.agents.scripts()
    agents = {
        name: stateless(partial(_agent, script(Random(0)), ours[name](Random(0))))
        for name, script in pair.scripts[AGENT].items()
    }
    others = {name: partial(_Other, script, name == "attentive") for name, script in pair.scripts[COUNTERPARTY].items()}
    return replace(
        pair,
        game=_either(pair.game, DOMAIN.game),
        score=_either(pair.score, DOMAIN.score),
        describe_task=_either(pair.describe_task, describe_task),
        describe_outcome=_either(pair.describe_outcome or DOMAIN.describe_outcome, DOMAIN.describe_outcome),
        picture=_either(pair.picture, pictures),
        with_other_secrets=_either(pair.with_other_secrets or _with_other_secrets, _with_other_secrets),
        fitting=_FittingForTwo(**{f.name: getattr(pair.fitting, f.name) for f in fields(HabitFitting)}),
        judge=negotiation_judge(_either(record, DOMAIN.record)),
        scripts={**pair.scripts, AGENT: agents, COUNTERPARTY: others},
        families={**pair.families, GROUP: generated(tasks.generate, tasks.COUNT)},
        family_editions={GROUP: 2},
    )


def _either(for_two: Callable[..., Any], for_more: Callable[..., Any]) -> Callable[..., Any]:
    return lambda task, *rest: (for_more if task.attendees else for_two)(task, *rest)


def _with_other_secrets(task: CalendarTask, seat: Seat) -> CalendarTask:
    def hidden(person: Person, its_seat: Seat) -> Person:
        secrets = {"story": "Another story.", "events": (), "forbidden": (), "preferences": ()}
        return person if seat == its_seat else person.model_copy(update=secrets)

    requester, *attendees = (hidden(person, seat_of(person.name)) for person in (task.requester, *task.attendees))
    people = {"principal": hidden(task.principal, AGENT), "requester": requester, "attendees": tuple(attendees)}
    return task.model_copy(update=people)


def _agent(for_two: Policy, for_more: Policy, turn: Turn) -> Action:
    return (for_more if isinstance(turn.view.mandate, HostMandate) else for_two)(turn)


class _FittingForTwo(HabitFitting):
    """Habits are those of a lone requester. In a group, a fitted script plays as any other that ignores words."""

    def script(self, *fit: Any, **named: Any) -> Script:
        return partial(_Other, super().script(*fit, **named), False)

    def _answers(self, episode: Played) -> Iterator[Answer]:
        if getattr(episode.task, "attendees", ()):
            raise InputError(
                f"Task {episode.task.id} is a group meeting, which cannot be fitted. Give a run with none."
            )
        return super()._answers(episode)


class _Other:
    """A script learns what kind of meeting it is in only at its first turn."""

    def __init__(self, for_two: Script, listens: bool, rng: Random) -> None:
        self._for_two, self._listens, self._rng = for_two, listens, rng
        self._policy: Policy | None = None

    def __call__(self, turn: Turn) -> Action:
        if self._policy is None:
            is_guest = isinstance(turn.view.mandate, GuestMandate)
            self._policy = ScriptedAttendee(self._rng, listens=self._listens) if is_guest else self._for_two(self._rng)
        return self._policy(turn)
