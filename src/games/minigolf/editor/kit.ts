import { at } from "../../../core/data.ts";
import type { Tool } from "./model/tools.ts";

/** A tool as the tray offers it. */
export interface Piece {
  readonly tool: Tool;
  readonly name: string;
  readonly key: string;
  /** What its pointer marks. */
  readonly aims: "cells" | "cell" | "line" | "spot" | "corners" | "anything";
  readonly hint: string;
}

// biome-ignore format: a table reads best a row to a line
export const KIT: readonly Piece[] = [
  { tool: "floor", name: "Floor", key: "f", aims: "cells", hint: "Drag to lay floor." },
  { tool: "ramp", name: "Ramp", key: "r", aims: "cells", hint: "Drag along the floor, or out from its edge." },
  { tool: "corner", name: "Corner", key: "c", aims: "cell", hint: "Tap a corner to make it slant." },
  { tool: "shape", name: "Shape", key: "s", aims: "corners", hint: "Tap each corner, then the first again." },
  { tool: "wall", name: "Wall", key: "w", aims: "line", hint: "Drag to build a wall. Tap one to take it away." },
  { tool: "sand", name: "Sand", key: "1", aims: "cells", hint: "Drag to spread sand. It slows the ball." },
  { tool: "ice", name: "Ice", key: "2", aims: "cells", hint: "Drag to spread ice. The ball glides." },
  { tool: "water", name: "Water", key: "3", aims: "cells", hint: "Drag to pour water. It costs a stroke." },
  { tool: "tee", name: "Tee", key: "t", aims: "spot", hint: "Tap where the ball starts." },
  { tool: "cup", name: "Cup", key: "u", aims: "spot", hint: "Tap where the ball must drop." },
  { tool: "windmill", name: "Windmill", key: "4", aims: "spot", hint: "Tap to put up a windmill." },
  { tool: "bumper", name: "Bumper", key: "5", aims: "spot", hint: "Tap to add a bumper." },
  { tool: "block", name: "Block", key: "6", aims: "spot", hint: "Tap to add a block." },
  { tool: "move", name: "Move", key: "v", aims: "anything", hint: "Drag a thing or a dot. Tap floor for its height." },
  { tool: "erase", name: "Erase", key: "e", aims: "cells", hint: "Tap a thing, or drag over floor." },
];

export function piece(tool: Tool): Piece {
  return at(
    KIT.filter((one) => one.tool === tool),
    0,
  );
}
