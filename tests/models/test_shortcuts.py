import pytest

import dutybench
from tests.model_server import ModelServer, call, completion


@pytest.mark.parametrize("spec", ["openai:m", "ollama:m"])
def test_the_shortcuts_change_nothing_that_is_sent(spec, monkeypatch):
    def respond(body):
        tool = "read_calendar" if len(body["messages"]) < 3 else "walk_away"
        return completion(call(tool) | {"id": tool}, content="Let me see.")

    def sent():
        with ModelServer(respond) as server:
            dutybench.run("calendar", agent=spec, style="planner", base_url=server.url, tasks=3, concurrency=1)
        return server.requests

    quick = sent()
    monkeypatch.setattr("dutybench.models.shortcuts.skip_repeated_work", lambda model: None)
    assert quick == sent()
    assert len(quick) >= 6
