"""Each activity as people use it: by thumb on a small phone, and by mouse on a dark desktop."""

import re
from pathlib import Path

import pytest

from hahn_ref.words import languages
from hahn_tutor.pages.page import Command, Mark
from tests.browser import DESKTOP, PHONE
from tools.browsing import hosted
from tools.course_length import ANSWERS

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="axe is missing").Axe

DEVICES = {
    "phone": {**PHONE, "viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"},
    "desktop": {**DESKTOP, "color_scheme": "dark"},
}
on_the_phone = pytest.mark.parametrize("screen", ["phone"], indirect=True)
on_the_desktop = pytest.mark.parametrize("screen", ["desktop"], indirect=True)

# It gives whatever of the question, the table and the buttons is not wholly in the window.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    "#question, #foot button, #bar button, .seat, .trick li, .held, .counter button")]
  .filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  })
  .map((each) => each.outerHTML)"""

CUT_OFF = """all => all.filter((each) => each.scrollWidth > each.clientWidth)
  .map((each) => each.textContent)"""

NOTING_DELAYS = """() => {
  const { animate } = Element.prototype;
  window.delays = {};
  Element.prototype.animate = function (frames, timing) {
    delays[this.dataset.card] = timing.delay;
    return animate.call(this, frames, timing);
  };
}"""


class Screen:
    def __init__(self, window, is_touched):
        self.window, self.is_touched, self.find = window, is_touched, window.locator
        self.notes, self.title = self.find("#notes"), self.find("h1")

    @property
    def ask(self):
        return self.find("body").get_attribute("data-ask")

    def button(self, name):
        return self.window.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def touch(self, *targets):
        """A target is a locator, or the beginning of a button's name."""
        for target in targets:
            found = self.button(target) if isinstance(target, str) else target
            found.tap() if self.is_touched else found.click()

    def turn(self, action):
        """Waits for the next page that is not one of thinking."""
        self.title.evaluate("title => title.dataset.old = true")
        action()
        self.window.wait_for_selector("body:not([data-ask=Wait]) h1:not([data-old])")

    def tap(self, *targets):
        for target in targets:
            self.turn(lambda: self.touch(target))  # noqa: B023 - it is called at once

    def press(self, key):
        self.turn(lambda: self.window.keyboard.press(key))

    def go(self, route):
        script = "async route => (await import('./tutor.js')).go(route)"
        self.turn(lambda: self.window.evaluate(script, route))

    def cards(self, where):
        return self.find(f"{where} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")

    def copied(self):
        expect(self.find("#toast")).to_have_text("Copied")
        return self.window.evaluate("navigator.clipboard.readText()")

    def check(self):
        """The page fits, and axe finds nothing serious in it."""
        self.window.evaluate("document.getAnimations().forEach(each => each.finish())")
        assert self.window.evaluate(OUT_OF_SIGHT) == []
        found = Axe().run(self.window).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []


@pytest.fixture(scope="module", params=DEVICES)
def screen(request, browser, site):
    """Python starts once for each device, and each test goes to its own activity."""
    device, errors = DEVICES[request.param], []
    clipboard = ["clipboard-read", "clipboard-write"]
    profile = browser.new_context(**device, permissions=clipboard, service_workers="block")
    profile.on("weberror", lambda raised: errors.append(raised.error))
    with hosted(site, {".txt": "text/plain"}) as host, profile:
        window = profile.new_page()
        window.goto(host.address)
        window.wait_for_selector("body:not([data-layout=loading])", timeout=90_000)
        assert not window.locator("#trouble").inner_text()
        yield Screen(window, is_touched="has_touch" in device)
    assert not errors


def test_the_game_is_told_before_python_has_come(browser, site):
    with hosted(site) as host, browser.new_context(**DEVICES["phone"], locale="de") as profile:
        profile.route(
            "**/worker.js", lambda request: request.fulfill(content_type="text/javascript")
        )
        window = profile.new_page()
        window.goto(host.address)
        expect(window.locator("#banner")).to_contain_text("Kartenspiel")
        expect(window.get_by_role("progressbar")).to_be_in_viewport()
        Screen(window, is_touched=True).check()


def test_the_course_is_taken_from_the_menu_to_its_end(screen):
    screen.go("")
    screen.check()
    screen.tap("Start learning")
    for answer in ANSWERS[1:]:
        assert screen.window.evaluate(OUT_OF_SIGHT) == []
        choices = screen.find("button.held, .option")
        if screen.ask == "Number":
            screen.find("input").fill(answer)
            screen.tap("OK")
        elif answer in ("", "p"):
            screen.tap("Pass" if answer else "Go on")
        elif choices.first.get_attribute("aria-pressed"):
            screen.touch(*(choices.nth(int(digit) - 1) for digit in answer))
            screen.tap(screen.find("#actions .primary"))
        else:
            screen.tap(choices.nth(int(answer) - 1))
    expect(screen.notes).to_contain_text("Those were all the rules about moves")


def test_a_forbidden_card_says_why_and_leads_to_its_rule(screen):
    screen.go("lesson/beating")
    assert (screen.cards(".trick"), screen.cards(".own-hand .held:has(.playable)")) == (
        ["10H", "7H"],
        [],
    )
    screen.tap("8 of hearts")
    expect(screen.find(".note.refused")).to_be_in_viewport(ratio=0.9)
    expect(screen.window.get_by_role("log")).to_contain_text("too low")
    assert screen.cards(".held:has(.forbidden)") == ["8H"]
    assert screen.cards(".held:has(.playable)") == ["QH"]
    screen.check()
    with screen.window.expect_popup() as opened:
        screen.touch(screen.find(".note.refused a"))
    opened.value.wait_for_load_state()
    expect(opened.value.locator("#rule-must-beat:target")).to_be_in_viewport()
    with opened.value.expect_event("close"):
        opened.value.locator(".margin .way-back:visible").dispatch_event("click")


def test_a_drill_keeps_a_half_made_answer_over_a_hint(screen):
    screen.go("drill/must-beat")
    for _ in range(20):  # its questions are of several kinds, by chance
        if screen.find(".held[aria-pressed]").count():
            break
        screen.go("drill/must-beat")
    screen.touch(screen.find(".held").first)
    screen.tap("Hint")
    assert screen.cards(".held[aria-pressed=true]") == screen.cards(".own-hand")[:1]
    screen.tap("Hint", "Solution", "Go on")
    expect(screen.title).to_contain_text("question 2")


def test_a_deal_is_played_with_the_coach_and_reviewed(screen):
    screen.go("play/2?seed=7")
    screen.tap("Coach")
    assert screen.cards(".held:has(.discard)") == ["8H", "JH", "KH"]
    screen.tap("Go on")
    screen.touch("8 of hearts", "jack of hearts", "king of hearts")
    screen.check()
    screen.tap("Discard")
    assert not {"8H", "JH", "KH"} & {*screen.cards(".own-hand")}
    while not screen.button("Review").count():
        tried = screen.find("button.held:has(.playable)").or_(screen.find("button.held").last)
        screen.tap("Go on" if screen.ask == "Proceed" else tried.first)
    expect(screen.find(".status")).to_contain_text("Trick 5/5")
    screen.tap("Review")
    expect(screen.title).to_have_text("The coach looks back at the deal")
    expect(screen.notes).to_contain_text("None of your choices was clearly wrong")


def test_a_puzzle_is_solved_with_open_hands_and_shared(screen):
    screen.go("puzzle/easy/1")
    assert screen.cards(".open-hand") == ["8S", "QS"]
    screen.touch("Menu")
    screen.check()
    screen.touch("Share a link")
    assert screen.copied().endswith("/#puzzle/easy/1")
    screen.tap("6 of spades", "Go on", "jack of spades")
    assert screen.cards(".trick .slot:has(.winning)") == ["JS"]
    expect(screen.notes).to_contain_text("Solved")


def test_an_evening_with_a_dispute_is_kept_and_settled(screen):
    def row(name):
        return screen.find(f".counter[aria-label={name}]")

    def take(name, tricks):
        screen.touch(*[row(name).get_by_label("One more")] * tricks)

    screen.go("table")
    screen.touch("Add a player", "Add a player")
    for place, name in enumerate(["Ute", "<img src=x>", "Jo", "Max"], 1):
        screen.window.get_by_label(f"Name {place}").fill(name)
    screen.tap("OK", "Stake")
    screen.find("input").fill("0,50")
    screen.tap("OK", "Start", "Ute")
    take("Ute", 3)

    screen.tap("Dispute", "hearts")
    screen.touch("9 of spades", "queen of spades")
    screen.check()
    screen.tap("OK")
    expect(screen.button("queen of spades")).to_be_disabled()
    screen.touch("10 of spades", "king of spades")
    screen.tap("OK")
    expect(screen.notes).to_contain_text("You must play K♠")
    screen.tap("Go on")

    take("Jo", 2)  # Ute's three are still there
    screen.touch(row("Max").get_by_label("Sat out"))
    screen.tap("OK")
    expect(screen.find("thead th")).to_have_text(["Ute", "<img src=x>", "Jo", "Max"])
    expect(screen.find("tfoot td")).to_have_text(["22", "30", "23", "25", "2", "2", "2", "1"])
    screen.check()

    screen.touch("Menu")
    screen.tap("Change", "Break off", "Settle it", "No, settle up")
    screen.touch("Share or copy")
    assert "<img src=x> pays Ute 4" in screen.copied()  # 8 points behind, at 0.50
    assert not screen.find("img").count()


@on_the_desktop
def test_moves_are_shown_in_turn_and_hold_up_no_key(screen):
    screen.window.evaluate(NOTING_DELAYS)
    screen.go("")
    screen.go("lesson/beating")
    delays = screen.window.evaluate("delays")
    assert delays["7H"] - delays["10H"] > 300
    screen.press("2")
    assert screen.cards(".held:has(.forbidden)") == ["8H"]
    for _ in range(3):
        screen.window.keyboard.press("ArrowRight")
    screen.press("Enter")
    expect(screen.notes).to_contain_text("Right!")


@on_the_phone
def test_no_card_moves_for_whoever_asks_for_less_motion(screen):
    screen.go("puzzle/easy/2")
    assert screen.cards(".trick") == ["AH", "7H"]
    assert screen.find("#board").evaluate("all => all.getAnimations({ subtree: true })") == []


@on_the_phone
def test_files_are_loaded_and_downloaded_and_a_bad_one_is_refused(screen):
    sample = Path(__file__).parents[1] / "samples" / "progress-1.yaml"
    screen.go("")
    screen.touch("Menu", "Your files")
    picker = screen.find("input[type=file]")
    picker.set_input_files({"name": "a.yaml", "mimeType": "text/plain", "buffer": b"- no"})
    expect(screen.find("dialog .wrong")).to_contain_text("a.yaml", ignore_case=True)
    with screen.window.expect_file_chooser() as choosing:
        screen.touch("Load")
    choosing.value.set_files(sample)
    expect(screen.find("dialog .right")).to_contain_text("added to yours")
    with screen.window.expect_download() as saved:
        screen.touch("progress.yaml")
    assert "lessons:" in saved.value.path().read_text("utf-8")
    screen.touch("Close")


@on_the_phone
@pytest.mark.parametrize(("link", "text"), [("The rulebook", "Crowing"), ("Licences", "PyYAML")])
def test_the_links_of_the_menu_open(screen, link, text):
    screen.go("")
    with screen.window.expect_popup() as opened:
        screen.touch("Menu", screen.window.get_by_role("link", name=link))
    expect(opened.value.locator("body")).to_contain_text(text, timeout=30_000)
    opened.value.close()


@on_the_phone
def test_a_table_of_five_fits_in_every_language(screen):
    for place in reversed(range(len(languages()))):
        screen.go("")
        screen.tap(screen.find(".tool").last, screen.find(".option").nth(place))
        screen.go("play/5?seed=7")
        if screen.ask == "Choose":  # there is an unfinished match
            screen.tap(screen.find(".option").last)
        expect(screen.find(".seat")).to_have_count(5)
        assert screen.window.evaluate(OUT_OF_SIGHT) == []
        assert screen.find(".status > *").evaluate_all(CUT_OFF) == []


def test_every_command_and_mark_has_an_icon(site):
    icons = re.findall(r'id="icon-([^"]+)"', (site / "index.html").read_text("utf-8"))
    assert {*Command, *Mark} - {*icons} == {Command.QUIT}
