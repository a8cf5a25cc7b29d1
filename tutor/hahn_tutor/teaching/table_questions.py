"""Questions about the table: who, how many, yes or no. The engine knows the answers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from hahn_ref.game import Deal, Exchange, Pass, Phase, Play, Rule, Seat, suit_of
from hahn_tutor.pages import Choose, Note, Number, Option, Reply, Table, Tone
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.moments import Moment
from hahn_tutor.teaching.question import Feedback, Question
from hahn_tutor.words import Voice
from hahn_tutor.words.voice import capital

_Answer = tuple[Choose | Number, Reply, str]  # how it is asked, the right reply, and that in words


def trick_winner(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    trick, seats = view.finished[-1], _seats(moment)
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

    answer = _who("winner", [trick.winner], moment, voice)
    told = narration.trick_taken(view, voice)
    return _fact(Rule.TRICK_WINNER, "winner", answer, told, moment, voice, why_not)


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
    return _fact(rule, rule, _who(rule, [view.turn], moment, voice), told, moment, voice)


def next_dealer(moment: Moment, voice: Voice) -> Question:
    view, rule = moment.view, Rule.NEXT_DEALER
    told = voice("answer.next-dealer", who=voice.person(view.dealer, view))
    question = _fact(rule, rule, _who(rule, [view.dealer], moment, voice), told, moment, voice)
    return replace(question, table=moment.table)


def who_crows(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    told = " ".join(narration.crows(seat, view, voice) for seat in view.crowed)
    told = f"{narration.trick_taken(view, voice)} {told or voice('answer.no-crow')}"
    answer = _who("crow", view.crowed, moment, voice, many=True)
    return _fact(Rule.CROW, "crow", answer, told, moment, voice)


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
    answer = _how_many(asked, view.scores[seat])
    return _fact(rule, key, answer, " ".join([*events, change]), moment, voice)


def is_over(moment: Moment, voice: Voice) -> Question:
    view = moment.view
    events = [note.text for _, note in narration.consequences(moment.view_before, view, voice)]
    told = " ".join(events + [voice("answer.goes-on")] * (view.winner is None))
    answer = _whether(voice("ask.over"), view.phase is Phase.OVER, voice)
    return _fact(Rule.WIN, "over", answer, told, moment, voice)


def payment(moment: Moment, voice: Voice, seat: Seat) -> Question:
    view, outcome = moment.view, moment.match.outcome
    assert outcome
    key = "collects" if seat == outcome.winner else "pays"
    asked = voice(f"ask.{key}", who=voice.person(seat, view), stake=view.stake)
    payers = [other for other in range(view.players) if other != seat and key == "collects"]
    told = " ".join(narration.payment(each, view, outcome, voice) for each in (*payers, seat))
    answer = _how_many(asked, abs(outcome.payments[seat]))
    return replace(_fact(Rule.PAYMENT, key, answer, told, moment, voice), table=moment.table)


def rooster(moment: Moment, voice: Voice) -> Question:
    outcome = moment.match.outcome
    assert outcome
    answer = _who("rooster", outcome.roosters, moment, voice, many=True)
    told = narration.roosters(moment.view, outcome, voice)
    return replace(_fact(Rule.ROOSTER, "rooster", answer, told, moment, voice), table=moment.table)


def most_discards(moment: Moment, voice: Voice) -> Question:
    match, view = moment.match, moment.view
    rule = Rule.EXCHANGE if match.why(Exchange(view.seat, view.hand)).legal else Rule.STOCK_LIMIT
    told = voice("why.exchange", most=match.max_exchange, stock=view.stock)
    answer = _how_many(voice("ask.most"), match.max_exchange)
    return replace(_fact(rule, "most", answer, told, moment, voice), table=Table(view))


def may_pass(moment: Moment, voice: Voice) -> Question:
    verdict, note, _ = verdicts.rule_on(moment.match, Pass(moment.seat), voice)
    answer = _whether(voice("ask.may-pass"), verdict.legal, voice)
    question = _fact(verdict.rule, "may-pass", answer, note.text, moment, voice, table_after=False)
    return replace(question, table=Table(moment.view))


def _fact(
    rule: Rule,
    key: str,
    answer: _Answer,
    told: str,
    moment: Moment,
    voice: Voice,
    why_not: Callable[[Reply], str] | None = None,
    *,
    table_after: bool = True,
) -> Question:
    ask, solution, in_words = answer
    nudge = voice(f"nudge.{key}")

    def judge(reply: Reply) -> Feedback:
        if reply == solution:
            table = moment.table if table_after else Table(moment.view)
            return Feedback(True, [Note(told, Tone.RIGHT)], table)
        text = why_not(reply) if why_not else nudge
        return Feedback(False, [Note(text, Tone.WRONG)], None, rule)

    return Question(rule, moment.table_undecided, ask, nudge, [solution], in_words, judge)


def _seats(moment: Moment) -> Sequence[Seat]:
    """As they sit on the screen, the learner last."""
    players = moment.match.players
    return [(moment.seat + later) % players for later in range(1, players + 1)]


def _who(
    key: str, right: Collection[Seat], moment: Moment, voice: Voice, *, many: bool = False
) -> _Answer:
    seats = _seats(moment)
    names = [voice.person(seat, moment.view).name for seat in seats] + [voice("nobody")] * many
    chosen = tuple(place for place, seat in enumerate(seats) if seat in right) or (len(seats),)
    ask = Choose(voice(f"ask.{key}"), [Option(capital(name)) for name in names], many)
    return ask, Reply(chosen=chosen), voice.series(names[place] for place in chosen)


def _whether(question: str, is_so: bool, voice: Voice) -> _Answer:
    options, place = [Option(voice("yes")), Option(voice("no"))], 0 if is_so else 1
    return Choose(question, options), Reply(chosen=(place,)), options[place].label


def _how_many(question: str, number: int) -> _Answer:
    return Number(question), Reply(number=number), str(number)
