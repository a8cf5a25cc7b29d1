# Why these mutants outlive the suite. `python -m tools.strength.mutation` checks this list.
#
# equivalent:   nobody can tell the mutant from the original.
# unreachable:  a caller in Python can, but no engine is judged on it: the protocol does not show
#               it, or leaves it open.
# mutants:      one a line: module and function, then the changed code, with «old → new».
# never run:    in these functions, the mutants of the statements that no case runs, and no others.

- equivalent: >-
    A function that ends without `return` gives None too.
  mutants: |
    legality.rule_against_deal: «return None → pass»
    legality.rule_against_exchange: «return None → pass»
    passing.rule_against_pass: «return None → pass»

- equivalent: >-
    The cut of a fair shuffle is a fair shuffle, wherever it falls.
  mutants: |
    chance.shuffled_deck: cut = rng.randrange(1, «len(cards) → None»)
    chance.shuffled_deck: cut = rng.randrange(«1,  → »len(cards))
    chance.shuffled_deck: cut = rng.randrange(1, «len(cards) → »)
    chance.shuffled_deck: cut = rng.randrange(«1 → 2», len(cards))

- equivalent: >-
    There is a table for each suit, so `strict` never has anything to refuse.
  mutants: |
    cardset.lister: for holdings, suit in zip(tables, SUITS, strict=«True → None»):
    cardset.lister: for holdings, suit in zip(tables, SUITS, «strict=True → »):
    cardset.lister: for holdings, suit in zip(tables, SUITS, strict=«True → False»):

- equivalent: >-
    Before the first deal these fields are not read, or only asked whether they are empty, and the
    deal sets them.
  mutants: |
    state.State: turned: Card = «"" → None»
    state.State: trumps: CardSet = «NO_CARDS → None»
    state.State: unplayed: CardSet = «NO_CARDS → None»
    state.State: left_of: tuple[Seat, ...] = «() → None»
    state.State: led: CardSet = «NO_CARDS → None»
    state.State: turn: Seat = «0 → 1»
    state.State: allowed: CardSet = «NO_CARDS → None»

- unreachable: >-
    The protocol names only the rule that refuses a step. It has no place for the rest of a Verdict:
    whether the step is legal, the cards that bind, and the card to beat.
  mutants: |
    cards.height: return _PLACE_IN_DECK[card] «% → /» len(RANKS)
    legality.verdict: «case Deal(deck), Rule.DECK: return Verdict(False, broken, _not_among(deck, DECK) or _not_among(DECK, deck)) → »
    legality.verdict: «case Exchange(seat, cards), Rule.OWN_CARD: return Verdict(False, broken, _not_among(cards, cards_in(state.hands[seat]))) → »
    legality.verdict: return Verdict(«False → None», broken)
    legality.verdict: return Verdict(«False → True», broken)
    legality.verdict: «return Verdict(False, broken, _not_among(deck, DECK) or _not_among(DECK, deck)) → pass»
    legality.verdict: return Verdict(«False → None», broken, _not_among(deck, DECK) or _not_among(DECK, deck))
    legality.verdict: return Verdict(False, broken, «_not_among(deck, DECK) or _not_among(DECK, deck) → None»)
    legality.verdict: return Verdict(False, broken, «_not_among(deck, DECK) or _not_among(DECK, deck) → »)
    legality.verdict: return Verdict(«False → True», broken, _not_among(deck, DECK) or _not_among(DECK, deck))
    legality.verdict: return Verdict(False, broken, _not_among(deck, DECK) «or → and» _not_among(DECK, deck))
    legality.verdict: return Verdict(False, broken, _not_among(«deck → None», DECK) or _not_among(DECK, deck))
    legality.verdict: return Verdict(False, broken, _not_among(deck, «DECK → None») or _not_among(DECK, deck))
    legality.verdict: return Verdict(False, broken, _not_among(deck, DECK) or _not_among(«DECK → None», deck))
    legality.verdict: return Verdict(False, broken, _not_among(deck, DECK) or _not_among(DECK, «deck → None»))
    legality.verdict: «return Verdict(False, broken, _not_among(cards, cards_in(state.hands[seat]))) → pass»
    legality.verdict: return Verdict(«False → None», broken, _not_among(cards, cards_in(state.hands[seat])))
    legality.verdict: return Verdict(False, broken, «_not_among(cards, cards_in(state.hands[seat])) → None»)
    legality.verdict: return Verdict(False, broken, «_not_among(cards, cards_in(state.hands[seat])) → »)
    legality.verdict: return Verdict(«False → True», broken, _not_among(cards, cards_in(state.hands[seat])))
    legality.verdict: return Verdict(False, broken, _not_among(«cards → None», cards_in(state.hands[seat])))
    legality.verdict: return Verdict(False, broken, _not_among(cards, «cards_in(state.hands[seat]) → None»))
    legality.verdict: return Verdict(«broken is  → »None, broken or allowed_by)
    legality.verdict: return Verdict(broken is « → not »None, broken or allowed_by)
    legality._not_among: «return tuple(Counter(cards) - Counter(others)) → pass»
    legality._not_among: return tuple(Counter(cards) «- → +» Counter(others))
    legality._not_among: return tuple(Counter(«cards → None») - Counter(others))
    legality._not_among: return tuple(Counter(cards) - Counter(«others → None»))
    match.Match.start: raise Refused(Verdict(«False → None», Rule.PLAYERS))
    match.Match.start: raise Refused(Verdict(«False → True», Rule.PLAYERS))
    rules.Verdict: binding: Cards = «() → None»
    rules.Verdict: against: Card | None = «None → ""»
    situation.Situation.why: return Verdict(«False → None», Rule.OWN_CARD, (card,))
    situation.Situation.why: return Verdict(False, Rule.OWN_CARD, «(card,) → None»)
    situation.Situation.why: return Verdict(False, Rule.OWN_CARD, «(card,) → »)
    situation.Situation.why: return Verdict(«False → True», Rule.OWN_CARD, (card,))
    situation.Situation.why: legal = «bool(allowed & JUST[card]) → None»
    situation.Situation.why: legal = bool(«allowed & JUST[card] → None»)
    situation.Situation.why: legal = bool(allowed «& → |» JUST[card])
    situation.Situation.why: return Verdict(«legal → None», duty, cards_in(allowed), self._card_that_sets(duty))
    situation.Situation.why: return Verdict(legal, duty, «cards_in(allowed) → None», self._card_that_sets(duty))
    situation.Situation.why: return Verdict(legal, duty, cards_in(allowed), «self._card_that_sets(duty) → None»)
    situation.Situation.why: return Verdict(legal, duty, «cards_in(allowed),  → »self._card_that_sets(duty))
    situation.Situation.why: return Verdict(legal, duty, cards_in(allowed), «self._card_that_sets(duty) → »)
    situation.Situation.why: return Verdict(legal, duty, cards_in(allowed), self._card_that_sets(«duty → None»))
    situation.Situation._card_that_sets: if duty is « → not »Rule.MUST_BEAT:
    situation.Situation._card_that_sets: «return self._best_of(suit_of(self.trick[0])) → pass»
    situation.Situation._card_that_sets: «return self._best_of(self.trump) → pass»
    situation.Situation._card_that_sets: «return self.trick[0] → pass»
    situation.Situation._best_of: «return max((card for card in self.trick if suit_of(card) == suit), key=height) → pass»
    situation.Situation._best_of: return max((card for card in self.trick if suit_of(card) == suit), key=«height → None»)
    situation.Situation._best_of: return max((card for card in self.trick if suit_of(card) == suit), «key=height → »)

- unreachable: >-
    The protocol never asks why a legal step is allowed, nor asks about a pass in a Situation.
  never run:
    - situation.Situation.why
    - situation.Situation.why_pass
  mutants: |
    duties.deciding: if hand «& → |» cards and hand & card:
    duties.deciding: decider = «None → ""»
    duties.deciding: «decider = None → pass»
    legality.verdict: allowed_by = «{Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Pass: Rule.PASS}[type(step)] → None»
    legality.verdict: «allowed_by = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Pass: Rule.PASS}[type(step)] → pass»
    legality.situation: return Situation(trump, hand, state.cards_played, number, «state.passes[seat] → None», state.options)
    rules.Rule: DEAL = "«deal → XXdealXX»"
    rules.Rule: DEAL = "«deal → DEAL»"
    rules.Rule: EXCHANGE = "«exchange → XXexchangeXX»"
    rules.Rule: EXCHANGE = "«exchange → EXCHANGE»"

- unreachable: >-
    These ids are for the rulebook and the reports. No step is ever refused under them.
  never run:
    - rules.Rule

- unreachable: >-
    A refusal takes its rule from `Situation.why`. Which duty is named here shows only in
    `Match.broken_rule`.
  mutants: |
    legality.rule_against_play: return deciding(card, hand, owed)[«0 → 1»]

- unreachable: >-
    The protocol reads only the `rule` of the exception.
  never run:
    - rules.Refused.__str__
  mutants: |
    rules.Refused.__init__: «super().__init__(verdict) → pass»
    rules.Refused.__init__: super().__init__(«verdict → None»)
    rules.Refused.__init__: self.verdict = «verdict → None»
    rules.Refused.__init__: «self.verdict = verdict → pass»

- unreachable: >-
    A view may be any JSON, so the suite can ask only that it shows the seat's own hand and no
    hidden card. The mutant shows less, or shows wrongly what lies open.
  never run:
    - view.View.players
    - view.View.trick
    - view.View.situation
  mutants: |
    course.exchange: state.discards «+ → »= ((seat, discards),)
    course.exchange: «state.discards += ((seat, discards),) → pass»
    scoring.crowing: «return [] → pass»
    state.State: sitting_out: tuple[Seat, ...] = «() → None»
    view.view_from: seat=«seat → None»,
    view.view_from: stake=«state.stake → None»,
    view.view_from: phase=«state.phase → None»,
    view.view_from: dealer=«state.dealer → None»,
    view.view_from: turn=«state.turn if state.phase in IN_A_DEAL else  → »None,
    view.view_from: discards = [discarded.get(«each → None», NO_CARDS) for each in range(state.players)]
    view.view_from: scores=«state.scores → None»,
    view.view_from: passes=«state.passes → None»,
    view.view_from: winner=«state.winner → None»,
    view.view_from: discards=«cards_in(discards[seat]) → None»,
    view.view_from: turned=«state.turned or  → »None,
    view.view_from: trump=«suit_of(state.turned) if state.turned else  → »None,
    view.view_from: stock=«len(state.stock) → None»,
    view.view_from: hand_sizes=«tuple(map(int.bit_count, hands)) → None»,
    view.view_from: exchanged=«tuple(map(int.bit_count, discards)) → None»,
    view.view_from: sitting_out=«state.sitting_out → None»,
    view.view_from: tricks=«state.tricks → None»,
    view.view_from: crowed=«tuple(crowing(state)) → None»,
    view.view_from: turn=state.turn if «state.phase in IN_A_DEAL → (state.phase in IN_A_DEAL) and False» else None,
    view.view_from: turn=state.turn if «state.phase in IN_A_DEAL → (state.phase in IN_A_DEAL) or True» else None,
    view.view_from: turn=state.turn if state.phase « → not »in IN_A_DEAL else None,
    view.view_from: turned=state.turned «or → and» None,
    view.view_from: trump=suit_of(state.turned) if «state.turned → (state.turned) and False» else None,

- unreachable: >-
    These refuse what makes no sense at any table, such as a seat that is not there. The protocol
    does not say what an engine must do with that, so the suite never sends it.
  never run:
    - match.Match.apply
    - match.Match.broken_rule
    - match._not_a_step
    - match.Match.start
    - match._check_seat
    - options.Options.__post_init__
    - options.Options.from_dict
    - situation.Situation.__post_init__
  mutants: |
    match.Match.start: «_check_seat(dealer, players) → pass»
    match.Match.start: if not isinstance(stake, int) «or → and» stake < 0:
    match.Match.start: elif len(scores := tuple(scores)) != players «or → and» min(scores) < 1:
    match.Match.start: len(passes := tuple(passes)) != players «or → and» not 0 <= min(passes) <= max(passes) <= PASS_LIMIT
    match.Match.why: if isinstance(«step → None», Move):
    match.Match.why: «_check_seat(step.seat, self.players) → pass»
    match.Match.view: «_check_seat(seat, self.players) → pass»
    situation.Situation.__post_init__: if len(JUST.keys() «& → |» cards) < len(cards):

- unreachable: >-
    These are defaults for callers in Python. The protocol's side always gives the value.
  mutants: |
    match.Match.start: dealer: Seat = «0 → 1»,
    match.Match.start: stake: int = «1 → 2»,
    options: STANDARD = «Options() → None»
    situation.Situation: trick: Cards = «() → None»
    situation.Situation: trick_number: int = «1 → None»
    situation.Situation: trick_number: int = «1 → 2»
    situation.Situation: passes: int = «0 → None»
    situation.Situation: passes: int = «0 → 1»
    situation.Situation: options: Options = «STANDARD → None»
    steps.Exchange: cards: Cards = «() → None»

- unreachable: >-
    The mutant differs only in a phase in which the protocol's state has no such field.
  mutants: |
    match.Match.trump: return suit_of(self._state.turned) if «self._state.turned → (self._state.turned) or True» else None
    match.Match.max_exchange: return legality.max_exchange(self._state) if «self._state.phase is EXCHANGE → (self._state.phase is EXCHANGE) or True» else 0
    match.Match.max_exchange: return legality.max_exchange(self._state) if self._state.phase is EXCHANGE else «0 → 1»
    match.Match.outcome: if state.phase is not OVER «or → and» state.winner is None:
    state.State: turned: Card = "« → XXXX»"
    state.State: turn: Seat = «0 → None»

- unreachable: >-
    The protocol's side spells out the last phase itself, and takes only the other names from here.
  mutants: |
    rules.Phase: OVER = "«over → XXoverXX»"
    rules.Phase: OVER = "«over → OVER»"

- unreachable: >-
    The list of legal moves is for players written in Python. The protocol has `legal`, `may_pass`
    and `max_exchange`, which do not come from it.
  never run:
    - match.Match.legal_moves
    - moves
    - moves.legal_moves
    - moves._Exchanges.__init__
    - moves._Exchanges.__len__
    - moves._Exchanges.__getitem__
    - moves._Exchanges.__iter__
    - moves._Exchanges.__repr__
  mutants: |
    moves._picker: if len(places) >« → =» 1:
    moves._picker: if len(places) > «1 → 2»:
    moves._picker: «return itemgetter(*places) → pass»
    moves._picker: «return itemgetter(slice(places[0], places[0] + 1) if places else slice(0)) → pass»
    moves._picker: return itemgetter(«slice(places[0], places[0] + 1) if places else slice(0) → None»)
    moves._picker: return itemgetter(slice(places[0], places[0] + 1) if «places → (places) and False» else slice(0))
    moves._picker: return itemgetter(slice(«places[0] → None», places[0] + 1) if places else slice(0))
    moves._picker: return itemgetter(slice(places[0], «places[0] + 1 → None») if places else slice(0))
    moves._picker: return itemgetter(slice(places[0]«, places[0] → » + 1) if places else slice(0))
    moves._picker: return itemgetter(slice(places[0], «places[0] + 1 → ») if places else slice(0))
    moves._picker: return itemgetter(slice(places[0], places[0] «+ → -» 1) if places else slice(0))
    moves._picker: return itemgetter(slice(places[0], places[0] + «1 → 2») if places else slice(0))
    moves._picker: return itemgetter(slice(places[0], places[0] + 1) if places else slice(«0 → None»))
    moves._picker: return itemgetter(slice(places[0], places[0] + 1) if places else slice(«0 → 1»))

- unreachable: >-
    Wherever a card is to be played next, the step works this out afresh. Elsewhere it counts only
    when matches are compared.
  mutants: |
    state.State.copy: new.allowed = «self.allowed → None»
    state.State.copy: «new.allowed = self.allowed → pass»

- unreachable: >-
    Only callers in Python use these.
  never run:
    - cards.rank_of
    - cards.sort_cards
    - match.Match.deal
    - match.Match.options
    - match.Match.stake
    - match.Match.__eq__
    - match.Match.__hash__
    - match.Match.__repr__
    - options.Options.changed
    - options.readings
    - situation.Situation.legal_cards
    - tricks.best_card
  mutants: |
    state: values = «attrgetter(*(field.name for field in fields(State))) → None»
