"""A written case, made ready to be shown at one table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from hahn_ref.game import OPTION_VALUES
from hahn_ref.rule_pages.at_table import at_table, is_played_at
from hahn_ref.rule_pages.examples import place_of, title_of
from hahn_ref.rule_pages.parting import Parting, parting
from hahn_ref.rule_pages.scene import Scene, scene_of
from hahn_ref.rule_pages.standing import Row
from hahn_ref.rule_pages.story import story
from hahn_ref.script.case import Case, Entry
from hahn_ref.suite.provenance import scenario_of
from hahn_ref.text.errors import Place
from hahn_ref.text.notation import settings_of
from hahn_ref.words import ENGLISH, Voice


@dataclass(frozen=True)
class Exhibit:
    """A named check has no script, and so no more than its steps."""

    entry: Entry
    title: str
    place: Place
    steps: list[Row]  # if a feature has it, and its figures hold at this table
    is_in_a_feature: bool
    is_played_here: bool = True
    needs: Mapping[str, str] = field(default_factory=dict)
    scene: Scene | None = None
    story: list[Row] = field(default_factory=list)
    partings: Mapping[str, Parting] = field(default_factory=dict)  # by option


def exhibit(written: Entry, voice: Voice) -> Exhibit:
    entry = at_table(written, voice.reading) if isinstance(written, Case) else written
    shown = Exhibit(
        entry,
        title_of(entry, voice.lang) or voice("book.case", id=entry.id),
        place_of(entry, voice.lang),
        list(_steps(entry, voice.lang)),
        is_in_a_feature=bool(scenario_of(entry, ENGLISH)),
    )
    if not (isinstance(entry, Case) and isinstance(written, Case)):
        return shown
    here = settings_of(voice.reading)
    needs = {
        name: value
        for name, value in entry.requires.items()
        if name in written.requires or value != here[name]
    }
    # A case that does not name an option holds under both of its values.
    partings = {option: parting(entry, option) for option in needs if option in OPTION_VALUES}
    return replace(
        shown,
        is_played_here=is_played_at(entry, voice.reading),
        needs=needs,
        scene=scene_of(entry, voice),
        story=story(entry, voice),
        partings={option: found for option, found in partings.items() if found},
    )


def _steps(entry: Entry, lang: str) -> Iterator[Row]:
    if not (entry.title and (scenario := scenario_of(entry, lang))):
        return
    last = None
    for sentence in scenario.sentences:
        kind = "and" if sentence.keyword is last else sentence.keyword
        yield scenario.language.keyword(kind), sentence.text
        last = sentence.keyword
