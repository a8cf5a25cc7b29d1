"""The menu, the offer of a match, and the words on a player's screen."""

import re

import pytest

from hahn_ref.game import OPTION_VALUES, STANDARD, Options, Pass
from hahn_ref.words import catalogue, languages
from hahn_tutor.activities.home import home
from hahn_tutor.activities.matches import set_up_match
from hahn_tutor.pages.page import Choose, Reply
from hahn_tutor.screen.window import Window
from hahn_tutor.typed import TerminalVoice
from tests.tutor.learner import Learner, driving, latest, new_tutor

OLD_SETTINGS = "format: 1\nname: Ute\noptions: {pass: card, finish: trick}\nhouse: {}\n"
ALL_OTHER = Options(start=9, crow=3).changed({name: it[1] for name, it in OPTION_VALUES.items()})


def at(activity, folder, **tutor):
    tutor = new_tutor(folder, **tutor)
    return Learner(tutor, activity(tutor))


def labels(learner):
    return [option.label for option in learner.page.ask.options]


def rules_played(folder):
    return latest(new_tutor(folder).store.matches).terms.options


def test_the_menu_has_six_entries_and_the_rest_is_one_step_away(tmp_path):
    learner = at(home, tmp_path)
    six = ["Start learning", "Learn", "Play a match", "Puzzles", "Keep score", "Rules"]
    assert labels(learner) == six
    assert labels(learner.type("2"))[1:] == ["Lessons", "Drills", "Review", "Progress"]
    assert learner.type("back", "settings").page.title == "Settings"
    assert labels(learner.type("back", "sprache", "deutsch"))[-1] == "Regeln"


def test_going_on_is_with_an_unfinished_match_and_the_course_is_still_there(tmp_path):
    learner = at(home, tmp_path).type("play", "", "back")
    assert (labels(learner)[0], len(labels(learner))) == ("Resume your match", 6)
    assert labels(learner.type("learn"))[0] == "Start learning"


def test_between_deals_the_menu_names_the_deal_that_comes(tmp_path):
    learner = at(home, tmp_path).type("play", "full")
    learner.until(lambda _: latest(new_tutor(tmp_path).store.matches).match.phase == "deal")
    assert at(home, tmp_path).page.ask.options[0].detail == "in deal 2"


def test_the_rules_can_be_read_whole_as_ones_own_table_plays_them(tmp_path):
    text = at(home, tmp_path, reading=ALL_OTHER).type("rules", "").text
    assert "Everyone starts with 9 points" in text
    assert "pass and sit out the deal" in text


def test_a_first_match_is_short_and_the_next_is_like_the_last(tmp_path):
    learner = at(set_up_match, tmp_path)
    lengths = ["Short: about 2 deals", "Medium: about 8 deals", "Full: about 16 deals"]
    assert labels(learner)[:3] == lengths
    assert learner.type("").view.scores == (5, 5, 5)
    at(set_up_match, tmp_path).type("medium", "start")
    assert at(set_up_match, tmp_path).page.ask.suggested == 1


def test_no_length_is_claimed_for_rules_that_were_not_measured(tmp_path):
    learner = at(set_up_match, tmp_path, reading=ALL_OTHER)
    assert labels(learner)[learner.page.ask.suggested] == "Your own: from 9 points"
    assert "about" not in " ".join(labels(learner))


def test_in_the_offer_the_pass_follows_the_table_until_it_is_chosen(tmp_path):
    learner = at(set_up_match, tmp_path)
    assert labels(learner.type("players"))[-1] == "A pass: sits out the deal"
    assert labels(learner.type("players", "players"))[-1] == "A pass: skips one trick"
    assert labels(learner.type("a pass", "players"))[-1] == "A pass: sits out the deal"


@pytest.mark.parametrize("players", [4, 5])
def test_a_large_table_sits_out_and_is_told_so(players, tutor, tmp_path):
    out = tutor("play", "--players", players).out
    assert "Instead of exchanging, a player may sit out the deal." in out
    assert rules_played(tmp_path / "hahn") == Options(pass_="deal")


def test_a_flag_says_otherwise(tutor, tmp_path):
    assert "may never end" in tutor("play", "--players", 4, "--set", "pass=card", typed="2\n").out
    assert rules_played(tmp_path / "hahn") == STANDARD


@pytest.mark.parametrize(("answer", "meaning"), [("", "deal"), ("2", "card")])
def test_old_settings_get_the_offer_of_the_default(answer, meaning, tutor, tmp_path):
    (folder := tmp_path / "hahn").mkdir()
    (folder / "settings.yaml").write_text(OLD_SETTINGS)
    assert "from now on" in tutor("play", "--players", 4, typed=f"{answer}\n").out
    assert rules_played(folder).pass_ == meaning
    declined = "format: 2\nname: Ute\noptions: {pass: card}\nendless: true\n"
    after = "{format: 2, name: Ute}\n" if meaning == "deal" else declined
    assert (folder / "settings.yaml").read_text() == after


def test_whoever_declines_is_not_asked_again(tutor, tmp_path):
    (folder := tmp_path / "hahn").mkdir()
    (folder / "settings.yaml").write_text(OLD_SETTINGS)
    assert "do not ask again" in tutor("play", "--players", 4, typed="2\n").out
    assert "may never end" not in tutor("play", "--players", 5, typed="2\n").out
    game = latest(new_tutor(folder).store.matches)
    assert (game.terms.players, game.terms.options) == (5, STANDARD)
    out = tutor("table", *"ABCD").out
    assert "from now on" not in out
    assert "may never end" in out  # a remark on the terms, and no question


def test_they_get_it_at_a_real_table_too(tutor, tmp_path):
    (folder := tmp_path / "hahn").mkdir()
    (folder / "settings.yaml").write_text(OLD_SETTINGS)
    out = tutor("table", *"ABCD", typed="\n\n\n3 2 - 0\n").out
    assert "from now on" in out
    assert "Deal 2" in out
    assert new_tutor(folder).settings.rules == {}


def test_the_passes_come_back_only_when_the_last_trick_is_gone(tmp_path):
    def passing(moves):
        return next((move for move in moves if isinstance(move, Pass)), moves[0])

    learner = at(set_up_match, tmp_path).type("full")
    learner.until(lambda _: len(learner.view.finished) == 5, passing)
    used = sum(Pass(0) in trick.moves for trick in learner.view.finished)
    assert (used, learner.driver.page.table.chairs[-1].passes_left) == (2, 0)
    assert learner.to_next_move().driver.page.table.chairs[-1].passes_left == 2


def window_on(folder, size, *keys):
    tutor = new_tutor(folder)
    window = Window(driving(tutor, home(tutor)), TerminalVoice.of("en"), *size)
    for key in keys:
        window.press(key)
    return window


def test_a_wrong_discard_is_followed_by_a_fresh_try(tmp_path):
    window = window_on(tmp_path, (80, 24), "enter", "enter", "1", "enter", "1", "3", "enter")
    assert window.controls.page.step == (2, 19)


def test_a_narrow_screen_says_what_its_short_scores_mean(tmp_path):
    window = window_on(tmp_path, (40, 24), "3", "enter", "enter")
    while window.driver.has_work:
        window.work()
    assert "p passes left" in "".join(text for line in window.lines() for _, text in line)


def texts_on(page):
    yield from (page.title, page.ask.question, *(note.text for note in page.notes))
    for option in getattr(page.ask, "options", ()):
        yield from (option.label, option.detail)
    if page.table:
        yield from page.table.spoken


FLAG = re.compile(r"\w=\w|(?<![\w-])--[a-z]|`")


@pytest.mark.parametrize("lang", languages())
def test_no_text_of_the_tutor_has_the_syntax_of_a_flag(lang):
    files = catalogue.topics(lang).items()
    topics = [name for name, file in files if file.parent.name in ("tutor", "lessons", "coach")]
    keys = [key for name in topics for key in catalogue.topic(lang, name)]
    found = {key for key in keys if FLAG.search(catalogue.text(lang, key))}
    assert found == {"tutor.leaving.sheet-file", "tutor.leaving.match-file"}  # said to the shell


@pytest.mark.parametrize("reading", [STANDARD, ALL_OTHER], ids=["standard", "all-other"])
@pytest.mark.parametrize("lang", languages())
def test_no_page_has_the_syntax_of_a_flag(lang, reading, tmp_path):
    pages = []

    def visit(*lines, entries=False, then=()):
        folder = tmp_path / str(len(pages))
        learner = at(home, folder, lang=lang, reading=reading).type(*lines)
        for place in range(len(learner.page.ask.options)) if entries else ():
            learner.send(Reply(chosen=(place,)))
            learner.type(*then)
        pages.extend(learner.worded)
        return learner

    visit("6", entries=True, then=[""])  # the rules
    visit("2", "2", entries=True, then=["back"])  # each lesson's first page
    visit("2", "5", entries=True, then=["rule", "", "?", "?", "back"])  # a drill on each rule
    for place in range(2, 13):
        visit("settings", "4", str(place))
    visit("5", "A, B, C, D", "4", "4", "back", "1", "", "", "rule", "", "1 1 1 2")  # an evening
    visit("4", "", "rule")  # a puzzle
    match = visit("3", "1", "x", "z", "back").until(lambda at: isinstance(at.page.ask, Choose))
    pages += match.worded

    assert len(pages) > 300
    assert {text for page in pages for text in texts_on(page) if FLAG.search(text)} == set()
