import { at } from "../../../core/data.ts";
import { arrow, box, type Insight, type Mark } from "../../../stage/inspector/insight.ts";
import { isStanding, PEDESTRIAN, poseOf } from "../rules/pedestrian.ts";
import { gapBetween, place, type Shape } from "../rules/shape.ts";
import type { Crossing, Lane, State, Vehicle } from "../rules/state.ts";
import { placingOf } from "../rules/traffic.ts";
import { MODELS } from "../rules/vehicles.ts";
import { difficultyAt, type World } from "../rules/world.ts";

/** An arrow reaches to where its vehicle will be after this long. */
const ARROW_SECONDS = 0.25;
const NEARBY_ROWS = 7;

function outline({ x, y, width, height, radius }: Shape): Mark {
  return box({ x, y }, width, height, radius);
}

function nearby(state: State): (readonly [Lane, Vehicle])[] {
  const { y } = at(state.pedestrians, 0).to;
  return state.rows.flatMap((row) =>
    row.type === "verge" || Math.abs(row.y - y) > NEARBY_ROWS
      ? []
      : row.vehicles.filter(({ nose }) => nose > 0).map((vehicle) => [row, vehicle] as const),
  );
}

function shapesOf(world: World, lane: Lane, vehicle: Vehicle): Shape[] {
  return place(MODELS[vehicle.kind].shapes, placingOf(world, lane, vehicle));
}

const insight: Insight<Crossing> = {
  marks: (world, state) => [
    ...nearby(state).flatMap(([lane, vehicle]): Mark[] => {
      const x = placingOf(world, lane, vehicle).x + vehicle.length * lane.heading;
      const velocity = arrow(
        "velocity",
        { x, y: lane.y },
        { x: vehicle.speed * lane.heading, y: 0 },
        ARROW_SECONDS,
      );
      return [
        ...shapesOf(world, lane, vehicle).map(outline),
        { ...velocity, label: vehicle.speed.toFixed(1) },
      ];
    }),
    ...state.pedestrians.flatMap((walker): Mark[] => [
      ...place(PEDESTRIAN, poseOf(world, walker)).map(outline),
      ...(isStanding(world, walker)
        ? []
        : [{ kind: "path", spots: [walker.from, walker.to] } as const]),
    ]),
  ],
  figures(world, state) {
    const walker = at(state.pedestrians, 0);
    const body = place(PEDESTRIAN, poseOf(world, walker));
    const traffic = nearby(state);
    const gap = gapBetween(
      body,
      traffic.flatMap((each) => shapesOf(world, ...each)),
    );
    const fastest = Math.max(0, ...traffic.map(([, { speed }]) => speed));
    return [
      ["Column, row", `${walker.to.x}, ${walker.to.y}`],
      ["Remembered press", walker.next ?? "none"],
      ["Nearest vehicle", traffic.length > 0 ? `${Math.max(0, gap).toFixed(2)} lanes` : "none"],
      ["Fastest vehicle", `${fastest.toFixed(1)} lanes/s`],
      ["Difficulty", `${Math.round(100 * difficultyAt(world, walker.score))}%`],
    ];
  },
};

export default insight;
