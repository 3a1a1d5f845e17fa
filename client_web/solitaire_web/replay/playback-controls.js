/** The buttons that run a replay, and their keys. */

/** @import { Playback } from "./playback.js" */
import { t } from "../i18n/text.js";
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

  const play = iconButton("play", t("replay-play"), toggle, "bare primary");
  const pause = iconButton("pause", t("replay-pause"), toggle);
  const contents = { play: [...play.children], pause: [...pause.children] };
  playback.addEventListener("change", () => {
    const content = playback.playing ? contents.pause : contents.play;
    // Replacing the icon between a press and its release would lose the click.
    if (play.firstChild !== content[0]) play.replaceChildren(...content);
    play.title = t("label-with-keys", { label: play.textContent, keys: t("key-space") });
  });

  const options = SPEEDS.map((each) =>
    el("option", { value: String(each) }, t("replay-speed-times", { speed: each })),
  );
  const speed = el("select", { "aria-label": t("replay-speed") }, ...options);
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
    iconButton("left", t("replay-back"), back, "bare"),
    play,
    iconButton("right", t("replay-forward"), forward, "bare"),
    speed,
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} keys
 */
function pressKey(event, keys) {
  if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  const usesItself = `select, dialog, [type=radio]${event.key === " " ? ", button, summary" : ""}`;
  if (event.target instanceof Element && event.target.closest(usesItself)) return;
  event.preventDefault();
  keys[event.key]();
}
