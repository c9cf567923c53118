// The owner's list of a room's players, from which one can be put out.

import { confirm, redrawDialog } from "./dialog.js";
import { h } from "./dom.js";
import { get, openLoaded, post, problemLine } from "./menu_requests.js";
import { avatar } from "./parts.js";
import { word } from "./words.js";

/**
 * @param {() => void} back
 * @param {{ problem?: string, done?: string | false }} options
 */
export function openPlayers(back, { problem, done } = {}) {
  /** @type {Untyped | null} */
  let found = null;

  async function search(/** @type {EventOn<HTMLInputElement>} */ { target }) {
    const asked = target.value;
    const answer = await get(`players?${new URLSearchParams({ search: asked })}`);
    if (target.value === asked && !answer.problem) found = answer;
    redrawDialog();
  }

  function askToPutOut(
    /** @type {{ player: string, name: string, stays: boolean }} */ { player, name },
  ) {
    const question = {
      text: word("web.players.confirm", { name }),
      yes: word("web.players.putOut"),
    };
    confirm({ ...question, back: () => openPlayers(back) }, async () => {
      const { problem } = await post("put-out", { player });
      openPlayers(back, { problem, done: !problem && word("web.players.done", { name }) });
    });
  }

  const row = (/** @type {{ player: string, name: string, stays: boolean }} */ each) =>
    h(
      "li",
      { key: each.player },
      avatar(each.player, each.name),
      h("bdi", each.name),
      !each.stays &&
        h(
          "button",
          { "aria-label": word("web.players.putOutName", each), onclick: () => askToPutOut(each) },
          word("web.players.putOut"),
        ),
    );
  const label = word("web.players.find");
  const content = (/** @type {Untyped} */ { players, more }) => [
    problemLine(problem),
    done && h("p.done", { role: "alert" }, done),
    more &&
      h("input", { type: "search", "aria-label": label, placeholder: label, oninput: search }),
    h("ul.people", (found?.players ?? players).map(row)),
  ];
  openLoaded(word("web.menu.players"), get("players"), content, back);
}
