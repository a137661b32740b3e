// The share of Homeward's rounds that each player wins: npm run bench:homeward [ROUNDS]
import { bots } from "../src/games/chase/rules/bots.ts";
import { blindRoutes, winRate } from "../src/games/chase/rules/trials.testing.ts";

const rounds = Number(process.argv[2] ?? 1000);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(9);

console.log(`Rounds won, of ${rounds} a level.\n\n${"".padEnd(8)}  level 1  level 2  level 3`);
for (const [name, bot] of Object.entries(bots)) {
  const rates = [1, 2, 3].map((level) => percent(winRate(bot, level, rounds)));
  console.log(name.padEnd(8) + rates.join(""));
}

console.log(`\nThe best three of ${blindRoutes.length} blind routes on level 3:\n`);
const routes = blindRoutes.map(({ name, bot }) => ({ name, rate: winRate(bot, 3, rounds) }));
for (const { name, rate } of routes.sort((a, b) => b.rate - a.rate).slice(0, 3)) {
  console.log(name.padEnd(26) + percent(rate));
}
