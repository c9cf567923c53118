// upcard stops for a restore and starts again. This waits for it, then shows the outcome.

import { ask, each } from "/pages/forms.js";

async function waitForRestore() {
  const answer = await ask("/admin/restore");
  if (answer.finished) location.assign("/admin/downloads?restored");
  else setTimeout(waitForRestore, 500);
}

each("form[action^='/admin/restore']", HTMLFormElement, (form) =>
  form.addEventListener("saved", () => {
    each("main button", HTMLButtonElement, (button) => (button.disabled = true));
    waitForRestore();
  }),
);
