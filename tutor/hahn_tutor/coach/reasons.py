"""What a move does, as a player would put it. The ranking comes from the playouts, not from here.

Every reason is a fact of the position as the learner sees it. Its key names an entry of the
catalogue's advice.yaml.
"""

from typing import NamedTuple

from hahn_ref.game import (
    HAND_SIZE,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Exchange,
    Move,
    Play,
    Rule,
    Situation,
    View,
    best_card,
    height,
    sort_cards,
    suit_of,
)
from hahn_tutor.players.inference import possible_cards
from hahn_tutor.players.thumb import ACE, JACK, beats, cheapest_first, trumps_in, weakest_first

# These speak against a move, and all others for it.
_FAULTS = {
    "exchange.gives-up-trumps",
    "exchange.gives-up-aces",
    "exchange.wrong-way-round",
    "exchange.keeps-small",
    "exchange.draws-discards",
    "sit-out.trumps",
    "sit-out.walkover",
    "spent.first-of-match",
    "spent.last-of-match",
    "spent.second-deal",
    "pass.could-beat",
    "pass.no-void",
    "pass.saves-card",
    "lose.could-beat",
    "lose.trump",
    "lose.dear",
    "lead.trump",
    "lead.highest",
    "beat.trump",
    "beat.for-now",
    "sure.dear",
}


class Reason(NamedTuple):
    key: str
    cards: Cards = ()

    @property
    def is_fault(self) -> bool:
        return self.key in _FAULTS


def reasons_for(view: View, move: Move) -> list[Reason]:
    situation = view.situation
    if isinstance(move, Exchange):
        return [_exchange(view, move.cards)]
    if situation is None:
        return _sitting_out(view) + _spent_pass(view)
    if not isinstance(move, Play):
        return [_pass(view, situation), *_spent_pass(view)]
    if not beats(situation, move.card):
        return [_losing_card(view, situation, move.card)]
    reasons = [_contender(view, situation, move.card)]
    if situation.why(move.card).rule is Rule.ACE_LEAD:
        reasons.insert(0, Reason("lead.ace"))
    if (
        view.options.crow
        and not view.tricks[view.seat]
        and not _threats(view, situation, move.card)
    ):
        reasons.append(Reason("sure.first-trick"))
    return reasons


def _exchange(view: View, discards: Cards) -> Reason:
    if not view.max_exchange:
        return Reason("exchange.no-stock")
    if trumps := trumps_in(view, discards):
        return Reason("exchange.gives-up-trumps", trumps)
    if aces := tuple(card for card in discards if height(card) == ACE):
        return Reason("exchange.gives-up-aces", aces)
    kept = tuple(card for card in view.hand if card not in discards)
    plain = [card for card in weakest_first(view) if card in kept and suit_of(card) != view.trump]
    small = tuple(card for card in kept if card in plain and height(card) <= JACK)
    if small and 1 < len(plain) < len(kept) and len(set(map(suit_of, plain))) == 1:
        return Reason("exchange.one-suit", small)
    if plain and (higher := tuple(card for card in discards if height(card) > height(plain[0]))):
        return Reason("exchange.wrong-way-round", higher)
    if len(discards) > view.stock:
        return Reason("exchange.draws-discards")
    if len(discards) == HAND_SIZE:
        return Reason("exchange.all")
    if discards and len(discards) == view.stock:
        return Reason("exchange.rest-of-stock")
    if small:
        return Reason("exchange.keeps-small", small)
    return Reason("exchange.keeps-strong", kept) if discards else Reason("exchange.none")


def _sitting_out(view: View) -> list[Reason]:
    trumps = trumps_in(view, view.hand)
    reasons = [Reason("sit-out.trumps", trumps) if trumps else Reason("sit-out.no-trump")]
    if view.players - len(view.sitting_out) == 2:
        reasons.append(Reason("sit-out.walkover"))
    return reasons


def _spent_pass(view: View) -> list[Reason]:
    last = view.passes_left == 1
    if view.options.pass_limit == "match":
        return [Reason("spent.last-of-match" if last else "spent.first-of-match")]
    return [Reason("spent.second-deal")] if last and view.options.pass_ == "deal" else []


def _pass(view: View, situation: Situation) -> Reason:
    cards = cheapest_first(situation)
    if winners := [card for card in cards if beats(situation, card)]:
        return Reason("pass.could-beat", (winners[0],))
    if situation.trick_number == TRICKS_A_DEAL:
        return Reason("lose.last-trick")
    if suit_of(cards[0]) == view.trump:
        return Reason("pass.saves-trump", (cards[0],))
    return Reason(
        "pass.no-void" if _opens_a_void(view, cards[0]) else "pass.saves-card", (cards[0],)
    )


def _losing_card(view: View, situation: Situation, card: Card) -> Reason:
    cards = cheapest_first(situation)
    if winners := [other for other in cards if beats(situation, other)]:
        return Reason("lose.could-beat", (winners[0],))
    if situation.trick_number == TRICKS_A_DEAL:
        return Reason("lose.last-trick")
    if suit_of(card) == view.trump:
        return Reason("lose.trump")
    if _opens_a_void(view, card):
        return Reason("lose.void", (card,))
    if len(cards) == 1:
        return Reason("lose.only-card")
    if height(card) > height(cards[0]):
        return Reason("lose.dear", (cards[0],))
    return Reason("lose.cheap")


def _contender(view: View, situation: Situation, card: Card) -> Reason:
    """A lead, or a card that is the best of the trick so far."""
    threats = _threats(view, situation, card)
    if not threats:
        return _sure_card(view, situation, card)
    if suit_of(card) == view.trump:
        return Reason("beat.trump" if situation.trick else "lead.trump", threats[-1:])
    if threats == trumps_in(view, threats):
        return Reason("beat.master", (card,))
    if situation.trick:
        return Reason("beat.for-now", (best_card(situation.trick, situation.trump),))
    if trumps := trumps_in(view, view.hand):
        return Reason("lead.keeps-trumps", trumps)
    strongest = weakest_first(view)[-1]
    if height(strongest) > height(card):
        return Reason("lead.low", (strongest,))
    return Reason("lead.highest")


def _sure_card(view: View, situation: Situation, card: Card) -> Reason:
    if not situation.trick:
        return Reason("sure.lead")
    sure = [
        other
        for other in cheapest_first(situation)
        if beats(situation, other) and not _threats(view, situation, other)
    ]
    if sure[0] != card:
        return Reason("sure.dear", (sure[0],))
    return Reason("sure.cheapest" if len(sure) > 1 else "sure.trick")


def _threats(view: View, situation: Situation, card: Card) -> Cards:
    """The cards that would beat this one, and that a player yet to act may hold."""
    trick = (*situation.trick, card)
    held = {other for seat in view.still_to_play for other in possible_cards(view, seat)}
    return sort_cards(c for c in held if best_card((*trick, c), situation.trump) == c)


def _opens_a_void(view: View, card: Card) -> bool:
    """Whether, with this plain card gone, the hand could trump its suit."""
    suits_left = {suit_of(other) for other in view.hand if other != card}
    return view.trump in suits_left and suit_of(card) not in suits_left
