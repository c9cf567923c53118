// The overlay: follows its channel, and has overlay_stage.js draw it.

import { connect } from "./connection.js";
import { showNotices } from "./overlay_notice.js";
import { show } from "./overlay_stage.js";
import { speakAs } from "./words.js";

const ABSENCE_MS = 10_000; // a quick restart does not make the table blink

let absence = 0;
const clear = () => show({ tables: [], replies: [], onBreak: null, leaders: null });

connect(`${location.pathname}/socket${location.search}`, {
  /** @param {OverlayView} frame */
  view(frame) {
    speakAs(frame.speech);
    show({ tables: frame.tables, replies: frame.replies, onBreak: frame.on_break });
  },
  notices: showNotices,
  look: (look) => show({ look }),
  leaders: (leaders) => show({ leaders }),
  state(name) {
    if (name === "unknown") clear();
    else if (name !== "open") absence ||= setTimeout(clear, ABSENCE_MS);
    else {
      clearTimeout(absence);
      absence = 0;
    }
  },
});
