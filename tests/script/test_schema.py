"""The schema for editors says what the reader does, as far as a schema can."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import hahn_ref.suite
from hahn_ref.game import DECK, OPTION_VALUES, Rule
from hahn_ref.game.fields import FIELDS, SHAPES
from hahn_ref.script.case import ID_PATTERN
from hahn_ref.script.scenario_reader import FORMAT
from hahn_ref.script.scenario_writer import scenario_file_text
from hahn_ref.suite.sources import built_in_folder
from hahn_ref.text.errors import InputError
from hahn_ref.text.yaml_tree import Node
from hahn_ref.words import CardStyle, Voice, languages
from tests.script.samples import (
    FORMAT_1,
    GOOD,
    OF_FORM,
    OF_SENSE,
    SPELLINGS,
    changed,
    read,
)

SCHEMA_FILE = Path(hahn_ref.suite.__file__).with_name("scenario.schema.json")
SCHEMA = json.loads(SCHEMA_FILE.read_text("utf-8"))
DEFINITIONS = SCHEMA["definitions"]
VALIDATOR = Draft7Validator(SCHEMA)
BUILT_IN = sorted(built_in_folder("scenarios").glob("*.yaml"))


def complaints(text):
    documents = filter(None, yaml.load_all(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    return [error.message for document in documents for error in VALIDATOR.iter_errors(document)]


def objects():
    """The parts of the schema that list keys."""
    parts = [SCHEMA, SCHEMA["properties"]["requires"], *DEFINITIONS.values()]
    return [part for part in parts if "properties" in part]


def test_it_is_a_schema():
    Draft7Validator.check_schema(SCHEMA)


def test_every_key_is_described():
    for part in objects():
        for key, value in part["properties"].items():
            target = DEFINITIONS[value["$ref"].split("/")[-1]] if "$ref" in value else value
            assert target.get("description"), key


@pytest.mark.parametrize("file", [*BUILT_IN, FORMAT_1], ids=lambda file: file.name)
def test_scenarios_satisfy_it(file):
    assert complaints(file.read_text("utf-8")) == []


@pytest.mark.parametrize("file", BUILT_IN, ids=lambda file: file.name)
def test_each_built_in_document_points_an_editor_to_it(file):
    link = "# yaml-language-server: $schema=../hahn_ref/suite/scenario.schema.json"
    assert (file.parent / link.partition("=")[2]).resolve() == SCHEMA_FILE.resolve()
    for document in file.read_text("utf-8").split("\n---\n")[1:]:
        assert document.startswith(link), "an editor needs that line after every ---"


def test_a_file_that_we_write_points_an_editor_to_it():
    [case] = read(GOOD)
    assert scenario_file_text(case).startswith(
        f"# yaml-language-server: $schema={SCHEMA_FILE.as_uri()}\n"
    )


def test_a_key_without_a_value_is_taken_by_both_or_by_neither():
    def is_read(text):
        try:
            return bool(read(text))
        except InputError:
            return False

    for key in SCHEMA["properties"]:
        text = yaml.safe_dump(yaml.safe_load(GOOD) | {key: None}).replace(": null", ":")
        assert is_read(text) == (not complaints(text)), key


def test_it_has_the_readers_keys(monkeypatch):
    known = set()
    fields = Node.fields

    def noting_keys(node, required=(), optional=(), kind="key"):
        known.add(frozenset({*required, *optional}))
        return fields(node, required, optional, kind)

    monkeypatch.setattr(Node, "fields", noting_keys)
    read(GOOD)
    assert {frozenset(part["properties"]) for part in objects()} == known
    assert all(part["additionalProperties"] is False for part in objects())


def test_it_has_the_readers_words():
    keys, state = SCHEMA["properties"], DEFINITIONS["expect"]["properties"]
    options = keys["requires"]["properties"]
    assert {option: tuple(values["enum"]) for option, values in options.items()} == OPTION_VALUES
    assert DEFINITIONS["rule"]["enum"] == list(Rule)
    assert (list(state), state["phase"]["enum"]) == (list(SHAPES), list(FIELDS))
    assert (keys["id"]["pattern"], keys["format"]["const"]) == (f"^{ID_PATTERN}$", FORMAT)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("symbols", [True, False])
def test_it_takes_cards_as_hahn_shows_them(lang, symbols):
    cards = Voice(lang, CardStyle.SYMBOLS if symbols else CardStyle.LETTERS).run(DECK)
    assert complaints(changed("legal: KC", f"legal: {cards}")) == []
    assert complaints(changed("play: JC", f"trick: {cards}")) == []


@pytest.mark.parametrize(("old", "new"), SPELLINGS)
def test_it_takes_the_spellings_that_the_reader_takes(old, new):
    assert complaints(changed(old, new)) == []


@pytest.mark.parametrize("mistake", OF_FORM, ids=lambda mistake: mistake.cause)
def test_it_shows_a_mistake_of_form(mistake):
    assert complaints(mistake.text)


def test_it_leaves_the_rest_to_the_reader():
    for mistake in OF_SENSE:
        assert complaints(mistake.text) == []
        with pytest.raises(InputError):
            read(mistake.text)
