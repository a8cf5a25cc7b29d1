"""Whatever a file holds, it gives cases that can be run, or an error with its place."""

import re
from random import Random

import pytest

from hahn_ref.text.errors import InputError
from tests.suite.gherkin.samples import FEATURES, GOOD, results_of, scenario

STRAYS = [*'|<>@#:()\\"*,\t\n\0\x1b\x85\u2028', '"""', "\n@", " and ", "9" * 30, "nobody", "İ", "٣"]
STEP = re.compile(r"^ *(Given|When|Then|And|But) (.*)", re.MULTILINE)


def mangled(text, rng):
    pieces = text.splitlines(keepends=True) if rng.random() < 0.5 else re.split(r"( )", text)
    for _ in range(rng.randint(1, 3)):
        here, there = rng.randrange(len(pieces)), rng.choice(pieces)
        cut = rng.randint(0, len(pieces[here]))
        head, tail = pieces[here][:cut], pieces[here][cut:]
        changes = ["", there, pieces[here] + there, head, head + rng.choice(STRAYS) + tail]
        pieces[here] = rng.choice(changes)
    return "".join(pieces)


def built_in_steps():
    steps, keyword = {"Given": [], "When": [], "Then": []}, None
    for path in sorted(FEATURES.glob("*.feature")):
        for word, text in STEP.findall(path.read_text("utf-8")):
            keyword = word if word in steps else keyword
            if not re.search("<|Dmitri|at the table", text):
                steps[keyword].append(f"{keyword} {text}")
    return {keyword: list(dict.fromkeys(found)) for keyword, found in steps.items()}


def outcome(read, text):
    try:
        cases = read(text)
    except InputError as error:
        place, message = error.place, str(error)
    else:
        assert {result.status for result in results_of(cases)} <= {"passed", "failed"}, text
        return "read"
    assert 1 <= place.line <= text.count("\n") + 1, text
    assert message.replace("\n", "").isprintable(), text
    return "refused"


@pytest.mark.parametrize("seed", range(2))
def test_mangled_text(read, seed):
    rng = Random(seed)
    assert {outcome(read, mangled(GOOD, rng)) for _ in range(150)} == {"read", "refused"}


@pytest.mark.parametrize("tags", ["@pass=card", "@pass=deal"])
def test_good_steps_in_senseless_company(read, tags):
    rng, steps = Random(tags), built_in_steps()

    def senseless():
        givens = ["Given hearts are trumps"] * rng.randint(0, 1)
        givens += rng.sample(steps["Given"], rng.randint(0, 3))
        rest = [*rng.sample(steps["When"], rng.randint(0, 2)), rng.choice(steps["Then"])]
        return scenario("; ".join(givens + rest), tags)

    assert {outcome(read, senseless()) for _ in range(100)} == {"read", "refused"}
