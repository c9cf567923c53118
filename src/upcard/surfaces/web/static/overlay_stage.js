// Chooses what an overlay shows, and puts each part in its place. With nothing on, it sleeps.

import { now } from "./connection.js";
import { cuesOf, follow } from "./cues.js";
import { h, render } from "./dom.js";
import { dressOverlay } from "./look.js";
import { element, find, findAll, required } from "./lookup.js";
import { breakSign, celebration, leaderboard, panel } from "./overlay_parts.js";
import { feed, unexpired } from "./overlay_replies.js";
import { setVolume } from "./sound.js";
import { data } from "./words.js";

const RESULT_MS = 12_000;
const PRIVATE_HANDS = 3; // as in overlay_answers/chats.py
const TICK_MS = 500;
const MOMENT_MS = { natural: 3000, champion: 7000 };
const BETWEEN_NATURALS_MS = 8000; // a busy chat is dealt one every few seconds

/** The one part that this source shows, if its address has `?show=`. */
const only = find("main", HTMLElement).dataset.show;
/** @type {OverlayState} */
const state = { tables: [], replies: [], onBreak: null, leaders: null, look: null, moment: null };
let tick = 0;

addEventListener("resize", fit);
// A logo has no size until it has loaded.
document.addEventListener("load", fit, true);

/** @param {Partial<OverlayState>} changes */
export function show(changes) {
  Object.assign(state, changes);
  if (changes.look) {
    dressOverlay(changes.look);
    setVolume(changes.look.volume);
  }
  draw();
}

/** @param {Moment} next */
function celebrate(next) {
  const [at, { moment }] = [performance.now(), state];
  if (next.kind === "natural" && moment && at - moment.at < BETWEEN_NATURALS_MS) return;
  show({ moment: { ...next, at } });
}

/** @param {string} game */
const partOf = (game) => (game === "set" ? "set" : "table");

/** @param {(part: string) => boolean} shows */
function tablesOnShow(shows) {
  const current = state.tables.filter((each) => !each.closed || now() - each.updated < RESULT_MS);
  const hands = current.filter((table) => shows("hands") && !table.shared && !table.filler);
  const shared = data.games.map((game) => {
    const own = current.filter((table) => table.game === game && shows(partOf(game)));
    return (
      own.findLast((table) => table.shared && !table.closed) ??
      own.findLast((table) => table.shared) ??
      own.findLast((table) => table.filler && !table.closed)
    );
  });
  // In a fixed order, so that hands do not swap places with every card.
  return { hands: hands.slice(-PRIVATE_HANDS).sort((a, b) => a.id.localeCompare(b.id)), shared };
}

function draw() {
  const { look, leaders, onBreak, moment } = state;
  if (!look) return;
  const shows = (/** @type {string} */ part) =>
    only ? part === only : look.parts[part].spot !== "hidden";
  const { hands, shared } = tablesOnShow(shows);
  const replies = shows("hands") ? unexpired(state.replies) : [];
  const onStage = shared.filter((table) => table !== undefined);
  const tables = [...hands, ...onStage];
  const hasBackdrop = Boolean(onBreak && look.backdrop && !only);
  const hasSet = onStage.some((table) => partOf(table.game) === "set");
  const hasTop = only || look.parts.top.spot !== "usual" || (hasBackdrop && !hasSet);
  const isOn = moment && performance.now() - moment.at < MOMENT_MS[moment.kind];
  const celebrated = isOn && look.parts.moment.spot !== "hidden" && moment;

  const flags = { alone: onStage.length < 2, roomy: !hands.length && !replies.length && !hasSet };
  /** @type {(part: string, content: Child, name?: string) => Described} */
  const area = (part, content, name = part) => {
    const { spot, size } = only ? { spot: "usual", size: 100 } : look.parts[part];
    const props = { class: flags, vars: { size: size / 100 }, "data-spot": spot };
    return h(`div.area.${name}`, props, h("div.fitted", content));
  };
  const logo = (hasBackdrop || tables.length > 0) && shows("logo") && look.logo;
  const sign = hasBackdrop && shows("countdown") && onBreak;
  const before = [
    area("logo", logo && h("img", { src: logo, alt: "" })),
    area("countdown", sign && breakSign(sign)),
    area("hands", h("div", { id: "others" }, hands.map(panel), feed(replies))),
  ];
  const stage = shared.map((table, n) =>
    area(partOf(data.games[n]), table && panel(table), data.games[n]),
  );
  const top = hasTop && shows("top") && leaders ? [area("top", leaderboard(leaders))] : [];
  const isUsual = (/** @type {Described} */ each) => each.props["data-spot"] === "usual";
  render(
    element("usual"),
    before.filter(isUsual),
    h("div", { id: "stage" }, stage.filter(isUsual)),
    top.filter(isUsual),
  );
  render(
    element("placed"),
    [...before, ...stage, ...top].filter((each) => !isUsual(each)),
    area("moment", celebrated && celebration(celebrated), "celebration"),
  );
  element("backdrop").hidden = !hasBackdrop;
  fit();

  follow(
    tables.flatMap((table) => cuesOf(table, { compact: true })),
    celebrate,
  );
  clearTimeout(tick);
  if (tables.length || replies.length || celebrated || (sign && onBreak.ends))
    tick = setTimeout(draw, TICK_MS);
}

/** Shrinks whatever has outgrown its area. */
function fit() {
  const contents = findAll(".fitted", HTMLElement);
  const scales = contents.map((content) => {
    const area = required(content.parentElement);
    const across = area.clientWidth / content.offsetWidth || 1;
    const down = area.clientHeight / content.offsetHeight || 1;
    return Math.min(1, across, down);
  });
  for (const [n, content] of contents.entries()) content.style.transform = `scale(${scales[n]})`;
}
