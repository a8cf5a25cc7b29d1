"""The engine's verdict on a move is told to the player in a sentence or two."""

from hahn_ref.game import (
    PASS_LIMIT,
    Card,
    Cards,
    Deal,
    Exchange,
    Move,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    Situation,
    Verdict,
    View,
)
from hahn_ref.rulebook.card_reasons import sentences_for
from hahn_ref.words import Phrase, Voice

_WRONG_PHASE = {
    Phase.DEAL: "explain.not-dealt",
    Phase.EXCHANGE: "explain.still-exchanging",
    Phase.PLAY: "explain.exchange-over",
    Phase.OVER: "explain.match-over",
}


def explain_card(situation: Situation, card: Card, voice: Voice) -> str:
    """The text says why the card may or may not be played."""
    return _card(situation, card, situation.why(card), voice)


def explain_pass(situation: Situation, voice: Voice) -> str:
    """The text says why the player may or may not pass in this trick."""
    return _pass(situation.why_pass(), situation.options, situation.passes, Phase.PLAY, voice)


def explain_move(view: View, move: Move, verdict: Verdict, voice: Voice) -> str:
    """The text says why a move by `view.seat` is allowed or refused. The view is from before it."""
    if verdict.rule is Rule.PHASE:
        return voice(_WRONG_PHASE[view.phase], cards=[move.card] if isinstance(move, Play) else [])
    if verdict.rule is Rule.TURN:
        return voice(_out_of_turn(view))
    if isinstance(move, Pass):
        return _pass(verdict, view.options, view.passes[view.seat], view.phase, voice)
    if isinstance(move, Exchange):
        return _exchange(view, move.cards, verdict, voice)
    if view.situation is None:
        raise ValueError("the verdict is not for this view, in which no card can be played")
    return _card(view.situation, move.card, verdict, voice)


def explain_refused_deal(phase: Phase, deal: Deal, verdict: Verdict, voice: Voice) -> str:
    if verdict.rule is Rule.PHASE:
        return voice("explain.match-over" if phase is Phase.OVER else "explain.deal-under-way")
    is_extra = verdict.binding[0] in deal.deck
    key = "explain.deck-has-extra" if is_extra else "explain.deck-lacks"
    return voice(key, cards=verdict.binding)


def so_many_cards(count: int) -> Phrase:
    """The number of cards, up to a handful, is said as a word."""
    return Phrase(f"explain.so-many-cards.{count}")


def _card(situation: Situation, card: Card, verdict: Verdict, voice: Voice) -> str:
    if verdict.rule is Rule.OWN_CARD:
        return voice("explain.not-held", cards=[card])
    return " ".join(map(voice.say, sentences_for(situation, card, verdict)))


def _pass(verdict: Verdict, options: Options, passes: int, phase: Phase, voice: Voice) -> str:
    sits_out, renewed = options.pass_ == "deal", options.pass_limit == "renewed"
    if verdict.rule is Rule.PASS and not verdict.legal:
        if sits_out:
            return voice("explain.pass-too-late")
        return voice("explain.leader-passes" if phase is Phase.PLAY else "explain.pass-too-early")
    counted = "explain.deals-sat-out" if sits_out and renewed else "explain.passes-left"
    period = Phrase("explain.this-deal" if renewed else "explain.this-match")
    count = Phrase(f"{counted}.{min(passes, PASS_LIMIT)}", period=period)
    if not verdict.legal:
        return voice("explain.no-pass-left", count=count)
    return voice("explain.may-sit-out" if sits_out else "explain.may-pass", count=count)


def _exchange(view: View, discards: Cards, verdict: Verdict, voice: Voice) -> str:
    if verdict.rule is Rule.OWN_CARD:
        at_fault = list(dict.fromkeys(verdict.binding))
        if not_held := [card for card in at_fault if card not in view.hand]:
            return voice("explain.not-held", cards=not_held)
        return voice("explain.named-twice", cards=at_fault)
    if verdict.legal:
        key, count = "explain.exchange" if discards else "explain.stand-pat", len(discards)
    else:
        key, count = "explain.stock-short" if view.stock else "explain.stock-empty", view.stock
    return voice(key, cards=discards, so_many=so_many_cards(count))


def _out_of_turn(view: View) -> str:
    if view.seat in view.sitting_out:
        return "explain.sitting-out"
    if view.phase is Phase.EXCHANGE:
        return "explain.exchange-goes-round"
    if not view.moves:
        return "explain.not-your-lead" if view.finished else "explain.not-your-first-lead"
    acted = any(move.seat == view.seat for move in view.moves)
    return "explain.had-your-turn" if acted else "explain.turn-to-come"
