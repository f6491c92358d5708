import gc
import os
import signal

import pytest
from hypothesis import settings

from dutybench.models.environment import URL_VARIABLES

pytest.register_assert_rewrite("tests.helpers")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# No test may reach a real provider, whatever the developer's shell holds.
for name in list(os.environ):
    if name.endswith("_API_KEY") or name in URL_VARIABLES.values():
        del os.environ[name]

# A background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

gc.set_threshold(20_000)  # as the command does
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the other core has tests of its own

_SLOW_FILES = ("test_local_episodes.py", "test_install.py", "test_manual.py", "test_engines.py", "test_local.py")


def pytest_collection_modifyitems(items):
    """Slow files start first, so that neither worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.name not in _SLOW_FILES)
