// Previews a reply as it is typed, inserts placeholders, and filters the list.

import { ask, each, markSaved, tell } from "/pages/forms.js";

async function preview(form) {
  const { message, text } = form.elements;
  const asked = text.value;
  const query = new URLSearchParams({ message: message.value, text: asked });
  const answer = await ask(`${form.dataset.preview}&${query}`);
  if (text.value === asked) tell(form.querySelector(".preview"), answer);
}

each("form.message", (form) => {
  const { text } = form.elements;
  text.oninput = () => {
    form.querySelector("output").textContent = "";
    preview(form);
  };
  form.addEventListener("saved", ({ detail }) => {
    text.value = detail.value;
    markSaved(text);
    form.classList.toggle("rewritten", detail.rewritten);
    preview(form);
  });
  for (const button of form.querySelectorAll("[data-insert]")) {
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

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.getElementById("filter").oninput = ({ target }) => {
  const wanted = plain(target.value.trim());
  each("form.message", (form) => {
    const { message, text } = form.elements;
    const words = `${message.value} ${text.labels[0].textContent} ${text.value}`;
    form.hidden = !plain(words).includes(wanted);
  });
  document.getElementById("no-match").hidden = Boolean(
    document.querySelector("form.message:not([hidden])"),
  );
};
