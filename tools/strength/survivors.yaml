# Why some mutants outlive the suite, for `python -m tools.strength.mutation`.
#
# equivalent:            nobody can tell the mutant from the original.
# beyond the protocol:   a caller in Python can, but no engine is judged on it: the protocol does
#                        not show it, or leaves it open.
# in:                    the functions, classes or modules whose survivors this explains. `*` is
#                        any text, and the first entry that fits counts.
# never run:             the same, but only for statements that no case runs.
#
# No reason excuses a mutant that answers otherwise than a sound engine in random play.

- equivalent: >-
    A function that ends without `return` gives None too.
  in: [legality.rule_against_deal, legality.rule_against_exchange, legality.rule_against_pass]

- equivalent: >-
    A reading that is changed in nothing is the same reading, only made anew.
  in: [options.Options.changed]

- equivalent: >-
    The cut of a fair shuffle is a fair shuffle, wherever it falls.
  in: [chance.shuffled_deck]

- equivalent: >-
    There is a table for each suit, so `strict` never has anything to refuse.
  in: [cardset.lister]

- equivalent: >-
    With a stock of just five cards, both branches give five.
  in: [legality.max_exchange]

- equivalent: >-
    A trick always has a card that takes it, so the assertion cannot be reached.
  never run: [course.trick_winner]

- beyond the protocol: >-
    Before the first deal these fields are not read, or not shown, and the deal sets them. The cards
    allowed are worked out afresh wherever one is to be played. Otherwise the fields count only when
    matches are compared.
  in: [state.State]

- beyond the protocol: >-
    The protocol names only the rule that refuses a step. It has no place for the rest of a Verdict:
    the cards that bind, the card to beat, and why a legal step is allowed.
  in: [cards.height, duties.deciding, "verdicts.*", rules.Verdict, "rules.Refused.*"]

- beyond the protocol: >-
    Some ids are for the rulebook and the reports: no step is ever refused under them.
  in: [rules.Rule]

- beyond the protocol: >-
    A refusal takes its rule from `Situation.why`. Which duty is named here shows only in
    `Match.broken_rule`.
  in: [legality.rule_against_play]

- beyond the protocol: >-
    A view may be any JSON, so the suite can ask only that it shows the seat's own hand and no
    hidden card. The mutant shows less, or shows wrongly what lies open.
  in: [cardset.how_many, course.exchange, "view.*"]

- beyond the protocol: >-
    These give defaults to callers in Python, or refuse what makes no sense at any table, such as a
    seat that is not there. The protocol's side gives every value, and the suite sends no such thing.
  in: [match.Match.start, match.Match.why, match.Match.view, "match._*", options, steps.Exchange]
  never run: ["match.*", "options.*", course.restock_for]

- beyond the protocol: >-
    These read house numbers from a command line, and write what a runner sends. An engine with the
    standard numbers has no use for them.
  in:
    - options.Options.__post_init__
    - options.Options.from_dict
    - options.Options.house

- beyond the protocol: >-
    This is for the tutor's score sheet. No engine runs it.
  never run: ["tally*"]

- beyond the protocol: >-
    The mutant differs only in a phase in which the protocol's state has no such field.
  in: [match.Match.max_exchange, match.Match.outcome]

- beyond the protocol: >-
    The list of legal moves is for players written in Python. The protocol has `legal`, `may_pass`
    and `max_exchange`, which do not come from it.
  in: [moves, moves._picker, moves.Exchanges]
  never run: ["moves.*"]

- beyond the protocol: >-
    Only callers in Python use these, as the suite's builder does the set of all cards.
  in: [cardset, duties, events.Exchanged]
  never run:
    - cards.rank_of
    - cards.sort_cards
    - chance.with_restock
    - course.best_card
    - "events*"
    - "steps.round_*"
