import * as v from "valibot";
import { readReplay } from "../../core/replay.ts";
import { loadGame } from "../../games/index.ts";
import { judge, type Verified } from "../../scores/judge.ts";
import { rankedIn } from "../../scores/ranking.ts";
import { type ScoreStore, TABLE_LENGTH, type Table } from "../../scores/store.ts";
import { entrySchema, venueSchema } from "./entry-schema.ts";
import { outbox, sendWaiting } from "./outbox.ts";
import { ScoreShelf } from "./score-shelf.ts";
import { ask, hasServer } from "./server.ts";

/** How long saving waits for the server. After that the outbox carries on by itself. */
const PATIENCE_MS = 2000;

/** Every score that was saved in this browser, with a server or without. */
export const savedHere = new ScoreShelf("scores");

/** Keeps a score here, and lines it up for the server. Resolves to whether it was new here. */
export async function keep(verified: Verified, date?: string): Promise<boolean> {
  if (hasServer) await outbox.add(verified, date);
  return savedHere.add(verified, date);
}

/** The server's tables while it answers, and otherwise the browser's. */
export const scores: ScoreStore = {
  async top(table, limit = TABLE_LENGTH) {
    // Read first: a score that is being sent is then in one list or in both, never in neither.
    const waiting = await outbox.entries();
    const schema = v.object({ scores: v.array(entrySchema) });
    const answer = await ask(`scores?${queryOf({ ...table, limit })}`, schema);
    if (answer && waiting.length > 0) void sendWaiting();
    const entries = answer ? [...waiting, ...answer.scores] : await savedHere.entries();
    const { better } = await loadGame(table.game);
    return rankedIn(table, better, distinct(entries)).slice(0, limit);
  },

  async venues({ game, mode, bots }) {
    const schema = v.object({ venues: v.array(venueSchema) });
    const answer = await ask(`venues?${queryOf({ game, mode, bots })}`, schema);
    if (answer) return answer.venues;
    const entries = (await savedHere.entries()).filter((e) => e.game === game && e.mode === mode);
    return distinct(entries.reverse().flatMap(({ venue }) => venue ?? []));
  },

  async add(submission) {
    const verified = await judge(submission);
    await keep(verified);
    await Promise.race([sendWaiting(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    return verified.entry.id;
  },

  async replay(id) {
    const path = `replays/${encodeURIComponent(id)}`;
    const found =
      (await savedHere.replay(id)) ?? (await ask(path, v.looseObject({ format: v.number() })));
    return found === undefined ? undefined : readReplay(found);
  },
};

function queryOf(table: Table & { limit?: number }): URLSearchParams {
  const given = Object.entries(table).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/** One item for each id: the last, in the place of the first. */
function distinct<T extends { readonly id: string }>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
