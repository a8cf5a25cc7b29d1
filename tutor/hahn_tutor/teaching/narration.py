"""The game's events in words, told to one seat and so never with a card that it cannot see."""

from collections.abc import Collection, Iterator

from hahn_ref.game import TRICKS_A_DEAL, Options, Outcome, Rule, Seat, View, events, height, suit_of
from hahn_ref.rulebook.outline import value_in_words
from hahn_ref.text.notation import departures
from hahn_ref.words import Person, Phrase, Voice
from hahn_tutor.pages.draft import Table
from hahn_tutor.pages.page import Note, Tone
from hahn_tutor.players.inference import latest_clues
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice


def step_taken(scene: Scene, voice: TutorVoice) -> Note:
    view, deed = scene.view, scene.deed
    assert not isinstance(deed, events.Refusal)
    who = voice.person(deed.seat, view)
    match deed:
        case events.Dealt():
            return Note(dealt(view, voice))
        case events.Exchanged(discards=cards, restock=restock) if restock:
            return Note(voice("told.reshuffles", who=who, count=len(cards), pile=len(restock)))
        case events.Exchanged(discards=cards):
            key = "keeps" if not cards else "exchanges" if view.stock else "empties-stock"
            return Note(voice(f"told.{key}", who=who, count=len(cards)))
        case events.SatOut():
            return Note(voice("told.sits-out", who=who))
        case events.Passed():
            return Note(voice("told.passes", who=who))
        case events.Played():
            clues = {clue.rule for clue in latest_clues(view)}
            played = Phrase(f"told.{_manner(deed, scene, clues)}", who=who, card=deed.card)
            lacks = [] if who.is_you else [*_lacks(deed, view, clues)]
            key = "told.so-lacks" if lacks else "told.sentence"
            return Note(voice(key, deed=played, lacks=lacks))


def dealt(view: View, voice: TutorVoice) -> str:
    who = voice.person(view.last_dealer, view)
    return voice("told.deals", who=who, card=view.turned, suit=view.trump)


def _manner(played: events.Played, scene: Scene, clues: set[Rule]) -> str:
    if not played.onto:
        return "leads-ace" if scene.verdict.rule is Rule.ACE_LEAD else "leads"
    if Rule.HIGHEST_TRUMP in clues:
        return "answers"
    led, suit = suit_of(played.onto[0]), suit_of(played.card)
    if suit != led:
        return "trumps" if suit == scene.view.trump else "throws"
    rivals = [height(card) for card in played.onto if suit_of(card) == led]
    return "beats" if height(played.card) > max(rivals) else "follows"


def _lacks(played: events.Played, view: View, clues: set[Rule]) -> Iterator[Phrase]:
    """What a card shows that its player does not hold. `clues` are the duties that show it."""
    led = suit_of((*played.onto, played.card)[0])
    if Rule.HIGHEST_TRUMP in clues:
        yield Phrase("told.lacks.higher-trump")
    if Rule.FOLLOW_SUIT in clues and led != view.trump:
        held_low = view.options.cannot_beat == "trump" and suit_of(played.card) == view.trump
        yield Phrase("told.lacks.higher" if held_low else "told.lacks.suit", suit=led)
    elif Rule.MUST_BEAT in clues:
        yield Phrase("told.lacks.higher", suit=led)
    if Rule.MUST_TRUMP in clues or (Rule.FOLLOW_SUIT in clues and led == view.trump):
        yield Phrase("told.lacks.trump")
    if Rule.OVERTRUMP in clues:
        yield Phrase("told.lacks.overtrump")


def consequences(scene: Scene, voice: TutorVoice) -> list[Note]:
    """What a move brought about, in order, each with the rule behind it."""
    return [_consequence(event, scene.view, voice) for event in scene.consequences]


def _consequence(event: events.Consequence, view: View, voice: TutorVoice) -> Note:
    who = voice.person(event.seat, view)
    match event:
        case events.WalkedOver():
            return Note(voice("told.walkover", who=who), rule=Rule.WALKOVER)
        case events.ExchangeEnded():
            return Note(voice("told.first-lead", who=who), rule=Rule.FIRST_LEAD)
        case events.TrickTaken():
            rule, text = Rule.TRICK_WINNER, voice("told.takes", who=who, why=_why_best(event, view))
        case events.Crowed(added=added, score=score):
            rule, text = Rule.CROW, voice("told.crows", who=who, added=added, points=score)
        case events.ReachedZero():
            rule, text = Rule.WIN, voice("told.will-win", who=who)
        case events.Won():
            key = "told.wins" if len(view.finished) == TRICKS_A_DEAL else "told.wins-at-once"
            rule, text = Rule.WIN, voice(key, who=who)
    return Note(text, Tone.HEADING, rule=rule)


def _why_best(trick: events.TrickTaken, view: View) -> Phrase:
    trumps = [card for card in trick.cards if suit_of(card) == view.trump]
    if len(trick.cards) == 1:
        reason = "only-card"
    elif not trumps:
        reason = "best-of-suit"
    else:
        reason = "best-trump" if len(trumps) > 1 else "only-trump"
    return Phrase(f"told.best-card.{reason}", card=trick.best, suit=suit_of(trick.best))


def rules_behind(notes: list[Note]) -> list[Rule]:
    return [note.rule for note in notes if note.rule]


def sentences(scene: Scene, voice: TutorVoice, *rules: Rule) -> list[str]:
    """The consequences of a move; if rules are given, only those that they bring about."""
    told = consequences(scene, voice)
    return [note.text for note in told if note.rule in rules or not rules]


def house_rules(table: Table, voice: TutorVoice) -> list[Note]:
    """What is not as in the standard rules."""
    reading = table.view.options
    meanings = [house_rule(name, reading, voice) for name in departures(reading)]
    return [Note(voice("told.house-rule", meaning=meaning), Tone.QUIET) for meaning in meanings]


def house_rule(name: str, reading: Options, voice: TutorVoice) -> str:
    """What an option or a house number that is not standard means, in a sentence."""
    if name in reading.house:
        return voice(f"settings.meaning.{name}", **reading.house)
    return value_in_words(name, reading.as_dict()[name], voice)


def payment(seat: Seat, view: View, outcome: Outcome, voice: TutorVoice) -> str:
    who, amount = voice.person(seat, view), abs(outcome.payments[seat])
    if seat == outcome.winner:
        return voice("told.collects", who=who, amount=amount)
    if not view.scores[seat]:
        return voice("told.pays-nothing", who=who)
    return voice("told.pays", who=who, amount=amount, points=view.scores[seat], stake=view.stake)


def roosters(view: View, outcome: Outcome, voice: TutorVoice) -> str:
    people = [voice.person(seat, view) for seat in outcome.roosters]
    people.sort(key=lambda person: person.is_you)
    return name_roosters(people, max(view.scores), voice)


def name_roosters(people: list[Person], points: int, voice: Voice) -> str:
    if not people:
        return voice("told.no-rooster")
    if len(people) == 1:
        return voice("told.rooster", who=people[0], points=points)
    return voice("told.roosters", who=people, points=points)


def reckoning(view: View, outcome: Outcome, voice: TutorVoice) -> list[Note]:
    payers = [seat for seat in range(view.players) if seat != outcome.winner]
    payments = [payment(seat, view, outcome, voice) for seat in (*payers, outcome.winner)]
    return [
        *(Note(text, rule=Rule.PAYMENT) for text in payments),
        Note(roosters(view, outcome, voice), Tone.HEADING, rule=Rule.ROOSTER),
    ]


# The rule with which each option and house number is taught.
TAUGHT_WITH = {
    "pass": Rule.PASS,
    "pass_limit": Rule.PASS_LIMIT,
    "cannot_beat": Rule.FOLLOW_SUIT,
    "beat_when_trumped": Rule.MUST_BEAT,
    "overtrump": Rule.OVERTRUMP,
    "trump_lead": Rule.HIGHEST_TRUMP,
    "ace_lead": Rule.ACE_LEAD,
    "finish": Rule.WIN,
    "short_stock": Rule.STOCK_LIMIT,
    "start": Rule.START_SCORE,
    "crow": Rule.CROW,
}


def own_table(
    own: Options, shown: Options, rules: Collection[Rule], voice: TutorVoice
) -> list[Note]:
    """The learner's house rules that bear on those rules and do not hold at the table shown."""
    return [
        Note(voice("lesson.own-table", meaning=house_rule(name, own, voice)), Tone.WARNING)
        for name in departures(own)
        if name in departures(own, shown) and TAUGHT_WITH[name] in rules
    ]
