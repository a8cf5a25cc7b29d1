"""A case that went wrong is told so that the faulty line is easy to find."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import starmap
from typing import Any, NamedTuple

from hahn_ref.game import DECK, Card, Deal, Exchange, Pass, Phase, Play, Rule, Step, sort_cards
from hahn_ref.game.events import Exchanged
from hahn_ref.game.fields import REFUSED, SHAPES, Difference, Shape
from hahn_ref.game.view import Trick
from hahn_ref.judge.results import Departure, Result, Slip
from hahn_ref.reports import positions
from hahn_ref.rulebook.explain import explain_move
from hahn_ref.rulebook.outline import rule_in_words
from hahn_ref.script.case import Entry, LeadIn
from hahn_ref.script.question import FunctionCase
from hahn_ref.text.errors import Place
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.text.safe import printable, shortened, states_of_hand
from hahn_ref.text.screen import Screen
from hahn_ref.words import CardStyle, Voice
from hahn_ref.words.voice import capital

FEW_CASES = 8  # more than these are not named one by one
_WIDE = Screen(columns=100)
_LABEL_WIDTH = 10


class Row(NamedTuple):
    label: str
    text: str
    verbatim: bool = False  # for copying, or somebody's own lines, and so never wrapped


def failure_text(result: Result, rerun: str = "", screen: Screen = _WIDE) -> str:
    """This gives a heading line, and labelled rows under it."""
    account = Account(result, screen.symbols)
    lines = [f"{result.id}: {printable(result.case.title)}"]
    for row in (*account.table(), *account.facts(rerun)):
        indent = "  " + row.label.ljust(_LABEL_WIDTH)
        lines += [indent + row.text] if row.verbatim else screen.wrapped(row.text, indent)
    return "\n".join(lines)


def in_brief(result: Result) -> str:
    """This gives a failure in one line, with the rules' reason."""
    account = Account(result, symbols=False)
    return f"{account.summary}. {account.why}" if account.why else account.summary


class Account:
    """All of its text is printable, whatever the engine or the case's file had in it."""

    def __init__(self, result: Result, symbols: bool = True) -> None:
        self.result = result
        self.seen = result.seen
        self.question = result.case if isinstance(result.case, FunctionCase) else None
        self.voice = Voice(style=CardStyle.SYMBOLS if symbols else CardStyle.LETTERS)

    @property
    def summary(self) -> str:
        """This tells the failure in one line."""
        if not self.seen:
            return self.result.note
        if not self.seen.differences:
            joint = "." if self.result.failed else ":"
            return f"{self._step(self.seen)}{joint} {self.result.note}"
        expected, actual = self._sides(self.seen.differences[0])
        return f"{self._step(self.seen)}: expected {expected}, got {actual}"

    @property
    def headline(self) -> str:
        """This is the summary, or what it comes to at the table."""
        if not (self.seen and (trick := self.disputed_trick)):
            return capital(self.summary)
        where = "" if self.question else f"{self._where(self.seen)}: "
        return capital(f"{where}seat {trick.winner} should have taken the trick")

    def table(self) -> Iterator[Row]:
        if not self.seen:
            return
        match, voice = self.seen.scene, self.voice
        yield Row("table", self.setting)
        if names := self.result.case.names:
            seats = (f"{seat} {name}" for seat, name in enumerate(names))
            yield Row("seats", printable(", ".join(seats)))
        if match.turn is None or match.trump is None:
            return
        suit = voice.marked_suit if voice.style is CardStyle.SYMBOLS else voice.suit
        yield Row("trumps", suit(match.trump))
        if match.phase is Phase.PLAY:
            moves = [f"seat {move.seat}: {self._laid(move)}" for move in match.view(0).moves]
            yield Row("trick", ", ".join(moves) or "no card yet")
        yield Row("hand", f"seat {match.turn}: {self._cards(match.hands[match.turn])}")

    @property
    def setting(self) -> str:
        assert self.seen
        if self.question:
            return positions.setting(self.question)
        match = self.seen.scene
        facts = [f"{match.players} players", f"seat {match.dealer} deals"]
        if self.seen.deals > 1:
            facts.append(f"deal {self.seen.deals}")
        if match.phase is Phase.EXCHANGE:
            facts.append(f"exchange, {len(match.stock)} in the stock")
        if match.phase is Phase.PLAY:
            facts.append(f"trick {sum(match.tricks) + 1}")
            if any(match.tricks):
                facts.append(f"taken {_by_seat(match.tricks)}")
        facts.append(f"scores {_by_seat(match.scores)}")
        if any(match.passes):
            facts.append(f"passes {_by_seat(match.passes)}")
        if match.stake != 1:
            facts.append(f"stake {match.stake}")
        if match.phase is Phase.OVER:
            facts.append("match over")
        return ", ".join(facts)

    @cached_property
    def disputed_trick(self) -> Trick | None:
        """The engine has given this trick to the wrong seat."""
        if self.question and self.question.function == "winner":
            plays = starmap(Play, enumerate(self.question.arguments["trick"]))
            return Trick(tuple(plays), self.question.due["winner"])
        if not (seen := self.seen) or seen is not self.result.earliest or self.result.slip:
            return None
        view = seen.match.view(0)
        is_just_taken = view.finished and view.finished[-1].moves and not view.moves
        is_disputed = Rule.TRICK_WINNER in (self.result.rule, *seen.rules[:1])
        return view.finished[-1] if is_just_taken and is_disputed else None

    @property
    def card_states(self) -> dict[Card, str]:
        """These cards stand out on the drawn table, in the ways that cards.css names."""
        assert self.seen
        if trick := self.disputed_trick:
            return dict.fromkeys(self.seen.cards, "faulty") | {positions.best_of(trick): "winning"}
        states = states_of_hand(self.seen.scene) if self.seen.field in ("legal", REFUSED) else {}
        for card in self._cards_in_question():
            states[card] = f"{states.get(card, '')} faulty".strip()
        return states

    def _cards_in_question(self) -> set[Card]:
        assert self.seen
        moment = self.seen.moment
        if self.seen.field == "legal":
            _, expected, actual = self.seen.differences[0]
            return {*expected} ^ {*(actual or ())}
        match moment.step if moment and self.seen.scene is moment.before else None:
            case Play(_, card):
                return {card}
            case Exchange(_, cards):
                return set(cards)
        return set()

    def facts(self, rerun: str) -> Iterator[Row]:
        """These rows say what happened, and then where to look."""
        result = self.result
        if self.seen:
            yield from self._what_differs(self.seen)
        if any(result.case.lead_in):
            yield Row("fitted", _how_fitted(result.case.lead_in))
        if (cause := result.earliest) and cause is not self.seen:
            wanted, got = self._sides(cause.differences[0])
            began = f"At {self._step(cause)}: {got} instead of {wanted}."
            yield Row("cause", f"It began earlier. {began}")
        if result.note:
            yield Row("note" if self.seen and self.seen.differences else "problem", result.note)
        elif result.follows:
            first = f"The case has gone wrong before, under {result.follows}."
            yield Row("note", f"{first} This step is judged from the engine's own state.")
        elif result.on_the_way:
            yield Row("note", "It went wrong on the way to what this case is about.")
        yield from (Row("", detail, verbatim=True) for detail in result.details)
        if result.slip:
            yield Row("problem", SLIPS[result.slip].problem)
        if result.after:
            yield Row("needs", f"It goes wrong in a fresh process after {_named(result.after)}.")
        yield from self._rules()
        yield Row("reading", show_settings(departures(result.reading)) or "standard")
        if place := self.place:
            yield Row("file", printable(str(place)), verbatim=True)
        if rerun:
            yield Row("rerun", printable(rerun), verbatim=True)

    def _rules(self) -> Iterator[Row]:
        result = self.result
        if result.rule:
            words = rule_in_words(result.rule, self.voice, options=result.reading)
            yield Row("rule", f"{result.rule}: {words}")
            if others := result.departures and result.departures[0].rules[1:]:
                yield Row("or", f"A mistake in {either(others)} could look the same.")

    @property
    def place(self) -> Place | None:
        place = self.result.case.place
        return place and Place(place.file, (self.seen and self.seen.line) or place.line)

    def _what_differs(self, seen: Departure) -> Iterator[Row]:
        if moment := seen.moment:
            doing = self._doing(moment.step) if self.question else self._step(seen)
            yield Row("then" if seen.scene is moment.before else "after", doing)
            if moment.refused and seen.field in SHAPES and not self.result.slip:
                yield Row("problem", "The step was refused, but the state is not as it was before.")
        elif not self.question:
            yield Row("at", self._step(seen))
        if moment and isinstance(deed := moment.deed, Exchanged) and deed.restock:
            yield Row("restock", self._reshuffle(deed))
        if seen.differences:
            expected, actual = zip(*map(self._sides, seen.differences), strict=True)
            yield Row("expected", "; ".join(expected))
            yield Row("actual", "; ".join(actual))
        if why := self.why:
            yield Row("why", why)

    def _reshuffle(self, exchange: Exchanged) -> str:
        told = self.voice("story.reshuffle", cards=exchange.restock)
        return f"{told} Seat {exchange.seat} draws {self.voice.run(exchange.drawn)}."

    def _step(self, seen: Departure) -> str:
        if self.question:
            return f"the function {self.question.function}"
        if seen.moment is None:
            return "the setup"
        return f"{self._where(seen)}, {self._doing(seen.moment.step)}"

    def _where(self, seen: Departure) -> str:
        return f"step {len(seen.steps)}" if seen.steps else f"line {seen.line}"

    def _doing(self, step: Step) -> str:
        match step:
            case Play(seat):
                return f"seat {seat} plays {self._laid(step)}"
            case Exchange(seat, cards):
                discards = f"discards {self.voice.run(cards)}"
                return f"seat {seat} {discards if cards else 'stands pat'}"
            case Pass(seat):
                return f"seat {seat} passes"
            case Deal(deck) if sorted(deck) == sorted(DECK):
                return "the cards are dealt"
            case Deal(deck):
                return f"a deck of {len(deck)} cards ({len(set(deck))} different) is dealt"

    def _laid(self, move: Play | Pass) -> str:
        return self.voice.card(move.card) if isinstance(move, Play) else "pass"

    def _sides(self, difference: Difference) -> tuple[str, str]:
        field, expected, actual = difference
        if field == REFUSED:
            return _fate(expected), _fate(actual)
        got = f"no {field} in its phase" if actual is None else self._field(field, actual)
        return self._field(field, expected), got

    def _field(self, name: str, value: Any) -> str:
        shape = SHAPES[name]
        if shape is Shape.HANDS:
            shown = " | ".join("any" if hand is None else self._cards(hand) for hand in value)
        elif shape is Shape.CARDS:
            shown = self._cards(value)
        elif shape is Shape.CARDS_IN_ORDER:
            shown = self.voice.run(value) or "none"
        else:
            shown = str(value).replace("None", "any")
        return f"{name} {shortened(shown.lower() if shape is Shape.FLAG else shown, 200)}"

    def _cards(self, cards: Any) -> str:
        return self.voice.run(sort_cards(cards)) or "none"

    @cached_property
    def why(self) -> str:
        """This is the rules' reason, as they would give it to the player."""
        if not (seen := self.seen) or not seen.differences or self.result.slip:
            return ""
        (field, expected, actual), match = seen.differences[0], seen.scene
        if self.question and field != "legal":
            return positions.reason(self.question, actual, self.voice)
        if (trick := self.disputed_trick) and match.trump:
            best = positions.best_of(trick)
            why = positions.why_best(best, match.trump)
            return f"Seat {trick.winner} takes the trick with {self.voice.card(best)}: {why}."
        step = seen.moment.step if seen.moment and field == REFUSED else None
        if match.turn is not None and actual is not None and field == "legal":
            step = next((Play(match.turn, c) for c in sorted({*expected} ^ {*actual})), None)
        if match.turn is not None and field == "may_pass":
            step = Pass(match.turn)
        if step is None or isinstance(step, Deal):
            return ""
        reason = explain_move(match.view(step.seat), step, match.why(step), self.voice)
        return f'To seat {step.seat}: "{reason}"'


def _named(cases: Sequence[Entry]) -> str:
    return f"{len(cases):,} earlier cases" if cases[FEW_CASES:] else ", ".join(c.id for c in cases)


def _how_fitted(lead_in: LeadIn) -> str:
    deals, steps, turned_by = lead_in
    which = f"the first {deals} deals lead" if deals > 1 else "the first deal leads"
    ways = [f"{which} to the case's score sheet, in {steps} steps"] if deals else []
    if turned_by:
        ways.append(f"the table is turned, so that the case's seat 0 is seat {turned_by}")
    return f"As the engine cannot be set up, {', and '.join(ways)}."


def _by_seat(numbers: tuple[int, ...]) -> str:
    return "/".join(map(str, numbers))


def _fate(refused: str | bool) -> str:
    if isinstance(refused, str):
        return f"refused under {printable(shortened(refused))}"
    return "refused" if refused else "accepted"


def either(rules: Sequence[str]) -> str:
    *others, last = rules
    return f"{', '.join(others)} or {last}" if others else last


class SlipWords(NamedTuple):
    """These words tell what is wrong with an engine when no rule is to blame."""

    name: str  # follows "point at"
    problem: str


SLIPS = {
    Slip.STALE: SlipWords(
        "a stale state",
        "The step was accepted, but the state is stale: it shows what held before the step. "
        "Is it read too early, or kept in a cache?",
    ),
    Slip.REFUSAL: SlipWords(
        "a refusal that changes the state",
        "A step was refused, but the state is not as it was before. "
        "Make every check before changing anything.",
    ),
    Slip.SHARED_LIST: SlipWords(
        "a list that the states share",
        "Every state shows this list as it is at the end of the run. Do the states share one list, "
        "which later steps change? Copy it for each state.",
    ),
    Slip.LEAK: SlipWords(
        "state that leaks between requests",
        "State leaks between requests: the engine answers this way only after earlier ones, and so "
        "not when the case is run alone. Does a list, a default or a count outlast its match?",
    ),
    Slip.UNREPEATABLE: SlipWords(
        "an engine that is not repeatable",
        "The engine is not repeatable: asked the same again, it gave another answer, so no rerun "
        "is sure to show this one. Does it shuffle or draw lots for itself, read a clock, or keep "
        "state between requests?",
    ),
}
