"""What happens at the table, told from one player's `View`, and so never from hidden cards."""

from collections.abc import Iterator

from hahn_ref.game import (
    CROW_POINTS,
    TRICKS_A_DEAL,
    Deal,
    Exchange,
    Outcome,
    Phase,
    Play,
    Rule,
    Seat,
    Situation,
    Step,
    View,
    best_card,
    height,
    suit_of,
)
from hahn_ref.rulebook.texts import value_in_words
from hahn_ref.text.settings import departures
from hahn_tutor.pages import Note, Table, Tone
from hahn_tutor.players.inference import latest_clues
from hahn_tutor.words import Voice


def step_taken(step: Step, view: View, voice: Voice) -> Note:
    """`view` is from after the step. Of an exchange it tells only what the viewer could see."""
    if isinstance(step, Deal):
        return Note(dealt(view, voice))
    who = voice.person(step.seat, view)
    if isinstance(step, Exchange):
        count = view.exchanged[step.seat]
        key = "keeps" if not count else "exchanges" if view.stock else "empties-stock"
        return Note(voice(f"told.{key}", who=who, count=count))
    if isinstance(step, Play):
        return Note(_card_played(step, view, voice))
    key = "passes" if view.options.pass_ == "card" else "sits-out"
    return Note(voice(f"told.{key}", who=who))


def house_rules(table: Table, voice: Voice) -> list[Note]:
    """What is not as in the standard rules."""
    return [
        Note(voice("told.house-rule", meaning=value_in_words(*setting, voice.lang)), Tone.QUIET)
        for setting in departures(table.view.options).items()
    ]


def dealt(view: View, voice: Voice) -> str:
    assert view.turned
    who, card = voice.person(Table(view).dealer, view), voice.card(view.turned)
    return voice("told.deals", who=who, card=card, suit=voice.suit(suit_of(view.turned)))


def _card_played(play: Play, view: View, voice: Voice) -> str:
    assert view.trump
    moves = Table.after_move(view).moves
    trick = tuple(move.card for move in moves if isinstance(move, Play))
    led, suit = suit_of(trick[0]), suit_of(play.card)
    clues = {clue.rule: clue for clue in latest_clues(view)}
    if len(trick) == 1:
        deed = "leads-ace" if _had_to_lead(play, view) else "leads"
    elif Rule.HIGHEST_TRUMP in clues:
        deed = "answers"
    elif suit != led:
        deed = "trumps" if suit == view.trump else "throws"
    else:
        rivals = [height(card) for card in trick[:-1] if suit_of(card) == led]
        deed = "beats" if height(play.card) > max(rivals) else "follows"
    text = voice(f"told.{deed}", who=voice.person(play.seat, view), card=voice.card(play.card))

    lacks = []
    if Rule.HIGHEST_TRUMP in clues:
        lacks.append(voice("lacks.higher-trump"))
    if Rule.FOLLOW_SUIT in clues and led != view.trump:
        held_low = view.options.cannot_beat == "trump" and suit == view.trump
        lacks.append(voice("lacks.higher" if held_low else "lacks.suit", suit=_a_suit(led, voice)))
    elif Rule.MUST_BEAT in clues:
        lacks.append(voice("lacks.higher", suit=_a_suit(led, voice)))
    if Rule.MUST_TRUMP in clues or (Rule.FOLLOW_SUIT in clues and led == view.trump):
        lacks.append(voice("lacks.trump"))
    if Rule.OVERTRUMP in clues:
        lacks.append(voice("lacks.overtrump"))
    if not lacks or voice.person(play.seat, view).is_you:
        return f"{text}."
    return voice("told.so-lacks", deed=text, lacks=voice.series(lacks))


def _had_to_lead(play: Play, view: View) -> bool:
    assert view.trump
    number = len(view.finished) + 1
    alone = Situation(view.trump, (play.card,), (), number, options=view.options)
    return alone.why(play.card).rule is Rule.ACE_LEAD


def _a_suit(suit: str, voice: Voice) -> str:
    return voice.suit(suit).removesuffix("s")


def consequences(before: View, view: View, voice: Voice) -> Iterator[tuple[Rule, Note]]:
    """What a move brought about: the first lead, a trick, a walkover, the crow, a winner."""
    if before.phase is Phase.EXCHANGE and view.finished:
        who = voice.person(view.finished[-1].winner, view)
        yield Rule.WALKOVER, Note(voice("told.walkover", who=who))
    elif before.phase is Phase.EXCHANGE and view.phase is Phase.PLAY and view.turn is not None:
        yield Rule.FIRST_LEAD, Note(voice("told.first-lead", who=voice.person(view.turn, view)))
    elif len(view.finished) > len(before.finished):
        yield Rule.TRICK_WINNER, Note(trick_taken(view, voice), Tone.HEADING)
    if view.turn is None:
        for seat in view.crowed:
            yield Rule.CROW, Note(crows(seat, view, voice), Tone.HEADING)
    if view.winner is not None and (before.winner is None or view.phase is Phase.OVER):
        yield Rule.WIN, Note(won(view, voice), Tone.HEADING)


def trick_taken(view: View, voice: Voice) -> str:
    assert view.trump
    trick = view.finished[-1]
    cards = tuple(move.card for move in trick.moves if isinstance(move, Play))
    best = best_card(cards, view.trump)
    if len(cards) == 1:
        reason = "only-card"
    elif suit_of(best) != view.trump:
        reason = "best-of-suit"
    else:
        reason = "best-trump" if [*map(suit_of, cards)].count(view.trump) > 1 else "only-trump"
    why = voice(f"takes.{reason}", card=voice.card(best), suit=_a_suit(suit_of(best), voice))
    return voice("told.takes", who=voice.person(trick.winner, view), why=why)


def crows(seat: Seat, view: View, voice: Voice) -> str:
    who, points = voice.person(seat, view), view.scores[seat]
    return voice("told.crows", who=who, added=CROW_POINTS, points=points)


def won(view: View, voice: Voice) -> str:
    assert view.winner is not None
    if view.phase is not Phase.OVER:
        key = "will-win"
    else:
        key = "wins" if len(view.finished) == TRICKS_A_DEAL else "wins-at-once"
    return voice(f"told.{key}", who=voice.person(view.winner, view))


def payment(seat: Seat, view: View, outcome: Outcome, voice: Voice) -> str:
    who, amount = voice.person(seat, view), abs(outcome.payments[seat])
    if seat == outcome.winner:
        return voice("told.collects", who=who, amount=amount)
    if not view.scores[seat]:
        return voice("told.pays-nothing", who=who)
    return voice("told.pays", who=who, amount=amount, points=view.scores[seat], stake=view.stake)


def roosters(view: View, outcome: Outcome, voice: Voice) -> str:
    people = [voice.person(seat, view) for seat in outcome.roosters]
    people.sort(key=lambda person: person.is_you)
    if not people:
        return voice("told.no-rooster")
    key = "rooster" if len(people) == 1 else "roosters"
    who = people[0] if len(people) == 1 else voice.series(people)
    return voice(f"told.{key}", who=who, points=max(view.scores))


def reckoning(view: View, outcome: Outcome, voice: Voice) -> list[Note]:
    payers = [seat for seat in range(view.players) if seat != outcome.winner]
    payments = [payment(seat, view, outcome, voice) for seat in (*payers, outcome.winner)]
    return [*map(Note, payments), Note(roosters(view, outcome, voice), Tone.HEADING)]
