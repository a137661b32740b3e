import type { Keyword } from "./grammar.ts";
import type { Statement } from "./statements.ts";

/** Where holes really end, in a file whose `end_hole`s are not all in place. Both hold offsets. */
export interface HoleEnds {
  /** Each `end_hole` after which the same hole goes on. */
  readonly strayEnds: ReadonlySet<number>;
  /** Each name or par that heads the next hole, though the hole before it has not been ended. */
  readonly earlyHeadings: ReadonlySet<number>;
}

export const HEADINGS: readonly Keyword[] = ["name", "par", "setting"];

/** A run of commands with no `begin_hole` or `end_hole` among them. */
interface Stretch {
  readonly begun: boolean;
  /** What a hole has only one of: a tee, a cup and each tile's id. */
  readonly uniques: Set<string>;
  readonly headings: Set<Keyword>;
  /** The headings that no part of a hole follows. */
  readonly trailing: { readonly keyword: Keyword; readonly offset: number }[];
  hasParts: boolean;
  readonly end?: number;
}

/** A second hole shows itself by repeating something that a hole has only one of. */
export function holeEndsIn(statements: Iterable<Statement>): HoleEnds {
  const found = { strayEnds: new Set<number>(), earlyHeadings: new Set<number>() };
  let seen = new Set<string>();
  let ends: number[] = [];
  let above = new Set<Keyword>();
  for (const { begun, uniques, headings, trailing, hasParts, end } of stretchesOf(statements)) {
    if (begun || [...uniques].some((unique) => seen.has(unique))) {
      seen = new Set();
      ends = [];
    }
    if (hasParts) for (const offset of ends.splice(0)) found.strayEnds.add(offset);
    for (const unique of uniques) seen.add(unique);
    if (end !== undefined) ends.push(end);
    const repeats = trailing.some(({ keyword }) => headings.has(keyword) || above.has(keyword));
    const early = hasParts && end === undefined && repeats;
    if (early && trailing[0]) found.earlyHeadings.add(trailing[0].offset);
    above = new Set(early || !hasParts ? trailing.map(({ keyword }) => keyword) : []);
  }
  return found;
}

function* stretchesOf(statements: Iterable<Statement>): Generator<Stretch> {
  let stretch = emptyStretch(false);
  for (const { keyword, head, values } of statements) {
    if (!keyword || keyword === "course" || keyword === "author") continue;
    if (keyword === "begin_hole" || keyword === "end_hole") {
      yield keyword === "end_hole" ? { ...stretch, end: head.offset } : stretch;
      stretch = emptyStretch(keyword === "begin_hole");
    } else if (HEADINGS.includes(keyword)) {
      stretch.trailing.push({ keyword, offset: head.offset });
    } else {
      for (const heading of stretch.trailing.splice(0)) stretch.headings.add(heading.keyword);
      stretch.hasParts = true;
      if (keyword === "tile") stretch.uniques.add(`tile ${values[0]?.number}`);
      if (keyword === "tee" || keyword === "cup") stretch.uniques.add(keyword);
    }
  }
  // No hole follows the last one, so its headings are its own.
  yield { ...stretch, trailing: [] };
}

function emptyStretch(begun: boolean): Stretch {
  return { begun, uniques: new Set(), headings: new Set(), trailing: [], hasParts: false };
}
