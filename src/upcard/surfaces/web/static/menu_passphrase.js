// The menu's panel in which a player takes, changes or removes their passphrase.

import { closeDialog, openDialog, redrawDialog } from "./dialog.js";
import { h } from "./dom.js";
import { post, problemLine, submitting } from "./menu_requests.js";
import { data, word } from "./words.js";

/**
 * @param {string} name
 * @param {() => void} back
 */
export function openPanel(name, back) {
  /** @type {string | undefined} */
  let problem;
  /** @type {string | undefined} */
  let outcome;
  const send = async (/** @type {string} */ path, fields = {}) => {
    ({ problem, outcome } = await post(path, fields));
    if (outcome) data.hasPassphrase = path === "passphrase";
    redrawDialog();
  };
  const onsubmit = submitting(({ field }) => send("passphrase", { passphrase: field.value }));
  const onclick = () => send("remove-passphrase");
  const form = () =>
    h(
      "form.single",
      { onsubmit },
      h("p", word(data.hasPassphrase ? "web.passphrase.has" : "web.passphrase.help")),
      // A password manager saves the name with it.
      h("input", { value: name, autocomplete: "username", hidden: "" }),
      h("label", { for: "field" }, word("web.passphrase.new")),
      h("input", {
        id: "field",
        type: "password",
        autocomplete: "new-password",
        required: "",
        autofocus: "",
      }),
      h("button.primary", word("web.menu.save")),
      problemLine(problem),
      data.hasPassphrase &&
        h("button.minor", { type: "button", onclick }, word("web.passphrase.remove")),
    );
  const done = () => [
    h("p", { role: "status" }, outcome),
    h("button.primary", { onclick: closeDialog }, word("web.passphrase.done")),
  ];
  openDialog(word("web.passphrase"), () => (outcome ? done() : form()), back);
}
