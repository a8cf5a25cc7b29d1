"""The evening in words, and as a score sheet."""

from collections.abc import Iterable, Iterator, Sequence

from hahn_ref.game import HOUSE_NUMBERS, PASS_LIMIT, TRICKS_A_DEAL, Options, Seat
from hahn_ref.rulebook.outline import value_in_words
from hahn_ref.text.notation import departures
from hahn_ref.words import Person, Phrase, Voice
from hahn_tutor.evening.accounts import fewest_transfers
from hahn_tutor.evening.entries import Agreement, BreakOff, MatchSeating, Renaming, WrittenDeal
from hahn_tutor.evening.record import PASSED, Evening, ScoredDeal, ScoredMatch, counts_text
from hahn_tutor.pages.page import Note, Sheet, SheetRow, Tone, signed
from hahn_tutor.teaching import narration


def title(evening: Evening, voice: Voice) -> str:
    record = evening.current
    if outcome := record.match.outcome:
        return voice("evening.won", who=record.names[outcome.winner])
    if record.agreement:
        return voice("evening.broken-off-title")
    dealer = record.names[record.match.dealer]
    stage = voice("evening.deals", number=len(record.deals) + 1, who=dealer)
    if record.seating.match < len(evening.matches):
        return voice("evening.in-match", match=record.seating.match, stage=stage)
    return stage


def terms(seating: MatchSeating, voice: Voice) -> Note:
    stake = voice("evening.stake", stake=seating.stake)
    return Note(" ".join([stake, *house_rules(seating.options, voice)]), Tone.QUIET)


def house_rules(options: Options, voice: Voice) -> list[str]:
    """There is a sentence for each that is not the standard one."""
    return [
        voice(f"settings.meaning.{name}", start=options.start, crow=options.crow)
        if name in HOUSE_NUMBERS
        else value_in_words(name, value, voice)
        for name, value in departures(options).items()
    ]


def sheet(record: ScoredMatch, voice: Voice) -> Sheet:
    match, names = record.match, record.names
    deals = [
        SheetRow(voice("evening.row.deal", number=number), _changes(deal, voice), str(number))
        for number, deal in enumerate(record.deals, 1)
    ]
    standing = [_row("points", match.scores, voice)]
    if not record.is_open:
        return Sheet(names, deals, standing, _points(names, match.scores, voice))
    left = [PASS_LIMIT - used for used in match.passes]
    standing.append(_row("passes", left, voice))
    spoken = (
        voice("evening.standing", who=name, points=points, left=passes)
        for name, points, passes in zip(names, match.scores, left, strict=True)
    )
    return Sheet(names, deals, standing, " ".join(spoken))


def legend(deals: Iterable[ScoredDeal], voice: Voice) -> Iterator[Note]:
    if any(count.passes for deal in deals for count in deal.counts):
        yield Note(voice("evening.legend"), Tone.QUIET)


def _row(name: str, numbers: Sequence[int], voice: Voice) -> SheetRow:
    return SheetRow(
        voice(f"evening.row.{name}"), [*map(str, numbers)], voice(f"evening.brief.{name}")
    )


def _changes(deal: ScoredDeal, voice: Voice) -> list[str]:
    seats = zip(deal.counts, deal.before.scores, deal.ending.after.scores, strict=True)
    return [
        voice("evening.row.sat-out") if count.sat_out else signed(now - was) + PASSED * count.passes
        for count, was, now in seats
    ]


def _points(names: tuple[str, ...], scores: tuple[int, ...], voice: Voice) -> str:
    each = [f"{name} {points}" for name, points in zip(names, scores, strict=True)]
    return voice("evening.points", each=each)


def amounts(sums: Iterable[tuple[str, int]], voice: Voice) -> list[str]:
    return [f"{name} {voice.money(amount, '+')}" for name, amount in sums]


def news(evening: Evening, voice: Voice) -> Iterator[Note]:
    """The news is what the last entry has brought about."""
    entry = evening.entries[-1]
    if isinstance(entry, Renaming):
        yield Note(voice("evening.change.renamed", old=entry.old, new=entry.new))
        return
    record = evening.matches[entry.match - 1]
    if isinstance(entry, MatchSeating):
        yield terms(entry, voice)
    elif isinstance(entry, WrittenDeal):
        if isinstance(old := evening.undone().replaced_by(entry), WrittenDeal):
            counts = {"count": counts_text(entry.counts), "was": counts_text(old.counts)}
            yield Note(voice("evening.change.corrected", number=entry.number, **counts))
        if not record.misfit:  # which matters more, and a small screen has room for one
            deal = record.deals[entry.number - 1]
            if entry.number == len(record.deals):  # those of an earlier deal would read as news
                yield from _consequences(deal, record.names, voice)
            yield from legend([deal], voice)
    if record.seating != evening.current.seating:
        yield from _irregularities(record, voice)
        if evening.current.is_open:
            yield balance(evening, voice)


def last_entry(evening: Evening) -> Phrase:
    entry = evening.entries[-1]
    corrects = evening.undone().replaced_by(entry)
    match entry:
        case MatchSeating(match):
            return Phrase(f"evening.entry.{'terms' if corrects else 'seating'}", match=match)
        case WrittenDeal(match, number, counts):
            key = f"evening.entry.{'correction' if corrects else 'deal'}"
            return Phrase(key, match=match, number=number, count=counts_text(counts))
        case BreakOff(match):
            return Phrase("evening.entry.break-off", match=match)
        case Renaming(old, new):
            return Phrase("evening.entry.renaming", old=old, new=new)


def _consequences(deal: ScoredDeal, names: tuple[str, ...], voice: Voice) -> Iterator[Note]:
    """What the count has brought about, beyond the tricks written off."""
    _, counts, ending = deal
    after = ending.after
    playing = [seat for seat, count in enumerate(counts) if not count.sat_out]
    if len(playing) == 1:
        yield Note(voice("evening.walkover", who=names[playing[0]]))
    if ending.crowed:
        crowing = [names[seat] for seat in ending.crowed]
        yield Note(voice("evening.crow", who=crowing, count=len(crowing), crow=after.options.crow))
    if (counted := sum(ending.tricks)) < TRICKS_A_DEAL and len(playing) > 1:
        yield Note(voice("evening.broken-off", number=counted))
    spent = [name for name, used in zip(names, after.passes, strict=True) if used == PASS_LIMIT]
    if spent and not after.outcome:
        key = "evening.must-play" if after.options.pass_ == "deal" else "evening.no-passes"
        yield Note(voice(key, who=spent, count=len(spent)))


def _irregularities(record: ScoredMatch, voice: Voice) -> Iterator[Note]:
    match = record.seating.match
    if record.misfit:
        first, numbers = record.waiting[0], [deal.number for deal in record.waiting]
        what = {"match": match, "number": first.number, "count": counts_text(first.counts)}
        why = voice("evening.misfit.why", why=record.misfit.reason, **what)
        later = voice("evening.misfit.later", numbers=numbers, count=len(numbers))
        yield Note(f"{why} {later}", Tone.WARNING)
    if record.agreement:
        yield Note(voice(f"evening.agreement.{record.agreement}", match=match))


def standing(evening: Evening, voice: Voice) -> Iterator[Note]:
    """This much is said for as long as it holds."""
    record = evening.current
    yield from _irregularities(record, voice)
    if record.match.outcome:
        yield from _reckoning(record, voice)
    if not record.is_open:
        if evening.matches[1:] or record.agreement is Agreement.SETTLED:
            yield balance(evening, voice)
    elif record.misfit:
        yield Note(voice("evening.misfit.mend", number=len(record.deals) + 1))
    elif record.seating.match < len(evening.matches):
        yield Note(voice("evening.misfit.reopened", match=record.seating.match), Tone.WARNING)


def _reckoning(record: ScoredMatch, voice: Voice) -> Iterator[Note]:
    match = record.match
    outcome, people = match.outcome, [*map(Person, record.names)]
    assert outcome
    winner = people[outcome.winner]
    for seat, who in enumerate(people):
        if seat != outcome.winner:
            debt = {"amount": -outcome.payments[seat], "points": match.scores[seat]}
            yield Note(voice("evening.pays", who=who, winner=winner, stake=match.stake, **debt))
    yield Note(voice("evening.collects", who=winner, amount=outcome.payments[outcome.winner]))
    roosters = [people[seat] for seat in outcome.roosters]
    yield Note(narration.name_roosters(roosters, max(match.scores), voice), Tone.HEADING)


def balance(evening: Evening, voice: Voice) -> Note:
    return Note(voice("evening.balance", each=amounts(evening.balance.items(), voice)))


def settlement(evening: Evening, voice: Voice) -> Iterator[str]:
    """These lines make sense by themselves, as in a chat."""
    each = amounts(evening.balance.items(), voice)
    yield voice("evening.settlement.heading", count=len(evening.matches), each=each)
    transfers = fewest_transfers(evening.balance)
    yield from (voice("evening.settlement.pays", **transfer._asdict()) for transfer in transfers)
    if not transfers:
        yield voice("evening.settlement.even")
    for record in evening.matches:
        yield from (note.text for note in _irregularities(record, voice))


def every_deal(evening: Evening, voice: Voice) -> Iterator[Note]:
    """The latest first, as that is where a slip is looked for."""
    if evening.matches[1:]:
        yield balance(evening, voice)
    for record in reversed(evening.matches):
        names = record.names
        yield Note(voice("evening.match", match=record.seating.match, names=names), Tone.HEADING)
        yield terms(record.seating, voice)
        yield from _irregularities(record, voice)
        for number, deal in reversed([*enumerate(record.deals, 1)]):
            parts = [_part(deal, seat, name) for seat, name in enumerate(names)]
            told = voice("evening.deal", number=number, who=names[deal.before.dealer], parts=parts)
            yield Note(f"{told} {_points(names, deal.ending.after.scores, voice)}")


def _part(deal: ScoredDeal, seat: Seat, name: str) -> Phrase:
    count = deal.counts[seat]
    if count.sat_out:
        return Phrase("evening.part.sat-out", who=name)
    did = "crowed" if seat in deal.ending.crowed else "took"
    part = Phrase(f"evening.part.{did}", who=name, count=deal.ending.tricks[seat])
    return Phrase("evening.part.passed", part=part, count=count.passes) if count.passes else part
