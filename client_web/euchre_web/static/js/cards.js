// Cards, drawn from the parts in art.svg.

import { h } from "./dom.js";
import { cardName } from "./words.js";

/** Pips of a card's upper half, which is then turned about, and pips that are drawn once. */
// prettier-ignore
const PIPS = /** @type {Record<string, number[][][]>} */ ({
  7: [[[-29, -82], [29, -82]], [[-29, 0], [29, 0], [0, -41]]],
  8: [[[-29, -82], [29, -82], [0, -41]], [[-29, 0], [29, 0]]],
  9: [[[-29, -88], [29, -88], [-29, -31], [29, -31]], [[0, 0]]],
  T: [[[-29, -88], [29, -88], [-29, -29], [29, -29], [0, -58]], []],
});

/** @param {string} id @param {number} [x] @param {number} [y] @param {number} [scale] */
const part = (id, x = 0, y = 0, scale = 1) =>
  h("use", { href: `#${id}`, transform: `translate(${x} ${y}) scale(${scale})` });

/** @param {() => Child} half */
const bothWays = (half) => [half(), h("g", { transform: "rotate(180)" }, half())];

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") return [part("wreath"), part(suit, 0, 0, 0.86)];
  if (rank in PIPS) {
    const [half, once] = PIPS[rank].map(
      (pips) => () => pips.map(([x, y]) => part(suit, x, y, 0.375)),
    );
    return [bothWays(half), once()];
  }
  const figure = bothWays(() => part(`court-${rank}`));
  return [h("g.court", {}, part("niche"), figure, part("belt")), part(suit, 0, 0, 0.26)];
}

/** @param {string} rank @param {string} suit */
function draw(rank, suit) {
  /** @param {number} x @param {number} y @param {number} scale */
  const index = (x, y, scale) => [
    h("g.rank", {}, part(`rank-${rank}`, x, y, scale)),
    part(suit, x, y + 47 * scale, 0.34 * scale),
  ];
  const corners = bothWays(() => index(-72, -106, 1));
  return h(
    "svg",
    { viewBox: "-100 -140 200 280", "aria-hidden": true },
    h("g.full", {}, picture(rank, suit), corners),
    h("g.small", {}, index(0, -58, 2.5)),
  );
}

/** @type {Record<Card, Node>} */
const drawings = {};

/** A card face up. Very small ones show only their rank and suit.
 * @param {Card} card @param {Attributes} [attributes]
 */
export function face(card, attributes = {}) {
  const [rank, suit] = card === "JK" ? ["B", "star"] : card;
  const named = { key: card, role: "img", "aria-label": cardName(card), ...attributes };
  return h(`span.card.suit-${suit}`, named, (drawings[card] ??= draw(rank, suit)).cloneNode(true));
}

export const back = () => h("span.card.down");

/** A suit's sign, drawn so that no phone makes an emoji of it. @param {Suit} suit */
export const pip = (suit) =>
  h(`svg.pip.suit-${suit}`, { viewBox: "-54 -54 108 108", "aria-hidden": true }, part(suit));
