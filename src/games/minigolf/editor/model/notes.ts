import type { HoleDraft, Notes } from "../../rules/file/draft.ts";

/** What was written beside something that is now gone moves to the end of the hole. */
export function keepingNotes(hole: HoleDraft, orphans: readonly (Notes | undefined)[]): HoleDraft {
  const lines = orphans.flatMap((notes) => [...(notes?.above ?? []), notes?.beside ?? []].flat());
  if (lines.length === 0) return hole;
  const end = hole.notes?.end_hole;
  const above = [...lines, ...(end?.above ?? [])];
  return { ...hole, notes: { ...hole.notes, end_hole: { ...end, above } } };
}
