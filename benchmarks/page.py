"""The size and the speed of the report page."""

from collections.abc import Iterator

import dutybench
from benchmarks.measuring import Row, seconds
from dutybench.api.results import answer_of
from tests.browser import BROWSER, launched

AGENTS = [f"builtin:{name}" for name in ("reference", "literal", "pushover", "stonewaller", "staller")]


def rows() -> Iterator[Row]:
    """For 10,000 bargaining episodes."""
    run = dutybench.run("marketplace", "calendar", agent=AGENTS, tasks=1000)
    summary, path = run.summary(), run.folder / "report.html"
    answer = answer_of([run], summary)
    quick = seconds(lambda: dutybench.write_html([run], path, summary, quick=True, answer=answer))
    yield "The page that `run` writes, 10,000 episodes", "", f"{quick:.1f} s"
    full = seconds(lambda: dutybench.write_html([run], path, summary, answer=answer))
    yield "Writing their page with every transcript", "", f"{full:.1f} s"
    yield "Its size", "under 15 MB", f"{path.stat().st_size / 1e6:.1f} MB"
    if BROWSER:
        with launched() as browser:
            page = browser.new_page()
            ready = seconds(lambda: (page.goto(path.as_uri()), page.wait_for_selector("[data-ready]")))
        yield "Until it is usable in Chromium", "under 2 s", f"{ready:.1f} s"
