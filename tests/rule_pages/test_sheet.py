"""`hahn rules --sheet`."""

import os
import re
import shutil
import subprocess

import pytest

from hahn_ref.game import OPTION_VALUES, STANDARD, Rule
from hahn_ref.rule_pages.html_pages import rules_in_brief, sheet
from hahn_ref.text.notation import parse_settings
from hahn_ref.words import Voice, languages
from hahn_ref.words.catalogue import names_under
from tests.rule_pages.reading_html import of_class, parsed, text_of

# With so many, a row of the score sheet is still 5 mm high in Chromium.
MOST_CHARACTERS = 1900


def rules_at(reading, lang="en"):
    chapters = rules_in_brief(Voice(lang, reading=reading))
    return " ".join(point for points in chapters.values() for point in points)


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


def test_it_is_as_narrow_as_a4_and_as_short_as_letter():
    style = parsed(sheet(Voice())).find("head/style").text
    margin = int(re.search(r"@page { margin: (\d+)mm", style)[1])
    width, height = map(int, re.search(r"width: (\d+)mm; height: (\d+)mm", style).groups())
    assert width + 2 * margin < 210
    assert height + 2 * margin < 279


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize("lang", languages())
def test_a_browser_prints_it_on_one_page(tmp_path, lang, paper):
    page, pdf = tmp_path / "table.html", tmp_path / "table.pdf"
    html = sheet(Voice(lang, reading=wordiest(lang)))
    page.write_text(html.replace("@page {", f"@page {{ size: {paper};"), "utf-8")
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", "--disable-quic"]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags += [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={pdf}"]
    subprocess.run(
        ["chromium", *flags, page.as_uri()], check=True, capture_output=True, timeout=120
    )
    assert len(re.findall(rb"/Type /Page\b", pdf.read_bytes())) == 1
