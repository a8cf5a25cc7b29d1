"""An evening with real cards. The sums are worked out from the rules."""

import shutil
import subprocess
import sys
from random import Random

import pytest

from hahn_ref.game import Match, Options
from hahn_ref.words import languages
from hahn_tutor.activities.home import home
from hahn_tutor.activities.score_keeping import keep_score
from hahn_tutor.evening.record import counts_text
from hahn_tutor.pages.page import Choose, Command, Number
from tests.game.test_tally import play_a_deal, sheet
from tests.tutor.learner import Learner, latest, new_tutor
from tests.tutor.store.test_store import SAMPLES

NAMES = ("Ute", "Max", "Jo", "Quin", "Eva")
SAMPLE = (SAMPLES / "table-1.yaml").read_text("utf-8")


def sit_down(folder, players=4, lang="en", **options):
    """At a stake of 10, and Ute deals first."""
    tutor = new_tutor(folder, lang, Options(**options))
    tutor.flagged = {"pass"}
    return Learner(tutor, keep_score(tutor, NAMES[:players], 1000)).type("", "Ute")


def come_back(folder):
    tutor = new_tutor(folder)
    return Learner(tutor, keep_score(tutor))


def saved(folder):
    return latest(new_tutor(folder).store.evenings)


def standing(keeper):
    return [" ".join(row.cells) for row in keeper.page.sheet.standing]


def test_an_evening_is_set_up_from_the_menu(tmp_path):
    tutor = new_tutor(tmp_path)
    keeper = Learner(tutor, home(tutor)).type("keep score", "Ute, Anna Lena, Max", "stake", "20")
    keeper.type("house", "starting", "15", "points", "10", "done", "start", "max", "3 2 0")
    assert keeper.page.title == "Deal 2: Ute deals"
    assert "Max crows: 10 points more." in keeper.text
    assert standing(keeper) == ["12 13 25", "2 2 2"]
    assert (saved(tmp_path).people, saved(tmp_path).current.seating.stake) == (
        ("Ute", "Anna Lena", "Max"),
        2000,
    )
    assert keeper.type("back").tutor.reading == tutor.settings.reading == Options()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Ute", "2 to 5 players, not 1"),
        ("a b c d e f", "not 6"),
        ("Jürgen, ju\u0308rgen", "Two players are called Jürgen"),
        ("Ute, \x1b[2J", "'\\x1b[2J' will not do"),
    ],
)
def test_names_that_will_not_do(names, cause, tmp_path):
    assert cause in come_back(tmp_path).type(names).text


def test_names_stay_text(tmp_path):
    names = ("{crow}", "no", "a: [b", "007", "Даша")
    keeper = come_back(tmp_path).type(", ".join(names), "", "1", "0 5 0 0 0")
    assert "{crow}, a: [b, 007 and Даша crow" in keeper.text
    assert saved(tmp_path).people == names


@pytest.mark.parametrize("line", ["2 1p 0 2", "21p02", "2, 1P, 0, 2", " 2/1p/0/2 "])
def test_ways_to_type_a_deal(line, tmp_path):
    assert standing(sit_down(tmp_path, pass_limit="match").type(line)) == ["23 24 30 23", "2 1 2 2"]


@pytest.mark.parametrize("line", ["2 - 0 3", "2-03", "2 p 0 3", "2 0p 0 3", "2 – 0 3"])
def test_ways_to_type_who_sat_out(line, tmp_path):
    assert standing(sit_down(tmp_path, pass_="deal").type(line)) == ["23 25 30 22", "2 1 2 2"]


@pytest.mark.parametrize(
    ("options", "line", "cause"),
    [
        ({}, "", "4 players need 4 entries, not 0"),
        ({}, "2 2 1", "4 players need 4 entries, not 3"),
        ({}, "2 x 1 2", "'x' is not a number of tricks"),
        ({}, "6 -1 0 0", "'-1' is not a number of tricks"),
        ({}, "99 0 0 0", "makes 99 tricks, but a deal has 5"),
        ({}, "1 0 0 0", "makes 1 trick, but a deal has 5"),
        ({}, "3 2 - 0", "Jo cannot sit out"),
        ({}, "3 2ppp 0 0", "Max has too few passes left"),
        ({}, "5p 0 0 0", "Ute cannot pass so often"),
        ({"start": 2}, "3 1 0 0", "over before those 4 tricks"),
        ({"pass_": "deal"}, "- - - -", "Not everyone can sit out"),
        ({"pass_": "deal"}, "3 2p 0 0", "Max cannot both sit out and take a trick"),
        ({"pass_": "deal"}, "3 2 pp 0", "Jo cannot pass in a trick"),
    ],
)
def test_a_count_that_cannot_be_is_refused_and_not_kept(options, line, cause, tmp_path):
    assert cause in sit_down(tmp_path, **options).type(line).text
    assert not saved(tmp_path).current.deals


def test_whoever_sat_out_twice_must_play(tmp_path):
    keeper = sit_down(tmp_path, 3, pass_="deal").type("5 - -")
    assert "Ute gets the tricks without play" in keeper.text
    assert "Max has no pass left" in keeper.type("4 - 1").text
    assert "Max has too few passes left" in keeper.type("4 - 1").text
    assert standing(keeper.type("4 1 -")) == ["12 24 24", "2 2 1"]


def test_the_end_names_the_winner_the_debts_and_the_roosters(tmp_path):
    keeper = sit_down(tmp_path, start=2).type("1 2 0 0")
    assert keeper.page.title == "Max wins the match"
    assert [note.text for note in keeper.page.notes] == [
        "The match ended with trick 3, so nobody crows.",
        "Ute pays Max 10 (1 point at 10).",
        "Jo pays Max 20 (2 points at 10).",
        "Quin pays Max 20 (2 points at 10).",
        "Max collects 50 in all.",
        "Jo and Quin have the most points left, 2 each, and share the title of rooster.",
    ]
    keeper.type("", "Jo", "0 0 2 0")
    assert "The evening so far: Ute -30, Max +30, Jo +40, Quin -40." in keeper.text


@pytest.mark.parametrize(
    ("options", "lines", "winner", "points"),
    [
        ({"start": 3, "finish": "deal"}, ["3 2 0 0"], "Ute", "0 1 8 8"),
        ({"start": 2, "finish": "deal"}, ["3 2 0 0", "Max"], "Max", "0 0 7 7"),
        ({"start": 5}, ["5 0 0 0"], "Ute", "0 10 10 10"),
        ({"start": 3}, ["3 1 1 0", "5"], "Ute", "0 2 2 8"),
        ({"start": 3}, ["3 1 1 0", "2", "3"], "Ute", "0 3 3 3"),
        ({"start": 3}, ["3 1 1 0", "4", "0"], "Ute", "0 3 2 3"),
        ({"start": 2}, ["2 2 1 0", "Max", "2"], "Max", "2 0 2 2"),
        ({"start": 2, "pass_": "deal"}, ["- 5 - -"], "Max", "2 0 2 2"),
    ],
)
def test_the_order_is_asked_for_only_as_far_as_it_decides(options, lines, winner, points, tmp_path):
    for keeper in (sit_down(tmp_path, **options).type(*lines), come_back(tmp_path).type("")):
        assert (keeper.page.title, standing(keeper)) == (f"{winner} wins the match", [points])


def test_the_rules_open_as_this_table_plays_them(tmp_path):
    text = sit_down(tmp_path, pass_="deal").type("rule").text
    assert 'with "sitting out"' in text
    assert "follower's turn" not in text


def test_a_question_on_the_order_can_be_left(tmp_path):
    keeper = sit_down(tmp_path, start=3).type("3 1 1 0", "back")
    assert "not on the sheet yet" in keeper.text
    assert standing(keeper)[0] == "3 3 3 3"


@pytest.mark.parametrize("seed", range(12))
def test_a_random_match_is_kept_as_it_was_played(seed, tmp_path):
    rng, players = Random(seed), 2 + seed % 4
    options = {"pass_": rng.choice(["card", "deal"]), "finish": rng.choice(["trick", "deal"])}
    options |= {"start": 4, "crow": 1}
    keeper = sit_down(tmp_path, players, rng.choice(languages()), **options)
    match = Match.start(players, stake=1000, options=Options(**options))
    while not match.outcome:
        match, counts = play_a_deal(match, rng)
        keeper.type(counts_text(counts))
    if isinstance(keeper.page.ask, Choose) and not keeper.page.sheet:
        keeper.type(NAMES[match.outcome.winner])
    if isinstance(keeper.page.ask, Number):
        keeper.type("5")
    assert sheet(saved(tmp_path).current.match) == sheet(match)


def test_undo_goes_back_deal_by_deal_and_match_by_match(tmp_path):
    shutil.copy(SAMPLES / "table-1.yaml", tmp_path / "table.yaml")
    keeper = come_back(tmp_path).type("", "undo")
    assert "Taken back: deal 1 of match 2, with - 2 3." in keeper.type("nonsense").text
    assert keeper.type("undo").page.title == "Max wins the match"
    assert standing(keeper.type("undo")) == ["1 2 7", "2 2 2"]
    assert Command.UNDO not in keeper.type("undo").page.commands
    assert saved(tmp_path).current.match.scores == (4, 4, 4)


def test_a_sheet_in_format_1_opens_under_its_own_rules(tmp_path):
    (tmp_path / "table.yaml").write_text(SAMPLE, "utf-16", newline="\r\n")
    keeper = come_back(tmp_path).type("", "3 2 0")
    assert "Jürgen crows: 3 points more." in keeper.text
    text = keeper.type("sheet").text
    assert "Deal 1, Ute deals: Ute sits out, Max takes 2, Jürgen takes 3." in text
    assert "Ute -10, Max +120, Jürgen -110" in text


def test_a_new_sheet_is_made_only_when_its_match_begins(tmp_path):
    sit_down(tmp_path).type("2 1 0 2")
    before = saved(tmp_path)
    keeper = come_back(tmp_path).type("2", "", "start")
    assert saved(tmp_path) == before
    keeper.type("")
    new, old = (kept.value for kept in new_tutor(tmp_path).store.evenings)
    assert (new.people, new.current.deals, old) == (before.people, (), before)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 3", "table.yaml:1: format 3 is newer"),
        ("Max,", "Ute,", "table.yaml:2: two players are called Ute"),
        ("3 2 0", "3 2 1", "table.yaml:9: that makes 6 tricks"),
        ("winner: 1", "winner: 2", "table.yaml:9: the order of the tricks decides"),
        ("2 3 -]", "2 3 -, 2 3 0]", "table.yaml:9: the match is over"),
    ],
)
def test_a_sheet_that_is_not_understood_is_reported_and_left(old, new, cause, tmp_path):
    (file := tmp_path / "table.yaml").write_text(damaged := SAMPLE.replace(old, new))
    keeper = come_back(tmp_path)
    assert cause in keeper.text
    assert standing(keeper.type("a b", "", "", "3 2"))[0] == "22 23"
    assert file.read_text() == damaged


def test_the_command_takes_names_stake_and_rules(tutor):
    flags = ("--stake", 5, "--set", "start=3", "--lang", "de")
    out = tutor("table", "Ute, Max", *flags, typed="\nMax\nhilfe\n3 1\n").out
    assert "Runde 1: Max gibt" in out
    assert "Ute: 3 Punkte, 2-mal Passen übrig. Max: 3 Punkte" in out
    assert "Max zahlt 10 an Ute (2 Punkte zu 5)." in out
    assert "keine Zahl" not in out
    assert "2 to 5 players, not 1" in tutor("table", "Ute").err


def test_the_sheet_survives_a_kill(tmp_path):
    command = [sys.executable, "-m", "hahn_tutor", "--lang", "en", "--data-dir", tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "table", "Ute", "Max"], text=True, **pipes) as process:
        print("\n\n3 2\n5 0", file=process.stdin, flush=True)
        assert any(line.startswith("Deal 3") for line in process.stdout)
        process.kill()
    assert standing(come_back(tmp_path).type(""))[0] == "17 28"


def test_another_match_may_be_declined_and_the_sheet_stays(tmp_path):
    keeper = sit_down(tmp_path, players=2, start=5).type("5 0")
    assert keeper.page.ask.question == "Another match?"
    assert keeper.type("no", "").page is None
    assert come_back(tmp_path).type("", "yes").page.ask.question == "Who deals first?"
