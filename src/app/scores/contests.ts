import { CalendarDays, Flag, type IconNode, Swords, Trophy } from "lucide";
import { at } from "../../core/data.ts";
import type { Run } from "../../core/run.ts";
import { placeIn } from "../../scores/ranking.ts";
import type { Table } from "../../scores/store.ts";
import { todaysSeed } from "../../stage/seeds.ts";
import { scores } from "./store.ts";

/** A table, as players know it. */
export interface Contest {
  readonly title: string;
  readonly icon: IconNode;
  readonly table: Table;
  /** Everyone who takes a challenge may sign its table, in the top ten or not. */
  readonly open?: boolean;
}

export const OVERALL = { title: "Overall", icon: Trophy };

export function challengeOn(seed: number): Pick<Contest, "title" | "icon"> {
  return seed === todaysSeed()
    ? { title: "Today", icon: CalendarDays }
    : { title: "Challenge", icon: Swords };
}

/** The tables that a run counts on, the widest first. A seed in the address makes it a challenge. */
export function contestsOf({ game, setup, world }: Run, params: URLSearchParams): Contest[] {
  const { mode, level, seed } = setup;
  const whole = { game: game.id, mode, level };
  const firstSeed = game.modes[mode]?.firstSeed;
  const venue = game.venue?.(world);
  const challenge = { ...challengeOn(seed), table: { ...whole, seed }, open: true };
  if (firstSeed !== undefined && seed !== firstSeed) return [challenge];

  const contests: Contest[] = [{ ...OVERALL, table: { ...whole, seed: firstSeed } }];
  if (venue) contests.push({ title: venue.name, icon: Flag, table: { ...whole, venue: venue.id } });
  if (firstSeed === undefined && params.has("seed")) contests.push(challenge);
  return contests;
}

interface Placing {
  readonly contest: Contest;
  readonly place: number;
}

/** The first of the top tens that a seat would get into just now. */
export async function placingOf(
  run: Run,
  seat: number,
  contests: readonly Contest[],
): Promise<Placing | undefined> {
  const standing = at(run.standings(), seat);
  const placings = contests.map(async (contest) => {
    const place = placeIn(await scores.top(contest.table), run.game.better, standing);
    return place === undefined ? undefined : { contest, place };
  });
  return (await Promise.all(placings)).find((placing) => placing !== undefined);
}
