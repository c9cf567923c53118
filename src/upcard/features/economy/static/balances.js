// Shows a player's new balance in their row.

import { find, required } from "/static/lookup.js";

document.addEventListener("saved", ({ target: form, detail }) => {
  if (detail.reload) return;
  find(".number", HTMLElement, required(form.closest("tr"))).textContent = detail.value;
  find("[name=amount]", HTMLInputElement, form).value = "";
});
