import {
  ArrowDownRight,
  ArrowUpRight,
  Check,
  ChevronsDown,
  ChevronsUp,
  Fan,
  Gauge,
  type IconNode,
  RefreshCw,
  RotateCw,
  Scaling,
  Trash2,
} from "lucide";
import type { VNode } from "preact";
import { at } from "../../../../core/data.ts";
import { Button } from "../../../../stage/widgets/button.tsx";
import type { HoleDraft } from "../../rules/file/draft.ts";
import { climb, removeSelected } from "../actions.ts";
import { piece } from "../kit.ts";
import { changeThing, turnObject } from "../model/things.ts";
import type { Selection } from "../model/tools.ts";
import type { Bench, Workshop } from "../workshop.ts";

interface Knob {
  readonly name: string;
  readonly icon: IconNode;
  readonly pressed?: boolean;
  turn(): void;
}

const BUMPER_RADII = [0.06, 0.1, 0.16, 0.24];
const ARM_LENGTHS = [0.2, 0.35, 0.45, 0.7];
const ARM_COUNTS = [1, 2, 3, 4, 6];
const SPEEDS = [1, 2, 3, 5];

/** Over the board: what can be done to the selection, or else how to use the tool. */
export function Options({ workshop }: Bench): VNode {
  const selected = workshop.selected.value;
  const knobs = selected ? selectionKnobs(workshop, selected) : toolKnobs(workshop);
  return (
    <div class="options">
      {!selected && <p>{piece(workshop.tool.value).hint}</p>}
      {selected?.kind === "corner" && <p>Height {selected.at.y}</p>}
      {knobs.map(({ name, icon, pressed, turn }) => (
        <Button key={icon} icon={icon} pressed={pressed} onPress={turn}>
          {name}
        </Button>
      ))}
    </div>
  );
}

function toolKnobs(workshop: Workshop): Knob[] {
  const { tool, rise, outline } = workshop;
  if (tool.value === "ramp") {
    const way = (name: string, icon: IconNode, value: 1 | -1): Knob => ({
      name,
      icon,
      pressed: rise.value === value,
      turn: () => {
        rise.value = value;
      },
    });
    return [way("Up", ArrowUpRight, 1), way("Down", ArrowDownRight, -1)];
  }
  const done = { name: "Done", icon: Check, turn: () => workshop.closeOutline() };
  return outline.value.length >= 3 ? [done] : [];
}

function selectionKnobs(workshop: Workshop, selected: Selection): Knob[] {
  const { hole } = workshop;
  const knob = (name: string, icon: IconNode, edit: () => HoleDraft): Knob => ({
    name,
    icon,
    turn: () => workshop.apply({ hole: edit(), selected }),
  });
  const remove = { name: "Remove", icon: Trash2, turn: () => removeSelected(workshop) };
  const heights = [
    { name: "Higher", icon: ChevronsUp, turn: () => climb(workshop, 1) },
    { name: "Lower", icon: ChevronsDown, turn: () => climb(workshop, -1) },
  ];
  switch (selected.kind) {
    case "corner":
      return heights;
    case "tile":
      return [...heights, remove];
    case "objects":
      return [knob("Turn", RotateCw, () => turnObject(hole, selected.index, -45)), remove];
    case "bumpers": {
      const radius = after(BUMPER_RADII, at(hole.bumpers, selected.index).radius);
      return [
        knob("Size", Scaling, () => changeThing(hole, "bumpers", selected.index, { radius })),
        remove,
      ];
    }
    case "windmills": {
      const { armLength, arms, turns } = at(hole.windmills, selected.index);
      const set = (change: object) => (): HoleDraft =>
        changeThing(hole, "windmills", selected.index, change);
      return [
        knob("Size", Scaling, set({ armLength: after(ARM_LENGTHS, armLength) })),
        knob("Arms", Fan, set({ arms: after(ARM_COUNTS, arms) })),
        knob(
          `Speed ${Math.abs(turns)}`,
          Gauge,
          set({ turns: Math.sign(turns) * after(SPEEDS, Math.abs(turns)) }),
        ),
        knob("Reverse", RefreshCw, set({ turns: -turns })),
        remove,
      ];
    }
    default:
      return [remove];
  }
}

/** The next larger choice, and after the largest the smallest again. */
function after(choices: readonly number[], now: number): number {
  return choices.find((choice) => choice > now) ?? at(choices, 0);
}
