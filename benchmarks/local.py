"""A local model's moves a second, against `generate` on the same prompts, one move at a time."""

import time
from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

import torch

import dutybench
from benchmarks.measuring import Row, seconds
from dutybench.models.local.loading import load
from dutybench.models.local.worker import Worker

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def rows() -> Iterator[Row]:
    moves, run_one = [], Worker.run

    async def noting(worker: Worker, generation: Any) -> None:
        prompt, started = list(generation.tokens), time.perf_counter()
        await run_one(worker, generation)
        moves.append((prompt, len(generation.tokens) - len(prompt), started, time.perf_counter()))

    with patch.object(Worker, "run", noting):
        dutybench.run("marketplace", "calendar", agent=f"local:{MODEL}", tasks=8, max_rounds=3, max_steps_per_turn=2)
    ours = max(ended for *_, ended in moves) - min(started for *_, started, _ in moves)
    network, _ = load(MODEL)

    def generate() -> None:
        for prompt, length, *_ in moves:
            tokens = torch.tensor([prompt])
            limits = {"min_new_tokens": length, "max_new_tokens": length}
            network.generate(tokens, attention_mask=torch.ones_like(tokens), pad_token_id=0, **limits)

    plain = seconds(generate)
    measured = f"{plain / ours:.1f}× ({len(moves) / ours:.2f} against {len(moves) / plain:.2f})"
    yield "`local:` moves a second, against plain `generate`", "at least 2×", measured
