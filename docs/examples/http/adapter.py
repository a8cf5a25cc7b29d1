"""The Python starter adapter, filled in for the game server in server.js.

hahn doctor -- python adapter.py
hahn check --timeout 60 -- python adapter.py
"""

import atexit
import json
import subprocess
import sys
import traceback
from functools import cache
from http.client import CONFLICT, OK, HTTPConnection
from pathlib import Path

HELLO = {
    "protocol": 1,
    "name": "http-example",
    "options": {"pass": ["deal"]},
    "house": {"start": 15},
    "fixed": ["scores", "passes", "dealer", "stake"],
    "capabilities": [],
    "omits": ["may_pass", "max_exchange"],
}

RANKS = {"6": "six", "7": "seven", "8": "eight", "9": "nine", "10": "ten"}
RANKS |= {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
NAMES = {rank + suit: f"{RANKS[rank]} of {SUITS[suit]}" for rank in RANKS for suit in SUITS}
OURS = {theirs: ours for ours, theirs in (NAMES | SUITS).items()}
PHASES = {"waiting": "deal", "swapping": "exchange", "playing": "play", "finished": "over"}


class Refused(Exception):
    """Raise this for what the rules forbid, before anything has changed."""


def name_of(card):
    """The runner also tries cards that are not in the deck. Those go to the server as they are."""
    return NAMES.get(card, card)


def cards_called(names):
    return [OURS[name] for name in names]


@cache
def connection():
    """Starts the server, once. It must keep off our input and output, which are the protocol's."""
    command = ["node", Path(__file__).with_name("server.js"), "--testing"]
    server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    atexit.register(server.terminate)
    port = int(server.stdout.readline().split()[-1])
    return HTTPConnection("127.0.0.1", port)


def post(path, **body):
    connection().request("POST", path, json.dumps(body).encode())
    response = connection().getresponse()
    answer = json.load(response)
    if response.status == CONFLICT:
        raise Refused
    if response.status != OK:
        raise RuntimeError(f"{path}: {answer['error']}")
    return answer


class Game:
    def __init__(self, players, dealer, stake, options, scores, passes):
        names = [f"player {number}" for number in range(players)]
        self.table = post("/tables", names=names)
        # The server draws the first dealer. Whoever that is, we call seat 0.
        first = names.index(self.table["dealer"])
        self.names = names[first:] + names[:first]

    def state(self):
        """Fields outside their phase are not looked at, so one shape does for all."""
        table = self.table
        seats = {name: seat for seat, name in enumerate(self.names)}
        players = sorted(table["players"], key=lambda player: seats[player["name"]])
        return {
            "phase": PHASES[table["stage"]],
            "scores": [player["points"] for player in players],
            "dealer": seats[table["dealer"]],
            "passes": [player["folds"] for player in players],
            "turn": seats.get(table["toMove"]),
            "trump": OURS.get(table["trumps"]),
            "hands": [cards_called(player["cards"]) for player in players],
            "stock": table["talon"],
            "legal": cards_called(table["playable"]),
            "trick": cards_called(table["middle"]),
            "tricks": [player["tricks"] for player in players],
            "winner": seats.get(table["winner"]),
            "roosters": [seats[player["name"]] for player in players if player["rooster"]],
            "payments": [player["gain"] for player in players],
        }

    def deal(self, deck):
        self.move("deal", deck=[name_of(card) for card in deck])

    def exchange(self, seat, cards):
        self.move("swap", name=self.names[seat], cards=[name_of(card) for card in cards])

    def play(self, seat, card):
        self.move("play", name=self.names[seat], card=name_of(card))

    def pass_(self, seat):
        self.move("fold", name=self.names[seat])

    def move(self, verb, **body):
        self.table = post(f"/tables/{self.table['id']}/{verb}", **body)


def shuffle(players):
    raise NotImplementedError("for the capability shuffle: a shuffled deck, and a dealer by lot")


# The protocol, which needs no change.


def refusal(refused):
    return refused.args[0] if "reasons" in HELLO["capabilities"] and refused.args else True


def take(game, step):
    if step["do"] == "deal":
        game.deal(step["deck"])
    elif step["do"] == "exchange":
        if "restock" in step:
            game.restock(step["restock"])
        game.exchange(step["seat"], step["cards"])
    elif step["do"] == "play":
        game.play(step["seat"], step["card"])
    elif step["do"] == "pass":
        game.pass_(step["seat"])
    else:
        raise ValueError(f"unknown step {step['do']!r}")


def new_game(setup):
    players = setup["players"]
    usual = {option: values[0] for option, values in HELLO.get("options", {}).items()}
    start = HELLO.get("house", {}).get("start", 25)
    return Game(
        players,
        setup.get("dealer", 0),
        setup.get("stake", 1),
        usual | setup.get("options", {}),
        setup.get("scores", [start] * players),
        setup.get("passes", [0] * players),
    )


def run(request):
    viewer = request.get("view")
    try:
        game = new_game(request["setup"])
    except Refused:
        return {"refused": "players"}

    def snapshot(**more):
        if viewer is not None:
            more["view"] = game.view(viewer)
        # Through JSON, so that later steps cannot change lists that are already reported.
        return json.loads(json.dumps({**game.state(), **more}))

    states = [snapshot()]
    for step in request["steps"]:
        try:
            take(game, step)
        except Refused as refused:
            states.append(snapshot(refused=refusal(refused)))
        else:
            states.append(snapshot())
    return {"states": states}


def answer(request):
    if request["cmd"] == "hello":
        return HELLO
    if request["cmd"] == "run":
        return run(request)
    if request["cmd"] == "shuffle":
        draws = [shuffle(request["players"]) for _ in range(request["count"])]
        return {"decks": [deck for deck, _ in draws], "dealers": [dealer for _, dealer in draws]}
    raise ValueError(f"unknown cmd {request['cmd']!r}")


# The wire, which needs no change.


def without_nulls(fields):
    return {name: value for name, value in fields.items() if value is not None}


def serve():
    replies, sys.stdout = sys.stdout, sys.stderr  # so that your engine may print what it likes
    for line in filter(bytes.strip, sys.stdin.buffer):
        request_id = None
        try:
            request = json.loads(line, object_hook=without_nulls)
            request_id = request.get("id")
            reply = json.dumps({"id": request_id, **answer(request)})
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            why = f"{type(error).__name__}: {error} ({place.name}, line {place.lineno})"
            reply = json.dumps({"id": request_id, "error": why})
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    serve()
