// One visit to a table: the last state, what the player has prepared, and what they can ask for.

import { Connection } from "../connection.js";
import { announce, toast } from "../notices.js";
import { playerAt, profile, remember } from "../profile.js";
import { actionPhrase, cardName, companyAt, who } from "../words.js";
import { narrate } from "./narration.js";

const LOG_LINES = 150;

export class Session {
  /** @type {State | null} */ state = null;
  /** @type {Action | null} */ hint = null;
  /** @type {Trick | undefined} */ lastTrick;
  /** @type {{id: number, text: string, name?: string}[]} */ log = [];
  /** Past the door, as a player or to watch. */
  entered = !!history.state?.entered;
  /** A hint's reason, or why a move was refused. It stands in for the prompt. */
  remark = "";
  opening = false;
  alone = false;
  restarting = false;
  talking = false;
  unread = false;
  #heardAt = 0;
  #acting = false;

  /** @param {string} code @param {() => void} redraw */
  constructor(code, redraw) {
    this.code = code;
    this.redraw = redraw;
    this.connection = new Connection(`/ws/${code}`, code);
    this.connection.onNews = (news) => {
      if (news.type === "state") this.#update(news);
      if (news.type === "notice") this.#note(news.text);
      if (news.type === "chat") this.#note(news.text, news.name);
      redraw();
    };
  }

  get table() {
    return /** @type {State} */ (this.state).table;
  }

  get match() {
    return this.state?.match ?? null;
  }

  get company() {
    return companyAt(this.table);
  }

  get over() {
    return ["finished", "abandoned"].includes(this.table.status);
  }

  get underWay() {
    return !!this.match && !this.over;
  }

  /** Players may pause and ask for a rematch, and so may the host of a table of bots. */
  get hasSay() {
    return this.table.you !== null || this.table.host;
  }

  /** A seat can be had: an empty one or a bot's. */
  get hasRoom() {
    const { seats, locked, host } = this.table;
    return (host || !locked) && seats.some((seat) => seat.kind !== "human" && !seat.promised_to);
  }

  /** @param {State} state */
  #update(state) {
    const before = this.state;
    const { table, match } = (this.state = state);
    this.#heardAt = Date.now();
    if (before?.match?.turn !== match?.turn) {
      this.alone = false;
      this.hint = null;
      this.remark = "";
    }
    if (this.over) this.restarting = false;
    this.lastTrick = match?.hand.tricks.findLast(({ winner }) => winner !== null) ?? this.lastTrick;
    for (const line of narrate(before, state)) this.#note(line);
    const { cards = [], tricks = [] } = match?.hand ?? {};
    if (cards[0] && !tricks[0] && String(cards) !== String(before?.match?.hand.cards)) {
      announce(`You hold: ${cards.map(cardName).join(", ")}.`);
    }
    if ((table.you ?? table.joining) !== null) this.#pass();
    const intent = history.state?.intent;
    if (!this.entered && (intent === "play" || (intent && playerAt(this.code).name))) {
      this.#open(intent === "play");
    }
  }

  /** Sit down at a table that this browser has just made. @param {boolean} start */
  async #open(start) {
    this.opening = true;
    await this.enter();
    if (start) await this.send("start", { first: true });
    // The state that a request causes comes just after its answer.
    await this.send("ping");
    this.opening = false;
    this.redraw();
  }

  /** @param {string} text @param {string} [name] Who said it, if anyone did. */
  #note(text, name) {
    const id = (this.log.at(-1)?.id ?? 0) + 1;
    this.log = [...this.log.slice(1 - LOG_LINES), { id, text, name }];
    const hidden = !document.querySelector(".side")?.clientWidth;
    if (name && hidden && this.entered) {
      this.unread = true;
      toast(`${name}: ${text}`);
    } else if (this.entered) announce(name ? `${name}: ${text}` : text);
  }

  #pass() {
    if (!this.entered) history.replaceState({ ...history.state, intent: null, entered: true }, "");
    this.entered = true;
  }

  /** Go through the door. @param {string} [name] */
  async enter(name, sitting = true) {
    const player = playerAt(this.code);
    if (name && name !== player.name) {
      const { guests } = profile;
      const guest = guests[this.code];
      remember(guest ? { guests: { ...guests, [this.code]: { ...guest, name } } } : { name });
      this.connection.open();
    }
    this.#pass();
    if (sitting && this.hasRoom) await this.send("sit");
    this.redraw();
  }

  /** Ask, and show a refusal. @param {string} type @param {object} [fields] */
  send(type, fields) {
    return this.connection.request(type, fields).catch((error) => {
      if (error.cause === "illegal") this.#say(error.message);
      else if (error.cause !== "stale") toast(error);
      else if (type !== "rematch") toast("Too late: the table had moved on.");
    });
  }

  /** @param {string} remark */
  #say(remark) {
    this.remark = remark;
    announce(remark);
    this.redraw();
  }

  /** @param {string} type @param {object} [fields] */
  sendForTurn(type, fields) {
    return this.send(type, { turn: this.match?.turn, ...fields });
  }

  /** What is left now of a clock in the last state. @param {number | null} seconds */
  clock(seconds) {
    const running = this.table.status === "playing";
    const gone = running ? (Date.now() - this.#heardAt) / 1000 : 0;
    return seconds === null ? null : Math.max(0, Math.ceil(seconds - gone));
  }

  /** Illegal actions are sent too: the server knows the rules, and says why. @param {Action} action */
  async act(action) {
    if (this.#acting) return;
    this.#acting = true;
    this.restarting = false;
    await this.sendForTurn("act", { action });
    this.#acting = false;
  }

  /** @param {Card} card */
  tryCard(card) {
    const { match, table } = this;
    if (!match) return;
    if (match.legal[0])
      this.act({ type: match.hand.phase === "discard" ? "discard" : "play", card });
    else if (match.to_act !== null) toast(`It's ${who(this.company, match.to_act)}'s turn.`);
    else if (table.status === "paused") toast("The match is paused.");
    else if (table.showing) toast("Press Next to go on.");
  }

  next() {
    if (this.table.showing) this.sendForTurn("next");
  }

  togglePause() {
    this.send(this.table.status === "paused" ? "resume" : "pause");
  }

  toggleAlone() {
    this.alone = !this.alone;
    this.remark = "";
    announce(this.alone ? "Going alone: now call." : "Not going alone.");
    this.redraw();
  }

  /** The first press asks and the second restarts. At the end, one press is a rematch. */
  restart() {
    if (this.over) return void this.sendForTurn("rematch");
    if (!this.table.host) return toast("Only the host can restart the match.");
    if (this.restarting) this.sendForTurn("restart");
    else announce("Restart the match? Press Restart again.");
    this.restarting = !this.restarting;
    this.redraw();
  }

  cancel() {
    this.alone = this.restarting = this.talking = false;
    this.redraw();
  }

  async askHint() {
    const { match } = this;
    const ok = await this.send("hint");
    if (!ok || !match || match.turn !== this.match?.turn) return;
    this.hint = ok.action;
    this.#say(`Hint: ${actionPhrase(ok.action, match.hand, this.table.you)}. ${ok.reason}`);
  }
}
