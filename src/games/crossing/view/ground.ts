import { fillBox, type Pen } from "../../../stage/canvas.ts";
import { faded, palette } from "../../../stage/palette.ts";
import { laneAt, rowAt, type State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { type Camera, isFramed } from "./camera.ts";
import { darker, lighter, SHADOW, scatter } from "./paint.ts";
import { drawBush, drawTree, drawUndergrowth, seasonAt } from "./plants.ts";
import { drawPond, drawTown } from "./town.ts";

const TARMAC = [palette.slate, lighter(palette.slate, 0.035)] as const;
const SLABS = [palette.paperDark, lighter(palette.paperDark, 0.3)] as const;
const BALLAST = "#b9a58a";
/** Rows overlap by a hair, or the seams between them would show. */
const OVERLAP = 0.02;
/** The strip of tarmac outside a framed field's dashed line. */
const SHOULDER = 0.12;

/** All that stands still, from the back to the front. */
export function drawGround(pen: Pen, world: World, state: State, camera: Camera): void {
  const top = Math.min(Math.ceil(camera.top), world.endless ? Infinity : world.rowCount);
  const rows = Array.from({ length: top - Math.floor(camera.bottom) + 1 }, (_, n) => top - n);
  if (!world.endless) drawTown(pen, camera, world.rowCount + 0.5);
  for (const y of rows) {
    const type = laneAt(state, y)?.type;
    if (type === "road") fillBand(pen, camera, y + 0.5, 1 + OVERLAP, TARMAC[y % 2 ? 1 : 0]);
    else if (type === "railway") drawTrack(pen, camera, y);
    else if (isPaved(world, state, y)) drawChequers(pen, camera, y, SLABS);
    else drawLawn(pen, camera, y);
  }
  for (const y of rows) drawEdge(pen, world, state, camera, y);
  if (camera.bottom < -2.5) drawPond(pen);
  for (const y of rows) if (!laneAt(state, y)) drawPlanting(pen, world, state, camera, y);
}

/** Dims what lies beside the field, where a pedestrian cannot go. */
export function shadeAprons(pen: Pen, world: World, { left, right, top, bottom }: Camera): void {
  const edge = world.lastColumn + 0.5;
  if (isFramed(world) || right < edge + 0.25) return;
  const upper = world.endless ? top : world.rowCount + 0.5;
  pen.fillStyle = faded(palette.ink, 0.14);
  for (const x of [left, edge]) pen.fillRect(x, -upper, right - edge, upper - bottom);
}

function columns({ right }: Camera): number[] {
  const last = Math.ceil(right);
  return Array.from({ length: 2 * last + 1 }, (_, index) => index - last);
}

function fillBand(pen: Pen, camera: Camera, top: number, depth: number, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(camera.left, -top, camera.right - camera.left, depth);
}

/** A street has a pavement on each side. */
function isPaved(world: World, state: State, y: number): boolean {
  const firstLane = state.rows.find(({ type }) => type !== "verge");
  return !world.endless && (y === world.rowCount || y + 1 === firstLane?.y);
}

/** Each square is one hop. */
function drawChequers(
  pen: Pen,
  camera: Camera,
  y: number,
  shades: readonly [string, string],
): void {
  fillBand(pen, camera, y + 0.5, 1 + OVERLAP, shades[0]);
  pen.fillStyle = shades[1];
  for (const x of columns(camera)) if ((x + y) % 2 === 0) pen.fillRect(x - 0.5, -y - 0.5, 1, 1);
}

function drawLawn(pen: Pen, camera: Camera, y: number): void {
  drawChequers(pen, camera, y, seasonAt(y).lawn);
  for (const x of columns(camera)) drawUndergrowth(pen, x, y);
}

function drawTrack(pen: Pen, camera: Camera, y: number): void {
  fillBand(pen, camera, y + 0.5, 1 + OVERLAP, BALLAST);
  pen.fillStyle = darker(palette.woodDark, 0.25);
  for (const x of columns(camera)) {
    for (const offset of [-0.33, 0.17]) pen.fillRect(x + offset, -y - 0.26, 0.16, 0.72);
  }
  for (const rail of [y + 0.14, y - 0.32]) {
    fillBand(pen, camera, rail, 0.09, palette.slate);
    fillBand(pen, camera, rail, 0.045, palette.ice);
  }
}

/** What runs along the bottom of row `y`: a dashed line, a kerb, or both. */
function drawEdge(pen: Pen, world: World, state: State, camera: Camera, y: number): void {
  const [above, below] = [y, y - 1].map((row) => laneAt(state, row)?.type === "road");
  const line = y - 0.5;
  const shoulder = above && !below && isFramed(world) ? SHOULDER : 0;
  if (shoulder > 0)
    fillBand(pen, camera, line + OVERLAP, shoulder + OVERLAP, TARMAC[y % 2 ? 1 : 0]);
  if (above && (below || shoulder > 0)) {
    for (const x of columns(camera)) {
      fillBox(pen, [x - 0.27, -line - 0.025, 0.54, 0.05], 0.025, palette.white);
    }
  }
  if (above === below || (below && isFramed(world) && y === world.rowCount)) return;
  if (below) fillBand(pen, camera, line, 0.06, SHADOW);
  fillBand(pen, camera, below ? line + 0.07 : line - shoulder, 0.07, palette.paper);
}

/** Trees in the field, and thickets all round it to show where it ends. */
function drawPlanting(pen: Pen, world: World, state: State, camera: Camera, y: number): void {
  if (isFramed(world)) return;
  const row = rowAt(state, y);
  if (row?.type === "verge") for (const x of row.trees) drawTree(pen, x, y);
  for (const x of columns(camera)) {
    const beyond = Math.abs(x) - world.lastColumn;
    const luck = scatter(x + 0.3, y);
    if (y === -1 || (beyond === 1 && y >= 0)) drawBush(pen, x, y);
    else if (y >= 0 && beyond > 0 && luck < 0.4) drawTree(pen, x, y);
    else if (y < -1 && (y < -4 || Math.abs(x - 1) > 2) && luck < 0.3) drawTree(pen, x, y);
  }
}
