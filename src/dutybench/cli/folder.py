"""The folder of a run that names none."""

import hashlib
import re
from pathlib import Path
from typing import Any

# These change how a run is played and not what it holds, so they do not change its default folder.
_NOT_IN_FOLDER_NAME = frozenset({"concurrency", "engine", "resume", "timeout", "abstain_credit"})
_NOT_IN_FOLDER_NAME |= {"dry_run", "max_cost", "max_calls", "price"}
_NOT_IN_FOLDER_NAME |= {"baseline", "until_sure", "margin", "allow_agent_errors"}


def default_folder(given: dict[str, Any]) -> Path:
    """The same options give the same folder, so that the same command resumes."""
    from dutybench.models.secrets import without_credentials

    def public(spec: str) -> str:
        return without_credentials(spec) if spec.strip().lower().startswith(("http:", "https:")) else spec

    given = given | {seat: list(map(public, given[seat])) for seat in ("agent", "counterparty") if seat in given}
    if given.get("edition") == 1:
        del given["edition"]
    if "config" in given:  # by its place and not its content, so that an edited study keeps its episodes
        given["config"] = Path(given["config"]).resolve()
    options = sorted((name, str(value)) for name, value in given.items() if name not in _NOT_IN_FOLDER_NAME)
    name = given["config"].stem if "config" in given else str(given.get("agent", ["builtin"])[0])
    agent = re.sub(r"[^A-Za-z0-9.]+", "-", re.split("[:/]", name.split("?")[0])[-1])
    return Path("runs", f"{agent[:40].strip('.-') or 'run'}-{hashlib.sha256(ascii(options).encode()).hexdigest()[:8]}")
