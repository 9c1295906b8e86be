// The minimal game on boardgame.io, in memory. Usage: node boardgame-server.js PORT

import { createRequire } from "node:module";
import { newGame, play, viewOf } from "./tricks.js";

// Its entry points are folders, which only `require` can resolve.
const require = createRequire(import.meta.url);
const core = require("boardgame.io/core");
const server = require("boardgame.io/server");

/** @type {import("boardgame.io").Game<import("./tricks.js").Game>} */
const tricks = {
  name: "tricks",
  setup: newGame,
  disableUndo: true,
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: {
    play: ({ G, playerID }, card) =>
      play(G, Number(playerID), card) ? undefined : core.INVALID_MOVE,
  },
  playerView: ({ G, playerID }) => viewOf(G, Number(playerID)),
};

const port = Number(process.argv[2]);
// A bare port would bind every interface. This is passed on to Node's `listen` as it is.
const address = /** @type {any} */ ({ port, host: "127.0.0.1" });
await server.Server({ games: [tricks], origins: false }).run({ port: address });
console.log(`Listening on http://127.0.0.1:${port}`);
