import { signal } from "@preact/signals";

/** A course file on its way to New Game, which may not be on screen yet. */
export const dropped = signal<File | undefined>(undefined);

/** Anything but a replay may be a course: people give them all sorts of endings. */
export function takeCourseFile(file: File): boolean {
  if (/\.(carom|json)$/i.test(file.name)) return false;
  dropped.value = file;
  return true;
}
