"""Deals and draws: whether they can have come about, and a deck and a restock that give them.

A log may show only the cards that came out, and the game wants to be told the order of them all.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile

from hahn_ref.audit.entries import LogLine
from hahn_ref.game import DECK, HAND_SIZE, Card, Cards, Deal, Exchange, Match, Rule, Seat, Step
from hahn_ref.game.events import Moment
from hahn_ref.game.straying import with_stock
from hahn_ref.script.decks import stacked_deck

_CARDS = frozenset(DECK)


class CannotHaveFallen(Exception):
    def __init__(self, rule: Rule, note: str) -> None:
        super().__init__(rule, note)
        self.rule, self.note = rule, note


def deal_of(entry: LogLine, players: int, dealer: Seat, stock: Sequence[Card] = ()) -> Deal:
    """A deck for the hands. If the dealer holds the turned card, it is dealt last."""
    hands = list(entry.hands or ())
    if len(hands) != players:
        raise CannotHaveFallen(Rule.DEAL, f"There are {len(hands)} hands for {players} players.")
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise CannotHaveFallen(Rule.DEAL, f"Seat {seat} is dealt {len(hand)} cards.")
    dealt = [*chain(*hands)]
    if len(_CARDS.intersection(dealt)) < len(dealt) or entry.turned not in _CARDS:
        raise CannotHaveFallen(Rule.DECK, _stray_card(dealt, entry.turned))
    hands[dealer] = tuple(sorted(hands[dealer], key=entry.turned.__eq__))
    top = [card for card in dict.fromkeys(stock) if card in _CARDS and card not in dealt]
    return Deal(stacked_deck(dealer, hands, top))


def _stray_card(dealt: list[Card], turned: Card) -> str:
    for card in (*dealt, turned):
        if card not in _CARDS:
            return f"The deck has no {card}."
    return f"{Counter(dealt).most_common(1)[0][0]} is dealt more than once."


def holder_of(card: Card, hands: Iterable[Cards]) -> Seat | None:
    return next((seat for seat, hand in enumerate(hands) if card in hand), None)


def arranged(match: Match, exchange: Exchange, drawn: Cards) -> tuple[Match, Exchange]:
    """The stock, and the restock if one is needed, put in an order that gives these cards."""
    count, stock = len(exchange.cards), match.stock
    if len(drawn) != count:
        raise CannotHaveFallen(
            Rule.EXCHANGE, f"The player discards {count}, and draws {len(drawn)}."
        )
    if len(set(drawn)) < count:
        raise CannotHaveFallen(Rule.EXCHANGE, "The player draws the same card twice.")
    pile = match.pile if count > len(stock) else ()
    for card in drawn:
        if card not in stock and card not in pile:
            raise CannotHaveFallen(
                Rule.EXCHANGE, f"The player draws {card}, which {_place_of(card, match)}."
            )
    left = [card for card in stock if card not in drawn]
    if not pile:
        return with_stock(match, (*drawn, *left)), exchange
    if left:
        note = (
            f"The player draws discards while {left[0]} is left in the stock, which they go under."
        )
        raise CannotHaveFallen(Rule.STOCK_LIMIT, note)
    return match, replace(exchange, restock=_in_order(pile, drawn))


def _place_of(card: Card, match: Match) -> str:
    if (holder := holder_of(card, match.hands)) is not None:
        return f"seat {holder} holds"
    if card in match.pile:
        return "was discarded"
    return "is not in the stock" if card in _CARDS else "the deck does not have"


def _in_order(cards: Cards, first: Sequence[Card]) -> Cards:
    return tuple(dict.fromkeys([*(card for card in first if card in cards), *cards]))


def moments_of(match: Match, entries: Sequence[LogLine]) -> Iterator[tuple[LogLine, Moment | None]]:
    """The entries as steps that any engine could be sent, each with what the rules make of it."""
    for at, entry in enumerate(entries):
        if entry.step is None:
            yield entry, None
            continue
        moment = Moment.of(match, _whole(entry.step, match, entries, at))
        yield entry, moment
        match = match if entry.refused else moment.after


def _whole(step: Step, match: Match, entries: Sequence[LogLine], at: int) -> Step:
    if entries[at].hands is not None:
        try:
            return deal_of(entries[at], match.players, match.dealer, _draws(entries[at + 1 :]))
        except CannotHaveFallen:  # no deck deals that, so any deck will do to show it
            return Deal(() if entries[at].refused else DECK)
    if isinstance(step, Exchange):
        pile = match.restock_for(replace(step, restock=()))
        return replace(step, restock=_in_order(pile, [*step.restock, *_draws(entries[at:])]))
    return step


def _draws(entries: Sequence[LogLine]) -> list[Card]:
    """Up to the next deal."""
    deal = takewhile(lambda entry: entry.refused or not isinstance(entry.step, Deal), entries)
    return [card for entry in deal for card in entry.drawn or ()]
