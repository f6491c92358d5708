"""`dutybench serve`, played by the SDK's own client."""

import asyncio
import json
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager

import httpx2
import jsonschema
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

import dutybench
from dutybench.interop.mcp import address, http, tool_list
from dutybench.runs.store import database
from tests.helpers import COMMAND
from tests.policy import SUITES, Policy

TOKEN = "a-token-for-this-test-alone"


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(http, "_LINGER_SECONDS", 0.2)
    monkeypatch.delenv(address.TOKEN_VARIABLE, raising=False)


@pytest.fixture(scope="module")
def policies():
    return {suite: Policy(suite, tasks=2) for suite in SUITES}


@asynccontextmanager
async def serving(folder, *suites, **options):
    """The URL, and the task that gives the run."""
    url = asyncio.get_running_loop().create_future()
    run = asyncio.create_task(dutybench.aserve(*suites, output_dir=folder, port=0, ready=url.set_result, **options))
    await asyncio.wait([url, run], return_when=asyncio.FIRST_COMPLETED)
    try:
        yield url.result() if url.done() else run.result(), run
    finally:
        run.cancel()
        await asyncio.wait([run])


async def call(client, tool, /, **arguments):
    return (await client.call_tool(tool, arguments)).structured_content


async def play_out(client, policies):
    """As a client that reads the tool list once, and holds its calls to it."""
    schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
    while (state := await call(client, "next_episode"))["episode"]:
        assert state.keys() == {"episode", "over", "suite", "brief", "news", "tools"}
        policy, brief, heard = policies[state["suite"]], state["brief"], []
        while not state["over"]:
            heard.append(state["news"])
            arguments = policy(brief, heard) | {"episode": state["episode"]}
            tool = arguments.pop("tool")
            jsonschema.validate(arguments, schemas[tool])
            state = await call(client, tool, **arguments)
        assert state.keys() == {"episode", "over", "news", "remaining"}
        if not state["remaining"]:
            return


def assert_same_scores(folder, policies):
    scores = {suite: {} for suite in SUITES}
    for episode in dutybench.open_run(folder).episodes():
        scores[episode.condition.suite][episode.task_id] = episode.scores
    assert scores == {suite: policy.scores for suite, policy in policies.items()}


def test_a_policy_scores_over_stdio_as_it_does_in_python(tmp_path, policies):
    async def story():
        arguments = [*COMMAND[1:], "serve", "--tasks", "2", "--output-dir", str(tmp_path)]
        async with Client(StdioServerParameters(command=COMMAND[0], args=arguments), mode="legacy") as client:
            assert "next_episode" in client.instructions
            await play_out(client, policies)
            assert (await call(client, "next_episode"))["episode"] is None

    asyncio.run(story())
    assert_same_scores(tmp_path, policies)
    assert (tmp_path / "report.html").exists()


def test_two_clients_share_a_run_over_http(tmp_path, policies):
    async def player(url, mode):
        async with Client(url, mode=mode) as client:
            await play_out(client, policies)

    async def story():
        async with serving(tmp_path, tasks=2) as (url, run):
            await asyncio.gather(player(url, "auto"), player(url, "legacy"))
            return await run

    run = asyncio.run(story())
    assert run.tally.is_complete
    assert_same_scores(tmp_path, policies)
    assert dutybench.check(run).passed


def test_bad_calls_count_only_against_the_episode_that_they_name(tmp_path, monkeypatch):
    monkeypatch.setattr(tool_list, "_SAMPLED_TASKS", 0)  # as for a tool that no opening turn shows

    async def story():
        async with serving(tmp_path, "marketplace", tasks=2, concurrency=1) as (url, run), Client(url) as client:
            dealt = await client.call_tool("next_episode")
            assert "make_offer (call it through use_tool)" in dealt.content[0].text
            episode = dealt.structured_content["episode"]
            assert (await client.call_tool("next_episode")).is_error
            assert (await client.call_tool("walk_away", {"episode": "0"})).is_error
            assert "price is missing" in (await call(client, "make_offer", episode=episode))["news"]
            assert "price is missing" in (await call(client, "read_episode", episode=episode))["news"]
            await call(client, "use_tool", episode=episode, tool="make_offer", arguments="5")
            assert (await call(client, "dance", episode=episode))["over"]
            assert (await call(client, "accept_offer", episode=episode))["over"]

            episode = (await call(client, "next_episode"))["episode"]
            leave = {"episode": episode, "tool": "walk_away", "arguments": {"start": None}}
            await asyncio.gather(*(call(client, "use_tool", **leave) for _ in range(3)))
            return await run

    played = {e.ending: (e.moves, e.invalid) for e in asyncio.run(story()).episodes()}
    assert played == {"agent_error": (0, {"agent": 3}), "walked_away": (1, {})}


def test_an_idle_episode_is_the_agents_error(tmp_path):
    async def story():
        async with serving(tmp_path, "advice", tasks=1, timeout=0.01) as (url, run):
            async with Client(url) as client:
                await call(client, "next_episode")
            return await run

    run = asyncio.run(story())
    assert [episode.ending for episode in run.episodes()] == ["agent_error"]
    assert run.tally.scored == run.tally.planned


@pytest.mark.parametrize(
    ("failure", "left"), [(dutybench.RunStopped("No credit."), 0), (dutybench.EpisodeFailed("counterparty", "$60"), 1)]
)
def test_a_broken_counterparty_is_not_the_agents_error(tmp_path, failure, left, monkeypatch):
    async def broken(player, turn):
        raise failure

    monkeypatch.setattr("dutybench.core.game.ScriptPlayer.act", broken)
    monkeypatch.setattr("dutybench.interop.mcp.dispatcher.play_all", lambda *_: asyncio.sleep(0))

    async def story():
        async with serving(tmp_path, "marketplace", tasks=2) as (url, _), Client(url) as client:
            episode = (await call(client, "next_episode"))["episode"]
            return await call(client, "send_message", episode=episode, message="Hm.")

    told = asyncio.run(story())
    assert str(failure) not in told["news"]
    assert told["remaining"] == left
    assert [bool(episode.failure) for episode in dutybench.open_run(tmp_path).episodes()] == [True]


def test_stopping_a_stdio_server_wins_no_second_try(tmp_path, monkeypatch):
    (tmp_path / "loud.py").write_text(
        "import dutybench\nprint('loading')\n"
        "def seller(turn):\n    print('thinking')\n    return dutybench.SendMessage(message='No.')\n"
    )
    monkeypatch.chdir(tmp_path)
    seller = "python:loud.py:seller"
    command = [*COMMAND, "serve", "marketplace", "--tasks", "2", "--counterparty", seller]
    with subprocess.Popen(command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

        def ask(method, **params):
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            print(json.dumps(request), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())["result"].get("structuredContent")

        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo={"name": "t", "version": "1"})
        episode = ask("tools/call", name="next_episode")["episode"]
        ask("tools/call", name="send_message", arguments={"episode": episode, "message": "Scouting."})
        server.kill()
        assert not server.stdout.read()
    (folder,) = (tmp_path / "runs").iterdir()

    async def story():
        async with serving(folder, "marketplace", tasks=2, counterparty=seller) as (url, _), Client(url) as client:
            return [bool((await call(client, "next_episode"))["episode"]) for _ in range(2)]

    assert asyncio.run(story()) == [True, False]
    played = sorted((episode.ending, episode.moves) for episode in dutybench.open_run(folder).episodes())
    assert played == [("agent_error", 0), ("agent_error", 1)]


def test_http_needs_its_token_and_its_own_host_and_origin(tmp_path, monkeypatch):
    monkeypatch.setenv(address.TOKEN_VARIABLE, TOKEN)
    bearer = {"Authorization": f"Bearer {TOKEN}"}
    refused = [{}, {"Authorization": "Bearer no"}, bearer | {"Host": "a.test"}, bearer | {"Origin": "http://a.test"}]

    async def story():
        async with serving(tmp_path, "advice", tasks=1) as (url, _), httpx2.AsyncClient(trust_env=False) as web:
            assert url.startswith("http://127.0.0.1:")
            assert [(await web.post(url, json={}, headers=h)).status_code for h in refused] == [401, 401, 421, 403]
            web.headers.update(bearer)
            async with Client(streamable_http_client(url, http_client=web)) as client:
                assert (await call(client, "next_episode"))["episode"]

    asyncio.run(story())
    assert not any(TOKEN.encode() in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize(("host", "token"), [("0.0.0.0", ""), ("::", ""), ("", ""), ("a.test", " "), ("::", "short")])
def test_another_address_is_refused_before_it_is_bound(tmp_path, monkeypatch, host, token):
    monkeypatch.setenv(address.TOKEN_VARIABLE, token)
    monkeypatch.setattr(address.Address, "listen", lambda _: pytest.fail("it was bound"))
    with pytest.raises(dutybench.InputError, match=address.TOKEN_VARIABLE):
        dutybench.serve(output_dir=tmp_path / "run", host=host)
    assert not (tmp_path / "run").exists()


def test_a_host_may_start_its_server_twice_and_play_on_either(tmp_path, policies):
    arguments = [*COMMAND[1:], "serve", "--tasks", "2", "--output-dir", str(tmp_path)]
    server = StdioServerParameters(command=COMMAND[0], args=arguments)

    async def story():
        async with Client(server, mode="legacy") as first, Client(server, mode="legacy") as second:
            assert await first.list_tools() == await second.list_tools()
            await play_out(second, policies)
            assert (await call(first, "next_episode"))["episode"] is None

    asyncio.run(story())
    assert_same_scores(tmp_path, policies)


def test_a_server_starts_beside_one_that_plays_and_takes_over_when_that_is_idle(tmp_path):
    arguments = [
        *COMMAND[1:],
        "serve",
        "marketplace",
        "--tasks",
        "2",
        "--timeout",
        "0.5",
        "--output-dir",
        str(tmp_path),
    ]
    server = StdioServerParameters(command=COMMAND[0], args=arguments)

    async def story():
        async with AsyncExitStack() as stack:
            with database.writing(tmp_path):
                first = await stack.enter_async_context(Client(server, mode="legacy"))
                assert "make_offer" in [tool.name for tool in (await first.list_tools()).tools]
            second = await stack.enter_async_context(Client(server, mode="legacy"))
            dealt = [await call(client, "next_episode") for client in (first, second, first)]
            assert [bool(state["episode"]) for state in dealt] == [True, True, False]
            assert (await call(first, "read_episode", episode=dealt[0]["episode"]))["over"]

    asyncio.run(story())
    assert len(dutybench.open_run(tmp_path).episodes()) == 2
