"""Drills, the review of weak rules, and the screen that shows mastery."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from hahn_ref.game import Rule
from hahn_ref.rulebook.outline import rule_title
from hahn_tutor.activities.steps import ask, is_passed
from hahn_tutor.activities.tutor import Back, Tutor, at, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Choose, Note, Option, Tone
from hahn_tutor.store.progress import MASTERY, Progress
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.drills import DRILLS, question_on
from hahn_tutor.teaching.lesson import lessons
from hahn_tutor.teaching.narration import house_rules
from hahn_tutor.voice import TutorVoice


def weak_rules(progress: Progress) -> list[Rule]:
    return [rule for rule in DRILLS if progress.rule(rule).needs_review]


@at("drill")
def drill(tutor: Tutor, rule: Rule) -> Dialogue[None]:
    tutor.route = route_of("drill", rule)
    yield from _practise(tutor, _title(rule, tutor.voice), lambda _: rule)


def drill_until_mastered(tutor: Tutor, rule: Rule, news: Sequence[Note]) -> Dialogue[list[Note]]:
    def next_rule(last: Rule | None) -> Rule | None:
        return None if last and tutor.progress.rule(rule).mastery == MASTERY else rule

    return (yield from _practise(tutor, _title(rule, tutor.voice), next_rule, news))


def _title(rule: Rule, voice: TutorVoice) -> str:
    return voice("drill.title", rule=rule_title(rule, voice))


@at("drill")
def mixed_drill(tutor: Tutor) -> Dialogue[None]:
    """On any rule but those that the reading leaves out; the less mastered, the more often."""
    reading = tutor.reading
    rules = [rule for rule, each in DRILLS.items() if reading.changed(each.requires) == reading]
    yield from _practise(tutor, tutor.voice("home.drills"), lambda last: _draw(tutor, rules, last))


@at("review")
def review(tutor: Tutor) -> Dialogue[None]:
    """Brings back each rule that was got wrong, until it is mastered."""
    voice, had_any = tutor.voice, bool(weak_rules(tutor.progress))
    title = voice("home.review")
    news = yield from _practise(
        tutor, title, lambda last: _draw(tutor, weak_rules(tutor.progress), last)
    )
    note = Note(voice("drill.review.done" if had_any else "drill.review.nothing"))
    yield from tutor.show(DraftPage(title, [*news, note]))


def _draw(tutor: Tutor, rules: list[Rule], last: Rule | None) -> Rule | None:
    rules = [rule for rule in rules if rule is not last] or rules
    progress = tutor.progress
    weights = [MASTERY + 1 - progress.rule(rule).mastery for rule in rules]
    return tutor.rng.choices(rules, weights)[0] if rules else None


def _practise(
    tutor: Tutor,
    title: str,
    next_rule: Callable[[Rule | None], Rule | None],
    news: Sequence[Note] = (),
) -> Dialogue[list[Note]]:
    """The verdict on each answer stands above the next question. Returns that on the last."""
    voice, rule, asked, right = tutor.voice, None, 0, 0
    while rule := next_rule(rule):
        asked += 1
        question = question_on(rule, tutor.reading, voice, tutor.rng)
        terms = house_rules(question.table, voice)
        terms += narration.own_table(tutor.reading, question.table.view.options, [rule], voice)
        page = DraftPage(voice("drill.numbered", title=title, number=asked), terms)
        feedback, is_unaided = yield from ask(tutor, page, question, [rule], news=news)
        right += is_unaided
        mastery = tutor.progress.rule(rule).mastery
        tally = voice(
            "drill.mastered" if mastery == MASTERY else "drill.tally",
            rule=rule_title(rule, voice),
            streak=mastery,
            needed=MASTERY,
            right=right,
            asked=asked,
        )
        news = [*feedback.notes, Note(tally, Tone.QUIET)]
    return [*news]


@at("progress")
def show_progress(tutor: Tutor) -> Dialogue[None]:
    """Choosing a rule drills it."""
    voice, rules, place = tutor.voice, list(DRILLS), 0
    while True:
        progress = tutor.progress
        summary = voice(
            "drill.progress.summary",
            passed=sum(is_passed(lesson, progress) for lesson in lessons()),
            lessons=len(lessons()),
            mastered=sum(progress.rule(rule).mastery == MASTERY for rule in rules),
            rules=len(rules),
            needed=MASTERY,
        )
        options = [_standing(rule, progress, voice) for rule in rules]
        menu = Choose(voice("drill.progress.which"), options, suggested=place)
        reply = yield from tutor.show(DraftPage(voice("home.progress"), [Note(summary)], ask=menu))
        with suppress(Back):
            yield from drill(tutor, rules[place := reply.chosen[0]])


def _standing(rule: Rule, progress: Progress, voice: TutorVoice) -> Option:
    record = progress.rule(rule)
    if record.mastery == MASTERY:
        state = "mastered"
    else:
        state = "review" if record.needs_review else "learning" if record.right else "new"
    detail = voice(f"drill.progress.{state}", right=record.right, total=record.right + record.wrong)
    return Option(rule_title(rule, voice), detail, (record.mastery, MASTERY))
