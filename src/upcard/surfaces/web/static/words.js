// The page's share of the locale files, said as the community says it.

import { element } from "./lookup.js";

/** @type {PageData} */
export const data = JSON.parse(element("data").textContent);

const language = document.documentElement.lang;
/** @type {Partial<Frames.Speech>} */
let speech = {};

/** @param {Frames.Speech} latest */
export function speakAs(latest) {
  speech = latest;
  if (speech.language !== language) location.reload();
}

/**
 * Returns the locale line with this key, with its placeholders filled in.
 * @param {string} key
 * @param {object} values
 */
export function word(key, values = {}) {
  /** @type {Untyped} */
  const known = { ...speech, ...values };
  const fill = (
    /** @type {unknown} */ _,
    /** @type {string} */ braced,
    /** @type {string} */ bare,
  ) => known[braced ?? bare] ?? "";
  return (data.words[key] ?? key).replace(/\$(?:\{(\w+)\}|(\w+))/g, fill);
}

/**
 * Returns a command line with the word that is advised, as `text/command_forms.py` chooses it.
 * @param {string} command
 */
export const commandWord = (command) =>
  command.replace(/^\w+/, (name) => data.words[`commandWord.${name}`]?.split(" ")[0] ?? name);

// Intl would take the browser's own language in place of one that it does not know.
const spoken = [language, "en"];
const plurals = new Intl.PluralRules([data.words["language.plurals"] ?? language, "en"]);

/**
 * Returns a counted line in the form that its language needs, as `text/plurals.py` chooses it.
 * @param {string} key
 * @param {number} count
 */
export function counted(key, count) {
  const form = plurals.select(count).replace("one", "alsoOne");
  const found = count === 1 ? "one" : `${key}.${form}` in data.words ? form : "other";
  return word(`${key}.${found}`, { count: number(count) });
}

// Spanish would otherwise write 1000 here, beside the 1.000 of a reply.
const plain = new Intl.NumberFormat(spoken, { useGrouping: true });
const compact = new Intl.NumberFormat(spoken, { notation: "compact", maximumFractionDigits: 1 });

/** @param {number} value */
export function number(value) {
  return plain.format(value).replace("-", "−");
}

/**
 * Writes a number short enough for a badge.
 * @param {number} value
 * @param {number} exactBelow
 */
export function brief(value, exactBelow = 100_000) {
  return Math.abs(value) < exactBelow ? number(value) : compact.format(value).replace("-", "−");
}

/** @param {number} seconds */
export function duration(seconds) {
  const parts = { minutes: Math.floor(seconds / 60), seconds: seconds % 60 };
  if (!parts.minutes) return word("time.seconds", parts);
  return word(parts.seconds ? "time.minutes" : "time.wholeMinutes", parts);
}
