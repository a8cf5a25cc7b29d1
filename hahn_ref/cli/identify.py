"""Work out from an engine's behaviour what it plays, whatever it declares.

That is the value of each option, its house numbers, what it cannot be given, and duties it lacks.
Exit status: 0 if it fits a value of every option, 1 if not, 3 if it could not be started.
"""

import argparse
import json
import sys
from collections.abc import Iterator

from hahn_ref.cli.arguments import add_waive
from hahn_ref.cli.console import standard_output
from hahn_ref.cli.engine_arguments import add_engine, engine_of
from hahn_ref.game import HOUSE_NUMBERS, Rule
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.protocol.messages import Hello
from hahn_ref.reports.formats import fault_text
from hahn_ref.reports.habits import NEEDS_RESTOCK, hello_fields
from hahn_ref.suite.catalogue import parse_rules, pinned
from hahn_ref.suite.identifying import Identity, OptionPlayed, identify
from hahn_ref.suite.report import ENGINE_LOST, FAILED, PASSED

_FORMAT = 1
_DIFFERS = "  <- differs"
_UNDETERMINED = "(undetermined)"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_waive(parser)
    add_engine(parser, "[options] -- COMMAND...")


def run(args: argparse.Namespace) -> int:
    waived = parse_rules(args.waive)
    try:
        with engine_of(args) as unstarted, unstarted as engine:
            engine.hello = pinned(engine.declared, {}, waived)
            identity = identify(engine)
            print(_as_json(identity) if args.json else _as_text(identity))
    except EngineLost as lost:
        print(fault_text(lost, standard_output()), file=sys.stderr)
        return ENGINE_LOST
    fits_neither = any(finding.fits_neither for finding in identity.findings)
    return FAILED if fits_neither or identity.absent or _misplayed(identity) else PASSED


def _misplayed(identity: Identity) -> list[Rule]:
    """The broken rules that options bear on."""
    return [rule for rule in identity.broken if any(rule in f.rules for f in identity.findings)]


def _options(identity: Identity) -> dict[str, tuple[str, ...]]:
    """Where nothing can tell, or no value fits, what the engine has declared stands."""
    listed = identity.engine.declared.listed
    return {
        each.option: each.plays or each.declared
        for each in identity.findings
        if each.plays or not each.fits_neither or each.option in listed
    }


def _undetermined(identity: Identity) -> list[str]:
    options = [each.option for each in identity.findings if not (each.plays or each.fits_neither)]
    return options + [name for name in HOUSE_NUMBERS if name not in identity.numbers]


def _as_json(identity: Identity) -> str:
    findings = identity.findings
    return json.dumps(
        {
            "format": _FORMAT,
            "options": _options(identity),
            "declared": {finding.option: finding.declared for finding in findings},
            "fits_neither": {f.option: f.fits_neither for f in findings if f.fits_neither},
            "undetermined": _undetermined(identity),
            "house": identity.hello.house,
            "fixed": identity.fixed,
            "omits": identity.omits,
            "waive": identity.absent,
            "broken_rules": identity.broken,
        }
    )


def _as_text(identity: Identity) -> str:
    return "\n".join(_lines(identity))


def _lines(identity: Identity) -> Iterator[str]:
    hello, found = identity.engine.hello, identity.hello
    yield _row("option", "declares", "plays")
    for finding in identity.findings:
        yield _row(finding.option, ", ".join(finding.declared), _plays(finding, hello))
    for name in HOUSE_NUMBERS:
        declared = str(getattr(hello.usual, name))
        if name in identity.numbers:
            yield _compared(name, declared, str(identity.numbers[name]))
        else:
            yield _row(name, declared, _UNDETERMINED)
    yield _compared("fixed", *(", ".join(each.fixed) or "nothing" for each in (hello, found)))
    yield _compared("omits", *(", ".join(each.omits) or "nothing" for each in (hello, found)))
    if remarks := list(_remarks(identity)):
        yield from ("", *remarks)
    habits = {"house": identity.hello.house, "fixed": identity.fixed, "omits": identity.omits}
    fields = {"options": _options(identity)} | {key: it for key, it in habits.items() if it}
    yield from ("", "For its hello:", hello_fields(fields))


def _remarks(identity: Identity) -> Iterator[str]:
    misfits = [finding for finding in identity.findings if finding.fits_neither]
    misplayed = _misplayed(identity)
    for finding in misfits:
        yield f"{finding.option} fits neither value: {finding.fits_neither}."
    if any(finding.differs and "reshuffle" in finding.plays for finding in identity.findings):
        yield NEEDS_RESTOCK
    for rule in identity.absent:
        yield f"It accepts every breach of {rule}. If that is meant, check it with --waive {rule}"
    if misplayed:
        yield f"No value of any option fits how it plays {', '.join(misplayed)}."
    if others := [rule for rule in identity.broken if rule not in misplayed]:
        yield f"Apart from the options, it breaks {', '.join(others)}."
    if misfits or identity.broken:
        yield "`hahn check` shows where it goes wrong."


def _row(name: str, declared: str, played: str) -> str:
    return f"{name:<19}{declared:<19}  {played}"


def _compared(name: str, declared: str, played: str) -> str:
    return _row(name, declared, played if played == declared else played + _DIFFERS)


def _plays(finding: OptionPlayed, hello: Hello) -> str:
    if finding.fits_neither:
        return ", ".join([*finding.plays, "neither value"])
    if finding.plays:
        return ", ".join(finding.plays) + (_DIFFERS if finding.differs else "")
    if finding.is_tried:
        return _UNDETERMINED
    if waived := finding.rules.intersection(hello.waived):
        return f"(makes no difference without {', '.join(sorted(waived))})"
    if hello.functions:
        return "(its functions do not show it)"
    where = "with two players" if hello.players == (2,) else "at its tables"
    return f"(makes no difference {where})"
