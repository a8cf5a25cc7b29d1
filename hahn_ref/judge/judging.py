"""The judge: it follows one match as the engine played it, a step at a time.

Each step is judged on the engine's own earlier results. Where the engine departs from the rules,
the judge notes that and takes over what the engine did, so one mistake does not hide the next.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any, TypeAlias

from hahn_ref.game import Cards, Deal, Exchange, Match, Pass, Phase, Play, Rule, Step
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import (
    CHOICES,
    FIELDS,
    REFUSED,
    STATE,
    Difference,
    Json,
    differences,
    omitted,
    state_of,
)
from hahn_ref.game.say import (
    LEAD,
    Rules,
    distinct,
    rules_of_accepting,
    rules_of_choice,
    rules_of_effects,
    shown_by_taking,
)
from hahn_ref.game.straying import amended, broken_off, forced, rescored
from hahn_ref.judge import blame
from hahn_ref.judge.results import Departure
from hahn_ref.judge.unseen import STOCK_ORDER, Unseen
from hahn_ref.protocol.messages import RULES_OF_THE_SHEET
from hahn_ref.protocol.replies import field_in, phase_in

Faults: TypeAlias = Iterable[tuple[Rules, Cards]]  # each with the cards at issue

_OF_THE_TAKER = (Rule.TRICK_WINNER, Rule.TRICK_POINT)  # scores alone may fit either
_NO_CHOICE = (Rule.PHASE, Rule.DECK, Rule.TURN, Rule.OWN_CARD)
_RECKONING = ("roosters", "payments")

# What the rules cannot tell once such a step has been taken.
_IN_DOUBT_AFTER = {
    # Whoever leads out of turn may have been given the last trick, or a log may lack the real lead.
    Rule.TURN: ("tricks", "scores", LEAD),
    Rule.PASS: ("hands",),
    Rule.STOCK_LIMIT: ("hands", "stock", STOCK_ORDER),
}


class Judge:
    """Call `start` once, and `step` for each step. A malformed state raises `Unusable`."""

    def __init__(
        self,
        match: Match,
        waived: Collection[Rule] = (),
        *,
        omits: tuple[str, ...] | None = None,
        gives_reasons: bool = False,
    ) -> None:
        """With `omits`, a state must have all other fields. Without, it may have any."""
        self.match = match  # as the engine has it, for all that is known
        self.unseen = Unseen()
        self.said: list[Rules] = []  # for each judged step, the rules that had a say
        self.excused: list[Rule] = []  # a waived rule once for each departure from it
        self.deals = 0
        self.is_lost = False  # nobody could play on from here, so the next deal is waited for
        self.has_strayed = False  # the match is not one that the rules could have come to
        self._waived, self._omits, self._gives_reasons = waived, omits, gives_reasons
        self._has_a_sheet = "scores" not in (omits or ())
        self._has_sat_out = self._sits_out = False  # someone, in an earlier deal and in any
        self._last_state: Json = {}
        self._announced: Json = {}  # the choices at this turn that the engine has stated wrongly
        self._stuck: Match | None = None  # where it refused a legal step, and may refuse more
        self._to_take_back: dict[str, list[int]] = {}  # what would undo a wrong sheet, by seat
        # Of the step under way:
        self._moment: Moment | None = None
        self._say: Rules = ()
        self._found: list[Departure] = []

    def start(self, state: Json, has_scores: bool) -> list[Departure]:
        """Judge the state after the setup, which may have given the scores."""
        self._say = (Rule.PLAYERS,)
        if not has_scores:
            self.unseen.decided({"scores": (Rule.START_SCORE,)})
        self._compare(state)
        return self._concluded()

    def position(self, state: Json) -> list[Departure]:
        """Judge `legal` or `scores` in a match that is posed, and that no step has led to."""
        self._compare(state)
        return self._concluded()

    def step(self, planned: Moment, refused: str | bool, state: Json) -> list[Departure]:
        """Judge a step, which may have been planned for another match than the engine now has."""
        if self.is_lost and (refused or not isinstance(planned.step, Deal)):
            return []
        moment = planned
        if self.is_lost or self.unseen.doubts or planned.before is not self.match:
            moment = self._in_its_match(planned.step, refused, state)
        self._moment = moment
        if not refused and moment.after is not moment.before:
            self._take(moment)
            if not self._has_a_sheet and state.get("phase") == Phase.OVER:
                self.match = amended(self.match, "phase", Phase.OVER)  # it may end after any deal
            self._compare(state)
        elif moment.refused and not planned.refused:
            # The script no longer fits the match. That tests nothing, and accuses nobody.
            self.is_lost = not refused
        elif refused:
            self._judge_refusal(moment, refused)
            self._compare_changes(state)
        else:
            self._judge_acceptance(moment, state)
        return self._concluded()

    @property
    def tested(self) -> Counter[Rule]:
        """For each rule, the number of judged steps in which it had a say."""
        tested: Counter[Rule] = Counter()
        for rules, steps in Counter(self.said).items():
            for rule in set(rules):
                tested[rule] += steps
        return tested

    def vouch_for(self, *fields: str) -> None:
        """Take note that the latest step has shown these fields in some other way than a state."""
        if (rules := self.unseen.shown(fields)) and self.said:
            self.said[-1] += rules

    def impossible(self, rules: Rules, moment: Moment, note: str) -> None:
        """Take note of what only a log can show: a deal or a draw that cannot have come about."""
        self._moment, self.has_strayed = moment, True
        self._depart(rules, note=note)

    def doubt(self, *fields: str) -> None:
        """Take these fields from the engine when it next gives them, and till then trust none."""
        self.unseen.doubts.update(fields)
        self.has_strayed = True

    def lose(self) -> list[Departure]:
        """Judge nothing more until the next deal."""
        self.is_lost = self.has_strayed = True
        return self._concluded()

    def take_up(self, dealer: object) -> None:
        """Be ready for the deal that ends a lost one. A dealer in doubt is the one given."""
        if self.is_lost:
            self.match, self.is_lost, self._last_state = broken_off(self.match), False, {}
            self.unseen = Unseen("scores", "passes", "dealer")
        if "dealer" in self.unseen.doubts and type(dealer) is int:
            self.match = amended(self.match, "dealer", dealer)
            self.unseen.shown(["dealer"])

    def _in_its_match(self, step: Step, refused: str | bool, state: Json) -> Moment:
        if isinstance(step, Deal) and not refused:
            self.take_up(state.get("dealer"))
        if isinstance(step, Exchange) and step.cards and not refused:
            if step.restock and sorted(step.restock) != sorted(self.match.pile):
                step = replace(step, restock=())
                self.doubt(STOCK_ORDER)
            if STOCK_ORDER in self.unseen.doubts:
                self.doubt("hands", "stock")
        return Moment.of(self.match, step)

    def _concluded(self) -> list[Departure]:
        if "hands" not in self.unseen.doubts or self._found:
            self.said.append(self._say)
        found, self._found, self._say = self._found, [], ()
        return found

    def _depart(
        self, rules: Rules, found: Iterable[Difference] = (), cards: Cards = (), note: str = ""
    ) -> None:
        # It takes many departures to tell a wrong order of ranks, so that is left to findings.py.
        rules = tuple(rule for rule in distinct(*rules) if rule is not Rule.RANK)
        if not self._has_a_sheet:  # such an engine cannot win wrongly, only be in the wrong phase
            others = tuple(rule for rule in rules if rule not in RULES_OF_THE_SHEET)
            rules = (Rule.PHASE,) if rules[0] in RULES_OF_THE_SHEET else others
        self._say += rules[:1]
        # Duties overlap, so a waived one would otherwise hide its neighbours.
        fitting = rules[:1] if cards and rules[0] is not Rule.TRICK_WINNER else rules
        if waived := [rule for rule in fitting if rule in self._waived]:
            self.excused.append(waived[0])
        elif all(earlier.rule is not rules[0] for earlier in self._found):
            moment, match, deals = self._moment, self.match, self.deals
            self._found.append(
                Departure(rules, moment, match, (*found,), note, cards, deals, self._has_sat_out)
            )

    # Was the step rightly taken, or refused?

    def _take(self, moment: Moment) -> None:
        step = moment.step
        if type(step) is Deal:
            self.deals, self._has_sat_out = self.deals + 1, self._sits_out
            self.unseen.new_deal()
        elif type(step) is Pass:
            self._sits_out |= moment.before.phase is Phase.EXCHANGE
        else:
            self._say += rules_of_choice(moment.before)
        self._say += rules_of_accepting(step)
        if shown := shown_by_taking(moment):
            self._say += self.unseen.shown(shown)
        self._go_on(moment)

    def _go_on(self, moment: Moment) -> None:
        self.match = moment.after
        if effects := rules_of_effects(moment):
            self.unseen.decided(effects)
        self._announced.clear()

    def _judge_refusal(self, moment: Moment, reason: str | bool) -> None:
        match, step = moment.before, moment.step
        broken = match.broken_rule(step)
        if broken and (reason == broken or not self._gives_reasons):
            self._say += (broken,)
        elif broken:
            self._dispute(blame.of_the_reason(broken, reason), broken, reason, broken)
        elif match is not self._stuck:
            self._stuck = match
            rules = blame.of_refusing(match, step, reason)
            rulings = (Rule.OWN_CARD,) if match.trick else rules_of_accepting(step)
            rulings += rules[:1]
            self._dispute((*rules, *self.unseen.behind(*rulings)), False, reason, *rulings)

    def _judge_acceptance(self, moment: Moment, state: Json) -> None:
        match, step = moment.before, moment.step
        broken = match.broken_rule(step)
        assert broken
        self._dispute(blame.of_accepting(match, broken, self.unseen), broken, False, broken)
        if not self.unseen.doubts.isdisjoint(("hands", LEAD)):  # and rightly so, it seems
            self.is_lost = self.has_strayed = True
            return
        self.doubt(*_IN_DOUBT_AFTER.get(broken, ()))
        if self.unseen.deciding("phase") and not isinstance(step, Deal):
            match = amended(match, "phase", Phase.PLAY)  # it plays on after an end that we inferred
            self.doubt("scores")
        if after := forced(match, step):
            self._say += self.unseen.shown(["turn"])
            self._moment = Moment(match, step, after)
            self._go_on(self._moment)
            self._compare(state)
        else:
            self.is_lost = True

    def _dispute(self, rules: Rules, due: Rule | bool, refused: str | bool, *rulings: Rule) -> None:
        """The engine and the rules differ on whether a step is refused, or on why."""
        assert self._moment
        step, is_a_choice = self._moment.step, due not in _NO_CHOICE
        is_old_news = is_a_choice and _allows(self._announced, step) == (not refused)
        if self.unseen.can_rule(*rulings) and not is_old_news:
            cards = (step.card,) if isinstance(step, Play) and is_a_choice else ()
            self._depart(rules, [Difference(REFUSED, due, refused)], cards)

    # Is the state after it right?

    def _compare(self, state: Json, settled: Collection[str] = ()) -> None:
        if state or self._omits is not None:
            expected = self._expected(state)
            # A log's state is mostly equal as it stands, and may have 1 for true.
            is_equal = self._omits is None and expected == state
            if not is_equal and (found := differences(expected, state)):
                self._follow(state, found, set(settled))
                expected = {} if self.is_lost else self._expected(state)
            if "legal" in expected or "max_exchange" in expected:
                self._say += rules_of_choice(self.match)
            if "may_pass" in expected:
                self._say += (Rule.PASS,)
            self._say += self.unseen.shown(expected)
        self._last_state = state

    def _compare_changes(self, state: Json) -> None:
        """After a refusal, what is as it was has been judged already."""
        last = self._last_state
        changed = differences({name: last[name] for name in last if name in STATE}, state)
        if state and (changed or (self._omits is None and state.keys() - last.keys())):
            self._compare(state, settled=last.keys() - {each.field for each in changed})

    def _expected(self, state: Json) -> Json:
        """What the rules have in the fields that are judged."""
        expected = state_of(self.match)
        if self._omits is None:
            if expected.keys() == state.keys():
                return expected
            return {name: expected[name] for name in state if name in expected}
        if self._omits:  # by the engine's phase, as it may not have written its sheet yet
            for name in omitted(self._omits, phase_in(state)):
                expected.pop(name, None)
        return expected

    def _follow(self, state: Json, found: list[Difference], settled: set[str]) -> None:
        """Take over the fields that differ, causes first. Each may set the later ones right."""
        is_stated = "phase" in state or self._omits is not None
        present = FIELDS[phase_in(state) if is_stated else self.match.phase]
        while news := [each for each in found if each.field in present.keys() - settled]:
            for difference in news:
                field_in(state, difference.field, self.match.players)
            agreeing = self._expected(state).keys() - {each.field for each in found}
            self._say += self.unseen.shown(agreeing)
            cause = self._cause_among(news, state)
            after, faults = self._taken_over(cause, has_tricks="tricks" in agreeing)
            for rules, cards in faults if self._can_judge(cause) else ():
                self._depart(rules, [cause, *(each for each in news if each is not cause)], cards)
            self.match = after
            settled.add(cause.field)
            found = differences(self._expected(state), state)
            if cause.field in CHOICES:
                self._announced[cause.field] = cause.actual
            elif cause.field not in _RECKONING:
                self._stray(cause, is_followed=all(each.field != cause.field for each in found))
            if self.is_lost:
                return

    def _cause_among(self, found: list[Difference], state: Json) -> Difference:
        """Whether a trick ends the match comes after whether it ends, its taker and its point."""
        first, moment = found[0], self._moment
        causes = ["trick"]
        if first.field == "phase" and Phase.OVER in first and moment and moment.scores_a_trick:
            if first.actual == Phase.PLAY and state.get("trick"):
                return Difference("trick", [], field_in(state, "trick", self.match.players))
            causes += ["tricks", "scores"]
        return next((each for each in found if each.field in causes), first)

    def _can_judge(self, difference: Difference) -> bool:
        field, expected, actual = difference
        if field in ("scores", "passes"):
            # If the engine goes on as though it had made no mistake, it only reported one.
            added = [theirs - ours for ours, theirs in zip(expected, actual, strict=True)]
            if self._to_take_back.pop(field, None) == added:
                return False
            self._to_take_back[field] = [-number for number in added]
        # The rules reckon only with a sheet on which the winner has 0, and nobody less.
        scores, outcome = self.match.scores, self.match.outcome
        if field in _RECKONING and outcome and not min(scores) == scores[outcome.winner] == 0:
            return False
        return self.unseen.can_judge(field)

    def _taken_over(self, difference: Difference, has_tricks: bool) -> tuple[Match, Faults]:
        """The match with the engine's value in that field, and the rules that this breaks."""
        (field, _, actual), match, moment = difference, self.match, self._moment
        after = amended(match, field, actual)
        if moment is None and field == "legal":
            return after, blame.of_legal_cards(match, actual)
        if moment is None and any(match.tricks):
            return after, [(rules, ()) for rules in blame.of_scores(match, actual, self.unseen)]
        if moment is None:
            return after, [(blame.of_the_setup(field), ())]
        if moment.refused and field in self._last_state:  # the refusal has changed it
            return after, [((moment.verdict.rule,), ())]
        if field == "legal":
            return after, blame.of_legal_cards(match, actual)
        if field in ("tricks", "scores") and moment.scores_a_trick:
            return self._after_a_trick(moment, difference, is_taker_known=has_tricks)
        if field == "scores":
            return after, [(rules, ()) for rules in blame.of_scores(match, actual, self.unseen)]
        if field == "dealer" and isinstance(moment.step, Deal) and not moment.refused:
            after = amended(moment.before, field, actual).apply(moment.step)
        shows_the_taker = field == "turn" and self.unseen.deciding("tricks")
        cards = blame.rival_cards(match, actual) if shows_the_taker else ()
        return after, [(blame.of_field(moment, match, difference, self.unseen), cards)]

    def _after_a_trick(
        self, moment: Moment, difference: Difference, is_taker_known: bool
    ) -> tuple[Match, Faults]:
        """The points are judged against the taker that the engine chose."""
        (field, _, actual), match = difference, self.match
        faults: list[tuple[Rules, Cards]] = []
        if match is moment.after and not is_taker_known:
            match, cards = blame.likelier_taker(moment, difference) or (match, ())
            if match is not moment.after:
                is_certain = field == "tricks" or (cards and [*match.scores] == actual)
                faults.append((_OF_THE_TAKER[:1] if is_certain else _OF_THE_TAKER, cards))
        if field == "tricks":
            return amended(match, field, actual), faults or [(_OF_THE_TAKER[:1], ())]
        if [*match.scores] != actual:
            faults += [(rules, ()) for rules in blame.of_scores(match, actual, self.unseen)]
        return rescored(match, actual), faults

    def _stray(self, cause: Difference, is_followed: bool) -> None:
        """Go on with a field that was taken over, and doubt what cannot be told from it."""
        field, _, actual = cause
        self.has_strayed, self.is_lost = True, field == "trick" or not is_followed
        if field in ("hands", "stock"):
            self.doubt(STOCK_ORDER)
        elif field == "turn" and self.unseen.deciding("tricks"):
            self.doubt("tricks", "scores")
        elif field == "scores" and sum(score <= 0 for score in actual) > 1:
            self.doubt("winner")
        self._say += self.unseen.shown([field])


def _allows(choices: dict[str, Any], step: Step) -> bool | None:
    """Whether these stated choices allow the step. None if they do not say."""
    if isinstance(step, Play) and "legal" in choices:
        return step.card in choices["legal"]
    if isinstance(step, Exchange) and "max_exchange" in choices:
        return bool(len(step.cards) <= choices["max_exchange"])
    return choices.get("may_pass") if isinstance(step, Pass) else None
