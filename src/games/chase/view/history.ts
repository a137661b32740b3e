import { TICKS_PER_SECOND } from "../../../core/game.ts";
import type { Cast } from "../rules/model.ts";
import type { State } from "../rules/state.ts";

export const HISTORY_SECONDS = 10;

/** Where everyone was at each of this round's latest ticks, oldest first. */
export class History {
  casts: Cast[] = [];
  #round = 0;
  #tick = -1;

  /** Takes any state, any number of times. After a new round or a jump it starts again. */
  note({ cast, round, roundTicks }: State): void {
    if (round === this.#round && roundTicks === this.#tick) return;
    if (round !== this.#round || roundTicks !== this.#tick + 1) this.casts = [];
    [this.#round, this.#tick] = [round, roundTicks];
    if (this.casts.push(cast) > HISTORY_SECONDS * TICKS_PER_SECOND) this.casts.shift();
  }
}
