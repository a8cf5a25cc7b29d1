"""Write the suite as JSON or as plain Gherkin, to be run in a framework of your own.

The JSON has every written case, and the generated ones for one reading: the standard, changed by
--set. The Gherkin has the written cases. Both are described in docs/export.md.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from hahn_ref import __version__
from hahn_ref.cli.arguments import add_set, output_file, output_folder
from hahn_ref.cli.console import progress_bar
from hahn_ref.game import OPTION_VALUES, STANDARD
from hahn_ref.game.fields import Json
from hahn_ref.protocol.messages import ALWAYS_NAMED, FUNCTIONS, PROTOCOL, Hello
from hahn_ref.reports.of_check import with_cases
from hahn_ref.script.position import Impossible
from hahn_ref.suite.catalogue import pinned
from hahn_ref.suite.export import FORMAT, exported, plain_features, vectors
from hahn_ref.suite.fitting.cases import DoesNotApply, fitted
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.questions import all_questions, questions_in
from hahn_ref.suite.sources import written_cases
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import STDOUT, write_files, write_output
from hahn_ref.text.notation import parse_settings


def configure(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group()
    target.add_argument(
        "--out",
        type=output_file,
        default=STDOUT,
        metavar="FILE",
        help="where to write the JSON (default: standard output)",
    )
    target.add_argument(
        "--gherkin", type=output_folder, metavar="DIR", help="write feature files there instead"
    )
    parser.add_argument(
        "--functions", action="store_true", help="write JSON lines for legal, winner and score"
    )
    parser.add_argument("--written", action="store_true", help="leave the generated cases out")
    add_set(parser, "export for this value of an option, without cases that need the other")


def run(args: argparse.Namespace) -> int:
    settings = parse_settings(args.set)
    reading = STANDARD.changed(settings)
    # The export is for an engine whose hello lists just the options that are set.
    options = {
        option: values if option in ALWAYS_NAMED else values[:1]
        for option, values in OPTION_VALUES.items()
    }
    options |= {option: (value,) for option, value in settings.items() if option in options}
    hello = Hello("", options=options, house=reading.house, listed=tuple(settings))
    if args.functions and args.gherkin:
        raise InputError("--functions writes JSON lines, so it does not go with --gherkin")
    if args.functions:
        hello = replace(pinned(hello, reading.as_dict()), functions=FUNCTIONS)
        questions = questions_in(written_cases(), hello) if args.written else all_questions(hello)
        write_output(args.out, vectors(questions, hello))
        return 0
    cases = list(written_cases())
    if not (args.written or args.gherkin):
        generated = generated_cases(pinned(hello, reading.as_dict()))
        cases += (case for case in generated if not case.warning)
    head: Json = {"format": FORMAT, "hahn": __version__, "protocol": PROTOCOL}
    if reading.house:
        head["house"] = reading.house

    def with_progress() -> Iterator[Json]:
        with progress_bar(len(cases), "cases") as advance:
            for case in cases:
                with suppress(DoesNotApply, Impossible):  # under this reading
                    yield exported(fitted(case, hello), case.reading(reading), hello)
                advance(1)

    if args.gherkin:
        write_files(args.gherkin, plain_features(list(with_progress()), settings))
    else:
        write_output(args.out, with_cases(head, with_progress()))
    return 0
