"""The engine's verdict on a move, told to the player in a sentence or two."""

from collections.abc import Iterable
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    Card,
    Cards,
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
from hahn_ref.rulebook import sentences as say
from hahn_ref.rulebook.card_reasons import Facts, sentences_for
from hahn_ref.rulebook.phrase import Phrase, listed
from hahn_ref.text.notation import SUIT_NAMES, Language, show_card
from hahn_ref.text.safe import quoted


class Voice(NamedTuple):
    """A language, and whether suits are shown as symbols."""

    lang: Language = "en"
    symbols: bool = True

    def card(self, card: Card) -> str:
        return show_card(card, self.lang, symbols=self.symbols) if card in DECK else quoted(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return listed([self.card(card) for card in cards], self.lang)

    def run(self, cards: Iterable[Card]) -> str:
        """Side by side, as they lie on the table."""
        return " ".join(map(self.card, cards))


def explain_card(
    situation: Situation, card: Card, lang: Language = "en", *, symbols: bool = True
) -> str:
    """Why the card may or may not be played."""
    return _card(Facts(situation, card, situation.why(card)), Voice(lang, symbols))


def explain_pass(situation: Situation, lang: Language = "en", *, symbols: bool = True) -> str:
    """Why the player may or may not pass in this trick. It names no card, whatever `symbols` is."""
    return _pass(situation.why_pass(), situation.options, situation.passes, Phase.PLAY, lang)


def explain_move(
    view: View, move: Move, verdict: Verdict, lang: Language = "en", *, symbols: bool = True
) -> str:
    """Why a move by `view.seat` is allowed or refused, given the view and verdict before it."""
    voice = Voice(lang, symbols)
    if verdict.rule is Rule.PHASE:
        cards = voice.card(move.card) if isinstance(move, Play) else ""
        return _WRONG_PHASE[view.phase].say(lang, cards=cards)
    if verdict.rule is Rule.TURN:
        return _out_of_turn(view).say(lang)
    if isinstance(move, Pass):
        return _pass(verdict, view.options, view.passes[view.seat], view.phase, lang)
    if isinstance(move, Exchange):
        return _exchange(view, move.cards, verdict, voice)
    if view.situation is None:
        raise ValueError("the verdict is not for this view, in which no card can be played")
    return _card(Facts(view.situation, move.card, verdict), voice)


_WRONG_PHASE = {
    Phase.DEAL: say.NOT_DEALT,
    Phase.EXCHANGE: say.STILL_EXCHANGING,
    Phase.PLAY: say.EXCHANGE_OVER,
    Phase.OVER: say.MATCH_OVER,
}


def _card(facts: Facts, voice: Voice) -> str:
    if facts.verdict.rule is Rule.OWN_CARD:
        return say.NOT_HELD.say(voice.lang, cards=voice.card(facts.card))
    blanks = {"card": voice.card(facts.card), "held": voice.cards(facts.verdict.binding)}
    if facts.situation.trick:
        blanks |= _trick_in_words(facts, voice)
    else:
        first_only = facts.situation.options.ace_lead == "first_trick"
        blanks["when"] = say.TO_THE_FIRST_TRICK.say(voice.lang) if first_only else ""
    return " ".join(sentence.say(voice.lang, **blanks) for sentence in sentences_for(facts))


def _trick_in_words(facts: Facts, voice: Voice) -> dict[str, str]:
    a_suit = SUIT_NAMES[voice.lang][facts.led].removesuffix("s")
    suit_words = say.TRUMP_SUIT if facts.trumps_led else say.PLAIN_SUIT
    words = {blank: phrase.say(voice.lang, a_suit=a_suit) for blank, phrase in suit_words.items()}
    words["lead"] = voice.card(facts.situation.trick[0])
    words["best"] = voice.card(facts.best)
    words["higher"] = voice.cards(facts.held_above(facts.best))
    words["lack"] = facts.lack.say(voice.lang, **words)
    if facts.best_trump:
        words["best_trump"] = voice.card(facts.best_trump)
    return words


def _pass(verdict: Verdict, options: Options, passes: int, phase: Phase, lang: Language) -> str:
    sits_out, renewed = options.pass_ == "deal", options.pass_limit == "renewed"
    if verdict.rule is Rule.PASS and not verdict.legal:
        if sits_out:
            return say.PASS_TOO_LATE.say(lang)
        return (say.LEADER_PASSES if phase is Phase.PLAY else say.PASS_TOO_EARLY).say(lang)
    counts = say.DEALS_SAT_OUT if sits_out and renewed else say.PASSES_LEFT
    period = say.THIS_DEAL if renewed else say.THIS_MATCH
    allowed = say.MAY_SIT_OUT if sits_out else say.MAY_PASS
    sentence = allowed if verdict.legal else say.NO_PASS_LEFT
    return sentence.say(lang, count=counts[passes].say(lang, period=period.say(lang)))


def _exchange(view: View, discards: Cards, verdict: Verdict, voice: Voice) -> str:
    if verdict.rule is Rule.OWN_CARD:
        at_fault = list(dict.fromkeys(verdict.binding))
        if not_held := [card for card in at_fault if card not in view.hand]:
            return say.NOT_HELD.say(voice.lang, cards=voice.cards(not_held))
        return say.NAMED_TWICE.say(voice.lang, cards=voice.cards(at_fault))
    if verdict.legal:
        sentence, count = say.EXCHANGE if discards else say.STAND_PAT, len(discards)
    else:
        sentence, count = say.STOCK_SHORT if view.stock else say.STOCK_EMPTY, view.stock
    so_many = say.SO_MANY_CARDS[count].say(voice.lang)
    return sentence.say(voice.lang, cards=voice.cards(discards), so_many=so_many)


def _out_of_turn(view: View) -> Phrase:
    if view.seat in view.sitting_out:
        return say.SITTING_OUT
    if view.phase is Phase.EXCHANGE:
        return say.EXCHANGE_GOES_ROUND
    if not view.moves:
        return say.NOT_YOUR_LEAD if view.finished else say.NOT_YOUR_FIRST_LEAD
    acted = any(move.seat == view.seat for move in view.moves)
    return say.HAD_YOUR_TURN if acted else say.TURN_TO_COME
