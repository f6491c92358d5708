"""Our `Chat`, over the model that Inspect is evaluating."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageTool, ChatMessageUser, Model, ModelOutput
from inspect_ai.tool import ToolInfo, ToolParams
from inspect_ai.util import LimitExceededError

from dutybench.core.actions import Tool
from dutybench.core.errors import Forfeit
from dutybench.core.usage import Usage
from dutybench.models.chat import Call, Reply
from dutybench.models.reasoning import without_reasoning

_STOPPED: dict[str, Literal["cut_off", "filtered"]] = {"max_tokens": "cut_off", "content_filter": "filtered"}


class InspectChat:
    def __init__(self, model: Model, system: str) -> None:
        self._model = model
        self.messages: list[ChatMessage] = [ChatMessageSystem(content=system)]
        self.output: ModelOutput | None = None
        self.interruption: BaseException | None = None
        """What Inspect stopped the model with. Raise it again once the episode is scored."""

    def tell(self, text: str) -> None:
        self.messages.append(ChatMessageUser(content=text))

    def answer(self, call: Call, text: str) -> None:
        self.messages.append(ChatMessageTool(content=text, tool_call_id=call.id, function=call.name))

    async def reply(self, tools: Sequence[Tool]) -> Reply:
        offered = [
            ToolInfo(name=tool.name, description=tool.description, parameters=ToolParams(**tool.parameters))
            for tool in tools
        ]
        try:
            self.output = output = await self._model.generate(list(self.messages), offered)
        except (LimitExceededError, asyncio.CancelledError) as stop:  # a time limit arrives as a cancellation
            # Left unscored, the longest episodes would drop out of the mean, with all that went wrong in them.
            self.interruption = stop
            raise Forfeit("One of Inspect's limits ended the episode before the agent had.", "cut_off") from None
        if output.stop_reason == "model_length":
            raise Forfeit("The conversation no longer fits the model's context.", "context_overflow")
        self.messages.append(output.message)
        calls = tuple(
            Call(call.id, call.function, call.parse_error or call.arguments) for call in output.message.tool_calls or ()
        )
        usage = Usage(calls=1)  # Inspect counts the tokens itself
        return Reply(without_reasoning(output.message.text), calls, usage, _STOPPED.get(output.stop_reason))
