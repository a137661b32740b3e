import * as v from "valibot";
import { shelf } from "../../../stage/shelf.ts";
import { stored } from "../../../stage/stored.ts";

/** A course that was made or opened in the editor. It may not be playable yet. */
export interface MyCourse {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

const courses = shelf("minigolf.courses", {
  version: 1,
  schema: v.object({ name: v.string(), text: v.string(), changed: v.number() }),
});

/** Where the editor opens. */
export const bookmark = stored(
  "minigolf.editor",
  { version: 1, schema: v.object({ id: v.string(), hole: v.number() }) },
  { id: "", hole: 0 },
);

/** "My courses", the latest first. */
export async function myCourses(): Promise<MyCourse[]> {
  return [...(await courses.all())]
    .sort(([, a], [, b]) => b.changed - a.changed)
    .map(([id, { name, text }]) => ({ id, name, text }));
}

export function saveCourse({ id, name, text }: MyCourse): Promise<void> {
  return courses.set(id, { name, text, changed: Date.now() });
}

export function removeCourse(id: string): Promise<void> {
  return courses.remove(id);
}

export function newCourseId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Adds a course, unless the very same text is there already, and has the editor open on it. */
export async function adoptCourse(name: string, text: string): Promise<MyCourse> {
  const same = (await myCourses()).find((course) => course.text === text);
  const course = same ?? { id: newCourseId(), name, text };
  await saveCourse(course);
  bookmark.update(() => ({ id: course.id, hole: 0 }));
  return course;
}
