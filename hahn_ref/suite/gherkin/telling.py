"""From the steps of a scenario to its story, with every step at fault reported."""

from hahn_ref.script.dice import Dice
from hahn_ref.suite.gherkin.language import Keyword
from hahn_ref.suite.gherkin.outlines import PLACEHOLDER, Scenario, Sentence
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.suite.gherkin.vocabulary import find, tell, unknown_phrase
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.mistakes import Mistakes


def story_of(scenario: Scenario) -> Story:
    file, requires = scenario.place.file, scenario.tags.requires
    story = Story(file, requires, Dice(scenario.id), scenario.language)
    with Mistakes() as mistakes:
        for sentence in scenario.sentences:
            story.line = sentence.line
            try:
                _tell(story, sentence, has_gaps=bool(mistakes) or not scenario.is_whole)
            except InputError as error:
                in_any_row = sentence.text == sentence.written or _is_unknown(story, sentence)
                mistakes.note(placed(error, story, None if in_any_row else scenario))
    return story


def placed(error: InputError, story: Story, scenario: Scenario | None) -> InputError:
    """At the step that is being read, and with the scenario's row if it has one."""
    row = f" (in the row on line {scenario.place.line})" if scenario and scenario.row else ""
    return InputError(error.cause + row, error.place or Place(story.file, story.line))


def _tell(story: Story, sentence: Sentence, *, has_gaps: bool) -> None:
    """With gaps in the story, nothing is blamed for what may only be missing."""
    keyword = sentence.keyword
    if not (found := find(story.language, keyword, sentence.text)):
        text = sentence.written if _is_unknown(story, sentence) else sentence.text
        raise unknown_phrase(story, keyword, text)
    if not story.names and found.meaning != "seating":
        if not has_gaps:
            example = story.given("seating", names="Anna, Boris")
            raise InputError(f"name the players first, as in {example}")
    elif has_gaps and keyword is Keyword.THEN:
        found.values(story)
    else:
        tell(story, keyword, found)


def _is_unknown(story: Story, sentence: Sentence) -> bool:
    """Whichever row fills it in, so that it is one mistake and not one for each row."""
    texts = sentence.text, PLACEHOLDER.sub("x", sentence.written)
    return not any(find(story.language, sentence.keyword, text) for text in texts)
