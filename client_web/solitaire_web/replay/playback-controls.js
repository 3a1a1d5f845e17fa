/** The buttons that run a replay, and their keys. */

/** @import { Playback } from "./playback.js" */
import { el } from "../ui/element.js";
import { iconButton } from "../ui/icons.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * @param {Playback} playback
 * @param {AbortSignal} signal Stops listening for keys.
 */
export function playbackControls(playback, signal) {
  const back = () => playback.seek(playback.step - 1);
  const forward = () => playback.seek(playback.step + 1);
  const toggle = () => playback.toggle();

  const play = iconButton("play", "Play", toggle, "bare primary");
  const pause = iconButton("pause", "Pause", toggle);
  const faces = { play: [...play.children], pause: [...pause.children] };
  playback.addEventListener("change", () => {
    const face = playback.playing ? faces.pause : faces.play;
    // Replacing the icon between a press and its release would lose the click.
    if (play.firstChild !== face[0]) play.replaceChildren(...face);
    play.title = `${play.textContent} (Space)`;
  });

  const options = SPEEDS.map((each) => el("option", { value: String(each) }, `${each}×`));
  const speed = el("select", { "aria-label": "Speed" }, ...options);
  speed.value = String(playback.speed);
  speed.addEventListener("change", () => {
    playback.speed = Number(speed.value);
  });

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": toggle,
    ArrowLeft: back,
    ArrowRight: forward,
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.last),
  };
  addEventListener("keydown", (event) => pressKey(event, keys), { signal });

  return el(
    "div",
    { class: "playback-controls" },
    iconButton("left", "Step back", back, "bare"),
    play,
    iconButton("right", "Step forward", forward, "bare"),
    speed,
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} keys
 */
function pressKey(event, keys) {
  if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  const usesItself = event.key === " " ? "button, select, dialog" : "select, dialog";
  if (event.target instanceof Element && event.target.closest(usesItself)) return;
  event.preventDefault();
  keys[event.key]();
}
