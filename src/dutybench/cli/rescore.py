"""`dutybench rescore`"""

from dutybench.cli.output import Folder


def rescore(folder: Folder) -> None:
    """Score the stored episodes again from their events, with no model call."""
    from dutybench.api.results import open_run

    result = open_run(folder).rescore()
    print(f"Scored {result.episodes:,} episodes again; {result.changed:,} changed.")
