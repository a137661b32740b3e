import type { Venue } from "../../../core/game.ts";
import { packForLink } from "../../../stage/links.ts";
import { courseId } from "../rules/file/identity.ts";
import { BUILT_IN, examine, otherOffers } from "./dialogs/offers.ts";

/** Each course that New Game offers. A link names a built-in one, and holds any other whole. */
export async function* offeredVenues(): AsyncGenerator<Venue & { params: { course: string } }> {
  for (const offer of [...BUILT_IN, ...(await otherOffers())]) {
    const { course, text } = await examine(offer);
    if (!course || text === undefined) continue;
    const named = BUILT_IN.includes(offer) ? offer.name : packForLink(text);
    yield { id: courseId(course), name: course.name, params: { course: named } };
  }
}
