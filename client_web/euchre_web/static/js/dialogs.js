// Modal dialogs, which stay up to date with the screen beneath them.

import { PRIMARY, button, h, iconButton, patch } from "./dom.js";
import { notices } from "./notices.js";

/** @type {{draw: () => void, close: () => void, keys: Keys}[]} Bottom first. */
export const dialogs = [];

/** @param {string} heading @param {(close: () => void) => Child} content @param {Keys} [keys] */
export function openDialog(heading, content, keys = {}) {
  const element = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": heading }));
  const body = h(".body", { tabindex: 0, autofocus: true });
  const dialog = { draw: () => patch(body, content(close)), close, keys, onClose() {} };
  function close() {
    if (!dialogs.includes(dialog)) return;
    dialogs.splice(dialogs.indexOf(dialog), 1);
    element.close();
    element.remove();
    ([...document.querySelectorAll("dialog")].at(-1) ?? document.body).append(notices);
    dialog.onClose();
  }
  element.oncancel = element.onclose = close;
  element.onmousedown = ({ target }) => target === element && close();
  // All that is outside a modal dialog is silent, so the notices come along.
  const top = h("header", {}, h("h2", {}, heading), iconButton("close", "Close", close));
  element.append(top, body, notices);
  dialog.draw();
  dialogs.push(dialog);
  document.body.append(element);
  element.showModal();
  return dialog;
}

/** Buttons that close their dialog and then act.
 * @param {[string, false | null | (() => unknown)][]} deeds @param {() => void} close
 */
export const deedButtons = (deeds, close) =>
  h(
    ".row.deeds",
    {},
    deeds.map(([label, deed]) => deed && button(label, () => (close(), deed()), { key: label })),
  );

export const drawDialogs = () => dialogs.forEach((dialog) => dialog.draw());
export const closeDialogs = () => [...dialogs].forEach((dialog) => dialog.close());

/** The index of the answer chosen, or -1. The first answer is the usual one.
 * @param {string} heading @param {string} question @param {string[]} answers
 * @returns {Promise<number>}
 */
export function ask(heading, question, answers) {
  return new Promise((resolve) => {
    const choices = () =>
      answers.map((label, at) =>
        button(label, () => (resolve(at), dialog.close()), at ? {} : PRIMARY),
      );
    const dialog = openDialog(heading, () => [h("p", {}, question), h(".row", {}, choices())]);
    dialog.onClose = () => resolve(-1);
  });
}

/** @param {string} action @param {string} question */
export const confirmed = async (action, question) =>
  (await ask(`${action}?`, question, [action, "Cancel"])) === 0;
