// Keyboard shortcuts. A key clicks the element that names it in data-key; the pages work without this.
"use strict";

function step(by) {
  const items = [...document.querySelectorAll("[data-item]")];
  const at = items.indexOf(document.activeElement);
  items[at < 0 ? 0 : at + by]?.focus();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.matches("input, textarea, select")) {
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) target.form.requestSubmit();
    if (key === "Escape" && !target.closest("[popover]")) target.blur();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector(":popover-open") && key !== "?") return;
  if (key === "Enter" && target !== document.body) return;
  const named = [...document.querySelectorAll("[data-key]")].find((element) => element.dataset.key === key);
  if (named) {
    // A key that is held down must not decide the proposal that comes next.
    if (!event.repeat) named.click();
  } else if (key === "j" || key === "k") {
    step(key === "j" ? 1 : -1);
  } else if (key === "/") {
    const search = document.getElementById("search");
    if (search) search.select();
    else location.assign(`${document.querySelector("[data-key='2']").href}#search`);
  } else {
    return;
  }
  event.preventDefault();
});

// Nor may the second half of a double click.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
});

// A form is sent once, and an edit is not left behind by accident.
let sending = false;
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (sending) return event.preventDefault();
  sending = true;
  event.submitter?.setAttribute("aria-busy", "true");
});
window.addEventListener("pageshow", () => (sending = false));
window.addEventListener("beforeunload", (event) => {
  const editor = document.querySelector("textarea");
  if (editor && !sending && editor.value !== editor.defaultValue.replace(/\r\n?/g, "\n")) event.preventDefault();
});
