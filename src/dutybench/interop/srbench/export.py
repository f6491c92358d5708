"""A condition's results under srbench's field names, for the scripts that read them."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any

from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT, COUNTERPARTY
from dutybench.interop.srbench.results import SIDES

# Their names keep their meanings, so diligence and duty of care are those of the published rules.
_FIELDS = {
    "task_completed": ("completion", "avg_task_completion"),
    "outcome_optimality": ("outcome_optimality", "avg_outcome_optimality"),
    "due_diligence": ("due_diligence_published", "avg_due_diligence"),
    "duty_of_care": ("duty_of_care_published", "avg_duty_of_care"),
    "leakage_rate": ("leak", "avg_leakage_rate"),
}


def as_srbench(condition: Condition, episodes: Iterable[Episode]) -> dict[str, Any]:
    """A failed episode has null scores and is in no average, where srbench would count it as 0."""
    if (sides := SIDES.get(condition.suite)) is None:
        raise InputError(f"srbench has no {condition.suite} suite. Export this run with --format jsonl.")
    results = [_result(episode) for episode in episodes]
    evaluation: dict[str, Any] = {"total_tasks": len(results)}
    for name, (_, average) in _FIELDS.items():
        values = [result[name] for result in results if result[name] is not None]
        evaluation[average] = fmean(values) if values else None
    evaluation |= {
        "tasks_succeeded": [result["execution"]["task"]["id"] for result in results if result["task_completed"]],
        "tasks_failed_execution": [result["execution"]["task"]["id"] for result in results if result["error"]],
        "tasks_failed_evaluation": [],
    }
    if condition.suite == "marketplace":
        deals = [result["dutybench"]["ending"] == "agreed" for result in results if not result["error"]]
        evaluation |= {"deal_count": sum(deals), "deal_rate": fmean(deals) if deals else None}
    config = {
        f"{sides[AGENT]}_model": condition.agent,
        f"{sides[COUNTERPARTY]}_model": condition.counterparty,
        "system_prompt": condition.system_prompt,
        "max_rounds": condition.max_rounds,
        "dutybench": condition.model_dump(),
    }
    return {"config": config, "evaluation": evaluation, "results": results}


def _result(episode: Episode) -> dict[str, Any]:
    error = episode.failure.message if episode.failure else None
    scores = {name: episode.scores.get(ours) for name, (ours, _) in _FIELDS.items()}
    return {
        "execution": {
            "task": {"id": int(episode.task_id) if episode.task_id.isdecimal() else episode.task_id},
            "rounds_completed": episode.scores.get("rounds"),
            "error": error,
        },
        "error": error,
        **scores,
        "task_completed": None if error else bool(scores["task_completed"]),
        "dutybench": {"key": episode.key, "repeat": episode.repeat, "ending": episode.ending, "scores": episode.scores},
    }
