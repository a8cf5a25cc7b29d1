"""Nothing that a user made is lost. The points are worked out from the rules."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st

from hahn_ref.game import Rule
from hahn_tutor import disk
from hahn_tutor.activities import matches
from hahn_tutor.activities.home import home
from hahn_tutor.activities.score_keeping import keep_score
from hahn_tutor.pages.names import parse_name
from hahn_tutor.pages.page import Command
from hahn_tutor.store.saved_evening import parse_evening
from hahn_tutor.store.saved_match import parse_match
from hahn_tutor.store.settings import Settings
from hahn_tutor.teaching.game import Game, Terms
from tests.tutor.activities.test_score_keeping import come_back, sit_down, standing
from tests.tutor.learner import Learner, new_tutor
from tests.tutor.screen.test_sheet import enter
from tests.tutor.screen.test_window import Screen, a_match
from tests.tutor.store.test_store import SAMPLES


def sheets(path):
    return {
        (kept.value.people, kept.value.current.match.scores)
        for kept in new_tutor(path).store.evenings
    }


def play(path, seed):
    tutor = new_tutor(path)
    return Learner(tutor, matches.new_match(tutor, Terms(seed)))


def at_the_tricks(path, names="Ute Max Jo"):
    return enter(Screen(path, keep_score), names, "", "1")


@pytest.fixture
def held_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "PATIENCE_SECONDS", 0.01)
    return FileLock(tmp_path / disk.LOCK)


def test_a_new_table_keeps_the_old_sheet_which_opens_again(tutor):
    tutor("table", "Anna", "Boris", "Clara", typed="\n\n3 2 0\n1 1 3\n")
    tutor("table", "Ute", "Max", "Jo", typed="2\n\n\n5 0 0\n")
    out = tutor("table", typed="3\n").out
    assert "The last score sheet: Ute, Max and Jo" in out
    assert "3: Anna, Boris, Clara (" in out
    assert "Anna: 21 points, 2 passes left. Boris: 22 points, 2 passes left. Clara: 27" in out


def test_two_tutors_in_an_empty_folder_keep_two_tables(tmp_path):
    first, second = come_back(tmp_path), come_back(tmp_path)
    first.type("Anna Boris", "", "", "3 2", "3 2")
    second.type("Ute Max", "", "", "1 4")
    assert first.type("3 2").page.sheet.names == ("Anna", "Boris")
    assert sheets(tmp_path) == {(("Anna", "Boris"), (16, 19)), (("Ute", "Max"), (24, 21))}


def test_tables_that_begin_at_the_same_moment_each_get_a_file(tmp_path):
    keepers = [come_back(tmp_path).type(f"A{n} B", "") for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda keeper: keeper.type("", "3 2"), keepers))
    assert sheets(tmp_path) == {((f"A{n}", "B"), (22, 23)) for n in range(6)}


def test_two_tutors_on_one_sheet_lose_no_entry_and_count_none_twice(tmp_path):
    first, second = sit_down(tmp_path, 2), come_back(tmp_path).type("")
    first.type("3 2")
    assert "table-2.yaml. Both are kept." in second.type("1 4").text
    first.type("3 2")
    second.type("1 4")
    assert sheets(tmp_path) == {(("Ute", "Max"), (19, 21)), (("Ute", "Max"), (23, 17))}


def test_a_sheet_beside_a_damaged_one_is_saved(tmp_path):
    keeper = sit_down(tmp_path, 2)
    (tmp_path / "table.yaml").write_text("half an edit: [")
    keeper.type("3 2")
    assert (tmp_path / "table.yaml").read_text() == "half an edit: ["
    assert sheets(tmp_path) == {(("Ute", "Max"), (22, 23))}


def test_an_unfinished_match_is_kept_beside_a_new_one_and_the_menu_has_both(tmp_path):
    hand = play(tmp_path, 1).view.hand
    other = play(tmp_path, 2).type("2").view.hand
    for choice, expected in (("1", other), ("2", hand)):
        tutor = new_tutor(tmp_path)
        assert Learner(tutor, home(tutor)).type("resume", choice).view.hand == expected


def test_two_tutors_in_one_match_keep_both_ways_on(tmp_path):
    first, second = play(tmp_path, 1), play(tmp_path, 1).type("1")
    hands = {first.type("1").view.hand, second.type("1 2").view.hand}
    assert len(hands) == 2
    assert {kept.value.match.view(0).hand for kept in new_tutor(tmp_path).store.matches} == hands


def test_what_is_taken_back_is_put_back_even_in_a_later_run(tmp_path):
    shutil.copy(SAMPLES / "table-1.yaml", tmp_path / "table.yaml")
    [whole] = new_tutor(tmp_path).store.evenings
    come_back(tmp_path).type("", *["undo"] * 4)
    keeper = come_back(tmp_path).type("", "redo")
    assert "Put back: deal 1 of match 1, with 3 2 0." in keeper.text
    assert keeper.type("redo").page.title == "Max wins the match"
    assert Command.REDO not in keeper.type("redo", "redo").page.commands
    assert [kept.value for kept in new_tutor(tmp_path).store.evenings] == [whole.value]


def test_a_new_entry_takes_the_place_of_what_was_taken_back(tmp_path):
    keeper = sit_down(tmp_path, 2).type("3 2", "undo", "2 3")
    assert Command.REDO not in keeper.page.commands
    assert standing(keeper)[0] == "23 22"


def test_a_move_that_is_taken_back_is_put_back(tmp_path):
    learner = play(tmp_path, 1).type("1 2").to_next_move()
    view, text = learner.view, (tmp_path / "match.yaml").read_text()
    assert learner.type("undo").view != view
    assert learner.type("redo").view == view
    assert (tmp_path / "match.yaml").read_text() == text
    assert Command.REDO not in learner.type("undo", "1").page.commands


@pytest.mark.parametrize("line", ["Ute 3 Max 2 Jo 0", "Quin 5", "Max", "Dora", "Zoe", "Rudi"])
def test_a_line_at_the_tricks_is_no_key(line, tmp_path):
    screen = enter(at_the_tricks(tmp_path), "3 2 0", line)
    assert screen.driver.is_open
    assert "is not a number of tricks" in screen.text
    assert sheets(tmp_path) == {(("Ute", "Max", "Jo"), (22, 23, 30))}


def test_a_key_at_the_tricks_says_what_enter_will_do(tmp_path):
    screen = enter(at_the_tricks(tmp_path), "3 2 0").press("u")
    assert "> u Enter undo" in screen.text
    assert "Taken back" in screen.press("enter").text
    assert "Put back" in enter(screen, "i").text


@pytest.mark.parametrize("name", ["Max", "Quin", "Q", "M", "L", "Ende", "Back", "Look"])
def test_any_name_can_be_typed_as_the_dealers(name, tmp_path, tutor):
    screen = enter(Screen(tmp_path / "screen", keep_score), f"Jo {name}", "", name)
    assert screen.page.title == f"Deal 1: {name} deals"
    assert f"Deal 1: {name} deals" in tutor("table", "Jo", name, typed=f"\n{name}\n").out


@pytest.mark.parametrize("name", ["Q", "L", "Ende", "Back", "Hand", "Help"])
def test_any_name_can_be_the_learners(name, tmp_path, tutor):
    assert "/back (/m)" in tutor("settings", typed=f"1\n{name}\n1\n/back\n").out
    assert new_tutor(tmp_path / "hahn").settings.name == name


@pytest.mark.parametrize("text", ["u", "undo\n", "q", "Ute 3\nu\n"])
def test_pasted_text_is_no_command(text, tmp_path):
    screen = enter(at_the_tricks(tmp_path), "3 2 0")
    screen.window.paste(text)
    assert "is not a number of tricks" in screen.press("enter").text
    assert "Taken back" in enter(screen, "u").text

    screen = Screen(tmp_path, a_match()).press("0", "enter")
    page = screen.page
    screen.window.paste(text)
    assert screen.page is page


def test_a_pasted_row_of_cells_is_read_as_typed(tmp_path):
    screen = at_the_tricks(tmp_path)
    screen.window.paste("3\t2\u00a00\r\n")
    assert "22 23 30" in screen.press("enter").text


def test_an_unsaved_sheet_says_so_on_every_page_until_it_is_saved(tmp_path, held_lock):
    tutor = new_tutor(tmp_path)
    keeper = Learner(tutor, home(tutor)).type("keep score", "Ute Max", "", "")
    with held_lock:
        for line in ("3 2", "sheet", "", "nonsense", "back", "keep score", "", "1 4"):
            assert "NOT SAVED" in keeper.type(line).text
        assert ".lock: waiting for another program" in keeper.text
    assert "NOT SAVED" not in keeper.type("sheet").text
    assert sheets(tmp_path) == {(("Ute", "Max"), (21, 19))}


def test_an_unsaved_match_says_so_and_is_printed_on_leaving(tmp_path, tutor, held_lock):
    with held_lock:
        ran = tutor("--data-dir", tmp_path, "play", "--seed", 1, typed="1\nrule\n")
    assert all("NOT SAVED" in page for page in ran.out.split("> ")[:-1])
    assert ran.status == 2
    assert parse_match(ran.out[ran.out.index("format: 1") :], "").terms.seed == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it has no ulimit")
def test_on_a_full_disk_the_sheet_is_printed_on_leaving(tmp_path):
    tutor = [sys.executable, "-m", "hahn_tutor", "--lang", "en", "--data-dir", tmp_path]
    command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *tutor, "table", "Ute", "Max"]
    ran = subprocess.run(command, input="\n\n3 2\n1 4\n", capture_output=True, text=True)
    assert ran.returncode == 2
    assert "table.yaml: cannot be written" in ran.stderr
    assert ran.stdout.count("NOT SAVED") == 3
    assert "This is how it stands.\nUte: 21 points" in ran.stdout
    assert parse_evening(ran.stdout[ran.stdout.index("format: 2") :], "").current.match.scores == (
        21,
        19,
    )


def test_answers_that_could_not_be_saved_are_added_to_another_tutors(tmp_path, held_lock):
    one, other = new_tutor(tmp_path), new_tutor(tmp_path)
    with held_lock:
        one.record_answer(Rule.CROW, is_right=True)
    other.record_answer(Rule.CROW, is_right=True)
    one.store.save_again()
    assert other.progress.rule(Rule.CROW).right == 2


def test_a_saved_scenario_and_its_log_take_a_number_that_neither_has(tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs/match-1.jsonl").write_text("mine")
    game = Game.begin(Terms(1))
    places = new_tutor(tmp_path).store.export(game.after(game.next_deal()))
    assert places == (
        str(tmp_path / "scenarios/match-2.yaml"),
        str(tmp_path / "logs/match-2.jsonl"),
    )
    assert (tmp_path / "logs/match-1.jsonl").read_text() == "mine"


def test_names_are_saved_as_plain_utf_8(tmp_path):
    come_back(tmp_path).type("Маша, Jürgen, 李", "", "")
    assert "players: [Маша, Jürgen, 李]" in (tmp_path / "table.yaml").read_text("utf-8")


@settings(max_examples=60)
@given(name=st.text(st.characters(categories=["Lu", "Lo", "So"]), min_size=1, max_size=3))
def test_a_short_name_in_any_script_reads_back(name, tmp_path_factory):
    path = tmp_path_factory.mktemp("names")
    new_tutor(path).remember(lambda _: Settings(name))
    assert new_tutor(path).settings.name == parse_name(name)
