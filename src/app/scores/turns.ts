import { signal } from "@preact/signals";
import { at } from "../../core/data.ts";
import { recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import { rankKey, whyUnranked } from "../../scores/ranking.ts";
import { type Contest, placingOf } from "./contests.ts";
import { peopleIn } from "./seats.ts";
import { scores } from "./store.ts";

/** A seat's turn to give a name. With no place, it is signing a challenge from outside the ten. */
export interface Turn {
  readonly seat: number;
  readonly contest: Contest;
  readonly place?: number;
}

/** Takes the people of a finished run through name entry, one after another. */
export class Turns {
  /** "looking" until the tables have been read. */
  readonly now = signal<Turn | "looking" | "done">("looking");
  /** The entries made so far, and the table that the first of them got into. */
  readonly saved = signal<{ ids: string[]; contest: Contest } | undefined>(undefined);
  readonly run: Run;
  readonly contests: readonly Contest[];
  /** The seats that rank and are not saved, best first: nobody signs only to be pushed off. */
  readonly #unsaved: Set<number>;
  #queue: number[] = [];
  #welcome: Contest | undefined;

  constructor(run: Run, contests: readonly Contest[]) {
    this.run = run;
    this.contests = contests;
    const key = (seat: number): string => rankKey(run.game.better, at(run.standings(), seat));
    const seats = peopleIn(run).filter((seat) => !whyUnranked(run, seat));
    this.#unsaved = new Set(seats.sort((a, b) => key(a).localeCompare(key(b))));
  }

  get anyUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Whether the players asked for these turns. */
  get invited(): boolean {
    return this.#welcome !== undefined;
  }

  /** Calls up each unsaved seat that qualifies. `welcome` is a table that takes the others too. */
  begin(welcome?: Contest): Promise<void> {
    this.#queue = [...this.#unsaved];
    this.#welcome = welcome;
    return this.next();
  }

  /** The tables are read afresh for each seat, since the last may have filled them. */
  async next(): Promise<void> {
    for (let seat = this.#queue.shift(); seat !== undefined; seat = this.#queue.shift()) {
      const placing = await placingOf(this.run, seat, this.contests);
      const contest = placing?.contest ?? this.#welcome;
      if (!contest) continue;
      this.now.value = { seat, contest, place: placing?.place };
      return;
    }
    this.now.value = "done";
  }

  async save({ seat, contest }: Turn, name: string): Promise<void> {
    const id = await scores.add({ name, seat, replay: recordReplay(this.run) });
    this.#unsaved.delete(seat);
    const { ids = [], contest: first = contest } = this.saved.value ?? {};
    this.saved.value = { ids: [...ids, id], contest: first };
    await this.next();
  }
}
