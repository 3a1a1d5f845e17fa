/** Where a replay stands, and its going on by itself. */

/** @import { Position } from "./positions.js" */

/** Nobody wants to watch a player think for longer than this. */
const LONGEST_PAUSE_MS = 1500;

/** Dispatches `change` whenever it has moved, started or stopped. */
export class Playback extends EventTarget {
  step = 0;
  speed = 1;
  playing = false;

  #positions;
  /** @type {number | undefined} */
  #timer;

  /** @param {Position[]} positions */
  constructor(positions) {
    super();
    this.#positions = positions;
    this.last = positions.length - 1;
  }

  get position() {
    return this.#positions[this.step];
  }

  /**
   * Goes to a step, and stops there.
   * @param {number} step
   */
  seek(step) {
    this.#reach(Math.max(0, Math.min(this.last, step)), false);
  }

  /** At the end, playing starts from the deal again. */
  toggle() {
    this.#reach(this.step === this.last ? 0 : this.step, !this.playing);
  }

  /**
   * @param {number} step
   * @param {boolean} playing
   */
  #reach(step, playing) {
    clearTimeout(this.#timer);
    this.step = step;
    this.playing = playing && step < this.last;
    if (this.playing) {
      const pause = Math.min(LONGEST_PAUSE_MS, this.#positions[step + 1].elapsed - this.position.elapsed);
      this.#timer = setTimeout(() => this.#reach(step + 1, true), pause / this.speed);
    }
    this.dispatchEvent(new Event("change"));
  }
}
