// The line that says what is wanted, and the buttons and keys that answer it.

import { pip } from "../cards.js";
import { PRIMARY, button } from "../dom.js";
import * as words from "../words.js";
import { openScoreSheet } from "./menus.js";
import { once } from "./touch.js";

/** @param {Session} session @param {Match} match */
function question({ alone, company }, { hand, legal }) {
  const canPass = legal.some(({ type }) => type === "pass");
  const [first] = hand.bids;
  if (alone) return "Going alone: now call.";
  switch (hand.phase) {
    case "blind":
      return "The Benny is up: name a suit before you look.";
    case "bid1": {
      if (first?.action.type === "name_suit") {
        return `You named ${words.SUITS[first.action.suit]}. Go alone, or with your partner?`;
      }
      const verb = company.you === hand.dealer ? "Pick" : "Order";
      return `${verb} up ${words.cardLabel(hand.upcard)}, or pass?`;
    }
    case "bid2":
      return canPass ? "Call a suit, or pass?" : "You're stuck: call a suit.";
    case "discard":
      return "Discard a card.";
    case "defend":
      return `${company.names[Number(hand.maker)]} is alone. Defend alone?`;
    default:
      return hand.tricks.at(-1)?.winner === null ? "Your turn." : "Your lead.";
  }
}

/** @param {Session} session @param {Match} match */
export function prompt(session, match) {
  const { table, company } = session;
  const { hand } = match;
  if (table.status === "abandoned") return "The host abandoned the match.";
  if (match.over) return words.matchResult(company, match);
  if (session.restarting) return "Restart the match? Press Restart again.";
  if (table.status === "paused") return "Paused.";
  if (match.legal[0]) return session.remark || question(session, match);
  if (hand.phase === "done") return words.handResult(company, hand);
  if (match.to_act === null) return words.trickSentence(company, hand.tricks.at(-1)?.winner ?? 0);
  const waiting = `Waiting for ${company.names[match.to_act]}…`;
  if (table.joining !== null) return `You join at the next deal. ${waiting}`;
  if (table.you === null) return `You are watching. ${waiting}`;
  return hand.out.includes(table.you) ? "Your partner is alone: you sit this hand out." : waiting;
}

/** @param {Session} session @param {Match} match */
function bidButtons(session, { hand, legal }) {
  const calls = legal.filter((action) => action.type === "call");
  const free = calls.some((call) => !call.alone);
  const hint = JSON.stringify(session.hint);
  const offered = legal.filter((action) =>
    action.type === "call" ? !free || action.alone === session.alone : !("card" in action),
  );
  return [
    offered.map((action) => {
      const suit = "suit" in action && action.suit;
      const text = words.actionLabel(action, hand, session.table.you);
      const tile = suit && hand.phase !== "bid1";
      const label = tile ? [pip(suit), words.title(words.SUITS[suit])] : text;
      return button(
        label,
        once(() => session.act(action)),
        {
          key: suit || text,
          "aria-label": suit && !tile ? words.spoken(text) : null,
          is: { tile, primary: suit && !tile, hinted: JSON.stringify(action) === hint },
        },
      );
    }),
    free && button("Go alone", () => session.toggleAlone(), { "aria-pressed": session.alone }),
  ];
}

/** @param {Session} session @param {Match} match @returns {Child} */
export function buttons(session, match) {
  const { table, company } = session;
  const seated = table.you !== null;
  /** @param {string} label @param {() => unknown} action */
  const main = (label, action) => button(label, once(action), { key: label, ...PRIMARY });
  const sit =
    !seated &&
    table.joining === null &&
    session.hasRoom &&
    button("Take a seat", () => session.send("sit"));
  if (session.over) {
    const sheet = match.over && button("Score sheet", () => openScoreSheet(session));
    return [sheet, sit, session.hasSay && main("Rematch", () => session.restart())];
  }
  if (session.restarting) {
    return [main("Restart", () => session.restart()), button("Cancel", () => session.cancel())];
  }
  if (table.status === "paused")
    return session.hasSay ? main("Resume", () => session.togglePause()) : sit;
  if (!table.showing) return [bidButtons(session, match), sit];
  const awaited = table.waiting_for;
  const ours = table.you === null ? !awaited.length : awaited.includes(table.you);
  if (ours) return [main("Next", () => session.next()), sit];
  return [
    awaited.length > 0 && `Waiting for ${awaited.map((n) => company.names[n]).join(", ")}…`,
    sit,
  ];
}

/** @param {Session} session @param {Match} match */
export function moveKeys(session, { hand, legal }) {
  /** @type {Keys} */
  const keys = {};
  hand.cards.forEach((card, at) => (keys[at + 1] = () => session.tryCard(card)));
  if (!legal[0] || "card" in legal[0]) return keys;
  if (hand.phase === "defend") {
    keys.a = () => session.act({ type: "defend", alone: true });
    keys.x = () => session.act({ type: "defend", alone: false });
    return keys;
  }
  const blind = hand.phase === "blind";
  for (const suit of words.SUIT_KEYS) {
    keys[suit.toLowerCase()] = () =>
      session.act(
        blind ? { type: "name_suit", suit } : { type: "call", suit, alone: session.alone },
      );
  }
  keys.x = () => session.act({ type: "pass" });
  if (!blind) keys.a = () => session.toggleAlone();
  return keys;
}
