"""A rule is found by any form of its words, on the page and by `hahn rules`."""

import pytest

from hahn_ref.rule_pages.html_pages import specification
from hahn_ref.rulebook.outline import id_called
from hahn_ref.words import Voice
from hahn_ref.words.spelling import stems
from tests.rule_pages.test_in_a_browser import found

FORMS = [
    "козырь козыря козырем козырём козыри козырей козырями козырях",
    "взятка взятку взяткой взятки взяток взятками",
    "очко очки очков очками",
    "масть масти мастью мастей",
    "расчёт расчет расчёта расчете расчётом",
    "валет валета валетом валетами",
    "партия партии партию партией партий",
    "сдающий сдающего сдающему сдающим",
    "игрок игрока игроков",
    "запись записи записью",
    "пасовать пасует пасуют пасовал пасов",
    "перебивает перебивают перебиваете перебивается",
]


def test_the_forms_of_a_word_have_one_stem_of_their_own():
    found = [set(stems(forms, "ru").split()) for forms in FORMS]
    assert [each for each in found if len(each) > 1] == []
    assert len(set.union(*found)) == len(FORMS)


@pytest.mark.parametrize(
    ("name", "rule"), [("козырем", "trump"), ("взяток", "trick-winner"), ("обмене", "exchange")]
)
def test_the_command_takes_any_form(hahn, name, rule):
    assert id_called(name) == rule
    assert hahn("rules", name, "--lang", "ru").out == hahn("rules", rule, "--lang", "ru").out


def test_the_page_finds_the_same_by_any_form(visit, tmp_path):
    (file := tmp_path / "rules.html").write_text(specification(Voice("ru")), "utf-8")
    page = visit(file.as_uri())
    for first, *others in map(str.split, FORMS):
        expected = found(page, first)
        assert expected, first
        for form in others:
            assert found(page, form) == expected, form
    assert found(page, "козырем")[0] == "rule-trump"
