import { CircleAlert, CircleCheck, TriangleAlert } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../../../stage/widgets/icon.tsx";
import type { Diagnostic } from "../../rules/file/read.ts";
import { useMounted } from "../mounted.ts";
import type { Bench } from "../workshop.ts";
import { goTo, openText } from "./open-text.ts";

/** The course file, with its problems under it. */
export default function TextPane({ workshop }: Bench): VNode {
  const [source, view] = useMounted((element, closed) => openText(workshop, element, closed));
  const { diagnostics, tallies } = workshop.findings.value;
  const { index } = workshop.version;
  useLayoutEffect(() => {
    const line = tallies?.[index]?.line;
    if (view && line && !view.hasFocus) goTo(view, { line, column: 1 });
  }, [view, index]);
  const show = (found: Diagnostic): void => {
    if (!view) return;
    view.focus();
    goTo(view, found);
    if (found.hole) workshop.turnTo(found.hole - 1);
  };
  return (
    <section class="panel text-pane" aria-label="Text">
      <div class="source" ref={source} />
      <ul aria-label="Problems">
        {diagnostics.map((found, key) => (
          <li key={key}>
            <button type="button" class={found.severity} onClick={() => show(found)}>
              <Icon icon={found.severity === "error" ? CircleAlert : TriangleAlert} />
              <span>
                <b>Line {found.line}.</b> {found.message}
              </span>
            </button>
          </li>
        ))}
        {diagnostics.length === 0 && (
          <li class="fine">
            <Icon icon={CircleCheck} /> No problems. What you type is applied at once.
          </li>
        )}
      </ul>
    </section>
  );
}
