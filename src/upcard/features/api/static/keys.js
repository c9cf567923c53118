// Shows a new key, ready to copy, in place of the form that made it.

import { element, find } from "/static/lookup.js";

document.addEventListener("saved", ({ target, detail }) => {
  const issued = target.querySelector(".issued");
  if (!(issued instanceof HTMLElement)) return;
  find("input", HTMLInputElement, issued).value = detail.key ?? "";
  find(".asking", HTMLElement, target).hidden = true;
  element("keys").hidden = true; // it does not list the new key until the page is loaded again
  issued.hidden = false;
  find("button", HTMLElement, issued).focus();
});
