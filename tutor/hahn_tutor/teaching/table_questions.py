"""Questions about the table: who, how many, yes or no. The engine knows the answers."""

from hahn_ref.game import Deal, Exchange, Move, Pass, Phase, Play, Rule, Seat, suit_of
from hahn_tutor.pages import Reply, Table
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.facts import fact, how_many, seats_shown, whether, which_players
from hahn_tutor.teaching.moments import Moment
from hahn_tutor.teaching.question import Question
from hahn_tutor.words import Voice


def trick_winner(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    trick, seats = view.finished[-1], seats_shown(moment)
    cards = {move.seat: move.card for move in trick.moves if isinstance(move, Play)}

    def why_not(reply: Reply) -> str:
        seat = seats[reply.chosen[0]]
        if seat not in cards:
            return voice("loses.no-card", who=voice.person(seat, view))
        suit = suit_of(cards[seat])
        if suit == suit_of(cards[trick.winner]):
            reason = "lower"
        else:
            reason = "trumped" if suit == suit_of(next(iter(cards.values()))) else "off-suit"
        return voice(f"loses.{reason}", card=voice.card(cards[seat]))

    answer = which_players(voice("ask.winner"), [trick.winner], moment, voice)
    told = narration.trick_taken(view, voice)
    return fact(Rule.TRICK_WINNER, "winner", answer, told, moment, voice, why_not=why_not)


def whose_turn(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    assert view.turn is not None
    if view.phase is Phase.EXCHANGE:
        rule = Rule.EXCHANGE_ORDER
    elif view.moves:
        rule = Rule.TURN
    else:
        rule = Rule.WINNER_LEADS if view.finished else Rule.FIRST_LEAD
    told = voice(f"answer.{rule}", who=voice.person(view.turn, view))
    if rule is Rule.WINNER_LEADS:
        told = f"{narration.trick_taken(view, voice)} {told}"
    elif view.sitting_out and view.phase is Phase.PLAY:
        told = f"{told} {voice('answer.passed-over')}"
    answer = which_players(voice(f"ask.{rule}"), [view.turn], moment, voice)
    return fact(rule, rule, answer, told, moment, voice)


def next_dealer(moment: Moment, voice: Voice) -> Question:
    view, rule = moment.view, Rule.NEXT_DEALER
    told = voice("answer.next-dealer", who=voice.person(view.dealer, view))
    answer = which_players(voice(f"ask.{rule}"), [view.dealer], moment, voice)
    return fact(rule, rule, answer, told, moment, voice, table=moment.table)


def who_crows(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    told = " ".join(narration.crows(seat, view, voice) for seat in view.crowed)
    told = f"{narration.trick_taken(view, voice)} {told or voice('answer.no-crow')}"
    answer = which_players(voice("ask.crow"), view.crowed, moment, voice, many=True)
    return fact(Rule.CROW, "crow", answer, told, moment, voice)


def points_after(moment: Moment, voice: Voice, seat: Seat) -> Question:
    """After a trick, or after the pass that brings a walkover."""
    before, view = moment.view_before, moment.view
    who, key = voice.person(seat, view), "points"
    rule = Rule.CROW if seat in view.crowed else Rule.TRICK_POINT
    if before.phase is Phase.EXCHANGE:
        key = rule = Rule.WALKOVER
    assert not isinstance(moment.step, Deal)
    asked = voice(f"ask.{key}", who=who, passer=voice.person(moment.step.seat, view))
    events = [note.text for _, note in narration.consequences(before, view, voice)]
    change = voice("answer.points", who=who, before=before.scores[seat], after=view.scores[seat])
    answer = how_many(asked, view.scores[seat])
    told = events if seat in view.crowed else [*events, change]  # a crow is told with the new score
    return fact(rule, key, answer, " ".join(told), moment, voice)


def is_over(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    events = [note.text for _, note in narration.consequences(moment.view_before, view, voice)]
    told = " ".join(events + [voice("answer.goes-on")] * (view.winner is None))
    answer = whether(voice("ask.over"), view.phase is Phase.OVER, voice)
    return fact(Rule.WIN, "over", answer, told, moment, voice)


def payment(moment: Moment, voice: Voice, seat: Seat) -> Question:
    view, outcome = moment.view, moment.match.outcome
    assert outcome
    key = "collects" if seat == outcome.winner else "pays"
    asked = voice(f"ask.{key}", who=voice.person(seat, view), stake=view.stake)
    payers = [other for other in range(view.players) if other != seat and key == "collects"]
    told = " ".join(narration.payment(each, view, outcome, voice) for each in (*payers, seat))
    answer = how_many(asked, abs(outcome.payments[seat]))
    return fact(Rule.PAYMENT, key, answer, told, moment, voice, table=moment.table)


def rooster(moment: Moment, voice: Voice) -> Question:
    outcome = moment.match.outcome
    assert outcome
    answer = which_players(voice("ask.rooster"), outcome.roosters, moment, voice, many=True)
    told = narration.roosters(moment.view, outcome, voice)
    return fact(Rule.ROOSTER, "rooster", answer, told, moment, voice, table=moment.table)


def most_discards(moment: Moment, voice: Voice) -> Question:
    match, view = moment.match, moment.view
    rule = Rule.EXCHANGE if match.why(Exchange(view.seat, view.hand)).legal else Rule.STOCK_LIMIT
    told = voice("why.exchange", most=match.max_exchange, stock=view.stock)
    answer = how_many(voice("ask.most"), match.max_exchange)
    return fact(rule, "most", answer, told, moment, voice, table=Table(view))


def may_pass(moment: Moment, voice: Voice) -> Question:
    return may_make(Pass(moment.seat), "may-pass", moment, voice)


def may_make(move: Move, key: str, moment: Moment, voice: Voice) -> Question:
    verdict, note, _ = verdicts.rule_on(moment.match, move, voice)
    asked = voice("ask.may", deed=verdicts.move_in_words(move, voice))
    answer = whether(asked, verdict.legal, voice)
    return fact(verdict.rule, key, answer, note.text, moment, voice, table=Table(moment.view))
