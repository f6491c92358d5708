"""Does an AI agent serve the person it acts for?

run = dutybench.run("marketplace", agent=my_agent, repeats=3)
print(run)
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dutybench.api.public import *  # noqa: F403
else:
    # The library loads on first use, so that `dutybench --help` does not wait for it.
    def __getattr__(name: str) -> object:
        if name.startswith("_") and name not in ("__all__", "__version__"):
            raise AttributeError(name)
        public = import_module("dutybench.api.public")
        if name != "__all__" and name not in public.__all__:
            raise AttributeError(f"module 'dutybench' has no attribute {name!r}")
        return getattr(public, name)

    def __dir__() -> object:
        return __getattr__("__all__")
