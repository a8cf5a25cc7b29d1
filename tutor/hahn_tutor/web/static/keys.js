// The keyboard: arrows go through the cards or the options, a digit picks one, and Enter goes on.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { key, target } = event;
  const isTaken = target instanceof Element && target.closest("input, dialog, .sheet, #notes");
  if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  const found = document.querySelectorAll("button:is(.held, .option, .pick):enabled");
  const choices = /** @type {HTMLElement[]} */ ([...found]);
  if (key in STEPS && choices.length) {
    event.preventDefault();
    const at = choices.indexOf(/** @type {HTMLElement} */ (target));
    choices.at(at < 0 ? Math.min(0, STEPS[key]) : (at + STEPS[key]) % choices.length)?.focus();
  } else if (key === "Enter" && !(target instanceof Element && target.closest("button, a"))) {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.querySelector(".primary, .suggested"))?.click();
  } else if (/^[1-9]$/.test(key) && !event.repeat) {
    choices[Number(key) - 1]?.click();
  }
}
