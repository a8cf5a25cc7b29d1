"""Questions about the table and the ground rules: who, how many, yes or no."""

from random import Random

from hahn_ref.game import (
    DECK,
    SUITS,
    TABLE_SIZES,
    Card,
    Deal,
    Exchange,
    Move,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    rank_of,
    suit_of,
)
from hahn_tutor.pages.draft import Table
from hahn_tutor.pages.page import Reply
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.question import (
    Answer,
    Question,
    fact,
    how_many,
    seats_shown,
    whether,
    which_players,
)
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice


def trick_winner(scene: Scene, voice: TutorVoice) -> Question:
    view = scene.view
    trick, seats = view.finished[-1], seats_shown(scene)
    cards = {move.seat: move.card for move in trick.moves if isinstance(move, Play)}

    def why_not(reply: Reply) -> str:
        seat = seats[reply.chosen[0]]
        if seat not in cards:
            return voice("answer.loses.no-card", who=voice.person(seat, view))
        suit = suit_of(cards[seat])
        if suit == suit_of(cards[trick.winner]):
            reason = "lower"
        else:
            reason = "trumped" if suit == suit_of(next(iter(cards.values()))) else "off-suit"
        return voice(f"answer.loses.{reason}", card=cards[seat])

    answer = which_players(voice("ask.winner"), [trick.winner], scene, voice)
    [told] = narration.sentences(scene, voice, Rule.TRICK_WINNER)
    return fact(Rule.TRICK_WINNER, "winner", answer, told, scene, voice, why_not=why_not)


def whose_turn(scene: Scene, voice: TutorVoice) -> Question:
    view = scene.view
    assert view.turn is not None
    if view.phase is Phase.EXCHANGE:
        rule = Rule.EXCHANGE_ORDER
    elif view.moves:
        rule = Rule.TURN
    else:
        rule = Rule.WINNER_LEADS if view.finished else Rule.FIRST_LEAD
    told = voice(f"answer.{rule}", who=voice.person(view.turn, view))
    if rule is Rule.WINNER_LEADS:
        told = " ".join([*narration.sentences(scene, voice, Rule.TRICK_WINNER), told])
    elif view.sitting_out and view.phase is Phase.PLAY:
        told = f"{told} {voice('answer.passed-over')}"
    answer = which_players(voice(f"ask.{rule}"), [view.turn], scene, voice)
    return fact(rule, rule, answer, told, scene, voice)


def next_dealer(scene: Scene, voice: TutorVoice) -> Question:
    view, rule = scene.view, Rule.NEXT_DEALER
    told = voice("answer.next-dealer", who=voice.person(view.dealer, view))
    answer = which_players(voice(f"ask.{rule}"), [view.dealer], scene, voice)
    return fact(rule, rule, answer, told, scene, voice, table=scene.table)


def who_crows(scene: Scene, voice: TutorVoice) -> Question:
    view = scene.view
    happened = narration.sentences(scene, voice, Rule.TRICK_WINNER, Rule.CROW)
    told = " ".join(happened + [voice("answer.no-crow")] * (not view.crowed))
    answer = which_players(voice("ask.crow"), view.crowed, scene, voice, many=True)
    return fact(Rule.CROW, "crow", answer, told, scene, voice)


def points_after(scene: Scene, voice: TutorVoice, seat: Seat) -> Question:
    """After a trick, or after the pass that brings a walkover."""
    before, view = scene.view_before, scene.view
    who, key = voice.person(seat, view), "points"
    rule = Rule.CROW if seat in view.crowed else Rule.TRICK_POINT
    if before.phase is Phase.EXCHANGE:
        key = rule = Rule.WALKOVER
    assert not isinstance(scene.step, Deal)
    asked = voice(f"ask.{key}", who=who, passer=voice.person(scene.step.seat, view))
    events = narration.sentences(scene, voice)
    change = voice("answer.points", who=who, before=before.scores[seat], after=view.scores[seat])
    answer = how_many(asked, view.scores[seat])
    told = events if seat in view.crowed else [*events, change]  # a crow is told with the new score
    return fact(rule, key, answer, " ".join(told), scene, voice)


def is_over(scene: Scene, voice: TutorVoice) -> Question:
    view = scene.view
    events = narration.sentences(scene, voice)
    told = " ".join(events + [voice("answer.goes-on")] * (view.winner is None))
    answer = whether(voice("ask.over"), view.phase is Phase.OVER, voice)
    return fact(Rule.WIN, "over", answer, told, scene, voice)


def payment(scene: Scene, voice: TutorVoice, seat: Seat) -> Question:
    view, outcome = scene.view, scene.after.outcome
    assert outcome
    key = "collects" if seat == outcome.winner else "pays"
    asked = voice(f"ask.{key}", who=voice.person(seat, view), stake=view.stake)
    payers = [other for other in range(view.players) if other != seat and key == "collects"]
    told = " ".join(narration.payment(each, view, outcome, voice) for each in (*payers, seat))
    answer = how_many(asked, abs(outcome.payments[seat]))
    return fact(Rule.PAYMENT, key, answer, told, scene, voice, table=scene.table)


def rooster(scene: Scene, voice: TutorVoice) -> Question:
    outcome = scene.after.outcome
    assert outcome
    answer = which_players(voice("ask.rooster"), outcome.roosters, scene, voice, many=True)
    told = narration.roosters(scene.view, outcome, voice)
    return fact(Rule.ROOSTER, "rooster", answer, told, scene, voice, table=scene.table)


def most_discards(scene: Scene, voice: TutorVoice) -> Question:
    view, most = scene.view, scene.view.max_exchange
    rule = verdicts.rule_of_exchange(scene.after)
    told = verdicts.most_to_discard(view, voice)
    answer = how_many(voice("ask.most"), most)
    key = "most" if view.options.short_stock == "limit" else "most-with-reshuffle"
    return fact(rule, key, answer, told, scene, voice, table=Table(view))


def may_pass(scene: Scene, voice: TutorVoice) -> Question:
    return may_make(Pass(scene.seat), "may-pass", scene, voice)


def may_make(move: Move, key: str, scene: Scene, voice: TutorVoice) -> Question:
    verdict, note, _ = verdicts.rule_on(scene.after, move, voice)
    asked = voice("ask.may", deed=verdicts.move_in_words(move, voice))
    answer = whether(asked, verdict.legal, voice)
    return fact(verdict.rule, key, answer, note.text, scene, voice, table=Table(scene.view))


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
