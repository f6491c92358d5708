import pytest

from tests.browser import launched


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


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
