"""The catalogue says which cases there are, and a selection which of them a run takes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path

from hahn_ref.game import OPTION_VALUES, STANDARD, Options, Rule
from hahn_ref.protocol.messages import FUNCTIONS, Hello
from hahn_ref.rulebook.outline import sources
from hahn_ref.script.case import Case, Entry
from hahn_ref.script.question import FUNCTION, question_with_id
from hahn_ref.suite.checks import CHECKS, Check
from hahn_ref.suite.fitting.cases import why_not
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.questions import all_questions
from hahn_ref.suite.sources import written_cases, written_entries
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.safe import quoted


def built_in(hello: Hello, globs: Sequence[str] = ()) -> list[Entry]:
    """Listing the generated cases takes a while, so they are left out if no glob can fit one."""
    if hello.functions or (globs and all(glob.startswith(FUNCTION) for glob in globs)):
        return _questions(hello, globs)
    # A check that a feature states is taken from there, with its source and its place.
    entries = {entry.id: entry for entry in (*written_cases(), *CHECKS, *written_entries())}
    is_wanted = _may_fit(globs or ["*"], "generated/")
    return [*entries.values(), *(generated_cases(hello) if is_wanted else ())]


def _questions(hello: Hello, globs: Sequence[str]) -> list[Entry]:
    """An id is asked as it stands, and a glob takes the positions of the functions it can fit."""
    named = {glob: question_with_id(glob, hello.usual) for glob in globs or ["*"]}
    others = [glob for glob, question in named.items() if not question]
    functions = [it for it in hello.functions or FUNCTIONS if _may_fit(others, f"{FUNCTION}{it}/")]
    listed = all_questions(replace(hello, functions=(*functions,))) if functions else []
    return list({each.id: each for each in (*listed, *filter(None, named.values()))}.values())


def _may_fit(globs: Sequence[str], prefix: str) -> bool:
    return any(prefix.startswith(re.split(r"[*?[]", glob)[0][: len(prefix)]) for glob in globs)


def case_with_id(case_id: str, reading: Options = STANDARD) -> Case:
    """This finds a built-in case. Generated ones are made for an engine with that reading."""
    for case in written_cases():
        if case.id == case_id:
            return case
    usual = reading.as_dict()
    options = {
        option: tuple(sorted(values, key=usual[option].__ne__))
        for option, values in OPTION_VALUES.items()
    }
    cases = written_cases()
    if case_id.startswith("generated/"):
        # An engine with a single reading gets other spots than one that plays them all.
        hello = Hello("", options=options, house=reading.house)
        cases = (*generated_cases(hello), *generated_cases(pinned(hello, usual)))
    by_id = {case.id: case for case in cases}
    if case_id not in by_id:
        raise unknown("case", case_id, by_id)
    return by_id[case_id]


def pinned(hello: Hello, settings: Mapping[str, str], waived: Sequence[Rule] = ()) -> Hello:
    """The engine is to be judged by these values and no others, and not by those rules."""
    for option, value in settings.items():
        if not hello.plays(option, value):
            values = hello.options.get(option) or [getattr(hello.usual, option)]
            plays = " and ".join(f"{option}={value}" for value in values)
            raise InputError(f"--set {option}={value}: by its hello, the engine plays only {plays}")
    chosen = {key: (value,) for key, value in settings.items() if key in hello.options}
    return replace(
        hello,
        options={**hello.options, **chosen},
        takes_house=hello.takes_house and len(chosen) == len(settings),
        waived=tuple(dict.fromkeys(waived)),
        is_usual_its_own=hello.is_usual_its_own
        and all(values == hello.options[key][:1] for key, values in chosen.items()),
    )


def parse_rules(ids: Sequence[str]) -> list[Rule]:
    for rule in ids:
        if rule not in list(Rule):
            raise unknown("rule", rule, Rule)
    return list(map(Rule, ids))


def parse_subjects(ids: Sequence[str]) -> list[str]:
    """--rule takes rules, items of the source, and `ruling`."""
    known = [*Rule, *sources()]
    for subject in ids:
        if subject not in known:
            raise unknown("rule", subject, known)
    return list(ids)


@dataclass(frozen=True)
class Selection:
    paths: Sequence[Path] = ()  # in place of the built-in suite
    settings: Mapping[str, str] = field(default_factory=dict)
    rules: Sequence[str] = ()  # or items of the source
    globs: Sequence[str] = ()
    waived: Sequence[Rule] = ()

    @property
    def is_whole_suite(self) -> bool:
        return not (self.paths or self.rules or self.globs)

    def among(self, entries: Sequence[Entry]) -> list[Entry]:
        for glob in self.globs:
            if not any(fnmatchcase(entry.id, glob) for entry in entries):
                if any(entry.id.startswith(glob) for entry in entries):
                    raise InputError(f"--only: no case is {quoted(glob)}; add * for all below it")
                if all(entry.id.startswith(FUNCTION) for entry in entries):
                    hint = f"an id begins with {FUNCTION} and one of the engine's functions"
                    raise InputError(f"--only: no position is {quoted(glob)}; {hint}")
                raise unknown("case in --only", glob, [entry.id for entry in entries])
        if chosen := [entry for entry in entries if self._takes(entry)]:
            return chosen
        flags = "--rule and --only" if self.globs else "--rule"
        raise InputError(f"no case is selected: none fits {flags}")

    def _takes(self, entry: Entry) -> bool:
        if self.rules and set(self.rules).isdisjoint((*entry.rules, *entry.source)):
            return False
        return not self.globs or any(fnmatchcase(entry.id, glob) for glob in self.globs)


def why_not_for(entry: Entry, hello: Hello) -> str:
    """This says why an entry does not apply to that engine. It is empty if it does."""
    if isinstance(entry, Case):
        return why_not(entry, hello)
    return entry.why_not_for(hello) if isinstance(entry, Check) else ""
