"""The three functions in front of a Table, which is set to each position that is asked."""

from tools.faulty.engine import BadRequest, Engine

FUNCTIONS = ("legal", "winner", "score")


class Functions(Engine):
    """Answers only the functions that it lists, and only for the tables that it has."""

    def __init__(self, *table, functions=FUNCTIONS, **declared):
        super().__init__(*table, **declared)
        self.functions = list(functions)

    def reply_to(self, request):
        if request["cmd"] == "hello":
            return {**self.hello(), "functions": self.functions}
        if request["cmd"] not in self.functions:
            raise BadRequest(f"{request['cmd']} was not declared")
        return getattr(self, request["cmd"])(request)

    def set_to(self, request, players, scores=None):
        if players not in self.players:
            raise BadRequest(f"no table for {players} was declared")
        setup = {"players": players, "dealer": players - 1, "stake": 1, "scores": scores}
        table = self.table(setup, self.reading(request.get("options", {})))
        table.phase, table.trump = "play", request.get("trump", "C")
        table.turned = "6" + table.trump
        table.trick = list(request.get("trick", ()))
        table.played, table.laid_by = table.trick[:], list(range(len(table.trick)))
        table.turn = table.acted = len(table.trick)
        return table

    def table_for(self, cards):
        return min((size for size in self.players if size >= cards), default=cards)

    def legal(self, request):
        table = self.set_to(request, self.table_for(len(request["trick"]) + 1))
        table.hands[table.turn] = list(request["hand"])
        table.tricks[0] = request["trick_number"] - 1
        return {"legal": table.legal()}

    def winner(self, request):
        table = self.set_to(request, self.table_for(len(request["trick"])))
        table.turn -= 1
        return {"winner": table.taker()}

    def score(self, request):
        tricks = request["tricks"]
        table = self.set_to(request, len(tricks), request["scores"])
        table.sitting_out = [seat for seat, count in enumerate(tricks) if count is None]
        if table.sitting_out and "deal" not in self.options.get("pass", ()):
            raise BadRequest("pass=deal was not declared")
        if len(table.sitting_out) == len(tricks) - 1:
            table.walk_over(tricks.index(5))
            return {"scores": table.scores}
        for seat in (seat for seat, count in enumerate(tricks) for _ in range(count or 0)):
            table.give_trick(seat)
        return {"scores": table.scores}
