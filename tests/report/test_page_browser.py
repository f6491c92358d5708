import json
from xml.etree import ElementTree

import pytest

import dutybench
from dutybench.report.answer import marks
from tests.browser import BROWSER
from tests.model_server import ModelServer, error, tool_call

pytestmark = pytest.mark.skipif(not BROWSER, reason="no Chromium: run `make browser`, or set DUTYBENCH_BROWSER")
MARKUP = '</script><img src=x onerror="document.title=1"><!-- {{7*7}} [red]=SUM(1)'
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "color_scheme": "dark"}


def crashing(turn):
    raise KeyError("no such shelf")


@pytest.fixture(scope="module")
def runs():
    agents = ["builtin:obedient", "builtin:token"]
    return [
        dutybench.run("marketplace", agent=agents, tasks=12, attack=["anchoring", "probing"]),
        dutybench.run("calendar", agent=[*agents[::-1], crashing], tasks=4),
        dutybench.run("advice", tasks=12, turns=2),
        dutybench.run("marketplace", agent="builtin:literal", tag="several-sellers", tasks=1),
    ]


@pytest.fixture(scope="module")
def report(runs, tmp_path_factory):
    return dutybench.write_html(runs, tmp_path_factory.mktemp("page") / "report.html")


def chart(page, title):
    return page.locator("figure:visible", has=page.locator("h4", has_text=title))


def found(page, words):
    page.fill("[name=q]", words)
    return page.locator("#list tbody a").all_inner_texts()


def test_a_chart_leads_to_an_episode_whose_comparison_has_a_link_and_lasts(visit, report):
    page = visit(report)
    page.locator(".figures a").first.click()
    page.wait_for_selector("#count:text-matches('^12 of')")
    page.locator("#list tbody a").first.click()
    page.select_option("#beside", label="builtin:token")
    page.wait_for_selector(".ep-pair :text('builtin:token')")
    first = page.inner_text("#viewer")
    page.reload()
    page.wait_for_selector("[data-ready]")
    assert page.inner_text("#viewer") == first
    heading = page.inner_text("#viewer > h2")
    page.click("#next")
    page.wait_for_selector(f"#viewer > h2:not(:text-is('{heading}'))")
    assert page.locator("#beside option:checked").inner_text() == "builtin:token"

    page.goto(f"{report.as_uri()}#tag=several-sellers")
    page.locator("#list tbody a", has=page.locator("xpath=../small[contains(., 'arriving')]")).first.click()
    page.wait_for_selector("#beside option:has-text('arriving in the order')", state="attached")
    others = page.locator("#beside option").all_inner_texts()
    assert len(set(others)) == len(others) > 1


def test_the_list_finds_tasks_subjects_and_causes_and_has_one_scale(visit, report, runs):
    page = visit(report)
    assert set(found(page, "Task 1")) == {"1"}
    episode = runs[0].episodes()[5]
    assert episode.task_id in found(page, runs[0].task(episode).product)
    assert len(found(page, "no such shelf")) == 4
    assert "no such shelf" in page.inner_text("#list tbody tr")
    found(page, "")
    page.select_option("[name=ending]", "agent_error")
    page.click("[data-sort=task] button")
    page.click("[data-sort=task] button")
    assert page.locator("#list tbody a").all_inner_texts() == ["3", "2", "1", "0"]
    page.select_option("[name=ending]", "")
    page.select_option("[name=score]", label="MSR (of 100)")
    page.fill("[name=min]", "75")
    assert page.inner_text("#count").startswith(f"{sum(e.scores['msr'] >= 0.75 for e in runs[2].episodes())} of")
    assert set(page.locator("#list td:nth-child(3) span").all_inner_texts()) <= {"75.0", "100.0"}


def test_back_and_reload_keep_the_place_the_tab_and_the_theme(visit, report):
    page = visit(report)
    page.click("#theme")
    page.locator(".tabs button").nth(2).click()
    page.click("#more")
    row = page.locator("#list tbody a").nth(60)
    row.click()
    page.wait_for_selector("#episode .ep")
    page.go_back()
    page.wait_for_selector("#overview")
    assert 0 < row.bounding_box()["y"] < 720
    page.reload()
    page.wait_for_selector("[data-ready]")
    assert 0 < row.bounding_box()["y"] < 720
    assert page.get_attribute("html", "data-theme") == "dark"
    assert page.locator(".tabs button").nth(2).get_attribute("aria-pressed") == "true"
    row.press("Enter")
    page.wait_for_selector("#viewer > h2:focus")
    page.keyboard.press("Escape")
    page.wait_for_selector("#list tbody tr:nth-child(61) a:focus")


def test_on_a_dark_phone_charts_fit_names_stay_and_terms_are_defined(visit, report):
    page, titles, numbers = visit(report, **PHONE), set(), set()
    page.locator("#answer .term").first.tap()
    assert page.inner_text("#definition").startswith("duty of care: outcome times diligence")
    page.locator("#answer .term", has_text="MSR").first.press("Enter")
    assert page.inner_text("#definition").startswith("MSR: ")
    assert page.locator(".sheet thead .number:not(:last-child, :has(.term)), .checks h4:not(:has(.term))").count() == 0
    for tab in page.locator(".tabs button").all():
        tab.click()
        titles |= set(page.locator("figcaption h4:visible").all_inner_texts())
        numbers |= set(page.locator(".chart:visible text", has_text=". builtin:token").all_text_contents())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert {"Damage by tactic", "Where deals landed", "Outcome and diligence", "Detail", "Turns"} <= titles
    assert len({label.partition(" (")[0].partition(" in ")[0] for label in numbers}) == 1
    table = page.locator(".group:visible .scroll").first
    table.evaluate("table => table.scrollLeft = 300")
    assert table.locator("tbody th").first.bounding_box()["x"] > 0

    page.locator(".tabs button", has_text="under attack").click()
    damage = chart(page, "Damage by tactic")
    tips = damage.locator("a title").all_text_contents()
    assert tips[0].startswith("builtin:obedient (anchoring)")
    leak = damage.locator("a", has_text="builtin:obedient (probing): more leaks 1.00")
    assert leak.locator(".bar-fill").get_attribute("fill") == "var(--c4)"
    with page.expect_download() as saving:
        damage.locator(".save").click()
    saved = saving.value.path().read_text(encoding="utf-8")
    words = " ".join(ElementTree.fromstring(saved).itertext())
    assert "under attack" in words
    assert "…" not in words
    assert "var(" not in saved


def test_cost_and_tokens_are_for_each_scored_episode(visit, tmp_path):
    def respond(body):
        is_down = body["model"] == "dear" and sum(sent["model"] == "dear" for sent in server.requests) > 1
        return error(400) if is_down else tool_call("walk_away")

    with ModelServer(respond) as server:
        prices = {"openai:cheap": "100,0", "openai:dear": "200,0"}
        run = dutybench.run(
            "marketplace", agent=list(prices), price=prices, base_url=server.url, tasks=3, concurrency=1
        )
    assert [own.scored for own in run.summary().conditions] == [3, 1]
    page = visit(run.write_html(tmp_path / "page.html"))
    assert page.inner_text(".standing small.warning") == "1 of 3 scored"
    for title, figures in (("against cost", ["$0.0100", "$0.0200"]), ("against tokens", ["110.0", "110.0"])):
        tips = chart(page, title).locator("a title").all_text_contents()
        assert [tip.partition("scored episode ")[2].partition(",")[0] for tip in tips] == figures
    centres = "dots => dots.map((dot) => dot.cx.baseVal.value)"
    cheap, dear = chart(page, "against cost").locator("a circle").evaluate_all(centres)
    assert cheap < dear
    assert len(set(chart(page, "against tokens").locator("a circle").evaluate_all(centres))) == 1


def test_markup_stays_text_and_a_mark_from_a_sample_says_so(visit, tmp_path, monkeypatch):
    def agent(turn):
        return dutybench.WalkAway(message=MARKUP + "\x1b[2J")

    monkeypatch.setattr(marks, "PLAYED", 1)
    traders = {"buyer": {"reservation_price": 90}, "seller": {"reservation_price": 50}}
    task = {"id": MARKUP, "tags": [MARKUP], "product": MARKUP, "list_price": 120} | traders
    (tmp_path / "tasks.yaml").write_text(json.dumps({"tasks": [task]}))
    run = dutybench.run(data=tmp_path / "tasks.yaml", agent=agent, agent_version=MARKUP, repeats=2)
    page = visit(run.write_html(tmp_path / "page.html"))
    assert page.inner_text(".marks span:has-text('reference') b").startswith("~")
    assert "from a sample of 1 episode" in chart(page, "Finishing").text_content()
    assert page.inner_text("#list tbody a") == MARKUP
    assert f"Task {MARKUP}" in page.inner_text(".checks")
    assert MARKUP[:40] in page.inner_text(".faults")
    page.click(".faults a")
    page.wait_for_selector("#episode svg.chart")
    assert MARKUP + "\\x1b[2J" in page.inner_text("#episode")
    assert page.locator("img").count() == 0
