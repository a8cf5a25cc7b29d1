"""Asks whether each mistake that can show in `legal`, `winner` or `score` is caught there.

A mistake can show if the functions of its engine answer otherwise than the sound engine's in the
suite's positions or in those of random matches. Exit status 1 unless all are blamed rightly.
"""

import argparse
from functools import cache

from hahn_ref.judge.findings import findings, settled
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.script.dice import Dice
from hahn_ref.suite.fuzzing import random_positions
from hahn_ref.suite.questions import all_questions
from hahn_ref.suite.running import Trial
from tools.faulty import FAULTS
from tools.faulty.functions import Functions
from tools.strength.blame import is_right

_RANDOM_DEALS = 500


@cache
def trials(are_random=False):
    """Each comes with the sound engine's reply."""
    with LocalEngine(sound := Functions()) as engine:
        hello = engine.hello
    random = (question for question, _ in random_positions(hello, Dice(0), _RANDOM_DEALS))
    questions = random if are_random else all_questions(hello)
    made = [Trial(each, each.match.options, hello) for each in questions]
    return [(trial, sound.answer(trial.requests[0])) for trial in made]


def failures(fault, are_random=False):
    engine = Functions(fault.table)
    for trial, sound in trials(are_random):
        reply = engine.answer(trial.requests[0])
        if reply != sound and (result := trial.result([reply])).went_wrong:
            yield result


def named(fault):
    """The chief rule of each finding."""
    return [str(each.rule or "an error") for each in findings(settled([*failures(fault)]))]


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.functions", description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help="only these (default: all)")
    showing = caught = right = 0
    for name in parser.parse_args(arguments).faults or FAULTS:
        rules = named(FAULTS[name])
        if not (rules or any(failures(FAULTS[name], are_random=True))):
            continue
        showing, caught = showing + 1, caught + bool(rules)
        right += is_right([name], rules)
        if not is_right([name], rules):
            print(f"{name}: {', '.join(rules) or 'nothing'}; not {FAULTS[name].rule}", flush=True)
    print(f"{showing} can show, {caught} are caught, and {right} named rightly with nothing else")
    return 0 if right == showing else 1


if __name__ == "__main__":
    raise SystemExit(main())
