import { shotOf } from "../commands.ts";
import type { Hole, Lie } from "../course.ts";
import type { Spot } from "../file/polygon.ts";
import { type Green, greenOf } from "../physics/green.ts";
import { roll } from "../physics/roll.ts";
import { address, nextLie, type Shot, strike } from "../physics/shot.ts";
import { suggestPar } from "./par.ts";
import { solveHole } from "./solve.ts";

/** The solver's best way round, as the track of each shot, and a fair par. Or no way at all. */
export type Verdict =
  { readonly tracks: readonly (readonly Spot[])[]; readonly par: number } | "no way";

const SECONDS_BETWEEN_SPOTS = 1 / 120;

export function verdictOn(hole: Hole): Verdict {
  const green = greenOf(hole);
  const commands = solveHole(green);
  if (!commands) return "no way";
  let lie = hole.tee;
  const tracks = commands.map((command) => {
    const { track, end } = follow(green, lie, shotOf(command));
    lie = end;
    return track;
  });
  return { tracks, par: suggestPar(hole) };
}

function follow(green: Green, from: Lie, shot: Shot): { track: Spot[]; end: Lie } {
  const ball = strike(green, address(green, from), shot);
  const track: Spot[] = [];
  while (ball.result === null)
    track.push(roll(green, ball, track.length * SECONDS_BETWEEN_SPOTS).place);
  return { track, end: nextLie(green, from, ball) };
}
