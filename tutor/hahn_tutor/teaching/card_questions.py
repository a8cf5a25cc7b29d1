"""Questions that are answered with the cards in one's hand."""

from collections.abc import Callable

from hahn_ref.game import Exchange, Move, Pass, Play, Rule, View
from hahn_tutor.pages.page import Note, PickCards, Reply, Tone
from hahn_tutor.pages.table import Mark, Table
from hahn_tutor.players.thumb import beats, trumps_in
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.question import Feedback, Question
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice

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
                note = Note(f"{note.text} {voice('answer.beside.or-pass')}", note.tone)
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
            note = Note(voice("answer.wrong.more-allowed", count=len(reply.cards)), Tone.WRONG)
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
            return Feedback(True, [Note(narration.dealt(view, voice), Tone.RIGHT)], table)
        others = [card for card in reply.cards if card not in trumps]
        text = voice("answer.wrong.more-trumps")
        if others:
            text = voice("answer.wrong.no-trump", card=others[0])
        return Feedback(False, [Note(text, Tone.WRONG)], Table(view), Rule.TRUMP)

    return Question(
        rule=Rule.TRUMP,
        table=Table(view),
        ask=PickCards(voice("ask.trumps"), view.hand, many=True, is_move=False),
        nudge=voice("nudge.trumps"),
        solutions=[Reply(cards=trumps)],
        solution_in_words=voice.cards(trumps),
        judge=judge,
    )
