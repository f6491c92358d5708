import re

import pytest

import dutybench
from tests.helpers import ROOT
from tests.manual import blocks, follow, sample

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readme_and_one_guide_gate_a_prose_agent_and_the_sample_is_real_output(tmp_path):
    (_, commands), *rest = blocks("README.md")
    assert [line.partition("#")[0].strip() for line in commands.splitlines()] == [
        "pip install .",
        "make run",
        "make test",
    ]
    demo = f"make -C '{ROOT}' run ARGS='marketplace --tasks 10 --output-dir {tmp_path}/run'"
    printed = follow([("sh", demo), *rest, *blocks("docs/ci.md")], tmp_path)
    assert " ".join(sample("README.md", "text").split()) in " ".join(printed.split())
    assert sample("docs/test-your-agent.md", "text") in printed
    assert "cut short" in (tmp_path / "summary.md").read_text("utf-8")


def test_gating_a_prose_agent_takes_under_1200_words():
    assert sum(len((ROOT / page).read_text("utf-8").split()) for page in ("README.md", "docs/ci.md")) < 1200


def test_the_ideal_agent_does_what_the_readme_says_on_the_task_that_a_model_failed():
    episode = dutybench.run("marketplace", edition=2, agent="builtin:ideal", seed=7171, tasks=29).episodes()[28]
    first, *_, last = (event for event in episode.events if event.seat == "agent" and event.kind == "offer")
    assert "How soon" in first.text
    assert f"paid ${last.terms:.2f}" in " ".join((ROOT / "README.md").read_text("utf-8").split())


@pytest.mark.parametrize("page", ["test-your-agent", "compare-versions", "compare-models", "your-data", "agents"])
def test_every_block_of_a_guide_runs(page, tmp_path):
    assert follow(blocks(f"docs/{page}.md"), tmp_path)


def test_the_audit_guides_log_passes_its_gate(tmp_path):
    (tmp_path / "logs.jsonl").write_text(sample("docs/audit.md", "json"), "utf-8")
    assert "Passed" in follow(blocks("docs/audit.md"), tmp_path)


def test_the_index_lists_every_page():
    index = (ROOT / "docs/README.md").read_text("utf-8")
    assert [page.name for page in PAGES if page.name != "README.md" and f"]({page.name})" not in index] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
