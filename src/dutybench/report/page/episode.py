"""One episode as plain data, for the page's episode view."""

from typing import Any

from dutybench.core.episode import Episode
from dutybench.core.task import Task


def episode_detail(episode: Episode, task: Task) -> dict[str, Any]:
    return {"steps": [{"who": event.seat, "did": event.kind, "text": event.text} for event in episode.events]}
