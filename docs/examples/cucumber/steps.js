// Step definitions for the features of `hahn export --gherkin`. They build up one `run` request, and
// put it to the engine that ENGINE starts whenever a state is looked at. See docs/export.md.

'use strict';

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { createInterface } = require('node:readline');
const { After, AfterAll, Before, BeforeAll, Given, Then, When } = require('@cucumber/cucumber');

// The engine

let engine;
let replies;
let lastId = 0;

BeforeAll(() => {
  const command = process.env.ENGINE ?? 'node ../javascript/engine.js';
  engine = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  engine.stdin.on('error', () => {}); // an engine that has ended is noticed by its silence
  replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
});

AfterAll(() => engine.stdin.end());

async function ask(request) {
  engine.stdin.write(`${JSON.stringify({ id: ++lastId, ...request })}\n`);
  const { value, done } = await replies.next();
  assert.ok(!done, 'the engine has ended');
  const reply = JSON.parse(value);
  assert.ok(!reply.error, reply.error);
  return reply;
}

// One scenario

let setup;
let steps;
let refusals; // the places of the states that must show a refusal

Before(() => {
  steps = [];
  refusals = new Set();
});

/** The state at the setup and after each step. Only the steps said to be refused may be. */
async function states() {
  const reply = await ask({ cmd: 'run', setup, steps });
  const all = reply.refused ? [reply] : reply.states;
  all.forEach(({ refused }, place) => {
    const what = JSON.stringify(steps[place - 1] ?? setup);
    assert.ok(!refused || refusals.has(place), `${what} is refused (${refused})`);
  });
  return all;
}

After(({ result }) => result.status === 'PASSED' && states().then(() => {}));

Given('a match of {int} players, with dealer {int} and stake {int}', (players, dealer, stake) => {
  setup = { players, dealer, stake, options: {} };
});

Given('the option {word} is {word}', (option, value) => {
  setup.options[option] = value;
});

Given('the match is taken up with {word} {}', (field, json) => {
  setup[field] = JSON.parse(json);
});

const cards = (text) => text.split(' ').filter(Boolean);
const take = (step) => void steps.push(step);

When('the deck {string} is dealt', (deck) => take({ do: 'deal', deck: cards(deck) }));

When('seat {int} exchanges {string}', (seat, discards) =>
  take({ do: 'exchange', seat, cards: cards(discards) }),
);

When('seat {int} exchanges {string} with the restock {string}', (seat, discards, restock) =>
  take({ do: 'exchange', seat, cards: cards(discards), restock: cards(restock) }),
);

When('seat {int} plays {string}', (seat, card) => take({ do: 'play', seat, card }));

When('seat {int} passes', (seat) => take({ do: 'pass', seat }));

/** An engine that gives no reasons says just `true`. */
async function expectRefusal(rule) {
  refusals.add(steps.length);
  const all = await states();
  const { refused, ...after } = all.at(-1);
  assert.ok(refused, 'it is accepted');
  if (rule && refused !== true) assert.equal(refused, rule);
  if (steps.length > 0) {
    const { refused: _, ...before } = all.at(-2);
    assert.deepEqual(after, before);
  }
}

Then('that is refused', () => expectRefusal());

Then('that is refused under {string}', (rule) => expectRefusal(rule));

/** A field, such as `scores`, or one seat's part of it, such as `scores[2]`. */
async function read(name) {
  const [field, seat] = name.split(/[[\]]/);
  const value = (await states()).at(-1)[field];
  return seat === undefined ? value : value?.[seat];
}

Then("the state's {word} is {}", async (name, json) => {
  assert.deepEqual(await read(name), JSON.parse(json));
});

Then("the state's {word} has, in any order, {}", async (name, json) => {
  const actual = await read(name);
  assert.deepEqual(actual && [...actual].sort(), JSON.parse(json).sort());
});
