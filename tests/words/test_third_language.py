"""A language is one folder of data: add one to a copy of the package, and Hahn speaks it.

The made-up language is English in Cyrillic letters, with Russian's three plurals. So a word in
Latin letters is one that did not come from its folder. It has its own form, ending and key.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import ascii_letters

import pytest
import yaml

import hahn_ref
from hahn_ref.game import STANDARD, Rule
from hahn_ref.words.voice import BLANK

LETTERS = "абцдефгхийклмнопщрстувшжыз"
CYRILLIC = str.maketrans(ascii_letters, LETTERS + LETTERS.upper())
PLURALS = r"(\d*[02-9])?1 (\d*[02-9])?[2-4] .*"
ENDING, WHY_KEY = "ище", "ў"


def made_up(english):
    return english.translate(CYRILLIC)


FEATURE = f"""# language: eo
Trajto: Mia
@mine/case @exchange
Scenaro: Mia
Donitaĵo {made_up("Anna and Boris sit at the table")}
Se {made_up("the cards are dealt")}
Kaj {made_up("Anna exchanges two cards")}
Do {made_up("the stock holds 24 cards")}
"""


def translated(entry):
    if isinstance(entry, dict):
        return {key: translated(value) for key, value in entry.items()}
    return re.sub(rf"{BLANK.pattern}|[^{{]+", translated_part, entry)


def translated_part(part):
    if not part["name"]:
        return made_up(part[0])
    if "|" not in (forms := part["kind"] or ""):
        return part[0]
    forms += f"|{forms.split('|')[1]}es"  # the third plural, which a person never takes
    return part[0].replace(f":{part['kind']}", f":{made_up(forms)}")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home, package = tmp_path_factory.mktemp("third-language"), Path(hahn_ref.__file__).parent
    for folder in (package, package.parent / "features", package.parent / "scenarios"):
        shutil.copytree(folder, home / folder.name)
    new = shutil.copytree(home / "hahn_ref/words/en", home / "hahn_ref/words/xx")
    for file in new.rglob("*.yaml"):
        texts = translated(yaml.load(file.read_text("utf-8"), yaml.BaseLoader))
        if file.stem == "language":
            texts["plurals"] = PLURALS
        if file.stem == "cards":
            names = {rank: name + ENDING for rank, name in texts["rank-name"].items()}
            texts["forms"] = {"big": {"rank-name": names}}
        if file.stem == "spelling":
            texts["keyboard"] = f"{WHY_KEY}=w"
        if file.stem == "search":
            texts["endings"] = ENDING
        if file.stem == "explain":
            texts = json.loads(json.dumps(texts).replace("{held:cards}", "{held:cards/big}"))
        file.write_text(yaml.safe_dump(texts, allow_unicode=True, sort_keys=False), "utf-8")
    twin = shutil.copytree(new, new.with_name("eo"))  # a code for which Gherkin has keywords
    about = (twin / "language.yaml").read_text("utf-8")
    (twin / "language.yaml").write_text(about.replace(made_up("English"), made_up("Twin")), "utf-8")
    (home / "mine.feature").write_text(FEATURE, "utf-8")

    def run(command, *typed, **variables):
        return subprocess.run(
            [sys.executable, "-m", *command.split()],
            input="".join(f"{line}\n" for line in typed),
            cwd=home,
            env=os.environ | {"PYTHONUTF8": "1", "LANGUAGE": ""} | variables,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=False,
        ).stdout

    return run


def latin_words(text):
    """But for keys to press, and what no language changes: paths, ids, settings, S13."""
    words = set(re.findall(r"[A-Za-z][\w/=.-]*\w", text))
    return {word for word in words if not re.search(r"[/=\d]", word)} - {*Rule, *STANDARD.as_dict()}


def test_the_rules_speak_it(run):
    said = run("hahn_ref rules --lang xx") + run("hahn_ref rules must-beat --lang xx")
    assert made_up("A table seats at least two players") in said
    assert made_up("7♠ is too low") in said  # in an example
    assert not latin_words(said)


def test_features_can_be_written_in_it(run):
    [case] = json.loads(run("hahn_ref check mine.feature --json -"))["cases"]
    assert case["status"] == "passed"


def test_explain_speaks_it(run):
    said = run("hahn_ref explain --lang xx --trump S --hand 8H,QH,AC --trick 10H")
    assert made_up("8♥ is too low") in said
    assert not latin_words(said)


def test_a_lesson_speaks_it_and_understands_it(run):
    typed = "8h", made_up("hint"), made_up("why"), "", made_up("queen of hearts")
    said = run("hahn_tutor --lang xx --data-dir lesson lesson beating", *typed)
    assert made_up("Lesson 4: Going higher") in said
    assert made_up("Not allowed. The 8 of hearts is too low") in said
    assert made_up("Right! The queen of hearts follows suit") in said
    assert made_up("Anna: 25 pointses, 0 trickses, 2 passes left.") in said
    assert made_up("Stock: 21 card.") in said
    assert not latin_words(said)


def test_its_own_form_is_printed_and_read_and_its_own_key_works(run):
    queen = made_up("queen") + ENDING + made_up(" of hearts")
    said = run("hahn_tutor --lang xx --data-dir form lesson beating", "8h", WHY_KEY, "", queen)
    assert queen in said
    assert made_up("Right! The queen of hearts follows suit") in said
    assert said == run("hahn_tutor --lang xx --data-dir key lesson beating", "8h", "w", "", "qh")


def test_a_rule_is_found_by_a_form_of_its_name(run):
    name = made_up("ruff")
    said = run(f"hahn_ref rules {name}{ENDING} --lang xx")
    assert "must-trump" in said
    assert said == run("hahn_ref rules must-trump --lang xx")


def test_the_coach_speaks_it(run):
    said = run(
        "hahn_tutor --lang xx --data-dir coach --seed 5 play",
        made_up("coach") + "\n" + made_up("more"),
    )
    assert made_up("The coach's advice") in said
    assert made_up("risk of crowing") in said
    assert not latin_words(said)


def test_the_locale_chooses_it_and_the_menu_reaches_it(run):
    names = ("English", "Deutsch", made_up("English"))
    said = run("hahn_tutor --data-dir menu", *(f"n\n{name}" for name in names), LANGUAGE="xx_XX")
    titles = [line for line in said.splitlines() if line.startswith(("Hahn:", made_up("Hahn:")))]
    english = "Hahn: learn the card game"
    assert titles == [made_up(english), english, "Hahn: das Kartenspiel lernen", made_up(english)]
