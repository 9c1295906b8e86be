// Telling a meant tap from a slip of the finger.

const SLIDE_PX = 12;
const DOUBLE_TAP_PX = 30;
const DOUBLE_TAP_MS = 400;

/** @type {MouseEvent | undefined} */ let pressed;
/** @type {MouseEvent | undefined} */ let lastTap;
let slid = false;

/** @param {MouseEvent} a @param {MouseEvent} b */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

addEventListener("pointerdown", (event) => ([pressed, slid] = [event, false]));
addEventListener("pointermove", (event) => {
  if (pressed && event.buttons && apart(event, pressed) > SLIDE_PX) slid = true;
});

/** A click handler that ignores a finger that slid, and the second half of a double tap, which
 * would land on whatever has taken the first one's place.
 * @param {() => unknown} action @returns {Handler}
 */
export const once = (action) => (event) => {
  // Keyboards and screen readers click with no pointer.
  if (event.detail) {
    const soon = lastTap && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
    const slip = slid || (lastTap && soon && apart(event, lastTap) < DOUBLE_TAP_PX);
    slid = false;
    if (slip) return;
    lastTap = event;
  }
  action();
};
