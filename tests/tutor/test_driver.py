"""The boundary, as a front end meets it that has only JSON, and no disk, thread or catalogue."""

import json
import subprocess
import sys
from contextlib import nullcontext
from datetime import datetime
from fnmatch import fnmatch
from random import Random

import pytest

from hahn_ref.game import Options, Rule
from hahn_ref.words import languages
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.driver import Driver
from hahn_tutor.pages.page import Choose, Page, PickCards, Reply, Wait
from hahn_tutor.pages.portable import from_json, to_json
from hahn_tutor.store.store import Store
from hahn_tutor.teaching.drills import DRILLS
from hahn_tutor.typed import understand
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Worker
from tools.course_length import ANSWERS

each_language = pytest.mark.parametrize("lang", languages())


class MemoryFolder(dict):
    place, has, read, write = str, dict.__contains__, dict.get, dict.__setitem__
    locked = nullcontext

    def dates(self, pattern):
        return {name: datetime(2000, 1, 1) for name in self if fnmatch(name, pattern)}


class Browser:
    """Every page and reply goes through JSON. Work is stepped one slice at a time."""

    def __init__(self, route, lang="en", folder=None, **options):
        self.folder = MemoryFolder() if folder is None else folder
        voice = TutorVoice(lang, reading=Options(**options))
        self.driver = Driver(Tutor(voice, Store(self.folder), Worker(seconds=0), Random(1)))
        self.driver.open(route)
        self.pages = []
        self.look()

    def look(self):
        while True:
            self.page = from_json(Page, to_json(self.driver.page))
            assert self.page == self.driver.page
            self.pages.append(self.page)
            if not isinstance(self.page.ask, Wait):
                return self
            waiting = self.driver.page
            while self.driver.page is waiting:
                self.driver.step()

    def send(self, **fields):
        self.driver.send(from_json(Reply, json.dumps(fields)))
        return self.look()

    def type(self, line):
        reply = understand(line, self.page, self.driver.tutor.voice)
        assert from_json(Reply, to_json(reply)) == reply
        return self.send(**json.loads(to_json(reply)))

    def play_on(self):
        if isinstance(self.page.ask, PickCards):
            return self.send(cards=(self.page.table.playable or [])[:1])
        return self.send(chosen=[0]) if isinstance(self.page.ask, Choose) else self.send()

    @property
    def text(self):
        return " ".join(note.text for note in self.page.notes)


@each_language
def test_the_course_goes_through_json(lang):
    browser = Browser("course", lang)
    for answer in ANSWERS[1:]:
        browser.type(answer)
    assert {(page.route, page.lang) for page in browser.pages} == {("course", lang)}
    assert "finished: true" in browser.folder["progress.yaml"]


@each_language
def test_a_match_is_played_from_its_pages_alone(lang):
    browser = Browser("play/2?seed=7&level=search", lang, start=3)
    while not isinstance(browser.page.ask, Choose):
        browser.play_on()
    assert min(chair.points for chair in browser.page.table.chairs) == 0
    taken = [page.table for page in browser.pages if page.table.taken_by is not None]
    assert len(taken) >= 3
    for table in taken:
        assert [chair.seat for chair in table.chairs if chair.winning] == [table.taken_by]
    assert not any(chair.hand for page in browser.pages for chair in page.table.chairs)
    assert any(isinstance(page.ask, Wait) for page in browser.pages)
    assert browser.send(command="grade").page.notes


@each_language
def test_a_puzzle_goes_through_json(lang):
    browser = Browser("puzzle/easy/1", lang)
    assert browser.page.table.hand == ("AD", "6S", "JS")
    while browser.page.route == "puzzle/easy/1":
        if isinstance(browser.page.ask, PickCards):
            browser.send(command="hint" if "hint" in browser.page.commands else "solution")
        else:
            browser.send()
    assert browser.page.route == "puzzle/easy/2"


@each_language
def test_an_evening_is_kept_without_a_typed_line(lang):
    browser = Browser("table", lang, start=5).send(names=["Smith, J", "back", "李"])
    browser.send(chosen=[2]).send(number=1000).send(chosen=[0]).send(chosen=[0])
    assert browser.page.ask.names == ("Smith, J", "back", "李")
    browser.send(counts=[{"tricks": 3}, {"tricks": 2, "passes": 1}, {}])
    assert browser.page.sheet.standing[0].cells == ["2", "3", "10"]
    turn = {"trump": "H", "trick": ["9S", "QS"], "hand": ["10S", "KS"]}
    browser.send(command="dispute").send(turn=turn)
    assert browser.page.route == "dispute/3/H/9S-QS/10S-KS?start=5"
    assert (browser.page.notes[2].tone, browser.page.notes[2].rule) == ("refused", Rule.MUST_BEAT)
    assert " 100 " in browser.send().send(counts=[{"tricks": 2}, {}, {}]).text


@pytest.mark.parametrize(
    "route",
    [
        *["", "course", "lesson", "lesson/beating", "drill/crow", "review", "progress", "play"],
        *["rules", "rules/must-beat", "settings", "table", "puzzle", "puzzle/easy/1?pass=deal"],
        *["dispute/3", "dispute/3/H/-", "dispute/3/H/-/AH-7S?ace_lead=first_trick"],
    ],
)
def test_a_route_opens_the_page_that_has_it(route):
    browser = Browser(route)
    assert browser.page.route == route
    assert browser.page.is_front == (route == "")


def test_a_match_and_a_sheet_are_taken_up_again_by_their_routes():
    match, table = Browser("play/3").play_on(), Browser("table/Ute/Max").play_on().play_on()
    table.send(counts=[{"tricks": 3}, {"tricks": 2}])
    assert Browser(table.page.route, folder=table.folder).page.sheet == table.page.sheet
    assert Browser(match.page.route, folder=match.folder).page.table.hand == match.page.table.hand


def test_a_puzzles_route_means_the_same_under_any_settings():
    assert Browser("puzzle/easy/1", pass_="deal").page.table == Browser("puzzle/easy/1").page.table


@pytest.mark.parametrize(
    "route",
    [
        *["nowhere", "lesson/99", "puzzle/easy/x", "puzzle/easy/" + "9" * 5000, "puzzle/odd/1"],
        *["match/none.yaml", "sheet/none.yaml", "dispute/9", "dispute/3/H/2C", "table/Ute"],
        *["puzzle/easy/1?pass=no", "play/3?level=%1b", "\x1b[2J?self=1&name=2"],
    ],
    ids=lambda route: ascii(route[:24]),
)
def test_a_bad_route_gets_a_plain_message_and_then_the_menu(route):
    browser = Browser(route)
    assert browser.page.title == "This link leads nowhere"
    assert browser.text.isprintable()
    assert browser.send().page.is_front


@pytest.mark.parametrize(
    ("route", "end"), [("lesson/trump", "'trumps'?"), ("nowhere", "'nowhere'.")]
)
def test_a_complaint_ends_with_one_mark(route, end):
    assert Browser(route).page.notes[-1].text.endswith(end)


@pytest.mark.parametrize(
    "fields",
    [{}, {"cards": ["QH", "8H"]}, {"cards": ["XX"]}, {"command": "undo"}, {"cards": 3}, {"x": 1}],
)
def test_a_reply_that_does_not_answer_the_page_changes_nothing(fields):
    browser = Browser("lesson/beating")
    with pytest.raises(ValueError, match=r"does not answer|is no "):
        browser.send(**fields)
    assert browser.send(cards=["QH"]).text.startswith("Right!")


def test_the_words_have_each_cards_face_and_every_button():
    words = json.loads(json.dumps(Browser("", "de").driver.words))
    assert words["cards"]["QS"] == {"rank": "D", "suit": "S", "text": "D♠", "spoken": "Pik-Dame"}
    assert (words["commands"]["back"], words["labels"]["pass"]) == ("Zurück", "Passen")


def test_the_driver_loads_nothing_that_a_browser_lacks():
    lacking = "prompt_toolkit filelock platformdirs chardet wcwidth threading subprocess fcntl"
    code = f"""
import sys
sys.modules.update(dict.fromkeys({lacking.split()}))  # so that importing them fails
import hahn_tutor.driver
del sys.modules["threading"]  # Python looks for it at exit
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")


@pytest.mark.parametrize("rule", DRILLS)
def test_every_drill_opens_by_the_id_of_its_rule(rule):
    assert Browser(f"drill/{rule}").page.route == f"drill/{rule}"
