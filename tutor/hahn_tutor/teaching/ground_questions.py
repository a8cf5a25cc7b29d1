"""Questions on the ground rules: the deck, the deal, the stake, what may be seen and tried."""

from random import Random

from hahn_ref.game import (
    DECK,
    START_SCORE,
    SUITS,
    TABLE_SIZES,
    Card,
    Deal,
    Exchange,
    Move,
    Phase,
    Play,
    Rule,
    rank_of,
    suit_of,
)
from hahn_tutor.pages import Table
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.facts import Answer, fact, how_many, seats_shown, whether, which_players
from hahn_tutor.teaching.moments import Moment
from hahn_tutor.teaching.question import Question
from hahn_tutor.teaching.table_questions import may_make
from hahn_tutor.words import Voice

_OPEN = ("own-discards", "their-count", "stock-size", "played")
_HIDDEN = ("their-hand", "their-discards", "stock-top")


def cards_out_of_sight(moment: Moment, voice: Voice, rng: Random) -> Question:
    """Just after the deal."""
    view, suit = moment.view, rng.choice(SUITS)
    cards = {card for card in DECK if suit_of(card) == suit}
    seen = len(cards & {*view.hand, view.turned})
    answer = how_many(voice("ask.deck", suit=voice.suit(suit)), len(cards) - seen)
    told = voice("answer.deck", all=len(cards), seen=seen, hidden=len(cards) - seen)
    return _ground(Rule.DECK, answer, told, moment, voice)


def free_seats(moment: Moment, voice: Voice, rng: Random) -> Question:
    players, most = moment.match.players, max(TABLE_SIZES)
    told = voice("answer.players", least=min(TABLE_SIZES), most=most, players=players)
    return _ground(
        Rule.PLAYERS, how_many(voice("ask.players"), most - players), told, moment, voice
    )


def points_shed(moment: Moment, voice: Voice, rng: Random) -> Question:
    seat = rng.randrange(moment.match.players)
    who, points = voice.person(seat, moment.view), moment.view.scores[seat]
    answer = how_many(voice("ask.start-score", who=who), START_SCORE - points)
    told = voice("answer.start-score", who=who, start=START_SCORE, points=points)
    return _ground(Rule.START_SCORE, answer, told, moment, voice)


def dealt_to(moment: Moment, voice: Voice, rng: Random) -> Question:
    assert isinstance(moment.step, Deal)
    holders = {card: seat for seat, hand in enumerate(moment.match.hands) for card in hand}
    deck, number = moment.step.deck, rng.randint(1, len(holders))
    seat = holders[deck[number - 1]]
    places = [place for place, card in enumerate(deck, 1) if holders.get(card) == seat]
    answer = which_players(voice("ask.deal", number=number), [seat], moment, voice)
    told = voice("answer.deal", who=voice.person(seat, moment.view), numbers=voice.series(places))
    return _ground(Rule.DEAL, answer, told, moment, voice)


def stake(moment: Moment, voice: Voice, rng: Random) -> Question:
    view, outcome = moment.view, moment.match.outcome
    assert outcome
    seat = rng.choice([seat for seat, points in enumerate(view.scores) if points])
    asked = voice("ask.stake", who=voice.person(seat, view), amount=abs(outcome.payments[seat]))
    told, answer = narration.payment(seat, view, outcome, voice), how_many(asked, view.stake)
    return fact(Rule.STAKE, Rule.STAKE, answer, told, moment, voice, table=moment.table)


def may_know(moment: Moment, voice: Voice, rng: Random) -> Question:
    topic = rng.choice((*_OPEN, *_HIDDEN))
    other = voice.person(rng.choice(seats_shown(moment)[:-1]), moment.view)
    asked = voice("ask.hidden-cards", what=voice(f"know.{topic}", who=other))
    told = voice("answer.open" if topic in _OPEN else "answer.hidden")
    return _ground(Rule.HIDDEN_CARDS, whether(asked, topic in _OPEN, voice), told, moment, voice)


def is_the_time(moment: Moment, voice: Voice, rng: Random) -> Question:
    """To discard or to play a card that nothing else speaks against."""
    card = rng.choice(moment.match.legal_cards or moment.view.hand)
    move = _with_card(card, rng.choice((Phase.EXCHANGE, Phase.PLAY)), moment)
    return may_make(move, Rule.PHASE, moment, voice)


def is_own_card(moment: Moment, voice: Voice, rng: Random) -> Question:
    """A card of the hand, or one that is easily taken for it."""
    hand = moment.view.hand
    own = rng.choice(moment.match.legal_cards or hand)
    alike = [card for card in DECK if rank_of(card) == rank_of(own) and card not in hand]
    card = rng.choice(alike) if alike and rng.random() < 0.5 else own
    return may_make(_with_card(card, moment.match.phase, moment), Rule.OWN_CARD, moment, voice)


def _with_card(card: Card, phase: Phase, moment: Moment) -> Move:
    return Exchange(moment.seat, (card,)) if phase is Phase.EXCHANGE else Play(moment.seat, card)


def _ground(rule: Rule, answer: Answer, told: str, moment: Moment, voice: Voice) -> Question:
    return fact(rule, rule, answer, told, moment, voice, table=Table(moment.view))
