// What a phone does for its player, where its browser allows: it vibrates, and stays awake.

const BUZZ_MS = 80;

let wasMyTurn = false;
let isPlaying = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/**
 * Vibrates as the player's turn begins, and keeps the screen on while they are in a game.
 * @param {{ myTurn: boolean, playing: boolean }} state
 */
export function followPlay({ myTurn, playing }) {
  // A browser refuses until the page has been touched.
  const mayVibrate = navigator.userActivation?.hasBeenActive !== false;
  if (myTurn && !wasMyTurn && mayVibrate) navigator.vibrate?.(BUZZ_MS);
  wasMyTurn = myTurn;
  isPlaying = playing;
  keepAwake();
}

/** A browser takes the lock away from a hidden page, so it is asked for again on return. */
function keepAwake() {
  if (isPlaying && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", keepAwake);
