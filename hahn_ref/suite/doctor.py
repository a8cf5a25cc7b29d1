"""The doctor checks that a program speaks the protocol, and stops at the first thing to mend."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TypeAlias

from hahn_ref.game import DECK, HOUSE_NUMBERS, Deal, Exchange, Phase, Play, Step
from hahn_ref.game.fields import FIELDS, Json, Setup, differences, omitted
from hahn_ref.judge.results import Status
from hahn_ref.judge.scripts import is_right_refusal
from hahn_ref.protocol.client import Breakdown, Connection, ProcessEngine
from hahn_ref.protocol.engine import EngineFault, Reply
from hahn_ref.protocol.messages import Hello, excerpt, run_request, shuffle_request
from hahn_ref.protocol.replies import (
    field_in,
    phase_in,
    read_shuffles,
    refusal_in,
    states_in,
    usable,
)
from hahn_ref.script.probes import all_to_seat_0
from hahn_ref.script.question import legal, score, winner
from hahn_ref.suite.checks.secrecy import insist_on_a_steady_view
from hahn_ref.suite.identifying import cannot_be_given
from hahn_ref.suite.questions import written_for
from hahn_ref.suite.running import Trial

Hands: TypeAlias = Sequence[Sequence[str]]

_REQUESTS_AT_ONCE = 40  # over 64 KiB, which is what one read from a pipe gives
_TRIES_A_DEALER = 8  # so that one drawn by lot is not right by chance
_TABLE_TO_RESHUFFLE = 4  # the smallest at which the stock can run out


class ExaminedEngine(ProcessEngine):
    """This engine is asked one thing at a time, and the doctor can write to its wire."""

    last_request: Json | None = None

    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        for request in requests:
            self.last_request = request
            yield from super().ask([request])

    @property
    def wire(self) -> Connection:
        self.last_request = None
        return self._connected()

    def exits_by_itself(self) -> bool:
        connection, self._connection = self.wire, None
        return connection.close()


class Doctor:
    """Each step raises `EngineFault` if it fails. It takes the rules for granted."""

    def __init__(self, engine: ExaminedEngine, timeout: float) -> None:
        self._engine, self._timeout = engine, timeout

    def steps(self) -> Iterator[tuple[str, Callable[[], object]]]:
        yield "starts, and answers hello", self._greets
        yield from self._of_functions() if self._hello.functions else self._of_matches()
        yield "writes replies and nothing else, whatever comes up", self._keeps_to_replies
        yield "exits when its input ends", self._exits

    def _of_functions(self) -> Iterator[tuple[str, Callable[[], object]]]:
        for function in self._hello.functions:
            yield f"answers {function}", partial(self._answers, function)
        strange = partial(self._answers, function, from_a_later_version={"грош": [1]})
        yield "ignores fields that it does not know", strange
        request = self._sample(function).requests[0]
        yield "answers requests that are sent ahead", partial(self._answers_in_bulk, request)

    def _sample(self, function: str) -> Trial:
        usual, others = self._hello.usual, self._players - 1
        question = {
            "legal": legal("H", ("QS",), ("6H", "7S", "KS"), 3, usual),
            "winner": winner("H", ("QS", "6H"), usual),
            "score": score([20] * self._players, [5] + [0] * others, usual),
        }[function]
        return Trial(question, usual, self._hello)

    def _answers(self, function: str, **more: object) -> None:
        trial = self._sample(function)
        result = trial.result([*self._engine.ask([trial.requests[0] | more])])
        if result.status is Status.ERROR:
            raise EngineFault(result.note, result.details)

    def _of_matches(self) -> Iterator[tuple[str, Callable[[], object]]]:
        hello = self._hello
        yield "reports the state of a new match", lambda: self._run([], Phase.DEAL)
        yield "starts with the dealer that it is given", self._takes_the_dealer
        yield "deals the deck that it is given", self._takes_the_deck
        yield "deals singly, from the dealer's left", self._deals_in_order
        yield "gets through the exchange", self._exchanges
        yield "refuses a step, and goes on", self._refuses
        yield "plays a deal out", self._plays_a_deal
        yield "takes the scores, passes and stake that it has not fixed", self._takes_the_setup
        if hello.has_a_sheet:
            yield "ends a match", self._ends_a_match
        if "reshuffle" in hello.options["short_stock"] and hello.players[-1] >= _TABLE_TO_RESHUFFLE:
            yield "reshuffles into the order that it is given", self._takes_the_restock
        yield "refuses a table of six", self._refuses_a_table
        yield "ignores fields that it does not know", self._ignores_strange_fields
        request = self._request(self._setup, self._deal * 3)
        yield "answers requests that are sent ahead", partial(self._answers_in_bulk, request)
        yield "answers nonsense with an error, and carries on", self._survives_nonsense
        if "shuffle" in hello.capabilities:
            yield "shuffles", lambda: read_shuffles(self._ask(shuffle_request(self._players, 3)), 3)
        if "view" in hello.capabilities:
            yield "shows a view", self._shows_a_view

    @property
    def _hello(self) -> Hello:
        return self._engine.hello

    @property
    def _players(self) -> int:
        return self._hello.players[0]

    @property
    def _setup(self) -> Setup:
        """Any engine can be given this setup."""
        return Setup(self._players)

    @property
    def _with_each_dealer(self) -> list[Setup]:
        players = self._hello.players[-1]
        seats = [0] if "dealer" in self._hello.fixed else range(players)
        return [Setup(players, seat) for seat in seats]

    @property
    def _deal(self) -> list[Step]:
        return all_to_seat_0(self._players)

    def _greets(self) -> None:
        if ignored := self._engine.__enter__().hello.ignored:
            raise EngineFault(f"the engine's hello has an {ignored[0]}")

    def _request(self, setup: Setup, steps: Sequence[Step]) -> Json:
        return run_request(setup, self._hello.usual, steps, self._hello)

    def _ask(self, request: Json) -> Json:
        [reply] = self._engine.ask([request])
        return usable(reply)

    def _states(self, setup: Setup, steps: Sequence[Step], **more: object) -> list[Json]:
        reply = self._ask({**self._request(setup, steps), **more})
        states = states_in(reply, len(steps))
        for state in states:
            for name in FIELDS[phase_in(state)]:
                if name not in omitted(self._hello.omits, state["phase"]):
                    field_in(state, name, setup.players)
        return states

    def _run(self, steps: Sequence[Step], *phases: Phase, setup: Setup | None = None) -> list[Json]:
        """The steps run up to the end of the match, which a low starting score brings soon."""
        states = self._states(setup or self._setup, steps)
        for number, state in enumerate(states):
            if refusal_in(state):
                raise EngineFault(f"step {number} is legal, but was refused", [excerpt(state, 400)])
            if state["phase"] == Phase.OVER:
                break
        if state["phase"] not in phases:
            wanted = f'the last state must be in phase "{phases[0]}"'
            raise EngineFault(wanted, [excerpt(state, 400)])
        return states

    def _takes_the_dealer(self) -> None:
        if "dealer" in self._newly_fixed():
            raise self._to_fix(["dealer"])
        for setup in self._with_each_dealer * _TRIES_A_DEALER:
            if (dealer := self._states(setup, [])[0]["dealer"]) != (seat := setup.dealer):
                raise EngineFault(
                    f"the setup's 'dealer' is seat {seat}, but the engine's is seat {dealer}; "
                    "if its own lot or order decides, have the adapter number the seats to fit"
                )

    def _takes_the_deck(self) -> None:
        hands, wanted = self._hands_dealt(self._setup)
        if sorted(chain(*hands)) != sorted(chain(*wanted)):
            raise EngineFault(
                "the hands are not the top cards of the step's 'deck': deal it as it lies, "
                "with no shuffle or cut of the engine's own",
                _side_by_side(hands, wanted),
            )

    def _deals_in_order(self) -> None:
        for hands, wanted in map(self._hands_dealt, self._with_each_dealer):
            if list(map(sorted, hands)) != list(map(sorted, wanted)):
                cause = "the cards go round one at a time, and the dealer gets the last"
                raise EngineFault(cause, _side_by_side(hands, wanted))

    def _hands_dealt(self, setup: Setup) -> tuple[Hands, Hands]:
        """The engine's hands come first, and then the reference's."""
        deal = self._deal[0]
        hands = self._run([deal], Phase.EXCHANGE, setup=setup)[-1]["hands"]
        return hands, setup.start(self._hello.usual).apply(deal).hands

    def _exchanges(self) -> None:
        self._run(self._deal[: 1 + self._players], Phase.PLAY)

    def _refuses(self) -> None:
        _, refused, dealt = self._states(self._setup, [Play(0, "AH"), self._deal[0]])
        if not is_right_refusal("phase", refusal_in(refused), self._hello):
            wanted = '"phase"' if "reasons" in self._hello.capabilities else "true"
            raise EngineFault(f'a card played before the deal must get "refused": {wanted}')
        if refusal_in(dealt) or dealt["phase"] != Phase.EXCHANGE:
            raise EngineFault("after a refused step, the next must be tried as if nothing happened")

    def _plays_a_deal(self) -> None:
        self._run(self._deal, Phase.DEAL, Phase.OVER)

    def _takes_the_setup(self) -> None:
        if names := self._newly_fixed():
            raise self._to_fix(names)
        ruled_out = (*self._hello.fixed, *self._hello.omits)
        given = {"scores": [*range(11, 11 + self._players)], "passes": [1] * self._players}
        given = {name: value for name, value in given.items() if name not in ruled_out}
        sheet = {name: tuple(value) for name, value in given.items()}
        setup = replace(self._setup, scores=sheet.get("scores"), passes=sheet.get("passes"))
        if wrong := differences(given, self._states(setup, [])[0]):
            raise EngineFault(f"the first state must have the setup's '{wrong[0].field}'")

    def _newly_fixed(self) -> list[str]:
        return [name for name in cannot_be_given(self._engine) if name not in self._hello.fixed]

    def _to_fix(self, names: Sequence[str]) -> EngineFault:
        line = f'"fixed": {json.dumps(cannot_be_given(self._engine))}'
        self._engine.last_request = None
        cause = f"the engine ignores or rejects the setup's {', '.join(map(repr, names))}"
        return EngineFault(f"{cause}; if it cannot be given that, put this in its hello:", [line])

    def _ends_a_match(self) -> None:
        start = int(self._states(self._setup, [])[0]["scores"][0])
        self._run(all_to_seat_0(self._players, min(start, HOUSE_NUMBERS["start"][-1])), Phase.OVER)

    def _takes_the_restock(self) -> None:
        """Everyone exchanges all five."""
        setup = Setup(self._hello.players[-1])
        reading = self._hello.usual.changed({"short_stock": "reshuffle"})
        steps: list[Step] = [Deal(DECK)]
        match = setup.start(reading).apply(steps[0])
        while match.phase is Phase.EXCHANGE and match.turn is not None:
            exchange = Exchange(match.turn, match.hands[match.turn])
            steps.append(replace(exchange, restock=match.restock_for(exchange)[::-1]))
            match = match.apply(steps[-1])
        reply = self._ask(run_request(setup, reading, steps, self._hello))
        last = states_in(reply, len(steps))[-1]
        if differences({"hands": match.hands}, last):
            raise EngineFault(
                "with short_stock=reshuffle, the earlier discards must go under the stock in the "
                "order of the step's 'restock', and not in one of the engine's own"
            )

    def _refuses_a_table(self) -> None:
        reply = self._ask(self._request(Setup(6), []))
        if not is_right_refusal("players", refusal_in(reply), self._hello) or reply.get("states"):
            raise EngineFault('the reply must be "refused": "players", with no states')

    def _ignores_strange_fields(self) -> None:
        self._states(self._setup, self._deal[:1], from_a_later_version={"грош": [1]})

    def _answers_in_bulk(self, request: Json) -> None:
        wire = self._engine.wire
        for _ in range(_REQUESTS_AT_ONCE):
            wire.send(request)
        replies = [usable(wire.receive(self._timeout)) for _ in range(_REQUESTS_AT_ONCE)]
        if any(reply.get("states") != replies[0].get("states") for reply in replies):
            raise EngineFault("the same request got different states; each run starts afresh")

    def _survives_nonsense(self) -> None:
        [reply] = self._engine.ask([{"cmd": "dance"}])
        if isinstance(reply, EngineFault):
            raise reply
        if not reply.get("error"):
            raise EngineFault('an unknown cmd must get a reply with its id and "error": "why"')
        wire = self._engine.wire
        wire.send_lines([b"this is not JSON\n"])
        reply = wire.receive_any(self._timeout)
        if not reply.get("error") or reply.get("id") is not None:
            raise EngineFault('a line that is not JSON must get {"id": null, "error": "why"}')
        self._states(self._setup, [])

    def _shows_a_view(self) -> None:
        if any("view" not in state for state in self._states(self._setup, self._deal[:2], view=0)):
            raise EngineFault("with 'view' in the request, even 0, every state must have 'view'")
        request = {**self._request(self._setup, self._deal[:2]), "view": 0}
        insist_on_a_steady_view(self._engine, request)

    def _keeps_to_replies(self) -> None:
        """A stray line of logging may hide behind any rule, and the written cases reach all."""
        hello = self._hello
        trials = (Trial(case, case.reading(hello.usual), hello) for case in written_for(hello))
        for reply in self._engine.ask(request for trial in trials for request in trial.requests):
            if isinstance(reply, Breakdown):
                raise reply

    def _exits(self) -> None:
        if not self._engine.exits_by_itself():
            raise EngineFault("the engine was still running a second after its input had ended")


def _side_by_side(hands: Hands, wanted: Hands) -> list[str]:
    return [f"its hands: {excerpt(hands, 200)}", f"should be: {excerpt(wanted, 200)}"]
