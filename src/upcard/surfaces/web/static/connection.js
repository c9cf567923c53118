// Opens a socket that reconnects by itself, and follows the server's clock.

const CROWDED = 4000;
const UNKNOWN = 4001;
const SILENCE_MS = 40_000; // the server beats more often than this
const LONGEST_PAUSE_MS = 3000;

let clockAhead = 0;

/** Returns the server's time, in milliseconds. */
export function now() {
  return Date.now() + clockAhead;
}

/**
 * Calls `on[frame.type](frame)`, and `on.state` with "open", "reconnecting", "crowded" or, when
 * this page may no longer watch, "unknown". Returns a function that sends if it can.
 * @template ViewFrame
 * @param {string} path
 * @param {FrameHandlers<ViewFrame>} on
 */
export function connect(path, on) {
  /** @type {WebSocket} */
  let socket;
  let watchdog = 0;
  let pause = 0;

  function open() {
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onopen = () => on.state("open");
    socket.onclose = ({ code }) => lost(code);
    socket.onmessage = ({ data }) => {
      pause = 0;
      expectMore();
      const frame = JSON.parse(data);
      if (frame.type === "clock") clockAhead = frame.now - Date.now();
      on[/** @type {keyof typeof on} */ (frame.type)]?.(frame);
    };
    expectMore();
  }

  function expectMore() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENCE_MS);
  }

  async function lost(code = 0) {
    clearTimeout(watchdog);
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    if (code === UNKNOWN) return on.state("unknown");
    on.state(code === CROWDED ? "crowded" : "reconnecting");
    if (await isRefused()) return on.state("unknown");
    pause = code === CROWDED ? LONGEST_PAUSE_MS : Math.min(pause * 1.5 + 250, LONGEST_PAUSE_MS);
    setTimeout(open, pause * (0.5 + Math.random() / 2));
  }

  // A browser does not say why a socket failed to open, but a plain request does. The header
  // tells upcard's own refusal from that of a proxy with nothing behind it.
  async function isRefused() {
    const signal = AbortSignal.timeout(LONGEST_PAUSE_MS);
    const answer = await fetch(path, { signal }).catch(() => null);
    return answer?.headers.has("Upcard-Unknown");
  }

  open();
  return (/** @type {object} */ message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
