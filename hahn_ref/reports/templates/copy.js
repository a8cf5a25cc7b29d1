// A button copies the command before it. Where a page may not do that, it is left selected.
for (const button of document.querySelectorAll("button")) {
  const command = /** @type {HTMLElement} */ (button.previousElementSibling);
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(command);
    await navigator.clipboard?.writeText(command.textContent ?? "");
    button.textContent = navigator.clipboard ? "Copied" : "Selected";
  });
  button.addEventListener("blur", () => {
    button.textContent = "Copy";
  });
  button.hidden = false;
}
