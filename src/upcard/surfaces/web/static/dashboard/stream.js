// The overlay's page: shows each change in the preview as it is made, and then saves it.

import { element, find, findAll, required } from "/static/lookup.js";

const COLORS = ["felt", "back", "accent"];
const BUSY_MS = 100;

const form = find("#look", HTMLFormElement);
const logoForm = find("#logo", HTMLFormElement);
const logoFile = find("#logo-file", HTMLInputElement);
const samples = find("#sample", HTMLFormElement);
const preview = find("#preview", HTMLIFrameElement);
/** @type {Frames.Look} */
const saved = JSON.parse(element("saved-look").textContent);

/** @param {string} name */
const field = (name) => find(`[name="${name}"]`, HTMLInputElement, form);

/** @param {boolean} [aloud] */
function show(aloud = false) {
  /** @type {Untyped} */
  const chosen = Object.fromEntries(new FormData(form));
  const parts = Object.keys(saved.parts).map((part) => [
    part,
    { spot: chosen[`${part}.spot`], size: Number(chosen[`${part}.size`]) },
  ]);
  const look = {
    ...chosen,
    logo: saved.logo,
    backdrop: "backdrop" in chosen,
    volume: aloud ? Number(chosen.volume) : 0,
    parts: Object.fromEntries(parts),
  };
  const sample = new FormData(samples).get("sample");
  preview.contentWindow?.postMessage({ look, sample, aloud }, location.origin);
}

let waiting = 0;

/** A form that is being sent ignores another try, so a later change waits for it. */
function save() {
  clearTimeout(waiting);
  waiting = form.ariaBusy ? setTimeout(save, BUSY_MS) : 0;
  if (!waiting) form.requestSubmit();
}

form.addEventListener("input", ({ target }) => {
  const { name, dataset } = /** @type {HTMLInputElement} */ (target);
  if (name === "theme") for (const color of COLORS) field(color).value = required(dataset[color]);
  const sample = { backdrop: "break", countdown: "break", moment: "natural" }[name.split(".")[0]];
  if (sample) find(`[value="${sample}"]`, HTMLInputElement, samples).checked = true;
  show();
});
form.addEventListener("change", ({ target }) => {
  if (target === field("volume")) show(true);
  save();
});
form.addEventListener("saved", ({ detail }) => {
  if (waiting || (field("felt").value === detail.felt && field("accent").value === detail.accent)) {
    return;
  }
  field("felt").value = detail.felt;
  field("accent").value = detail.accent;
  show();
});

logoFile.addEventListener("change", () => logoForm.requestSubmit());
logoForm.addEventListener("saved", ({ detail }) => {
  saved.logo = detail.logo;
  logoFile.value = "";
  element("remove-logo").hidden = !saved.logo;
  show();
});

samples.addEventListener("change", ({ target }) => {
  show(/** @type {HTMLInputElement} */ (target).name === "sample");
});
// Either page may be ready first.
addEventListener("message", ({ source }) => source === preview.contentWindow && show());
show();

for (const source of findAll("#source", HTMLSelectElement)) {
  /** @param {string} link */
  const withPart = (link) => {
    const address = new URL(link);
    if (source.value) address.searchParams.set("show", source.value);
    else address.searchParams.delete("show");
    return address.href;
  };
  source.addEventListener("change", () => {
    for (const link of findAll(".overlay-link a", HTMLAnchorElement))
      link.href = withPart(link.href);
    for (const link of findAll(".overlay-link [readonly]", HTMLInputElement)) {
      link.value = withPart(link.value);
    }
  });
}
