/** The table's sounds, synthesised: cards are puffs of filtered noise, and news is a soft chime. */

import { preferred } from "../app/preferences.js";

/**
 * @typedef {object} Note
 * @property {"rustle" | "chime"} voice
 * @property {number} pitch In hertz.
 * @property {number} at Seconds after the sound starts.
 * @property {number} length In seconds.
 * @property {number} volume
 */

/** @type {(pitch: number, length: number, volume: number, at?: number) => Note} */
const rustle = (pitch, length, volume, at = 0) => ({ voice: "rustle", pitch, length, volume, at });

/** @type {(pitch: number, length: number, volume: number, at?: number) => Note} */
const chime = (pitch, length, volume, at = 0) => ({ voice: "chime", pitch, length, volume, at });

/** @type {(pitches: number[], pace: number, length: number) => Note[]} */
const tune = (pitches, pace, length) => pitches.map((pitch, step) => chime(pitch, length, 0.08, step * pace));

const SOUNDS = {
  move: [rustle(1100, 0.07, 0.35), chime(170, 0.07, 0.1)],
  draw: [rustle(2600, 0.09, 0.18)],
  flip: [rustle(3400, 0.04, 0.12), rustle(1900, 0.06, 0.16, 0.04)],
  foundation: [rustle(1400, 0.05, 0.2), ...tune([784, 1175], 0.05, 0.3)],
  rival: [chime(523, 0.22, 0.035)],
  refuse: [chime(220, 0.12, 0.12), chime(185, 0.18, 0.12, 0.09)],
  deal: Array.from({ length: 12 }, (_, card) => rustle(2000 + 90 * card, 0.05, 0.15, card * 0.05)),
  tick: [chime(587, 0.14, 0.09)],
  go: [chime(880, 0.5, 0.09), chime(1175, 0.5, 0.06)],
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.7),
  lose: tune([440, 392, 330], 0.2, 0.6),
  notice: tune([659, 880], 0.1, 0.35),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** A sound is not repeated within this many milliseconds, or a burst of moves would add up to a bang. */
const SHORTEST_GAP = 60;
const SILENCE = 0.0001;

/** @type {Map<Sound, number>} */
const lastHeard = new Map();
/** @type {{audio: AudioContext, noise: AudioBuffer} | undefined} */
let output;

/** @param {Sound} name */
export function sound(name) {
  const now = performance.now();
  if (!output || preferred("sound") === "off") return;
  // Notes given to a suspended context would all play at once when it woke.
  if (output.audio.state !== "running" || now - (lastHeard.get(name) ?? -Infinity) < SHORTEST_GAP) return;
  lastHeard.set(name, now);
  for (const note of SOUNDS[name]) play(output, note);
}

/**
 * @param {NonNullable<typeof output>} output
 * @param {Note} note
 */
function play({ audio, noise }, { voice, pitch, at, length, volume }) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  const source =
    voice === "chime"
      ? new OscillatorNode(audio, { type: "triangle", frequency: pitch })
      : new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const tone = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  source.connect(tone).connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** Browsers allow audio only from a gesture on, and suspend it again when a phone is locked. */
function wake() {
  if (preferred("sound") === "off" || !navigator.userActivation?.isActive) return;
  if (!output) {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    output = { audio, noise };
  }
  // Without an output device the promise is rejected, and the game goes on in silence.
  if (output.audio.state !== "running") output.audio.resume().catch(() => {});
}

for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
