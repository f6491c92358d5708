"""Runs the code blocks of a page of the manual, in order, as a reader would."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.helpers import ROOT

_HOSTED = re.compile(r"\b(openai|anthropic|google|azure):")


def blocks(page):
    """The language and the code of each block that can run with no key."""
    for language, code in re.findall(r"^```(sh|python)\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S):
        if language == "sh":
            code = "\n".join(line for line in code.replace("\\\n", "").splitlines() if not _HOSTED.search(line))
        if code.strip() and not _HOSTED.search(code):
            yield language, code


def sample(page, language):
    """The first block of a language that is not run."""
    return re.search(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)[1]


def follow(code_blocks, folder, scripts=Path(sys.executable).parent):
    """All that the blocks print. They run in `folder`, beside a copy of the examples.

    A block that starts with a file's name as a comment is saved under that name.
    """
    shutil.copytree(ROOT / "examples", folder / "examples", dirs_exist_ok=True)
    env, printed = os.environ | {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"}, ""
    for language, code in code_blocks:
        if named := re.match(r"# (\w+\.py)\n", code):
            (folder / named[1]).write_text(code, "utf-8")
            continue
        command = ["sh", "-ec", code] if language == "sh" else ["python", "-c", code]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        assert done.returncode == 0, f"{code}\n{done.stderr}"
        assert "Traceback" not in done.stderr
        printed += done.stdout
    return printed
