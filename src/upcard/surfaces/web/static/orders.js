// What the player has asked for and not yet heard back about. The server acts once on an id, so
// after a dropped connection an order can safely go again.

const WORTH_RESENDING_MS = 30_000;

function randomWord() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Orders {
  #unanswered = new Map();

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * Resolves to its answer and `input`, or to null once it is too old to be still wanted.
   * @param {Order} order
   * @returns {Promise<Answer | null>}
   */
  give(order) {
    // `input` is this player's share in the next shuffle.
    const message = { ...order, id: randomWord(), input: randomWord() };
    return new Promise((resolve) => {
      this.#unanswered.set(message.id, { message, resolve, at: Date.now() });
      this.send(message);
    });
  }

  /** @param {Answer} answer */
  answered(answer) {
    const input = this.#unanswered.get(answer.id)?.message.input;
    this.#finish(answer.id, { ...answer, input });
  }

  resend() {
    for (const [id, { message, at }] of this.#unanswered) {
      if (Date.now() - at < WORTH_RESENDING_MS) this.send(message);
      else this.#finish(id, null);
    }
  }

  /**
   * @param {string} id
   * @param {Answer | null} answer
   */
  #finish(id, answer) {
    this.#unanswered.get(id)?.resolve(answer);
    this.#unanswered.delete(id);
  }
}
