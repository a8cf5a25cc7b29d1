// Draws a whole page: the bar, the table or the sheet, the notes, what is asked, and the commands.

import { controlsFor } from "./asks.js";
import { box, button, element, fill, icon, iconButton, part } from "./dom.js";
import { share, showMenu } from "./menu.js";
import { hurry, showMoves } from "./motion.js";
import { drawSheet } from "./scoring.js";
import { drawTable } from "./table.js";
import * as tutor from "./tutor.js";
import { sentence, words } from "./words.js";

/** @import { Controls, Note, Page, Reply } from "./types.js" */

// The first few of these that a page has stand under the thumb. The menu has all others.
const AT_HAND = ["hint", "solution", "coach", "more", "grade", "dispute", "settings", "language", "why", "undo"];
const MOST_AT_HAND = 2;

/** @type {Page | undefined} */
let before;

/** @param {Page} page */
export function drawPage(page) {
  const controls = controlsFor(page, send);
  const atHand = AT_HAND.filter((name) => page.commands.includes(name)).slice(0, MOST_AT_HAND);
  const news = page.notes.filter((note) => !before?.notes.some((old) => isSame(old, note)));
  const notes = page.notes.filter((note) => !note.lasts);
  document.title = page.title;
  Object.assign(document.body.dataset, { layout: layoutOf(page), ask: page.ask.kind });
  drawBar(page, atHand);
  drawLasting(page.notes.find((note) => note.lasts));
  fill(part("notes"), notes.map((note) => drawNote(note, news.includes(note))));
  fill(part("question"), sentence(page.ask.question));
  fill(part("form"), controls.form, !page.table && box("own-hand", controls.hand));
  fill(part("tools"), atHand.map((name) => commandButton("tool", name)));
  fill(part("actions"), page.to_share && shareButton(page.to_share), controls.actions);
  drawBoard(page, controls);
  scrollTo(news, page);
  announce(news, page);
  if (before) moveFocus(controls);
  before = page;
}

/** @param {Reply} reply */
function send(reply) {
  hurry();
  tutor.send(reply);
}

/**
 * The hand gets the focus, and not a card of it, so that one Enter too many plays nothing.
 * @param {Controls} controls
 */
function moveFocus({ focus, hand }) {
  const target = focus ?? hand?.[0]?.parentElement ?? part("form");
  target.focus({ preventScroll: true });
}

/**
 * @param {Note} one
 * @param {Note} other
 */
function isSame(one, other) {
  return one.id === other.id || (one.lasts && one.text === other.text);
}

/**
 * It takes one line until it is opened, and never scrolls away.
 * @param {Note | undefined} note
 */
function drawLasting(note) {
  part("lasting").hidden = !note;
  if (note) fill(part("lasting"), element("summary", {}, icon(note.tone), box("", note.text)));
}

/** @param {Page} page */
function layoutOf(page) {
  if (page.is_front) return "front";
  if (page.table) return "table";
  if (page.to_share) return "slip";
  return page.sheet ? "sheet" : "text";
}

/**
 * @param {Page} page
 * @param {string[]} atHand
 */
function drawBar(page, atHand) {
  const { labels, commands } = words;
  const listed = page.commands.filter((name) => ![...atHand, "back", "quit"].includes(name));
  const back = () => send({ command: "back" });
  const open = () => showMenu(page, listed.map((name) => commandButton("entry", name)));
  fill(
    part("bar"),
    page.commands.includes("back") && iconButton("back", commands.back, back),
    element("h1", {}, page.title),
    iconButton("menu", labels.menu, open),
    page.step && element("progress", { value: page.step[0], max: page.step[1], "aria-label": page.title }),
  );
}

/**
 * @param {string} kind
 * @param {string} command
 */
function commandButton(kind, command) {
  return button(kind, () => send({ command }), icon(command), words.commands[command]);
}

/** @param {string} text */
function shareButton(text) {
  return button("button", () => share({ text }), icon("share"), words.labels.share);
}

/**
 * @param {Note} note
 * @param {boolean} isNew
 */
function drawNote({ text, tone, terms, rule }, isNew) {
  const label = words.labels["open-rule"];
  const link = { class: "rule", target: "_blank", rel: "opener", title: label, "aria-label": label };
  return element(
    "p",
    { class: `note ${tone}${isNew ? " new" : ""}` },
    icon(tone),
    box("", sentence(text, terms), rule && element("a", { ...link, href: tutor.ruleLink(rule) }, "§")),
  );
}

/**
 * @param {Page} page
 * @param {Controls} controls
 */
function drawBoard({ table, sheet, ask }, controls) {
  const board = part("board");
  // A tap on the table goes on, but not the second half of a double tap on a card.
  board.onclick = table && ask.kind === "Proceed" ? ({ detail }) => detail < 2 && send({}) : null;
  if (table) showMoves(before?.table ?? null, () => fill(board, drawTable(table, controls.hand)));
  else fill(board, sheet && drawSheet(sheet));
  board.querySelector(".sheet")?.scrollTo({ top: board.querySelector("table")?.offsetHeight });
}

/**
 * A page is read from its first new note. A complaint must be seen, wherever it stands.
 * @param {Note[]} news
 * @param {Page} page
 */
function scrollTo(news, page) {
  const notes = part("notes");
  if (page.ask.id !== before?.ask.id || news.length) part("talk").scrollTop = 0;
  const first = notes.querySelector(".new.wrong, .new.refused") ?? notes.querySelector(".new");
  notes.scrollTop = first instanceof HTMLElement ? first.offsetTop - notes.offsetTop : 0;
}

/**
 * @param {Note[]} news
 * @param {Page} page
 */
function announce(news, page) {
  const title = page.title !== before?.title && page.title;
  const question = page.ask.kind !== "Wait" && page.ask.question; // most waits are over at once
  const said = [title, ...news.map((note) => note.text), question].filter(Boolean);
  part("said").append(element("p", {}, sentence(said.join(" "))));
  if (part("said").childElementCount > 3) part("said").firstElementChild?.remove();
}
