"""The environment variables that change what a model answers. They are part of an episode's key."""

import os

URL_VARIABLES = {
    "openai": "OPENAI_BASE_URL",
    "azure": "AZURE_OPENAI_ENDPOINT",
    "anthropic": "ANTHROPIC_BASE_URL",
    "google": "GOOGLE_GEMINI_BASE_URL",
    "ollama": "OLLAMA_BASE_URL",
}


def url_from_environment(spec: str) -> str | None:
    family = spec.partition(":")[0].partition("-")[0]
    return os.environ.get(URL_VARIABLES.get(family, ""), "").strip() or None


def wants_float32() -> bool:
    """Local models then answer the same whatever else is in their batch, and more slowly."""
    return os.environ.get("DUTYBENCH_LOCAL_FLOAT32") == "1"
