"""The steps that give out cards. Each gives the match before it, and the step as it was taken."""

from dataclasses import replace

from hahn_ref.audit.chance import Impossible, arranged, deal_of, holder_of
from hahn_ref.audit.entries import Entry
from hahn_ref.audit.moves import misjudged, take
from hahn_ref.audit.track import Track
from hahn_ref.game import DECK, Cards, Deal, Exchange, Match, Phase, Rule, Seat
from hahn_ref.game.events import Moment
from hahn_ref.game.straying import amended, broken_off


def deal(track: Track, entry: Entry, step: Deal) -> tuple[Match, Deal]:
    if not _clear_the_table(track, step if entry.hands is None else Deal(DECK)):
        track.passed_over += track.departure is None
        return track.match, step
    track.deals += 1
    track.has_deck = track.knows_order_of_stock = entry.hands is None
    if "dealer" in track.doubts:
        track.match = amended(track.match, dealer=_dealer_shown(entry, track.match))
    track.trail.mark(track.match)
    if entry.hands is not None:
        return _deal_hands(track, entry)
    before = track.match
    if before.broken_rule(step):
        misjudged(track, step, Rule.DECK)
        _lose_the_deal(track)
    else:
        take(track, step)
    return before, step


def _clear_the_table(track: Track, step: Deal) -> bool:
    """False if the match is over beyond doubt."""
    phase = track.match.phase
    if phase is not Phase.DEAL and not track.is_lost:
        misjudged(track, step, Rule.PHASE)
        track.lose()
        if phase is not Phase.OVER:
            track.stray("dealer")  # it may be the same player who deals again
    if track.is_lost:
        if phase is Phase.OVER and not track.doubts.explain("winner"):
            return False
        track.match, track.is_lost = broken_off(track.match), False
    if track.doubts:
        track.doubts.end_deal()
    return True


def _dealer_shown(entry: Entry, match: Match) -> Seat | None:
    """By the state, or else by the turned card."""
    stated: Seat | None = entry.reported("dealer", match.players)
    seats = (stated, holder_of(entry.turned, entry.hands or ()))
    return next((seat for seat in seats if seat in range(match.players)), None)


def _lose_the_deal(track: Track) -> None:
    track.match = track.match.deal(DECK)  # so that the next dealer's turn comes
    track.lose()


def _deal_hands(track: Track, entry: Entry) -> tuple[Match, Deal]:
    before = track.match
    try:
        step = deal_of(entry, before.players, before.dealer)
    except Impossible as why:
        _impossible(track, Moment.of(before, Deal(DECK)), why)
        _lose_the_deal(track)
        return before, Deal(DECK)
    if entry.hands and entry.turned not in entry.hands[before.dealer]:
        before = track.match = _with_stray_turned_card(track, entry, Moment.of(before, step))
        take(track, step := deal_of(entry, before.players, before.dealer))
        track.match = amended(track.match, turned=entry.turned)
    else:
        take(track, step)
    return before, step


def _with_stray_turned_card(track: Track, entry: Entry, moment: Moment) -> Match:
    """Either the wrong card was turned or, as is likelier after the first deal, another dealt."""
    match, shown = moment.before, _dealer_shown(entry, moment.before)
    note = f"The turned card {entry.turned} is not in the hand of seat {match.dealer}, the dealer."
    is_stated = "dealer" in (entry.state or ())
    if shown in (None, match.dealer) or (track.deals == 1 and not is_stated):
        _impossible(track, moment, Impossible(Rule.TRUMP, note))
        track.stray(*["dealer"] * (shown not in (None, match.dealer)))
        return match
    rule = Rule.FIRST_DEALER if track.deals == 1 else Rule.NEXT_DEALER
    _impossible(track, moment, Impossible(rule, f"{note} Seat {shown} seems to have dealt."))
    track.stray("dealer")
    return amended(match, dealer=shown)


def _impossible(track: Track, moment: Moment, why: Impossible) -> None:
    track.disagreements += 1
    if isinstance(moment.step, Deal) or not track.doubts.explain("hands"):
        stretch = track.trail.of_last_deals(2 if why.rule is Rule.NEXT_DEALER else 1)
        track.report(why.rule, moment, stretch, note=why.note)


def exchange(track: Track, entry: Entry, step: Exchange) -> tuple[Match, Exchange]:
    before = track.match
    broken = before.broken_rule(step)
    if not broken and entry.drawn is None and not track.has_deck:
        raise ValueError("after a deal that gives 'hands', an exchange must have 'drawn'")
    if broken is Rule.STOCK_LIMIT:
        misjudged(track, step, broken)
    if broken in (None, Rule.STOCK_LIMIT):
        try:
            before, step = _as_drawn(track, entry, step)
        except Impossible as why:
            if not broken:
                _impossible(track, _moment_of(before, step), why)
            track.lose()
            return before, step
        track.disputed = before if track.disputed is track.match else None
        track.match = before
    take(track, step)
    return before, step


def _as_drawn(track: Track, entry: Entry, step: Exchange) -> tuple[Match, Exchange]:
    match, count = track.match, len(step.cards)
    if count > len(match.stock):
        if step.restock and sorted(step.restock) != sorted(match.pile):
            note = f"The restock is not the earlier discards, which are {' '.join(match.pile)}."
            raise Impossible(Rule.STOCK_LIMIT, note)
        track.knows_order_of_stock = bool(step.restock)
    if entry.drawn is None and not track.knows_order_of_stock:
        entry = track.trail.entries[-1] = replace(entry, drawn=_drawn_by_state(entry, match, step))
    if entry.drawn is None:
        if not track.knows_order_of_stock:
            track.unknown_draws += 1
            track.stray("hands")
        return match, step
    if track.knows_order_of_stock:
        due = (match.stock + step.restock)[:count]
        if sorted(due) == sorted(entry.drawn):
            return match, step
        drawn, top = (" ".join(cards) or "nothing" for cards in (entry.drawn, due))
        note = f"The player draws {drawn}, but the top of the stock gives {top}."
        _impossible(track, _moment_of(match, step), Impossible(Rule.EXCHANGE, note))
        track.knows_order_of_stock = False
        track.stray()
    return arranged(match, step, entry.drawn)


def _drawn_by_state(entry: Entry, match: Match, step: Exchange) -> Cards | None:
    if (hands := entry.reported("hands", match.players)) is None:
        return None
    kept = set(match.hands[step.seat]) - set(step.cards)
    return tuple(card for card in hands[step.seat] if card not in kept)


def _moment_of(match: Match, step: Exchange) -> Moment:
    """Without the restock, which may be what is wrong."""
    return Moment.of(match, Exchange(step.seat, step.cards))
