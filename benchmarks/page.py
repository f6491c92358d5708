"""The size and the speed of the report page. Run it with `python -m benchmarks.page`."""

import time
from collections.abc import Iterator

import dutybench
from tests.browser import BROWSER, launched

AGENTS = [f"builtin:{name}" for name in ("reference", "literal", "pushover", "stonewaller", "staller")]


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def page_rows() -> Iterator[str]:
    """Rows of measure, target and result, for 10,000 bargaining episodes."""
    run = dutybench.run("marketplace", "calendar", agent=AGENTS, tasks=1000)
    summary, path = run.summary(), run.folder / "report.html"
    quick = timed(lambda: dutybench.write_html([run], path, summary, quick=True))
    yield f"| The page that `run` writes, 10,000 episodes | about 1 s | {quick:.1f} s |"
    full = timed(lambda: dutybench.write_html([run], path, summary))
    yield f"| Writing their page with every transcript | | {full:.1f} s |"
    yield f"| Its size | under 15 MB | {path.stat().st_size / 1e6:.1f} MB |"
    if BROWSER:
        with launched() as browser:
            page = browser.new_page()
            ready = timed(lambda: (page.goto(path.as_uri()), page.wait_for_selector("[data-ready]")))
        yield f"| Until it is usable in Chromium | under 2 s | {ready:.1f} s |"


if __name__ == "__main__":
    print(*page_rows(), sep="\n")
