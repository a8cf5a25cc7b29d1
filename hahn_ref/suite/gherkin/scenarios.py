"""A feature unfolded: Backgrounds put in, tags handed down, a scenario for each row of examples."""

from collections.abc import Iterator
from pathlib import Path

from hahn_ref.suite.gherkin.language import Keyword
from hahn_ref.suite.gherkin.outlines import Scenario, Sentence, rows_of, without_rows
from hahn_ref.suite.gherkin.syntax import Node, Source, line_of
from hahn_ref.suite.gherkin.tags import Tags
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import read_text
from hahn_ref.text.mistakes import Mistakes
from hahn_ref.text.safe import quoted

MAX_CASES = 1_000  # in one file
MAX_STEPS = 100  # in one scenario, with its Backgrounds

_KEYWORDS = {"Context": Keyword.GIVEN, "Action": Keyword.WHEN, "Outcome": Keyword.THEN}


def scenarios_in(path: Path, encoding: str | None = None) -> list[Scenario]:
    with Mistakes() as mistakes:
        return unfolded(path, encoding, mistakes)


def unfolded(path: Path, encoding: str | None, mistakes: Mistakes) -> list[Scenario]:
    """A scenario with a mistake is among them if it can be, so that its steps get read too."""
    source = Source(read_text(path, encoding), str(path))
    scenarios: list[Scenario] = []
    by_id: dict[str, Scenario] = {}
    for scenario in _Unfolding(source, mistakes).block(source.feature(mistakes), Tags(), ()):
        if (first := by_id.setdefault(scenario.id, scenario)) is not scenario and scenario.tags.id:
            cause = f"the id '{scenario.id}' is already used on line {first.place.line}"
            mistakes.note(InputError(cause, scenario.place))
        if len(scenarios) == MAX_CASES:
            raise InputError(f"over the limit of {MAX_CASES:,} cases in a file", scenario.place)
        scenarios.append(scenario)
    return scenarios


class _Unfolding:
    def __init__(self, source: Source, mistakes: Mistakes) -> None:
        self.source, self.mistakes = source, mistakes
        self.name_lines: dict[str, int] = {}

    def note(self, cause: str, node: Node) -> None:
        self.mistakes.note(self.source.error(cause, node))

    def word(self, kind: str) -> str:
        return self.source.language.keyword(kind)

    def block(self, node: Node, tags: Tags, background: tuple[Sentence, ...]) -> Iterator[Scenario]:
        """A Feature or a Rule."""
        tags = tags.and_those_of(node, self.source, self.mistakes)
        for child in node["children"]:
            with self.mistakes.noted():
                if "background" in child:
                    background += self.sentences(child["background"], only_givens=True)
                elif "rule" in child:
                    yield from self.block(child["rule"], tags, background)
                else:
                    yield from self.scenario(child["scenario"], tags, background)
        if all("background" in child for child in node["children"]):
            self.note(f"the {node['keyword']} holds no scenario", node)

    def sentences(self, node: Node, *, only_givens: bool = False) -> tuple[Sentence, ...]:
        """Less those that are out of order."""
        if not node["steps"]:
            raise self.source.error(f"the {node['keyword']} has no steps", node)
        if (first := node["steps"][0])["keywordType"] not in _KEYWORDS:
            found, wanted = first["keyword"].strip(), self.source.language.given_when_or_then
            self.note(f"begin with {wanted}, not {quoted(found)}", first)
        given, last = self.word(Keyword.GIVEN), Keyword.GIVEN
        sentences = []
        for step in node["steps"]:
            self.refuse_an_argument(step)
            keyword = _KEYWORDS.get(step["keywordType"], last)
            if only_givens and keyword is not Keyword.GIVEN:
                cause = (
                    f"a {node['keyword']} holds only {given}s, and this is a {self.word(keyword)}"
                )
                self.note(cause, step)
            elif keyword is Keyword.GIVEN and last is not Keyword.GIVEN:
                self.note(f"a {given} cannot follow a {self.word(last)}", step)
            else:
                sentences.append(Sentence(keyword, step["text"], line_of(step), step["text"]))
                last = keyword
        return tuple(sentences)

    def refuse_an_argument(self, step: Node) -> None:
        if "docString" in step:
            self.note("no step takes a doc string", step["docString"])
        if "dataTable" in step:
            cause = f"no step takes a table; is '{self.word('examples')}:' missing above it?"
            self.note(cause, step["dataTable"])

    def scenario(
        self, node: Node, tags: Tags, background: tuple[Sentence, ...]
    ) -> Iterator[Scenario]:
        tags = tags.and_those_of(node, self.source, self.mistakes)
        self.check_name_and_tags(node, tags)
        own = self.sentences(node)
        if len(background + own) > MAX_STEPS:
            raise self.source.error(f"over the limit of {MAX_STEPS} steps in a scenario", node)
        is_whole = len(own) == len(node["steps"])
        if is_whole and not any(sentence.keyword is Keyword.THEN for sentence in own):
            self.note(f"the scenario checks nothing; add a {self.word(Keyword.THEN)}", node)
        scenario = Scenario(
            id=tags.id or "unnamed",
            name=node["name"],
            title=node["name"],
            tags=tags,
            sentences=background + own,
            place=self.source.place(node),
            language=self.source.language,
            is_whole=is_whole,
        )
        for examples in node["examples"]:
            with self.mistakes.noted():
                yield from rows_of(scenario, examples, self.source, self.mistakes)
        if not node["examples"] and not any("dataTable" in step for step in node["steps"]):
            if node["keyword"] in self.source.language.keywords("scenarioOutline"):
                raise self.source.error(f"the outline has no {self.word('examples')}", node)
            yield without_rows(scenario, self.mistakes)

    def check_name_and_tags(self, node: Node, tags: Tags) -> None:
        if not node["name"]:
            self.note("the scenario has no name", node)
        elif (first := self.name_lines.setdefault(node["name"], line_of(node))) != line_of(node):
            self.note(f"the scenario on line {first} has the same name", node)
        if not tags.id:
            cause = "the scenario has no id; give it a tag with a slash, such as @mine/first-case"
            self.note(cause, node)
        if not tags.rules:
            cause = "the scenario names no rule; give it or its Rule a tag such as @must-beat"
            self.note(cause, node)
