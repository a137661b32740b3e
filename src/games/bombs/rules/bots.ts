import { type Bot, type Bots, IDLE } from "../../../core/bot.ts";
import { distance, type Point } from "../../../core/geometry.ts";
import { clamp, mix } from "../../../core/maths.ts";
import { bell, pick, type Random, wholeNumber } from "../../../core/random.ts";
import { bombAt, meetingPlace, victims } from "./forecast.ts";
import { FIELD, type Options } from "./options.ts";
import { type Bombs, canDrop, isEvilLevel, isTarget, type State, type Thing } from "./state.ts";

interface Skill {
  /** The least and most ticks that it takes to choose a target and point at it. */
  readonly thinking: readonly [number, number];
  /** The deviation of its hand, in field units. */
  readonly shake: number;
  aim(options: Options, state: State, random: Random): Point | undefined;
}

function bomber({ thinking, shake, aim }: Skill): Bot<Bombs> {
  return {
    sit(options, _seat, random) {
      let readyAt = wholeNumber(random, ...thinking);
      const shaken = (place: number): number =>
        Math.round(clamp(place + bell(random, shake), 0, FIELD));
      return {
        decide(state) {
          if (state.time < readyAt || !canDrop(options, state)) return [];
          const spot = aim(options, state, random);
          readyAt = state.time + (spot ? wholeNumber(random, ...thinking) : 10);
          return spot ? [{ type: "drop", x: shaken(spot.x), y: shaken(spot.y) }] : [];
        },
      };
    },
  };
}

/** Leads a purple thing too little, and looks only at where the yellow ones are now. */
function aimLikeAChild(
  options: Options,
  { things, bombs }: State,
  random: Random,
): Point | undefined {
  const living = things.filter((thing) => thing.hitAt === null);
  const unclaimed = (thing: Thing): boolean => bombs.every((bomb) => distance(bomb, thing) > 200);
  const targets = living.filter((thing) => isEvilLevel(thing.level) && unclaimed(thing));
  if (targets.length === 0) return undefined;
  const target = pick(random, targets);
  const meeting = meetingPlace(target, options);
  const lead = options.guide ? 1 : 0.65 + bell(random, 0.28);
  const spot = { x: mix(target.x, meeting.x, lead), y: mix(target.y, meeting.y, lead) };
  return living.some((thing) => !isEvilLevel(thing.level) && distance(thing, spot) < thing.size)
    ? undefined
    : spot;
}

/** Follows each fall to the ground in its head, and takes the best that spares every good thing. */
function aimLikeAnExpert(options: Options, { things, bombs }: State): Point | undefined {
  const doomed = bombs.flatMap((bomb) => victims(bomb, things, options)).map(({ id }) => id);
  const free = things.filter(({ id, hitAt }) => hitAt === null && !doomed.includes(id));
  // A wider bomb stands for the room that a shaking hand needs.
  const careful = { ...options, bombSize: options.bombSize + 60 };
  let best: { spot: Point; hits: number } | undefined;
  for (const spot of free.filter(isTarget).map((thing) => meetingPlace(thing, options))) {
    if (victims(bombAt(spot), free, careful).some(({ level }) => !isEvilLevel(level))) continue;
    const hits = victims(bombAt(spot), free, options).length;
    if (hits > (best?.hits ?? 0)) best = { spot, hits };
  }
  return best?.spot;
}

export const bots: Bots<Bombs> = {
  idle: IDLE,
  novice: bomber({ thinking: [80, 170], shake: 34, aim: aimLikeAChild }),
  expert: bomber({ thinking: [45, 80], shake: 16, aim: aimLikeAnExpert }),
};
