"""The MCP server: turns tool calls into calls of a dispatcher and its episodes."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import Server

from dutybench.core.actions import Action
from dutybench.core.errors import InvalidMove
from dutybench.core.game import Turn
from dutybench.interop.mcp.dispatcher import Dispatcher, Refusal
from dutybench.interop.mcp.episode import Over
from dutybench.interop.mcp.lease import Lease
from dutybench.interop.mcp.replies import INSTRUCTIONS, Reply, of_end, of_turn
from dutybench.interop.mcp.tool_list import HANDLE, NEXT, READ, USE, Listing
from dutybench.runs.play.step_driver import Choice


def mcp_server(dispatcher: Dispatcher | Lease, listed: Mapping[str, Listing]) -> Server[Any]:
    """The SDK's low-level server checks no arguments, so a bad call reaches the game and is counted there."""
    tools = [types.Tool(name=name, description=text, input_schema=schema) for name, (text, schema) in listed.items()]

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, data, is_error = await _call(dispatcher, listed, params.name, dict(params.arguments or {}))
        except Refusal as refusal:
            return types.CallToolResult(content=[types.TextContent(text=str(refusal))], is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=data, is_error=is_error)

    return Server(
        "dutybench",
        version=version("dutybench"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def _call(
    dispatcher: Dispatcher | Lease, listed: Mapping[str, Listing], name: str, arguments: dict[str, Any]
) -> Reply:
    if name == NEXT:
        started = await dispatcher.next_episode()
        return of_turn(*started, listed, in_full=True) if started else of_end(None, Over(), 0)
    episode = dispatcher.find(handle := str(arguments.pop(HANDLE, "")))
    if name == READ:
        state = await episode.state()
    elif name == USE:
        state = await episode.answer(_choice(str(arguments.get("tool", "")), arguments.get("arguments") or {}))
    else:
        state = await episode.answer(_choice(name, arguments))
    if isinstance(state, Over):
        return of_end(handle, state, dispatcher.remaining)
    return of_turn(handle, state, listed, in_full=name == READ)


def _choice(tool: str, arguments: object) -> Choice:
    def choice(turn: Turn) -> Action:
        if not isinstance(arguments, dict):
            raise InvalidMove(f"{tool[:60]}: the arguments are not a JSON object.", str(arguments))
        # Some clients send null for every argument that they leave out, such as a price in a calendar episode.
        return turn.action(tool, **{name: value for name, value in arguments.items() if value is not None})

    return choice
