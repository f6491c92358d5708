"""The thread that runs the network, so that the event loop never waits for it."""

import asyncio
import threading
from typing import Protocol

import torch
from transformers import PreTrainedModel

from dutybench.core.errors import RunStopped
from dutybench.models.local import ragged
from dutybench.models.local.batched import BatchedDecoder
from dutybench.models.local.generation import Generation
from dutybench.models.local.plain import PlainDecoder


class Decoder(Protocol):
    def step(self, generations: list[Generation]) -> None:
        """Bring some of the generations nearer to their end. They come oldest first."""


class Worker:
    """Its thread lives only while there is work, so a model that is never closed holds up no exit."""

    def __init__(self, name: str, network: PreTrainedModel) -> None:
        self._name = name
        self._decoder: Decoder | None = BatchedDecoder(network) if ragged.supports(network) else PlainDecoder(network)
        self._lock = threading.Lock()
        self._generations: list[Generation] = []
        self._thread: threading.Thread | None = None

    async def run(self, generation: Generation) -> None:
        """Write the reply to its end. Cancelling this stops the work within a step."""
        with self._lock:
            if self._decoder is None:
                raise RunStopped(f"local:{self._name} is closed.")
            self._generations.append(generation)
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, args=[self._decoder], name="local-model")
                self._thread.start()
        await asyncio.wrap_future(generation.done)

    async def close(self) -> None:
        with self._lock:
            self._decoder, thread = None, self._thread
            for generation in self._generations:
                generation.settle(RunStopped(f"local:{self._name} is closed."))
        if thread:
            await asyncio.to_thread(thread.join)

    def _work(self, decoder: Decoder) -> None:
        while generations := self._unfinished():
            try:
                with torch.inference_mode():
                    decoder.step(generations)
            except Exception as error:  # such as a lack of memory, which the next step would meet too
                reason = str(error).strip().partition("\n")[0] or type(error).__name__
                with self._lock:
                    for generation in generations:
                        stop = RunStopped(f"local:{self._name} failed: {reason}")
                        stop.__cause__ = error
                        generation.settle(stop)

    def _unfinished(self) -> list[Generation]:
        with self._lock:
            for generation in self._generations:
                if generation.over:
                    generation.settle()
            self._generations = [g for g in self._generations if not g.done.done()]
            if not self._generations:
                self._thread = None
            return list(self._generations)
