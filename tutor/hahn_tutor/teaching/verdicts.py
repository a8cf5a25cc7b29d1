"""The engine's verdicts on the learner's own moves, in words and as marks on the cards."""

from typing import NamedTuple

from hahn_ref.game import (
    Exchange,
    Match,
    Move,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Verdict,
    View,
)
from hahn_ref.rulebook.explain import explain_move
from hahn_tutor.pages.draft import Table
from hahn_tutor.pages.page import Mark, Note, PickCards, Reply, Tone
from hahn_tutor.voice import TutorVoice


class ToldVerdict(NamedTuple):
    verdict: Verdict
    note: Note
    table: Table  # as before the move, with the cards that matter marked


def ask_for_move(view: View, voice: TutorVoice, question: str = "") -> PickCards:
    exchanging = view.phase is Phase.EXCHANGE
    usual = "ask.exchange" if exchanging else "ask.follow" if view.moves else "ask.lead"
    asked = question or voice(usual)
    return PickCards(asked, view.hand, many=exchanging, time_to_pass=view.time_to_pass)


def move_of(reply: Reply, view: View) -> Move:
    if reply.passes:
        return Pass(view.seat)
    if view.phase is Phase.EXCHANGE:
        return Exchange(view.seat, reply.cards)
    return Play(view.seat, reply.cards[0])


def reply_of(move: Move) -> Reply:
    if isinstance(move, Pass):
        return Reply(passes=True)
    return Reply(cards=(move.card,) if isinstance(move, Play) else move.cards)


def rule_on(match: Match, move: Move, voice: TutorVoice) -> ToldVerdict:
    view, verdict = match.view(move.seat), match.why(move)
    text = explain_move(view, move, verdict, voice)
    if verdict.legal:
        return ToldVerdict(verdict, Note(text, Tone.ALLOWED, rule=verdict.rule), Table(view))
    playable = [card for card in verdict.binding if card in match.legal_cards]
    marks = dict.fromkeys(filter(None, (*playable, verdict.against)), Mark.BINDING)
    marks |= dict.fromkeys(reply_of(move).cards, Mark.REFUSED)
    return ToldVerdict(verdict, Note(text, Tone.REFUSED, rule=verdict.rule), Table(view, marks))


def allowed(match: Match, move: Move, voice: TutorVoice) -> Note:
    """Of a move that has been made. A pass is then spent, and the count must say so."""
    if not isinstance(move, Pass):
        return rule_on(match, move, voice).note
    is_last = match.view(move.seat).passes_left == 1
    left = voice("answer.allowed.pass-last" if is_last else "answer.allowed.pass-again")
    return Note(
        voice(f"answer.allowed.pass-{match.options.pass_}", left=left), Tone.ALLOWED, rule=Rule.PASS
    )


def every_card(match: Match, seat: Seat, voice: TutorVoice) -> tuple[list[Note], Table]:
    """What may and may not be done with each card of the hand, and whether one may pass."""
    view = match.view(seat)
    if view.phase is Phase.EXCHANGE:
        moves: list[Move] = [Exchange(seat, (card,)) for card in view.hand]
        notes = [
            Note(most_to_discard(view, voice), rule=rule_of_exchange(match)),
            rule_on(match, Exchange(seat), voice).note,
        ]
    else:
        moves = [Play(seat, card) for card in view.hand]
        notes = [rule_on(match, move, voice).note for move in moves]
    marks = {
        card: Mark.ALLOWED if match.why(move).legal else Mark.REFUSED
        for card, move in zip(view.hand, moves, strict=True)
    }
    return [*notes, rule_on(match, Pass(seat), voice).note], Table(view, marks)


def most_to_discard(view: View, voice: TutorVoice) -> str:
    key = "answer.most-with-reshuffle" if view.max_exchange > view.stock else "answer.most"
    return voice(key, most=view.max_exchange, stock=view.stock)


def rule_of_exchange(match: Match) -> Rule:
    """The rule that limits how much the player to act may discard."""
    assert match.turn is not None
    verdict = match.why(Exchange(match.turn, match.hands[match.turn]))
    return Rule.EXCHANGE if verdict.legal else verdict.rule


def rules_at_stake(match: Match) -> list[Rule]:
    """The rules that decide what the player to act may do."""
    assert match.turn is not None
    if match.phase is Phase.EXCHANGE:
        rules = dict.fromkeys([Rule.EXCHANGE, rule_of_exchange(match)])
        return [*rules, *[Rule.PASS] * match.may_pass]
    verdicts = [match.why(Play(match.turn, card)) for card in match.hands[match.turn]]
    verdicts.sort(key=lambda verdict: not verdict.legal)
    return list(dict.fromkeys(verdict.rule for verdict in verdicts))


def move_in_words(move: Move, voice: TutorVoice) -> str:
    """As a bare instruction: "play 10♥"."""
    if isinstance(move, Pass):
        return voice("told.do.pass")
    if isinstance(move, Play):
        return voice("told.do.play", card=move.card)
    return voice("told.do.discard", cards=move.cards) if move.cards else voice("told.do.keep")
