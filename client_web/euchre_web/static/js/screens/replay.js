// A past match, a move at a time, with all hands face up, and its review.

import { Connection } from "../connection.js";
import { PRIMARY, button, h, iconButton } from "../dom.js";
import { go, panel, show } from "../navigation.js";
import { announce, toast } from "../notices.js";
import { drawBoard } from "../table/board.js";
import { story } from "../table/narration.js";
import { rulesText } from "../table/talk.js";
import { cardLabel, does, title } from "../words.js";
import { downloadButton } from "./records.js";
import { reviewPanel } from "./review.js";

/** What the move to this frame did. @param {Replay} replay @param {number} at */
function caption(replay, at) {
  const { match, action, notes } = replay.frames[at];
  const told = at && match.hand.bids[0] ? story(replay, replay.frames[at - 1].match).length : 0;
  const text = [...story(replay, match).slice(told), ...notes].join(" ");
  // The totals are on show already, and a replay may tell what was discarded.
  const brief = text.replace(/ (Tricks|Score): us \d+, them \d+\./g, "");
  if (action?.type !== "discard") return brief;
  return `${does(replay, match.hand.dealer, "discard")} the ${cardLabel(action.card)}.`;
}

/** @param {{table: string, match?: number}} which @param {boolean} reviewing @returns {Page} */
export function replayScreen(which, reviewing) {
  const lobby = new Connection("/ws", which.table);
  /** @type {Replay} */ let replay;
  /** @type {Review | undefined} */ let review;
  /** @type {number | null} From 0 to 1 while the review is being worked out. */
  let progress = null;
  let at = 0;
  let drawer = false;
  const leave = () => go("/#matches");
  const gradeHere = () => review?.grades.find(({ frame }) => frame === at);

  /** @param {number} frame */
  function seek(frame, keepDrawer = false) {
    at = Math.max(0, Math.min(frame, replay.frames.length - 1));
    drawer &&= keepDrawer;
    announce(`${caption(replay, at)} ${gradeHere()?.comment ?? ""}`);
    draw();
  }

  /** @param {number} step */
  function seekHand(step) {
    const deals = replay.frames.flatMap(({ action }, frame) => (action ? [] : frame));
    const next = deals.find((frame) => frame > at) ?? Infinity;
    seek(step > 0 ? next : (deals.findLast((frame) => frame < at) ?? 0));
  }

  async function toggleReview() {
    drawer = !drawer || (!review && progress === null);
    if (!review && progress === null) {
      progress = 0;
      draw();
      await lobby.request("review", which).then((ok) => (review = ok.review), toast);
      progress = null;
      if (review) announce("The review is ready.");
    }
    draw();
  }

  function side() {
    const waiting =
      progress === null
        ? button("Review this match", toggleReview, PRIMARY)
        : h("label", {}, "Reviewing…", h("progress", { value: progress }));
    return [
      h("header", {}, h("h2", {}, "Review"), iconButton("close", "Close", toggleReview)),
      h(
        ".body",
        { tabindex: 0 },
        review ? reviewPanel(replay, review, at, seek) : waiting,
        rulesText(replay),
        downloadButton(lobby, which),
      ),
    ];
  }

  function draw() {
    const frame = replay.frames[at];
    const { cards, trumps } = frame;
    const hand = { ...frame.match.hand, cards: cards[replay.you ?? 0], trumps };
    const grade = gradeHere();
    const best = grade?.mark && grade.best;
    const hinted = best && "card" in best ? best.card : null;
    const match = { ...frame.match, hand };
    drawBoard(
      { ...replay, match, open: cards, trick: hand.tricks.at(-1), hinted },
      {
        tools: [iconButton("close", "Leave", leave), iconButton("chart", "Review", toggleReview)],
        prompt: [
          caption(replay, at),
          grade &&
            h(
              "small",
              { is: { marked: grade.mark } },
              grade.mark && `${title(grade.mark)}. `,
              grade.comment,
            ),
        ],
        buttons: [
          iconButton("first", "Previous hand", () => seekHand(-1)),
          iconButton("back", "Back", () => seek(at - 1)),
          iconButton("on", "Forward", () => seek(at + 1), PRIMARY),
          iconButton("last", "Next hand", () => seekHand(1)),
        ],
        side: side(),
        drawer,
      },
    );
  }

  /** @returns {Keys} */
  const keys = () => ({
    arrowleft: () => seek(at - 1),
    arrowright: () => seek(at + 1),
    " ": () => seek(at + 1),
    arrowup: () => seekHand(-1),
    pageup: () => seekHand(-1),
    arrowdown: () => seekHand(1),
    pagedown: () => seekHand(1),
    home: () => seek(0),
    end: () => seek(Infinity),
    v: toggleReview,
    q: leave,
    escape: drawer ? toggleReview : leave,
    ...Object.fromEntries(
      review?.costliest.map(({ frame }, n) => [n + 1, () => seek(frame)]) ?? [],
    ),
  });

  lobby.onNews = (news) => {
    if (news.type !== "progress") return;
    progress = news.done / (news.total || 1);
    draw();
  };
  lobby.request("replay", which).then(
    (ok) => {
      replay = ok.replay;
      seek(0);
      if (reviewing) toggleReview();
    },
    (error) => show(panel("Replay", h("p.warning", {}, error.message))),
  );
  return { keys: () => (replay ? keys() : {}), leave: () => lobby.close() };
}
