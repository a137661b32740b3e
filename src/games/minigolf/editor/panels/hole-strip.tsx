import { CircleAlert, Plus, SlidersHorizontal } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../../stage/widgets/button.tsx";
import { Icon } from "../../../../stage/widgets/icon.tsx";
import { isError } from "../../rules/file/diagnostics.ts";
import { MAX_HOLES } from "../../rules/file/limits.ts";
import { togglePane } from "../actions.ts";
import { addHole, starterHole } from "../model/version.ts";
import type { Bench } from "../workshop.ts";
import { HolePicture } from "./picture.tsx";

/** A file with too many holes shows some of the extra ones too, so that they can be removed. */
const MOST_SHOWN = 2 * MAX_HOLES;

export function HoleStrip({ workshop }: Bench): VNode {
  const { course, index: current } = workshop.version;
  const thumbs = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    thumbs.current?.children[current]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current]);
  return (
    <nav class="holes" aria-label="Holes">
      <Button
        class="narrow"
        icon={SlidersHorizontal}
        label="3D view, name and par"
        pressed={workshop.pane.value === "hole"}
        onPress={() => togglePane(workshop, "hole")}
      />
      <div class="thumbs" ref={thumbs}>
        {course.holes.slice(0, MOST_SHOWN).map((hole, index) => {
          const broken = workshop.problemsAt(index).some((found) => found.hole && isError(found));
          return (
            <Button
              key={index}
              class="thumb"
              label={`Hole ${index + 1}${broken ? ", which has an error" : ""}`}
              pressed={index === current}
              onPress={() => workshop.turnTo(index)}
            >
              <HolePicture hole={hole} course={course} />
              <b>{index + 1}</b>
              {broken && <Icon icon={CircleAlert} />}
            </Button>
          );
        })}
      </div>
      <Button
        icon={Plus}
        label="Add a hole"
        disabled={course.holes.length >= MAX_HOLES}
        onPress={() => workshop.change(addHole(workshop.version, starterHole()))}
      />
    </nav>
  );
}
