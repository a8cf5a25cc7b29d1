"""Digests of the generated cases of the first release. Known-failure lists hold their ids."""

import re
from hashlib import sha256
from pathlib import Path

from hahn_ref.game import OPTION_VALUES, TABLE_SIZES, Options
from hahn_ref.game.fields import step_json
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import steps_of
from hahn_ref.suite.generated import generated_cases

BOTH = dict(list(OPTION_VALUES.items())[:8])
STANDARD_ONLY = {option: values[:1] for option, values in BOTH.items()}
ANOTHER_ONLY = {
    **STANDARD_ONLY,
    "beat_when_trumped": ("free",),
    "overtrump": ("required",),
    "trump_lead": ("higher",),
}
MIXED = {
    **BOTH,
    "pass": ("deal", "card"),
    "overtrump": ("required",),
    "ace_lead": ("first_trick", "always"),
    "finish": ("trick",),
}


def cases_for(options, players=TABLE_SIZES):
    """For an engine that knows of no later option."""
    standard = {option: (value,) for option, value in Options().as_dict().items()}
    return list(generated_cases(Hello("any", options={**standard, **options}, players=players)))


def three_engines():
    return [*cases_for(BOTH), *cases_for(ANOTHER_ONLY), *cases_for(STANDARD_ONLY, (3, 4))]


def digest(words):
    return sha256(" ".join(words).encode()).hexdigest()[:16]


def family_of(case):
    return re.match(r"generated/(?:[^/]*=[^/]*/|reading-\d+/)?([^/]+)", case.id)[1]


def of_ids(cases):
    """For each family, how many ids it has and what they are."""
    families = {}
    for case in cases:
        families.setdefault(family_of(case), []).append(case.id)
    return {f"{family} {len(ids)} {digest(sorted(ids))}" for family, ids in families.items()}


def of_scripts(cases):
    """Of one released case in 64, chosen by its id."""
    families = {line.split()[0] for line in ids_in("released_ids.txt")}
    cases = [case for case in cases if family_of(case) in families]
    some = sorted((case for case in cases if digest([case.id]) < "04"), key=lambda case: case.id)
    return digest(str(step_json(step)) for case in some for step in steps_of(case.script))


def ids_in(name):
    return set(Path(__file__).with_name(name).read_text().splitlines())
