"""A case as JSON, for those who run the suite in a framework of their own."""

from hahn_ref.game import Options
from hahn_ref.game.fields import Json
from hahn_ref.protocol.messages import Hello, run_request
from hahn_ref.script.case import Case, Expect, steps_of

FORMAT = 1


def exported(case: Case, reading: Options, hello: Hello) -> Json:
    """A request of the protocol, and for each state of its reply what must hold of it."""
    script, named = list(case.script), hello.named(reading)
    expect: list[Json] = [{}]
    for line in script:
        if isinstance(line, Expect):
            expect[-1] = _merged(expect[-1], line)
        else:
            expect.append({"refused": line.refused})
    return {
        "id": case.id,
        "title": case.title,
        "kind": case.kind,
        "rules": case.rules,
        "requires": {option: value for option, value in case.requires.items() if option in named},
        "request": run_request(case.setup, reading, steps_of(script), hello),
        **({"refused": "players"} if case.setup_refused else {"expect": expect}),
    }


def _merged(fields: Json, more: Expect) -> Json:
    """Two expectations of one list by seat may each name some of the seats."""
    merged = {**fields, **more.fields}
    for name, value in more.fields.items():
        if name in fields and isinstance(value, list) and None in value:
            pairs = zip(fields[name], value, strict=True)
            merged[name] = [earlier if item is None else item for earlier, item in pairs]
    return merged
