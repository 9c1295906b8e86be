// Loads what every screen needs, shows the screen that the address names, and hands it the keys.

import { closeDialogs, dialogs } from "./dialogs.js";
import { find, h } from "./dom.js";
import { options } from "./forms.js";
import { panel, parseCode, show } from "./navigation.js";
import { banner } from "./notices.js";
import { openHelp } from "./screens/help.js";
import { homeScreen } from "./screens/home.js";
import { matchesScreen, recordsScreen } from "./screens/records.js";
import { replayScreen } from "./screens/replay.js";
import { applyLook } from "./screens/settings.js";
import { tableScreen } from "./screens/table.js";
import { acceptPrivateLink } from "./sharing.js";

/** @type {Page} */
let page = {};
let visits = 0;

async function route() {
  const visit = ++visits;
  page.leave?.();
  page = {};
  closeDialogs();
  show();
  document.title = "Euchre";
  if (location.pathname.startsWith("/t/")) {
    const code = parseCode(location.pathname);
    if (!code)
      return show(panel("No such table", h("p", {}, "Check the link: its code is wrong.")));
    await acceptPrivateLink(code);
    if (visit === visits) page = tableScreen(code);
    return;
  }
  const [name, table, match] = location.hash.slice(1).split("/");
  if (name === "matches") page = matchesScreen();
  else if (name === "records") page = recordsScreen();
  else if (name === "replay" || name === "review") {
    page = replayScreen({ table, match: Number(match) || undefined }, name === "review");
  } else page = homeScreen();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key?.toLowerCase();
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("select, input:not([type=checkbox])")) {
    if (key !== "escape" || dialogs.length) return;
    target.blur();
  }
  const keys = dialogs.at(-1)?.keys ?? { "?": openHelp, ...page.keys?.() };
  const action = /** @type {Keys} */ (keys)[key];
  if (!action) return;
  event.preventDefault();
  // A key that is held down plays one card, not the whole hand.
  if (!event.repeat || key.startsWith("arrow")) action();
}

/** @param {string} path @returns {Promise<string>} */
async function download(path) {
  for (;;) {
    const response = await fetch(path).catch(() => null);
    if (response?.ok) return response.text();
    banner("Connection lost. Reconnecting…");
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
}

applyLook();
const [art, offered] = await Promise.all(["/static/art.svg", "/options.json"].map(download));
banner("");
find("body").append(new DOMParser().parseFromString(art, "image/svg+xml").documentElement);
Object.assign(options, JSON.parse(offered));
addEventListener("popstate", route);
addEventListener("keydown", press);
route();
