"""Questions about the table: who, how many, yes or no. The engine knows the answers."""

from hahn_ref.game import Deal, Move, Pass, Phase, Play, Rule, Seat, suit_of
from hahn_tutor.pages.page import Reply
from hahn_tutor.pages.table import Table
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.facts import fact, how_many, seats_shown, whether, which_players
from hahn_tutor.teaching.question import Question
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
