"""Keeping the score for people who play with real cards."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import PASS_LIMIT, TABLE_SIZES, TRICKS_A_DEAL, Rule, Seat, draw_dealer
from hahn_ref.game.tally import Count, CountedDeal
from hahn_ref.text.errors import InputError
from hahn_ref.words import Voice
from hahn_tutor.activities.dispute import settle_dispute
from hahn_tutor.activities.settings import choose_rules, rules_line
from hahn_tutor.activities.tutor import (
    Back,
    Tutor,
    accepted,
    amount,
    at,
    choice,
    complaint,
    player,
    route_of,
)
from hahn_tutor.evening import telling
from hahn_tutor.evening.record import Evening, counts_text, possible_endings
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.names import table_of
from hahn_tutor.pages.page import (
    HUNDREDTHS,
    Amount,
    Choose,
    Command,
    Names,
    Note,
    Number,
    Option,
    Reply,
    Tone,
    TricksTaken,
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


@at("table")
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
    yield from go_on_with_sheet(tutor, sheet)


@at("table")
def go_on_with_sheet(tutor: Tutor, sheet: Kept[Evening]) -> Dialogue[None]:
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
    reply = yield from tutor.show(DraftPage(voice("evening.title"), [Note(found)], ask=menu))
    return [latest, None, *earlier][reply.chosen[0]]


class _ScoreKeeper:
    """The sheet is saved before it is shown."""

    def __init__(self, tutor: Tutor, sheet: Kept[Evening]) -> None:
        self._tutor, self._voice, self._sheet = tutor, tutor.voice, sheet
        self._news = [telling.terms(sheet.value, self._voice)]  # since the sheet last changed
        self._advice: list[Note] = []

    @property
    def _evening(self) -> Evening:
        return self._sheet.value

    def keep(self) -> Dialogue[None]:
        while True:
            if self._sheet.name:
                self._tutor.route = route_of("sheet", self._sheet.name)
            reply = yield from self._tutor.show(self._page(), _RULES)
            if reply.chosen == _ENOUGH:
                return
            with suppress(Back):
                yield from self._act_on(reply)

    def _page(self) -> DraftPage:
        evening, voice = self._evening, self._voice
        commands = [Command.DISPUTE, Command.SHEET, *[Command.UNDO] * bool(evening.undone())]
        commands += [Command.REDO] * bool(evening.redone())
        page = DraftPage(telling.title(evening, voice), commands=commands)
        page = replace(page, sheet=telling.sheet(evening, voice))
        if evening.match.outcome:
            notes = [*self._news, *telling.reckoning(evening, voice)]
            answers = [Option(voice("tutor.yes")), Option(voice("tutor.no"))]
            another = Choose(voice("evening.another"), answers, suggested=0)
            return replace(page, notes=notes, ask=another)
        question = voice("evening.tricks", first=evening.names[0], last=evening.names[-1])
        ask = TricksTaken(
            question,
            evening.names,
            total=TRICKS_A_DEAL,
            passes_left=tuple(PASS_LIMIT - used for used in evening.match.passes),
            sits_out=evening.options.pass_ == "deal",
            needs_passes=evening.options.pass_ == "deal" or evening.options.pass_limit == "match",
        )
        return replace(page, notes=[*self._news, *self._advice], ask=ask)

    def _act_on(self, reply: Reply) -> Dialogue[None]:
        tutor, evening = self._tutor, self._evening
        if reply.command is Command.DISPUTE:
            yield from settle_dispute(tutor, len(evening.names))
        elif reply.command is Command.SHEET:
            notes = [*telling.every_deal(evening, self._voice)]
            yield from tutor.aside(DraftPage(self._voice("evening.every-deal"), notes))
        elif reply.command is Command.UNDO:
            self._undo()
        elif reply.command is Command.REDO:
            self._redo()
        elif evening.match.outcome:
            dealer = yield from first_dealer(tutor, evening.names)
            self._save(evening.with_match(dealer), [telling.balance(evening, self._voice)])
        else:
            yield from self._enter(reply.counts)

    def _enter(self, counts: tuple[Count, ...]) -> Dialogue[None]:
        evening = self._evening
        try:
            endings = possible_endings(evening.match, counts, evening.names)
            ending = yield from as_it_went(self._tutor, endings, evening.names)
        except InputError as error:
            self._advice = [complaint(self._tutor, error)]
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
    ask = Names(voice("evening.seating.who"), min(TABLE_SIZES), max(TABLE_SIZES), known)
    page = DraftPage(voice("evening.title"), [Note(voice("evening.seating.how"))], ask=ask)
    return (yield from accepted(tutor, page, lambda reply: table_of(reply.names)))


def agree_on_terms(tutor: Tutor, evening: Evening) -> Dialogue[Evening]:
    """And begin the first match."""
    voice = tutor.voice
    while True:
        page = DraftPage(voice("evening.title"), _warnings(evening, voice))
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
    ask = Amount(tutor.voice("evening.seating.stake"), MAX_STAKE * HUNDREDTHS, step=HUNDREDTHS)
    stake = yield from amount(tutor, DraftPage(tutor.voice("evening.title")), ask)
    return replace(evening, stake=stake // HUNDREDTHS)


def first_dealer(tutor: Tutor, names: Sequence[str]) -> Dialogue[Seat]:
    """The lot is drawn here, unless the players have drawn their own."""
    voice, drawn = tutor.voice, draw_dealer(len(names), tutor.rng)
    page = DraftPage(voice("evening.title"), [Note(voice("evening.seating.lot", who=names[drawn]))])
    question = voice("evening.seating.dealer")
    return (yield from player(tutor, page, question, dict(enumerate(names)), drawn))


def as_it_went(
    tutor: Tutor, endings: list[CountedDeal], names: tuple[str, ...]
) -> Dialogue[CountedDeal]:
    if len(endings) == 1:
        return endings[0]
    voice = tutor.voice
    page = DraftPage(voice("evening.order.title"), [Note(voice("evening.order.decides"))])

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


def _one_of(
    tutor: Tutor, page: DraftPage, question: str, numbers: Collection[int]
) -> Dialogue[int]:
    """Typed, and not picked from a list, in which the first might be 3 and the third 5."""
    if len(numbers) == 1:
        return min(numbers)
    either = tutor.voice.series(sorted(numbers), "language.or")
    page = replace(page, ask=Number(f"{question} ({either})", min(numbers), max(numbers)))
    while (given := (yield from tutor.show(page)).number) not in numbers:
        wrong = tutor.voice("evening.order.cannot-be", number=given)
        page = replace(page, notes=[Note(wrong, Tone.WRONG)])
    return given
