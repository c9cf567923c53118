// A room: keeps what the server last said, sends what the player does, and has both drawn.

import { connect, now } from "./connection.js";
import { closeDialog, confirm, openDialog, redrawDialog } from "./dialog.js";
import { h, render } from "./dom.js";
import { dressTable } from "./look.js";
import { element, required } from "./lookup.js";
import "./keyboard.js";
import { leaveRoom, openInvitation, startMenu } from "./menu.js";
import { Orders } from "./orders.js";
import { drawOffer } from "./passphrase_offer.js";
import { followPlay } from "./phone.js";
import { holdButtons, showTaken } from "./presses.js";
import { sound } from "./room_sound.js";
import { closeSheet, isLong, openSheet } from "./sheet.js";
import { drawSide } from "./side.js";
import { drawStage, featured, isMine, isMyTurn, leaveResult, ownCountdown } from "./stage.js";
import * as talk from "./talk.js";
import { data, speakAs, word } from "./words.js";

const NOTE_MS = 8000;
const INPUTS_KEPT = 200;
const BETWEEN_HANDS_MS = 60_000;
const JUST_PICKED_MS = 5000;

/** @param {string} name */
const recall = (name) => JSON.parse(localStorage.getItem(`${data.account} ${name}`) ?? "null");
/**
 * @param {string} name
 * @param {unknown} value
 */
const remember = (name, value) =>
  localStorage.setItem(`${data.account} ${name}`, JSON.stringify(value));

/**
 * What a game's view is given. docs/development/pages.md lists it.
 * @type {Page}
 */
const page = {
  me: data.me,
  moderator: data.moderator,
  settings: /** @type {Settings} */ ({}), // nothing is drawn before the first view fills these in
  account: /** @type {Frames.Account} */ ({}),
  tables: [],
  note: null,
  reactions: talk.reactions,
  send,
  ask: async (order) => (await orders.give(order))?.replies ?? [],
  confirm,
  openDialog,
  closeDialog,
  recall,
  remember,
  putAway,
  goToShared: () => leaveResult(page),
  invite: openInvitation,
  redraw: draw,
};
/** @type {RoomView | null} */
let view = null;
/** @type {{ sequence: number, done: (value?: unknown) => void }[]} */
let awaited = [];
let isFirstView = true; // of this connection
let game = data.games[0];
let tabPickedAt = -Infinity;
// A reply with a scene, such as the puzzle: this player's alone, and kept through a reload.
/** @type {TableOrReply | null} */
let solo = JSON.parse(sessionStorage.getItem(data.account) ?? "null");

/** @type {Orders} */
const orders = new Orders(
  connect(`${data.base}/socket${data.ownLanguage ? `?language=${data.ownLanguage}` : ""}`, {
    state,
    view: takeView,
    look: dressTable,
    answer: (frame) => orders.answered(frame),
    history: talk.hear,
    talk(frame) {
      talk.hear({ talk: frame.lines, erased: frame.erased });
      draw();
    },
  }),
);
talk.start({ command: (text) => send({ text }, { quick: true }), say });
startMenu(page);
setInterval(draw, 500);
addEventListener("resize", draw);

/**
 * @param {Order} order
 * @param {{ quick?: boolean, keepSheet?: boolean }} options
 */
async function send(order, { quick, keepSheet } = {}) {
  page.note = null;
  if (!keepSheet) closeSheet();
  const answered = orders.give(order);
  const shown = answered.then(tableShown);
  showTaken(shown);
  if (!quick) holdButtons(element("controls"), shown);
  return showWhen(answered);
}

/**
 * Resolves once the table that an answer changed is drawn. An answer can overtake its table,
 * whose old buttons would be refused as stale.
 * @param {Answer | null} answer
 */
function tableShown(answer) {
  if (!answer || answer.sequence <= (view?.sequence ?? 0)) return;
  return new Promise((done) => awaited.push({ sequence: answer.sequence, done }));
}

/**
 * Frees the buttons that waited for a view this new. Call it after drawing each view.
 * @param {number} shown
 */
function release(shown) {
  for (const { sequence, done } of awaited) if (sequence <= shown) done();
  awaited = awaited.filter(({ sequence }) => sequence > shown);
}

/**
 * Sends a line of talk, which the server takes as a command if it has the prefix.
 * @param {string} text
 */
async function say(text) {
  return showWhen(orders.give({ talk: text }));
}

/**
 * An answer brings up its game, unless the player has picked a tab while waiting for it.
 * @param {Promise<Answer | null>} answered
 */
async function showWhen(answered) {
  const picked = tabPickedAt;
  const answer = await answered;
  return show(answer, picked === tabPickedAt ? choose : () => {});
}

/** @param {ConnectionState} name */
function state(name) {
  if (name === "unknown") return leaveRoom();
  render(element("connection"), name !== "open" && word(`web.${name}`));
  if (name === "open") orders.resend();
  else isFirstView = true;
}

/** @param {RoomView} frame */
function takeView(frame) {
  speakAs(frame.speech);
  data.me = page.me = frame.me; // linking accounts changes it
  game = view ? gameAfter(frame) : firstGame(frame);
  view = frame;
  page.settings = frame.settings;
  page.account = required(frame.present.find((each) => each.player === data.me));
  talk.hear(frame);
  draw();
  // After a restore, the log may never again be as long as it was.
  release(isFirstView ? Infinity : frame.sequence);
  isFirstView = false;
}

/** @param {RoomView} roomView */
function firstGame({ tables }) {
  const open = tables.filter((table) => !table.closed);
  const chosen = open.findLast(isMyTurn)?.game ?? recall("game");
  return chosen ?? (open.findLast(isMine) ?? open.findLast((table) => table.shared))?.game ?? game;
}

/**
 * The page follows a new shared table only if its player is doing nothing else.
 * @param {RoomView} roomView
 */
function gameAfter({ tables }) {
  const known = new Set(view?.tables.map((table) => table.id));
  const opened = tables.findLast((table) => table.shared && !table.closed && !known.has(table.id));
  const shown = featured(tablesOf(game));
  const justPlayed = shown && isMine(shown) && now() - shown.updated < BETWEEN_HANDS_MS;
  const justPicked = performance.now() - tabPickedAt < JUST_PICKED_MS;
  const isBusy = solo?.game === game || shown?.closed === false || justPlayed || justPicked;
  return opened && !isBusy ? opened.game : game;
}

/**
 * @param {Answer | null} answer
 * @param {(game: string) => void} bringUp
 */
function show(answer, bringUp) {
  if (!answer) note({ text: word("web.unanswered") }, true);
  const { refused, replies = [], games: touched = [] } = answer ?? {};
  if (touched.length) {
    bringUp(touched[0]);
    // A receipt is checked against what this page really sent.
    const inputs = `inputs ${touched[0]}`;
    remember(inputs, [...(recall(inputs) ?? []), answer?.input].slice(-INPUTS_KEPT));
  }
  if (solo && touched.includes(solo.game)) saveSolo(null);
  const long = [];
  for (const reply of replies) {
    if (reply.screen?.scene && !reply.screen.page) {
      // Picking a card brings the opening words again, which need not be read out again.
      if (reply.key !== solo?.opening) talk.note(reply.text, "spoken");
      saveSolo({ ...reply.screen, key: reply.key, opening: solo?.opening ?? reply.key });
      bringUp(reply.screen.game);
    } else if (!reply.screen?.marks.length && isLong(reply)) long.push(reply);
    else note(reply, refused, touched.length > 0);
  }
  if (long.length) openSheet(long, page);
  draw();
  return answer;
}

/**
 * @param {Partial<Reply> & { text: string }} options
 * @param {boolean} [refused]
 * @param {boolean} [isAboutMove]
 */
function note({ key, text, screen }, refused, isAboutMove) {
  // Advice lasts as long as the decision that it is about.
  const turn = !refused && !isAboutMove && ownTurn();
  page.note = { key, text, refused, marks: screen?.marks ?? [], turn, at: Date.now() };
  talk.note(text, "own");
}

const ownTurn = () => view && tablesOf(game).map(ownCountdown).find(Boolean)?.ends;

/** @param {string} name */
function choose(name) {
  remember("game", (game = name));
}

/** @param {TableOrReply | null} screen */
function saveSolo(screen) {
  solo = screen;
  sessionStorage.setItem(data.account, JSON.stringify(solo));
}

function putAway() {
  saveSolo(null);
  draw();
}

/** @param {string} name */
function tablesOf(name) {
  return view?.tables.filter((table) => table.game === name) ?? [];
}

function draw() {
  if (!view) return;
  const { turn, at = 0 } = page.note ?? {};
  if (turn ? turn !== ownTurn() : Date.now() - at > NOTE_MS) page.note = null;
  const offered = data.games.filter(
    (name) => page.settings[name] || tablesOf(name).some((table) => !table.closed),
  );
  if (!offered.includes(game)) game = offered[0] ?? game;
  page.tables = tablesOf(game);

  render(element("games"), offered.map(tab));
  const table = solo?.game === game ? undefined : featured(page.tables);
  drawStage(game, solo?.game === game ? solo : table, page);
  sound(table, view.tables, page);
  drawSide(game, view, page);
  drawOffer(view.tables, page);
  redrawDialog();
  const myTurn = view.tables.some(isMyTurn);
  followPlay({ myTurn, playing: view.tables.some((table) => !table.closed && isMine(table)) });
  const turnNews = myTurn && word("web.yourTurn");
  document.title = [turnNews, data.title, "upcard"].filter(Boolean).join(" · ");
}

/** @param {string} name */
function tab(name) {
  const isLive = tablesOf(name).some((table) => table.shared && !table.closed);
  const news = tablesOf(name).some(isMyTurn) ? "web.yourTurn" : isLive && "web.live";
  const onclick = () => {
    choose(name);
    tabPickedAt = performance.now();
    page.note = null;
    closeSheet();
    draw();
  };
  return h(
    "button",
    { key: name, "aria-pressed": name === game, onclick },
    word(`${name}.title`),
    name !== game && news && h("span.news", word(news)),
  );
}
