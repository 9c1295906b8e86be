// The types that the browser client's modules share.

type Child = Node | string | number | boolean | null | undefined | Child[];
type Handler = (event: MouseEvent) => unknown;
type Choice = [value: string | number | null, label: string];
type Session = import("../euchre_web/static/js/table/session.js").Session;
type Connection = import("../euchre_web/static/js/connection.js").Connection;

/** What each key does, by its lower-case `KeyboardEvent.key`. */
type Keys = Record<string, (() => unknown) | undefined>;

interface Attributes {
  /** Classes, each on or off. */
  is?: Record<string, unknown>;
  /** CSS custom properties. */
  vars?: Record<string, string | number>;
  [name: string]: unknown;
}

/** An element made by `h`. `live` holds what must be set as properties: handlers, mostly. */
type Built = HTMLElement & { key?: string; live: Record<string, unknown> };

/** What a screen hands back to the router. */
interface Page {
  keys?: () => Keys;
  leave?: () => void;
}

/** What the browser stores. Later releases must go on reading it. */
interface Profile {
  version: number;
  key: string | null;
  name: string;
  /** By table code: players from private links, used at that table only. */
  guests: Record<string, { key: string; name: string }>;
  rules: Rules;
  level: string;
  /** Null: manual against bots, normal with friends. */
  pace: string | null;
  sound: boolean;
  /** Null: as the device. */
  theme: string | null;
  fourColour: boolean;
}

/** Who is at a table, and from whose seat it is told. */
interface Company {
  you: Seat | null;
  names: string[];
}

/** All that the board draws: a live table, or a frame of a replay. */
interface Scene extends Company {
  match: Match;
  rules: Rules;
  /** The trick that lies on the table. */
  trick?: Trick;
  seats?: Sitter[];
  /** Every seat's cards, in a replay. */
  open?: Card[][];
  /** Seconds on the clocks. */
  turnLeft?: number | null;
  matchLeft?: number | null;
  /** A card to point out. */
  hinted?: Card | null;
  onCard?: (card: Card) => void;
}

/** What a screen puts around the board. */
interface Surround {
  tools: Child;
  corners?: Child;
  prompt: Child;
  buttons: Child;
  side: Child;
  /** Whether the side panel is open where there is no room to show it always. */
  drawer: boolean;
  onBare?: () => void;
}
