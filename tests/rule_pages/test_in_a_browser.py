"""The rules page as a reader uses it: its search, its links, and its bar on a phone."""

import pytest

from hahn_ref.rule_pages.html_pages import specification
from hahn_ref.words import Voice, languages
from tests.browser import DESKTOP, PHONE

ANSWERS = {
    "en": {
        "can't follow suit": ["rule-must-trump", "rule-free-discard"],
        "What if I can’t follow?": ["rule-must-trump", "rule-free-discard"],
        "how to win": ["rule-win"],
        "scoring": ["rule-trick-point", "rule-crow"],
        "passed": ["rule-pass"],
        "who won the trick": ["rule-trick-winner"],
        "who starts": ["rule-first-lead"],
        "shuf": ["rule-shuffle"],
        "must-beat": ["rule-must-beat"],
        "S11": ["item-S11"],
        "crow/no-trick": ["case-crow/no-trick"],
    },
    "de": {
        "ueberbieten": ["rule-must-beat"],
        "uberbieten": ["rule-must-beat"],
        "überboten": ["rule-must-beat"],
        "Trumpfass": ["rule-ace-lead"],
        "Trumpf-As": ["rule-ace-lead"],
        "ich kann nicht bedienen": ["rule-must-trump", "rule-free-discard"],
        "wie gewinnt man": ["rule-win"],
        "gekraeht": ["rule-crow"],
    },
    "ru": {
        "взятками": ["rule-trick-winner"],
        "взяток": ["rule-trick-winner"],
        "кто берет взятку": ["rule-trick-winner"],
        "козырным тузом": ["rule-ace-lead"],
        "что делать, если нет масти": ["rule-must-trump", "rule-free-discard"],
        "как выиграть": ["rule-win"],
        "пасует": ["rule-pass"],
    },
}
DEVICES = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


@pytest.fixture(scope="module")
def pages(browser, tmp_path_factory):
    files = {lang: tmp_path_factory.mktemp(lang) / "rules.html" for lang in languages()}
    for lang, file in files.items():
        file.write_text(specification(Voice(lang), tutor="index.html"), "utf-8")
    return files


def found(page, query):
    page.fill("#search", query)
    return page.locator("#found a").evaluate_all("all => all.map(link => link.hash.slice(1))")


def place(page):
    return page.evaluate("new Promise(done => requestAnimationFrame(() => done(scrollY)))")


@pytest.mark.parametrize("lang", languages())
def test_the_search_puts_the_answer_first(visit, pages, lang):
    page = visit(pages[lang].as_uri())
    firsts = {query: found(page, query)[: len(due)] for query, due in ANSWERS[lang].items()}
    assert firsts == ANSWERS[lang]
    assert found(page, "xyzzy") == found(page, "<(") == []


@DEVICES
def test_back_returns_to_the_reader_s_place(visit, pages, device):
    page = visit(pages["en"].as_uri() + "#rule-deck", **device)
    for selector in ("#rule-must-trump .see-also a", ".option > p > a"):
        link = page.locator(selector).first
        link.evaluate("link => link.scrollIntoView({block: 'center'})")
        before = place(page)
        link.click()
        assert place(page) != before
        assert 0 < page.locator(":target").bounding_box()["y"] < 100
        page.go_back()
        page.wait_for_function("before => Math.abs(scrollY - before) < 2", arg=before)


def test_a_link_opens_a_folded_scenario_and_lays_out_its_cards(visit, pages):
    page = visit(pages["en"].as_uri() + "#case-crow/four-of-five")
    page.locator(":target figure").wait_for()
    assert 0 < page.locator(":target").bounding_box()["y"] < 100
    assert page.locator("header a[href='index.html']").inner_text() == "Learn and play"


def test_on_a_phone_the_contents_are_at_hand_and_typing_moves_nothing(visit, pages):
    page = visit(pages["en"].as_uri() + "#rule-crow", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("button", name="Contents").tap()
    page.locator("nav").get_by_text("Follow suit", exact=True).tap()
    assert not page.locator("nav").is_visible()
    before = place(page)
    page.tap("#search")
    page.keyboard.type("trumps")
    assert place(page) == before


@DEVICES
def test_the_focus_never_hides_under_the_search(visit, pages, device):
    page = visit(pages["en"].as_uri(), **device)
    page.focus("#rule-pass .self" if device is PHONE else "nav a[href='#glossary']")
    hidden = """() => {
        const box = document.activeElement.getClientRects()[0];
        const onTop = document.elementFromPoint(box.x + 2, box.y + box.height / 2);
        return !!onTop?.closest("form, .button");
    }"""
    for _ in range(60):
        page.keyboard.press("Shift+Tab")
        assert not page.evaluate(hidden)
