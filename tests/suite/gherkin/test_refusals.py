"""What the reader refuses: each with its line and its cause."""

import pytest

from hahn_ref.suite.gherkin.scenarios import MAX_CASES, MAX_STEPS
from hahn_ref.suite.gherkin.syntax import MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_LINES
from hahn_ref.text.errors import InputError, each_of
from tests.suite.gherkin.samples import GOOD, scenario

ROWS = "        | ten  | 10♠  |\n        | ace  | A♠   |\n"
EXAMPLES = "      Examples:\n        | case | high |\n" + ROWS
CHECKS = "      Then Boris may play only K♠\n      But Boris may not play 7♠ (must-beat)\n"
FIRST_GIVEN = "Given hearts are trumps\n      And Anna"

# What is changed in a good file, into what, and the line and cause of the error.
SLIPS = [
    ("<high> beats the six", "The king is owed", 17, "line 9 has the same name"),
    ("Scenario: The king is owed", "Scenario:", 9, "has no name"),
    ("    @mine/plain\n", "@mine/empty\nScenario: Empty\n@mine/plain\n", 9, "has no steps"),
    (CHECKS, "", 9, "checks nothing"),
    (FIRST_GIVEN, "Gven hearts are trumps\nGiven Anna", 10, "did you mean 'Given'?"),
    (FIRST_GIVEN, "Gievn hearts is trump\nGiven Anna", 10, "did you mean 'Given'?"),
    (FIRST_GIVEN, "given hearts are trumps\nGiven Anna", 10, "did you mean 'Given'?"),
    (FIRST_GIVEN, "hearts are trumps\nGiven Anna", 10, "has no Given, When or Then"),
    (FIRST_GIVEN, "And hearts are trumps\nAnd Anna", 10, "begin with Given, When or Then"),
    ("Then Boris may play", "Thn Boris may play", 13, "did you mean 'Then'?"),
    ("Background:", "Backgrund:", 2, "did you mean 'Background:'?"),
    ("Background:", "Background", 3, "this step is in no scenario"),
    ("@mine/plain\n    Scenario:", "\nScenaro:", 9, "did you mean 'Scenario:'?"),
    ("Scenario: The", "Scenaro: The", 9, "did you mean 'Scenario:'?"),
    ("Examples:", "Exmples:", 24, "did you mean 'Examples:'?"),
    ("Feature:", "Feture:", 1, "expected 'Feature:'"),
    ("    @mine/outline", "Feature: Another\n@mine/outline", 16, "is out of place"),
    ("  @must-beat\n", "Rule: Empty\n@must-beat\n", 5, "the Rule holds no scenario"),
    ("the table\n", "the table\nThen Anna has 25 points\n", 4, "only Givens"),
    (ROWS, "", 24, "no rows"),
    (EXAMPLES, "", 17, "the outline has no Examples"),
    ("      Examples:\n", "", 24, "no step takes a table; is 'Examples:' missing"),
    (CHECKS, CHECKS + '"""\nprose\n"""\n', 15, "no step takes a doc string"),
    (CHECKS, CHECKS + '"""\nprose\n', 29, "inside a doc string"),
    ("plays <high>", "plays <hihg>", 20, "unknown placeholder 'hihg'; did you mean 'high'?"),
    ("led 9♠", "led <lead>", 11, "unknown placeholder 'lead'"),
    ("plays <high>", "plays K♠", 25, "no step uses the column 'high'"),
    ("| case |", "| name |", 25, "need a column 'case'"),
    ("| ace  | A♠   |", "| ace  | A♠   | K♠", 27, "must end with '|'"),
    ("| ace  | A♠   |", "| ace  |", 27, "inconsistent cell count"),
    ("| ace  |", "| ten  |", 27, "'mine/outline/ten' is already used on line 26"),
    ("| ace  |", "|      |", 27, "the row has no name"),
    ("| ace  |", "| an ace |", 27, "the id 'mine/outline/an ace' must be"),
    ("| A♠   |", "| TS   |", 20, "write 10S or AS (in the row on line 27)"),
    ("@rank", "@rnak", 16, "unknown tag '@rnak'; did you mean '@rank'?"),
    ("@rank", "@must_beat", 16, "did you mean '@must-beat'?"),
    ("@rank", "@s13", 16, "did you mean '@S13'?"),
    ("@rank", "@S22", 16, "H1 to H5 and S1 to S21"),
    ("@rank", "@rulings", 16, "did you mean '@ruling'?"),
    ("@rank", "@pas=deal", 16, "did you mean '@pass=deal'?"),
    ("@rank", "@pass:deal", 16, "did you mean '@pass=deal'?"),
    ("@rank", "@cannot_beat", 16, "did you mean '@cannot_beat="),
    ("@rank", "@pass=cards", 16, "did you mean 'card'?"),
    ("@rank", "@pass=card @pass=deal", 16, "both card and deal"),
    ("@rank", "@mine/other", 16, "already has the id 'mine/outline'"),
    ("@rank", "@must beat", 16, "may not contain whitespace"),
    ("@must-beat\n", "@mine/rule\n", 5, "belongs on a scenario"),
    ("@must-beat\n", "\n", 9, "names no rule"),
    ("@mine/plain", "", 9, "has no id"),
    ("(must-beat)", "(must-baet)", 14, "did you mean 'must-beat'?"),
    (" (must-beat)", "", 14, "did you mean '{player} may not play {any_cards} ({rule})'"),
    ("Boris holds", "Borris holds", 12, "unknown player 'Borris'; did you mean 'Boris'?"),
    ("may play only", "can only play", 13, "did you mean '{player} may play only {cards}'"),
    ("hearts are trumps\n      And", "hearts are trump\nAnd", 10, "'{suit} are trumps'?"),
    ("Anna has led", "Anna leads", 11, "is a When step, not a Given"),
    ("But Boris", "Given Boris", 14, "a Given cannot follow a Then"),
    ("Anna, Boris and Clara sit at the table", "Anna is the dealer", 3, "name the players first"),
    ("Anna, Boris and Clara sit", "Anna, Boris and Anna sit", 3, "two players are called Anna"),
    ("Anna, Boris", "Anna, B, C, D, Boris", 3, "2 to 5 players, not 6"),
]
TWO_AT_ONCE = ["Gievn hearts is trump\nGiven Anna", "\nScenaro:", "@mine/rule\n"]

TRUMPS = "Given hearts are trumps; "
DEALT = "Given the cards have just been dealt; "
CHECK = "; Then Anna has 25 points"

# Steps from line 5 on, and the line and cause of the error.
CONTRADICTIONS = [
    (TRUMPS + "And clubs are trumps", 6, "the trump suit is already stated on line 5"),
    (TRUMPS + "And Anna has led 9♠; And Boris holds 9♠", 7, "9S is already stated on line 6"),
    (TRUMPS + "And Anna holds 9♠ 9♠", 6, "9S is there twice"),
    (TRUMPS + "And Anna holds 2♠", 6, "not in the deck"),
    (TRUMPS + "And Anna holds 6♠ 7♠ 8♠ 9♠ J♠ Q♠", 6, "at most 5 cards"),
    (TRUMPS + "And Anna holds 6♠ 7♠; And Boris holds 8♠", 7, "Boris holds 2 cards at this point"),
    (DEALT + "And Anna holds 6♠ 7♠", 6, "Anna's hand includes"),
    (TRUMPS + "And the dealer has turned up 7♠", 6, "not of the trump suit"),
    (TRUMPS + "And Boris has led 9♠", 6, "it is Anna's lead, not Boris's"),
    (TRUMPS + "And Boris is to lead", 6, "not Boris's lead in trick 1"),
    (TRUMPS + "And Anna has led 9♠; And Clara has played J♠", 7, "not in turn"),
    (
        TRUMPS + "And Anna has led 9♠; And Anna's hand includes A♥",
        6,
        "Anna may not play 9S from the hand given",
    ),
    (
        TRUMPS + "And Anna has led K♠; And Boris has played 7♠; And Boris's hand includes 6♥",
        7,
        "@cannot_beat=follow",
    ),
    ("Given Anna has led 9♠", 5, "say what is trumps"),
    ("Given it is trick 6", 5, "1 to 5, not 6"),
    ("Given it is trick 4; And the trick so far has gone to Anna", 6, "this is trick 2, not 4"),
    (DEALT + "And Anna is to lead", 6, "the exchange is still to come"),
    ("Given the scores before the deal are Anna 0", 5, "at least 1"),
    ("Given the scores before the deal are Anna 3, Anna 4", 5, "Anna is there twice"),
    ("Given the stake is -1 a point", 5, "not a whole number"),
    ("Given Boris has passed thrice in earlier deals", 5, "'thrice'"),
    (DEALT + "When Anna sits out", 6, "needs the tag @pass=deal"),
    ("Given Boris has passed in trick 1", 5, "needs the tag @pass=card"),
    (
        "Given the scores before the deal are Anna 1; When the tricks go to Anna and Boris",
        6,
        "the match is over by then",
    ),
    (TRUMPS + "And Anna holds 6♠; When the deal is played out", 7, "cannot state hands"),
    ("When the cards are dealt; And the deal is played out", 6, "straight after the Givens"),
    ("When the tricks go to Anna, Anna, Anna, Anna, Anna, Anna", 5, "only 5 tricks"),
    ("When Anna stands pat", 5, "no cards have been dealt"),
    ("When everyone stands pat", 5, "nobody is left to stand pat"),
    (DEALT + "When Anna exchanges 6 cards", 6, "only 5 cards"),
    (TRUMPS + "Then Anna may lead only 9♠", 6, "depends on Anna's whole hand"),
    (TRUMPS + "And Anna holds 6♠ 7♠; Then Anna may not lead 8♠ (ace-lead)", 7, "does not hold 8S"),
    (TRUMPS + "When Anna leads 9♠; Then Anna takes the trick", 7, "no trick has just been"),
    ("Then the match may not begin (players)", 6, "nothing can happen"),
]


def refusal(read, content):
    with pytest.raises(InputError) as raised:
        read(content)
    assert raised.value.place.file.endswith("mine.feature")
    return raised.value


@pytest.mark.parametrize(("old", "new", "line", "cause"), SLIPS, ids=[row[3] for row in SLIPS])
def test_a_slip_is_refused(read, old, new, line, cause):
    assert GOOD.count(old) == 1
    error = refusal(read, GOOD.replace(old, new))
    assert cause in error.cause
    assert error.place.line == line
    assert len(each_of(error)) == 1 + (new in TWO_AT_ONCE)


@pytest.mark.parametrize(
    ("steps", "line", "cause"), CONTRADICTIONS, ids=[row[2] for row in CONTRADICTIONS]
)
def test_a_scenario_that_cannot_be_played_is_refused(read, steps, line, cause):
    error = refusal(read, scenario(steps + CHECK))
    assert cause in error.cause
    assert error.place.line == line


@pytest.mark.parametrize("content", ["", "# only a comment\n", "Feature: Nothing\n"])
def test_a_file_without_a_scenario_is_refused(read, content):
    assert "holds no scenario" in refusal(read, content).cause


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (GOOD + "#" * MAX_CHARACTERS, "300,000 characters"),
        (GOOD + "\n" * MAX_LINES, "10,000 lines"),
        (GOOD + "#" * (MAX_LINE_LENGTH + 1), "1,000 characters"),
        (GOOD + "".join(f"| r{row} | A♠ |\n" for row in range(MAX_CASES)), "1,000 cases"),
        (scenario("Then Anna has 25 points; " * MAX_STEPS), "100 steps"),
        (GOOD.replace("plays <high>", "plays" + " <high>" * 99) + f"|x|{'A' * 20}|", "1,000 char"),
    ],
    ids=range(6),
)
def test_input_past_a_limit_is_refused(read, content, limit):
    assert limit in str(refusal(read, content))


def test_control_characters_do_not_reach_the_terminal(read):
    assert "\\x1b[2J" in str(refusal(read, GOOD.replace("Boris takes", "\x1b[2J")))
