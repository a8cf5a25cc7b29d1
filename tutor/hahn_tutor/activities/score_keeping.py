"""Keeping the score for people who play with real cards."""

from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import Rule
from hahn_ref.text.errors import InputError
from hahn_tutor.activities import seating
from hahn_tutor.activities.dispute import settle_dispute
from hahn_tutor.activities.forms import choice, complaint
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
    """The saved evening stays until the first match of another has begun."""
    evening = tutor.saved_evening.read()
    if not evening or not (yield from _goes_on(tutor, evening)):
        names = names or (yield from seating.ask_names(tutor, evening.names if evening else ()))
        evening = yield from seating.agree_on_terms(tutor, Evening(names, stake, tutor.reading))
        tutor.saved_evening.write(evening)
    with tutor.playing_by(evening.options):
        yield from _ScoreKeeper(tutor, evening).keep()


def _goes_on(tutor: Tutor, saved: Evening) -> Dialogue[bool]:
    voice = tutor.voice
    found = voice("evening.found", names=saved.names, stage=telling.title(saved, voice))
    page = Page(voice("evening.title"), [Note(found)])
    labels = {True: voice("evening.go-on"), False: voice("evening.anew")}
    return (yield from choice(tutor, page, voice("tutor.what-next"), labels, True))


class _ScoreKeeper:
    """The sheet is saved before it is shown."""

    def __init__(self, tutor: Tutor, evening: Evening) -> None:
        self._tutor, self._voice, self._evening = tutor, tutor.voice, evening
        self._news = [telling.terms(evening, self._voice)]  # since the sheet last changed
        self._advice = [telling.how_to_type(evening, self._voice)]

    def keep(self) -> Dialogue[None]:
        while (reply := (yield from self._tutor.show(self._page(), _RULES))).chosen != _ENOUGH:
            with suppress(Back):
                yield from self._act_on(reply)

    def _page(self) -> Page:
        evening, voice = self._evening, self._voice
        commands = [Command.DISPUTE, Command.SHEET, *[Command.UNDO] * bool(evening.undone())]
        page = Page(telling.title(evening, voice), commands=commands)
        page = replace(page, sheet=telling.sheet(evening, voice))
        if evening.match.outcome:
            notes = [*self._news, *telling.reckoning(evening, voice)]
            answers = [Option(voice("tutor.yes")), Option(voice("tutor.no"))]
            another = Choose(voice("evening.another"), answers, suggested=0)
            return replace(page, notes=notes, ask=another)
        question = voice("evening.tricks", first=evening.names[0], last=evening.names[-1])
        return replace(page, notes=[*self._news, *self._advice], ask=Text(question, is_words=False))

    def _act_on(self, reply: Reply) -> Dialogue[None]:
        tutor, evening = self._tutor, self._evening
        if reply.command is Command.DISPUTE:
            yield from settle_dispute(tutor, len(evening.names))
        elif reply.command is Command.SHEET:
            notes = [*telling.every_deal(evening, self._voice)]
            yield from tutor.aside(Page(self._voice("evening.every-deal"), notes))
        elif reply.command is Command.UNDO:
            self._undo()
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

    def _save(self, changed: Evening, news: list[Note]) -> None:
        """Unless another tutor has written to the sheet: the same deal must not count twice."""
        file, shown = self._tutor.saved_evening, self._evening
        file.update(lambda stored: stored if stored and stored != shown else changed)
        self._evening, self._news, self._advice = file.read() or changed, news, []
        if self._evening != changed:
            self._news = [Note(self._voice("evening.overtaken"), Tone.WARNING)]
