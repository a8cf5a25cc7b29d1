"""The `hahn-tutor` command begins here."""

import sys
from collections.abc import Sequence

from hahn_ref.cli.console import guarded


def main(argv: Sequence[str] | None = None) -> int:
    def run() -> int:
        from hahn_tutor import command_line  # late, so that a broken library is guarded too

        return command_line.run(list(sys.argv[1:] if argv is None else argv))

    return guarded("hahn-tutor", run)
