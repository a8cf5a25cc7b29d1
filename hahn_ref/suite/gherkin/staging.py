"""From a scenario to a Case.

The script is walked through on a match of the reference, but only to learn the cards that the
builder chose. Whether a When or a Then is true is left to the engine under test.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from hahn_ref.game import (
    STANDARD,
    TABLE_SIZES,
    Deal,
    Exchange,
    Options,
    Phase,
    Play,
    Rule,
    Step,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Attempt, Case, Line
from hahn_ref.suite.gherkin.language import Keyword
from hahn_ref.suite.gherkin.opening import opening
from hahn_ref.suite.gherkin.outlines import Scenario
from hahn_ref.suite.gherkin.story import Later, Story, Table
from hahn_ref.suite.gherkin.telling import placed, story_of
from hahn_ref.text.errors import InputError


def case_of(scenario: Scenario, house: Mapping[str, int]) -> Case:
    story = story_of(scenario)
    reading = STANDARD.changed({**story.requires, **house})
    setup = _setup(story, reading.start)
    try:
        script = () if story.setup_refused else tuple(_script(story, setup, reading))
    except InputError as error:
        raise placed(error, story, scenario) from None
    return Case(
        id=scenario.id,
        title=scenario.title,
        rules=scenario.tags.rules,
        source=scenario.tags.source,
        setup=setup,
        script=script,
        requires=story.requires,
        setup_refused=story.setup_refused,
        place=scenario.place,
        lang=scenario.language.code,
        names=tuple(story.names),
        staged_for=None if house else partial(case_of, scenario),
    )


def _setup(story: Story, start: int) -> Setup:
    seats = range(len(story.names))
    if story.setup_refused and (story.script or story.deal_line):
        line = story.script[0].line if story.script else story.deal_line
        raise story.error("nothing can happen in a match that may not begin", line)
    if len(seats) not in TABLE_SIZES and not story.setup_refused:
        example = story.language.example(Keyword.THEN, "no_match")
        raise story.error(
            f"Hahn is for 2 to 5 players, not {len(seats)}; to test that, say {example}",
            story.stated["who sits at the table"],
        )
    scores = tuple(story.scores.get(seat, start) for seat in seats)
    passes = tuple(story.passes.get(seat, 0) for seat in seats)
    return Setup(
        len(seats),
        story.dealer,
        story.stake,
        scores if story.scores else None,
        passes if story.passes else None,
    )


def _script(story: Story, setup: Setup, reading: Options) -> Iterator[Line]:
    table = Table(setup.start(reading))
    for attempt in opening(story):
        if rule := _try(attempt, table):
            why = "the match is over by then" if rule is Rule.PHASE else f"it breaks '{rule}'"
            raise story.error(f"this cannot come about: {why}", attempt.line)
        yield attempt
    for entry in story.script:
        story.line = entry.line or story.line
        for line in entry.lines(table) if isinstance(entry, Later) else [entry]:
            if table.restock and isinstance(line, Attempt) and not line.refused:
                line = line._replace(step=_with_the_restock(story, line.step, table))
            if isinstance(line, Attempt) and (rule := _try(line, table)):
                _check_refusal(story, line, rule, table)
            yield line._replace(line=story.line)


def _with_the_restock(story: Story, step: Step, table: Table) -> Step:
    if not isinstance(step, Exchange) or not table.match.restock_for(step):
        raise story.error("the discards are shuffled only for an exchange that needs them")
    restock, table.restock = table.restock, ()
    return replace(step, restock=restock)


def _try(attempt: Attempt, table: Table) -> Rule | None:
    """The rule that the step breaks. If none, it is taken, unless it is meant to be refused."""
    moment = Moment.of(table.match, attempt.step)
    if moment.refused:
        return moment.verdict.rule
    if not attempt.refused:
        table.match, table.last = moment.after, moment
    return None


def _check_refusal(story: Story, attempt: Attempt, broken: Rule, table: Table) -> None:
    """A step must not be refused for a reason that the scenario's author overlooked."""
    step, match = attempt.step, table.match
    if isinstance(step, Deal) or broken is attempt.refused:
        return
    if not table.last:
        raise story.error(f"no cards have been dealt; add {story.given('just_dealt')}")
    if broken is Rule.OWN_CARD:
        missing = " ".join(match.why(step).binding)
        raise story.error(f"{story.names[step.seat]} does not hold {missing}")
    breaks_a_duty = isinstance(step, Play) and match.phase is Phase.PLAY and match.turn == step.seat
    if breaks_a_duty and step.seat not in story.whole_hands and not attempt.refused:
        raise story.lacks_whole_hand(step.seat)
