"""Keeping the score for people who play with real cards."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import PASS_LIMIT, TRICKS_A_DEAL, Match, Rule
from hahn_ref.game.tally import Count, CountedDeal
from hahn_ref.text.errors import InputError
from hahn_tutor.activities.dispute import settle_dispute
from hahn_tutor.activities.seating import agree_on_terms, first_seating, one_of, with_first_dealer
from hahn_tutor.activities.tutor import (
    Back,
    Tutor,
    accepted,
    at,
    choice,
    complaint,
    player,
    route_of,
)
from hahn_tutor.evening import telling
from hahn_tutor.evening.entries import (
    Agreement,
    BreakOff,
    Entry,
    MatchSeating,
    Renaming,
    WrittenDeal,
)
from hahn_tutor.evening.record import Evening, ScoredMatch, counts_text, possible_endings
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.names import parse_name
from hahn_tutor.pages.page import (
    Choose,
    Command,
    Note,
    Number,
    Option,
    Reply,
    Text,
    Tone,
    TricksTaken,
)
from hahn_tutor.store.store import Kept

_RULES = (
    Rule.TRICK_POINT,
    Rule.CROW,
    Rule.PASS,
    Rule.PASS_LIMIT,
    Rule.WIN,
    Rule.PAYMENT,
    Rule.ROOSTER,
)
# The answers to whether there is to be another match.
_ANOTHER = ("tutor.yes", "evening.enough", "evening.another-table")
_SAME_TABLE, _ENOUGH = (0,), (1,)


@at("table")
def keep_score(
    tutor: Tutor, names: tuple[str, ...] = (), stake: int | None = None
) -> Dialogue[None]:
    """Goes on with one of the score sheets, or begins another. The stake is in hundredths."""
    sheets = [*tutor.store.evenings]
    sheet = (yield from _choose_sheet(tutor, sheets)) if sheets else None
    if not sheet:
        last = sheets[0].value.matches[-1].seating if sheets else None
        sheet = Kept(Evening().entered((yield from first_seating(tutor, last, names, stake))))
        tutor.store.evenings.save(sheet, sheet.value)
    yield from go_on_with_sheet(tutor, sheet)


@at("table")
def go_on_with_sheet(tutor: Tutor, sheet: Kept[Evening]) -> Dialogue[None]:
    yield from _ScoreKeeper(tutor, sheet).keep()


def _choose_sheet(tutor: Tutor, sheets: list[Kept[Evening]]) -> Dialogue[Kept[Evening] | None]:
    """Returns None for a new table."""
    voice, (latest, *earlier) = tutor.voice, sheets
    stage = telling.title(latest.value, voice)
    found = voice("evening.found", names=latest.value.people, stage=stage)
    options = [Option(voice("evening.go-on")), Option(voice("evening.anew"))]
    for sheet in earlier:
        label = f"{', '.join(sheet.value.people)} ({sheet.date:%Y-%m-%d %H:%M})"
        options.append(Option(label, telling.title(sheet.value, voice)))
    menu = Choose(voice("tutor.what-next"), options, suggested=0, has_names=True)
    reply = yield from tutor.show(DraftPage(voice("evening.title"), [Note(found)], ask=menu))
    return [latest, None, *earlier][reply.chosen[0]]


class _ScoreKeeper:
    """The sheet is saved before it is shown."""

    def __init__(self, tutor: Tutor, sheet: Kept[Evening]) -> None:
        self._tutor, self._voice, self._sheet = tutor, tutor.voice, sheet
        current = sheet.value.current
        # The notes stay until the sheet changes, and the advice until the next reply.
        self._notes = [
            telling.terms(current.seating, self._voice),
            *telling.legend(current.deals, self._voice),
            *telling.standing(sheet.value, self._voice),
        ]
        self._advice: list[Note] = []
        self._asked: TricksTaken | None = None  # so that a half-entered deal outlasts a dispute

    @property
    def _evening(self) -> Evening:
        return self._sheet.value

    def keep(self) -> Dialogue[None]:
        while True:
            if self._sheet.name:
                self._tutor.route = route_of("sheet", self._sheet.name)
            with self._tutor.playing_by(self._evening.current.seating.options):
                reply = yield from self._tutor.show(self._page(), _RULES)
                self._advice = []
                try:
                    with suppress(Back):
                        if reply.chosen == _ENOUGH:
                            return (yield from self._settle_up())
                        yield from self._act_on(reply)
                except InputError as error:
                    self._advice = [complaint(self._tutor, error)]

    def _page(self) -> DraftPage:
        evening, record, voice = self._evening, self._evening.current, self._voice
        commands = [Command.CHANGE, Command.DISPUTE, Command.SHEET]
        if evening.entries[1:]:
            commands.append(Command.UNDO)
        if evening.taken_back:
            commands.append(Command.REDO)
        page = DraftPage(
            telling.title(evening, voice), [*self._notes, *self._advice], commands=commands
        )
        page = replace(page, sheet=telling.sheet(record, voice))
        if record.is_open:
            self._asked = self._asked or self._tricks(record.names, record.match)
            return replace(page, ask=self._asked)
        answers = [Option(voice(key)) for key in _ANOTHER]
        return replace(page, ask=Choose(voice("evening.another"), answers, suggested=0))

    def _tricks(self, names: tuple[str, ...], match: Match) -> TricksTaken:
        return TricksTaken(
            self._voice("evening.tricks", first=names[0], last=names[-1]),
            names,
            total=TRICKS_A_DEAL,
            passes_left=tuple(PASS_LIMIT - used for used in match.passes),
            sits_out=match.options.pass_ == "deal",
            needs_passes=match.options.pass_ == "deal" or match.options.pass_limit == "match",
        )

    def _act_on(self, reply: Reply) -> Dialogue[None]:
        tutor, voice, evening, record = (
            self._tutor,
            self._voice,
            self._evening,
            self._evening.current,
        )
        if reply.command is Command.CHANGE:
            yield from self._change()
        elif reply.command is Command.DISPUTE:
            yield from settle_dispute(tutor, len(record.names))
        elif reply.command is Command.SHEET:
            notes = [*telling.every_deal(evening, voice)]
            yield from tutor.aside(DraftPage(voice("evening.every-deal"), notes))
        elif reply.command is Command.UNDO:
            undone = voice("evening.undone", what=telling.last_entry(evening))
            self._save(evening.undone(), [Note(undone)])
        elif reply.command is Command.REDO:
            redone = voice("evening.redone", what=telling.last_entry(evening.redone()))
            self._save(evening.redone(), [Note(redone)])
        elif record.is_open:
            yield from self._enter_deal(record, len(record.deals) + 1, reply.counts)
        else:
            ask = with_first_dealer if reply.chosen == _SAME_TABLE else agree_on_terms
            self._seat(
                (yield from ask(tutor, replace(record.seating, match=record.seating.match + 1)))
            )

    def _enter_deal(
        self, record: ScoredMatch, number: int, counts: tuple[Count, ...]
    ) -> Dialogue[None]:
        endings = possible_endings(record.before(number), counts, record.names)
        try:
            ending = yield from as_it_went(self._tutor, endings, record.names)
        except Back:
            self._advice = [Note(self._voice("evening.not-entered"), Tone.WARNING)]
        else:
            end = (ending.winner, ending.tricks) if endings[1:] else None
            self._enter(WrittenDeal(record.seating.match, number, counts, end))

    def _change(self) -> Dialogue[None]:
        voice, record = self._voice, self._evening.current
        ways = {"rename": self._rename, "terms": self._change_terms}
        if any(each.deals for each in self._evening.written):
            ways = {"correct": self._correct, **ways}
        if record.is_open:
            ways["break-off"] = self._break_off
        labels = {way: voice(f"evening.change.{way}") for way in ways}
        page = DraftPage(voice("evening.change.title"))
        way = yield from choice(self._tutor, page, voice("evening.change.what"), labels)
        yield from ways[way](replace(page, title=labels[way]))

    def _correct(self, page: DraftPage) -> Dialogue[None]:
        tutor, voice, evening = self._tutor, self._voice, self._evening
        matches = {
            number: voice("evening.match", match=number, names=each.seating.names)
            for number, each in enumerate(evening.written, 1)
            if each.deals
        }
        match = max(matches)
        if len(matches) > 1:
            match = yield from choice(
                tutor, page, voice("evening.change.which-match"), matches, match
            )
        record = evening.matches[match - 1]
        # Of the deals that wait, only the first has points to start from.
        written = evening.written[match - 1].deals[: len(record.deals) + (not record.match.outcome)]
        counts = {deal.number: counts_text(deal.counts) for deal in written}
        deals = {
            n: voice("evening.change.deal", number=n, count=count) for n, count in counts.items()
        }
        page = replace(page, notes=[Note(matches[match], Tone.QUIET)])
        number = yield from choice(
            tutor, page, voice("evening.change.which-deal"), deals, max(deals)
        )
        was = Note(voice("evening.change.was", number=number, count=counts[number]))
        before = record.before(number)
        page = replace(page, notes=[*page.notes, was], ask=self._tricks(record.names, before))

        def possible(reply: Reply) -> tuple[Count, ...]:
            possible_endings(before, reply.counts, record.names)
            return reply.counts

        yield from self._enter_deal(record, number, (yield from accepted(tutor, page, possible)))

    def _rename(self, page: DraftPage) -> Dialogue[None]:
        tutor, voice, evening = self._tutor, self._voice, self._evening
        old = yield from one_of(tutor, page, voice("evening.change.who"), evening.people)

        def possible(reply: Reply) -> str:
            name = parse_name(reply.text)
            name = name if evening.known_as(name) == old else evening.known_as(name)
            evening.entered(Renaming(old, name))
            return name

        asking = replace(page, ask=Text(voice("evening.change.name", who=old)))
        new = yield from accepted(tutor, asking, possible)
        if new != old and new in evening.people:
            question = voice("evening.change.same", old=old, new=new)
            answers = {True: voice("tutor.yes"), False: voice("tutor.no")}
            if not (yield from choice(tutor, page, question, answers)):
                return
        self._enter(Renaming(old, new))

    def _change_terms(self, _: DraftPage) -> Dialogue[None]:
        record = self._evening.current
        has_begun = bool(record.deals or record.waiting or record.agreement)
        seating = yield from agree_on_terms(self._tutor, record.seating, has_begun=has_begun)
        if seating != record.seating:
            self._seat(seating)

    def _break_off(self, page: DraftPage) -> Dialogue[None]:
        voice, record = self._voice, self._evening.current
        payments = record._replace(agreement=Agreement.SETTLED).payments
        each = telling.amounts(zip(record.names, payments, strict=True), voice)
        page = replace(page, notes=[Note(voice("evening.change.would", each=each))])
        labels = {way: voice(f"evening.change.{way}") for way in Agreement}
        agreement = yield from choice(self._tutor, page, voice("evening.change.how"), labels)
        self._enter(BreakOff(record.seating.match, agreement))

    def _settle_up(self) -> Dialogue[None]:
        lines = [*telling.settlement(self._evening, self._voice)]
        page = DraftPage(self._voice("evening.settlement.title"), [*map(Note, lines)])
        yield from self._tutor.show(replace(page, to_share="\n".join(lines)))

    def _seat(self, seating: MatchSeating) -> None:
        self._enter(replace(seating, names=tuple(map(self._evening.known_as, seating.names))))

    def _enter(self, entry: Entry) -> None:
        evening = self._evening.entered(entry)
        self._save(evening, [*telling.news(evening, self._voice)])

    def _save(self, evening: Evening, news: list[Note]) -> None:
        self._tutor.store.evenings.save(self._sheet, evening)
        self._asked = None
        self._notes = [*news, *telling.standing(evening, self._voice)]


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
