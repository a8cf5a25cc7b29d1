// The rules page's search. What it knows of a language comes from that language's search.yaml.

/**
 * @typedef {object} Passage
 * @property {Set<string>} stems
 * @property {string} text Its words, each after a space.
 * @property {number} length How many words it has.
 *
 * @typedef {object} Findable
 * @property {HTMLElement} element
 * @property {string} id
 * @property {Passage[]} names
 * @property {Passage} body
 */

const form = /** @type {HTMLFormElement} */ (document.querySelector("[role=search]"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const tally = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
const results = /** @type {HTMLElement} */ (form.querySelector("ol"));

const SHORTEST_STEM = 3;

/** @param {string} name One of the language's lists. */
const listed = (name) => form.dataset[name]?.match(/\S+/g) ?? [];
/** @param {string} text */
const bare = (text) => text.toLowerCase().normalize("NFD").replace(/[\p{M}'’]/gu, "");
const spellings = listed("spellings").map((pair) => bare(pair).split("="));

/** @param {string} text */
function plain(text) {
  let spelt = bare(text);
  for (const [typed = "", meant = ""] of spellings) spelt = spelt.replaceAll(typed, meant);
  return spelt.replace(/(\p{L})\1/gu, "$1");
}

const endings = listed("endings").map(plain);
endings.sort((one, other) => other.length - one.length);
const fillers = new Set(listed("fillers").map(plain));
const forms = new Map(
  listed("forms").map((pair) => /** @type {[string, string]} */ (pair.split("=").map(plain))),
);

/** @param {string} found */
function stemOf(found) {
  const word = forms.get(found) ?? found;
  const ending = endings.find((it) => word.endsWith(it) && word.length - it.length >= SHORTEST_STEM);
  return ending ? word.slice(0, -ending.length) : word;
}

/** @param {string} text Its fillers count only if it has no other words. */
function wordsOf(text) {
  const words = [...(plain(text).match(/[\p{L}\p{N}\p{So}]+/gu) ?? [])];
  const telling = words.filter((word) => !fillers.has(word));
  return telling.length ? telling : words;
}

/**
 * A word with a hyphen is also found as one word, as "Trumpf-Ass" is by "Trumpfass".
 * @param {string} text
 * @returns {Passage}
 */
function passage(text) {
  const words = wordsOf(text);
  const joined = text.includes("-") ? wordsOf(text.replaceAll("-", "")) : [];
  const all = [...words, ...joined];
  return { stems: new Set(all.map(stemOf)), text: ` ${all.join(" ")}`, length: words.length };
}

/**
 * What is drawn on the tables is left out: nearly every one of them has a dealer and a queen.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.matches("figure, noscript, .see-also") ? "" : [...node.childNodes].map(textOf).join(" ");
}

/**
 * @param {HTMLElement} element
 * @returns {Findable}
 */
function findable(element) {
  const { title = "", names = "" } = element.dataset;
  const id = element.id.slice(element.id.indexOf("-") + 1).toLowerCase();
  const called = [id, title, ...names.split(",")];
  return { element, id, names: called.map(passage), body: passage(textOf(element)) };
}

/**
 * A whole word counts 2. Its beginning counts 1, and so does a part of a compound.
 * @param {Passage} passage
 * @param {string} stem
 */
function fit({ stems, text }, stem) {
  if (stems.has(stem)) return 2;
  return text.includes(stem.length > SHORTEST_STEM ? stem : ` ${stem}`) ? 1 : 0;
}

/**
 * Most of the words must be there, or it is 0. A name counts by how much of it they make up.
 * @param {Findable} findable
 * @param {string[]} stems
 */
function relevance({ names, body }, stems) {
  const present = stems.filter((stem) => [body, ...names].some((each) => fit(each, stem)));
  if (present.length <= stems.length / 2) return 0;
  /** @param {Passage} passage */
  const share = (passage) => stems.reduce((sum, stem) => sum + fit(passage, stem), 0) / stems.length;
  const byName = names.map((name) => share(name) * (1 + 1 / Math.max(name.length, stems.length)));
  return (10 * present.length) / stems.length + 3 * Math.max(...byName) + share(body) / 10;
}

/** @type {Findable[] | undefined} */
let index;

/** @param {string} query What has that id comes first, then the rulebook, then the scenarios. */
function found(query) {
  index ??= [...document.querySelectorAll("[data-title]")].map((element) =>
    findable(/** @type {HTMLElement} */ (element)),
  );
  const stems = wordsOf(query).map(stemOf);
  return index
    .map((each) => ({
      element: each.element,
      tier: each.id === query.toLowerCase() ? 0 : each.element.matches(".scenario") ? 2 : 1,
      score: relevance(each, stems) * (each.element.matches("[id^=rule-]") ? 1.15 : 1),
    }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => one.tier - other.tier || other.score - one.score)
    .map(({ element }) => element);
}

/** @param {HTMLElement} element */
function resultFor({ id, dataset }) {
  const link = Object.assign(document.createElement("a"), { href: `#${id}` });
  const kind = Object.assign(document.createElement("small"), { textContent: dataset.kind });
  link.append(kind, " ", dataset.title ?? "");
  const item = document.createElement("li");
  item.append(link);
  return item;
}

function search() {
  const query = field.value.trim();
  const elements = query ? found(query) : [];
  results.replaceChildren(...elements.map(resultFor));
  const said = elements.length ? `${tally.dataset.found} ${elements.length}` : tally.dataset.nothing;
  tally.textContent = query ? (said ?? "") : "";
  form.classList.toggle("searching", query !== "");
}

// On a phone the results lie over the text, so they go when the reader turns to something else.
const isNarrow = matchMedia("(max-width: 60rem)");
/** @param {boolean} isDone */
function putAwayIf(isDone) {
  if (isDone && isNarrow.matches) form.classList.remove("searching");
}

field.addEventListener("input", search);
field.addEventListener("focus", search);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  results.querySelector("a")?.click();
});
document.addEventListener("click", ({ target }) => putAwayIf(target !== field));
document.addEventListener("focusin", () => putAwayIf(!form.contains(document.activeElement)));
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== field) {
    event.preventDefault();
    field.focus();
  }
});
form.hidden = false;
