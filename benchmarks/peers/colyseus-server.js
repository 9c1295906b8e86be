// The minimal game on Colyseus, in memory. Usage: node colyseus-server.js PORT

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newGame, play, viewOf } from "./tricks.js";

class Tricks extends Room {
  maxClients = 4;
  game = newGame();

  onCreate() {
    this.patchRate = null; // Views go out as messages, at once, so there is no state to patch.
    this.onMessage("play", (client, card) => {
      if (play(this.game, this.clients.indexOf(client), card)) this.show();
    });
  }

  onJoin() {
    if (this.clients.length === 4) this.show();
  }

  show() {
    this.clients.forEach((client, seat) => client.send("view", viewOf(this.game, seat)));
  }
}

const port = Number(process.argv[2]);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("tricks", Tricks);
await server.listen(port, "127.0.0.1");
console.log(`Listening on http://127.0.0.1:${port}`);
