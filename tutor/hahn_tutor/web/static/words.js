// The words of the page's language, and what is drawn from them: cards, suits and sentences.

import { box, element, symbol } from "./dom.js";

/** @type {import("./types.js").Words} */
export let words;

/** @param {import("./types.js").Words} bundle */
export function speak(bundle) {
  words = bundle;
}

/**
 * @param {string} id
 * @param {string} [state] one of those in cards.css
 */
export function card(id, state = "") {
  const { rank, spoken } = words.cards[id];
  const face = { "data-card": id, "data-rank": rank, role: "img", "aria-label": spoken };
  return element("span", { class: `card ${state}`, ...face }, symbol(id));
}

export function cardBack() {
  return box("card back");
}

/** @param {string} suit */
export function suitSign(suit) {
  return element("span", { class: "sign", "data-suit": suit }, symbol(suit, "suit"));
}

/**
 * Sets off the cards that a text names, and the terms that it introduces.
 * @param {string} text
 * @param {string[]} [terms]
 */
export function sentence(text, terms = []) {
  const cards = new Map(Object.values(words.cards).map((each) => [each.text, each]));
  const fresh = new Set(terms);
  const sought = [...cards.keys(), ...terms].sort((one, other) => other.length - one.length);
  const literal = sought.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const unbroken = text.replace(/ (?=[%—])/g, "\u00a0"); // no line begins with one of these
  return unbroken.split(new RegExp(`(${literal.join("|")})`)).map((piece) => {
    const named = cards.get(piece);
    if (!named) return fresh.delete(piece) ? element("dfn", {}, piece) : piece;
    const spoken = { role: "img", "aria-label": named.spoken };
    return element("span", { class: "named", "data-suit": named.suit, ...spoken }, piece);
  });
}
