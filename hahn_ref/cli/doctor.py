"""Check step by step that an engine speaks the protocol, and say what to mend first.

Exit status: 0 if it does, 1 if a step fails, 3 if it could not be started or greeted.
"""

import argparse
from contextlib import ExitStack, suppress

from hahn_ref.cli.console import standard_output
from hahn_ref.cli.engine_arguments import (
    add_engine,
    engine_words,
    signals_as_ctrl_c,
)
from hahn_ref.protocol.engine import EngineFault, EngineLost, tracing
from hahn_ref.protocol.messages import to_line
from hahn_ref.reports.formats import fault_text
from hahn_ref.reports.habits import habits_text, waive_flags
from hahn_ref.suite.doctor import Doctor, ExaminedEngine
from hahn_ref.suite.identifying import identify
from hahn_ref.suite.report import ENGINE_LOST, FAILED, PASSED
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import command_line
from hahn_ref.text.screen import GREEN, RED


def configure(parser: argparse.ArgumentParser) -> None:
    add_engine(parser, "[options] -- COMMAND...")


def run(args: argparse.Namespace) -> int:
    if not args.command:
        raise InputError("name the engine after --, as in: hahn doctor -- node engine.js")
    screen, waivers = standard_output(), []
    with tracing(args.trace) as trace, signals_as_ctrl_c(), ExitStack() as stack:
        engine = ExaminedEngine(
            args.command,
            timeout=args.timeout,
            start_timeout=args.start_timeout,
            restart_time=args.restart_time,
            trace=trace,
        )
        stack.push(engine)  # to greet it is the doctor's first step
        for name, step in Doctor(engine, args.timeout).steps():
            try:
                step()
            except EngineFault as fault:
                print(f"{screen.styled('FAILED', RED)}  {name}\n\nMend this first:")
                print(fault_text(fault, screen))
                if request := engine.last_request:
                    print(f"\nThe request:\n{to_line({'id': 1, **request}).decode()}", end="")
                return ENGINE_LOST if isinstance(fault, EngineLost) else FAILED
            print(f"{screen.styled('ok', GREEN)}      {name}", flush=True)
        with suppress(EngineLost):  # this is only a hint
            if habits := identify(engine).habits:
                print(f"\n{habits_text(habits, screen)}")
                waivers = waive_flags(habits.absent)
    next_command = command_line(["hahn", "check", *waivers, *engine_words(args)])
    print(f"\n{engine.hello.name} speaks the protocol. Now for the rules:\n{next_command}")
    return PASSED
