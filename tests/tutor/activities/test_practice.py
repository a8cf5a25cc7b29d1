from hahn_ref.game import STANDARD, Options, Rule
from hahn_tutor.activities import practice
from hahn_tutor.pages.page import Choose, Command, Reply, Tone
from hahn_tutor.store.progress import MASTERY, RuleRecord
from tests.tutor.learner import Learner, new_tutor


def name_the_winner(learner, *, rightly):
    """By the rule, from the cards on the table."""
    view, ranks = learner.view, ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    plays = [move for move in view.moves if hasattr(move, "card")]
    led = plays[0].card[-1]
    best = max(
        plays, key=lambda p: (p.card[-1] == view.trump, p.card[-1] == led, ranks.index(p.card[:-1]))
    )
    place = (best.seat - view.seat - 1 + (not rightly)) % view.players
    return learner.send(Reply(chosen=(place,)))


def test_a_rule_got_wrong_comes_back_until_it_is_mastered(tmp_path):
    tutor = new_tutor(tmp_path)
    assert "nothing to review" in Learner(tutor, practice.review(tutor)).text
    learner = Learner(tutor, practice.drill(tutor, Rule.TRICK_WINNER))
    assert name_the_winner(learner, rightly=False).page.notes[-1].tone is Tone.WRONG
    assert "0 of 1 right at once" in name_the_winner(learner, rightly=True).text

    tutor = new_tutor(tmp_path, seed=2)
    assert practice.weak_rules(tutor.progress) == [Rule.TRICK_WINNER]
    learner = Learner(tutor, practice.review(tutor))
    for _ in range(MASTERY):
        assert learner.page.ask.question == "Who takes this trick?"
        name_the_winner(learner, rightly=True)
    assert "mastered every rule" in learner.text

    page = Learner(tutor, practice.show_progress(tutor)).page
    [line] = [option for option in page.ask.options if option.label == "Who takes the trick"]
    assert (line.detail, line.meter) == ("4 of 5 right, mastered", (4, 4))
    assert "mastered 1 of 34 rules" in page.notes[0].text


def test_a_wrong_answer_ends_the_run_of_the_rule_that_is_drilled(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, practice.drill(tutor, Rule.RANK))
    name_the_winner(name_the_winner(learner, rightly=True), rightly=False)
    assert tutor.progress.rules == {"rank": RuleRecord(right=1, wrong=1, streak=0)}


def test_a_hint_keeps_an_answer_from_counting_towards_mastery(tmp_path):
    tutor = new_tutor(tmp_path)
    name_the_winner(Learner(tutor, practice.drill(tutor, Rule.RANK)).type("?"), rightly=True)
    assert tutor.progress.rules == {}


def test_the_mixed_drill_keeps_to_the_learners_reading(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, practice.mixed_drill(tutor))
    for _ in range(30):
        assert learner.view.options == STANDARD
        learner.type("?", "?", "?", "")
    assert len(tutor.progress.rules) > 10


def test_a_rule_is_drilled_from_the_progress_screen(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, practice.show_progress(tutor)).type("go higher")
    assert learner.page.title == "Drill: Go higher, question 1"
    assert isinstance(learner.send(Reply(Command.BACK)).page.ask, Choose)


def test_the_hints_state_the_rule_with_the_house_numbers(tmp_path):
    tutor = new_tutor(tmp_path, reading=Options(start=15, crow=10))
    hint = Learner(tutor, practice.drill(tutor, Rule.CROW)).type("?", "?").page.notes[-1].text
    assert "puts 10 points" in hint
    assert "past 15" in hint
