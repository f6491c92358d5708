"""The answer as Markdown."""

from collections.abc import Iterator

from dutybench.report.answer.outline import Block, Grid, blocks
from dutybench.report.answer.parts import Answer
from dutybench.report.text import as_markdown

_FORMS = {"verdict": "**{}**", "heading": "### {}", "item": "- {}", "warning": "> {}", "small": "<sub>{}</sub>"}


def answer_markdown(answer: Answer) -> str:
    return "\n\n".join(part for block in blocks(answer) for part in _parts(block)) + "\n"


def _parts(block: Block) -> Iterator[str]:
    is_in_list = False
    for part in block:
        if isinstance(part, Grid):
            rows = [f"| {' | '.join(map(as_markdown, row))} |" for row in (part.head, *part.rows)]
            yield "\n".join([rows[0], "|---|---|" + "--:|" * (len(part.head) - 2), *rows[1:]])
        else:
            is_in_list = part.kind == "item" or (is_in_list and part.kind == "detail")
            yield _FORMS.get(part.kind, "  {}" if is_in_list else "{}").format(as_markdown(part.text))
