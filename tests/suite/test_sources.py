import os
from pathlib import Path

import pytest

from hahn_ref.suite.sources import read_cases
from hahn_ref.text.errors import InputError
from tests.script.samples import GOOD, changed, read

with_links = pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(name, case_id):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(changed("mine/first", case_id), "utf-8")


def ids(*paths):
    return [case.id for case in read_cases(map(Path, paths))]


def complaint(*paths):
    with pytest.raises(InputError) as error:
        ids(*paths)
    return str(error.value).replace(os.sep, "/")


def test_a_folder_is_read_in_order_and_to_any_depth():
    save("mine/b.yml", "second")
    save("mine/a/deep.yaml", "first")
    save("mine/c.YAML", "third")
    save("mine/notes.txt", "not-a-scenario")
    assert ids("mine") == ["first", "second", "third"]


def test_hidden_files_are_passed_over_unless_they_are_named():
    save("mine/a.yaml", "seen")
    save("mine/._a.yaml", "copy")
    save("mine/.drafts/b.yaml", "draft")
    assert ids("mine") == ["seen"]
    assert ids("mine/.drafts", "mine/._a.yaml") == ["draft", "copy"]


def test_a_file_that_is_named_twice_is_read_once():
    save("mine/a.yaml", "once")
    assert ids("mine", "mine/../mine/a.yaml") == ["once"]


@with_links
def test_a_linked_folder_is_read_and_a_circle_of_them_ends():
    save("mine/a.yaml", "here")
    save("elsewhere/b.yaml", "there")
    Path("mine/more").symlink_to("../elsewhere")
    Path("elsewhere/back").symlink_to("../mine")
    assert ids("mine") == ["here", "there"]


@with_links
@pytest.mark.parametrize("target", ["gone.yaml", "link.yaml"])
def test_a_link_that_leads_nowhere_is_not_passed_over(target):
    Path("link.yaml").symlink_to(target)
    assert complaint(".").startswith("link.yaml: cannot be read: ")


def test_a_locked_folder_is_not_passed_over(monkeypatch):
    save("mine/a.yaml", "open")
    save("mine/locked/b.yaml", "shut")
    iterdir = Path.iterdir

    def locking(folder):  # chmod would not stop an administrator
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied", str(folder))
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", locking)
    assert complaint("mine") == "mine/locked: cannot be read: Permission denied"


def test_an_id_used_twice_names_both_places():
    save("a.yaml", "same")
    save("b.yaml", "same")
    assert complaint(".") == "b.yaml:1: the id 'same' is already used at a.yaml:1"


def test_a_misspelt_path_gets_the_nearest():
    save("mine/tricks.yaml", "one")
    assert complaint("mine/trick.yaml") == (
        "mine/trick.yaml: no such file or folder; did you mean mine/tricks.yaml?"
    )


def test_paths_without_scenarios():
    Path("empty").mkdir()
    Path("blank.yaml").write_text("# nothing yet\n---\n")
    Path("engine.js").touch()
    assert complaint("empty") == "empty: holds no .yaml or .feature file"
    assert complaint("blank.yaml") == "blank.yaml: holds no scenario"
    assert complaint("engine.js").endswith("an engine's command goes after --")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_from_windows_reads_the_same_down_to_its_lines(encoding):
    text = changed("JC 6D", "J♣ 6♦")
    Path("mine.yaml").write_text(text, encoding, newline="\r\n")
    (case,) = read_cases([Path("mine.yaml")])
    assert [case] == read(GOOD)
