"""Keeping the score for people who play with real cards."""

from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import Rule
from hahn_ref.text.errors import InputError
from hahn_tutor.activities import seating
from hahn_tutor.activities.dispute import settle_dispute
from hahn_tutor.activities.forms import complaint
from hahn_tutor.activities.trick_order import as_it_went
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.evening import telling
from hahn_tutor.evening.counts import counts_text, parse_counts, possible_endings
from hahn_tutor.evening.record import Evening
from hahn_tutor.pages.page import (
    Choose,
    Command,
    Dialogue,
    Note,
    Option,
    Page,
    Reply,
    Text,
    Tone,
)
from hahn_tutor.store.shelf import Kept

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
        names = names or (yield from seating.ask_names(tutor, known))
        evening = yield from seating.agree_on_terms(tutor, Evening(names, stake, tutor.reading))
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
            dealer = yield from seating.first_dealer(tutor, evening.names)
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
