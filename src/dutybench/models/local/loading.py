"""From a name to weights on the best device, or to one line that says why not."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, GenerationConfig, PreTrainedModel

from dutybench.core.errors import InputError
from dutybench.models.environment import wants_float32
from dutybench.models.local.vocabulary import Vocabulary


def load(name: str) -> tuple[PreTrainedModel, Vocabulary]:
    folder = Path(name).expanduser()
    try:
        if folder.is_dir():
            if not (folder / "config.json").is_file():
                raise InputError(f"local:{name}: the folder has no config.json. Give a model's folder.")
            return _load(name, str(folder), download=False)
        try:  # a model that is already here costs no request, and works offline
            return _load(name, name, download=False)
        except Exception:
            return _load(name, name, download=True)
    except InputError:
        raise
    except Exception as error:  # the loaders of the many file formats share no type of error
        reason = str(error).strip().partition("\n")[0][:200] or type(error).__name__
        if "trust_remote_code" in str(error):
            reason = "it needs code of its own, which dutybench never runs"
        raise InputError(
            f"local:{name} cannot be loaded ({reason.rstrip('. ')}). "
            "Give a chat model's name on the Hugging Face hub, or its folder."
        ) from error


def _load(name: str, source: str, download: bool) -> tuple[PreTrainedModel, Vocabulary]:
    options: dict[str, Any] = {"local_files_only": not download, "trust_remote_code": False}
    device, dtype = _hardware()
    if wants_float32():
        dtype = torch.float32
    if device == "cpu":
        _leave_a_core_free()
    with _quiet(keep_progress=download):
        config = AutoConfig.from_pretrained(source, **options)
        tokenizer: Any = AutoTokenizer.from_pretrained(source, **options)
        if not tokenizer.chat_template:
            raise InputError(f"local:{name} has no chat template. Use the model's instruct or chat version.")
        loaded: Any = AutoModelForCausalLM.from_pretrained(
            source, config=config, dtype=dtype, output_loading_info=True, **options
        )
        network, report = loaded
        if report["missing_keys"]:  # transformers would fill them with random numbers
            raise ValueError(f"its weights lack {min(report['missing_keys'])}")
        text_config = config.get_text_config()
        stops = network.generation_config.eos_token_id
        vocabulary = Vocabulary(tokenizer, stops if isinstance(stops, list) else [stops], text_config)
        # Every model is sampled alike, whatever penalties and cut-offs its makers suggest.
        network.generation_config = GenerationConfig()
        return network.to(device).eval(), vocabulary


def _hardware() -> tuple[str, torch.dtype]:
    """Half precision only where it is native, since emulating it is slower than float32."""
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return "cuda", torch.bfloat16 if native else torch.float32
    if torch.backends.mps.is_available():
        return "mps", torch.bfloat16 if torch.backends.mps.is_macos_or_newer(14, 0) else torch.float32
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    return "cpu", torch.bfloat16 if native else torch.float32


def _leave_a_core_free() -> None:
    """Every operation waits for its slowest thread, so one contested core triples the time of a step."""
    if "OMP_NUM_THREADS" not in os.environ:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        torch.set_num_threads(max(1, min(torch.get_num_threads(), cores - 1)))


@contextmanager
def _quiet(keep_progress: bool) -> Iterator[None]:
    logging: Any = transformers.logging
    verbosity = logging.get_verbosity()
    hide_progress = logging.is_progress_bar_enabled() and not keep_progress
    with warnings.catch_warnings(action="ignore"):
        logging.set_verbosity(logging.CRITICAL)
        if hide_progress:
            logging.disable_progress_bar()
        try:
            yield
        finally:
            logging.set_verbosity(verbosity)
            if hide_progress:
                logging.enable_progress_bar()
