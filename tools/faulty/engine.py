"""The engine protocol in front of a Table, sound or faulty."""

from random import Random

from tools.faulty.sound.judging import Step
from tools.faulty.table import Table

OPTIONS = {
    "pass": ("card", "deal"),
    "pass_limit": ("renewed", "match"),
    "cannot_beat": ("follow", "trump"),
    "beat_when_trumped": ("required", "free"),
    "overtrump": ("free", "required"),
    "trump_lead": ("highest", "higher"),
    "ace_lead": ("always", "first_trick"),
    "finish": ("trick", "deal"),
    "short_stock": ("limit", "reshuffle"),
}
CAPABILITIES = ("reasons", "shuffle", "view")
OMISSIBLE = ("legal", "may_pass", "max_exchange")
KEEPING_LESS = ("running_scores", "scores", "passes", "stock", "tricks")
TABLE_SIZES = (2, 3, 4, 5)
NEW_MATCH = {"scores": None, "passes": None, "dealer": 0, "stake": 1}


class BadRequest(Exception):
    """The request is malformed, or asks for what the engine did not declare."""


def read_step(step):
    match step:
        case {"do": "play", "seat": int(seat), "card": str(card)}:
            return Step("play", seat, [card])
        case {"do": "exchange", "seat": int(seat), "cards": list(cards)}:
            return Step("exchange", seat, cards[:], step.get("restock", []))
        case {"do": "pass", "seat": int(seat)}:
            return Step("pass", seat, [])
        case {"do": "deal", "deck": list(deck)}:
            return Step("deal", None, deck[:])
    raise BadRequest(f"not a step: {step}")


class Engine:
    """Answers protocol requests, and holds the runner to what it declared.

    `options` lists values as `hello` does, so an option left out is played the standard way
    only. `plays` gives values that it really plays, whatever it declares and is asked for.
    """

    def __init__(
        self,
        table=Table,
        *,
        name="sound",
        options=OPTIONS,
        capabilities=CAPABILITIES,
        omits=(),
        players=TABLE_SIZES,
        plays=(),
        house=(),
        fixed=(),
        seed=0,
    ):
        self.table = table
        self.name = name
        self.options = {option: list(values) for option, values in options.items()}
        self.capabilities = list(capabilities)
        self.omits = list(omits)
        self.players = list(players)
        self.plays = dict(plays)
        self.house = dict(house)
        self.fixed = list(fixed)
        self.random = Random(seed)

    def answer(self, request):
        try:
            reply = self.reply_to(request)
        except BadRequest as error:
            reply = {"error": str(error)}
        return {"id": request.get("id"), **reply}

    def reply_to(self, request):
        match request:
            case {"cmd": "hello"}:
                return self.hello()
            case {
                "cmd": "run",
                "setup": {"players": int(), "dealer": int()} as given,
                "steps": list(steps),
            } if isinstance(given.get("stake", 1), int):
                setup = {"stake": 1, **given}
                return self.run(setup, [read_step(step) for step in steps], request.get("view"))
            case {"cmd": "shuffle", "players": int(players), "count": int(count)}:
                return self.shuffle(players, count)
        raise BadRequest("not a hello, a run or a shuffle")

    def hello(self):
        return {
            "protocol": 1,
            "name": self.name,
            "options": self.options,
            "capabilities": self.capabilities,
            "omits": self.omits,
            "players": self.players,
            "house": self.house,
            "fixed": self.fixed,
        }

    def run(self, setup, steps, viewer):
        self.refuse_what_cannot_be_set(setup)
        if not self.table.seats_so_many(setup["players"]):
            return {"refused": self.reason("players")}
        if setup["players"] in TABLE_SIZES and setup["players"] not in self.players:
            raise BadRequest(f"no table for {setup['players']} was declared")
        if viewer is not None:
            self.require("view")
        table = self.table(setup, self.reading(setup.get("options", {})))
        if "scores" in self.omits:  # it plays for a pot, and so for ever
            table.scores = [10**9] * table.players
        states = [self.report(table, viewer)]
        for step in steps:
            if step.do != "deal" and step.seat not in table.seats:
                raise BadRequest(f"no seat {step.seat} at this table")
            rule = table.attempt(step)
            states.append(self.report(table, viewer))
            if "running_scores" in self.omits and table.phase in ("exchange", "play"):
                states[-1]["scores"] = states[-2].get("scores")
            if rule:
                states[-1]["refused"] = self.reason(rule)
        return {"states": states}

    def refuse_what_cannot_be_set(self, setup):
        if "house" in setup:
            raise BadRequest("an engine plays its own house numbers")
        if "scores" in setup and "scores" in self.omits:
            raise BadRequest("there is no score sheet")
        for name in self.fixed:
            if setup.get(name) != NEW_MATCH[name]:
                raise BadRequest(f"{name} was declared fixed")

    def shuffle(self, players, count):
        self.require("shuffle")
        return {
            "decks": [self.table.shuffled(self.random, players) for _ in range(count)],
            "dealers": [self.table.lot(self.random, players) for _ in range(count)],
        }

    def require(self, capability):
        if capability not in self.capabilities:
            raise BadRequest(f"the capability {capability} was not declared")

    def reading(self, asked):
        reading = {}
        for option, values in OPTIONS.items():
            declared = self.options.get(option, values[:1])
            reading[option] = asked.get(option, declared[0])
            if reading[option] not in declared:
                raise BadRequest(f"{option}={reading[option]} was not declared")
        return reading | self.house | self.plays

    def reason(self, rule):
        return rule if "reasons" in self.capabilities else True

    def report(self, table, viewer):
        state = table.state()
        for field in self.omits:
            state.pop(field, None)
        if viewer is not None:
            state["view"] = table.view(viewer)
        return state
