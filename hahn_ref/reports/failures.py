"""A case that went wrong, told so that the faulty line is easy to find."""

from collections.abc import Iterator
from typing import Any

from hahn_ref.game import Deal, Exchange, Pass, Phase, Play, Step, sort_cards
from hahn_ref.protocol.states import SHAPES, Shape
from hahn_ref.rulebook.explain import explain_move
from hahn_ref.rulebook.texts import rule_in_words
from hahn_ref.suite.judge.comparing import REFUSED, Difference
from hahn_ref.suite.judge.results import Moment, Result
from hahn_ref.text.errors import Place
from hahn_ref.text.notation import SUIT_NAMES, SYMBOLS, show_card, show_cards
from hahn_ref.text.safe import printable, shortened
from hahn_ref.text.screen import Screen
from hahn_ref.text.settings import departures, show_settings

Row = tuple[str, str]  # a label and its text

_WIDE = Screen(columns=100)
_LABEL_WIDTH = 10
_NEVER_WRAPPED = ("rerun", "file", "")  # they are for copying, or somebody's own lines


def failure_text(result: Result, rerun: str = "", screen: Screen = _WIDE) -> str:
    """A heading line, and labelled rows under it."""
    lines = [f"{result.id}: {printable(result.title)}"]
    for label, text in Account(result, screen.symbols).rows(rerun):
        indent = "  " + label.ljust(_LABEL_WIDTH)
        lines += [indent + text] if label in _NEVER_WRAPPED else screen.wrapped(text, indent)
    return "\n".join(lines)


class Account:
    """All of its text is printable, whatever the engine or the case's file had in it."""

    def __init__(self, result: Result, symbols: bool = True) -> None:
        self.result = result
        self.moment = result.failure.moment if result.failure else None
        self.symbols = symbols

    def rows(self, rerun: str) -> list[Row]:
        return [*self.table(), *self.what_happened(), *self.references(rerun)]

    @property
    def summary(self) -> str:
        """One line."""
        if not self.moment:
            return self.result.note
        expected, actual = self._sides(self.moment.differences[0])
        return f"{self._step(self.moment)}: expected {expected}, got {actual}"

    def table(self) -> Iterator[Row]:
        if not self.moment:
            return
        match = self.moment.scene
        yield "table", self.setting
        if names := self.result.names:
            yield "seats", printable(", ".join(f"{seat} {name}" for seat, name in enumerate(names)))
        if match.turn is None or match.trump is None:
            return
        yield "trumps", SUIT_NAMES["en"][match.trump] + f" {SYMBOLS[match.trump]}" * self.symbols
        if match.phase is Phase.PLAY:
            moves = [f"seat {move.seat}: {self._laid(move)}" for move in match.view(0).moves]
            yield "trick", ", ".join(moves) or "no card yet"
        yield "hand", f"seat {match.turn}: {self._cards(match.hands[match.turn])}"

    @property
    def setting(self) -> str:
        assert self.moment
        match = self.moment.scene
        facts = [f"{match.players} players", f"seat {match.dealer} deals"]
        if self.moment.deals > 1:
            facts.append(f"deal {self.moment.deals}")
        if match.phase is Phase.EXCHANGE:
            facts.append(f"exchange, {len(match.stock)} in the stock")
        if match.phase is Phase.PLAY:
            facts.append(f"trick {sum(match.tricks) + 1}")
            facts += [f"taken {_by_seat(match.tricks)}"] * any(match.tricks)
        facts.append(f"scores {_by_seat(match.scores)}")
        if any(match.passes):
            facts.append(f"passes {_by_seat(match.passes)}")
        if match.stake != 1:
            facts.append(f"stake {match.stake}")
        if match.phase is Phase.OVER:
            facts.append("match over")
        return ", ".join(facts)

    def what_happened(self) -> Iterator[Row]:
        result, moment = self.result, self.moment
        if moment:
            when = "after" if moment.scene is moment.after is not moment.before else "then"
            yield when if moment.steps else "at", self._step(moment)
            if moment.differences[0].field != REFUSED and moment.step_is_illegal:
                yield "problem", "The step was refused, but the state is not as it was before."
            expected, actual = zip(*map(self._sides, moment.differences), strict=True)
            yield "expected", "; ".join(expected)
            yield "actual", "; ".join(actual)
            if why := self._why(moment):
                yield "why", why
        if result.failure and (cause := result.failure.cause):
            wanted, got = self._sides(cause.differences[0])
            yield "cause", f"It began earlier. At {self._step(cause)}: {got} instead of {wanted}."
        if result.note:
            yield "note" if moment else "problem", result.note
        elif result.failure and result.failure.on_the_way:
            yield "note", "It went wrong on the way to what this case is about."
        yield from (("", detail) for detail in result.details)

    def references(self, rerun: str) -> Iterator[Row]:
        result = self.result
        if result.failure:
            rule = result.failure.rule
            yield "rule", f"{rule}: {rule_in_words(rule, options=result.reading)}"
        yield "reading", show_settings(departures(result.reading)) or "standard"
        if place := self.place:
            yield "file", printable(str(place))
        if rerun:
            yield "rerun", printable(rerun)

    @property
    def place(self) -> Place | None:
        place = self.result.place
        return place and Place(place.file, (self.moment and self.moment.line) or place.line)

    def _step(self, moment: Moment) -> str:
        if not moment.steps:
            return "the setup"
        return f"step {len(moment.steps)}, {self._doing(moment.steps[-1])}"

    def _doing(self, step: Step) -> str:
        match step:
            case Play(seat):
                return f"seat {seat} plays {self._laid(step)}"
            case Exchange(seat, cards):
                discards = f"discards {show_cards(cards, symbols=self.symbols)}"
                return f"seat {seat} {discards if cards else 'stands pat'}"
            case Pass(seat):
                return f"seat {seat} passes"
            case Deal(deck):
                return f"a deck of {len(deck)} cards ({len(set(deck))} different) is dealt"

    def _laid(self, move: Play | Pass) -> str:
        return show_card(move.card, symbols=self.symbols) if isinstance(move, Play) else "pass"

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
            shown = show_cards(value, symbols=self.symbols) or "none"
        else:
            shown = str(value).replace("None", "any")
        return f"{name} {shortened(shown.lower() if shape is Shape.FLAG else shown, 200)}"

    def _cards(self, cards: Any) -> str:
        return show_cards(sort_cards(cards), symbols=self.symbols) or "none"

    def _why(self, moment: Moment) -> str:
        """The rules' reason, as they would give it to the player."""
        (field, expected, actual), match = moment.differences[0], moment.scene
        step = moment.steps[-1] if field == REFUSED else None
        if match.turn is not None and actual is not None and field == "legal":
            step = next((Play(match.turn, c) for c in sorted({*expected} ^ {*actual})), None)
        if match.turn is not None and field == "may_pass":
            step = Pass(match.turn)
        if step is None or isinstance(step, Deal):
            return ""
        reason = explain_move(match.view(step.seat), step, match.why(step), symbols=self.symbols)
        return f'To seat {step.seat}: "{reason}"'


def _by_seat(numbers: tuple[int, ...]) -> str:
    return "/".join(map(str, numbers))


def _fate(refused: str | bool) -> str:
    if isinstance(refused, str):
        return f"refused under {printable(shortened(refused))}"
    return "refused" if refused else "accepted"
