"""The `hahn-tutor` command, whose input and output are no terminal here: so the plain mode."""

import pytest

from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.catalogue import generated_cases
from hahn_ref.suite.sources import built_in_folder, written_cases
from hahn_ref.words import languages
from hahn_ref.words.catalogue import locale_language
from tests.tutor.learner import latest, new_tutor
from tests.tutor.store.test_store import SAMPLES


def test_the_plain_mode_says_all_that_the_table_shows(tutor):
    ran = tutor("lesson", "beating", typed="8h\n")
    assert ran.status == 0
    for line in [
        "Lesson 4: Going higher, step 1 of 4",
        "Trumps: clubs. Dealer: you. Turned up: 6 of clubs.",
        "Stock: 21 cards.",
        "Anna: 25 points, 0 tricks, 2 passes left.",
        "Trick 1/5. Anna: 10 of hearts, led, winning. Boris: 7 of hearts. You: to move.",
        "Not allowed. The 8 of hearts is too low",
        "2: 8 of hearts (not allowed), 3: queen of hearts (binds you)",
        "Anna: 10 of hearts, led, winning, binds you.",
        "why (w), rule (r), hint (?)",
    ]:
        assert line in ran.out
    assert ran.out.isascii()


def test_the_short_course_is_a_command(tutor):
    assert "The short course, step 2 of 19" in tutor("course", typed="\n7c 6d\n").out


def test_it_repeats_nothing_unless_asked_to(tutor):
    assert tutor("lesson", "4", typed="8h\n?\n").out.count("Stock: 21") == 1
    assert tutor("lesson", "4", typed="8h\n8h\nlook\n").out.count("is too low") == 3


def test_end_of_input_leaves_with_progress_saved(tutor, tmp_path):
    assert tutor("lesson", "4", typed="\ufeffqh\r\n").status == 0
    assert new_tutor(tmp_path / "hahn").progress.lesson("beating").step == 1


def test_junk_is_answered_with_what_would_do(tutor):
    ran = tutor("lesson", "4", typed=b"\xff\xfe\x1b[2J\n" + b"x" * 10**6 + b"\nquit\nqh\n")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.count("is no card of this game") == 2
    assert "\x1b" not in ran.out
    assert "Right!" not in ran.out


def test_german_is_spelt_in_ascii_on_request(tutor):
    out = tutor("--lang", "de", "lesson", "4", "--ascii", typed="herz dame\n").out
    assert "Richtig! Herz-Dame bedient und ueberbietet" in out
    assert out.isascii()


def test_the_language_is_switched_in_the_menu(tutor):
    assert "Der Schnellkurs, Schritt 1" in tutor(typed="sprache\ndeutsch\n1\n\n").out


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "de:en"}, "de"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_language_is_the_locales(variables, lang, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert locale_language() == lang


def test_the_flags_of_a_match_reach_it_from_either_side_of_the_command(tutor, tmp_path):
    before = ("--seed", 3, "--set", "pass=deal", "--data-dir", tmp_path)
    after = ("--players", 4, "--points", 6, "--stake", 10, "--set", "finish=deal")
    assert tutor(*before, "play", *after, "--level", "random").status == 0
    terms = latest(new_tutor(tmp_path).store.matches).terms
    assert (terms.seed, terms.players, terms.options.start, terms.stake) == (3, 4, 6, 10)
    assert (terms.options.pass_, terms.options.finish, terms.level) == ("deal", "deal", "random")


def test_a_match_is_resumed_from_the_folder_or_from_a_file(tutor, tmp_path):
    hand = next(
        line for line in tutor("play", typed="\n").out.splitlines() if line.startswith("You hold")
    )
    assert hand in tutor("resume").out
    (copy := tmp_path / "copy.yaml").write_bytes((SAMPLES / "match-1.yaml").read_bytes())
    assert "Match, deal 2" in tutor("resume", copy).out
    assert hand in tutor("resume").out


def test_the_cards_in_a_scenarios_title_are_spelt_out_too(tutor):
    out = tutor("replay", "rank/plain-suit/ace").out
    assert "The ace of diamonds beats the king of diamonds" in out


@pytest.mark.parametrize("lang", languages())
def test_a_built_in_case_has_its_title_in_the_chosen_language(tutor, lang):
    titles = {
        "en": "Boris may not duck",
        "de": "Boris darf nicht drunterbleiben",
        "ru": "Борису нельзя придержать старшую карту",
    }
    assert titles[lang] in tutor("--lang", lang, "replay", "must-beat/go-higher").out


def test_a_generated_case_keeps_its_english_title(tutor):
    case = next(iter(generated_cases(Hello(""))))
    assert case.title in tutor("--lang", "de", "replay", case.id).out


def test_replay_takes_an_id_or_a_file_of_either_kind(tutor):
    case = next(case for case in written_cases() if not case.setup_refused)
    assert "agrees with the rules" in tutor("replay", case.id, typed="skip\n").out
    for folder, pattern in (("features", "*.feature"), ("scenarios", "*.yaml")):
        file = min(built_in_folder(folder).glob(pattern))
        assert "Which scenario?" in tutor("replay", file).out


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["lesson", "99"], "a number from 1 to 14"),
        (["lesson", "trump"], "did you mean 'trumps'"),
        (["drill", "must-bet"], "did you mean 'must-beat'"),
        (["drill", "shuffle"], "no positions to drill"),
        (["play", "--players", "6"], "from 2 to 5"),
        (["play", "--points", "0"], "from 1"),
        (["play", "--set", "pass=no"], "card, deal"),
        (["resume"], "no match is saved"),
        (["resume", SAMPLES / "progress-1.yaml"], "progress-1.yaml:2: unknown key 'lessons'"),
        (["replay", "missing.yaml"], "no such file"),
        (["replay", "no/such-case"], "unknown case"),
    ],
)
def test_bad_arguments_get_a_clear_error(arguments, error, tutor):
    ran = tutor(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert error in ran.err


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["lesson", "99"], "unbekannte Lektion '99'; möglich ist eine Zahl von 1 bis 14"),
        (["drill", "must-bet"], "unbekannte Regel 'must-bet'; meintest du 'must-beat'?"),
        (["drill", "shuffle"], "keine Aufgaben; siehe `hahn rules shuffle`"),
        (["--set", "pass=no"], "unbekannter Wert für pass: 'no'; möglich sind: card, deal"),
        (["--set", "pas=deal"], "unbekannte Option 'pas'"),
        (["--set", "pass"], "nicht die Form OPTION=WERT"),
        (["--data-dir", ""], "braucht den Namen eines Ordners"),
        (["resume"], "hier ist keine Partie gespeichert"),
        (["resume", SAMPLES], "ist keine Datei"),
        (["resume", SAMPLES / "progress-1.yaml"], ".yaml:2: unbekannter Schlüssel 'lessons'"),
        (["replay", "missing.yaml"], "missing.yaml: Datei oder Ordner nicht gefunden"),
        (["replay", "no/such-case"], "unbekannter Fall"),
    ],
)
def test_the_usual_errors_are_in_german_too(arguments, error, tutor):
    assert error in tutor("--lang", "de", *arguments).err


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("", "ist leer"),
        ("x", "erwartet sind Schlüssel mit Werten, nicht 'x'"),
        ("format: [", "kein gültiges YAML"),
        ("format: 1", "der Schlüssel 'lessons' fehlt"),
        ("format: 7", "Format 7 ist zu neu für diese Version von Hahn; installiere eine neuere"),
        ("format: 1\nlessons: 3\nrules: {}", "'lessons': erwartet sind Schlüssel mit Werten"),
    ],
)
def test_what_is_wrong_with_a_file_is_said_in_german(content, warning, tutor, tmp_path):
    (tmp_path / "progress.yaml").write_text(content)
    assert warning in tutor("--lang", "de", "--data-dir", tmp_path).out


def test_a_folder_that_cannot_be_written_to_is_reported_in_german(tutor, tmp_path):
    (file := tmp_path / "file").touch()
    out = tutor("--lang", "de", "--data-dir", file, "play", "--points", 25, typed="x\n").out
    assert out.count("nicht beschreibbar") == 3  # the match on both pages, and the scenario


def test_the_c_locale_gets_ascii(tutor, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert "Ueberbieten" in tutor("--lang", "de", "lesson", "4").out


def test_simulate_is_a_command(tutor):
    assert "simulate" in tutor("--help").out
    assert "usage: hahn-tutor simulate" in tutor("simulate", "--help").out
    assert "--matches" in tutor("--plain", "simulate", "--help").out
    assert "seed 7" in tutor("--seed", 7, "simulate", "--matches", 2, "--points", 2).out


@pytest.mark.parametrize(("reading", "offered"), [("pass=card", False), ("pass=deal", True)])
def test_a_pass_is_offered_only_at_a_time_for_it(tutor, reading, offered):
    out = tutor("--seed", 3, "--set", reading, "play").out
    assert "Type the cards or their numbers, or none" in out
    assert ("or none, or pass." in out) == offered
