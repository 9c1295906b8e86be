// /t/CODE: the door, then the waiting room, then the table.

import { dialogs, drawDialogs } from "../dialogs.js";
import { find, h, iconButton } from "../dom.js";
import { goHome, panel, show } from "../navigation.js";
import { announce, chime } from "../notices.js";
import { copyLink } from "../sharing.js";
import { drawBoard } from "../table/board.js";
import { buttons, moveKeys, prompt } from "../table/controls.js";
import { openLastTrick, openMenu, openScoreSheet } from "../table/menus.js";
import { door, waitingRoom } from "../table/room.js";
import { Session } from "../table/session.js";
import { talkPanel, toggleTalk } from "../table/talk.js";
import { openHelp } from "./help.js";

/** @param {Session} session @param {Match} match */
function drawPlay(session, match) {
  const { table } = session;
  const trick = match.hand.tricks.at(-1);
  // With no pause to look at a finished trick, it stays until the next lead.
  const stays = table.showing || table.pace === "instant" || match.hand.phase === "done";
  const hinted = session.hint;
  const paused = table.status === "paused";
  const canPause = table.status === "playing" && session.hasSay;
  const roomy = { is: { roomy: true } };
  drawBoard(
    {
      ...session.company,
      match,
      rules: table.rules,
      seats: table.seats,
      trick: trick?.winner === null || stays ? trick : undefined,
      turnLeft: session.clock(table.turn_left),
      matchLeft: session.clock(table.match_left),
      hinted: hinted && "card" in hinted ? hinted.card : null,
      onCard: (card) => session.tryCard(card),
    },
    {
      tools: [
        canPause && iconButton("pause", "Pause", () => session.togglePause(), roomy),
        iconButton("help", "How to play", openHelp, roomy),
        iconButton("menu", "Table", () => openMenu(session)),
        iconButton("chat", "Chat", () => toggleTalk(session), { is: { unread: session.unread } }),
      ],
      corners: [
        session.lastTrick && iconButton("again", "Last trick", () => openLastTrick(session)),
        table.hints && match.legal[0] && iconButton("hint", "Hint", () => session.askHint()),
        paused && h("p.stamp", {}, "Paused"),
      ],
      prompt: prompt(session, match),
      buttons: buttons(session, match),
      side: talkPanel(session),
      drawer: session.talking,
      onBare: () => session.cancel(),
    },
  );
}

/** @param {string} code @returns {Page} */
export function tableScreen(code) {
  const session = new Session(code, draw);
  let asked = -1;
  let wasOver = false;
  let sheetTimer = 0;
  /** @type {{close: () => void} | undefined} */
  let sheet;

  function draw() {
    if (!session.state || session.opening) return;
    const { match } = session;
    const first = !find(".door, .room, .board");
    if (!session.entered) {
      show(door(session));
      if (first) find("input").focus();
      return;
    }
    if (match) drawPlay(session, match);
    else show(waitingRoom(session));
    drawDialogs();

    const yours = !!match?.legal.length;
    document.title = yours ? "Your turn · Euchre" : "Euchre";
    if (match && yours && asked !== match.turn) {
      asked = match.turn;
      announce(prompt(session, match));
      chime();
    }
    // The button that had the focus may be gone. From the prompt, Tab reaches the next moves.
    if (document.activeElement === document.body) {
      (find(".prompt") ?? find(".room .start"))?.focus({ preventScroll: true });
    }
    if (wasOver === session.over) return;
    wasOver = session.over;
    clearTimeout(sheetTimer);
    sheet?.close();
    // The last trick has its moment first.
    const openSheet = () => dialogs.length || (sheet = openScoreSheet(session));
    if (wasOver && match?.over) sheetTimer = setTimeout(openSheet, first ? 0 : 1800);
  }

  /** @returns {Keys} */
  function keys() {
    if (!session.state || !session.entered) return {};
    const always = {
      o: () => openMenu(session),
      t: () => toggleTalk(session, true),
      q: goHome,
      escape: () => session.cancel(),
    };
    if (!session.match) return { ...always, y: copyLink };
    return {
      ...always,
      ...moveKeys(session, session.match),
      " ": () => session.next(),
      p: () => session.togglePause(),
      i: () => session.askHint(),
      l: () => openLastTrick(session),
      r: () => session.restart(),
    };
  }

  session.connection.onRefused = (reason) => {
    session.state = null;
    show(panel("Can't join this table", h("p.warning", {}, reason)));
  };
  const ticking = setInterval(() => {
    const table = session.state?.table;
    if ((table?.turn_left ?? table?.match_left) != null) draw();
  }, 500);
  function leave() {
    clearInterval(ticking);
    clearTimeout(sheetTimer);
    session.connection.close();
  }
  return { keys, leave };
}
