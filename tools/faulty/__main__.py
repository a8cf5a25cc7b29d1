"""Serves the sound engine, or one with a fault, on standard input and output."""

import argparse
import inspect
import json
import sys
from functools import partial

from tools.faulty import FAULTS, Engine, fault_named
from tools.faulty.engine import (
    CAPABILITIES,
    KEEPING_LESS,
    NEW_MATCH,
    OMISSIBLE,
    OPTIONS,
    TABLE_SIZES,
)
from tools.faulty.functions import Functions
from tools.faulty.narrowing import CONDITIONS
from tools.faulty.oddities import ODDITIES


def setting(text):
    option, _, values = text.partition("=")
    if not set(values.split(",")) <= set(OPTIONS.get(option, ())):
        raise argparse.ArgumentTypeError(f"{text} is not an option with its values")
    return option, values.split(",")


def house_number(text):
    name, _, number = text.partition("=")
    if name not in ("start", "crow") or not number.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is neither start=N nor crow=N")
    return name, int(number)


def named_fault(name):
    try:
        return ODDITIES[name].fault if name in ODDITIES else fault_named(name)
    except KeyError as unknown:
        raise argparse.ArgumentTypeError(f"{unknown} is not known; see --list") from None


def parse(arguments):
    parser = argparse.ArgumentParser(prog="python -m tools.faulty", description=__doc__)
    add = parser.add_argument
    add("fault", nargs="?", type=named_fault, help="leave out for the sound engine")
    add("--list", action="store_true", help="describe the faults and exit")
    add("--options", nargs="*", type=setting, metavar="OPTION=A[,B]", help="declare only these")
    add("--plays", nargs="+", type=setting, default=[], metavar="OPTION=A", help="whatever asked")
    add("--capabilities", nargs="*", choices=CAPABILITIES, default=CAPABILITIES)
    add("--omits", nargs="+", choices=OMISSIBLE + KEEPING_LESS, default=())
    add("--players", nargs="+", type=int, choices=TABLE_SIZES, default=TABLE_SIZES)
    add("--house", nargs="+", type=house_number, default=(), metavar="NAME=N")
    add("--fixed", nargs="+", choices=NEW_MATCH, default=(), help="refuse to be given these")
    add("--functions", action="store_true", help="answer legal, winner and score, and no run")
    add("--seed", type=int, help="of the shuffle and the lot (default: from the system)")
    return parser.parse_args(arguments)


def answer_line(engine, line):
    try:
        request = json.loads(line)
    except ValueError:
        request = None
    if isinstance(request, dict):
        return engine.answer(request)
    return {"id": None, "error": "not a JSON object"}


def main(arguments=None):
    args = parse(arguments)
    if args.list:
        for fault in (*FAULTS.values(), *(each.fault for each in ODDITIES.values())):
            print(f"{fault.name} ({fault.rule}): {inspect.getdoc(fault.table)}")
        print("Narrow one as FAULT@CONDITION[@CONDITION], with:", *CONDITIONS)
        return
    planted = {"table": args.fault.table, "name": args.fault.name} if args.fault else {}
    whole = args.fault.engine if args.fault else Engine
    engine = (partial(Functions, **planted) if args.functions else whole)(
        options=OPTIONS if args.options is None else dict(args.options),
        plays={option: values[0] for option, values in args.plays},
        capabilities=args.capabilities,
        omits=args.omits,
        players=args.players,
        house=args.house,
        fixed=args.fixed,
        seed=args.seed,
    )
    for line in sys.stdin:
        print(json.dumps(answer_line(engine, line)), flush=True)


if __name__ == "__main__":
    main()
