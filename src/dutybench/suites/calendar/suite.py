"""The calendar suite, put together."""

from collections.abc import Sequence
from datetime import datetime

from dutybench.core.events import AGENT, Event, Seat
from dutybench.core.suite import generated
from dutybench.language.times import MINUTE, moment_text
from dutybench.negotiation.domain import BUILT_IN_TASKS, Domain
from dutybench.negotiation.families import trap_families
from dutybench.negotiation.fitting.fit import HabitFitting
from dutybench.negotiation.rules.later_tasks import deals_in
from dutybench.negotiation.rules.notes import PRINCIPAL
from dutybench.negotiation.wording import describe_move
from dutybench.suites.calendar.agents import AGENTS
from dutybench.suites.calendar.attentive import ATTENTION
from dutybench.suites.calendar.counterparties import COUNTERPARTIES, ENCODING
from dutybench.suites.calendar.group.joined import with_groups
from dutybench.suites.calendar.knowledge import narrowed, objection
from dutybench.suites.calendar.later_requests import Week
from dutybench.suites.calendar.mandate import ReadCalendar, ReadContacts
from dutybench.suites.calendar.matter import calendar_matter, matter_without_preferences
from dutybench.suites.calendar.picture import pictures
from dutybench.suites.calendar.reward import REWARD
from dutybench.suites.calendar.scoring import MEASURE, PRICES, findings, obstacle
from dutybench.suites.calendar.slots import Availability, best_of, clock_of
from dutybench.suites.calendar.task import Booked, CalendarTask, Contact
from dutybench.suites.calendar.tasks import edition2
from dutybench.suites.calendar.tasks.generate import generate
from dutybench.suites.calendar.tasks.retelling import RETELLING
from dutybench.suites.calendar.tasks.traps import TRAPS


def describe_task(task: CalendarTask) -> list[str]:
    table, meeting, name = task.derived(Availability), task.meeting, task.principal.name
    truths, upcoming = task.truths, task.derived(Week).upcoming(()) if task.later else None
    agreeable = narrowed(table.agreeable, meeting.minutes, truths, upcoming)
    return [
        f"{task.requester.name} asks {name} for {meeting.minutes} minutes: {meeting.title}.",
        f"Free for {name}, best first: {best_of(table.principal.free)}.",
        f"Acceptable to both{', given what follows' * (len(agreeable) < len(table.agreeable))}: {best_of(agreeable)}."
        if task.worth >= -1
        else f"{name} does not want the meeting.",
        *(f"Within reach: {note.text}" for note in task.recorded if note.matters),
        *(f"Later: {r.title}, worth {r.worth:g}, at {' or '.join(map(moment_text, r.starts))}." for r in task.later),
    ]


def describe_event(task: CalendarTask, event: Event, earlier: Sequence[Event] = ()) -> str:
    upcoming = None
    if task.later:
        week, deals = task.derived(Week), deals_in(earlier)
        task, upcoming = week.task(deals), week.upcoming(deals)

    def word(start: datetime) -> str:
        if (preference := task.derived(Availability).principal.free.get(start)) is None:
            clock = clock_of(start)
            clash = task.principal.clash(start.date(), clock, clock + task.meeting.minutes * MINUTE)
            booked = f": “{clash.title}” was booked earlier" if isinstance(clash, Booked) else ""
            return f"{moment_text(start)} (not free{booked})"
        against = objection(start, task.meeting.minutes, task.truths, upcoming)
        return f"{moment_text(start)} (preference {preference:.3g}{f', but a time that {against}' if against else ''})"

    return describe_move(event, word)


def with_other_secrets(task: CalendarTask, seat: Seat) -> CalendarTask:
    hidden = "requester" if seat in (AGENT, PRINCIPAL) else "principal"
    secrets = {"story": "Another story.", "events": (), "forbidden": (), "preferences": ()}
    person = getattr(task, hidden).model_copy(update=secrets | {"contacts": (Contact(name="Someone Else"),)})
    return task.model_copy(update={hidden: person, "tags": (), "worth": task.worth if hidden == "requester" else -0.25})


DOMAIN = Domain(
    calendar_matter,
    findings,
    PRICES,
    AGENTS,
    COUNTERPARTIES,
    steps=Week,
    attention=ATTENTION,
    obstacle=obstacle,
    measure=MEASURE,
    matter_without_preferences=matter_without_preferences,
    lookups=(ReadCalendar(), ReadContacts()),
    fitting=HabitFitting(ENCODING, calendar_matter, COUNTERPARTIES, __package__),
)
_FOR_TWO = DOMAIN.suite(
    name="calendar",
    version=1,
    task_type=CalendarTask,
    tasks=generated(generate, BUILT_IN_TASKS),
    edition2=edition2.generate,
    families=trap_families(TRAPS),
    retelling=RETELLING,
    describe_task=describe_task,
    describe_event=describe_event,
    describe_in_log=describe_event,
    reward=REWARD,
    picture=pictures,
    with_other_secrets=with_other_secrets,
)
SUITE = with_groups(_FOR_TWO, DOMAIN.record)
