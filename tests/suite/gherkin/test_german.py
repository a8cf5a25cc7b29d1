"""Features in German: the built-in twins, and the same care against slips as in English."""

import pytest

from hahn_ref.suite.provenance import in_language
from hahn_ref.suite.sources import feature_files, read_entries
from hahn_ref.text.errors import InputError, each_of
from hahn_ref.words import languages
from tests.suite.gherkin.samples import FEATURES, GOOD, GUT


@pytest.mark.parametrize("lang", [lang for lang in languages()[1:] if feature_files(lang)])
def test_every_feature_has_a_twin_that_makes_the_same_cases(lang):
    for english, twin in zip(feature_files(), feature_files(lang), strict=True):
        entries = read_entries([twin, english])  # which refuses twins that differ
        assert {entry.lang for entry in entries} == {lang}, "a scenario has no twin"
        assert all(in_language(entry, lang).title == entry.title for entry in entries)


def test_the_folder_of_features_counts_each_case_once_and_has_none_only_in_german():
    assert {entry.lang for entry in read_entries([FEATURES])} == {"en"}


def twins(folder, german):
    (folder / "a.feature").write_text(GOOD, "utf-8")
    (folder / "b.feature").write_text(german, "utf-8")
    return read_entries([folder])


def test_a_users_twins_count_once(tmp_path):
    assert [entry.lang for entry in twins(tmp_path, GUT)] == ["en"] * 3


@pytest.mark.parametrize(
    ("old", "new", "what"),
    [
        ("nur K♠", "nur 7♠", "steps"),
        ("6♦ 7♦", "6♦ 9♦", "steps"),
        ("@mine/plain", "@mine/plain @finish=deal", "options"),
        ("@mine/plain", "@mine/plain @S13", "source"),
        (
            "Angenommen Herz ist Trumpf\n      Und",
            "Angenommen der Punkt kostet 2\nUnd Herz ist Trumpf\nUnd",
            "setup",
        ),
    ],
)
def test_twins_that_differ_are_refused(tmp_path, old, new, what):
    with pytest.raises(InputError, match=f"not its twin: they differ in their {what}"):
        twins(tmp_path, GUT.replace(old, new))


def test_the_rules_take_their_titles_from_the_twins(hahn):
    out = hahn("rules", "must-beat", "--lang", "de").out
    assert "Boris darf nicht drunterbleiben" in out
    assert "features/de/4-zugeben.feature" in out


ROWS = "        | ten  | 10♠  |\n        | ace  | A♠   |\n"
FIRST_GIVEN = "Angenommen Herz ist Trumpf\n      Und"
SLIPS = [
    ("<hoch> geht über die Sechs", "Der König ist fällig", 18, "line 10 has the same name"),
    ("    @mine/plain\n", "@mine/leer\nSzenario: Leer\n@mine/plain\n", 10, "has no steps"),
    (FIRST_GIVEN, "Angenomen Herz ist Trumpf\nUnd", 11, "did you mean 'Angenommen'?"),
    (FIRST_GIVEN, "Angenommen, Herz ist Trumpf\nUnd", 11, "did you mean 'Angenommen'?"),
    (FIRST_GIVEN, "Given Herz ist Trumpf\nUnd", 11, "did you mean 'Angenommen'?"),
    (FIRST_GIVEN, "Herz ist Trumpf\nUnd", 11, "has no Angenommen, Wenn or Dann"),
    (FIRST_GIVEN, "Und Herz ist Trumpf\nUnd", 11, "begin with Angenommen, Wenn or Dann"),
    ("Dann darf", "Dan darf", 14, "did you mean 'Dann'?"),
    ("Grundlage:", "Grundlgae:", 3, "did you mean 'Grundlage:'?"),
    ("Grundlage:", "Grundlage", 4, "this step is in no scenario"),
    ("@mine/plain\n    Szenario:", "@mine/plain\nSzenaro:", 10, "did you mean 'Szenario:'?"),
    ("Beispiele:", "Beispeile:", 25, "did you mean 'Beispiele:'?"),
    (ROWS, "", 25, "no rows"),
    ("      Beispiele:\n        | Fall | hoch |\n" + ROWS, "", 18, "outline has no Beispiele"),
    ("      Beispiele:\n", "", 25, "no step takes a table; is 'Beispiele:' missing"),
    ("| Fall |", "| Name |", 26, "need a column 'Fall'"),
    ("# language: de\n", "", 1, "needs the first line '# language: de'"),
    ("nur K♠ zugeben", "bloß K♠ zugeben", 14, "did you mean 'darf {player} nur {cards} zugeben'"),
    ("Anna hat 9♠ ausgespielt", "Anna 9♠ ausspielt", 12, "is a Wenn step, not a Angenommen"),
    ("Und Boris hat 7♠ K♠ 6♦ 7♦ 8♦ auf der Hand", "", 14, "'Angenommen Boris hat ... auf der"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), SLIPS, ids=range(len(SLIPS)))
def test_a_slip_is_refused(read, old, new, line, cause):
    assert GUT.count(old) == 1
    with pytest.raises(InputError) as raised:
        read(GUT.replace(old, new))
    [error] = each_of(raised.value)
    assert cause in error.cause
    assert error.place.line == line


def test_prose_that_ends_like_a_step_is_prose(read):
    prose = "Jeder weiß, was er spielt.\nWenn Boris eine kleine Karte zugibt\nRegeln: unsere\n"
    assert len(read(GUT.replace("wer kann\n", "wer kann\n" + prose))) == 3


def test_cards_may_be_spelt_out(read):
    spelt = GUT.replace("7♠ K♠ 6♦ 7♦ 8♦", "Pik 7, Pik-König, Karo 6, Karo 7 und Karo 8")
    assert read(spelt.replace("9♠ ausgespielt", "Pik 9 ausgespielt")) == read(GUT)
