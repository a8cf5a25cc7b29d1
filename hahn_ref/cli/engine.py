"""Serve the reference engine: one JSON request a line in, one reply a line out."""

import argparse
import sys

from hahn_ref.protocol.reference import ReferenceEngine, serve


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="seed the shuffle and the lot")


def run(args: argparse.Namespace) -> int:
    serve(ReferenceEngine(args.seed), sys.stdin.buffer, sys.stdout.buffer)
    return 0
