"""From a scenario to a Case.

The script is walked through on a match of the reference, but only to learn the cards that the
builder chose. Whether a When or a Then is true is left to the engine under test.
"""

from collections.abc import Iterator
from random import Random

from hahn_ref.game import STANDARD, START_SCORE, TABLE_SIZES, Deal, Match, Play, Refused, Rule
from hahn_ref.protocol.messages import Setup
from hahn_ref.suite.case import Attempt, Case, Line
from hahn_ref.suite.gherkin.opening import opening
from hahn_ref.suite.gherkin.scenarios import Scenario
from hahn_ref.suite.gherkin.story import Later, Moment, Story
from hahn_ref.suite.gherkin.vocabulary import tell
from hahn_ref.text.errors import InputError, Place

_DUTIES = (
    Rule.ACE_LEAD,
    Rule.FOLLOW_SUIT,
    Rule.MUST_BEAT,
    Rule.MUST_TRUMP,
    Rule.OVERTRUMP,
    Rule.HIGHEST_TRUMP,
)


def case_of(scenario: Scenario) -> Case:
    story = Story(scenario.place.file, scenario.tags.requires, Random(scenario.id))
    try:
        for keyword, text, story.line in scenario.sentences:
            tell(story, keyword, text)
        setup = _setup(story)
        script = () if story.setup_refused else tuple(_Walk(story, setup).lines())
    except InputError as error:
        row = f" (in the row on line {scenario.place.line})" if scenario.row else ""
        raise InputError(error.cause + row, error.place or Place(story.file, story.line)) from None
    return Case(
        id=scenario.id,
        title=scenario.title,
        rules=scenario.tags.rules,
        setup=setup,
        script=script,
        requires=story.requires,
        setup_refused=story.setup_refused,
        place=scenario.place,
        names=tuple(story.names),
    )


def _setup(story: Story) -> Setup:
    seats = range(len(story.names))
    if story.setup_refused and (story.script or story.deal_line):
        line = story.script[0].line if story.script else story.deal_line
        raise story.error("nothing can happen in a match that may not begin", line)
    if len(seats) not in TABLE_SIZES and not story.setup_refused:
        raise story.error(
            f"Hahn is for 2 to 5 players, not {len(seats)}; "
            "to test that, say 'Then the match may not begin (players)'",
            story.stated["who sits at the table"],
        )
    scores = tuple(story.scores.get(seat, START_SCORE) for seat in seats)
    passes = tuple(story.passes.get(seat, 0) for seat in seats)
    return Setup(
        len(seats),
        story.dealer,
        story.stake,
        scores if story.scores else None,
        passes if story.passes else None,
    )


class _Walk:
    def __init__(self, story: Story, setup: Setup) -> None:
        self.story = story
        start = setup.start(STANDARD.changed(story.requires))
        self.moment = Moment(start, start)
        self.dealt = False

    def lines(self) -> Iterator[Line]:
        story = self.story
        for attempt in opening(story):
            if rule := self.refusal(attempt):
                why = "the match is over by then" if rule is Rule.PHASE else f"it breaks '{rule}'"
                raise story.error(f"this cannot come about: {why}", attempt.line)
            yield attempt
        for entry in story.script:
            story.line = entry.line or story.line
            for line in entry.lines(self.moment) if isinstance(entry, Later) else [entry]:
                if isinstance(line, Attempt):
                    self.check(line, self.refusal(line))
                yield line._replace(line=story.line)

    def refusal(self, attempt: Attempt) -> Rule | None:
        """Takes the step, unless it is meant to be refused, or is."""
        now: Match = self.moment.now
        try:
            after = now.apply(attempt.step)
        except Refused as refused:
            return refused.rule
        if not attempt.refused:
            self.moment = Moment(now, after)
            self.dealt |= isinstance(attempt.step, Deal)
        return None

    def check(self, attempt: Attempt, broken: Rule | None) -> None:
        """A step must not be refused for a reason that the scenario's author overlooked."""
        story, step = self.story, attempt.step
        if isinstance(step, Deal) or broken is attempt.refused:
            return
        name = story.names[step.seat]
        if not self.dealt:
            raise story.error(
                "no cards have been dealt; add 'Given the cards have just been dealt'"
            )
        if broken is Rule.OWN_CARD:
            missing = " ".join(self.moment.now.why(step).binding)
            raise story.error(f"{name} does not hold {missing}")
        left_open = step.seat not in story.whole_hands and not attempt.refused
        if broken in _DUTIES and left_open and isinstance(step, Play):
            raise story.error(f"this depends on {name}'s whole hand; add 'Given {name} holds ...'")
