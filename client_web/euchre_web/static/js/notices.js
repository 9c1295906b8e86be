// Telling the player things: a banner, a toast, the screen reader and the chime.

import { find, h, patch } from "./dom.js";
import { profile } from "./profile.js";
import { spoken } from "./words.js";

export const notices = find("#notices");
let toastTimer = 0;
/** @type {AudioContext | undefined} */
let audio;

/** Stays until it is called with nothing. @param {string} text */
export const banner = (text) => patch(find("#banner", notices), text);

/** @param {string | Error} news */
export function toast(news) {
  const text = news instanceof Error ? news.message : news;
  const element = find("#toast", notices);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 2500 + 45 * text.length);
}

/** @param {string} text */
export function announce(text) {
  const region = find("#spoken", notices);
  region.append(h("p", {}, spoken(text)));
  if (region.children.length > 30) region.firstChild?.remove();
}

export function chime() {
  if (!profile.sound) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  [659, 880].forEach((frequency, beat) => {
    const start = context.currentTime + beat * 0.11;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}

// Phones start audio only from a touch.
addEventListener("click", () => profile.sound && (audio ??= new AudioContext()).resume());
