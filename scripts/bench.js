// npm run bench [NAME [ARGS]]: runs one benchmark of bench/, or each in turn.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

// The soak is a long check with a command of its own, not a measure of speed.
const all = readdirSync("bench")
  .flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => name !== "soak");
const [name, ...args] = process.argv.slice(2);
if (name !== undefined && !all.includes(name)) {
  console.error(`There is no benchmark called ${name}. Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

for (const bench of name === undefined ? all : [name]) {
  console.log(`\n# ${bench}\n`);
  const command = ["scripts/run.js", `bench/${bench}.ts`, ...args];
  if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
