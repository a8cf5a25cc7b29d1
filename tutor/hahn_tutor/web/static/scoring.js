// What a table with real cards needs: the sheet, steppers for a deal, and a picker for a dispute.

import { box, button, element, fill, iconButton } from "./dom.js";
import { card, suitSign, words } from "./words.js";

/** @import { Ask, Controls, Count, Send, Sheet, SheetRow } from "./types.js" */

/** @param {Sheet} sheet */
export function drawSheet({ names, deals, standing }) {
  const heads = names.map((name) => element("th", { scope: "col" }, element("bdi", {}, name)));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td"), heads)),
    element("tbody", {}, deals.map(sheetRow)),
    element("tfoot", {}, standing.map(sheetRow)),
  );
  const region = { role: "region", "aria-label": words.commands.sheet, tabindex: 0 };
  return element("div", { class: "sheet", ...region }, table);
}

/** @param {SheetRow} row */
function sheetRow({ label, cells }) {
  const head = element("th", { scope: "row" }, label);
  return element("tr", {}, head, cells.map((cell) => element("td", {}, cell)));
}

/**
 * @param {Ask & {kind: "TricksTaken"}} ask
 * @param {Count[]} counts as far as they have been entered
 * @param {Send} send
 * @returns {Controls}
 */
export function tricksTaken(ask, counts, send) {
  const { labels } = words;
  const confirm = button("button primary", () => send({ counts }));
  const taken = () => counts.reduce((sum, count) => sum + count.tricks, 0);

  /**
   * @param {string} name
   * @param {number} seat
   */
  function row(name, seat) {
    counts[seat] ??= { tricks: 0, passes: 0, sat_out: false };
    const count = counts[seat];
    const step = (/** @type {number} */ by) => () => {
      if (count.tricks + by < 0 || taken() + by > ask.total) return;
      Object.assign(count, { tricks: count.tricks + by, sat_out: false });
      show();
    };
    const fewer = iconButton("fewer", labels.fewer, step(-1));
    const more = iconButton("more", labels.more, step(1));
    const tricks = element("output", { "aria-label": labels.tricks });
    const offered = ask.needs_passes ? Math.min(ask.passes_left[seat], ask.sits_out ? 1 : Infinity) : 0;
    const passes = Array.from({ length: offered }, (_, place) => passToggle(count, place));
    const made = element(
      "div",
      { class: "counter", role: "group", "aria-label": name },
      element("bdi", {}, name),
      box("stepper", fewer, tricks, more),
      ask.needs_passes && box("passes", passes),
    );
    const update = () => {
      if (tricks.value !== String(count.tricks)) tricks.value = String(count.tricks);
      fewer.ariaDisabled = String(!count.tricks);
      more.ariaDisabled = String(taken() >= ask.total);
      for (const [place, each] of passes.entries()) {
        each.ariaPressed = String(count.sat_out || place < count.passes);
      }
    };
    return { made, update };
  }

  /**
   * @param {Count} count
   * @param {number} place which of the player's passes it is, from 0
   */
  function passToggle(count, place) {
    const made = iconButton("passes", ask.sits_out ? labels["sat-out"] : labels.pass, () => {
      if (ask.sits_out) Object.assign(count, { tricks: 0, sat_out: !count.sat_out });
      else count.passes = place < count.passes ? place : place + 1;
      show();
    });
    return made;
  }

  function show() {
    for (const each of rows) each.update();
    fill(confirm, labels.confirm, box("count", `${taken()}/${ask.total}`));
    confirm.classList.toggle("primary", taken() === ask.total);
  }

  const rows = ask.names.map(row);
  show();
  const passes = ask.needs_passes && box("", labels[ask.sits_out ? "sat-out" : "passes"]);
  const heads = box("counter heads", box(""), box("", labels.tricks), passes);
  heads.ariaHidden = "true";
  const form = element("div", { class: "counters" }, heads, rows.map((each) => each.made));
  return { form, actions: [confirm] };
}

/**
 * @param {Ask & {kind: "DescribeTurn"}} ask
 * @param {Send} send
 * @returns {Controls}
 */
export function describeTurn(ask, send) {
  const { trump, trick } = ask.so_far;
  if (!trump) {
    const suits = Object.entries(words.suits).map(([suit, { spoken }]) =>
      button("option", () => send({ turn: { trump: suit } }), suitSign(suit), spoken),
    );
    return { form: element("div", { class: "options suits" }, suits) };
  }
  if (!trick) return cardPicker(ask.most_in_trick, [], (cards) => send({ turn: { trump, trick: cards } }));
  return cardPicker(ask.most_in_hand, trick, (hand) => send({ turn: { trump, trick, hand } }));
}

/**
 * The whole deck, a row for each suit. The cards are numbered in the order in which they are picked.
 * @param {number} most
 * @param {string[]} gone
 * @param {(cards: string[]) => void} done
 */
function cardPicker(most, gone, done) {
  /** @type {string[]} */
  const picked = [];
  const confirm = button("button primary", () => done(picked));
  const deck = Object.keys(words.cards).map((id) => {
    const made = button("pick", () => {
      if (picked.includes(id)) picked.splice(picked.indexOf(id), 1);
      else if (picked.length < most) picked.push(id);
      show();
    });
    made.disabled = gone.includes(id);
    return { id, made: fill(made, card(id)) };
  });

  function show() {
    for (const { id, made } of deck) {
      made.ariaPressed = String(picked.includes(id));
      made.dataset.place = String(picked.indexOf(id) + 1);
    }
    const { labels } = words;
    fill(confirm, picked.length ? [labels.confirm, box("count", picked.length)] : labels["no-cards"]);
    confirm.classList.toggle("primary", picked.length > 0);
  }

  show();
  return { form: element("div", { class: "deck" }, deck.map((each) => each.made)), actions: [confirm] };
}
