// The menu behind the bar: the page's other commands, sharing, and the stored files.

import { box, button, element, fill, icon, part } from "./dom.js";
import { download, files, link, load, ruleLink } from "./tutor.js";
import { words } from "./words.js";

/** @import { Page } from "./types.js" */

const menu = /** @type {HTMLDialogElement} */ (part("menu"));
menu.addEventListener("click", (event) => {
  if (event.target === menu) closeMenu(); // on the backdrop
});
addEventListener("popstate", closeMenu);

/**
 * @param {Page} page
 * @param {HTMLElement[]} commands
 */
export function showMenu(page, commands) {
  const { labels } = words;
  const shareLink = () => share({ title: page.title, url: link(page.route) });
  const rules = { class: "entry", href: ruleLink(), target: "_blank", rel: "opener" };
  const licences = { class: "entry", href: "licences.txt", target: "_blank", click: closeMenu };
  const entries = [
    ...commands,
    ...(page.has_link ? [button("entry", shareLink, icon("share"), labels["share-link"])] : []),
    element("a", rules, icon("rules"), labels.rulebook),
  ];
  for (const entry of entries) entry.addEventListener("click", closeMenu, true);
  show(
    labels.menu,
    entries,
    button("entry", () => showFiles(), icon("files"), labels.files),
    element("a", licences, icon("licences"), labels.licences),
  );
}

function closeMenu() {
  menu.close();
}

/**
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} entries
 */
function show(title, ...entries) {
  const close = button("entry", closeMenu, icon("refused"), words.labels.close);
  fill(menu, element("div", {}, ...entries, close)).ariaLabel = title;
  menu.close(); // so that opening it gives the focus to its first entry
  menu.showModal();
}

/** @param {{isLoaded: boolean, text: string}} [outcome] of loading a file */
async function showFiles(outcome) {
  const { labels, lang } = words;
  const stored = (await files()).map((file) => {
    const date = new Date(file.date * 1000).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const wording = box("wording", file.name, box("detail", `${labels.download} · ${date}`));
    return button("entry", () => download(file), icon("save"), wording);
  });
  const picker = element("input", { type: "file", hidden: "" });
  picker.onchange = async () => picker.files?.[0] && showFiles(await load(picker.files[0]));
  const tone = outcome?.isLoaded ? "right" : "wrong";
  show(
    labels.files,
    element("h2", {}, labels.files),
    element("p", { class: "note quiet" }, labels["about-files"]),
    outcome && element("p", { class: `note ${tone}`, role: "alert" }, icon(tone), outcome.text),
    button("entry", () => picker.click(), icon("load"), labels.load),
    picker,
    stored,
  );
}

/**
 * Hands it to the device's way to share, or else copies it. Where neither is allowed, as on a site
 * without HTTPS, it is shown ready to be copied.
 * @param {{title?: string, url?: string, text?: string}} data
 */
export async function share(data) {
  const text = data.url ?? data.text ?? "";
  try {
    if (navigator.share) return await navigator.share(data);
    await navigator.clipboard.writeText(text);
    fill(part("toast"), box("", words.labels.copied));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const { share: title } = words.labels;
    const field = element("textarea", { readonly: "", rows: 6, "aria-label": title }, text);
    show(title, element("h2", {}, title), field);
    field.select();
  }
}
