// A game server that knows nothing of the protocol. It has named players and its own names for
// cards, draws the first dealer by lot, and starts everyone at 15 points. Its rules are borrowed
// from the example next door. It listens on a free port of 127.0.0.1, and prints which.
//
//     POST /tables            {"names": ["Anna", "Boris"]}
//     POST /tables/1/deal     {}
//     POST /tables/1/swap     {"name": "Anna", "cards": ["six of clubs"]}
//     POST /tables/1/play     {"name": "Anna", "card": "ace of hearts"}
//     POST /tables/1/fold     {"name": "Anna"}
//
// Each answers with the table, or with status 409 if the rules forbid the move.

'use strict';

const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');
const { Match, Refusal } = require('../javascript/game.js');

const TESTING = process.argv.includes('--testing');

const RANKS = {
  6: 'six', 7: 'seven', 8: 'eight', 9: 'nine', 10: 'ten', J: 'jack', Q: 'queen', K: 'king', A: 'ace',
};
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const STAGES = { deal: 'waiting', exchange: 'swapping', play: 'playing', over: 'finished' };

const nameOf = (card) => `${RANKS[card.slice(0, -1)]} of ${SUITS[card.at(-1)]}`;
const keyOf = (names, name) => Object.keys(names).find((key) => names[key] === name);

function cardCalled(name) {
  const [rank, suit] = name.split(' of ');
  return `${keyOf(RANKS, rank)}${keyOf(SUITS, suit)}`;
}

const tables = [];

function openTable({ names }) {
  const scores = names.map(() => 15);
  const match = new Match({ players: names.length, scores, options: { pass: 'deal' } });
  const table = { id: tables.length + 1, names, match };
  tables.push(table);
  return table;
}

function move(table, verb, { name, card, cards, deck }) {
  const { match, names } = table;
  const seat = names.indexOf(name);
  // The one hook: under test, deal this deck in place of a shuffled one.
  if (verb === 'deal') match.deal(TESTING ? deck?.map(cardCalled) : undefined);
  else if (verb === 'swap') match.exchange(seat, cards.map(cardCalled));
  else if (verb === 'play') match.play(seat, cardCalled(card));
  else if (verb === 'fold') match.pass(seat);
  else throw new Error(`no such move: ${verb}`);
  return table;
}

function shown({ id, names, match }) {
  const isOver = match.phase === 'over';
  return {
    id,
    stage: STAGES[match.phase],
    dealer: names[match.dealer],
    toMove: names[match.turn] ?? null,
    trumps: match.turnedCard && SUITS[match.trump],
    talon: match.stock.length,
    middle: match.trick.map(nameOf),
    playable: match.phase === 'play' ? match.legalCards.map(nameOf) : [],
    winner: isOver ? names[match.winner] : null,
    players: names.map((name, seat) => ({
      name,
      cards: TESTING ? match.hands[seat].map(nameOf) : undefined,
      points: match.scores[seat],
      tricks: match.tricks[seat],
      folds: match.passes[seat],
      rooster: isOver && match.roosters.includes(seat),
      gain: isOver ? match.payments[seat] : 0,
    })),
  };
}

const server = createServer(async (request, response) => {
  const [, , id, verb] = request.url.split('/');
  try {
    const body = await json(request);
    response.end(JSON.stringify(shown(id ? move(tables[id - 1], verb, body) : openTable(body))));
  } catch (error) {
    response.statusCode = error instanceof Refusal ? 409 : 400;
    response.end(JSON.stringify({ error: error.message ?? 'not allowed' }));
  }
});
server.keepAliveTimeout = 0; // a client may think for as long as it likes
server.listen(0, '127.0.0.1', () => console.log(`listening on port ${server.address().port}`));
