import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hahn_ref.text import yaml_tree
from hahn_ref.text.errors import InputError
from hahn_ref.text.yaml_tree import MAX_ALIASED, MAX_DEPTH, parse_documents


@pytest.fixture(params=["libyaml", "pure Python"])
def _with_either_parser(request, monkeypatch):
    """PyYAML falls back on its own parser where it was built without libyaml."""
    if request.param == "pure Python":
        monkeypatch.setattr(yaml_tree, "_Loader", yaml.BaseLoader)


with_either_parser = pytest.mark.usefixtures("_with_either_parser")


def parse(text):
    (document,) = parse_documents(text, "f")
    return document


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(value) for key, value in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(plain, node.value))


def complaint(text):
    with pytest.raises(InputError) as error:
        parse_documents(text, "f")
    return str(error.value)


def test_values_stay_as_they_were_typed():
    words = ["no", "010", "1e3", "2024-13-45", "null", "0x_", "="]
    assert plain(parse(f"[{', '.join(words)}, !!python/name:os.getcwd x]")) == [*words, "x"]


def test_values_know_their_lines():
    first, second = parse_documents("a: 1\n---\n---\n# empty\n---\nb:\n  - x\n\n  - y\n", "f")
    assert (first.place.line, second.place.line) == (1, 6)
    assert [item.place.line for item in second.entries()["b"].items()] == [7, 9]


def test_an_alias_stands_for_its_anchor():
    assert plain(parse("a: &hand [6C, 7C]\nb: *hand")) == {"a": ["6C", "7C"], "b": ["6C", "7C"]}


@with_either_parser
@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("a: 1\nb: 2\nb: 3", "f:3: the key 'b'", "is already on line 2"),
        ("a: 1\nb: 2\na: 3", "f:3: the key 'a'", "put a line of --- between documents"),
        ("a:\n\t- 1", "f:2: not valid YAML", "indent with spaces, not tabs"),
        ("```yaml\na: 1\n```", "f:1: not valid YAML", "the ``` lines, which are Markdown's"),
        ("a: 1\nb: this: that", "f:2: not valid YAML", "put a text that holds ': ' in quotes"),
        ("a: [1,\n  2\nb: 3", "f:3: not valid YAML", "from line 1)"),
        ("a: 1\nb: \x1b", "f:2: the character U+001B", "is not allowed in YAML"),
        ("a: &hand 1\nb: *hnad", "f:2: unknown alias 'hnad'", "did you mean 'hand'?"),
        ("a: &one 1\n---\nb: *one", "f:3: unknown alias", "'one'"),
        ("a: &self [*self]", "f:1: unknown alias", "'self'"),
        ("[1, 2]: x", "f:1: a key must be a single value", "but is a list"),
        ('a: "\\UFFFFFFFF"', "f", ""),
    ],
)
def test_bad_yaml_gets_line_and_cause(text, start, end):
    assert complaint(text).startswith(start)
    assert complaint(text).endswith(end)


@pytest.mark.parametrize(("text", "number"), [("010", 10), ("-3", -3), ("'+7'", 7)])
def test_numbers_are_decimal(text, number):
    assert parse(text).number() == number


@pytest.mark.parametrize("text", ["1.0", "1_000", "0x10", "²", "٣", "9" * 5000, "[1]"])
def test_what_is_not_a_number(text):
    with pytest.raises(InputError, match="f:1: the document must be a "):
        parse(text).number()


def test_the_limit_on_depth():
    assert parse("[" * MAX_DEPTH + "x" + "]" * MAX_DEPTH).items()
    assert "limit of 20 levels" in complaint("[" * (MAX_DEPTH + 1) + "x" + "]" * (MAX_DEPTH + 1))


@pytest.fixture
def events_read(monkeypatch):
    """To tell that input is refused at once without timing anything."""
    events, parse_events = [], yaml.parse

    def counting(*arguments, **keywords):
        for event in parse_events(*arguments, **keywords):
            events.append(event)
            yield event

    monkeypatch.setattr(yaml, "parse", counting)
    return events


@with_either_parser
@pytest.mark.parametrize("opening", ["[", "{a: ", "- "])
def test_deep_nesting_is_refused_at_once(opening, events_read):
    assert complaint(opening * 200_000) == "f:1: nested deeper than the limit of 20 levels"
    assert len(events_read) < 50


BOMBS = {
    "lists of lists": "- &0 x\n"
    + "".join(f"- &{level + 1} [{f'*{level}, ' * 9}]\n" for level in range(15)),
    "one long text": f"- &text {'6C ' * 10_000}\n" + "- *text\n" * 10_000,
    "many documents": f"---\n- &text {'x' * (MAX_ALIASED // 10)}\n- *text\n" * 50,
}


@pytest.mark.parametrize("kind", BOMBS)
def test_an_alias_bomb_is_refused_at_once(kind, events_read):
    assert "aliases stand for more than the limit of 200,000 characters" in complaint(BOMBS[kind])
    assert len(events_read) < 100


def test_the_limit_on_values_is_for_each_document(monkeypatch):
    monkeypatch.setattr(yaml_tree, "MAX_VALUES", 4)
    assert len(parse_documents("[a, b, c]\n---\n[d, e, f]", "f")) == 2
    assert complaint("- a\n- b\n- c\n- d") == "f:4: the document is over the limit of 4 values"


WORDS = st.text(st.characters(codec="utf-8"), min_size=1, max_size=8)
TREES = st.recursive(
    WORDS, lambda tree: st.lists(tree) | st.dictionaries(WORDS, tree), max_leaves=8
)


@settings(max_examples=60)
@given(TREES, st.booleans())
def test_any_tree_of_text_reads_back(tree, flow):
    assert plain(parse(yaml.safe_dump(tree, default_flow_style=flow))) == tree


@settings(max_examples=300)
@given(st.text() | st.text("ab:-,[]{}&*!|>?#%'\"\\ \t\n\x85\ud800"))
def test_any_text_is_a_tree_or_a_clear_error(text):
    try:
        assert all(node.place.line >= 1 for node in parse_documents(text, "f"))
    except InputError as error:
        assert error.place.file == "f"  # noqa: PT017 (either outcome is right)
        assert str(error).isprintable()  # noqa: PT017
