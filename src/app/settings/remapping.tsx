import { Gamepad2, Keyboard, RotateCcw } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CONTROL_NAMES, CONTROLS, type Control } from "../../stage/input/actions.ts";
import { buttonNames, keyNames } from "../../stage/input/bindings.ts";
import { capture } from "../../stage/input/router.ts";
import { changeSettings, settings } from "../../stage/settings.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { Dialog } from "../../stage/widgets/dialog.tsx";

const listed = (names: readonly string[]): string => names.join(", ") || "None";

/** Gives `input` to a control, and takes it from any other that had it. */
function assign(control: Control, input: string | number): void {
  const without = <T,>(chosen: Partial<Record<Control, T>>): Partial<Record<Control, T>> =>
    Object.fromEntries(Object.entries(chosen).filter(([, other]) => other !== input));
  const { keys, buttons } = settings.value;
  if (typeof input === "string") changeSettings({ keys: { ...without(keys), [control]: input } });
  else changeSettings({ buttons: { ...without(buttons), [control]: input } });
}

interface Asking {
  readonly control: Control;
  readonly kind: "key" | "button";
}

export function Remapping(): VNode {
  const [asking, ask] = useState<Asking>();
  return (
    <details>
      <summary class="button">Keys and buttons</summary>
      <div class="bindings">
        {CONTROLS.map((control) => [
          <span key="name">{CONTROL_NAMES[control]}</span>,
          <Button
            key="key"
            icon={Keyboard}
            label={`Key for ${CONTROL_NAMES[control]}: ${listed(keyNames(control))}`}
            onPress={() => ask({ control, kind: "key" })}
          >
            {listed(keyNames(control))}
          </Button>,
          // A second pad has the same buttons as the first.
          control.endsWith("2") ? (
            <span key="button" />
          ) : (
            <Button
              key="button"
              icon={Gamepad2}
              label={`Button for ${CONTROL_NAMES[control]}: ${listed(buttonNames(control))}`}
              onPress={() => ask({ control, kind: "button" })}
            >
              {listed(buttonNames(control))}
            </Button>
          ),
        ])}
      </div>
      <Button icon={RotateCcw} onPress={() => changeSettings({ keys: {}, buttons: {} })}>
        Put them all back
      </Button>
      {asking && <Prompt {...asking} onClose={() => ask(undefined)} />}
    </details>
  );
}

function Prompt({ control, kind, onClose }: Asking & { onClose(): void }): VNode {
  useLayoutEffect(() => {
    capture.value = (input) => {
      // Escape and Tab must go on working in menus. They, or the other device, call it off.
      const fits =
        kind === "key"
          ? typeof input === "string" && !["Escape", "Tab"].includes(input)
          : typeof input === "number";
      if (fits) assign(control, input);
      onClose();
    };
    return () => {
      capture.value = undefined;
    };
  }, []);
  return (
    <Dialog title={`Press a ${kind}`} onClose={onClose}>
      <p>{CONTROL_NAMES[control]}</p>
    </Dialog>
  );
}
