"""The report as one self-contained page, with each failure drawn as cards on a table.

The page is built as a tree of elements, so that no text can ever become markup.
"""

from collections.abc import Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from hahn_ref.game import Card, Exchange, Pass, Phase, Play, Rule, Seat, rank_of, suit_of
from hahn_ref.reports.failures import Account
from hahn_ref.reports.findings import (
    Group,
    engine_name,
    groups,
    remarks,
    rerun_command,
    rule_rows,
    tally,
    verdict_in_words,
)
from hahn_ref.rulebook.texts import rule_title
from hahn_ref.suite.judge.results import Moment, Result
from hahn_ref.suite.report import Report
from hahn_ref.text.notation import SUIT_NAMES, SYMBOLS
from hahn_ref.text.safe import printable

_DRAWN_A_GROUP = 25  # the rest are listed, or thousands of failures would make megabytes


def html_report(report: Report) -> str:
    title = f"Hahn conformance: {engine_name(report)}"
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _tag("title", title),
        _tag("style"),
    )
    head[-1].text = files(__package__).joinpath("report.css").read_text("utf-8")
    page = _tag("html", head, _tag("body", _tag("h1", title), *_sections(report)), lang="en")
    return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n"


def _sections(report: Report) -> Iterator[Element]:
    kind = report.verdict.replace(" ", "-")
    yield _tag("p", verdict_in_words(report), css=f"verdict {kind}")
    yield _tag("ul", *(_tag("li", line) for line in (tally(report), *remarks(report))))
    if report.lost:
        yield _tag("h2", "The engine was lost")
        yield _tag("p", report.lost.diagnosis)
        yield from (_tag("pre", line) for line in report.lost.details)
    new, known = groups(report.new_failures), groups(report.tolerated)
    anchors = {group.rule for group in (*new, *known)}
    yield from (_group(report, group) for group in new)
    yield _tag("h2", "The rules")
    yield _tag("div", _rule_table(report, anchors), css="scroll")
    yield from (_group(report, group, "Known: ") for group in known)


def _rule_table(report: Report, anchors: set[Rule | None]) -> Element:
    headings = ("rule", "", "written", "generated", "result")
    rows = [
        _tag(
            "tr",
            _tag("th", _tag("code", row.rule), scope="row"),
            _tag("td", rule_title(row.rule)),
            _tag("td", row.written, css="number"),
            _tag("td", row.generated, css="number"),
            _tag(
                "td",
                _tag("a", row.outcome, href=f"#{row.rule}") if row.rule in anchors else row.outcome,
                css="bad" if row.is_bad else "good" if row.outcome == "ok" else "other",
            ),
        )
        for row in rule_rows(report)
    ]
    heading = _tag("tr", *(_tag("th", text, scope="col") for text in headings))
    return _tag("table", _tag("thead", heading), _tag("tbody", *rows))


def _group(report: Report, group: Group, prefix: str = "") -> Element:
    section = _tag("section", _tag("h2", prefix + group.heading))
    if group.rule:
        section.set("id", group.rule)
    if group.in_common:
        section.append(_tag("p", "All of them have in common: ", _tag("b", group.in_common)))
    first, *others = group.results
    section.append(_failure(report, first))
    section[-1].set("open", "")
    if others:
        drawn = (_failure(report, result) for result in others[: _DRAWN_A_GROUP - 1])
        listed = (
            _tag("li", _tag("code", result.id), f" {Account(result).summary}")
            for result in others[_DRAWN_A_GROUP - 1 :]
        )
        more = _tag("summary", f"{len(others):,} more like it")
        section.append(_tag("details", more, *drawn, _tag("ul", *listed), css="more"))
    return section


def _failure(report: Report, result: Result) -> Element:
    account = Account(result)
    facts = _tag("dl")
    for label, text in (
        *account.what_happened(),
        *account.references(rerun_command(report, result)),
    ):
        copyable = label in ("rerun", "file", "")
        facts.extend([_tag("dt", label), _tag("dd", _tag("code", text) if copyable else text)])
        facts[-1].set("class", label)
    summary = _tag("summary", result.title, " ", _tag("code", result.id))
    table = [_table(account.moment, account.setting)] if account.moment else []
    return _tag("details", summary, *table, facts, css="failure")


def _table(moment: Moment, setting: str) -> Element:
    match = moment.scene
    table = _tag("figure", _tag("figcaption", setting), css="table")
    if match.turn is None or match.trump is None:
        return table
    view, marked = match.view(0), _cards_in_question(moment)
    trumps = _place(f"Trumps: {SUIT_NAMES['en'][match.trump]}", _card(view.turned or ""))
    top = _tag("div", trumps, css="row")
    if match.phase is Phase.PLAY:
        trick = [_place(f"Seat {move.seat}", _laid(move, marked)) for move in view.moves]
        top.append(_tag("div", *trick or [_place("No card yet", _tag("span", css="card gap"))]))
        top[-1].set("class", "trick")
    hands = [_hand(moment, seat, marked) for seat in range(match.players)]
    table.extend([top, _tag("div", *hands, css="row")])
    return table


def _hand(moment: Moment, seat: Seat, marked: set[Card]) -> Element:
    match = moment.scene
    cards = [_card(card, card in marked) for card in match.hands[seat]]
    role = " to act" if seat == match.turn else " sits out" * (seat in match.view(0).sitting_out)
    hand = _place(f"Seat {seat}{role}", *cards)
    hand.set("class", "place " + ("acting" if seat == match.turn else "waiting"))
    return hand


def _cards_in_question(moment: Moment) -> set[Card]:
    field, expected, actual = moment.differences[0]
    if field == "legal":
        return {*expected} ^ {*(actual or ())}
    match moment.steps[-1:]:
        case [Play(_, card)] if moment.scene is moment.before:
            return {card}
        case [Exchange(_, cards)] if moment.scene is moment.before:
            return set(cards)
    return set()


def _place(label: str, *cards: Element) -> Element:
    return _tag("div", _tag("div", *cards, css="cards"), _tag("div", label), css="place")


def _laid(move: Play | Pass, marked: set[Card]) -> Element:
    if isinstance(move, Pass):
        return _tag("span", "pass", css="card gap")
    return _card(move.card, move.card in marked)


def _card(card: Card, marked: bool = False) -> Element:
    suit = suit_of(card)
    css = " ".join(["card", *["red"] * (suit in "DH"), *["marked"] * marked])
    name = f"{rank_of(card)} of {SUIT_NAMES['en'][suit]}" + ", in question" * marked
    face = _tag("span", _tag("b", rank_of(card)), _tag("i", SYMBOLS[suit]), css=css, role="img")
    face.set("aria-label", name)
    return face


def _tag(name: str, /, *content: Element | str, css: str = "", **attributes: str) -> Element:
    element = Element(name, {"class": css, **attributes} if css else attributes)
    for part in content:
        if isinstance(part, Element):
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + printable(part)
        else:
            element.text = (element.text or "") + printable(part)
    return element
