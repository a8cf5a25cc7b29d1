"""Takes docs/web.png from the real site, at the size of a phone: python -m tools.web_picture"""

import shutil
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from hahn_tutor.web.site import site_files, write_site
from tools.browsing import hosted

PICTURE = Path(__file__).parents[1] / "docs" / "web.png"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

FRAMES = """<body style="margin: 0"><div style="display: inline-flex; gap: 20px">
<style>img {{ border: 6px solid #33312c; border-radius: 20px }}</style>{}</div>"""


def scenes(window, address):
    """Yields once at each of the menu, a refused card and a score sheet."""

    def tap(*names):
        for name in names:
            window.get_by_role("button", name=name).first.tap()

    window.goto(address)
    window.wait_for_selector(".option", timeout=90_000)
    yield
    window.goto(f"{address}#lesson/beating")
    tap("8 of hearts")
    window.wait_for_selector(".note.refused")
    yield
    window.goto(f"{address}#table/Ute/Max/Jo")
    tap("Start the match")
    window.get_by_role("button", name="Ute", exact=True).tap()
    for number, takers in enumerate([(0, 0, 0, 1, 2), (1, 1, 2, 2, 2), (0, 1, 1, 1, 2)], 1):
        window.get_by_role("heading", name=f"Deal {number}").wait_for()
        for seat in takers:
            window.get_by_role("button", name="One more").nth(seat).tap()
        if number < 3:
            tap("OK")
    yield


def main():
    with tempfile.TemporaryDirectory() as site, hosted(site) as host, sync_playwright() as driver:
        write_site(Path(site), site_files())
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        window = browser.new_page(**PHONE, reduced_motion="reduce")
        shots = [b64encode(window.screenshot()).decode() for _ in scenes(window, host.address)]
        sheet = browser.new_page()
        images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
        sheet.set_content(FRAMES.format(images))
        sheet.locator("div").screenshot(path=PICTURE, omit_background=True)
        browser.close()


if __name__ == "__main__":
    main()
