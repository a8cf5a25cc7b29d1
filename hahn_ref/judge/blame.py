"""Each function here names the rules that a wrong answer can be put down to, the likeliest first.

One answer may fit several rules. findings.py decides among them, once it has seen the whole run.
"""

from collections.abc import Collection, Iterator
from operator import ne

from hahn_ref.game import (
    DECK,
    DUTIES,
    HAND_SIZE,
    PASS_LIMIT,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Deal,
    Exchange,
    Match,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Situation,
    Step,
    height,
    round_from,
    suit_of,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import Difference
from hahn_ref.game.say import Rules, distinct, rules_of_effects
from hahn_ref.game.straying import taken_by
from hahn_ref.judge.unseen import Unseen

_OF_THE_HANDS = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Play: Rule.OWN_CARD, Pass: Rule.PASS}
_OF_A_FIELD = {
    "dealer": Rule.NEXT_DEALER,
    "trump": Rule.TRUMP,
    "tricks": Rule.TRICK_WINNER,
    "passes": Rule.PASS_LIMIT,
    "turn": Rule.TURN,
    "winner": Rule.WIN,
    "roosters": Rule.ROOSTER,
    "payments": Rule.PAYMENT,
}
_AT_THE_SETUP = {"phase": Rule.PHASE, "dealer": Rule.FIRST_DEALER, "passes": Rule.PASS_LIMIT}

# Who leads, and whether the match goes on, is more often worked out wrongly than not looked at.
_LIKELIER_THAN = {
    Rule.TURN: (Rule.TRICK_WINNER, Rule.WINNER_LEADS),
    Rule.PHASE: (Rule.WALKOVER, Rule.WIN),
}


# A step that was wrongly taken or refused.


def of_accepting(match: Match, broken: Rule, unseen: Unseen) -> Rules:
    suspects = unseen.behind(broken)
    likelier = [rule for rule in _LIKELIER_THAN.get(broken, ()) if rule in suspects]
    neighbours = _of_trumping_instead(match) if broken in DUTIES else ()
    return distinct(*likelier, broken, *neighbours, *suspects)


def of_the_reason(broken: Rule, reason: str | bool) -> Rules:
    """An engine that names another rule may have applied that one where it does not bind."""
    return (broken, Rule(str(reason))) if reason in list(Rule) else (broken,)


def of_refusing(match: Match, step: Step, reason: str | bool) -> Rules:
    """The engine refused a legal step. Its own word for the reason counts most."""
    rules: Rules
    match step:
        case Play(seat, card):
            above = [each for each in match.legal_cards if height(each) > height(card)]
            rules = (match.why(Play(seat, card)).rule, *_duties_that_leave(match, above))
            rules += _of_trumping_instead(match)
        case Exchange(_, cards):
            is_all_of_it = len(cards) >= len(match.stock)
            rules = (Rule.STOCK_LIMIT, Rule.EXCHANGE) if is_all_of_it else (Rule.EXCHANGE,)
        case Pass():
            rules = of_may_pass(match)
        case Deal():
            rules = (Rule.DECK, Rule.PHASE)
    if reason not in list(Rule):
        return distinct(*rules)
    if reason == rules[0] and not isinstance(step, Play):
        return rules[:1]
    if rules[0] is Rule.FREE_DISCARD:  # there is no duty that the engine could have overdone
        return distinct(*rules, Rule(str(reason)))
    return distinct(Rule(str(reason)), *rules)


# A wrong field of a state.


def of_the_setup(field: str) -> Rules:
    return (_AT_THE_SETUP.get(field, Rule.START_SCORE),)


def of_field(moment: Moment, match: Match, difference: Difference, unseen: Unseen) -> Rules:
    """The field is neither `legal` nor `scores`, which can each break several rules at once."""
    field, expected, actual = difference
    match field:
        case "may_pass":
            rules = of_may_pass(match)
        case "max_exchange":
            rules = of_max_exchange(match)
        case "phase" if Phase.OVER in (expected, actual) and moment.scores_a_trick:
            rules = (*unseen.deciding("phase"), Rule.WIN)
        case "phase" | "trick":
            return _of_the_course(moment, actual)
        case "hands" | "stock":
            of_the_step = () if moment.refused else rules_of_effects(moment).get("hands", ())
            rules = (*of_the_step, *unseen.deciding("hands")) or (_OF_THE_HANDS[type(moment.step)],)
        case "turn":
            rules = unseen.deciding("tricks", "turn") or _of_the_course(moment, actual)
        case _:
            rules = unseen.deciding(field) or (_OF_A_FIELD[field],)
    return distinct(*rules, *unseen.behind_field(field))


def _of_the_course(moment: Moment, actual: object) -> Rules:
    """The turn goes astray, or the exchange, a trick or the deal ends at the wrong time."""
    before, step, after = moment.before, moment.step, moment.after
    if isinstance(step, Deal):
        return (Rule.DEAL,)
    if before.phase is not Phase.EXCHANGE:
        return (Rule.TURN, Rule.PASS) if isinstance(step, Pass) else (Rule.TURN,)
    ends_the_deal = after.turn is None or actual in (Phase.DEAL, Phase.OVER)
    return (Rule.WALKOVER,) if isinstance(step, Pass) and ends_the_deal else (Rule.EXCHANGE_ORDER,)


def of_legal_cards(match: Match, listed: Collection[Card]) -> Iterator[tuple[Rules, Cards]]:
    """A wrong `legal` breaks these duties, or else overdoes them. Each comes with its cards."""
    seat, legal = match.turn or 0, match.legal_cards
    dropped = tuple(card for card in legal if card not in listed)
    too_many: dict[Rule, Cards] = {}
    for card in listed:
        if rule := match.broken_rule(Play(seat, card)):
            too_many[rule] = (*too_many.get(rule, ()), card)
    overdone = _duties_that_leave(match, listed) if dropped else ()
    for rule, cards in too_many.items():
        yield distinct(rule, *overdone, *_of_trumping_instead(match)), cards + dropped
    if not too_many:  # a card is missing, or is there twice
        allowing = match.why(Play(seat, (*dropped, *legal, *listed)[0])).rule
        # Where no duty binds, one that happens to fit is no likelier than any other.
        first = overdone[0] if overdone and allowing is not Rule.FREE_DISCARD else allowing
        yield distinct(first, *overdone, allowing, *_of_trumping_instead(match)), dropped


def _duties_that_leave(match: Match, kept: Collection[Card]) -> Rules:
    """The duties that would leave just these cards, were they applied to the wrong card or trick.

    Every duty of a follower leaves the upper part of one suit of the hand, or all of it.
    """
    if not match.trick:
        return _duties_of_another_lead(match, kept)
    suits, hand = {suit_of(card) for card in kept}, match.hands[match.turn or 0]
    rest = [card for card in hand if suit_of(card) in suits and card not in kept]
    if len(suits) != 1 or max(map(height, rest), default=-1) > min(map(height, kept)):
        return ()
    is_led, is_trump = suits == {suit_of(match.trick[0])}, suits == {match.trump}
    highest = (Rule.HIGHEST_TRUMP,) if is_trump and len(kept) == 1 else ()
    if not rest:
        return (Rule.MUST_TRUMP, Rule.FOLLOW_SUIT) if is_trump else (Rule.FOLLOW_SUIT,)
    if is_led:
        return (Rule.MUST_BEAT, *highest)
    return (Rule.OVERTRUMP, *highest, Rule.FOLLOW_SUIT) if is_trump else ()


def _duties_of_another_lead(match: Match, kept: Collection[Card]) -> Rules:
    """The duties are asked what they would leave of this hand in each trick of a deal."""
    hand = tuple(card for card in DECK if card in kept or card in match.hands[match.turn or 0])
    found: list[Rule] = []
    for number in range(1, TRICKS_A_DEAL + 1):
        lead = Situation(match.trump or "", hand, trick_number=number, options=match.options)
        if sorted(lead.legal_cards()) == sorted(kept):
            found += (lead.why(card).rule for card in kept)
    return distinct(*(rule for rule in found if rule in DUTIES))


def _of_trumping_instead(match: Match) -> Rules:
    """With cannot_beat=trump, the choice between following and trumping turns on three duties."""
    suits = {suit_of(card) for card in match.hands[match.turn or 0]}
    led = suit_of(match.trick[0]) if match.trick else match.trump
    if match.options.cannot_beat == "trump" and led != match.trump and {led, match.trump} <= suits:
        return (Rule.MUST_BEAT, Rule.MUST_TRUMP, Rule.FOLLOW_SUIT)
    return ()


def of_may_pass(match: Match) -> Rules:
    """A pass that is wrongly forbidden fits the limit too, if some count could have reached it."""
    seat = match.turn or 0
    if broken := match.broken_rule(Pass(seat)):
        return (broken,)
    is_near_a_limit = match.passes[seat] or sum(match.passes) >= PASS_LIMIT
    return (Rule.PASS_LIMIT, Rule.PASS) if is_near_a_limit else (Rule.PASS,)


def of_max_exchange(match: Match) -> Rules:
    if len(match.stock) > HAND_SIZE:
        return (Rule.EXCHANGE, Rule.STOCK_LIMIT)
    is_limited = match.max_exchange < HAND_SIZE
    return (Rule.STOCK_LIMIT,) if is_limited else (Rule.STOCK_LIMIT, Rule.EXCHANGE)


# The score sheet.


def likelier_taker(moment: Moment, difference: Difference) -> tuple[Match, Cards] | None:
    """Another seat may fit the engine's counts better as the taker. This gives that match."""
    field, _, actual = difference
    moves, taker = moment.after.view(0).finished[-1]
    if not moves:  # a walkover
        return None
    matches = {seat: taken_by(moment, seat) for seat in round_from(taker, len(actual))}
    seat = min(matches, key=lambda seat: sum(map(ne, getattr(matches[seat], field), actual)))
    return (matches[seat], rival_cards(moment.after, seat)) if seat != taker else None


def rival_cards(match: Match, seat: Seat) -> Cards:
    """The seat's card in the latest trick, if it played one, and the card that takes the trick."""
    moves, taker = match.view(0).finished[-1]
    cards = {move.seat: move.card for move in moves if isinstance(move, Play)}
    return (cards[seat], cards[taker]) if seat in cards and taker in cards else ()


def of_scores(match: Match, scores: list[int], unseen: Unseen) -> list[Rules]:
    """The scores may hold several mistakes, and each has its own suspects."""
    deciding = unseen.deciding("scores")
    too_many = {theirs - ours for ours, theirs in zip(match.scores, scores, strict=True)}
    is_reset = not deciding and not any(match.tricks)
    if is_reset or (Rule.START_SCORE in deciding and len(too_many) == 1):
        return [distinct(Rule.START_SCORE, *deciding)]
    if unseen.has_earlier_points:  # so no seat's points can be told apart
        crow = match.options.crow
        is_crow = Rule.CROW in deciding and crow and not any(points % crow for points in too_many)
        return [distinct(Rule.CROW if is_crow else Rule.TRICK_POINT, *deciding)]
    return _by_seat(match, scores)


def _by_seat(match: Match, scores: list[int]) -> list[Rules]:
    """Each seat's score is judged against its own tricks, as the engine counts them."""
    view, faults = match.view(0), list[Rules]()
    for seat, score in enumerate(scores):
        if not (too_many := score - view.scores[seat]):
            continue
        if not view.tricks[seat]:
            is_crow = too_many > 0 or seat in view.crowed
            faults.append((Rule.CROW,) if is_crow else (Rule.TRICK_POINT,))
        elif not view.finished[-1].moves:
            faults.append((Rule.WALKOVER, Rule.TRICK_POINT))
        elif view.turn is None and too_many == view.options.crow:
            faults.append((Rule.CROW, Rule.TRICK_POINT))
        else:
            faults.append((Rule.TRICK_POINT,))
    return faults
