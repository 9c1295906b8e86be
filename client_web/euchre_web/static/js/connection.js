// A socket that heals itself: it says hello, keeps a heartbeat, reconnects and resends.

import { banner } from "./notices.js";
import { playerAt } from "./profile.js";

const REFUSED = 4000;
const BEAT_MS = 4000;
const PATIENCE_MS = 6000;
/** Requests that would do their work twice if they were sent twice. */
const ONCE_ONLY = new Set(["create", "chat", "swap", "remove"]);

/** @typedef {{frame: string, type: string, sent: boolean, resolve: (ok: Ok) => void,
 *   reject: (error: Error) => void}} Pending */

export class Connection {
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {Map<number, Pending>} */ #pending = new Map();
  #lastId = 0;
  #failures = 0;
  #refusal = "";
  #retry = 0;
  #deadline = 0;
  #closed = new AbortController();
  #beat = setInterval(() => this.#probe(), BEAT_MS);

  /** @type {(news: News) => void} */ onNews = () => {};
  /** @type {(reason: string) => void} */ onRefused = banner;

  /** @param {string} path @param {string} [code] The table whose player to be. */
  constructor(path, code) {
    this.path = path;
    this.code = code;
    // A phone that wakes often holds a socket that only looks open.
    for (const event of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => (this.#socket ? this.#probe(2500) : this.open()), {
        signal: this.#closed.signal,
      });
    }
    this.open();
  }

  /** Connect afresh, under the profile's present name. */
  open() {
    this.#drop();
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.path);
    this.#socket = socket;
    this.#expect(PATIENCE_MS);
    socket.onopen = () => {
      const { key, name } = playerAt(this.code);
      socket.send(JSON.stringify({ type: "hello", protocol: 1, key, name: name || "Player" }));
      this.#ping();
      for (const pending of this.#pending.values()) this.#send(pending);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code !== REFUSED) return this.#lost();
      this.close();
      this.onRefused(this.#refusal);
    };
  }

  close() {
    this.#drop();
    this.#closed.abort();
    clearInterval(this.#beat);
    banner("");
  }

  /** The answer, however many reconnections it takes. Rejects with the server's own words.
   * @param {string} type @param {object} [fields] @returns {Promise<Ok>}
   */
  request(type, fields) {
    const id = ++this.#lastId;
    const frame = JSON.stringify({ type, id, ...fields });
    return new Promise((resolve, reject) => {
      const pending = { frame, type, sent: false, resolve, reject };
      this.#pending.set(id, pending);
      this.#send(pending);
    });
  }

  /** @param {Pending} pending */
  #send(pending) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(pending.frame);
    pending.sent = true;
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.type === "error" && message.id === null) {
      this.#refusal = message.message;
      return;
    }
    this.#failures = 0;
    this.#refusal = "";
    banner("");
    if (message.type !== "ok" && message.type !== "error") return this.onNews(message);
    const pending = this.#pending.get(Number(message.id));
    this.#pending.delete(Number(message.id));
    if (message.type === "ok") pending?.resolve(message);
    else pending?.reject(new Error(message.message, { cause: message.code }));
  }

  #ping() {
    this.#socket?.send('{"type":"ping","id":0}');
  }

  #probe(patience = PATIENCE_MS) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#ping();
    // A long replay on a slow line holds up the answer.
    const busy = [...this.#pending.values()].some(({ type }) => type === "replay");
    this.#expect(busy ? 10 * patience : patience);
  }

  /** @param {number} patience */
  #expect(patience) {
    this.#deadline ||= setTimeout(() => this.#lost(), patience);
  }

  #lost() {
    this.#drop();
    banner(`${this.#refusal || "Connection lost."} Reconnecting…`);
    for (const [id, { type, sent, reject }] of this.#pending) {
      if (!sent || !ONCE_ONLY.has(type)) continue;
      this.#pending.delete(id);
      reject(new Error("The connection was lost before the server answered."));
    }
    const wait = Math.min(200 * 2 ** this.#failures++, 3000);
    this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
