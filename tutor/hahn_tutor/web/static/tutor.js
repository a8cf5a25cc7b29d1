// The page's line to the tutor, whose Python runs in worker.js.
//
//   connect({ onPage, onProgress, onTrouble })   once; it opens the route in the address
//   send(reply)          answers the latest page; pages/page.py has the fields of both
//   go(route)            as a link does: "" is the menu, "lesson/beating" a lesson
//   link(route)          the whole address of a route, to share
//   ruleLink(rule)       the address of the rules page, at that rule if one is given
//   files()              all that is stored, by name
//   download(file)       one of those, for the terminal tutor or another browser
//   load(file)           adds a file that the user picked, and says what came of it
//   texts()              site.yaml in the reader's language, there before Python runs
//
// The address, Back and Forward, the document's language and working offline are seen to here.
// A page comes once all that led to it is stored, or else with a note that warns.
import allTexts from "./texts.js";

/**
 * @typedef {{ route: string, lang: string, ask: { id: number } }} AnyPage
 * @typedef {{ name: string, text: string, date: number }} StoredFile The date is in seconds.
 * @typedef {{ isLoaded: boolean, text: string }} Loading
 */

/**
 * @template {AnyPage} Page
 * @template Words
 * @typedef {object} Listener
 * @property {(page: Page, words: Words) => void} onPage The words are `driver.words`.
 * @property {(share: number) => void} onProgress The share of the download runs from 0 to 1.
 * @property {(text: string, detail: string) => void} onTrouble Only a reload helps after this.
 */

const MOST_BYTES = 4 * 1024 * 1024 + 1; // one more than the tutor reads, so that it can refuse
// Back leads past these: they are forms that have been filled in.
const FORMS = /^(play|table|dispute)\b/;

const browserLang =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in allTexts) ?? "en";

/** @type {Worker} */
let worker;
/** @type {AnyPage | undefined} */
let latest;
/** @type {Map<number, (answer: any) => void>} */
const waiting = new Map();
let requests = 0;
let lastOpening = 0; // the request that last followed the address
let asides = 0; // how many pages are open on top of the activity, to be read and left
let isGoingBack = false;
let hasAskedToPersist = false;

/**
 * @template {AnyPage} Page
 * @template Words
 * @param {Listener<Page, Words>} listener
 */
export function connect({ onPage, onProgress, onTrouble }) {
  /** @type {Words} */
  let words;
  /** @param {string} detail */
  const fail = (detail) => onTrouble(texts()[latest ? "stopped" : "cannot-start"], detail);
  speak(lang());
  try {
    worker = new Worker("worker.js", { type: "module", name: browserLang });
  } catch (error) {
    fail(String(error));
    return;
  }
  worker.onerror = (event) => fail(event.message ?? "");
  worker.onmessage = ({ data }) => {
    if (data.failure) fail(data.failure);
    if (data.progress) onProgress(data.progress);
    if (data.isDownloaded) offlineService()?.register("offline.js").catch(console.warn);
    if (data.keeps) askToPersist();
    words = data.words ?? words;
    const isOpened = data.id === lastOpening;
    // While the address is being followed, a page of what was left is of no use.
    if (data.page && (isOpened || !waiting.has(lastOpening))) {
      latest = data.page;
      speak(data.page.lang);
      asides = data.asides;
      record(data.page.route, isOpened);
      onPage(data.page, words);
    }
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  };
  addEventListener("popstate", onHistory);
  // A new version that takes over during the start must not be mixed with the old.
  const service = offlineService();
  if (service?.controller) service.oncontrollerchange = () => latest || location.reload();
  follow();
}

/**
 * An answer to a page that has been turned since is dropped.
 * @param {object} reply
 * @param {AnyPage | undefined} page
 */
export function send(reply, page = latest) {
  if (page) request({ kind: "send", reply, ask: page.ask.id });
}

/** @param {string} route */
export function go(route) {
  if (route !== here()) history.pushState({ before: here() }, "", link(route));
  follow();
}

/** @param {string} route */
export function link(route) {
  return location.href.split("#")[0] + (route && `#${route}`);
}

export function ruleLink(rule = "") {
  return `rules-${lang()}.html${rule && `#rule-${rule}`}`;
}

/** @returns {Promise<StoredFile[]>} */
export function files() {
  return request({ kind: "files" });
}

/** @param {StoredFile} file */
export function download({ name, text }) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  anchor.download = name.slice(name.lastIndexOf("/") + 1);
  anchor.click();
}

/**
 * If the file is loaded, the page comes afresh.
 * @param {File} file
 * @returns {Promise<Loading>}
 */
export async function load(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return request({ kind: "load", name: file.name, bytes: characters.join("") });
}

export function texts() {
  return allTexts[lang()];
}

/**
 * @param {object} message
 * @returns {Promise<any>}
 */
function request(message) {
  const id = ++requests;
  worker.postMessage({ id, ...message });
  return new Promise((resolve) => waiting.set(id, resolve));
}

function here() {
  return location.hash.slice(1);
}

function follow() {
  request({ kind: "open", route: here() });
  lastOpening = requests;
}

function onHistory() {
  if (isGoingBack) {
    isGoingBack = false;
    if (latest) record(latest.route, false);
  } else if (here() === latest?.route && asides > (history.state?.asides ?? 0)) {
    send({ command: "back" });
  } else {
    follow();
  }
}

/**
 * Puts a page's route in the address. Coming back to the page before is the browser's Back too.
 * @param {string} route
 * @param {boolean} isOpened whether the address has led to it
 */
function record(route, isOpened) {
  if (isGoingBack) return;
  const entry = { before: null, asides: 0, ...history.state };
  const isNew = route !== here();
  const isBack = entry.before === here() ? asides < entry.asides : route === entry.before;
  if (isBack && !isOpened) {
    isGoingBack = true;
    history.back();
  } else if (isOpened || (isNew && FORMS.test(here()))) {
    history.replaceState({ before: entry.before, asides }, "", link(route));
  } else if (isNew || asides > entry.asides) {
    history.pushState({ before: here(), asides }, "", link(route));
  }
}

/** Until Python has read the settings, the language is that of the last visit. */
function lang() {
  const last = latest?.lang ?? ifAllowed(() => localStorage.getItem("hahn-lang"));
  return last && last in allTexts ? last : browserLang;
}

/** @param {string} code */
function speak(code) {
  document.documentElement.lang = code;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest-${code}.json`);
  ifAllowed(() => localStorage.setItem("hahn-lang", code));
}

function offlineService() {
  return ifAllowed(() => navigator.serviceWorker);
}

/**
 * A browser that is told to store nothing throws. The tutor's pages say so, and go on.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Firefox puts this to the user, so it waits until there is something to lose. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}
