import { hash } from "../../../../core/data.ts";
import type { Point3 } from "../../../../core/geometry.ts";
import type { Course, Hole } from "../course.ts";

// Records are kept under these ids, so what goes into them can never change.

/** Goes by what the ball meets, and par: not by names, looks, tile ids or the order of commands. */
export function holeId(hole: Hole): string {
  const tiles = hole.tiles.map(({ corners, across, surface }) => {
    const edges = corners.map(
      (corner, edge) => `${place(corner)}${across[edge] === null ? "|" : ""}`,
    );
    return `${surface} ${ring(edges)}`;
  });
  const outlines = hole.obstacles.flatMap((obstacle) =>
    obstacle.tiles.length > 0 ? obstacle.outlines.map((corners) => ring(corners.map(place))) : [],
  );
  const bumpers = hole.bumpers.map(({ at, radius }) => `${place(at)} ${radius}`);
  const windmills = hole.windmills.map(
    ({ at, armLength, arms, turns }) => `${place(at)} ${armLength} ${arms} ${turns}`,
  );
  const parts = [tiles, outlines, bumpers, windmills].map((lines) => lines.sort());
  return hash([hole.par, place(hole.tee), place(hole.cup), parts]);
}

export function courseId(course: Course): string {
  return hash(course.holes.map(holeId));
}

function place({ x, y, z }: Point3): string {
  return [x, y, z].map((value) => Math.round(value * 1e5)).join();
}

/** The same text whichever corner the file began with. */
function ring(items: readonly string[]): string {
  const first = items.indexOf(items.toSorted()[0] ?? "");
  return [...items.slice(first), ...items.slice(0, first)].join(" ");
}
