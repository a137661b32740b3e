import * as v from "valibot";
import { type Replay, readReplay } from "../core/replay.ts";
import type { Layout } from "../stage/stored.ts";

/** A replay on a shelf. It carries its own format version, which `readReplay` checks. */
export const replayLayout: Layout<Replay> = {
  version: 1,
  schema: v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return readReplay(dataset.value);
      } catch {
        addIssue();
        return NEVER;
      }
    }),
  ),
};
