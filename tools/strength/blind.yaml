- name: draws-from-the-bottom
  what: An exchange takes its new cards from the bottom of the stock instead of the top.
  edits:
    - file: game.js
      old: '...this.stock.splice(0, cards.length)]'
      new: '...cards.map(() => this.stock.pop())]'

- name: beats-only-the-lead
  what: A follower need only go above the card led, not above the best card of that suit so far.
  edits:
    - file: game.js
      old: 'const goesHigher = above(trick, led);'
      new: 'const goesHigher = above([trick[0]], led);'

- name: crow-capped-at-start
  what: Crowing never takes a score past 25.
  edits:
    - file: game.js
      old: 'this.scores[seat] += CROW_POINTS;'
      new: 'this.scores[seat] = Math.min(START_SCORE, this.scores[seat] + CROW_POINTS);'

- name: no-duty-to-undertrump
  what: A follower who cannot follow suit and cannot beat a trump in the trick may throw any card.
  edits:
    - file: game.js
      old: '[''must-trump'', isTrump]'
      new: '[''must-trump'', (card) => isTrump(card) && hand.some(above(trick, trump))]'

- name: trump-follows-dealers-last-card
  what: The trump suit is read from the dealer's last card when the exchange ends, so a draw can change it.
  edits:
    - file: game.js
      old: |-
        if (this.phase === 'exchange') this.#startTrick(this.dealer + 1);
            else this
      new: |-
        if (this.phase === 'exchange') {
              this.turnedCard = this.hands[this.dealer].at(-1) ?? this.turnedCard;
              this.#startTrick(this.dealer + 1);
            } else this

- name: zero-stake-becomes-one
  what: A stake of 0 is taken for a missing one and played as 1.
  edits:
    - file: engine.js
      old: 'stake: stake ?? 1,'
      new: 'stake: stake || 1,'

- name: crow-after-a-short-deal
  what: Players without a trick crow even when the match ends before the fifth trick.
  edits:
    - file: game.js
      old: 'this.options.finish === ''trick'') this.#endMatch();'
      new: 'this.options.finish === ''trick'') this.#endDeal();'

- name: passes-renewed-at-the-next-deal
  what: Pass counts are renewed only when the next deck is dealt, so between deals the old counts show.
  edits:
    - file: game.js
      old: 'for (const seat of this.inDeal) this.passes[seat] = 0;'
      new: 'this.toRenew = [...this.inDeal];'
    - file: game.js
      old: 'this.stock = [...deck];'
      new: |-
        for (const seat of this.toRenew ?? []) this.passes[seat] = 0;
            this.stock = [...deck];

- name: taker-counted-from-the-leader
  what: The taker is found by counting cards from the leader, which overlooks seats that passed in the trick.
  edits:
    - file: game.js
      old: 'return this.plays.find(({ card }) => card === best).seat;'
      new: 'return this.#roundFrom(this.plays[0].seat)[trick.indexOf(best)];'

- name: dealer-skips-who-sat-out
  what: The deal moves on to the next player who played, skipping those who sat out.
  edits:
    - file: game.js
      old: 'this.dealer = (this.dealer + 1) % this.seats.length;'
      new: '[this.dealer] = this.#roundFrom(this.dealer + 1);'

- name: empty-stock-ends-exchange
  what: With short_stock=limit, the exchange ends as soon as the stock is empty, and later seats get no turn.
  edits:
    - file: game.js
      old: 'this.waiting.shift();'
      new: |-
        this.waiting.shift();
            if (this.phase === 'exchange' && this.maxExchange === 0) this.waiting = [];

- name: shuffle-stops-one-early
  what: The shuffle leaves out its last swap, so the top two cards are not in random order.
  edits:
    - file: game.js
      old: 'i > 0; i--'
      new: 'i > 1; i--'

- name: restock-goes-on-top
  what: The reshuffled discards go on top of what is left of the stock instead of under it.
  edits:
    - file: game.js
      old: 'this.stock.push(...(restock'
      new: 'this.stock.unshift(...(restock'

- name: roosters-sorted-as-text
  what: The worst score is found by sorting the scores as text, so 9 counts as worse than 24.
  edits:
    - file: game.js
      old: 'Math.max(...this.scores)'
      new: '[...this.scores].sort().at(-1)'

- name: trumped-means-last-card
  what: With beat_when_trumped=free, the duty to go higher lapses only if the latest card is a trump.
  edits:
    - file: game.js
      old: 'trick.some(isTrump);'
      new: 'isTrump(trick.at(-1));'

- name: overtrump-only-when-void
  what: With cannot_beat=trump, a player who trumps while holding the suit led is never made to overtrump.
  edits:
    - file: game.js
      old: 'if (options.overtrump === ''required'') duties'
      new: |-
        if (options.overtrump === 'required' && !hand.some(inSuit(led)))
            duties

- name: overtrump-the-first-trump
  what: With overtrump=required, a player need only beat the first trump in the trick, not the best.
  edits:
    - file: game.js
      old: '[''overtrump'', above(trick, trump)]'
      new: '[''overtrump'', above(trick.filter(isTrump).slice(0, 1), trump)]'

- name: ace-duty-tied-to-forehand
  what: >-
    With ace_lead=first_trick, the duty binds only the dealer's left neighbour, not whoever leads in their
    place.
  edits:
    - file: game.js
      old: 'this.tricksDone === 0, options)'
      new: 'this.tricksDone === 0 && this.turn === forehand, options)'
    - file: game.js
      old: 'const hand = this.hands[this.turn];'
      new: |-
        const hand = this.hands[this.turn];
            const forehand = (this.dealer + 1) % this.seats.length;

- name: deal-ends-on-an-empty-hand
  what: >-
    The deal ends only when someone has run out of cards, so it goes past five tricks if everyone has
    passed.
  edits:
    - file: game.js
      old: 'if (this.tricksDone === TRICKS_PER_DEAL) this.#endDeal();'
      new: |-
        const cardsLeft = this.options.pass === 'card' && this.hands.every((hand) => hand.length > 0);
            if (this.tricksDone >= TRICKS_PER_DEAL && !cardsLeft) this.#endDeal();

- name: reshuffle-on-exact-stock
  what: >-
    With short_stock=reshuffle, the discards already come back when a player draws exactly the rest of the
    stock.
  edits:
    - file: game.js
      old: 'if (cards.length > this.stock.length) {'
      new: 'if (this.options.short_stock === ''reshuffle'' && cards.length >= this.stock.length) {'

- name: deck-checked-as-a-set
  what: A deck that has all 36 cards and a second copy of one of them is accepted.
  edits:
    - file: game.js
      old: 'deck.length !== DECK.length || !allFrom(DECK, deck)'
      new: 'new Set(deck).size !== DECK.length || !allFrom(deck, DECK)'

- name: winner-is-lowest-seat-at-zero
  what: With finish=deal, the lowest seat at 0 wins instead of the player who got there first.
  edits:
    - file: game.js
      old: 'this.winner ??= taker;'
      new: 'this.winner = this.scores.indexOf(0);'

- name: sitters-do-not-pay
  what: A player who sat out the last deal of the match pays nothing.
  edits:
    - file: game.js
      old: 'this.scores.map((score) => score * this.stake);'
      new: 'this.scores.map((score, seat) => (this.inDeal.has(seat) ? score * this.stake : 0));'
    - file: game.js
      old: |-
        this.phase = 'over';
            this.#clearTable();
      new: |-
        this.phase = 'over';
            const { inDeal } = this;
            this.#clearTable();
            this.inDeal = inDeal;

- name: walkover-keeps-pass-count
  what: The player who gets a walkover does not have their count of passes renewed.
  edits:
    - file: game.js
      old: 'if (this.options.pass_limit === ''renewed'') {'
      new: 'if (this.options.pass_limit === ''renewed'' && this.inDeal.size > 1) {'

- name: view-shows-turned-card-gone
  what: The view stops showing the turned card once it leaves the dealer's hand, which gives away a discard.
  edits:
    - file: game.js
      old: 'turnedCard: this.turnedCard,'
      new: 'turnedCard: this.hands[this.dealer].includes(this.turnedCard) ? this.turnedCard : null,'

- name: winnings-summed-in-32-bits
  what: The winner's total is cut to a 32-bit integer, so it wraps at high stakes.
  edits:
    - file: game.js
      old: 'debts.reduce((sum, debt) => sum + debt);'
      new: 'debts.reduce((sum, debt) => sum + debt) | 0;'

- name: options-stick-between-matches
  what: A match writes its options into the shared defaults, so a later run that leaves one out inherits it.
  edits:
    - file: game.js
      old: '{ ...STANDARD, ...options }'
      new: 'Object.assign(STANDARD, options)'

- name: only-one-reshuffle-a-deal
  what: After one reshuffle in a deal, later players may exchange only as many cards as the stock holds.
  edits:
    - file: game.js
      old: '=== ''reshuffle'') return HAND_SIZE;'
      new: '=== ''reshuffle'' && !this.reshuffled) return HAND_SIZE;'
    - file: game.js
      old: |-
        this.discards = [];
            }
      new: |-
        this.discards = [];
              this.reshuffled = true;
            }
    - file: game.js
      old: 'this.turnedCard = null;'
      new: |-
        this.turnedCard = null;
            this.reshuffled = false;

- name: discards-outlive-a-walkover
  what: >-
    A walkover leaves the discard pile uncleared, so a reshuffle in the next deal counts the old discards
    too.
  edits:
    - file: game.js
      old: 'this.discards = []; // since the last reshuffle'
      new: 'this.discards ??= []; // since the last reshuffle'
    - file: game.js
      old: 'if (this.waiting.length > 0) return;'
      new: |-
        if (this.waiting.length > 0) return;
            this.discards = []; // not needed once the exchange is over

- name: refused-exchange-fills-discards
  what: An exchange refused for a card not in hand still leaves the cards named before it on the discard pile.
  edits:
    - file: game.js
      old: 'if (!allFrom(this.hands[seat], cards)) throw new Refusal(''own-card'');'
      new: |-
        const earlier = [...this.discards];
            for (const [i, card] of cards.entries()) {
              if (!this.hands[seat].includes(card) || cards.indexOf(card) < i) throw new Refusal('own-card');
              this.discards.push(card);
            }
    - file: game.js
      old: |-
        shuffled(this.discards)));
              this.discards = [];
            }
            this.discards.push(...cards);
      new: |-
        shuffled(earlier)));
              this.discards = [...cards];
            }

- name: walkover-win-needs-overshoot
  what: A walkover that brings its player exactly to 0 with its fifth trick does not end the match.
  edits:
    - file: game.js
      old: |-
        do {
              this.#awardTrick(survivor);
            } while (this.phase === 'play');
      new: |-
        if (this.scores[survivor] < TRICKS_PER_DEAL) this.winner = survivor;
            this.scores[survivor] = Math.max(0, this.scores[survivor] - TRICKS_PER_DEAL);
            this.tricks[survivor] = TRICKS_PER_DEAL;
            this.#endDeal();

- name: all-at-zero-stops-the-deal
  what: With finish=deal, the match ends as soon as every score is 0, even before the fifth trick.
  edits:
    - file: game.js
      old: 'this.winner !== null && this.options.finish === ''trick'')'
      new: 'this.options.finish === ''trick'' ? this.winner !== null : !this.scores.some(Boolean))'

- name: rooster-among-the-losers
  what: The roosters are sought among the losers, so when every score is 0 all but the winner are roosters.
  edits:
    - file: game.js
      old: 'worst === 0 ? [] : this.seats.filter((seat) => this.scores[seat] === worst)'
      new: 'this.seats.filter((seat) => seat !== this.winner && this.scores[seat] === worst)'

- name: no-pass-after-a-winner
  what: With finish=deal, nobody may pass in the tricks that remain after a player has reached 0.
  edits:
    - file: game.js
      old: '#isTimeToPass() {'
      new: |-
        #isTimeToPass() {
            if (this.winner !== null) return false;

- name: seat-zero-loses-its-win
  what: With finish=deal, if seat 0 is first to reach 0, the next player to get there takes the win from it.
  edits:
    - file: game.js
      old: 'this.winner ??= taker;'
      new: 'this.winner ||= taker;'

- name: trumped-trick-frees-the-trumper
  what: >-
    With cannot_beat=trump and beat_when_trumped=free, a player with only low cards follows suit in a
    trumped trick.
  edits:
    - file: game.js
      old: '&& !hand.some(goesHigher);'
      new: |-
        && !hand.some(goesHigher) &&
            !(options.beat_when_trumped === 'free' && trick.some(isTrump));

- name: view-keeps-leftover-cards
  what: >-
    The view's list of spent cards takes in those left in hand after a deal, showing what passers never
    played.
  edits:
    - file: game.js
      old: 'handSizes: this.hands'
      new: |-
        lastDeal: [...(this.spent ?? [])].sort(),
              handSizes: this.hands
    - file: game.js
      old: '#awaitNextDeal() {'
      new: |-
        #awaitNextDeal() {
            this.spent = [...(this.played ?? []), ...this.hands.flat()];
            this.played = [];
    - file: game.js
      old: 'this.plays.push({ seat, card });'
      new: |-
        this.plays.push({ seat, card });
            (this.played ??= []).push(card);

- name: shuffle-modulo-bias
  what: The shuffle takes a random byte modulo the number of cards, which favours some places slightly.
  edits:
    - file: game.js
      old: 'const j = randomInt(i + 1);'
      new: 'const j = randomInt(256) % (i + 1);'

- name: long-line-loses-its-start
  what: A request that spans three or more chunks of input loses its beginning and is answered with an error.
  edits:
    - file: engine.js
      old: 'lines[0] = unfinished + lines[0];'
      new: 'if (lines.length > 1) lines[0] = unfinished + lines[0];'

- name: dealer-pass-skips-the-lead
  what: >-
    When the dealer sits out, the first lead is counted on from the next player in the deal and lands one
    too far.
  edits:
    - file: game.js
      old: 'this.#startTrick(this.dealer + 1);'
      new: 'this.#startTrick(this.#roundFrom(this.dealer)[1]);'
