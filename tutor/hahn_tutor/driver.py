"""The driver is all that a front end needs of the tutor.

driver = Driver(tutor)
driver.start("lesson", "beating")   # or driver.open("lesson/beating"), as from a link
driver.page                         # is drawn, and drawn again after each of these:
driver.send(reply)
driver.step()                       # between events, for as long as driver.has_work
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from hahn_ref.game import DECK, STANDARD, SUITS, TABLE_SIZES, Cards, Options, Rule
from hahn_ref.rulebook.outline import id_called
from hahn_ref.text.errors import InputError, Place, nearest, unknown
from hahn_ref.text.notation import parse_cards, parse_settings, parse_suit
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase
from hahn_tutor.activities import matches, practice, puzzles
from hahn_tutor.activities.dispute import settle_dispute
from hahn_tutor.activities.home import browse_rules, home, learn
from hahn_tutor.activities.lessons import choose_lesson, take_lessons
from hahn_tutor.activities.score_keeping import go_on_with_sheet, keep_score
from hahn_tutor.activities.settings import change_settings
from hahn_tutor.activities.tutor import Tutor, complaint, parts_of
from hahn_tutor.evening.accounts import parse_stake
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.names import table_of
from hahn_tutor.pages.page import (
    Amount,
    Choose,
    Command,
    DescribeTurn,
    DisputedTurn,
    Note,
    Page,
    PickCards,
    Reply,
    TricksTaken,
    Wait,
)
from hahn_tutor.pages.portable import front_end_words
from hahn_tutor.players import LEVELS
from hahn_tutor.puzzles.making import GRADES
from hahn_tutor.teaching.drills import DRILLS
from hahn_tutor.teaching.game import MAX_SEED, MAX_STAKE, Terms, usual_rules
from hahn_tutor.teaching.lesson import Lesson, course, lessons

_SEEDS, _STAKES = range(MAX_SEED + 1), range(MAX_STAKE + 1)
_WITHOUT_ARGUMENTS = {
    "course": lambda tutor: take_lessons(tutor, course()),
    "learn": learn,
    "lesson": choose_lesson,
    "drill": practice.mixed_drill,
    "review": practice.review,
    "progress": practice.show_progress,
    "rules": browse_rules,
    "play": matches.set_up_match,
    "settings": change_settings,
}


class Driver:
    page: Page
    draft: DraftPage  # from which the page was worded

    def __init__(self, tutor: Tutor) -> None:
        self.tutor = tutor
        self._dialogue: Dialogue[None] | None = None

    @property
    def is_open(self) -> bool:
        """After the end, `page` is the last that was shown."""
        return self._dialogue is not None

    @property
    def words(self) -> dict[str, Any]:
        """These are to be fetched again when a page comes in another language."""
        return front_end_words(self.tutor.voice)

    def start(self, name: str, /, *arguments: object, **named: object) -> None:
        """Leaves what is going on. The menu follows the activity. Bad arguments are an error."""
        self.close()
        given = {key: str(value) for key, value in named.items() if value is not None}
        self.hold(home(self.tutor, _activity(self.tutor, [name, *map(str, arguments)], given)))

    def open(self, route: str) -> None:
        """Starts from a route, which may be any text. A bad one gets a page that says so."""
        (name, *arguments), named = parts_of(route)
        try:
            self.start(name, *arguments, **named)
        except InputError as error:
            page = DraftPage(
                self.tutor.voice("tutor.title.bad-link"), [complaint(self.tutor, error)]
            )
            self.hold(home(self.tutor, self.tutor.aside(page)))

    def hold(self, dialogue: Dialogue[None]) -> None:
        """Starts an activity that has no route, such as the replay of a file."""
        self.close()
        self._dialogue = dialogue
        self._turn(None)

    def send(self, reply: Reply) -> None:
        """A reply that does not answer this page is a ValueError, and changes nothing."""
        if reply.command is Command.QUIT:
            self.close()
        elif answers(reply, self.page):
            self._turn(reply)
        else:
            raise ValueError(f"{reply} does not answer this page")

    @property
    def has_work(self) -> bool:
        return self.is_open and self.tutor.worker.is_busy

    def step(self) -> None:
        """Works for a moment, and turns a page that was waiting for that work to end."""
        self.tutor.worker.step()
        if self.is_open and self.draft.job and self.draft.job.is_done:
            self._turn(Reply())

    def close(self) -> None:
        if self._dialogue:
            self._dialogue.close()
        self._dialogue = None

    def _turn(self, reply: Reply | None) -> None:
        if not self._dialogue:
            return
        try:
            draft = self._dialogue.send(reply) if reply else next(self._dialogue)
        except StopIteration:
            self._dialogue = None
            return
        if reply and reply.remark:
            draft = replace(draft, notes=[Note(reply.remark), *draft.notes])
        self.draft, self.page = draft, draft.worded(self.tutor.voice, self.tutor.route)


def answers(reply: Reply, page: Page) -> bool:
    """Returns whether the reply has the right form. If it is right is for the activity to say."""
    if reply.command:
        return reply.command in page.commands
    match ask := page.ask:
        case PickCards() if reply.passes:
            return ask.is_move
        case PickCards():
            return (ask.many and ask.is_move and not reply.cards) or _is_pick(
                reply.cards, DECK, ask
            )
        case Choose():
            return _is_pick(reply.chosen, range(len(ask.options)), ask)
        case Amount():
            return reply.number % ask.step == 0
        case TricksTaken():
            is_sound = all(min(count.tricks, count.passes) >= 0 for count in reply.counts)
            return is_sound and len(reply.counts) == len(ask.names)
        case DescribeTurn():
            turn = reply.turn or DisputedTurn()
            return turn.trump in [*SUITS] and {*(turn.trick or ()), *(turn.hand or ())} <= {*DECK}
    return not isinstance(ask, Wait)


def _is_pick(
    picked: Collection[object], among: Collection[object], ask: PickCards | Choose
) -> bool:
    is_enough = len(picked) >= 1 if ask.many else len(picked) == 1
    return is_enough and len({*picked} & {*among}) == len(picked)


def _activity(tutor: Tutor, words: list[str], named: Mapping[str, str]) -> Dialogue[None] | None:
    """A puzzle's number and a dispute mean the same to everyone, so `named` has their rules."""
    match words:
        case [name] if name in _WITHOUT_ARGUMENTS:
            return _WITHOUT_ARGUMENTS[name](tutor)
        case ["lesson", word]:
            return take_lessons(tutor, _lesson(word))
        case ["drill", word]:
            return practice.drill(tutor, _drilled_rule(word))
        case ["rules", word]:
            return browse_rules(tutor, Rule(_one_of("rule", word, list(Rule))))
        case ["puzzle"]:
            grade = _one_of("level", named["grade"], GRADES) if "grade" in named else None
            seed = _number(named["seed"], _SEEDS) if "seed" in named else None
            return puzzles.take_puzzles(tutor, grade, seed)
        case ["puzzle", grade, number]:
            first = _one_of("level", grade, GRADES), _number(number, _SEEDS)
            return _by_rules(tutor, _reading(named), puzzles.take_puzzles(tutor, *first))
        case ["dispute", players, *parts] if len(parts) <= 3:
            dispute = settle_dispute(tutor, _number(players, TABLE_SIZES), _disputed(parts))
            return _by_rules(tutor, _reading(named), dispute)
        case [""]:
            return None
    return _kept_activity(tutor, words, named)


def _kept_activity(tutor: Tutor, words: list[str], named: Mapping[str, str]) -> Dialogue[None]:
    """These begin a match or a score sheet, or go on with one that the store has."""
    store = tutor.store
    match words:
        case ["play", players]:
            seed = named.get("seed") or str(tutor.rng.randint(0, MAX_SEED))
            level = _one_of("level", named.get("level", tutor.settings.level), LEVELS)
            stake = _number(named.get("stake", "1"), _STAKES)
            size = _number(players, TABLE_SIZES)
            table = size, stake, usual_rules(size, tutor.reading, tutor.chosen), level
            return matches.new_match(tutor, Terms(_number(seed, _SEEDS), *table, "coach" in named))
        case ["match"] if kept := matches.unfinished_matches(tutor) or [*store.matches]:
            return matches.resume(tutor, kept[0])
        case ["match", *names] if len(names) <= 1:
            name = names[0] if names else store.matches.first  # if it is damaged, that is the error
            if match := store.matches.open(name):
                return matches.resume(tutor, match)
            raise InputError(Phrase("error.no-match"), Place(store.folder.place(name)))
        case ["table", *names]:
            hundredths = parse_stake(named["stake"]) if "stake" in named else None
            return keep_score(tutor, table_of(names) if names else (), hundredths)
        case ["sheet", name] if sheet := store.evenings.open(name):
            return go_on_with_sheet(tutor, sheet)
    raise InputError(Phrase("tutor.no-route", route=quoted("/".join(words))))


def _by_rules(tutor: Tutor, reading: Options, dialogue: Dialogue[None]) -> Dialogue[None]:
    with tutor.playing_by(reading):
        yield from dialogue


def _reading(named: Mapping[str, str]) -> Options:
    return STANDARD.changed(parse_settings([f"{name}={value}" for name, value in named.items()]))


def _disputed(parts: list[str]) -> DisputedTurn:
    cards: list[Cards] = [parse_cards(part.replace("-", " ")) for part in parts[1:]]
    return DisputedTurn(parse_suit(parts[0]), *cards) if parts else DisputedTurn()


def _number(word: str, allowed: Collection[int]) -> int:
    if word.isdecimal() and len(word) <= len(str(MAX_SEED)) and int(word) in allowed:
        return int(word)
    raise InputError(Phrase("tutor.no-number", word=quoted(word)))


def _one_of(kind: str, word: str, known: Collection[str]) -> str:
    if word not in known:
        raise unknown(kind, word, known)
    return word


def _lesson(word: str) -> Lesson:
    by_name = {lesson.id: lesson for lesson in lessons()}
    by_number = {str(lesson.number): lesson for lesson in lessons()}
    if found := by_name.get(word) or by_number.get(word.lstrip("0")):
        return found
    if nearest(word, by_name):
        raise unknown("lesson", word, by_name)
    raise InputError(Phrase("error.lesson-number", word=quoted(word), count=len(by_number)))


def _drilled_rule(word: str) -> Rule:
    word = id_called(word) or word
    if word in DRILLS:
        return Rule(word)
    if word in list(Rule):
        raise InputError(Phrase("error.no-drill", rule=word))
    raise unknown("rule", word, DRILLS)
