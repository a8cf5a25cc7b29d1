"""Standard output, as the commands that print prose need to know it."""

import shutil
import sys

from hahn_ref.cli.console import shows_colour
from hahn_ref.reports.rules.prose import Screen


def standard_output() -> Screen:
    columns = shutil.get_terminal_size().columns
    return Screen(columns, sys.stdout.encoding or "utf-8", shows_colour(sys.stdout))
