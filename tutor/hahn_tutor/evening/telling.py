"""The evening in words, and as a score sheet."""

from collections.abc import Iterator, Sequence

from hahn_ref.game import PASS_LIMIT, TRICKS_A_DEAL, Seat
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.words import Person, Phrase, Voice
from hahn_tutor.evening.record import PASSED, Evening, ScoredDeal
from hahn_tutor.pages.page import Note, Sheet, SheetRow, Tone, signed
from hahn_tutor.teaching import narration


def title(evening: Evening, voice: Voice) -> str:
    if outcome := evening.match.outcome:
        return voice("evening.won", who=evening.names[outcome.winner])
    number, dealer = len(evening.record.entries) + 1, evening.names[evening.match.dealer]
    return voice("evening.deals", number=number, who=dealer)


def terms(evening: Evening, voice: Voice) -> Note:
    rules = show_settings(departures(evening.options)) or voice("settings.standard")
    return Note(voice("evening.terms", stake=evening.stake, rules=rules), Tone.QUIET)


def sheet(evening: Evening, voice: Voice) -> Sheet:
    match = evening.match
    deals = [
        SheetRow(voice("evening.row.deal", number=number), _changes(entry, voice), str(number))
        for number, entry in enumerate(evening.record.entries, 1)
    ]
    standing = [_row("points", match.scores, voice)]
    if match.outcome:
        return Sheet(evening.names, deals, standing, _points(evening.names, match.scores, voice))
    left = [PASS_LIMIT - used for used in match.passes]
    standing.append(_row("passes", left, voice))
    spoken = (
        voice("evening.standing", who=name, points=points, left=passes)
        for name, points, passes in zip(evening.names, match.scores, left, strict=True)
    )
    return Sheet(evening.names, deals, standing, " ".join(spoken))


def _row(name: str, numbers: Sequence[int], voice: Voice) -> SheetRow:
    return SheetRow(
        voice(f"evening.row.{name}"), [*map(str, numbers)], voice(f"evening.brief.{name}")
    )


def _changes(entry: ScoredDeal, voice: Voice) -> list[str]:
    seats = zip(entry.counts, entry.before.scores, entry.ending.after.scores, strict=True)
    return [
        voice("evening.row.sat-out") if count.sat_out else signed(now - was) + PASSED * count.passes
        for count, was, now in seats
    ]


def _points(names: tuple[str, ...], scores: tuple[int, ...], voice: Voice) -> str:
    each = [f"{name} {points}" for name, points in zip(names, scores, strict=True)]
    return voice("evening.points", each=each)


def last_deal(evening: Evening, voice: Voice) -> Iterator[Note]:
    """What the count has brought about, beyond the tricks written off."""
    _, counts, ending = evening.record.entries[-1]
    after, names = ending.after, evening.names
    playing = [seat for seat, count in enumerate(counts) if not count.sat_out]
    if len(playing) == 1:
        yield Note(voice("evening.walkover", who=names[playing[0]]))
    if ending.crowed:
        crowing = [names[seat] for seat in ending.crowed]
        yield Note(voice("evening.crow", who=crowing, count=len(crowing)))
    if (counted := sum(ending.tricks)) < TRICKS_A_DEAL and len(playing) > 1:
        yield Note(voice("evening.broken-off", number=counted))
    spent = [name for name, used in zip(names, after.passes, strict=True) if used == PASS_LIMIT]
    if spent and not after.outcome:
        yield Note(voice("evening.no-passes", who=spent, count=len(spent)))


def reckoning(evening: Evening, voice: Voice) -> Iterator[Note]:
    match, names = evening.match, evening.names
    outcome, people = match.outcome, [*map(Person, names)]
    assert outcome
    winner = people[outcome.winner]
    for seat, who in enumerate(people):
        if seat != outcome.winner:
            debt = {"amount": -outcome.payments[seat], "points": match.scores[seat]}
            yield Note(voice("evening.pays", who=who, winner=winner, stake=match.stake, **debt))
    yield Note(voice("told.collects", who=winner, amount=outcome.payments[outcome.winner]))
    roosters = [people[seat] for seat in outcome.roosters]
    yield Note(narration.name_roosters(roosters, max(match.scores), voice), Tone.HEADING)
    if evening.records[1:]:
        yield balance(evening, voice)


def balance(evening: Evening, voice: Voice) -> Note:
    sums = zip(evening.names, evening.balance, strict=True)
    return Note(voice("evening.balance", each=[f"{name} {signed(won)}" for name, won in sums]))


def every_deal(evening: Evening, voice: Voice) -> Iterator[Note]:
    """The latest first, as that is where a slip is looked for."""
    yield terms(evening, voice)
    if evening.records[1:]:
        yield balance(evening, voice)
    for number, entry in reversed([*enumerate(evening.record.entries, 1)]):
        parts = [_part(entry, seat, name) for seat, name in enumerate(evening.names)]
        told = voice(
            "evening.deal", number=number, who=evening.names[entry.before.dealer], parts=parts
        )
        yield Note(f"{told} {_points(evening.names, entry.ending.after.scores, voice)}")


def _part(entry: ScoredDeal, seat: Seat, name: str) -> Phrase:
    count = entry.counts[seat]
    if count.sat_out:
        return Phrase("evening.part.sat-out", who=name)
    did = "crowed" if seat in entry.ending.crowed else "took"
    part = Phrase(f"evening.part.{did}", who=name, count=entry.ending.tricks[seat])
    return Phrase("evening.part.passed", part=part, count=count.passes) if count.passes else part
