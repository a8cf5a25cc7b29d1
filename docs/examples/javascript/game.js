// The game of Hahn, as docs/rules.md has it. Names in `backticks` are the ids of its rules.
//
// A Match has four moves: deal, exchange, play and pass. Each makes all its checks before it
// changes anything, so a move that throws a Refusal leaves the match exactly as it was.

'use strict';

const { randomInt } = require('node:crypto');

const TABLE_SIZES = [2, 3, 4, 5];
const HAND_SIZE = 5;
const TRICKS_PER_DEAL = 5;
const START_SCORE = 25;
const CROW_POINTS = 5;
const PASS_LIMIT = 2;

/** The values of each option, the standard one first. */
const OPTIONS = {
  pass: ['card', 'deal'],
  pass_limit: ['renewed', 'match'],
  cannot_beat: ['follow', 'trump'],
  beat_when_trumped: ['required', 'free'],
  overtrump: ['free', 'required'],
  trump_lead: ['highest', 'higher'],
  ace_lead: ['always', 'first_trick'],
  finish: ['trick', 'deal'],
  short_stock: ['limit', 'reshuffle'],
};

const STANDARD = Object.fromEntries(
  Object.entries(OPTIONS).map(([name, [standard]]) => [name, standard]),
);

/** Thrown for a move that breaks a rule. It is no Error, whose stack costs more than the move. */
class Refusal {
  constructor(rule) {
    this.rule = rule;
  }
}

// Cards are strings such as '10H', so they compare with === and print as they are.

const RANKS = ['6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['C', 'D', 'H', 'S'];
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

const suitOf = (card) => card.slice(-1);
const rankOf = (card) => RANKS.indexOf(card.slice(0, -1));
const inSuit = (suit) => (card) => suitOf(card) === suit;

/** The highest of these cards in a suit, or undefined if there is none. */
function highest(cards, suit) {
  return cards.filter(inSuit(suit)).sort((a, b) => rankOf(b) - rankOf(a))[0];
}

/** A test for cards of a suit that are above all of that suit in the trick. */
function above(trick, suit) {
  const best = highest(trick, suit);
  return (card) => suitOf(card) === suit && (!best || rankOf(card) > rankOf(best));
}

/** Whether every card comes from the pile, and none is named twice. */
function allFrom(pile, cards) {
  return new Set(cards).size === cards.length && cards.every((card) => pile.includes(card));
}

/** Fisher-Yates, which makes every order equally likely. */
function shuffled(cards) {
  const pile = [...cards];
  for (let i = pile.length - 1; i > 0; i--) {
    const j = randomInt(i + 1); // i itself too: a card must be able to stay where it is
    [pile[i], pile[j]] = [pile[j], pile[i]];
  }
  return pile;
}

/** `shuffle`: after a fair one, a cut would add nothing. */
function shuffledDeck() {
  return shuffled(DECK);
}

/** `first-dealer` */
function drawFirstDealer(players) {
  return randomInt(players);
}

// A duty is a pair: the id of a rule, and a test for the cards that meet it.

function leaderDuties(trump, isFirstTrick, options) {
  const bound = isFirstTrick || options.ace_lead === 'always';
  return bound ? [['ace-lead', (card) => card === `A${trump}`]] : [];
}

/** "The order of duties" in the rules, line for line. */
function followerDuties(hand, trick, trump, options) {
  const led = suitOf(trick[0]);
  const followSuit = ['follow-suit', inSuit(led)];
  const goesHigher = above(trick, led);
  const mustBeat = ['must-beat', goesHigher];

  if (led === trump) {
    if (options.trump_lead === 'higher') return [followSuit, mustBeat];
    const best = highest(hand, trump);
    return [followSuit, ['highest-trump', (card) => card === best]];
  }

  const isTrump = inSuit(trump);
  const trumpsInstead =
    options.cannot_beat === 'trump' && hand.some(isTrump) && !hand.some(goesHigher);
  const needNotBeat = options.beat_when_trumped === 'free' && trick.some(isTrump);

  const duties = [];
  if (!trumpsInstead) duties.push(followSuit);
  if (!trumpsInstead && !needNotBeat) duties.push(mustBeat);
  duties.push(['must-trump', isTrump]);
  if (options.overtrump === 'required') duties.push(['overtrump', above(trick, trump)]);
  return duties;
}

/**
 * Sifts a hand through the duties. One pass gives both the cards that may be played and the rule
 * that bars each of the others, so the two answers can never disagree.
 */
function sift(hand, duties) {
  let legal = [...hand];
  const barredBy = new Map();
  for (const [rule, meets] of duties) {
    if (!legal.some(meets)) continue; // a duty that cannot be met does not bind
    for (const card of legal) {
      if (!meets(card)) barredBy.set(card, rule);
    }
    legal = legal.filter(meets);
  }
  return { legal, barredBy };
}

class Match {
  /** Give scores and passes to take up a match between two deals. */
  constructor({ players, dealer, stake = 1, options, scores, passes }) {
    if (!TABLE_SIZES.includes(players)) throw new Refusal('players');
    this.seats = [...Array(players).keys()];
    this.stake = stake;
    this.options = { ...STANDARD, ...options };

    // What lasts from deal to deal.
    this.phase = 'deal'; // then 'exchange', 'play', and 'deal' again or 'over'
    this.dealer = dealer ?? drawFirstDealer(players);
    this.scores = this.seats.map((seat) => scores?.[seat] ?? START_SCORE);
    this.passes = this.seats.map((seat) => passes?.[seat] ?? 0);
    this.winner = null;

    this.#clearTable();
  }

  // The moves. Their checks stand in the order of "Which rule a refusal names".

  /** Deals from a whole deck, top card first. */
  deal(deck = shuffledDeck()) {
    if (this.phase !== 'deal') throw new Refusal('phase');
    if (deck.length !== DECK.length || !allFrom(DECK, deck)) throw new Refusal('deck');

    this.stock = [...deck];
    const dealt = this.stock.splice(0, HAND_SIZE * this.seats.length);
    const round = this.#roundFrom(this.dealer + 1);
    dealt.forEach((card, i) => this.hands[round[i % round.length]].push(card));
    this.turnedCard = dealt.at(-1); // shown to all, but it stays in the dealer's hand
    this.waiting = round;
    this.phase = 'exchange';
  }

  /** If the earlier discards must be shuffled, `restock` can give their order, top card first. */
  exchange(seat, cards, restock) {
    this.#checkTurn(seat, 'exchange');
    if (!allFrom(this.hands[seat], cards)) throw new Refusal('own-card');
    if (cards.length > this.maxExchange) throw new Refusal('stock-limit');

    if (cards.length > this.stock.length) {
      this.stock.push(...(restock ?? shuffled(this.discards)));
      this.discards = [];
    }
    this.discards.push(...cards);
    const kept = this.hands[seat].filter((card) => !cards.includes(card));
    this.hands[seat] = [...kept, ...this.stock.splice(0, cards.length)];
    this.#endTurn();
  }

  play(seat, card) {
    this.#checkTurn(seat, 'play');
    if (!this.hands[seat].includes(card)) throw new Refusal('own-card');
    const broken = this.#siftHand().barredBy.get(card);
    if (broken) throw new Refusal(broken);

    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    this.plays.push({ seat, card });
    this.#endTurn();
  }

  pass(seat) {
    this.#checkTurn(seat, 'exchange', 'play');
    if (!this.#isTimeToPass()) throw new Refusal('pass');
    if (this.passes[seat] >= PASS_LIMIT) throw new Refusal('pass-limit');

    this.passes[seat] += 1;
    if (this.options.pass === 'deal') {
      this.inDeal.delete(seat);
      this.hands[seat] = [];
    }
    if (this.inDeal.size === 1) this.#walkover();
    else this.#endTurn();
  }

  // What there is to know while a deal is under way.

  get turn() {
    return this.waiting[0];
  }

  get trump() {
    return suitOf(this.turnedCard);
  }

  /** The cards of the unfinished trick. */
  get trick() {
    return this.plays.map(({ card }) => card);
  }

  get maxExchange() {
    if (this.options.short_stock === 'reshuffle') return HAND_SIZE;
    return Math.min(HAND_SIZE, this.stock.length);
  }

  get mayPass() {
    return this.#isTimeToPass() && this.passes[this.turn] < PASS_LIMIT;
  }

  get legalCards() {
    return this.#siftHand().legal;
  }

  // What there is to know when the match is over.

  /** `payment`, by seat: the winner's gain, and each loss as a negative number. */
  get payments() {
    const debts = this.scores.map((score) => score * this.stake);
    const total = debts.reduce((sum, debt) => sum + debt);
    return debts.map((debt, seat) => (seat === this.winner ? total : -debt));
  }

  /** `rooster` */
  get roosters() {
    const worst = Math.max(...this.scores);
    return worst === 0 ? [] : this.seats.filter((seat) => this.scores[seat] === worst);
  }

  /** `hidden-cards`: a list of what a seat may see, so that nothing new can leak by default. */
  viewFor(seat) {
    return {
      phase: this.phase,
      dealer: this.dealer,
      turn: this.turn,
      scores: [...this.scores],
      passes: [...this.passes],
      tricks: [...this.tricks],
      turnedCard: this.turnedCard,
      stockSize: this.stock.length,
      handSizes: this.hands.map((hand) => hand.length),
      hand: [...this.hands[seat]],
      trick: this.trick,
    };
  }

  // The course of a deal.

  #clearTable() {
    this.inDeal = new Set(this.seats); // all but those who sit out
    this.hands = this.seats.map(() => []);
    this.stock = [];
    this.discards = []; // since the last reshuffle
    this.turnedCard = null;
    this.tricks = this.seats.map(() => 0);
    this.tricksDone = 0;
    this.plays = []; // with their seats, since a pass leaves a gap in the order
    this.waiting = []; // the seats yet to act in this exchange or trick, the next one first
  }

  /** The seats that are in the deal, once round the table to the left. */
  #roundFrom(first) {
    return this.seats
      .map((offset) => (first + offset) % this.seats.length)
      .filter((seat) => this.inDeal.has(seat));
  }

  #checkTurn(seat, ...phases) {
    if (!phases.includes(this.phase)) throw new Refusal('phase');
    if (seat !== this.turn) throw new Refusal('turn');
  }

  #isTimeToPass() {
    if (this.options.pass === 'deal') return this.phase === 'exchange';
    return this.phase === 'play' && this.plays.length > 0; // the leader cannot pass
  }

  #siftHand() {
    const { trick, trump, options } = this;
    const hand = this.hands[this.turn];
    const duties =
      trick.length === 0
        ? leaderDuties(trump, this.tricksDone === 0, options)
        : followerDuties(hand, trick, trump, options);
    return sift(hand, duties);
  }

  #endTurn() {
    this.waiting.shift();
    if (this.waiting.length > 0) return;
    if (this.phase === 'exchange') this.#startTrick(this.dealer + 1);
    else this.#awardTrick(this.#trickWinner());
  }

  #startTrick(leader) {
    this.phase = 'play';
    this.plays = [];
    this.waiting = this.#roundFrom(leader);
  }

  /** `trick-winner` */
  #trickWinner() {
    const { trick, trump } = this;
    const best = highest(trick, trump) ?? highest(trick, suitOf(trick[0]));
    return this.plays.find(({ card }) => card === best).seat;
  }

  /** `walkover`: trick by trick, because any of the five may end the match. */
  #walkover() {
    const [survivor] = this.inDeal;
    do {
      this.#awardTrick(survivor);
    } while (this.phase === 'play');
  }

  /** "What happens after a trick" in the rules. */
  #awardTrick(taker) {
    this.tricks[taker] += 1;
    this.tricksDone += 1;
    this.scores[taker] = Math.max(0, this.scores[taker] - 1);
    if (this.scores[taker] === 0) this.winner ??= taker; // only the first to get there

    // The fifth trick is tested first: it brings crowing even when it ends the match.
    if (this.tricksDone === TRICKS_PER_DEAL) this.#endDeal();
    else if (this.winner !== null && this.options.finish === 'trick') this.#endMatch();
    else this.#startTrick(taker);
  }

  #endDeal() {
    for (const seat of this.inDeal) {
      if (this.tricks[seat] === 0) this.scores[seat] += CROW_POINTS;
    }
    if (this.winner !== null) this.#endMatch();
    else this.#awaitNextDeal();
  }

  #awaitNextDeal() {
    if (this.options.pass_limit === 'renewed') {
      for (const seat of this.inDeal) this.passes[seat] = 0;
    }
    this.dealer = (this.dealer + 1) % this.seats.length;
    this.phase = 'deal';
    this.#clearTable();
  }

  #endMatch() {
    this.phase = 'over';
    this.#clearTable();
  }
}

module.exports = {
  Match,
  Refusal,
  CROW_POINTS,
  OPTIONS,
  PASS_LIMIT,
  TABLE_SIZES,
  drawFirstDealer,
  followerDuties,
  highest,
  leaderDuties,
  shuffledDeck,
  sift,
};
