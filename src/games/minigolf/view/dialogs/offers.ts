import { MAX_SEED } from "../../../../core/random.ts";
import { bytesOf } from "../../../../stage/files.ts";
import { myCourses } from "../../editor/saved-courses.ts";
import { BUILT_IN_COURSES } from "../../rules/built-in.ts";
import type { Setting } from "../../rules/course.ts";
import { MAX_COURSE_BYTES } from "../../rules/file/limits.ts";
import { type Examined, examineCourse } from "../../rules/file/read.ts";
import { think } from "../thinking/think.ts";

/** A course that could be played. It is not fetched or read until it is chosen. */
export interface Offer {
  readonly name: string;
  readonly note: string;
  readonly setting?: Setting;
  load(): Promise<string | Uint8Array>;
}

export const BUILT_IN: readonly Offer[] = BUILT_IN_COURSES.map(
  ({ name, setting, holes, load }) => ({
    name,
    setting,
    note: `${holes} holes`,
    load,
  }),
);

export const SURPRISE: Offer = {
  name: "Surprise me",
  note: "9 new holes",
  load: () => think("generate", { seed: Math.floor(Math.random() * MAX_SEED) }),
};

export function offerFile(file: File): Offer {
  return { name: file.name, note: "Your file", load: () => bytesOf(file, MAX_COURSE_BYTES) };
}

/** "My courses", and those in the folder that the server was given. */
export async function otherOffers(): Promise<Offer[]> {
  const [mine, served] = await Promise.all([myCourses(), servedOffers().catch(() => [])]);
  return [
    ...mine.map(({ name, text }) => ({ name, note: "My courses", load: async () => text })),
    ...served,
  ];
}

async function servedOffers(): Promise<Offer[]> {
  const api = document.querySelector<HTMLMetaElement>('meta[name="carom-api"]')?.content;
  if (!api) return [];
  const get = async (path: string): Promise<Response> => {
    const response = await fetch(`${api}courses${path}`);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return response;
  };
  const { courses }: { courses: { name: string }[] } = await (await get("")).json();
  return courses.map(({ name }) => ({
    name,
    note: "On the server",
    load: async () =>
      bytesOf(await (await get(`/${encodeURIComponent(name)}`)).blob(), MAX_COURSE_BYTES),
  }));
}

/** A course that cannot even be fetched is one more kind of bad course. */
export async function examine(offer: Offer): Promise<Examined> {
  try {
    return examineCourse(await offer.load());
  } catch (error) {
    const message = `It could not be read. ${error instanceof Error ? error.message : ""}`;
    return { diagnostics: [{ severity: "error", line: 1, column: 1, message }] };
  }
}
