import { InputError } from "../core/input-error.ts";
import { printable } from "../core/untrusted.ts";
import { MAX_NAME_LENGTH } from "./store.ts";

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** A player's name as typed, less the space round it. */
export function checkName(typed: string): string {
  const name = typed.trim();
  if (name.length > 2 * MAX_NAME_LENGTH || [...name].length > MAX_NAME_LENGTH) {
    throw new InputError(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
  if (!VISIBLE.test(name)) throw new InputError("A name needs at least one visible character.");
  if (printable(name) !== name) {
    throw new InputError("A name cannot hold control characters or line breaks.");
  }
  return name;
}
