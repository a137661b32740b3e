import type { Point3 } from "../../../../core/geometry.ts";
import { clamp, wrapAngle } from "../../../../core/maths.ts";
import type { Hole } from "../../rules/course.ts";
import { apart } from "../../rules/file/polygon.ts";
import type { Lens } from "./lens.ts";
import { blended, framing, keeping, type Pose, STRAIGHT_DOWN } from "./pose.ts";

// How the camera frames each moment.

/** The share of the picture's lower half that is left under the ball, to pull back into. */
const ROOM_TO_PULL = 0.56;
const FLAG_TOP = 0.55;
/** The cup is kept in the picture when it is this near. */
const CUP_IN_REACH = 6;
/** From further off than this the ball is too small to play. */
const FURTHEST = 20;

/** Over the player's shoulder. An upright screen looks down more, to use its height. */
export function behind(lens: Lens, { cup }: Hole, ball: Point3, yaw: number, sight: number): Pose {
  const from = (ahead: number, aside: number): Point3 => ({
    x: ball.x + ahead * Math.cos(yaw) - aside * Math.sin(yaw),
    y: ball.y,
    z: ball.z + ahead * Math.sin(yaw) + aside * Math.cos(yaw),
  });
  const points = [from(0, -0.42), from(0, 0.42), from(clamp(sight + 0.3, 1.2, 4), 0)];
  const bearing = wrapAngle(Math.atan2(cup.z - ball.z, cup.x - ball.x) - yaw);
  const upright = lens.size.height > lens.size.width;
  const showsCup = apart(ball, cup) < CUP_IN_REACH && Math.abs(bearing) < (upright ? 0.35 : 1);
  if (showsCup) points.push(cup, { ...cup, y: cup.y + FLAG_TOP });
  return framing(points, yaw, upright ? 0.72 : 0.56, lens.window(ROOM_TO_PULL));
}

/** A rolling ball, and where it is going. */
export function chasing(lens: Lens, stance: Pose, ball: Point3, velocity: Point3): Pose {
  const lead = Math.min(0.35, 0.8 / Math.hypot(velocity.x, velocity.z));
  const target = { x: ball.x + velocity.x * lead, y: ball.y, z: ball.z + velocity.z * lead };
  const distance = clamp(stance.distance, 2.6, 4);
  return keeping({ ...stance, target, distance, pitch: stance.pitch + 0.12 }, ball, lens.window());
}

/** The whole hole from above, turned to fill the screen, with the tee at the foot or the left. */
export function overhead(lens: Lens, hole: Hole): Pose {
  const { tee, cup } = hole;
  const corners = cornersOf(hole).map((corner) => (lens.flat ? { ...corner, y: tee.y } : corner));
  const poses = [-1, 0, 1, 2].map((quarter) =>
    framing(corners, (quarter * Math.PI) / 2, STRAIGHT_DOWN, lens.window()),
  );
  const bearing = Math.atan2(cup.z - tee.z, cup.x - tee.x);
  const cost = ({ distance, yaw }: Pose): number =>
    distance * (1 - 0.05 * Math.cos(bearing - yaw - 0.6));
  const best = poses.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return { ...best, distance: Math.min(FURTHEST, 1.05 * best.distance) };
}

/** The whole hole from low down, with the sky behind it. */
export function postcard(lens: Lens, hole: Hole): Pose {
  const { tee, cup } = hole;
  const yaw = Math.atan2(cup.z - tee.z, cup.x - tee.x) + 0.65;
  return framing(cornersOf(hole), yaw, 0.3, lens.window());
}

/** From the postcard to the flag, and back to the ball. `progress` runs from 0 to 1. */
export function flyingOver(lens: Lens, hole: Hole, stance: Pose, progress: number): Pose {
  const first = postcard(lens, hole);
  const atFlag = {
    target: { ...hole.cup, y: hole.cup.y + 0.15 },
    yaw: first.yaw - 0.3,
    pitch: 0.4,
    distance: 2.2,
  };
  const eased = (share: number): number => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;
  return blended(
    blended(first, atFlag, eased(progress / 0.5)),
    stance,
    eased((progress - 0.45) / 0.55),
  );
}

function cornersOf({ tiles, cup }: Hole): Point3[] {
  return [...tiles.flatMap((tile) => tile.corners), { ...cup, y: cup.y + FLAG_TOP }];
}
