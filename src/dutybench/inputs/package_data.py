"""The project's own data files, which are trusted and so need none of the checks on a user's."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def package_yaml(package: str, name: str) -> Any:
    """The file `data/NAME.yaml` of a package. Every caller gets the same object, and must not change it."""
    return yaml.load((files(package) / "data" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
