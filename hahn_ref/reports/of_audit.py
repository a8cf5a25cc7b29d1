"""An audit becomes an outline, and the JSON that docs/audit.md describes."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from hahn_ref.audit.auditing import DRAWN_A_RULE, Audit, WrongLine
from hahn_ref.audit.placing import ANOTHER_GAME
from hahn_ref.audit.sightings import Skipped
from hahn_ref.game import OPTION_VALUES, Phase, Rule
from hahn_ref.game.fields import Json
from hahn_ref.judge.findings import Finding
from hahn_ref.judge.results import Result, Status
from hahn_ref.reports.failures import either
from hahn_ref.reports.habits import waive_flags
from hahn_ref.reports.outline import (
    Outline,
    RuleRow,
    Standing,
    clues,
    count_of,
    waivers_in_words,
)
from hahn_ref.script.case import Entry
from hahn_ref.text.notation import show_settings
from hahn_ref.text.safe import printable

FORMAT = 1
BEYOND_A_LOG = (Rule.FIRST_DEALER, Rule.SHUFFLE, Rule.HIDDEN_CARDS)

_LOGS_NAMED = 3
_WHY_SKIPPED = {
    Skipped.NO_EVENT: "without an event",
    Skipped.CUT_SHORT: "cut short",
    Skipped.NO_START: "of a match whose start is not in the log",
    Skipped.AFTER_MISTAKE: "after a mistake, until the match could be taken up again",
    Skipped.MALFORMED: "with a malformed event",
    Skipped.UNKNOWN_EVENT: "with an unknown event",
    Skipped.ECHO: "with the echo of an event",
    Skipped.UNCLEAR: "with an event in another form",
    Skipped.AFTER_GAP: "after a gap in the log",
}


def outline_of(audit: Audit, rerun: Callable[[Result], str] = lambda _: "") -> Outline:
    counts = _counts(audit)
    found = [Finding([it.result for it in audit.drawn[rule]]) for rule, _ in counts.most_common()]
    doubted = {rule for line in audit.findings for rule in line.rules}
    logs = audit.logs if len(audit.logs) <= _LOGS_NAMED else [count_of(len(audit.logs), "file")]
    return Outline(
        heading="Hahn audit",
        command="hahn audit",
        label="Log",
        subject=printable(", ".join(logs)),
        verdict="mistakes found" if found else "not judged" if audit.error else "nothing found",
        caveat="; ".join(_caveats(audit)),
        tally=_tally(audit),
        remarks=list(_remarks(audit)),
        columns=("tested",),
        rows=[
            _row(audit, rule, counts[rule], rule in doubted)
            for rule in Rule
            if audit.tested[rule] or rule in (*audit.waived, *doubted)
        ],
        results=[result for rule in Rule for result in _results(audit, rule, rule in doubted)],
        new=found,
        tolerated=[],
        heading_of=partial(_heading, audit),
        in_common=partial(_in_common, counts),
        rerun=rerun,
        as_json=partial(json_report, audit),
        is_unsound=audit.interrupted or bool(audit.error and not found),
    )


def _caveats(audit: Audit) -> Iterator[str]:
    if audit.error:
        yield str(audit.error)
    elif not audit.findings:
        yield "a log shows only what came up in its games"
    if skipped := _skipped(audit):
        yield f"passed over: {', '.join(skipped)}"


def _heading(audit: Audit, finding: Finding) -> str:
    """The heading names each rule that fits all of the lines."""
    fits = [line.rules for line in audit.findings if line.rule is finding.rule]
    rules = [rule for rule in fits[0] if all(rule in each for each in fits)]
    return f"{count_of(len(fits), 'finding')} under {either(rules)}"


def _in_common(counts: Counter[Rule], finding: Finding) -> str:
    """If only the smallest were kept, they share much by being the smallest."""
    has_all = finding.rule and counts[finding.rule] == len(finding.results)
    return ", ".join(clues(finding.results)) if has_all else ""


def _tally(audit: Audit) -> str:
    matches = "1 match" if audit.matches == 1 else f"{audit.matches:,} matches"
    events, deals = count_of(audit.events, "event"), count_of(audit.deals, "deal")
    return f"{events}, {deals} in {matches}: {count_of(len(audit.findings), 'finding')}"


def _row(audit: Audit, rule: Rule, count: int, is_doubted: bool) -> RuleRow:
    tested = (f"{audit.tested[rule]:,}" if audit.tested[rule] else "-",)
    if count:
        return RuleRow(rule, tested, count_of(count, "finding"), Standing.BAD)
    if rule in audit.waived:
        return RuleRow(rule, tested, "waived", Standing.OTHER)
    if is_doubted:
        return RuleRow(rule, tested, "in doubt", Standing.OTHER)
    return RuleRow(rule, tested, "no finding", Standing.GOOD)


def _results(audit: Audit, rule: Rule, is_doubted: bool) -> list[Result]:
    """A rule has its findings, or else one result that says whether it was put to the test."""
    if rule in audit.drawn:
        return [exhibit.result for exhibit in audit.drawn[rule]]
    entry = Entry(str(rule), "", (rule,))
    if rule in audit.waived:
        return [Result(entry, audit.usual, Status.NOT_APPLICABLE, "waived")]
    if is_doubted:
        return [Result(entry, audit.usual, Status.NOT_APPLICABLE, "it fits a finding too")]
    if not audit.tested[rule]:
        return [Result(entry, audit.usual, Status.NOT_RUN, "never put to the test")]
    return [Result(entry, audit.usual, Status.PASSED)]


def _remarks(audit: Audit) -> Iterator[str]:
    if audit.interrupted:
        yield "Interrupted: this report has only the lines that were read so far."
    yield from map(str, audit.errors[1:])
    if audit.first_unplaced:
        yield f"The first line that was not placed is {audit.first_unplaced}"
    if audit.skipped[Skipped.NO_START] and len(audit.logs) > 1:
        yield "If the files are one log, join them, the oldest first: cat FILE... | hahn audit -"
    if _has_a_late_sheet(audit):
        yield (
            "If the engine writes its score sheet only when a deal ends, that is no mistake: "
            "log `scores` only with a deal, and with the move that ends a deal or the match. "
            "For this log, add --waive trick-point"
        )
    for name, meant in audit.unjudged.items():
        yield f"The field `{printable(name)}` was not judged. Did you mean `{meant}`?"
    if Rule.DECK in audit.drawn:
        yield f"If the cards are meant to be these: {ANOTHER_GAME}."
    if audit.unknown_draws:
        yield (
            f"{count_of(audit.unknown_draws, 'exchange')} drew cards that the log does not tell, "
            "so the rest of such a deal may have been passed over. Give `restock` or `drawn`."
        )
    if audit.waived:
        yield waivers_in_words(audit.waived, audit.excused)
    if untested := [rule for rule in _untested(audit) if rule not in BEYOND_A_LOG]:
        yield f"Never put to the test: {', '.join(untested)}."
    yield f"Beyond any log: {', '.join(BEYOND_A_LOG)}. `hahn check` tries every rule."
    if max(_counts(audit).values(), default=0) > DRAWN_A_RULE:
        yield f"Only --json lists more than the {DRAWN_A_RULE} smallest findings of a rule."
    if audit.findings or not audit.error:
        yield from _of_explanation(audit) if audit.findings else _of_options(audit)


def _has_a_late_sheet(audit: Audit) -> bool:
    """A trick in the middle of a deal has left the scores as they were."""
    return any(
        it.moment and it.moment.after.phase is Phase.PLAY and actual == [*it.moment.before.scores]
        for drawn in audit.drawn.get(Rule.TRICK_POINT, ())
        for it in drawn.result.departures
        for _, _, actual in it.differences
    )


def _skipped(audit: Audit) -> list[str]:
    counts = ((audit.skipped[kind], why) for kind, why in _WHY_SKIPPED.items())
    skipped = [f"{count_of(count, 'line')} {why}" for count, why in counts if count]
    if audit.dropped:
        skipped.append(f"the rest of {audit.dropped:,} of the matches, which were idle longest")
    return skipped + [f"the field `{printable(name)}`" for name in audit.unjudged]


def _untested(audit: Audit) -> list[Rule]:
    return [
        rule
        for rule in Rule
        if not audit.tested[rule] and rule not in (*audit.waived, *audit.drawn)
    ]


def _of_explanation(audit: Audit) -> Iterator[str]:
    changes, is_whole, absent = audit.explanation
    if changes:
        yield (
            f"{'The' if is_whole else 'Most of the'} findings would be explained by "
            f"{show_settings(changes)}. If the engine is meant to play so, say it with "
            "--set, or in the lines that start a match, which go before --set."
        )
    if absent:
        yield (
            f"The log has breaches of {', '.join(absent)}, and no refusal of one. If the engine "
            f"departs from the rules there on purpose, add {' '.join(waive_flags(absent))}"
        )


def _of_options(audit: Audit) -> Iterator[str]:
    if settled := _settled(audit):
        values = {option: "|".join(values) for option, values in settled.items()}
        yield f"The log settles: {show_settings(values)}"
    if left_open := _left_open(audit):
        yield f"It leaves open, as it fits their other values too: {', '.join(left_open)}."


def _settled(audit: Audit) -> dict[str, list[str]]:
    """An option has two values where its matches differ."""
    played = audit.evidence.played
    values = {
        option: [value for value in values if played.get((option, value))]
        for option, values in OPTION_VALUES.items()
    }
    return {option: settled for option, settled in values.items() if settled}


def _left_open(audit: Audit) -> list[str]:
    return [option for option in OPTION_VALUES if option not in _settled(audit)]


def json_report(audit: Audit) -> str:
    is_clean, (changes, is_whole, _) = not (audit.findings or audit.error), audit.explanation
    report = {
        "format": FORMAT,
        "deals": audit.deals,
        "matches": audit.matches,
        "events": audit.events,
        "findings": list(map(_as_json, audit.findings)),
        "passed_over": {kind.name.lower(): audit.skipped[kind] for kind in Skipped},
        "moves": audit.moves,
        "dropped_matches": audit.dropped,
        "unjudged_fields": audit.unjudged,
        "error": str(audit.error) if audit.error else None,
        "unknown_draws": audit.unknown_draws,
        "tested": {rule: audit.tested[rule] for rule in Rule},
        "waived": list(audit.waived),
        "waived_departures": audit.excused,
        "interrupted": audit.interrupted,
        "explained_by": {"set": changes, "all": is_whole} if changes else None,
        "settled": _settled(audit) if is_clean else None,
        "open": _left_open(audit) if is_clean else None,
    }
    return json.dumps(report, indent=2) + "\n"


def _counts(audit: Audit) -> Counter[Rule]:
    return Counter(finding.rule for finding in audit.findings)


def _as_json(finding: WrongLine) -> Json:
    file, line, (rule, *others), why = finding
    return {"file": file, "line": line, "rule": rule, "or": others, "why": why}
