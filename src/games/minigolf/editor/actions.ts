import { announce, toast } from "../../../stage/widgets/notices.tsx";
import type { Hole } from "../rules/course.ts";
import { type Diagnostic, isError } from "../rules/file/diagnostics.ts";
import { readCourse } from "../rules/file/read.ts";
import { think } from "../view/thinking/think.ts";
import { lifted, moveCorner, raiseTile } from "./model/corners.ts";
import { slabsOf, withFloor } from "./model/floor.ts";
import { STOREY, tidy } from "./model/grid.ts";
import { heightRange, type Level } from "./model/slab.ts";
import { removeThing } from "./model/things.ts";
import { soloText } from "./model/version.ts";
import type { Workshop } from "./workshop.ts";

// What both a button and a key can do.

/** A corner or a tile is raised in fifths of a level. */
const HEIGHT_STEP = STOREY / 5;

/** The first sentence of a message says what is wrong. The rest is for mending the text. */
export function gist({ message }: Diagnostic): string {
  return message.replace(/^Hole \d+( \(".*?"\))?: /, "").replace(/\. .*/, ".");
}

/** The hole on the board, or else a word on why it cannot be played. */
function playable(workshop: Workshop): Hole | undefined {
  const { course, diagnostics } = readCourse(soloText(workshop.version));
  const error = diagnostics.find(isError);
  if (error) toast(`This hole is not ready yet. ${gist(error)}`);
  return course?.holes[0];
}

export function playHole(workshop: Workshop): void {
  workshop.putDown();
  if (playable(workshop)) workshop.sheet.value = "play";
}

export async function askRobot(workshop: Workshop): Promise<void> {
  const { verdict } = workshop;
  const hole = verdict.value === "thinking" ? undefined : playable(workshop);
  if (!hole) return;
  verdict.value = "thinking";
  // An edit meanwhile wipes "thinking" away, and the answer is then about a hole that is gone.
  let wanted = true;
  const stopWatching = verdict.subscribe((now) => {
    wanted &&= now === "thinking";
  });
  const answer = await think("verdict", hole);
  stopWatching();
  if (wanted) verdict.value = answer;
}

export function togglePane(workshop: Workshop, pane: "hole" | "text"): void {
  workshop.pane.value = workshop.pane.value === pane ? undefined : pane;
}

export function removeSelected(workshop: Workshop): void {
  const { hole } = workshop;
  const selected = workshop.selected.value;
  if (!selected || selected.kind === "corner") return;
  if (selected.kind === "tile") {
    const others = slabsOf(hole).filter(({ id }) => id !== selected.id);
    workshop.apply({ hole: withFloor(hole, others) });
  } else workshop.apply({ hole: removeThing(hole, selected) });
}

/** Raises or lowers the selected corner or tile. With neither, it changes the level in view. */
export function climb(workshop: Workshop, way: 1 | -1): void {
  const { hole } = workshop;
  const selected = workshop.selected.value;
  if (selected?.kind === "tile") {
    workshop.apply({ hole: raiseTile(hole, selected.id, way * HEIGHT_STEP), selected });
  } else if (selected?.kind === "corner") {
    const at = lifted(selected.at, way * HEIGHT_STEP);
    const next = moveCorner(hole, selected.at, at);
    if (next !== hole) workshop.apply({ hole: next, selected: { kind: "corner", at } });
  } else {
    changeLevel(workshop, way);
  }
}

/** Goes to the next whole level, or to the height of a level floor that comes before it. */
export function changeLevel(workshop: Workshop, way: 1 | -1): void {
  const from = workshop.level.value ?? (way > 0 ? 0 : STOREY);
  const whole = (Math.floor((way * from) / STOREY + 1e-6) + 1) * way * STOREY;
  const flats = slabsOf(workshop.hole)
    .map(heightRange)
    .filter(([low, high]) => low === high);
  const ahead = [whole, ...flats.map(([height]) => height)].filter(
    (height) => way * (height - from) > 0.01,
  );
  workshop.level.value = tidy(way > 0 ? Math.min(...ahead) : Math.max(...ahead));
  announce(levelName(workshop.level.value));
}

export function levelName(level: Level): string {
  if (level === undefined) return "All levels";
  return level === 0 ? "Ground" : `Level ${Math.round((10 * level) / STOREY) / 10}`;
}
