import { InputError } from "./input-error.ts";
import { decodeText } from "./text.ts";
import { brief } from "./untrusted.ts";

/** The data in a JSON file, however an editor has saved it. `what` names it in errors: "replay". */
export function parseJsonFile(file: string | Uint8Array, what: string, maxBytes: number): unknown {
  if (file.length > maxBytes) {
    throw new InputError(`This ${what} is over the limit of ${maxBytes / 1024 / 1024} MB.`);
  }
  try {
    // `trim` also drops a byte-order mark.
    return JSON.parse((typeof file === "string" ? file : decodeText(file)).trim());
  } catch (error) {
    const fault = brief((error as SyntaxError).message);
    throw new InputError(
      `This is not a Carom ${what}: it is not JSON, or it was cut short (${fault}).`,
    );
  }
}

/** Call it before checking a file's shape, which a newer format need not have. */
export function refuseIfNewer(found: unknown, known: number, what: string): void {
  if (typeof found !== "number" || found <= known) return;
  throw new InputError(
    `This ${what} has format ${found}, and this Carom knows formats up to ${known}. Update Carom to open it.`,
  );
}
