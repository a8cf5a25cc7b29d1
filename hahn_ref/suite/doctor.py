"""Checks step by step that a program speaks the protocol, and stops at the first thing to mend."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Self

from hahn_ref.game import Phase, Play, Step
from hahn_ref.protocol.connection import Connection
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.protocol.greeting import read_hello
from hahn_ref.protocol.lines import excerpt
from hahn_ref.protocol.messages import (
    Hello,
    Json,
    Setup,
    run_request,
    shuffle_request,
)
from hahn_ref.protocol.replies import (
    field_in,
    phase_in,
    read_shuffles,
    refusal_in,
    states_in,
    usable,
)
from hahn_ref.protocol.states import FIELDS
from hahn_ref.protocol.trace import Trace
from hahn_ref.suite.judge.comparing import is_right_refusal
from hahn_ref.suite.scripting.builder import build, strictest_readings
from hahn_ref.suite.scripting.dice import Dice
from hahn_ref.suite.scripting.position import Position

_REQUESTS_AT_ONCE = 40  # over 64 KiB, which is what one read from a pipe gives


class Doctor:
    """Each step raises `EngineFault` if it fails. It takes the rules for granted."""

    def __init__(
        self, command: Sequence[str], timeout: float, start_timeout: float, trace: Trace | None
    ) -> None:
        self._command, self._trace = command, trace
        self._timeout, self._start_timeout = timeout, start_timeout
        self._connection: Connection | None = None
        self.hello = Hello("", capabilities=())
        self.last_request: Json | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._connection:
            self._connection.stop()

    def steps(self) -> Iterator[tuple[str, Callable[[], object]]]:
        yield "starts, and answers hello", self._greets
        yield "reports the state of a new match", lambda: self._run(self._setup, [], Phase.DEAL)
        yield "deals a deck", lambda: self._run(self._setup, self._deal[:1], Phase.EXCHANGE)
        yield "gets through the exchange", self._exchanges
        yield "refuses a step, and goes on", self._refuses
        yield "plays a deal out", lambda: self._run(self._setup, self._deal, Phase.DEAL)
        yield "takes up a score sheet, and ends a match", self._ends_a_match
        yield "refuses a table of six", self._refuses_a_table
        yield "ignores fields that it does not know", self._ignores_strange_fields
        yield "answers requests that are sent ahead", self._answers_in_bulk
        yield "answers nonsense with an error, and carries on", self._survives_nonsense
        if "shuffle" in self.hello.capabilities:
            yield "shuffles", lambda: read_shuffles(self._ask(shuffle_request(self._players, 3)), 3)
        if "view" in self.hello.capabilities:
            yield "shows a view", self._shows_a_view
        yield "exits when its input ends", self._exits

    @property
    def _players(self) -> int:
        return self.hello.players[0]

    @property
    def _setup(self) -> Setup:
        return Setup(self._players, self._players - 1)

    @property
    def _deal(self) -> list[Step]:
        """Seat 0 takes all five tricks, whatever the reading."""
        position = Position(self._players, self._players - 1, "H", winners=(0,) * 5)
        return build(position, Dice(0), strictest_readings({}))

    @property
    def _wire(self) -> Connection:
        assert self._connection
        return self._connection

    def _greets(self) -> None:
        self._connection = Connection(self._command, self._trace)
        self.hello = read_hello(self._connection.greet(self._start_timeout))
        if self.hello.ignored:
            raise EngineFault(f"the engine's hello has an {self.hello.ignored[0]}")

    def _request(self, setup: Setup, steps: Sequence[Step]) -> Json:
        return run_request(setup, self.hello.usual, steps, known=self.hello.listed)

    def _ask(self, request: Json) -> Json:
        self.last_request = request
        self._wire.send(request)
        return usable(self._wire.receive(self._timeout))

    def _states(self, setup: Setup, steps: Sequence[Step], **more: object) -> list[Json]:
        reply = self._ask({**self._request(setup, steps), **more})
        states = states_in(reply, len(steps))
        for state in states:
            for name in FIELDS[phase_in(state)]:
                if name not in self.hello.omits:
                    field_in(state, name, setup.players)
        return states

    def _run(self, setup: Setup, steps: Sequence[Step], phase: Phase) -> list[Json]:
        states = self._states(setup, steps)
        for number, state in enumerate(states):
            if refusal_in(state):
                raise EngineFault(f"step {number} is legal, but was refused", [excerpt(state, 400)])
        if states[-1]["phase"] != phase:
            raise EngineFault(
                f'the last state must be in phase "{phase}"', [excerpt(states[-1], 400)]
            )
        return states

    def _exchanges(self) -> None:
        self._run(self._setup, self._deal[: 1 + self._players], Phase.PLAY)

    def _refuses(self) -> None:
        _, refused, dealt = self._states(self._setup, [Play(0, "AH"), self._deal[0]])
        if not is_right_refusal("phase", refusal_in(refused), self.hello):
            wanted = '"phase"' if "reasons" in self.hello.capabilities else "true"
            raise EngineFault(f'a card played before the deal must get "refused": {wanted}')
        if refusal_in(dealt) or dealt["phase"] != Phase.EXCHANGE:
            raise EngineFault("after a refused step, the next must be tried as if nothing happened")

    def _ends_a_match(self) -> None:
        scores = (5, *range(11, 10 + self._players))
        setup = replace(self._setup, scores=scores, passes=(1,) * self._players)
        first = self._states(setup, [])[0]
        if (first["scores"], first.get("passes")) != (list(scores), [1] * self._players):
            raise EngineFault("the first state must have the setup's 'scores' and 'passes'")
        self._run(setup, self._deal, Phase.OVER)

    def _refuses_a_table(self) -> None:
        reply = self._ask(self._request(Setup(6), []))
        if not is_right_refusal("players", refusal_in(reply), self.hello) or reply.get("states"):
            raise EngineFault('the reply must be "refused": "players", with no states')

    def _ignores_strange_fields(self) -> None:
        self._states(self._setup, self._deal[:1], from_a_later_version={"грош": [1]})

    def _answers_in_bulk(self) -> None:
        self.last_request = None
        request = self._request(self._setup, self._deal * 3)
        for _ in range(_REQUESTS_AT_ONCE):
            self._wire.send(request)
        replies = [usable(self._wire.receive(self._timeout)) for _ in range(_REQUESTS_AT_ONCE)]
        if any(reply.get("states") != replies[0].get("states") for reply in replies):
            raise EngineFault("the same request got different states; each run starts afresh")

    def _survives_nonsense(self) -> None:
        self.last_request = {"cmd": "dance"}
        self._wire.send(self.last_request)
        if not self._wire.receive(self._timeout).get("error"):
            raise EngineFault('an unknown cmd must get a reply with its id and "error": "why"')
        self.last_request = None
        self._wire.send_lines([b"this is not JSON\n"])
        reply = self._wire.receive_any(self._timeout)
        if not reply.get("error") or reply.get("id") is not None:
            raise EngineFault('a line that is not JSON must get {"id": null, "error": "why"}')
        self._states(self._setup, [])

    def _shows_a_view(self) -> None:
        if any("view" not in state for state in self._states(self._setup, self._deal[:2], view=0)):
            raise EngineFault("with 'view' in the request, even 0, every state must have 'view'")

    def _exits(self) -> None:
        self.last_request = None
        connection, self._connection = self._wire, None
        if not connection.close():
            raise EngineFault("the engine was still running a second after its input had ended")
