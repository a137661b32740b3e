// `carom/minigolf`. Whatever is exported here is kept in every later release.
export type { Course, Hole, Lie } from "./rules/course.ts";
export type { Diagnostic } from "./rules/file/diagnostics.ts";
export { readCourse } from "./rules/file/read.ts";
export type { Outcome, Shot } from "./rules/physics/shot.ts";
export { simulateShot } from "./rules/physics/simulate.ts";
