"""`hahn rules --sheet`."""

import re

import pytest

from hahn_ref.game import OPTION_VALUES, STANDARD, Rule
from hahn_ref.rule_pages.html_pages import rules_in_brief, sheet
from hahn_ref.text.notation import parse_settings
from hahn_ref.words import Voice, languages
from hahn_ref.words.catalogue import names_under
from tests.rule_pages.reading_html import of_class, parsed, text_of

# So many still fit beside the score sheet. Where there is a browser, a test measures that.
MOST_CHARACTERS = 1900


def rules_at(reading, lang="en"):
    chapters = rules_in_brief(Voice(lang, reading=reading))
    return " ".join(point for points in chapters.values() for point in points.values())


def wordiest(lang):
    reading = STANDARD.changed({"start": 1000, "crow": 100})
    for option, values in OPTION_VALUES.items():
        choices = [reading.changed({option: value}) for value in values]
        reading = max(choices, key=lambda choice: len(rules_at(choice, lang)))
    return reading


def test_it_has_the_table_s_rules_and_numbers(hahn, tmp_path):
    file = tmp_path / "table.html"
    settings = ["--set", "start=15", "--set", "crow=10", "--set", "pass=deal"]
    assert hahn("rules", "--sheet", file).status == 0
    assert hahn("rules", "--sheet", file, *settings).status == 0, "it may replace its own file"
    page = parsed(file.read_text("utf-8"))
    rules = text_of(of_class(page, "rules")[0])
    for said in (
        "starts with 15 points",
        "adds 10 points",
        "sit out the deal",
        "two deals running",
    ):
        assert said in rules
    assert not re.search(r"25|twice|=", rules)
    assert list(map(text_of, of_class(page, "start"))) == ["15"] * 5
    assert text_of(of_class(page, "settings")[0]) == "pass=deal start=15 crow=10"


def test_in_german():
    page = parsed(sheet(Voice("de")))
    assert page.get("lang") == "de"
    assert [card.get("data-rank") for card in of_class(page, "card")][4:] == ["10", *"BDKA"]
    assert not re.search(r"\s(the|and|is|with|of)\s", text_of(page.find("body")))


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("option", OPTION_VALUES)
def test_every_option_changes_it(option, lang):
    other = STANDARD.changed({option: OPTION_VALUES[option][1]})
    assert rules_at(other, lang) != rules_at(STANDARD, lang)


def test_each_text_belongs_to_a_rule_and_to_some_reading():
    for rule, *settings in map(str.split, names_under("leaflet.rules")):
        reading = STANDARD.changed(parse_settings(settings))
        key = " ".join([f"leaflet.rules.{Rule(rule)}", *settings])
        assert Voice()(key) in rules_at(reading)


@pytest.mark.parametrize(
    ("settings", "by_the_name", "in_a_deal"),
    [({}, 0, 2), ({"pass": "deal"}, 0, 1), ({"pass_limit": "match"}, 2, 0)],
)
def test_passes_are_crossed_off_for_as_long_as_they_last(settings, by_the_name, in_a_deal):
    table = parsed(sheet(Voice(reading=STANDARD.changed(settings)))).find(".//table")
    assert len(of_class(table.find("thead/tr/td"), "circle")) == by_the_name
    assert len(of_class(table.find("tbody/tr[2]/td"), "circle")) == in_a_deal


@pytest.mark.parametrize("lang", languages())
def test_the_rules_leave_room_for_the_score_sheet(lang):
    assert len(rules_at(wordiest(lang), lang)) <= MOST_CHARACTERS


@pytest.mark.parametrize("lang", languages())
def test_it_prints_on_one_page_of_a4_or_letter_even_with_wide_margins(visit, tmp_path, lang):
    html = sheet(Voice(lang, reading=wordiest(lang)))
    (file := tmp_path / "table.html").write_text(html, "utf-8")
    page = visit(file.as_uri())
    page.add_style_tag(content="@page { margin: 15mm; }")
    page.emulate_media(media="print")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    rules, footer = (page.locator(it).last.bounding_box() for it in (".rules li", "footer"))
    assert rules["y"] + rules["height"] < footer["y"]
    rows = page.locator("tbody tr:not(:first-child, .payment)").all()
    assert len(rows) >= 30
    assert min(row.bounding_box()["height"] for row in rows) * 25.4 / 96 > 5  # mm


@pytest.mark.parametrize("flag", ["--sheet", "--html"])
def test_a_page_is_not_written_under_the_name_of_a_pdf(hahn, tmp_path, flag):
    status, _, err = hahn("rules", flag, tmp_path / "s.PDF")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "print that to PDF from a browser" in err
