// A room's menu: the player's name, devices and rooms, and the way to the owner's panels.

import { closeDialog, confirm, openDialog, redrawDialog } from "./dialog.js";
import { h } from "./dom.js";
import { games } from "./games.js";
import { element } from "./lookup.js";
import { get, openLoaded, post, problemLine, submitting } from "./menu_requests.js";
import { copy } from "./parts.js";
import { data, word } from "./words.js";

const JUST_OPENED = "#new";

/** @type {Page} */
let page;
let closingRoom = false;

/** @param {Page} roomPage */
export function startMenu(roomPage) {
  page = roomPage;
  element("open-menu").onclick = openMenu;
  element("invite").onclick = openInvitation;
  if (location.hash === JUST_OPENED) {
    history.replaceState(null, "", location.pathname);
    openInvitation();
  }
}

function openMenu() {
  // The panels that few players open arrive while the menu does.
  const panels = Promise.all([import("./menu_rules.js"), import("./menu_players.js")]);
  const loaded = Promise.all([get("rooms"), panels]).then(
    ([answer, [{ openRules }, { openPlayers }]]) => ({ ...answer, openRules, openPlayers }),
    () => ({ problem: word("web.menu.failed") }),
  );
  const item = (/** @type {string} */ key, /** @type {() => void} */ onclick) =>
    h("button", { onclick }, word(key));
  const asks = (/** @type {string} */ key, /** @type {string} */ command, args = "") =>
    item(key, () => {
      closeDialog();
      page.send({ command, args });
    });
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    h("a.button", { href }, h("bdi", text));
  const group = (/** @type {string} */ title, /** @type {Child[]} */ ...items) =>
    h("section.menu", h("h3", word(title)), items);
  const gameGroup = (/** @type {string} */ name) => {
    const items = games[name].shortcuts
      .filter(([, command]) => !page.settings.disabledCommands.includes(command))
      .map(([label, command, args]) => asks(label, command, args));
    return items.length > 0 && group(`${name}.title`, items);
  };
  openLoaded(data.title || word("web.menu"), loaded, ({ others, canOpen, dashboard, ...panel }) => [
    group(
      "web.menu.room",
      item("web.friends", openInvitation),
      item("web.rules", () => panel.openRules(openMenu)),
      data.moderator && item("web.menu.players", () => panel.openPlayers(openMenu)),
      data.moderator && asks("web.menu.audit", "audit"),
      data.moderator && data.base && item("web.rooms.close", askToClose),
      dashboard && link(dashboard, word("web.dashboard")),
    ),
    group(
      "web.menu.you",
      asks("web.menu.profile", "profile"),
      !page.settings.disabledCommands.includes("practice") && asks("practice.title", "practice"),
      Object.entries(data.menu)
        .filter(([, needs]) => needs.every((setting) => page.settings[setting]))
        .filter(([command]) => !page.settings.disabledCommands.includes(command))
        .map(([command]) => asks(`web.menu.${command}`, command)),
      item("web.rename", openRename),
      item("web.passphrase", openPassphrase),
      item("web.device", openDevice),
      item("web.menu.language", () => openLanguages(panel.languages)),
      !data.base && asks("web.menu.link", "link"),
      asks("web.menu.history", "history", page.settings.chips ? "" : "rounds"),
    ),
    data.games.filter((name) => page.settings[name]).map(gameGroup),
    (canOpen || others.length > 0) &&
      group(
        "web.menu.rooms",
        others.map((/** @type {Untyped} */ { path, title }) =>
          link(path, title || word("web.rooms.first")),
        ),
        canOpen && item("web.rooms.open", openNewRoom),
      ),
  ]);
}

/**
 * A panel with one text field. `send` resolves to the server's answer.
 * @param {Record<string, string>} options
 * @param {(text: string) => Promise<Untyped>} send
 */
function openField({ title, help, label, value, yes }, send) {
  /** @type {string | undefined} */
  let problem;
  const onsubmit = submitting(async ({ field }) => ({ problem } = await send(field.value)));
  const field = { id: "field", value, maxlength: data.longestName, required: "", autofocus: "" };
  const form = () =>
    h(
      "form.single",
      { onsubmit },
      h("p", word(help)),
      h("label", { for: "field" }, word(label)),
      h("input", { ...field, autocomplete: "off" }),
      h("button.primary", word(yes)),
      problemLine(problem),
    );
  openDialog(word(title), form, openMenu);
}

function openRename() {
  const words = { title: "web.rename", help: "web.rename.help", label: "web.rename.label" };
  openField({ ...words, value: page.account.name, yes: "web.menu.save" }, async (name) => {
    const answer = await post("name", { name });
    if (!answer.problem) closeDialog();
    return answer;
  });
}

/** @param {Record<string, string>} names */
function openLanguages(names) {
  const choice = (/** @type {[string, string]} */ [lang, name]) => {
    const isCurrent = lang === document.documentElement.lang;
    const facts = { href: `?language=${lang}`, lang, "aria-current": isCurrent };
    return h(isCurrent ? "a.button.primary" : "a.button", facts, name);
  };
  const choices = () => [
    h("section.menu", Object.entries(names).map(choice)),
    h("a.button.minor", { href: "?language=" }, word("web.menu.language.browser")),
  ];
  openDialog(word("web.menu.language"), choices, openMenu);
}

export function openPassphrase() {
  import("./menu_passphrase.js").then(
    ({ openPanel }) => openPanel(page.account.name, openMenu),
    () => openDialog(word("web.passphrase"), () => problemLine(word("web.menu.failed")), openMenu),
  );
}

function openNewRoom() {
  const words = { title: "web.rooms.open", help: "web.rooms.help", label: "web.rooms.title" };
  const value = word("web.rooms.suggested", page.account).slice(0, data.longestName);
  openField({ ...words, value, yes: "web.rooms.create" }, async (title) => {
    const answer = await post("open", { title });
    if (answer.problem) return answer;
    location.assign(answer.path + JUST_OPENED);
    // The form stays busy while the page leaves, so that it opens no second room.
    return new Promise(() => addEventListener("pageshow", closeDialog, { once: true }));
  });
}

export function openInvitation() {
  const question = { text: word("web.invitation.confirm"), yes: word("web.invitation.replace") };
  const replace = async () => {
    const answer = await post("invitation");
    showInvitation(answer.problem ? answer : get("invitation"));
  };
  const askToReplace = () => confirm({ ...question, back: openInvitation }, replace);
  function showInvitation(/** @type {Untyped | Promise<Untyped>} */ asked) {
    const share = sharing("web.invitation.link");
    const content = (/** @type {Untyped} */ answer) => [
      answer.private && answer.choice
        ? [
            h("p", word("web.invitation.closed")),
            h("a.button.primary", { href: answer.choice }, word("web.invitation.choose")),
          ]
        : [h("p", word("web.invitation.help")), share(answer)],
      data.moderator && h("button.minor", { onclick: askToReplace }, question.yes),
    ];
    openLoaded(word("web.invitation"), asked, content, openMenu);
  }
  showInvitation(get("invitation"));
}

function openDevice() {
  const share = sharing("web.device.link");
  const content = (/** @type {Untyped} */ answer) => [
    h("p", word("web.device.help", answer)),
    share(answer),
  ];
  openLoaded(word("web.device"), post("device"), content, openMenu);
}

/**
 * Draws a link as a QR code and as text, with the buttons that pass it on.
 * @param {string} label
 */
function sharing(label) {
  let isCopied = false;
  return (/** @type {Untyped} */ { link, code, private: isPrivate }) => {
    const copyLink = async () => {
      isCopied = await copy(link);
      redrawDialog();
    };
    // A share that the player calls off rejects.
    const share = () => navigator.share({ url: link }).catch(() => {});
    const onfocus = (/** @type {EventOn<HTMLInputElement>} */ { target }) => target.select();
    return h(
      "div.sharing",
      h("img", { src: code, alt: word("web.link.code") }),
      h("input", { value: link, readonly: "", "aria-label": word(label), onfocus }),
      h(
        "div.answers",
        h(
          "button.primary",
          { onclick: copyLink },
          word(isCopied ? "web.link.copied" : "web.link.copy"),
        ),
        "share" in navigator && h("button", { onclick: share }, word("web.link.share")),
      ),
      isPrivate && h("p.small", word("web.link.private")),
    );
  };
}

function askToClose() {
  const question = { text: word("web.rooms.closeConfirm"), yes: word("web.rooms.close") };
  confirm({ ...question, back: openMenu }, async () => {
    closingRoom = true;
    const { problem } = await post("close");
    if (!problem) return leaveRoom();
    closingRoom = false;
    openDialog(question.yes, () => problemLine(problem), openMenu);
  });
}

/** Whoever closed the room goes home. For the others, its address says why they are out. */
export function leaveRoom() {
  if (closingRoom) location.assign("/");
  else location.reload();
}
