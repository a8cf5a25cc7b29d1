// What is folded on the rules page opens when a link leads into it. Back returns to the place that
// the reader left, and so does the way back to the tutor.

for (const table of document.querySelectorAll("noscript")) {
  const layOut = () => {
    table.outerHTML = table.textContent ?? "";
  };
  table.closest("details")?.addEventListener("toggle", layOut, { once: true });
}

/**
 * @param {string} hash
 * @returns {HTMLElement | null} The hash's target, if it was folded away.
 */
function unfold(hash) {
  const target = document.getElementById(hash.slice(1));
  const fold = target?.closest("details:not([open])");
  if (!fold) return null;
  fold.setAttribute("open", "");
  unfold(hash);
  return target;
}

const showTarget = () => unfold(location.hash)?.scrollIntoView();

document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a[href^='#']") : null;
  if (!(link instanceof HTMLAnchorElement)) return;
  // Chromium would go back to the hash with which the page was opened, and not to this place.
  if (link.hash !== location.hash) history.replaceState({ place: scrollY }, "");
  unfold(link.hash);
  link.closest("nav")?.togglePopover(false);
});
addEventListener("hashchange", () => {
  if (history.state) scrollTo(0, history.state.place);
  else showTarget();
  history.replaceState(null, "");
});
showTarget();

// The tutor that opened this tab still shows the ruling, where the link would start a second one.
for (const link of document.querySelectorAll("a.way-back")) {
  link.addEventListener("click", () => {
    const isTutor = link instanceof HTMLAnchorElement && document.referrer.startsWith(link.href);
    if (isTutor && window.opener) window.close();
  });
}
