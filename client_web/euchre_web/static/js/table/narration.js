// What happened between two states, for the log and the screen reader. A test holds these
// sentences to the terminal client's.

import * as words from "../words.js";

const LEFT_BOWERS = { S: "JC", C: "JS", H: "JD", D: "JH" };

/** @param {Company} company @param {PerTeam} numbers */
const both = (company, numbers) =>
  words
    .teams(company)
    .map((team, at) => {
      const name = company.you === null ? words.pair(company, team) : ["us", "them"][at];
      return `${name} ${numbers[team]}`;
    })
    .join(", ");

/** @param {Company} company @param {Hand} hand */
function* bidding(company, { bids, dealer, upcard, phase }) {
  /** @param {Seat} seat @param {string} verb */
  const does = (seat, verb) => words.does(company, seat, verb);
  const card = words.cardLabel(upcard);
  let passes = 0;
  for (const { seat, action } of bids) {
    const out = `${does(seat ^ 2, "sit")} out.`;
    if (action.type === "name_suit") {
      yield `${does(seat, "name")} ${words.SUITS[action.suit]} without looking.`;
    } else if (action.type === "defend") {
      yield action.alone
        ? `${does(seat, "defend")} alone. ${out}`
        : `${does(seat, "decline")} to defend alone.`;
    } else if (action.type === "call") {
      const suit = words.SUITS[action.suit];
      const ordered = `${does(seat, seat === dealer ? "pick" : "order")} up the ${card}`;
      const call = passes < 4 ? ordered : `${does(seat, "call")} ${suit}`;
      const trump = `${words.title(suit)} are trump.`;
      yield action.alone ? `${call}, alone. ${trump} ${out}` : `${call}. ${trump}`;
      if (passes < 4 && phase !== "discard") yield `${does(dealer, "discard")}.`;
    } else {
      yield `${does(seat, "pass")}.`;
      if (++passes === 4) yield `The ${card} is turned down.`;
    }
  }
}

/** @param {Company} company @param {Hand} hand */
function* play(company, { tricks, trump }) {
  const bowers = trump ? { [`J${trump}`]: "right", [LEFT_BOWERS[trump]]: "left" } : {};
  /** @type {PerTeam} */
  const won = [0, 0];
  for (const { plays, winner } of tricks) {
    for (const [at, { seat, card }] of plays.entries()) {
      const bower = bowers[card] ? ` (${bowers[card]} bower, trump)` : "";
      yield `${words.does(company, seat, at ? "play" : "lead")} the ${words.cardLabel(card)}${bower}.`;
    }
    if (winner === null) return;
    won[winner % 2]++;
    yield `${words.trickSentence(company, winner)} Tricks: ${both(company, won)}.`;
  }
}

/** This hand from its deal. @param {Company} company @param {Match} match */
export function story(company, match) {
  const { hand, score } = match;
  const turns = `turn${hand.dealer === company.you ? "" : "s"} up the ${words.cardLabel(hand.upcard)}`;
  const dealt = `Hand ${hand.number}. ${words.does(company, hand.dealer, "deal")} and ${turns}.`;
  const lines = [dealt, ...bidding(company, hand), ...play(company, hand)];
  if (hand.points) lines.push(`${words.handResult(company, hand)} Score: ${both(company, score)}.`);
  if (match.over) lines.push(words.matchResult(company, match));
  return lines;
}

/** @param {Company} company @param {Table} old @param {Table} table */
function* tableNews(company, old, table) {
  for (const [seat, now] of table.seats.entries()) {
    const [was, name, yours] = [old.seats[seat], company.names[seat], seat === table.you];
    if (was.kind !== now.kind || was.name !== now.name) {
      if (now.kind === "human") yield `${words.does(company, seat, "sit")} in seat ${seat + 1}.`;
      else if (now.name) yield `${name}, a bot (${now.level}), takes seat ${seat + 1}.`;
      else yield `Seat ${seat + 1} is empty.`;
    } else if (now.covered && !was.covered) yield `A bot is playing for ${yours ? "you" : name}.`;
    else if (now.connected !== was.connected)
      yield `${name} is ${now.connected ? "back" : "away"}.`;
  }
  if (old.you !== null && table.you === null) yield "You are no longer seated, and are watching.";
  if (table.host && !old.host) yield "You are now the host.";
  if (String(table.rules_text) !== String(old.rules_text)) {
    yield `Rules: ${table.rules_name}. ${table.rules_text.join(" ")}`;
  }
  if (table.pace !== old.pace) yield `The pace is now ${table.pace}.`;
  if (table.locked !== old.locked) yield `The table is ${table.locked ? "" : "un"}locked.`;
  if (table.hints !== old.hints) yield `Hints are ${table.hints ? "on" : "off"}.`;
  if (table.status === old.status) return;
  if (["paused", "abandoned"].includes(table.status)) yield `The match is ${table.status}.`;
  else if (old.status === "paused") yield "Play resumes.";
}

/** States may have been missed in between. @param {State | null} before @param {State} now */
export function narrate(before, { table, match }) {
  const company = words.companyAt(table);
  const news = before ? [...tableNews(company, before.table, table)] : [];
  const all = match ? story(company, match) : [];
  const told = before?.match ? story(company, before.match) : [];
  const sameHand = told.every((line, at) => line === all[at]);
  return [...news, ...all.slice(sameHand ? told.length : 0)];
}
