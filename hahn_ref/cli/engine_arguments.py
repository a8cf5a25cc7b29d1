"""The commands that drive an engine share its command line, its timeouts and its trace."""

import argparse
import gc
import math
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hahn_ref.cli.arguments import trace_file
from hahn_ref.game import STANDARD
from hahn_ref.protocol.client import (
    RESTART_SECONDS,
    START_TIMEOUT_SECONDS,
    TIMEOUT_SECONDS,
    ProcessEngine,
)
from hahn_ref.protocol.engine import Engine, tracing
from hahn_ref.protocol.local import StandIn
from hahn_ref.text.notation import parse_settings

_MOST_SECONDS = 86_400


def add_engine(parser: argparse.ArgumentParser, usage: str) -> None:
    parser.usage = f"%(prog)s {usage}"
    parser.set_defaults(command=[], set=[])
    engine = parser.add_argument_group(
        "the engine", "-- COMMAND... starts it: the program and its arguments, run without a shell."
    )
    engine.add_argument(
        "--timeout",
        type=_seconds,
        default=TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="how long to wait for a reply (default: %(default)g)",
    )
    engine.add_argument(
        "--start-timeout",
        type=_seconds,
        default=START_TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="how long to wait for it to start and answer hello (default: %(default)g)",
    )
    engine.add_argument(
        "--restart-time",
        type=_seconds,
        default=RESTART_SECONDS,
        metavar="SECONDS",
        help="how long to spend on crashes and hangs before giving up (default: %(default)g)",
    )
    engine.add_argument("--trace", type=trace_file, metavar="FILE", help="record the wire in FILE")


@contextmanager
def engine_of(args: argparse.Namespace) -> Iterator[Engine]:
    """The engine is not yet started. Without a command it is the reference."""
    # Millions of short-lived lists and dicts pass through, none in a cycle, and at its usual pace
    # the collector would spend a fifth of the run on them.
    gc.set_threshold(100_000)
    with tracing(args.trace) as trace, signals_as_ctrl_c():
        if args.command:
            yield ProcessEngine(
                args.command,
                timeout=args.timeout,
                start_timeout=args.start_timeout,
                restart_time=args.restart_time,
                trace=trace,
            )
        else:
            yield StandIn(STANDARD.changed(parse_settings(args.set)).house, trace)


@contextmanager
def signals_as_ctrl_c() -> Iterator[None]:
    """The engine must be stopped too when a CI job is cancelled or the terminal is closed."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def engine_words(args: argparse.Namespace) -> list[str]:
    """Another command needs these words to start the engine in the same way."""
    words = []
    if args.timeout != TIMEOUT_SECONDS:
        words += ["--timeout", f"{args.timeout:g}"]
    if args.start_timeout != START_TIMEOUT_SECONDS:
        words += ["--start-timeout", f"{args.start_timeout:g}"]
    return [*words, "--", *args.command] if args.command else []


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"must be above 0 and at most {_MOST_SECONDS} seconds")
    return seconds
