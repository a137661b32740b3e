import * as v from "valibot";
import { stored } from "../../../stage/stored.ts";
import type { Hole } from "../rules/course.ts";
import { holeId } from "../rules/file/identity.ts";

const record = v.object({ strokes: v.number(), name: v.string() });
export type Best = v.InferOutput<typeof record>;

/** The fewest strokes on this device, by the id of a hole or of a whole course. */
const records = stored(
  "minigolf.records",
  { version: 1, schema: v.record(v.string(), record) },
  {},
);

const ids = new WeakMap<Hole, string>();

/** Hashing a large hole is slow, so it is done once. */
export function idOf(hole: Hole): string {
  const id = ids.get(hole) ?? holeId(hole);
  ids.set(hole, id);
  return id;
}

export function recordFor(id: string): Best | undefined {
  return records.value[id];
}

/** Keeps a score if it is the best so far. Returns whether it beat an earlier one. */
export function claimRecord(id: string, claim: Best): boolean {
  const standing = records.value[id];
  if (standing && standing.strokes <= claim.strokes) return false;
  records.update((all) => ({ ...all, [id]: claim }));
  return standing !== undefined;
}
