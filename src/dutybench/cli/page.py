"""The page that `run` and `import` leave in a run's folder."""

from dutybench.analysis.summary import Summary
from dutybench.api.results import Run, store_of, write_html
from dutybench.cli.output import warn
from dutybench.report.answer.parts import Answer


def leave_page(run: Run, summary: Summary | None = None, answer: Answer | None = None) -> None:
    """The page covers the whole folder. The episodes are stored by now, so nothing here may fail the command."""
    try:
        folder = Run(run.folder)
        folder.weights = run.weights
        with store_of(run) as (_, own), store_of(folder) as (_, every):
            if own != every:
                summary = answer = None
        warn(f"The report page: {write_html([folder], run.folder / 'report.html', summary, True, answer)}")
    except Exception as error:
        warn(f"The run is saved, but its page was not written: {error}")
