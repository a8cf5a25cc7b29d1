import re
from random import Random

import pytest

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, STANDARD, Options, Play, Rule
from hahn_ref.words import catalogue, languages
from hahn_tutor.activities.home import home
from hahn_tutor.activities.lessons import take_lessons
from hahn_tutor.activities.steps import is_passed
from hahn_tutor.pages.page import PickCards, Proceed, Reply, Tone
from hahn_tutor.teaching.lesson import course, lessons, paragraph
from hahn_tutor.teaching.narration import TAUGHT_WITH
from hahn_tutor.voice import TutorVoice
from tests.tutor.activities.test_lessons import GUIDED, answers_to, every_path, every_reply
from tests.tutor.learner import Learner, new_tutor
from tests.tutor.store.test_store import SAMPLES
from tools import course_length

PRESSES = course_length.ANSWERS[1:]  # without the menu's
ANSWERS = [answer for answer in PRESSES if answer]
GUIDED_STEPS = [step for step in course().steps if not step.is_check]
each_language = pytest.mark.parametrize("lang", languages())
each_mode = pytest.mark.parametrize(
    "mode", ["80x24", "plain", pytest.param("40x12", marks=pytest.mark.sweep)]
)

# The game's own words, each as a pattern for all its forms.
TERMS = {
    "en": "deal(er|t|s)?\\b trump exchang discard stock trick lead|led\\b follow "
    "go(es|ing)?.higher point|pts match crow pass(es|ing)?\\b overtrump throw stake rooster "
    "sits?.out walkover house.rule",
    "de": "geber trumpf|trümpf tausch ableg talon stich\\b|stiche bedien überbiet partie runde "
    "ausspiel|ausgespielt|spiel\\w*.aus\\b stechen|sticht|gestochen punkt|pkt kräh pass(e|t) "
    "überstech abw[ei]rf einsatz aussetz|setzt\\b kampflos hausregel",
    "ru": "сдающ козыр обмен|меня[ею] сбро[сш]|сбрас колод взят(к|ок) за(ход|йд|йт|шл|шёл) в.масть "
    "переби очк парти сдач кукарек с?пас(\\b|а\\b|ы|ов|у) переби\\w+.козыр сн[ое]с ставк "
    "петух(?!\\w*») пропус[кт] без.розыгрыш домашн",
}


def in_the_course(folder, lang="en", reading=STANDARD):
    tutor = new_tutor(folder, lang, reading)
    return Learner(tutor, take_lessons(tutor, course()))


def all_said(learner):
    return " ".join(note.text for page in learner.pages for note in page.notes)


def used_untaught(pages, lang):
    """`pages` are pairs of a text and the terms that it introduces."""
    untaught, found = TERMS[lang].split(), []
    for text, terms in pages:
        untaught = [each for each in untaught if not re.search(each, " ".join(terms), re.I)]
        found += [(each, text) for each in untaught if re.search(rf"\b({each})", text, re.I)]
    return found


def terms_on(page):
    return [term for note in page.notes for term in note.terms]


@each_mode
@each_language
def test_the_way_in_is_short(lang, mode, tmp_path):
    found = course_length.lengths(course_length.play(tmp_path, lang, mode))
    assert found["a whole deal"].words <= 650
    assert found["every rule about moves"].words <= 1500
    assert found["every rule about moves"].presses <= 80
    assert is_passed(course(), new_tutor(tmp_path).progress)


def test_the_first_part_is_a_whole_deal_and_the_second_has_every_rule_about_moves():
    first, second, _ = (sum(map(bool, part)) for part in course_length.PARTS.values())
    questions = {step.key: question for step, question in every_path(course().steps)}
    *moves, ending = list(questions.values())[:first]
    assert [len(question.table.view.hand) for question in moves] == [5, 5, 4, 3, 2, 1]
    assert ending.judge(ending.solutions[0]).table.view.tricks == (2, 3, 0)

    rules = list(Rule)
    about_moves = rules[rules.index(Rule.EXCHANGE_ORDER) : rules.index(Rule.PASS_LIMIT) + 1]
    assert len(GUIDED_STEPS) == first + second
    assert set(about_moves) <= {rule for step in GUIDED_STEPS for rule in step.rules}


def test_each_duty_is_taught_when_it_first_forbids_a_card():
    taught, binding = {}, {}
    for step, question in every_path(course().steps):
        for rule in step.rules:
            taught.setdefault(rule, step.key)
        if (turn := question.own_turn) and turn.view.situation:
            verdicts = [turn.after.why(Play(0, card)) for card in turn.view.hand]
            for verdict in verdicts:
                if not verdict.legal:
                    binding.setdefault(verdict.rule, step.key)
    assert len(binding) == 5
    assert binding.items() <= taught.items()


@each_mode
@each_language
def test_no_word_is_on_the_screen_before_it_is_taught(lang, mode, tmp_path):
    _menu, *shown = course_length.play(tmp_path / "shown", lang, mode)
    pages = in_the_course(tmp_path, lang).type(*PRESSES).pages
    texts = [" ".join(page.text.split()) for page in shown]
    assert used_untaught(zip(texts, map(terms_on, pages), strict=True), lang) == []


@each_language
def test_nor_is_one_in_a_hint_or_in_what_is_said_of_a_wrong_answer(lang):
    voice = TutorVoice(lang)
    pages = [(note.text, note.terms) for note in course().opening(voice)]
    for lesson in (course(), *GUIDED):
        for step, question in every_path(lesson.steps, voice=voice):
            is_offered = lesson.number or Rule.PASS in step.rules
            replies = [each for each in every_reply(question.ask) if is_offered or not each.passes]
            said = {note.text for reply in replies[:40] for note in question.judge(reply).notes}
            hint, teaching = step.text("hint", voice) or question.nudge, step.text("say", voice)
            pages.append((" ".join([teaching, hint, *said]), paragraph(teaching).terms))
    assert used_untaught(pages, lang) == []


@each_language
def test_the_lessons_own_texts_need_no_course_before_them(lang):
    voice, pages = TutorVoice(lang), []
    for lesson in lessons():
        note = paragraph(" ".join(map(voice, catalogue.topic(lang, lesson.key))))
        pages.append((note.text, note.terms))
    assert used_untaught(pages, lang) == []


def test_a_word_that_comes_too_early_would_be_noticed():
    pages = [("Take the trick.", []), ("This is a trick.", ["trick"]), ("A trick.", [])]
    assert used_untaught(pages, "en") == [("trick", "Take the trick.")]


@each_language
def test_the_course_opens_with_the_game_and_its_aim(lang, tmp_path):
    page = in_the_course(tmp_path, lang).page
    taught = {
        "en": "points match trick deal crow rooster",
        "de": "Punkten Partie Stich Runde kräht Hahn",
        "ru": "очков партию взятку сдаче кукарекаете петух",
    }
    assert (page.table, terms_on(page)) == (None, taught[lang].split())


@pytest.mark.parametrize("lesson", [course(), *GUIDED], ids=lambda lesson: lesson.id)
def test_every_trick_is_seen_to_its_end_and_no_other_page_only_says_go_on(lesson, tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, take_lessons(tutor, lesson))
    learner.answer(*answers_to(lesson) if lesson.number else ANSWERS).read_on()
    pages = [page for page in learner.pages if page.table]
    seen = {page.table.moves for page in pages}
    assert all(page.table.lingers for page in pages if isinstance(page.ask, Proceed))
    for page, following in zip(pages, [*pages[1:], None], strict=True):
        view = page.table.view
        if isinstance(page.ask, PickCards) and page.ask.is_move and view.situation:
            begun = view.moves
            ends = [moves for moves in seen if len(moves) == view.players]
            assert following, page.step
            assert any(moves[: len(begun)] == begun for moves in ends), page.step
            assert len(following.table.moves) == view.players, page.step


@pytest.mark.parametrize("aid", [["hint"], ["why", ""], ["rule", ""], ["1"]])
def test_only_what_was_shown_unaided_is_called_known(aid, tmp_path):
    learner = in_the_course(tmp_path).answer(*ANSWERS[:-5])
    learner.type(*aid, *ANSWERS[-5:])
    assert "You know these without help: The highest trump on a trump lead; " in learner.text
    assert "These need practice: Follow suit." in learner.text


def test_what_is_answered_at_once_earns_credit_whatever_was_missed_before(tmp_path):
    learner = in_the_course(tmp_path).answer(*ANSWERS[:-5])
    learner.type(*["?", "?", "?", ""] * 3, *ANSWERS[-2:])
    assert "You know these without help: Lead the trump ace; Go higher." in learner.text
    assert "These need practice: Follow suit; " in learner.text


def test_what_was_known_once_and_is_missed_today_is_not_called_known(tmp_path):
    in_the_course(tmp_path).answer(*ANSWERS)
    learner = in_the_course(tmp_path).answer(*ANSWERS[:-1], "4", "5")
    assert "These need practice: Go higher." in learner.text


def test_a_guesser_is_sent_to_a_drill_now_and_at_the_next_start(tmp_path):
    learner, rng = in_the_course(tmp_path), Random(1)
    while learner.read_on().page.table:
        learner.send(rng.choice(every_reply(learner.page.ask)[:40]))
    assert not is_passed(course(), learner.tutor.progress)
    drill = learner.type("").page.title
    assert drill.startswith("Drill: ")
    tutor = new_tutor(tmp_path)
    assert Learner(tutor, home(tutor)).type("", "").page.title == drill


def test_the_drill_ends_with_mastery_which_passes_the_course(tmp_path):
    learner = in_the_course(tmp_path).answer(*ANSWERS[:-1], "4", "5").type("")
    for _ in range(4):
        assert learner.page.title.startswith("Drill: Go higher")
        legal = learner.view.situation.legal_cards()
        learner.send(Reply(cards=legal if learner.page.ask.many else legal[:1]))
    assert "Lead the trump ace; Go higher." in learner.text
    assert is_passed(course(), learner.tutor.progress)
    assert learner.type("").page.title == "Play a match"


def test_a_newcomer_is_led_to_the_course_and_then_to_the_lessons(tmp_path):
    def first_entry():
        tutor = new_tutor(tmp_path)
        return Learner(tutor, home(tutor)).page.ask.options[0].detail

    assert first_entry() == "The short course"
    in_the_course(tmp_path).answer(*ANSWERS)
    assert first_entry() == "Lesson 1: Cards and tricks"
    (tmp_path / "progress.yaml").write_bytes((SAMPLES / "progress-1.yaml").read_bytes())
    assert first_entry() == "Lesson 2: Trumps"


def test_the_course_goes_on_where_it_was_left(tmp_path):
    for answer in ANSWERS:
        assert in_the_course(tmp_path).answer(answer).page.notes[0].tone is Tone.RIGHT
    assert is_passed(course(), new_tutor(tmp_path).progress)


def test_every_setting_is_taught_with_some_rule():
    assert set(TAUGHT_WITH) == {*OPTION_VALUES, *HOUSE_NUMBERS}


@pytest.mark.sweep
@pytest.mark.parametrize("option", OPTION_VALUES)
def test_where_the_learners_table_differs_the_course_says_so(option, tmp_path):
    value = OPTION_VALUES[option][1]
    learner = in_the_course(tmp_path, reading=STANDARD.changed({option: value})).answer(*ANSWERS)
    meaning = learner.tutor.voice(f"options.{option}.values.{value}")
    step = next(n for n, step in enumerate(course().steps) if TAUGHT_WITH[option] in step.rules)
    page = next(page for page in learner.pages if page.step and page.step[0] == step + 1)
    assert page.notes[-1].text.endswith(f"Your own table differs: {meaning}")
    assert is_passed(course(), learner.tutor.progress)
    assert learner.tutor.reading.as_dict()[option] == value


def test_the_course_and_the_lessons_count_with_the_house_numbers(tmp_path):
    reading = Options(start=15, crow=10)
    said = all_said(learner := in_the_course(tmp_path, reading=reading).answer(*ANSWERS))
    assert "down from 15 points" in said
    assert "gets 10 more points" in said
    assert learner.pages[9].table.view.scores == (13, 13, 15)
    scoring = Learner(learner.tutor, take_lessons(learner.tutor, lessons()[9]))
    said = all_said(scoring.answer("14", "KD", "boris", "anna"))
    assert "10 points more, which makes 25" in said
    assert not re.search(r"five|six|\b5\b|25 points|differs", said)


def test_a_start_that_would_not_last_a_deal_is_only_mentioned(tmp_path):
    said = all_said(in_the_course(tmp_path, reading=Options(start=1, crow=0)).answer(*ANSWERS))
    assert "down from 25 points" in said
    assert "Your own table differs: " in said
    assert "gets 0 more points" in said


def test_a_move_that_is_allowed_but_not_asked_for_is_said_back(tmp_path):
    said = in_the_course(tmp_path).answer("1 2 3").text
    assert "You may discard 7♣, K♣ and 6♦, but that is not what is asked for here." in said


def test_where_a_pass_is_wanted_a_refusal_does_not_only_point_to_a_card(tmp_path):
    learner = in_the_course(tmp_path).answer(*ANSWERS[:11], "1")
    assert "Or pass" not in learner.text
    assert "Or pass, and play no card at all." in learner.answer(ANSWERS[11], "1").text
