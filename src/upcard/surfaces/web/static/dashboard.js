// The dashboard's forms save in place, and say how it went beside their button.

const language = document.documentElement.lang;
const each = (selector, work) => document.querySelectorAll(selector).forEach(work);

async function ask(address, options) {
  try {
    const response = await fetch(address, options);
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { ok: false, text: document.querySelector("main").dataset.failed };
  }
}

function tell(element, { ok, text }) {
  element.textContent = text;
  element.classList.toggle("problem", !ok);
}

const valueOf = (field) =>
  field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value;

each("form[method=post]", (form) => {
  const kind = form.dataset.kind;
  const fields = [...form.querySelectorAll("input[name], select, textarea")];
  // Only what was changed here is sent, so a moderator's changes from chat are not undone.
  const saved = new Map(
    kind === "settings" ? fields.map((field) => [field.name, valueOf(field)]) : [],
  );
  const changed = () => fields.filter((field) => valueOf(field) !== saved.get(field.name));
  if (kind === "settings") {
    form.oninput = () => form.classList.toggle("unsaved", changed().length > 0);
    addEventListener("beforeunload", (event) => changed().length && event.preventDefault());
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
    const body = new URLSearchParams(changed().map((field) => [field.name, valueOf(field)]));
    if (event.submitter?.name) body.set(event.submitter.name, "");
    form.ariaBusy = "true";
    const answer = await ask(form.action, { method: "POST", body });
    form.ariaBusy = null;
    tell(form.querySelector("output"), answer);
    if (!answer.ok) return;

    if (kind === "settings") {
      body.forEach((value, name) => saved.set(name, value));
      form.oninput();
      showOutlook();
    } else if (kind === "message") {
      form.elements.text.value = answer.value;
      form.classList.toggle("rewritten", answer.rewritten);
      preview(form);
    } else if (kind === "balance") {
      form.closest("tr").querySelector(".number").textContent = answer.value;
      form.elements.amount.value = "";
    }
    if (answer.reload) location.reload();
  };
});

let outlooksAsked = 0;

function showOutlook() {
  each(".outlook", async (line) => {
    const mine = ++outlooksAsked;
    line.textContent = line.dataset.working;
    const answer = await ask(line.dataset.source);
    if (mine === outlooksAsked) tell(line, answer);
  });
}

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
  for (const button of form.querySelectorAll("[data-insert]")) {
    button.onclick = () => {
      const name = button.dataset.insert;
      const runsOn = /^\w/.test(text.value.slice(text.selectionEnd)) || name === "prefix";
      text.setRangeText(
        runsOn ? `\${${name}}` : `$${name}`,
        text.selectionStart,
        text.selectionEnd,
        "end",
      );
      text.focus();
      text.oninput();
    };
  }
});

each("#filter", (filter) => {
  filter.oninput = () => {
    const wanted = filter.value.trim().toLowerCase();
    each("form.message", (form) => {
      const { message, text } = form.elements;
      const words = `${message.value} ${text.labels[0].textContent} ${text.value}`;
      form.hidden = !words.toLowerCase().includes(wanted);
    });
    document.getElementById("no-match").hidden = Boolean(
      document.querySelector("form.message:not([hidden])"),
    );
  };
});

each("[data-copy]", (button) => {
  const label = button.textContent;
  const field = button.previousElementSibling;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = button.dataset.copy;
      setTimeout(() => (button.textContent = label), 2000);
    } catch {
      // Without HTTPS there is no clipboard, so the link is shown, ready to copy.
      field.type = "text";
      field.select();
    }
  };
});

each("time", (time) => {
  const style = { dateStyle: "medium", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(language, style);
});

each("[data-day]", (label) => {
  const style = { day: "numeric", month: "short", timeZone: "UTC" };
  label.textContent = new Date(label.dataset.day).toLocaleDateString(language, style);
});

showOutlook();
