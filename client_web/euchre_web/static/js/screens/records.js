// Past matches and a player's records.

import { Connection } from "../connection.js";
import { confirmed } from "../dialogs.js";
import { button, grid, h, list } from "../dom.js";
import { go, goHome, panel, show } from "../navigation.js";
import { toast } from "../notices.js";
import { headline, title } from "../words.js";

const NOTHING_YET = "Nothing here yet. Finish a match, and it will be kept.";

/** Save a finished match in Euchre Game Notation.
 * @param {Connection} connection @param {{table: string, match?: number}} which
 */
export function downloadButton(connection, which) {
  /** @param {Ok} ok */
  function save({ egn }) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(egn, null, 2)]));
    const name = ["euchre", which.table, which.match].filter(Boolean).join("-");
    h("a", { href, download: `${name}.egn` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return button("Download EGN", () => connection.request("record", which).then(save, toast));
}

/** A screen that shows the answer to one request.
 * @param {string} heading @param {string} request
 * @param {(ok: Ok, lobby: Connection) => Child} content @returns {Page}
 */
function answerScreen(heading, request, content) {
  const lobby = new Connection("/ws");
  /** @param {Child} children */
  const draw = (children) => show(panel(heading, children));
  /** @param {Error} error */
  const fail = (error) => draw(h("p.warning", {}, error.message));
  const load = () => lobby.request(request).then((ok) => draw([content(ok, lobby), erase()]), fail);
  async function forget() {
    const question = "Your past matches and records will be deleted for good.";
    if (await confirmed("Delete history", question)) lobby.request("forget").then(load, toast);
  }
  const erase = () => h(".row", {}, button("Delete history", forget));
  draw(h("p", {}, "Loading…"));
  load();
  return { keys: () => ({ q: goHome, escape: goHome }), leave: () => lobby.close() };
}

/** @param {PastMatch} past @param {Connection} lobby */
function matchLine(past, lobby) {
  const { table, match, names, you } = past;
  const [left, partner, right] = [1, 2, 3].map((step) => names[(you + step) % 4]);
  const when = new Date(past.ended_at * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return [
    h(
      "p",
      {},
      h("strong", { is: { good: past.winner === you % 2 } }, headline(past, past)),
      h("small", {}, `With ${partner}, against ${left} and ${right}`),
      h("small", {}, `${when} · ${past.rules_name}`),
    ),
    h(
      ".row",
      {},
      ["replay", "review"].map((how) => button(title(how), () => go(`/#${how}/${table}/${match}`))),
      downloadButton(lobby, { table, match }),
    ),
  ];
}

export const matchesScreen = () =>
  answerScreen("Past matches", "history", ({ matches }, lobby) => {
    const lines = matches.map((past) => matchLine(past, lobby));
    return lines.length ? list(lines, "ul.matches") : h("p", {}, NOTHING_YET);
  });

/** @param {string} heading @param {[string, Tally][]} rows */
const tallies = (heading, rows) =>
  grid([
    [heading, "Won", "Lost", "Tied"],
    ...rows.map(([name, { won, lost, tied }]) => [name, won, lost, tied]),
  ]);

export const recordsScreen = () =>
  answerScreen("Records", "stats", ({ stats }) => {
    const { matches, streak } = stats;
    if (!(matches.won + matches.lost + matches.tied)) return h("p", {}, NOTHING_YET);
    const figures = Object.entries({
      "Won–lost": `${matches.won}–${matches.lost}`,
      Streak: streak ? `${Math.abs(streak)} ${streak > 0 ? "won" : "lost"}` : "–",
      "Best streak": stats.best_streak,
      Hands: stats.hands,
      "Calls made": `${stats.calls_made} of ${stats.calls}`,
      Euchred: stats.calls_euchred,
      Marches: stats.marches,
      "Loners made": `${stats.loners_made} of ${stats.loners}`,
    }).map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
    return [
      h("dl.figures", {}, figures),
      tallies(
        "Opponents",
        Object.entries(stats.by_opponents).map(([level, tally]) => [title(level), tally]),
      ),
      tallies(
        "Partner",
        stats.by_partner.map((each) => [each.name + (each.level ? ` (${each.level})` : ""), each]),
      ),
    ];
  });
