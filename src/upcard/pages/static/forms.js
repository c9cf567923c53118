// Sends the dashboard's forms, and shows each answer in its form's <output>.
//
// data-confirm       a question to ask first, on the form or on a button
// data-keep-edits    ask before leaving the page with an unsaved edit
// data-only-changes  send only the fields that were changed
// data-plain         leave it to the browser, as for a download
//
// A form that went through gets a `saved` event, whose detail is the answer.

const main = document.querySelector("main");
const LAST_ANSWER = "upcard.lastAnswer";

export const each = (selector, work) => document.querySelectorAll(selector).forEach(work);

// `settled` is false where the server may or may not have acted.
export async function ask(address, options) {
  try {
    const response = await fetch(address, options);
    const text = main.getAttribute(`data-status-${response.status}`);
    return text ? { text } : { ok: response.ok, settled: true, ...(await response.json()) };
  } catch {
    return { text: main.dataset.failed };
  }
}

export function tell(element, { ok, text }) {
  element.textContent = text;
  element.classList.toggle("problem", !ok);
}

const savedValues = new WeakMap();
const valueOf = (field) =>
  field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value;
const fieldsOf = (form) => [...form.querySelectorAll("input[name], select, textarea")];
const changesIn = (form) => fieldsOf(form).filter((f) => valueOf(f) !== savedValues.get(f));

export function markSaved(field, value = valueOf(field)) {
  savedValues.set(field, value);
}

function showEdits(form) {
  if ("keepEdits" in form.dataset) form.classList.toggle("unsaved", changesIn(form).length > 0);
}

function entriesOf(form, button) {
  if (!("onlyChanges" in form.dataset)) return [...new FormData(form, button)];
  return changesIn(form).map((field) => [field.name, valueOf(field)]);
}

// An attempt keeps its name until it is answered, so that the server acts on it once.
const unanswered = new Map();

function attemptAt(request) {
  if (!unanswered.has(request)) {
    unanswered.set(request, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
  return unanswered.get(request);
}

async function send(form, button, entries) {
  const address = new URL(
    button?.getAttribute("formaction") ?? form.getAttribute("action"),
    location,
  );
  const request = JSON.stringify([address, entries], (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  address.searchParams.set("attempt", attemptAt(request));
  address.searchParams.set("via", main.dataset.channel);
  const hasFile = entries.some(([, value]) => value instanceof File);
  const body = hasFile ? new FormData(form, button) : new URLSearchParams(entries);
  const answer = await ask(address, { method: "POST", body });
  if (answer.settled) unanswered.delete(request);
  return answer;
}

async function submit(form, button) {
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (form.ariaBusy || (question && !confirm(question))) return;
  const output = form.querySelector("output");
  const sent = fieldsOf(form).map((field) => [field, valueOf(field)]);
  form.ariaBusy = "true";
  tell(output, { ok: true, text: form.dataset.working ?? "" });
  const answer = await send(form, button, entriesOf(form, button));
  tell(output, answer);

  for (const [field, value] of sent) {
    field.ariaInvalid = answer.fields?.includes(field.name) ? "true" : null;
    if (answer.ok) markSaved(field, value);
  }
  form.querySelector("[aria-invalid]")?.focus();
  if (answer.ok) form.dispatchEvent(new CustomEvent("saved", { detail: answer, bubbles: true }));
  showEdits(form);

  if (answer.reload || answer.go) {
    sessionStorage.setItem(LAST_ANSWER, answer.text);
    if (answer.go) location.assign(answer.go);
    else location.reload();
  } else {
    form.ariaBusy = null;
  }
}

each("form[method=post]", (form) => fieldsOf(form).forEach((field) => markSaved(field)));

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[method=post]:not([data-plain])")) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  target.ariaInvalid = null;
  if (target.form) showEdits(target.form);
});

addEventListener("beforeunload", (event) => {
  if (document.querySelector("form.unsaved")) event.preventDefault();
});

// The Back button can bring a page back as it was left, in the middle of a form.
addEventListener("pageshow", () => each("form[aria-busy]", (form) => (form.ariaBusy = null)));

document.getElementById("last-answer").textContent = sessionStorage.getItem(LAST_ANSWER);
sessionStorage.removeItem(LAST_ANSWER);
