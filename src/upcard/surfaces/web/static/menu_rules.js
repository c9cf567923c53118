// A room's settings, which everyone can read and its moderators can change.

import { closeDialog } from "./dialog.js";
import { h } from "./dom.js";
import { get, openLoaded, post, problemLine, submitting } from "./menu_requests.js";
import { data, word } from "./words.js";

/** @param {() => void} back */
export function openRules(back) {
  // Only what was touched is sent, so that another moderator's changes are not undone.
  /** @type {Record<string, string>} */
  const changes = {};
  /** @type {string | undefined} */
  let problem;
  const oninput = (/** @type {EventOn<HTMLInputElement>} */ { target }) => {
    const switched = target.checked ? "on" : "off";
    changes[target.name] = target.type === "checkbox" ? switched : target.value;
  };
  const onsubmit = submitting(async () => {
    ({ problem } = await post("rules", changes));
    if (!problem) closeDialog();
  });
  const group = (/** @type {Untyped} */ { title, settings }) =>
    h("fieldset", { disabled: data.moderator ? null : "" }, h("legend", title), settings.map(row));
  const content = (/** @type {Untyped} */ { groups }) =>
    h(
      "form.rules",
      { oninput, onsubmit },
      h("p.small", { tabindex: 0 }, word(data.moderator ? "web.rules.when" : "web.rules.readOnly")),
      groups.map(group),
      data.moderator &&
        h("footer", problemLine(problem), h("button.primary", word("web.menu.save"))),
    );
  openLoaded(word("web.rules"), get("rules"), content, back);
}

/** @param {Untyped} setting */
function row(setting) {
  const id = `rule-${setting.name}`;
  return h(
    "div.rule",
    h("label", { for: id }, setting.label),
    field(setting, { id, name: setting.name, "aria-describedby": `${id}-help` }),
    h("small", { id: `${id}-help` }, setting.help),
  );
}

/**
 * @param {Untyped} fields
 * @param {Props} props
 */
function field({ kind, value, choices }, props) {
  if (kind === "switch")
    return h("input", { ...props, type: "checkbox", checked: value ? "" : null });
  if (kind !== "choice") {
    return h("input", { ...props, value, inputmode: kind === "number" ? "numeric" : null });
  }
  const option = (/** @type {[string, string]} */ [choice, label]) =>
    h("option", { value: choice, selected: choice === value ? "" : null }, label);
  return h("select", props, Object.entries(choices).map(option));
}
