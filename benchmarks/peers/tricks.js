// The least that is still a trick-taking game: deal, follow suit, take the trick, deal again.

/**
 * @typedef {{seat: number, card: string}} Play
 * @typedef {{hands: string[][], tricks: Play[][], won: number[], toAct: number, turn: number}} Game
 * @typedef {Omit<Game, "hands"> & {cards: string[], legal: string[]}} View
 */

const RANKS = "9TJQKA";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

function deal() {
  const deck = [...DECK];
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
  return [0, 1, 2, 3].map(() => Array.from({ length: 5 }, draw));
}

/** @returns {Game} */
export function newGame() {
  return { hands: deal(), tricks: [[]], won: [0, 0], toAct: 0, turn: 0 };
}

/** @param {Game} game */
function legal(game) {
  const hand = game.hands[game.toAct];
  const led = game.tricks[game.tricks.length - 1][0]?.card[1];
  const followers = hand.filter((card) => card[1] === led);
  return followers.length ? followers : [...hand];
}

/** Play a card, if it may be played. @param {Game} game @param {number} seat @param {string} card */
export function play(game, seat, card) {
  if (seat !== game.toAct || !legal(game).includes(card)) return false;
  const trick = game.tricks[game.tricks.length - 1];
  game.hands[seat] = game.hands[seat].filter((held) => held !== card);
  trick.push({ seat, card });
  game.turn += 1;
  game.toAct = (seat + 1) % 4;
  if (trick.length < 4) return true;
  /** @param {Play} play */
  const power = ({ card }) => (card[1] === trick[0].card[1] ? RANKS.indexOf(card[0]) : -1);
  game.toAct = trick.reduce((best, next) => (power(next) > power(best) ? next : best)).seat;
  game.won[game.toAct % 2] += 1;
  if (game.tricks.length < 5) game.tricks.push([]);
  else Object.assign(game, { hands: deal(), tricks: [[]] });
  return true;
}

/** @param {Game} game @param {number} seat @returns {View} */
export function viewOf(game, seat) {
  const { hands, ...seen } = game;
  return { ...seen, cards: hands[seat], legal: seat === game.toAct ? legal(game) : [] };
}
