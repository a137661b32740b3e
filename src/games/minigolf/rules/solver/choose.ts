import { at } from "../../../../core/data.ts";
import { createRandom, type Random } from "../../../../core/random.ts";
import { PHASE_STEPS, type ShotCommand, shotCommand } from "../commands.ts";
import type { Hole, Lie } from "../course.ts";
import { greenOf } from "../physics/green.ts";
import type { Shot } from "../physics/shot.ts";
import type { Tuning } from "../physics/tuning.ts";
import {
  cheapestFirst,
  obviousShots,
  type Phases,
  type Spread,
  type Stance,
  scatteredShots,
  stanceAt,
  strayed,
  tryShot,
} from "./trials.ts";

/** All that the choice of a shot depends on. It is plain data, so it can be posted to a worker. */
export interface Situation {
  readonly hole: Hole;
  readonly tuning: Tuning;
  readonly lie: Lie;
  /** The windmills' phase, in ticks. The shot is for some time in the three seconds that follow. */
  readonly windmills: number;
  readonly seed: number;
}

interface Skill {
  /** How many shots it thinks of. Rehearsing them takes about three times as many simulations. */
  readonly ideas: number;
  readonly hand: Spread;
}

export const SKILLS = {
  novice: { ideas: 24, hand: { angle: 0.13, power: 0.24, phase: 0.035 } },
  amateur: { ideas: 200, hand: { angle: 0.05, power: 0.11, phase: 0.015 } },
  expert: { ideas: 800, hand: { angle: 0.018, power: 0.045, phase: 0.005 } },
} as const satisfies Record<string, Skill>;

export type Strength = keyof typeof SKILLS;

/** The share of the windmills' cycle that a player will wait for a gap. */
const WAIT = 0.25;
/** In strokes. Between shots that do as well, a person takes the gentler. */
const FULL_POWER_COST = 0.1;

/** The shot that a computer player plays: the one that it meant, with the error of its hand. */
export function chooseShot(situation: Situation, strength: Strength): ShotCommand {
  const random = createRandom(situation.seed);
  const skill = SKILLS[strength];
  return shotCommand(strayed(intend(situation, skill, random), skill.hand, random));
}

/** A hint: the shot that an expert would advise for a person's hand. */
export function adviseShot(situation: Situation): ShotCommand {
  const skill = { ideas: SKILLS.expert.ideas, hand: SKILLS.amateur.hand };
  return shotCommand(intend(situation, skill, createRandom(situation.seed)));
}

interface Idea {
  readonly shot: Shot;
  readonly rehearsals: number;
  /** The mean over its rehearsals. */
  readonly cost: number;
}

/**
 * Successive halving: rehearse every idea with the player's own errors, keep the best third, and
 * rehearse those more. A fluke off five walls soon drops out, and a forgiving shot is left.
 */
function intend(situation: Situation, { ideas: count, hand }: Skill, random: Random): Shot {
  const { hole, tuning, lie, windmills } = situation;
  const stance = stanceAt(greenOf(hole, tuning), lie);
  const now = windmills / PHASE_STEPS;
  const phases: Phases = [now, hole.windmills.length > 0 ? now + WAIT : now];
  const idea = (shot: Shot): Idea => ({
    shot,
    rehearsals: 1,
    cost: costOf(stance, shot),
  });
  const first = [...obviousShots(stance, phases), ...scatteredShots(count, phases, random)];
  const best = cheapestFirst(first.map(idea)).slice(0, Math.ceil(count / 6));
  const nearby = { angle: 0.02, power: 0.06, phase: 0 };
  const varied = best.flatMap((_, index) => {
    const { shot } = at(best, Math.floor(index / 4));
    return [idea(strayed(shot, nearby, random)), idea(strayed(shot, nearby, random))];
  });
  let ideas = cheapestFirst([...best, ...varied]).slice(0, Math.ceil(count / 3));
  for (let times = 2; ideas.length > 1; times *= 2) {
    const rehearsed = ideas.map((each) => rehearse(stance, each, times, hand, random));
    ideas = cheapestFirst(rehearsed).slice(0, Math.ceil(ideas.length / 3));
  }
  return at(ideas, 0).shot;
}

function rehearse(stance: Stance, idea: Idea, times: number, hand: Spread, random: Random): Idea {
  let total = idea.cost * idea.rehearsals;
  for (let time = 0; time < times; time++)
    total += costOf(stance, strayed(idea.shot, hand, random));
  const rehearsals = idea.rehearsals + times;
  return { shot: idea.shot, rehearsals, cost: total / rehearsals };
}

function costOf(stance: Stance, shot: Shot): number {
  return tryShot(stance, shot).cost + FULL_POWER_COST * shot.power;
}
