import pytest

from hahn_ref.words import CardStyle, Person, Phrase, Voice, catalogue

ANNA, YOU = Person("Anna"), Person("you", is_you=True)
RUSSIAN_PLURALS = r"(\d*[02-9])?1 (\d*[02-9])?[2-4] .*"


@pytest.fixture
def say(monkeypatch):
    """Says a text that is not in the catalogue."""
    real = catalogue.text

    def said(words, voice=Voice(), plurals=None, **values):  # noqa: B008
        extra = {"test": words, "language.plurals": plurals}
        monkeypatch.setattr(catalogue, "text", lambda lang, key: extra.get(key) or real(lang, key))
        return voice("test", **values)

    return said


@pytest.mark.parametrize(
    ("words", "value", "english", "german"),
    [
        ("{x}", 3, "3", "3"),
        ("{x!c} {x:takes|take}", ANNA, "Anna takes", "Anna takes"),
        ("{x!c} {x:takes|take}", YOU, "You take", "You take"),
        ("{x:card|cards}", 1, "card", "card"),
        ("{x:card|cards}", 0, "cards", "cards"),
        ("{x:card|cards}", 21, "cards", "cards"),
        ("{x!c}", Phrase("language.none"), "None", "Keine"),
        ("{x:cards}", ["9S", "QS"], "9♠ and Q♠", "9♠ und D♠"),
        ("{x:either-card}", ["6C", "9S", "JS"], "6♣, 9♠ or J♠", "6♣, 9♠ oder B♠"),
        ("{x:run}", ["9S", "QS"], "9♠ Q♠", "9♠ D♠"),
        ("{x:suit}, {x:one-of-suit}", "S", "spades, spade", "Pik, Pik"),
        ("{x:series}", "", "none", "keine"),
        ("{x:series}", "a", "a", "a"),
        ("{x:series}", "ab", "a and b", "a und b"),
        ("{x:series}", "abc", "a, b and c", "a, b und c"),
        ("{x:list}", [ANNA, 2], "Anna, 2", "Anna, 2"),
        ("{x:money}", 2000, "20", "20"),
        ("{x:money}", -5, "-0.05", "-0,05"),
        ("{x:decimal} {x:signed}", 1.54, "1.5 +1.5", "1,5 +1,5"),
        ("{x:signed}", -0.04, "0.0", "0,0"),
        ("{QS} in {S}", None, "Q♠ in spades ♠", "D♠ in Pik ♠"),
        ("{x}", "{QS}", "{QS}", "{QS}"),
        ("{x:card}", "2C\x1b", r"'2C\x1b'", r"'2C\x1b'"),
    ],
)
def test_the_grammar(say, words, value, english, german):
    assert say(words, x=value) == english
    assert say(words, Voice("de"), x=value) == german


@pytest.mark.parametrize(
    ("voice", "said"),
    [
        (Voice("en", CardStyle.LETTERS), "QS, QS, spades (S)"),
        (Voice("en", CardStyle.SPELT), "The queen of spades, queen of spades, spades"),
        (Voice("de", CardStyle.LETTERS), "Pik-D, Pik-D, Pik"),
        (Voice("de", CardStyle.SPELT), "Pik-Dame, Pik-Dame, Pik"),
    ],
)
def test_the_styles_of_a_card(say, voice, said):
    assert say("{x!c:card}, {x:bare-card}, {S}", voice, x="QS") == said


@pytest.mark.parametrize(
    ("form", "numbers"),
    [
        ("карта", [1, 21, 101, 121]),
        ("карты", [2, 3, 4, 22, 34, 102]),
        ("карт", [0, 5, 10, 11, 12, 14, 20, 25, 111, 112]),
    ],
)
def test_russian_has_three_plurals(say, form, numbers):
    assert RUSSIAN_PLURALS in (catalogue.FOLDER / "en/language.yaml").read_text("utf-8")
    for number in numbers:
        assert say("{n:карта|карты|карт}", plurals=RUSSIAN_PLURALS, n=number) == form, number
