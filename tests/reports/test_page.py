"""What a report's web page draws and says, and how it is used in a browser."""

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.formats import html_report
from hahn_ref.reports.of_check import outline_of
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checking import check
from tests.audit.logs import OPENING, as_text, changed, trick
from tests.browser import PHONE
from tests.rule_pages.reading_html import of_class, parsed, text_of
from tools.faulty import fault_named
from tools.faulty.functions import Functions

RERUN = "hahn check --only 'a `b` <c>' -- node engine.js"


def page_of(engine, case):
    outline = outline_of(check(LocalEngine(engine), Selection(globs=[case])))
    return html_report(outline._replace(rerun=lambda _: RERUN))


def states(page):
    cards = page.iterfind(".//figure//*[@data-card]")
    return [(card.get("data-card"), *card.get("class").split()[1:]) for card in cards]


@pytest.fixture(scope="module")
def too_lax():
    return page_of(fault_named("beats-the-lead").engine(), "must-beat/best-so-far")


@pytest.fixture
def audited(hahn, tmp_path):
    def page(events):
        (log := tmp_path / "games.jsonl").write_text(as_text(events), "utf-8")
        return parsed(hahn("audit", log, "--html", "-").out)

    return page


def test_only_what_may_be_played_is_raised_and_each_card_is_drawn_once(audited):
    page = audited([*OPENING, *trick(0, "9S QS 7S")])
    drawn = states(page)
    assert len(drawn) == len({card for card, *_ in drawn}) == 15
    assert [card for card, *state in drawn if "playable" in state] == ["KS"]
    assert ("7S", "forbidden", "faulty") in drawn
    legend = list(map(text_of, of_class(page, "legend")[0]))
    assert legend == ["may be played", "may not be played", "in question"]


def test_an_audit_begins_with_the_faulty_line_and_who_takes_the_trick(audited):
    wrong = {"scores": [25, 24, 25], "turn": 1}
    page = audited(changed([*OPENING, *trick(0, "9S QS KS")], 8, state=wrong))
    assert text_of(page.find(".//summary/b")) == "Line 8: seat 2 should have taken the trick"
    assert states(page) == [("9S",), ("QS", "faulty"), ("KS", "winning")]
    assert "`" not in text_of(page.find(".//main"))
    assert "hahn check" in map(text_of, page.iter("code"))


def test_a_function_s_trick_is_drawn_whole():
    engine = Functions(fault_named("discard-can-win").table)
    page = parsed(page_of(engine, "function/winner/C/8D-10H-7S"))
    assert states(page) == [("8D", "winning"), ("10H", "faulty"), ("7S",)]


def test_a_function_s_deal_is_drawn_as_the_tricks_taken():
    engine = Functions(fault_named("only-one-crows").table)
    page = parsed(page_of(engine, "function/score/25-25-25/0-0-5"))
    assert [len(of_class(seat, "back")) for seat in of_class(page, "place")] == [0, 0, 5]


@pytest.fixture
def address(too_lax, tmp_path):
    (file := tmp_path / "report.html").write_text(too_lax, "utf-8")
    return file.as_uri()


def test_a_phone_shows_the_verdict_and_the_first_failure_at_once(visit, address):
    page, screen = visit(address, **PHONE), PHONE["viewport"]
    for selector in (".verdict", ".failure summary", ".failure .faulty"):
        box = page.locator(selector).first.bounding_box()
        assert box["y"] + box["height"] < screen["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]


def test_one_key_copies_the_rerun_command(visit, address):
    page = visit(address, permissions=["clipboard-read", "clipboard-write"])
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == RERUN


def test_print_is_black_even_from_a_dark_screen(visit, address):
    page = visit(address, color_scheme="dark")
    page.emulate_media(media="print")
    texts = page.locator("main :is(h1, h2, p, b, dt, dd, td, a, small, figcaption, li, .place)")
    colours = texts.evaluate_all("all => all.map(each => getComputedStyle(each).color)")
    assert set(colours) == {"rgb(0, 0, 0)"}
