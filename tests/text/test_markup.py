"""Pages from templates: the shared table, and values that stay text."""

import pytest

from hahn_ref.game import DECK, Match, Options, Pass
from hahn_ref.text.safe import render
from hahn_ref.words import CardStyle, Voice


@pytest.fixture
def page(tmp_path):
    def rendered(source, **values):
        (template := tmp_path / "page.html").write_text(source, "utf-8")
        return render(template, **values)

    return rendered


def test_a_value_is_never_markup_or_a_control_character(page):
    text = page("<p>{{ name }}</p>", name='<b a="1">\x1b[2J')
    assert (text.count("<"), '"' in text, text.isprintable()) == (2, False, True)


@pytest.mark.parametrize(
    ("lang", "labels"),
    [
        ("en", ["Seat 1 sits out", "Seat 2 to act"]),
        ("de", ["Platz 1 setzt aus", "Platz 2 ist am Zug"]),
    ],
)
def test_any_page_can_draw_the_table_in_its_language(page, lang, labels):
    match = Match.start(3, options=Options.from_dict({"pass": "deal"})).deal(DECK).apply(Pass(1))
    text = page(
        '{% import "cards.html" as cards with context %}{{ cards.table(match, "", marked) }}',
        match=match,
        marked={match.hands[2][0]: "marked"},
        voice=Voice(lang, CardStyle.SPELT),
    )
    assert all(label in text for label in labels)
    assert (text.count('role="img"'), text.count(' marked" data-card')) == (2 * 5, 1)
