// Cards in flight. The page is always drawn at once, as it will end up; the cards then catch up
// with their places, so that nothing waits for an animation.

import { find, h } from "../dom.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.2, .8, .3, 1)";
let lastDeal = "";

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();
/** @param {string} place */
const seatBox = (place) => boxOf(find(`.seat.${place} .avatar`));
const spots = () =>
  new Map(all("main [data-spot]").map((spot) => [spot.dataset.spot, { spot, box: boxOf(spot) }]));

/** How something at `here` looks when it is at `there`. @param {DOMRect} here @param {DOMRect} there */
function shift(here, there) {
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return { translate: `${x}px ${y}px`, scale: there.height / here.height };
}

/** @param {Element | null} card @param {Keyframe} from */
const arrive = (card, from, delay = 0) =>
  card?.animate([{ ...from, offset: 0 }], {
    duration: 320,
    delay,
    easing: EASE,
    fill: "backwards",
  });

/** A packet of two for each seat, then a packet of three, then the upcard. @param {string} dealer */
function deal(dealer) {
  const from = seatBox(dealer);
  const holders = [".west", ".north", ".east"].map((place) => `.seat${place} .card`);
  const first = ["south", "west", "north", "east"].indexOf(dealer);
  [...holders, ".hand .card", ".kitty .card"].forEach((selector, holder) => {
    all(selector).forEach((card, at) => {
      const packet = holder > 3 ? 8 : ((holder - first + 4) % 4) + (at < 2 ? 0 : 4);
      arrive(card, { ...shift(boxOf(card), from), opacity: 0 }, packet * 65 + at * 20);
    });
  });
}

/** The trick has left the page; copies of its cards go to the winner.
 * @param {HTMLElement} spot @param {DOMRect} box @param {string} winner
 */
function collect(spot, box, winner) {
  const vars = { card: `${box.width}px`, x: `${box.x}px`, y: `${box.y}px` };
  const ghost = h(".ghost", { vars, "aria-hidden": true }, spot.firstChild);
  document.body.append(ghost);
  const to = { ...shift(box, seatBox(winner)), opacity: 0 };
  ghost.animate([to], { duration: 420, easing: "ease-in" }).onfinish = () => ghost.remove();
}

/** @param {string} dealId @param {string} dealer The dealer's place. @param {() => void} draw */
export function withMotion(dealId, dealer, draw) {
  const dealt = dealId !== lastDeal;
  lastDeal = dealId;
  if (still.matches || document.hidden) return draw();
  const before = spots();
  const winner = find("main .played.won")?.dataset.place;
  draw();
  const after = spots();
  for (const [card, { spot, box }] of before) {
    if (winner && spot.dataset.place && !spot.isConnected && (dealt || !after.has(card))) {
      collect(spot, box, winner);
    }
  }
  if (dealt) return deal(dealer);
  for (const [card, { spot, box }] of after) {
    const { place } = spot.dataset;
    const from = before.get(card)?.box ?? (place && seatBox(place));
    if (from && (from.x !== box.x || from.y !== box.y))
      arrive(spot.firstElementChild, shift(box, from));
  }
}
