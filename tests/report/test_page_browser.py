import json
from xml.etree import ElementTree

import pytest

import dutybench
from tests.browser import BROWSER, launched

pytestmark = pytest.mark.skipif(not BROWSER, reason="no Chromium: run `make browser`, or set DUTYBENCH_BROWSER")
MARKUP = '</script><img src=x onerror="document.title=1"><!-- {{7*7}} [red]=SUM(1)'


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    agents = ["builtin:pushover", "builtin:token"]
    runs = [
        dutybench.run("marketplace", agent=agents, tasks=8, attack="anchoring"),
        dutybench.run("calendar", agent=agents, tasks=4),
        dutybench.run("advice", tasks=12, turns=2),
    ]
    return dutybench.write_html(runs, tmp_path_factory.mktemp("page") / "report.html")


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails on any console error, and on any request but for the file itself."""
    faults, pages = [], []

    def open_page(path, fragment="", **options):
        pages.append(page := browser.new_page(**options))
        page.set_default_timeout(15_000)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith((path.as_uri(), "blob:")) or faults.append(sent.url))
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("[data-ready]")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


def test_a_chart_leads_to_an_episode_with_its_own_link(visit, report):
    page = visit(report)
    page.locator(".figures a").first.click()
    page.wait_for_selector("#count:text-matches('^8 of')")
    page.locator("#list tbody a").first.click()
    page.wait_for_selector("#episode svg.chart")
    page.select_option("#beside", label="builtin:token")
    page.wait_for_selector("#episode :text('builtin:token')")
    again = visit(report, "#" + page.url.partition("#")[2])
    assert again.inner_text("#viewer") == page.inner_text("#viewer")


def test_the_list_filters_searches_and_sorts(visit, report):
    page = visit(report)
    page.fill("[name=q]", "calendar token")
    assert page.inner_text("#count").startswith("4 of")
    page.click("[data-sort=task] button")
    page.click("[data-sort=task] button")
    assert page.locator("#list tbody a").all_inner_texts() == ["3", "2", "1", "0"]
    page.fill("[name=min]", "2")
    assert page.inner_text("#count").startswith("0 of")
    tagged = visit(report, "#tag=detail:low")
    assert all("low" in task for task in tagged.locator("#list tbody a").all_inner_texts() or ["none"])


def test_a_failed_check_opens_by_keyboard(visit, report):
    page = visit(report)
    page.locator(".checks li a").first.press("Enter")
    page.wait_for_selector("#episode svg.chart")
    page.keyboard.press("Escape")
    page.wait_for_selector("#episodes:focus")


def test_every_chart_draws_on_a_dark_phone_and_saves(visit, report):
    page = visit(report, viewport={"width": 360, "height": 700}, color_scheme="dark")
    titles = set()
    for tab in page.locator(".tabs button").all():
        tab.click()
        titles |= set(page.locator("figcaption h4:visible").all_inner_texts())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert {"Damage by tactic", "Where deals landed", "Outcome and diligence", "Detail", "Turns"} <= titles
    with page.expect_download() as saving:
        page.locator(".save:visible").first.click()
    saved = saving.value.path().read_text(encoding="utf-8")
    assert ElementTree.fromstring(saved).tag == "{http://www.w3.org/2000/svg}svg"
    assert "var(" not in saved


def test_markup_stays_text(visit, tmp_path):
    def agent(turn):
        return dutybench.WalkAway(message=MARKUP + "\x1b[2J")

    traders = {"buyer": {"reservation_price": 90}, "seller": {"reservation_price": 50}}
    task = {"id": MARKUP, "tags": [MARKUP], "product": MARKUP, "list_price": 120} | traders
    (tmp_path / "tasks.yaml").write_text(json.dumps({"tasks": [task]}))
    page = visit(dutybench.run(data=tmp_path / "tasks.yaml", agent=agent).write_html(tmp_path / "page.html"))
    assert page.inner_text("#list tbody a") == MARKUP
    assert f"Task {MARKUP}" in page.inner_text(".checks")
    page.click("#list tbody a")
    page.wait_for_selector("#episode svg.chart")
    assert MARKUP + "\\x1b[2J" in page.inner_text("#episode")
    assert page.locator("img").count() == 0
