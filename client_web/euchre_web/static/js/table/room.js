// Before the cards: the door, the waiting room and the list of seats.

import { confirmed, deedButtons, openDialog } from "../dialogs.js";
import { button, find, h, icon, iconButton, oneLineForm } from "../dom.js";
import { options, titled } from "../forms.js";
import { forgetful, goHome } from "../navigation.js";
import { toast } from "../notices.js";
import { cleanName, playerAt } from "../profile.js";
import { NAME_BOX } from "../screens/settings.js";
import { invitation } from "../sharing.js";
import { count, spokenCode, title } from "../words.js";
import { openMenu } from "./menus.js";
import { rulesText, talkPanel, toggleTalk } from "./talk.js";

/** What the host can do with a seat. @param {Session} session @param {Seat} seat */
function hostMenu(session, seat) {
  const { seats, you } = session.table;
  const { kind, name } = seats[seat];
  /** @type {Record<string, () => unknown>} */
  const deeds = {};
  if (kind !== "human") {
    for (const [level, label] of titled(options.levels)) {
      deeds[`${label} bot`] = () => session.send("seat_bot", { seat, level });
    }
  }
  seats.forEach((sitter, other) => {
    if (other === seat || kind === "empty" || session.underWay) return;
    const label = `Move to seat ${other + 1}${sitter.name ? ` (${sitter.name})` : ""}`;
    deeds[label] = () => session.send("swap", { seat, other });
  });
  if (seat !== you && (kind === "human" || (kind === "bot" && !session.underWay))) {
    deeds.Remove = async () =>
      (kind === "bot" || (await confirmed("Remove", `${name} will lose their seat.`))) &&
      session.send("remove", { seat });
  }
  const choices = Object.entries(deeds);
  const open = () =>
    openDialog(`Seat ${seat + 1}: ${name ?? "empty"}`, (close) => deedButtons(choices, close));
  return (
    choices[0] && button("Change", open, { key: "change", "aria-label": `Change seat ${seat + 1}` })
  );
}

/** @param {Session} session */
async function standUp(session) {
  const playing = session.underWay && session.table.you !== null;
  if (!playing || (await confirmed("Stand up", "A bot takes your seat and your cards.")))
    session.send("stand");
}

/** @param {Session} session @param {Seat} seat */
function chair(session, seat) {
  const { table, entered, underWay } = session;
  const { kind, name, level, connected, promised_to } = table.seats[seat];
  const mine = seat === (table.you ?? table.joining);
  const about = [
    mine && "you",
    seat === table.host_seat && "host",
    level && `${title(level)} bot`,
    connected === false && "away",
    promised_to && `${promised_to} joins at the next deal`,
  ].filter(Boolean);
  const free = kind !== "human" && !promised_to && session.hasRoom;
  const sit = free && !(underWay && table.you !== null);
  const avatar = kind === "bot" ? icon("bot") : name ? [...name][0] : seat + 1;
  return h(
    `.chair.${kind}`,
    { key: seat },
    h("span.avatar", { "aria-hidden": true }, avatar),
    h("p", {}, h("bdi", {}, name ?? "Empty"), h("small", {}, about.join(" · "))),
    entered &&
      h(
        ".row",
        {},
        mine && button("Stand up", () => standUp(session), { key: "stand" }),
        sit && button("Sit here", () => session.send("sit", { seat })),
        table.host && hostMenu(session, seat),
      ),
  );
}

/** @param {Session} session */
export function seating(session) {
  const { spectators, locked } = session.table;
  const others = spectators - Number(session.table.you === null);
  const teams = [0, 1].map((team) =>
    h(".team", {}, h("h2", {}, `Team ${team + 1}`), chair(session, team), chair(session, team + 2)),
  );
  const notes = [
    locked && "The table is locked.",
    others > 0 && `${count(others, "other")} watching.`,
  ];
  return h(".seating", {}, teams, h("small", {}, notes.filter(Boolean).join(" ")));
}

/** @param {Session} session */
export function door(session) {
  const { table, code, hasRoom, underWay } = session;
  const box = { ...NAME_BOX, "aria-label": "Your name", placeholder: "Your name" };
  const form = oneLineForm(box, hasRoom ? "Sit down" : "Watch", (name) =>
    cleanName(name)
      ? session.enter(cleanName(name))
      : toast("Type a name first, so that the others know you."),
  );
  find("input", form).defaultValue = playerAt(code).name;
  const full = table.locked
    ? "No new players, but you can watch."
    : "The table is full, but you can watch.";
  const watch = () => session.enter(cleanName(find("input").value), false);
  return h(
    ".door.panel",
    {},
    h("header", {}, iconButton("back", "Home", goHome), h("h1", {}, `Table ${spokenCode(code)}`)),
    h(
      ".body",
      { tabindex: 0 },
      seating(session),
      h(
        "div",
        {},
        rulesText(table),
        h("p", {}, hasRoom ? underWay && "A match is on: you join at the next deal." : full),
        form,
        hasRoom && button("Just watch", watch, { is: { quiet: 1 } }),
        forgetful(),
      ),
    ),
  );
}

/** @param {Session} session */
export function waitingRoom(session) {
  const { table } = session;
  const top = h(
    "header",
    {},
    iconButton("back", "Leave", goHome),
    h("h1", {}, "Waiting room"),
    iconButton("chat", "Chat", () => toggleTalk(session), { is: { unread: session.unread } }),
  );
  const begin = () => session.send("start", { first: true });
  const start = button("Start", begin, { is: { start: 1, primary: 1 } });
  const foot = h(
    "footer.row",
    {},
    h("small", {}, table.host ? "Bots fill the empty seats." : "Waiting for the host to start…"),
    button(table.host ? "Rules" : "Table", () => openMenu(session)),
    table.host && start,
  );
  const details = h("div", {}, invitation(session), rulesText(table), forgetful());
  return h(
    ".room",
    { is: { drawer: session.talking } },
    h(".panel", {}, top, h(".body", { tabindex: 0 }, seating(session), details), foot),
    h("section.side", {}, talkPanel(session)),
  );
}
