// The dialogs of a table: its menu, the last trick and the score sheet.

import { pip } from "../cards.js";
import { confirmed, deedButtons, openDialog } from "../dialogs.js";
import { PRIMARY, button, grid, h } from "../dom.js";
import { field, options, rulesFields, select, titled, toggle } from "../forms.js";
import { forgetful, go, goHome } from "../navigation.js";
import { toast } from "../notices.js";
import { openHelp } from "../screens/help.js";
import { downloadButton } from "../screens/records.js";
import { lookFields } from "../screens/settings.js";
import { invitation, openPrivateLink } from "../sharing.js";
import * as words from "../words.js";
import { trickCards } from "./board.js";
import { seating } from "./room.js";
import { rulesText } from "./talk.js";

/** @param {string} never @returns {Choice[]} */
const waits = (never) => [
  [null, never],
  ...[15, 30, 60, 120].map((seconds) => /** @type {Choice} */ ([seconds, `${seconds} seconds`])),
];

/** @param {Session} session */
function hostFields(session) {
  const { table } = session;
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) =>
    session.send("configure", { [name]: value }).then((ok) => ok || session.redraw());
  return [
    !session.underWay && rulesFields(table.rules, set("rules")),
    h("h3", {}, "Table"),
    field("Opponents", select(titled(options.levels), table.level, set("level"))),
    field("Pace", select(titled(options.paces), table.pace, set("pace"))),
    field("Turn clock", select(waits("Off"), table.turn_seconds, set("turn_seconds"))),
    field("Cover the absent after", select(waits("Never"), table.grace, set("grace"))),
    field("Hints", toggle(table.hints, set("hints"))),
    field("Lock table", toggle(table.locked, set("locked")), "Nobody new sits down."),
  ];
}

/** @param {Session} session */
export function openMenu(session) {
  async function abandon() {
    const question = "The match ends for everyone, with no winner.";
    if (await confirmed("Abandon", question)) session.sendForTurn("abandon");
  }
  openDialog("Table", (close) => {
    const { table, underWay, match } = session;
    const pause = table.status === "paused" ? "Resume" : "Pause";
    const deeds = Object.entries({
      [pause]: underWay && session.hasSay && (() => session.togglePause()),
      Restart: underWay && table.host && (() => session.restart()),
      Abandon: underWay && table.host && abandon,
      Invite: match && (() => openDialog("Invite", () => invitation(session))),
      "How to play": openHelp,
      Leave: goHome,
      "Continue on another device": () => openPrivateLink(session),
    });
    return [
      deedButtons(deeds, close),
      forgetful(),
      rulesText(table),
      match && seating(session),
      table.host && hostFields(session),
      h("h3", {}, "This device"),
      lookFields(),
    ];
  });
}

/** @param {Session} session */
export function openLastTrick({ lastTrick: trick, company }) {
  if (!trick) return toast("No trick has been taken yet.");
  const cards = trickCards(company, trick).map((card, at) =>
    h("div", {}, card, h("small", {}, words.who(company, trick.plays[at].seat))),
  );
  const close = () => dialog.close();
  const dialog = openDialog(
    "Last trick",
    () => [h(".spread", {}, cards), h("p", {}, words.trickSentence(company, Number(trick.winner)))],
    { l: close, " ": close },
  );
}

/** @param {Session} session */
export function openScoreSheet(session) {
  const { company, code } = session;
  const match = /** @type {Match} */ (session.match);
  const rows = match.sheet.map(({ number, dealer, maker, trump, alone, won, outcome, score }) => [
    number,
    words.who(company, dealer),
    maker === null ? "–" : words.who(company, maker) + (alone ? ", alone" : ""),
    trump ? h("span.coin", { role: "img", "aria-label": words.SUITS[trump] }, pip(trump)) : "–",
    maker === null ? "–" : words.versus(company, won),
    words.title(outcome),
    h("b", {}, words.versus(company, score)),
  ]);
  const heads = ["Hand", "Dealer", "Maker", "Trump", "Tricks", "Result", "Score"];
  const [rematch, review] = [() => session.restart(), () => go(`/#review/${code}`)];
  const played = company.you !== null;
  const won = played && match.winner === Number(company.you) % 2;
  const confetti = Array.from({ length: won ? 36 : 0 }, (_, at) =>
    h("span", { vars: { x: at / 36, slow: Math.random() } }, pip(words.SUIT_KEYS[at % 4])),
  );
  const party = h(".confetti", {}, confetti);
  const content = () => [
    party,
    h("p.verdict", {}, words.headline(company, match)),
    h(".sheet", { tabindex: 0 }, grid([heads, ...rows])),
    h(
      ".row.deeds",
      {},
      played && [
        button("Rematch", rematch, PRIMARY),
        button("Review", review),
        downloadButton(session.connection, { table: code }),
      ],
      button("Home", goHome),
    ),
  ];
  return openDialog("Score sheet", content, { r: rematch, v: review, q: goHome });
}
