import { checkHole, type Layout } from "../rules/file/check/hole.ts";
import type { HoleDraft } from "../rules/file/draft.ts";

const layouts = new WeakMap<HoleDraft, Layout>();

/** As much of a draft as the reader can make sense of. The board, strip and preview all draw this. */
export function layoutOf(hole: HoleDraft): Layout {
  const layout = layouts.get(hole) ?? checkHole(hole, () => {});
  layouts.set(hole, layout);
  return layout;
}
