# Why a move is allowed or refused. {card} is the card in question, {lead} the trick's first card,
# {best} its highest of the suit led, {best_trump} its highest trump, {held} the cards in hand that
# may be played, and {higher} those above {best}.

# The suit led. These fill {the_best}, {no_suit} and {your_only}.
plain-suit:
  the-best: the best {led:one-of-suit}
  no-suit: no {led:one-of-suit}
  your-only: your only {led:one-of-suit}
trump-suit:
  the-best: the best trump
  no-suit: no trump
  your-only: your only trump

# Where no sentence below fits. {rule} is the title of the rule.
plainly-allowed: 'You may play {card:card} under the rule "{rule}".'
plainly-refused: '{card!c:card} breaks the rule "{rule}", so play {held:either-card}.'
plainly-also: 'The rule "{rule}" holds too.'

# Leading.
lead-only-card: "{card!c:card} is your only card, so you lead it."
lead-freely: "You may lead {card:card}: without the trump ace, the choice is yours."
lead-freely-later: >-
  You may lead {card:card}: after the first trick, not even the trump ace has to be led.
lead-ace: "{card!c:card} is the trump ace, so you must lead it{when}."
ace-not-led: >-
  You may not lead {card:card}: you hold the trump ace, {held:cards}, and must lead it{when}.
to-the-first-trick: " to the first trick"

# Following suit.
not-the-suit: >-
  {card!c:card} does not follow suit: {lead:card} was led, so play {held:either-card}.
trumps-too-soon: >-
  You may not trump with {card:card}: {lead:card} was led, and you can follow suit with
  {held:either-card}.
trumps-though-higher: >-
  You may not trump with {card:card}: {best:card} is {the_best} so far, and you can go higher with
  {higher:cards}.
follows-alone: "{card!c:card} follows suit: {lead:card} was led, and this is {your_only}."
follows-low: "{card!c:card} follows suit, and that is enough: you have {no_suit} above {best:card}."
follows-trumped: >-
  {card!c:card} follows suit, and that is enough: the trick is trumped with {best_trump:card}, so
  you need not go above {best:card}.
no-trump-instead: You have no trump to play instead.

# Going higher.
too-low: "{card!c:card} is too low: {best:card} is {the_best} so far, and you hold {held:cards}."
goes-higher: "{card!c:card} follows suit and goes above {best:card}, {the_best} so far."
higher-though-trumped: You must go higher even though the trick is trumped with {best_trump:card}.

# Trumping. One of the first two is the {lack} in the others.
void: you have {no_suit} to follow {lead:card}
nothing-higher: you have {no_suit} above {best:card}
not-a-trump: "{card!c:card} is not a trump: {lack}, so you must trump, and you hold {held:cards}."
following-is-not-enough: >-
  {card!c:card} follows suit, but that is not enough: {lack}, so you must trump, and you hold
  {held:cards}.
trumps: "{card!c:card} is a trump: {lack}, so you must trump."
even-in-vain: That holds even though you cannot beat {best_trump:card}.
need-not-overtrump: You need not go above {best_trump:card}.
undertrumps: >-
  {card!c:card} is too low: you must overtrump {best_trump:card} if you can, and you hold
  {held:cards}.
overtrumps: >-
  {card!c:card} beats {best_trump:card}: {lack}, so you must trump, and overtrump if you can.

# On a trump lead.
highest-trump: >-
  {card!c:card} is your highest trump, and the trump lead {lead:bare-card} calls for it.
not-highest-trump: >-
  {card!c:card} is too low: the trump lead {lead:bare-card} calls for your highest trump,
  {held:cards}.

# After a refusal, the later duty that leaves only {held}.
also:
  must-beat: You must also go above {best:card}.
  overtrump: You must also overtrump {best_trump:card}.
  highest-trump: A trump lead calls for your highest trump.

# Without a duty.
throw: "You may throw {card:card}: you have {no_suit} to follow {lead:card}, and no trump."
throw-on-trumps: "You may throw {card:card}: you have no trump to follow {lead:card}."

# Passing. {period} is one of the first two; the numbers are the passes used so far.
this-deal: this deal
this-match: this match
passes-left:
  0: you still have both passes for {period}
  1: you have one pass left for {period}
  2: you have used both passes for {period}
deals-sat-out:
  0: you may do so two deals running, and this would be the first
  1: you may do so two deals running, and this would be the second
  2: you sat out the last two deals, so you must play this one
may-pass: "You may pass and play no card to this trick: {count}."
may-sit-out: "You may pass and sit out this deal: {count}."
no-pass-left: "You may not pass: {count}."
leader-passes: "You may not pass: it is your lead, and the leader must play a card."
pass-too-early: >-
  You may not pass in the exchange, only in a trick. To keep your hand, exchange no cards.
pass-too-late: >-
  You may not pass now: passing means sitting out the deal, and is done instead of exchanging.

# Exchanging.
so-many-cards:
  0: no cards
  1: one card
  2: two cards
  3: three cards
  4: four cards
  5: five cards
stand-pat: "You may keep all your cards: nobody has to exchange."
exchange: You may discard {cards:cards} and draw {so_many} from the stock.
stock-short: "You may not discard {cards:cards}: the stock has only {so_many} left."
stock-empty: "You may not discard {cards:cards}: the stock is empty."

# Cards that are not there to be had.
not-held: You do not hold {cards:cards}.
named-twice: You can discard {cards:cards} only once.

# The wrong moment.
match-over: The match is over.
not-dealt: The cards have to be dealt first.
still-exchanging: "You may not play {cards:cards} yet: the exchange is not over."
exchange-over: "The exchange is over: the tricks are being played."
sitting-out: "It is not your turn: you are sitting out this deal."
exchange-goes-round: >-
  It is not your turn: the exchange goes round once, from the dealer's left to the dealer.
not-your-first-lead: >-
  It is not your turn: the first lead goes to the next player in the deal on the dealer's left.
not-your-lead: "It is not your turn: the player who took the last trick leads."
had-your-turn: "It is not your turn: you have had yours in this trick."
turn-to-come: "It is not your turn yet: the trick goes round to the left."

# A deal that is refused.
deal-under-way: This deal is not over yet.
deck-lacks: The deck is not complete without {cards:cards}.
deck-has-extra: The deck has {cards:cards} too many.
