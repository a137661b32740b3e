import { at } from "../../../../core/data.ts";
import { createRandom, pick, type Random, uniform } from "../../../../core/random.ts";
import { SETTINGS, type Setting } from "../course.ts";
import type { HoleDraft } from "../file/draft.ts";
import { readCourse } from "../file/read.ts";
import { writeCourse } from "../file/write.ts";
import { BENDS } from "./bends.ts";
import { draftOf, runsIntoItself } from "./drafting.ts";
import { GREENS, layTee } from "./ends.ts";
import { HAZARDS } from "./hazards.ts";
import { type Lane, newLane } from "./lane.ts";
import { WORDS } from "./names.ts";
import { type Difficulty, dealer, type Piece, piecesFor } from "./piece.ts";
import { SLOPES } from "./slopes.ts";
import { straight } from "./stretches.ts";

export interface Order {
  readonly seed: number;
  /** From 1 to 18. */
  readonly holes?: number;
  readonly difficulty?: Difficulty;
}

export const USUAL = { holes: 9, difficulty: "medium" } as const;

interface Grade {
  readonly laneWidth: number;
  /** How many pieces lie between tee and green, from the first holes to the last. */
  readonly pieces: readonly number[];
  readonly highestPar: number;
}

export const GRADES: Record<Difficulty, Grade> = {
  easy: { laneWidth: 1, pieces: [1, 2, 2], highestPar: 4 },
  medium: { laneWidth: 0.86, pieces: [2, 2, 3, 3], highestPar: 5 },
  hard: { laneWidth: 0.72, pieces: [3, 3, 4, 5], highestPar: 8 },
};

/** The suggested par is about this many times the amateur's mean score. */
const GENEROSITY = 1.27;

/** What the holes of one course share. Dealing its pieces keeps the holes unlike one another. */
interface Kit {
  readonly random: Random;
  readonly setting: Setting;
  readonly grade: Grade;
  readonly deal: Readonly<Record<"bend" | "run" | "green", () => Piece>>;
}

/**
 * The canonical text of a new course. The same order gives the same text on every engine and in
 * every release, since the daily course's records go by it. So no ball is rolled here, and no bot.
 */
export function generateCourse(order: Order): string {
  const { seed, holes: count = USUAL.holes, difficulty = USUAL.difficulty } = order;
  const kit = kitFor(createRandom(seed), difficulty);
  const { random, setting, grade } = kit;
  const { owners, places } = WORDS[setting];
  const name = `${pick(random, owners)} ${pick(random, places)}`;
  const dealOwner = dealer(random, owners);
  const holes = Array.from({ length: count }, (_, index) => {
    const pieces = at(grade.pieces, Math.floor(((index + 0.5) / count) * grade.pieces.length));
    return playableHole(kit, pieces, dealOwner());
  });
  return writeCourse({ name, setting, holes });
}

function kitFor(random: Random, difficulty: Difficulty): Kit {
  const pack = (pieces: readonly Piece[]): (() => Piece) =>
    dealer(random, piecesFor(difficulty, pieces));
  const deal = { bend: pack(BENDS), run: pack([...SLOPES, ...HAZARDS]), green: pack(GREENS) };
  return { random, setting: pick(random, SETTINGS), grade: GRADES[difficulty], deal };
}

/** Lays holes until one passes. Most do, so this takes a try or two. */
function playableHole(kit: Kit, count: number, owner: string): HoleDraft {
  for (;;) {
    const pieces = [...route(kit, count), kit.deal.green()];
    const lane = layHole(kit, pieces);
    if (runsIntoItself(lane)) continue;
    const draft = draftOf(lane);
    const par = parFor(pieces);
    if (par > kit.grade.highestPar || !readsClean(draft)) continue;
    const names = pieces.flatMap((piece) => piece.names);
    return { ...draft, par, name: `${owner}'s ${pick(kit.random, names)}` };
  }
}

/** Bends and straight runs take turns, which gives each idea room and the hole a clear shape. */
function route({ random, deal }: Kit, count: number): Piece[] {
  const firstBend = pick(random, [0, 1, 1]);
  return Array.from({ length: count }, (_, index) =>
    index % 2 === firstBend ? deal.bend() : deal.run(),
  );
}

function layHole({ random, setting, grade }: Kit, pieces: readonly Piece[]): Lane {
  const lane = newLane(setting, grade.laneWidth);
  layTee(lane, random);
  for (const [index, piece] of pieces.entries()) {
    // A level place between pieces, to stop on and take aim from.
    if (index > 0) straight(lane, uniform(random, 0.25, 0.5));
    lane.end = { ...lane.end, hand: pick(random, [1, -1] as const) };
    piece.lay(lane, random);
  }
  return lane;
}

function parFor(pieces: readonly Piece[]): number {
  return Math.round(GENEROSITY * pieces.reduce((sum, { strokes }) => sum + strokes, 0));
}

function readsClean(draft: HoleDraft): boolean {
  return readCourse(writeCourse({ holes: [draft] })).diagnostics.length === 0;
}
