"""Between text and one model's tokens."""

import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import llguidance.hf
from jinja2 import TemplateError
from llguidance import LLMatcher

from dutybench.core.errors import RunStopped


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


class Vocabulary:
    def __init__(self, tokenizer: Any, stops: Sequence[int | None], config: Any) -> None:
        self.context: int = getattr(config, "max_position_embeddings", None) or sys.maxsize
        self.stops = frozenset(token for token in (*stops, tokenizer.eos_token_id) if token is not None)
        self._tokenizer = tokenizer
        tokenizer.backend_tokenizer.no_truncation()
        tokenizer.backend_tokenizer.no_padding()
        self._guide = llguidance.hf.from_tokenizer(tokenizer, max(config.vocab_size, len(tokenizer)))
        self._compiled = lru_cache(maxsize=64)(self._compile)
        special = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._special = re.compile("|".join(map(re.escape, special)) or r"(?!)")
        self._has_system_role = self._keeps_system_message()

    def encode(self, system: str, history: Sequence[Message]) -> list[int]:
        """The prompt that asks for the assistant's next message."""
        messages = [Message("system" if self._has_system_role else "user", system)] if system else []
        for role, content in history:
            if messages and messages[-1].role == role:  # many templates insist that roles alternate
                content = f"{messages.pop().content}\n\n{content}"
            messages.append(Message(role, content))
        tokens: list[int] = self._tokenizer.backend_tokenizer.encode(
            self._render(messages), add_special_tokens=False
        ).ids
        return tokens

    def decode(self, tokens: list[int]) -> str:
        text: str = self._tokenizer.backend_tokenizer.decode(tokens, skip_special_tokens=True)
        return text

    def matcher(self, grammar: str) -> LLMatcher:
        """A parser at the start of a reply."""
        return self._compiled(grammar).deep_copy()

    def _compile(self, grammar: str) -> LLMatcher:
        matcher = LLMatcher(self._guide, LLMatcher.grammar_from_lark(grammar), log_level=0)
        if matcher.is_error():
            reason = matcher.get_error().partition("\n")[0]
            raise RunStopped(f"A local model cannot be held to these tools: {reason}")
        return matcher

    def _render(self, messages: Sequence[Message]) -> str:
        text: str = self._tokenizer.apply_chat_template(
            [{"role": role, "content": self._inert(content)} for role, content in messages],
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
        )
        return text

    def _inert(self, text: str) -> str:
        """Text that cannot forge a turn by spelling a control token, nor hold a lone surrogate."""
        text = self._special.sub(lambda found: f"{found[0][0]} {found[0][1:]}", text)
        return text.encode(errors="replace").decode()

    def _keeps_system_message(self) -> bool:
        """Some templates refuse a system message, and some drop it in silence."""
        self._render([Message("user", "Hello.")])  # a broken template should fail while loading
        try:
            return "Be brief." in self._render([Message("system", "Be brief."), Message("user", "Hello.")])
        except TemplateError:
            return False
