// Opens a socket that reconnects by itself, and follows the server's clock.

const CROWDED = 4000;
const UNKNOWN = 4001;
const SILENCE_MS = 40_000; // the server beats more often than this
const ANSWER_MS = 1000; // the server answers an order, or beats, well within this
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
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {WebSocket | null} */
  let rival = null; // opened while `socket` may be dead; the first of them to speak stays
  let watchdog = 0;
  let suspicion = 0;
  let retry = 0;
  let pause = 0;
  let isOver = false;

  const dial = () => new WebSocket(location.origin.replace("http", "ws") + path);

  function open(/** @type {WebSocket} */ chosen = dial()) {
    clearTimeout(retry);
    socket = chosen;
    socket.onopen = () => on.state("open");
    socket.onclose = ({ code }) => lost(code);
    socket.onmessage = hear;
    expectMore();
  }

  function hear(/** @type {MessageEvent} */ { data }) {
    pause = 0;
    expectMore();
    const frame = JSON.parse(data);
    if (frame.type === "clock") clockAhead = frame.now - Date.now();
    on[/** @type {keyof typeof on} */ (frame.type)]?.(frame);
  }

  function expectMore() {
    stopWaiting();
    watchdog = setTimeout(lost, SILENCE_MS);
  }

  function stopWaiting() {
    clearTimeout(watchdog);
    clearTimeout(suspicion);
    suspicion = 0;
    hangUp(rival);
    rival = null;
  }

  /** A socket can look open long after its network has gone, so a second one is tried beside it. */
  function doubt() {
    if (isOver) return;
    if (!socket) return open();
    hangUp(rival);
    const tried = (rival = dial());
    tried.onmessage = (first) => {
      rival = null;
      hangUp(socket);
      open(tried);
      on.state("reconnecting");
      on.state("open");
      hear(first);
    };
  }

  async function lost(code = 0) {
    stopWaiting();
    hangUp(socket);
    socket = null;
    if (code !== UNKNOWN) on.state(code === CROWDED ? "crowded" : "reconnecting");
    if (code === UNKNOWN || (await isRefused())) {
      isOver = true;
      return on.state("unknown");
    }
    if (socket) return; // the network came back meanwhile
    pause = code === CROWDED ? LONGEST_PAUSE_MS : Math.min(pause * 1.5 + 250, LONGEST_PAUSE_MS);
    clearTimeout(retry);
    retry = setTimeout(() => open(), pause * (0.5 + Math.random() / 2));
  }

  // A browser does not say why a socket failed to open, but a plain request does. The header
  // tells upcard's own refusal from that of a proxy with nothing behind it.
  async function isRefused() {
    const signal = AbortSignal.timeout(LONGEST_PAUSE_MS);
    const answer = await fetch(path, { signal }).catch(() => null);
    return answer?.headers.has("Upcard-Unknown");
  }

  open();
  whenNetworkMayHaveChanged(doubt);
  return (/** @type {object} */ message) => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    suspicion ||= setTimeout(doubt, ANSWER_MS);
  };
}

/** @param {WebSocket | null} socket */
function hangUp(socket) {
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
}

/**
 * Calls `act` when the page comes back into view or online, or goes between Wi-Fi and mobile data.
 * @param {() => void} act
 */
function whenNetworkMayHaveChanged(act) {
  addEventListener("online", act);
  document.addEventListener("visibilitychange", () => document.hidden || act());
  // Only some browsers tell, and they also report each new guess at the speed.
  const network = /** @type {Untyped} */ (navigator).connection;
  let kind = network?.type;
  network?.addEventListener("change", () => {
    if (network.type !== kind) act();
    kind = network.type;
  });
}
