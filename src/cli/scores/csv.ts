import { stringify } from "csv-stringify/sync";
import type { Kept } from "../../scores/archive.ts";

// biome-ignore format: a list of words reads best as a paragraph
const COLUMNS = [
  "game", "mode", "level", "venue", "seed", "name", "score", "bot", "seat", "ticks", "date", "id",
];

/** One row an entry, for a spreadsheet, which takes text that starts with = + - or @ for a formula. */
export async function* writeCsv(scores: AsyncIterable<Kept> | Kept[]): AsyncGenerator<string> {
  const dialect = { columns: COLUMNS, record_delimiter: "windows" } as const;
  // Without a byte-order mark Excel misreads every name that is not ASCII.
  yield stringify([], { ...dialect, header: true, bom: true });
  for await (const { entry } of scores) {
    yield stringify([{ ...entry, venue: entry.venue?.name }], {
      ...dialect,
      escape_formulas: true,
      // Where lists are split at semicolons, one in a name must not start a cell.
      quoted_match: ";",
    });
  }
}
