// Moving between screens without a page load, so that nothing held in memory is lost.

import { find, h, iconButton, patch } from "./dom.js";
import { canRemember, profile } from "./profile.js";

/** @param {string} path @param {object} [state] What the next screen should know. */
export function go(path, state) {
  history.pushState({ ...state, profile: canRemember ? undefined : profile }, "", path);
  dispatchEvent(new Event("popstate"));
}

export const goHome = () => go("/");

/** @param {...Child} children */
export const show = (...children) => patch(find("main"), ...children);

/** A sheet of paper on the felt. @param {string} heading @param {...Child} children */
export const panel = (heading, ...children) =>
  h(
    ".panel",
    { key: heading },
    h("header", {}, iconButton("back", "Home", goHome), h("h1", {}, heading)),
    h(".body", { tabindex: 0 }, ...children),
  );

export const forgetful = () =>
  !canRemember &&
  h("p.warning", {}, "Storage is blocked, so this browser can't remember you once the tab closes.");

/** The code in a typed code or an invite link, or null. @param {string} typed */
export function parseCode(typed) {
  const last = typed.replace(/\/*([?#].*)?$/, "").replace(/.*\//, "");
  const code = last.replace(/[\s-]|%20/g, "").toUpperCase();
  return /^[2-9A-HJKMNP-TV-Z]{8}$/.test(code) ? code : null;
}
