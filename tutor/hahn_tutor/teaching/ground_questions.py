"""Questions on the ground rules: the deck, the deal, the stake, what may be seen and tried."""

from random import Random

from hahn_ref.game import (
    DECK,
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
from hahn_tutor.pages.table import Table
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.facts import Answer, fact, how_many, seats_shown, whether, which_players
from hahn_tutor.teaching.question import Question
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.teaching.table_questions import may_make
from hahn_tutor.voice import TutorVoice

_OPEN = ("own-discards", "their-count", "stock-size", "played")
_HIDDEN = ("their-hand", "their-discards", "stock-top")


def cards_out_of_sight(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    """Just after the deal."""
    view, suit = scene.view, rng.choice(SUITS)
    cards = {card for card in DECK if suit_of(card) == suit}
    seen = len(cards & {*view.hand, view.turned})
    answer = how_many(voice("ask.deck", suit=suit), len(cards) - seen)
    told = voice("answer.deck", all=len(cards), seen=seen, hidden=len(cards) - seen)
    return _ground(Rule.DECK, answer, told, scene, voice)


def free_seats(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    players, most = scene.after.players, max(TABLE_SIZES)
    told = voice("answer.players", least=min(TABLE_SIZES), most=most, players=players)
    return _ground(Rule.PLAYERS, how_many(voice("ask.players"), most - players), told, scene, voice)


def points_shed(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    seat = rng.randrange(scene.after.players)
    who, points = voice.person(seat, scene.view), scene.view.scores[seat]
    answer = how_many(voice("ask.start-score", who=who), scene.view.options.start - points)
    told = voice("answer.start-score", who=who, points=points)
    return _ground(Rule.START_SCORE, answer, told, scene, voice)


def dealt_to(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    assert isinstance(scene.step, Deal)
    holders = {card: seat for seat, hand in enumerate(scene.after.hands) for card in hand}
    deck, number = scene.step.deck, rng.randint(1, len(holders))
    seat = holders[deck[number - 1]]
    places = [place for place, card in enumerate(deck, 1) if holders.get(card) == seat]
    answer = which_players(voice("ask.deal", number=number), [seat], scene, voice)
    told = voice("answer.deal", who=voice.person(seat, scene.view), numbers=places)
    return _ground(Rule.DEAL, answer, told, scene, voice)


def stake(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    view, outcome = scene.view, scene.after.outcome
    assert outcome
    seat = rng.choice([seat for seat, points in enumerate(view.scores) if points])
    asked = voice("ask.stake", who=voice.person(seat, view), amount=abs(outcome.payments[seat]))
    told, answer = narration.payment(seat, view, outcome, voice), how_many(asked, view.stake)
    return fact(Rule.STAKE, Rule.STAKE, answer, told, scene, voice, table=scene.table)


def may_know(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    topic = rng.choice((*_OPEN, *_HIDDEN))
    other = voice.person(rng.choice(seats_shown(scene)[:-1]), scene.view)
    asked = voice("ask.hidden-cards", what=voice(f"ask.know.{topic}", who=other))
    told = voice("answer.open" if topic in _OPEN else "answer.hidden")
    return _ground(Rule.HIDDEN_CARDS, whether(asked, topic in _OPEN, voice), told, scene, voice)


def is_the_time(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    """To discard or to play a card that nothing else speaks against."""
    card = rng.choice(scene.after.legal_cards or scene.view.hand)
    move = _with_card(card, rng.choice((Phase.EXCHANGE, Phase.PLAY)), scene)
    return may_make(move, Rule.PHASE, scene, voice)


def is_own_card(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    """A card of the hand, or one that is easily taken for it."""
    hand = scene.view.hand
    own = rng.choice(scene.after.legal_cards or hand)
    alike = [card for card in DECK if rank_of(card) == rank_of(own) and card not in hand]
    card = rng.choice(alike) if alike and rng.random() < 0.5 else own
    return may_make(_with_card(card, scene.after.phase, scene), Rule.OWN_CARD, scene, voice)


def _with_card(card: Card, phase: Phase, scene: Scene) -> Move:
    return Exchange(scene.seat, (card,)) if phase is Phase.EXCHANGE else Play(scene.seat, card)


def _ground(rule: Rule, answer: Answer, told: str, scene: Scene, voice: TutorVoice) -> Question:
    return fact(rule, rule, answer, told, scene, voice, table=Table(scene.view))
