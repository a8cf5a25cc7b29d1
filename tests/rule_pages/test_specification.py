"""`hahn rules --html`."""

import re
from itertools import pairwise

import pytest

from hahn_ref.game import OPTION_VALUES, STANDARD, Rule
from hahn_ref.rule_pages.exhibits import fork
from hahn_ref.rule_pages.html_pages import prose, specification, with_cards
from hahn_ref.rulebook.outline import source_items
from hahn_ref.suite.sources import written_cases, written_entries
from hahn_ref.words import Voice
from tests.rule_pages.reading_html import of_class, parsed, text_of

OTHER_VALUES = {option: values[1] for option, values in OPTION_VALUES.items()}


def parts_of(voice):
    page = parsed(specification(voice))
    return {"page": page} | {each.get("id"): each for each in page.iterfind(".//*[@id]")}


@pytest.fixture(scope="module")
def standard():
    return parts_of(Voice())


@pytest.fixture(scope="module")
def german_house():
    return parts_of(
        Voice("de", reading=STANDARD.changed({"pass": "deal", "start": 15, "crow": 10}))
    )


@pytest.fixture(params=["standard", "german_house"])
def parts(request):
    return request.getfixturevalue(request.param)


def labels(element, name):
    return [card.get("aria-label") for card in of_class(element, name)]


def links(element):
    return [link.get("href") for link in element.iter("a")]


def test_each_item_rule_option_and_case_has_a_place_that_is_linked_to(parts):
    anchors = [
        *(f"item-{item}" for item in source_items()),
        *(f"rule-{rule}" for rule in Rule),
        *(f"option-{option}" for option in OPTION_VALUES),
        *(f"case-{entry.id}" for entry in written_entries()),
    ]
    for anchor in anchors:
        assert f"#{anchor}" in links(parts[anchor])
        assert parts[anchor].get("data-title"), "the search needs it"


def test_no_id_is_there_twice_and_no_link_is_dead(parts):
    assert len(parts["page"].findall(".//*[@id]")) == len(parts) - 1
    inward = [link for link in links(parts["page"]) if not link.startswith("https://")]
    assert {link.removeprefix("#") for link in inward} <= parts.keys()


def test_it_loads_nothing(parts):
    page = parts["page"]
    assert not page.findall(".//*[@src]")
    assert [link.get("href") for link in page.iter("link")] == ["data:,"]
    assert not re.search(r"url\(|@import", page.find("head/style").text)


def test_every_drawn_card_has_a_name_and_no_heading_level_is_skipped(parts):
    assert all(card.get("aria-label") for card in parts["page"].iterfind(".//*[@role='img']"))
    levels = [int(each.tag[1]) for each in parts["page"].iter() if re.fullmatch(r"h\d", each.tag)]
    assert all(later <= earlier + 1 for earlier, later in pairwise(levels))


def test_every_case_that_has_a_match_is_drawn(parts):
    for case in written_cases():
        assert (parts[f"case-{case.id}"].find(".//figure") is None) == case.setup_refused


def test_a_scenario_has_its_steps_and_its_cards(standard):
    scenario = standard["case-must-beat/go-higher"]
    assert "AndBoris holds 7♠ Q♠ 6♥ A♦ 8♣ ThenBoris may not play 7♠" in text_of(scenario)
    assert labels(scenario, "playable") == ["queen of spades, may be played"]
    assert labels(scenario, "faulty") == ["7 of spades, may not be played, in question"]
    assert "#item-S13" in links(scenario)


def test_a_scenario_names_the_broken_rule_by_its_title_and_links_to_it(german_house):
    steps = of_class(german_house["case-must-beat/go-higher"], "steps")[0]
    assert "7♠ nicht zugeben (Überbieten)" in text_of(steps)
    assert "#rule-must-beat" in links(steps)
    told = " ".join(text_of(each) for each in german_house["page"].iter("dd"))
    assert not [rule for rule in Rule if f"({rule})" in told]


def test_it_opens_with_the_whole_game_in_brief(standard):
    (brief,) = of_class(standard["page"], "in-brief")
    assert {"#rule-trump", "#rule-follow-suit", "#rule-pass", "#rule-win"} <= set(links(brief))
    before_the_rules = text_of(standard["page"].find(".//main")).partition("How to read")[0]
    assert text_of(brief) in before_the_rules
    assert "mod n" not in before_the_rules


def test_trumping_and_throwing_lead_to_each_other(standard):
    assert "#rule-free-discard" in links(standard["rule-must-trump"])
    assert "#rule-must-trump" in links(standard["rule-free-discard"])


def test_the_glossary_has_the_house_numbers(german_house):
    assert "von 15 Punkten" in text_of(german_house["term-match"])
    assert "10 Punkte" in text_of(german_house["term-crow"])


def test_a_trick_that_is_taken_is_left_lying(standard):
    table = standard["case-trick-point/at-once"].find(".//figure")
    assert text_of(table[0]) == "Boris has taken trick 1. Boris is to lead."
    assert labels(table, "winning") == ["king of spades, takes the trick"]
    assert "Boris 24 points, 1 trick" in text_of(table)


def test_an_item_leads_to_its_rules_and_scenarios(standard):
    item = next(each for each in of_class(standard["page"], "item") if standard["item-S13"] in each)
    assert {"#rule-must-beat", "#case-must-beat/go-higher"} <= set(links(item))


def test_a_scenario_says_what_the_other_value_would_change(standard):
    # Clara holds 7♥ and Q♥, and the trick is trumped with 10♥.
    (otherwise,) = of_class(standard["case-overtrump/lower-trump-allowed"], "otherwise")
    assert text_of(otherwise) == "With overtrump=required NowClara may play Q♥."


def test_each_option_is_drawn_under_both_values(parts):
    pairs = of_class(parts["page"], "both-ways")
    for (option, values), pair in zip(OPTION_VALUES.items(), pairs, strict=True):
        assert {text_of(way.find("h4/a")) for way in pair} == {f"{option}={v}" for v in values}
        assert len({text_of(way.find("dl")) for way in pair}) == 2


def test_a_case_does_not_part_over_an_option_that_it_has_no_use_for():
    case = next(case for case in written_cases() if case.id == "must-beat/go-higher")
    assert fork(case, "finish") is None


def test_it_follows_the_language(german_house):
    page = german_house["page"]
    assert page.get("lang") == "de"
    assert "König" in " ".join(labels(german_house["case-trick-point/at-once"], "winning"))
    assert not re.findall(r"\s(?:the|and|is|with|of)\s", text_of(page.find(".//main")))


def test_it_follows_the_table(german_house):
    crow = german_house["rule-crow"]
    assert "bekommt 10 Punkte dazu" in text_of(crow)
    assert "pass=deal" in text_of(crow.find("ul"))
    assert "pass=card" in text_of(crow.find("details"))
    # Three tricks, two tricks and none, from 15. The written 30 is not shown.
    scenario = text_of(german_house["case-crow/no-trick"])
    assert "Anna 12, Boris 13, Clara 25" in scenario
    assert "30" not in scenario


@pytest.mark.sweep
@pytest.mark.parametrize("house", [{"start": 1, "crow": 0}, {"start": 1000, "crow": 100}])
def test_the_table_furthest_from_the_standard_has_every_case(house):
    parts = parts_of(Voice(reading=STANDARD.changed(OTHER_VALUES | house)))
    assert all(f"case-{entry.id}" in parts for entry in written_entries())


def test_text_does_not_become_markup():
    assert with_cards("<b>Q♥") == '&lt;b&gt;<span class="pip red">Q♥</span>'
    assert prose(["<script>"]) == "<p>&lt;script&gt;</p>\n"


def test_ids_become_links_and_other_documents_do_not():
    text = prose(["`pass`, `pass=deal`, S17, S99, `10H` and [more](choosing-options.md)"])
    assert re.findall(r'href="(.*?)"', text) == ["#rule-pass", "#option-pass", "#item-S17"]
    assert "docs/choosing-options.md" in text


def test_a_page_is_not_for_one_rule(hahn, tmp_path):
    status, _, err = hahn("rules", "crow", "--html", tmp_path / "rules.html")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "leave out 'crow'" in err
