"""The parts of dutybench that need a package which the base install leaves out."""

from importlib.util import find_spec

from dutybench.core.errors import InputError


def require_extra(extra: str, module: str, needed_by: str) -> None:
    if find_spec(module) is None:
        raise InputError(
            f'{needed_by} needs the extra "{extra}". In a checkout of dutybench, run: pip install ".[{extra}]". '
            f'From a git URL, run: pip install "dutybench[{extra}] @ git+URL".'
        )
