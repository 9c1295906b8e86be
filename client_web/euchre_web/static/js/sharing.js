// Links that leave this device: the invite, and the private link that carries a player's key.

import { ask, drawDialogs, openDialog } from "./dialogs.js";
import { button, find, h } from "./dom.js";
import { toast } from "./notices.js";
import { cleanName, isKey, playerAt, profile, remember } from "./profile.js";
import { spokenCode } from "./words.js";

/** @type {Map<string, string[]>} */
const qrCodes = new Map();

/** @param {Session} session @param {string} link */
function qrCode(session, link) {
  if (!qrCodes.has(link)) {
    qrCodes.set(link, []);
    session.connection.request("qr", { text: link }).then(({ qr }) => {
      qrCodes.set(link, qr);
      session.redraw();
      drawDialogs();
    }, toast);
  }
  const rows = qrCodes.get(link) ?? [];
  const d = rows.flatMap((row, y) => [...row].map((bit, x) => (+bit ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  const label = { role: "img", "aria-label": "QR code of the link" };
  return h("svg.qr", { viewBox, ...label }, h("path", { d: d.join("") }));
}

/** Copy the link that is on show. Plain http has no clipboard API, but has the older command. */
export function copyLink() {
  const link = find("dialog:last-of-type .link") ?? find(".link");
  getSelection()?.selectAllChildren(link);
  toast(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.");
}

/** @param {Session} session @param {string} link @param {string} label @param {Child} [above] */
const shared = (session, link, label, above) =>
  h(
    ".shared",
    {},
    qrCode(session, link),
    h("div", {}, above, h("p.link", {}, link), button(label, copyLink)),
  );

/** The address in the browser is known to work, unless it works on this machine alone.
 * @param {Table} table
 */
function inviteLink({ invite, code }) {
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (local && invite) || `${location.origin}/t/${code}`;
}

/** @param {Session} session */
export function invitation(session) {
  const code = h("p.code", {}, spokenCode(session.code));
  return shared(session, inviteLink(session.table), "Copy invite", code);
}

/** @param {Session} session */
export function openPrivateLink(session) {
  const { key, name } = playerAt(session.code);
  const link = `${inviteLink(session.table)}#key=${key}&name=${encodeURIComponent(name)}`;
  openDialog("Continue on another device", () => [
    h("p.warning", {}, "This link is private. Whoever has it can play as you and see your cards."),
    shared(session, link, "Copy link"),
    h("p", {}, "Scan it, open it in a browser, or give it to ", h("code", {}, "euchre join"), "."),
  ]);
}

/** Become the player in a private link, asking first if this browser already is one.
 * @param {string} code
 */
export async function acceptPrivateLink(code) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [key, name] = [fragment.get("key"), cleanName(fragment.get("name") ?? "")];
  if (key === null) return;
  history.replaceState(history.state, "", location.pathname);
  if (!isKey(key)) return toast("That private link is incomplete. Copy it again.");
  remember({});
  const guests = { ...profile.guests };
  if (guests[code]?.key === key) return;
  delete guests[code];
  const adopt = () => remember({ key, name: name || profile.name, guests });
  if (!profile.key || profile.key === key) return adopt();
  const answer = await ask(
    "Use this private link?",
    `This browser already has a player, ${profile.name || "with no name yet"}. The link is for ` +
      `${name || "another"}. If you replace yours, this browser loses its seats and records.`,
    ["Use it at this table only", "Replace my player", "Keep my player"],
  );
  if (answer === 0) remember({ guests: { ...guests, [code]: { key, name } } });
  if (answer === 1) adopt();
}
