// Draws the table: the seats, the trumps and the stock, the trick, and a place for the hand.

import { box, element, fill, icon } from "./dom.js";
import { card, cardBack, suitSign, words } from "./words.js";

/** @import { Chair, Tabletop } from "./types.js" */

/** @type {Record<string, string>} */
const STATES = { allowed: "playable", refused: "forbidden", advised: "winning", binding: "playable" };

/**
 * A card that stays in the trick keeps its element, so that a new page does not cut its move short.
 * @type {Map<string, HTMLElement>}
 */
let lying = new Map();

/**
 * @param {Tabletop} table
 * @param {HTMLElement[]} [picks] the hand as buttons, if cards are asked for
 */
export function drawTable(table, picks) {
  const own = table.chairs.filter((chair) => chair.is_viewer);
  const others = table.chairs.filter((chair) => !chair.is_viewer);
  const picture = element(
    "div",
    { class: "picture", "aria-hidden": true },
    status(table),
    box("seats", others.map((chair) => box("player", seat(chair, table), heldCards(chair)))),
    trick(table),
    box("near", trumps(table), own.map((chair) => seat(chair, table)), stock(table)),
  );
  const hand = element(
    "div",
    { class: "own-hand", role: "group", "aria-label": words.labels.hand, tabindex: -1 },
    picks ?? table.hand.map((id) => box("held", markedCard(id, table))),
  );
  hand.setAttribute("aria-describedby", "spoken");
  const spoken = element("p", { id: "spoken", class: "unseen" }, table.spoken.join(" "));
  return element("div", { class: "felt" }, spoken, picture, hand);
}

/**
 * @param {string} id
 * @param {Tabletop | null} table
 */
export function markedCard(id, table) {
  // Once a card has been refused, there is no answer left to give away.
  const isShown = table?.playable?.includes(id) && Object.values(table.marks).includes("refused");
  const mark = table?.marks[id] ?? (isShown && "allowed");
  if (!mark) return [card(id)];
  const attributes = { class: `mark ${mark}`, role: "img", "aria-label": words.marks[mark].spoken };
  return [card(id, STATES[mark]), element("span", attributes, icon(mark))];
}

/**
 * @param {Chair} chair
 * @param {Tabletop} table
 */
function seat(chair, table) {
  const { labels } = words;
  const made = box(
    "seat",
    box("who", element("bdi", {}, chair.name), chair.deals && box("dealer", labels.dealer)),
    box(
      "figures",
      table.shows_points && figure("points", labels.points, chair.points),
      figure("tricks", labels.tricks, chair.tricks),
      table.shows_passes && figure("passes", labels.passes, chair.passes_left),
    ),
  );
  made.dataset.seat = String(chair.seat);
  made.classList.toggle("to-move", chair.is_to_move);
  return made;
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {number} count
 */
function figure(kind, label, count) {
  return element("span", { class: `figure ${kind}`, title: label }, icon(kind), box("", count), box("caption", label));
}

/** @param {Chair} chair */
function heldCards(chair) {
  if (chair.hand.length) return box("open-hand", chair.hand.map((id) => box("held", card(id))));
  return box("backs", Array.from({ length: chair.held }, cardBack));
}

/** @param {Tabletop} table */
function status({ stage, turned, house_rules }) {
  const { labels, cards } = words;
  return box(
    "status",
    element("b", {}, stage),
    turned && box("", `${labels.turned}: ${cards[turned].text}`),
    house_rules && box("", `${labels["house-rules"]}: ${house_rules}`),
  );
}

/** @param {Tabletop} table */
function trumps({ trump }) {
  return box("trumps", trump && [suitSign(trump), box("caption", words.labels.trumps)]);
}

/** @param {Tabletop} table */
function stock({ trump, stock }) {
  const pile = box("pile", stock > 0 && cardBack(), box("count", stock));
  return box("stock", trump && [pile, box("caption", words.labels.stock)]);
}

/** @param {Tabletop} table */
function trick(table) {
  const before = lying;
  lying = new Map();
  const chairs = table.order.flatMap((at) => table.chairs.filter((chair) => chair.seat === at));
  const places = chairs.map((chair) => {
    const key = `${words.lang} ${table.stage} ${chair.card}`;
    const played = chair.card && (before.get(key) ?? card(chair.card));
    if (played) lying.set(key, played);
    const place = element("li", { "data-seat": chair.seat });
    place.classList.toggle("best", Boolean(chair.winning));
    if (played) {
      played.classList.toggle("winning", Boolean(chair.winning) && !chair.binds);
      played.classList.toggle("marked", chair.binds);
    }
    return fill(
      place,
      box("slot", played),
      element("bdi", { class: "caption" }, chair.name),
      box("caption doing", chair.winning || chair.doing),
    );
  });
  return element("ol", { class: "trick" }, places);
}
