"""This file is imported first, so that no random.py or the like in the user's folder ever is.

`python -m` puts that folder ahead of the standard library. This undoes it, for our commands alone.
"""

import os
import sys

_PYTHON_WORDS = sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1]

if _PYTHON_WORDS[-1:] in (["hahn_ref"], ["hahn_tutor"]) and sys.path[0] == os.getcwd():  # noqa: PTH109
    del sys.path[0]
