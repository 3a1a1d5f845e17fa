/** Times pings on one socket, and tells the server in each what the ones before it took. */

/** @import { Ping, Pong, Refused } from "../protocol.js" */

const INTERVAL_MS = 3000;
/** The median of this many is reported, so that one hiccup is not taken for a slow line. */
const SAMPLES = { least: 3, most: 5 };

export class RoundTrips {
  #send;
  #isWanted;
  /** @type {number[]} */
  #samples = [];
  /** @type {number | undefined} */
  #timer;
  /** @type {number | null} Null if the tab has been hidden since, and may have slept. */
  #sentAt = null;

  /**
   * @param {(fields: Pick<Ping, "round_trip">) => void} send
   * @param {() => boolean} isWanted
   * @param {AbortSignal} closed
   */
  constructor(send, isWanted, closed) {
    this.#send = send;
    this.#isWanted = isWanted;
    const discard = () => {
      this.#sentAt = null;
    };
    document.addEventListener("visibilitychange", discard, { signal: closed });
    closed.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#pingLater();
  }

  /** @param {Pong | Refused} answer */
  answered(answer) {
    // An older node does not know `round_trip`, and would refuse every ping from now on.
    if (answer.type === "refused" && answer.code === "bad_message") return;
    if (answer.type === "pong" && this.#sentAt !== null)
      this.#samples = [...this.#samples, performance.now() - this.#sentAt].slice(-SAMPLES.most);
    this.#pingLater();
  }

  #pingLater() {
    this.#timer = setTimeout(() => this.#ping(), INTERVAL_MS);
  }

  #ping() {
    if (document.hidden || !this.#isWanted()) return this.#pingLater();
    const sorted = [...this.#samples].sort((a, b) => a - b);
    const median = sorted[Math.floor((sorted.length - 1) / 2)];
    this.#sentAt = performance.now();
    this.#send(sorted.length < SAMPLES.least ? {} : { round_trip: Math.round(median) });
  }
}
