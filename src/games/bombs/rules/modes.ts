import type { Mode } from "../../../core/game.ts";
import type { Flock, Options } from "./options.ts";

type Kind = Omit<Flock, "count" | "level">;

const BIG: Kind = { size: 125, slowest: 25, fastest: 45 };
const SLOW: Kind = { size: 95, slowest: 35, fastest: 65 };
const PLAIN: Kind = { size: 70, slowest: 45, fastest: 105 };
const FAST: Kind = { size: 70, slowest: 150, fastest: 185 };
const SMALL: Kind = { size: 44, slowest: 45, fastest: 90 };
const DIVER: Kind = { ...PLAIN, otherLevel: 4 };
/** Evil on level 3, but good while it is up on level 2. */
const TURNCOAT: Kind = { size: 82, slowest: 35, fastest: 70, otherLevel: 2 };

/** `counts` things of a kind on each level, from the top. */
function flocks(kind: Kind, counts: readonly number[]): Flock[] {
  return counts.flatMap((count, level) => (count > 0 ? [{ ...kind, count, level }] : []));
}

const CLASSIC: Options = {
  flocks: flocks(PLAIN, [4, 4, 4, 4, 4]),
  ticksBetweenLevelChanges: 240,
  bombSize: 30,
  ticksPerLevel: 36,
  mostFalling: null,
  supply: null,
  points: [-100, -100, -100, 100, 200],
  comboBonus: 0,
  sparingBonus: 0,
  spareBombBonus: 0,
  parGoodHit: 2,
  parBombs: 12,
  guide: false,
};

const EASY: Options = {
  ...CLASSIC,
  flocks: flocks(BIG, [1, 1, 1, 3, 3]),
  bombSize: 44,
  parGoodHit: 0,
  parBombs: 10,
  guide: true,
};

const WAVES: Options = {
  ...CLASSIC,
  mostFalling: 2,
  comboBonus: 200,
  sparingBonus: 300,
  spareBombBonus: 20,
  parGoodHit: 0,
};

function wave(supply: number, parBombs: number, ...kinds: Flock[][]): Partial<Options> {
  return { supply, parBombs, flocks: kinds.flat() };
}

/** A new kind enters alone in a quiet wave, and the next mixes it in. */
const levels = [
  wave(10, 4, flocks(BIG, [0, 0, 0, 3, 0])),
  wave(12, 5, flocks(BIG, [0, 0, 0, 2, 2]), flocks(SLOW, [2])),
  wave(14, 6, flocks(SLOW, [1, 1, 1, 3, 2])),
  wave(20, 8, flocks(SLOW, [1, 1, 1, 4, 4])),
  wave(15, 6, flocks(PLAIN, [2, 1, 1, 3, 2])),
  wave(16, 6, flocks(FAST, [0, 0, 0, 2]), flocks(SLOW, [1, 1, 0, 1, 1])),
  wave(18, 7, flocks(FAST, [1, 0, 0, 2]), flocks(PLAIN, [1, 1, 1, 1, 2])),
  wave(20, 7, flocks(SMALL, [0, 0, 0, 3, 2]), flocks(SLOW, [1, 1, 1])),
  wave(22, 8, flocks(SMALL, [2, 2, 2, 2, 2]), flocks(PLAIN, [0, 0, 0, 1, 1])),
  wave(16, 7, flocks(DIVER, [0, 0, 0, 6]), flocks(PLAIN, [2, 2, 2])),
  wave(18, 8, flocks(DIVER, [0, 0, 0, 4]), flocks(FAST, [1, 1, 0, 2]), flocks(PLAIN, [1, 1, 2])),
  wave(18, 7, flocks(TURNCOAT, [0, 0, 0, 3]), flocks(SMALL, [2, 2, 0, 0, 3])),
  wave(
    20,
    8,
    flocks(TURNCOAT, [0, 0, 0, 2]),
    flocks(BIG, [2, 1, 1]),
    flocks(FAST, [0, 0, 0, 2]),
    flocks(SMALL, [0, 0, 0, 0, 3]),
  ),
  wave(
    24,
    10,
    flocks(PLAIN, [3, 2, 2]),
    flocks(FAST, [1, 0, 1, 1, 1]),
    flocks(SMALL, [0, 0, 0, 1, 2]),
    flocks(DIVER, [0, 0, 0, 2]),
    flocks(TURNCOAT, [0, 0, 0, 2]),
  ),
];

export const modes: Record<string, Mode<Options>> = {
  classic: { options: CLASSIC },
  waves: { options: WAVES, levels },
  easy: { options: EASY },
};
