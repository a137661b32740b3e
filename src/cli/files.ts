import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/input-error.ts";

/** At most one byte more than `limit`: enough for a reader to refuse a huge file quickly. */
export async function readInput(path: string, limit: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limit }));
  } catch (error) {
    throw explained(error, `Cannot read ${path}`);
  }
}

export async function writeOutput(
  path: string,
  text: string | AsyncIterable<string>,
): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    throw explained(error, `Cannot write ${path}`);
  }
}

function explained(error: unknown, what: string): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason === undefined ? error : new InputError(`${what}: ${reason}.`);
}
