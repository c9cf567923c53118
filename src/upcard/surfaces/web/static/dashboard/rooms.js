// Shows a personal link once it is issued, and a room's players once it is chosen.

import { find, findAll } from "/static/lookup.js";

document.addEventListener("saved", ({ target, detail }) => {
  const issued = target.querySelector(".issued");
  if (!(issued instanceof HTMLElement)) return;
  find("input", HTMLInputElement, issued).value = detail.link;
  find("img", HTMLImageElement, issued).src = detail.code;
  issued.hidden = false;
});

for (const choice of findAll("select[name=room]", HTMLSelectElement)) {
  choice.onchange = () => choice.form?.submit();
}
