"""Models that run in this process. Nothing heavy is imported until one is loaded."""

from dutybench.models.local.model import LocalModel

__all__ = ["LocalModel"]
