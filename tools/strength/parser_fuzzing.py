"""Fuzzes one of our parsers with atheris, guided by coverage.

Any input must give a result or a clear error. One that gives a traceback, or takes over ten
seconds, is saved in the current folder and ends the run. It needs the extra `strength`.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

_GUIDING = ["hahn_ref", "hahn_tutor", "gherkin"]


def fuzz(name, scratch, *flags):
    """libFuzzer ends the process without any clearing up, so this runs in one of its own."""
    import atheris

    with atheris.instrument_imports(include=_GUIDING):
        from tools.strength.parser_fuzzing_targets import TARGETS

    target, corpus = TARGETS[name], Path(scratch, "corpus")
    corpus.mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    file = Path(scratch, "input")
    atheris.Setup([name, str(corpus), *flags], lambda data: target.check(data, file))
    atheris.Fuzz()


def main():
    from tools.strength.parser_fuzzing_targets import TARGETS

    prog = "python -m tools.strength.parser_fuzzing"
    parser = argparse.ArgumentParser(prog=prog, description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=45, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="only try this saved input")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        if args.replay:
            return TARGETS[args.target].check(args.replay.read_bytes(), Path(scratch, "input"))
        flags = [f"-max_total_time={args.seconds}", f"-seed={args.seed}", "-timeout=10"]
        flags += [f"-artifact_prefix={args.target}-", "-print_final_stats=1"]
        code = f"import sys; from {__spec__.name} import fuzz; fuzz(*sys.argv[1:])"
        return subprocess.call([sys.executable, "-c", code, args.target, scratch, *flags])


if __name__ == "__main__":
    raise SystemExit(main())
