// Starts the page: it says what the game is at once, and draws each page that the tutor sends.

import { element, fill, part } from "./dom.js";
import { onKey } from "./keys.js";
import { drawPage } from "./screen.js";
import { connect, texts } from "./tutor.js";
import { speak, words } from "./words.js";

/** @import { Page, Words } from "./types.js" */

function wordBanner() {
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = texts()[each.getAttribute("data-text") ?? ""];
  }
}

/**
 * @param {Page} page
 * @param {Words} bundle
 */
function onPage(page, bundle) {
  speak(bundle);
  wordBanner();
  for (const card of document.querySelectorAll(".fan .card")) {
    card.setAttribute("data-rank", words.cards[card.getAttribute("data-card") ?? ""].rank);
  }
  drawPage(page);
}

/**
 * @param {string} text
 * @param {string} detail
 */
function onTrouble(text, detail) {
  document.body.dataset.layout = "trouble";
  const reload = { class: "button primary", click: () => location.reload() };
  const said = element("p", { class: "note wrong" }, text);
  fill(part("trouble"), said, element("button", reload, texts().reload), element("pre", {}, detail));
}

connect({
  onPage,
  onTrouble,
  onProgress: (share) => part("loaded").setAttribute("value", String(share)),
});
wordBanner();
addEventListener("keydown", onKey);
