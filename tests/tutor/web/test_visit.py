"""The tutor's side of a tab, with a dict for the browser's storage."""

import json
from pathlib import Path

import pytest

from hahn_tutor.store.progress import LessonRecord, RuleRecord, parse_progress
from hahn_tutor.web.visit import Visit

SAMPLES = Path(__file__).parents[1] / "samples"
SHEET = "format: 2\nentries:\n- {match: 1, players: [Ute, Max], dealer: 0, stake: 1}\n"


class Tab:
    """It takes turns as worker.js does."""

    def __init__(self, storage=None, route=""):
        self.storage = {} if storage is None else storage
        self.visit, self.is_refused = Visit("en", "http://127.0.0.1/"), False
        self.turn(kind="open", route=route)

    def turn(self, **request):
        self.visit.begin(json.dumps(self.storage))
        self.visit.handle(json.dumps(request))
        if not self.is_refused:
            self.storage.update(json.loads(self.visit.unstored()))
        message = json.loads(self.visit.end(not self.is_refused))
        if "page" in message:
            self.page = message["page"]
        return message

    def send(self, **reply):
        return self.turn(kind="send", reply=reply, ask=self.page["ask"]["id"])

    def load(self, data, name="download.yaml"):
        data = data.encode() if isinstance(data, str) else data
        return self.turn(kind="load", name=name, bytes=data.decode("latin-1"))["answer"]

    @property
    def texts(self):
        return {name: file["text"] for name, file in self.storage.items()}


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_file_of_the_terminal_is_loaded_under_its_own_name(sample):
    tab = Tab()
    assert tab.load(b"\xef\xbb\xbf" + sample.read_bytes().replace(b"\n", b"\r\n"))["isLoaded"]
    assert [*tab.texts] == [f"{sample.stem.rpartition('-')[0]}.yaml"]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "no progress, match"),
        (b"shopping: [milk]", "no progress, match"),
        (b"\x89PNG\r\n", "download.yaml:1"),
        (b"format: 9\nlessons: {}\nrules: {}", "download.yaml:1"),
        (b"format: 2\nname: Ute\nlevel: godlike", "download.yaml:3"),
        (SHEET.encode() + b"- {match: 1, deal: 1, count: many}", "download.yaml:4"),
        (b"#" * (4 * 1024 * 1024 + 1), "4 MiB"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_and_changes_nothing(data, said):
    tab = Tab()
    tab.load(SHEET)
    before = dict(tab.storage)
    answer = tab.load(data)
    assert not answer["isLoaded"]
    assert said in answer["text"]
    assert tab.storage == before


def test_a_loaded_file_costs_nothing_that_is_stored():
    tab, other = Tab(), SHEET.replace("Max", "Jo")
    for text in (SHEET, other, other, "format: 2\nname: Ute\n", "format: 2\nlanguage: de\n"):
        tab.load(text)
    assert tab.texts == {
        "table.yaml": SHEET,
        "tables/table-2.yaml": other,
        "settings.yaml": "format: 2\nlanguage: de\n",
        "settings-2.yaml": "format: 2\nname: Ute\n",
    }
    assert tab.page["lang"] == "de"


def test_loaded_progress_is_put_together_with_ones_own():
    tab = Tab()
    tab.load("""{format: 2, lessons: {tricks: {step: 0, solved: [1], finished: true}},
        puzzles: {streak: 2, solved: {easy: [4]}, missed: [{grade: easy, seed: 9, wait: 1}]},
        rules: {must-beat: {right: 5, wrong: 1, streak: 2}}}""")
    tab.load("""{format: 2, lessons: {tricks: {step: 3, solved: [2], finished: false}},
        puzzles: {streak: 1, solved: {easy: [7], hard: [1]}, missed: []},
        rules: {must-beat: {right: 1, wrong: 0, streak: 1}, pass: {right: 1, wrong: 0, streak: 1}}}
        """)
    progress = parse_progress(tab.texts["progress.yaml"], "")
    assert progress.lessons == {"tricks": LessonRecord(3, frozenset({1, 2}), True)}
    assert progress.puzzles.solved == {"easy": {4, 7}, "hard": {1}}
    assert (progress.puzzles.streak, [name.seed for name in progress.puzzles.missed]) == (2, [9])
    assert progress.rules == {"must-beat": RuleRecord(5, 1, 2), "pass": RuleRecord(1, 0, 1)}


def test_what_could_not_be_stored_does_not_overwrite_another_tab_later():
    first = Tab()
    first.load(SHEET)
    first.turn(kind="open", route="sheet/table.yaml")
    second = Tab(first.storage, "sheet/table.yaml")
    first.is_refused = True
    first.send(counts=[{"tricks": 4}, {"tricks": 1}])
    second.send(counts=[{"tricks": 2}, {"tricks": 3}])
    first.is_refused = False
    first.turn(kind="open", route="")
    assert "2 3" in first.texts["table.yaml"]
    assert "4 1" in first.texts["tables/table-2.yaml"]


def test_a_second_tap_answers_nothing():
    tab = Tab(route="rules")
    tap = {"kind": "send", "reply": {"chosen": [0]}, "ask": tab.page["ask"]["id"]}
    assert "page" in tab.turn(**tap)
    assert "page" not in tab.turn(**tap)


@pytest.mark.parametrize("reply", [{"chosen": [99]}, {"number": 1e30}, {"command": "undo"}])
def test_a_reply_that_does_not_fit_gets_the_same_page(reply):
    tab = Tab()
    menu = tab.page
    assert tab.send(**reply)["page"] == menu
    assert "quit" not in menu["commands"]
