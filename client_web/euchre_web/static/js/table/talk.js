// The side panel: the rules, the log and chat.

import { find, h, iconButton, list, oneLineForm } from "../dom.js";

/** @param {Table | Replay} table */
export const rulesText = (table) =>
  h(".rules", {}, h("h2", {}, `Rules: ${table.rules_name}`), list(table.rules_text));

/** @param {Session} session */
export function toggleTalk(session, open = !session.talking) {
  session.talking = open;
  session.unread = false;
  session.redraw();
  if (open) find(".side input").focus();
}

/** @param {Session} session */
export function talkPanel(session) {
  const lines = session.log.map(({ id, name, text }) =>
    h("p", { key: id, is: { said: name } }, name && h("bdi", {}, `${name}: `), text),
  );
  const box = { "aria-label": "Say something", placeholder: "Say something", maxlength: 500 };
  const close = iconButton("close", "Close", () => toggleTalk(session, false));
  return [
    session.match && h(".roomy", {}, rulesText(session.table)),
    h("header", {}, h("h2", {}, "Chat"), close),
    h(".log", { tabindex: 0, role: "group", "aria-label": "Log" }, h("div", {}, lines)),
    oneLineForm(box, "Send", async (text, input) => {
      input.value = "";
      if (text && !(await session.send("chat", { text }))) input.value ||= text;
    }),
  ];
}
