"""Keeping the score for people who play with real cards."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import Rule, Seat, draw_dealer
from hahn_ref.game.tally import CountedDeal
from hahn_ref.text.errors import InputError
from hahn_ref.words import Voice
from hahn_tutor.activities.dispute import settle_dispute
from hahn_tutor.activities.settings import choose_rules, rules_line
from hahn_tutor.activities.tutor import Back, Tutor, choice, complaint, number, player, typed
from hahn_tutor.evening import telling
from hahn_tutor.evening.record import Evening, counts_text, parse_counts, possible_endings
from hahn_tutor.pages.names import parse_names
from hahn_tutor.pages.page import (
    Choose,
    Command,
    Dialogue,
    Note,
    Number,
    Option,
    Page,
    Reply,
    Text,
    Tone,
)
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import MAX_STAKE, may_never_end

_RULES = (
    Rule.TRICK_POINT,
    Rule.CROW,
    Rule.PASS,
    Rule.PASS_LIMIT,
    Rule.WIN,
    Rule.PAYMENT,
    Rule.ROOSTER,
)
_ENOUGH = (1,)  # the answer to whether there is to be another match


def keep_score(tutor: Tutor, names: tuple[str, ...] = (), stake: int = 1) -> Dialogue[None]:
    """Goes on with one of the score sheets, or begins another beside them."""
    sheets = [*tutor.store.evenings]
    sheet = (yield from _choose_sheet(tutor, sheets)) if sheets else None
    if not sheet:
        known = sheets[0].value.names if sheets else ()
        names = names or (yield from ask_names(tutor, known))
        evening = yield from agree_on_terms(tutor, Evening(names, stake, tutor.reading))
        sheet = Kept(evening)
        tutor.store.evenings.save(sheet, evening)
    with tutor.playing_by(sheet.value.options):
        yield from _ScoreKeeper(tutor, sheet).keep()


def _choose_sheet(tutor: Tutor, sheets: list[Kept[Evening]]) -> Dialogue[Kept[Evening] | None]:
    """Returns None for a new table."""
    voice, (latest, *earlier) = tutor.voice, sheets
    found = voice(
        "evening.found", names=latest.value.names, stage=telling.title(latest.value, voice)
    )
    options = [Option(voice("evening.go-on")), Option(voice("evening.anew"))]
    for sheet in earlier:
        label = f"{', '.join(sheet.value.names)} ({sheet.date:%Y-%m-%d %H:%M})"
        options.append(Option(label, telling.title(sheet.value, voice)))
    menu = Choose(voice("tutor.what-next"), options, suggested=0, has_names=True)
    reply = yield from tutor.show(Page(voice("evening.title"), [Note(found)], ask=menu))
    return [latest, None, *earlier][reply.chosen[0]]


class _ScoreKeeper:
    """The sheet is saved before it is shown."""

    def __init__(self, tutor: Tutor, sheet: Kept[Evening]) -> None:
        self._tutor, self._voice, self._sheet = tutor, tutor.voice, sheet
        self._news = [telling.terms(sheet.value, self._voice)]  # since the sheet last changed
        self._advice = [telling.how_to_type(sheet.value, self._voice)]

    @property
    def _evening(self) -> Evening:
        return self._sheet.value

    def keep(self) -> Dialogue[None]:
        while (reply := (yield from self._tutor.show(self._page(), _RULES))).chosen != _ENOUGH:
            with suppress(Back):
                yield from self._act_on(reply)

    def _page(self) -> Page:
        evening, voice = self._evening, self._voice
        commands = [Command.DISPUTE, Command.SHEET, *[Command.UNDO] * bool(evening.undone())]
        commands += [Command.REDO] * bool(evening.redone())
        page = Page(telling.title(evening, voice), commands=commands)
        page = replace(page, sheet=telling.sheet(evening, voice))
        if evening.match.outcome:
            notes = [*self._news, *telling.reckoning(evening, voice)]
            answers = [Option(voice("tutor.yes")), Option(voice("tutor.no"))]
            another = Choose(voice("evening.another"), answers, suggested=0)
            return replace(page, notes=notes, ask=another)
        question = voice("evening.tricks", first=evening.names[0], last=evening.names[-1])
        return replace(page, notes=[*self._news, *self._advice], ask=Text(question))

    def _act_on(self, reply: Reply) -> Dialogue[None]:
        tutor, evening = self._tutor, self._evening
        if reply.command is Command.DISPUTE:
            yield from settle_dispute(tutor, len(evening.names))
        elif reply.command is Command.SHEET:
            notes = [*telling.every_deal(evening, self._voice)]
            yield from tutor.aside(Page(self._voice("evening.every-deal"), notes))
        elif reply.command is Command.UNDO:
            self._undo()
        elif reply.command is Command.REDO:
            self._redo()
        elif evening.match.outcome:
            dealer = yield from first_dealer(tutor, evening.names)
            self._save(evening.with_match(dealer), [telling.balance(evening, self._voice)])
        else:
            yield from self._enter(reply.text)

    def _enter(self, line: str) -> Dialogue[None]:
        evening = self._evening
        try:
            counts = parse_counts(line, evening.match)
            endings = possible_endings(evening.match, counts, evening.names)
            ending = yield from as_it_went(self._tutor, endings, evening.names)
        except InputError as error:
            self._advice = [
                complaint(self._tutor, error),
                telling.how_to_type(evening, self._voice),
            ]
        except Back:
            self._advice = [Note(self._voice("evening.not-entered"), Tone.WARNING)]
        else:
            evening = evening.with_deal(counts, ending)
            self._save(evening, [*telling.last_deal(evening, self._voice)])

    def _undo(self) -> None:
        entries, earlier = self._evening.record.entries, self._evening.undone()
        assert earlier
        if entries:
            count = counts_text(entries[-1].counts)
            undone = self._voice("evening.undone", number=len(entries), count=count)
        else:
            undone = self._voice("evening.match-undone")
        self._save(earlier, [Note(undone)])

    def _redo(self) -> None:
        later = self._evening.redone()
        assert later
        if entries := later.record.entries:
            count = counts_text(entries[-1].counts)
            redone = self._voice("evening.redone", number=len(entries), count=count)
        else:
            redone = self._voice("evening.match-redone")
        self._save(later, [Note(redone)])

    def _save(self, changed: Evening, news: list[Note]) -> None:
        self._tutor.store.evenings.save(self._sheet, changed)
        self._news, self._advice = news, []


def ask_names(tutor: Tutor, known: tuple[str, ...]) -> Dialogue[tuple[str, ...]]:
    voice = tutor.voice
    notes = [Note(voice("evening.seating.how"))]
    if known:
        notes.append(Note(voice("evening.seating.same", names=known), Tone.QUIET))
    page = Page(voice("evening.title"), notes, ask=Text(voice("evening.seating.who")))
    return (
        yield from typed(
            tutor, page, lambda line: parse_names(line) if line or not known else known
        )
    )


def agree_on_terms(tutor: Tutor, evening: Evening) -> Dialogue[Evening]:
    """And begin the first match."""
    voice = tutor.voice
    while True:
        page = Page(voice("evening.title"), _warnings(evening, voice))
        line = yield from choice(tutor, page, voice("setup.which"), _lines(evening, voice), "start")
        with suppress(Back):
            if line == "start":
                return evening.with_match((yield from first_dealer(tutor, evening.names)))
            evening = yield from _changed(tutor, evening, line)


def _warnings(evening: Evening, voice: Voice) -> list[Note]:
    if may_never_end(len(evening.names), evening.options):
        return [Note(voice("evening.seating.endless"), Tone.WARNING)]
    return []


def _lines(evening: Evening, voice: Voice) -> dict[str, str]:
    return {
        "start": voice("setup.start"),
        "players": voice("setup.players", value=", ".join(evening.names)),
        "stake": voice("setup.stake", value=evening.stake),
        "rules": rules_line(evening.options, voice).label,
    }


def _changed(tutor: Tutor, evening: Evening, line: str) -> Dialogue[Evening]:
    if line == "players":
        return replace(evening, names=(yield from ask_names(tutor, evening.names)))
    if line == "rules":
        return replace(evening, options=(yield from choose_rules(tutor, evening.options)))
    page, question = Page(tutor.voice("evening.title")), tutor.voice("evening.seating.stake")
    return replace(evening, stake=(yield from number(tutor, page, question, range(MAX_STAKE + 1))))


def first_dealer(tutor: Tutor, names: Sequence[str]) -> Dialogue[Seat]:
    """The lot is drawn here, unless the players have drawn their own."""
    voice, drawn = tutor.voice, draw_dealer(len(names), tutor.rng)
    page = Page(voice("evening.title"), [Note(voice("evening.seating.lot", who=names[drawn]))])
    question = voice("evening.seating.dealer")
    return (yield from player(tutor, page, question, dict(enumerate(names)), drawn))


def as_it_went(
    tutor: Tutor, endings: list[CountedDeal], names: tuple[str, ...]
) -> Dialogue[CountedDeal]:
    if len(endings) == 1:
        return endings[0]
    voice = tutor.voice
    page = Page(voice("evening.order.title"), [Note(voice("evening.order.decides"))])

    winners = [seat for seat in range(len(names)) if any(e.winner == seat for e in endings)]
    winner = winners[0]
    if len(winners) > 1:
        labels = {seat: names[seat] for seat in winners}
        winner = yield from player(tutor, page, voice("evening.order.winner"), labels)
    endings = [each for each in endings if each.winner == winner]

    question = voice("evening.order.trick", who=names[winner])
    last = yield from _one_of(tutor, page, question, {sum(each.tricks) for each in endings})
    endings = [each for each in endings if sum(each.tricks) == last]

    for seat, name in enumerate(names):
        question = voice("evening.order.by-then", who=name)
        taken = yield from _one_of(tutor, page, question, {each.tricks[seat] for each in endings})
        endings = [each for each in endings if each.tricks[seat] == taken]
    return endings[0]


def _one_of(tutor: Tutor, page: Page, question: str, numbers: Collection[int]) -> Dialogue[int]:
    """Typed, and not picked from a list, in which the first might be 3 and the third 5."""
    if len(numbers) == 1:
        return min(numbers)
    either = tutor.voice.series(sorted(numbers), "language.or")
    page = replace(page, ask=Number(f"{question} ({either})"))
    while (given := (yield from tutor.show(page)).number) not in numbers:
        wrong = tutor.voice("evening.order.cannot-be", number=given)
        page = replace(page, notes=[Note(wrong, Tone.WRONG)])
    return given


def unsaved_in_full(tutor: Tutor) -> Iterator[str]:
    """Yields the lines of each, to be read and to be copied into a file."""
    voice, store = tutor.voice, tutor.store
    for sheet in store.evenings.unsaved:
        evening = sheet.value
        yield voice("tutor.leaving.sheet")
        yield telling.sheet(evening, voice).spoken
        if evening.match.outcome:
            yield from (note.text for note in telling.reckoning(evening, voice))
        elif evening.records[1:]:
            yield telling.balance(evening, voice).text
        yield voice("tutor.leaving.sheet-file")
        yield f"\n{store.evenings.show(evening)}"
    for match in store.matches.unsaved:
        yield voice("tutor.leaving.match-file")
        yield f"\n{store.matches.show(match.value)}"
