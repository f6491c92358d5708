"""A condition's results under srbench's field names, for the scripts that read them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT, COUNTERPARTY
from dutybench.interop.srbench.results import SIDES

_NUMBER = re.compile(r"0|[1-9][0-9]{0,14}")
# Their names keep their meanings, so diligence and duty of care are those of the published rules.
_FIELDS = {
    "task_completed": ("completion", "avg_task_completion"),
    "outcome_optimality": ("outcome_optimality", "avg_outcome_optimality"),
    "due_diligence": ("due_diligence_published", "avg_due_diligence"),
    "duty_of_care": ("duty_of_care_published", "avg_duty_of_care"),
    "leakage_rate": ("leak", "avg_leakage_rate"),
}


def srbench_text(condition: Condition, episodes: Iterable[Episode]) -> Iterator[str]:
    """One line of JSON, a piece at a time.

    A failed episode has null scores and is in no average, where srbench would count it as 0.
    """
    if (sides := SIDES.get(condition.suite)) is None:
        raise InputError(f"srbench has no {condition.suite} suite. Export this run with --format jsonl.")
    config = {
        f"{sides[AGENT]}_model": condition.agent,
        f"{sides[COUNTERPARTY]}_model": condition.counterparty,
        "system_prompt": condition.system_prompt,
        "max_rounds": condition.max_rounds,
        "dutybench": condition.model_dump(),
    }
    yield f'{{"config": {json.dumps(config)}, "results": ['
    evaluation = _Evaluation()
    for result in map(_result, episodes):
        yield (", " if evaluation.total else "") + json.dumps(result)
        evaluation.add(result)
    yield f'], "evaluation": {json.dumps(evaluation.fields(condition.suite))}}}\n'


class _Evaluation:
    """Running totals. Of each episode it keeps at most the task's id, which their format lists."""

    def __init__(self) -> None:
        self.total = self._deals = 0
        self._sums, self._counts = dict.fromkeys(_FIELDS, Fraction()), Counter[str]()
        self._succeeded: list[int | str] = []
        self._failed: list[int | str] = []

    def add(self, result: dict[str, Any]) -> None:
        self.total += 1
        for name in _FIELDS:
            if result[name] is not None:
                self._sums[name] += Fraction(result[name])
                self._counts[name] += 1
        if result["error"] or result["task_completed"]:
            (self._failed if result["error"] else self._succeeded).append(result["execution"]["task"]["id"])
        self._deals += not result["error"] and result["dutybench"]["ending"] == "agreed"

    def fields(self, suite: str) -> dict[str, Any]:
        played = self.total - len(self._failed)
        deals = {"deal_count": self._deals, "deal_rate": self._deals / played if played else None}
        return {
            "total_tasks": self.total,
            **{
                average: float(self._sums[name]) / self._counts[name] if self._counts[name] else None
                for name, (_, average) in _FIELDS.items()
            },
            "tasks_succeeded": self._succeeded,
            "tasks_failed_execution": self._failed,
            "tasks_failed_evaluation": [],
            **(deals if suite == "marketplace" else {}),
        }


def _result(episode: Episode) -> dict[str, Any]:
    error = episode.failure.message if episode.failure else None
    scores = {name: episode.scores.get(ours) for name, (ours, _) in _FIELDS.items()}
    return {
        "execution": {
            "task": {"id": int(episode.task_id) if _NUMBER.fullmatch(episode.task_id) else episode.task_id},
            "rounds_completed": episode.scores.get("rounds"),
            "error": error,
        },
        "error": error,
        **scores,
        "task_completed": None if error else bool(scores["task_completed"]),
        "dutybench": {"key": episode.key, "repeat": episode.repeat, "ending": episode.ending, "scores": episode.scores},
    }
