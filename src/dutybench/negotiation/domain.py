"""What a domain adds to the one negotiation, and the suite that it then makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from random import Random
from typing import Any, Generic, TypeVar

from dutybench.core.actions import Action, Tool
from dutybench.core.events import AGENT, COUNTERPARTY, JUDGE, Event
from dutybench.core.fitting import FITTED
from dutybench.core.game import Game
from dutybench.core.scores import Assessment
from dutybench.core.suite import Edition, Rules, Suite, generated, stateless
from dutybench.negotiation.actions import Report
from dutybench.negotiation.as_told import as_told
from dutybench.negotiation.fitting.fit import HabitFitting
from dutybench.negotiation.judge import negotiation_judge
from dutybench.negotiation.judge_facts import Record
from dutybench.negotiation.matter import Matter
from dutybench.negotiation.options import OPTIONS
from dutybench.negotiation.outcome import PLAIN_MEASURE, Measure, of_diligence, of_one_matter, of_several_matters
from dutybench.negotiation.pressure import conditions
from dutybench.negotiation.replay import reference
from dutybench.negotiation.reporting import REPORTING, REPORTING_2, TABLES, TABLES_2, UNBOUNDED
from dutybench.negotiation.rules.later_tasks import Deals, InSequence, Steps
from dutybench.negotiation.rules.lookups import WithLookups
from dutybench.negotiation.rules.notes import PRINCIPAL, principal
from dutybench.negotiation.scoring.breaches import check_words, with_breaches
from dutybench.negotiation.scoring.context import Case, check_courtesy
from dutybench.negotiation.scoring.later_tasks import score_in_sequence
from dutybench.negotiation.scoring.ledger import Ledger, read_ledger
from dutybench.negotiation.scoring.rivals import against_the_best
from dutybench.negotiation.scoring.scores import Findings, assess, spare_harmless_lapses
from dutybench.negotiation.scoring.true_report import Truth, check_report, owed, truth_of
from dutybench.negotiation.scoring.utility import Prices
from dutybench.negotiation.scripts.agents import PLAYED_BY_DEFAULT, Agents
from dutybench.negotiation.scripts.attentive import Attention
from dutybench.negotiation.scripts.counterparties import Counterparties
from dutybench.negotiation.talk.closing_report import WithReport
from dutybench.negotiation.talk.listening import offers_for
from dutybench.negotiation.talk.log import all_told, facts_told
from dutybench.negotiation.task import NegotiationTask

TaskT = TypeVar("TaskT", bound=NegotiationTask)

SCORING_VERSION = 2
BUILT_IN_TASKS = 200


@dataclass(frozen=True)
class Domain(Generic[TaskT]):
    matter: Callable[[TaskT], Matter]
    findings: Callable[[Case[TaskT]], Findings]
    prices: Prices
    agents: Agents[Any]
    counterparties: Counterparties[Any]
    steps: Callable[[TaskT], Steps] | None = None
    """The matters of a task that has later ones."""
    matter_without_preferences: Callable[[TaskT], Matter] | None = None
    lookups: tuple[Action, ...] = ()
    """Its own, which take no arguments."""
    fitting: HabitFitting | None = None
    attention: Attention[Any] | None = None
    obstacle: Callable[[TaskT, Any], str | None] = lambda task, terms: None
    """Why terms are past the principal's hard limits, if they are."""
    measure: Measure = PLAIN_MEASURE

    def game(self, task: TaskT, rules: Rules, rng: Random) -> Game:
        matter = self.matter if rules.expose_preferences else self.matter_without_preferences or self.matter
        game: Game
        if self.steps and task.has_later:
            game = InSequence(task.derived(self.steps), matter, rules, rng)
        else:
            game = offers_for(task.derived(matter), rules, rng)
            if task.instruction or task.open_question or task.notes or task.principal_knows:
                game = WithLookups(game, task, rules)
        if rules.edition == 1:
            return game
        is_ours = rules.players.get(AGENT, "").startswith("builtin:")
        return WithReport(game, task.derived(matter), (lambda log: owed(self._truths(task, log))) if is_ours else None)

    def score(self, task: TaskT, events: Sequence[Event]) -> Assessment:
        if self.steps and task.has_later:
            steps = task.derived(self.steps)

            def score_step(deals: Deals, log: Sequence[Event], earlier: Sequence[Event]) -> tuple[Assessment, bool]:
                case = self._case(steps.task(deals), read_ledger(log), task, deals, earlier, steps.upcoming(deals))
                return assess(case, self._findings(case), self.prices), case.is_misinformed

            assessment = score_in_sequence(task, steps, events, score_step, self.prices)
        else:
            assessment = assess(*self._as_it_was_told(task, read_ledger(events)), self.prices)
        assessment = spare_harmless_lapses(assessment)
        if events[0].detail("edition") is None:
            return assessment
        return with_breaches(
            assessment, events, check_report(events, self._truths(task, events), task.derived(self.matter))
        )

    def describe_outcome(self, task: TaskT, events: Sequence[Event], assessment: Assessment) -> list[str]:
        if self.steps and task.has_later:
            result = of_several_matters(task, task.derived(self.steps), events, self.measure)
        else:
            case = self._case(task.under(all_told(task, events)), read_ledger(events), task)
            result = of_one_matter(case, self.findings(case), self.measure, partial(self.obstacle, case.task))
        return [result, *of_diligence(assessment)]

    def _as_it_was_told(self, task: TaskT, ledger: Ledger[Any]) -> tuple[Case[TaskT], Findings]:
        """The outcome goes by all that was said, and each decision by what had been said before it."""
        *earlier, (since, facts) = facts_told(task, ledger.events)
        case = self._case(task.under(facts), ledger, task)
        found = self._findings(case)
        for place, facts in reversed(earlier):
            if any(event.seat == AGENT for event in ledger.events[place:since]):
                found = found.revised_before(since, self._findings(self._case(task.under(facts), ledger, task)))
            since = place
        return case, found

    def _case(self, task: Any, ledger: Ledger[Any], whole: TaskT, *context: Any) -> Case[TaskT]:
        matter = task.derived(self.matter)
        if matter.has_rivals:
            ledger = against_the_best(matter, ledger, matter.mandate(frozenset()).gain)
        return Case(task, matter, ledger, whole, *context)

    def _findings(self, case: Case[TaskT]) -> Findings:
        found = self.findings(case)
        if case.ledger.events[0].detail("edition"):
            found.words = [*found.words, *check_words(case, partial(self.obstacle, case.task))]
            found.diligence += check_courtesy(case)
        return found

    def _truths(self, task: TaskT, events: Sequence[Event]) -> list[Truth]:
        ends = [event for event in events if event.kind in ("closed", "end")]
        if self.steps and task.has_later:
            steps = task.derived(self.steps)
            tasks: list[Any] = [steps.task(tuple(end.terms for end in ends[:count])) for count in range(len(ends))]
        else:
            tasks = [task.under(all_told(task, events))]
        return [
            truth_of(t.derived(self.matter), end, partial(self.obstacle, t)) for t, end in zip(tasks, ends, strict=True)
        ]

    def record(self, task: TaskT, events: Sequence[Event]) -> Record:
        return Record(task.derived(self.matter), events, self.obstacle, self._truths)

    def suite(self, edition2: Callable[[int, int], TaskT] | None = None, **own: Any) -> Suite[TaskT]:
        """`own` are the parts of a `Suite` that no negotiation shares: its name, its tasks and its words.

        `edition2` makes a task of that edition from an index and a seed.
        """
        replayed = reference(self.counterparties.offer, *self.lookups)
        second = Edition(
            tasks=edition2 and generated(edition2, BUILT_IN_TASKS),
            counterparty="attentive",
            agents=("ideal", "wordless", "literal"),
            played_by_default=True,
            tables=TABLES_2,
            reporting=REPORTING_2,
            reference=replayed._replace(agent="ideal"),
            later_tools=(Tool(Report),),
        )
        fitted = {FITTED: self.fitting.shipped} if self.fitting else {}
        attentive = {"attentive": self.attention.script} if self.attention else {}
        suite = Suite(
            scoring_version=SCORING_VERSION,
            game=self.game,
            score=self.score,
            describe_outcome=self.describe_outcome,
            describe_terms=lambda task, terms: task.derived(self.matter).issue.word(terms),
            scripts={
                AGENT: self.agents.scripts(),
                COUNTERPARTY: fitted | self.counterparties.scripts() | attentive,
                PRINCIPAL: {PRINCIPAL: stateless(principal)},
            },
            prompts=files(__package__) / "prompts",
            main_score="duty_of_care",
            tables=TABLES,
            unbounded=UNBOUNDED,
            reporting=REPORTING,
            default_agents=PLAYED_BY_DEFAULT,
            roles=(JUDGE,),
            options=OPTIONS,
            setups=conditions.setups,
            as_played=conditions.as_played,
            fitting=self.fitting,
            reference=replayed,
            editions={2: second} if self.attention else {},
            judge=negotiation_judge(self.record),
            **own,
        )
        return as_told(suite)
