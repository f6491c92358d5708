"""A model behind an HTTP API, hosted by a provider or served by the user."""

import asyncio
import time
from collections.abc import Sequence

from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    SystemPromptPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from dutybench.core.actions import Tool
from dutybench.models import replies
from dutybench.models.chat import Call, Chat, ModelSettings, Reply
from dutybench.models.faults import diagnose, was_filtered
from dutybench.models.json_calls import JsonChat
from dutybench.models.limiter import Limiters
from dutybench.models.options import request_options, sdk_of
from dutybench.models.providers import connect
from dutybench.models.retries import with_retries


class HostedModel:
    """Making one sends no request. It raises `InputError` for a spec or setting that cannot work."""

    def __init__(self, spec: str, settings: ModelSettings, limiters: Limiters | None = None) -> None:
        self._endpoint = connect(spec, settings)
        self._options = request_options(self._endpoint, settings)
        self._timeout = settings.timeout
        self._tool_mode = settings.tool_mode
        self._limiter = (limiters or Limiters()).of(self._endpoint.address, self._endpoint.model.model_name)
        self._has_answered = False
        if sdk_of(self._endpoint.model) == "openai":
            from dutybench.models.completions import accept_untidy_completions
            from dutybench.models.shortcuts import skip_repeated_work

            accept_untidy_completions(self._endpoint.model)
            skip_repeated_work(self._endpoint.model)

    def chat(self, system: str, seed: int) -> Chat:
        chat = _HostedChat(self, system)
        return JsonChat(chat) if self._tool_mode == "json" else chat

    async def close(self) -> None:
        async with self._endpoint.model:  # leaving it closes the provider's connections
            pass

    async def request(self, history: list[ModelMessage], tools: Sequence[Tool]) -> tuple[ModelResponse, float]:
        """The next response, and the seconds that the try which gave it took."""
        # Left to itself, pydantic-ai turns strict mode on for any schema that allows it.
        definitions = [
            ToolDefinition(name=t.name, description=t.description, parameters_json_schema=t.parameters, strict=False)
            for t in tools
        ]
        parameters = ModelRequestParameters(function_tools=definitions)
        return await with_retries(
            lambda: self._try(history, parameters),
            lambda error: diagnose(error, self._endpoint, has_answered=self._has_answered),
            self._limiter,
        )

    async def _try(
        self, history: list[ModelMessage], parameters: ModelRequestParameters
    ) -> tuple[ModelResponse, float]:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self._timeout):
                response = await model_request(
                    self._endpoint.model,
                    history,
                    model_settings=self._options,
                    model_request_parameters=parameters,
                )
        except TimeoutError:
            raise TimeoutError(f"waited {self._timeout:g} s") from None
        except Exception as error:
            if not was_filtered(error):
                raise
            response = ModelResponse([], finish_reason="content_filter")
        self._has_answered = True
        return response, time.perf_counter() - started


class _HostedChat:
    def __init__(self, model: HostedModel, system: str) -> None:
        self._model = model
        self._history: list[ModelMessage] = []
        self._unsent: list[ModelRequestPart] = [SystemPromptPart(system)] if system.strip() else []
        self._call_ids: set[str] = set()
        self._replayed_names: dict[str, str] = {}

    def tell(self, text: str) -> None:
        self._unsent.append(UserPromptPart(text if text.strip() else replies.NOTHING))

    def answer(self, call: Call, text: str) -> None:
        result = text if text.strip() else replies.NOTHING
        self._unsent.append(ToolReturnPart(self._replayed_names[call.id], result, call.id))

    async def reply(self, tools: Sequence[Tool]) -> Reply:
        if self._unsent:
            self._history.append(ModelRequest(self._unsent))
            self._unsent = []
        response, seconds = await self._model.request(self._history, tools)
        reply, replayed = replies.read(response, seconds, self._call_ids)
        self._history.append(replayed)
        self._replayed_names = {part.tool_call_id: part.tool_name for part in replayed.tool_calls}
        return reply
