import { useSignal } from "@preact/signals";
import { Check } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../core/input-error.ts";
import { MAX_NAME_LENGTH } from "../../scores/store.ts";
import { isDirection } from "../../stage/input/actions.ts";
import { meaningOfKey } from "../../stage/input/bindings.ts";
import { device } from "../../stage/input/router.ts";
import { Button } from "../../stage/widgets/button.tsx";
import { NameField } from "../../stage/widgets/name-field.tsx";
import { Medal } from "../scores/medal.tsx";
import type { Turn, Turns } from "./turns.ts";

interface Props {
  turns: Turns;
  turn: Turn;
  heading: string;
  /** Called once the name is saved or skipped. */
  onDone(): void;
}

/** One player's name. Unless the turns insist, "Play again" keeps the focus, one press away. */
export function Signing({ turns, turn, heading, onDone }: Props): VNode {
  const { name } = turns;
  const fault = useSignal("");
  const form = useRef<HTMLFormElement>(null);
  const busy = useRef(false);
  const typing = useRef(false);

  useLayoutEffect(() => {
    const input = form.current?.querySelector("input");
    if (!input) return undefined;
    if (turns.insists) {
      // A touch screen's keyboard would cover the results, and a pad need only confirm a name.
      const confirming = device.value === "touch" || (device.value === "pad" && name.peek() !== "");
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
    return () => dialog?.removeEventListener("keydown", catchTyping);
  }, []);

  const once = async (act: () => Promise<void>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    try {
      await act();
      onDone();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault.value = error.message;
      busy.current = false;
    }
  };
  const skip = (): Promise<void> => once(() => turns.skip());
  const attend = ({ type }: FocusEvent): void => {
    turns.attended = type === "focusin";
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (name.value.trim() !== "") return void once(() => turns.save(turn));
    fault.value = "Put your name in first.";
    form.current?.querySelector("input")?.focus();
  };
  const keyDown = (event: KeyboardEvent): void => {
    // A key still held from the game would type itself over the name.
    typing.current ||= !event.repeat;
    if (!typing.current) event.preventDefault();
    if (event.key === "Escape") void skip();
  };

  return (
    <form
      ref={form}
      class="signing"
      aria-label={heading}
      onSubmit={submit}
      onKeyDown={keyDown}
      onFocusIn={attend}
      onFocusOut={attend}
    >
      <h3>
        {turn.place !== undefined && <Medal place={turn.place} />}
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
        <Button tone="quiet" onPress={skip}>
          Skip
        </Button>
      </div>
      {fault.value && <p role="alert">{fault.value}</p>}
    </form>
  );
}

/** A letter is meant for the field, unless a name is ready there and the key moves or retries. */
function startsName(event: KeyboardEvent, name: string): boolean {
  if (event.repeat || event.ctrlKey || event.metaKey || !/^\p{L}$/u.test(event.key)) return false;
  const action = meaningOfKey(event)?.action;
  const commands = action !== undefined && (action === "retry" || isDirection(action));
  return event.shiftKey || name === "" || !commands;
}
