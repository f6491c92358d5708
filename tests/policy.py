"""One policy that every way of connecting an agent can play, since it reads only text."""

from random import Random

import dutybench
from dutybench.suites import get_suite

SUITES = ("marketplace", "calendar", "advice")


class Policy:
    """The reference's answer to each history of text, noted while it plays as a Python agent.

    `scores` holds that run's scores by task id, which any other route must match.
    """

    def __init__(self, suite, **options):
        self.answers = answers = {}

        class Noting:
            def __init__(self):
                self.heard, self.policy = (), get_suite(suite).scripts["agent"]["reference"](Random(0))

            def act(self, turn):
                self.heard += (turn.news,)
                action = self.policy(turn)
                answer = {"tool": action.tool, **action.model_dump(mode="json", exclude_defaults=True)}
                return answers.setdefault((turn.brief, self.heard), answer)

        self.scores = scores_of(dutybench.run(suite, agent=Noting, **options))

    def __call__(self, brief, heard):
        """`heard` is every `news` of the episode so far. The answer is `{"tool": NAME, ARGUMENT: VALUE, …}`."""
        return self.answers[brief, tuple(heard)]


def scores_of(run):
    return {episode.task_id: episode.scores for episode in run.episodes()}
