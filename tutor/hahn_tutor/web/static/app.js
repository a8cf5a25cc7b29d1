import { connect, texts } from "./tutor.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

connect({
  onPage: (page) => (main.textContent = JSON.stringify(page)),
  onProgress: (share) => (main.textContent = `${texts().loading} ${Math.round(100 * share)}%`),
  onTrouble: (text, detail) => (main.textContent = `${text} ${detail}`),
});
