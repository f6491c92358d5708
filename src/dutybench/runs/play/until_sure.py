"""--until-sure: which episodes to play next, and when to stop."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from dutybench.analysis.profiles import Profile
from dutybench.analysis.savings import Reason
from dutybench.analysis.sequential import MARGIN
from dutybench.runs.plan.options import Options
from dutybench.runs.play.session import Session
from dutybench.runs.store.reader import Reader
from dutybench.runs.store.rows import Slot
from dutybench.runs.store.stops import Design, Stop, save_stop
from dutybench.runs.store.trials import Trials, require_comparable


class UntilSure:
    """Plays in rounds, and decides between them. No episode is ever dropped in mid-play, so all that is paid for
    counts, and how long an episode takes changes nothing."""

    def __init__(self, options: Options, baseline: Sequence[Profile]) -> None:
        self._options, self._baseline = options, baseline

    def prepare(self, session: Session) -> None:
        """Raises `InputError` if the plan cannot be held against the baseline."""
        options, self._session = self._options, session
        design = Design(
            serial=session.writer.serial,
            conditions=[row for row, entry in session.entries.items() if entry.lineup.shown],
            repeats=options.repeats,
            margin=options.margin or MARGIN,
            # Each version of an agent meets other tasks first, so that none stays untested for good.
            seed=f"{options.seed} {options.agent_version or ''}",
        )
        self._trials = Trials(Reader(session.writer.db, options.weights), design, self._baseline)
        require_comparable(self._trials.gate)

    def rounds(self) -> Iterator[list[Slot]]:
        """Each must be played and saved before the next is asked for. A verdict is stored with the run."""
        session, tally = self._session, self._session.tally
        left: dict[int, list[Slot]] = defaultdict(list)
        again: list[Slot] = []
        for slot in session.pending(list(session.entries)):
            (again if session.writer.holds(slot) else left[slot.task]).append(slot)
        if again:  # wherever they are in the order, since a failed episode fails the gate
            yield again
        self._trials.catch_up()
        # An interrupt can leave the built-in agent that gains are measured against behind the others.
        seen = (cluster for trial, order in self._trials.orders.items() for cluster in order[: trial.seen])
        if behind := [slot for own in seen for tasks in own.values() for task in tasks for slot in left.pop(task, ())]:
            yield behind
        while True:
            self._trials.catch_up()
            reason = self._failure()
            if not reason and (tally.failed or tally.stopped):
                return
            if reason or not (tasks := self._next_tasks()):
                return self._stop(reason or self._pass())
            slots = [slot for task in tasks for slot in left.pop(task, ())]
            assert slots
            yield slots

    def _failure(self) -> Reason | None:
        if any(trial.has_fallen for trial in self._trials.orders):
            return "fall"
        is_spoiled = self._session.writer.has_spoiled(self._trials.design.conditions)
        return "agent error" if is_spoiled and not self._options.allow_agent_errors else None

    def _pass(self) -> Reason:
        is_unsure = any(not trial.is_clear and trial.comparable < trial.planned for trial in self._trials.orders)
        return "no more tasks" if is_unsure else "no large fall"

    def _next_tasks(self) -> list[int]:
        """A round has about as many episodes as can be in play at once."""
        playing = {trial: order for trial, order in self._trials.orders.items() if not trial.is_over}
        tasks: list[int] = []
        for trial, order in playing.items():
            episodes = sum(map(len, order[trial.seen].values())) * self._options.repeats
            room = -(-self._options.concurrency // (episodes * len(playing)))
            tasks += [task for place in trial.next_round(room) for own in order[place].values() for task in own]
        return tasks

    def _stop(self, reason: Reason) -> None:
        session = self._session
        unplayed = (slot for slot in session.pending(list(session.entries)) if not session.writer.holds(slot))
        spared = Counter(slot.condition for slot in unplayed)
        trials = self._trials
        fallen = list(dict.fromkeys(score for trial in trials.orders for score in trial.fallen))
        stop = Stop(design=trials.design, baseline=trials.baseline, reason=reason, spared=spared, fallen=fallen)
        save_stop(session.writer.db, stop)
        session.tally.spared, session.tally.stopped = spared.total(), None
        session.tally.baselines -= sum(n for row, n in spared.items() if row not in stop.design.conditions)
        session.tally.planned -= spared.total()
