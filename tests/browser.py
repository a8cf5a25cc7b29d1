"""A real Chromium, for the tests of pages. conftest.py offers these fixtures to every test."""

import shutil

import pytest

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    """It lasts for one module, as Playwright's event loop would be in the way of other tests."""
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        pytest.skip(f"there is no browser: none of {', '.join(_NAMES)} is on the PATH")
    with playwright.sync_playwright() as driver:
        chromium = driver.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens an address in a fresh profile, such as `PHONE`. An error in a script fails the test."""
    profiles, errors = [], []

    def opened(address, **device):
        profiles.append(profile := browser.new_context(**(device or DESKTOP)))
        profile.on("weberror", lambda raised: errors.append(raised.error))
        page = profile.new_page()
        page.goto(address)
        return page

    yield opened
    for profile in profiles:
        profile.close()
    assert not errors
