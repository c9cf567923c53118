// The room: keeps what the server last said, and draws it.

import { connect, now } from "./connection.js";
import { h, render } from "./dom.js";
import { games, scene } from "./games.js";
import { Orders } from "./orders.js";
import { avatar, commandButton } from "./parts.js";
import { closeSheet, isLong, openSheet } from "./sheet.js";
import { featured, isMine, isMyTurn, stage } from "./stage.js";
import * as talk from "./talk.js";
import { counted, data, number, speakAs, word } from "./words.js";

const NOTE_MS = 8000;
const OTHER_HANDS = 2;
const OTHER_RESULT_MS = 20_000;

const element = (id) => document.getElementById(id);
const page = { me: data.me, settings: {}, note: null, send, putAway, redraw: draw };
let view = null;
let game = data.games[0];
// A reply with a scene, such as the puzzle: this player's alone, and kept through a reload.
let solo = JSON.parse(sessionStorage.getItem(data.me));

const orders = new Orders(
  connect("/socket", { state, answer, view: takeView, history: ({ lines }) => talk.hear(lines) }),
);
talk.onCommand(send);
setInterval(draw, 500);

function send(order) {
  page.note = null;
  closeSheet();
  orders.give(order);
}

function state(name) {
  if (name === "unknown") return location.reload();
  render(element("connection"), name !== "open" && word(`web.${name}`));
  if (name === "open" && !orders.resend()) note({ text: word("web.unanswered") }, true);
}

function takeView(frame) {
  speakAs(frame.speech);
  const known = new Set(view?.tables.map((table) => table.id));
  const opened = frame.tables.filter((table) => !table.closed && !known.has(table.id));
  const shared = opened.findLast((table) => table.shared);
  // The page opens where the player was, and later follows a new table only if nothing else is on.
  const next = view
    ? shared
    : (opened.findLast(isMyTurn) ?? solo ?? opened.findLast(isMine) ?? shared);
  const busy = view && (solo?.game === game || featured(tablesOf(game))?.closed === false);
  if (next && !busy) game = next.game;
  view = frame;
  page.settings = frame.settings;
  talk.hear(frame.lines);
  draw();
}

function answer({ id, refused, replies, games: touched }) {
  orders.answered(id);
  if (touched.length) game = touched[0];
  if (solo && touched.includes(solo.game)) keepSolo(null);
  const long = [];
  for (const reply of replies) {
    if (reply.screen?.scene) {
      // Picking a card brings the opening words again, which need not be read out again.
      if (reply.key !== solo?.opening) talk.say(reply.text, "spoken");
      keepSolo({ ...reply.screen, key: reply.key, opening: solo?.opening ?? reply.key });
      game = solo.game;
    } else if (isLong(reply)) long.push(reply);
    else note(reply, refused);
  }
  if (long.length) openSheet(long, page);
  draw();
}

function note({ key, text }, refused) {
  page.note = { key, text, refused, at: Date.now() };
  talk.say(text, "own");
}

function keepSolo(screen) {
  solo = screen;
  sessionStorage.setItem(data.me, JSON.stringify(solo));
}

function putAway() {
  keepSolo(null);
  draw();
}

function tablesOf(name) {
  return view.tables.filter((table) => table.game === name);
}

function draw() {
  if (!view) return;
  if (Date.now() - page.note?.at > NOTE_MS) page.note = null;
  const offered = data.games.filter(
    (name) => page.settings[name] || tablesOf(name).some((table) => !table.closed),
  );
  if (!offered.includes(game)) game = offered[0] ?? game;
  const screen = solo?.game === game ? solo : featured(tablesOf(game));
  const focused = element("stage").contains(document.activeElement);

  render(element("games"), offered.map(tab));
  render(element("stage"), stage(game, screen, page));
  render(element("others"), otherHands(screen));
  render(element("present"), view.present.sort((a, b) => a.name.localeCompare(b.name)).map(person));
  render(element("purse"), wealth(view.present.find((each) => each.player === data.me)));
  render(element("shortcuts"), shortcuts());
  document.title = view.tables.some(isMyTurn) ? `${word("web.yourTurn")} · upcard` : "upcard";
  // The pressed button has gone. The next Tab should reach those that took its place.
  if (focused && !element("stage").contains(document.activeElement)) {
    element("stage").querySelector(".controls").focus({ preventScroll: true });
  }
}

function tab(name) {
  const open = tablesOf(name).filter((table) => table.shared && !table.closed);
  const news = tablesOf(name).some(isMyTurn) ? "web.yourTurn" : open.length && "web.live";
  const onclick = () => {
    game = name;
    page.note = null;
    closeSheet();
    draw();
  };
  return h(
    "button",
    { key: name, "aria-pressed": name === game, onclick },
    word(`${name}.title`),
    name !== game && news ? h("span.news", word(news)) : null,
  );
}

function otherHands(onStage) {
  return view.tables
    .filter((table) => !table.shared && table !== onStage && !isMine(table))
    .filter((table) => !table.closed || now() - table.updated < OTHER_RESULT_MS)
    .slice(-OTHER_HANDS)
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((table) => h("div", { key: table.id }, scene(table, { compact: true })));
}

function person(account) {
  const { player, name } = account;
  return h(
    "li",
    { key: player },
    avatar(player, name),
    h("bdi", name),
    h("span.wealth", wealth(account)),
  );
}

function wealth(account) {
  if (!account) return "";
  if (!page.settings.chips) return counted("amount.points", account.win_points ?? 0);
  return word("amount.chips", { amount: number(account.chips ?? page.settings.startingChips) });
}

function shortcuts() {
  const { chips, dailyChips, disabledCommands } = page.settings;
  const general = [
    chips && dailyChips && ["web.daily", "daily"],
    ["web.ranking", "ranking"],
    ["web.help", "help"],
  ];
  return [...games[game].shortcuts, ...general]
    .filter((shortcut) => shortcut && !disabledCommands.includes(shortcut[1]))
    .map(([label, command]) => commandButton(page, word(label), command));
}
