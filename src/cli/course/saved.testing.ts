import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../carom.testing.ts";

/** The path of a new course file. */
export function saved(content: string | Uint8Array) {
  const file = join(scratchFolder(), "course.golf");
  writeFileSync(file, content);
  return file;
}
