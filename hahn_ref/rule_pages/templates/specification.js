// The search, and links into what is folded. Without this script the page can still be read.
const form = document.querySelector("[role=search]");
const field = form.querySelector("input");
const status = form.querySelector("[role=status]");
const results = form.querySelector("ol");
const contents = document.querySelector("nav details");
const isNarrow = matchMedia("(max-width: 60rem)");

// Without capitals or accents, so that "uberbieten" finds "Überbieten".
const plain = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");

// What is drawn on the tables is left out: nearly every one of them has a dealer and a queen.
function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  return node.matches("figure") ? "" : [...node.childNodes].map(textOf).join(" ");
}

let entries;
function indexed() {
  entries ??= [...document.querySelectorAll("[data-title]")].map((element) => {
    const { title, names = "" } = element.dataset;
    const id = element.id.slice(element.id.indexOf("-") + 1);
    const called = [id, title, ...names.split(",")].map((name) => plain(name).trim());
    return { element, called, text: `${called.join(" ")} ${plain(textOf(element))}` };
  });
  return entries;
}

// Lower is better: what has that very name, then the rulebook, then the scenarios.
function rank({ element, called }, query) {
  if (called.includes(query)) return 0;
  const isInName = called.some((name) => name.includes(query));
  return (element.matches(".scenario") ? 3 : 1) + (isInName ? 0 : 1);
}

function resultFor({ element }) {
  const link = Object.assign(document.createElement("a"), { href: `#${element.id}` });
  const kind = Object.assign(document.createElement("small"), { textContent: element.dataset.kind });
  link.append(kind, " ", element.dataset.title);
  const item = document.createElement("li");
  item.append(link);
  return item;
}

function search() {
  const query = plain(field.value).trim();
  const words = query.split(/\s+/);
  const found = query ? indexed().filter(({ text }) => words.every((w) => text.includes(w))) : [];
  found.sort((one, other) => rank(one, query) - rank(other, query));
  results.replaceChildren(...found.map(resultFor));
  const tally = found.length ? `${status.dataset.found} ${found.length}` : status.dataset.nothing;
  status.textContent = query ? tally : "";
  form.classList.toggle("searching", query !== "");
}

function unfold(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  target?.scrollIntoView();
}

field.addEventListener("input", search);
field.addEventListener("focus", search);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  results.querySelector("a")?.click();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== field) {
    event.preventDefault();
    field.focus();
  }
});
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  // On a phone the results lie over the text.
  if (isNarrow.matches && target !== field) form.classList.remove("searching");
  if (link) unfold(link.hash);
});
addEventListener("hashchange", () => unfold(location.hash));

form.hidden = false;
contents.open = !isNarrow.matches;
unfold(location.hash);
