// Choosing a file, or where it goes, is enough to go on.

import { each, tell } from "/pages/forms.js";

each("input[type=file]", (field) => {
  // So that the same file, mended, can be chosen again.
  field.onclick = () => (field.value = "");
  field.onchange = () => {
    if (field.files[0]?.size > Number(field.dataset.maxBytes)) {
      tell(field.form.querySelector("output"), { text: field.dataset.tooLarge });
    } else if (field.files.length) {
      field.form.requestSubmit();
    }
  };
});

each("select[name=to]", (field) => {
  field.onchange = () => {
    // What is on the page is about the last choice, so it must not be confirmed meanwhile.
    each(".saving .primary", (button) => (button.disabled = true));
    field.form.requestSubmit();
  };
});

addEventListener("pageshow", () => each(".saving .primary", (button) => (button.disabled = false)));
