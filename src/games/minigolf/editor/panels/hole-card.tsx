import {
  ArrowLeft,
  ArrowRight,
  Bot,
  Copy,
  Flower2,
  type IconNode,
  Minus,
  Plus,
  Snowflake,
  Trash2,
  TreePalm,
} from "lucide";
import type { VNode } from "preact";
import { Button } from "../../../../stage/widgets/button.tsx";
import { SETTINGS, type Setting } from "../../rules/course.ts";
import { count } from "../../rules/file/diagnostics.ts";
import { DEFAULT_PAR, type HoleDraft } from "../../rules/file/draft.ts";
import { MAX_HOLES, MAX_NAME_LENGTH, PAR } from "../../rules/file/limits.ts";
import { askRobot } from "../actions.ts";
import { addHole, moveHole, removeHole } from "../model/version.ts";
import type { Bench } from "../workshop.ts";

const SCENES: Readonly<Record<Setting, readonly [string, IconNode]>> = {
  garden: ["Garden", Flower2],
  seaside: ["Seaside", TreePalm],
  winter: ["Winter", Snowflake],
};

/** The hole's name, par, setting and place in the course. */
export function HoleCard({ workshop }: Bench): VNode {
  const { hole, version } = workshop;
  const { length } = version.course.holes;
  const par = hole.par ?? DEFAULT_PAR;
  const set = (change: Partial<HoleDraft>, field?: string): void =>
    workshop.apply({ hole: { ...hole, ...change } }, field);
  return (
    <section class="panel hole-card" aria-label="This hole">
      <input
        type="text"
        aria-label="Hole name"
        placeholder={`Name hole ${version.index + 1}`}
        value={hole.name ?? ""}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        onInput={(event) => set({ name: event.currentTarget.value }, "name")}
      />
      <div class="buttons par">
        <Button
          icon={Minus}
          label="Lower par"
          disabled={par <= PAR[0]}
          onPress={() => set({ par: par - 1 })}
        />
        <output>Par {par}</output>
        <Button
          icon={Plus}
          label="Higher par"
          disabled={par >= PAR[1]}
          onPress={() => set({ par: par + 1 })}
        />
      </div>
      <div class="buttons scenes">
        {SETTINGS.map((setting) => (
          <Button
            key={setting}
            icon={SCENES[setting][1]}
            pressed={workshop.setting === setting}
            onPress={() => set({ setting })}
          >
            {SCENES[setting][0]}
          </Button>
        ))}
      </div>
      <Check workshop={workshop} />
      <div class="buttons">
        <Button
          tone="quiet"
          icon={ArrowLeft}
          label="Move this hole earlier"
          disabled={version.index === 0}
          onPress={() => workshop.change(moveHole(version, -1))}
        />
        <Button
          tone="quiet"
          icon={ArrowRight}
          label="Move this hole later"
          disabled={version.index === length - 1}
          onPress={() => workshop.change(moveHole(version, 1))}
        />
        <Button
          tone="quiet"
          icon={Copy}
          label="Copy this hole"
          disabled={length >= MAX_HOLES}
          onPress={() => workshop.change(addHole(version, hole))}
        />
        <Button
          tone="quiet"
          icon={Trash2}
          label="Delete this hole"
          onPress={() => workshop.change(removeHole(version))}
        />
      </div>
    </section>
  );
}

function Check({ workshop }: Bench): VNode {
  const { hole } = workshop;
  const verdict = workshop.verdict.value;
  return (
    <div class="check" role="status">
      {verdict === "no way" && <p>The robot found no way to the cup.</p>}
      {typeof verdict === "object" && (
        <p>
          The robot's best is {count(verdict.tracks.length, "stroke")}. Par {verdict.par} is fair.
        </p>
      )}
      {typeof verdict === "object" && verdict.par !== (hole.par ?? DEFAULT_PAR) && (
        <Button icon={Bot} onPress={() => workshop.apply({ hole: { ...hole, par: verdict.par } })}>
          Make it par {verdict.par}
        </Button>
      )}
      {(verdict === undefined || verdict === "thinking") && (
        <Button icon={Bot} disabled={verdict === "thinking"} onPress={() => askRobot(workshop)}>
          {verdict === "thinking" ? "The robot is trying…" : "Check this hole"}
        </Button>
      )}
    </div>
  );
}
