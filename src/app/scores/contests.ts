import { CalendarDays, Flag, type IconNode, Swords, Trophy } from "lucide";
import type { Run } from "../../core/run.ts";
import type { Table } from "../../scores/store.ts";
import { todaysSeed } from "../../stage/seeds.ts";

/** A challenge's table has room for a whole class. */
export const CHALLENGE_LENGTH = 50;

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
export function contestsOf(run: Run, params: URLSearchParams): Contest[] {
  const { game, setup, world } = run;
  const { mode, level, seed } = setup;
  const whole = { game: game.id, mode, level };
  const { firstSeed } = run.mode;
  const venue = game.venue?.(world);
  // By seed alone, a run at any easy venue would top the table.
  const challenge = {
    ...challengeOn(seed),
    table: { ...whole, seed, venue: venue?.id },
    open: true,
  };
  if (firstSeed !== undefined && seed !== firstSeed) return [challenge];

  const contests: Contest[] = [{ ...OVERALL, table: { ...whole, seed: firstSeed } }];
  if (venue) contests.push({ title: venue.name, icon: Flag, table: { ...whole, venue: venue.id } });
  if (firstSeed === undefined && params.has("seed")) contests.push(challenge);
  return contests;
}
