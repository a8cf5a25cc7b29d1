from itertools import combinations

import pytest

from hahn_ref.game import STANDARD, Rule
from hahn_ref.words import languages
from hahn_tutor.activities.lessons import take_lessons
from hahn_tutor.activities.steps import is_passed
from hahn_tutor.pages.page import Choose, Number, Reply, Tone
from hahn_tutor.teaching.drills import DRILLS
from hahn_tutor.teaching.lesson import WHOLE_DEAL, course, lessons
from hahn_tutor.teaching.scene import played_on
from hahn_tutor.voice import TutorVoice
from tests.tutor.learner import Learner, new_tutor

BY_ID = {lesson.id: lesson for lesson in lessons()}
GUIDED = [lesson for lesson in lessons() if lesson.steps[0].ask != WHOLE_DEAL]
ENGLISH = TutorVoice()
each_guided_lesson = pytest.mark.parametrize("lesson", GUIDED, ids=lambda lesson: lesson.id)
each_language = pytest.mark.parametrize("lang", languages())

# Worked out from the cards of each lesson and the rules, as a learner would type them.
ANSWERS = {
    "tricks": "QS / AC / anna / anna",
    "trumps": "7H QH / anna / QH / boris",
    "following": "3 / 9S / KH / 7S 8C AC",
    "beating": "QH / KS / 7S 9S / AD",
    "trumping": "7H KH / 7H / KH / 7H KH / KH",
    "highest-trump": "KS / 8D AH 7S 10S / 10S",
    "ace-lead": "AD / KC 7D 9H AS / 7D AD / AD",
    "exchange": "boris / 8D 7S 6C / boris / 2 / 6C 7D",
    "passing": "pass / 2 / 2 / pass / 20",
    "scoring": "24 / KD / boris / anna",
    "the-end": "KS / 70 / 190 / boris / 1 / 2 3",
    "exchange-well": "6C 7S 7D / 12345 / pass",
    "play-well": "pass / KH / 7H",
}


def answers_to(lesson, lang="en"):
    voice = TutorVoice(lang)
    names = {"anna": voice("names.0").lower(), "boris": voice("names.1").lower()}
    return [names.get(answer, answer) for answer in ANSWERS[lesson.id].split(" / ")]


def every_path(steps, scene=None, voice=ENGLISH):
    """Each question, as it comes after each right answer to those before it."""
    if not steps:
        return
    step, *later = steps
    scene = step.opening(scene, STANDARD)
    ends = [scene]
    if step.ask:
        yield step, (question := step.question(scene, voice))
        ends = [question.judge(reply).scene or scene for reply in question.solutions]
    for end in ends:
        yield from every_path(later, [end, *played_on(end, step.then)][-1], voice)


def every_reply(ask):
    if isinstance(ask, Number):
        return [Reply(number=number) for number in range(200)]
    items = range(len(ask.options)) if isinstance(ask, Choose) else ask.hand
    sizes = range(1, len(items) + 1) if ask.many else [1]
    picks = [pick for size in sizes for pick in combinations(items, size)]
    if isinstance(ask, Choose):
        return [Reply(chosen=pick) for pick in picks]
    others = [Reply(passes=True)] * ask.is_move + [Reply()] * (ask.is_move and ask.many)
    return [Reply(cards=pick) for pick in picks] + others


@each_guided_lesson
@each_language
def test_right_answers_pass_the_lesson(lesson, lang, tmp_path):
    tutor = new_tutor(tmp_path, lang)
    learner = Learner(tutor, take_lessons(tutor, lesson))
    for answer in answers_to(lesson, lang):
        learner.answer(answer)
        assert learner.page.notes[0].tone is Tone.RIGHT, learner.text
    assert tutor.voice("lesson.passed") in learner.read_on().text
    assert is_passed(lesson, new_tutor(tmp_path).progress)
    assert not any(record.wrong for record in tutor.progress.rules.values())


@each_guided_lesson
@each_language
def test_wrong_answers_are_explained_and_pass_no_lesson(lesson, lang, tmp_path):
    tutor = new_tutor(tmp_path, lang)
    learner = Learner(tutor, take_lessons(tutor, lesson))
    questions = {id(step): question for step, question in every_path(lesson.steps)}
    for answer, question in zip(answers_to(lesson, lang), questions.values(), strict=True):
        asked = learner.page
        wrong = [reply for reply in every_reply(asked.ask) if reply not in question.solutions]
        wrong = [
            reply for reply in wrong if set(reply.cards) != set(asked.table.view.hand)
        ] or wrong
        for reply in wrong[:3] + wrong[-3:]:
            learner.send(reply)
            assert learner.page.notes[-1].tone in (Tone.WRONG, Tone.REFUSED), reply
            assert (learner.page.ask, learner.view) == (asked.ask, asked.table.view)
        learner.type(answer).read_on()
    assert not is_passed(lesson, tutor.progress)
    way_on = "lesson.again" if lesson.id.endswith("-well") else "lesson.drill"
    assert learner.page.ask.options[learner.page.ask.suggested].label == tutor.voice(way_on)


@pytest.mark.parametrize("lesson", [course(), *GUIDED], ids=lambda lesson: lesson.id)
def test_every_right_answer_is_accepted_and_the_hand_goes_on_from_it(lesson):
    for step, question in every_path(lesson.steps):
        accepted = [reply for reply in every_reply(question.ask) if question.judge(reply).is_right]
        assert accepted
        assert set(accepted) == set(question.solutions)
        if not lesson.id.endswith("-well"):
            assert question.rule in step.rules
            assert step.rules[0] in DRILLS


@each_guided_lesson
def test_hints_lead_to_the_solution_which_earns_no_credit(lesson, tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, take_lessons(tutor, lesson))
    for _ in lesson.questions:
        hints = [learner.type("?").page.notes[-1] for _ in range(2)]
        assert {hint.tone for hint in hints} == {Tone.HINT}
        assert hints[0].text != hints[1].text
        assert "The solution: " in learner.type("solution").text
        learner.read_on()
    assert "Lesson passed" not in learner.text
    assert tutor.progress.lesson(lesson.id).solved == set()
    assert not any(record.right for record in tutor.progress.rules.values())


def test_the_solution_to_a_short_stock_discards_what_it_may(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, take_lessons(tutor, BY_ID["exchange"]))
    learner.type(*["?", "?", "?", ""] * 4, "?", "?", "?")
    assert "The solution: discard 6♣ and 7♦." in learner.text


def test_an_answer_that_was_looked_up_earns_no_credit(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, take_lessons(tutor, BY_ID["beating"]))
    learner.answer("QH", "why", "KS", "rule", "7S 9S")
    assert "earns no credit" in learner.text
    assert tutor.progress.lesson("beating").solved == {0}


@each_guided_lesson
def test_a_lesson_goes_on_where_it_was_left(lesson, tmp_path):
    for number, answer in enumerate(answers_to(lesson)):
        tutor = new_tutor(tmp_path)
        learner = Learner(tutor, take_lessons(tutor, lesson))
        assert learner.page.step[0] - 1 == sorted(lesson.questions)[number]
        if (lesson.id, number) == ("following", 3):
            answer = "9S 8C AC"  # the hand is rebuilt with the first right answer, 7S
        learner.type(answer)
    assert is_passed(lesson, tutor.progress)


@each_language
def test_the_whole_deal_is_played_alone_and_leaves_the_saved_match_be(lang, tmp_path):
    tutor = new_tutor(tmp_path, lang)
    learner = Learner(tutor, take_lessons(tutor, BY_ID["whole-deal"]))
    learner.until(lambda _: not learner.page.table)
    tables = [page.table for page in learner.pages[:-1]]
    assert [len(table.view.finished) for table in tables if table.lingers] == [1, 2, 3, 4, 5]
    assert is_passed(BY_ID["whole-deal"], tutor.progress)
    assert not (tmp_path / "match.yaml").exists()


@pytest.mark.parametrize("aid", [["coach", ""], ["why", ""], ["pass"]])
def test_a_whole_deal_with_help_or_a_refusal_is_no_pass(aid, tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, take_lessons(tutor, BY_ID["whole-deal"])).type(*aid)
    assert "Lesson passed" not in learner.until(lambda _: not learner.page.table).text
    assert not is_passed(BY_ID["whole-deal"], tutor.progress)


def test_every_rule_is_taught():
    taught = {rule for lesson in lessons() for step in lesson.steps for rule in step.rules}
    assert taught == set(Rule)


def test_every_rule_that_decides_something_at_the_table_is_asked_about():
    asked = {question.rule for lesson in GUIDED for _, question in every_path(lesson.steps)}
    only_told = {"deck", "players", "start-score", "deal", "stake", "hidden-cards"}
    only_told |= {"first-dealer", "shuffle", "phase", "own-card"}
    # Every question on a trick's winner is about the ranks too.
    assert set(Rule) - asked == {Rule.RANK, *only_told}
