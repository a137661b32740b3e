import { at } from "../../core/data.ts";
import { recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import { loadGame } from "../../games/index.ts";
import { judge } from "../../scores/judge.ts";
import { placeIn, rankedIn, whyUnranked } from "../../scores/ranking.ts";
import { type Entry, TABLE_LENGTH, type Table } from "../../scores/store.ts";
import { currentProfile } from "../../stage/profiles.ts";
import type { Contest } from "./contests.ts";
import { ScoreShelf } from "./score-shelf.ts";
import { peopleIn } from "./seats.ts";

const shelves = new Map<string, ScoreShelf>();

/** Each run that was the current profile's best when it was played. They never leave the device. */
export function personalBests(): ScoreShelf {
  const { id } = currentProfile();
  const bests = shelves.get(id) ?? new ScoreShelf(`bests/${id}`);
  shelves.set(id, bests);
  return bests;
}

export async function personalTop(table: Table): Promise<Entry[]> {
  const { better } = await loadGame(table.game);
  const name = currentProfile().name || "You";
  const top = rankedIn(table, better, await personalBests().entries()).slice(0, TABLE_LENGTH);
  return top.map((entry) => ({ ...entry, name }));
}

/** Keeps the profile's seat if it is their best in any of these contests. It needs no name. */
export async function keepIfBest(run: Run, contests: readonly Contest[]): Promise<void> {
  const [seat] = peopleIn(run);
  if (seat === undefined || whyUnranked(run, seat)) return;
  const standing = at(run.standings(), seat);
  const tops = await Promise.all(contests.map(({ table }) => personalTop(table)));
  if (!tops.some((top) => placeIn(top, run.game.better, standing) === 1)) return;
  await personalBests().add(await judge({ name: "You", replay: recordReplay(run), seat }));
}
