// The share of Homeward's rounds that each player wins: npm run bench homeward [ROUNDS]
import { bots } from "../src/games/chase/rules/bots.ts";
import { blindRoutes, winRate } from "../src/games/chase/rules/trials.testing.ts";

const rounds = Number(process.argv[2] ?? 1000);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(9);

console.log(`Rounds won, of ${rounds} a level.\n\n${"".padEnd(8)}  level 1  level 2  level 3`);
for (const [name, bot] of Object.entries(bots)) {
  const rates = [1, 2, 3].map((level) => percent(winRate(bot, level, rounds)));
  console.log(name.padEnd(8) + rates.join(""));
}

const blind = blindRoutes([0.3, 0.5, 0.7, 0.9, 1.2, 1.8], [2, 3.5, 4, 4.5, 5, 6, 8]);
console.log(`\nThe best three of ${blind.length} blind routes on level 3:\n`);
const routes = blind.map(({ name, bot }) => ({ name, rate: winRate(bot, 3, rounds) }));
for (const { name, rate } of routes.sort((a, b) => b.rate - a.rate).slice(0, 3)) {
  console.log(name.padEnd(32) + percent(rate));
}
