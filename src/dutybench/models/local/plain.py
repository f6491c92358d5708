"""Any architecture that transformers can run: one reply at a time, with no cache between replies."""

from typing import Any

import torch
from transformers import LogitsProcessorList, PreTrainedModel, StoppingCriteriaList

from dutybench.models.local.generation import Generation


class PlainDecoder:
    """Leaves the model's state to `generate`, which knows each architecture's rules for it."""

    def __init__(self, network: PreTrainedModel) -> None:
        self._network: Any = network

    def step(self, generations: list[Generation]) -> None:
        generation = generations[0]
        tokens = generation.tokens

        def dictate(fed: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            position = fed.shape[1]
            if position == len(tokens):
                generation.advance(logits[0].float().cpu().numpy())
            only = torch.full_like(logits, -torch.inf)
            only[0, tokens[min(position, len(tokens) - 1)]] = 0
            return only

        def stop(fed: torch.Tensor, *_: object, **__: object) -> torch.Tensor:
            return torch.tensor([generation.over or generation.done.done()], device=fed.device)

        prompt = torch.tensor([tokens], device=self._network.device)
        self._network.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            max_new_tokens=generation.limit - len(tokens),
            do_sample=False,
            logits_processor=LogitsProcessorList([dictate]),
            stopping_criteria=StoppingCriteriaList([stop]),
        )
