import type { Venue } from "../core/game.ts";
import type { Replay } from "../core/replay.ts";

export const TABLE_LENGTH = 10;
/** In Unicode code points. */
export const MAX_NAME_LENGTH = 40;

/** The entries of one game and mode. Each further member narrows them. */
export interface Table {
  readonly game: string;
  readonly mode: string;
  readonly level?: number;
  /** A venue's id. */
  readonly venue?: string;
  readonly seed?: number;
  /** The bots' entries instead of the people's. */
  readonly bots?: boolean;
}

/** One seat of one run. */
export interface Entry {
  /** Derived from the run and the seat, so the same one sent twice is stored once. */
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly tieBreak: readonly number[];
  readonly game: string;
  readonly mode: string;
  readonly level?: number;
  readonly venue?: Venue;
  readonly seed: number;
  readonly seat: number;
  readonly bot?: string;
  readonly ticks: number;
  /** When it was first stored, in ISO 8601. Of two equal entries the earlier stands higher. */
  readonly date: string;
}

export interface Submission {
  readonly name: string;
  readonly replay: Replay;
  readonly seat?: number;
}

/** Where scores are kept: the server's database, or the browser's storage. */
export interface ScoreStore {
  /** The best entries, best first. */
  top(table: Table, limit?: number): Promise<Entry[]>;
  /** The venues that have entries, newest first. */
  venues(table: Table): Promise<Venue[]>;
  /** Resolves to the entry's id once it is kept. Rejects with an `InputError` if it cannot rank. */
  add(submission: Submission): Promise<string>;
  replay(id: string): Promise<Replay | undefined>;
}
