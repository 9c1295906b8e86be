// The parts of the protocol that the browser client reads. euchre_protocol defines them.

type Card = string;
type Suit = "S" | "H" | "D" | "C";
type Seat = number;
type PerTeam = [number, number];
type Rules = Record<string, string | number | boolean | null>;
type Status = "waiting" | "playing" | "paused" | "finished" | "abandoned";
type Outcome = "passed_out" | "made" | "march" | "lone_march" | "euchred" | "euchred_alone";

type Action =
  | { type: "pass" }
  | { type: "call"; suit: Suit; alone: boolean }
  | { type: "name_suit"; suit: Suit }
  | { type: "defend"; alone: boolean }
  | { type: "discard" | "play"; card: Card };

interface Trick {
  plays: { seat: Seat; card: Card }[];
  winner: Seat | null;
}

interface Hand {
  number: number;
  dealer: Seat;
  phase: "blind" | "bid1" | "bid2" | "discard" | "defend" | "play" | "done";
  upcard: Card;
  upcard_fate: "offered" | "taken" | "turned_down";
  bids: { seat: Seat; action: Action }[];
  trump: Suit | null;
  maker: Seat | null;
  out: Seat[];
  cards: Card[];
  trumps: Card[];
  discard: Card | null;
  tricks: Trick[];
  held: number[];
  won: PerTeam;
  points: PerTeam | null;
  outcome: Outcome | null;
}

interface SheetLine extends Pick<Hand, "number" | "dealer" | "maker" | "trump" | "won"> {
  alone: boolean;
  outcome: Outcome;
  score: PerTeam;
}

interface Match {
  score: PerTeam;
  over: boolean;
  winner: number | null;
  turn: number;
  to_act: Seat | null;
  legal: Action[];
  hand: Hand;
  scored: number;
  sheet: SheetLine[];
}

interface Sitter {
  kind: "empty" | "human" | "bot";
  name?: string;
  connected?: boolean;
  covered?: boolean;
  level?: string;
  promised_to?: string | null;
}

interface Table {
  code: string;
  status: Status;
  you: Seat | null;
  host: boolean;
  host_seat: Seat | null;
  seats: Sitter[];
  spectators: number;
  joining: Seat | null;
  rules: Rules;
  rules_name: string;
  rules_text: string[];
  pace: string;
  level: string;
  grace: number | null;
  turn_seconds: number | null;
  locked: boolean;
  hints: boolean;
  showing: boolean;
  waiting_for: Seat[];
  turn_left: number | null;
  match_left: number | null;
  invite: string | null;
}

interface TableSummary {
  code: string;
  status: Status;
  you: Seat | null;
  score: PerTeam;
  names: (string | null)[];
}

interface PastMatch {
  table: string;
  match: number;
  ended_at: number;
  names: string[];
  you: Seat;
  score: PerTeam;
  winner: number | null;
  rules_name: string;
}

interface Frame {
  match: Match;
  cards: Card[][];
  trumps: Card[];
  seat: Seat | null;
  action: Action | null;
  notes: string[];
}

interface Replay {
  names: string[];
  you: Seat | null;
  rules: Rules;
  rules_name: string;
  rules_text: string[];
  frames: Frame[];
}

interface Grade {
  frame: number;
  hand: number;
  seat: Seat;
  action: Action;
  best: Action;
  cost: number;
  mark: string | null;
  comment: string;
}

interface Review {
  grades: Grade[];
  costliest: Grade[];
  chances: number[];
}

interface Tally {
  won: number;
  lost: number;
  tied: number;
}

interface Stats {
  matches: Tally;
  by_opponents: Record<string, Tally>;
  by_partner: (Tally & { name: string; level: string | null })[];
  streak: number;
  best_streak: number;
  hands: number;
  calls: number;
  calls_made: number;
  calls_euchred: number;
  marches: number;
  loners: number;
  loners_made: number;
}

/** An answer has only the fields that its request calls for. */
interface Ok {
  type: "ok";
  id: number;
  table: string;
  tables: TableSummary[];
  action: Action;
  reason: string;
  egn: object;
  matches: PastMatch[];
  replay: Replay;
  review: Review;
  stats: Stats;
  qr: string[];
}

interface State {
  type: "state";
  table: Table;
  match: Match | null;
}

type News =
  | State
  | { type: "chat"; name: string; seat: Seat | null; text: string }
  | { type: "notice"; text: string }
  | { type: "progress"; id: number; done: number; total: number };

type Message = News | Ok | { type: "error"; id: number | null; code: string; message: string };

/** What /options.json holds. */
interface Options {
  presets: { name: string; title: string; rules: Rules }[];
  switches: { key: string; label: string; help: string; choices: Choice[] }[];
  levels: string[];
  paces: string[];
}
