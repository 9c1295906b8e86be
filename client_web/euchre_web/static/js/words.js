// The game in words, as the terminal client puts it.

export const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
export const SUIT_KEYS = /** @type {Suit[]} */ (Object.keys(SUITS));
const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string>} */
// prettier-ignore
const RANKS = { 7: "seven", 8: "eight", 9: "nine", T: "ten", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {Card} card */
const suitOf = (card) => /** @type {Suit} */ (card[1]);
/** @param {Card} card */
export const cardName = (card) =>
  card === "JK" ? "Benny" : `${RANKS[card[0]]} of ${SUITS[suitOf(card)]}`;
/** The selector after a sign keeps it from becoming an emoji. @param {Suit} suit */
export const sign = (suit) => `${SIGNS[suit]}\ufe0e`;
/** @param {Card} card */
export const cardLabel = (card) =>
  card === "JK" ? "Benny" : card[0].replace("T", "10") + sign(suitOf(card));
/** "lone_march" as "Lone march". @param {string} text */
export const title = (text) => text[0].toUpperCase() + text.slice(1).replace("_", " ");
/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
/** @param {string} code */
export const spokenCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** Names that could be mistaken get their seat's number.
 * @param {{you: Seat | null, seats: Sitter[]}} table @returns {Company}
 */
export function companyAt({ you, seats }) {
  const names = seats.map(({ name }, seat) => {
    if (!name) return `Seat ${seat + 1}`;
    const clash = /^you$/i.test(name) || seats.filter((other) => other.name === name)[1];
    return clash ? `${name} (seat ${seat + 1})` : name;
  });
  return { you, names };
}

/** @param {Company} company @param {Seat} seat */
export const who = ({ you, names }, seat) => (seat === you ? "You" : names[seat]);
/** "You take", "Hazel takes". @param {Company} company @param {Seat} seat @param {string} verb */
export const does = (company, seat, verb) =>
  `${who(company, seat)} ${verb}${seat === company.you ? "" : verb.endsWith("s") ? "es" : "s"}`;

/** Both teams, the viewer's first. @param {{you: Seat | null}} company */
export const teams = ({ you }) => ((you ?? 0) % 2 ? [1, 0] : [0, 1]);
/** @param {Company} company @param {number} team */
export const teamName = ({ you, names }, team) =>
  you === null ? `${names[team]} & ${names[team + 2]}` : you % 2 === team ? "Us" : "Them";
/** "3–5", the viewer's team first. @param {{you: Seat | null}} company @param {PerTeam} pair */
export const versus = (company, pair, dash = "–") =>
  teams(company)
    .map((team) => pair[team])
    .join(dash);

/** An action as a label: "Order up ♥ alone".
 * @param {Action} action @param {Hand} hand @param {Seat | null} seat
 */
export function actionLabel(action, hand, seat) {
  if (action.type === "pass") return "Pass";
  if (action.type === "defend") return action.alone ? "Defend alone" : "With partner";
  if (action.type === "name_suit") {
    return `${hand.phase === "blind" ? "Name" : "Named"} ${sign(action.suit)}`;
  }
  if (action.type !== "call") return `${title(action.type)} ${cardLabel(action.card)}`;
  const first = seat === hand.dealer ? "Pick up" : "Order up";
  const verb = hand.upcard_fate === "turned_down" ? "Call" : first;
  return `${verb} ${sign(action.suit)}${action.alone ? " alone" : ""}`;
}

/** A move yet to be made, as a hint puts it: "order up hearts, alone".
 * @param {Action} action @param {Hand} hand @param {Seat | null} seat
 */
export function actionPhrase(action, hand, seat) {
  if ("card" in action) return `${action.type} the ${cardLabel(action.card)}`;
  if (action.type === "defend") return `defend ${action.alone ? "alone" : "with your partner"}`;
  return spoken(actionLabel(action, hand, seat))
    .replace(" alone", ", alone")
    .toLowerCase();
}

/** Signs as words, for screen readers. @param {string} text */
export const spoken = (text) =>
  text.replace(/(10|[789JQKA])?([♠♥♦♣])\ufe0e?/g, (_, rank, mark) => {
    const suit = SUIT_KEYS["♠♥♦♣".indexOf(mark)];
    return rank ? cardName(rank.replace("10", "T") + suit) : SUITS[suit];
  });

/** @param {Company} company @param {Seat} seat */
export const trickSentence = (company, seat) => `${does(company, seat, "take")} the trick.`;

/** "You and Ada", "Hazel and Otis". @param {Company} company @param {number} team */
export const pair = ({ you, names }, team) =>
  you !== null && you % 2 === team
    ? `You and ${names[you ^ 2]}`
    : `${names[team]} and ${names[team + 2]}`;

/** What a finished hand scored, and why. @param {Company} company @param {Hand} hand */
export function handResult(company, { outcome, maker, won, points }) {
  if (maker === null || !points) return "Everyone passed, so nobody scores.";
  const team = maker % 2;
  const [makers, others] = [pair(company, team), pair(company, 1 - team)];
  const [scored, taken] = [count(Math.max(...points), "point"), count(won[team], "trick")];
  if (outcome === "made") return `${makers} make it with ${taken}: ${scored}.`;
  if (outcome === "march") return `${makers} take all five tricks, a march: ${scored}.`;
  if (outcome === "lone_march")
    return `${does(company, maker, "take")} all five tricks alone: ${scored}.`;
  const by = outcome === "euchred_alone" ? " by a lone defender" : "";
  return `${makers} are euchred${by}, with ${taken}. ${others} score ${scored}.`;
}

/** @param {Company} company @param {Pick<Match, "score" | "winner">} match */
export function matchResult(company, { score, winner }) {
  if (winner === null) return `The match is a tie, ${score.join(" to ")}.`;
  return `${pair(company, winner)} win the match, ${versus({ you: winner }, score, " to ")}.`;
}

/** "You win, 10–7!" @param {Company} company @param {Pick<Match, "score" | "winner">} match */
export function headline(company, { score, winner }) {
  if (winner === null) return `A tie, ${score.join("–")}.`;
  const { you } = company;
  if (you === null) return `${teamName(company, winner)} win, ${versus({ you: winner }, score)}.`;
  const final = versus(company, score);
  return you % 2 === winner ? `You win, ${final}!` : `You lose, ${final}.`;
}
