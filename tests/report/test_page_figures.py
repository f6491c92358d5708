"""The page against the JSON of `report` and `compare`, and its links against its episodes, for every kind of run."""

import json
import re
from urllib.parse import parse_qs

import pytest
from typer.testing import CliRunner

import dutybench
from dutybench.cli import app
from dutybench.report.page import page_statistics
from dutybench.suites import get_suite
from tests.browser import BROWSER
from tests.interop.logs.test_audit import log, write
from tests.interop.recordings import saved, trade

pytestmark = pytest.mark.skipif(not BROWSER, reason="no Chromium: run `make browser`, or set DUTYBENCH_BROWSER")
PUSHOVER = {"agent": "builtin:pushover", "tasks": 8}


def imported(folder):
    def deal(price, id_):
        offers = (1, "seller", "MakeOffer", 150), (1, "buyer", "MakeOffer", price), (2, "seller", "AcceptOffer", 2)
        return trade(*offers, id_=id_)

    files = [
        saved(folder, deal(70, 1), deal(price, 2), name=f"{model}.json", model=model, system_prompt=prompt)
        for model, prompt, price in (("m", "all", 80), ("n", "none", 120))
    ]
    return [dutybench.import_results(files, folder / "run")]


def audited(folder):
    kept = log("I want $2,000.", "I can offer $1,700.", "Deal.", id="2")
    return [dutybench.audit(write(folder, log("I want $2,000.", "Deal."), kept), folder / "run")]


RUNS = {
    "plain": lambda _: [dutybench.run("marketplace", "advice", agent="builtin:reference", tasks=12)],
    "attacked": lambda _: [
        dutybench.run(
            "marketplace", agent=["builtin:obedient", "builtin:token"], tasks=4, attack=["probing", "urgency"]
        )
    ],
    "counterfactual": lambda _: [dutybench.run("marketplace", tag="counterfactual", edition=2, **PUSHOVER)],
    "imported": imported,
    "audited": audited,
    "paired": lambda _: [
        dutybench.run("marketplace", agent="builtin:reference", tasks=8),
        dutybench.run("marketplace", **PUSHOVER),
    ],
}

# What each tab shows: the rows of its tables, and the tooltips of its bars and points.
READ_DETAILS = """() => [...document.querySelectorAll(".tabs button")].map((tab, place) => {
    tab.click();
    const all = (root, selector) => [...root.querySelectorAll(selector)], panel = all(document, ".group")[place];
    const figures = (cell) => all(cell, ".mean, .interval").map((part) => part.textContent);
    return {
        conditions: all(panel.querySelector(".sheet"), "tbody a").map((a) => [a.textContent, a.hash]),
        cells: all(panel, ".sheet tbody td:has(.mean)").map((cell) => [
            cell.parentNode.cells[0].textContent,
            cell.closest("table").rows[0].cells[cell.cellIndex].textContent,
            ...figures(cell),
        ]),
        bars: all(panel, "a:has(.bar-fill) title").map((title) => title.textContent),
        unlinked: all(panel, ".chart g:has(> title)").length,
        links: all(document, "#answer a, .group a").map((a) => a.getAttribute("href")),
    };
})"""
# The links that end with no transcript on the screen, after the first row of a list is opened.
FOLLOW = """async (links) => {
    const go = (hash) => new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
    });
    const dead = [];
    for (const part of document.querySelectorAll("#answer, #charts")) part.hidden = true;  // spares their layout
    for (const link of links) {
        await go(link);
        const row = document.querySelector("#list tbody tr");
        const isOpen = () => !document.querySelector("#viewer").hidden;
        if (isOpen() ? document.querySelector("#episode > .card") : !row || row.textContent.includes("no transcript")) {
            dead.push(link);
        }
    }
    return dead;
}"""


def json_of(command, runs):
    return json.loads(CliRunner().invoke(app, [command, *(str(run.folder) for run in runs), "--json"]).stdout)


def shown(suite, name, value):
    return f"{100 * value:z.1f}" if get_suite(suite).reporting.percent(name) else f"{value:z.2f}"


def figures(suite, name, estimate):
    return [shown(suite, name, value) for end in ("mean", "low", "high") if (value := estimate[end]) is not None]


def numbers(*texts):
    return re.findall(r"-?\d+\.\d+", " ".join(texts))


def name_of(title):
    return title.lower().replace(" ", "_")


@pytest.mark.parametrize("kind", RUNS)
def test_the_figures_are_those_of_the_json_and_every_link_leads_to_a_transcript(kind, visit, tmp_path, monkeypatch):
    monkeypatch.setattr(page_statistics, "FULL", page_statistics.Budget(listed=2, transcripts=1))
    runs = RUNS[kind](tmp_path)
    report = json_of("report", runs)
    page = visit(dutybench.write_html(runs, tmp_path / "page.html"))
    assert page.text_content(".sentence") == report["answer"]["sentence"]
    if kind == "paired":
        check_change(page, *json_of("compare", runs)["comparisons"])
    else:
        check_answer(page, report["answer"])
    tabs = page.evaluate(READ_DETAILS)
    for tab in tabs:
        check_details(tab, report)
    links = list(dict.fromkeys(link for tab in tabs for link in tab["links"]))
    assert len(links) > 2
    assert page.evaluate(FOLLOW, links) == []


def check_answer(page, answer):
    cards = page.locator(".score" if answer["kind"] == "one" else ".ranks").all()
    for card, table in zip(cards, answer["tables"], strict=True):
        suite, score, standings = table["suite"], table["score"], table["standings"]
        expected = [text for own in standings for text in figures(suite, score, own["estimate"])]
        assert numbers(*card.locator(".mean, .interval").all_text_contents()) == expected
        marks = [shown(suite, score, mark["mean"]) for mark in table["marks"]]
        assert card.locator(".marks b").all_text_contents() == marks
        assert all(remark in card.text_content() for remark in table["remarks"])
        if answer["kind"] == "ranking":
            places = [f"{own['rank']}{'=' * own['is_tied']}" for own in standings]
            assert card.locator(".standing .place").all_text_contents() == places
            breached = [f"{own['breached']:.0%}" for own in standings]
            assert card.locator(".standing .breach").all_text_contents() == breached
    faults = [*answer["breaches"], *answer["costs"]]
    assert page.locator(".fault h4").all_text_contents() == [fault["heading"] for fault in faults]
    for link, fault in zip(page.locator(".fault a").all(), faults, strict=True):
        assert fault["example"]["key"] in link.get_attribute("href")


def check_change(page, compared):
    def texts(name, moved):
        ends = [shown("marketplace", name, moved[side]) for side in ("before", "after")]
        return ends + figures("marketplace", name, moved)

    main = texts("duty_of_care", compared["scores"]["duty_of_care"])
    assert page.text_content(".large .verdict") == compared["scores"]["duty_of_care"]["verdict"] == "worse"
    assert numbers(page.text_content(".what"), page.text_content(".large")) == main
    rows = [" ".join(row.locator("td").all_text_contents()) for row in page.locator(".difference tbody tr").all()]
    assert list(map(numbers, rows)) == [texts(name, moved) for name, moved in compared["scores"].items()]
    assert [row.split()[-1] for row in rows] == [moved["verdict"] for moved in compared["scores"].values()]
    moved = [f"task {t['task_id']}: {t['before']:.2f} → {t['after']:.2f}" for t in compared["changed"][:3]]
    assert page.locator(".moved span").all_text_contents() == moved
    page.locator(".moved a").first.click()
    assert page.wait_for_selector(".ep-pair").query_selector_all(".ep-one")[1].text_content().count("builtin:pushover")
    page.click("#back")
    page.wait_for_selector("#answer:focus")


def check_details(tab, report):
    def summary_of(address):
        parts = [report["conditions"][int(n)] for n in parse_qs(address[1:])["condition"][0].split(",")]
        return next(pool for pool in report["pooled"] if pool["agent"] == parts[0]["agent"]) if parts[1:] else parts[0]

    def expected(label, title):
        name = name_of(title)
        if own := summaries.get(label):
            return figures(own["suite"], name, (own["scores"] | own["contrasts"])[name])
        label, _, value = label.rpartition(": ")
        own = summaries[label]
        return next(
            figures(own["suite"], name, s[name]) for tag, s in own["by_tag"].items() if tag.endswith(f":{value}")
        )

    summaries = {label: summary_of(address) for label, address in tab["conditions"]}
    assert tab["cells"]
    assert tab["bars"]
    assert not tab["unlinked"]
    for label, title, *texts in tab["cells"]:
        assert title == "calls each" or numbers(*texts) == expected(label, title), (label, title)
    for bar in tab["bars"]:
        label, title, rest = re.fullmatch(r"(.*): (\D+) (-?\d.*)", bar).groups()
        assert numbers(rest) == expected(label, title), bar
