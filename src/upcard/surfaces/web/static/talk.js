// A room's log of talk and play, and the fields for talk and for commands.

import { now } from "./connection.js";
import { h, render } from "./dom.js";
import { element, find, required } from "./lookup.js";
import { hueOf } from "./parts.js";
import { data, word } from "./words.js";

const KEPT_LINES = 200;
const TALK_KEPT_MS = 60 * 60_000;
/** @typedef {{ kind: string, text: string } & Partial<Frames.TalkLine> & { key?: number | string }} Entry */

const REACTIONS = {
  "👏": "bravo",
  "😂": "laugh",
  "😮": "wow",
  "😭": "cry",
  "🔥": "fire",
  "🍀": "luck",
};

/** @param {string} text */
const isReaction = (text) => Object.hasOwn(REACTIONS, text);
const sayField = find("#say", HTMLInputElement);
const log = element("log");
/** @type {Entry[]} */
let entries = [];
let heardUpTo = 0;
let count = 0;

/** Each player's latest reaction, by their id. */
export const reactions = new Map();

/**
 * Adds to the log. `lines` are the channel's events and `talk` is what players said. Either may
 * be known already.
 * @param {{ type?: string, lines?: Frames.LogLine[], talk?: Frames.TalkLine[], erased?: string }} options
 */
export function hear({ type, lines = [], talk = [], erased }) {
  const events = lines.filter((line) => line.sequence > heardUpTo);
  heardUpTo = events.at(-1)?.sequence ?? heardUpTo;
  const said = talk.filter((line) => !entries.some((entry) => entry.id === line.id));
  if (!events.length && !said.length && !erased) return;
  for (const { player, text } of type === "history" ? [] : said) {
    if (isReaction(text)) reactions.set(player, { text, at: Date.now() });
  }
  if (erased) entries = entries.filter((entry) => entry.player !== erased);
  const fresh = [
    ...events.filter((line) => !line.aside).map((line) => ({ ...line, kind: "public" })),
    ...said.map((line) => ({ ...line, sequence: line.after + 0.5, kind: "spoken-by" })),
  ];
  add(fresh.sort((a, b) => a.sequence - b.sequence));
}

/**
 * Adds a line that only this player sees.
 * @param {string} text
 * @param {string} kind
 */
export function note(text, kind) {
  add([{ text, kind, player: data.me }]);
}

/** @param {Entry[]} fresh */
function add(fresh) {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  entries = [...entries, ...fresh.map((entry) => ({ ...entry, key: ++count }))]
    .filter((entry) => !entry.at || now() - entry.at <= TALK_KEPT_MS)
    .slice(-KEPT_LINES);
  render(log, entries.map(line));
  if (atEnd || fresh.some((entry) => entry.player === data.me)) log.scrollTop = log.scrollHeight;
  drawLatest();
}

/** @param {Entry} entry */
function line({ key, kind, player, name, text }) {
  const speaker = name && player && [h("bdi", { vars: { hue: hueOf(player) } }, name), " "];
  return h(
    `p.${kind}`,
    { key, class: { reacted: isReaction(text) } },
    speaker,
    h("span", { dir: "auto" }, text),
  );
}

/** Where the log is below the table, its last line of talk stays in view. */
function drawLatest() {
  const latest = entries.findLast((entry) => entry.name);
  render(
    element("latest-talk"),
    latest ? line(latest) : h("p", word("web.talk.invitation")),
    h("span", { "aria-hidden": true }, "▾"),
  );
}

/** @param {Record<"command" | "say", (text: string) => Promise<Answer | null>>} options */
export function start({ command, say }) {
  const toTable = () => scrollTo({ top: 0 });
  onLine(find("#command", HTMLInputElement), async (text) => {
    toTable();
    await command(text);
  });
  onLine(sayField, async (text) => {
    const answer = await say(text);
    // What was too fast or too long is handed back, so that nobody types it twice.
    if (answer?.refused && !sayField.value) sayField.value = text;
  });
  const button = (/** @type {string[]} */ [sign, name]) =>
    h("button", { "aria-label": word(`web.reaction.${name}`), onclick: () => say(sign) }, sign);
  render(element("reactions"), Object.entries(REACTIONS).map(button));
  element("latest-talk").onclick = () => element("talk").scrollIntoView({ block: "end" });
  element("to-table").onclick = toTable;
  drawLatest();
}

/**
 * @param {HTMLInputElement} field
 * @param {(text: string) => void} take
 */
function onLine(field, take) {
  let last = "";
  required(field.form).onsubmit = (event) => {
    event.preventDefault();
    if (!field.value.trim()) return;
    take((last = field.value));
    field.value = "";
  };
  field.onkeydown = ({ key }) => {
    if (key === "ArrowUp" && !field.value) field.value = last;
    if (key === "Escape") element("controls").focus();
  };
  field.disabled = false;
}

// The log gives way when other hands appear above it.
new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
