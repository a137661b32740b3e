import { InputError } from "../core/input-error.ts";
import { MAX_NAME_LENGTH } from "./store.ts";

/** Control characters, line breaks and halves of surrogate pairs: no keyboard types them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;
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

/** For text that comes inside a replay, where an odd character is no reason to lose the score. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

/** For a terminal, where a change of writing direction would also turn round the rest of a line. */
export function inert(text: string): string {
  return printable(text).replace(/[\u202A-\u202E\u2066-\u2069]/g, "");
}
