import { CircleAlert, Plus, SlidersHorizontal } from "lucide";
import type { VNode } from "preact";
import { Button } from "../../../../stage/widgets/button.tsx";
import { Icon } from "../../../../stage/widgets/icon.tsx";
import { MAX_HOLES } from "../../rules/file/limits.ts";
import { planOf } from "../../view/plan/plan.ts";
import { togglePane } from "../actions.ts";
import { layoutOf } from "../layout.ts";
import { addHole, starterHole } from "../model/version.ts";
import type { Bench } from "../workshop.ts";
import { Picture } from "./picture.tsx";

/** A file with too many holes shows some of the extra ones too, so that they can be removed. */
const MOST_SHOWN = 2 * MAX_HOLES;

export function HoleStrip({ workshop }: Bench): VNode {
  const { course, index: current } = workshop.version;
  const errors = workshop.examined.value.diagnostics.filter(({ severity }) => severity === "error");
  return (
    <nav class="holes" aria-label="Holes">
      <Button
        class="narrow"
        icon={SlidersHorizontal}
        label="3D view, name and par"
        pressed={workshop.pane.value === "hole"}
        onPress={() => togglePane(workshop, "hole")}
      />
      {course.holes.slice(0, MOST_SHOWN).map((hole, index) => {
        const setting = workshop.settingOf(hole);
        const broken = errors.some((error) => error.hole === index + 1);
        return (
          <Button
            key={index}
            class="thumb"
            label={`Hole ${index + 1}${broken ? ", which has an error" : ""}`}
            pressed={index === current}
            onPress={() => workshop.turnTo(index)}
          >
            <Picture
              plan={() => planOf({ ...layoutOf(hole), setting }, { bare: true })}
              inputs={[hole, setting]}
            />
            <b>{index + 1}</b>
            {broken && <Icon icon={CircleAlert} />}
          </Button>
        );
      })}
      <Button
        icon={Plus}
        label="Add a hole"
        disabled={course.holes.length >= MAX_HOLES}
        onPress={() => workshop.change(addHole(workshop.version, starterHole()))}
      />
    </nav>
  );
}
