// Shows the moves between two tables, one after another. The new table is already in place and
// takes taps; its cards only seem to be still on their way.

import { part } from "./dom.js";

/** @import { Tabletop } from "./types.js" */

const FLIGHT = 340; // milliseconds
const BETWEEN_MOVES = 420;

const isCalm = matchMedia("(prefers-reduced-motion: reduce)");
let freeAt = 0; // when the moves that are being shown will have ended

/** Whoever acts has seen enough, so all cards land at once. */
export function hurry() {
  for (const animation of part("board").getAnimations({ subtree: true })) {
    if (animation.id === "move") animation.finish();
  }
  freeAt = 0;
}

/**
 * Notes where the cards lie, lets `draw` put the new table there, and moves what has changed.
 * @param {Tabletop | null} before
 * @param {() => void} draw
 */
export function showMoves(before, draw) {
  const places = new Map(cardsIn("#board").map((card) => [idOf(card), middle(card)]));
  const lay = new Map(cardsIn(".trick").map((card) => [card, middle(card)]));
  const leaving = [...document.querySelectorAll(".leaving")];
  draw();
  part("board").firstElementChild?.append(...leaving);
  if (isCalm.matches) return;
  const gone = [...lay].filter(([card]) => !card.isConnected);
  if (before?.taken_by != null && gone.length) takeTrick(gone, before.taken_by);
  for (const card of cardsIn(".trick").filter((each) => !lay.has(each))) {
    const seat = seatOf(Number(card.closest("li")?.dataset.seat));
    const held = places.get(idOf(card));
    const frames = [{ ...offset(card, held ?? middle(seat)), opacity: held ? 1 : 0, offset: 0 }];
    move(card, frames, nextTurn(BETWEEN_MOVES));
  }
  for (const [place, card] of cardsIn(".own-hand").entries()) {
    const held = places.get(idOf(card));
    if (held) move(card, [{ ...offset(card, held), offset: 0 }], 0);
    else move(card, [{ translate: "0 -3em", opacity: 0, offset: 0 }], place * 50);
  }
  // Who takes the trick is shown only when the last card has come.
  const wait = Math.max(0, freeAt - performance.now());
  part("board").style.setProperty("--landed", `${wait}ms`);
}

/**
 * @param {[HTMLElement, DOMPoint][]} cards and where they lay
 * @param {number} taker
 */
function takeTrick(cards, taker) {
  const delay = nextTurn(FLIGHT);
  for (const [card, lay] of cards) {
    const leaving = document.createElement("div");
    leaving.className = "leaving";
    leaving.inert = true;
    leaving.append(card);
    part("board").firstElementChild?.append(leaving);
    const frames = [
      offset(leaving, lay),
      { ...offset(leaving, middle(seatOf(taker))), scale: 0.3, opacity: 0 },
    ];
    move(leaving, frames, delay).onfinish = () => leaving.remove();
  }
}

/**
 * Books time for one move, and returns how long that must wait.
 * @param {number} duration
 */
function nextTurn(duration) {
  const delay = Math.max(0, freeAt - performance.now());
  freeAt = performance.now() + delay + duration;
  return delay;
}

/**
 * @param {Element} card
 * @param {Keyframe[]} frames
 * @param {number} delay
 */
function move(card, frames, delay) {
  const timing = { duration: FLIGHT, delay, easing: "ease-in-out" };
  return card.animate(frames, { ...timing, id: "move", fill: "backwards" });
}

/** @param {string} selector */
function cardsIn(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`${selector} [data-card]`)]);
}

/** @param {HTMLElement} card */
function idOf(card) {
  return card.dataset.card;
}

/** @param {number} seat */
function seatOf(seat) {
  return document.querySelector(`.seat[data-seat="${seat}"]`) ?? part("board");
}

/** @param {Element} thing */
function middle(thing) {
  const { x, y, width, height } = thing.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}

/**
 * @param {Element} thing
 * @param {DOMPoint} point
 */
function offset(thing, point) {
  const { x, y } = middle(thing);
  return { translate: `${point.x - x}px ${point.y - y}px` };
}
