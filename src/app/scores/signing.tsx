import { useSignal } from "@preact/signals";
import { Check } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../core/input-error.ts";
import { MAX_NAME_LENGTH } from "../../scores/store.ts";
import { meaningOfKey } from "../../stage/input/bindings.ts";
import { device } from "../../stage/input/router.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { NameField } from "../../stage/widgets/name-field.tsx";
import { Medal } from "./medal.tsx";

interface Props {
  place: number | undefined;
  heading: string;
  /** What the field starts with. */
  suggested: string;
  /**
   * Take the focus. Otherwise "Play again" keeps it and stays one press away, and leaving saves the
   * score under the name that is shown.
   */
  insists: boolean;
  onSave(name: string): Promise<void>;
  onSkip(): Promise<void>;
}

/** One player's name for the table. */
export function Signing({ place, heading, suggested, insists, onSave, onSkip }: Props): VNode {
  const name = useSignal(suggested);
  const fault = useSignal("");
  const form = useRef<HTMLFormElement>(null);
  const busy = useRef(false);
  const typing = useRef(false);

  useLayoutEffect(() => {
    const input = form.current?.querySelector("input");
    if (!input) return undefined;
    if (insists) {
      // A touch screen's keyboard would cover the results, and a pad need only confirm a name.
      const confirming = device.value === "touch" || (device.value === "pad" && suggested !== "");
      const target = confirming ? form.current?.querySelector<HTMLElement>("[type=submit]") : input;
      // A dialog that opens with this in it has yet to be shown.
      queueMicrotask(() => target?.focus());
      return undefined;
    }
    const dialog = input.closest("dialog");
    const catchTyping = (event: KeyboardEvent): void => {
      if (event.target === input || !startsName(event, name.peek())) return;
      event.stopPropagation();
      input.focus();
    };
    dialog?.addEventListener("keydown", catchTyping);
    return () => {
      dialog?.removeEventListener("keydown", catchTyping);
      if (!busy.current && name.peek().trim() !== "") onSave(name.peek()).catch(console.warn);
    };
  }, []);

  const once = async (act: () => Promise<void>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    try {
      await act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault.value = error.message;
      busy.current = false;
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (name.value.trim() !== "") return void once(() => onSave(name.value));
    fault.value = "Put your name in first.";
    form.current?.querySelector("input")?.focus();
  };
  const keyDown = (event: KeyboardEvent): void => {
    // A key still held from the game would type itself over the name.
    typing.current ||= !event.repeat;
    if (!typing.current) event.preventDefault();
    if (event.key === "Escape") void once(onSkip);
  };

  return (
    <form ref={form} class="signing" aria-label={heading} onSubmit={submit} onKeyDown={keyDown}>
      <h3>
        {place !== undefined && <Medal place={place} />}
        <bdi>{heading}</bdi>
      </h3>
      <NameField
        label="Your name"
        value={name.value}
        maxLength={MAX_NAME_LENGTH}
        onChange={(typed) => {
          name.value = typed;
          fault.value = "";
        }}
      />
      <div class="buttons">
        <Button tone="go" icon={Check} submit>
          Save
        </Button>
        <Button tone="quiet" onPress={() => once(onSkip)}>
          Skip
        </Button>
      </div>
      {fault.value && <p role="alert">{fault.value}</p>}
    </form>
  );
}

/** A capital, or any letter but retry's while there is no name, is meant for the field. */
function startsName(event: KeyboardEvent, name: string): boolean {
  if (event.repeat || event.ctrlKey || event.metaKey || !/^\p{L}$/u.test(event.key)) return false;
  return event.shiftKey || (name === "" && meaningOfKey(event)?.action !== "retry");
}
