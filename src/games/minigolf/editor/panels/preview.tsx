import type { VNode } from "preact";
import { useMounted } from "../mounted.ts";
import type { Bench } from "../workshop.ts";
import { openPreview } from "./open-preview.ts";

export default function Preview({ workshop }: Bench): VNode {
  const [field, usable] = useMounted((element, closed) => openPreview(workshop, element, closed));
  return (
    <div class="preview" hidden={usable === false}>
      <div class="field" ref={field} role="img" aria-label="The hole in 3D. Drag to turn it." />
    </div>
  );
}
