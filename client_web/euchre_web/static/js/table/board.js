// The card table. It draws the scene that it is handed, and knows no rules.

import { back, face, pip } from "../cards.js";
import { button, grid, h, icon } from "../dom.js";
import { show } from "../navigation.js";
import * as words from "../words.js";
import { withMotion } from "./motion.js";
import { once } from "./touch.js";

const PLACES = ["south", "west", "north", "east"];

/** @param {Company} company @param {Seat} seat */
const placeOf = ({ you }, seat) => PLACES[(seat - (you ?? 0) + 4) % 4];
/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Scene} scene */
function scoreboard(scene) {
  const { match, rules } = scene;
  const played = Math.min(match.scored + Number(match.hand.phase !== "done"), Number(rules.hands));
  const goal = rules.hands ? `Hand ${played}/${rules.hands}` : `To ${rules.target}`;
  const rows = words
    .teams(scene)
    .map((team, at) => [
      h(at ? "span.them" : "span.us", {}, words.teamName(scene, team)),
      h("b.points", { key: match.score[team] }, match.score[team]),
      h("b.tricks", { key: match.hand.won[team] }, match.hand.won[team]),
    ]);
  return h(".score", {}, grid([[goal, "Score", "Tricks"], ...rows]));
}

/** @param {Scene} scene */
function facts(scene) {
  const { trump, maker, dealer, upcard, upcard_fate } = scene.match.hand;
  const entries = Object.entries({
    Trump: trump ? [h("span.coin", {}, pip(trump)), words.title(words.SUITS[trump])] : "–",
    Maker: maker === null ? "–" : words.who(scene, maker),
    Upcard: [
      h(`span.coin.suit-${upcard === "JK" ? "star" : upcard[1]}`, {}, words.cardLabel(upcard)),
      h("small", {}, upcard_fate.replace("_", " ")),
    ],
    Dealer: words.who(scene, dealer),
  });
  const items = entries.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl.facts", {}, items);
}

/** @param {Scene} scene @param {Seat} seat */
function player(scene, seat) {
  const { hand, to_act } = scene.match;
  const { kind, connected, covered, level } = scene.seats?.[seat] ?? {};
  const place = placeOf(scene, seat);
  const [name, acting] = [words.who(scene, seat), seat === to_act];
  const [out, away] = [hand.out.includes(seat), connected === false];
  const tags = Object.entries({
    dealer: seat === hand.dealer,
    maker: seat === hand.maker,
    "sits out": out,
    away,
    covered,
    [`${scene.turnLeft} s`]: acting && scene.turnLeft != null,
  }).map(([tag, on]) => on && h("span.tag", { is: { maker: tag === "maker" } }, tag));
  const bids = hand.bids
    .filter((bid) => bid.seat === seat)
    .map(({ action }) =>
      h(
        "span.bid",
        { is: { pass: action.type === "pass" } },
        words.actionLabel(action, hand, seat),
      ),
    );
  const held = scene.open
    ? scene.open[seat].map((card) => spot(scene, card))
    : Array.from({ length: hand.held[seat] }, back);
  const own = place === "south" && (scene.you !== null || scene.open);
  const avatar = kind === "bot" || covered ? icon("bot") : [...scene.names[seat]][0];
  return h(
    `.seat.${place}`,
    {
      key: place,
      role: "group",
      "aria-label": name + (acting ? ", to play" : ""),
      is: { acting, idle: out || away },
    },
    own ? h(".tags.before", {}, tags) : h(".held", { is: { open: scene.open } }, held),
    h(
      ".plate",
      { title: level && `${words.title(level)} bot` },
      h("span.avatar", { "aria-hidden": true }, avatar),
      h("bdi", {}, name),
    ),
    h(".tags", { key: "bids" }, !own && tags, bids),
  );
}

/** A card, in a wrapper that stays put while the card moves. @param {Scene} scene @param {Card} card */
const spot = ({ match, hinted }, card) =>
  h(
    "span",
    { key: card, "data-spot": card, is: { hinted: card === hinted } },
    face(card, { is: { trump: match.hand.trumps.includes(card) } }),
  );

/** @param {Company} company @param {Trick} trick */
export const trickCards = (company, { plays, winner }) =>
  plays.map(({ seat, card }) => {
    const [place, won] = [placeOf(company, seat), seat === winner];
    const label = `${words.who(company, seat)}: ${words.cardName(card)}${won ? ", winner" : ""}`;
    return h(
      `.played.${place}`,
      { key: card, "data-spot": card, "data-place": place, is: { won } },
      face(card, { "aria-label": label }),
    );
  });

/** @param {Scene} scene */
function centre(scene) {
  const { upcard, upcard_fate, phase } = scene.match.hand;
  if (scene.trick) return trickCards(scene, scene.trick);
  if (upcard_fate !== "offered") return phase === "bid2" && h(".kitty", {}, back(), back());
  const card = face(upcard, { "aria-label": `Upcard: ${words.cardName(upcard)}` });
  return h(".kitty", { key: upcard }, back(), h("div", { "data-spot": upcard }, card));
}

/** @param {Scene} scene */
function ownHand(scene) {
  const { match, onCard, you } = scene;
  const { cards, trumps, held, out } = match.hand;
  const playable = match.legal.flatMap((action) => ("card" in action ? action.card : []));
  const slots = cards.map((card, at) => {
    const [legal, trump] = [playable.includes(card), trumps.includes(card)];
    const dim = playable.length ? !legal : out.includes(you ?? -1);
    const name = words.cardName(card) + (trump ? ", trump" : "");
    const drawn = face(card, { is: { trump } });
    const slot = {
      key: card,
      "data-spot": card,
      is: { slot: 1, legal, dim, hinted: card === scene.hinted },
      vars: { at: at - (cards.length - 1) / 2 },
    };
    if (!onCard) return h("div", slot, drawn);
    const named = {
      ...slot,
      "aria-label": name,
      "aria-disabled": !legal,
      "aria-keyshortcuts": at + 1,
    };
    return button(
      drawn,
      once(() => onCard(card)),
      named,
    );
  });
  const blind = you !== null && !cards.length && Array.from({ length: held[you] }, back);
  return h(".hand", { role: "group", "aria-label": "Your hand" }, slots, blind);
}

/** @param {Scene} scene @param {Surround} surround */
export function drawBoard(scene, { tools, corners, prompt, buttons, side, drawer, onBare }) {
  const { hand, legal } = scene.match;
  /** @param {{target: Element}} event */
  const onclick = ({ target }) => target.closest("button, .side") || onBare?.();
  const seats = [0, 1, 2, 3].map((step) => player(scene, ((scene.you ?? 0) + step) % 4));
  const watermark = hand.trump && h(".watermark", {}, pip(hand.trump));
  const clock =
    scene.matchLeft != null && h("p.clock", { role: "timer" }, `${minutes(scene.matchLeft)} left`);
  const watching = scene.you === null && !scene.open;
  const is = { drawer, yours: legal[0], begun: hand.tricks[0], replay: scene.open, watching };
  const board = h(
    ".board",
    { onclick, is },
    h("h1.unseen", {}, "Euchre table"),
    h(".status", {}, scoreboard(scene), facts(scene)),
    h(".tools", {}, tools),
    h(
      ".felt",
      {},
      watermark,
      clock,
      seats,
      h(".centre", {}, centre(scene)),
      h(".corners", {}, corners),
    ),
    h(".controls", {}, h("p.prompt", { tabindex: -1 }, prompt), h(".row", {}, buttons)),
    ownHand(scene),
    h("section.side", {}, side),
  );
  withMotion(`${hand.number} ${hand.dealer} ${hand.upcard}`, placeOf(scene, hand.dealer), () =>
    show(board),
  );
}
