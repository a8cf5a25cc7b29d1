// Draws what a page asks for, by its kind, and makes the reply.

import { box, button, element, fill, icon, iconButton } from "./dom.js";
import { describeTurn, tricksTaken } from "./scoring.js";
import { markedCard } from "./table.js";
import { sentence, words } from "./words.js";

/** @import { Ask, Controls, Option, Page, Send } from "./types.js" */

const MOST_NUMBERS_TO_TAP = 10;

/**
 * Half-made answers, by the id of what was asked, so that they outlast a hint or a complaint.
 * @type {Map<number, any>}
 */
const drafts = new Map();

/**
 * @param {Page} page
 * @param {Send} send
 * @returns {Controls}
 */
export function controlsFor(page, send) {
  const { ask } = page;
  switch (ask.kind) {
    case "PickCards":
      return pickCards(ask, page, send);
    case "Choose":
      return choose(ask, send);
    case "Number":
      return wholeNumber(ask, send);
    case "Amount":
      return amount(ask, send);
    case "Text":
      return field({ required: null }, (text) => send({ text }));
    case "Names":
      return names(ask, send);
    case "TricksTaken":
      return tricksTaken(ask, draft(ask, []), send);
    case "DescribeTurn":
      return describeTurn(ask, send);
    case "Wait":
      return {};
    case "Proceed": {
      const proceed = button("button primary", () => send({}), words.labels.proceed, icon("proceed"));
      return { actions: [proceed], focus: proceed };
    }
  }
}

/**
 * @template T
 * @param {Ask} ask
 * @param {T} fresh
 * @returns {T}
 */
function draft(ask, fresh) {
  if (!drafts.has(ask.id)) drafts.set(ask.id, fresh);
  return drafts.get(ask.id);
}

/**
 * A button that puts its value into the set, or takes it out.
 * @template T
 * @param {string} kind
 * @param {T} value
 * @param {Set<T>} picked
 * @param {() => void} changed
 */
function toggle(kind, value, picked, changed) {
  const made = button(kind, () => {
    if (!picked.delete(value)) picked.add(value);
    made.ariaPressed = String(picked.has(value));
    changed();
  });
  made.ariaPressed = String(picked.has(value));
  return made;
}

/**
 * @param {Ask & {kind: "PickCards"}} ask
 * @param {Page} page
 * @param {Send} send
 */
function pickCards(ask, page, send) {
  const { labels } = words;
  const picked = draft(ask, /** @type {Set<string>} */ (new Set()));
  const confirm = button("button primary", () => send({ cards: ask.hand.filter((id) => picked.has(id)) }));
  const changed = () => {
    const move = picked.size ? [labels.discard, box("count", picked.size)] : labels.keep;
    fill(confirm, ask.is_move ? move : labels.confirm);
    confirm.classList.toggle("primary", picked.size > 0);
    confirm.disabled = !ask.is_move && !picked.size;
  };
  changed();
  const hand = ask.hand.map((id) => {
    const play = () => send({ cards: [id] });
    const pick = ask.many ? toggle("held", id, picked, changed) : button("held", play);
    return fill(pick, markedCard(id, page.table));
  });
  const pass = page.offers_pass && button("button", () => send({ passes: true }), labels.pass);
  return { hand, actions: [pass, ask.many && confirm] };
}

/**
 * @param {Ask & {kind: "Choose"}} ask
 * @param {Send} send
 */
function choose(ask, send) {
  const picked = draft(ask, /** @type {Set<number>} */ (new Set()));
  const chosen = () => send({ chosen: [...picked].sort((one, other) => one - other) });
  const confirm = button("button primary", chosen, words.labels.confirm);
  const changed = () => {
    confirm.disabled = !picked.size;
  };
  changed();
  const options = ask.options.map((option, place) => {
    const pick = () => send({ chosen: [place] });
    const made = ask.many ? toggle("option", place, picked, changed) : button("option", pick);
    made.classList.toggle("suggested", place === ask.suggested);
    return fill(made, ask.many && box("tick", icon("allowed")), optionFace(option));
  });
  const form = element("div", { class: "options" }, options);
  return { form, actions: [ask.many && confirm], focus: options[ask.suggested ?? -1] };
}

/** @param {Option} option */
function optionFace({ label, detail, meter, topic }) {
  const [value, max] = meter ?? [];
  return [
    topic && box("emblem", icon(topic)),
    box("wording", element("b", {}, sentence(label)), detail && box("detail", sentence(detail))),
    meter &&
      box(
        value === max ? "meter full" : "meter",
        `${value}/${max}`,
        element("progress", { value, max, "aria-hidden": true }),
      ),
  ];
}

/**
 * Its button stands right by the fields, where a phone's keyboard does not cover it.
 * @param {string} kind
 * @param {HTMLElement[]} fields
 * @param {() => void} submit
 * @returns {Controls}
 */
function asForm(kind, fields, submit) {
  const confirm = element("button", { class: "button primary" }, words.labels.confirm);
  const form = element("form", { class: kind }, fields, confirm);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  // That keyboard would also hide what the question is about, so it waits to be called.
  const hasKeys = matchMedia("(pointer: fine)").matches;
  return { form, focus: hasKeys ? form.querySelector("input") : null };
}

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {(text: string) => void} submit
 */
function field(attributes, submit) {
  const usual = { required: "", autocomplete: "off", "aria-labelledby": "question" };
  const input = element("input", { ...usual, ...attributes });
  return asForm("field", [input], () => submit(input.value.trim()));
}

/**
 * @param {Ask & {kind: "Number"}} ask
 * @param {Send} send
 */
function wholeNumber({ least, most }, send) {
  if (most === null || most - least >= MOST_NUMBERS_TO_TAP) {
    const digits = { inputmode: "numeric", pattern: "\\s*[0-9]{1,15}\\s*" };
    return field(digits, (text) => send({ number: Number(text) }));
  }
  const numbers = Array.from({ length: most - least + 1 }, (_, place) => least + place);
  const buttons = numbers.map((number) => button("button", () => send({ number }), number));
  return { form: element("div", { class: "numbers" }, buttons) };
}

/**
 * @param {Ask & {kind: "Amount"}} ask
 * @param {Send} send
 */
function amount(ask, send) {
  const hundredths = ask.step % 100 ? "([.,][0-9]{1,2})?" : "";
  const placeholder = (1).toLocaleString(words.lang, { minimumFractionDigits: hundredths ? 2 : 0 });
  const pattern = `\\s*[0-9]{1,12}${hundredths}\\s*`;
  return field({ inputmode: "decimal", pattern, placeholder }, (text) =>
    send({ number: Math.round(Number(text.replace(",", ".")) * 100) }),
  );
}

/**
 * @param {Ask & {kind: "Names"}} ask
 * @param {Send} send
 */
function names(ask, send) {
  const { labels } = words;
  const given = draft(ask, ask.suggested.length ? [...ask.suggested] : Array(ask.least).fill(""));
  const list = element("ol", { class: "names" });
  const add = button("button", () => redraw(given.push("") - 1), icon("more"), labels["add-player"]);

  /** @param {number} focused the place of the name that is to be typed next */
  function redraw(focused) {
    fill(list, given.map(row));
    add.hidden = given.length >= ask.most;
    list.querySelectorAll("input")[focused]?.focus();
  }

  /**
   * @param {string} value
   * @param {number} place
   */
  function row(value, place) {
    const label = `${labels.name} ${place + 1}`;
    const input = element("input", { value, placeholder: label, "aria-label": label });
    input.required = place < ask.least;
    input.autocapitalize = "words";
    input.oninput = () => given.splice(place, 1, input.value);
    const remove = iconButton("refused", labels["remove-player"], () => {
      given.splice(place, 1);
      redraw(0);
    });
    return element("li", {}, input, given.length > ask.least && remove);
  }

  redraw(-1);
  return asForm("fields", [list, add], () => send({ names: given.filter((name) => name.trim()) }));
}
