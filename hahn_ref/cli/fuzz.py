"""Play seeded matches against the reference, with illegal tries mixed in, and compare every state.

The first difference is shrunk to a minimal scenario, which `hahn check` replays.
The exit status is as for `hahn check`.
"""

import argparse
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hahn_ref.cli.arguments import add_set, add_waive, folder_or_stdout, whole_number
from hahn_ref.cli.console import progress_bar, standard_output
from hahn_ref.cli.engine_arguments import add_engine, engine_of, engine_words
from hahn_ref.game import Rule
from hahn_ref.judge.results import Result
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.reports.failures import SLIPS, Account, failure_text
from hahn_ref.reports.formats import fault_text
from hahn_ref.reports.habits import habits_text, waive_flags
from hahn_ref.reports.outline import count_of, waivers_in_words
from hahn_ref.script.case import Case
from hahn_ref.script.question import FunctionCase
from hahn_ref.script.scenario_writer import scenario_file_text
from hahn_ref.suite.catalogue import parse_rules, pinned
from hahn_ref.suite.fuzzing import Tally, fuzz, reproduced
from hahn_ref.suite.identifying import habits_behind
from hahn_ref.suite.report import ENGINE_LOST, FAILED, PASSED
from hahn_ref.text.errors import Place
from hahn_ref.text.files import STDOUT, free_name, write_text
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import command_line, path_word
from hahn_ref.text.screen import RED, Screen


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=whole_number(0, 2**64),
        default=0,
        metavar="N",
        help="the same seed plays the same matches (default: %(default)s)",
    )
    parser.add_argument(
        "--deals",
        type=whole_number(1),
        default=2000,
        metavar="N",
        help="how many deals to play (default: %(default)s)",
    )
    parser.add_argument(
        "--out",
        type=folder_or_stdout,
        default=Path("hahn-fuzz"),
        metavar="DIR",
        help="the folder for the scenario, or - for standard output (default: %(default)s)",
    )
    add_set(parser, "play only this value of an option")
    add_waive(parser)
    add_engine(parser, "[options] -- COMMAND...")


def run(args: argparse.Namespace) -> int:
    settings, screen = parse_settings(args.set), standard_output()
    waived, tally = parse_rules(args.waive), Tally()
    try:
        with engine_of(args) as unstarted, unstarted as engine:
            engine.hello = pinned(engine.declared, settings, waived)
            with progress_bar(args.deals, "deals") as advance:
                found = fuzz(engine, args.seed, args.deals, tally, advance)
            name, so_far = engine.hello.name, _so_far(tally, args)
            if not found:
                print(f"{name}: no difference from the reference in {so_far}.")
                if waived:
                    print(screen.paragraph(waivers_in_words(waived, tally.excused)))
                untested = [rule for rule in Rule if not (tally.tested[rule] or rule in waived)]
                print(screen.paragraph(f"Never put to the test: {', '.join(untested)}."))
                return PASSED
            shrinking = "" if engine.hello.functions else " Shrinking it..."
            print(f"{name}: a difference within {so_far}.{shrinking}\n", flush=True)
            with suppress(EngineLost):  # this is only a hint
                if habits := habits_behind(engine, [found[1]]):
                    print(habits_text(habits, screen), end="\n\n", flush=True)
            _report(args, *reproduced(engine, *found, list(tally.passed)), screen)
            return FAILED
    except EngineLost as lost:
        print(fault_text(lost, screen))
        return ENGINE_LOST
    except KeyboardInterrupt:
        print(f"Interrupted after {_so_far(tally, args)}.")
        raise


def _so_far(tally: Tally, args: argparse.Namespace) -> str:
    return f"{count_of(tally.deals, 'deal')} with seed {args.seed}"


def _report(args: argparse.Namespace, case: Case, result: Result, screen: Screen) -> None:
    if isinstance(case, FunctionCase):  # its id is all that it takes to ask it again
        words = ["--only", case.id, *waive_flags(args.waive), *engine_words(args)]
        print(failure_text(result, command_line(["hahn", "check", *words]), screen))
    else:
        _save(args, case, result, screen)
    if result.rule:
        print(f"\nLikeliest rule at fault: {screen.styled(result.rule, RED)}")
    elif result.slip:
        print(f"\nNo rule is at fault, but {screen.styled(SLIPS[result.slip].name, RED)}.")


def _save(args: argparse.Namespace, case: Case, result: Result, screen: Screen) -> None:
    name, title = f"fuzz/{result.blame or 'error'}", f"Found by fuzzing with seed {args.seed}"
    case = replace(case, id=f"{name}-seed-{args.seed}", title=title)
    path, case = _free_place(args.out, case, result)
    saved = "FILE.yaml" if path == STDOUT else str(path)
    waivers = waive_flags(args.waive)
    rerun = command_line(["hahn", "check", path_word(saved), *waivers, *engine_words(args)])
    result = replace(result, case=replace(case, place=Place(saved)), after=_before(case, result))
    try:
        write_text(path, _file_text(case, result))
    finally:
        print(failure_text(result, rerun, screen))


def _before(case: Case, result: Result) -> tuple[Case, ...]:
    """These scenarios leak into this one."""
    return tuple(
        replace(earlier, id=f"{case.id}/before-{number}", title="It leaves something behind")
        for number, earlier in enumerate(result.after, 1)
    )


def _free_place(folder: Path, case: Case, result: Result) -> tuple[Path, Case]:
    """An earlier finding is never overwritten, nor its id used again."""
    if folder == STDOUT:
        return STDOUT, case

    def named(name: str) -> Case:
        return replace(case, id=f"fuzz/{name}")

    wanted = case.id.removeprefix("fuzz/")
    name = free_name(folder, wanted, lambda name: _file_text(named(name), result))
    return folder / f"{name}.yaml", named(name)


def _file_text(case: Case, result: Result) -> str:
    scenarios = "---\n".join(map(scenario_file_text, [*_before(case, result), case]))
    return f"# {Account(result, symbols=False).summary}\n{scenarios}"
