"""A real browser for the page's tests: the one that DUTYBENCH_BROWSER names, or Chromium on PATH."""

import os
import shutil
from contextlib import closing, contextmanager

NAMES = (os.environ.get("DUTYBENCH_BROWSER") or "chromium", "chromium-browser", "google-chrome")
BROWSER = next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=BROWSER)) as browser:
        yield browser
