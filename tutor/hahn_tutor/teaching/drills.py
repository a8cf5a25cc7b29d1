"""Endless questions on each rule.

Random deals are played at random until a moment comes at which the rule decides something.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from hahn_ref.game import (
    PASS_LIMIT,
    TABLE_SIZES,
    Cards,
    Deal,
    Match,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    height,
    shuffled_deck,
    suit_of,
)
from hahn_ref.game.events import Moment
from hahn_tutor.teaching import question as cards
from hahn_tutor.teaching import table_questions as table
from hahn_tutor.teaching.question import Question
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.teaching.verdicts import rules_at_stake
from hahn_tutor.voice import TutorVoice

# The rarest moment, a duty to overtrump, comes about once in fifteen deals.
_MOST_DEALS = 5000
_SHARE_OF_PASSES = 0.08
_STAKES = (1, 2, 5, 10, 20)


@dataclass(frozen=True, slots=True)
class Drill:
    fits: Callable[[Scene], bool]
    ask: Callable[[Scene, TutorVoice, Random], Question]
    on_turn: bool = False  # the learner is whoever is to act; otherwise anyone
    requires: Mapping[str, str] = field(default_factory=dict)
    players: tuple[int, ...] = (3, 3, 4, 5)
    points: tuple[int, int] | None = (6, 30)  # the scores before the deal, or any up to the start
    pass_share: float = _SHARE_OF_PASSES


def question_on(rule: Rule, reading: Options, voice: TutorVoice, rng: Random) -> Question:
    """Under the learner's reading, but for what the rule needs in order to apply."""
    drill = DRILLS[rule]
    for _ in range(_MOST_DEALS):
        scenes = [*filter(drill.fits, _random_deal(drill, reading.changed(drill.requires), rng))]
        if scenes:
            return drill.ask(rng.choice(scenes), voice, rng).about(rule)
    raise RuntimeError(f"no deal came to the rule {rule}")


def _random_deal(drill: Drill, reading: Options, rng: Random) -> Iterator[Scene]:
    players = rng.choice(drill.players)
    counts_last = reading.pass_ == "deal" or reading.pass_limit == "match"
    match = Match.start(
        players,
        rng.randrange(players),
        stake=rng.choice(_STAKES),
        options=reading,
        scores=[rng.randint(*drill.points or (1, reading.start)) for _ in range(players)],
        passes=[rng.randint(0, PASS_LIMIT) * counts_last for _ in range(players)],
    )
    onlooker = rng.randrange(players)
    scene = Scene.seen(Moment.of(match, Deal(shuffled_deck(rng))), onlooker)
    while (turn := scene.after.turn) is not None:
        yield Scene.seen(scene, turn) if drill.on_turn else scene
        moves = [move for move in scene.after.legal_moves() if not isinstance(move, Pass)]
        passes = scene.after.may_pass and rng.random() < drill.pass_share
        scene = scene.then(Pass(turn) if passes else rng.choice(moves))
    if not drill.on_turn:
        yield scene


def _duty(rule: Rule, **requires: str) -> Drill:
    """A hand in which the duty forbids some card or, if the rule is a freedom, leaves a choice."""
    is_freedom = rule in (Rule.FREE_LEAD, Rule.FREE_DISCARD)

    def fits(scene: Scene) -> bool:
        match, hand = scene.after, scene.view.hand
        if match.phase is not Phase.PLAY or len(hand) < 3 or rules_at_stake(match)[0] is not rule:
            return False
        verdicts = [match.why(Play(scene.seat, card)) for card in hand]
        return is_freedom or any(not v.legal and v.rule is rule for v in verdicts)

    def ask(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
        marks_all = is_freedom or rng.random() < 0.7
        return (cards.legal_cards if marks_all else cards.make_a_move)(scene, voice)

    return Drill(fits, ask, on_turn=True, requires=requires)


def _simply(make: Callable[[Scene, TutorVoice], Question]) -> Callable[..., Question]:
    return lambda scene, voice, _: make(scene, voice)


def _trick_cards(scene: Scene) -> Cards:
    return trick.cards if (trick := scene.trick_taken) else ()


def _is_close_run(scene: Scene) -> bool:
    """A trick of one suit, whose two best cards are neighbours."""
    trick = _trick_cards(scene)
    heights = sorted(map(height, trick))
    return len(trick) > 1 and len({*map(suit_of, trick)}) == 1 and heights[-1] - heights[-2] == 1


def _exchanging(scene: Scene) -> bool:
    return scene.after.phase is Phase.EXCHANGE


def _just_dealt(scene: Scene) -> bool:
    return isinstance(scene.step, Deal)


def _early_turn(scene: Scene) -> bool:
    """So that the exchange comes up as often as the tricks. There is a card to draw."""
    return not scene.view.finished and scene.view.stock > 0


def _has_trumps(scene: Scene) -> bool:
    return _just_dealt(scene) and scene.view.trump in {*map(suit_of, scene.view.hand)}


def _passing_turns_on(rule: Rule) -> Callable[[Scene], bool]:
    def fits(scene: Scene) -> bool:
        decides = scene.after.why(Pass(scene.seat)).rule
        if rule is Rule.PASS:
            return decides is rule
        # One pass used and both used, or else the answer would always be no.
        return decides is rule or (scene.after.may_pass and scene.view.passes[scene.seat] == 1)

    return fits


def _points_of_taker(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    return table.points_after(scene, voice, scene.view.finished[-1].winner)


def _crow(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    if scene.view.crowed and rng.random() < 0.4:
        return table.points_after(scene, voice, rng.choice(scene.view.crowed))
    return table.who_crows(scene, voice)


def _payment(scene: Scene, voice: TutorVoice, rng: Random) -> Question:
    return table.payment(scene, voice, rng.randrange(scene.after.players))


def _is_over(scene: Scene) -> bool:
    return scene.after.phase is Phase.OVER


def _last_trick(scene: Scene) -> bool:
    return scene.ends_trick and scene.after.phase is Phase.DEAL


_WINNER, _TURN, _MOST, _MAY_PASS = map(
    _simply, (table.trick_winner, table.whose_turn, table.most_discards, table.may_pass)
)

DRILLS: Mapping[Rule, Drill] = {
    Rule.RANK: Drill(_is_close_run, _WINNER, players=(2, 3)),
    Rule.TRUMP: Drill(_has_trumps, _simply(cards.trumps_held)),
    Rule.TRICK_WINNER: Drill(lambda at: len({*map(suit_of, _trick_cards(at))}) > 1, _WINNER),
    Rule.TURN: Drill(lambda at: bool(at.view.moves), _TURN),
    Rule.WINNER_LEADS: Drill(lambda at: at.ends_trick and not at.ends_deal, _TURN),
    Rule.FOLLOW_SUIT: _duty(Rule.FOLLOW_SUIT),
    Rule.FREE_DISCARD: _duty(Rule.FREE_DISCARD),
    Rule.MUST_BEAT: _duty(Rule.MUST_BEAT),
    Rule.MUST_TRUMP: _duty(Rule.MUST_TRUMP),
    Rule.OVERTRUMP: _duty(Rule.OVERTRUMP, overtrump="required"),
    Rule.HIGHEST_TRUMP: _duty(Rule.HIGHEST_TRUMP, trump_lead="highest"),
    Rule.FREE_LEAD: _duty(Rule.FREE_LEAD),
    Rule.ACE_LEAD: _duty(Rule.ACE_LEAD),
    Rule.EXCHANGE_ORDER: Drill(_exchanging, _TURN),
    Rule.EXCHANGE: Drill(_exchanging, _MOST, on_turn=True, players=TABLE_SIZES),
    Rule.STOCK_LIMIT: Drill(
        lambda at: _exchanging(at) and at.after.max_exchange < len(at.view.hand),
        _MOST,
        on_turn=True,
        requires={"short_stock": "limit"},
        players=(4, 5),
    ),
    Rule.FIRST_LEAD: Drill(
        lambda at: at.before.phase is Phase.EXCHANGE and at.after.phase is Phase.PLAY, _TURN
    ),
    Rule.PASS: Drill(_passing_turns_on(Rule.PASS), _MAY_PASS, on_turn=True),
    Rule.PASS_LIMIT: Drill(
        _passing_turns_on(Rule.PASS_LIMIT), _MAY_PASS, on_turn=True, pass_share=0.6
    ),
    Rule.WALKOVER: Drill(
        lambda at: at.before.phase is Phase.EXCHANGE and at.ends_deal,
        _points_of_taker,
        requires={"pass": "deal"},
        players=(2, 3),
        points=(3, 25),
        pass_share=0.8,
    ),
    Rule.TRICK_POINT: Drill(lambda at: at.ends_trick, _points_of_taker),
    Rule.CROW: Drill(_last_trick, _crow),
    Rule.NEXT_DEALER: Drill(_last_trick, _simply(table.next_dealer)),
    Rule.WIN: Drill(
        lambda at: at.ends_trick and 1 in at.before.scores, _simply(table.is_over), points=(1, 4)
    ),
    Rule.PAYMENT: Drill(_is_over, _payment, players=(2, 3, 4), points=(1, 12)),
    Rule.ROOSTER: Drill(_is_over, _simply(table.rooster), points=(1, 8)),
    Rule.DECK: Drill(_just_dealt, table.cards_out_of_sight),
    Rule.PLAYERS: Drill(_just_dealt, table.free_seats, players=TABLE_SIZES),
    Rule.START_SCORE: Drill(_just_dealt, table.points_shed, points=None),
    Rule.DEAL: Drill(_just_dealt, table.dealt_to),
    Rule.STAKE: Drill(lambda at: _is_over(at) and any(at.view.scores), table.stake, points=(1, 9)),
    Rule.HIDDEN_CARDS: Drill(lambda at: bool(at.view.finished and at.view.moves), table.may_know),
    Rule.PHASE: Drill(_early_turn, table.is_the_time, on_turn=True),
    Rule.OWN_CARD: Drill(_early_turn, table.is_own_card, on_turn=True),
}
"""In the order of the lessons, then the ground rules. The two left out are matters of chance."""
