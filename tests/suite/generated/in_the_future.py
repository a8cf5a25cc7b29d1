"""Runs Hahn with one more option, and with no method of `Random` that Python may change."""

import io
import json
from contextlib import redirect_stdout
from importlib.machinery import SourceFileLoader
from random import Random


def add_an_option():
    as_written = SourceFileLoader.get_code

    def get_code(loader, name):
        if name != "hahn_ref.game.options":
            return as_written(loader, name)
        field = '    made_up: Literal["old", "new"] = "old"\n'
        source = loader.get_source(name)
        source = source.replace("    def __post_init__", f"{field}    def __post_init__")
        return compile(source, loader.path, "exec")

    SourceFileLoader.get_code = get_code


def generated():
    from hahn_ref.protocol.messages import Hello
    from hahn_ref.suite.generated import generated_cases

    cases = list(generated_cases(Hello("any")))
    return {
        "families": sorted({c.id.split("/")[1] for c in cases if c.requires["made_up"] == "new"}),
        "steps": sum(len(list(case.script)) for case in cases[::50]),
    }


def sent_to_an_engine_that_lists(values):
    from hahn_ref.protocol.local import LocalEngine
    from hahn_ref.protocol.reference import ReferenceEngine
    from hahn_ref.suite.checks import secrecy
    from hahn_ref.suite.generated import generated_cases
    from hahn_ref.suite.identifying import identify
    from hahn_ref.suite.running import run_cases

    sent = set()

    class Listener(ReferenceEngine):
        def answer(self, request):
            reply = super().answer(request)
            if request["cmd"] == "hello":
                return reply | {"options": {"made_up": values} if values else {}, "players": [2]}
            sent.add(request["setup"]["options"].get("made_up"))
            return reply

    with LocalEngine(Listener()) as engine:
        list(run_cases(engine, list(generated_cases(engine.hello))[::50]))
        identify(engine)
        secrecy.blindness(engine, engine.hello)
    return sorted(sent, key=str)


def exported_with(value):
    from hahn_ref.cli import main

    with redirect_stdout(io.StringIO()) as out:
        main(["export", "--written", *(["--set", f"made_up={value}"] if value else [])])
    cases = json.loads(out.getvalue())["cases"]
    return list({case["request"]["setup"]["options"].get("made_up") for case in cases})


if __name__ == "__main__":
    add_an_option()
    exported = {value: exported_with(value) for value in ("", "old", "new")}
    for method in ("getrandbits", "randrange", "randint", "choice", "choices", "sample", "shuffle"):
        setattr(Random, method, None)
    sent = {
        values: sent_to_an_engine_that_lists(values.split()) for values in ("", "old", "new old")
    }
    print(json.dumps({**generated(), "sent": sent, "exported": exported}))
