// Previews a reply as it is typed, and inserts placeholders.

import { ask, each, markSaved, tell } from "/pages/forms.js";
import { find, findAll } from "/static/lookup.js";

/** @param {HTMLFormElement} form */
const fieldsIn = (form) => ({
  message: find("[name=message]", HTMLInputElement, form),
  text: find("textarea", HTMLTextAreaElement, form),
});

/** @param {HTMLFormElement} form */
async function preview(form) {
  const { message, text } = fieldsIn(form);
  const asked = text.value;
  const query = new URLSearchParams({ message: message.value, text: asked });
  const answer = await ask(`${form.dataset.preview}&${query}`);
  if (text.value === asked) tell(find(".preview", HTMLElement, form), answer);
}

each("form.message", HTMLFormElement, (form) => {
  const { text } = fieldsIn(form);
  text.oninput = () => {
    find("output", HTMLElement, form).textContent = "";
    preview(form);
  };
  form.addEventListener("saved", ({ detail }) => {
    text.value = detail.value;
    markSaved(text);
    form.classList.toggle("rewritten", detail.rewritten);
    preview(form);
  });
  for (const button of findAll("[data-insert]", HTMLElement, form)) {
    button.onclick = () => {
      const name = button.dataset.insert;
      const runsOn = /^\w/.test(text.value.slice(text.selectionEnd)) || name === "prefix";
      const placeholder = runsOn ? `\${${name}}` : `$${name}`;
      text.setRangeText(placeholder, text.selectionStart, text.selectionEnd, "end");
      text.focus();
      text.dispatchEvent(new Event("input", { bubbles: true }));
    };
  }
});
