"""What the tutor remembers, from the command line and from the menu."""

import shutil

import pytest

from hahn_ref.game import STANDARD, Options, Rule
from hahn_tutor.activities.home import home
from hahn_tutor.activities.settings import change_settings
from hahn_tutor.store.progress import Progress
from hahn_tutor.store.settings import Settings, parse_settings_file, settings_text
from tests.tutor.learner import Learner, latest, new_tutor
from tests.tutor.store.test_store import SAMPLES

SAMPLE = Settings("Jürgen", "de", "search", {"pass": "deal", "start": "15", "crow": "10"})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "hahn").mkdir()
    shutil.copy(SAMPLES / "settings-1.yaml", tmp_path / "hahn" / "settings.yaml")
    return tmp_path / "hahn"


def open_settings(folder):
    tutor = new_tutor(folder)
    return Learner(tutor, change_settings(tutor))


def test_settings_in_format_1_open(folder):
    assert new_tutor(folder).settings == SAMPLE


def test_each_change_is_kept_at_once_and_holds_at_once(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, home(tutor)).type("settings", "name", "Jürgen", "opp", "hard")
    learner.type("house", "starting", "15", "points", "10", "passing a", "sitting")
    assert new_tutor(tmp_path).settings.reading == tutor.voice.reading == SAMPLE.reading
    assert learner.type("done", "language", "deutsch").page.title == "Einstellungen"
    assert new_tutor(tmp_path).settings == SAMPLE
    learner.type("hausregeln", "zurück zu")
    assert new_tutor(tmp_path).settings.reading == STANDARD


def test_what_will_not_do_is_asked_for_again(tmp_path):
    learner = open_settings(tmp_path)
    assert "'\\x1b[2J' will not do" in learner.type("name", "\x1b[2J").text
    assert "from 1 to 1000" in learner.type("", "house", "starting", "0").text
    assert learner.tutor.settings == Settings()


@pytest.mark.parametrize("name", ["no", "007", "{crow}", "a: [b", "#1", "Даша", "李", "~"])
def test_a_name_is_read_back_as_it_was_given(name):
    assert parse_settings_file(settings_text(Settings(name)), "").name == name


def test_a_match_follows_the_settings_and_flags_override_them(tutor, folder):
    out = tutor("play", typed="\n").out
    terms = latest(new_tutor(folder).store.matches).terms
    assert (terms.options, terms.level) == (SAMPLE.reading, "search")
    assert "Wer kräht, bekommt 10 Punkte dazu." in out
    assert "Jürgen: 15 Punkte" in out

    flags = ("--lang", "en", "--level", "random", "--points", 7, "--set", "short_stock=reshuffle")
    assert "Jürgen: 7 points" in tutor("play", *flags, typed="2\n").out
    terms = latest(new_tutor(folder).store.matches).terms
    assert terms.options == SAMPLE.reading.changed({"start": 7, "short_stock": "reshuffle"})
    assert (terms.level, new_tutor(folder).settings) == ("random", SAMPLE)


def test_a_flag_is_not_taken_for_a_setting(tutor, folder):
    out = tutor("settings", "--lang", "en", "--set", "crow=3", typed="1\nAnna\n").out
    assert "not remembered: 3 for crowing" in out
    assert new_tutor(folder).settings.reading == SAMPLE.reading
    assert "Boris: 15 Punkte" in tutor("play", "--players", 2).out  # there is only one Anna


def test_points_and_start_must_agree(tutor):
    assert "start is set to both 15 and 9" in tutor("play", "--points", 9, "--set", "start=15").err


def test_a_replay_leaves_the_remembered_rules_aside(tutor, folder):
    assert "Anna: 25 points" in tutor("--lang", "en", "replay", "rank/plain-suit/ace").out


def test_progress_is_reset_only_after_asking(folder):
    learner = open_settings(folder)
    learner.tutor.record_answer(Rule.CROW, True)
    assert learner.type("reset", "").tutor.progress != Progress()
    assert "is reset" in learner.type("reset", "yes").text
    assert (new_tutor(folder).progress, new_tutor(folder).settings) == (Progress(), SAMPLE)


def test_two_tutors_keep_each_others_changes(tmp_path):
    first, second = open_settings(tmp_path).type("house"), open_settings(tmp_path).type("house")
    first.type("starting", "15")
    second.type("points", "10")
    assert new_tutor(tmp_path).settings.reading == Options(start=15, crow=10)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 3\ncolour: red\n", "settings.yaml:1: format 3 is newer"),
        ("format: 1\nhouse: {start: 0}\n", "settings.yaml:2: 'start' must be a number from 1 to"),
        ("format: 1\nlanguage: fr\n", "settings.yaml:2: unknown language 'fr'"),
    ],
)
def test_a_file_that_is_not_understood_is_reported_and_left(text, cause, tutor, folder):
    (folder / "settings.yaml").write_text(text)
    ran = tutor("settings", typed="1\nAnna\n")
    assert (ran.status, (folder / "settings.yaml").read_text()) == (0, text)
    assert cause in ran.out
    assert "no match is saved" in tutor("resume").err


def test_only_what_was_chosen_is_stored(folder):
    open_settings(folder).type("name", "Ute", "opp", "fair")
    assert (folder / "settings.yaml").read_text() == (SAMPLES / "settings-2.yaml").read_text()
    assert new_tutor(folder).settings == Settings("Ute", "de", rules=SAMPLE.rules)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("level: hard\noptions: {pass: deal}", "unknown level 'hard'"),
        ("levle: search\noptions: {pass: deal}", "unknown key 'levle'"),
        ("options: {finish: soon, pass: deal}", "unknown value of finish"),
        ("options: {pass: deal, colour: red}", "unknown option 'colour'"),
    ],
)
def test_one_bad_value_is_named_and_the_others_hold(bad, cause, tutor, folder):
    (folder / "settings.yaml").write_text(f"format: 1\n{bad}\nname: Ute\nhouse: {{start: 15}}\n")
    out = tutor("settings").out
    assert f"settings.yaml:2: {cause}" in out
    assert "Name: Ute" in out
    assert "House rules: sitting out, 15 to start" in out
