"""What a good feature file becomes."""

import codecs

import pytest

from hahn_ref.game import Play, Rule
from hahn_ref.script.case import Attempt, Expect
from tests.suite.gherkin.samples import GOOD, results_of, scenario

TRICK = "Given hearts are trumps; And Anna has led 9♠; And Boris holds 7♠ K♠ 6♦ 7♦ 8♦"
DEALT = "Given the cards have just been dealt"
WON = (
    "Given the scores before the deal are Anna 1, Boris 9, Clara 14; "
    "When the tricks go to Boris, Clara, Boris, Clara and Anna"
)


def test_tags_names_and_lines_reach_the_cases(read):
    cases = read(GOOD)
    assert [(case.id, case.title, case.rules, case.place.line) for case in cases] == [
        ("mine/plain", "The king is owed", (Rule.MUST_BEAT,), 9),
        ("mine/outline/ten", "10♠ beats the six", (Rule.MUST_BEAT, Rule.RANK), 26),
        ("mine/outline/ace", "A♠ beats the six", (Rule.MUST_BEAT, Rule.RANK), 27),
    ]
    assert cases[0].script[-3:] == (
        Attempt(Play(0, "9S"), line=11),
        Expect({"turn": 1, "legal": ["KS"]}, line=13),
        Attempt(Play(1, "7S"), Rule.MUST_BEAT, line=14),
    )


def test_examples_may_require_an_option_of_their_own(read):
    cases = read(GOOD + "\n@finish=deal\nExamples:\n| case | high |\n| king | K♠ |\n")
    assert [case.requires for case in cases] == [{}, {}, {}, {"finish": "deal"}]


def test_the_deck_does_not_change_when_a_scenario_moves(read):
    def steps(case):
        return [line.step for line in case.script if isinstance(line, Attempt)]

    assert steps(read("# a comment\n\n" + GOOD)[1]) == steps(read(GOOD)[1])


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + GOOD.encode(),
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("\n", "\r"),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-16-be"),
        GOOD.replace("Given ", "Given\t").replace("  ", "\t"),
        GOOD.replace("Boris may", "Boris\u00a0 may").rstrip(),
        GOOD.replace("7♠ K♠ 6♦ 7♦ 8♦", "7s, ♠K, 6♦\ufe0f, 7D and 8d."),
        GOOD.replace("hearts are", "Hearts are").replace("But ", "* "),
    ],
    ids=range(9),
)
def test_a_file_reads_the_same_however_it_was_typed_and_saved(read, saved):
    assert read(saved) == read(GOOD)


def test_prose_may_stand_under_any_heading(read):
    prose = "\n The ace is high.\n Ruling: ours.\n Give way.\n"
    text = GOOD.replace("you can\n", "you can\n When a trump is led, think." + prose)
    text = text.replace("is owed\n", "is owed" + prose)
    assert [case.id for case in read(text)] == [case.id for case in read(GOOD)]


@pytest.mark.parametrize(("seated", "named"), [("ü", "u\u0308"), ("u\u0308", "ü"), ("а́", "а́")])
def test_a_name_is_the_same_composed_or_decomposed(read, seated, named):
    text = scenario(f"Then J{named}rgen has 25 points").replace("Clara", f"J{seated}rgen")
    assert read(text)[0].script == (Expect({"scores": [None, None, 25]}, line=5),)


def test_a_users_own_tags_change_nothing(read):
    own = "@smoke @wip @slow @fast @stable @dealer @follow-up @jira:12 @owner=anna @_draft @v2"
    assert read(GOOD.replace("@rank", f"@rank {own}")) == read(GOOD)


def test_source_tags_are_handed_down(read):
    cases = read(GOOD.replace("@must-beat\n", "@must-beat @S13\n").replace("@rank", "@ruling"))
    assert [case.source for case in cases[:2]] == [("S13",), ("S13", "ruling")]


def test_keywords_may_be_in_another_language(read):
    [case] = read(
        "# language: de\nFunktionalität: Meine\n@mine/de @start-score\nSzenario: Anfang\n"
        "Angenommen Jörg and Аня sit at the table\nDann Аня has 25 points\n"
    )
    assert case.script == (Expect({"scores": [None, 25]}, line=6),)


@pytest.mark.parametrize(
    ("steps", "true", "false"),
    [
        ("Given Boris is the dealer; Then {} is to deal", "Boris", "Clara"),
        (DEALT + "; Then {} is to exchange", "Anna", "Boris"),
        (TRICK + "; Then Boris is to {}", "play", "lead"),
        ("Given the dealer has turned up 7♦; Then {} are trumps", "diamonds", "clubs"),
        (TRICK + "; When Boris plays K♠; Then Boris holds 7♠ 6♦ 7♦ {}", "8♦", "K♠"),
        (DEALT + "; When Anna sits out; Then {} has no cards", "Anna", "Boris"),
        (DEALT + "; When Anna exchanges two cards; Then the stock holds {} cards", "19", "21"),
        (TRICK + "; When Boris plays K♠; Then the trick holds {}", "9♠ K♠", "K♠ 9♠"),
        (DEALT + "; Then Anna may exchange up to {} cards", "5", "4"),
        (TRICK + "; Then Boris may play only {}", "K♠", "K♠ or 7♠"),
        (TRICK + "; When Boris plays {}; Then the stock holds 21 cards", "K♠", "7♠"),
        (TRICK + "; Then Boris may not play {} (must-beat)", "7♠", "7♠ or K♠"),
        (TRICK + "; Then Boris may not play 7♠ ({})", "must-beat", "follow-suit"),
        (
            "Given {} are trumps; And Anna holds A♥ 6♣ 7♣ 8♣ 9♣; Then Anna may lead any card",
            "spades",
            "hearts",
        ),
        (DEALT + "; Then {} may sit out", "Anna", "Boris"),
        ("Given Anna has passed {} in earlier deals; Then Anna’s pass count is 1", "once", "twice"),
        (
            TRICK + "; When Boris plays K♠; And Clara plays A♠; Then {} takes the trick",
            "Clara",
            "Boris",
        ),
        (
            "Given hearts are trumps; And it is trick 5; When Anna leads 9♠; And Boris plays K♠; "
            "And Clara plays 6♦; Then {} takes the trick",
            "Boris",
            "Anna",
        ),
        (
            "Given the tricks so far have gone to Boris and Boris; Then Boris has taken {} tricks",
            "2",
            "1",
        ),
        (WON + "; Then Boris has {} points", "7", "9"),
        (WON + "; Then the scores are Anna 0 and Clara {}", "12", "14"),
        (WON + "; Then {} wins the match", "Anna", "Boris"),
        (WON + "; Then {} is the rooster", "Clara", "nobody"),
        (WON + "; Then Boris {} 7", "pays", "collects"),
        ("Then a deck with {} in place of 6♣ may not be dealt (deck)", "7♣", "6♣"),
    ],
)
def test_a_true_step_passes_and_a_false_one_fails(read, steps, true, false):
    cases = [read(scenario(steps.format(word), "@pass=deal"))[0] for word in (true, false)]
    assert [result.status for result in results_of(cases)] == ["passed", "failed"]


def test_a_short_hand_means_a_late_trick(read):
    steps = (
        "Given hearts are trumps; And Clara has led 9♠; And Anna has passed; "
        "And Boris has passed in trick 2; And Boris holds 7♠ K♠ 6♦; Then Boris may play only K♠"
    )
    [case] = read(scenario(steps, "@pass=card"))
    moves = [line for line in case.script if isinstance(line, Attempt)][4:]
    assert len(moves) == 3 * 3 + 2
    assert results_of([case])[0].status == "passed"


def test_a_rare_run_of_tricks_is_found_at_a_full_table(read):
    steps = "When the tricks go to Anna, Elena, Elena, Elena and Dmitri; Then Elena has 22 points"
    cases = read(scenario(steps).replace("Boris and Clara", "Boris, Clara, Dmitri and Elena"))
    assert results_of(cases)[0].status == "passed"
