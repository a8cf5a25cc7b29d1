"""A question as lessons and drills ask it, and those that are answered with one's cards."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hahn_ref.game import Exchange, Move, Pass, Play, Rule, Seat, View, round_after
from hahn_ref.words import capital
from hahn_tutor.pages.draft import Table
from hahn_tutor.pages.page import Ask, Choose, Mark, Note, Number, Option, PickCards, Reply, Tone
from hahn_tutor.players.thumb import beats, trumps_in
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice


@dataclass(frozen=True, slots=True)
class Feedback:
    is_right: bool
    notes: Sequence[Note]
    table: Table | None  # None to leave it as it was
    broken: Rule | None = None  # the rule that a wrong answer sins against, if any does
    scene: Scene | None = None  # where the hand goes on from, if the answer was a move


@dataclass(frozen=True, slots=True)
class Question:
    rule: Rule
    table: Table
    ask: Ask
    nudge: str  # the first hint
    solutions: Sequence[Reply]
    solution_in_words: str
    judge: Callable[[Reply], Feedback]
    own_turn: Scene | None = None  # set if it is about the cards that the learner may play

    def about(self, rule: Rule) -> "Question":
        """The same, but counting for or against another rule."""

        def judge(reply: Reply) -> Feedback:
            feedback = self.judge(reply)
            return replace(feedback, broken=rule) if feedback.broken is self.rule else feedback

        return replace(self, rule=rule, judge=judge)

    def before_teaching(self, untaught: frozenset[Rule]) -> "Question":
        """The same, at a table that shows nothing of those rules."""

        def judge(reply: Reply) -> Feedback:
            feedback = self.judge(reply)
            table = feedback.table and replace(feedback.table, untaught=untaught)
            return replace(feedback, table=table)

        return replace(self, table=replace(self.table, untaught=untaught), judge=judge)

    def concluding(self, text: str) -> "Question":
        """The same, but only this is said of a right answer."""

        def judge(reply: Reply) -> Feedback:
            feedback = self.judge(reply)
            return (
                replace(feedback, notes=[Note(text, rule=self.rule)])
                if feedback.is_right
                else feedback
            )

        return replace(self, judge=judge)


class Answer(NamedTuple):
    ask: Choose | Number
    reply: Reply
    in_words: str


def fact(
    rule: Rule,
    key: str,
    answer: Answer,
    told: str,
    scene: Scene,
    voice: TutorVoice,
    *,
    why_not: Callable[[Reply], str] | None = None,
    table: Table | None = None,
) -> Question:
    """Unless a `table` is given, the outcome of the moment is shown only with the answer."""
    nudge = voice(f"nudge.{key}")

    def judge(reply: Reply) -> Feedback:
        if reply == answer.reply:
            return Feedback(True, [Note(told, Tone.RIGHT, rule=rule)], table or scene.table)
        text = why_not(reply) if why_not else nudge
        return Feedback(False, [Note(text, Tone.WRONG, rule=rule)], None, rule)

    shown = table or scene.table_undecided
    return Question(rule, shown, answer.ask, nudge, [answer.reply], answer.in_words, judge)


def seats_shown(scene: Scene) -> Sequence[Seat]:
    """As they sit on the screen, the learner last."""
    return round_after(scene.seat, scene.after.players)


def which_players(
    question: str, right: Collection[Seat], scene: Scene, voice: TutorVoice, *, many: bool = False
) -> Answer:
    seats = seats_shown(scene)
    names = [voice.person(seat, scene.view).name for seat in seats] + [voice("tutor.nobody")] * many
    chosen = tuple(place for place, seat in enumerate(seats) if seat in right) or (len(seats),)
    ask = Choose(question, [Option(capital(name)) for name in names], many)
    return Answer(ask, Reply(chosen=chosen), voice.series(names[place] for place in chosen))


def whether(question: str, is_so: bool, voice: TutorVoice) -> Answer:
    options, place = [Option(voice("tutor.yes")), Option(voice("tutor.no"))], 0 if is_so else 1
    return Answer(Choose(question, options), Reply(chosen=(place,)), options[place].label)


def how_many(question: str, number: int) -> Answer:
    return Answer(Number(question), Reply(number=number), str(number))


Goal = Callable[[View, Move], bool]


def any_move(view: View, move: Move) -> bool:
    """In a trick that means a card: passing would dodge the question."""
    return not isinstance(move, Pass)


def winning_card(view: View, move: Move) -> bool:
    assert view.situation
    return isinstance(move, Play) and beats(view.situation, move.card)


def make_a_move(
    scene: Scene, voice: TutorVoice, goal: Goal = any_move, question: str = "", instead: str = ""
) -> Question:
    """Every legal move that meets the goal is right. `instead` is said of the other legal ones."""
    match, view = scene.after, scene.view
    wanted = [move for move in match.legal_moves() if goal(view, move)]
    # The first is the one that is shown, and keeping every card would show nothing.
    wanted.sort(key=lambda move: -len(verdicts.reply_of(move).cards))

    def judge(reply: Reply) -> Feedback:
        move = verdicts.move_of(reply, view)
        verdict, note, table = verdicts.rule_on(match, move, voice)
        if not verdict.legal:
            if wanted == [Pass(view.seat)]:  # the refusal names only a card to play
                note = replace(note, text=f"{note.text} {voice('answer.beside.or-pass')}")
            return Feedback(False, [note], table, verdict.rule)
        if not goal(view, move):
            text = instead or _beside_the_point(move, goal, voice)
            return Feedback(False, [Note(text, Tone.WRONG)], table)
        after = scene.then(move)
        return Feedback(
            True, [verdicts.allowed(match, move, voice)], drawn_marked(after), scene=after
        )

    exchanges = isinstance(wanted[0], Exchange)
    rule = verdicts.rule_of_exchange(match) if exchanges else match.why(wanted[0]).rule
    return Question(
        rule=rule,
        table=Table(view),
        ask=verdicts.ask_for_move(view, voice, question),
        nudge=_nudge(view, voice),
        solutions=[*map(verdicts.reply_of, wanted)],
        solution_in_words=verdicts.move_in_words(wanted[0], voice),
        judge=judge,
        own_turn=scene,
    )


def drawn_marked(scene: Scene) -> Table:
    drawn = [card for card in scene.view.hand if card not in scene.view_before.hand]
    return scene.table.marked(dict.fromkeys(drawn, Mark.DRAWN))


def _beside_the_point(move: Move, goal: Goal, voice: TutorVoice) -> str:
    if isinstance(move, Pass):
        return voice("answer.beside.pass")
    if isinstance(move, Play) and goal is winning_card:
        return voice("answer.beside.loses", card=move.card)
    return voice("answer.beside.other", deed=verdicts.move_in_words(move, voice))


def _nudge(view: View, voice: TutorVoice) -> str:
    if not view.situation:
        return voice("nudge.exchange")
    if not view.trick:
        return voice("nudge.lead")
    return voice("nudge.follow", card=view.trick[0])


def legal_cards(scene: Scene, voice: TutorVoice) -> Question:
    match, view = scene.after, scene.view
    legal = match.legal_cards

    def judge(reply: Reply) -> Feedback:
        rulings = {
            card: verdicts.rule_on(match, Play(view.seat, card), voice)
            for card in (*reply.cards, *legal)
        }
        for card in reply.cards:
            if card not in legal:
                verdict, note, _ = rulings[card]  # its binding cards would give the answer away
                return Feedback(False, [note], Table(view, {card: Mark.REFUSED}), verdict.rule)
        if len(reply.cards) < len(legal):
            note = Note(
                voice("answer.wrong.more-allowed", count=len(reply.cards)), Tone.WRONG, rule=rule
            )
            return Feedback(False, [note], Table(view), rule)
        table = verdicts.every_card(match, view.seat, voice)[1]
        return Feedback(True, [rulings[legal[0]].note, *_likewise(legal[1:], voice)], table)

    rule = verdicts.rules_at_stake(match)[0]
    return Question(
        rule=rule,
        table=Table(view),
        ask=PickCards(voice("ask.legal"), view.hand, many=True, is_move=False),
        nudge=_nudge(view, voice),
        solutions=[Reply(cards=legal)],
        solution_in_words=voice.cards(legal),
        judge=judge,
        own_turn=scene,
    )


def _likewise(cards: tuple[str, ...], voice: TutorVoice) -> list[Note]:
    text = voice("answer.likewise", cards=cards, count=len(cards))
    return [Note(text)] if cards else []


def trumps_held(scene: Scene, voice: TutorVoice) -> Question:
    view = scene.view
    trumps = trumps_in(view, view.hand)

    def judge(reply: Reply) -> Feedback:
        if set(reply.cards) == set(trumps):
            table = Table(view, dict.fromkeys(trumps, Mark.TRUMP))
            return Feedback(
                True, [Note(narration.dealt(view, voice), Tone.RIGHT, rule=Rule.TRUMP)], table
            )
        others = [card for card in reply.cards if card not in trumps]
        text = voice("answer.wrong.more-trumps")
        if others:
            text = voice("answer.wrong.no-trump", card=others[0])
        return Feedback(False, [Note(text, Tone.WRONG, rule=Rule.TRUMP)], Table(view), Rule.TRUMP)

    return Question(
        rule=Rule.TRUMP,
        table=Table(view),
        ask=PickCards(voice("ask.trumps"), view.hand, many=True, is_move=False),
        nudge=voice("nudge.trumps"),
        solutions=[Reply(cards=trumps)],
        solution_in_words=voice.cards(trumps),
        judge=judge,
    )
