"""One conversation with a local model."""

import asyncio
import json
import time
from collections.abc import Sequence

import numpy as np

from dutybench.core.actions import Tool
from dutybench.core.errors import Forfeit
from dutybench.core.usage import Usage
from dutybench.models.chat import Call, ModelSettings, Reply
from dutybench.models.local import calls
from dutybench.models.local.generation import Generation
from dutybench.models.local.vocabulary import Message, Vocabulary
from dutybench.models.local.worker import Worker
from dutybench.models.reasoning import without_reasoning

DEFAULT_TEMPERATURE = 0.7
MAX_TEXT_TOKENS = 256
MAX_CALL_TOKENS = 1024


class LocalChat:
    def __init__(self, worker: Worker, vocabulary: Vocabulary, settings: ModelSettings, system: str, seed: int) -> None:
        self._worker = worker
        self._vocabulary = vocabulary
        self._settings = settings
        self._system = system
        self._seed = seed % 2**128
        self._key = object()
        self._history: list[Message] = []
        self._described: dict[str, Tool] = {}

    def tell(self, text: str) -> None:
        self._history.append(Message("user", text))

    def answer(self, call: Call, text: str) -> None:
        self.tell(text)

    async def reply(self, tools: Sequence[Tool]) -> Reply:
        started = time.perf_counter()
        generation, prompt_length = await asyncio.to_thread(self._prepare, tools)
        await self._worker.run(generation)
        if not generation.complete and len(generation.tokens) >= self._vocabulary.context:
            raise self._overflow()
        written = generation.tokens[prompt_length:]
        text = self._vocabulary.decode(written)
        cached = min(generation.cached, prompt_length)  # a forced opening may have been cached too
        usage = Usage(1, prompt_length, len(written), cached, time.perf_counter() - started)
        if tools and generation.complete:
            name, arguments = calls.read(text, tools)
            said = json.dumps({"tool": name, **arguments}, ensure_ascii=False)
            self._history.append(Message("assistant", said))
            return Reply("", (Call(f"call_{len(self._history)}", name, arguments),), usage)
        text = without_reasoning(text)
        self._history.append(Message("assistant", text))
        return Reply(text, (), usage, None if generation.complete else "cut_off")

    def _prepare(self, tools: Sequence[Tool]) -> tuple[Generation, int]:
        system = self._system
        if tools:
            # A withdrawn tool stays described, since a changed system prompt would void the cache.
            for tool in tools:
                self._described.setdefault(tool.name, tool)
            system = f"{system}\n\n{calls.describe(self._described.values())}".lstrip()
        vocabulary, settings = self._vocabulary, self._settings
        prompt = vocabulary.encode(system, self._history)
        if len(prompt) >= vocabulary.context:
            raise self._overflow()
        room = settings.max_tokens or (MAX_CALL_TOKENS if tools else MAX_TEXT_TOKENS)
        generation = Generation(
            chat=self._key,
            tokens=list(prompt),
            limit=min(len(prompt) + room, vocabulary.context),
            stops=vocabulary.stops,
            matcher=vocabulary.matcher(calls.grammar(tools)) if tools else None,
            temperature=DEFAULT_TEMPERATURE if settings.temperature is None else settings.temperature,
            random=np.random.default_rng([self._seed, len(self._history)]),
        )
        generation.skip_forced()
        return generation, len(prompt)

    def _overflow(self) -> Forfeit:
        reason = f"The conversation outgrew the model's context of {self._vocabulary.context:,} tokens."
        return Forfeit(reason, "context_overflow")
