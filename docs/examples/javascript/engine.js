// Serves the game in game.js over the protocol of docs/protocol.md. To check it:
//
//     hahn check -- node engine.js

'use strict';

const {
  Match,
  Refusal,
  OPTIONS,
  PASS_LIMIT,
  TABLE_SIZES,
  drawFirstDealer,
  shuffledDeck,
} = require('./game.js');

const MAX_SHUFFLES = 100_000; // so that one request cannot use up the memory

// Reading requests. Nonsense stops here, so the game has only the rules to think about.

class BadRequest extends Error {}

function expect(condition, complaint) {
  if (!condition) throw new BadRequest(complaint);
}

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const isLeftOut = (value) => value === undefined || value === null;
const isWhole = (value, min, max = Infinity) =>
  Number.isSafeInteger(value) && value >= min && value <= max;

function readSeat(value, players, field) {
  expect(isWhole(value, 0, players - 1), `${field} must be a seat at the table`);
  return value;
}

/** Any string will do: a card from outside the deck is for the rules to refuse. */
function readCard(value) {
  expect(typeof value === 'string', 'a card must be a string');
  return value;
}

function readCards(value, field) {
  expect(Array.isArray(value), `${field} must be a list of cards`);
  return value.map(readCard);
}

function readRestock({ restock }, { discards }) {
  if (isLeftOut(restock)) return undefined;
  const cards = readCards(restock, 'restock');
  const isPile = cards.length === discards.length && discards.every((card) => cards.includes(card));
  expect(isPile, 'restock must be the earlier discards');
  return cards;
}

function readBySeat(value, players, field, min, max) {
  if (isLeftOut(value)) return undefined;
  expect(Array.isArray(value) && value.length === players, `${field} must have one number a seat`);
  expect(value.every((n) => isWhole(n, min, max)), `${field} has a number out of range`);
  return value;
}

function readOptions(given) {
  expect(isObject(given), 'options must be an object');
  const options = {};
  for (const [name, values] of Object.entries(OPTIONS)) {
    if (isLeftOut(given[name])) continue;
    expect(values.includes(given[name]), `${name} must be ${values.join(' or ')}`);
    options[name] = given[name];
  }
  return options;
}

function readSetup({ players, dealer, stake, options, scores, passes }) {
  expect(isWhole(stake ?? 1, 0), 'stake must be a whole number, 0 or more');
  return {
    players,
    dealer: readSeat(dealer, players, 'dealer'),
    stake: stake ?? 1,
    options: readOptions(options ?? {}),
    scores: readBySeat(scores, players, 'scores', 1),
    passes: readBySeat(passes, players, 'passes', 0, PASS_LIMIT),
  };
}

// From steps to moves, and from the match to states.

function move(match, step) {
  expect(isObject(step), 'a step must be an object');
  const seat = () => readSeat(step.seat, match.seats.length, 'seat');
  switch (step.do) {
    case 'deal':
      return match.deal(readCards(step.deck, 'deck'));
    case 'exchange':
      return match.exchange(seat(), readCards(step.cards, 'cards'), readRestock(step, match));
    case 'play':
      return match.play(seat(), readCard(step.card));
    case 'pass':
      return match.pass(seat());
    default:
      throw new BadRequest('do must be deal, exchange, play or pass');
  }
}

/** Makes the move if the rules allow it, and otherwise returns the id of the rule it breaks. */
function attempt(match, step) {
  try {
    move(match, step);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.rule;
    throw error;
  }
}

/** Lists are copied, because the match moves on before the reply is written. */
function stateOf(match) {
  const { phase } = match;
  const state = { phase, scores: [...match.scores] };
  if (phase === 'over') {
    state.winner = match.winner;
    state.roosters = match.roosters;
    state.payments = match.payments;
    return state;
  }

  state.dealer = match.dealer;
  state.passes = [...match.passes];
  if (phase === 'deal') return state;

  state.turn = match.turn;
  state.trump = match.trump;
  state.hands = match.hands.map((hand) => [...hand]);
  state.stock = match.stock.length;
  state.may_pass = match.mayPass;
  if (phase === 'exchange') {
    state.max_exchange = match.maxExchange;
  } else {
    state.legal = match.legalCards;
    state.trick = match.trick;
    state.tricks = [...match.tricks];
  }
  return state;
}

// The three commands.

function hello() {
  return {
    protocol: 1,
    name: 'hahn-javascript',
    version: '1.0',
    options: OPTIONS,
    players: TABLE_SIZES,
    capabilities: ['reasons', 'shuffle', 'view'],
  };
}

function run({ setup, steps, view }) {
  expect(isObject(setup), 'setup must be an object');
  expect(Number.isInteger(setup.players), 'players must be a whole number');
  // This comes before the rest of the setup, which need not make sense at such a table.
  if (!TABLE_SIZES.includes(setup.players)) return { refused: 'players' };

  expect(Array.isArray(steps), 'steps must be a list');
  const wantsView = !isLeftOut(view); // not just "if (view)": 0 is a seat
  if (wantsView) readSeat(view, setup.players, 'view');

  const match = new Match(readSetup(setup));
  const report = (refused) => {
    const state = stateOf(match);
    if (refused) state.refused = refused;
    if (wantsView) state.view = match.viewFor(view);
    return state;
  };
  const states = [report()];
  for (const step of steps) states.push(report(attempt(match, step)));
  return { states };
}

function shuffle({ players, count }) {
  expect(TABLE_SIZES.includes(players), `players must be one of ${TABLE_SIZES.join(', ')}`);
  expect(isWhole(count, 0, MAX_SHUFFLES), `count must be from 0 to ${MAX_SHUFFLES}`);
  return {
    decks: Array.from({ length: count }, () => shuffledDeck()),
    dealers: Array.from({ length: count }, () => drawFirstDealer(players)),
  };
}

const COMMANDS = new Map(Object.entries({ hello, run, shuffle }));

// The wire.

/** Never throws: whatever the line holds, it gets one reply. */
function answer(line) {
  let id = null;
  try {
    const request = JSON.parse(line);
    expect(isObject(request), 'a request must be an object');
    expect(Number.isFinite(request.id), 'id must be a number');
    id = request.id;
    expect(COMMANDS.has(request.cmd), 'cmd must be hello, run or shuffle');
    return { id, ...COMMANDS.get(request.cmd)(request) };
  } catch (error) {
    // Anything but bad input is a bug of ours, and its stack belongs in the log.
    if (!(error instanceof BadRequest || error instanceof SyntaxError)) console.error(error);
    return { id, error: error.message };
  }
}

/** Chunks of input end anywhere, so the end of each waits for the rest of its line. */
async function* linesOf(chunks) {
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
  yield unfinished;
}

async function serve(input, output) {
  for await (const line of linesOf(input.setEncoding('utf8'))) {
    if (line.trim() === '') continue;
    const hasRoom = output.write(`${JSON.stringify(answer(line))}\n`);
    // Keep pace with the reader, or replies would pile up in memory.
    if (!hasRoom) await new Promise((resolve) => output.once('drain', resolve));
  }
}

// There is no process.exit(): Node ends by itself, once the last reply is out.
serve(process.stdin, process.stdout);
