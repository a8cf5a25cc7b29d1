"""The reference engine behind a pipe, misbehaving in the way that the first argument names.

Most misbehave only on a request whose stake is 13.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from hahn_ref.protocol.reference import ReferenceEngine

MANNER, *ARGUMENTS = sys.argv[1:]
STDOUT = os.fdopen(os.dup(1), "wb")  # buffered, whatever PYTHONUNBUFFERED says
SLEEPER = [sys.executable, "-c", "import time; time.sleep(600)"]


def say(text, flush=True):
    STDOUT.write(text.encode())
    if flush:
        STDOUT.flush()


def leave_children():
    children = [subprocess.Popen(SLEEPER), subprocess.Popen(SLEEPER, start_new_session=True)]
    with Path(ARGUMENTS[0]).open("a") as pids:
        print(os.getpid(), *(child.pid for child in children), file=pids)


def crash():
    print("first words\n" * 50 + "last words \x1b[31m", file=sys.stderr, flush=True)
    os._exit(7)


def write_without_end():
    while True:
        say("x" * 65536)


AT_THE_START = {
    "exits-at-once": crash,
    "starts-slowly": lambda: time.sleep(float(ARGUMENTS[0])),
    "greets-with-a-banner": lambda: say("Engine v1 ready\n"),
    "leaves-children": leave_children,
    "crashes-and-leaves-children": leave_children,
    "hangs-and-leaves-children": leave_children,
}
ON_THE_UNLUCKY_REQUEST = {
    "crashes": crash,
    "reads-ahead-and-crashes": crash,
    "crashes-and-leaves-children": crash,
    "hangs": lambda: time.sleep(600),
    "hangs-and-leaves-children": lambda: time.sleep(600),
    "logs": lambda: say("DEBUG dealing \x1b[2J\n"),
    "logs-json": lambda: say('{"level": "info"}\n'),
    "writes-without-end": write_without_end,
    "floods-stderr": lambda: sys.stderr.write("noise\n" * 500_000),
}
TO_THE_UNLUCKY_REPLY = {
    "wrong-id": lambda reply: reply.update(id=reply["id"] + 1),
    "id-as-text": lambda reply: reply.update(id=str(reply["id"])),
    "wrong-type": lambda reply: reply["states"][0].update(scores="25 25"),
    "lacks-a-field": lambda reply: reply["states"][0].pop("scores"),
    "too-few-states": lambda reply: reply["states"].pop(),
    "error": lambda reply: reply.update(error="cannot \x1b[2J<b>"),
}
ENDINGS = {"no-newline": "", "bom-and-crlf": "\r\n\r\n"}


def reply_to(request, engine):
    reply = engine.answer(request)
    if request["cmd"] == "hello" and MANNER == "hello":
        reply.update(json.loads(ARGUMENTS[0]))
    if request.get("setup", {}).get("stake") == 13:
        ON_THE_UNLUCKY_REQUEST.get(MANNER, lambda: None)()
        TO_THE_UNLUCKY_REPLY.get(MANNER, lambda _: None)(reply)
    if MANNER == "crashes-on-a-pass" and {"do": "pass", "seat": 1} in request.get("steps", []):
        crash()
    if MANNER == "crashes-in-the-checks" and (request["cmd"] == "shuffle" or "view" in request):
        crash()
    if MANNER == "crashes-when-tired" and request["id"] == 4:
        crash()
    return "\ufeff" * (MANNER == "bom-and-crlf") + json.dumps(reply) + ENDINGS.get(MANNER, "\n")


def serve():
    engine = ReferenceEngine()
    AT_THE_START.get(MANNER, lambda: None)()
    if MANNER == "reads-ahead-and-crashes":
        for _ in range(2):  # the hello, and then all the cases at once
            time.sleep(0.05)
            lines = os.read(0, 1 << 20).splitlines()
            say("".join(reply_to(json.loads(line), engine) for line in lines))
    for line in sys.stdin:
        say(reply_to(json.loads(line), engine), flush=MANNER != "no-flush")
    if MANNER == "never-exits":
        time.sleep(600)
    STDOUT.close()


serve()
