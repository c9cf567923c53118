// Choosing a file, or where it goes, is enough to go on.

import { each, tell } from "/pages/forms.js";
import { find, required } from "/static/lookup.js";

each("input[type=file]", HTMLInputElement, (field) => {
  const form = required(field.form);
  // So that the same file, mended, can be chosen again.
  field.onclick = () => (field.value = "");
  field.onchange = () => {
    const file = field.files?.[0];
    if (file && file.size > Number(field.dataset.maxBytes)) {
      tell(find("output", HTMLElement, form), { text: field.dataset.tooLarge ?? "" });
    } else if (file) {
      form.requestSubmit();
    }
  };
});

each("select[name=to]", HTMLSelectElement, (field) => {
  const form = required(field.form);
  field.onchange = () => {
    // What is on the page is about the last choice, so it must not be confirmed meanwhile.
    each(".saving .primary", HTMLButtonElement, (button) => (button.disabled = true));
    form.requestSubmit();
  };
});

addEventListener("pageshow", () =>
  each(".saving .primary", HTMLButtonElement, (button) => (button.disabled = false)),
);
