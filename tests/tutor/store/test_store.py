import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from hahn_ref.game import STANDARD, Options, Rule
from hahn_ref.text.errors import InputError
from hahn_tutor.activities import matches
from hahn_tutor.activities.home import home
from hahn_tutor.disk import LOCK, data_folder
from hahn_tutor.pages.page import Tone
from hahn_tutor.store.progress import (
    LessonRecord,
    Progress,
    PuzzleName,
    PuzzleRecord,
    RuleRecord,
    parse_progress,
    progress_text,
)
from hahn_tutor.store.saved_evening import evening_text, parse_evening
from hahn_tutor.store.saved_match import match_text, parse_match
from hahn_tutor.store.settings import parse_settings_file, settings_text
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.teaching.lesson import course
from hahn_tutor.work import finished
from tests.tutor.learner import Learner, latest, new_tutor

SAMPLES = Path(__file__).parents[1] / "samples"
PROGRESS = (SAMPLES / "progress-1.yaml").read_text("utf-8")
PROGRESS_2 = (SAMPLES / "progress-2.yaml").read_text("utf-8")
MATCH = (SAMPLES / "match-1.yaml").read_text("utf-8")


def test_progress_in_format_1_opens(tmp_path):
    shutil.copy(SAMPLES / "progress-1.yaml", tmp_path / "progress.yaml")
    tutor = new_tutor(tmp_path)
    assert tutor.progress.lesson("trumps") == LessonRecord(2, frozenset({0}), finished=False)
    assert tutor.progress.rule(Rule.MUST_BEAT) == RuleRecord(right=1, wrong=2, streak=1)
    assert Learner(tutor, home(tutor)).type("").page.step == (3, 4)


def test_progress_in_format_1_is_written_as_format_2_and_loses_nothing(tmp_path):
    shutil.copy(SAMPLES / "progress-1.yaml", tmp_path / "progress.yaml")
    name = PuzzleName(7, "easy", STANDARD)
    new_tutor(tmp_path).store.progress.update(lambda old: old.with_puzzle(name, True))
    written = yaml.safe_load((tmp_path / "progress.yaml").read_text())
    puzzles = {"streak": 1, "solved": {"easy": [7]}, "missed": []}
    assert written == {**yaml.safe_load(PROGRESS), "format": 2, "puzzles": puzzles}


def test_progress_in_format_2_opens_and_reads_back():
    progress = parse_progress(PROGRESS_2, "")
    missed = {
        PuzzleName(9, "easy", STANDARD): 0,
        PuzzleName(3, "hard", Options(pass_="deal", crow=10)): 2,
    }
    assert progress.puzzles == PuzzleRecord({"easy": {4, 7}, "fiendish": {1}}, missed, streak=1)
    assert parse_progress(progress_text(progress), "") == progress


def test_a_match_in_format_1_opens_and_plays_on(tmp_path):
    shutil.copy(SAMPLES / "match-1.yaml", tmp_path / "match.yaml")
    tutor = new_tutor(tmp_path)
    [kept] = matches.unfinished_matches(tutor)
    game = kept.value
    assert game.terms == Terms(42, 2, 5, Options(pass_="deal", start=10))
    assert game.match.scores == (5, 9)  # a walkover for the learner, and then one trick for Anna
    assert Learner(tutor, matches.resume(tutor, kept)).view.hand == ("9C", "JC", "KC", "6D")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_open_after_an_editor_has_saved_them(encoding, tmp_path):
    (tmp_path / "progress.yaml").write_text(PROGRESS, encoding, newline="\r\n")
    (tmp_path / "match.yaml").write_text(MATCH, encoding, newline="\r\n")
    tutor = new_tutor(tmp_path)
    assert tutor.progress == parse_progress(PROGRESS, "")
    assert latest(tutor.store.matches) == parse_match(MATCH, "")


counts = st.integers(0, 10**9)
names = st.sampled_from(["tricks", "must-beat", "no", "010", "from: a later release"])
lesson_records = st.builds(LessonRecord, counts, st.frozensets(counts), st.booleans())
rule_records = st.builds(RuleRecord, counts, counts, counts)


@settings(max_examples=40)
@given(
    st.builds(
        Progress, st.dictionaries(names, lesson_records), st.dictionaries(names, rule_records)
    )
)
def test_progress_reads_back_as_it_was_written(progress):
    assert parse_progress(progress_text(progress), "") == progress


@settings(max_examples=25)
@given(counts, st.integers(2, 5), st.integers(0, 60), st.sampled_from(["card", "deal"]))
def test_a_match_reads_back_as_it_was_written(seed, players, steps, passing):
    options = Options(pass_=passing, start=4, crow=seed % 7, short_stock="reshuffle")
    game = Game.begin(Terms(seed, players, options=options, level="random"))
    while len(game.history) < steps and not game.is_over:
        game = game.after(
            game.next_deal() if game.match.turn is None else finished(game.opponents_move())
        )
    assert parse_match(match_text(game), "") == game


SPLINTERS = [
    "",
    "-1",
    "0",
    "9" * 20,
    "[]",
    "{}",
    "x",
    "\n",
    ": ",
    "AS",
    "pass",
    "keep",
    "+",
    "*a",
    "---\n",
]


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        length = draw(st.sampled_from([0, 1, 2, 3, 10, 1000]))
        splinter = draw(st.sampled_from(SPLINTERS) | st.text(max_size=4))
        text = text[:start] + splinter + text[start + length :]
    return text


@pytest.mark.parametrize(
    ("parse", "show", "sample"),
    [
        (parse_progress, progress_text, PROGRESS),
        (parse_progress, progress_text, PROGRESS_2),
        (parse_match, match_text, MATCH),
        (parse_settings_file, settings_text, (SAMPLES / "settings-1.yaml").read_text("utf-8")),
        (parse_evening, evening_text, (SAMPLES / "table-1.yaml").read_text("utf-8")),
        (parse_evening, evening_text, (SAMPLES / "table-2.yaml").read_text("utf-8")),
    ],
    ids=["progress", "progress-2", "match", "settings", "table-1", "table-2"],
)
@settings(max_examples=300)
@given(data=st.data())
def test_a_damaged_file_gives_a_result_or_an_error_that_names_it(parse, show, sample, data):
    text, place = data.draw(damaged(sample) | st.text()), None
    try:
        value = parse(text, "mine.yaml")
        for flaw in getattr(value, "flaws", ()):
            raise flaw
    except InputError as error:
        place = error.place.file
    assert place == "mine.yaml" or parse(show(value), "") == value


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xff\xfe\x00", "is not utf-16 text"),
        (b"format: 1\nlessons: [", "not valid YAML"),
        (b"format: 9\nsomething: new\n", "format 9 is newer"),
    ],
)
@pytest.mark.parametrize("name", ["progress.yaml", "match.yaml"])
def test_a_damaged_or_newer_file_is_reported_once_and_kept(name, content, cause, tmp_path):
    (tmp_path / name).write_bytes(content)
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, home(tutor)).type("learn", "lessons", "1", "QS", *["back"] * 3)
    learner.type("play", "", "none")
    [warning] = [n for page in learner.pages for n in page.notes if n.tone is Tone.WARNING]
    assert name in warning.text
    assert cause in warning.text
    assert (tmp_path / name).read_bytes() == content
    assert tutor.progress.lesson("tricks").solved == {1}


def test_where_nothing_can_be_written_the_tutor_warns_and_goes_on(tmp_path):
    (tmp_path / "file").touch()  # unlike permissions, this stops root too
    tutor = new_tutor(tmp_path / "file" / "hahn")
    learner = Learner(tutor, home(tutor)).type("learn", "lessons", "1", "QS")
    assert "cannot be written" in learner.text
    assert "cannot be written" not in learner.type("back").text
    assert tutor.progress.lesson("tricks").solved == {1}


def test_two_tutors_at_once_lose_nothing(tmp_path):
    one, other = new_tutor(tmp_path), new_tutor(tmp_path)
    for tutor in (one, other, one):
        tutor.record_answer(Rule.CROW, is_right=True)
    assert other.progress.rule(Rule.CROW).right == 3
    assert {path.name for path in tmp_path.iterdir()} - {LOCK} == {"progress.yaml"}


@pytest.mark.parametrize(
    ("platform", "parts"),
    [
        (Unix, ".local/share"),
        (MacOS, "Library/Application Support"),
        (Windows, "AppData/Local"),
    ],
)
def test_the_data_folder_is_the_systems_own(platform, parts, monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "PlatformDirs", platform)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(
        "platformdirs.windows.get_win_folder",
        {"CSIDL_LOCAL_APPDATA": str(tmp_path / "AppData" / "Local")}.get,
    )
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert data_folder() == tmp_path / parts / "hahn"
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "chosen"))
    assert data_folder() == tmp_path / "chosen" / "hahn"


def test_two_tutors_at_once_lose_none_of_each_others_answers(tmp_path):
    def answer(rule):
        tutor = new_tutor(tmp_path / "shared")
        for _ in range(20):
            tutor.record_answer(rule, True)

    with ThreadPoolExecutor() as pool:
        list(pool.map(answer, [Rule.CROW, Rule.TURN]))
    records = new_tutor(tmp_path / "shared").progress.rules.values()
    assert [record.right for record in records] == [20, 20]


@pytest.mark.parametrize(
    ("step", "solved", "goes_on_at", "still_solved"),
    [
        (3, [0], "lead", {"exchange"}),
        (9, [7, 8], "overtrump", {"trump-ace", "highest-trump"}),
        (12, [9, 10, 11], "throw", {"pass", "overtrump", "trumped"}),
        (13, [12], "stock", {"throw"}),
    ],
)
def test_a_course_begun_in_format_1_skips_no_step(step, solved, goes_on_at, still_solved):
    lessons = {"course": {"step": step, "solved": solved, "finished": False}}
    text = yaml.safe_dump({"format": 1, "lessons": lessons, "rules": {}})
    progress = parse_progress(text, "progress.yaml")
    record = progress.lesson("course")
    names = [each.key.removeprefix("course.") for each in course().steps]
    assert names[record.step] == goes_on_at
    assert {names[place] for place in record.solved} == still_solved
    assert parse_progress(progress_text(progress), "progress.yaml") == progress
