import {
  type BufferGeometry,
  Group,
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  PlaneGeometry,
  RepeatWrapping,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { blend, palette } from "../../../../stage/palette.ts";
import { fillBox, fillFade } from "../../../../stage/pen.ts";
import type { Options } from "../../rules/options.ts";
import { BEHIND_START } from "../../rules/walls.ts";
import { ALCOVE_DEPTH, BAY, type Bay, HEIGHT, PERIOD, REAR } from "../building.ts";
import { drawChequers } from "../plan/things.ts";
import { type Surfaces, surface } from "../surfaces.ts";
import { CUPBOARD, SKIRTING } from "./furnishings.ts";
import type { Triple } from "./shapes.ts";

/** The table that the corridor is let into reaches this far, for the view from above. */
const TABLE = 30;

/** Floor, walls and ceiling. Their light is painted on, so they cost the least that a pixel can. */
export function buildShell(options: Options, bays: readonly Bay[], surfaces: Surfaces): Group {
  const { width, length } = options;
  const shell = new Group();
  const add = (faces: BufferGeometry[], look: MeshBasicMaterialParameters): void => {
    if (faces.length > 0) shell.add(new Mesh(mergeGeometries(faces), new MeshBasicMaterial(look)));
  };

  for (const [kind, map] of Object.entries(surfaces.bays)) {
    add(
      bays.filter((bay) => bay.kind === kind).flatMap((bay) => bayFaces(bay, width)),
      { map },
    );
  }
  add(frontFaces(options), { map: surfaces.bays.alcove });
  add(cupboardFaces(length), {
    map: surface(64, 1, 1, (pen) => {
      fillBox(pen, [-0.5, 0, 1, 1], 0, blend(palette.yellow, palette.orange, 0.55));
      fillFade(pen, [-0.5, 0, 1, 1], [0, 1, 0, -1], palette.yellow, 1);
    }),
  });

  const span = length - 1 - REAR;
  const map = surfaces.floor;
  map.wrapT = RepeatWrapping;
  map.repeat.y = span / PERIOD;
  add([level(width, span, [0, 0, REAR + span / 2])], { map });
  const finish = surface(512, width, 1, (pen) => drawChequers(pen, width));
  // It is only ever seen at a slant, where smaller copies of it would be a grey blur.
  finish.minFilter = LinearFilter;
  add([level(width, 1, [0, 0, length - 0.5])], { map: finish });

  const ceiling = new PlaneGeometry(width + 2 * ALCOVE_DEPTH, length - REAR).rotateX(Math.PI / 2);
  add([ceiling.translate(0, HEIGHT, -(length + REAR) / 2)], { color: palette.paperDark });
  surfaces.table.wrapS = RepeatWrapping;
  surfaces.table.wrapT = RepeatWrapping;
  add(tableFaces(options, bays).map(grained), { map: surfaces.table });
  return shell;
}

/** A face that looks up, about a point of the rules' floor at a height. */
function level(width: number, length: number, [x, height, y]: Triple): BufferGeometry {
  return new PlaneGeometry(width, length).rotateX(-Math.PI / 2).translate(x, height, -y);
}

/** A face that looks back down the corridor. */
function upright(width: number, x: number, y: number, [foot, top] = [0, HEIGHT]): BufferGeometry {
  return new PlaneGeometry(width, top - foot).translate(x, (foot + top) / 2, -y);
}

function bayFaces({ kind, side, y }: Bay, width: number): BufferGeometry[] {
  const depth = kind === "alcove" ? ALCOVE_DEPTH : 0;
  const back = upright(BAY, 0, 0)
    .rotateY((-side * Math.PI) / 2)
    .translate(side * (width / 2 + depth), 0, -y);
  if (depth === 0) return [back];
  const x = (side * (width + depth)) / 2;
  return [back, upright(depth, x, y + BAY / 2), upright(depth, -x, BAY / 2 - y).rotateY(Math.PI)];
}

function frontFaces({ width, length }: Options): BufferGeometry[] {
  const beside = Math.max(0, width - CUPBOARD.width) / 2;
  const lintel = upright(CUPBOARD.width, 0, length, [CUPBOARD.top, HEIGHT]);
  const uv = lintel.getAttribute("uv");
  for (const corner of [2, 3]) uv.setY(corner, CUPBOARD.top / HEIGHT);
  return [lintel, ...[-1, 1].map((side) => upright(beside, (side * (width - beside)) / 2, length))];
}

function cupboardFaces(length: number): BufferGeometry[] {
  const height: [number, number] = [0, CUPBOARD.top + 0.5];
  const sides = [-1, 1].map((side) =>
    upright(ALCOVE_DEPTH, 0, 0, height)
      .rotateY((-side * Math.PI) / 2)
      .translate((side * CUPBOARD.width) / 2, 0, -length - ALCOVE_DEPTH / 2),
  );
  return [upright(CUPBOARD.width, 0, length + ALCOVE_DEPTH, height), ...sides];
}

/** Takes its place in the table's picture from where it lies, so that the grain runs on unbroken. */
function grained(face: BufferGeometry): BufferGeometry {
  const [position, uv] = [face.getAttribute("position"), face.getAttribute("uv")];
  for (let corner = 0; corner < uv.count; corner++) {
    uv.setXY(corner, position.getX(corner) / PERIOD, position.getZ(corner) / PERIOD);
  }
  return face;
}

function tableFaces({ width, length }: Options, bays: readonly Bay[]): BufferGeometry[] {
  return [
    level(2 * TABLE, TABLE, [0, HEIGHT, length + TABLE / 2]),
    level(width, -REAR, [0, SKIRTING - 0.02, REAR / 2 - BEHIND_START - 0.1]),
    ...bays.map(({ kind, side, y }) => {
      const edge = width / 2 + (kind === "alcove" ? ALCOVE_DEPTH : 0);
      return level(TABLE, BAY, [side * (edge + TABLE / 2), HEIGHT, y]);
    }),
  ];
}
