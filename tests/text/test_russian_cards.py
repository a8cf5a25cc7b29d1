"""Cards as a Russian types them."""

import pytest

from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import how_read, parse_card, parse_cards, parse_suit
from hahn_ref.text.screen import fitted
from hahn_ref.words import Voice
from hahn_ref.words.catalogue import locale_language, topic, topics


def latin(text):
    """Letters in brackets become the Latin ones that look like them."""
    before, _, rest = text.partition("[")
    letters, _, after = rest.partition("]")
    return before + letters.translate(str.maketrans("АВЕКНСТаеорс", "ABEKHCTaeopc")) + after


@pytest.mark.parametrize(
    ("card", "texts"),
    [
        ("QS", "дама пик, даму пик, пиковая дама, пиковую даму, Дп, дп, пД, Д♠, д[а]ма пик"),
        ("QS", "ДАМА ПИК, дама-пик, дама виней, вини дама, дама пика"),
        ("10H", "10 червей, 10ч, десятка червей, червовая десятка, десять черви, 10Н"),
        ("AD", "туз бубей, туз бубён, бубновый туз, туза буби, Тб, [Т]уз бубен"),
        ("AS", "Т♠, Тп, А♠, [А]п, пиковым тузом"),
        ("KS", "К♠, [К]п, КS, королем пик, к[о]роль пик"),
        ("JS", "[В]п, Вп, Вв, вальтом пик"),
        ("6C", "шестерка треф, ш[е]стёрка крестей, крестовая шестерка, 6т, 6к, 6С"),
        ("7C", "трефа 7, семь треф"),
    ],
)
def test_one_card_in_many_spellings(card, texts):
    for text in map(latin, texts.split(", ")):
        assert (parse_card(text), parse_cards(text)) == (card, (card,)), text


def test_several_cards():
    assert parse_cards("пика 7 и пиковая дама туз бубей, 10ч Кт") == ("7S", "QS", "AD", "10H", "KC")


@pytest.mark.parametrize("text", ["[Т]п", "[Т]♠", "[Т] пик", "п[Т]", "[Т]к", "ТН", "Т[С]"])
def test_what_may_be_a_latin_t_is_refused(text):
    with pytest.raises(InputError, match="T is the ten in English"):
        parse_card(latin(text))


@pytest.mark.parametrize("text", ["6K", "KT", "AB", "6p", "BH", "ВН", "пика", "трефа", "дама"])
def test_what_is_still_no_card(text):
    with pytest.raises(InputError, match="is not a card"):
        parse_card(text)


def test_suits():
    words = ("крести", "Буби", "черви", "вини", "трефы", "бубны", "ч", latin("ч[е]рвы"), "пики")
    assert "".join(map(parse_suit, words)) == "CDHSCDHHS"


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("кт", "КТ здесь — король треф. Если имели в виду туза треф, напишите полностью."),
        ("Вт", "ВТ здесь — валет треф. Если имели в виду туза пик, напишите полностью."),
        ("6С", "6С здесь — шестёрка треф."),
        ("А♠", "А♠ здесь — туз пик."),
        ("Дп Тт Кк 10ч Т♠ QS, король треф", ""),
    ],
)
def test_a_doubtful_short_form_gets_a_remark(text, remark):
    assert how_read(text, Voice("ru")) == remark


def test_explain_takes_russian(hahn):
    def explained(trump, trick, hand):
        return hahn("explain", "--lang", "ru", "--trump", trump, "--trick", trick, "--hand", hand)

    said = explained("крести", "дама пик", "Кт,7п").out
    assert said.startswith("КТ здесь — король треф.")
    assert said.endswith(explained("C", "QS", "KC,7S").out)


def test_the_locale_chooses_russian(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert locale_language() == "ru"


def test_every_text_can_be_shown_in_ascii():
    assert fitted("«Петух» — Щука съела", "ascii") == '"Petukh" - Shchuka sela'
    assert fitted("«Петух» — №1", "cp866") == '"Петух" - №1'
    for name in topics("ru"):
        for key, text in topic("ru", name).items():
            assert fitted(text, "ascii").count("?") == text.count("?"), key
