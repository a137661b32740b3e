import { Eraser, Hand } from "lucide";
import type { VNode } from "preact";
import { Button } from "../../../../stage/widgets/button.tsx";
import { Icon } from "../../../../stage/widgets/icon.tsx";
import { KIT } from "../kit.ts";
import type { Bench } from "../workshop.ts";
import { Picture } from "./picture.tsx";
import { sampleOf } from "./samples.ts";

/** The box of pieces. Each shows what it makes, drawn as the board will draw it. */
export function Tray({ workshop }: Bench): VNode {
  return (
    <fieldset class="tray" aria-label="Tools">
      {KIT.map(({ tool, name, key }) => (
        <Button
          key={tool}
          pressed={workshop.tool.value === tool}
          onPress={() => workshop.pick(tool)}
        >
          {tool === "move" || tool === "erase" ? (
            <Icon icon={tool === "move" ? Hand : Eraser} />
          ) : (
            <Picture plan={() => sampleOf(tool)} />
          )}
          {name}
          <span class="key" aria-hidden="true">
            {key}
          </span>
        </Button>
      ))}
    </fieldset>
  );
}
